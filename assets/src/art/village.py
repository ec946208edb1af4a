"""Tidewell: a pond, a square, a green and seven buildings in a ring of forest."""
from prop_set import PropSet
from stage import Marker, Stage
from terrain_set import TerrainSet
from wilds import plant_wood, scatter

PLAN = """
^^^^s^^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^s^^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^^s^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^^s^^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
^^^^^^s^^^TTu#uTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
^WWWWWsW^TTTu#uTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT~~~~~~uTTu.#.TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT~~~~~~~u.,##,uuTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
T~~~~~~~~.,,#,,,.......uuu.....uuu....TTuuuuuuuuTTuuuuuuuuTTT
T~~~~~~~~,,,##,,,,.....u.,.......,....uu........uu.......uTTT
TT~~~~~~,,,,#######,.....,####,,,,,,..,,,,ooo,,,,,,##,,,..uTT
TTu~~~~.,,,####,,#########oooo###,,#,,,,##ooo###,,####,,..uTT
TTTuu...,,##,,,,,,,,,,###oooooo,###########,,#######,,,,..uTT
TTTuuu...##,.uuuu....,,,#ooooooo,,,,,,,,,##,,,,,,,##,,,...uTT
TTTuu...,#,.uTTTTu....,,,ooooooo#,......,#,,,,,,,,,#,,....uTT
TTTu...,,#,.uTTTTu.....,,ooooooo#,......,#,,,,,,,,,##,,...uTT
TTu...,,##,..uTTTu.....,,#ooooo#,,,.....,#,,,,,,,,,,#,,,..uTT
TTu..,,,#,,...uuu......,,,#oo##,,,......,#,,,,,,,,,,#,,,..uTT
TTu..,,,#,,.............,,,#,,,,........,##,,,,,,,,,#,,,..uTT
TTu...,,##,,............,,##,,,........,,,#,,,,,,,,##,,..uTTT
TTTu...,,###,##,,,,,,,,,####,,,,,,###,,,####,,,,,###,,..uuTTT
TTTuu...,,,###############,##############,,########,,..uTTTTT
TTTTuu....,,,,,,#######,,,,,,,####....uuu...,,,,##,..uuTTTTTT
TTTTTTuuu....uuuu.......uuuu....uuuuuTTTTuuu...,,#,.uTTTTTTTT
TTTTTTTTTuuuTTTTTTuuuuTTTTTTTuuTTTTTTTTTTTTTuuu..##.uTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTu.##uTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTu##uTTTTTTTTT"""
SOUTH_ROAD = """
TTTTTTuuu....uuuu..,##,.uuuu....uuuuuTTTTuuu...,,#,.uTTTTTTTT
TTTTTTTTTuuuTTTTTTu.,##.uTTTTuuTTTTTTTTTTTTTuuu..##.uTTTTTTTT
TTTTTTTTTTTTTTTTTTTu.##uTTTTTTTTTTTTTTTTTTTTTTTu.##uTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTu##uTTTTTTTTTTTTTTTTTTTTTTTTu##uTTTTTTTTT"""  # the plan's last rows, once the road is cut through the wood
START, OAK, SPRING = (416, 336), (1496, 590), (1776, 560)


def _pond(stage: Stage) -> None:
    stage.lay(("lily", 122, 276), ("lotus", 138, 286), ("lily", 116, 294), ("lotus", 254, 252), ("lily", 200, 342),
              ("lily", 62, 300), ("rowboat", 226, 286), ("jetty", 246, 329),
              ("flowers_white_0", 318, 272), ("flowers_white_1", 334, 284), ("flowers_blue_1", 256, 374),
              ("flowers_white_0", 278, 364), ("flowers_rose_0", 228, 170), ("flowers_blue_0", 354, 246), ("flowers_rose_1", 180, 406))
    stage.stand(("waterfall", 192, 244), ("duck", 174, 308), ("duckling", 156, 311), ("duckling", 144, 317),
                ("oak_1", 102, 168), ("fir_1", 248, 152), ("oak_amber_0", 292, 148), ("oak_2", 340, 224), ("bush_white", 146, 172),
                ("bush_0", 302, 234), ("boulder_0", 282, 246), ("stone_0", 300, 254), ("boulder_1", 212, 382), ("stump", 172, 396),
                ("toadstools", 364, 232), ("toadstools", 194, 400), ("sign", 358, 280))
    for i, (x, y) in enumerate(((276, 280), (84, 346), (98, 360), (230, 358), (216, 366), (66, 262))):
        stage.stand((f"reeds_{i % 3}", x, y))


def _garden(stage: Stage, x: int, y: int, crops: str) -> None:
    """A bed whose front edge is centred on (x, y); `crops` has a c for each cabbage and a p for each pumpkin."""
    stage.lay(("furrows", x, y))
    for i, crop in enumerate(crops):
        stage.stand(("cabbage" if crop == "c" else "pumpkin", x - 42 + i * 17, y - 14 + i * 5 % 4))


def _north_street(stage: Stage) -> None:
    stage.stand(("cottage", 588, 304), ("smoke", 660, 145), ("lamp", 454, 282), ("bush_rose", 486, 286), ("fir_2", 468, 226),
                ("barrel", 622, 305), ("barrel", 610, 309), ("oak_amber_1", 722, 254), ("bush_1", 708, 292), ("fence_7", 682, 340),
                ("bakery", 890, 312), ("smoke", 847, 147), ("clock_house", 1134, 340), ("sack", 792, 314),
                ("sack", 804, 320), ("woodpile", 1004, 302),
                ("tub_rose", 958, 318), ("tub_blue", 1072, 348), ("tub_blue", 1148, 348), ("fir_0", 776, 250), ("oak_1", 1024, 256),
                ("bush_white", 1204, 344), ("bush_amber", 762, 284), ("butterfly_white", 326, 270))
    _garden(stage, 684, 330, "ccpcpp")
    stage.lay(("flagstone", 574, 310), ("flagstone", 570, 319), ("flagstone", 580, 325), ("flowers_rose_0", 434, 262),
              ("flowers_amber_1", 468, 376), ("flowers_white_0", 492, 384), ("flowers_white_1", 444, 386), ("flowers_rose_1", 586, 392))


def _square(stage: Stage) -> None:
    stage.stand(("well", 896, 478), ("stall_teal", 1010, 440), ("stall_amber", 782, 458), ("crate", 1060, 440), ("barrel", 1066, 454),
                ("sack", 1046, 452), ("crate", 734, 456), ("pumpkin", 742, 468), ("bench", 992, 540), ("tub_rose", 1028, 536),
                ("lamp", 820, 566), ("lamp", 1046, 356), ("bush_amber", 1216, 500), ("bush_rose", 1124, 450), ("bush_0", 924, 612),
                ("bush_white", 952, 596))


def _farm(stage: Stage) -> None:
    stage.stand(("barn", 1120, 628), ("haystack", 1030, 630), ("haystack", 990, 648), ("barrel", 1060, 636), ("hen_0", 1076, 668),
                ("hen_1", 1136, 682), ("hen_1", 1030, 690), ("fence_11", 668, 628), ("fence_side", 588, 620),
                ("fence_side", 748, 620), ("scarecrow", 690, 566))
    for row in range(6):
        stage.stand(*((f"wheat_{(row + i) % 3}", 613 + i * 36 + row % 2 * 2, 542 + row * 13) for i in range(4)))
    stage.lay(("furrows", 644, 562), ("furrows", 690, 562), ("furrows", 644, 588), ("furrows", 690, 588), ("furrows", 644, 614),
              ("furrows", 690, 614))


def _south_lane(stage: Stage) -> None:
    stage.stand(("thatched_house", 462, 632), ("smoke", 515, 496), ("sunflower_0", 372, 626), ("sunflower_1", 360, 618),
                ("sunflower_0", 350, 604), ("sunflower_1", 552, 630), ("barrel", 500, 640), ("washing", 640, 480),
                ("oak_2", 440, 514), ("fir_1", 516, 500), ("bush_dark_0", 478, 452), ("bush_amber", 560, 486),
                ("bush_1", 352, 520), ("bush_rose", 390, 490),
                ("apple_tree_0", 140, 520), ("apple_tree_1", 206, 580), ("apple_tree_0", 136, 640), ("apple_tree_1", 240, 690),
                ("hive", 196, 470), ("hive", 222, 462), ("crate", 172, 648), ("butterfly_amber", 210, 500), ("butterfly_white", 440, 720),
                ("bench", 780, 722), ("boulder_0", 560, 746), ("stone_1", 582, 750), ("stump", 872, 724),
                ("oak_amber_1", 500, 868), ("oak_amber_0", 20, 560))
    stage.lay(("flowers_amber_0", 190, 490), ("flowers_white_1", 226, 486), ("flowers_blue_0", 168, 474), ("flowers_rose_0", 350, 636),
              ("flowers_blue_1", 530, 650), ("flowers_white_0", 750, 734), ("flowers_rose_1", 818, 720))


def _east_end(stage: Stage) -> None:
    """The green has a place for the oak and one for the spring, which come when the past has been changed."""
    stage.stand(("inn", 1376, 322), ("smoke", 1392, 124), ("sign_inn", 1452, 352), ("tub_rose", 1334, 336), ("barrel", 1262, 330),
                ("smithy", 1712, 318), ("smoke", 1762, 166), ("sign_smithy", 1730, 346), ("woodpile", 1826, 330), ("barrel", 1790, 326),
                ("oak_amber_0", 1560, 290), ("sign_shop", 1176, 368), ("lamp", 1290, 440), ("lamp", 1660, 690), ("bench", 1400, 560),
                ("bench", 1596, 590), ("basin", *SPRING), ("bush_white", 1824, 500), ("bush_rose", 1716, 470), ("sign", 1552, 724),
                ("apple_tree_1", 1260, 600), ("butterfly_amber", 1440, 500), ("fir_2", 1850, 450), ("hen_0", 1420, 400))
    stage.lay(("stone_ring", *OAK), ("flowers_white_0", 1440, 610), ("flowers_amber_1", 1556, 520), ("flowers_rose_0", 1420, 490),
              ("flowers_blue_1", 1540, 620), ("flowers_white_1", 1724, 570))
    stage.mark("npc", "great_oak", (OAK[0], OAK[1] - 4), sprite="great_oak", when="acorn_planted")
    stage.mark("npc", "stone_ring", OAK, script="stone_ring")
    stage.mark("npc", "spring_water", (SPRING[0], SPRING[1] + 1), sprite="spring", when="winter_ended")
    stage.mark("npc", "spring", (SPRING[0], SPRING[1] + 2), script="spring")
    stage.mark("npc", "mathurin", (1690, 410), sprite="watchman", title="Sergeant Mathurin", script="mathurin", facing="left")
    stage.mark("npc", "shore_road", (1552, 724), script="shore_road", talk="free")
    for name, (x, y) in (("inn", (1376, 304)), ("shop", (1110, 328)), ("smithy", (1676, 308))):
        stage.mark("exit", f"to_{name}", (x - 14, y - 8), (28, 24), map=name, to="from_village")
        stage.mark("arrival", f"from_{name}", (x, y + 56), facing="down")
    stage.mark("exit", "to_shore", (1520, 804), (128, 28), map="shore", to="from_village")
    stage.mark("arrival", "from_shore", (1584, 756), facing="up")


def _cut_south_road(stage: Stage) -> None:
    road = SOUTH_ROAD.split()
    stage.follow(PLAN.split()[:-len(road)] + road)
    stage.actors = [(name, x, y) for name, x, y in stage.actors if y < 730 or abs(x - 684) > 44 + stage.art(name).shape[1] // 3]
    stage.decals = [(name, x, y) for name, x, y in stage.decals if y < 710 or abs(x - 676) > 48]


def _people(stage: Stage) -> None:
    x, y = START
    stage.markers += [
        Marker("arrival", "start", START, {"facing": "right"}),
        Marker("arrival", "from_forest", (x, 104), {"facing": "down"}),
        Marker("exit", "to_forest", (x - 64, 0), {"map": "forest", "to": "from_village"}, size=(128, 40)),
        Marker("npc", "anselme", (x + 64, y), {"sprite": "anselme", "title": "Old Anselme", "script": "anselme", "facing": "down",
                                               "portrait": "anselme_portrait"}),
        Marker("npc", "odile", (880, 328), {"sprite": "odile", "title": "Odile", "script": "odile", "facing": "down",
                                            "portrait": "odile_portrait"}),
        Marker("npc", "nino", (848, 424), {"sprite": "nino", "title": "Nino", "script": "nino", "talk": "free", "speed": 70, "rest": 400},
               route=((944, 424), (956, 480), (928, 520), (860, 520), (836, 476), (848, 424))),
        Marker("npc", "firmin", (448, 672), {"sprite": "firmin", "title": "Firmin", "script": "firmin", "rest": 1500},
               route=((592, 688), (736, 680), (816, 652))),
        Marker("npc", "signpost", (358, 280), {"script": "signpost", "talk": "free"})]
    stage.mark("exit", "to_cottage", (561, 288), (28, 26), map="cottage", to="from_village")
    stage.mark("arrival", "from_cottage", (575, 354), facing="down")
    stage.mark("exit", "to_world", (624, 804), (128, 28), map="world", to="from_tidewell")
    stage.mark("arrival", "from_world", (680, 756), facing="up")
    stage.mark("save_point", "well_save", (944, 372))


def write(terrain: TerrainSet, props: PropSet) -> None:
    stage = Stage(terrain, props, PLAN)
    for corner in (_pond, _north_street, _square, _farm, _south_lane, _people, _east_end):
        corner(stage)
    plant_wood(stage, 1)
    scatter(stage, 1, ("white", "white", "rose", "amber", "blue"))
    _cut_south_road(stage)
    stage.properties = {"title": "Tidewell", "music": "village", "area": "tidewell", "ambience": "clouds",
                        "description": "Smoke, bread and wet stone. Every clock in Tidewell tells a different time."}
    stage.write("village")


def write_evening(terrain: TerrainSet, props: PropSet) -> None:
    """The pond and the cottage at a sunset that never ends, for the ending that stops the clock."""
    stage = Stage(terrain, props, " ".join(row[:25] for row in PLAN.split()[:17]))
    _pond(stage)
    _north_street(stage)
    stage.actors = [placement for placement in stage.actors if placement[1] < stage.width - 30]
    stage.stand(("oak_2", 470, 560), ("fir_1", 560, 570))
    plant_wood(stage, 1)
    scatter(stage, 1, ("white", "rose", "amber"))
    stage.mark("arrival", "start", (400, 320), facing="left")
    for name, title, at, facing in (("anselme", "Old Anselme", (530, 326), "left"), ("odile", "Odile", (560, 352), "left"),
                                    ("nino", "Nino", (300, 330), "left")):
        portrait = {} if name == "nino" else {"portrait": f"{name}_portrait"}
        stage.mark("npc", name, at, None, sprite=name, title=title, facing=facing, **portrait)
    stage.properties = {"title": "The Long Evening", "music": "vesper", "ambience": "sunset"}
    stage.write("midnight_evening")
