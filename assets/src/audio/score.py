"""What a score holds, and the notation of its parts.

A part is bars separated by `|`. Lengths are counted in the score's steps, and every bar must add up.

    f#5:2       a note two steps long; without `:2` it keeps the last length given
    d4+f#4+a4   notes together; a drum part uses the names in DRUMS
    r  -        a rest; a tie that lengthens the last note
    a4!  a4'    accented; short
    pp ... ff   dynamics; `~` after one slides it towards the next
    %           a bar that repeats the one before
    R4          four bars of rest
"""
import re
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from pitch import key_of

DYNAMICS = {"pp": 48, "p": 60, "mp": 72, "mf": 84, "f": 98, "ff": 112}
DRUMS = {"kick": 36, "rim": 37, "snare": 38, "low": 43, "mid": 47, "high": 50, "hat": 42, "open": 46, "crash": 49, "ride": 51,
         "tamb": 54, "slap": 62, "conga": 63, "tumba": 64, "shake": 70, "tick": 76, "tock": 77, "ting": 81,
         "clap": 39, "clang": 53, "pipe": 67, "drum": 68, "sleigh": 83}
ACCENT = 14
DOWNBEAT = 5
NOTE = re.compile(r"([^:!']+)(?::(\d+))?([!']*)")


class Touch(Enum):
    PLAIN = auto()
    SUNG = auto()  # legato; long notes swell and fade
    RINGING = auto()  # notes ring until the chord changes
    DRUM = auto()


@dataclass(frozen=True)
class Instrument:
    name: str
    program: int  # General MIDI, from 0
    touch: Touch
    reverb: float


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float  # loudness while it plays, in dB against the other parts
    pan: int  # -63 (left) to 63
    bars: list[str]
    octave: int = 0


@dataclass(frozen=True)
class Score:
    path: str  # under assets/
    tempo: int  # beats a minute
    steps_per_beat: int
    steps_per_bar: int
    intro_bars: int  # played once, before the loop
    chords: list[str]  # see harmony.py
    parts: list[Part]

    def seconds(self, steps: float) -> float:
        return steps / self.steps_per_beat * 60 / self.tempo


@dataclass(frozen=True)
class Note:
    start: int
    length: float
    key: int
    velocity: int


def split_bars(lines: list[str]) -> list[list[str]]:
    """The words of each bar, with `%` and `R` written out."""
    bars: list[list[str]] = []
    for bar in "|".join(lines).split("|"):
        words = bar.split()
        if words == ["%"]:
            bars.append([word for word in bars[-1] if word.rstrip("~") not in DYNAMICS])
        elif words[0].startswith("R"):
            bars += [[]] * int(words[0][1:])
        else:
            bars.append(words)
    return bars


def timed_words(score: Score, part: Part) -> list[tuple[int, int, str, str]]:
    """Each word as start, length, name and marks; a dynamic has no length."""
    bars = split_bars(part.bars)
    where = f"{score.path}, {part.instrument.name}"
    if len(bars) != len(split_bars(score.chords)):
        raise ValueError(f"{where}: {len(bars)} bars against {len(split_bars(score.chords))} of chords")
    timed = []
    length = 1
    for index, words in enumerate(bars):
        step = 0
        for word in words:
            match = NOTE.fullmatch(word)
            if not match:
                raise ValueError(f"{where}, bar {index + 1}: cannot read '{word}'")
            length = int(match[2] or length)
            taken = 0 if word.rstrip("~") in DYNAMICS else length
            timed.append((index * score.steps_per_bar + step, taken, match[1], match[3]))
            step += taken
        if words and step != score.steps_per_bar:
            raise ValueError(f"{where}, bar {index + 1}: {step} steps instead of {score.steps_per_bar}")
    return timed


def velocity_at(dynamics: list[tuple[int, str]], step: int) -> int:
    start, mark = [(0, "mf"), *(dynamic for dynamic in dynamics if dynamic[0] <= step)][-1]
    if not mark.endswith("~"):
        return DYNAMICS[mark]
    end, target = next(dynamic for dynamic in dynamics if dynamic[0] > step)
    return round(float(np.interp(step, (start, end), (DYNAMICS[mark.rstrip("~")], DYNAMICS[target.rstrip("~")]))))


def read_notes(score: Score, part: Part) -> list[Note]:
    words = timed_words(score, part)
    dynamics = [(start, name) for start, length, name, _ in words if not length]
    groups: list[list[Note]] = []
    for start, length, name, marks in words:
        if name == "-":
            groups[-1] = [replace(note, length=note.length + length) for note in groups[-1]]
        elif length and name != "r":
            velocity = velocity_at(dynamics, start) + ACCENT * ("!" in marks) + DOWNBEAT * (start % score.steps_per_bar == 0)
            keys = [DRUMS[one] if part.instrument.touch is Touch.DRUM else key_of(one) + 12 * part.octave for one in name.split("+")]
            groups.append([Note(start, length / 2 if "'" in marks else length, key, min(velocity, 127)) for key in keys])
    return [note for group in groups for note in group]
