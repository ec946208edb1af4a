"""The sounds of trade, treasure, traps and weather. Each begins at once."""
import synth
from interface_sounds import coins, equip
from mastering import Wave
from synth import SAW, SINE, SOFT, band, blip, echo, flutter, metal, mix, noise, run, shape, struck, thud, tone
from textures import bronze, bubbles, click, glass, hum, scatter, snap, snarl


def chest() -> Wave:
    hinge = band(tone(SAW, (90, 150, 210), .25, .07, 21), (800, 1400), 6)
    return echo(mix((0, 1, click(1900)), (.04, .45, shape(hinge, (0, 1, .8, .2))), (.28, .6, thud(115, .12)),
                    (.32, .5, run(synth.bell, "a5 d6 f#6 a6", .06, .4))), .08, .2)


def trap() -> Wave:
    return echo(mix((0, .8, click(1100)), (.07, 1, struck(noise((2500, 7000), .1, 3), 2)), (.1, .8, run(metal, "f6 b5 d6", .018, .25)),
                    (.1, .9, thud(100, .16)), (.12, .3, struck(tone(SAW, (190, 150), .35, .15, 27)))), .06, .15)


def steal() -> Wave:
    return mix((0, .6, shape(noise((1400, 4500), .12, 3), (0, 1, 0))), (.09, .8, run(blip, "e5 g5 a#5 b5", .06, .05)),
               (.33, .6, glass(2637, .25)))


def alarm() -> Wave:
    """A watchman's handbell."""
    return echo(mix(*((n * .13, 1 - .25 * (n % 2), bronze(1397 if n % 2 else 1480, .35)) for n in range(8))), .09, .2)


def herb() -> Wave:
    return mix((0, .7, shape(flutter(noise((3200, 5200), .24, 1.5), (29, 43)), (0, 1, .5, .9, 0))),
               (.21, 1, struck(tone(SOFT, (350, 950), .05), 2)), (.28, .45, run(synth.bell, "e6 a6", .07, .25)))


def brew() -> Wave:
    """The pot bubbles, and the cork goes in."""
    return mix((0, .8, bubbles(22, .75, 200, 650)), (0, .15, shape(noise((2500, 5500), .85, 2), (0, .6, 1, 0))),
               (.85, 1, struck(tone(SINE, (300, 800), .05), 2)), (.93, .6, run(glass, "a6 d7", .08, .35)))


def inn() -> Wave:
    """Good night, on a music box."""
    return echo(mix((0, .7, run(synth.bell, "a5 d6 e6 b6 a6", .24, .8)), (1.3, .4, run(synth.bell, "d5 a5 f#6", .04, 1.1)),
                    (0, .13, run(hum, "g4 b4", 0, 1.3)), (1.2, .13, run(hum, "d4 f#4 a4", 0, 1.3))), .16)


def wave() -> Wave:
    """More monsters are coming: drums, and a horn."""
    drums = mix(*((n * .075, .5 + n / 8, thud(95 - 6 * n, .14)) for n in range(4)))
    return echo(mix((0, .8, drums), (.3, .6, run(synth.brass, "d3 a3 d4", 0, .16)), (.48, .65, run(synth.brass, "eb3 bb3 eb4", 0, .45)),
                    (.48, .6, thud(62, .35))))


def crack() -> Wave:
    """Thick ice splits, and the split sings away across it."""
    return echo(mix((0, .6, scatter(snap, 5, .14, 2800, .02)), (.15, 1.3, struck(noise((6000, 900), .18, 1, hold=5))),
                    (.15, .8, thud(66, .35)), (.16, .4, struck(tone(SINE, (3200, 700, 300, 190), .55), 3)),
                    (.25, .3, scatter(glass, 6, .4, 3000, .12))), .11)


def thaw() -> Wave:
    """Drips quicken into a stream."""
    drips = mix(*((at, .8, struck(tone(SINE, (hz, hz * 1.8), .07), 3)) for at, hz in ((0, 900), (.3, 1150), (.52, 800), (.68, 1300))))
    return echo(mix((0, 1, drips), (.75, .45, bubbles(40, 1.3, 500, 1500)), (.9, .35, run(synth.bell, "a5 d6 e6 b6 a6", .17, .7)),
                    (.5, .18, shape(flutter(noise((900, 2200), 1.8, 2), (11, 19), .5), (0, .7, 1, .6, 0)))), .13, .25)


def wind() -> Wave:
    gust = noise((330, 620, 480, 900, 600, 300), 2.4, 9) + .5 * noise((700, 1500, 1000, 1900, 600), 2.4, 2)
    return shape(gust, (0, .6, .5, 1, .7, .3, 0))


def lever() -> Wave:
    ratchet = mix(*((n * .05, .6, click(1200 + 130 * n)) for n in range(4)))
    return echo(mix((0, 1, ratchet), (.23, .9, thud(95, .18)), (.23, .7, metal(370, .28))), .06, .2)


def bell() -> Wave:
    """One stroke of the great clock."""
    return echo(mix((0, 1, bronze(294, 3.2)), (0, .3, thud(90, .12))), .17, .25)


def growl() -> Wave:
    return echo(shape(snarl(72, 1) + .3 * noise((250, 600, 220), 1, 2, hold=12), (.2, .9, 1, .8, .5, 0)), .08, .2)


# Each sound with its loudness in dB.
SOUNDS = {coins: -18, equip: -18, chest: -17, trap: -14, steal: -18, alarm: -15, herb: -19, brew: -18, inn: -17, wave: -14, crack: -14,
          thaw: -17, wind: -19, lever: -17, bell: -13, growl: -15}
