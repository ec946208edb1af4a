"""Two rooms of Lastlight: the kitchen that was Odile's bakery, and the store that was the clockmaker's."""
import numpy as np

from chamber import MIDDLE, Chamber
from fittings import casement, herbs
from future.ironwork import brickwork, duct, furnace_mouth, gauge
from future.lastlight import person
from future.ruins import lantern_string, tin
from future.tones import GLOW, SOOT, recoloured
from future.wastes import spot
from horology import gear, wall_clock
from palette import AMBER, BLUE, GRASS, LEAF, PINE, RED, STEEL, TEAL, TILE, VIOLET, WOOD
from pixels import blit, new, outlined, polygon
from prop_set import PropSet
from surfaces import bevel, blocks, flagstones, planks, rug, tiled, wainscot
from tile_sheet import TileSheet

BACK, HEIGHT = 144, 96


def _shelter(sheet: TileSheet, props: PropSet, name: str, title: str, description: str) -> Chamber:
    room = Chamber(sheet, props, (112, BACK, 528, 320))
    room.properties = {"title": title, "description": description, "area": "lastlight", "music": "ash_town"}
    room.open_south("south", "ash_town", f"from_{name}")
    room.mark("arrival", "from_town", (MIDDLE, 296), facing="up")
    return room


def _patch_and_light(room: Chamber, windows: tuple[int, ...], sheets: tuple[int, ...]) -> None:
    for i, left in enumerate(sheets):
        tin(room.walls, (left, 58 + i % 2 * 22, 32, 40), (TILE, TEAL, STEEL)[i % 3])
    for x in windows:
        room.hang(recoloured(casement(), {BLUE: (GLOW, 0), GRASS: (GLOW, -2), LEAF: (GLOW, -2), PINE: (GLOW, -2)}), x, BACK - 26)
        room.sunpatch(x - 6, BACK + 22, (32, 64), 1.3)
    for left in range(116, 500, 104):
        blit(room.lintels, lantern_string(-1)[:30, 11:115], left, 42)
        room.glow((left + 52, 66), (56, 30), .8)


def kitchen(sheet: TileSheet, props: PropSet) -> Chamber:
    room = _shelter(sheet, props, "kitchen", "Barnaby's Kitchen", "Odile's oven, Odile's floor. It smells of turnip.")
    room.build(flagstones(SOOT, 5), wainscot(), blocks(WOOD, 2, 16, (48,) * 4, 1), HEIGHT)
    _patch_and_light(room, (180, 440), (120, 226, 250, 372, 482))
    oven = new(84, HEIGHT)
    bricks = polygon(oven, [(26, 0), (57, 0), (57, 22), (81, 48), (81, HEIGHT), (2, HEIGHT), (2, 48), (26, 22)])
    oven[bricks] = tiled(brickwork()[:96], oven)[bricks] + 1
    bevel(oven, bricks)
    blit(oven, furnace_mouth(48), 17, 52)
    room.hang(outlined(oven), MIDDLE, BACK + 1)
    for seed, x in enumerate((222, 236, 398, 412)):
        room.hang(herbs(seed), x, 112)
    room.spread(rug(110, 64, VIOLET, TEAL), MIDDLE, 256)
    room.glow((MIDDLE, 176), (120, 70), 1.1)
    room.stand(("soup", 268, 196), ("lectern", 404, 180), ("bottles", 500, 184), ("bed", 500, 300), ("bed", 452, 300), ("sack", 446, 190),
               ("table", 184, 236), ("stool", 144, 232), ("stool", 224, 234), ("table", 184, 296), ("stool", 144, 292),
               ("stool", 224, 294), ("planter", 180, 166), ("planter", 136, 170), ("drum", 458, 168), ("glimmer", 516, 216))
    room.markers.append(person("cook", (MIDDLE, 196), facing="down"))
    spot(room, "recipe_book", (404, 182))
    return room.finish(1.1)


def store(sheet: TileSheet, props: PropSet) -> Chamber:
    room = _shelter(sheet, props, "store", "Rivet's Salvage", "Everything here used to be something else.")
    room.build(planks(3), blocks(SOOT, 4, 12, (24,) * 8, 2), blocks(SOOT, 2, 16, (16,) * 12, 5), HEIGHT)
    _patch_and_light(room, (456,), (124, 150, 490))
    room.hang(duct([(6, 6), (6, 30), (190, 30), (190, 80)], 4, AMBER), 300, BACK - 4)
    for i, x in enumerate(range(232, 380, 21)):
        room.hang(wall_clock(i) if i % 3 else gauge(7, i), x, 112 + i % 2 * 10)
    room.hang(gear(17, TILE, 4), 414, 102)
    room.spread(rug(96, 56, RED, TEAL), MIDDLE, 262)
    room.glow((MIDDLE, 210), (130, 76), 1.2)
    room.stand(("counter", 246, 214), ("counter", 394, 214), ("books_0", 142, 180), ("bottles", 192, 176), ("scrap_0", 150, 300),
               ("scrap_1", 486, 306), ("anvil", 478, 236), ("drum", 514, 180), ("brass", 484, 172), ("crate", 130, 250),
               ("iron", 204, 314), ("barrel", 434, 314), ("wooden_gear", 268, 168), ("glimmer", 376, 160))
    room.markers.append(person("ash_trader", (MIDDLE, 208), facing="down"))
    spot(room, "store_books", (142, 182))
    room.light += np.where(room.floor, .3, 0)
    return room.finish(1)
