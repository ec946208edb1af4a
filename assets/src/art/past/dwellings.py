"""What Reedhome builds, out of hide, bone and reed."""
import math
from collections.abc import Sequence

import numpy as np

from house import grain
from palette import AMBER, CREAM, DIRT, RED, ROCK, STEEL, TEAL, TILE, WATER, WOOD, Ramp
from past.flora import settle, snowed
from past.ground import PALE
from pixels import Mask, Point, Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, line, moved, new, polygon, rect, shade
from props import boulder
from stuff import arch, bevelled, embers, flames, inked, planks

FISH = "..l.. .cbb. cdbba cd#ba cdbba cdcba .dcb. .cba. ..b.. .cba. cb.ba"


def bone(img: Sprite, joints: Sequence[Point], radii: Sequence[float]) -> None:
    layer(img, limb(img, joints, radii, CREAM, 2.8, 6.6), 1)


def pole(img: Sprite, start: Point, end: Point, radius: float = 2) -> None:
    layer(img, limb(img, [start, end], [radius, radius], WOOD, 1.6, 5.4), 1)


def antlers(img: Sprite, x: float, y: float, size: float) -> None:
    """A skull under its rack."""
    for side in (-1, 1):
        beam = [(x + side * dx * size, y - dy * size) for dx, dy in ((1, 1), (9, 4), (16, 9), (18, 17))]
        for (bx, by), rise in zip(beam[1:3], (9, 8)):
            bone(img, [(bx, by), (bx - side * 3 * size, by - rise * size)], [1.5, .8])
        bone(img, beam, [2, 1.9, 1.6, .8])
    bone(img, [(x, y), (x, y + 9 * size)], [4.6 * size, 2.2 * size])
    for side in (-1, 1):
        blit(img, np.full((2, 2), ROCK[1], np.uint8), x + side * 2.4 * size - .5, y)


def spiral(img: Sprite, x: float, y: float, radius: float, squash: float = 1) -> Mask:
    """Reedhome's sign: the serpent, coiled."""
    return line(img, [(x + radius * t * math.cos(t * 14), y + radius * t * math.sin(t * 14) / squash) for t in np.linspace(0, 1, 60)])


def _platform(img: Sprite, top: int) -> None:
    """A deck on stilts, and the steps down from it."""
    height, width = img.shape
    x, y = coords(img)
    img[rect(img, 8, top + 20, width - 16, 18)] = STEEL[1]
    for post in np.linspace(9, width - 10, width // 26):
        pole(img, (post, top + 20), (post, height - 9), 3)
        blit(img, ball(img, (post, height - 7), (6, 3), STEEL, 4, 6.4), 0, 0)
    deck = rect(img, 3, top, width - 6, 24)
    layer(img, planks(img, 7, 4.4, 2) * deck, 2)
    pole(img, (4, top + 24), (width - 5, top + 24), 2.4)
    for i in range(3, -1, -1):
        layer(img, bevelled(rect(img, width // 2 - 15, top + 24 + i * 5, 30, 4), WOOD, 5 - i * .4), 3)


def _doorway(img: Sprite, foot: int, lit: bool) -> None:
    """Between two tusks. Firelight shows past the flap of a door that is open to visitors."""
    (x, y), cx = coords(img), img.shape[1] / 2 - .5
    door = arch(img, cx, foot - 40, 14, 16) & (y < foot)
    shade(img, grown(door, 3), -1)
    img[door] = (AMBER.at(1 + (y - foot + 40) / 8.5 - abs(x - cx) / 9) if lit else WOOD.at(2.6 + np.sin(x) * .7))[door]
    flap = door & (abs(x - cx) > (y - foot + 36) * .42)
    img[flap] = RED.at(2.2 + .8 * np.sin(abs(x - cx) * 1.2 - y * .3))[flap]
    for side in (-1, 1):
        bone(img, [(cx + side * dx, foot - dy) for dx, dy in ((17, 1), (19, 16), (16, 31), (8, 43), (-3, 50))], [3.4, 3.3, 2.9, 2.1, .9])
        blit(img, grid("bbbbaaa aaaaaaa", RED.keys("ab", 2)), cx + side * 19 - 3, foot - 17)


def _icicles(img: Sprite, snow: Mask, seed: int) -> None:
    lip = snow & ~moved(snow, 0, -1)
    for y, x in np.argwhere(lip):
        if (x * 7 + seed) % 11 < 2:
            img[y:y + 3 + x * 5 % 6, x] = PALE


def hut(ramp: Ramp, paint: Ramp, lit: bool, snow: float) -> Sprite:
    """A dome of stitched hides over ribs. `snow` is the share of it that is covered."""
    img = new(132, 150)
    x, y = coords(img)
    _platform(img, 104)
    for dx in (-9, 9, -3, 4):
        bone(img, [(66 - dx * .6, 34), (66 + dx, 12 + abs(dx) * .5)], [2, 1.2])
    nx = (x - 65.5) / 55
    level = y - 9 * np.sqrt(np.clip(1 - nx * nx, 0, 1))
    rise = np.clip((110 - level) / 90, 0, 1)
    around = nx / np.sqrt(np.clip(1 - rise ** 2.2, .01, 1))
    dome = (abs(around) < 1) & (level < 110) & (rise < 1)
    gore = np.floor(np.arcsin(np.clip(around, -1, 1)) * 2.3 + .5)
    course = np.floor(rise * 3.6 + gore % 2 * .45 + .06 * grain(img, 30, 4, 1))
    hides = ramp.at(4.2 - around * 1.1 - .7 * around ** 2 + (gore * 3 + course * 5) % 3 * .35 - .35 + .3 * grain(img, 40, 30, 2))
    seams = course != np.roll(course, 1, 0)
    shade(hides, seams, -1)
    hides[(seams | moved(seams, 0, 1)) & (x % 4 == 0)] = CREAM[4]
    zigzag = abs(level - 98 - abs(np.arcsin(np.clip(around, -1, 1)) * 44 % 12 - 6)) < 1.6
    hides[zigzag] = paint.at(3 - around)[zigzag]
    ribs = gore != np.roll(gore, 1, 1)
    shade(hides, moved(ribs, 2, 0), -2)
    hides[ribs], hides[moved(ribs, 1, 0)] = CREAM[5], CREAM[3]
    layer(img, hides * dome, 2)
    shade(img, moved(dome, 4, 3) & ~dome, -1)
    cap = grown(dome, 2) & (rise > 1 - snow + .06 * np.cos(around * 13) + .04 * grain(img, 26, 3, 4)) & (y > 27)
    settle(img, cap, 5.8)
    shade(img, cap & (around + .25 * grain(img, 14, 24, 6) > .5), -1)
    _icicles(img, cap, 3)
    img[ellipse(img, 65.5, 31, 7, 2.6)] = WOOD[1]
    _doorway(img, 120, lit)
    return inked(img)


def longhouse(snow: float) -> Sprite:
    """Bundled reeds under a deep thatch, with the village's antlers over the door."""
    img = new(232, 176)
    x, y = coords(img)
    _platform(img, 130)
    wall = rect(img, 18, 90, 196, 54)
    layer(img, DIRT.at(4.2 + np.sin(x * .9 + 1) * .9 + .4 * grain(img, 100, 8, 1) - 1.4 * (y < 112)) * wall, 2)
    for band in (118, 135):
        img[wall & (abs(y - band) < 1.1)] = RED.at(2.4 - (x % 7 < 2))[wall & (abs(y - band) < 1.1)]
    for post in (20, 68, 163, 211):
        bone(img, [(post, 96), (post, 142)], [3, 3.4])
    for cx in (44, 187):
        layer(img, ball(img, (cx, 124), (11, 11), CREAM, 3.6, 5.6), 2)
        img[spiral(img, cx, 124, 8)] = RED[3]
    across = (x - 115.5) / (84 + (y - 24) * .36)
    eave = 104 - 16 * np.exp(-((x - 115.5) / 26) ** 2) + 2 * grain(img, 100, 1, 2)
    roof = (abs(across) < 1) & (y > 26 + 12 * across ** 4) & (y < eave)
    tier = (eave - y + 2 * grain(img, 70, 2, 3)) % 15
    layer(img, DIRT.at(5.4 - tier / 6 - across * .6 + .8 * grain(img, 110, 12, 4)) * roof, 2)
    cap = grown(roof, 2) & (y < 26 + (eave - 26) * snow + 5 * np.sin(x / 7) * grain(img, 10, 1, 5) + 4 * grain(img, 16, 2, 6))
    settle(img, cap, 5.9)
    shade(img, cap & (tier < 2) & (grain(img, 12, 20, 7) > 0) | cap & (across + .08 * grain(img, 8, 30, 2) > .78), -1)
    _icicles(img, cap, 1)
    _icicles(img, roof, 5)
    for cx in (40, 191):
        for side in (-1, 1):
            bone(img, [(cx - side * 5, 40), (cx + side * 2, 24), (cx + side * 11, 14)], [2.6, 2.2, .9])
    img[ellipse(img, 150, 38, 8, 3)] = WOOD[1]
    _doorway(img, 146, True)
    layer(img, bevelled(ellipse(img, 115.5, 76, 13, 13), RED, 2), 2)
    antlers(img, 115.5, 72, 1.5)
    return inked(img)


def rack() -> Sprite:
    """Fish, drying or at any rate freezing."""
    img = new(70, 48)
    for cx in (7, 62):
        pole(img, (cx - 4, 45), (cx + 2, 3))
        pole(img, (cx + 4, 45), (cx - 2, 3))
    pole(img, (2, 10), (67, 10), 1.6)
    for i, left in enumerate(range(14, 54, 8)):
        fish = grid(FISH, (STEEL if i % 3 else TILE).keys("abcd", 2) | {"l": WOOD[2], "#": STEEL[0]})
        blit(img, fish.repeat((1, 1, 2, 1, 3, 2, 2, 1, 1, 1, 1), 0), left, 11 + i % 2)
    return inked(img)


def pelt(img: Sprite, cx: float, cy: float, rx: float, ry: float, ramp: Ramp, step: float) -> None:
    x, y = coords(img)
    nx, ny = (x - cx) / rx, (y - cy) / ry
    skin = np.hypot(nx, ny) < .86 - .16 * np.cos(np.arctan2(ny, nx) * 4) + .07 * grain(img, 90, 90, 1)
    layer(img, ramp.at(step + np.hypot(nx * .6, ny) * 1.3 - .6 + .6 * grain(img, 50, 90, 2)) * skin, 1)


def hide_frame() -> Sprite:
    img = new(46, 54)
    for x, y in ((6, 9), (39, 9), (6, 44), (39, 44), (6, 26), (39, 26)):
        img[line(img, [(x, y), (23, 26)])] = CREAM[3]
    pelt(img, 22.5, 26, 15, 17, DIRT, 5)
    img[spiral(img, 22.5, 26, 7)] = RED[3]
    for start, end in (((5, 3), (5, 51)), ((40, 3), (40, 51)), ((2, 7), (43, 7)), ((2, 45), (43, 45))):
        pole(img, start, end, 1.7)
    return inked(img)


def totem() -> Sprite:
    img = new(46, 78)
    pole(img, (22.5, 24), (22.5, 73), 3.6)
    for y, ramp in ((42, RED), (50, TEAL), (58, RED)):
        layer(img, limb(img, [(20, y), (25, y)], [1.8, 1.8], ramp, 2, 4.4), 1)
        layer(img, limb(img, [(26, y), (31, y + 3), (33, y + 9)], [1, 1.6, .8], ramp, 2, 4.4), 1)
    antlers(img, 22.5, 22, 1)
    blit(img, ball(img, (22.5, 75), (8, 3), STEEL, 4, 6.4), 0, 0)
    return inked(img)


def paling() -> Sprite:
    """A windbreak of reeds, laced between ribs."""
    img = new(76, 36)
    x, y = coords(img)
    screen = rect(img, 5, 6, 66, 27) & (y > 10 + 3 * grain(img, 100, 1, 2))
    img[screen] = DIRT.at(5.4 - y / 22 - (x % 3 == 0) + .5 * grain(img, 100, 6, 1))[screen]
    img[screen & ((y == 17) | (y == 27))] = RED[2]
    for cx in (5, 37, 70):
        bone(img, [(cx, 32), (cx - 1, 16), (cx + 2, 3)], [2.4, 2.2, 1])
    return inked(img)


def basket(fill: Ramp) -> Sprite:
    img = new(24, 24)
    x, y = coords(img)
    body = ball(img, (11.5, 12), (10, 11), DIRT, 2.6, 6.4) * (y > 7)
    shade(body, (x // 2 + y // 2) % 2 == 0, -1)
    blit(img, body, 0, 0)
    layer(img, bevelled(ellipse(img, 11.5, 8, 10, 4), DIRT, 5), 1)
    for cx, cy in ((8, 6), (14, 5), (11, 8), (16, 8), (6, 8)):
        layer(img, ball(img, (cx, cy), (3, 2.6), fill, 2, 5.6), 1)
    return inked(img)


def jar(ramp: Ramp) -> Sprite:
    img = new(22, 28)
    x, y = coords(img)
    blit(img, ball(img, (10.5, 16), (9.4, 10.4), ramp, 1.8, 5.8), 0, 0)
    shade(img, abs(y - 13 - abs(x % 6 - 3)) < .8, -2)
    layer(img, bevelled(ellipse(img, 10.5, 5, 6.4, 3.4), ramp, 5), 1)
    img[ellipse(img, 10.5, 5, 4, 1.6)] = ramp[1]
    return inked(img)


def sledge() -> Sprite:
    img = new(66, 34)
    bone(img, [(5, 24), (50, 24), (58, 19), (58, 12)], [1.5, 1.5, 1.5, 1])
    layer(img, planks(img, 6, 4, 1) * rect(img, 5, 17, 46, 10), 1)
    for cx, ramp in ((16, ROCK), (34, DIRT)):
        layer(img, limb(img, [(cx - 3, 14), (cx + 5, 14)], [7.5, 7.5], ramp, 2.4, 6), 1)
        img[7:22, cx + 1] = RED[2]
    bone(img, [(3, 30), (52, 30), (61, 25), (62, 16)], [1.8, 1.8, 1.7, 1])
    return snowed(inked(img), 3)


def canoe() -> Sprite:
    img = new(84, 30)
    x, y = coords(img)
    along = (x - 41.5) / 40
    hull = (abs(along) < 1) & (y > 9 - 7 * along ** 4) & (y < 27 - 16 * along ** 4)
    img[hull] = DIRT.at(5.6 - (y - 12) / 5 - (x % 13 == 0))[hull]
    well = ellipse(img, 41.5, 13, 33, 5)
    img[grown(well)], img[well] = WOOD[5], WOOD.at(1.6 + (x % 8 == 0) * 2)[well]
    img[hull & (abs(y - 21 + 9 * along ** 4 + abs(x % 6 - 3) * .6) < .7)] = RED[3]
    return inked(img)


def fire_pit(lit: bool, phase: float) -> Sprite:
    img = new(44, 48)
    img[ellipse(img, 21.5, 38, 16, 7)] = ROCK[1]
    stones = sorted((36 + 6.5 * math.sin(turn * .7), 17 + 16 * math.cos(turn * .7), turn) for turn in range(9))
    for y, x, turn in stones[:4]:
        blit(img, boulder(turn, 9, 7), x, y - 4)
    for start, end in (((12, 39), (27, 31)), ((31, 39), (17, 31))):
        pole(img, start, end, 2.4)
    if lit:
        embers(img, ellipse(img, 21.5, 37, 11, 5), phase)
        flames(img, 36, ((16, 4.5, 17), (27, 4.5, 19), (21.5, 6.5, 29)), phase)
    for y, x, turn in stones[4:]:
        blit(img, boulder(turn, 9, 7), x, y - 4)
    return img


def tallow_lamp(phase: float) -> Sprite:
    img = new(22, 56)
    bone(img, [(10.5, 52), (9, 38), (10.5, 24)], [2.6, 1.7, 2])
    layer(img, ball(img, (10.5, 20), (8, 6), ROCK, 2, 6) * (coords(img)[1] > 19), 1)
    img = inked(img)
    flames(img, 19, ((10.5, 4, 14),), phase)
    return img


def snow_elk() -> Sprite:
    """A child's likeness of Rimehorn."""
    img = new(40, 42)
    for side in (-1, 1):
        for twig in ([(2, 14), (9, 8), (13, 2)], [(7, 10), (6, 3)], [(10, 7), (16, 7)]):
            img[line(img, [(20 + side * dx, y) for dx, y in twig])] = WOOD[4]
    layer(img, ball(img, (20, 32), (12, 9), STEEL, 3.6, 6.6), 1)
    layer(img, ball(img, (20, 19), (8, 7.5), STEEL, 4, 6.6), 1)
    blit(img, grid("#....# #....# ...... ..rr.. ..qq..", {"#": STEEL[0], "r": RED[4], "q": RED[3]}), 17, 17)
    return inked(img)


def fishing_hole(phase: float) -> Sprite:
    img = new(34, 18)
    x, y = coords(img)
    blit(img, bevelled(np.hypot((x - 16.5) / 16, (y - 9) / 8.4) + .1 * grain(img, 70, 70, 1) < 1, STEEL, 5), 0, 0)
    hole = ellipse(img, 16.5, 9, 11, 5)
    img[hole] = WATER.at(2 + (np.sin(np.hypot(x - 16.5, (y - 10) * 2.4) - phase * math.tau) > .6) * 1.4)[hole]
    img[hole & ~moved(hole, 0, 2)] = WATER[5]
    return img


def fur_bed(ramp: Ramp) -> Sprite:
    img = new(44, 58)
    layer(img, DIRT.at(4.4 + grain(img, 100, 10, 1)) * rect(img, 3, 6, 38, 48), 1)
    layer(img, limb(img, [(13, 13), (30, 13)], [6, 6], CREAM, 3, 6), 2)
    pelt(img, 21.5, 36, 20, 19, ramp, 3.6)
    for start, end in (((3, 4), (3, 54)), ((40, 4), (40, 54)), ((3, 54), (40, 54))):
        pole(img, start, end)
    return inked(img)


def rug(ramp: Ramp, step: float) -> Sprite:
    img = new(84, 52)
    pelt(img, 41.5, 25.5, 39, 24, ramp, step)
    return inked(img)


def counter() -> Sprite:
    """A slab on two stumps, spread with the trader's best."""
    img = new(112, 40)
    for cx in (14, 97):
        pole(img, (cx, 22), (cx, 33), 5.5)
    layer(img, WOOD.at(4.6 + .7 * grain(img, 10, 100, 1) - 2 * (coords(img)[1] > 23)) * rect(img, 2, 10, 108, 18), 2)
    layer(img, TEAL.at(2.6 + (coords(img)[0] % 6 < 2)) * polygon(img, [(38, 10), (74, 10), (74, 30), (56, 36), (38, 30)]), 1)
    bone(img, [(8, 19), (18, 19), (27, 15), (31, 8)], [3, 2.8, 2, .8])
    for cx, cy in ((84, 16), (91, 19), (98, 15)):
        layer(img, ball(img, (cx, cy), (3.6, 3), AMBER, 3, 7.4), 2)
    return inked(img)
