"""Maëlys's later techs: a song under the moon, and the lantern's warmth."""
import math

from cells import FEET
from effects import GOLD, ring, span, twinkle
from magic.emblems import lantern, note, stamp
from magic.film import Effect
from magic.marks import SUN, at, cord, fading, fire_ring, keyed, motes, rays
from palette import AMBER, BLUE, INK, ROSE, VIOLET
from pixels import Sprite, ball, blit, coords, ellipse, grid, outlined

HEART = outlined(grid(".cc.bb. cdcbbba cccbbba .cbbba. ..bba.. ...a...", ROSE.keys("abcd", 3)), 2)
SLEEPER = grid("E...E.. .EEE... ....... ff..... ff..E.. .....EE", {"E": INK, "f": ROSE[4]})


def lullaby(img: Sprite, ms: int) -> None:
    """A sleeping moon rocks above a stave that winds down round the target."""
    with fading(img, span(ms, 620, 860)) as part:
        turns = [ms / 75 - i * .25 for i in range(22) if ms / 75 - i * .25 > -2]
        path = [at(31 * math.cos(turn), 58 - turn * 4.4 + 9 * math.sin(turn)) for turn in turns]
        for rule in (-4, 0, 4):
            cord(part, [(x, y + rule) for x, y in path], (.7, 1.2, 1.2, .5), (BLUE[3], BLUE[5], BLUE[6], BLUE[6]))
        for i, (x, y) in enumerate(path[::5]):
            note(part, (x, y - 3 + 2 * math.sin(ms / 60 + i)), i, (VIOLET, ROSE, BLUE)[i % 3])
        (x, y), size, rock = at(4 * math.sin(ms / 110), 86), keyed(ms, (0, 5), (160, 18), (240, 16)), .3 * math.sin(ms / 110) - .5
        moon = ball(img, (x, y), (size, size), AMBER, 5, 7.4)
        moon[ellipse(img, x + size * .66 * math.cos(rock), y + size * .66 * math.sin(rock), size * .76, size * .76)] = 0
        blit(part, outlined(moon, 3), -1, -1)
        if ms >= 120:
            stamp(part, SLEEPER, (x - 8, y + 4))
    for i in range(9):
        age = span(ms, 60 + i * 50, 420 + i * 50)
        twinkle(img, at(38 * math.sin(i * 2.4), 96 - i * 5 - age * 20), age, 2 + i % 2, (BLUE, AMBER)[i % 2])


def hearthlight(img: Sprite, ms: int) -> None:
    """The lantern hangs over the friend, in a ring of small hearth flames."""
    x, y = coords(img)
    top, glow = at(0, 92), keyed(ms, (80, 0), (200, 1), (480, 1), (720, 0))
    down = (y - top[1] - 16) / 76
    across = abs(x - top[0]) / (6 + 26 * down.clip(0, 1)) / (glow + 1e-6)
    cone = (across < 1) & (down > 0) & (down < 1.14 - .14 * across ** 2)
    img[cone & ((x + y) % 2 == 0) & ((across > .75) | (down < .3))] = AMBER[6]
    img[cone & (across > .93)] = AMBER[5]
    ring(img, FEET, span(ms, 200, 560), 44, GOLD, 2.4)
    fire_ring(img, ms, 29, 17 * glow, 9)
    rays(img, at(0, 76), (6, keyed(ms, (100, 0), (200, 36), (300, 27), (640, 0))), 16, ms / 400, SUN)
    with fading(img, span(ms, 600, 800)) as part:
        lantern(part, top, keyed(ms, (0, 12), (120, 28)), .25 * math.sin(ms / 90) * (1 - ms / 900))
        for i in range(5):
            age = span(ms, 180 + i * 50, 640 + i * 50)
            if age >= 0:
                stamp(part, HEART, at(24 * math.sin(i * 2.4 + 1) + 3 * math.sin(age * 8), 12 + age * 44))
    motes(img, ms, (160, 860), 14, (30, 40))


EFFECTS = (Effect(lullaby, 880), Effect(hearthlight, 880))
