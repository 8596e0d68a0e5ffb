"""Saves that outlive a release or a phone."""

import json
import os
import shutil
import threading
from pathlib import Path

from case import PhoneTest
from phone import KEY_BACK, TABLET

OPEN = "1 android.intent.action.OPEN_DOCUMENT */* android.intent.category.OPENABLE"
CREATE = r"2 android.intent.action.CREATE_DOCUMENT android.intent.extra.TITLE=sixteen-soldiers-[-\d]+\.backup "
CREATE += "application/octet-stream "
RELEASED = Path("android/tests/released")


class Backups(PhoneTest):
    def open_picker(self, button: str) -> str:
        """Returns what the picker was asked for."""
        phone = self.phone
        before = len(phone.process.events_after("ask "))
        self.tap_as_a_grown_up(button)
        phone.hide()
        phone.java("enter-picker")
        return "".join(phone.process.events_after("ask ")[before:])

    def pick(self, path: Path | str) -> None:
        self.phone.java("pick", path)
        self.phone.show()

    def play_and_open_backups(self) -> Path:
        phone = self.start_game(screen=TABLET)
        self.play("e4", "e5")
        phone.press(KEY_BACK)
        self.open_page("backup")
        return phone.data.parent / "family.backup"

    def restore_on_a_new_phone(self, file: Path) -> None:
        phone = self.switch_on(screen=TABLET, is_first_launch=True)
        phone.launch()
        self.open_page("backup")
        self.assertEqual(self.open_picker("open-backup"), OPEN)
        self.pick(file)
        phone.tap("restore")
        self.assertEqual(self.saved_games(), [["e4-e5"]])

    def test_a_backup_replaces_a_longer_file_and_is_restored_from_a_cloud(self) -> None:
        file = self.play_and_open_backups()
        file.write_bytes(b"old" * 10_000)
        self.assertRegex(self.open_picker("save-backup"), CREATE)
        self.pick(file)
        self.assertIn("saved", self.phone.control("notice").label)
        self.assertIn("closed family.backup", self.phone.process.events)

        # A provider that downloads a file hands over a pipe, of no known size.
        pipe = file.with_name("pipe")
        os.mkfifo(pipe)
        threading.Thread(target=pipe.write_bytes, args=[file.read_bytes()], daemon=True).start()
        self.restore_on_a_new_phone(pipe)

    def test_a_backup_is_written_though_the_app_was_killed_behind_the_picker(self) -> None:
        file, phone = self.play_and_open_backups(), self.phone
        self.open_picker("save-backup")
        phone.kill()
        file.touch()
        phone.java("remake-picker", 2)
        self.assertEqual(phone.process.events_after("ask "), [], "the picker opened again")
        phone.java("pick", file)
        phone.launch()
        self.assertIn("saved", phone.control("notice").label)
        self.restore_on_a_new_phone(file)

    def test_a_picture_of_a_game_is_saved_and_a_second_keeps_its_ending(self) -> None:
        phone = self.start_game(screen=TABLET)
        for name in "sixteen-soldiers.png", "sixteen-soldiers (1).png":
            phone.tap("menu", "sharing")
            self.open_picker("picture")
            phone.java("name-new-file", phone.data.parent)
            self.assertEqual(phone.process.events_after("new-file ")[-1], name)
            file = phone.data.parent / name
            file.touch()
            self.pick(file)
            self.assertEqual(file.read_bytes()[:4], b"\x89PNG")
        self.assertEqual(list(phone.cache.iterdir()), [])

    def test_each_failure_is_explained_and_nothing_is_lost(self) -> None:
        file, phone = self.play_and_open_backups(), self.phone
        self.open_picker("open-backup")
        self.pick("")
        self.assertFalse(phone.has("notice"), "cancelling is no failure")

        def notice_after(button: str, path: Path | str) -> str:
            self.open_picker(button)
            self.pick(path)
            return phone.control("notice").label

        file.write_bytes(b"a photograph")
        self.assertIn("not a", notice_after("open-backup", file))
        os.truncate(file, 1 << 30)
        self.assertIn("at most", notice_after("open-backup", file))
        file.unlink()
        unreadable = notice_after("open-backup", file)
        self.assertIn("cannot be read", unreadable)
        self.expect_complaints("no such document")
        unsaved = notice_after("save-backup", "/dev/full")
        self.assertIn("No backup was made", unsaved)

        phone.set("picker-missing", 1)
        for button, notice in ("open-backup", unreadable), ("save-backup", unsaved):
            self.open_picker(button)
            phone.show()
            self.assertEqual(phone.control("notice").label, notice)
        self.assertEqual(self.saved_games(), [["e4-e5"]])


class Upgrade(PhoneTest):
    def test_everything_that_the_last_release_saved_is_found(self) -> None:
        """That release's own library wrote these files, in this host."""
        phone = self.switch_on(screen=TABLET)
        shutil.copytree(RELEASED, phone.data, dirs_exist_ok=True)
        phone.launch()
        self.assertIn("black stone", self.board()["point-e4"], "the open game")
        self.assertIn("point-e3", self.points("can move"))

        def labels(page: str, *then: str) -> dict[str, str]:
            while not phone.has("two-players"):
                phone.press(KEY_BACK)
            self.open_page(page)
            phone.tap(*then)
            self.assertFalse(phone.has("notice"))
            return {control.id: control.label for control in phone.process.controls}

        self.assertLessEqual({"player-cat", "player-deer"}, labels("players").keys())
        self.assertIn("Guest", labels("shelf", "finished")["game-0"])
        self.assertIn("Guest", " ".join(labels("shelf", "bin").values()))
        labels("rules-and-help", "help-off")
        phone.hide()
        # What the new library writes back still holds what the old one knew.
        cat = json.loads((phone.data / "players/0000000000000001.json").read_text())
        self.assertEqual(cat["progress"]["lessons_done"], ["steps"])
        self.assertFalse(cat["choices"]["danger_marks"], "it was on, and no help has been chosen")
        self.assertEqual(self.saved_games(), [["d4-e5", "f6xd4"], ["e4-e5", "e6xe4"]])
