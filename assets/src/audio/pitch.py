"""Note names such as `c4` (middle C), `f#5` and `bb2`, as MIDI keys and frequencies."""
import re

STEPS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def key_of(name: str) -> int:
    match = re.fullmatch(r"([a-g])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"'{name}' is not a note name")
    return 12 * (int(match[3]) + 1) + STEPS[match[1]] + ACCIDENTALS[match[2]]


def name_of(key: int) -> str:
    return "c c# d d# e f f# g g# a a# b".split()[key % 12] + str(key // 12 - 1)


def hertz(name: str) -> float:
    return 440 * 2 ** ((key_of(name) - 69) / 12)
