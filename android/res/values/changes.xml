<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!--
        The changes of settings that the app follows without a restart, which is all of them. It is a number because
        Debian's aapt2 has no name for the last three. By ActivityInfo's constants:

        0x00007fff  mcc to colorMode
        0x40000000  fontScale
        0x00008000  grammaticalGender
        0x10000000  fontWeightAdjustment, which is Bold text
        0x80000000  assetsPaths, which a new wallpaper's colours change
    -->
    <integer name="every_change">0xd000ffff</integer>
</resources>
