"""What is built into a room or fixed to its walls: arches, windows, stairs, banners, pipes and flames."""
from random import Random

import numpy as np

from house import beam, grain
from palette import AMBER, BLUE, CREAM, DIRT, LEAF, RED, ROCK, STEEL, TEAL, VIOLET, WATER, WOOD, Ramp
from pixels import Mask, Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, line, moved, new, outlined, polygon, rect, shade
from props import LEGEND
from surfaces import bevel, rim


def arch(width: int, height: int, ramp: Ramp = ROCK, step: int = 5) -> Sprite:
    """Wedge stones and a keystone round a dark opening of this size."""
    img = new(width + 18, height + 12)
    x, y = coords(img)
    across, spring = x - (width + 17) / 2, 12 + width * .4
    reach = np.hypot(across, np.minimum(y - spring, 0) * 1.25)
    along = np.where(y < spring, np.arctan2(abs(across), spring - y) * (width / 2 + 4) + 5, y - spring)
    ring = (reach > width / 2) & (reach < width / 2 + 7 + 2 * (along // 10 % 2))
    img[ring] = ramp.at(step - .3 - across / width + .5 * grain(img, 40, 50, 2) - 2 * (along % 10 < 1.1))[ring]
    bevel(img, ring)
    img[reach <= width / 2] = ramp[0]
    img[(reach <= width / 2) & ~moved(reach <= width / 2, -4, 0)] = ramp[2]
    key = polygon(img, [(width / 2 + 3, 0), (width / 2 + 14, 0), (width / 2 + 12, 13), (width / 2 + 5, 13)])
    layer(img, key * np.uint8(ramp[step]))
    bevel(img, key)
    return outlined(img)[:-1]


def lancet(glass: Ramp) -> Sprite:
    """A tall window of leaded lozenges."""
    img = arch(20, 42)
    x, y = coords(img)
    panes = ~grown(~((img == ROCK[0]) | (img == ROCK[2]))) & (abs(x - 19.5) < 10)
    img[panes] = glass.at(6.4 - y / 22 + .7 * grain(img, 40, 40, 1) - 2 * (((x + y) % 7 == 0) | ((x - y) % 7 == 4)))[panes]
    img[panes & ((abs(x - 19.5) < 1) | (y == 33))] = ROCK[1]
    return np.vstack([img, np.tile(ROCK.at([[6], [5], [3], [1]]), img.shape[1])])


def casement() -> Sprite:
    """A cottage window on the afternoon, between tied curtains."""
    img = new(46, 42)
    x, y = coords(img)
    panes = rect(img, 9, 6, 28, 29)
    img[grown(panes, 2)] = WOOD[2]
    img[panes] = np.where(y + 4 * grain(img, 30, 1, 2) > 26, LEAF.at(5.5 + grain(img, 60, 60, 1)), AMBER.at(7.4 - y / 22))[panes]
    img[panes & ((abs(x - 22.5) < 1) | (y == 19))] = WOOD[3]
    beam(img, [(4, 37), (41, 37)], 4, 5)
    out = 22 - abs(x - 22.5)
    drape = np.where(y < 24, 14 - (y / 24) ** 2 * 9, 5 + (y - 24) / 4)
    layer(img, TEAL.at(3.2 + np.sin(out / drape * 13)) * ((out < drape) & (out > 1) & (y > 2) & (y < 36)), 1)
    img[(abs(y - 24.5) < 1) & (out > 1) & (out < 6)] = AMBER[6]
    beam(img, [(0, 2), (45, 2)], 3, 4)
    return outlined(img)


def steps(width: int, count: int, ramp: Ramp, top: float, bottom: float) -> Sprite:
    """A flight whose treads go from one step of light to another."""
    img = new(width, count * 8)
    x, y = coords(img)
    profile = np.array([-1, 0, 0, 0, 1, -1.4, -2, -2])[y.astype(int) % 8]
    img[:] = ramp.at(top + (bottom - top) * (y // 8) / (count - 1) + profile + .45 * grain(img, 24, 60, 3) - (x < 5))
    return img


def ladder(height: int) -> Sprite:
    img = new(28, height)
    for y in range(6, height - 3, 9):
        beam(img, [(2, y), (25, y)], 3, 4)
    for x in (2, 24):
        beam(img, [(x, 0), (x, height)], 4, 4)
    return outlined(img)


def banner(ramp: Ramp) -> Sprite:
    """The keep's hourglass, on a swallow-tailed cloth."""
    img = new(30, 58)
    x, y = coords(img)
    cloth = polygon(img, [(3, 2), (26, 2), (26, 57), (15, 47), (14, 47), (3, 57)])
    img[cloth] = ramp.at(2.5 + .7 * np.sin(x * .75 + y / 16) - x / 50)[cloth]
    img[rim(cloth, 3) & ~rim(cloth, 2)] = AMBER[4]
    blit(img, grid("""cccccccccb .b......a. .bccccbba. ..bccbba.. ...bcba... ....ba.... ....ba.... ...b.ca... ..b..c.a.. .b..cb..a.
                      .bccccbba. cccccccccb""", AMBER.keys("abc", 4)), 10, 18)
    img[1:4] = AMBER.at([[6], [4], [2]])
    return outlined(img)


def flame(frame: int, size: float) -> Sprite:
    """One of four frames."""
    img = new(round(size * 2 + 4), round(size * 4 + 2))
    x, y = coords(img)
    rise = (len(img) - 1 - y) / (len(img) - 1 - frame % 2 * size / 2)
    across = abs(x - (img.shape[1] - 1) / 2 - np.sin(rise * 5 - frame * np.pi / 2) * rise * size * .45)
    heat = np.sin(np.clip(rise + .04, 0, 1) ** .6 * np.pi) - across / size
    img[heat > .02] = AMBER.at(4 + heat * 4.4 - rise)[heat > .02]
    return img


def torch(frame: int) -> Sprite:
    img = new(14, 36)
    blit(img, flame(frame, 4.5), 0, 0)
    blit(img, outlined(grid("""d.dc.cb.a cdccbbbaa .cbbbaaa. ...432... ...432... ..cbbaa.. ...432... ...432... ....32... ...cba...
                               ...bba... ....a....""", LEGEND)), 1, 17)
    return img


def pipe(*joints: tuple[int, int]) -> Sprite:
    """Copper gone green, with a collar near each joint."""
    img = new(max(x for x, _ in joints) + 8, max(y for _, y in joints) + 6)
    img = limb(img, joints, [4] * len(joints), AMBER, 1, 4.6)
    green = (img > 0) & (grain(img, 20, 24, 5) + .6 * grain(img, 80, 80, 2) > .3)
    img[green] = TEAL.at(img % 8)[green]
    for joint in joints:
        layer(img, ball(img, joint, (5.6, 5.6), AMBER, 1, 5.4), 1)
    return outlined(img)


def chain(length: int) -> Sprite:
    """A chain that carries a clock weight."""
    img = new(16, length + 28)
    for y in range(0, length, 6):
        blit(img, grid(".dc. d..b c..a .cb. .cb. .ba.", LEGEND), 6, y)
    layer(img, limb(img, [(7.5, length + 5), (7.5, length + 21)], [6.5, 6.5], AMBER, 1.6, 6), 1)
    shade(img, np.isin(coords(img)[1], (length + 6, length + 20)), -2)
    return outlined(img)


def cobweb(size: int) -> Sprite:
    """For an upper left corner."""
    img = new(size, size)
    x, y = coords(img)
    threads: Mask = ((np.hypot(x, y) + 2 * abs(np.sin(np.arctan2(y, x) * 6))) % 7 < 1) & (np.hypot(x, y) < size - 5)
    for angle in np.arange(4) * np.pi / 6:
        threads |= line(img, [(0, 0), (size * np.cos(angle), size * np.sin(angle))])
    img[threads] = STEEL[4]
    return img


def herbs(seed: int) -> Sprite:
    """A bunch, hung to dry."""
    rng, img = Random(seed), new(15, 22)
    img[:7, 7] = CREAM[3]
    for side in (-5, 5, -2, 3, 0):
        layer(img, limb(img, [(7, 6), (7 + side, rng.randint(15, 19))], [.8, 2.2], (LEAF, VIOLET, AMBER, RED)[seed % 4], 2, 5), 1)
    img[7, 6:9] = CREAM[5]
    return outlined(img)


def puddle(seed: int) -> Sprite:
    img = new(44, 18)
    x, y = coords(img)
    wet = np.hypot(x / 22 - 1, y / 9 - 1) + .35 * grain(img, 20, 36, seed) < .72
    img[wet] = WATER.at(2.6 + grain(img, 20, 120, seed))[wet]
    img[wet & ~moved(wet, 0, 1)], img[wet & ~moved(wet, 0, -1)] = BLUE[1], WATER[4]
    return img


def ripple(age: int) -> Sprite:
    """The ring that a drop leaves, from nothing (0) to its widest (5)."""
    img = new(31, 15)
    if age:
        img[rim(ellipse(img, 15, 7, 2.4 + age * 2.5, 1.4 + age * 1.1))] = WATER[7 - (age + 1) // 2]
    return img


def straw(seed: int) -> Sprite:
    rng, img = Random(seed), new(64, 26)
    for _ in range(36):
        x, y = rng.gauss(32, 11), rng.gauss(13, 4)
        stalk = line(img, [(x, y), (x + rng.choice((-6, -4, 4, 6)), y + rng.randint(-2, 2))])
        img[moved(stalk, 0, 1)], img[stalk] = DIRT[1], DIRT[rng.randint(3, 5)]
    return img


def grate() -> Sprite:
    img = new(30, 16)
    hole = ellipse(img, 14.5, 7.5, 14, 7.5)
    img[hole] = np.where(coords(img)[0] % 4 < 2, STEEL[3], STEEL[0])[hole]
    img[rim(hole, 2)] = STEEL[2]
    bevel(img, hole)
    return outlined(img)
