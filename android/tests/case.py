"""What the tests share: a phone, and ways to read the game from its screen and its files."""

import json
import time
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from phone import UPRIGHT, Phone, Screen

HAPTIC_MOVE, HAPTIC_CAPTURE = "haptic 6", "haptic 1"
DIGITS = "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"
# The controls that lead from Home to the one that opens a page.
ROUTES: dict[str, tuple[str, ...]] = {
    "players": (),
    "shelf": (),
    "lessons": ("learn",),
    "backup": ("settings",),
    "rules-and-help": ("settings",),
}
# From a Home that leads with the journey.
TO_THE_COMPUTER = "opponents", "just-right"


class PhoneTest(unittest.TestCase):
    """Fails, whatever else it checks, on any complaint of the app, the host or the Java VM."""

    phone: Phone

    def switch_on(self, api: int = 36, screen: Screen = UPRIGHT, *, is_first_launch: bool = False) -> Phone:
        """Unless it is a first launch, the phone has a player who is past the question that is asked then."""
        self.phone = phone = Phone(Path(self.enterContext(TemporaryDirectory())), api, screen)
        self.addCleanup(self._switch_off, phone)
        if not is_first_launch:
            (phone.data / "players").mkdir()
            (phone.data / "players/0000000000000001.json").write_text('{"version": 3}')
        return phone

    def _switch_off(self, phone: Phone) -> None:
        phone.process.kill()
        self.assertEqual(phone.process.complaints, [])
        self.assertEqual([event for event in phone.process.events if event.startswith("unpainted")], [])

    def start_game(self, other: str = "two-players", api: int = 36, screen: Screen = UPRIGHT) -> Phone:
        phone = self.switch_on(api, screen)
        phone.launch()
        if other == "two-players":
            self.start_together()
        else:
            phone.tap(*TO_THE_COMPUTER)
        return phone

    def start_together(self, *choices: str) -> None:
        """From Home. A family's first game asks how they capture, with pictures that play for a while."""
        phone = self.phone
        phone.tap("two-players", *choices)
        phone.set("frame-step", 60_000)
        phone.tap("start")
        phone.set("frame-step", 200)
        phone.tap("compulsory")

    def open_page(self, name: str) -> None:
        """From Home."""
        self.phone.tap(*ROUTES[name], name)

    def tap_as_a_grown_up(self, *names: str) -> None:
        """Passes the gate wherever it appears."""
        phone = self.phone
        for name in names:
            phone.tap(name)
            if phone.has("digit-1"):
                asked = next(each.label for each in phone.process.controls if "in order:" in each.label)
                phone.tap(*(f"digit-{DIGITS.index(word.strip()) + 1}" for word in asked.split(":")[-1].split(",")))

    def saved_games(self) -> list[list[str]]:
        return sorted(json.loads(game.read_text())["moves"] for game in self.phone.data.glob("games/*.json"))

    def board(self) -> dict[str, str]:
        """Each point's label, which says what stands there and what it can do."""
        points = {each.id: each.label for each in self.phone.process.controls if each.id.startswith("point-")}
        self.assertEqual(len(points), 37)
        return points

    def points(self, phrase: str) -> list[str]:
        return sorted(point for point, label in self.board().items() if phrase in label)

    def play(self, *points: str) -> None:
        self.phone.tap(*(f"point-{point}" for point in points))

    def saved_moves(self) -> list[str]:
        games = list(self.phone.data.glob("games/*.json"))
        self.assertLessEqual(len(games), 1)
        return [move for game in games for move in json.loads(game.read_text()).get("moves", [])]

    def expect_complaints(self, phrase: str) -> None:
        complaints = self.phone.process.complaints
        self.assertTrue(any(phrase in complaint for complaint in complaints), complaints)
        complaints[:] = [complaint for complaint in complaints if phrase not in complaint]

    def assert_clear_of_insets(self) -> None:
        left, top, right, bottom = self.phone.screen.safe_area
        self.assertTrue(self.phone.process.controls)
        for control in self.phone.process.controls:
            across = left - 1 <= control.x and control.x + control.width <= right + 1
            down = top - 1 <= control.y and control.y + control.height <= bottom + 1
            self.assertTrue(across and down, f"{control} is outside {self.phone.screen.safe_area}")

    def assert_nothing_wakes(self) -> None:
        process = self.phone.process
        process.wait_for("the audio device to be released", lambda status: status.audio_streams == 0)
        before = process.settle(), process.threads()
        time.sleep(2)
        self.assertEqual((process.send("status"), process.threads()), before)
