"""The commonest battle effects: a wind-up, then an impact that lands with the picture."""
from mastering import Wave
from synth import (PULSE, SAW, SINE, SOFT, SQUARE, Layer, band, bell, brass, drive, echo, flutter, metal, mix, noise, run, shape, struck,
                   swell, thud, tone)
from textures import bronze

IMPACT = .2  # seconds into the file


def blow(wind_up: Wave, *impact: Layer, repeats: float = .2) -> Wave:
    """The layers of the impact count their start from the moment it lands; `repeats` is the strength of its echo."""
    return mix((0, .35, swell(wind_up)), (IMPACT, 1, echo(mix(*impact), .08, repeats)))


def slash() -> Wave:
    return blow(noise((700, 4200), IMPACT, 3),
                (0, 1.3, struck(noise((6500, 2600, 1400), .2, 1.6))), (0, .35, metal(2350, .22)), (0, .35, thud(140, .09)))


def thump() -> Wave:
    return blow(noise((220, 800), IMPACT, 2.5), (0, 1, thud(95, .24)), (0, .8, struck(noise((620, 420), .1, 6))), repeats=.1)


def stab() -> Wave:
    return blow(noise((1600, 2400, 7000), IMPACT, 9),
                (0, .9, struck(tone(PULSE, (2600, 700, 330), .1), 3)), (0, .9, struck(noise([4000], .05))), (0, .5, thud(170, .1)))


def crescent() -> Wave:
    """A blade of fire: singing steel over a roar."""
    return blow(mix((0, .8, noise((400, 3500), IMPACT, 3)), (0, .4, tone(SAW, (220, 880), IMPACT))),
                (0, 1, struck(noise((6000, 1800), .16))), (0, .5, struck(tone(PULSE, (1760, 1175, 880), .45, .02, 28))),
                (0, .9, struck(flutter(noise((1300, 350), .65, hold=6), [23], .5), 2.5)), (0, .45, thud(90, .2)))


def whirl() -> Wave:
    turns = flutter(noise((2600, 1000, 3000, 900, 2400, 700, 1500), .65, 4), (13, 9), .9)
    return blow(flutter(noise((500, 2200), IMPACT, 4), [16]),
                (0, 1.1, shape(turns, (1, .9, .6, 0))), (0, 1.7, struck(noise((5000, 2000), .12))), (0, .7, thud(130, .1)))


def flare() -> Wave:
    crackle = mix(*((at, 1 - at, struck(noise([2600 + 3000 * at], .012 + at / 100))) for at in (.09, .16, .2, .31, .37, .48, .61)))
    return blow(noise((180, 1800), IMPACT, 2, hold=6),
                (0, 1, drive(struck(noise((1800, 600, 320, 200), .85, .8, hold=8), 3.5), 2)), (0, .5, thud(65, .35)), (0, .6, crackle))


def heal() -> Wave:
    return blow(flutter(tone(SOFT, (440, 1175), IMPACT), [30]) * .7,
                (0, .7, run(bell, "d6", 0, .5)), (.07, .3, run(bell, "a5 e6 d6 a6 e6 d7", .06, .4)),
                (0, .3, struck(tone(SOFT, [587], .8, .008, 6), 2.5)), repeats=.35)


def revive() -> Wave:
    return blow(tone(SOFT, (147, 587), IMPACT) * .7,
                (0, .45, run(bell, "d5 a5 d6", 0, .9)), (0, .22, run(brass, "d4 a4 e5", 0, 1.1)),
                (.2, .3, run(bell, "a5 d6 e6 b6 a6", .11, .6)), repeats=.35)


def fangs() -> Wave:
    snap = mix((0, 1, struck(noise((2600, 1100), .07, 3, hold=8))), (0, .5, struck(tone(SQUARE, (700, 140), .06))))
    return blow(band(flutter(tone(SAW, (95, 150), IMPACT), [38]), (450, 1000), 2),
                (0, 1.3, snap), (.075, .9, snap), (0, .4, thud(120, .12)), repeats=.1)


def knives() -> Wave:
    hits = [mix((0, .7, metal(hz, .16)), (0, .9, struck(noise([5200], .035))), (0, .3, thud(210, .05))) for hz in (2640, 3130, 2220)]
    return blow(flutter(noise((3000, 7000), IMPACT, 7), [32]), (0, 1.2, hits[0]), (.08, .9, hits[1]), (.16, .9, hits[2]))


def chime() -> Wave:
    return blow(metal(1175, IMPACT)[::-1] * 2, (0, 1, bronze(587, 1.3)))


def quake() -> Wave:
    rumble = drive(flutter(noise((220, 110, 70), 1.1, 1.5, hold=24), (15, 9), .6), 2)
    return blow(noise((60, 190), IMPACT, 2, hold=24),
                (0, 1, thud(58, .45)), (0, .7, shape(rumble, (1, .9, .5, 0))), (.19, .4, thud(72, .2)), (.41, .3, thud(62, .25)),
                (0, .5, struck(flutter(noise((1100, 400), .9, hold=20), [19]), 2.5)))


def spores() -> Wave:
    pops = mix(*((n * .06, 1 - n / 9, struck(tone(SINE, (hz, hz * 2.2), .05), 2)) for n, hz in enumerate((330, 520, 410, 700, 470, 820))))
    return blow(tone(SOFT, (130, 310), IMPACT, .1, 22) * .8,
                (0, 1, struck(noise((1100, 500), .25, 2))), (0, .8, pops), (0, .18, shape(noise((2500, 4000), .55, 2), (1, .6, 0))))


def dust() -> Wave:
    return blow(flutter(noise((900, 2200), IMPACT), [26]),
                (0, 1, struck(noise((1600, 900), .14))), (0, .9, struck(flutter(noise((3200, 6500), .65, 1.5), (45, 24), .6), 2.5)),
                (0, .13, struck(tone(SINE, (2900, 1700), .6, .04, 15), 2)))


def gore() -> Wave:
    """Hooves, then tusks."""
    hooves = mix(*((at, 1, thud(120, .05)) for at in (.01, .07, .13)), (0, .5, noise((250, 700), IMPACT, 2)))
    return blow(hooves, (0, .9, thud(72, .3)), (0, 1, drive(struck(noise((2200, 500), .26, 1.5, hold=14)), 2)),
                (.02, .7, struck(band(tone(SAW, (130, 62), .32, .08, 33), (900, 400), 2), 2)))


# Each sound with its loudness in dB.
SOUNDS = {slash: -15, thump: -15, stab: -16, crescent: -13, whirl: -14, flare: -13, heal: -15, revive: -14, fangs: -15, knives: -15,
          chime: -14, quake: -13, spores: -16, dust: -16, gore: -13}
