"""Tidewell: a pond, a square and five buildings in a ring of forest."""
from prop_set import PropSet
from stage import Marker, Stage
from terrain_set import TerrainSet
from wilds import plant_wood, scatter

PLAN = """
^^^^s^^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^s^^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^^s^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^^s^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^^^s^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTT
^^WWWWWW^TTTu#uTTTTTTTTTTTTTTTTTTTTTTTTTT
TT~~~~~~uTTu.#.TTTTTTTTTTTTTTTTTTTTTTTTTT
T~~~~~~~~u.,##,uuTTTTTTTTTTTTTTTTTTTTTTTT
T~~~~~~~~.,,#,,,.......uuu......uu....TTT
T~~~~~~~~,,,##,,,,.....u.,......,,....uTT
T~~~~~~~,,,,#######,.....,,###,,,,,,..uTT
TT~~~~~.,,,####,,#####################uTT
TTu~u...,,##,,,,,,,,,,,,,,#ooo#,,,,,,.uTT
TTTuuu...##,,,........,,,#ooooo#,,,,..uTT
TTTuu...,#,,.........,,,#ooooooo#,,..uTTT
TTTu...,,#,..........,,,#ooooooo##,..uTTT
TTu...,,##,...........,,#ooooooo#,,...uTT
TTu..,,,#,,............,,#ooooo#,,....uTT
TTu..,,,#,,.............,,,##,,,......uTT
TTu...,,##,,............,,##,,,.......uTT
TTTu...,,##,,,#,,,,,,,,,,##,,,,,,,,#,.uTT
TTTuu...,,##########################,uTTT
TTTTuu....,,,,,,,,###,,,,,,,,,,,,,..uuTTT
TTTTTTuuu....uuuu.......uuuu....uuuuTTTTT
TTTTTTTTTuuuTTTTTTuuuuTTTTTTTuuTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT"""
START = (416, 336)


def _pond(stage: Stage) -> None:
    stage.lay(("lily", 122, 276), ("lotus", 138, 286), ("lily", 116, 294), ("lotus", 246, 264), ("lily", 200, 342), ("lily", 62, 300),
              ("jetty", 246, 329), ("flowers_white_0", 318, 272), ("flowers_white_1", 334, 284), ("flowers_blue_1", 256, 374),
              ("flowers_white_0", 278, 364), ("flowers_rose_0", 228, 170), ("flowers_blue_0", 354, 246), ("flowers_rose_1", 180, 406))
    stage.stand(("waterfall", 192, 244), ("duck", 184, 302), ("duckling", 166, 305), ("duckling", 154, 311),
                ("oak_1", 102, 168), ("fir_1", 248, 152), ("oak_amber_0", 292, 148), ("oak_2", 340, 224), ("bush_white", 146, 172),
                ("bush_0", 302, 234), ("boulder_0", 282, 246), ("stone_0", 300, 254), ("boulder_1", 212, 382), ("stump", 172, 396),
                ("toadstools", 364, 232), ("toadstools", 194, 400), ("sign", 358, 280))
    for i, (x, y) in enumerate(((276, 280), (88, 346), (102, 358), (230, 352), (216, 362), (70, 246))):
        stage.stand((f"reeds_{i % 3}", x, y))


def _garden(stage: Stage, x: int, y: int, crops: str) -> None:
    """A bed whose front edge is centred on (x, y); `crops` has a c for each cabbage and a p for each pumpkin."""
    stage.lay(("furrows", x, y))
    for i, crop in enumerate(crops):
        stage.stand(("cabbage" if crop == "c" else "pumpkin", x - 42 + i * 17, y - 14 + i * 5 % 4))


def _north_street(stage: Stage) -> None:
    stage.stand(("cottage", 588, 304), ("smoke", 660, 145), ("lamp", 454, 282), ("bush_rose", 486, 286), ("fir_2", 468, 226),
                ("barrel", 622, 305), ("barrel", 610, 309), ("oak_amber_1", 722, 254), ("bush_1", 708, 292), ("fence_7", 682, 340),
                ("bakery", 890, 312), ("smoke", 847, 147), ("clock_house", 1120, 340))
    _garden(stage, 684, 330, "ccpcpp")
    stage.lay(("flagstone", 574, 310), ("flagstone", 570, 319), ("flagstone", 580, 325), ("flowers_rose_0", 434, 262),
              ("flowers_amber_1", 468, 376), ("flowers_white_0", 492, 384), ("flowers_white_1", 444, 386), ("flowers_rose_1", 586, 392))


def _south_lane(stage: Stage) -> None:
    stage.stand(("thatched_house", 462, 632), ("smoke", 515, 496), ("barn", 1120, 628))


def _people(stage: Stage) -> None:
    x, y = START
    stage.markers += [
        Marker("arrival", "start", START, {"facing": "down"}),
        Marker("arrival", "from_forest", (x, 104), {"facing": "down"}),
        Marker("exit", "to_forest", (x - 64, 0), {"map": "forest", "to": "from_village"}, size=(128, 40)),
        Marker("npc", "anselme", (x + 64, y), {"sprite": "anselme", "title": "Old Anselme", "script": "anselme", "facing": "down"}),
        Marker("npc", "odile", (880, 328), {"sprite": "odile", "title": "Odile", "script": "odile", "facing": "down"}),
        Marker("npc", "nino", (832, 448), {"sprite": "nino", "title": "Nino", "script": "nino", "speed": 70, "rest": 400},
               route=((960, 448), (960, 536), (832, 536), (832, 448))),
        Marker("npc", "gaspard", (448, 672), {"sprite": "gaspard", "title": "Gaspard", "script": "gaspard", "rest": 1500},
               route=((760, 672),)),
        Marker("npc", "signpost", (358, 280), {"script": "signpost"})]


def write(terrain: TerrainSet, props: PropSet) -> None:
    stage = Stage(terrain, props, PLAN)
    for corner in (_pond, _north_street, _south_lane, _people):
        corner(stage)
    plant_wood(stage, 1)
    scatter(stage, 1)
    stage.write("village", {"title": "Tidewell", "music": "village"})
