"""The game in a window of 1280 by 720 on a display of its own, drawn by SDL's software renderer."""
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from programs import BenchError, Process, read_line, resident_bytes, server_for, swarm_on
from scenes import Figures

NEAR_MONSTERS = "forest:29,29"
BATTLE_FRAMES = 600
MOST_FRAMES = 60 * 60


@contextmanager
def window(programs: Path, *options: str) -> Iterator[tuple[Process, float]]:
    """The game, and when it was started."""
    with (subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"], stdout=subprocess.PIPE,
                           stderr=subprocess.DEVNULL, text=True) as display, tempfile.TemporaryDirectory() as profile):
        settings = {"DISPLAY": f":{read_line(display)}", "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
                    "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy", "WHENFOLK_LAN": "off"}
        began = time.monotonic()
        with subprocess.Popen([programs / "whenfolk", "--verbose", "--frame-times", "--profile", profile, *options],
                              env={**os.environ, **settings}, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True) as game:
            try:
                yield game, began
            finally:
                game.kill()
                display.terminate()


def frames(game: Process) -> Iterator[tuple[str, float]]:
    """The game's mode and the milliseconds taken, for each frame."""
    mode = ""
    for _ in range(MOST_FRAMES):
        line = read_line(game)
        if line.startswith("mode: "):
            mode = line.removeprefix("mode: ")
        elif line.startswith("whenfolk: frame: "):
            yield mode, int(line.split()[2]) / 1000
    raise BenchError("the game did not get where it was sent")


def measure(programs: Path) -> Figures:
    with window(programs) as (game, began):
        next(frames(game))
        figures = {"Title screen drawn in, s": time.monotonic() - began}
    with (server_for(programs, 3, "--start", NEAR_MONSTERS) as server,
          window(programs, server.invite, "--name", "Ada", "--party", "Larks") as (game, _)):
        drawn = frames(game)
        while not server.status()["parties"]:
            next(drawn)
        with swarm_on(server, 2, "--party", "Larks", "--battles", "9"):
            in_battle = (milliseconds for mode, milliseconds in drawn if mode == "battle")
            times = [next(in_battle) for _ in range(BATTLE_FRAMES)]
            return {**figures, "A frame in battle, ms (mean)": statistics.mean(times),
                    "A frame in battle, ms (p99)": statistics.quantiles(times, n=100)[98], "Memory, MB": resident_bytes(game) / 1e6}
