"""The game's emblem and title: a brass dial, and letters written with a broad nib and cast in gold."""
import math
from collections.abc import Sequence

import numpy as np

from effects import polar, spark
from palette import AMBER, BLUE, INK, TEAL
from pixels import Mask, Point, Sprite, ball, blit, coords, grown, layer, limb, line, moved, new, outlined, polygon, shade

BASELINE = 68
Stroke = tuple[float, Sequence[Point]]  # the nib's half-width, and a curve's points, with y up from the baseline


def _stem(x: float, top: float) -> list[Stroke]:
    return [(4.6, [(x, top - 2), (x, 3)]), (2.2, [(x - 7, top - 5), (x + 2, top - 1)]), _serif(x, 1)]


def _serif(x: float, y: float) -> Stroke:
    return (2.2, [(x - 6, y), (x + 6, y)])


ARCH: list[Stroke] = [(4.6, [(2, 22), (11, 29), (18, 28), (21, 19), (21, 3)]), _serif(21.5, 1)]
LETTERS: Sequence[tuple[int, Sequence[Stroke]]] = (
    (20, [(5.8, [(0, 52), (16, 3)]), (2.6, [(18, 1), (33, 47)]), (5.8, [(30, 52), (46, 3)]),
          (2.8, [(48, 1), (58, 34), (64, 52), (71, 60), (79, 60)]), _serif(30, 54),
          (2.8, [(6, 54), (-4, 55), (-12, 51), (-14, 44), (-9, 40), (-6, 43)])]),
    (96, _stem(0, 50) + ARCH),
    (132, [(4.6, [(24, 6), (15, 2), (5, 5), (1, 16), (5, 27), (14, 30), (21, 26), (22, 20)]), (2.2, [(2, 15), (24, 19)])]),
    (169, _stem(0, 33) + ARCH),
    (208, [(4.6, [(0, 3), (0, 36), (3, 49), (11, 55), (19, 52)]), (2.4, [(-8, 30), (11, 30)]), _serif(0, 1)]),
    (275, _stem(0, 54)),
    (293, _stem(0, 54) + [(2.6, [(2, 15), (20, 30)]), _serif(20, 31), (4.8, [(8, 19), (17, 7), (26, -2), (34, -4)]),
                          (2.4, [(34, -5), (39, -3), (40, 2)])]),
)


def _curve(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom spline through `points`, finely sampled."""
    knots = np.array([points[0], *points, points[-1]], float)
    t = np.linspace(0, 1, 90)[:, None]
    spans = [b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
             for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:])]
    return [(x, y) for x, y in np.vstack(spans)]


def _written(img: Sprite) -> Mask:
    x, y = coords(img)
    ink = img > 0
    for left, strokes in LETTERS:
        for nib, points in strokes:
            for px, py in _curve(points):
                dx, dy = x - left - px, y - BASELINE + py
                ink |= ((dx * .92 - dy * .39) / nib) ** 2 + ((dx * .39 + dy * .92) / (1.2 + nib * .25)) ** 2 < 1
    return ink


def _cast(mask: Mask) -> Sprite:
    """Polished gold: a bright sky above a dark horizon, and a bevel."""
    x, y = coords(mask.astype(np.uint8))
    height = BASELINE - y + 1.5 * np.sin(x / 9) + (x + y) % 2
    img = AMBER.at(np.interp(height, (-4, 5, 14, 15, 30, 52), (5.6, 5, 3.6, 5.6, 6.3, 7))) * mask
    shade(img, ~moved(mask, -1, 0) | ~moved(mask, 0, -1), -2)
    img[mask & (~moved(mask, 1, 0) | ~moved(mask, 0, 1)) & moved(mask, 0, -1)] = AMBER[7]
    return img


def _hand(img: Sprite, pivot: Point, angle: float, length: float, half: float) -> None:
    """A lozenge clock hand, with a lit side and a dark one."""
    def at(along: float, across: float) -> Point:
        return (round(pivot[0] + math.sin(angle) * along + math.cos(angle) * across),
                round(pivot[1] - math.cos(angle) * along + math.sin(angle) * across))
    blade = polygon(img, [at(length * .35, 0), at(length * .6, -half), at(length, 0), at(length * .6, half)])
    blade |= line(img, [at(-length * .35, 0), at(length * .6, 0)], 2)
    shade(img, moved(blade, 1, 1), -2)
    img[blade] = AMBER[6]
    img[polygon(img, [at(-length * .3, 0), at(length * .35, 0), at(length * .6, -half), at(length, 0)])] = AMBER[7]


def dial(radius: int) -> Sprite:
    """The Dial: a brass ring with turquoise hours, around a whirl of time. It is 2 * radius + 1 wide."""
    img = new(2 * radius + 1, 2 * radius + 1)
    reach, angle = polar(img, (radius, radius))
    reach /= radius + .5
    face = reach < .7
    img[face] = TEAL.at(4.3 - reach * 3.6 + .9 * np.sin(angle * 3 + reach * 9))[face]
    shade(img, ~moved(face, 2, 2), -1)
    ring, sun = (reach < 1) & ~face, np.cos(angle + 2.2)
    img[ring] = AMBER.at(5 + sun * np.select([reach > .92, reach < .76], [2, -1.8], .9))[ring]
    img[grown(face) & ring] = AMBER[1]
    for hour in range(12):
        hx, hy = (round(radius + f(hour * math.tau / 12) * radius * .85) for f in (math.sin, math.cos))
        if hour % 3:
            img[hy - 1:hy + 1, hx - 1:hx + 1] = AMBER[2]
        else:
            layer(img, ball(img, (hx, hy), (radius * .11, radius * .11), TEAL, 2, 6.4), 3)
    _hand(img, (radius, radius), -math.pi / 2, radius * .5, radius * .1)
    _hand(img, (radius, radius), math.pi / 4, radius * .68, radius * .08)
    layer(img, ball(img, (radius, radius), (radius * .14, radius * .14), AMBER, 3, 7.4), 3)
    return img


def icon() -> Sprite:
    img = new(64, 64)
    blit(img, outlined(dial(30)), 0, 0)
    return img


def _underline(img: Sprite) -> None:
    """A long clock hand: lozenge counterweight, jewelled pivot, pierced pomme and point."""
    part, y = np.zeros_like(img), 81
    for joints, radii in (([(24, y), (40, y), (48, y), (262, y)], (.5, 4.4, 1.6, 1.6)), ([(272, y), (279, y), (304, y)], (1.2, 3.6, .5))):
        blit(part, limb(img, joints, radii, AMBER, 3, 7.4), 0, 0)
    for x in (70, 267):
        blit(part, ball(img, (x, y), (6.3, 6.3), AMBER, 3, 7.4), 0, 0)
    part[polar(img, (267, y))[0] < 3.4] = 0
    layer(part, ball(img, (70, y), (3.5, 3.5), TEAL, 2, 6.4), 3)
    blit(img, outlined(part), -1, -1)


def logo() -> Sprite:
    img = _cast(_written(new(340, 90)))
    blit(img, dial(23), 219, 25)
    body = img > 0
    img[grown(body) & ~body] = AMBER[1]
    for drop in (1, 2, 3):
        img[moved(grown(body), drop // 2, drop) & (img == 0)] = BLUE[3 if drop < 3 else 2]
    _underline(img)
    img[grown(img > 0) & (img == 0)] = INK
    for x, y, size in ((13, 13, 4), (262, 28, 4), (299, 12, 3)):
        spark(img, x, y, size)
    return img
