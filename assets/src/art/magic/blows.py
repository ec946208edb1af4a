"""Effects of steel, tusk and stone. Each draws one instant of a blow that travels right and lands at 200 ms."""
import math
from random import Random

import numpy as np

from cells import CHEST, FEET, FOOT_X, FOOT_Y
from effects import BLADE, DUSK, FIRE, GOLD, burst, eased, puff, ring, scatter, span, streak, sweep, towards, twinkle
from magic.film import Effect
from palette import AMBER, BLUE, DIRT, ROCK, STEEL, VIOLET
from pixels import Point, Sprite, blit, coords, grid, layer, line, outlined, polygon

CHIPS = [outlined(grid(shape, ROCK.keys("abcd", 3))) for shape in (".dd. ddcb ccba .ba.", "dc ba", "ddc. dcbb .baa")]


def slash(img: Sprite, ms: int) -> None:
    twinkle(img, (FOOT_X - 36, FOOT_Y - 62), span(ms, 0, 160), 3, BLUE)
    ends = (-1.8 + 2.9 * max(span(ms, 200, 440), 0) ** 2, min(-1.8 + 3 * span(ms, 40, 200), 1.2 + .4 * eased(span(ms, 200, 400))))
    sweep(img, (FOOT_X - 22, FOOT_Y - 24), (33, 40), -.3, ends, 17 * min(1, 1.05 - span(ms, 200, 420)), BLADE)
    burst(img, (FOOT_X + 3, FOOT_Y - 22), span(ms, 200, 400), 17, points=6)
    scatter(img, CHEST, span(ms, 200, 520), 13, 36, BLUE, .6)


def thump(img: Sprite, ms: int) -> None:
    if 80 <= ms < 200:
        for i in range(6):
            near = 22 - 16 * span(ms, 80, 160)
            streak(img, towards(CHEST, i * 1.05 + .3, near + 11), towards(CHEST, i * 1.05 + .3, near), 1.7, GOLD)
    ring(img, CHEST, span(ms, 200, 440), 33, GOLD)
    burst(img, CHEST, span(ms, 200, 440), 25)
    scatter(img, CHEST, span(ms, 220, 500), 9, 32)


def stab(img: Sprite, ms: int) -> None:
    x, y = CHEST
    twinkle(img, (x - 34, y), span(ms, 0, 160), 3, BLUE)
    for dy, lag, half in ((-7, 30, 1.5), (6, 50, 1.5), (0, 0, 4.4)):
        tail, head = -44 + 84 * eased(span(ms - lag, 170, 400)), -40 + 80 * min(span(ms - lag, 80, 210), 1)
        if head > tail + 4:
            streak(img, (x + tail, y + dy), (x + head, y + dy), max(half * min(1, 1.1 - span(ms, 200, 380)), 1.2), BLADE)
    ring(img, (x + 8, y), span(ms, 220, 400), 9, BLADE, .45)
    burst(img, CHEST, span(ms, 200, 380), 16, points=6)
    scatter(img, CHEST, span(ms, 200, 460), 8, 20, AMBER, 1.1)


def fangs(img: Sprite, ms: int) -> None:
    for start, side in ((0, 1), (80, -1)):
        cut = np.zeros_like(img)
        ends = (-.75 + 1.5 * max(span(ms, 320, 560), 0), min(-.75 + 1.5 * span(ms, start, start + 120), .62))
        sweep(cut, (FOOT_X - 44, FOOT_Y + 16), (63, 76), -.72, ends, 14 * min(1, 1.1 - span(ms, 240, 520)), DUSK)
        blit(img, cut[:, ::side], 0, 0)
    burst(img, CHEST, span(ms, 200, 400), 17, DUSK, 8)
    scatter(img, CHEST, span(ms, 220, 580), 16, 38, VIOLET)


def dagger(img: Sprite, tip: Point, angle: float) -> None:
    def at(back: float, across: float = 0) -> Point:
        x, y = towards(towards(tip, angle, -back), angle + math.pi / 2, across)
        return round(x), round(y)

    part = np.zeros_like(img)
    part[line(img, [at(13), at(19)], 2)] = VIOLET[4]
    part[polygon(img, [at(0), at(6, 2), at(13, 1), at(13, -1), at(6, -2)])] = STEEL[4]
    part[polygon(img, [at(0), at(6, 2), at(13, 1), at(13)])] = STEEL[6]
    part[line(img, [at(13, -3), at(13, 3)])] = AMBER[6]
    blit(img, outlined(part), -1, -1)


def knives(img: Sprite, ms: int) -> None:
    for lands, dx, dy in ((160, -20, -4), (200, 2, -22), (200, 22, -3), (240, -10, 5), (280, 11, -14), (320, -26, 3), (360, 14, 6)):
        target, angle = (FOOT_X + dx, FOOT_Y + dy), 1.15 + dx * -.004
        tip = towards(target, angle, min(ms - lands, 0) * .55)
        if lands - 160 <= ms <= lands:
            streak(img, towards(tip, angle, -44), towards(tip, angle, -8), 2.4, DUSK)
        if lands - 160 <= ms < lands + (160 if dy > -8 else 40):
            dagger(img, tip, angle)
        burst(img, target, span(ms, lands, lands + 160), 12 if dy > -8 else 18, BLADE, 4)
        twinkle(img, towards(target, angle, -10), span(ms, lands + 160, lands + 280), 3, VIOLET)


def chips(img: Sprite, age: float, count: int, push: float) -> None:
    rng = Random(count)
    for i in range(count):
        reach, height, own = rng.uniform(-44, 44) + push, rng.uniform(20, 56), age / rng.uniform(.7, 1)
        if 0 <= own < 1:
            blit(img, CHIPS[i % 3], FOOT_X + reach * (.5 + .6 * own), FOOT_Y - 6 * (1 - own) - height * 4 * own * (1 - own))


def gore(img: Sprite, ms: int) -> None:
    x, y = CHEST
    if 40 <= ms < 200:
        for dy in (-15, -7, 2, 12):
            head = x - 46 + 44 * span(ms, 40, 160) - abs(dy)
            streak(img, (head - 34, y + dy), (head, y + dy), 2, GOLD)
    for i, dx in enumerate((-16, 2, 18, 32)):
        age = span(ms, 180 + i * 25, 520 + i * 25)
        puff(img, (x + dx + age * 14, FOOT_Y - 3 - age * 7), age, 9 - i)
    for i in range(2):
        ring(img, (x + 6 + i * 16, y), span(ms, 200 + i * 50, 440 + i * 50), 17 - i * 5, GOLD, .45)
    burst(img, (x - 4, y), span(ms, 200, 480), 33, FIRE, 8)
    chips(img, span(ms, 200, 620), 6, 22)
    scatter(img, CHEST, span(ms, 220, 600), 15, 38, AMBER, .7)


def _spire(img: Sprite, foot: Point, height: float, lean: float, risen: float) -> None:
    """A fang of rock in flat facets, pushed `risen` of its way out of the ground."""
    half = 3 + height * .17

    def facet(*corners: Point) -> list[Point]:
        return [(foot[0] + across * half + lean * (up - 1 + risen) * height, foot[1] - (up - 1 + risen) * height) for across, up in corners]

    part = np.zeros_like(img)
    for step, corners in ((2, facet((-1, -.1), (-.75, .55), (-.2, 1), (.35, .88), (.8, .4), (1, -.1))),
                          (4, facet((-1, -.1), (-.75, .55), (-.2, 1), (.15, .6), (.45, .3), (.4, -.1))),
                          (5, facet((-1, -.1), (-.75, .5), (-.25, .42), (-.45, -.1))),
                          (6, facet((-.75, .55), (-.2, 1), (0, .62), (-.3, .48))), (3, facet((-.2, 1), (.35, .88), (.55, .55), (.15, .6)))):
        part[polygon(img, corners)] = ROCK[step]
    part[line(img, facet((-.7, .3), (-.2, .24), (.1, .32), (.4, .26)))] = ROCK[3]
    x, y = coords(img)
    layer(img, outlined(part * (y < foot[1] + 2 - abs(x - foot[0]) * .3))[1:-1, 1:-1], 1)


def cracks(img: Sprite, reach: float) -> None:
    rng = Random(3)
    for i in range(7):
        path = [towards((0, 0), i * .9 + rng.uniform(-.25, .25), step * 8) for step in range(6)]
        points = [(FOOT_X + x, FOOT_Y + y * .4) for x, y in path[:round(reach * 5) + 1]]
        img[line(img, [(x, y + 1) for x, y in points])] = AMBER[5]
        img[line(img, points)] = DIRT[0]


def quake(img: Sprite, ms: int) -> None:
    cracks(img, min(span(ms, -40, 140), span(ms, 720, 520), 1))
    ring(img, FEET, span(ms, 180, 460), 54, (DIRT[5], DIRT[6], DIRT[7]), 2.6)
    for dx, dy, height, lag in ((-17, -3, 42, 0), (16, -2, 50, 0), (-30, 2, 24, 30), (30, 3, 28, 30), (-7, 7, 24, -20), (10, 9, 16, 40)):
        risen = min(eased(span(ms - lag, 120, 200)), 1 - max(span(ms - lag, 420, 600), 0) ** 2)
        if risen > .1:
            _spire(img, (FOOT_X + dx, FOOT_Y + dy), height, dx * .011, risen)
        for start in (160, 460):
            age = span(ms - lag, start, start + 240)
            puff(img, (FOOT_X + dx * (1.1 + age * .3), FOOT_Y + dy + 1 - age * 4), age, 6.5)
    chips(img, span(ms, 160, 680), 11, 0)
    burst(img, (FOOT_X, FOOT_Y - 8), span(ms, 200, 340), 24, points=8)


EFFECTS = (Effect(slash, 480, travels=True), Effect(stab, 440, travels=True), Effect(knives, 640, travels=True),
           Effect(gore, 600, travels=True), Effect(thump, 480), Effect(fangs, 560), Effect(quake, 720))
