"""The sounds of things that happen in the adventure. Each begins at once."""
from mastering import Wave
from synth import (PULSE, SAW, SOFT, SQUARE, bell, blip, brass, echo, flutter, metal, mix, noise, run, shape, struck, swell, thud,
                   tone)


def encounter() -> Wave:
    """An alarm clock, and a stab in the key of the battle."""
    alarm = mix(*((n * .036, .5 + n / 16, metal(1175 if n % 2 else 1245, .09)) for n in range(8)))
    return echo(mix((0, .7, alarm), (0, .35, swell(tone(SAW, (147, 587), .3))),
                    (.3, .55, run(brass, "d3 a3 d4 g#4 d5", .002, .45)), (.3, .6, thud(73, .4)), (.3, .4, struck(noise((6000, 2500), .6)))))


def miss() -> Wave:
    return shape(noise((700, 2400, 1500, 600), .22, 7), (0, .7, 1, .3, 0))


def critical() -> Wave:
    return echo(mix((0, 1, struck(noise((7000, 1500), .12, hold=4))), (0, .7, thud(110, .16)), (.055, .8, thud(70, .3)),
                    (0, .8, metal(1568, .45)), (.055, .4, struck(tone(SQUARE, (2400, 500), .16)))), .064)


def fall() -> Wave:
    return echo(mix((0, .6, shape(flutter(tone(PULSE, (900, 420, 150, 55), .55), (34, 18)), (1, .8, .5, 0))),
                    (0, .7, shape(noise((3500, 300), .6, 2, hold=10), (.5, 1, .4, 0)))), .08, .25)


def hero_fall() -> Wave:
    return echo(mix((0, .6, run(blip, "a4 f4 e4", .11, .2)), (.33, .6, struck(tone(PULSE, (294, 290, 220), .5, .02, 7), 3)),
                    (.33, .55, thud(70, .22)), (.47, .25, thud(60, .18))))


def guard() -> Wave:
    return echo(mix((0, 1, metal(620, .26)), (0, .35, thud(150, .08)), (0, .6, struck(noise([4200], .025)))), .048, .2)


def flee() -> Wave:
    steps = mix(*((n * .062, 1 - n / 10, struck(tone(SQUARE, (200 + 35 * n + 90 * (n % 2), 620 + 50 * n), .045), 2)) for n in range(9)))
    return mix((0, 1, steps), (.2, .35, shape(noise((700, 4000), .5, 3), (0, 1, .5, 0))))


def level_up() -> Wave:
    """The Dial motif in C, the key of the victory tune."""
    return echo(mix((0, .8, run(blip, "g4 c5 d5", .075, .14)), (.225, 1, run(blip, "a5", 0, .3)),
                    (.45, .55, run(brass, "c5 e5 g5", 0, .55)), (.45, .25, run(bell, "c6 e6 g6 c7", .06, .45))))


def item() -> Wave:
    return echo(mix((0, .5, run(blip, "g5 d6", .065, .1)), (.13, .7, run(bell, "c6 g6", .065, .4))), .08)


def cast() -> Wave:
    hum = tone(SOFT, (220, 330, 880), .7) + .6 * tone(PULSE, (331, 497, 1323), .7)
    return echo(shape(mix((0, .6, flutter(hum, (9, 32))), (0, .3, noise((800, 6000), .7, 8))), (.15, .4, .7, .9, 1, 0)))


# Each sound with its loudness in dB.
SOUNDS = {encounter: -13, miss: -18, critical: -12, fall: -15, hero_fall: -15, guard: -16, flee: -17, level_up: -14, item: -16, cast: -17}
