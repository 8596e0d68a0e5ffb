package android.view.inputmethod;

import android.os.IBinder;
import android.view.View;

/** Looked up by android-activity as it starts, and never called. */
public final class InputMethodManager {
    public native boolean showSoftInput(View view, int flags);
    public native boolean hideSoftInputFromWindow(IBinder token, int flags);
}
