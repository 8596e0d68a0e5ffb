package android.view;

/** Looked up by android-activity as it starts, and never called. */
public class KeyCharacterMap {
    public native int get(int keyCode, int metaState);
    public native int getKeyboardType();
    public static native int getDeadChar(int accent, int base);
}
