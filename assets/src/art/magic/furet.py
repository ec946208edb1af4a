"""Furet's later techs: a quick hand, a stinging edge and a dash through the shadows."""
import math

import numpy as np

from cells import CHEST
from characters import FURET_HERO
from effects import DUSK, burst, eased, puff, scatter, span, streak, sweep, towards, twinkle
from magic.emblems import shade_of, stamp
from magic.film import Effect
from magic.marks import VENOM, at, bubble, cord, cut, fading, fountain, keyed, turned
from palette import AMBER, LEAF, VIOLET, WOOD
from pixels import Point, Sprite, ball, blit, grid, layer, limb, line, outlined, polygon
from stuff import inked

COINS = [outlined(grid(face, AMBER.keys("abcd", 4)), 2) for face in (".ddc. dccbb dcdba ccbba .baa.", ".d. dcb dcb cba .a.", "d d c b a")]
PURSE = outlined(grid("..cd.cb.. ...ccb... ...GGg... ..dccbb.. .ddcccbb. ddccGcbba dccGgGbba cccbGbbaa .bbbbaaa.",
                      WOOD.keys("abcd", 3) | AMBER.keys("gG", 5)))


def _glove(img: Sprite, palm: Point, grip: float) -> None:
    """A hand that reaches right, with its fingers closed by `grip`."""
    x, y = palm
    part = limb(img, [(x - 15, y + 2), (x - 5, y)], [5, 3.4], VIOLET, 2, 4.4)
    layer(part, ball(img, palm, (7, 6.5), VIOLET, 3.4, 6.4))
    for angle, length, bend in ((.75, 8, 1), (.28, 11, 1), (-.15, 12, 1), (-.6, 11, 1), (-1.5, 8, 1.2)):
        root = towards(palm, angle, 4.5)
        knuckle = towards(root, angle * (1 - grip * .5), length * (.6 - grip * .15))
        layer(part, limb(img, [root, knuckle, towards(knuckle, angle + .3 + grip * bend * 2, length * .45)], [2.2, 2, 1.6], VIOLET, 4, 6.6))
    blit(img, inked(part), 0, 0)


def pilfer(img: Sprite, ms: int) -> None:
    """A ghostly glove tiptoes up, snatches a purse and bolts, spilling coins."""
    dx, up = keyed(ms, (0, -58), (120, -44), (200, -6), (280, -8), (400, -36), (640, -54)), keyed(ms, (280, 24), (400, 48), (640, 62))
    for dy in (-9, 8) if 160 <= ms < 240 else ():
        streak(img, at(dx - 48, up + dy), at(dx, up + dy), 2, DUSK)
    burst(img, CHEST, span(ms, 200, 360), 18, DUSK, 5)
    with fading(img, span(ms, 520, 700)) as part:
        if ms >= 200:
            stamp(part, PURSE, at(dx + 8 + 2 * math.sin(ms / 50), up - 11))
        _glove(part, at(dx, up), keyed(ms, (0, .3), (160, 0), (200, 1)))
    for i in range(6):
        age, reach = span(ms, 220 + i * 20, 600 + i * 20), (i * 3 % 7 - 3.5) * 9
        spot = at(reach * age, 22 * (1 - age) + (90 + i * 14) * age * (1 - age))
        if 0 <= age < 1:
            stamp(img, COINS[(i + ms // 40) % 3], spot)
        twinkle(img, at(reach, 0), span(age, 1, 1.3), 3)


def _nettle_leaf(img: Sprite, root: Point, angle: float, length: float) -> None:
    teeth = ((0, 0), (.12, .3), (.24, .22), (.36, .38), (.46, .22), (.62, .28), (.68, .12), (.82, .14), (1.05, 0))
    part = np.zeros_like(img)
    for side, step in ((-1, 7), (1, 6)):
        part[polygon(img, turned(root, angle, [(along, across * side) for along, across in teeth], length))] = LEAF[step]
    part[line(img, (root, towards(root, angle, length * .7)))] = LEAF[3]
    blit(img, inked(part), 0, 0)


def nettle_edge(img: Sprite, ms: int) -> None:
    """A green cut, from which nettles spring."""
    with fading(img, span(ms, 520, 740)) as part:
        for side in (-1, 1):
            grown = eased(span(ms - side * 20, 160, 400))
            stem = [at(side * (6 + 23 * math.sin(i * .3) + math.sin(ms / 60) * i / 6), i * 6.5) for i in range(round(grown * 9))]
            cord(part, stem, (2.6, 1.4), (LEAF[0], LEAF[3], LEAF[5]))
            for i, node in enumerate(stem[1::2]):
                _nettle_leaf(part, node, -math.pi / 2 + side * (1.2, -.7)[i % 2], 20 * grown - i)
    ends = (-2 + 3 * max(span(ms, 200, 400), 0), min(-2 + 3 * span(ms, 40, 200), 1.2))
    sweep(img, at(-18, 24), (36, 34), .5, ends, 15, VENOM)
    burst(img, CHEST, span(ms, 200, 360), 20, VENOM, 9)
    fountain(img, CHEST, span(ms, 200, 640), 9, (44, 26), 2.8, (VIOLET[1], VIOLET[4], VIOLET[5]))
    for i in range(6):
        age = span(ms, 300 + i * 40, 560 + i * 40)
        if 0 <= age < 1:
            bubble(img, at(15 * math.sin(i * 2.4), 30 + age * 34), 2 + age * 2.5, VIOLET)


def shadow_dash(img: Sprite, ms: int) -> None:
    """He is through and gone, leaving his shades behind; the cuts open after him."""
    lead = keyed(ms, (0, -84), (120, -72), (200, 22), (280, 68), (480, 80))
    for i, dx in enumerate((-66, -30, 26)):
        if dx < lead - 8 and ms < 330 + i * 50:
            shade_of(img, FURET_HERO, at(dx, 2), VIOLET, 1 + (ms > 270 + i * 50))
    for up, lag, half in ((50, 40, 2), (-1, 20, 2), (22, 0, 5)):
        cut(img, at(0, up), 0, 96 - lag, span(ms - lag, 160, 440), half, DUSK)
    with fading(img, span(ms, 400, 560)) as part:
        shade_of(part, FURET_HERO, at(lead, 2), VIOLET, 0)
    puff(img, at(-88, 4), span(ms, 120, 440), 9)
    burst(img, CHEST, span(ms, 200, 320), 18, DUSK, 4)
    for i, angle in enumerate((-.9, .8, -2)):
        cut(img, CHEST, angle, 38, span(ms, 320 + i * 40, 560 + i * 40), 5, DUSK)
    scatter(img, CHEST, span(ms, 360, 700), 14, 40, VIOLET, .5)


EFFECTS = (Effect(pilfer, 840, travels=True), Effect(nettle_edge, 800, travels=True), Effect(shadow_dash, 720, travels=True))
