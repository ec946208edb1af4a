"""Kettle Strand: a beach of rock pools under the cliffs, with a beacon and a wreck."""
import math
from random import Random

import numpy as np

from house import grain
from brushes import SEASIDE, add_brushes
from palette import CREAM, DIRT, GRASS, WATER
from pixels import Field, Mask, Sprite, coords, grown, moved, new, shade
from prop_set import PropSet
from stage import Marker, Stage
from surfaces import mottle, tiled
from terrain import water
from terrain_set import TerrainSet
from tile_sheet import TileSheet
from wilds import lattice, plant_wood, scatter, spaced

PLAN = """
TTTTTu#uTTT^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^TTTTTT
TTTTTu#uTTT^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^TTTTTT
TTTTTu#uTTT^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^TTTTTTT
TTTTu.#.uTT^^^^^^^^uuuuuuuuuuu^^^^^^^^^^^^TTTTTTT
TTTu..##.uuu^^^^^uu..........uuu^^^^^^^^uuuuTTTTT
TTu..,,#,..uuuuu....,,,,,,,,...uuuuuuuu.....uuuuu
TTu.,,,##,,.......,,,,,,,,,,,,.........,,,,,,....
TTu.,,,,###,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#####
TTu.,,,,,,####,,,,,,,,,,,,,,,,,,,,,,,,,,#####,,,,
TTu..,,,,,,###,,,,,,,,,,,,,,,,,,,,,,,,####,,,...u
TTu...,,,,,,##,,,,,,,,,,,,,,,,,,,,,,,,##,,,,..uTT
Tu.....,,,,,##,,,,,,,,,,,,,,,,,,,,,,,,##,,,,..uTT
u......,,,,,##,,,,,,,,,,,,,,,,,,,,,,,,##,,,,...uu
""" + ("." * 49 + "\n") * 11
PERIOD, SWELLS = 768, 8  # the tide line repeats, so that its frames are stored once


def _tide_line(like: Sprite) -> Field:
    """How far each pixel lies out to sea."""
    x, y = coords(like)
    turn = x * math.tau / PERIOD
    return np.asarray(y - 612 - 16 * np.sin(turn + 1) - 7 * np.sin(3 * turn))


def _sand(like: Sprite, beach: Mask) -> Sprite:
    x, y = coords(like)
    ribs = (y + 7 * np.sin(x * math.tau / 96) + 9 * mottle(like, 6, 8, 2)) % 12
    ribbed = mottle(like, 5, 7, 4) > .05
    img = DIRT.at(6 + ribbed * (1. * (ribs < 1) - (abs(ribs - 1.6) < .6)) - (mottle(like, 96, 96, 1) > .86))
    shade(img, _tide_line(like) + 5 * mottle(like, 20, 40, 3) > -34, -1)
    for cx, cy, half in ((690, 420, 44), (860, 560, 34), (170, 484, 30)):
        reach = np.hypot(x - cx, (y - cy) * 2.4) + 12 * mottle(like, 8, 12, cx) - half
        shade(img, reach < 9, -1)
        img[reach < 0] = WATER.at(5 + .7 * mottle(like, 12, 80, 2) - 2 * ~moved(reach < 0, 1, 3))[reach < 0]
    img *= beach
    img[beach & ~moved(beach, 0, 3)] = DIRT[5]
    img[beach & ~moved(beach, 0, 1)] = DIRT[3]
    img[~beach & moved(beach, 0, -1)] = GRASS[3]
    return img


def _surf(like: Sprite, frame: int) -> Sprite:
    """A wave runs up the sand and slides back, while the next one breaks behind it."""
    phase, out = frame / SWELLS, _tide_line(like)
    lace = mottle(like, 24, 48, 5)
    edge = out + 9 - 11 * math.cos(phase * math.tau) + 3 * mottle(like, 10, 2, 6)
    img = tiled(np.block([[water(15, vx, vy, frame // 2) for vx in range(3)] for vy in range(3)]), like)
    for depth in (22, 48):
        shade(img, out + 7 * mottle(like, 8, 48, depth) < depth, 1)
    breaker = out - 44 * (1 - phase) - 4 + 4 * lace
    img[(abs(breaker) < .6 + 2 * phase) & (mottle(like, 7, 3, 8) > .2 - phase)] = WATER[6]
    img[(edge < 12) & (abs(lace) < .13)] = WATER[6]
    img[edge < 3 + 2 * lace] = CREAM[6]
    img[edge < 0] = 0
    img[(edge < 0) & (edge > -2)] = DIRT[4]
    return img


def _dress(stage: Stage) -> None:
    stage.stand(("beacon", 150, 420), ("nets", 290, 392), ("barrel", 208, 424), ("crate", 226, 432), ("wreck", 1368, 500),
                ("skerry_0", 40, 520), ("skerry_1", 24, 470), ("skerry_1", 84, 590), ("skerry_0", 20, 620), ("skerry_2", 126, 606),
                ("skerry_0", 1500, 520), ("skerry_1", 1516, 460), ("skerry_0", 1506, 620), ("skerry_1", 1460, 590),
                ("skerry_0", 730, 600), ("skerry_2", 780, 606), ("skerry_1", 690, 632), ("skerry_1", 420, 690), ("skerry_2", 452, 700),
                ("skerry_0", 1060, 712), ("skerry_2", 1110, 694), ("driftwood", 800, 470),
                ("skerry_2", 736, 416), ("driftwood", 170, 570), ("gull", 760, 556),
                ("gull", 250, 520), ("gull", 330, 574), ("gull", 1380, 560), ("barrel", 1440, 526), ("crate", 1420, 536),
                ("sign", 268, 196), ("oak_amber_0", 90, 230), ("bush_rose", 372, 232), ("boulder_0", 1010, 236), ("stone_0", 1034, 244),
                ("bush_white", 1130, 236), ("butterfly_white", 560, 260), ("oak_amber_1", 1400, 170), ("fir_2", 470, 320),
                ("bush_0", 500, 336), ("boulder_1", 446, 332), ("apple_tree_1", 1070, 330), ("bush_amber", 1112, 340), ("log", 800, 166),
                ("toadstools", 850, 170), ("boulder_2", 640, 160), ("bush_white", 680, 164))
    stage.lay(("rowboat", 250, 680))


def _marks(stage: Stage) -> None:
    stage.mark("exit", "to_village", (128, 0), (128, 36), map="village", to="from_shore")
    stage.mark("arrival", "from_village", (196, 100), facing="down")
    stage.mark("place", "to_world", (1472, 176), (64, 112), title="The Vale of Hours", map="world", to="from_shore")
    stage.mark("arrival", "from_world", (1400, 240), facing="left")
    stage.mark("npc", "shore_sign", (268, 196), script="shore_sign", talk="free")
    stage.markers.append(Marker("monsters", "strand_crabs", (440, 490), {"kinds": "kettlecrab, kettlecrab", "speed": 20, "rest": 1500},
                                route=((560, 490),)))
    stage.mark("monsters", "magpies", (780, 270), kinds="magpie, magpie", hunts=True)
    stage.mark("monsters", "wreck_crabs", (1060, 490), kinds="kettlecrab, magpie", wave="kettle_king", unless="kettles_freed")
    stage.mark("monsters", "kettle_king", (1060, 490), kinds="kettlecrab, kettlecrab, kettlecrab", hidden=True, flag="kettles_freed")
    for name, at in (("cliff_herbs", (590, 214)), ("dune_herbs", (1390, 330))):
        stage.mark("cache", name, at, sprite="herb_patch", items="mendwort, mendwort", skill="herbs", bonus=55, renews=True)
    stage.mark("cache", "warren", (930, 200), sprite="burrow", items="grilled_meat", skill="hunting", bonus=50, renews=True)
    stage.mark("cache", "sea_chest", (1350, 526), items="buckler, old_coin", skill="locks", bonus=50)
    stage.mark("cache", "beacon_chest", (100, 440), items="tide_table, tonic", gold=25)


def write(terrain: TerrainSet, props: PropSet) -> None:
    stage = Stage(terrain, props, PLAN)
    like = new(stage.width, stage.height)
    x, y = coords(like)
    beach = y + 26 * grain(like, 5, 1, 3, PERIOD) + 7 * mottle(like, 12, 12, 2) + 4 * mottle(like, 80, 20, 1) > 376
    _dress(stage)
    _marks(stage)
    plant_wood(stage, 3)
    chosen = len(stage.decals)
    scatter(stage, 3, ("rose", "white", "rose", "amber"))
    stage.decals[chosen:] = [(name, x, y) for name, x, y in stage.decals[chosen:] if not beach[y - 1, x]]
    rng, dunes, out = Random(5), grown(beach, 8) & ~moved(beach, 0, 26), _tide_line(like)
    spots = [(x, y) for x, y in lattice(stage, rng, 17) if 0 < x < stage.width and y < stage.height]
    stage.stand(*((f"marram_{rng.randrange(2)}", x, y) for x, y in spaced([at for at in spots if dunes[at[::-1]]], stage.actors, 34, 16)))
    stage.lay(*((rng.choice(("starfish", "scallop", "scallop", "wrack", "wrack", "pebbles")), x, y)
                for x, y in spaced([at for at in spots if beach[at[::-1]] and out[at[::-1]] < -26], stage.actors, 96, 60)))
    stage.annex = sheet = TileSheet("shore")
    stage.layers["sand"] = stage.annexed(sheet.cut([_sand(like, beach) * (out < 16)]))
    stage.layers["surf"] = stage.annexed(sheet.cut([_surf(like, frame) for frame in range(SWELLS)], out > -6, 300))
    stage.properties = {"title": "Kettle Strand", "music": "forest", "area": "tidewell", "ambience": "clouds",
                        "description": "The tide came in twice this morning, and looks embarrassed about it."}
    add_brushes(sheet, SEASIDE)
    sheet.write()
    stage.write("shore")
