"""Decodes every Ogg file under assets/ and measures its loudness, its peak and its seams. Fails if any is out of bounds."""
import sys
from pathlib import Path

import numpy as np

from looping import loop_of
from make_sounds import FOLDERS
from mastering import ASSETS, Wave, burst_loudness, frames, loudness, peak, read_ogg
from mixing import LOUDNESS

TOLERANCE = 1  # dB either side of the intended loudness
HIGHEST_PEAK = -1  # dB
LOUDEST_EDGE = .02  # of full scale: the first and last sample of a sound
BUDGET = 22_000_000  # bytes, for all audio
SOUND_LOUDNESS = {ASSETS / folder / f"{sound.__name__}.ogg": decibels
                  for folder, sounds in FOLDERS.items() for sound, decibels in sounds.items()}


def seam(wave: Wave, start: int, end: int) -> float:
    """The sharpest bend in the wave where the loop joins, against the sharpest in the 50 ms either side. A click is over 1."""
    side = frames(.05)
    bends = np.abs(np.diff(np.concatenate([wave[end - side:end], wave[start:start + side]]), 2, axis=0)).max(axis=1)
    return float(bends[side - 2:side].max() / np.delete(bends, [side - 2, side - 1]).max())


def measure(path: Path) -> tuple[str, bool]:
    """A file's figures, and whether they are within bounds."""
    wave = read_ogg(path)
    if path in SOUND_LOUDNESS:
        heard, wanted = burst_loudness(wave), SOUND_LOUDNESS[path]
        step = float(np.abs(wave[[0, -1]]).max())
        joins, smooth = f"edge {step:.3f}", step <= LOUDEST_EDGE
    else:
        start, end = loop_of(path)
        heard, wanted = loudness(wave[start:end]), LOUDNESS
        step = seam(wave, start, end)
        joins, smooth = f"seam {step:.2f}", step <= 1
    return (f"loudness {heard:5.1f} dB, peak {peak(wave):5.1f} dB, {joins}",
            smooth and abs(heard - wanted) <= TOLERANCE and peak(wave) <= HIGHEST_PEAK)


def main() -> None:
    paths = sorted({*ASSETS.rglob("*.ogg"), *SOUND_LOUDNESS})
    faults = []
    for path in paths:
        figures, good = measure(path)
        print(f"{str(path.relative_to(ASSETS)):44} {figures}")
        if not good:
            faults.append(f"{path.relative_to(ASSETS)} is out of bounds: {figures}")
    size = sum(path.stat().st_size for path in paths)
    print(f"{len(paths)} files, {size / 1e6:.1f} MB")
    if size > BUDGET:
        faults.append(f"the audio is over {BUDGET / 1e6:.0f} MB")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
