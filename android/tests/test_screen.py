"""Insets, rotation and the phone's display settings."""

import re
from dataclasses import replace

from case import PhoneTest
from phone import OTHER_WAY, SIDEWAYS, SPLIT, UPRIGHT


class Display(PhoneTest):
    def test_turning_and_splitting_keep_the_selection_clear_of_the_bars(self) -> None:
        phone = self.start_game()
        self.play("e4")
        board = self.board()
        self.assertIn("can go here", board["point-e5"])
        for screen in SIDEWAYS, OTHER_WAY, SPLIT, replace(UPRIGHT, dpi=315), UPRIGHT:
            phone.change(screen)
            self.assertEqual(self.board(), board)
            self.assert_clear_of_insets()
            self.assertEqual(phone.screenshot().split(maxsplit=3)[1:3], [b"%d" % side for side in screen.size])
        self.play("e5")
        self.assertEqual(self.saved_moves(), ["e4-e5"])

    def test_a_window_may_change_size_before_it_says_so(self) -> None:
        phone = self.start_game()
        phone.screen = replace(UPRIGHT, size=(700, 1000))
        phone.process.send("resize-unannounced", *phone.screen.size)
        self.play("e4")
        self.assert_clear_of_insets()

    def test_older_androids_are_asked_only_what_they_know(self) -> None:
        for api in 26, 28, 30:
            with self.subTest(api=api):
                phone = self.start_game(api=api, screen=UPRIGHT if api >= 28 else replace(UPRIGHT, notch=(0, 0, 0, 0)))
                self.assert_clear_of_insets()
                self.play("e4", "e5")
                self.assertLessEqual({"under-bars true", "light-bars true", "haptic 6"}, set(phone.process.events))

    def test_the_systems_settings_apply_at_once(self) -> None:
        phone = self.switch_on()
        phone.launch()
        button, day = phone.control("onward"), phone.screenshot()

        phone.change(replace(UPRIGHT, night=True))
        self.assertLess(sum(phone.screenshot()), sum(day) / 2)
        self.assertEqual([event for event in phone.process.events if "light-bars" in event][-1], "light-bars false")

        def height_of_its_words() -> float:
            return next(text.height for text in phone.process.controls if (text.id, text.label) == ("", button.label))

        usual = height_of_its_words()
        phone.change(replace(UPRIGHT, font_scale=1.6))
        self.assertGreater(height_of_its_words(), 1.2 * usual)

        phone.change(replace(UPRIGHT, dpi=210))
        self.assertLess(phone.control("onward").height, 0.8 * button.height)

        phone.change(replace(UPRIGHT, locale="bn-BD"))
        self.assertRegex(phone.control("onward").label, re.compile("[\u0980-\u09ff]"))
