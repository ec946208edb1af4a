"""Writes the bars of an accompanying part by fitting a figure to each chord of a chart.

A figure is one bar in the notation of score.py, with these in place of note names:

    0 1 2 3 ...   the chord's root, third and fifth, then the same an octave up, and so on
    B             its bass
    X             all its notes, close together
"""
from itertools import accumulate

from harmony import spell
from pitch import key_of, name_of
from score import DYNAMICS, NOTE, split_bars


def fit(symbol: str, chord: str, lowest: int) -> str:
    """The notes that a symbol stands for. The root, the bass and the notes of `X` lie in the octave that starts at `lowest`."""
    root, intervals, bass = spell(chord)
    if symbol == "B":
        return name_of(lowest + (bass - lowest) % 12)
    if symbol == "X":
        return "+".join(name_of(lowest + (root + interval - lowest) % 12) for interval in intervals)
    if symbol.isdigit():
        octave, tone = divmod(int(symbol), 3)
        return name_of(lowest + (root - lowest) % 12 + intervals[tone] + 12 * octave)
    return symbol


def read_figure(figure: str) -> list[tuple[str, int, str]]:
    """Each word as symbols, length and marks; a dynamic has no length."""
    words = []
    length = 1
    for word in figure.split():
        match = NOTE.fullmatch(word)
        if not match:
            raise ValueError(f"cannot read '{word}' in the figure '{figure}'")
        length = int(match[2] or length)
        words.append((match[1], 0 if word in DYNAMICS else length, match[3]))
    return words


def follow(chords: list[str], figure: str, lowest: str) -> list[str]:
    """The figure in every bar, each note taken from the chord under its start."""
    words = read_figure(figure)
    *starts, steps = accumulate((length for _, length, _ in words), initial=0)
    bars = []
    for names in split_bars(chords):
        bar = []
        for start, (symbols, length, marks) in zip(starts, words):
            notes = "+".join(fit(symbol, names[start * len(names) // steps], key_of(lowest)) for symbol in symbols.split("+"))
            bar.append(f"{notes}:{length}{marks}" if length else symbols)
        bars.append(" ".join(bar))
    return bars


def hold(chords: list[str], figure: str, lowest: str) -> list[str]:
    """For a figure of one note a bar long, such as `p X:8`: the note is played anew at each chord."""
    *dynamics, (symbols, steps, _) = read_figure(figure)
    return [follow([" ".join(names)], " ".join([*(mark for mark, _, _ in dynamics), *[f"{symbols}:{steps // len(names)}"] * len(names)]),
                   lowest)[0] for names in split_bars(chords)]
