"""Reads a score's chord chart and holds the parts to it. The chords of a bar, as in `Gm7 C/E`, share it evenly."""
import math
import re
from dataclasses import dataclass

from pitch import key_of
from score import Note, Score, Touch, read_notes, split_bars

QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11), "m6": (0, 3, 7, 9),
             "sus4": (0, 5, 7)}


def spell(name: str) -> tuple[int, tuple[int, ...], int]:
    """A chord's root, its intervals and its bass. The root and the bass are pitch classes, with C as 0."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"'{name}' is not a chord")
    root, bass = (key_of(f"{note.lower()}0") % 12 for note in (match[1], match[3] or match[1]))
    return root, QUALITIES[match[2]], bass


@dataclass(frozen=True)
class Chord:
    name: str
    start: int
    end: int

    def tones(self) -> set[int]:
        root, intervals, bass = spell(self.name)
        return {(root + interval) % 12 for interval in intervals} | {bass}


def read_chords(score: Score) -> list[Chord]:
    chords = []
    for index, names in enumerate(split_bars(score.chords)):
        edges = [math.ceil((index * len(names) + n) * score.steps_per_bar / len(names)) for n in range(len(names) + 1)]
        chords += [Chord(*fields) for fields in zip(names, edges, edges[1:])]
    return chords


def clashes(note: Note, chord: Chord, beat: int) -> bool:
    """Whether the note stays a semitone above a tone of the chord for a beat or more. Shorter notes are passing ones."""
    if min(note.start + note.length, chord.end) - max(note.start, chord.start) < beat:
        return False
    return note.key % 12 not in chord.tones() and (note.key - 1) % 12 in chord.tones()


def check_harmony(score: Score) -> None:
    chords = read_chords(score)
    faults = [f"{part.instrument.name}, bar {chord.start // score.steps_per_bar + 1}: key {note.key} clashes with {chord.name}"
              for part in score.parts if part.instrument.touch is not Touch.DRUM
              for note in read_notes(score, part) for chord in chords if clashes(note, chord, score.steps_per_beat)]
    if faults:
        raise ValueError(f"{score.path}: " + "; ".join(faults))
