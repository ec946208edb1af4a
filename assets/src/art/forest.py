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
TTTTTTTuuuuTTTTTTTTTTTuuuuuuuuuuuuuuuuTTT
TTTTTuu....uuuTTTTTTu.,,,,,#,,,....uuuTTT
TTTTTu.,,,###,uuuuu..,,,,,###,,,,,...uTTT
TTTTTu.,,#############,,,#####,,,,,..uuTT
TTTTTTu.##,,,..####,##########,,,,,..~~~T
TTTTTTTu#,.uuuu..uuu.,,,,,,,###,,,..~~~~T
TTTTTTu##uTTTTTuuTTuu...,,,,,.##,,.~~~~~T
TTTTTTu#.uTTTTTTTTTTTTuu......u#...~~~~~T
^^^^^^u##uTTTTTTTTTTTTTTTuuTTTu#...~~~~TT
^^^^^^Tu#uTTTTTTTTTTTTTTTTTTTTu,,..u~~TTT
^^^^TTu.#.uuTTTTTTTTTTTTTTTTTTTuuuuTTTTTT
TTuuuu.,o#,..uuuTTTTTTTTTTTTTTTTTTTTTTTTT
TTuu..,,oo,,,,..uTTTTTTTTTTTTTTTTTTTTTTTT
TTu..,,,#ooo,,,..uTTTTTTTTTTTTTTTTTTTTTTT
TTu.,,,,ooooo,,,.uTTTTTTTTTTTTTTTTTTTTTTT
TTu..,,,,oo#,,,..uTTTTTTTTTTTTTTTTTTTTTTT
TTTu..,,,,,o,,..uTT~~~TTTTTuuuuuTTTTTTTTT
TTTTuu....,#,.uuTT~~~~TTuuu.....uuuTTTTTT
TTTTTTuuuu##.uTTTu~~~~Tu..,,,,,,,..uTTTTT
TTTTTTTTTu#..uuTuu~~~uu..,,,,##,,,,.uTTTT
TTTTTTTTTu###,,u...~~..,,,######,,,.uTTTT
TTTTTTTTTTu.#######~~###########,,,.uTTTT
TTTTTTTTTTTuu.###,.~~..,,,,,##,,,,..uTTTT
TTTTTTTTTTTTTuu..uu~~uuu...,,#,,...uTTTTT
TTTTTTTTTTTTTTTuuT~~TTTTuuu.,#,.uuuTTTTTT
TTTTTTTTTTTTTTTTT~~~TTTTTTTu.##uTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTuu.,#.uTTTTTTTT
TTTTTTTTTTTTTTTT~~TTTTTTTTu.,##.uTTTTTTTT
TTTTTTTTTTTTTTTT~~TTTTTTTTuu##.uuTTTTTTTT
TTTTTTTTTTTTTTTT~~TTTTTTTTTu##.uTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTTTu#uTTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTTTu#uTTTTTTTTTT
TTTTTTTTTTTTTTTTT~~TTTTTTTTTu#uTTTTTTTTTT"""
GLADE = (576, 32)  # the top left corner of the screen around the dial


def _gate(stage: Stage) -> None:
    stage.lay(("bridge", 624, 828), ("lily", 606, 700), ("lotus", 650, 690), ("lily", 622, 730), ("flowers_blue_0", 800, 706),
              ("flowers_white_1", 1046, 720), ("flowers_rose_0", 1020, 846), ("flowers_white_0", 826, 840))
    stage.stand(("mushrooms_violet", 812, 692), ("mushrooms_teal", 1046, 690), ("mushrooms_violet", 1122, 760), ("log", 964, 672),
                ("mushrooms_teal", 742, 752), ("mushrooms_violet", 850, 990), ("toadstools", 846, 692), ("toadstools", 1014, 686),
                ("toadstools", 1104, 772), ("oak_amber_1", 884, 656), ("stump", 1112, 846), ("boulder_1", 1004, 1000),
                ("stone_0", 990, 1010), ("boulder_0", 700, 866), ("reeds_0", 574, 756), ("reeds_1", 674, 742), ("reeds_2", 586, 866),
                ("butterfly_white", 700, 780), ("log", 500, 766), ("bush_white", 404, 868), ("oak_amber_0", 1210, 900))
    stage.markers += [Marker("arrival", "from_village", (928, 1056), {"facing": "up"}),
                      Marker("exit", "to_village", (864, 1116), {"map": "village", "to": "from_forest"}, size=(128, 36)),
                      Marker("monsters", "gate_toadstools", (928, 776), {"kinds": "toadstool, toadstool"})]


def _ruins(stage: Stage) -> None:
    stage.stand(("archway", 256, 472), ("column_0", 364, 486), ("column_1", 440, 500), ("column_0", 508, 560), ("column_2", 512, 630),
                ("column_1", 168, 500), ("column_0", 112, 560), ("column_2", 132, 640), ("boulder_2", 392, 494), ("stone_1", 410, 498),
                ("stone_0", 136, 570), ("boulder_1", 216, 696), ("oak_amber_1", 476, 470), ("butterfly_amber", 180, 540))
    stage.lay(*((f"flowers_blue_{i % 2}", x, y) for i, (x, y) in enumerate(
        ((196, 516), (176, 528), (150, 580), (468, 524), (486, 580), (470, 646), (166, 650), (340, 500), (420, 516)))))
    stage.markers.append(Marker("monsters", "moths", (320, 584), {"kinds": "moth, toadstool, moth"}))


def _upper_path(stage: Stage) -> None:
    stage.stand(("log", 226, 184), ("mushrooms_teal", 290, 156), ("column_1", 420, 176), ("column_2", 520, 206), ("boulder_0", 190, 236),
                ("stone_1", 208, 244), ("bush_rose", 372, 290), ("oak_amber_0", 350, 136), ("butterfly_white", 260, 220))


def _glade(stage: Stage) -> None:
    stage.lay(("flowers_white_0", 84, 160), ("flowers_blue_1", 104, 150), ("flowers_white_1", 250, 280), ("flowers_rose_0", 274, 288),
              ("flowers_white_0", 540, 176), ("flowers_amber_0", 110, 270), ("flowers_blue_0", 384, 138), ("flowers_rose_1", 214, 128),
              ("flowers_white_1", 498, 268), ("lotus", 606, 258), ("lily", 590, 274), ("lily", 640, 300), origin=GLADE)
    stage.stand(("oak_2", 22, 150), ("fir_0", 96, 118), ("oak_amber_0", 170, 124), ("fir_2", 404, 118), ("oak_1", 610, 84),
                ("fir_0", 632, 190), ("oak_dark_0", 236, 76), ("oak_dark_1", 300, 70), ("oak_dark_3", 364, 78), ("dial", 300, 128),
                ("boulder_2", 360, 128), ("stone_0", 378, 130), ("bush_dark_0", 232, 104), ("bush_dark_1", 366, 104),
                ("bush_rose", 66, 150), ("bush_0", 452, 116), ("bush_white", 586, 152), ("bush_1", 104, 312), ("boulder_0", 530, 128),
                ("stone_1", 550, 136), ("toadstools", 142, 128), ("toadstools", 428, 124), ("stump", 62, 276),
                ("reeds_0", 584, 226), ("reeds_1", 556, 262), ("reeds_2", 546, 276), ("reeds_0", 604, 212),
                ("column_2", 452, 392), ("mushrooms_teal", 492, 410), ("stone_1", 430, 400), ("butterfly_amber", 470, 360), origin=GLADE)
    x, y = GLADE
    stage.markers += [Marker("monsters", "dial_guard", (x + 320, y + 208),
                             {"kinds": "boar, toadstool, toadstool", "flag": "dial_guard_beaten", "unless": "amberback"}),
                      Marker("npc", "dial", (x + 300, y + 132), {"script": "dial", "scene": "dial_wakes", "scene_when": "amberback"})]
    stage.mark("arrival", "dial_steps", (x + 300, y + 168), facing="up")
    stage.mark("arrival", "from_between", (x + 300, y + 202), facing="down")
    stage.mark("region", "dial_glade", (x + 32, y), (672, 448), music="dial")
    stage.mark("trigger", "amberback", (x + 84, y + 48), (32, 320), scene="amberback")
    stage.mark("npc", "firmin_runs", (x + 190, y + 208), sprite="firmin", title="Firmin", unless="amberback")
    stage.mark("arrival", "firmin_flees", (x - 100, y + 208), facing="left")


def write(terrain: TerrainSet, props: PropSet) -> None:
    stage = Stage(terrain, props, PLAN)
    for clearing in (_gate, _ruins, _upper_path, _glade):
        clearing(stage)
    plant_wood(stage, 2)
    scatter(stage, 2, ("white", "white", "blue", "rose"))
    stage.properties = {"title": "Dialwood", "music": "forest", "area": "tidewell", "ambience": "fog",
                        "description": "Ferns, moss, and a ticking that comes from no particular direction."}
    stage.write("forest")
