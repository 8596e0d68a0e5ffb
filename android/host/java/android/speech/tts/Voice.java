package android.speech.tts;

import java.util.Locale;
import java.util.Set;

/** Made from a name such as "bn-IN-400-local": language, country, quality, and "local", "network" or "absent". */
public class Voice {
    private final String name;
    private final String[] parts;

    Voice(String name) {
        this.name = name;
        parts = name.split("-");
    }

    public String getName() { return name; }
    public Locale getLocale() { return new Locale.Builder().setLanguage(parts[0]).setRegion(parts[1]).build(); }
    public int getQuality() { return Integer.parseInt(parts[2]); }
    public boolean isNetworkConnectionRequired() { return parts[3].equals("network"); }
    public Set<String> getFeatures() { return parts[3].equals("absent") ? Set.of("notInstalled") : Set.of(); }
}
