"""Village furniture: the well, the market and the farmyard."""
from random import Random

import numpy as np

from house import SHINGLE, STONE, beam, courses, grain
from palette import AMBER, BLUE, CREAM, DIRT, GRASS, LEAF, RED, ROCK, ROSE, STEEL, TEAL, TILE, WATER, WOOD, Ramp
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, moved, new, outlined, polygon, rect, shade
from props import LEGEND, prop


def awning(width: int, height: int, ramp: Ramp) -> Sprite:
    """Striped cloth that slopes towards the viewer and ends in a scalloped valance."""
    x, y = coords(new(width, height))
    fold = height - 7
    flared = (x - width / 2 + .5) / (.9 + .1 * np.minimum(y / fold, 1)) + width / 2
    light = np.where(y < fold, -.9 + 1.5 * y / fold, np.where(y == fold, 1.2, -.8))
    cloth: Sprite = np.where(flared // 8 % 2 == 0, ramp.at(3.2 + light), CREAM.at(4.8 + light))
    return outlined(cloth * ((flared > 0) & (flared < width) & (y < height - ((flared % 8 - 4) / 2.4) ** 2)))


def _boards(img: Sprite, left: int, top: int, width: int, rows: int, step: int = 4) -> None:
    for row in range(rows):
        beam(img, [(left, top + 2 + row * 5), (left + width - 1, top + 2 + row * 5)], 5, step)


def well() -> Sprite:
    img = new(56, 76)
    x, y = coords(img)
    drum = ellipse(img, 27.5, 65, 22, 10.5) | rect(img, 6, 52, 44, 14)
    courses(img, drum, STONE, ROCK, 0, 2)
    shade(img, x < 16, 1)
    shade(img, x > 39, -1)
    rim = ellipse(img, 27.5, 52, 23, 10.5)
    layer(img, ROCK.at(6.2 - x / 60 - 2 * (np.arctan2((y - 52) * 2.2, x - 27.5) % .52 < .07)) * rim)
    shaft = ellipse(img, 27.5, 52, 16, 6)
    img[shaft] = ROCK[2]
    img[shaft & moved(shaft, 0, 5)] = WATER[2]
    img[55, 21:27] = img[56, 30:33] = WATER[5]
    for post in (8, 46):
        beam(img, [(post, 20), (post, 53)], 4, 4)
    beam(img, [(10, 33), (44, 33)], 4)
    img[line(img, [(48, 33), (53, 33), (53, 39), (55, 39)])] = STEEL[3]
    blit(img, grid("""vuvuvuvu ututut.t ututut.t tttttt.. ...u.... ...t.... ..cccb.. .c....b. 52222223 55544433 dccbbbaa
                      .554332. .cbbbaa.""", LEGEND), 24, 31)
    roof = polygon(img, [(6, 3), (49, 3), (55, 24), (0, 24)])
    shade(img, moved(roof, 0, 6), -1)
    courses(img, roof, SHINGLE, TILE, 0, 2)
    for points in ([(6, 2), (49, 2)], [(6, 2), (1, 25)], [(49, 2), (54, 25)], [(1, 25), (54, 25)]):
        beam(img, points, 3, 4)
    return outlined(img)


def stall(cloth: Ramp, goods: tuple[Ramp, Ramp, Ramp]) -> Sprite:
    img = new(74, 70)
    img[rect(img, 5, 22, 64, 18)] = cloth.at(2.3 - (coords(img)[0] % 8 == 0))[rect(img, 5, 22, 64, 18)]
    img[rect(img, 5, 40, 64, 13)] = WOOD[1]
    for tray, ramp in enumerate(goods):
        for row in range(3):
            for i in range(3 + row % 2):
                fruit = grid(".cb.. cdbba cbbba .baa.", ramp.keys("abcd", 2 + (ramp is not RED)))
                blit(img, outlined(fruit), 8 + tray * 20 + i * 5 - row % 2 * 2, 36 + row * 4)
        beam(img, [(5 + tray * 21, 40), (5 + tray * 21, 52)], 2, 5)
    _boards(img, 4, 51, 66, 3)
    for post in (4, 69):
        beam(img, [(post, 20), (post, 69)], 4, 4)
    shade(img, rect(img, 0, 20, 74, 14), -1)
    img = outlined(img)
    blit(img, awning(72, 26, cloth), 1, 0)
    return img


def crate() -> Sprite:
    img = new(20, 24)
    _boards(img, 0, 0, 20, 2, 5)
    _boards(img, 0, 9, 20, 3, 3)
    for points in ([(2, 22), (17, 11)], [(1, 10), (1, 23)], [(18, 10), (18, 23)]):
        beam(img, points, 3, 4)
    return outlined(img)


def bench() -> Sprite:
    img = new(44, 24)
    for leg in (5, 38):
        beam(img, [(leg, 0), (leg, 23)], 3, 3)
    _boards(img, 1, 2, 42, 1)
    for row in (12, 16):
        beam(img, [(0, row), (43, row)], 4, 5)
    return outlined(img)


def woodpile() -> Sprite:
    rng, img = Random(1), new(44, 32)
    for row in range(3):
        for i in range(4 - row):
            x, y = 6 + row * 5 + i * 10, 26 - row * 8
            layer(img, limb(img, [(x + 1, y - 5), (x, y)], [5, 5.4], WOOD, 1, 4), 1)
            for radius, step in ((4.3, rng.choice((5, 6))), (2.7, 4), (1.6, 5)):
                img[ellipse(img, x, y, radius, radius)] = WOOD[step]
    return outlined(img)


def haystack() -> Sprite:
    img = new(48, 50)
    x, y = coords(img)
    beam(img, [(24, 0), (24, 12)], 2, 4)
    for cy, radius, hem in ((38, 23, 47), (29, 20, 34), (18, 13, 21)):
        tier = ball(img, (23.5, cy), (radius, radius * .62 + 4), DIRT, 3.4, 6.4)
        tier *= y + 2.5 * grain(img, 100, 1, cy) + 4 * ((x - 24) / radius) ** 2 < hem
        shade(tier, grain(img, 130, 26, cy) > .15, -1)
        shade(tier, grain(img, 130, 26, cy) > .6, -1)
        shade(img, moved(tier > 0, 0, 3), -1)
        shade(img, moved(tier > 0, 0, 2), -1)
        blit(img, np.where(tier % 8 > 5, AMBER[6], WOOD.at(tier % 8 + 1)).astype(np.uint8) * (tier > 0), 0, 0)
    return outlined(img)


def wheat(seed: int) -> Sprite:
    """A row of ripe ears; rows overlap into a field."""
    rng, img = Random(seed), new(40, 26)
    ear = grid(".d. dcb cdb dcb cba .a.", {"a": DIRT[3], "b": DIRT[4], "c": AMBER[5], "d": AMBER[6]})
    for rank in range(2):
        for x in range(2 + rank * 2, 37, 4):
            top, lean = rng.randint(0, 3) + rank * 5, rng.randint(-1, 1)
            stalk = line(img, [(x + lean + 1, top + 5), (x, 21 + rank * 3 + rng.randint(0, 1))])
            img[moved(stalk, 1, 0)], img[stalk] = DIRT[3], DIRT[4 + rank]
            blit(img, ear, x + lean, top)
    return img


def sunflower(height: int) -> Sprite:
    img = new(15, height)
    img[8:, 7], img[8:, 8] = LEAF[5], LEAF[3]
    leaf = grid(".jji.. jiiiih .ihhg. ..g...", LEGEND)
    for i, y in enumerate(range(13, height - 5, 4)):
        blit(img, leaf[:, ::-1] if i % 2 else leaf, 9 if i % 2 else 1, y)
    blit(img, grid("""...z.zy.y.. .z.yzyyyx.. ..zyy33yyxx zzyy3432yx. .yy343221xx zyy332121x. .yyx2211xww ..yxx11xww. .yx.xxxw.w.
                      ....x.w....""", LEGEND), 2, 1)
    return outlined(img)


def scarecrow() -> Sprite:
    img = new(38, 52)
    beam(img, [(19, 20), (19, 51)], 3, 4)
    for x, side in ((0, 1), (33, -1)):
        blit(img, grid("y.y.. .yzyy yzyyx .xyxx x.x..", LEGEND)[:, ::side], x, 20)
    blit(img, grid("yzyyzyyxyxx y.yxy.xyx.x y..y..x.x..", LEGEND), 14, 38)
    layer(img, limb(img, [(6, 22), (19, 21), (31, 22)], [3, 3.4, 3], BLUE, 2, 5))
    layer(img, limb(img, [(19, 23), (19, 33)], [6, 6.5], BLUE, 2, 5), 1)
    blit(img, grid("rrq rtq qqp", LEGEND), 15, 26)
    img[33, 13:26] = DIRT[5]
    layer(img, ball(img, (19, 13), (6.5, 6), DIRT, 4, 7))
    blit(img, grid("11...11 11...11 ....... 2.2.2.2 .22222.", LEGEND), 16, 11)
    layer(img, ball(img, (19, 7), (12, 2.6), WOOD, 2, 5), 1)
    layer(img, ball(img, (19, 5), (6, 5), WOOD, 2, 5) * (coords(img)[1] < 7), 1)
    return outlined(img)


def washing(frame: int) -> Sprite:
    """A clothes line in the breeze, in four frames."""
    img = new(96, 48)
    x, y = coords(img)
    below = y - 4 - 5 * np.sin(x / 96 * np.pi)
    for post in (2, 93):
        beam(img, [(post, 0), (post, 47)], 3, 4)
    for left, width, drop, ramp, step in ((10, 28, 26, CREAM, 5.2), (44, 15, 17, ROSE, 4), (65, 20, 22, TEAL, 4.2)):
        across = x - left - below / 12 * (1 + np.sin(frame * np.pi / 2 + left))
        fold = np.sin(across * .55 - frame * np.pi / 2)
        cloth = (across >= 0) & (across < width) & (below > 0) & (below < drop + fold)
        img[cloth] = ramp.at(step + fold * np.clip(below / 18, .3, 1))[cloth]
        shade(img, cloth & (abs(below - drop + 4) < 1), -1)
        img[(abs(below) < 2) & np.isin(x, (left + 2, left + width - 3))] = WOOD[5]
    img = outlined(img)
    rope = np.pad(abs(below + 1) < .5, 1)
    img[rope & (img // 8 != WOOD.slot)] = CREAM[3]
    return img


def rowboat(frame: int) -> Sprite:
    img = new(60, 30)
    x, y = coords(img)
    bow = np.clip((30 - x) / 26, 0, 1) ** 2
    deck = (abs(y - 11 - frame + 2 * bow) < 9.5 * (1 - bow) - np.clip(x - 44, 0, 9) / 3) & (x < 54)
    for drop in range(6, 0, -1):
        img[moved(deck, 0, drop)] = CREAM[4] if drop == 2 else RED[3 - drop // 3]
    img[deck] = WOOD[6]
    hold = deck & moved(deck, 0, 2) & moved(deck, 0, -2) & moved(deck, 3, 0) & moved(deck, -2, 0)
    img[hold] = WOOD.at(3 - ((y - frame) % 4 == 0))[hold]
    shade(img, hold & ~moved(hold, 1, 3), -1)
    for thwart in (22, 40):
        layer(img, WOOD.at(5 - (x > thwart + 1)) * (hold & (abs(x - thwart) < 3)), 1)
    img = outlined(img)
    img[moved(img > 0, 0, 2 - frame) & (img == 0) & (grain(img, 40, 40, frame) > -.3)] = WATER[6]
    return img


def hen(pecking: bool) -> Sprite:
    img = new(20, 18)
    blit(img, prop("hen_pecking" if pecking else "hen"), 0, 4 if pecking else 1)
    return img


def flower_tub(blooms: Ramp) -> Sprite:
    rng, img = Random(2), new(20, 22)
    blit(img, prop("barrel")[11:], 0, 10)
    top = ball(img, (9.5, 8), (9, 6), GRASS, 2, 5)
    for x, y in ((2, 5), (7, 1), (13, 3), (7, 7), (13, 8)):
        blit(top, grid(".cb. cyba .ba.", blooms.keys("abc", 4) | {"y": AMBER[6]}), x + rng.randint(-1, 0), y)
    blit(img, outlined(top), -1, 0)
    return img
