<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Twenty48" parent="@android:style/Theme.DeviceDefault.Light.NoActionBar">
        <item name="android:colorBackground">@color/paper</item>
        <item name="android:windowBackground">@color/paper</item>
        <item name="android:forceDarkAllowed">false</item>

        <item name="android:windowDrawsSystemBarBackgrounds">true</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:enforceNavigationBarContrast">false</item>
        <item name="android:windowLightStatusBar">@bool/is_paper_light</item>
        <item name="android:windowLightNavigationBar">@bool/is_paper_light</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>

        <!-- Up to Android 10, Qt takes this off the top of the safe area even with no action bar. -->
        <item name="android:actionBarSize">0dp</item>
    </style>
</resources>
