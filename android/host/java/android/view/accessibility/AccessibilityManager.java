package android.view.accessibility;

import host.Phone;
import java.util.ArrayList;
import java.util.List;

public final class AccessibilityManager {
    public interface AccessibilityStateChangeListener {
        void onAccessibilityStateChanged(boolean enabled);
    }

    public interface TouchExplorationStateChangeListener {
        void onTouchExplorationStateChanged(boolean enabled);
    }

    public static final AccessibilityManager standInOnly = new AccessibilityManager();

    private final List<AccessibilityStateChangeListener> stateListeners = new ArrayList<>();
    private final List<TouchExplorationStateChangeListener> explorationListeners = new ArrayList<>();
    private volatile boolean enabled, exploring;

    public void standInSet(boolean enabled, boolean exploring) {
        boolean stateChanges = this.enabled != enabled, explorationChanges = this.exploring != exploring;
        this.enabled = enabled;
        this.exploring = exploring;
        if (stateChanges) {
            for (AccessibilityStateChangeListener listener : stateListeners) {
                listener.onAccessibilityStateChanged(enabled);
            }
        }
        if (explorationChanges) {
            for (TouchExplorationStateChangeListener listener : explorationListeners) {
                listener.onTouchExplorationStateChanged(exploring);
            }
        }
    }

    public boolean isEnabled() {
        return enabled;
    }

    public boolean isTouchExplorationEnabled() {
        Phone.since(14);
        return exploring;
    }

    public boolean addAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) {
        Phone.since(14);
        return stateListeners.add(listener);
    }

    public boolean addTouchExplorationStateChangeListener(TouchExplorationStateChangeListener listener) {
        Phone.since(19);
        return explorationListeners.add(listener);
    }
}
