"""A tileset that is one sheet of 32x32 tiles, and the cutting of a painted layer into such tiles."""
from collections.abc import Sequence
from itertools import groupby
from xml.etree import ElementTree as xml

import numpy as np
from numpy.typing import NDArray

from palette import RGBA
from pixels import Mask, Sprite, blit, new, save
from sheets import write_xml
from terrain import SIZE
from tilesets import TILES, Shape, Tile, Tileset, describe, element

COLUMNS, CELL = 30, 8
TileIds = NDArray[np.int64]  # -1 where a layer is empty


def _shapes(blocked: Mask) -> list[Shape]:
    """Rectangles over the cells that are mostly blocked, one for each run of cells in a run of equal rows."""
    cells = blocked.reshape(SIZE // CELL, CELL, SIZE // CELL, CELL).mean((1, 3)) > .45
    shapes, y = [], 0
    for row, alike in groupby(cells.tolist()):
        x, height = 0, len(list(alike)) * CELL
        for solid, run in groupby(row):
            width = len(list(run)) * CELL
            if solid:
                shapes.append(Shape(x, y, width, height))
            x += width
        y += height
    return shapes


def blocking_tile(picture: Sprite, blocked: Mask) -> Tile:
    shapes = _shapes(blocked)
    return Tile(picture, properties={"solid": True}) if shapes == [Shape(0, 0, SIZE, SIZE)] else Tile(picture, shapes=shapes)


class TileSheet(Tileset):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.wang_sets: dict[str, list[tuple[int, int]]] = {}  # each brush's tiles, with their corners: NW=1 NE=2 SW=4 SE=8
        self._cuts: dict[tuple[bytes, tuple[Shape, ...]], int] = {}

    def cut(self, frames: Sequence[Sprite], blocked: Mask | None = None, ms: int = 0) -> TileIds:
        """The tiles of a painted layer, which is animated if it has several frames. Equal tiles are stored once."""
        film = np.array(frames)
        blocked = np.zeros(film.shape[1:], bool) if blocked is None else blocked
        ids = np.full((film.shape[1] // SIZE, film.shape[2] // SIZE), -1)
        for y, x in np.ndindex(ids.shape):
            rows, columns = np.s_[y * SIZE:(y + 1) * SIZE, x * SIZE:(x + 1) * SIZE]
            if film[:, rows, columns].any() or blocked[rows, columns].any():
                ids[y, x] = self._cut_tile(film[:, rows, columns], blocked[rows, columns], ms)
        return ids

    def _cut_tile(self, film: Sprite, blocked: Mask, ms: int) -> int:
        key = film.tobytes(), tuple(_shapes(blocked))
        if key not in self._cuts:
            tile = blocking_tile(film[0], blocked)
            self._cuts[key] = self.add(tile)
            if (film != film[0]).any():
                tile.frames = [(frame, ms) for frame in (self._cuts[key], *map(self.share, film[1:]))]
        return self._cuts[key]

    def picture(self, ids: TileIds) -> Sprite:
        out = new(ids.shape[1] * SIZE, len(ids) * SIZE)
        for y, x in np.argwhere(ids >= 0):
            blit(out, self.tiles[ids[y, x]].picture, x * SIZE, y * SIZE)
        return out

    def cells(self) -> int:
        """The sheet's tile count, with the blanks that end its last row."""
        return -(-len(self.tiles) // COLUMNS) * COLUMNS

    def tileset(self) -> xml.Element:
        root = xml.Element("tileset", version="1.10", name=self.name, tilewidth=str(SIZE), tileheight=str(SIZE),
                           tilecount=str(self.cells()), columns=str(COLUMNS))
        element(root, "image", source=f"{self.name}.png", width=COLUMNS * SIZE, height=self.cells() // COLUMNS * SIZE)
        for number, tile in enumerate(self.tiles):
            describe(root, number, tile)
        if self.wang_sets:
            holder = element(root, "wangsets")
            for name, tiles in self.wang_sets.items():
                self.describe_wang_set(holder, name, tiles)
        return root

    def describe_wang_set(self, parent: xml.Element, name: str, tiles: Sequence[tuple[int, int]]) -> None:
        full = next(number for number, corners in tiles if corners == 15)
        node = element(parent, "wangset", name=name, type="corner", tile=full)
        commonest = RGBA[np.bincount(self.tiles[full].picture.ravel()).argmax()]
        element(node, "wangcolor", name=name, color="#" + commonest[:3].tobytes().hex(), tile=full, probability=1)
        for number, corners in tiles:
            nw, ne, sw, se = (corners >> bit & 1 for bit in range(4))
            element(node, "wangtile", tileid=number, wangid=f"0,{ne},0,{se},0,{sw},0,{nw}")

    def write(self) -> None:
        ids = np.arange(self.cells()).reshape(-1, COLUMNS)
        write_xml(self.tileset(), TILES / f"{self.name}.tsx")
        save(self.picture(np.where(ids < len(self.tiles), ids, -1)), TILES / f"{self.name}.png")
