"""The sounds of what monsters and items do in battle. Each lands 200 ms in."""
from battle_sounds import IMPACT, blow
from mastering import Wave
from synth import PULSE, SAW, SINE, SOFT, SQUARE, band, bell, drive, flutter, metal, mix, noise, run, shape, struck, thud, tone
from textures import arc, blaze, bubbles, click, glass, hum, scatter, snap, snarl


def bite() -> Wave:
    return blow(snarl(120, IMPACT) * 1.5, (0, 1.2, click(1300)), (0, .8, thud(115, .13)),
                (0, 1, struck(flutter(noise((1900, 700), .2, 2, hold=12), [48]), 3)), repeats=.1)


def steam() -> Wave:
    """A kettle boils over."""
    return blow(mix(*((n * .04, 1.4, metal(900 + 60 * n, .04)) for n in range(5))),
                (0, 1.2, struck(noise((3500, 6500, 5000), .75, 1.2), 2.5)), (0, .4, thud(140, .08)),
                (0, .22, shape(tone(SINE, (1900, 2350, 2300), .6, .012, 19), (.4, 1, .7, 0))))


def frost() -> Wave:
    return blow(noise((900, 3800), IMPACT, 6), (0, 1, struck(noise((5500, 2400, 3600), .7, 4), 2.5)), (0, .6, glass(2093, .5)),
                (.05, .5, scatter(snap, 14, .55, 6000, .012)))


def icicles() -> Wave:
    shard = [mix((0, .8, glass(hz, .22)), (0, .9, snap(hz * 2, .04)), (0, .35, thud(180, .06))) for hz in (2490, 1980, 2960)]
    return blow(tone(SINE, (4200, 2200), IMPACT) * .6, (0, 1.2, shard[0]), (.1, .9, shard[1]), (.19, .8, shard[2]),
                (.24, .35, scatter(glass, 7, .3, 3800, .1)))


def drain() -> Wave:
    sip = flutter(tone(SOFT, (900, 260, 330, 1100), .7, .06, 15), (20, 9), .7)
    return blow(noise((5000, 1200), IMPACT, 8), (0, .9, snap(2400, .05)), (0, .5, thud(130, .1)), (0, .7, shape(sip, (1, .7, .6, .5, 0))))


def venom() -> Wave:
    return blow(noise((4000, 6000), IMPACT, 3), (0, 1, struck(noise((1500, 450), .16, 3, hold=8))), (0, .7, bubbles(12, .5, 170, 480)),
                (0, .3, struck(tone(PULSE, (311, 220), .55, .06, 9), 2)), (.05, .2, struck(noise([6000], .6, 2), 2)))


def slag() -> Wave:
    return blow(tone(SOFT, (80, 240), IMPACT, .15, 24), (0, 1, thud(74, .25)), (0, 1, struck(noise((900, 250), .25, 3, hold=16))),
                (.06, .5, bubbles(8, .45, 110, 280)), (.04, .45, struck(flutter(noise((6500, 4200), .8, 2), [41], .5), 2)))


def saw() -> Wave:
    teeth = drive(band(tone(SAW, (420, 310, 350, 290, 180), .55, .03, 47), (2600, 3400, 1800), 2), 2)
    return blow(tone(SAW, (90, 440), IMPACT), (0, .9, shape(teeth, (1, .8, .7, .5, 0))), (0, .7, metal(1900, .15)), (0, .5, thud(130, .1)),
                (0, .4, scatter(snap, 10, .4, 6000, .02)), repeats=.1)


def zap() -> Wave:
    return blow(flutter(tone(SAW, [100], IMPACT), [25], 1), (0, 1, arc(420, .4)), (0, .6, struck(tone(SQUARE, (2800, 140), .14), 2)),
                (0, .4, thud(110, .1)))


def cuckoo_call() -> Wave:
    """The spring of the door, and two wooden pipes a third apart, twice."""
    high, low = (shape(tone(SOFT, (hz * .93, hz, hz, hz, hz), seconds) + .25 * noise([hz * 2], seconds, 6), (1, 1, .8, 0))
                 for hz, seconds in ((784, .14), (622, .24)))
    return blow(tone(PULSE, (150, 500), IMPACT, .2, 32), (0, .8, click(1100)), (0, .5, thud(120, .1)),
                (0, 1, high), (.17, .9, low), (.47, .8, high), (.64, .7, low))


def dusk() -> Wave:
    """The Dial motif upside down, over falling sand."""
    return blow(metal(440, IMPACT)[::-1] * 2, (0, .8, thud(50, .5)), (0, .3, run(hum, "a3 e4 bb4", 0, 1.2)),
                (0, .5, run(bell, "a6 e6 d6 g5 a5", .13, .55)), (0, .35, struck(noise((6000, 500), 1.1, 4), 2)), repeats=.4)


def eruption() -> Wave:
    return blow(noise((50, 260), IMPACT, 2, hold=24) * 1.4, (0, 1.1, thud(46, .6)), (0, 1, blaze(1.4)),
                (0, .6, struck(noise((300, 2600, 900), .7, 2, hold=10), 2)), (.4, .35, scatter(thud, 6, .75, 95, .12)))


def cure() -> Wave:
    return blow(bubbles(5, .13, 600, 1200), (0, .7, run(bell, "e6 g#6 b6 e7", .055, .35)), (0, .3, hum(659, .5)),
                (0, .15, struck(noise((4000, 9000), .4, 4), 2)), repeats=.3)


# Each sound with its loudness in dB.
SOUNDS = {bite: -15, steam: -15, frost: -15, icicles: -15, drain: -15, venom: -16, slag: -14, saw: -15, zap: -15, cuckoo_call: -14,
          dusk: -13, eruption: -12, cure: -16}
