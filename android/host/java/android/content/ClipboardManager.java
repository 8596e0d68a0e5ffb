package android.content;

import host.Phone;

public class ClipboardManager {
    public void setPrimaryClip(ClipData clip) {
        Phone.since(11);
        Phone.event("copy " + clip.getItemAt(0).getText());
    }

    public ClipData getPrimaryClip() {
        Phone.since(11);
        Phone.event("paste");
        String text = Phone.text("clipboard").replace('\u001f', '\n');
        // Text from a chat app is styled, and so is no String.
        return text.isEmpty() ? null : ClipData.newPlainText("", new StringBuilder(text));
    }
}
