package android.app;

import android.content.Context;
import android.content.Intent;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;
import host.Phone;

public class Activity extends Context {
    private static final int CONTENT = 0x01020002;

    private final Window window = new Window();
    private final ViewGroup content = ViewGroup.standInContent();

    public Application getApplication() {
        return new Application();
    }

    public Window getWindow() {
        Phone.since(1);
        return window;
    }

    public View findViewById(int id) {
        Phone.onMainThreadSince(1);
        return id == CONTENT ? content : null;
    }

    public void setVolumeControlStream(int stream) {
        Phone.since(1);
        Phone.event("volume-keys " + stream);
    }

    public void startActivity(Intent intent) {
        Phone.since(1);
        Phone.event("start " + intent);
    }
}
