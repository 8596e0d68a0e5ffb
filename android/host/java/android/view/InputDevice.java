package android.view;

/** Looked up by android-activity as it starts, and never called. */
public final class InputDevice {
    public static native InputDevice getDevice(int id);
    public native KeyCharacterMap getKeyCharacterMap();
}
