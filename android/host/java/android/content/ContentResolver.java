package android.content;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import host.Phone;
import java.io.FileNotFoundException;

public class ContentResolver {
    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        Phone.slowSince(1);
        Phone.require(mode.equals("r") || mode.equals("w"), "not every provider knows the mode " + mode);
        boolean writes = mode.equals("w");
        Phone.require((uri.standInRights & (writes ? 2 : 1)) != 0, "the right to the file has lapsed");
        return new ParcelFileDescriptor(uri.standInPath, writes);
    }
}
