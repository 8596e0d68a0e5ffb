package android.view.accessibility;

import android.graphics.Rect;
import android.view.View;
import java.util.ArrayList;
import java.util.List;

public class AccessibilityNodeInfo {
    public final List<Integer> standInChildren = new ArrayList<>();
    public int standInParent = -1;
    public CharSequence standInWords = "";
    private final StringBuilder states = new StringBuilder();
    private Rect bounds = new Rect();
    private CharSequence className;
    private int actions, liveRegion;

    public static AccessibilityNodeInfo obtain(View view, int id) {
        return new AccessibilityNodeInfo();
    }

    /** Android takes a node with no area to be hidden. */
    public boolean standInIsAnnounced() {
        return liveRegion != 0 && bounds.right > bounds.left && bounds.bottom > bounds.top;
    }

    public void addChild(View view, int id) { standInChildren.add(id); }
    public void setParent(View view) { standInParent = -1; }
    public void setParent(View view, int id) { standInParent = id; }
    public void addAction(int action) { actions |= action; }
    public void setBoundsInScreen(Rect area) { bounds = area; }
    public void getBoundsInScreen(Rect area) { area.set(bounds.left, bounds.top, bounds.right, bounds.bottom); }
    public void setClassName(CharSequence name) { className = name; }
    public void setPackageName(CharSequence name) {}
    public void setContentDescription(CharSequence words) { standInWords = words; }
    public void setLiveRegion(int mode) { liveRegion = mode; }
    public void setAccessibilityFocused(boolean is) { note("reader-focused", is); }
    public void setCheckable(boolean is) { note("checkable", is); }
    public void setChecked(boolean is) { note("checked", is); }
    public void setEditable(boolean is) { note("editable", is); }
    public void setEnabled(boolean is) { note("enabled", is); }
    public void setFocusable(boolean is) { note("focusable", is); }
    public void setFocused(boolean is) { note("focused", is); }
    public void setPassword(boolean is) { note("password", is); }
    public void setScrollable(boolean is) { note("scrollable", is); }
    public void setSelected(boolean is) { note("selected", is); }
    public void setVisibleToUser(boolean is) { note("visible", is); }

    private void note(String state, boolean holds) {
        if (holds) {
            states.append(state).append(' ');
        }
    }

    @Override
    public String toString() {
        return className + "\t" + actions + "\t" + states + "\t" + standInWords;
    }
}
