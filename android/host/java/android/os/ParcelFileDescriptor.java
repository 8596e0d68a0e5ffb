package android.os;

import host.Phone;
import java.io.File;
import java.io.FileNotFoundException;

public class ParcelFileDescriptor {
    private final File file;
    private final int number;

    /** As from Android 10, opening a file to write does not empty it. */
    public ParcelFileDescriptor(String path, boolean writes) throws FileNotFoundException {
        file = new File(path);
        number = Phone.openFile(path, writes);
        if (number < 0) {
            throw new FileNotFoundException("no such document");
        }
    }

    public int getFd() {
        Phone.since(12);
        return number;
    }

    public long getStatSize() {
        Phone.since(3);
        return file.isFile() ? file.length() : -1;
    }

    public void close() {
        Phone.require(Phone.closeFile(number), "the app closed a descriptor that was not its own");
        Phone.event("closed " + file.getName());
    }
}
