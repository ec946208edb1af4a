"""The illustrations that scenes hold up: the keep from afar, and its clock from within."""
import math
from random import Random

import numpy as np

from effects import polar, ripples, spark, towards
from palette import AMBER, BLUE, CREAM, RED, ROCK, STEEL, TEAL, WOOD
from pixels import Point, Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, moved, new, polygon, rect, shade
from stuff import arch, bevelled, cog, inked, masonry, planks, voussoirs

WIDTH, HEIGHT = 240, 135
SKY = ((0, ROCK[2]), (30, ROCK[3]), (50, CREAM[2]), (66, CREAM[3]), (78, AMBER[5]), (88, AMBER[6]))
ONLOOKER = """
..ww3.....  .ww332....  .w3322....  .32221....  ..211.....  .rrrrr..r.  .cbbrrrrr.  cbbbaarr..  cabba#....  .#aa##....
.bbaa#....  .##.##....  .##.##....  .##.##....
"""


def _onlooker(img: Sprite, x: int, y: int) -> None:
    blit(img, grid(ONLOOKER, BLUE.keys("#abc", 0) | STEEL.keys("123w", 2) | {"r": RED[3]}), x, y)


def _hands(img: Sprite, centre: Point, radius: float, colour: int) -> None:
    """Stopped just short of twelve."""
    for angle, reach in ((-2.5, .8), (-1.65, .58)):
        root, belly = towards(centre, angle, -radius * .16), towards(centre, angle, radius * reach * .6)
        sides = [towards(belly, angle + side * math.pi / 2, radius / 15) for side in (-1, 1)]
        img[polygon(img, [root, sides[0], towards(centre, angle, radius * reach), sides[1]])] = colour


def _cloud_bank(img: Sprite, level: int, step: int, seed: int) -> None:
    """Billows that hang from above, lit from below by the low sun."""
    rng, bank = Random(seed), coords(img)[1] < level - 8
    for cx in range(-5, WIDTH + 20, 13):
        radius = rng.uniform(9, 20)
        bank |= ellipse(img, cx, level - 6 + rng.uniform(-5, 4) + 6 * math.sin(cx / 40 + seed), radius, radius * .45)
    img[bank] = ROCK[step]
    shade(img, bank & ~moved(bank, 2, -3) & (coords(img)[0] > 1), 1)
    shade(img, bank & (ripples(img, 12, 70, seed) > .55), 1)


def _tower(like: Sprite, cx: int) -> Sprite:
    img = np.zeros_like(like)
    x, y = coords(img)
    wall = masonry(img, 3, 2, (6, 4))
    for left, top, width in ((cx - 27, 84, 16), (cx + 12, 76, 13)):
        layer(img, wall * rect(img, left, top, width, 108 - top) * ((y > top + 2) | (x % 5 < 3)))
    layer(img, wall * polygon(img, [(cx - 11, 50), (cx + 11, 50), (cx + 14, 108), (cx - 14, 108)]))
    layer(img, masonry(img, 4, 3, (6, 4)) * rect(img, cx - 15, 27, 31, 29))
    roof = polygon(img, [(cx, 5), (cx + 7, 18), (cx + 18, 27), (cx - 18, 27), (cx - 7, 18)])
    layer(img, TEAL.at(2.4 - (x > cx + 1) - (y % 3 == 0) * .7 + (x < cx - 3) * .5) * roof)
    layer(img, bevelled(rect(img, cx - 17, 54, 35, 3), ROCK, 4))
    shade(img, (x > cx + 6) & (y > 27), -1)
    shade(img, ~moved(img > 0, 1, 0), 2)
    reach, angle = polar(img, (cx, 41))
    layer(img, bevelled(reach < 11.5, AMBER, 4))
    img[reach < 9.5] = TEAL.at(6.4 - reach / 6)[reach < 9.5]
    img[(abs(reach - 8) < .8) & (np.cos(angle * 12) > .5)] = TEAL[2]
    _hands(img, (cx, 41), 9, BLUE[0])
    for left, top, colour in ((-4, 64, AMBER[6]), (3, 79, ROCK[0]), (-20, 92, ROCK[0])):
        img[arch(img, cx + left, top, 1.6, 2) & (y < top + 6)] = colour
    img[arch(img, cx - 1, 95, 5, 5) & (y < 108)] = ROCK[0]
    img[1:6, cx] = AMBER[5]
    return inked(img)


def _dead_tree(img: Sprite, foot: Point, angle: float, length: float, rng: Random) -> None:
    tip = towards(foot, angle, length)
    img[line(img, [foot, tip], max(1, round(length / 6)))] = ROCK[0]
    if length > 5:
        for side in (-1, 1):
            _dead_tree(img, tip, angle + side * rng.uniform(.25, .7), length * rng.uniform(.55, .78), rng)


def keep() -> Sprite:
    img, rng = new(WIDTH, HEIGHT), Random(4)
    x, y = coords(img)
    height = y + 5 * ripples(img, 5, 90, 2) - abs(x - 70) / 14 + 5
    for top, colour in SKY:
        img[(height >= top) | (top == 0)] = colour
    img[ellipse(img, 70, 86, 10, 10)] = AMBER[7]
    for level, step in ((46, 3), (30, 2), (13, 1)):
        _cloud_bank(img, level, step, level)
    for level, colour in ((91, CREAM[2]), (97, ROCK[3])):
        img[y > level + 6 * ripples(img, 10, 1, level) + 1.5 * ripples(img, 50, 1, 1)] = colour
    blit(img, _tower(img, 152), 0, 0)
    land = y > 113 - 8 * np.exp(-((x - 152) / 45) ** 2) + 1.5 * ripples(img, 30, 1, 3)
    img[land] = ROCK.at(4.2 - (y - 105) / 20 + .8 * ripples(img, 14, 110, 6) + ~moved(land, 0, 1))[land]
    shade(img, land & polygon(img, [(140, 106), (178, 106), (240, 122), (240, 135), (205, 135)]), -1)
    shade(img, land & (abs(x - 151 + (y - 106) * 2.2 - 9 * np.sin((y - 106) / 4)) < (y - 101) * .55), 2)
    for cx, cy, radius in ((118, 111, 4), (186, 112, 5), (194, 115, 3), (140, 126, 4), (214, 130, 8), (226, 133, 6)):
        layer(img, bevelled(polygon(img, [(cx - radius, cy), (cx - radius / 2, cy - radius), (cx + 2, cy - radius * .8),
                                          (cx + radius, cy)]), ROCK, 2), 1)
    ledge = y > 118 + (x / 40) ** 4 + 2 * ripples(img, 26, 1, 5)
    img[ledge] = ROCK.at(.8 + .6 * ripples(img, 24, 80, 1) + 2 * ~moved(ledge, 0, 1))[ledge]
    _dead_tree(img, (20, 121), -1.5, 21, rng)
    _dead_tree(img, (216, 114), -1.65, 10, rng)
    _onlooker(img, 42, 108)
    for _ in range(46):  # ash on the wind
        blit(img, grid(rng.choice(("a", "aa")), {"a": CREAM[3]}), rng.randrange(WIDTH), rng.randrange(40, HEIGHT))
    return img


def _clock_face(img: Sprite, centre: Point, radius: int) -> None:
    reach, angle = polar(img, centre)
    glass = reach < radius
    glare = polar(img, (centre[0] - 12, centre[1] - 14))[0]
    img[glass] = AMBER.at(7.9 - glare / 24 + .4 * ripples(img, 30, 60, 2))[glass]
    img[glare < 11] = CREAM[6]
    off_hour = abs((angle + math.pi / 12) % (math.pi / 6) - math.pi / 12) * reach
    outer = glass & (reach > radius - 5)
    img[outer] = TEAL.at(4.5 + .6 * np.sin(angle * 12))[outer]
    img[glass & (off_hour < .6) & (reach > 14)] = AMBER[4]
    img[(abs(reach - 14) < .6) | (abs(reach - radius + 18) < .6)] = AMBER[3]
    strokes = np.rint(angle / (math.pi / 6)) % 3
    numerals = np.where(strokes == 0, (off_hour < .9) | (abs(off_hour - 3) < .8), np.where(strokes == 1, off_hour < 1.1,
                                                                                           abs(off_hour - 1.8) < .9))
    img[numerals & (abs(reach - radius + 11.5) < 4) | (abs(reach - radius + 5) < .7)] = WOOD[2]
    _hands(img, centre, radius, WOOD[1])
    layer(img, ball(img, centre, (4.5, 4.5), AMBER, 1, 4), 0)


def clock() -> Sprite:
    img, centre, radius, rng = new(WIDTH, HEIGHT), (120, 56), 46, Random(2)
    x, y = coords(img)
    reach, angle = polar(img, centre)
    img[:] = masonry(img, 2, 1, (13, 7))
    shade(img, reach + 8 * ripples(img, 30, 30, 1) > 88, -1)
    blit(img, voussoirs(img, centre[0], centre[1] - radius - 8, radius + 8.5, 8), 0, 0)
    shade(img, arch(img, centre[0], centre[1] - radius - 8, radius + 8.5, radius + 8.5), -1)
    layer(img, bevelled(reach < radius + 2.5, AMBER, 2))
    _clock_face(img, centre, radius)
    floor = y > 108
    board = np.floor((x - 120) / (y - 69.5) * 3)
    img[floor] = WOOD.at(2 - (board != np.roll(board, 1, 1)) + .5 * ripples(img, 60, 20, 3))[floor]
    patch = polar(img, (126, 123), 4.6)
    shade(img, floor & (patch[0] < 80), 1)
    lit = floor & (patch[0] < 62) & (abs(np.sin(patch[1] * 2)) * patch[0] > 5) & (abs(patch[0] - 44) > 2)
    img[lit] = AMBER.at(img % 8 + 2)[lit]
    wall = ~floor & (reach > radius + 2.5)
    for length, width in ((44, -.3), (26, .2)):
        shade(img, wall & (np.cos(angle * 12) > width) & (reach < radius + length * (1 + .5 * np.sin(angle))), 1)
    shafts = (reach > radius - 1) & (y < 121) & (abs(angle - math.pi / 2) < .9) & (np.cos(angle * 18) < -.1)
    img[shafts & ((x + y) % 2 == 0) & ((reach < radius + 13) | (y % 2 == 0))] = AMBER[6]
    for at, size, teeth, step, ramp in (((44, 30), 24, 12, 1, STEEL), ((204, 92), 25, 12, 1, STEEL), ((14, 80), 40, 18, 2, AMBER),
                                        ((222, 30), 42, 18, 2, AMBER), ((52, 116), 17, 9, 3, AMBER)):
        wheel = cog(img, at, size, teeth, size, step, ramp)
        shade(wheel, ~moved(wheel > 0, 1 if at[0] > 120 else -1, 0), 2)
        layer(img, wheel)
    layer(img, planks(img.T, 7, 1.4, 2).T * (y < 6))
    blit(img, limb(img, [(182, 0), (182, 84)], [1, 1], STEEL, 0, 2), 0, 0)
    layer(img, limb(img, [(182, 86), (182, 97)], [4, 4], AMBER, 1, 4.6))
    shade(img, polygon(img, [(112, 120), (118, 120), (126, 134), (116, 134)]), -3)
    _onlooker(img, 112, 107)
    for i in range(30):
        spark(img, rng.gauss(126, 32), rng.uniform(70, 122), int(i < 5))
    return img
