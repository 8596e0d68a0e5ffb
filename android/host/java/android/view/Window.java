package android.view;

import host.Phone;

public class Window {
    public View getDecorView() {
        Phone.onMainThreadSince(1);
        return new View();
    }

    public void setDecorFitsSystemWindows(boolean fits) {
        Phone.onMainThreadSince(30);
        Phone.event("under-bars " + !fits);
    }

    public WindowInsetsController getInsetsController() {
        Phone.onMainThreadSince(30);
        return new WindowInsetsController() {
            @Override
            public void setSystemBarsAppearance(int appearance, int mask) {
                Phone.event("light-bars " + ((appearance & mask) == (8 | 16)));
            }
        };
    }
}
