<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="App" parent="UnderClearBars">
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
