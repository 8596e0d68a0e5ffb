package android.view;

import android.graphics.Insets;
import host.Phone;

/** The settings "bars" and "notch" each list the left, top, right and bottom insets. */
public final class WindowInsets {
    public static final class Type {
        public static int systemBars() {
            Phone.since(30);
            return 7;
        }

        public static int displayCutout() {
            Phone.since(30);
            return 128;
        }
    }

    public Insets getInsets(int types) {
        Phone.since(30);
        Insets insets = new Insets();
        insets.left = edge(types, 0);
        insets.top = edge(types, 1);
        insets.right = edge(types, 2);
        insets.bottom = edge(types, 3);
        return insets;
    }

    private static int edge(int types, int index) {
        int bars = (types & Type.systemBars()) == 0 ? 0 : Phone.number("bars", index);
        int notch = (types & Type.displayCutout()) == 0 ? 0 : Phone.number("notch", index);
        return Math.max(bars, notch);
    }

    public DisplayCutout getDisplayCutout() {
        Phone.since(28);
        return Phone.text("notch").equals("0 0 0 0") ? null : new DisplayCutout();
    }

    public int getSystemWindowInsetLeft() { return Phone.number("bars", 0); }
    public int getSystemWindowInsetTop() { return Phone.number("bars", 1); }
    public int getSystemWindowInsetRight() { return Phone.number("bars", 2); }
    public int getSystemWindowInsetBottom() { return Phone.number("bars", 3); }
}
