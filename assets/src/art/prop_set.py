"""A tileset of props: a collection of images, each with its footprint, shadow and animation."""
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree as xml

import numpy as np

from pixels import Mask, Sprite, save
from sheets import write_xml
from tilesets import TILES, Shape, Tile, Tileset, describe, element

MARGIN = 32  # a shadow is drawn on a canvas this much larger than its prop, on every side


@dataclass(frozen=True)
class Prop:
    picture: Sprite
    shapes: Sequence[Shape] = ()
    shadow: Mask | None = None
    frames: Sequence[tuple[Sprite, int]] = ()  # each picture with its time on screen, in milliseconds
    depth: int = 0


class PropSet(Tileset):
    def __init__(self, title: str, props: Mapping[str, Prop]) -> None:
        super().__init__(title)
        self.ids = {name: self.add(Tile(prop.picture, name, shapes=prop.shapes)) for name, prop in props.items()}
        for name, prop in props.items():
            tile = self.tiles[self.ids[name]]
            tile.frames = [(self.ids[name] if np.array_equal(picture, prop.picture) else self.share(picture, f"frames/{name}_{i}"), ms)
                           for i, (picture, ms) in enumerate(prop.frames)]
            if prop.depth:
                tile.properties["depth"] = prop.depth
            if prop.shadow is not None:
                rows, columns = np.nonzero(prop.shadow)
                left, bottom = int(columns.min()), int(rows.max()) + 1
                tile.properties |= self.shadow(prop.shadow[rows.min():bottom, left:columns.max() + 1],
                                               left - MARGIN, bottom - MARGIN - len(prop.picture), f"shadows/{name}")

    def write(self) -> None:
        for stale in set((TILES / self.name).rglob("*.png")) - {TILES / self.name / f"{tile.name}.png" for tile in self.tiles}:
            stale.unlink()
        height, width = np.max([tile.picture.shape for tile in self.tiles], 0)
        root = xml.Element("tileset", version="1.10", name=self.name, tilewidth=str(width), tileheight=str(height),
                           tilecount=str(len(self.tiles)), columns="0")
        element(root, "grid", orientation="orthogonal", width=1, height=1)
        for number, tile in enumerate(self.tiles):
            source = f"{self.name}/{tile.name}.png"
            describe(root, number, tile, source)
            (TILES / source).parent.mkdir(parents=True, exist_ok=True)
            save(tile.picture, TILES / source)
        write_xml(root, TILES / f"{self.name}.tsx")
