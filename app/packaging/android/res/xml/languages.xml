<?xml version="1.0" encoding="utf-8"?>
<!-- What the system offers as this app's language. -->
<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="en" />
    <locale android:name="zh-Hans" />
</locale-config>
