"""What lies under the Hourkeep: wheels wide enough to fight on, the fire below them, and the props of every age."""
import math
from dataclasses import replace

import numpy as np

from catalogue import animated, footprint, oval, standing
from effects import spark
from fittings import torch
from foliage import Bough, apple_tree, bush, flowers, oak
from furnishings import candelabrum, pillar
from horology import GEAR_FRAMES, gear, polar, spokes
from palette import AMBER, BLUE, CREAM, LEAF, RED, ROCK, STEEL, WOOD
from pixels import Mask, Point, Sprite, ball, blit, coords, grown, layer, limb, moved, new, outlined, polygon, rect, shade
from prop_set import Prop
from props import boulder
from stuff import bevelled, flames
from surfaces import bevel, mottle, rim

SQUASH, EDGE = .56, 16


def abyss(like: Sprite) -> Sprite:
    """Smoke, lit from far below. It repeats across the screen."""
    x, y = coords(like)
    heat = y / len(like) * 2.3 + .55 * mottle(like, 3, 9, 1) + .25 * mottle(like, 8, 30, 2) + .06 * ((x + y) % 2)
    return np.asarray(np.take([ROCK[0], RED[0], AMBER[1], RED[1], AMBER[2]], np.digitize(heat, (.3, 1.1, 1.75, 2.3))), np.uint8)


def wheel(like: Sprite, centre: Point, radius: int, face: Sprite) -> Sprite:
    """A brass wheel lying flat, with `face` inside its rim."""
    reach, hour = polar(like, centre, SQUASH)
    teeth = radius // 28 * 4
    body = (reach < radius - 18) | (reach < radius) & (spokes(reach, hour + 6 / teeth, teeth) < 14 - (reach - radius + 18) / 4)
    img = AMBER.at(3.9 + .55 * mottle(like, 6, 60, 2) + .5 * np.cos((hour + 1.5) * math.pi / 3)) * body
    bevel(img, body)
    shade(img, abs(reach - radius + 22) < .9, -1)
    rivets = np.hypot(spokes(reach, hour, teeth), reach - radius + 30) < 2.6
    img[moved(rivets, 1, 1)], img[rivets] = AMBER[2], AMBER[6]
    inside = reach < radius - 38
    img[inside] = face[inside]
    shade(img, inside & ~moved(inside, 2, 4), -1)
    img[rim(inside)] = AMBER[1]
    return img


def catwalk(like: Sprite, where: Mask) -> Sprite:
    x, y = coords(like)
    img = STEEL.at(1.8 - 1.4 * ((x % 32 == 0) | (y % 16 == 0)) + 1. * ((x + y // 4 * 4) % 8 < 2) * (y % 4 == 2)) * where
    img[rim(where, 4)] = STEEL[3]
    bevel(img, rim(where, 4))
    return img


def thickened(floor: Sprite) -> Sprite:
    """A floor on its edge, which the fire lights from below."""
    img, top, x = np.zeros_like(floor), floor > 0, coords(floor)[0]
    for drop in range(EDGE, 0, -1):
        below = moved(top, 0, drop)
        img[below] = AMBER.at(1.2 + 1.8 * (drop / EDGE) ** 3 + .9 * ~moved(below, 2, 0) + .4 * (x % 16 < 5))[below]
    blit(img, floor, 0, 0)
    return outlined(img)[1:-1, 1:-1]


def axle(img: Sprite, cx: int, top: int) -> None:
    x, y = coords(img)
    across = (x - cx) / 32
    collar = (y + 9 * across ** 2) % 96 < 12
    layer(img, AMBER.at(1.6 - across * .6 - across ** 2 + collar) * ((abs(across) < 1 + .12 * collar) & (y > top)), 1)


def _ice(seed: int, height: int) -> Sprite:
    img = new(height * 3 // 4, height)
    cx, foot = img.shape[1] / 2, height - 2
    for lean, share, half in ((-.3, .62, .1), (.32, .7, .1), (.04 * (seed - 1), 1, .14), (-.16, .34, .09), (.2, .3, .08)):
        base, tip, wide = cx + lean * height * .5, (cx + lean * height, foot - share * (height - 4)), half * height
        shard = polygon(img, [(base - wide, foot - 2), (tip[0] - wide, tip[1] + wide * 1.6), tip, (tip[0] + wide, tip[1] + wide * 1.6),
                              (base + wide, foot - 2), (base, foot)])
        flank = polygon(img, [tip, (base, foot), (99, foot), (99, tip[1])])
        layer(img, bevelled(shard, BLUE, 5.4) - (shard & flank).astype(np.uint8), 1)
    return outlined(img, 2)


def _snag() -> Sprite:
    img = new(64, 84)
    boughs: list[Bough] = [([(32, 50), (16, 36), (9, 14)], [3.4, 2.4, .8]), ([(32, 42), (48, 30), (56, 10)], [3.4, 2.2, .8]),
                           ([(16, 36), (3, 32)], [2, .7]), ([(47, 31), (42, 12)], [1.8, .7]), ([(32, 74), (20, 81)], [5, 1]),
                           ([(32, 74), (46, 81)], [5, 1]), ([(32, 77), (33, 46), (27, 3)], [6.4, 4.4, 1])]
    for joints, radii in boughs:
        layer(img, limb(img, joints, radii, WOOD, .4, 3), 1)
    cracks = (img > 0) & (mottle(img, 70, 20, 3) > .6)
    img[cracks] = AMBER[4]
    return outlined(img)


def _cresset(phase: float) -> Sprite:
    img = new(26, 62)
    layer(img, ball(img, (12.5, 58), (9, 3.4), STEEL, .6, 3))
    layer(img, limb(img, [(12.5, 30), (12.5, 56)], [2, 3], STEEL, .6, 3.4), 1)
    layer(img, ball(img, (12.5, 24), (10, 8), STEEL, .6, 4) * (coords(img)[1] > 23))
    img = outlined(img)
    flames(img, 23, ((9, 3.6, 11), (18, 3.6, 12), (13.5, 5.6, 19)), phase)
    return img


def _sparks(seed: int, phase: float) -> Sprite:
    img = new(48, 96)
    for i in range(3):
        age = (phase + i / 3 + seed * .17) % 1
        spark(img, 10 + i * 13 + 5 * math.sin(age * 7 + i + seed), 90 - age * 84, int(.15 < age < .6))
    return img


def _pendulum(phase: float) -> Sprite:
    img, angle = new(190, 260), .2 * math.sin(phase * math.tau)
    bob = (95 + 300 * math.sin(angle), 300 * math.cos(angle) - 74)
    layer(img, limb(img, [(95 + 74 * math.tan(angle), 0), bob], [3, 3], STEEL, .4, 3))
    for radius, low in ((30, 1), (23, 2), (9, 3)):
        layer(img, ball(img, bob, (radius, radius), AMBER, low, low + 3.6), 1)
    return outlined(img)


def serpent_mural() -> Sprite:
    """In ochre: people hand in hand round a small coiled snake, under the sun that they promised it."""
    img = new(150, 56)
    reach, hour = polar(img, (75, 34), .8)
    img[((reach - hour * .6) % 7.2 < 3.4) & (reach < 15 + hour * .6)] = AMBER[4]
    blit(img, limb(img, [(73, 18), (80, 14), (86, 15)], [1.8, 2.4, 3], AMBER, 4, 5), 0, 0)
    img[14, 86] = ROCK[0]
    for cx in (10, 26, 42, 108, 124, 140):
        for joints in ([(cx, 30), (cx, 42), (cx - 4, 52)], [(cx, 42), (cx + 4, 52)], [(cx - 8, 38), (cx, 33), (cx + 8, 38)]):
            blit(img, limb(img, joints, [1.3] * len(joints), CREAM, 4, 4), 0, 0)
        blit(img, ball(img, (cx, 26), (3.4, 3.4), CREAM, 4, 4), 0, 0)
    reach, hour = polar(img, (124, 9))
    img[(reach < 4.5) | (reach > 6) & (reach < 9.5) & (spokes(reach, hour, 8) < .8)] = AMBER[6]
    return img


def icicles(width: int) -> Sprite:
    img = new(width, 26)
    for i, x in enumerate(range(3, width - 3, 6)):
        layer(img, bevelled(polygon(img, [(x - 3, 0), (x + 3, 0), (x, 7 + i * i * 7 % 18)]), BLUE, 5), 1)
    img[grown(rect(img, 0, 0, width, 2))] = BLUE[6]
    return img


def catalogue() -> dict[str, Prop]:
    cresset, candles = animated([_cresset(i / 6) for i in range(6)], 110), animated([candelabrum(i) for i in range(4)], 140)
    out = {name: replace(fire, shapes=[footprint(fire.picture, 16, 8)], shadow=oval(fire.picture, 9))
           for name, fire in (("cresset", cresset), ("candelabrum", candles))}
    out |= {f"ice_{i}": standing(_ice(i, height)) for i, height in enumerate((72, 48, 30))}
    out |= {name: Prop(art, [footprint(art, 20, 14)], oval(art, 26)) for name, art in
            (("snag", _snag()), ("oak", oak(5, AMBER)), ("apple_tree", apple_tree(1)))}
    out |= {"bush": standing(bush(3, LEAF, CREAM), 14), "flowers": Prop(flowers(0, CREAM)), "slag": standing(boulder(2, 16, 13), 8),
            "pillar": standing(pillar(92, STEEL), 16), "torch": animated([torch(i) for i in range(4)], 120),
            "pendulum": animated([_pendulum(i / 20) for i in range(20)], 130)}
    out |= {f"sparks_{i}": animated([_sparks(i, frame / 12) for frame in range(12)], 150 + 40 * i) for i in range(2)}
    for name, radius, way in (("gear_large", 60, 1), ("gear_small", 32, -1)):
        out[name] = animated([gear(radius, AMBER, 2.2, way * frame / GEAR_FRAMES) for frame in range(GEAR_FRAMES)], 200)
    return out
