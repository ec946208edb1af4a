"""What the Singing Ice is furnished with."""
from collections.abc import Sequence
from random import Random

import numpy as np

from house import grain
from palette import BLUE, CREAM, NIGHT, STEEL, WATER, WHITE, Ramp
from past.ground import PALE
from pixels import Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, line, moved, new, polygon, shade
from stuff import arch, inked

Shard = tuple[float, float, float, float]  # the x of its foot and of its tip, its height and its half width


def prism(img: Sprite, shard: Shard, foot: float, ramp: Ramp = WATER, step: float = 5) -> None:
    """A crystal: a bright flank, a deep one, and a white edge between them."""
    base, tip, height, half = shard
    x, y = coords(img)
    top, shoulder = foot - height, foot - height + half * 1.7
    axis = base + (tip - base) * (foot - y) / height
    neck = tip + (base - tip) * half * 1.7 / height
    body = polygon(img, [(base - half * .8, foot - 1), (neck - half, shoulder), (tip, top), (neck + half, shoulder),
                         (base + half * .8, foot - 1), (base, foot + 1)])
    part = ramp.at(step - 1.7 * (x > axis) + (y < shoulder) - (y - top) / height + .4 + ((x + y) % 19 < 2) * (x < axis)) * body
    part[body & (abs(x - axis + .5) < .6) & (y < top + height * .55)] = WHITE
    layer(img, part, 1)


def cluster(width: int, height: int, shards: Sequence[Shard], ramp: Ramp = WATER, step: float = 5) -> Sprite:
    """From the back to the front."""
    img = new(width, height)
    for i, shard in enumerate(shards):
        prism(img, shard, height - 3 - (len(shards) - 1 - i) * .8, ramp, step)
    return inked(img)


def crystals(seed: int, ramp: Ramp, size: float) -> Sprite:
    rng, middle = Random(seed), 24 * size
    return cluster(round(48 * size), round(50 * size), [(middle + dx * size, middle + dx * size * 1.9, tall * size * rng.uniform(.85, 1),
                                                         half * size)
                                                        for dx, tall, half in ((1, 42, 6), (-8, 29, 5), (9, 26, 4.6), (-3, 15, 4))],
                   ramp, 5 if ramp is WATER else 4.6)


def organ() -> Sprite:
    """Hollow icicles, grown upwards in a rank. The wind plays them."""
    img = new(148, 104)
    for i in sorted(range(11), key=lambda i: -abs(i - 5)):
        cx, top = 14 + i * 12, 8 + abs(i - 5) * 10 + i % 2 * 4
        pipe = limb(img, [(cx, top), (cx, 94)], [5.8, 7], WATER, 2.6, 7.6) * (coords(img)[1] >= top)
        shade(pipe, (coords(img)[1] + i * 7) % 26 < 2, 1)
        pipe[ellipse(img, cx, top, 5.8, 3)] = WATER[7]
        pipe[ellipse(img, cx, top, 3.8, 1.6) | polygon(img, [(cx - 2, 80), (cx, 74), (cx + 2, 80)])] = WATER[1]
        layer(img, pipe, 2)
    for cx in range(12, 140, 15):
        layer(img, ball(img, (cx, 99), (10, 5 + cx % 3), BLUE, 4, 6.6) * (coords(img)[1] < 102), 1)
    return inked(img)


def block(inside: Sprite, width: int = 44, height: int = 54) -> Sprite:
    """Something caught in clear ice."""
    img = new(width, height)
    x, y = coords(img)
    body = polygon(img, [(5, 15), (12, 5), (width - 17, 1), (width - 5, 10), (width - 2, height - 12), (width - 9, height - 2),
                         (5, height - 3), (1, height - 16)])
    ridge, flank = 16 - (x - 5) * .14, width - 14 + y * .09
    cloudy = (y + 3 * np.sin(x / 3) > height - 12) | (x < 15 - y * .3) & (y > ridge)
    img[body] = WATER.at(6 - 1.7 * (x > flank) + (y < ridge) - cloudy)[body]
    blit(img, inside, (width - 7 - inside.shape[1]) // 2 + 1, (height + 10 - len(inside)) // 2)
    img[body & (y > ridge) & (x < flank) & ((x + y == 31) | (x + y == 32) | (x + y == 36) | (x + y == height + 18))] = WATER[7]
    img[line(img, [(5, 16), (width - 13, 12), (width - 11, height - 16)])] = WHITE
    for shard in ((7, 3, 14, 3), (width - 8, width - 4, 18, 3.6)):
        prism(img, shard, height - 3)
    return inked(img)


def tunnel() -> Sprite:
    """A way on, through the face of the ice."""
    img = new(96, 84)
    x, y = coords(img)
    mouth = arch(img, 47.5, 18, 26, 26)
    img[grown(mouth, 9)] = WATER.at(4.4 + grain(img, 40, 10, 1))[grown(mouth, 9)]
    img[mouth] = NIGHT[0]
    for inset, colour in ((9, BLUE[1]), (4, BLUE[2])):
        img[mouth & (~arch(img, 47.5, 18 + inset, 26 - inset, 22) | (y + 2 * grain(img, 20, 60, 2) > 82 - inset * 1.4))] = colour
    for cx in range(26, 72, 5):
        root = 14 + abs(cx - 47.5) ** 2 / 44
        layer(img, limb(img, [(cx, root), (cx, root + 9 + cx * 3 % 7)], [2.6, .5], BLUE, 4.6, 7), 1)
    for shard in ((12, 7, 58, 7), (83, 88, 62, 7), (20, 18, 36, 5), (76, 78, 32, 5)):
        prism(img, shard, 81)
    return inked(img)


def curtain(width: int, height: int, is_open: bool) -> Sprite:
    """Bars of ice across a way; stumps and splinters once they have broken."""
    rng, img = Random(width), new(width, height)
    for cx in sorted(range(7, width - 4, 8), key=lambda cx: cx % 16):
        tall = rng.uniform(4, 8) if is_open else height - 6 - abs(cx - width / 2) * .5 - rng.uniform(0, 9)
        prism(img, (cx, cx + rng.uniform(-2, 2), tall, 2.4 if is_open else 5), height - 3, BLUE, 6)
    return inked(img)


def wave(size: float) -> Sprite:
    """A breaker, stopped as it curled."""
    img = new(round(104 * size), round(62 * size))
    x, y = coords(img)
    for drop, step in ((0, 5.6), (9, 4.6), (18, 3.8), (27, 4.6)):
        crest = [(100, 58), (78, 47 + drop * .3), (60 - drop * .2, 22 + drop), (42, 12 + drop * 1.2), (26 + drop * .3, 16 + drop * 1.4)]
        under = polygon(img, [(cx * size, cy * size) for cx, cy in (*crest, (36, 30 + drop * .8), (36, 46), (20, 58))])
        img[under] = WATER.at(step + .7 * grain(img, 20, 60, drop) + 1.4 * ~moved(under, 0, 2))[under]
    for cx, cy, radius in ((66, 28, 3), (59, 19, 4.4), (50, 13, 5.6), (40, 10, 6.6), (30, 12, 7), (22, 18, 6)):
        if cx < 45:
            layer(img, limb(img, [(cx * size, cy * size), (cx * size, (cy + 18) * size)], [3, .5], BLUE, 5, 7), 1)
        layer(img, ball(img, (cx * size, cy * size), (radius * size * 1.2, radius * size), STEEL, 4.2, 6.8), 1)
    for cx in range(16, 100, 12):
        layer(img, ball(img, (cx * size, 58 * size), (8 * size, (4 + cx % 3) * size), STEEL, 4.2, 6.6) * (y < len(img) - 2), 1)
    img[(x < 1) | (x > img.shape[1] - 2)] = 0
    return inked(img)


def splinters(seed: int) -> Sprite:
    """What has fallen from the roof."""
    rng, img = Random(seed), new(30, 16)
    for _ in range(3):
        shard = grid(rng.choice(("..wc .wcb wcb. cba. aa..", "ww... cwcc. abccb .aaaa", ".w. wcb aba", "wc ba")),
                     {"w": WHITE, "c": PALE, "b": BLUE[5], "a": BLUE[3]})
        blit(img, shard, rng.randrange(25), rng.randrange(11))
    return img


def ribs() -> Sprite:
    """Of something large that came in out of the cold."""
    img = new(76, 46)
    layer(img, limb(img, [(4, 38), (36, 41), (70, 36)], [1.4, 3, 2], CREAM, 2.6, 6), 1)
    for cx, tall in ((16, 20), (27, 30), (39, 35), (51, 31), (62, 20)):
        layer(img, limb(img, [(cx, 39), (cx + 6, 39 - tall * .45), (cx + 4, 39 - tall * .8), (cx - 3, 39 - tall)], [2.4, 2.2, 1.7, .8],
                        CREAM, 2.8, 6.6), 1)
    return inked(img)


def frozen_fall() -> Sprite:
    img = new(76, 92)
    rng = Random(3)
    for cx in sorted(range(12, 66, 6), key=lambda cx: -abs(cx - 38)):
        sway = (cx - 38) * .16
        layer(img, limb(img, [(cx - sway, 8 + abs(sway) * 2), (cx, 46), (cx + sway, 82)], [4, 3.6, 5], BLUE, 4, 7), 1)
    for row in (8, 30, 52):
        for cx in range(14, 64, 7):
            top = row + rng.uniform(0, 10)
            layer(img, limb(img, [(cx, top), (cx, top + rng.uniform(12, 22))], [3.4, .5], STEEL, 4.4, 6.8), 1)
    for cx in range(10, 70, 11):
        layer(img, ball(img, (cx, 85), (8, 5.4), STEEL, 4, 6.6), 1)
    img[(img == STEEL[4]) & moved(img == STEEL[5], 1, 0)] = PALE
    return inked(img)
