<?xml version="1.0" encoding="utf-8"?>
<!-- cmake/Android.cmake supplies the id, the versions and the API levels. Qt's marker for
     permissions is left out, so that Qt adds none. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    android:versionCode="-- %%INSERT_VERSION_CODE%% --"
    android:versionName="-- %%INSERT_VERSION_NAME%% --">

    <uses-feature android:glEsVersion="0x00020000" android:required="true" />
    <!-- A keyboard or a mouse plays just as well. -->
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- Backup carries the saved games to a new phone.
         Android 16 sends the Back key only to an app that declines the callback. -->
    <application
        android:name="org.qtproject.qt.android.bindings.QtApplication"
        android:allowBackup="true"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:hardwareAccelerated="true"
        android:icon="@mipmap/launcher"
        android:label="@string/launcher_label"
        android:localeConfig="@xml/languages"
        android:theme="@style/Twenty48">

        <!-- Qt restarts the whole program on any change that is not listed. It can also run only one
             activity, so a file from another app must come to the task that is open. -->
        <activity
            android:name="org.twenty48.game.GameActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- Android does not know the suffixes of games and replays, so these are their types. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="text/plain" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
            <meta-data
                android:name="android.app.lib_name"
                android:value="-- %%INSERT_APP_LIB_NAME%% --" />
        </activity>

        <provider
            android:name="androidx.core.content.FileProvider"
            android:authorities="${applicationId}.shared"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data
                android:name="android.support.FILE_PROVIDER_PATHS"
                android:resource="@xml/shared_files" />
        </provider>
    </application>
</manifest>
