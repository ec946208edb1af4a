"""What stands on a room's floor."""
from random import Random

import numpy as np

from fittings import flame, ripple
from horology import gear, wall_clock
from house import beam, grain
from palette import AMBER, BLUE, CREAM, LEAF, RED, ROCK, STEEL, TEAL, VIOLET, WOOD, Ramp
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, moved, new, outlined, rect, shade
from props import LEGEND, prop
from relics import column
from surfaces import bevel, rim

CUP = "vvvu. v11uu vvuu.u vuutu. .utt.."
PAPERS = ".vvvvvvuvvvvvv. .vtttvvuvttttv. .vvvvvvuvvvvvv. .vttttvuvtttvv. .vvvvvvuvvvvvv. quuuuuutuuuuuuq qqqqqqqpqqqqqqq"


def _board(img: Sprite, box: tuple[int, int, int, int], step: float, ramp: Ramp = WOOD) -> None:
    part = rect(img, *box)
    layer(img, ramp.at(step + .6 * grain(img, 16, 90, box[1])) * part, 1)
    bevel(img, part)


def pillar(height: int, ramp: Ramp) -> Sprite:
    img = new(30, height)
    x, y = coords(img)
    across = (x - 14.5) / 10
    _board(img, (1, height - 9, 28, 9), 3, ramp)
    _board(img, (1, height - 16, 28, 8), 4.6, ramp)
    shaft = (abs(across) < 1) & (y > 8) & (y < height - 10 - 3 * across ** 2)
    light = 4.4 - 1.2 * across - 1.2 * across ** 2 - (x % 4 == 1) - 1.4 * ((y + 2 * across ** 2).astype(int) % 19 == 12)
    layer(img, ramp.at(light + .4 * grain(img, 44, 50, 1) - (y < 23)) * shaft)
    for box, step in (((3, 14, 24, 4), 3.4), ((0, 8, 30, 6), 3.4), ((0, 0, 30, 9), 5)):
        _board(img, box, step, ramp)
    return outlined(img)


def shelves(seed: int, bottles: bool = False) -> Sprite:
    """Three rows of books, or of bottles."""
    rng, img = Random(seed), new(48, 60)
    _board(img, (0, 4, 48, 56), 3)
    _board(img, (0, 0, 48, 7), 4.6)
    for foot in (22, 38, 54):
        img[foot - 13:foot, 3:45], img[foot, 3:45], x = WOOD[0], WOOD[5], 4
        while x < 40:
            ramp, width, height = rng.choice((RED, TEAL, BLUE, AMBER, LEAF, VIOLET)), rng.randint(3, 4), rng.randint(8, 12)
            if bottles or rng.random() < .1:
                blit(img, grid(".ww. .ba. .ba. cbba dbba cvua cuta bbaa", LEGEND | ramp.keys("abcd", 2)), x, foot - 8)
                width = rng.randint(5, 8)
            else:
                img[foot - height:foot, x:x + width] = ramp.at([3, 3, 2, 1][-width:])
                img[[foot - height + 2, foot - 3], x:x + width - 1] = AMBER[5]
            x += width
    return outlined(img)


def table(width: int, *things: tuple[Sprite, int, int]) -> Sprite:
    """Each thing has the place of its top left corner."""
    img = new(width, 48)
    for left in (3, width - 8):
        _board(img, (left, 34, 5, 14), 2.6)
    _board(img, (1, 33, width - 2, 6), 2.4)
    for top in (12, 19, 26):
        _board(img, (0, top, width, 8), 5)
    for art, x, y in things:
        part = np.zeros_like(img)
        blit(part, art, x, y)
        shade(img, moved(part > 0, 2, 1), -1)
        blit(img, part, 0, 0)
    return outlined(img)


def workbench() -> Sprite:
    return table(76, (wall_clock(3), 4, 4), (gear(8, AMBER, 5), 22, 11), (outlined(grid(PAPERS, LEGEND)), 42, 22),
                 (gear(7, STEEL, 4), 57, 10))


def supper_table() -> Sprite:
    cloth = new(26, 28)
    x, y = coords(cloth)
    cloth = np.where((x // 3 + y // 3) % 2, CREAM.at(5 - (y > 21) * 2), RED.at(4 - (y > 21) * 2))
    return table(60, (cloth, 17, 12), (prop("loaf"), 23, 17), (outlined(grid(CUP, LEGEND)), 6, 18), (prop("cabbage"), 45, 13))


def desk() -> Sprite:
    return table(56, (outlined(grid(PAPERS, LEGEND)), 8, 18), (gear(7, STEEL, 4), 32, 12))


def stool() -> Sprite:
    img = new(18, 18)
    for left in (2, 12):
        _board(img, (left, 8, 4, 10), 3)
    img[ellipse(img, 8.5, 7, 9, 5)] = WOOD[2]
    layer(img, ball(img, (8.5, 5), (8.5, 5), RED, 2, 4.4), 1)
    return outlined(img)


def bed() -> Sprite:
    img = new(44, 74)
    x, y = coords(img)
    _board(img, (2, 3, 40, 18), 3.6)
    layer(img, rect(img, 3, 16, 38, 46) * np.uint8(CREAM[4]))
    layer(img, limb(img, [(13, 21), (30, 21)], [6, 6], CREAM, 3.6, 6.4), 1)
    patch = (x // 8 + (y - 2) // 8) % 2 > 0
    light = 3.5 - abs(x - 18) ** 3 / 7000 + ((x % 8 == 4) & (y % 8 == 6)) * 2
    layer(img, np.where(rect(img, 2, 32, 40, 32), np.where(patch, BLUE.at(light), TEAL.at(light + .4)), 0).astype(np.uint8))
    _board(img, (2, 30, 40, 5), 5, CREAM)
    _board(img, (2, 60, 40, 11), 3.6)
    for left in (0, 39):
        for top, height in ((2, 20), (56, 18)):
            _board(img, (left, top, 5, height), 3.4)
            layer(img, ball(img, (left + 2, top + 1), (3, 3), WOOD, 3, 6), 1)
    return outlined(img)


def cask() -> Sprite:
    """A great barrel on its side, with a tap."""
    img = new(44, 54)
    x, y = coords(img)
    layer(img, limb(img, [(21.5, 19), (21.5, 29)], [19, 21], WOOD, 1, 5))
    img[rim(ellipse(img, 21.5, 25, 21, 21), 2) & (y < 24)] = STEEL[2]
    head = ellipse(img, 21.5, 32, 19, 18)
    layer(img, WOOD.at(3.6 - x / 50 - 1.6 * (x % 6 == 0) + .5 * grain(img, 90, 14, 2)) * head)
    shade(img, head & ~moved(head, 3, 5), -1)
    img[rim(head, 2)] = STEEL.at(3.6 - (x + y) / 36)[rim(head, 2)]
    beam(img, [(2, 50), (41, 50)], 6, 2)
    blit(img, outlined(grid("yyx .x. yxw yxw .w.", LEGEND)), 19, 35)
    return outlined(img)


def candelabrum(frame: int) -> Sprite:
    img = new(25, 52)
    layer(img, ball(img, (12, 49), (7, 3.4), AMBER, 2, 5))
    for joints in ([(4, 21), (5, 27), (12, 30), (19, 27), (20, 21)], [(12, 18), (12, 48)]):
        layer(img, limb(img, joints, [1.5] * len(joints), AMBER, 2, 6), 1)
    wicks = ((4, 14), (12, 10), (20, 14))
    for x, y in wicks:
        blit(img, grid(".vvu. .vuu. .vut. .vut. .vut. .vut. yyxww", LEGEND), x - 2, y)
    img = outlined(img)
    for i, (x, y) in enumerate(wicks):
        blit(img, flame((frame + i) % 4, 1.7), x - 2, y - 8)
    return img


def urn(ramp: Ramp) -> Sprite:
    img = new(20, 26)
    img = ball(img, (9.5, 15), (9.5, 11), ramp, 1, 5)
    x, y = coords(img)
    shade(img, np.abs(y - 13 + (x - 9.5) ** 2 / 30 - np.abs(x % 4 - 2)) < .8, 2)
    layer(img, ball(img, (9.5, 4), (6.5, 3.6), ramp, 3, 5.4))
    img[ellipse(img, 9.5, 3.6, 4, 1.8)] = ramp[0]
    return outlined(img)


def sunken_column() -> Sprite:
    img = new(35, 34)
    blit(img, ripple(5), 2, 19)
    shaft = column(46, 1)[:28]
    x, y = coords(shaft)
    shaft = np.where(shaft // 8 == ROCK.slot, STEEL.at(shaft % 8 - 1.4), shaft)
    shaft[y >= 28 - ((x - 17) / 6) ** 2] = 0
    blit(img, shaft, 0, 0)
    return img


def apples() -> Sprite:
    img = new(24, 14)
    for x, y in ((0, 2), (6, 0), (16, 6), (5, 5)):
        blit(img, outlined(grid(".rqp. rrqqp qqqpp .ppp.", LEGEND)), x, y)
    return img


def balustrade(width: int, ramp: Ramp = ROCK) -> Sprite:
    img = new(width, 24)
    _board(img, (0, 19, width, 5), 3.6, ramp)
    for x in range(4, width - 2, 8):
        layer(img, limb(img, [(x, 5), (x, 10), (x, 15), (x, 19)], [2, 1.4, 3.2, 1.6], ramp, 2, 5.4), 1)
    _board(img, (0, 0, width, 6), 5, ramp)
    return outlined(img)
