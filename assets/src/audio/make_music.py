"""Checks and records the pieces named on the command line, or all of them."""
import sys
from importlib import import_module
from pkgutil import iter_modules

import pieces
from harmony import check_harmony
from looping import tag_loop
from mastering import ASSETS, RATE, peak, write_ogg
from mixing import mix_loop
from score import Score

SCORES: dict[str, Score] = {piece.name: import_module(f"pieces.{piece.name}").SCORE for piece in iter_modules(pieces.__path__)}
QUALITY = 4


def main() -> None:
    names = sys.argv[1:] or list(SCORES)
    if not set(names) <= set(SCORES):
        sys.exit(f"usage: make_music.py [{' '.join(SCORES)}]")
    for name in names:
        score = SCORES[name]
        check_harmony(score)
        wave, loop_start, loop_length = mix_loop(score)
        write_ogg(ASSETS / score.path, wave, QUALITY)
        tag_loop(ASSETS / score.path, loop_start, loop_length)
        print(f"{name:10} {len(wave) / RATE:.1f} s, loop {loop_length / RATE:.1f} s, peak {peak(wave):.1f} dB")


if __name__ == "__main__":
    main()
