"""The small synthesiser behind the sound effects. Times are in seconds; a curve is a few values spread evenly over a sound."""
import math
from typing import Callable, Sequence

import numpy as np

from mastering import RATE, Wave, frames
from pitch import hertz

Curve = Sequence[float]
Timbre = Sequence[float]  # the strength of each harmonic
Layer = tuple[float, float, Wave]  # start, level, sound
Voice = Callable[[float, float], Wave]  # from frequency and length

SINE: Timbre = (1,)
SOFT: Timbre = (1, .18, .14, .03, .04)
SQUARE: Timbre = [n % 2 / n for n in range(1, 16)]
PULSE: Timbre = [math.sin(n * math.pi / 4) / n for n in range(1, 16)]
SAW: Timbre = [1 / n for n in range(1, 32)]
TREBLE_LIMIT = 13000  # a 16-bit console has little above this


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def glide(curve: Curve, count: int) -> Wave:
    """Frequencies that pass through the curve, evenly in pitch."""
    hz: Wave = np.exp(np.interp(np.linspace(0, len(curve) - 1, count), range(len(curve)), np.log(curve)))
    return hz


def tone(timbre: Timbre, curve: Curve, seconds: float, wobble: float = 0, wobble_hz: float = 0) -> Wave:
    hz = glide(curve, frames(seconds)) * (1 + wobble * np.sin(math.tau * wobble_hz * clock(seconds)))
    phase = math.tau * np.cumsum(hz) / RATE
    wave: Wave = np.sum([level * np.sin(n * phase) * (n * hz < TREBLE_LIMIT) for n, level in enumerate(timbre, 1)], axis=0)
    return wave


def band(wave: Wave, curve: Curve, sharpness: float) -> Wave:
    """A moving band-pass (state-variable) filter; the result has an RMS of 0.5."""
    out = []
    first = second = 0.0
    for sample, g in zip(wave.tolist(), np.tan(math.pi * glide(curve, len(wave)) / RATE).tolist()):
        passed = (first + g * (sample - second)) / (1 + g * (g + 1 / sharpness))
        first, second = 2 * passed - first, second + 2 * g * passed
        out.append(passed / math.sqrt(g))
    return np.array(out) * (.5 / float(np.std(out)))


def noise(curve: Curve, seconds: float, sharpness: float = 1, hold: int = 2) -> Wave:
    """Filtered one-bit noise. Holding each bit for more frames makes it coarser."""
    count = frames(seconds)
    bits = np.random.RandomState(count).choice([-1.0, 1.0], count)
    return band(np.repeat(bits, hold)[:count], curve, sharpness)


def shape(wave: Wave, curve: Curve) -> Wave:
    """Follows a curve of levels, with the very ends faded so that they do not click."""
    at = np.arange(len(wave))
    ends = np.minimum(1, np.minimum(at / frames(.001), at[::-1] / frames(.004)))
    shaped: Wave = wave * ends * np.interp(np.linspace(0, len(curve) - 1, len(wave)), range(len(curve)), curve)
    return shaped


def struck(wave: Wave, damping: float = 4) -> Wave:
    return shape(wave * np.exp(np.linspace(0, -damping, len(wave))), (1, 1, 1, 1, 0))


def swell(wave: Wave) -> Wave:
    return shape(wave, (0, .15, .4, .8, 1, .5))


def flutter(wave: Wave, curve: Curve, depth: float = .8) -> Wave:
    """Tremolo, at the rates in the curve."""
    return wave * (1 - depth * (.5 + .5 * tone(SINE, curve, len(wave) / RATE)))


def drive(wave: Wave, amount: float) -> Wave:
    driven: Wave = np.tanh(amount * wave)
    return driven


def mix(*layers: Layer) -> Wave:
    out = np.zeros(max(frames(start) + len(wave) for start, _, wave in layers))
    for start, level, wave in layers:
        out[frames(start):frames(start) + len(wave)] += level * wave
    return out


def echo(wave: Wave, delay: float = .096, feedback: float = .3) -> Wave:
    return mix(*((delay * n, feedback ** n, wave) for n in range(4)))


def blip(hz: float, seconds: float) -> Wave:
    return struck(tone(PULSE, [hz], seconds), 3)


def bell(hz: float, seconds: float) -> Wave:
    """Two-operator FM whose brightness dies before its level does."""
    time = clock(seconds)
    phase = math.tau * hz * time
    return struck(np.sin(phase + 1.1 * np.exp(-7 * time / seconds) * np.sin(3.5 * phase)))


def brass(hz: float, seconds: float) -> Wave:
    return shape(tone(SAW, [hz * 1.003], seconds, .004, 6) + .6 * tone(PULSE, [hz * .997], seconds), (.8, 1, .8, .7, .5, 0)) / 2


def metal(hz: float, seconds: float, ratios: Sequence[float] = (1, 1.47, 2.09, 2.56, 3.39)) -> Wave:
    return mix(*((0, .6 / n ** .6, struck(tone(SINE, [hz * ratio], seconds), 3 + n)) for n, ratio in enumerate(ratios, 1)))


def thud(hz: float, seconds: float) -> Wave:
    """A falling drum, overdriven so that small speakers carry it."""
    body = struck(tone(SINE, (hz * 3, hz * 1.2, hz * .8, hz * .6, hz * .5), seconds))
    return drive(mix((0, 1, body), (0, .5, struck(noise((hz * 16, hz * 4), seconds / 3)))), 2.5)


def run(voice: Voice, names: str, step: float, ring: float) -> Wave:
    """Plays the named notes `step` apart, each lasting `ring`."""
    return mix(*((step * n, 1, voice(hertz(name), ring)) for n, name in enumerate(names.split())))
