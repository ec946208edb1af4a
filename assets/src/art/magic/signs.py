"""The effects of scenes: a start of surprise, and someone stepping out of thin air."""
import math
from random import Random

from cells import FEET, FOOT_X, FOOT_Y
from effects import WIND, eased, ring, span, streak, towards, twinkle
from magic.film import Effect
from palette import AMBER, CREAM, RED, TEAL
from pixels import Sprite, blit, ellipse, grid, line, polygon
from stuff import bevelled, inked

MARK = ".cb. cbba cbba cbba .ba. .ba. .... .cb. .ba."


def surprise(img: Sprite, ms: int) -> None:
    """A balloon that swells past its size and settles."""
    scale = {0: .4, 40: .85, 80: 1.2, 120: 1.1, 680: .8, 720: .4}.get(ms, 1)
    tip = FOOT_Y - 49
    cx, cy = FOOT_X - .5, tip - 11 * scale
    balloon = ellipse(img, cx, cy, 8.4 * scale, 8 * scale) | polygon(img, [(cx - 2, cy + 4), (cx + 4, cy + 4), (cx - 1, tip)])
    blit(img, inked(bevelled(balloon, CREAM, 5.6)), 0, 0)
    if scale > .5:
        blit(img, grid(MARK, RED.keys("abc", 2)), FOOT_X - 2, cy - 4)
    if 80 <= ms < 280:
        for angle in (-2.7, -2.1, -1.04, -.44):
            img[line(img, [towards((cx, cy), angle, ms / 50 + far) for far in (10, 13)])] = AMBER[6]


def appear(img: Sprite, ms: int) -> None:
    rng = Random(3)
    for delay in (0, 160):
        ring(img, FEET, span(ms, delay, delay + 480), 22, WIND, 2.4)
    for i in range(14):
        x, start = FOOT_X + (i * 5 % 14 - 6.5) * 2, rng.uniform(-40, 260)
        age, top = span(ms, start, start + 420), 60 - abs(x - FOOT_X) * 1.3
        if 0 < age < 1:
            streak(img, (x, FOOT_Y - top * age ** 2), (x, FOOT_Y - top * eased(age * 1.5)), .8 + math.sin(age * math.pi), WIND)
    for _ in range(16):
        start = rng.uniform(80, 480)
        age = span(ms, start, start + 280)
        twinkle(img, (FOOT_X + rng.uniform(-16, 16), FOOT_Y - rng.uniform(4, 46) - 8 * age), age, rng.choice((1, 2, 3)), TEAL)


EFFECTS = (Effect(surprise, 800), Effect(appear, 800))
