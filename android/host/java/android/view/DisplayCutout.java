package android.view;

import host.Phone;

public final class DisplayCutout {
    public int getSafeInsetLeft() { return Phone.number("notch", 0); }
    public int getSafeInsetTop() { return Phone.number("notch", 1); }
    public int getSafeInsetRight() { return Phone.number("notch", 2); }
    public int getSafeInsetBottom() { return Phone.number("notch", 3); }
}
