package android.content.res;

import host.Phone;

public class Resources {
    public Configuration getConfiguration() {
        Phone.since(1);
        return new Configuration();
    }
}
