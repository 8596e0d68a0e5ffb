package android.content;

import host.Phone;

public class Intent {
    private String description;

    public Intent(String action) {
        Phone.since(1);
        description = action;
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        return new Intent("chooser " + target);
    }

    public Intent setType(String type) {
        description += " " + type;
        return this;
    }

    public Intent putExtra(String name, String value) {
        description += " " + name + "=" + value;
        return this;
    }

    @Override
    public String toString() {
        return description;
    }
}
