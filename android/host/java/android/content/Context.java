package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import host.Phone;

public class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public AssetManager getAssets() {
        return new AssetManager();
    }

    public Resources getResources() {
        Phone.since(1);
        return new Resources();
    }

    /** Android 8 can make a clipboard manager only on a thread with a Java looper. */
    public Object getSystemService(String name) {
        Phone.onMainThreadSince(1);
        return name.equals("clipboard") ? new ClipboardManager() : null;
    }
}
