package android.widget;

import android.content.Context;
import android.view.ViewGroup;
import host.Phone;

public class FrameLayout extends ViewGroup {
    public FrameLayout(Context context) {
        Phone.onMainThreadSince(1);
    }
}
