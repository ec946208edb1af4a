"""What stands in the old wood: ruined columns, fallen logs, giant mushrooms and small wings."""
from collections.abc import Sequence
from random import Random

import numpy as np

from foliage import ivy_leaf
from house import grain
from palette import AMBER, CREAM, GRASS, ROCK, TEAL, WOOD, Ramp
from pixels import Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, line, moved, new, outlined, rect, shade


def _moss(img: Sprite, seed: int, amount: float) -> None:
    """Moss on whatever faces the sky."""
    moss = (img > 0) & ~moved(img > 0, 0, 6) & (grain(img, 16, 30, seed) + .4 * grain(img, 70, 70, seed) > .5 - amount)
    shade(img, moved(moss, 0, 1), -2)
    img[moss] = GRASS.at(5 + 1.2 * grain(img, 60, 80, seed))[moss]


def _slab(img: Sprite, left: int, top: int, width: int, face: int) -> None:
    y = coords(img)[1]
    light = np.where(y < top + 6, 5.4, np.where(y == top + 6, 6, 3.3))
    layer(img, ROCK.at(light + .6 * grain(img, 44, 68, top)) * rect(img, left, top, width, 7 + face), 1)


def _shaft(img: Sprite, cx: int, top: int, seed: int) -> None:
    """A fluted column on its base, snapped off at `top`."""
    x, y = coords(img)
    foot = len(img) - 9
    _slab(img, cx - 13, foot - 4, 27, 6)
    across = (x - cx) / 9.5
    broken = top + 4 + 2.5 * grain(img, 40, 1, seed) + across * (seed % 3 - 1) * 3
    shaft = (abs(across) < 1) & (y > broken - 4 * np.sqrt(np.clip(1 - across ** 2, 0, 1))) & (y < foot + 1 - 3 * across ** 2)
    light = 4.7 - 1.1 * across - 1.1 * across ** 2 - (x % 4 == 1) - 1.6 * ((y + 2 * across ** 2).astype(int) % 17 == 9)
    layer(img, ROCK.at(np.where(y < broken + 2, 6, light) + .45 * grain(img, 44, 50, seed)) * shaft)


def _climb(img: Sprite, cx: int, height: int, seed: int) -> None:
    rng = Random(seed)
    for up in range(height):
        if rng.random() < .6:
            ivy_leaf(img, cx - 3 + 8 * np.sin(up / 7 + seed) + rng.uniform(-2, 2), len(img) - 8 - up, rng)


def column(height: int, seed: int) -> Sprite:
    img = new(32, height)
    _shaft(img, 16, 3, seed)
    _climb(img, 16, height // 2, seed)
    return outlined(img)


def archway() -> Sprite:
    """Two columns and a lintel, carved with the dial's own marks."""
    img = new(116, 100)
    for cx in (16, 99):
        _shaft(img, cx, 20, cx)
        _slab(img, cx - 12, 19, 25, 4)
    shade(img, rect(img, 0, 30, 116, 5), -1)
    for left, top, width in ((1, 4, 43), (72, 4, 41), (44, 1, 28)):
        _slab(img, left, top, width, 21 - 2 * top)
    x, y = coords(img)
    marks = (abs(np.hypot(x - 57.5, y - 17) - 5.5) < .7) | line(img, [(57, 14), (57, 17), (60, 17)])
    marks |= (abs(y - 17) < 2) & (x % 11 == 2) & (abs(abs(x - 57) - 33) < 14)
    img[grown(marks)], img[marks] = TEAL[2], TEAL[5]
    _moss(img[:20], 4, .4)
    _climb(img, 16, 80, 1)
    _climb(img, 99, 30, 2)
    return outlined(img)


def log() -> Sprite:
    img = new(76, 30)
    blit(img, limb(img, [(30, 14), (24, 3)], [4, 2.4], WOOD, 1, 5), 0, 0)
    layer(img, limb(img, [(11, 17), (66, 19)], [10, 10.5], WOOD, 1, 5), 1)
    shade(img, grain(img, 12, 90, 2) > .3, -1)
    _moss(img, 7, .6)
    for radius, step in ((10.5, 2), (9.5, 6), (7.5, 4), (6.3, 1), (4.5, 0)):
        img[ellipse(img, 67, 19, radius * .72, radius)] = WOOD[step]
    for x, y in ((16, 19), (23, 22), (46, 21)):
        blit(img, grid(".ccbb. cbbbaa .0000.", AMBER.keys("abc", 4) | {"0": WOOD[0]}), x, y)
    return outlined(img)


def mushrooms(ramp: Ramp, stems: Sequence[tuple[int, int, int, int]]) -> Sprite:
    """Tall bells, unlike the flat red caps that walk. A stem is its foot's x, then its cap's x, y and radius."""
    img = new(48, 50)
    y = coords(img)[1]
    for foot, cx, cy, radius in stems:
        stalk = [(foot, 46), ((foot + 3 * cx) / 4, (46 + cy) / 2), (cx, cy)]
        layer(img, limb(img, stalk, [radius / 3.4, radius / 5 + .6, radius / 5 + .6], CREAM, 2, 5.4), 1)
        cap = ball(img, (cx, cy), (radius, radius * 1.2), ramp, 1.6, 5) * (y < cy + 3 - ((coords(img)[0] - cx) / radius) ** 2 * 2)
        shade(cap, ~moved(cap > 0, 0, -2), -1)
        for across, up in ((-.5, .3), (0, .8), (.15, .2), (.6, .45)):
            shade(cap, ellipse(img, cx + across * radius, cy - up * radius, radius / 7 + .4, radius / 9 + .4), 2)
        shade(img, moved(cap > 0, 0, 4), -1)
        layer(img, cap, 1)
    return outlined(img)


def butterfly(ramp: Ramp, phase: float, beat: bool) -> Sprite:
    """One point of a figure of eight."""
    img, turn = new(56, 32), phase * 2 * np.pi
    wings = grid("cb.bc bb0bb .a0a." if beat else ".c.c. .b0b. ..0..", ramp.keys("abc", 4) | {"0": WOOD[1]})
    blit(img, wings, 25 + 24 * np.sin(turn), 12 + 9 * np.sin(2 * turn) + beat)
    return img
