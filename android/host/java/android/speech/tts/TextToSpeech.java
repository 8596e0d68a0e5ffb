package android.speech.tts;

import android.content.Context;
import android.os.Bundle;
import host.Phone;
import java.util.HashSet;
import java.util.Set;

/** An engine with the voices of the setting "voices". It reports what it is asked to say, and in which. */
public class TextToSpeech {
    public interface OnInitListener {
        void onInit(int status);
    }

    private static final int SUCCESS = 0, ERROR = -1, QUEUE_FLUSH = 0;

    public static volatile TextToSpeech standInNewest;

    private final OnInitListener listener;
    private volatile boolean connected;
    private String voice = "default";

    public TextToSpeech(Context context, OnInitListener listener) {
        Phone.slowSince(4);
        this.listener = listener;
        standInNewest = this;
        Phone.event("speech started");
        if (Phone.is("speech-missing")) {
            listener.onInit(ERROR);
        } else if (!Phone.is("speech-slow")) {
            Phone.post(new Runnable() {
                @Override
                public void run() {
                    standInConnect();
                }
            });
        }
    }

    public final void standInConnect() {
        connected = true;
        listener.onInit(SUCCESS);
    }

    public final void standInDisconnect() {
        connected = false;
    }

    public Set<Voice> getVoices() {
        Phone.slowSince(21);
        if (!connected) {
            return null;
        }
        Set<Voice> voices = new HashSet<>();
        for (String name : Phone.text("voices").split(" ")) {
            if (!name.isEmpty()) {
                voices.add(new Voice(name));
            }
        }
        return voices;
    }

    public int setVoice(Voice voice) {
        Phone.slowSince(21);
        if (!connected) {
            return ERROR;
        }
        this.voice = voice.getName();
        return SUCCESS;
    }

    public int speak(CharSequence text, int queueMode, Bundle parameters, String name) {
        Phone.slowSince(21);
        Phone.require(queueMode == QUEUE_FLUSH, "speech was queued behind other speech");
        if (!connected) {
            return ERROR;
        }
        Phone.event("say " + voice + " " + text);
        return SUCCESS;
    }

    public int stop() {
        Phone.slowSince(4);
        Phone.event("hush");
        return connected ? SUCCESS : ERROR;
    }

    public void shutdown() {
        Phone.slowSince(4);
        connected = false;
        Phone.event("speech ended");
    }
}
