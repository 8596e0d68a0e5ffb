"""The clipboard, the share sheet and sound; and a phone on which things fail."""

import re
from dataclasses import replace
from pathlib import Path

from case import PhoneTest
from phone import KEY_BACK, UPRIGHT
from process import DiedError

SHARED = "start chooser android.intent.action.SEND text/plain android.intent.extra.TEXT="


class Services(PhoneTest):
    def texts_after(self, prefix: str) -> list[str]:
        return [event.removeprefix(prefix) for event in self.phone.process.events if event.startswith(prefix)]

    def test_a_game_is_copied_shared_and_pasted(self) -> None:
        phone = self.start_game()
        self.play("e4", "e5")
        phone.tap("menu", "copy", "menu", "share")
        (record,) = self.texts_after("copy ")
        self.assertIn("e4-e5", record)
        self.assertEqual(self.texts_after(SHARED), [record])

        phone.press(KEY_BACK)
        phone.tap("shelf", "paste-game")
        self.assertTrue(phone.has("notice"), "an empty clipboard is explained")
        phone.set("clipboard", "ষোলো গুটি\n" + record.replace("e4-e5", "c4\u2013c5"))
        phone.tap("paste-game", "keep-pasted")
        saves = [game.read_text() for game in phone.data.glob("games/*.json")]
        self.assertEqual(sorted("c4-c5" in save for save in saves), [False, True])

    def test_sound_stops_with_the_app(self) -> None:
        phone = self.start_game()
        self.assertIn("volume-keys 3", phone.process.events)
        self.play("e4")
        phone.tap_without_waiting("point-e5")
        phone.process.wait_for("a click", lambda _: "sound" in phone.process.events)
        phone.hide()
        self.assertEqual(phone.process.settle().audio_streams, 0)

    def test_android_8_0_is_spared_its_faulty_audio(self) -> None:
        phone = self.start_game(api=26, screen=replace(UPRIGHT, notch=(0, 0, 0, 0)))
        phone.set("audio-missing", 1)
        self.play("e4", "e5")
        self.assertIn("haptic 6", phone.process.events)
        self.assertNotIn("audio refused", phone.process.events)

    def test_play_goes_on_when_java_audio_and_the_window_all_fail(self) -> None:
        phone = self.switch_on()
        for fault in "broken", "audio-missing", "posts-fail":
            phone.set(fault, 1)
        phone.launch()
        phone.tap("two-players")
        self.play("e4", "e5")
        phone.tap("menu", "copy", "menu", "share")
        self.assertEqual(self.saved_moves(), ["e4-e5"])
        self.assertIn("audio refused", phone.process.events)
        for purpose in "watch the insets", "read the insets", "read the display settings", "vibrate", "share", "draw:":
            self.expect_complaints(f"could not {purpose}")
        self.expect_complaints("this phone is broken")

    def test_a_panic_reaches_logcat(self) -> None:
        phone = self.switch_on()
        # android-activity panics when the looper fails.
        phone.set("polls-fail", 1)
        self.assertRaises(DiedError, phone.launch)
        self.expect_complaints("E SixteenSoldiers panicked at")
        phone.process.complaints.clear()

    def test_the_listed_api_levels_agree_with_androids_headers(self) -> None:
        headers = "".join(header.read_text() for header in Path("/usr/include/android/android").glob("*.h"))
        marked = dict(re.findall(r"(\w+)\([^()]*\)\s*__INTRODUCED_IN\((\d+)\)", headers))
        rows = [line.split() for line in Path("android/symbols.txt").read_text().splitlines()]
        listed = {row[1]: row[2] for row in rows if row[:1] == ["libandroid"]}
        self.assertTrue(listed.keys() & marked.keys())
        for name, level in listed.items():
            self.assertEqual(int(level), max(21, int(marked.get(name, 21))), name)
