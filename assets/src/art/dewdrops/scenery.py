"""The wells, each a brass case of dark glass, and the terrace of the Between on which they stand."""
from random import Random

import numpy as np

import between
from furnishings import balustrade
from horology import gear, hand, numerals, polar, spokes
from house import grain
from palette import AMBER, BLUE, INK, NIGHT, RED, ROCK, TEAL, VIOLET
from pixels import Sprite, ball, blit, coords, grown, layer, line, moved, new, outlined, rect, shade
from surfaces import bevel, mottle, rim

COLUMNS, ROWS, ENTRY_COLUMN = 6, 12, 2


def _glass(cell: int) -> Sprite:
    img = new(COLUMNS * cell, ROWS * cell)
    x, y = coords(img)
    img = NIGHT.at(.2 + 2.6 * (y / len(img)) ** 2 // 1 + x // cell % 2)
    centre = (3 * cell - .5, 6 * cell - .5)
    reach, hour = polar(img, centre)
    etched = (abs(reach - 2.5 * cell) < .6) | (abs(reach - 2.2 * cell) < cell / 7) & (spokes(reach, hour, 12) < cell / 18)
    shade(img, etched | hand(img, centre, 10.1, 1.3 * cell) | hand(img, centre, 1.8, 1.9 * cell), 1)
    shade(img, (x % cell == 0) & (y % cell == 0), 3)
    img[(x < cell // 8) | (y < cell // 8)] = INK
    left, near, far = ENTRY_COLUMN * cell, cell // 4, cell - cell // 4 - 1
    hourglass = line(img, [(left + near, near), (left + far, near), (left + near, far), (left + far, far), (left + near, near)])
    hourglass |= (abs(x - left - (cell - 1) / 2) < y - cell / 2) & (y > cell * .6) & (y <= far)
    img[moved(hourglass, 1, 1)], img[hourglass] = RED[1], RED[3]
    return img


def well(cell: int) -> Sprite:
    """Sides and sill a third of a cell thick; above the glass, the tray between two rails of a sixth."""
    side, rail = cell // 3, cell // 6
    top = cell + 2 * rail
    img = new(COLUMNS * cell + 2 * side, top + ROWS * cell + side)
    height, width = img.shape
    x, y = coords(img)
    img[:top] = VIOLET.at(.4 + 1.4 * y / top)[:top]
    blit(img, _glass(cell), side, top)
    for at, thick in ((0, rail), (top - rail, rail), (height - side, side)):
        bar = rect(img, 0, at, width, thick)
        img[bar] = AMBER.at(np.interp((y - at) / (thick - 1), (0, .3, .8, 1), (6, 5.4, 3.4, 2 if thick > 2 else 3)))[bar]
    shade(img, (y > height - side + 1) & (y < height - 2) & ((x - side) % (cell // 2) == 0), -2)
    for left in (0, width - side):
        post = rect(img, left, 0, side, height)
        img[post] = AMBER.at(np.interp((x - left) / (side - 1), (0, .3, .8, 1), (3.6, 6.2, 3.6, 1.4)))[post]
        shade(img, post & (y > top) & ((y - top + x - left) % (cell // 2) < 1), -1)
        for level in (side / 2 - .5, top - rail / 2, top + 4 * cell, top + 8 * cell, height - side / 2 - .5):
            collar = post & (abs(y - level) < side * .8)
            shade(img, grown(collar) & post & ~collar, -3)
            img[collar] = AMBER[5]
            bevel(img, collar)
            layer(img, ball(img, (left + side / 2 - .5, level), (side * .38, side * .38), TEAL, 2, 6.4), 2 * (cell > 12))
    return outlined(img)


def _sky() -> Sprite:
    img, rng = new(640, 360), Random(5)
    x, y = coords(img)
    clouds = sum(weight * grain(img, cells, cells * 3, cells, 640) for cells, weight in ((4, .5), (11, .3), (30, .16), (70, .07)))
    veil = clouds + .45 * np.cos((y + x * .35) / 44) + (y / 300) ** 3 * .8 + .05 * ((x + y) % 2)
    img = VIOLET.at(np.digitize(veil, (-.05, .7, 1.4)))
    img[veil < -.45] = INK
    for _ in range(520):
        img[rng.randrange(300), rng.randrange(640)] = rng.choice((VIOLET[3], VIOLET[4], VIOLET[4], BLUE[5], VIOLET[6]))
    centre = (319.5, 190)
    reach, hour = polar(img, centre)
    dial = (abs(reach - 112) < 1.6) | (abs(reach - 102) < .6) | (abs(reach - 66) < .8) | numerals(img, centre, 84, zoom=2)
    dial |= (abs(reach - 107) < 5) & (spokes(reach, hour, 60) < .7) | hand(img, centre, 10.1, 48) | hand(img, centre, 1.7, 64)
    band = (reach < 112) & (reach > 66)
    img[band] = BLUE.at(1.3 + .5 * clouds + (y - 190) / 260)[band]
    shade(img, moved(dial, 1, 1), -1)
    img[dial] = AMBER.at(2.6 + .7 * clouds - (x + y - 510) / 200)[dial]
    blit(img, ball(img, centre, (4, 4), TEAL, 1, 5), 0, 0)
    return img


def _floor(img: Sprite, horizon: int) -> None:
    x, y = coords(img)
    depth = np.maximum(y - horizon, 0) + 34
    course = np.floor(np.log(depth) * 6.5)
    stone = course * 100 + np.floor((x - 320) / depth * 1.5 + course % 2 / 2)
    floor = ROCK.at(3.2 + .3 * np.sin(stone * 12.9) + .45 * mottle(img, 30, 90, 1) - (abs(x - 320) / 300) ** 2)
    joints = (stone != np.roll(stone, -1, 0)) | (stone != np.roll(stone, -1, 1))
    shade(floor, moved(joints, 0, 1) & ~joints, 1)
    shade(floor, joints | (y < horizon + 4), -1)
    reach, hour = polar(img, (319.5, 338), .22)
    inlay = reach < 78
    floor[inlay] = BLUE.at(2.1 + .55 * mottle(img, 30, 60, 3))[inlay]
    brass = rim(inlay, 2) | inlay & (spokes(reach, hour, 8) < (66 - reach) / 6)
    floor[brass] = AMBER[4]
    bevel(floor, brass)
    img[horizon:] = floor[horizon:]


def backdrop() -> Sprite:
    img, props = _sky(), between.catalogue()
    for radius, x, y in ((52, -30, -26), (28, 62, 30), (44, 574, 196), (24, 544, 168)):
        blit(img, gear(radius, VIOLET, 2.4), x, y)
    for name, x, y in (("islet_column", -8, 130), ("islet_lamp", 588, 20), ("islet_urn", 470, 60), ("islet_rail", 110, 120)):
        islet = props[name].picture.copy()
        shade(islet, islet // 8 != AMBER.slot, -1)
        blit(img, islet, x, y)
    _floor(img, 306)
    rail = balustrade(660)
    shade(rail, rail % 8 > 1, -1)
    blit(img, rail, -10, 310 - len(rail))
    lamp, (across, down) = props["lamp"].picture, coords(img)
    for x in (22, 236, 404, 618):
        shade(img, (polar(img, (x, 318), .3)[0] + 3 * mottle(img, 64, 96, 9) < 34) & (img // 8 == ROCK.slot), 1)
        shade(img, (polar(img, (x, 262))[0] + 4 * ((across + down) % 2) < 19) & (img // 8 == VIOLET.slot), 1)
        blit(img, lamp, x - lamp.shape[1] // 2, 320 - len(lamp))
    return img
