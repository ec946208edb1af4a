"""Anselme's cottage: one warm room and its forty clocks."""
from chamber import MIDDLE, Chamber
from fittings import casement, herbs
from horology import wall_clock
from house import beam
from palette import BLUE, RED, ROCK, TEAL, WOOD
from pixels import blit, new, outlined, polygon, shade
from prop_set import PropSet
from surfaces import bevel, blocks, flagstones, planks, rubble, rug, tiled, timber, wainscot
from tile_sheet import TileSheet

BACK, HEIGHT = 144, 96
CLOCK_COLUMNS = (128, 147, 166, 240, 259, 278, 362, 381, 400, 474, 493, 512)


def _back_wall(room: Chamber) -> None:
    post = new(6, HEIGHT - 22)
    beam(post, [(2, 0), (2, HEIGHT)], 6)
    for x in (115, 524):
        room.hang(post, x, BACK - 22)
    breast = new(68, HEIGHT)
    stones = polygon(breast, [(12, 0), (55, 0), (55, 20), (65, 38), (65, HEIGHT), (2, HEIGHT), (2, 38), (12, 20)])
    breast[stones] = tiled(rubble(), breast)[stones]
    bevel(breast, stones)
    beam(breast, [(0, 42), (67, 42)], 5, 4)
    room.hang(outlined(breast), MIDDLE, BACK + 1)
    for x in (203, 437):
        room.hang(casement(), x, BACK - 26)
        room.sunpatch(x - 6, BACK + 26, (32, 40), 1.2)
        room.glow((x, 96), (44, 44), .7)
    for i in range(3 * len(CLOCK_COLUMNS)):  # with those on the mantel, the workbench and the floor, they make forty
        column, row = divmod(i, 3)
        clock = wall_clock(i + column)
        room.hang(clock, CLOCK_COLUMNS[column] + i % 2, 64 + row * 21 + column % 2 * 3 + len(clock) // 2)


def _roof_beams(room: Chamber) -> None:
    room.span(timber(72, 4), MIDDLE - 36, 321)
    room.span(timber(432, 4), 104, 42)
    for seed, x in enumerate((192, 206, 220, 422, 436, 450)):
        blit(room.lintels, herbs(seed), x - 8, 49)


def paint(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (112, BACK, 528, 320))
    room.properties = {"title": "Anselme's Cottage", "area": "tidewell", "music": "village",
                       "description": "Forty clocks, and no two agree."}
    room.open_south("south", "village", "from_cottage")
    room.build(planks(4), wainscot(), blocks(WOOD, 2, 16, (48,) * 4, 1), HEIGHT)
    hearthstone = room.box(MIDDLE - 40, BACK, 80, 31)
    room.ground[hearthstone] = tiled(flagstones(ROCK, 4), room.ground)[hearthstone]
    shade(room.ground, room.box(MIDDLE - 40, BACK + 31, 81, 1), -2)
    room.spread(rug(116, 74, RED, BLUE), MIDDLE, 232)
    room.spread(rug(44, 30, TEAL, TEAL), MIDDLE, 302)
    _back_wall(room)
    _roof_beams(room)
    room.light += room.face * .3
    room.glow((MIDDLE, 160), (96, 56), 1)
    room.stand(("bed", 138, 214), ("longcase_0", 126, 300), ("woodpile", 256, 164), ("workbench", 420, 180), ("stool", 414, 198),
               ("books_0", 502, 186), ("longcase_1", 514, 270), ("table", 206, 282), ("stool", 166, 276), ("stool", 246, 280),
               ("tub", 180, 162), ("sack", 150, 316), ("tub", 512, 314))
    room.mark("arrival", "from_village", (MIDDLE, 296), facing="up")
    room.mark("object", "hearth", (MIDDLE, BACK + 6))
    room.mark("object", "kettle", (408, 246))
    room.mark("object", "water_butt", (468, 300))
    room.mark("npc", "cat", (204, 198), sprite="cat", title="Pendulum", script="cat", talk="free", facing="right", length=4,
              route_mode="once", speed=30)
    return room.finish(.8)
