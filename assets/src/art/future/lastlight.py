"""Lastlight, on Tidewell's own streets: in its long evening, and on the morning after."""
from future.ground import Plan
from future.wastes import FALLING_ASH, plant, settle, spot
from prop_set import PropSet
from sheets import Value
from stage import Marker, Spot, Stage
from terrain_set import TerrainSet
from wilds import scatter

ROADS = (((416, 150), (416, 300), (370, 350), (290, 430), (280, 560), (340, 660), (470, 682), (640, 690),
          (820, 660), (960, 676), (1130, 680)),
         ((416, 320), (580, 344), (760, 370), (900, 352), (1110, 372)), ((880, 520), (864, 670)), ((680, 680), (680, 832)))
POND = """
TTTTTTTTTT TTTTTTTTTT TTTTTTTTTT ^^^^^^^^^T ^^^^^^^^^T ^WWWWWWW^T TT~~~~~~uT TT~~~~~~~u T~~~~~~~~. T~~~~~~~~, TT~~~~~~,, TTu~~~~.--"""
BLOOMS = ("white", "rose", "amber", "blue")
GREEN = (640, 500)
TITLES = {"cook": "Barnaby", "ash_watcher": "Mother Ombeline", "ash_warden": "Sabine", "ash_child": "Pim", "ash_foreman": "Old Tancred",
          "ash_gardener": "Lison", "ash_trader": "Rivet"}


def person(sprite: str, at: Spot, route: tuple[Spot, ...] = (), **properties: Value) -> Marker:
    name = sprite.removeprefix("ash_")
    portrait: dict[str, Value] = {"portrait": "cook_portrait"} if sprite == "cook" else {}
    return Marker("npc", name, at, {"sprite": sprite, "title": TITLES[sprite], "script": f"ash_{name}", **portrait, **properties},
                  route=route)


def _streets(terrain: TerrainSet, props: PropSet) -> Stage:
    plan = Plan(40, 26, ((640, 510, 570, 250), (900, 400, 330, 150), (1040, 620, 190, 120), (250, 600, 170, 130), (620, 330, 200, 70),
                         (420, 280, 110, 60)),
                ROADS, 4)
    plan.fill("o", (900, 450, 130, 110))
    plan.stamp(POND, 0, 0)
    stage = Stage(terrain, props, str(plan))
    stage.lay(("town_sky", 640, len(stage.art("town_sky"))), ("jetty", 246, 329), ("rowboat", 130, 300))
    stage.stand(("cottage", 588, 304), ("bakery", 890, 312), ("smoke", 847, 147), ("clock_house", 1134, 340), ("barn", 1120, 628),
                ("thatched_house", 462, 632), ("well", 896, 478), ("windmill", 1226, 372), ("windmill", 742, 300), ("sign", 358, 300),
                ("bench", 480, 262), ("boulder_0", 282, 246), ("stone_0", 300, 254), ("boulder_1", 212, 382), ("stump", 172, 396),
                ("barrel", 622, 307), ("scrap_0", 684, 318), ("sack", 792, 316), ("drum", 992, 312), ("woodpile", 1022, 304),
                ("lights", 900, 580), ("tent_0", 776, 492), ("tent_1", 1040, 484),
                ("fire_drum", 1004, 514), ("bench", 1000, 552), ("crate", 1090, 480), ("drum", 1106, 494), ("crate", 730, 500),
                ("planter_0", 610, 600), ("planter_1", 660, 600), ("planter_1", 710, 600), ("planter_1", 626, 626), ("planter_0", 676, 626),
                ("wreck", 170, 560), ("scrap_1", 226, 596), ("tent_1", 196, 672), ("fire_drum", 252, 690), ("drum", 556, 634),
                ("washing", 440, 470), ("tent_0", 372, 520), ("street_lamp_0", 520, 408), ("street_lamp_1", 790, 632),
                ("wall_0", 590, 752), ("wall_1", 776, 752), ("fire_drum", 628, 738), ("fire_drum", 738, 738), ("scrap_1", 1010, 630),
                ("drum", 1050, 640), ("fence_7", 930, 724))
    return stage


def evening(terrain: TerrainSet, props: PropSet) -> Stage:
    stage = _streets(terrain, props)
    stage.stand(("snag_0", 96, 170), ("snag_3", 230, 160), ("snag_1", 336, 236), ("snag_4", 520, 226), ("snag_dark_1", 1030, 250),
                ("snag_dark_0", 1250, 250), ("snag_3", 130, 470), ("snag_4", 540, 500), ("red_oak_0", 1226, 500),
                ("briar_0", 150, 172), ("heath_1", 36, 168), ("lights", 790, 420), ("lights", 1010, 424),
                ("stump", GREEN[0], GREEN[1] - 6))
    plant(stage, 1, 222)
    settle(stage, 1)
    stage.properties = {"title": "Lastlight", "music": "ash_town", "area": "lastlight", "scene": "ash_welcome", **FALLING_ASH,
                        "description": "You know these streets. Somebody has been mending them with whatever came to hand."}
    stage.markers += [person("ash_watcher", (452, 272), facing="up"), person("ash_warden", (712, 716), facing="left"),
                      person("ash_foreman", (284, 690), facing="left"), person("ash_gardener", (690, 540), facing="left"),
                      person("ash_child", (848, 424), ((944, 424), (930, 496), (860, 520), (836, 476), (848, 424)), talk="free", speed=60,
                             rest=900),
                      person("cook", (760, 356), hidden=True)]
    spot(stage, "town_sign", (358, 300), talk="free")
    spot(stage, "cottage_door", (610, 306))
    spot(stage, "tree", (GREEN[0], GREEN[1] + 2), sprite="ash_living_tree", when="acorn_planted")
    stage.mark("save_point", "square_save", (1010, 352))
    stage.mark("cache", "bus_locker", (150, 596), sprite="ash_locker", items="great_tonic, starwater", skill="locks", bonus=50)
    for name, at in (("square", (416, 330)), ("greeting", (468, 334)), ("cottage", (560, 260)), ("sunset", (440, 200))):
        stage.mark("arrival", name, at)
    for name, destination, box, arrival, facing in (("wood", "ash_wood", (320, 196, 192, 28), (416, 296), "down"),
                                                    ("world", "ash_world", (584, 804, 192, 28), (680, 764), "up"),
                                                    ("kitchen", "ash_kitchen", (909, 294, 28, 26), (923, 352), "down"),
                                                    ("store", "ash_store", (1096, 320, 28, 26), (1110, 378), "down")):
        stage.mark("exit", f"to_{name}", box[:2], box[2:], map=destination, to="from_town")
        stage.mark("arrival", f"from_{name}", arrival, facing=facing)
    return stage


def morning(terrain: TerrainSet, props: PropSet) -> Stage:
    stage = _streets(terrain, props)
    stage.stand(("waterfall", 192, 244), ("oak_1", 96, 170), ("fir_1", 250, 160), ("oak_0", 336, 236), ("fir_0", 1262, 260),
                ("oak_1", 1226, 500), ("bush_rose", 486, 296), ("bush_white", 150, 172), ("bush_rose", 540, 500),
                ("sunflower_0", 782, 306), ("sunflower_1", 1048, 322), ("sunflower_0", 1060, 330), ("sunflower_1", 746, 590),
                ("bush_white", 130, 470), ("butterfly_white", 720, 380), ("butterfly_amber", 1000, 370), ("butterfly_amber", 330, 300))
    stage.lay(("lily", 100, 326), ("lotus", 190, 300))
    plant(stage, 1, 222, (("oak_0", "oak_1", "fir_0", "fir_1"), ("oak_shaded_0", "oak_shaded_1", "oak_shaded_2", "oak_dark_0"),
                          ("bush_0", "bush_rose", "bush_white")))
    stage.lay(*((f"flowers_{BLOOMS[i % 4]}_{i % 3 % 2}", 340 + i * 97 % 420, 420 + i * 53 % 140) for i in range(26)))
    scatter(stage, 1, BLOOMS)
    stage.properties = {"title": "Firstlight", "music": "ending", "scene": "ash_morning", "ambience": "ash_petals", "ambience_x": -14,
                        "description": "Wet grass, woodsmoke, and somewhere a blackbird trying to remember how it goes."}
    for sprite, at in (("cook", (892, 332)), ("ash_watcher", (836, 340)), ("ash_child", (866, 362)), ("ash_warden", (806, 366)),
                       ("ash_foreman", (770, 352)), ("ash_gardener", (700, 520)), ("ash_trader", (1170, 362))):
        stage.markers.append(person(sprite, at, facing="left", script=f"ash_morning_{sprite.removeprefix('ash_')}"))
    stage.mark("npc", "kite_girl", (964, 352), sprite="cendre", title="Cendre", portrait="cendre_portrait", hidden=True)
    stage.mark("npc", "vesper", (1084, 372), sprite="vesper", title="Vesper", portrait="vesper_portrait", facing="left", hidden=True)
    for name, at in (("start", (920, 392)), ("sunrise", (1000, 200)), ("crowd", (940, 316)), ("lookout", (1020, 336)),
                     ("offstage", (864, 610))):
        stage.mark("arrival", name, at, facing="up")
    stage.mark("arrival", "from_between", (416, 296), facing="down")
    stage.mark("npc", "tree", GREEN, sprite="ash_living_tree", when="acorn_planted")
    stage.mark("save_point", "square_save", (836, 540))
    stage.mark("exit", "to_between", (320, 196), (192, 28), map="between", to="from_ash")
    stage.mark("exit", "south_to_between", (584, 804), (192, 28), map="between", to="from_ash")
    return stage
