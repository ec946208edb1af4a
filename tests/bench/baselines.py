"""Other servers' figures, from a folder whose `run ceiling N` and `run ddnet N` measure them."""
import json
import re
import subprocess
from pathlib import Path

from programs import BenchError
from scenes import CPU, Figures

DDNET_PLAYERS = 64  # The most that it takes.


def output_of(folder: Path, name: str, players: int) -> str:
    done = subprocess.run([folder / "run", name, str(players)], capture_output=True, text=True)
    if done.returncode != 0:
        raise BenchError(f"the baseline {name} failed: {done.stderr.strip()}")
    return done.stdout


def ceiling(folder: Path, players: int) -> Figures:
    """A loop with no game in it, which only opens inputs, and seals and sends deltas."""
    printed = output_of(folder, "ceiling", players)
    figure = re.search(r"(\d+) us/player/s", printed)
    if not figure:
        raise BenchError(f"the ceiling printed no figure: {printed.strip()}")
    return {CPU: float(figure[1])}


def ddnet(folder: Path) -> Figures:
    return {CPU: json.loads(output_of(folder, "ddnet", DDNET_PLAYERS).splitlines()[-1])["cpu_us_per_player_s"]}
