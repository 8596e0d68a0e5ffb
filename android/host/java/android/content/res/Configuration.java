package android.content.res;

import android.os.LocaleList;
import host.Phone;

public final class Configuration {
    public int densityDpi = Phone.number("dpi", 0);
    public float fontScale = Float.parseFloat(Phone.text("font-scale"));
    /** An ordinary device, by night or by day. */
    public int uiMode = 0x01 | (Phone.text("night").equals("1") ? 0x20 : 0x10);

    public LocaleList getLocales() {
        Phone.since(24);
        return new LocaleList();
    }
}
