"""Balances the parts of a score, puts them in a hall, and folds the result into a loop."""
import numpy as np

from harmony import read_chords
from mastering import RATE, Wave, frames, gain, heard_power, loudness
from performance import perform
from score import Score

LOUDNESS = -20  # dB, for every piece
TAIL = frames(3.5)  # how long the last note and its reverb may last
RUN_OUT = frames(.25)  # music kept after the loop's end, so that the encoder sees no edge there
BLEND = frames(.06)
HALL_SECONDS = 2.2


def playing_loudness(wave: Wave) -> float:
    """Loudness that leaves out rests: the blocks more than 15 dB under the loudest."""
    block = frames(.4)
    power = heard_power(wave)[:len(wave) // block * block].reshape(-1, block).mean(axis=1)
    return float(10 * np.log10(power[power > power.max() * 10 ** -1.5].mean()))


def hall(wave: Wave) -> Wave:
    """Convolves with decaying noise, different for each ear, that has little bass and little treble."""
    time = np.arange(frames(HALL_SECONDS)) / RATE
    envelope = 10 ** (-3 * time / HALL_SECONDS) * np.clip((time - .02) / .02, 0, 1)
    impulse = np.random.RandomState(1).standard_normal((2, len(time))) * envelope / np.linalg.norm(envelope)
    size = 1 << (len(wave) + len(time)).bit_length()
    hz = np.fft.rfftfreq(size, 1 / RATE)
    colour = hz ** 2 / (hz ** 2 + 180 ** 2) / (1 + (hz / 5000) ** 2)
    wet: Wave = np.fft.irfft(np.fft.rfft(wave.mean(axis=1), size) * np.fft.rfft(impulse, size) * colour).T[:len(wave)]
    return wet


def record(score: Score, length: int) -> Wave:
    dry, send = np.zeros((length, 2)), np.zeros((length, 2))
    for part in score.parts:
        wave = perform(score, part, length)
        wave *= gain(part.level - playing_loudness(wave))
        dry += wave
        send += wave * part.instrument.reverb
    return dry + hall(send)


def crossfade(old: Wave, new: Wave) -> Wave:
    """Reaches `new` halfway through, at an even level however alike the two are."""
    rising = np.linspace(0, 2, len(new)).clip(0, 1)[:, None]
    falling = 1 - rising
    likeness = max(0, np.corrcoef(old.ravel(), new.ravel())[0, 1])
    faded: Wave = (falling * old + rising * new) / np.sqrt(falling ** 2 + rising ** 2 + 2 * likeness * falling * rising)
    return faded


def mix_loop(score: Score) -> tuple[Wave, int, int]:
    """The recording, and the start and length of its loop in frames.

    The recording runs on into the second time round, under the tail of the first, and the loop starts that far in. So the
    first time round opens without the reverb of the ending, and the later ones without that of the intro.
    """
    start = frames(score.seconds(score.intro_bars * score.steps_per_bar))
    end = frames(score.seconds(read_chords(score)[-1].end))
    wave = record(score, end + TAIL + RUN_OUT)
    # The second time round is the same music but not the same samples: fade into those that precede the loop's start.
    before_end, before_start = (slice(at + TAIL - BLEND, at + TAIL) for at in (end, start))
    wave[before_end] = crossfade(wave[before_end], wave[before_start])
    wave[-RUN_OUT:] = wave[start + TAIL:start + TAIL + RUN_OUT] * np.linspace(2, 0, RUN_OUT).clip(0, 1)[:, None]
    return wave * gain(LOUDNESS - loudness(wave[start:])), start + TAIL, end - start
