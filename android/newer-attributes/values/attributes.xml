<?xml version="1.0" encoding="utf-8"?>
<!-- What the manifest uses of Android's resources that Debian's copy, at API 29, lacks. -->
<resources>
    <public type="attr" name="enableOnBackInvokedCallback" id="0x0101066c" />
    <attr name="enableOnBackInvokedCallback" format="boolean" />
</resources>
