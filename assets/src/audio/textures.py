"""Materials that many sound effects are made from: fire, lightning, ice, bronze and the like."""
from random import Random

from mastering import Wave
from synth import SAW, SINE, SOFT, SQUARE, Voice, band, drive, flutter, metal, mix, noise, shape, struck, thud, tone


def click(hz: float) -> Wave:
    return mix((0, 1, struck(noise([hz], .025, 5))), (0, .5, metal(hz * .6, .05)))


def bubbles(count: int, seconds: float, lowest: float = 380, highest: float = 1100) -> Wave:
    rng = Random(count)
    pitches = [rng.uniform(lowest, highest) for _ in range(count)]
    return mix(*((rng.uniform(0, seconds), rng.uniform(.4, 1), struck(tone(SINE, (hz, hz * 1.9), .06), 3)) for hz in pitches))


def scatter(voice: Voice, count: int, seconds: float, hz: float, ring: float) -> Wave:
    """Uneven notes within a fifth of `hz`, dying away. The first is on time."""
    rng = Random(count)
    return mix(*(((n + min(n, 1) * rng.uniform(-.4, .4)) * seconds / count, 1 - .8 * n / count,
                  voice(hz * 1.5 ** rng.uniform(-1, 1), ring)) for n in range(count)))


def snap(hz: float, seconds: float) -> Wave:
    return struck(noise([hz], seconds, 2, hold=3))


def glass(hz: float, seconds: float) -> Wave:
    return metal(hz, seconds, (1, 2.32, 4.25))


def bronze(hz: float, seconds: float) -> Wave:
    """A tower bell, with the minor third among its partials and a slow beat between its two sides."""
    partials = (1, 2, 1.19, .5, 3, 1.5, 4.07, 5.4)
    return mix((0, 1, metal(hz, seconds, partials)), (0, .4, metal(hz + 3, seconds, partials)), (0, .5, struck(noise([3000], .02))))


def hum(hz: float, seconds: float) -> Wave:
    """A soft voice with a slow vibrato."""
    return shape(tone(SOFT, [hz], seconds, .007, 5.5) + .5 * tone(SINE, [hz * 1.005], seconds), (.7, 1, .9, .6, .3, 0))


def cut(hz: float) -> Wave:
    """An edge striking home."""
    return mix((0, 1.3, struck(noise((hz * 2.8, hz, hz * .6), .17, 1.6))), (0, .35, metal(hz, .2)), (0, .4, thud(135, .09)))


def blaze(seconds: float) -> Wave:
    roar = drive(struck(flutter(noise((1700, 700, 350, 220), seconds, .8, hold=8), (27, 15), .4), 3), 2)
    return mix((0, 1, roar), (.06, .5, scatter(snap, 9, seconds * .8, 3400, .015)))


def arc(hz: float, seconds: float) -> Wave:
    """An electric buzz whose pitch jumps about."""
    rng = Random(round(hz))
    jumps = [hz * 2 ** rng.uniform(-1, 1) for _ in range(round(seconds * 70))]
    return struck(.6 * tone(SQUARE, jumps, seconds) + flutter(noise((7000, 3500), seconds), [97], 1), 3)


def thunder(seconds: float) -> Wave:
    roll = drive(flutter(noise((500, 170, 120, 80), seconds, 1.2, hold=20), (14, 5), .6), 2)
    return mix((0, 1.3, struck(noise((7500, 900), .2, .7, hold=3))), (0, .8, thud(60, .4)), (.03, .7, shape(roll, (1, .6, .7, .3, 0))))


def snarl(hz: float, seconds: float) -> Wave:
    throat = flutter(tone(SAW, (hz * .8, hz * 1.2, hz * 1.1, hz * .7), seconds, .06, 31), (24, 34, 20), .7)
    return band(throat, (350, 750, 600, 300), 3) + .4 * band(throat, (1100, 1600, 900), 4)
