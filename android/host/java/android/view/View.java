package android.view;

import android.os.IBinder;
import host.Phone;

public class View {
    private static final int UNDER_BARS = 0x700;
    private static final int LIGHT_BARS = 0x2010;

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
        Phone.event("content-fits " + fits);
    }

    public void requestApplyInsets() {
        Phone.onMainThreadSince(20);
    }

    public boolean performHapticFeedback(int kind) {
        Phone.onMainThreadSince(3);
        Phone.event("haptic " + kind);
        return true;
    }
}
