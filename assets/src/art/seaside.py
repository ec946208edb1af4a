"""What stands and lies on a shore."""
import numpy as np

from effects import ripples
from foliage import Bough
from house import beam
from palette import AMBER, CREAM, DIRT, GRASS, PINE, RED, ROCK, ROSE, STEEL, TEAL, WOOD
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, new, outlined, polygon, rect, shade
from props import boulder
from stuff import arch, bevelled

LEGEND = CREAM.keys("tuvw", 3) | RED.keys("pqr", 3) | ROSE.keys("kl", 4) | PINE.keys("fgh", 2) | STEEL.keys("abc", 1) | {"y": AMBER[5]}
JETSAM = {"starfish": "....r.... ....rq... rrrrqqqqp .qqrqqpp. ..qqqpp.. .qqp.pqp. .qp...pp.",
          "scallop": "..wwv.. .wlwlv. wlwlvkv wlvlvku .vlvku. ..uut..",
          "wrack": "..hh....hg...... .hggh..hggf..hg. hgf.gghgf.ggggff .f...ffgf..ff... .......ff......."}


def jetsam(name: str) -> Sprite:
    return outlined(grid(JETSAM[name], LEGEND), 2)


def gull(calling: bool) -> Sprite:
    head = "........www.yy .......wwawy.. .......wwwv.yy" if calling else "........www... .......wwawyyy .......wwwv..."
    return outlined(grid(head + " aa.ccccwwv.... .abccccwwv.... ..vbbbwwvu.... ...uvvvuu..... .....y.y...... .....y.yy.....", LEGEND))


def skerry(seed: int, width: int, height: int) -> Sprite:
    """A rock that the tide has darkened, hung with weed and studded with limpets."""
    img = boulder(seed + 7, width, height)
    y = coords(img)[1]
    img = np.where(img // 8 == GRASS.slot, ROCK.at(img % 8), img)
    tide = y + 4 * ripples(img, 16, 3, seed) - height * .68
    shade(img, tide > 0, -1)
    weed = (img > 0) & (tide > 2) & (ripples(img, 24, 8, seed) > -.1)
    img[weed] = PINE.at(img % 8 + 1)[weed]
    img[(img % 8 > 1) & (abs(tide + 2) < 3) & (ripples(img, 30, 30, 1) > .62)] = CREAM[5]
    return img


def driftwood() -> Sprite:
    img = new(58, 24)
    boughs: list[Bough] = [([(30, 15), (38, 6), (44, 3)], [3, 2, 1]), ([(12, 16), (4, 8)], [3, 1]),
                           ([(6, 19), (24, 16), (40, 18), (55, 15)], [4.4, 4.6, 3.4, 1.4])]
    for joints, radii in boughs:
        layer(img, limb(img, joints, radii, CREAM, 1.4, 5), 1)
    shade(img, ripples(img, 6, 34, 2) > .3, -1)
    return outlined(img)


def nets() -> Sprite:
    img = new(76, 46)
    x, y = coords(img)
    sag = 6 * (1 - ((x - 38) / 34) ** 2)
    mesh = (abs(x - 38) < 34) & (y > 5 + sag) & (y < 28 + 1.8 * sag + 2 * np.sin(x / 4))
    img[mesh & (((x + y) % 5 == 0) | ((x - y) % 5 == 0))] = TEAL[2]
    img[(abs(x - 38) < 34) & (abs(y - 5 - sag) < .8)] = DIRT[2]
    for left in (0, 70):
        post = new(4, 43)
        beam(post, [(1, 0), (1, 43)], 4, 4)
        blit(img, outlined(post), left, 1)
    for at in ((14, 7), (28, 9), (43, 9), (57, 7)):
        blit(img, outlined(grid(".rq. rqqp .pp.", LEGEND)), *at)
    return img


def wreck() -> Sprite:
    """A hull on its keel, sound at the bow and all ribs at the stern."""
    img = new(212, 140)
    x, y = coords(img)
    sheer = 88 - 34 * np.clip((110 - x) / 104, 0, 1) ** 2
    for rib in range(96, 204, 15):
        layer(img, limb(img, [(rib, 122), (rib + 9, 96), (rib + 7, 68 + rib * 7 % 17)], [3, 3, 1.8], WOOD, .6, 3.4), 1)
    far_side = (y > sheer - 16 * np.sin(np.clip(x - 8, 0, 150) / 60)) & (y < sheer + 9) & (x > 8) & (x + y / 2 < 160)
    layer(img, WOOD.at(1.6 + (x % 7 > 0) + .5 * ripples(img, 60, 9, 1)) * far_side)
    layer(img, limb(img, [(78, 86), (98, 6)], [4, 2.6], WOOD, 1.4, 5))
    sail = polygon(img, [(68, 16), (128, 32), (122, 58), (113, 48), (106, 66), (96, 50), (86, 60), (80, 42), (68, 48)])
    layer(img, CREAM.at(4.4 + .9 * np.sin((x + y / 4) / 3) - y / 70) * (sail & ~ellipse(img, 108, 38, 4, 3)))
    layer(img, limb(img, [(62, 13), (134, 32)], [2, 1.6], WOOD, 2, 5), 1)
    strake = (y - sheer) // 8
    hull = (y > sheer) & (y < 134) & (x > 6 + np.clip(y - 54, 0, 99) ** 2 / 150) & (x < 104 + strake * 13 + strake * 29 % 17)
    light = 4.2 - strake * .32 + .6 * ripples(img, 12, 90, 2) - 1.6 * ((y - sheer) % 8 < 1)
    layer(img, np.where(hull, np.where(strake == 1, TEAL.at(light - .6), WOOD.at(light)), 0))
    for rib in range(128, 208, 16):
        layer(img, limb(img, [(rib - 8, 132), (rib, 116), (rib + 1, 90 + rib * 5 % 19)], [3.4, 3.2, 2], WOOD, 1.4, 5), 1)
    layer(img, limb(img, [(50, 132), (22, 104), (8, 62), (5, 42)], [3.4, 3.4, 3, 2.4], WOOD, 2, 5.4), 1)
    weed = (img > 0) & (y + 9 * ripples(img, 50, 6, 4) > 124)
    img[weed] = PINE.at(img % 8 + 1)[weed]
    img = outlined(img)
    for cx, half in ((66, 30), (118, 36), (176, 32)):
        blit(img, ball(img, (cx, 140), (half, 9), DIRT, 5, 7), 0, 0)
    return img


def beacon(glow: int) -> Sprite:
    """A striped tower with a brass lantern, which brightens by `glow` steps."""
    img = new(68, 176)
    x, y = coords(img)
    across = (x - 33.5) / (17 + (y - 50) / 9)
    level = y + 5 * across ** 2
    light = 4.9 - 1.1 * across - 1.2 * across ** 2 + .4 * ripples(img, 30, 60, 1)
    joints = (level % 7 < 1) | ((x + level // 7 * 5) % 11 == 0)
    tower = np.where(level > 152, ROCK.at(light - .4 - 1.4 * joints),
                     np.where(level // 26 % 2 == 1, RED.at(light - 1.6), CREAM.at(light + .4 - .6 * joints)))
    layer(img, np.where((abs(across) < 1) & (y > 50) & (level < 174), tower, 0))
    layer(img, WOOD.at(3 - (x % 4 == 0)) * (arch(img, 33.5, 142, 8.5, 8) & (y < 173)))
    for top in (76, 110):
        layer(img, AMBER.at(6 - (y - top) / 6) * (arch(img, 33.5, top, 3, 3) & (y < top + 11)), 3)
    layer(img, bevelled(ellipse(img, 33.5, 52, 25, 8), ROCK, 4), 3)
    glass = rect(img, 21, 24, 26, 27)
    img[glass] = AMBER.at(7 + glow - np.hypot(x - 33.5, y - 37) / 5)[glass]
    img[glass & ((x - 21) % 25 % 8 == 0)] = AMBER[2]
    layer(img, ball(img, (33.5, 25), (17, 16), TEAL, 1.6, 5.4) * (y < 26))
    layer(img, ball(img, (33.5, 7), (3, 3.4), AMBER, 4, 7), 1)
    img = outlined(img)
    rail = [(34.5 + 24 * np.cos(turn), 45 + 7 * np.sin(turn)) for turn in np.linspace(0, np.pi, 11)]
    img[line(img, rail) | np.any([line(img, [at, (at[0], at[1] + 8)]) for at in rail], 0)] = STEEL[1]
    return img
