"""Plays one part of a score through FluidSynth, without reverb."""
import subprocess
import tempfile
from pathlib import Path

import mido  # type: ignore
import numpy as np

from harmony import Chord, read_chords
from mastering import RATE, Wave
from score import Note, Part, Score, Touch, read_notes

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
TICKS_PER_STEP = 120
RUN_ON_BARS = 4  # how far the part goes into its second time round
DRUM_CHANNEL = 9
PAN, EXPRESSION = 10, 11  # MIDI controllers
BREATH = (112, 122, 127, 123, 116, 104)  # expression across a long sung note
EVEN_BREATH = 118

Event = tuple[float, bytes]  # step, MIDI message


def message(kind: str, part: Part, **fields: int) -> bytes:
    return bytes(mido.Message(kind, channel=DRUM_CHANNEL if part.instrument.touch is Touch.DRUM else 0, **fields).bytes())


def release(note: Note, touch: Touch, notes: list[Note], chords: list[Chord]) -> float:
    """The step at which the key comes up: always before it is struck again."""
    end = note.start + note.length
    if touch is Touch.RINGING:
        end = next(chord.end for chord in chords if chord.end >= end)
    elif touch is not Touch.SUNG:
        end -= .15
    return min([end, *(other.start - .15 for other in notes if other.key == note.key and other.start > note.start)])


def breath(score: Score, part: Part, note: Note) -> list[Event]:
    values = np.interp(np.linspace(0, len(BREATH) - 1, 24), range(len(BREATH)), BREATH)
    if score.seconds(note.length) < .7:
        values = np.array([EVEN_BREATH])
    return [(note.start + note.length * n / len(values), message("control_change", part, control=EXPRESSION, value=int(value)))
            for n, value in enumerate(values)]


def events(score: Score, part: Part) -> list[Event]:
    notes, chords = read_notes(score, part), read_chords(score)
    loop_start, end = score.intro_bars * score.steps_per_bar, chords[-1].end
    out: list[Event] = [(0, message("program_change", part, program=part.instrument.program)),
                        (0, message("control_change", part, control=PAN, value=64 + part.pan))]
    for note in notes:
        played = breath(score, part, note) if part.instrument.touch is Touch.SUNG else []
        played.append((note.start, message("note_on", part, note=note.key, velocity=note.velocity)))
        played.append((release(note, part.instrument.touch, notes, chords), message("note_off", part, note=note.key)))
        out += played
        if 0 <= note.start - loop_start < RUN_ON_BARS * score.steps_per_bar:
            out += [(step + end - loop_start, data) for step, data in played]
    return sorted(out, key=lambda event: event[0])


def write_midi(path: Path, score: Score, part: Part) -> None:
    track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(score.tempo))])
    now = 0
    for step, data in events(score, part):
        tick = round(step * TICKS_PER_STEP)
        track.append(mido.Message.from_bytes(data, time=tick - now))
        now = tick
    mido.MidiFile(ticks_per_beat=TICKS_PER_STEP * score.steps_per_beat, tracks=[track]).save(path)


def perform(score: Score, part: Part, length: int) -> Wave:
    """The part in stereo, cut or padded to `length` frames."""
    SOUNDFONT.stat()  # FluidSynth would carry on with another soundfont
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        write_midi(midi, score, part)
        subprocess.run(["fluidsynth", "-niq", "--reverb=0", "--chorus=0", f"--sample-rate={RATE}", "-o", "synth.dynamic-sample-loading=1",
                        "--audio-file-type=raw", "--audio-file-format=float", f"--fast-render={raw}", SOUNDFONT, midi], check=True)
        wave = np.fromfile(raw, np.float32).reshape(-1, 2)[:length].astype(np.float64)
    return np.pad(wave, ((0, length - len(wave)), (0, 0)))
