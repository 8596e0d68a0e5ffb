package android.view;

import android.os.IBinder;
import host.Phone;

public class View {
    private static final int UNDER_BARS = 0x700;
    private static final int LIGHT_BARS = 0x2010;

    ViewGroup parent;
    private boolean fitsSystemWindows;

    public IBinder getWindowToken() {
        return null;
    }

    public WindowInsets getRootWindowInsets() {
        Phone.onMainThreadSince(23);
        return new WindowInsets();
    }

    public void setSystemUiVisibility(int flags) {
        Phone.onMainThreadSince(11);
        if (Phone.number("api", 0) < 30) {
            Phone.event("under-bars " + ((flags & UNDER_BARS) == UNDER_BARS));
            Phone.event("light-bars " + ((flags & LIGHT_BARS) == LIGHT_BARS));
        }
    }

    public void setFitsSystemWindows(boolean fits) {
        Phone.onMainThreadSince(14);
        fitsSystemWindows = fits;
    }

    public void requestApplyInsets() {
        Phone.onMainThreadSince(20);
        // Under the bars, Android pads only the views that the window did not make itself.
        boolean padded = fitsSystemWindows && parent != null;
        Phone.event("content-fits " + (padded && this instanceof ViewGroup && ((ViewGroup) this).child != null));
    }

    public boolean requestFocus() {
        Phone.onMainThreadSince(1);
        return true;
    }

    public boolean performHapticFeedback(int kind) {
        Phone.onMainThreadSince(3);
        Phone.event("haptic " + kind);
        return true;
    }
}
