<?xml version="1.0" encoding="utf-8"?>
<!-- android/build adds the version and the API levels. The app asks for no permission. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="games.sixteensoldiers"
    android:installLocation="auto">

    <!-- A D-pad or a keyboard will do. -->
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- Back reaches native code only as a key, and only while the newer callback is off. -->
    <application
        android:allowBackup="false"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:hasFragileUserData="true"
        android:icon="@mipmap/launcher"
        android:label="@string/app_name"
        android:theme="@style/App">

        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true">
            <meta-data android:name="android.app.lib_name" android:value="sixteen_soldiers" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
