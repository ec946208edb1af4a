"""Dialwood: a path through three clearings, to the stone dial."""
from prop_set import PropSet
from stage import Marker, Stage
from terrain_set import TerrainSet
from wilds import plant_wood, scatter

PLAN = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT^^^^^^^^^^^
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT^^^^^^^^^^
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT^^^^^^^^^
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT^^^^^^^
TTTTTTTuuuuTTTTTTTTTTTTTuuuuuuuuuuuuuuTTT
TTTTTuu....uuuTTTTTTu,,,,#,,,....uuuuuTTT
TTTTTu.,,,,,..uuuuu,,,,,,###,,,,,,...uTTT
TTTTTu.,,#############,,,#####,,,,,..uuTT
TTTTTTu.##,,,..uuuu..#########,,,,,..~~~T
TTTTTTTu#,.uuTTTTTTu.,,,,,,,###,,,..~~~~T
TTTTTTTu#uTTTTTTTTTuu...,,,,,.##,,.~~~~~T
TTTTTTTu#uTTTTTTTTTTTTuu......u#...~~~~~T
^^^^^^Tu#uTTTTTTTTTTTTTTTuuTTTu#...~~~~TT
^^^^^^Tu#uTTTTTTTTTTTTTTTTTTTTu,,..u~~TTT
^^^^TTu.#.uuTTTTTTTTTTTTTTTTTTTuuuuTTTTTT
TTuuuu.,##,..uuuTTTTTTTTTTTTTTTTTTTTTTTTT
TTuu..,,,#,,,,..uTTTTTTTTTTTTTTTTTTTTTTTT
TTu..,,,,###,,,..uTTTTTTTTTTTTTTTTTTTTTTT
TTu.,,,,#####,,,.uTTTTTTTTTTTTTTTTTTTTTTT
TTu..,,,,###,,,..uTTTTTTTTTTTTTTTTTTTTTTT
TTTu..,,,,,#,,..uTT~~TTTTTTuuuuuTTTTTTTTT
TTTTuu....,#,.uuTT~~~~TTuuu.....uuuTTTTTT
TTTTTTuuuu.#.uTTTT~~~TTu..,,,,,,,..uTTTTT
TTTTTTTTTTu#.uTTTTu~~uu..,,,,##,,,,.uTTTT
TTTTTTTTTTu##.uuuu.~~..,,,######,,,.uTTTT
TTTTTTTTTTu.#######~~######,####,,,.uTTTT
TTTTTTTTTTTuu..,,..~~..,,,,,,#,,,,..uTTTT
TTTTTTTTTTTTTuuuuuu~~uuu...,,#,,...uTTTTT
TTTTTTTTTTTTTTTTTT~~TTTTuuu.,#,.uuuTTTTTT
TTTTTTTTTTTTTTTTT~~~TTTTTTTu.#.uTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTTu##uTTTTTTTTTT
TTTTTTTTTTTTTTTT~~TTTTTTTTTu#,.uTTTTTTTTT
TTTTTTTTTTTTTTTT~~TTTTTTTTTu##.uTTTTTTTTT
TTTTTTTTTTTTTTTT~~TTTTTTTTTu.#.uTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTTTu#uTTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTTTu#uTTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTTTu#uTTTTTTTTTT"""
GLADE = (576, 32)  # the top left corner of the screen around the dial


def _gate(stage: Stage) -> None:
    stage.lay(("bridge", 624, 828))
    stage.markers += [Marker("arrival", "from_village", (928, 1056), {"facing": "up"}),
                      Marker("exit", "to_village", (864, 1116), {"map": "village", "to": "from_forest"}, size=(128, 36)),
                      Marker("monsters", "gate_toadstools", (928, 776), {"kinds": "toadstool, toadstool"})]


def _ruins(stage: Stage) -> None:
    stage.markers.append(Marker("monsters", "moths", (320, 584), {"kinds": "moth, toadstool, moth"}))


def _glade(stage: Stage) -> None:
    stage.lay(("flowers_white_0", 84, 160), ("flowers_blue_1", 104, 150), ("flowers_white_1", 250, 280), ("flowers_rose_0", 274, 288),
              ("flowers_white_0", 540, 176), ("flowers_amber_0", 110, 270), ("flowers_blue_0", 384, 138), ("flowers_rose_1", 214, 128),
              ("flowers_white_1", 498, 268), ("lotus", 606, 258), ("lily", 590, 274), ("lily", 640, 300), origin=GLADE)
    stage.stand(("oak_2", 22, 150), ("fir_0", 96, 118), ("oak_amber_0", 170, 124), ("fir_2", 404, 118), ("oak_1", 610, 84),
                ("fir_0", 632, 190), ("oak_dark_0", 236, 76), ("oak_dark_1", 300, 70), ("oak_dark_3", 364, 78), ("dial", 300, 128),
                ("boulder_2", 360, 128), ("stone_0", 378, 130), ("bush_dark_0", 232, 104), ("bush_dark_1", 366, 104),
                ("bush_rose", 66, 150), ("bush_0", 452, 116), ("bush_white", 586, 152), ("bush_1", 84, 304), ("boulder_0", 530, 128),
                ("stone_1", 550, 136), ("toadstools", 142, 128), ("toadstools", 428, 124), ("stump", 62, 252),
                ("reeds_0", 584, 226), ("reeds_1", 556, 262), ("reeds_2", 546, 276), ("reeds_0", 604, 212), origin=GLADE)
    x, y = GLADE
    stage.markers += [Marker("monsters", "dial_guard", (x + 320, y + 208), {"kinds": "boar, toadstool, toadstool"}),
                      Marker("npc", "dial", (x + 300, y + 130), {"script": "dial"})]


def write(terrain: TerrainSet, props: PropSet) -> None:
    stage = Stage(terrain, props, PLAN)
    for clearing in (_gate, _ruins, _glade):
        clearing(stage)
    plant_wood(stage, 2)
    scatter(stage, 2)
    stage.write("forest", {"title": "Dialwood", "music": "forest"})
