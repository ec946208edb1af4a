"""The sounds of dual and triple techs, each joining the materials of its heroes. Each lands 200 ms in."""
from battle_sounds import IMPACT, blow
from mastering import Wave
from synth import SAW, SINE, SOFT, bell, brass, flutter, metal, mix, noise, run, shape, struck, thud, tone
from textures import arc, blaze, bronze, click, cut, glass, hum, scatter, snap, thunder


def lantern_blade() -> Wave:
    return blow(mix((0, .8, noise((250, 3000), IMPACT, 2, hold=5)), (0, .4, tone(SOFT, (440, 1760), IMPACT))),
                (0, 1.3, cut(1760)), (0, .8, blaze(.9)), (0, .6, thud(70, .3)), (.08, .4, run(bell, "a5 d6 a6", .07, .6)))


def two_step() -> Wave:
    """A cut from each side, and then both."""
    return blow(flutter(noise((700, 4500), IMPACT, 4), [11]), (0, 1.2, cut(2000)), (.13, 1, cut(2900)),
                (.32, .8, cut(2350)), (.32, .6, thud(80, .25)), (.32, .3, run(brass, "a4 d5", 0, .25)))


def firefly_knives() -> Wave:
    return blow(flutter(tone(SOFT, (880, 2640), IMPACT), [36]), (0, 1.1, cut(3100)), (0, .7, scatter(metal, 8, .5, 2700, .14)),
                (0, .7, scatter(snap, 8, .5, 5000, .04)), (.04, .3, run(bell, "a6 e6 b6 f#6 d7 a6", .09, .3)), (.05, .35, blaze(.7)))


def anvil_spark() -> Wave:
    anvil = metal(932, .9, (1, 2.76, 1.51, 5.4, 3.9, 8.9))
    return blow(noise((200, 1600), IMPACT, 3), (0, 1.3, anvil), (0, 1, thud(66, .35)), (0, 1, snap(3500, .05)),
                (.05, .7, scatter(snap, 16, .7, 5800, .025)), (.19, .4, anvil), (0, .35, blaze(.6)))


def evensong() -> Wave:
    return blow(tone(SOFT, (294, 587), IMPACT) * .6, (0, .8, bronze(494, 1.4)), (0, .22, run(hum, "g4 b4 d5", 0, .7)),
                (.5, .22, run(hum, "f#4 a4 d5", 0, 1)), (.15, .3, run(bell, "b5 d6 g6 f#6 a6", .13, .6)), repeats=.35)


def pendulum() -> Wave:
    """A great weight swings through, and back."""
    swing = shape(noise((1300, 300, 250, 1100, 300), .85, 4), (1, .3, .2, .9, .3, 0))
    return blow(noise((150, 1300), IMPACT, 4), (0, 1, cut(1100)), (0, .9, thud(64, .3)), (0, .6, metal(220, .8)), (0, .6, swing),
                (.27, .6, click(1400)), (.5, .6, cut(880)), (.5, .5, thud(56, .3)))


def storm_scarf() -> Wave:
    turns = flutter(noise((900, 2800, 800, 3200, 700, 2000), .9, 4), (9, 16), .9)
    return blow(flutter(noise((400, 2400), IMPACT, 4), [18]), (0, .7, thunder(.9)), (0, .8, shape(turns, (1, 1, .6, 0))),
                (0, .6, arc(1100, .25)), (.22, .55, arc(1400, .2)), (.44, .5, arc(1800, .25)))


def sky_lantern() -> Wave:
    """A firework: the whistle, the burst, and the falling stars."""
    return blow(tone(SINE, (900, 2800), IMPACT, .01, 30), (0, 1, thud(58, .45)), (0, .8, blaze(.6)), (0, .5, arc(1600, .2)),
                (.15, .4, run(bell, "d7 b6 a6 f#6 e6 d6", .1, .4)), (.3, .5, scatter(snap, 20, .8, 4800, .018)), repeats=.3)


def daybreak() -> Wave:
    """Three blows, then the Dial motif in full sun."""
    return blow(mix((0, .6, tone(SAW, (110, 880), IMPACT)), (0, .6, noise((300, 7000), IMPACT, 3))),
                (0, 1.2, cut(1760)), (.09, .8, cut(2350)), (.18, .8, cut(2960)), (0, .9, thud(52, .5)), (0, .6, blaze(1.3)),
                (.18, .7, run(brass, "a4 d5 e5 b5", .1, .17)), (.62, .35, run(brass, "d4 a4 f#5 a5", 0, 1)),
                (.62, .3, run(bell, "d6 f#6 a6 d7", .07, .7)), repeats=.3)


def twelfth_stroke() -> Wave:
    """Eleven small bells scatter from the twelfth."""
    return blow(mix(*((n * .028, 1, click(1500 + 200 * n)) for n in range(6))),
                (0, 1.4, bronze(220, 2)), (0, .8, thunder(1.6)), (0, .5, arc(800, .4)),
                (.12, .4, run(glass, "a6 e6 c6 a5 e6 c6 a5 e5 c6 a5 e5", .085, .45)), (0, .2, struck(tone(SAW, [55], 1.5), 2)), repeats=.3)


# Each sound with its loudness in dB.
SOUNDS = {lantern_blade: -12, two_step: -13, firefly_knives: -13, anvil_spark: -12, evensong: -14, pendulum: -13, storm_scarf: -13,
          sky_lantern: -12, daybreak: -12, twelfth_stroke: -12}
