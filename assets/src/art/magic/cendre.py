"""Cendre's kite line and her techs: all the weather that is left in 2300."""
import math
from random import Random

from cells import CHEST, FEET
from effects import burst, eased, ring, scatter, span, twinkle
from magic.emblems import gust, kite, stamp
from magic.film import Effect
from magic.marks import BREEZE, STORM, at, bolt, cloud, cord, crackle, fading, fountain, gather, keyed, motes, orb
from palette import AMBER, BLUE, CREAM, LEAF, RED, STEEL, TEAL
from pixels import Sprite, grid, line, outlined

FLAKES = [outlined(grid(shape, CREAM.keys("abc", 3) | {"r": RED[4], "y": AMBER[6]})) for shape in ("cb ba", "ccb .ba", "c. bb .a", "yr r.")]
HOLLOWS = grid("""bb.............bb bccbb.......bbccb .bcccb.....bcccb. ..aaa.......aaa.. ................. .................
                  ......bbbbb...... ....bbcbcbcbb.... ....a.a.a.a.a....""", LEAF.keys("abc", 5))


def lash(img: Sprite, ms: int) -> None:
    """A wave runs down the line, and its end cracks."""
    if 40 <= ms < 360:
        reach, wave = keyed(ms, (40, 30), (200, 62), (360, 40)), keyed(ms, (40, 26), (160, 18), (200, 4), (280, -10), (360, -4))
        path = [at(-60 + reach * i / 16, 24 + wave * math.sin(i / 16 * 5 - ms / 60) * math.sin(i / 16 * 2.6)) for i in range(17)]
        cord(img, path, (.8, 2, 2.4, 1.6), STORM)
    burst(img, CHEST, span(ms, 200, 380), 19, STORM, 5)
    crackle(img, CHEST, ms, span(ms, 240, 440), 20)
    scatter(img, CHEST, span(ms, 200, 480), 9, 28, AMBER, .6)


def spark(img: Sprite, ms: int) -> None:
    """The kite bobs up, catches a charge and lets it drop."""
    top = at(-14 + 5 * math.sin(ms / 120), keyed(ms, (0, 76), (120, 98), (400, 100), (640, 116)))
    gather(img, top, span(ms, 0, 200), 34, STORM, 8)
    ring(img, FEET, span(ms, 200, 480), 36, STORM, 2.4)
    if 160 <= ms < 400:
        bolt(img, top, at(0, 6), keyed(ms, (160, 1.4), (200, 6), (280, 3), (320, 4.5), (400, 1)), ms // 80)
    with fading(img, span(ms, 480, 660)) as part:
        kite(part, top, 12, -1.1 + .2 * math.sin(ms / 90), ms)
    burst(img, CHEST, span(ms, 200, 400), 22, STORM)
    crackle(img, CHEST, ms, span(ms, 280, 660), 26)


def kite_line(img: Sprite, ms: int) -> None:
    """The kite dives through the target, and lightning runs down the line behind it."""
    def course(dx: float) -> tuple[float, float]:
        return at(dx, 22 + (dx / 13) ** 2 * (1 if dx > 0 else .25))

    lead = keyed(ms, (0, -76), (80, -62), (200, 6), (320, 70), (560, 98))
    if ms < 520:
        img[line(img, [course(-104 + (lead + 104) * i / 12) for i in range(13)])] = CREAM[2]
    if 160 <= ms < 520:
        for strand in (0, 1):
            bolt(img, course(-104), course(min(lead, 30)), keyed(ms, (160, 2), (240, 5), (520, 1.5)) / (1 + strand), ms + strand)
        if lead > 40:
            bolt(img, course(30), course(lead), 2.4, ms)
    burst(img, CHEST, span(ms, 200, 420), 26, STORM, 8)
    with fading(img, span(ms, 480, 640)) as part:
        kite(part, course(lead), 17, -lead / (100 if lead > 0 else 300), ms)
    crackle(img, CHEST, ms, span(ms, 320, 700), 26)
    scatter(img, CHEST, span(ms, 220, 680), 14, 36, BLUE, .9)


def ashfall(img: Sprite, ms: int) -> None:
    """A sickly cloud with a face in it sheds ash, which heaps about the target."""
    rng = Random(2)
    for i in range(54):
        born, dx = rng.uniform(20, 440), rng.uniform(-32, 32)
        age = span(ms, born, born + rng.uniform(240, 380))
        if 0 <= age < 1:
            stamp(img, FLAKES[(i + ms // 120) % 3 if i % 5 else 3], at(dx + 4 * math.sin(age * 7 + i), 76 - age * 78))
    with fading(img, span(ms, 580, 840)) as part:
        size = .4 + .6 * eased(ms / 160)
        cloud(part, at(0, 86), (38 * size, 22 * size), ms, CREAM, .8, 3.6)
        if ms >= 120:
            stamp(part, outlined(HOLLOWS, 0), at(0, 84))
        for side in (-1, 1):
            heap = eased(span(ms, 160, 480))
            cloud(part, at(side * (10 + 12 * heap), 1), (16 * heap, 8 * heap), ms, CREAM, 1.6, 4.4)
    motes(img, ms, (200, 840), 9, (26, 30), LEAF)


def tailwind(img: Sprite, ms: int) -> None:
    """Gusts curl past the friend, with little kites riding them."""
    for i, (up, curl) in enumerate(((46, 10), (12, -7), (30, 12), (56, 6), (4, 8), (24, -9))):
        gust(img, at(-62 + i * 7 % 16, up), 74, curl, span(ms, i * 55 - 40, i * 55 + 440), BREEZE)
    ring(img, FEET, span(ms, 200, 520), 36, BREEZE, 2.4)
    for i, up in enumerate((52, 14, 36)):
        age = span(ms, i * 110, i * 110 + 460)
        spot = at(-54 + 112 * age, up + 5 * math.sin(age * 7) + 18 * age ** 3)
        if 0 <= age < .9:
            kite(img, spot, 7, -.3 - .4 * math.cos(age * 7), ms)
        twinkle(img, spot, span(age, .85, 1.2), 3, TEAL)


def thunderhead(img: Sprite, ms: int) -> None:
    """A black cloud piles up, and strikes three times."""
    for start, dx in ((200, 0), (320, -22), (440, 20)):
        age = span(ms, start, start + 160)
        ring(img, at(dx, 0), age / 2, 50 - abs(dx), STORM, 2.6)
        if -.3 < age < 1:
            bolt(img, at(dx * 1.2, 98), at(dx, 0), 1.3 if age < 0 else (9 - abs(dx) / 8) * (1 - age * .85), start + ms // 80)
        burst(img, at(dx, 6), age, 26 - abs(dx) / 3, STORM, 8)
        fountain(img, at(dx, 2), age / 2.4, 8 + start // 100, (44, 34), 2, STORM)
    with fading(img, span(ms, 600, 840)) as part:
        size, lit = .35 + .65 * eased(ms / 160), ms in (200, 320, 440)
        cloud(part, at(0, 108), (54 * size, 25 * size), ms, STEEL, .6 + lit, 3.2 + 1.6 * lit)
        crackle(part, at(0, 106), ms, span(ms, 0, 900), 26 * size)
    if ms == 160:
        orb(img, at(0, 92), 9, STORM)
    crackle(img, CHEST, ms, span(ms, 480, 800), 28)


EFFECTS = (Effect(lash, 520, travels=True), Effect(spark, 720), Effect(kite_line, 760, travels=True), Effect(ashfall, 880),
           Effect(tailwind, 800, travels=True), Effect(thunderhead, 880))
