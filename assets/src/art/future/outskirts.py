"""The two wild maps of 2300: what remains of Dialwood, and the Cinder Road."""
from future.ground import Plan
from future.outdoor_props import ROAD_WIDTH
from future.wastes import FALLING_ASH, SKYLINE, foes, plant, settle, spot
from prop_set import PropSet
from stage import Stage
from terrain_set import TerrainSet

DIAL = (880, 170)


def wood(terrain: TerrainSet, props: PropSet) -> Stage:
    plan = Plan(40, 34, ((890, 260, 270, 140), (340, 330, 240, 140), (330, 630, 270, 170), (900, 790, 260, 140), (1120, 540, 100, 90),
                         (1090, 660, 50, 110), (130, 850, 80, 70), (170, 760, 56, 80)),
                (((800, 290), (600, 300), (380, 330), (270, 440), (300, 620), (520, 700), (700, 770), (900, 800), (928, 1088)),), 2)
    plan.fill("o", (880, 212, 108, 76))
    plan.fill("~", (690, 530, 130, 70))
    stage = Stage(terrain, props, str(plan))
    stage.stand(("dial", *DIAL), ("red_oak_0", 750, 168), ("snag_0", 984, 150), ("snag_2", 1130, 230), ("burnt_fir_0", 680, 180),
                ("column_1", 790, 196), ("column_2", 966, 196), ("boulder_0", 1090, 340), ("stone_0", 1112, 346), ("stump", 700, 350),
                ("archway", 268, 480), ("column_0", 420, 486), ("column_1", 520, 520), ("column_0", 96, 590), ("column_2", 584, 600),
                ("column_1", 140, 520), ("log", 250, 226), ("wheel_0", 460, 230), ("snag_3", 140, 330), ("boulder_1", 520, 400),
                ("wheel_1", 860, 676), ("street_lamp_1", 996, 980), ("street_lamp_0", 866, 980), ("log", 1130, 490),
                ("snag_4", 700, 860), ("wall_0", 1080, 880), ("boulder_2", 980, 690), ("red_oak_1", 760, 680))
    plant(stage, 2)
    settle(stage, 2)
    stage.properties = {"title": "Cinderwood", "music": "ash_world", "area": "lastlight", "scene": "ash_arrival", **FALLING_ASH,
                        "description": "The leaves turned one evening, and have been waiting ever since for a night to fall in."}
    stage.mark("npc", "dial", (DIAL[0], DIAL[1] + 4), scene="ash_dial_opens")
    spot(stage, "cist", (1030, 226), sprite="ash_cist", when="cache_buried", unless="ash_cist_opened")
    stage.mark("npc", "open_cist", (1030, 226), sprite="ash_open_cist", when="ash_cist_opened")
    stage.mark("arrival", "dial_steps", (DIAL[0], DIAL[1] + 40), facing="up")
    stage.mark("arrival", "from_between", (DIAL[0], DIAL[1] + 74), facing="down")
    stage.mark("arrival", "from_town", (928, 1004), facing="up")
    stage.mark("exit", "to_town", (848, 1056), (160, 32), map="ash_town", to="from_wood")
    stage.mark("save_point", "dial_save", (960, 300))
    foes(stage, "sawyers", (340, 330), "scarab, scarab")
    foes(stage, "gleaners", (330, 650), "scarecrow, scarab, scarecrow", hunts=True)
    foes(stage, "smoulderers", (900, 790), "slug, scarecrow, slug")
    stage.mark("cache", "wood_roots", (190, 280), sprite="ash_roots", items="emberroot, mendwort", skill="herbs", bonus=50, renews=True)
    stage.mark("cache", "wood_burrow", (126, 856), sprite="ash_burrow", items="grilled_meat, grilled_meat", skill="hunting", bonus=50)
    stage.mark("cache", "wood_locker", (1130, 530), sprite="ash_locker", items="ash_cloak, ash_picnic", gold=200)
    return stage


def road(terrain: TerrainSet, props: PropSet) -> Stage:
    plan = Plan(ROAD_WIDTH // 32, 14, ((330, 300, 300, 150), (830, 290, 290, 140), (1330, 300, 330, 160), (1680, 300, 300, 150),
                                       (2060, 290, 230, 130)),
                (((0, 330), (200, 340), (420, 300), (600, 280), (820, 300), (1060, 340), (1300, 306), (1520, 334), (1760, 330), (1980, 280),
                  (ROAD_WIDTH, 300)),), 5)
    plan.letters[:6] = "T"
    plan.fill("~", (600, 432, 110, 56))
    stage = Stage(terrain, props, str(plan))
    stage.lay(("road_sky", ROAD_WIDTH // 2, len(stage.art("road_sky"))), ("slag_creek", 2040, 450))
    stage.stand(*((SKYLINE[i * 3 % 5], x, 184 + i * 7 % 12) for i, x in enumerate((40, 130, 420, 500, 1080, 1150, 1420, 1700, 1780, 2240))))
    stage.stand(*((f"street_lamp_{i % 2}", x, y) for i, (x, y) in enumerate(((120, 270), (580, 240), (1060, 256), (1130, 262), (1880, 240),
                                                                             (2200, 240)))))
    stage.stand(("wreck", 300, 222), ("scrap_0", 380, 218), ("wall_0", 190, 410), ("wheel_1", 1290, 214), ("wheel_0", 1370, 206),
                ("tent_1", 1010, 208), ("windmill", 690, 206), ("drum", 1056, 214), ("sign", 176, 268), ("boulder_0", 470, 404),
                ("wall_1", 1500, 420), ("wreck", 1600, 216), ("scrap_1", 1790, 410), ("boulder_1", 1210, 410),
                ("stone_1", 1230, 416), ("wall_0", 900, 404), ("red_oak_0", 30, 250))
    plant(stage, 3, 170)
    stage.actors = [(name, x, y) for name, x, y in stage.actors if abs(x - 2040) > 36 + stage.art(name).shape[1] // 2]
    settle(stage, 3)
    stage.properties = {"title": "The Cinder Road", "music": "ash_world", **FALLING_ASH,
                        "description": "Half the lamp posts are missing. Their footprints lead east."}
    for side, x, arrival, facing in (("south", 0, (72, 320), "right"), ("north", ROAD_WIDTH - 24, (ROAD_WIDTH - 72, 290), "left")):
        stage.mark("exit", f"to_{side}", (x, 192), (24, 256), map="ash_world", to=f"from_road_{side}")
        stage.mark("arrival", f"from_{side}", arrival, facing=facing)
    spot(stage, "road_sign", (176, 268), talk="free")
    foes(stage, "tollmen", (370, 292), "lamppost, scarab", hunts=True)
    stage.mark("trigger", "kite_seen", (620, 160), (48, 288), scene="ash_kite")
    stage.mark("npc", "kite_girl", (850, 232), sprite="cendre", title="Cendre", portrait="cendre_portrait", facing="up",
               unless="cendre_joined")
    stage.mark("npc", "kite", (906, 106), sprite="ash_kite", unless="cendre_joined")
    for name, at in (("kite_hill", (770, 280)), ("kite_sky", (830, 190)), ("kite_cover", (650, 236)), ("kite_talk", (820, 276))):
        stage.mark("arrival", name, at)
    stage.mark("monsters", "lamps", (840, 290), kinds="lamppost, lamppost", hidden=True, wave="more_lamps")
    stage.mark("monsters", "more_lamps", (840, 290), kinds="scarab, lamppost, scarab", hidden=True)
    stage.mark("save_point", "camp_save", (1096, 296))
    foes(stage, "spill", (1340, 292), "slug, slug, slug", move_on="harvest")
    foes(stage, "harvest", (1680, 292), "scarecrow, lamppost, scarecrow")
    stage.mark("cache", "road_roots", (960, 376), sprite="ash_roots", items="emberroot, emberroot", skill="herbs", bonus=45, renews=True)
    stage.mark("cache", "road_burrow", (1900, 372), sprite="ash_burrow", items="grilled_meat, amber", skill="hunting", bonus=45)
    stage.mark("cache", "fare_box", (1672, 222), sprite="ash_locker", items="watch_hands", gold=300, skill="locks", bonus=45)
    stage.mark("cache", "road_locker", (2160, 232), sprite="ash_locker", items="elixir, feverfew, feverfew")
    return stage
