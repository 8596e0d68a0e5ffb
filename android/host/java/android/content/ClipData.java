package android.content;

import host.Phone;

public class ClipData {
    public static class Item {
        private final CharSequence text;

        public Item(CharSequence text) {
            this.text = text;
        }

        public CharSequence getText() {
            return text;
        }
    }

    private Item[] items;

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        Phone.since(11);
        ClipData clip = new ClipData();
        clip.items = new Item[] {new Item(text)};
        return clip;
    }

    public Item getItemAt(int index) {
        return items[index];
    }
}
