package android.view;

import host.Phone;

/** Holds one child, which is all that the app needs. */
public class ViewGroup extends View {
    View child;

    /** The window's content, with the empty view that NativeActivity puts in it. */
    public static ViewGroup standInContent() {
        ViewGroup content = new ViewGroup();
        content.child = new View();
        content.child.parent = content;
        return content;
    }

    public View getChildAt(int index) {
        Phone.onMainThreadSince(1);
        return index == 0 ? child : null;
    }

    public void addView(View view) {
        Phone.onMainThreadSince(1);
        if (view.parent != null) {
            throw new IllegalStateException("the view already has a parent");
        }
        child = view;
        view.parent = this;
    }

    public void removeView(View view) {
        Phone.onMainThreadSince(1);
        if (view == child) {
            child = null;
            view.parent = null;
        }
    }
}
