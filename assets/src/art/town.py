"""Tidewell indoors: the inn, the shop and the smithy."""
import trades
from chamber import MIDDLE, Chamber
from fittings import casement, herbs, straw
from horology import wall_clock
from house import beam
from palette import AMBER, BLUE, CREAM, LEAF, RED, ROCK, TEAL, TILE, WOOD
from pixels import blit, new, outlined, rect
from prop_set import PropSet
from stage import Marker
from surfaces import bevel, blocks, flagstones, planks, rubble, rug, tiled, timber, wainscot
from tile_sheet import TileSheet

BACK, HEIGHT = 136, 92


def _house(room: Chamber, name: str, title: str, description: str) -> None:
    """Name a room and give it its door, before its walls are built."""
    room.properties = {"title": title, "description": description, "area": "tidewell", "music": "village"}
    room.open_south("south", "village", f"from_{name}")
    room.mark("arrival", "from_village", (MIDDLE, room.front - 24), facing="up")


def _frame(room: Chamber, posts: tuple[int, ...], windows: tuple[int, ...]) -> None:
    post = new(6, HEIGHT - 22)
    beam(post, [(2, 0), (2, HEIGHT)], 6)
    for x in posts:
        room.hang(post, x, BACK - 22)
    for x in windows:
        room.hang(casement(), x, BACK - 26)
        room.sunpatch(x - 6, BACK + 26, (32, 40), 1.2)
        room.glow((x, 90), (44, 44), .7)
    room.light += room.face * .7
    room.span(timber(72, 4), MIDDLE - 36, room.front + 1)
    room.span(timber(room.right - room.left + 16, 4), room.left - 8, BACK - HEIGHT - 6)


def inn(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (56, BACK, 584, 328))
    _house(room, "inn", "The Late Riser", "Woodsmoke, onion soup, and beds that have never let anyone leave early.")
    room.build(planks(4), wainscot(), blocks(WOOD, 2, 16, (48,) * 4, 1), HEIGHT)
    breast = new(56, HEIGHT)
    breast[:] = tiled(rubble(TILE), breast)
    bevel(breast, rect(breast, 0, 0, 56, HEIGHT))
    room.hang(outlined(breast), MIDDLE, BACK + 1)
    room.hang(trades.ships_wheel(), MIDDLE, 94)
    room.hang(trades.trophy(), 252, 92)
    room.hang(wall_clock(2), 376, 96)
    _frame(room, (59, 214, 404, 580), (452, 536))
    room.spread(rug(104, 62, RED, BLUE), MIDDLE, 204)
    room.spread(rug(120, 46, TEAL, RED), 484, 234)
    for seed, x in enumerate((84, 100, 170, 186)):
        blit(room.lintels, herbs(seed), x - 8, 46)
    room.glow((MIDDLE, 156), (110, 64), 1.1)
    room.glow((140, 200), (90, 50), .7)
    room.stand(("fireside", MIDDLE, BACK + 8), ("woodpile", 378, 156), ("bar", 134, 204), ("jars", 134, 148), ("cask", 82, 156),
               ("barrel", 186, 150), ("barrel", 204, 154), ("stool", 88, 222), ("stool", 180, 222), ("inn_table", 130, 296),
               ("stool", 92, 292), ("stool", 168, 294), ("inn_table", 446, 304), ("stool", 408, 300), ("stool", 484, 302),
               ("bed", 438, 200), ("bed", 496, 200), ("bed", 554, 200), ("tub", 568, 320), ("candelabrum", 568, 268), ("bench", 250, 160))
    room.mark("arrival", "start", (496, 236), facing="left")
    room.mark("npc", "perrine", (134, 184), sprite="perrine", title="Perrine", script="perrine")
    room.mark("npc", "corentin", (222, 280), sprite="corentin", title="Corentin", script="corentin", talk="free", facing="left")
    room.mark("save_point", "inn_save", (MIDDLE, 204))
    return room.finish(.9)


def shop(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (88, BACK, 552, 352), size=(20, 13))
    _house(room, "shop", "Fulbert's Sundries", "Everything has a label, and every label has been corrected upwards.")
    room.build(planks(4), wainscot(), blocks(WOOD, 2, 16, (48,) * 4, 1), HEIGHT)
    _frame(room, (91, 228, 412, 548), (160, 480))
    room.spread(rug(220, 96, BLUE, TEAL), MIDDLE, 262)
    for x, ramp in ((114, RED), (206, LEAF), (434, BLUE), (526, AMBER)):
        room.hang(trades.buckler(ramp), x, 92)
    for seed, x in enumerate(range(250, 400, 20)):
        blit(room.lintels, herbs(seed), x - 8, 46)
    room.glow((MIDDLE, 180), (130, 70), .7)
    room.stand(("counter", MIDDLE, 196), ("jars", 268, 146), ("books_1", MIDDLE, 146), ("bottles", 372, 146), ("sack", 104, 154),
               ("sack", 120, 160), ("crate", 102, 184), ("barrel", 204, 152), ("urn_teal", 434, 154), ("urn", 454, 158), ("mail", 530, 170),
               ("longcase_1", 102, 262), ("crate", 538, 344), ("barrel", 538, 318),
               ("tub", 104, 344), ("sack", 518, 346), ("crate", 128, 346), ("cask", 164, 164),
               ("urn", 538, 232))
    room.lay(("apples", 126, 186))
    room.mark("npc", "fulbert", (MIDDLE, 176), sprite="fulbert", title="Fulbert", script="fulbert")
    room.mark("monsters", "watch", (MIDDLE, 256), kinds="watchman, watchman", hidden=True)
    return room.finish(.7)


def smithy(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (104, BACK, 536, 320))
    _house(room, "smithy", "Berthe's Forge", "Hot iron and cold tea. The dummy in the corner has had a hard life.")
    room.build(flagstones(ROCK, 3), rubble(TILE, -1), blocks(WOOD, 2, 16, (48,) * 4, 1), HEIGHT)
    _frame(room, (107, 296, 532), (486,))
    room.hang(trades.arms_rack(), 372, 112)
    for x, ramp in ((316, RED), (434, CREAM)):
        room.hang(trades.buckler(ramp), x, 82)
    for seed, at in enumerate(((456, 276), (490, 262), (474, 292))):
        room.spread(straw(seed), *at)
    room.glow((206, 170), (130, 84), 1.8)
    room.stand(("forge", 200, 160), ("anvil", 214, 226), ("quench", 280, 172), ("woodpile", 130, 200), ("mail", 334, 164),
               ("mail", 416, 164), ("crate", 520, 160), ("barrel", 520, 186), ("dummy", 478, 274), ("workbench", 150, 312),
               ("spare_gear", 226, 316), ("sack", 520, 314))
    room.mark("npc", "berthe", (258, 222), sprite="berthe", title="Berthe", script="berthe")
    room.markers.append(Marker("npc", "clinker", (380, 230), {"sprite": "cat", "title": "Clinker", "script": "clinker", "talk": "free",
                                                              "speed": 24, "rest": 4000}, route=((310, 196),)))
    return room.finish(1)


ROOMS = {"inn": inn, "shop": shop, "smithy": smithy}
