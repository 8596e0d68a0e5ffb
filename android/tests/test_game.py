"""Playing, by touch and by keys."""

import random

from case import HAPTIC_CAPTURE, HAPTIC_MOVE, PhoneTest
from phone import (
    CANCEL,
    DOWN,
    FLAG_CANCELED,
    KEY_BACK,
    KEY_CENTRE,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_VOLUME_UP,
    MOVE,
    POINTER_DOWN,
    POINTER_UP,
    SECOND,
    TABLET,
    UP,
    Contact,
)

PALM = 400


class Game(PhoneTest):
    def test_a_whole_game_against_the_computer(self) -> None:
        phone = self.start_game("computer")
        choose = random.Random(16).choice
        for _ in range(2000):
            if phone.has("rematch"):
                break
            if phone.has("insist"):
                phone.tap("insist")
            else:
                phone.tap(choose(self.points("can go here") or self.points("can move")))
        else:
            self.fail("the game did not end")
        self.assertGreater(len(self.saved_moves()), 10)
        self.assertLessEqual({HAPTIC_MOVE, HAPTIC_CAPTURE, "sound"}, set(phone.process.events))
        self.assert_nothing_wakes()

    def test_only_a_finger_that_is_meant_makes_a_move(self) -> None:
        phone = self.start_game()
        stone, target = phone.finger("point-e4"), phone.finger("point-e5")
        other = phone.finger("point-c7", 1)

        def assert_no_move(gesture: str) -> None:
            phone.process.settle()
            self.assertIn("empty", self.board()["point-e5"], gesture)
            self.assertEqual(self.saved_moves(), [], gesture)

        def drag() -> None:
            phone.touch(DOWN, stone)
            phone.touch(MOVE, target)

        def select() -> None:
            if "point-e5" not in self.points("can go here"):
                self.play("e4")
            self.assertIn("point-e5", self.points("can go here"))

        drag()
        phone.touch(CANCEL, target)
        assert_no_move("a cancelled drag")

        select()
        beside = phone.finger("point-d5", 1)
        phone.touch(DOWN, target)
        phone.touch(POINTER_DOWN + SECOND, target, beside, milliseconds=20)
        phone.touch(POINTER_UP, target, beside, milliseconds=100)
        phone.touch(UP, beside, milliseconds=110)
        assert_no_move("a slap")

        for gesture, contact, action, flags, milliseconds in (
            ("a cancelled tap", target, CANCEL, 0, 0),
            ("a tap that the system disowns", target, UP, FLAG_CANCELED, 0),
            ("a palm", target._replace(width=PALM), UP, 0, 0),
            ("a resting hand", target, UP, 0, 5000),
        ):
            select()
            phone.touch(DOWN, contact)
            phone.touch(action, contact, flags=flags, milliseconds=milliseconds)
            assert_no_move(gesture)

        select()
        palm = other._replace(width=PALM)
        phone.touch(DOWN, palm)
        phone.touch(POINTER_DOWN + SECOND, palm, target)
        phone.touch(POINTER_UP + SECOND, palm, target)
        phone.touch(UP, palm)
        phone.process.settle()
        self.assertEqual(self.saved_moves(), ["e4-e5"])

        phone.touch(DOWN, phone.finger("point-e6"))
        phone.touch(MOVE, stone)
        phone.touch(UP, stone)
        phone.process.settle()
        self.assertEqual(self.saved_moves(), ["e4-e5", "e6xe4"])

    def test_a_phone_that_reports_every_finger_as_a_palm_can_be_played(self) -> None:
        phone = self.switch_on()
        phone.finger_width = PALM
        phone.launch()
        self.start_together()
        self.play("e4", "e5")
        self.assertEqual(self.saved_moves(), ["e4-e5"])

    def test_dragging_an_outer_stone_inward_is_not_the_back_gesture(self) -> None:
        phone = self.start_game()
        stones = [phone.control(point) for point in self.board()]
        # A child's finger lands off centre, and perhaps on the side toward the edge.
        fingers = [
            Contact(0, stone.x + share * stone.width, stone.centre[1]) for stone in stones for share in (0.2, 0.8)
        ]
        self.assertEqual([finger for finger in fingers if phone.is_back_gesture(finger)], [])
        phone.press(KEY_BACK)
        self.assertGreaterEqual(len([finger for finger in fingers if phone.is_back_gesture(finger)]), 10)

    def test_a_move_by_d_pad(self) -> None:
        phone = self.start_game()
        self.assertFalse(phone.press(KEY_VOLUME_UP))
        # The first key only shows the focus, on e5.
        for key in KEY_UP, KEY_DOWN, KEY_LEFT, KEY_CENTRE, KEY_UP, KEY_RIGHT, KEY_CENTRE:
            self.assertTrue(phone.press(key))
        self.assertEqual(self.saved_moves(), ["d4-e5"])

    def test_one_who_knows_the_game_has_moved_after_four_taps(self) -> None:
        phone = self.switch_on(screen=TABLET, is_first_launch=True)
        phone.launch()
        # The rules' pictures play for a while.
        phone.set("frame-step", 60_000)
        phone.tap("knows-game")
        phone.set("frame-step", 200)
        phone.tap("optional", "point-e4", "point-e5")
        self.assertEqual(self.saved_moves()[0], "e4-e5")

    def test_back_closes_a_dialog_then_goes_up_and_leaves_only_from_home(self) -> None:
        phone = self.start_game()
        phone.tap("menu")
        self.assertTrue(phone.has("sheet"))
        self.assertTrue(phone.press(KEY_BACK))
        self.assertEqual((phone.has("sheet"), phone.has("point-e5")), (False, True))
        self.assertTrue(phone.press(KEY_BACK))
        self.assertTrue(phone.has("opponents"))
        self.assertFalse(phone.press(KEY_BACK))

    def test_a_moving_stone_repaints_only_its_part_and_leaves_no_trace(self) -> None:
        phone = self.start_game()
        self.play("e4")
        before = phone.process.send("status").small_frames
        phone.set("frame-step", 20)
        phone.set("clock-held", 1)
        self.play("e5")
        phone.set("clock-held", 0)
        self.assertGreater(phone.process.send("status").small_frames, before + 2)
        bit_by_bit = phone.screenshot()
        phone.hide()
        phone.show()
        self.assertTrue(phone.screenshot() == bit_by_bit, "the screen differs from one drawn afresh")
