"""Terrain brushes for the sheets that are cut from paintings, so that someone with Tiled can paint a new map from them."""
from collections.abc import Callable, Mapping

import numpy as np

from palette import DIRT, GRASS, ROCK, VIOLET, WATER, WOOD
from pixels import Field, Mask, Sprite, grid, grown, moved, new, noise, shade
from surfaces import bevel, blocks, rim
from terrain import GRIT, SIZE
from tile_sheet import TileSheet, blocking_tile
from tilesets import Tile

Painter = Callable[[Mask, int], Sprite]  # given where the terrain is on 3 x 3 tiles, of which the middle one is kept, and a variant
Brush = tuple[Painter, bool, bool]  # with whether its corners are square, and whether it blocks the way
MIDDLE = np.s_[SIZE:2 * SIZE, SIZE:2 * SIZE]
VARIANTS = {15: 10, 3: 4, 5: 4, 10: 4, 12: 4}  # by corners: the inside and the straight edges come in long runs; the rest has one
PLAIN, RARE = 7, .3  # the inside's variants after so many bear a mark, and have this probability


def _grain(cells_x: int, cells_y: int, seed: int, variant: int) -> Field:
    """Noise of the variant's own, but for its border, on which all agree."""
    along = np.minimum(np.arange(SIZE), np.arange(SIZE)[::-1])
    turn = np.clip(np.minimum.outer(along, along) / 4, 0, 1) * np.pi / 2
    shared, own = (noise(SIZE, cells_x, cells_y, one) for one in (seed, seed + 100 * (variant + 1)))
    return np.tile(.6 * shared * np.cos(turn) + own * np.sin(turn), (3, 3))


def _cover(corners: int, is_square: bool, variant: int) -> Mask:
    t = np.clip((np.arange(-SIZE, 2 * SIZE) + .5) / SIZE, 0, 1)
    t = np.rint(t) if is_square else t
    nw, ne, sw, se = (corners >> bit & 1 for bit in range(4))
    cover = np.outer(1 - t, nw * (1 - t) + ne * t) + np.outer(t, sw * (1 - t) + se * t)
    return np.asarray(cover + .16 * _grain(4, 4, 1, variant) > .5)


def _courses(texture: Sprite) -> Sprite:
    """A texture of blocks 32 pixels wide, made to repeat on every tile."""
    return np.tile(texture[:SIZE, :SIZE], (3, 3))


def _flagstones(where: Mask, variant: int) -> Sprite:
    return _courses(blocks(ROCK, 4, 16, (32,) * 6, 1 + variant)) * where


def _boards(where: Mask, variant: int) -> Sprite:
    y, x = np.indices(where.shape)
    joints = (y % 8 == 7) | (y % 16 < 8) & ((x + y // 16 * 16) % SIZE == 3 + variant * 7 % 26)
    return WOOD.at(4 + .6 * _grain(2, 16, 3, variant) - joints) * where


def _wall(where: Mask, variant: int) -> Sprite:
    """Darkness inside a coping, over a low face of stone."""
    img = _courses(blocks(ROCK, 3, 8, (16,) * 12, 2 + variant)) * where
    top = where & moved(where, 0, -12)
    img[top] = np.where(rim(top, 5), ROCK[4], ROCK[0])[top]
    bevel(img, rim(top, 5))
    img[rim(where)] = ROCK[1]
    return img


def _terrace(where: Mask, variant: int) -> Sprite:
    top = where & moved(where, 0, -8)
    img = np.where(top, _flagstones(top, variant), _courses(blocks(ROCK, 2, 8, (16,) * 12, 2 + variant)) * where)
    shade(img, rim(top, 4), 1)
    img[rim(where)] = ROCK[0]
    return img


def _void(where: Mask, variant: int) -> Sprite:
    return VIOLET.at(1 + 3 * (_grain(32, 32, 3, variant) > .992)) * where


def _sea(where: Mask, variant: int) -> Sprite:
    """With its beach."""
    img = new(*where.shape)
    img[grown(where, 4)] = DIRT[6]
    img[where] = WATER.at(2 + .7 * _grain(3, 16, 2, variant) + 1. * rim(where, 9) + rim(where, 5) + 3 * rim(where))[where]
    return img


def _meadow(where: Mask, variant: int) -> Sprite:
    return GRASS.at(5 + .62 * _grain(12, 16, 4, variant) - rim(where)) * where


def _ash(where: Mask, variant: int) -> Sprite:
    return ROCK.at(4 + .7 * _grain(3, 12, 5, variant) - rim(where, 2)) * where


def _road(where: Mask, variant: int) -> Sprite:
    return DIRT.at(5 + .7 * _grain(8, 12, 6, variant) - rim(where) - 1. * ~moved(where, 0, 1)) * where


def _sand(where: Mask, variant: int) -> Sprite:
    return DIRT.at(6 + .62 * _grain(6, 16, 7, variant) - rim(where)) * where


INDOORS = {"flagstones": (_flagstones, True, False), "boards": (_boards, True, False), "wall": (_wall, True, True)}
WORLD = {"meadow": (_meadow, False, False), "ash": (_ash, False, False), "road": (_road, False, False), "sea": (_sea, False, True)}
SEASIDE = {"sand": (_sand, False, False), "sea": (_sea, False, True)}
ADRIFT = {"void": (_void, False, True), "terrace": (_terrace, False, False)}


def _scuff(picture: Sprite, variant: int) -> None:
    mark, where = grid(GRIT[variant % len(GRIT)], {"-": 1, "+": 2}), new(SIZE, SIZE)
    top, left = 4 + variant * 5 % 20, 4 + variant * 11 % 20
    where[top:top + len(mark), left:left + mark.shape[1]] = mark
    shade(picture, where == 1, -1)
    shade(picture, where == 2, 1)


def _tile(brush: Brush, corners: int, variant: int) -> Tile:
    paint, is_square, blocks_the_way = brush
    cover = _cover(corners, is_square, variant)
    tile = blocking_tile(paint(cover, variant)[MIDDLE], cover[MIDDLE] & blocks_the_way)
    if variant >= PLAIN and not blocks_the_way:
        _scuff(tile.picture, variant)
        tile.probability = RARE
    return tile


def begin_brushes(sheet: TileSheet, brushes: Mapping[str, Brush]) -> None:
    """One tile for each set of corners."""
    for name, brush in brushes.items():
        if name not in sheet.wang_sets:
            sheet.wang_sets[name] = [(sheet.add(_tile(brush, corners, 0)), corners) for corners in range(15, 0, -1)]


def add_brushes(sheet: TileSheet, brushes: Mapping[str, Brush]) -> None:
    """Whatever begin_brushes has not added yet, and the variants."""
    begin_brushes(sheet, brushes)
    for name, brush in brushes.items():
        sheet.wang_sets[name] += [(sheet.add(_tile(brush, corners, variant)), corners)
                                  for corners, count in VARIANTS.items() for variant in range(1, count)]
