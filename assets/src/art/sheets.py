"""Sprite sheets: one PNG of equal cells, and the Tiled tileset that names its animations."""
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree as xml

from pixels import Sprite, blit, new, save

ASSETS = Path(__file__).resolve().parents[2]
SPRITES = ASSETS / "adventure" / "art" / "sprites"
COLUMNS = 12
Value = str | int | bool


@dataclass(frozen=True)
class Animation:
    frames: Sequence[tuple[Sprite, int]]  # each picture with its time on screen, in milliseconds
    loop: bool = True

    def mirrored(self) -> "Animation":
        return Animation([(picture[:, ::-1], ms) for picture, ms in self.frames], self.loop)


def add_properties(parent: xml.Element, values: Mapping[str, Value]) -> None:
    """Tiled's custom properties, typed as Tiled types them."""
    if not values:
        return
    holder = xml.SubElement(parent, "properties")
    for name, value in sorted(values.items()):
        kind = {} if isinstance(value, str) else {"type": type(value).__name__}
        xml.SubElement(holder, "property", {"name": name, **kind, "value": value if isinstance(value, str) else str(value).lower()})


def write_xml(root: xml.Element, path: Path) -> None:
    xml.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('<?xml version="1.0" encoding="UTF-8"?>\n' + xml.tostring(root, "unicode") + "\n", "utf-8")


def write_sheet(name: str, animations: Mapping[str, Animation], properties: Mapping[str, Value]) -> None:
    """Write NAME.png and NAME.tsx. Every picture has the same size; an animation's name is on its first cell."""
    pictures = [picture for animation in animations.values() for picture, _ in animation.frames]
    height, width = pictures[0].shape
    columns = min(COLUMNS, len(pictures))
    rows = -(-len(pictures) // columns)
    sheet = new(columns * width, rows * height)
    for cell, picture in enumerate(pictures):
        assert picture.shape == (height, width), f"{name}: cell {cell} has another size"
        blit(sheet, picture, cell % columns * width, cell // columns * height)

    root = xml.Element("tileset", version="1.10", name=name, tilewidth=str(width), tileheight=str(height),
                       tilecount=str(columns * rows), columns=str(columns))
    add_properties(root, properties)
    xml.SubElement(root, "image", source=f"{name}.png", width=str(columns * width), height=str(rows * height))
    first = 0
    for action, animation in animations.items():
        tile = xml.SubElement(root, "tile", id=str(first), type=action)
        add_properties(tile, {} if animation.loop else {"loop": False})
        frames = xml.SubElement(tile, "animation")
        for cell, (_, ms) in enumerate(animation.frames, first):
            xml.SubElement(frames, "frame", tileid=str(cell), duration=str(ms))
        first += len(animation.frames)
    write_xml(root, SPRITES / f"{name}.tsx")
    save(sheet, SPRITES / f"{name}.png")
