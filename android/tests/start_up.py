"""Usage: android/run-tests [ABI] --start-up

Measures the processor time of the app's thread from its creation until Home is at rest, on a phone with as many fonts
as a real one. The time is the emulator's, so only its ratio to another build's means anything.
"""

import shutil
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from phone import Phone, Screen

FONTS = Path("/usr/share/fonts/truetype/noto")
CHEAP_PHONE = Screen(size=(720, 1600), dpi=320)


def measure() -> None:
    with TemporaryDirectory() as folder:
        phone = Phone(Path(folder), 36, CHEAP_PHONE)
        shutil.copytree(FONTS, phone.system / "fonts", dirs_exist_ok=True)
        phone.set("outlines", 0)
        times = []
        for _ in range(8):
            phone.launch()
            times.append(phone.process.processor_seconds("android_main"))
            phone.hide()
            phone.destroy()
        phone.process.kill()
    # The first launch also pays for the emulator's translation of the code.
    print(f"start-up: {1000 * statistics.median(times[1:]):.0f} ms, with {len(list(FONTS.iterdir()))} system fonts")


if __name__ == "__main__":
    measure()
