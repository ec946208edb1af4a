"""What every scenery tileset says about a tile, in Tiled's terms."""
from collections.abc import Sequence
from dataclasses import dataclass, field
from xml.etree import ElementTree as xml

import numpy as np

from palette import WHITE
from pixels import Mask, Sprite
from sheets import ASSETS, Value, add_properties

TILES = ASSETS / "adventure" / "art" / "tiles"


@dataclass(frozen=True)
class Shape:
    """A collision rectangle, from the tile's top left corner."""
    x: int
    y: int
    width: int
    height: int
    bridge: bool = False


@dataclass
class Tile:
    picture: Sprite
    name: str = ""
    properties: dict[str, Value] = field(default_factory=dict)
    shapes: Sequence[Shape] = ()
    frames: Sequence[tuple[int, int]] = ()  # tile ids, each with its time on screen in milliseconds
    probability: float = 1  # how often a terrain brush picks it, among the tiles that fit


class Tileset:
    def __init__(self, name: str) -> None:
        self.name = name
        self.tiles: list[Tile] = []
        self._shared: dict[tuple[tuple[int, ...], bytes], int] = {}

    def add(self, tile: Tile) -> int:
        self.tiles.append(tile)
        return len(self.tiles) - 1

    def share(self, picture: Sprite, name: str = "") -> int:
        """The id of a bare picture, such as a frame or a shadow, stored once however often it is asked for."""
        key = picture.shape, picture.tobytes()
        if key not in self._shared:
            self._shared[key] = self.add(Tile(picture, name))
        return self._shared[key]

    def shadow(self, mask: Mask, dx: int, dy: int, name: str = "") -> dict[str, Value]:
        """The properties of a tile that casts `mask`."""
        return {"shadow": self.share(mask * np.uint8(WHITE), name), "shadow_x": dx, "shadow_y": dy}


def element(parent: xml.Element, tag: str, **attributes: Value) -> xml.Element:
    return xml.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def describe(root: xml.Element, number: int, tile: Tile, image: str = "") -> None:
    """Add the tile's element to its tileset, if there is anything to say."""
    if not (image or tile.properties or tile.shapes or tile.frames or tile.probability != 1):
        return
    node = element(root, "tile", id=number)
    if tile.probability != 1:
        node.set("probability", str(tile.probability))
    add_properties(node, tile.properties)
    if image:
        element(node, "image", source=image, width=tile.picture.shape[1], height=tile.picture.shape[0])
    if tile.shapes:
        group = element(node, "objectgroup", draworder="index")
        for i, shape in enumerate(tile.shapes, 1):
            box = element(group, "object", id=i, x=shape.x, y=shape.y, width=shape.width, height=shape.height)
            if shape.bridge:
                box.set("type", "bridge")
    if tile.frames:
        animation = element(node, "animation")
        for frame, ms in tile.frames:
            element(animation, "frame", tileid=frame, duration=ms)
