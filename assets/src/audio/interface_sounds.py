"""The sounds of menus and windows. The pitched ones keep to D major, the key of the title."""
from mastering import Wave
from synth import SOFT, SQUARE, bell, blip, brass, echo, metal, mix, noise, run, shape, struck, thud, tone
from textures import click, glass, scatter


def cursor() -> Wave:
    return mix((0, 1, run(blip, "a5 d6", .014, .04)), (0, .4, struck(noise([3200], .01, 3))))


def confirm() -> Wave:
    return echo(mix((0, .8, run(blip, "d5 a5", .04, .07)), (.08, 1, run(bell, "d6", 0, .16))), .064, .22)


def cancel() -> Wave:
    return echo(run(blip, "a5 e5 a4", .04, .07), .064, .18)


def refuse() -> Wave:
    buzz = shape(tone(SQUARE, [147], .08) + tone(SQUARE, [156], .08), (1, 1, .7))
    return mix((0, 1, buzz), (.11, 1, buzz))


def text() -> Wave:
    return shape(tone(SOFT, (620, 587), .028), (0, 1, .7, .4, .2, 0))


def window() -> Wave:
    rise = shape(tone(SOFT, (294, 700, 1175), .11), (.2, .8, 1, 0))
    return echo(mix((0, 1, rise), (0, .35, shape(noise((900, 4500), .12, 2), (0, 1, 0)))), .048, .25)


def chat() -> Wave:
    bubbles = [struck(tone(SOFT, (hz * .6, hz, hz, hz, hz), .11)) for hz in (988, 740)]
    return echo(mix((0, 1, bubbles[0]), (.09, 1, bubbles[1])), .08, .2)


def ready() -> Wave:
    return mix((0, .6, metal(1760, .03)), (.045, 1, run(bell, "a6", 0, .3)), (.045, .5, run(blip, "a5", 0, .15)))


def saved() -> Wave:
    """A clock is wound, then strikes."""
    winding = mix(*((n * .045, 1, struck(noise([1700 + 250 * n], .02, 6))) for n in range(4)))
    return echo(mix((0, .8, winding), (.2, .7, run(bell, "a5 f#5", .14, .5)), (.48, .5, run(bell, "d5 a5 d6", .012, .8))))


def join() -> Wave:
    return echo(mix((0, .8, run(brass, "d4 a4", .11, .12)), (.22, .7, run(brass, "f#4 d5", 0, .36)), (.22, .3, run(bell, "d6", 0, .5))))


def ping() -> Wave:
    return echo(mix((0, .5, struck(tone(SOFT, (880, 1480, 1480), .06), 1)), (.05, 1, run(bell, "f#6", 0, .35))), .13, .35)


def countdown() -> Wave:
    """One tick of a wooden clock."""
    return mix((0, 1, struck(tone(SOFT, (990, 880, 880, 880), .1), 5)), (0, .7, struck(noise([2200], .02, 6))))


def pause() -> Wave:
    """A clock runs down."""
    return echo(mix((0, .7, run(blip, "d6 a5", .06, .07)), (.15, .9, run(bell, "d5", 0, .3)), (0, .4, struck(noise([2600], .015, 5)))),
                .08, .2)


def page() -> Wave:
    return mix((0, 1, shape(noise((1500, 4200, 2600), .13, 1.3), (0, .5, 1, .3, 0))), (.1, .6, struck(noise([1100], .04, 2))))


def equip() -> Wave:
    """A strap is pulled, and its buckle closes."""
    return echo(mix((0, .5, shape(noise((900, 3000), .09, 3), (0, 1, .4))), (.08, 1, click(2300)), (.08, .4, thud(160, .07)),
                    (.13, .7, metal(1175, .22))), .05, .15)


def coins() -> Wave:
    return echo(mix((0, 1, scatter(glass, 6, .26, 3300, .16)), (0, .4, click(4200)), (.26, .6, glass(3520, .3))), .05, .15)


def dice() -> Wave:
    """Three dice, each bouncing faster and lower until it lies still."""
    return mix(*((start + .5 * (1 - .68 ** n), .8 ** n, struck(noise([hz * (1 + .1 * (n % 2))], .03, 9)))
                 for start, hz in ((0, 1700), (.045, 2300), (.11, 1350)) for n in range(7)))


def proposal() -> Wave:
    """Two voices in thirds, rising like a question."""
    return echo(mix((0, .7, run(blip, "d5 f#5 b5", .07, .13)), (.02, .6, run(bell, "f#5 a5 e6", .07, .3))), .11, .3)


# Each sound with its loudness in dB. What is heard most often is quietest.
SOUNDS = {cursor: -23, confirm: -19, cancel: -20, refuse: -19, text: -29, window: -22, chat: -19, ready: -17, saved: -16, join: -16,
          ping: -18, countdown: -20, pause: -20, page: -23, equip: -19, coins: -19, dice: -20, proposal: -17}
