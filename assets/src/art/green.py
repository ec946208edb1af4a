"""What stands about Tidewell's green: the trades' signs, and the oak and the spring that the past can put there."""
import math
from random import Random

import numpy as np

from effects import ripples
from foliage import canopy
from house import beam
from palette import AMBER, BLUE, DIRT, GRASS, LEAF, RED, ROCK, TEAL, WATER, WOOD
from pixels import Sprite, blit, coords, ellipse, grid, layer, limb, line, new, outlined, placed, rect, shade
from props import boulder
from stuff import bevelled, drawn, inked, pool

EMBLEMS = {"inn": (BLUE, "...KKG.... ..KKG...L. .KKG...... .KKG..L... .KKG...... .KKGG...G. ..KGGGGGg. ...Gggg..."),
           "shop": (TEAL, "..KG.Gg... ...KGg.... ...rrr.... ..KKGGg... .KKGHGgg.. .KGHHHgg.. .KGGHggh.. ..Gggghh.."),
           "smithy": (RED, ".......... www4444433 .344333332 ...33322.. ....322... ...43322.. ..4433222. ..........")}
BASIN = (84, 66)


def trade_sign(trade: str) -> Sprite:
    img, (ramp, emblem) = new(30, 54), EMBLEMS[trade]
    for points in ([(3, 2), (3, 53)], [(1, 6), (28, 6)]):
        beam(img, points, 3, 4)
    img[8:12, [11, 24]] = ROCK[2]
    layer(img, bevelled(rect(img, 8, 12, 20, 18), AMBER, 4), 1)
    img[14:28, 10:26] = ramp[2]
    blit(img, drawn(emblem), 13, 17)
    return outlined(img)


def stone_ring() -> Sprite:
    img = new(84, 40)
    bed = ellipse(img, 42, 21, 34, 13)
    img[bed] = DIRT.at(2.6 + ripples(img, 16, 40, 2))[bed]
    for turn in sorted(np.arange(16) * math.tau / 16, key=math.sin):
        blit(img, boulder(round(turn * 9), 13, 10), 34.5 + 34 * math.cos(turn), 14 + 13 * math.sin(turn))
    return img


def great_oak() -> Sprite:
    """Four thousand years old, with a swing."""
    rng, img = Random(12), new(236, 232)
    for tip in ((88, 220), (148, 219), (104, 226), (134, 226)):
        blit(img, limb(img, [(118, 196), ((118 + tip[0]) / 2, 213), tip], [13, 8, 2], WOOD, 1, 4.6), 0, 0)
    for joints, radii in (([(116, 176), (84, 146), (48, 128)], [11, 8, 4]), ([(120, 174), (154, 148), (200, 136)], [11, 7, 4]),
                          ([(118, 206), (116, 182), (120, 110)], [19, 16, 15])):
        blit(img, limb(img, joints, radii, WOOD, 1, 5), 0, 0)
    bark = ripples(img, 80, 14, 3)
    shade(img, bark > .35, -1)
    shade(img, bark < -.6, 1)
    shade(img, coords(img)[1] + 7 * bark < 166, -1)
    layer(img, ellipse(img, 112, 186, 4, 7) * np.uint8(WOOD[0]), -1)
    img[146:204, [168, 184]] = DIRT[6]
    beam(img, [(164, 205), (188, 205)], 4, 5)
    img[ellipse(img, 118, 82, 92, 52)] = LEAF[1]
    rows = ((28, (92, 142)), (46, (56, 118, 180)), (70, (32, 82, 152, 204)), (90, (58, 118, 178)), (110, (26, 88, 150, 210)),
            (128, (56, 120, 184)))
    canopy(img, [(x + rng.uniform(-2, 2), y + rng.uniform(-4, 4), rng.uniform(20, 23) + 7 * (abs(x - 118) < 70)) for y, xs in rows
                 for x in xs], LEAF, rng, 1.4, 7.9)
    for _ in range(26):
        blit(img, grid(".aa. abba .cc. .cb.", AMBER.keys("abc", 4)), 118 + rng.uniform(-80, 80), rng.uniform(40, 126))
    return outlined(img)


def basin() -> Sprite:
    """A cleft in a rock over a cracked, dry bowl."""
    img = new(*BASIN)
    for seed, size, at in ((3, (34, 30), (4, 12)), (6, (32, 28), (48, 14)), (1, (46, 42), (18, 0))):
        blit(img, boulder(seed, *size), *at)
    img[line(img, [(42, 15), (41, 22)], 4)] = ROCK[0]
    layer(img, bevelled(ellipse(img, 42, 51, 36, 13.5), ROCK, 4))
    bowl = ellipse(img, 42, 49, 31, 9)
    img[bowl] = DIRT.at(4 - 2 * (abs(ripples(img, 12, 22, 5)) < .1) - 2 * ~ellipse(img, 44, 52, 31, 9))[bowl]
    return inked(img)


def spring(phase: float) -> Sprite:
    """What the thaw adds to the basin: water, and flowers along its rim."""
    img = new(*BASIN)
    x, y = coords(img)
    pool(img, ellipse(img, 42, 49, 31, 9), (42, 47), phase)
    jet = (abs(x - 41.5) < 2 + (y - 18) / 14) & (y > 17) & (y < 48)
    img[jet] = WATER.at(5.6 - (x - 42) * .2 + 1.1 * np.sin(y * .6 + x * 2 - phase * 2 * math.tau))[jet]
    for i in range(6):
        age = (phase + i / 6) % 1
        blit(img, drawn("dd"), 41 + (-1) ** i * (3 + 9 * age), 46 - 6 * math.sin(age * math.pi))
    bloom = grid(".c. cyc .c. gh. .gh", {"c": BLUE[6], "y": AMBER[6], "g": GRASS[3], "h": GRASS[6]})
    for at in ((6, 44), (11, 38), (17, 55), (28, 59), (58, 58), (70, 53), (74, 42), (66, 36), (27, 30), (54, 28)):
        img = np.where(img > 0, img, placed(img, bloom, *at))
    return img
