"""The clipboard, the share sheet and sound; and a phone on which things fail."""

import re
from dataclasses import replace
from pathlib import Path

from case import PhoneTest
from phone import KEY_BACK, UPRIGHT
from process import DiedError

SHARED = "start chooser android.intent.action.SEND text/plain android.intent.extra.TEXT="


class Services(PhoneTest):
    def test_a_game_is_copied_shared_and_pasted(self) -> None:
        phone = self.start_game()
        self.play("e4", "e5")
        self.tap_as_a_grown_up("menu", "sharing", "copy", "menu", "sharing", "share")
        (record,) = phone.process.events_after("copy ")
        self.assertIn("e4-e5", record)
        self.assertEqual(phone.process.events_after(SHARED), [record])

        phone.press(KEY_BACK)
        self.open_page("shelf")
        phone.tap("paste-game")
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

    def test_an_audio_stream_that_will_not_close_is_no_harm(self) -> None:
        phone = self.start_game()
        phone.set("closes-fail", 1)
        self.play("e4")
        phone.tap_without_waiting("point-e5")
        phone.process.wait_for("a click", lambda _: "sound" in phone.process.events)
        phone.hide()
        phone.show()
        self.play("e6", "e4")
        self.assertEqual(self.saved_moves(), ["e4-e5", "e6xe4"])

    def test_the_phones_own_fonts_are_not_read(self) -> None:
        phone = self.switch_on()
        phone.launch()
        self.open_page("shelf")
        listed = phone.process.events_after("listed ")
        self.assertEqual([folder for folder in listed if not folder.startswith(str(phone.data))], [])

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
        self.start_together()
        self.play("e4", "e5")
        self.tap_as_a_grown_up("menu", "sharing", "copy", "menu", "sharing", "share")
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
