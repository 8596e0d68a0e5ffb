package android.os;

import host.Phone;
import java.util.Locale;

public final class LocaleList {
    public Locale get(int index) {
        return index == 0 ? Locale.forLanguageTag(Phone.text("locale")) : null;
    }
}
