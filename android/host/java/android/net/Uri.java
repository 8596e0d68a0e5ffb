package android.net;

public class Uri {
    public final String standInPath;
    /** What the game's own activity has been granted: 1 to read, and 2 to write. */
    public volatile int standInRights;

    public Uri(String path) {
        standInPath = path;
    }
}
