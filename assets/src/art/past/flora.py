"""What grows, or waits to, in the long winter; and the snow that lies on everything."""
import math
from random import Random

import numpy as np

from foliage import canopy
from house import grain
from palette import AMBER, CREAM, DIRT, GRASS, LEAF, PINE, RED, ROCK, STEEL, TILE, WOOD, Ramp
from pixels import Mask, Point, Sprite, ball, blit, coords, grid, layer, limb, line, moved, new, outlined, shade
from props import boulder


def settle(img: Sprite, snow: Mask, light: float = 5.6) -> None:
    """Lay snow there: bright on top, blue underneath, and shading what it overhangs."""
    shade(img, moved(snow, 0, 2) & ~snow, -1)
    tone = light + .7 * ~moved(snow, 1, 3) - 1.2 * ~moved(snow, -1, -2) - .9 * coords(img)[0] / img.shape[1] + .25 * grain(img, 24, 50, 3)
    img[snow] = STEEL.at(tone)[snow]


def snowed(art: Sprite, depth: float, seed: int = 0) -> Sprite:
    """An outlined picture with snow on whatever faces the sky."""
    img, solid = np.pad(art, ((2, 0), (0, 0))), np.pad(art, ((2, 0), (0, 0))) > 0
    sky = np.where(solid.any(0), solid.argmax(0), len(img)).astype(float)
    slope = abs(np.gradient(np.convolve(np.pad(sky, 1, "edge"), np.ones(3) / 3, "valid")))
    reach = (depth * (1 + .4 * grain(img, 34, 1, seed)[0])) * np.clip(1.5 - slope * .5, 0, 1)
    below = coords(img)[1] - sky
    snow = (below >= 0) & (below < reach) & solid
    settle(img, snow)
    img[moved(snow, 0, -1) & ~solid] = STEEL[3]
    return img


def fir(seed: int, dim: float = 0, laden: float = .9, lowest: int = 0) -> Sprite:
    """Tiers of dark boughs, a share of them `laden` with a pillow of snow. A young tree lacks the tiers below `lowest`."""
    rng, img = Random(seed), new(76, 122 - 17 * lowest)
    blit(img, limb(img, [(38, len(img) - 4), (38, 40)], [4.4 - lowest * .6, 2], WOOD, .6, 3.4 - dim), 0, 0)
    for tier in range(lowest, 6):
        y, reach, count = 78 - tier * 15, 33 - tier * 5.2, 7 - tier // 2 * 2
        needles, pillows = np.zeros_like(img), np.zeros_like(img)
        for side in sorted(np.linspace(-1, 1, count), key=lambda s: -abs(float(s))):
            tip = (38 + side * reach + rng.uniform(-1.5, 1.5), y + 31 - 8 * side * side + rng.uniform(-2, 2) - tier * 1.1)
            middle, step = (38 + side * reach * .62, y + 18 - tier * .7), 3.1 - side - dim * .8
            layer(needles, limb(img, [(38, y + 3), middle, tip], [2, 6.2 - tier * .4, .8], PINE, step - 1.3, step + 1), 1)
            if rng.random() < laden:
                slid = rng.uniform(.1, .55)
                end = (middle[0] + (tip[0] - middle[0]) * slid, middle[1] + (tip[1] - middle[1]) * slid - 3)
                light = 5.5 - side * .7 - dim
                blit(pillows, limb(img, [(38, y + 2), (middle[0], middle[1] - 3.5), end], [1.4, 4.2 - tier * .3, 2.8 - tier * .2],
                                   STEEL, light - 1.7, light + .9), 0, 0)
        shade(needles, grain(img, 90, 50, seed + tier) > .4, -1)
        layer(needles, pillows, 1)
        shade(img, moved(needles > 0, 1, 4), -1)
        blit(img, needles, 0, 0)
    return outlined(img)


def _twigs(img: Sprite, root: Point, angle: float, length: float, rng: Random, ramp: Ramp) -> list[Point]:
    """A spray that forks until it is too fine to draw. Returns its tips."""
    tip = (root[0] + length * math.sin(angle), root[1] - length * math.cos(angle))
    img[line(img, [root, tip]) & (img == 0)] = ramp[2 if length > 8 else 3 if tip[0] > img.shape[1] / 2 else 4]
    if length < 6:
        return [tip]
    return [end for turn in (-.42, .38)
            for end in _twigs(img, tip, angle * .85 + turn + rng.uniform(-.2, .2), length * rng.uniform(.6, .78), rng, ramp)]


def birch(seed: int, in_leaf: bool = False) -> Sprite:
    """Two white stems, scored with black, under a haze of twigs that still hold some gold."""
    rng, img = Random(seed), new(96, 128)
    forks: list[tuple[Point, float]] = []
    for foot, lean, top, girth in ((52, rng.uniform(8, 14), 56, 3), (45, rng.uniform(-9, -2), 42, 4.2)):
        spine = [(foot + lean * t ** 1.4 + rng.uniform(-1, 1), 123 - (123 - top) * t) for t in np.linspace(0, 1, 7)]
        stem = limb(img, spine, list(np.linspace(girth, 1.2, 7)), CREAM, 3.2, 7.4)
        stem[(stem > 0) & (grain(img, 40, 110, seed + foot) + .5 * (coords(img)[1] > 114) > .52)] = ROCK[2]
        layer(img, stem, 1)
        forks += [(at, (-1) ** i * rng.uniform(.7, 1.1)) for i, at in enumerate(spine[3:])] + [(spine[-1], 0)]
        forks += [(spine[4], math.copysign(1.1, lean))]
    img = outlined(img)[1:-1, 1:-1]
    tips = [tip for at, angle in forks for tip in _twigs(img, at, angle, rng.uniform(11, 15), rng, TILE)]
    if in_leaf:
        crown = np.zeros_like(img)
        canopy(crown, [(x, y + 4, rng.uniform(9, 13)) for x, y in tips[::3] if 13 < x < 83 and y > 6], LEAF, rng, 3.6, 8.4)
        blit(img, outlined(crown, 2), -1, -1)
    for x, y in tips * (not in_leaf):
        if rng.random() < .8:
            leaves = rng.choice((".cb. ccba .ba.", ".cc.. cbbcb .a.ba", "cc. bba", "cb.. bacc ..ba"))
            blit(img, grid(leaves, AMBER.keys("abc", 4 - (x > 54))), x - 2, y - 1)
    return img


def juniper(seed: int, berries: bool = False) -> Sprite:
    rng, img = Random(seed), new(46, 32)
    canopy(img, [(13, 21, 10), (32, 21, 10), (23, 23, 9), (21 + rng.uniform(-3, 3), 13, 12)], LEAF if berries else PINE, rng, 1.4, 5.6)
    for x, y in ((9, 21), (18, 15), (27, 17), (34, 22), (21, 24), (14, 25)) * berries:
        blit(img, grid("cb. bab .ba", RED.keys("abc", 2)), x, y)
    return snowed(outlined(img), 7, seed)


def dogwood() -> Sprite:
    rng, img = Random(2), new(48, 38)
    for angle in (-.9, .9, -.45, .5, 0):
        _twigs(img, (24 + angle * 5, 35), angle, rng.uniform(12, 15), rng, RED)
    blit(img, ball(img, (24, 37), (10, 4), STEEL, 4, 6.4), 0, 0)
    return img


def reeds(seed: int, height: int, ramp: Ramp = DIRT, plumes: bool = True) -> Sprite:
    rng, img = Random(seed), new(30, height + 8)
    foot = height + 7
    for i, side in enumerate((-1, 1, -.3, .5, -.7, .1, .8, -.1, .3)):
        length = height * rng.uniform(.6, 1) * math.cos(side * .6)
        x, tip = 14 + side * 5, (round(16 + side * 9), round(foot - length))
        stalk = line(img, [(x, foot), (x + side * 2, foot - length * .6), tip])
        img[moved(stalk, 1, 0)] = ramp[2 + (i > 4)]
        img[stalk] = ramp.at(3.4 + (foot - coords(img)[1]) / height * 3)[stalk]
        if plumes and i in (2, 3, 5, 7):
            blit(img, grid("..cb .cba .cba cba. ba.. a...", AMBER.keys("abc", 3)), tip[0], tip[1] - 5)
    return img


def rock(seed: int, width: int, height: int) -> Sprite:
    art = boulder(seed, width, height)
    return snowed(np.where(art // 8 == GRASS.slot, ROCK.at(art % 8), art), height * .3, seed)


def crag(seed: int) -> Sprite:
    """An outcrop: boulders shouldering one another."""
    img = new(112, 78)
    for i, (x, y, width, height) in enumerate(((28, 0, 50, 62), (2, 26, 42, 42), (62, 22, 46, 46), (34, 46, 36, 26))):
        blit(img, rock(seed + i, width, height), x, y)
    return img


def mound(seed: int) -> Sprite:
    img = new(30, 10)
    for cx, rx, ry in ((12 + seed * 5, 10, 6), (21 - seed * 12, 7, 4)):
        blit(img, ball(img, (cx, 8), (rx, ry), STEEL, 3.9, 6.6), 0, 0)
    return img


def blooms(ramp: Ramp) -> Sprite:
    """Crocuses."""
    img = new(26, 17)
    for x, y in ((10, 0), (2, 4), (18, 3), (8, 7), (16, 8)):
        blit(img, grid(".c.c. cbcba cboba .baa. 5.3.5 .434. ..2..", ramp.keys("abc", 4) | GRASS.keys("2345", 2) | {"o": AMBER[6]}), x, y)
    return img


def old_oak() -> Sprite:
    """The last oak, dead on its feet, with a hollow that something has been using as a larder."""
    img = new(120, 124)
    boughs: tuple[tuple[list[Point], list[float]], ...] = (
        ([(60, 108), (46, 117), (36, 120)], [8, 5, 1.4]), ([(60, 108), (76, 117), (86, 120)], [8, 5, 1.4]),
        ([(34, 52), (30, 30), (36, 12)], [3.6, 2.6, 1]), ([(86, 50), (92, 28), (86, 14)], [3.6, 2.4, 1]),
        ([(62, 40), (72, 24), (70, 8)], [4, 2.6, 1]), ([(56, 72), (34, 52), (16, 48), (5, 34)], [8, 5.4, 3.2, 1]),
        ([(64, 70), (86, 50), (102, 48), (114, 36)], [8, 5.4, 3, 1]),
        ([(60, 108), (59, 84), (61, 58), (56, 30), (50, 16)], [14, 13, 9, 4, 1.2]))
    for joints, radii in boughs:
        blit(img, limb(img, joints, radii, WOOD, 1, 5), 0, 0)
    bark = grain(img, 80, 14, 2)
    shade(img, bark > .3, -1)
    shade(img, bark < -.6, 1)
    layer(img, ball(img, (60, 94), (8, 11), WOOD, 5.6, 3), 1)
    blit(img, ball(img, (60, 94), (5.4, 8.4), WOOD, 1, -.4), 0, 0)
    wood = img > 0
    ledges = wood & ~moved(wood, 0, 3) & moved(wood, 0, -2)
    settle(img, ledges | moved(ledges, 0, -1), 6)
    return outlined(img)
