"""Two people with one phone between them."""

from case import TO_THE_COMPUTER, PhoneTest
from phone import DOWN, KEY_BACK, MOVE, POINTER_DOWN, POINTER_UP, SECOND, UP, Contact


class Fingers(PhoneTest):
    def tap_beside(self, held: Contact, name: str, milliseconds: int) -> None:
        finger = self.phone.finger(name, 1)
        self.phone.touch(POINTER_DOWN + SECOND, held, finger, milliseconds=milliseconds)
        self.phone.touch(POINTER_UP + SECOND, held, finger, milliseconds=milliseconds + 100)
        self.phone.process.settle()

    def test_a_resting_finger_blocks_no_tap_and_no_drag(self) -> None:
        phone = self.start_game()
        resting = phone.finger("point-c7")
        phone.touch(DOWN, resting)
        self.tap_beside(resting, "point-e4", 500)
        self.tap_beside(resting, "point-e5", 1500)
        self.assertEqual(self.saved_moves(), ["e4-e5"])

        stone, target = phone.finger("point-e6", 1), phone.finger("point-e4", 1)
        for action, finger in (POINTER_DOWN + SECOND, stone), (MOVE, target), (POINTER_UP + SECOND, target):
            phone.touch(action, resting, finger, milliseconds=3000)
        phone.touch(UP, resting, milliseconds=4000)
        phone.process.settle()
        self.assertEqual(self.saved_moves(), ["e4-e5", "e6xe4"])

    def test_taps_that_overlap_both_count(self) -> None:
        phone = self.start_game()
        self.play("e4")
        move, reply = phone.finger("point-e5"), phone.finger("point-e6", 1)
        phone.touch(DOWN, move)
        phone.touch(POINTER_DOWN + SECOND, move, reply, milliseconds=100)
        phone.touch(POINTER_UP, move, reply, milliseconds=200)
        phone.touch(UP, reply, milliseconds=300)
        phone.process.settle()
        self.assertEqual((self.saved_moves(), self.points("can go here")), (["e4-e5"], ["point-e4"]))

    def test_a_drag_outlasts_the_other_players_tap_and_slide(self) -> None:
        phone = self.start_game()
        stone, target = phone.finger("point-e4"), phone.finger("point-e5")
        halfway = stone._replace(y=(stone.y + target.y) / 2)
        phone.touch(DOWN, stone)
        phone.touch(MOVE, halfway, milliseconds=100)
        self.tap_beside(halfway, "point-c7", 200)
        phone.touch(POINTER_DOWN + SECOND, halfway, phone.finger("point-g7", 1), milliseconds=600)
        slid = phone.finger("point-e7", 1)
        phone.touch(MOVE, halfway, slid, milliseconds=700)
        phone.touch(MOVE, target, slid, milliseconds=750)
        phone.touch(POINTER_UP, target, slid, milliseconds=800)
        phone.touch(UP, slid, milliseconds=900)
        phone.process.settle()
        self.assertEqual(self.saved_moves(), ["e4-e5"])

    def test_a_tap_does_not_move_a_stone_that_another_finger_carries(self) -> None:
        phone = self.start_game()
        stone, target = phone.finger("point-d4"), phone.finger("point-e5")
        phone.touch(DOWN, stone)
        phone.touch(MOVE, target, milliseconds=100)
        phone.process.settle()
        self.assertIn("point-d5", self.points("can go here"))
        self.tap_beside(target, "point-d5", 200)
        phone.touch(UP, target, milliseconds=600)
        phone.process.settle()
        self.assertEqual(self.saved_moves(), ["d4-e5"])

    def test_a_finger_that_waits_does_not_press_what_comes_up_under_it(self) -> None:
        phone = self.start_game()
        phone.tap("menu")
        waiting = phone.finger("close")
        phone.press(KEY_BACK)
        phone.touch(DOWN, waiting)
        self.tap_beside(waiting, "menu", 200)
        self.assertTrue(phone.has("sheet"))
        phone.touch(UP, waiting, milliseconds=1000)
        phone.process.settle()
        self.assertTrue(phone.has("sheet"))


class Holding(PhoneTest):
    def test_the_screen_is_held_for_a_game_and_no_longer(self) -> None:
        phone = self.switch_on(api=26)
        phone.set("minutes-stand", 1)
        phone.launch()
        self.assertEqual(phone.is_held(), (False, False))
        self.start_together()
        self.assertEqual(phone.is_held(), (True, True))
        phone.press(KEY_BACK)
        self.assertEqual(phone.is_held(), (False, False))
        phone.tap(*TO_THE_COMPUTER)
        self.assertEqual(phone.is_held(), (True, False))

        # Nobody touches it for some minutes.
        phone.set("minutes-stand", 0)
        phone.process.send("focus", 1)
        self.assertEqual(phone.is_held(), (False, False))
        phone.set("minutes-stand", 1)
        self.play("e4")
        self.assertEqual(phone.is_held(), (True, False))

    def test_an_activity_that_is_made_again_holds_only_what_it_needs(self) -> None:
        phone = self.start_game()
        phone.set("minutes-stand", 1)
        self.play("e4", "e5")
        phone.hide()
        phone.destroy()
        phone.launch()
        self.play("e6")
        self.assertEqual(phone.is_held(), (True, True))
        phone.hide()
        phone.destroy()
        for game in phone.data.glob("games/*.json"):
            game.unlink()
        phone.launch()
        self.assertEqual(phone.is_held(), (False, False))
