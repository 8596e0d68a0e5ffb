"""Leaving the app and coming back, however Android has treated it meanwhile."""

from case import PhoneTest

# After these taps a stone has leapt once and must leap again.
INTO_A_CHAIN = ("d4", "c5", "f6", "e5", "e3", "d4", "e5", "e3")


class Lifecycle(PhoneTest):
    def leave_on_the_computers_turn(self) -> None:
        phone = self.start_game("computer")
        self.play("e4")
        # With no frames the stone never lands, so the computer cannot reply before the pause.
        phone.set("frames-stall", 1)
        phone.tap_without_waiting("point-e5")
        phone.hide()
        phone.set("frames-stall", 0)
        # Any event lets the overdue frame through, which a paused app must ignore.
        phone.process.send("focus", 0)
        self.assertEqual(self.saved_moves(), ["e4-e5"])

    def assert_the_computer_has_replied(self) -> None:
        self.assertEqual(self.saved_moves(), ["e4-e5", "e6xe4"])
        self.assertIn("point-e3", self.points("can move"))

    def test_hidden_it_sleeps_and_shown_it_goes_on(self) -> None:
        self.leave_on_the_computers_turn()
        self.assert_nothing_wakes()
        self.assertEqual(self.saved_moves(), ["e4-e5"])
        self.phone.show()
        self.assert_the_computer_has_replied()
        self.assert_nothing_wakes()

    def test_a_killed_process_goes_on(self) -> None:
        self.leave_on_the_computers_turn()
        self.phone.kill_and_launch()
        self.assert_the_computer_has_replied()

    def test_a_new_activity_goes_on_and_the_old_one_leaves_no_thread(self) -> None:
        self.leave_on_the_computers_turn()
        phone = self.phone
        old = set(phone.process.threads())
        phone.destroy()
        phone.launch()
        self.assert_the_computer_has_replied()
        survivors = [name for thread, (name, _, _) in phone.process.threads().items() if thread in old]
        # That one is android-activity's, and lasts as long as the process.
        self.assertLessEqual(set(survivors), {"stdio-to-logcat"})

    def test_killed_in_mid_chain_with_no_warning(self) -> None:
        phone = self.start_game()
        self.play(*INTO_A_CHAIN)
        board, moves = self.board(), self.saved_moves()
        phone.kill_and_launch()
        self.assertEqual(self.board(), board)
        phone.tap(*self.points("can go here"))
        self.assertEqual([move.count("x") for move in self.saved_moves()[len(moves) :]], [2])
