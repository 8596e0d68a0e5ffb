package host;

import android.app.Activity;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The state behind the stand-ins for Android's classes, and the rules that they enforce.
 *
 * <p>Each stand-in offers the app only members that Android's own class has, with the same signatures.
 */
public final class Phone {
    private static final Map<String, String> settings = new ConcurrentHashMap<>();
    private static Thread mainThread;

    private static native void report(String kind, String text);

    static Activity newActivity() {
        mainThread = Thread.currentThread();
        return new Activity();
    }

    public static void set(String name, String value) {
        settings.put(name, value);
    }

    public static String text(String name) {
        return settings.getOrDefault(name, "");
    }

    /** A number from a setting that lists several. */
    public static int number(String name, int index) {
        return Integer.parseInt(text(name).split(" ")[index]);
    }

    public static void event(String text) {
        report("event", text);
    }

    /** Starts a method that exists from an API level. It throws while the phone is set as broken. */
    public static void since(int level) {
        require(number("api", 0) >= level, "a method of API " + level + " was called");
        if (text("broken").equals("1")) {
            throw new IllegalStateException("this phone is broken");
        }
    }

    /** Starts a method that is also only for the main thread. */
    public static void onMainThreadSince(int level) {
        require(Thread.currentThread() == mainThread, "a call for the main thread was made on another");
        since(level);
    }

    /** Fails the test, even if the app clears the exception. */
    private static void require(boolean condition, String complaint) {
        if (!condition) {
            report("fault", complaint);
            throw new AssertionError(complaint);
        }
    }
}
