"""The terrain tileset: one sheet of Wang tiles, and the tile layers that a plan of corners turns into."""
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from xml.etree import ElementTree as xml

import numpy as np

import palette
import terrain
from palette import DIRT, LEAF, ROCK, WATER
from pixels import Sprite, moved
from terrain import SIZE, VARIANTS
from tile_sheet import TileIds, TileSheet, blocking_tile
from tilesets import Tile, element

WATER_MS, CLIFF_SHADOW = 360, 9
CASES, FULL = range(1, 16), 15
VARIANT_PAIRS = list(product(range(VARIANTS), repeat=2))


@dataclass(frozen=True)
class Terrain:
    name: str
    tiler: terrain.Tiler
    blocking: tuple[int, ...] = ()  # the ramps whose pixels cannot be walked on


GRASS = Terrain("grass", terrain.grass)
MEADOW = Terrain("meadow", terrain.meadow)
UNDERGROWTH = Terrain("undergrowth", terrain.undergrowth)
PATH = Terrain("path", terrain.path)
PAVING = Terrain("paving", terrain.paving)
POND = Terrain("water", terrain.water, (WATER.slot, DIRT.slot))
THICKET = Terrain("thicket", terrain.thicket, (LEAF.slot,))
CLIFF = Terrain("cliff", terrain.cliff, (ROCK.slot, palette.GRASS.slot))


@dataclass(frozen=True)
class Layer:
    name: str
    terrain: Terrain
    letters: str  # the corners of a plan that hold this terrain
    drop: int = 0  # rows between a plateau and this part of its face


# A plan has one letter per tile corner:  . grass  , meadow  u undergrowth  T thicket  # path  o paving  ~ water
#                                         ^ cliff  W cliff over water  s stream on a cliff
LAYERS = (Layer("grass", GRASS, ".,uT#o~^Ws"), Layer("meadow", MEADOW, ",#o"), Layer("undergrowth", UNDERGROWTH, "uT^s"),
          Layer("path", PATH, "#o"), Layer("paving", PAVING, "o"), Layer("water", POND, "~W"), Layer("thicket", THICKET, "T"),
          Layer("cliff foot", CLIFF, "^Ws", 2), Layer("cliff face", CLIFF, "^Ws", 1), Layer("cliff top", CLIFF, "^Ws"),
          Layer("stream", POND, "s"))


class TerrainSet(TileSheet):
    def __init__(self) -> None:
        super().__init__("terrain")
        self._ids: dict[tuple[Terrain, int, int, int, int], int] = {}
        for kind, drop in dict.fromkeys((layer.terrain, layer.drop) for layer in LAYERS if layer.terrain is not GRASS):
            for (vy, vx), corners in product(VARIANT_PAIRS, CASES):
                self._add(kind, drop, corners, vx, vy)
        for vy, vx in VARIANT_PAIRS:
            self._add(GRASS, 0, FULL, vx, vy)
        for (kind, drop, corners, vx, vy), number in self._ids.items():
            if kind is POND:
                later = [self.share(terrain.water(corners, vx, vy, frame)) for frame in range(1, terrain.WATER_FRAMES)]
                self.tiles[number].frames = [(frame, WATER_MS) for frame in (number, *later)]
            elif kind is CLIFF:
                self._cast_shadow(self.tiles[number], terrain.cliff(corners, vx, vy), drop)

    def _add(self, kind: Terrain, drop: int, corners: int, vx: int, vy: int) -> None:
        picture = kind.tiler(corners, vx, vy)[drop * SIZE:(drop + 1) * SIZE]
        self._ids[kind, drop, corners, vx, vy] = self.add(blocking_tile(picture, np.isin(picture // 8, kind.blocking)))

    def _cast_shadow(self, tile: Tile, stack: Sprite, drop: int) -> None:
        """The strip of ground under a cliff's face."""
        strip = ((stack // 8 == ROCK.slot) & ~moved(stack > 0, 0, -CLIFF_SHADOW))[drop * SIZE:(drop + 1) * SIZE]
        if strip.any():
            tile.properties |= self.shadow(strip, 0, CLIFF_SHADOW)

    def lay(self, layer: Layer, plan: Sequence[str]) -> TileIds:
        ids = np.full((len(plan) - 1, len(plan[0]) - 1), -1)
        for y, x in np.ndindex(len(ids) - layer.drop, ids.shape[1]):
            corners = sum((plan[y + bit // 2][x + bit % 2] in layer.letters) << bit for bit in range(4))
            if corners:
                number = self._ids[layer.terrain, layer.drop, corners, x % VARIANTS, y % VARIANTS]
                if self.tiles[number].picture.any():
                    ids[y + layer.drop, x] = number
        return ids

    def _add_wang_set(self, parent: xml.Element, kind: Terrain) -> None:
        """A cliff has a set for each of its three rows."""
        for row in sorted({drop for other, drop, *_ in self._ids if other is kind}):
            tiles = [(number, corners) for (other, drop, corners, _, _), number in self._ids.items() if other is kind and drop == row]
            self.describe_wang_set(parent, kind.name + ("", " face", " foot")[row], tiles)

    def tileset(self) -> xml.Element:
        root = super().tileset()
        wang_sets = element(root, "wangsets")
        for kind in dict.fromkeys(layer.terrain for layer in LAYERS):
            self._add_wang_set(wang_sets, kind)
        return root
