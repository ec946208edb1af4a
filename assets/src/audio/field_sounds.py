"""The sounds of rooms and of the things in them. Each begins at once."""
from mastering import Wave
from synth import SAW, SINE, SOFT, band, bell, echo, flutter, metal, mix, noise, run, shape, struck, thud, tone
from textures import bubbles, click


def save_point() -> Wave:
    """The Dial motif on small bells."""
    return echo(mix((0, .8, run(bell, "a5 d6 e6 b6", .075, .5)), (.36, .8, run(bell, "d6 a6", .01, .9))), .12)


def door() -> Wave:
    """A latch, a creaking hinge, and the leaf against the wall."""
    creak = band(tone(SAW, (70, 120, 95, 170, 140), .42, .08, 17), (700, 1100, 900), 6)
    return echo(mix((0, .9, click(1500)), (.06, .5, shape(creak, (0, 1, .7, 1, .2))), (.47, .8, thud(75, .22))), .07, .2)


def unlock() -> Wave:
    return echo(mix((0, .5, click(3400)), (.07, .5, click(2900)), (.1, .25, shape(noise((1800, 3000), .12, 6), (0, 1, .5))),
                    (.23, 1, metal(830, .2)), (.23, .5, thud(160, .08))), .05, .18)


def take() -> Wave:
    return echo(mix((0, .4, shape(noise((900, 3200), .07, 2), (0, 1, 0))), (.04, 1, struck(tone(SOFT, (440, 880, 880), .11), 2)),
                    (.11, .5, run(bell, "d6", 0, .18))), .06, .2)


def drop() -> Wave:
    return mix((0, .5, struck(tone(SOFT, (660, 330), .07), 1)), (.06, 1, thud(130, .11)), (.06, .5, click(900)), (.17, .3, thud(150, .06)))


def ignite() -> Wave:
    """A scrape, the rush of the flame, then its crackle."""
    crackle = mix(*((at, .5, struck(noise([2400 + 1500 * (n % 3)], .012, 2))) for n, at in enumerate((0, .07, .11, .22, .31, .35, .48))))
    return mix((0, .6, shape(noise((3000, 5500), .08, 2, hold=5), (.4, 1, 0))),
               (.06, 1, shape(flutter(noise((200, 900, 500, 260), .7, hold=6), [19], .35), (0, 1, .7, .35, .15, 0))), (.25, 1, crackle))


def douse() -> Wave:
    return mix((0, 1, struck(noise((1700, 600), .22, 2, hold=5), 3)), (0, .5, bubbles(6, .15)),
               (.08, .6, shape(noise((6500, 5200, 3800), .9, 2), (0, 1, .6, .3, .12, 0))))


def water() -> Wave:
    """Pouring: the note rises as the vessel fills."""
    return mix((0, .35, shape(flutter(noise((600, 900, 1700), .8, 5), (13, 21), .6), (0, 1, .9, .8, 0))), (0, .8, bubbles(26, .72)))


def gears() -> Wave:
    ratchet = mix(*((n * .085, .7 + .3 * (n % 2), click(1300 if n % 2 else 1900)) for n in range(13)))
    grind = shape(flutter(band(tone(SAW, (48, 62, 62, 55), 1.15), [320], 2), [11.8], .6), (0, 1, 1, 1, .4))
    return echo(mix((0, 1, ratchet), (0, .4, grind), (1.12, .7, thud(85, .22)), (1.12, .6, metal(415, .35))), .07, .2)


def rumble() -> Wave:
    roll = shape(flutter(noise((110, 190, 130, 70), 1.8, 2, hold=24), (11, 7), .5), (.3, 1, .9, .7, .35, 0))
    falls = ((.3, 900), (.52, 600), (.9, 1100), (1.05, 700), (1.3, 800))
    stones = mix(*((at, .3, struck(noise([hz], .07, 3, hold=6))) for at, hz in falls))
    return mix((0, 1, roll), (0, .6, thud(55, .5)), (.6, .4, thud(48, .5)), (0, 1, stones))


def meow() -> Wave:
    """One note that rises and falls, through a mouth that opens and closes."""
    voice = tone(SAW, (560, 760, 800, 740, 640, 500), .55, .012, 9)
    return shape(band(voice, (700, 1100, 1600, 1300, 900, 650), 4) + .5 * band(voice, (2900, 3000, 2400, 1800, 1300), 6),
                 (0, .6, 1, 1, .8, .5, 0))


def warp() -> Wave:
    spiral = flutter(tone(SOFT, (147, 220, 587, 1760), 1, .04, 11) + tone(SINE, (221, 330, 880, 2637), 1), (6, 30), .6)
    return echo(mix((0, .4, shape(spiral, (.2, .7, 1, .8, 0))), (0, .3, shape(noise((300, 7000), 1, 6), (0, .6, 1, 0))),
                    (.62, .5, run(bell, "d6 e6 a6 b6 d7", .06, .45))), .12, .35)


# Each sound with its loudness in dB.
SOUNDS = {save_point: -17, door: -17, unlock: -17, take: -19, drop: -19, ignite: -17, douse: -18, water: -19, gears: -17, rumble: -14,
          meow: -19, warp: -15}
