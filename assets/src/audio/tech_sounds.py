"""The sounds of the techs that heroes use alone. Like those of battle_sounds.py, each lands 200 ms in."""
from battle_sounds import IMPACT, blow
from mastering import Wave
from synth import PULSE, SAW, SINE, SOFT, bell, blip, brass, flutter, metal, mix, noise, run, shape, struck, thud, tone
from textures import arc, blaze, bronze, bubbles, click, cut, glass, hum, scatter, snap, thunder


def rally() -> Wave:
    """A drum roll and a bugle call."""
    return blow(flutter(noise((1800, 2600), IMPACT), [34], 1),
                (0, .5, thud(120, .12)), (0, .9, run(brass, "a4 d5 f#5", .075, .09)), (.225, .6, run(brass, "d5 a5", 0, .4)))


def noon_cleave() -> Wave:
    return blow(mix((0, .7, noise((300, 5000), IMPACT, 4)), (0, .4, tone(SAW, (110, 660), IMPACT))),
                (0, 1.2, cut(1480)), (0, .9, thud(62, .35)), (.03, .7, blaze(.7)), (0, .3, struck(tone(SAW, (880, 110), .3), 2)))


def high_noon() -> Wave:
    """A gong for the sun, and a field on fire."""
    return blow(tone(SAW, (147, 1175), IMPACT), (0, .7, bronze(294, 1.4)), (0, .9, thud(52, .5)), (0, .9, blaze(1.3)),
                (0, .3, run(brass, "d4 a4 d5 f#5", 0, .9)), (.3, .5, blaze(.8)))


def lullaby() -> Wave:
    return blow(tone(SINE, (587, 880), IMPACT) * .5,
                (0, .7, run(bell, "a5 f#5 g5 e5 d5", .17, .5)), (0, .25, run(hum, "d4 a4", 0, 1.2)), repeats=.35)


def hearthlight() -> Wave:
    return blow(noise((200, 900), IMPACT, 2, hold=6), (0, .35, run(hum, "d4 f#4 a4 d5", 0, 1.1)),
                (0, .45, run(bell, "d5 f#5 a5 d6 e6 f#6", .08, .55)), (0, .3, scatter(snap, 8, .9, 2600, .014)), repeats=.35)


def pilfer() -> Wave:
    """Tiptoes, a snatch, and something jingling."""
    return blow(run(blip, "e5 f5 f#5", .065, .04), (0, 1, struck(noise((1500, 6500), .09, 3), 2)),
                (0, .7, struck(tone(SOFT, (500, 1900), .1), 2)), (.1, .6, scatter(glass, 4, .2, 3000, .16)))


def nettle_edge() -> Wave:
    return blow(noise((2000, 6500), IMPACT, 8), (0, 1, cut(3000)),
                (.05, .4, struck(tone(PULSE, (740, 698, 440), .5, .07, 13), 2.5)), (.1, .4, bubbles(7, .35, 220, 520)))


def shadow_dash() -> Wave:
    return blow(noise((3000, 250), IMPACT, 5), (0, 1.1, cut(1900)), (.07, .6, cut(1600)), (.14, .4, cut(1350)),
                (0, .6, struck(noise((4500, 600, 200), .55, 5), 2.5)), (0, .3, struck(tone(SOFT, (330, 82), .45), 2)), repeats=.35)


def bell_ward() -> Wave:
    dome = flutter(tone(SINE, [880], 1) + tone(SINE, [1320], 1), (14, 5), .6)
    return blow(glass(1760, IMPACT)[::-1] * 2, (0, 1, bronze(880, 1)), (.11, .5, bronze(1175, .9)), (0, .2, shape(dome, (0, 1, .6, 0))))


def dead_beat() -> Wave:
    """A clock slows and sags."""
    ticks = mix(*((at, 1 - at * .6, click(2000 - 1300 * at)) for at in (.1, .23, .4, .62, .9)))
    return blow(mix(*((n * .04, 1, click(2400)) for n in range(4))),
                (0, 1, thud(70, .3)), (0, .6, metal(311, .5)), (0, .9, ticks), (0, .3, struck(tone(PULSE, (440, 300, 110), .95), 2)))


def frost_toll() -> Wave:
    return blow(noise((3000, 8000), IMPACT, 6), (0, 1, bronze(740, 1.1)), (0, .8, snap(5000, .08)), (0, .4, thud(110, .12)),
                (.08, .45, scatter(glass, 11, .6, 3400, .2)))


def spark() -> Wave:
    return blow(flutter(tone(SAW, (300, 1800), IMPACT), [60]), (0, 1, arc(1300, .3)), (0, 1, snap(5500, .04)), (0, .4, thud(150, .08)))


def kite_line() -> Wave:
    """A string twangs taut and the lightning runs down it."""
    return blow(tone(PULSE, (196, 784), IMPACT, .03, 40), (0, .7, struck(tone(SAW, (3200, 500, 180), .4, .05, 45), 3)),
                (0, .9, arc(700, .6)), (0, .6, thud(95, .2)), (0, .8, snap(4200, .06)))


def ashfall() -> Wave:
    return blow(noise((1500, 400), IMPACT, 2), (0, .6, thud(60, .25)),
                (0, .9, struck(flutter(noise((2400, 1200, 500), 1.1, 1.5, hold=9), (31, 12), .5), 2)),
                (0, .22, run(hum, "g#4 d4 c#4", .2, .6)))


def tailwind() -> Wave:
    return blow(noise((300, 900), IMPACT, 5), (0, .8, shape(noise((900, 2200, 1700, 4800), .8, 7), (1, .8, .6, 0))),
                (0, .55, run(blip, "d5 e5 a5 b5 d6 e6 a6", .05, .12)), repeats=.3)


def thunderhead() -> Wave:
    return blow(noise((90, 400), IMPACT, 2, hold=16), (0, 1, thunder(1.3)), (0, .6, arc(900, .3)), (.2, .5, arc(600, .25)))


def lash() -> Wave:
    return blow(noise((500, 1200, 6000), IMPACT, 7), (0, 1.6, struck(noise((7500, 3000), .06, .8))), (0, .4, thud(190, .06)),
                (0, .4, struck(tone(SAW, (900, 620), .16, .04, 50))))


# Each sound with its loudness in dB.
SOUNDS = {rally: -15, noon_cleave: -13, high_noon: -12, lullaby: -16, hearthlight: -15, pilfer: -16, nettle_edge: -15, shadow_dash: -14,
          bell_ward: -15, dead_beat: -15, frost_toll: -14, spark: -15, kite_line: -14, ashfall: -15, tailwind: -15, thunderhead: -13,
          lash: -16}
