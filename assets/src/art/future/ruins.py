"""Tidewell's houses after three centuries, and what Lastlight has built out of scrap."""
import math
from collections.abc import Sequence
from random import Random

import numpy as np

import buildings
from effects import spark
from future.horizon import profile
from future.tones import SOOT
from horology import gear
from house import beam, grain
from palette import AMBER, BLUE, CREAM, LEAF, RED, ROCK, STEEL, TEAL, TILE, VIOLET, WOOD, Ramp
from pixels import Mask, Point, Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, line, moved, new, outlined, polygon, rect
from pixels import shade
from props import boulder
from props import dial as whole_dial
from stuff import bevelled, cask, flames

Box = tuple[int, int, int, int]


def rusted(img: Sprite, seed: int, amount: float = 0) -> Sprite:
    """Rust in streaks, over iron and paint."""
    streaks = grain(img, 26, 12, seed) + .5 * grain(img, 90, 50, seed + 1) > .45 - amount
    return np.where(streaks & np.isin(img // 8, (STEEL.slot, TEAL.slot, BLUE.slot, SOOT.slot)), TILE.at(img % 8), img)


def tin(img: Sprite, box: Box, ramp: Ramp) -> None:
    """Nail on a sheet of corrugated iron, a little askew."""
    left, top, width, height = box
    x, y = coords(img)
    skew = (left + top) % 5 - 2
    sheet = polygon(img, [(left, top), (left + width, top + skew), (left + width, top + height + skew), (left, top + height)])
    part = ramp.at(np.array([4, 3, 2, 3])[x.astype(int) % 4] + 1. * ~moved(sheet, 0, 1) - (ramp is STEEL) * .6) * sheet
    part[sheet & (x % 8 == 1) & (moved(sheet, 0, 2) & ~moved(sheet, 0, 3))] = STEEL[5]
    shade(img, moved(sheet, 2, 3), -1)
    layer(img, rusted(part, left), 2)


def _hole(img: Sprite, cx: int, cy: int, rx: int, ry: int) -> None:
    """A gap in a roof, with the rafters showing."""
    x, y = coords(img)
    gap = (np.hypot((x // 4 * 4 - cx) / rx, (y // 3 * 3 - cy) / ry) + .3 * grain(img, 30, 30, cx) < 1) & (img > 0)
    shade(img, grown(gap) & ~moved(gap, 0, -1), 1)
    img[gap] = SOOT[0]
    img[gap & (y % 9 == 3)] = WOOD[2]
    img[gap & (x % 9 < 3)] = WOOD.at(4 - x % 9 - 2. * ~moved(gap, 1, 4))[gap & (x % 9 < 3)]


def _weathered(img: Sprite, seed: int) -> Sprite:
    """Plaster falls from the brick, and cracks run through the rest."""
    x, y = coords(img)
    plaster, wear = img // 8 == CREAM.slot, grain(img, 14, 18, seed) + .3 * grain(img, 60, 60, seed)
    bare = plaster & (wear > .4) & (img % 8 < 6)
    img[bare] = TILE.at(np.where((y % 4 == 0) | ((x + y // 4 * 4) % 8 == 0), 2, img % 8 - 1.))[bare]
    shade(img, bare & ~moved(bare, 1, 1), -1)
    shade(img, plaster & (abs(wear + .25) < .035), -2)
    return img


def _fallen(img: Sprite, skyline: Sequence[Point], rafters: Sequence[Box]) -> Sprite:
    """Only what is below the skyline stands, with a few timbers over it."""
    x, y = coords(img)
    stands = y // 4 * 4 > profile(x // 6 * 6, skyline) + 4 * grain(img, 33, 1, 2)
    out = np.zeros_like(img)
    for x0, y0, x1, y1 in rafters:
        beam(out, [(x0, y0), (x1, y1)], 4, 2)
    shade(img, stands & ~moved(stands, 0, 2), 1)
    blit(out, img * stands, 0, 0)
    return outlined(out)[1:-1, 1:-1]


def _unlit(img: Sprite) -> Sprite:
    return np.where(img // 8 == AMBER.slot, SOOT.at(img % 8 // 6), img)


def cottage() -> Sprite:
    img = _unlit(_weathered(buildings.cottage(), 1))
    _hole(img, 36, 52, 15, 17)
    _hole(img, 88, 64, 11, 12)
    img = _fallen(img, ((0, -9), (104, -9), (116, 64), (140, 100), (165, 92), (190, 124)),
                  ((112, 34, 156, 36), (128, 36, 130, 100), (146, 36, 152, 100), (112, 62, 166, 68), (176, 84, 176, 130)))
    for ends in ((68, 128, 98, 136), (68, 148, 98, 141)):
        beam(img, [ends[:2], ends[2:]], 5, 4)
    return img


def bakery() -> Sprite:
    img = _weathered(buildings.bakery(), 2)
    _hole(img, 168, 48, 11, 11)
    for box, ramp in (((56, 34, 30, 26), TILE), ((76, 50, 26, 30), TEAL), ((18, 62, 30, 24), STEEL), ((156, 66, 26, 20), TILE),
                      ((28, 122, 36, 19), STEEL), ((62, 121, 37, 20), TILE)):
        tin(img, box, ramp)
    return img


def clock_house() -> Sprite:
    img = _weathered(buildings.clock_house(), 3)
    img[ellipse(img, 59, 81, 8, 8)] = CREAM[6]
    img[line(img, [(59, 73), (59, 86)]) | ellipse(img, 59, 81, 1.6, 1.6)] = STEEL[0]
    _hole(img, 84, 48, 10, 14)
    for box, ramp in (((20, 46, 22, 22), TILE), ((108, 106, 24, 30), TEAL), ((128, 112, 24, 26), TILE), ((70, 108, 22, 18), STEEL)):
        tin(img, box, ramp)
    return img


def barn() -> Sprite:
    img = buildings.barn()
    _hole(img, 92, 50, 14, 18)
    for box, ramp in (((28, 40, 26, 26), STEEL), ((20, 110, 18, 30), TEAL), ((96, 106, 18, 26), STEEL), ((52, 72, 28, 22), TILE)):
        tin(img, box, ramp)
    return img


def _canvas(img: Sprite, where: Mask, ramp: Ramp, light: float, seed: int) -> None:
    """Sailcloth in folds, with patches sewn on."""
    rng, (x, y) = Random(seed), coords(img)
    part = ramp.at(light + .8 * grain(img, 30, 5, seed)) * where
    for row, column in rng.sample(np.argwhere(~grown(~where, 5)).tolist(), 3):
        patch = rect(img, column - 4, row - 4, rng.randint(8, 12), 8) & where
        part[patch] = rng.choice((AMBER, RED, CREAM, BLUE)).at(part % 8)[patch]
        shade(part, patch & grown(~patch) & ((x + y) % 2 == 0), -2)
    shade(part, where & ~moved(where, 0, -2), -1)
    layer(img, part, 2)


def thatched_house() -> Sprite:
    """The thatch is long gone; a sail does for a roof."""
    img = _weathered(buildings.thatched_house(), 4)
    img[:82] = 0
    beam(img, [(40, 18), (40, 60)], 3)
    beam(img, [(128, 22), (128, 60)], 3)
    x, y = coords(img)
    sag = 5 * abs(np.sin((x - 8) / 49))
    roof = polygon(img, [(40, 26), (84, 36), (128, 30), (163, 88), (163, 99), (6, 99), (6, 88)]) & (y < 89 - sag)
    shade(img, moved(roof, 0, 6), -1)
    _canvas(img, roof & (x < 84 + (y - 30) / 9), TEAL, 3.2, 1)
    _canvas(img, roof & (x >= 84 + (y - 30) / 9), VIOLET, 2.8, 2)
    return outlined(img)[1:-1, 1:-1]


def tent(ramp: Ramp, seed: int) -> Sprite:
    img = new(76, 62)
    beam(img, [(26, 4), (26, 30)], 2)
    _canvas(img, polygon(img, [(26, 12), (56, 6), (74, 48), (50, 59)]), ramp, 2.2, seed)
    _canvas(img, polygon(img, [(26, 12), (50, 59), (2, 59)]), ramp, 3.6, seed + 1)
    way = polygon(img, [(26, 28), (35, 59), (17, 59)])
    shade(img, grown(way, 2), 1)
    img[way] = AMBER.at((coords(img)[1] - 30) / 6)[way]
    return outlined(img)


def lantern_string(frame: int) -> Sprite:
    """Jars of caught lightning between two poles."""
    img = new(124, 66)
    wire = [(4 + 116 * t, 5 + 15 * math.sin(t * math.pi)) for t in np.linspace(0, 1, 9)]
    for x in (4, 119):
        beam(img, [(x, 2), (x, 64)], 3)
    img = outlined(img)
    img[line(img, wire)] = SOOT[1]
    for i, (x, y) in enumerate(wire[1:-1]):
        ramp = (AMBER, TEAL)[i % 2]
        blit(img, outlined(grid(".00. bcca cddb cddb .ba.", ramp.keys("abcd", 4 - i % 2) | {"0": STEEL[2]})), x - 3, y)
        if i % 4 == frame:
            spark(img, x, y + 4, 2, ramp)
    return img


def windmill(phase: float) -> Sprite:
    """Six tin blades on a lattice; one loop turns it by two blades."""
    img = new(60, 112)
    for y in range(44, 100, 14):
        half = 2 + (y - 30) / 7
        img[line(img, [(30 - half, y), (32 + half, y + 14)]) | line(img, [(30 + half, y), (28 - half, y + 14)])] = TILE[2]
    for foot in (17, 43):
        layer(img, limb(img, [(30, 30), (foot, 109)], [1.4, 1.8], TILE, 1, 4.6), 1)
    for blade in range(6):
        turn = (blade + 2 * phase) * math.tau / 6
        corners = [(30 + reach * math.cos(turn + by), 28 + reach * math.sin(turn + by)) for reach, by in ((3, 0), (26, -.1), (25, .36))]
        layer(img, bevelled(polygon(img, corners), (STEEL, TEAL)[blade % 2], 3), 1)
    layer(img, ball(img, (30, 28), (4, 4), AMBER, 2, 6))
    return outlined(img)


def drum(ramp: Ramp, fire: float | None = None) -> Sprite:
    img = new(24, 46)
    staves = cask(img, 11.5, 20, 41, (9.5, 9.5), (26, 35))
    img = rusted(np.where(staves // 8 == WOOD.slot, ramp.at(staves % 8 - 1.), staves), ramp.slot)
    img[ellipse(img, 11.5, 20, 9.5, 3.8)] = STEEL[3]
    img[ellipse(img, 11.5, 20, 8, 2.6)] = ramp[2] if fire is None else AMBER[2]
    img = outlined(img)
    if fire is None:
        return img[15:]
    flames(img, 21, ((9, 4, 13), (16, 4, 11), (12, 5, 18)), fire)
    return img


def street_lamp(lean: int) -> Sprite:
    """One of those that stayed where they were put."""
    img = new(52, 78)
    top = 16 + lean
    blit(img, limb(img, [(14, 72), (14 + lean / 3, 44), (top, 14), (top + 5, 5), (top + 14, 5)], [2.2, 1.7, 1.5, 1.3, 1.2], STEEL, 0, 3),
         0, 0)
    layer(img, limb(img, [(14, 73), (14, 62)], [4.4, 2.8], STEEL, 0, 3))
    hood = grid("....cb.... ..cccbba.. .ccbbbbaa. cbbbbbaaaa .a.0g0.0a. .a0g00.0a. ..a000.a.. ...aaaa...",
                STEEL.keys("0abc", 0) | {"g": TEAL[4]})
    blit(img, hood, top + 10, 6)
    return outlined(rusted(img, lean))


def wreck(ramp: Ramp) -> Sprite:
    """A steam omnibus, down on its axles."""
    img = new(108, 64)
    x, y = coords(img)
    layer(img, limb(img, [(16, 30), (13, 8)], [3.4, 4.4], STEEL, 0, 3))
    layer(img, limb(img, [(12, 42), (34, 42)], [11, 11], STEEL, 0, 3.4))
    shade(img, (x % 9 == 4) & (y > 30), 1)
    body = rect(img, 32, 18, 72, 38)
    layer(img, bevelled(body, ramp, 2.6))
    img[body & (abs(y - 42) < 1.5)] = AMBER.at(4.5 - (y - 41))[body & (abs(y - 42) < 1.5)]
    for left in range(37, 98, 17):
        img[grown(rect(img, left, 26, 12, 11))], img[rect(img, left, 26, 12, 11)] = ramp[4], SOOT[0]
        img[polygon(img, [(left, 36), (left, 29 + left % 4), (left + 3 + left % 5, 36)])] = BLUE[5]
    roof = (abs((x - 68) / 39) ** 6 + abs((y - 14) / 9) ** 3 < 1)
    layer(img, CREAM.at(4.4 - (y - 8) / 7 + .5 * grain(img, 20, 70, 1)) * roof)
    img = rusted(img, 3, .2)
    for cx in (22, 84):
        blit(img, gear(12, TILE, 3, .2), cx - 12, 42)
    return outlined(img[:62])


def wall(width: int, seed: int) -> Sprite:
    """A stub of field wall."""
    rng, img = Random(seed), new(width + 6, 36)
    for row, courses in enumerate(("#####", "####.", "##.#.", "#....")):
        for i, laid in enumerate(courses[::1 - seed % 2 * 2]):
            if laid == "#":
                stone = boulder(rng.randrange(99), rng.randint(14, 16), 11)
                blit(img, stone, i * (width - 16) / 4 + row % 2 * 3, 23 - row * 7 + rng.randint(-1, 0))
    return img


def scrap(seed: int) -> Sprite:
    img = new(60, 44)
    tin(img, (22, 8, 20, 24), (TEAL, STEEL)[seed % 2])
    blit(img, gear(13, TILE, 3.6, seed / 3), 4, 12)
    layer(img, limb(img, [(30, 36), (52, 14 + seed * 6)], [3, 3], STEEL, .6, 3.4))
    blit(img, gear(8, AMBER, 3.6), 36, 23)
    blit(img, boulder(seed, 14, 10), 22, 31)
    return outlined(img)[1:-1, 1:-1]


def planter(seed: int) -> Sprite:
    """Pale turnips in a tin bath."""
    img = new(42, 28)
    tin(img, (2, 14, 37, 11), STEEL)
    img[rect(img, 2, 9, 38, 6)], img[rect(img, 4, 10, 34, 4)] = STEEL[3], WOOD[1]
    for i in range(4):
        top = grid("c..b. .cb.c c.bb. .bba. .vwv. vwwvu .vvu.", TEAL.keys("abc", 3) | VIOLET.keys("uvw", 4))
        blit(img, top, 6 + i * 8, 5 + (i + seed) % 2)
    return outlined(img)


def cracked_dial(phase: float) -> Sprite:
    """Split from crown to step, and still just alight."""
    img = whole_dial(phase)
    x, y = coords(img)
    path = np.interp(y, (0, 14, 24, 36, 50, 62, 76, 98), (40, 46, 39, 47, 57, 50, 58, 53))
    img[(x < path) & (y < 76)] = np.roll(img, (3, -3), (0, 1))[(x < path) & (y < 76)]
    split = (abs(x - path) < 2.2 - y / 70) & (img > 0)
    img[grown(split) & (img > 0)] = ROCK[0]
    img[split] = TEAL.at(5 + np.sin(y / 5 - phase * math.tau))[split]
    return img


def in_fruit(tree: Sprite) -> Sprite:
    """The oak, with the apple boughs that have been grafted on it."""
    rng, img = Random(4), tree.copy()
    for y, x in rng.sample(np.argwhere((img // 8 == LEAF.slot) & (img % 8 == 4) & ~grown(img == 0, 5)).tolist(), 22):
        blit(img, grid(".cb. cdba bbaa .aa.", AMBER.keys("abcd", 4)), x - 2, y - 2)
    return img
