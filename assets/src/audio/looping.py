"""Writes and reads the tags by which a recorded piece loops."""
import subprocess
from pathlib import Path

import numpy as np

from mastering import read_ogg
from mixing import RUN_OUT

JOIN = 8  # frames compared across a possible join


def tag_loop(path: Path, start: int, length: int) -> None:
    """Slides the loop a little later, to where its two ends decode most alike.

    The same samples follow both ends, but the encoder leaves different noise on each, which can tick in a quiet piece.
    """
    wave = read_ogg(path)
    after_start, after_end = (wave[at:at + RUN_OUT // 2] for at in (start, start + length))
    mismatch = np.convolve(((after_start - after_end) ** 2).sum(axis=1), np.ones(JOIN), "valid")
    start += int(mismatch.argmin()) + JOIN // 2
    subprocess.run(["vorbiscomment", "--write", f"--tag=LOOPSTART={start}", f"--tag=LOOPLENGTH={length}", path], check=True)


def loop_of(path: Path) -> tuple[int, int]:
    """The first frame of the loop, and the one after its last."""
    lines = subprocess.run(["vorbiscomment", "--list", path], capture_output=True, check=True, text=True).stdout.splitlines()
    tags = dict(line.split("=", 1) for line in lines)
    return int(tags["LOOPSTART"]), int(tags["LOOPSTART"]) + int(tags["LOOPLENGTH"])
