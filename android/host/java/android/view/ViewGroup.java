package android.view;

import android.view.accessibility.AccessibilityEvent;
import host.Phone;
import host.ScreenReader;
import java.util.ArrayList;
import java.util.List;

public class ViewGroup extends View implements ViewParent {
    final List<View> children = new ArrayList<>();

    /** The window's content, with the empty view that NativeActivity puts in it. */
    public static ViewGroup standInContent() {
        ViewGroup content = new ViewGroup();
        content.children.add(new View());
        content.children.get(0).parent = content;
        return content;
    }

    public View getChildAt(int index) {
        Phone.onMainThreadSince(1);
        return index < children.size() ? children.get(index) : null;
    }

    public void addView(View view) {
        Phone.onMainThreadSince(1);
        if (view.parent != null) {
            throw new IllegalStateException("the view already has a parent");
        }
        children.add(view);
        view.parent = this;
    }

    public void removeView(View view) {
        Phone.onMainThreadSince(1);
        if (children.remove(view)) {
            view.parent = null;
        }
    }

    @Override
    public boolean requestSendAccessibilityEvent(View child, AccessibilityEvent event) {
        Phone.onMainThreadSince(14);
        if (delegate != null && !delegate.onRequestSendAccessibilityEvent(this, child, event)) {
            return false;
        }
        ScreenReader.hear(event);
        return true;
    }
}
