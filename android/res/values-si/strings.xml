<?xml version="1.0" encoding="utf-8"?>
<!-- Model-written, and awaiting a native reader. -->
<resources>
    <string name="app_name">හේවාකම් කෙළිය</string>
</resources>
