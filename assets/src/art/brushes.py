"""Terrain brushes for the sheets that are cut from paintings, so that someone with Tiled can paint a new map from them."""
from collections.abc import Callable, Mapping

import numpy as np

from palette import DIRT, GRASS, ROCK, VIOLET, WATER, WOOD
from pixels import Field, Mask, Sprite, grown, moved, new, noise, shade
from surfaces import bevel, blocks, rim
from terrain import SIZE
from tile_sheet import TileSheet, blocking_tile

Painter = Callable[[Mask], Sprite]  # given where the terrain is on 3 x 3 tiles, of which the middle one is kept
Brush = tuple[Painter, bool, bool]  # with whether its corners are square, and whether it blocks the way
MIDDLE = np.s_[SIZE:2 * SIZE, SIZE:2 * SIZE]


def _grain(cells_x: int, cells_y: int, seed: int) -> Field:
    return np.tile(noise(SIZE, cells_x, cells_y, seed), (3, 3))


def _cover(corners: int, is_square: bool) -> Mask:
    t = np.clip((np.arange(-SIZE, 2 * SIZE) + .5) / SIZE, 0, 1)
    t = np.rint(t) if is_square else t
    nw, ne, sw, se = (corners >> bit & 1 for bit in range(4))
    cover = np.outer(1 - t, nw * (1 - t) + ne * t) + np.outer(t, sw * (1 - t) + se * t)
    return np.asarray(cover + .1 * _grain(4, 4, 1) > .5)


def _courses(texture: Sprite) -> Sprite:
    """A texture of blocks 32 pixels wide, made to repeat on every tile."""
    return np.tile(texture[:SIZE, :SIZE], (3, 3))


def _flagstones(where: Mask) -> Sprite:
    return _courses(blocks(ROCK, 4, 16, (32,) * 6, 1)) * where


def _boards(where: Mask) -> Sprite:
    y, x = np.indices(where.shape)
    return WOOD.at(4 + .6 * _grain(2, 16, 3) - ((y % 8 == 7) | (y % 16 < 8) & ((x + y // 16 * 16) % SIZE == 9))) * where


def _wall(where: Mask) -> Sprite:
    """Darkness inside a coping, over a low face of stone."""
    img = _courses(blocks(ROCK, 3, 8, (16,) * 12, 2)) * where
    top = where & moved(where, 0, -12)
    img[top] = np.where(rim(top, 5), ROCK[4], ROCK[0])[top]
    bevel(img, rim(top, 5))
    img[rim(where)] = ROCK[1]
    return img


def _terrace(where: Mask) -> Sprite:
    top = where & moved(where, 0, -8)
    img = np.where(top, _flagstones(top), _courses(blocks(ROCK, 2, 8, (16,) * 12, 2)) * where)
    shade(img, rim(top, 4), 1)
    img[rim(where)] = ROCK[0]
    return img


def _void(where: Mask) -> Sprite:
    return VIOLET.at(1 + 3 * (_grain(32, 32, 3) > .992)) * where


def _sea(where: Mask) -> Sprite:
    """With its beach."""
    img = new(*where.shape)
    img[grown(where, 4)] = DIRT[6]
    img[where] = WATER.at(2 + .7 * _grain(3, 16, 2) + 1. * rim(where, 9) + rim(where, 5) + 3 * rim(where))[where]
    return img


def _meadow(where: Mask) -> Sprite:
    return GRASS.at(5 + .62 * _grain(12, 16, 4) - rim(where)) * where


def _ash(where: Mask) -> Sprite:
    return ROCK.at(4 + .7 * _grain(3, 12, 5) - rim(where, 2)) * where


def _road(where: Mask) -> Sprite:
    return DIRT.at(5 + .7 * _grain(8, 12, 6) - rim(where) - 1. * ~moved(where, 0, 1)) * where


INDOORS = {"flagstones": (_flagstones, True, False), "boards": (_boards, True, False), "wall": (_wall, True, True)}
WORLD = {"meadow": (_meadow, False, False), "ash": (_ash, False, False), "road": (_road, False, False), "sea": (_sea, False, True)}
ADRIFT = {"void": (_void, False, True), "terrace": (_terrace, False, False)}


def add_brushes(sheet: TileSheet, brushes: Mapping[str, Brush]) -> None:
    for name, (paint, is_square, blocks_the_way) in brushes.items():
        covers = {corners: _cover(corners, is_square) for corners in range(15, 0, -1)}
        sheet.wang_sets[name] = [(sheet.add(blocking_tile(paint(cover)[MIDDLE], cover[MIDDLE] & blocks_the_way)), corners)
                                 for corners, cover in covers.items()]
