"""The terrain of 2300: today's Wang sets under ash, and the plans of corners that lay them."""
from collections.abc import Sequence
from functools import cache
from random import Random
from xml.etree import ElementTree as xml

import numpy as np
from numpy.typing import NDArray

from future.tones import ASH, SOOT, dusked, recoloured
from palette import DIRT, ROCK
from pixels import Field, Point, Sprite, coords, ellipse, grown, line, moved, new, noise, shade
from terrain import PERIOD, SIZE, _cover, _crop, _marks, _trim, paving
from terrain_set import TerrainSet

RIPPLES = ("..++++... ++----++. --....--+", ".+++.. +---++ ....--", "+++... ---+++ ...---", "++ --", "...++++ +++---- ---....", "+", "-")
NAMES = {"grass": "ash", "meadow": "drift", "undergrowth": "soot", "path": "road", "thicket": "briars"}
Oval = tuple[float, float, float, float]  # its centre and radii, in pixels


def _dust(step: int, vx: int, vy: int) -> Sprite:
    return ASH.at(step + _crop(_marks(RIPPLES, 12, .62, step), vx, vy))


def _ash(corners: int, vx: int, vy: int) -> Sprite:
    return _trim(_dust(4, vx, vy))


def _combed(corners: int, vx: int, vy: int, seed: int) -> Field:
    """A terrain's cover, with its edge drawn out into streaks by the wind."""
    return _cover(corners, vx, vy, seed, .26) + .14 * _crop(noise(PERIOD, 9, 48, seed), vx, vy)


def _drift(corners: int, vx: int, vy: int) -> Sprite:
    inside = _combed(corners, vx, vy, 11) > .52
    out = _dust(5, vx, vy) * inside
    out[inside & ~moved(inside, 0, 1) & moved(inside, 0, -2) & ~moved(inside, 1, 0)] = ASH[6]
    out[~inside & moved(inside, 0, 1) & moved(inside, 0, 3)] = ASH[3]
    return _trim(out)


def _soot(corners: int, vx: int, vy: int) -> Sprite:
    return _trim(_dust(3, vx, vy) * (_combed(corners, vx, vy, 21) > .48))


@cache
def slabs() -> NDArray[np.int64]:
    """The number of the slab that each pixel of a period belongs to."""
    rng, (x, y) = Random(2), coords(new(PERIOD, PERIOD))
    x, y = x + 1.6 * noise(PERIOD, 16, 16, 1), y + 1.3 * noise(PERIOD, 16, 16, 2)
    seeds = [(column * 24 + row % 2 * 12 + rng.uniform(-9, 9), row * 16 + rng.uniform(-6, 6)) for row in range(6) for column in range(4)]
    half = PERIOD / 2
    return np.asarray(np.argmin([np.hypot((x - sx + half) % PERIOD - half, ((y - sy + half) % PERIOD - half) * 1.5)
                                 for sx, sy in seeds], 0))


def _road(corners: int, vx: int, vy: int) -> Sprite:
    """Tar, cracked into slabs that break away along the verge."""
    slab = _crop(slabs(), vx, vy)
    inside = _cover(corners, vx, vy, 31, .1) + .17 * np.sin(slab * 2.4) > .45
    cracks = ((slab != np.roll(slab, 1, 0)) | (slab != np.roll(slab, 1, 1))) & (_crop(noise(PERIOD, 7, 7, 5), vx, vy) > -.35)
    out = SOOT.at(4 + _crop(_marks(("+", "-", "--", "++"), 6, .35, 7), vx, vy)) * inside
    out[moved(cracks, 0, 1) & inside & (slab % 3 > 0)] = SOOT[5]
    out[cracks & inside] = SOOT[3]
    out[cracks & inside & (slab % 4 == 0)] = SOOT[2]
    shade(out, ~moved(inside, 0, 1), 1)
    out[~inside & moved(inside, 0, 2)] = ASH[3]
    out[~inside & moved(inside, 0, 1)] = SOOT[2]
    return _trim(out)


def _cobbles(corners: int, vx: int, vy: int) -> Sprite:
    return recoloured(paving(corners, vx, vy), {ROCK: (SOOT, 0), DIRT: (SOOT, 0)})


class AshTerrain(TerrainSet):
    """Water, briars and cliffs keep today's shapes; what is walked on is drawn afresh."""

    def __init__(self) -> None:
        super().__init__()
        self.name = "ash_terrain"
        tilers = {"grass": _ash, "meadow": _drift, "undergrowth": _soot, "path": _road, "paving": _cobbles}
        for (kind, _, corners, vx, vy), number in self._ids.items():
            if kind.name in tilers:
                self.tiles[number].picture = tilers[kind.name](corners, vx, vy)
        for tile in self.tiles:
            tile.picture = dusked(tile.picture)

    def tileset(self) -> xml.Element:
        root = super().tileset()
        for node in (*root.iter("wangset"), *root.iter("wangcolor")):
            name, space, row = node.attrib["name"].partition(" ")
            node.set("name", NAMES.get(name, name) + space + row)
        return root


class Plan:
    """Briars, out of which a map is cleared. The letters are those of terrain_set.py."""

    def __init__(self, columns: int, rows: int, clearings: Sequence[Oval], roads: Sequence[Sequence[Point]], seed: int) -> None:
        self.canvas = new(columns * SIZE + 1, rows * SIZE + 1)
        tarred = np.any([line(self.canvas, road, 60) for road in roads], 0)[::SIZE, ::SIZE]
        clear = np.any([ellipse(self.canvas, *oval) for oval in clearings], 0)[::SIZE, ::SIZE] | grown(tarred)
        self.letters = np.where(clear, ".", "T")
        self.letters[clear & (noise(96, 30, 56, seed)[:rows + 1, :columns + 1] > -.05)] = ","
        self.letters[clear & grown(~clear)] = "u"
        self.letters[tarred] = "#"

    def fill(self, letter: str, oval: Oval) -> None:
        self.letters[ellipse(self.canvas, *oval)[::SIZE, ::SIZE]] = letter

    def stamp(self, text: str, column: int, row: int) -> None:
        """Letters from this corner on; a dash changes nothing."""
        for y, letters in enumerate(text.split(), row):
            for x, letter in enumerate(letters, column):
                if letter != "-":
                    self.letters[y, x] = letter

    def __str__(self) -> str:
        return "\n".join("".join(row) for row in self.letters)
