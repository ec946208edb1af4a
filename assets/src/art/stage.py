"""A map being composed, and the TMX file that it becomes."""
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np

import ledger
from pixels import Mask, Sprite, blit, new
from prop_set import PropSet
from sheets import Value, add_properties, write_xml
from terrain import SIZE
from terrain_set import LAYERS, TerrainSet
from tile_sheet import TileIds, TileSheet
from tilesets import element

Spot = tuple[int, int]
Placement = tuple[str, int, int]  # a prop's name, and where the middle of its bottom edge goes


@dataclass(frozen=True)
class Marker:
    """A game object: a point, or a rectangle if it has a size."""
    kind: str
    name: str
    at: Spot
    properties: dict[str, Value]
    size: Spot | None = None
    route: Sequence[Spot] = ()  # the corners after `at`; a route that ends on `at` is a loop


class Board:
    """Tile layers from one sheet, props from one set, and the game's objects."""

    def __init__(self, sheet: TileSheet, props: PropSet, columns: int, rows: int) -> None:
        self.sheet, self.props = sheet, props
        self.width, self.height = columns * SIZE, rows * SIZE
        self.properties: dict[str, Value] = {}
        self.layers: dict[str, TileIds] = {}
        self.overhead: dict[str, TileIds] = {}  # the layers that cover the actors
        self.annex: TileSheet | None = None  # a second sheet, for what is painted on this map alone
        self.decals: list[Placement] = []
        self.actors: list[Placement] = []
        self.markers: list[Marker] = []

    def annexed(self, ids: TileIds) -> TileIds:
        """A layer cut from the annex, as this map numbers its tiles."""
        return np.where(ids < 0, ids, ids + self.sheet.cells() + len(self.props.tiles))

    def lay(self, *placements: Placement, origin: Spot = (0, 0)) -> None:
        """Put props flat on the ground."""
        self.decals += [(name, x + origin[0], y + origin[1]) for name, x, y in placements]

    def stand(self, *placements: Placement, origin: Spot = (0, 0)) -> None:
        """Stand props among the actors."""
        self.actors += [(name, x + origin[0], y + origin[1]) for name, x, y in placements]

    def art(self, name: str) -> Sprite:
        return self.props.tiles[self.props.ids[name]].picture

    def draw(self, img: Sprite, placements: Sequence[Placement]) -> None:
        for name, x, y in placements:
            art = self.art(name)
            blit(img, art, x - art.shape[1] // 2, y - len(art))

    def mark(self, kind: str, name: str, at: Spot, size: Spot | None = None, **properties: Value) -> None:
        self.markers.append(Marker(kind, name, at, properties, size))

    def write(self, name: str) -> None:
        """As a map of the bundled adventure."""
        self.save(ledger.MAPS / f"{name}.tmx")
        ledger.record(f"{name}.tmx")

    def save(self, path: Path) -> None:
        root = xml.Element("map", {"version": "1.10", "class": "map"}, orientation="orthogonal", renderorder="right-down",
                           width=str(self.width // SIZE), height=str(self.height // SIZE), tilewidth=str(SIZE), tileheight=str(SIZE),
                           infinite="0")
        add_properties(root, self.properties)
        first_prop, numbers, objects = 1 + self.sheet.cells(), count(1), _Objects()
        element(root, "tileset", firstgid=1, source=f"../art/tiles/{self.sheet.name}.tsx")
        element(root, "tileset", firstgid=first_prop, source=f"../art/tiles/{self.props.name}.tsx")
        if self.annex:
            element(root, "tileset", firstgid=first_prop + len(self.props.tiles), source=f"../art/tiles/{self.annex.name}.tsx")
        _add_layers(root, self.layers, numbers)
        for title, placements in (("decals", self.decals), ("actors", self.actors)):
            group = element(root, "objectgroup", id=next(numbers), name=title)
            for prop, x, y in sorted(placements, key=lambda placement: (placement[2], placement[1])):
                height, width = self.art(prop).shape
                objects.add(group, gid=first_prop + self.props.ids[prop], x=x - width // 2, y=y, width=width, height=height)
        for marker in self.markers:
            objects.add_marker(group, marker)
        _add_layers(root, self.overhead, numbers)
        root.attrib |= {"nextlayerid": str(next(numbers)), "nextobjectid": str(objects.last + 1)}
        write_xml(root, path)


class Stage(Board):
    """An outdoor map, whose ground follows a plan of corners."""

    def __init__(self, terrain: TerrainSet, props: PropSet, plan: str) -> None:
        rows = plan.split()
        assert len(set(map(len, rows))) == 1, "the rows of a plan have one length"
        super().__init__(terrain, props, len(rows[0]) - 1, len(rows) - 1)
        self.terrain = terrain
        self.follow(rows)

    def follow(self, rows: Sequence[str]) -> None:
        """Lay the ground afresh."""
        self.layers = {layer.name: self.terrain.lay(layer, rows) for layer in LAYERS}

    def covered(self, *layers: str) -> Mask:
        return self.ground(*layers) > 0

    def ground(self, *layers: str) -> Sprite:
        out = new(self.width, self.height)
        for name in layers:
            blit(out, self.sheet.picture(self.layers[name]), 0, 0)
        return out


def _add_layers(root: xml.Element, layers: dict[str, TileIds], numbers: Iterator[int]) -> None:
    for title, ids in layers.items():
        if (ids >= 0).any():
            layer = element(root, "layer", id=next(numbers), name=title, width=ids.shape[1], height=len(ids))
            element(layer, "data", encoding="csv").text = "\n" + ",\n".join(",".join(map(str, row)) for row in ids + 1) + "\n"


class _Objects:
    """Numbers a map's objects as it writes them."""

    def __init__(self) -> None:
        self.last = 0

    def add(self, group: xml.Element, **attributes: Value) -> xml.Element:
        self.last += 1
        return element(group, "object", id=self.last, **attributes)

    def add_marker(self, group: xml.Element, marker: Marker) -> None:
        x, y = marker.at
        node = self.add(group, name=marker.name, type=marker.kind, x=x, y=y)
        add_properties(node, marker.properties)
        if marker.size:
            node.attrib |= {"width": str(marker.size[0]), "height": str(marker.size[1])}
        else:
            element(node, "point")
        if marker.route:
            loop = marker.route[-1] == marker.at
            corners = (marker.at, *marker.route[:-1 if loop else None])
            element(self.add(group, name=f"{marker.name}_route", x=x, y=y), "polygon" if loop else "polyline",
                    points=" ".join(f"{cx - x},{cy - y}" for cx, cy in corners))
            element(node[0], "property", name="route", type="object", value=self.last)
