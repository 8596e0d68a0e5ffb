"""One run of android/host: its commands, and all that it reports."""

import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HOST = Path(os.environ["ANDROID_HOST"])
# Seconds after which the app counts as hung. Generous, since it is emulated.
PATIENCE = 120
LINE_BREAK = "\x1f"


class DiedError(Exception):
    """The process ended without being asked to."""


@dataclass(frozen=True)
class Control:
    """Something on the screen, in device pixels."""

    id: str
    x: float
    y: float
    width: float
    height: float
    label: str

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


@dataclass(frozen=True)
class Status:
    handled: bool
    looper: str
    wakeups: int
    frames: int
    small_frames: int
    audio_streams: int
    playing_streams: int


class Process:
    def __init__(self, data: Path, system: Path) -> None:
        self.events: list[str] = []
        # The app's warnings and errors, and whatever the host or the Java VM objects to.
        self.complaints: list[str] = []
        self.controls: list[Control] = []
        # The lines of a screen reader's last walk through the nodes.
        self.nodes: list[list[str]] = []
        self._outline: list[Control] = []
        self._threads: list[str] = []
        self._replies: queue.Queue[str | None] = queue.Queue()
        self._child = subprocess.Popen(
            [HOST / "run", data],
            env={**os.environ, "ANDROID_ROOT": str(system)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self._child.stdout
        for line in self._child.stdout:
            match line.removesuffix("\n").replace(LINE_BREAK, "\n").split("\t"):
                case ["reply", reply]:
                    self._replies.put(reply)
                case ["event", *event]:
                    self.events.append("\t".join(event))
                case ["node", *node]:
                    self.nodes.append(node)
                case ["thread", thread]:
                    self._threads.append(thread)
                case ["log", "D", _, "control", name, x, y, width, height, label]:
                    self._outline.append(Control(name, float(x), float(y), float(width), float(height), label))
                case ["log", "D", _, "end of outline"]:
                    self.controls, self._outline = self._outline, []
                case ["log", "I", tag, _] if tag != "RustStdoutStderr":
                    pass
                case other:
                    self.complaints.append(" ".join(other))
        self._replies.put(None)

    def send(self, *words: object) -> Status:
        assert self._child.stdin
        command = " ".join(map(str, words)).replace("\n", LINE_BREAK)
        try:
            os.write(self._child.stdin.fileno(), f"{command}\n".encode())
        except BrokenPipeError:
            self._reader.join()
        try:
            reply = self._replies.get(timeout=PATIENCE)
        except queue.Empty:
            raise TimeoutError(f"no reply to '{command}': {self.complaints}") from None
        if reply is None:
            raise DiedError(f"at '{command}', with status {self._child.wait()}: {self.complaints}")
        handled, looper, *counts = reply.split()
        return Status(handled == "1", looper, *map(int, counts))

    def wait_for(self, what: str, condition: Callable[[Status], bool]) -> Status:
        deadline = time.monotonic() + PATIENCE
        while not condition(status := self.send("status")):
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited in vain for {what}: {status}, {self.complaints}")
            time.sleep(0.02)
        return status

    def events_after(self, prefix: str) -> list[str]:
        """The rest of each event that starts so."""
        return [event.removeprefix(prefix) for event in self.events if event.startswith(prefix)]

    def threads(self) -> dict[str, tuple[str, str, str]]:
        """Each living thread of the app: its name, its state, and how often it has gone to sleep."""
        found = {}
        for thread in self._threads:
            try:
                text = Path(f"/proc/{self._child.pid}/task/{thread}/status").read_text()
            except OSError:
                continue
            fields = dict(line.split(":", 1) for line in text.splitlines())
            name, state, sleeps = (fields[key].split()[0] for key in ("Name", "State", "voluntary_ctxt_switches"))
            found[thread] = (name, state, sleeps)
        return found

    def processor_seconds(self, name: str) -> float:
        (thread,) = [thread for thread, (other, _, _) in self.threads().items() if other == name]
        return int(Path(f"/proc/{self._child.pid}/task/{thread}/schedstat").read_text().split()[0]) / 1e9

    def settle(self) -> Status:
        """Waits until the app has nothing left to draw, time, think about, save or close."""
        previous: object = None

        def is_still(status: Status) -> bool:
            nonlocal previous
            threads = self.threads()
            unchanged, previous = previous == (status, threads), (status, threads)
            asleep = status.looper == "asleep" and all(state == "S" for _, state, _ in threads.values())
            # The speaker sleeps between stopping a stream and closing it, which would look like rest.
            closing = status.audio_streams > status.playing_streams
            return unchanged and asleep and not closing

        return self.wait_for("the app to come to rest", is_still)

    def kill(self) -> None:
        with self._child:
            self._child.kill()
            self._reader.join()
