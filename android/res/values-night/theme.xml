<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="launch">#05080F</color>
</resources>
