<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Seen only while the app starts. -->
    <color name="launch">#FAF0DC</color>

    <style name="UnderClearBars" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/launch</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>

    <style name="App" parent="UnderClearBars" />
</resources>
