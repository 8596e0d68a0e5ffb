package dalvik.system;

import host.Phone;
import java.nio.ByteBuffer;

/** The host's build has put the classes of AccessKit's dex on the class path already. */
public final class InMemoryDexClassLoader extends ClassLoader {
    public InMemoryDexClassLoader(ByteBuffer dex, ClassLoader parent) {
        super(Phone.class.getClassLoader());
        Phone.since(26);
        Phone.require(dex.get(0) == 'd' && dex.get(1) == 'e' && dex.get(2) == 'x', "that is no dex");
    }
}
