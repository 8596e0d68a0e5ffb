<?xml version="1.0" encoding="utf-8"?>
<!-- android/build adds the version and the API levels. The app asks for no permission. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="games.sixteensoldiers"
    android:installLocation="auto">

    <!-- A D-pad or a keyboard will do. -->
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- From Android 11, an app sees no speech engine unless it says that it will look for one. -->
    <queries>
        <intent>
            <action android:name="android.intent.action.TTS_SERVICE" />
        </intent>
    </queries>

    <!-- Back reaches native code only as a key, and only while the newer callback is off. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hasFragileUserData="true"
        android:icon="@mipmap/launcher"
        android:label="@string/app_name"
        android:theme="@style/App">

        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="@integer/every_change"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true">
            <meta-data android:name="android.app.lib_name" android:value="sixteen_soldiers" />
            <meta-data android:name="android.app.func_name" android:value="sixteen_soldiers_on_create" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>

        <!-- These two show nothing. They are in android/smali. -->
        <activity
            android:name="games.sixteensoldiers.ShareActivity"
            android:excludeFromRecents="true"
            android:exported="true"
            android:taskAffinity=""
            android:theme="@android:style/Theme.NoDisplay">
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>
        <activity
            android:name="games.sixteensoldiers.PickerActivity"
            android:exported="false"
            android:launchMode="singleTop"
            android:theme="@android:style/Theme.Translucent.NoTitleBar" />
    </application>
</manifest>
