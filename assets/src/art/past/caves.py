"""The Singing Ice: a hall whose door wants two chimes, a wing for each of them, and Rimehorn's lair."""
from past.site import CAVE, Plan, Site, WinterSet
from pixels import grown, moved
from prop_set import PropSet
from stage import Spot

GROWTHS = ("ice_0", "ice_1", "ice_1", "ice_0", "amethyst_0", "amethyst_1", "beryl_1", "beryl_0")


def _dig(terrain: WinterSet, props: PropSet, plan: Plan, title: str, description: str) -> Site:
    """Light falls in the middle of each chamber, and frost grows there in patches."""
    plan.fill("l", ~grown(plan.where("^")), "c")
    plan.speckle("r", .06, len(title), "l")
    plan.raise_walls()
    site = Site(terrain, props, plan, CAVE)
    site.properties = {"title": title, "description": description, "music": "ice", "area": "singing_ice", "ambience": "frost",
                       "ambience_x": 3, "ambience_y": 7}
    return site


def _grow(site: Site, seed: int) -> Site:
    """Crystals along the walls, where the cave is wide enough to spare the room, and glints everywhere."""
    rock = site.covered("wall foot", "wall face", "wall top")
    floor = ~rock & ~site.covered("water")
    roomy = moved(floor, 0, -72) & moved(floor, 0, -40) & (moved(floor, 64, -24) | moved(floor, -64, -24))
    wide = moved(floor, 48, 0) & moved(floor, -48, 0) & moved(floor, 0, 60)
    site.sow(GROWTHS, floor & moved(rock, 0, 22) & roomy, (40, 30), seed, chance=.75)
    site.sow(("ice_1", "beryl_1", "amethyst_1"), floor & grown(rock, 20) & wide, (70, 56), seed, chance=.6)
    site.sow(("pillar", "amethyst_0", "beryl_0"), floor & moved(rock, 0, -14) & roomy & moved(floor, 60, -30) & moved(floor, -60, -30),
             (110, 60), seed)
    site.sow(("floe_0", "floe_1", "floe_2"), ~grown(~site.covered("water"), 16), (70, 44), seed, True, .7)
    site.sow(("splinters_0", "splinters_1", "splinters_2"), floor & ~site.covered("ice"), (70, 50), seed, True, .7)
    site.sow(("glint",), floor | site.covered("wall face"), (76, 60), seed, True)
    return site


def _gate(site: Site, name: str, at: Spot) -> None:
    """An object between two pillars, which leave just its width of a passage."""
    site.stand(("pillar", -40, 12), ("pillar", 40, 12), origin=at)
    site.mark("object", name, at)


def _snares(site: Site, *spots: Spot) -> None:
    for at in spots:
        site.mark("trap", f"past_snare_{at[0]}", at, sprite="past_snare", points=18, bonus=40)


def mouth(terrain: WinterSet, props: PropSet) -> Site:
    plan = Plan(24, 17, "^")
    plan.ovals("c", (384, 304, 280, 150))
    plan.stroke("c", 40, (0, 320), (768, 320))
    plan.stroke("c", 40, (384, 400), (384, 544))
    plan.ovals("i", (384, 250, 100, 44))
    plan.ovals("w", (200, 400, 60, 40), (190, 250, 44, 24), over="c")
    plan.ovals(",", (384, 530, 40, 70), over="c")
    site = _dig(terrain, props, plan, "The Singing Ice", "The wind goes in at one end as weather, and comes out at the other as a tune.")
    site.lay(("tunnel", 384, 144))
    site.stand(("pillar", 300, 156), ("pillar", 468, 156), ("caught_swallow", 190, 196), ("caught_crocus", 580, 196),
               ("ribs", 590, 262), ("sledge", 560, 420), ("basket_1", 516, 428))
    for name, at in (("past_curtain", (384, 144)), ("past_low_frame", (312, 216)), ("past_high_frame", (456, 216)),
                     ("past_fire", (480, 380)), ("past_torch", (440, 372))):
        site.mark("object", name, at)
    site.mark("npc", "plover", (520, 372), sprite="past_plover", title="Plover", script="past_plover", facing="left",
              unless="past_rimehorn")
    site.mark("save_point", "mouth_save", (300, 340))
    site.mark("exit", "to_heart", (368, 110), (32, 18), direction="north", map="past_ice_heart", to="from_mouth", open=False)
    site.mark("exit", "to_organ", (0, 240), (20, 160), direction="west", map="past_ice_organ", to="from_mouth")
    site.mark("exit", "to_mere", (748, 240), (20, 160), direction="east", map="past_ice_mere", to="from_mouth")
    site.mark("exit", "to_world", (320, 524), (128, 20), direction="south", map="past_world", to="from_ice")
    for name, at, facing in (("heart", (384, 176), "down"), ("organ", (64, 320), "right"), ("mere", (704, 320), "left"),
                             ("world", (384, 476), "up")):
        site.mark("arrival", f"from_{name}", at, facing=facing)
    site.mark("arrival", "mouth", (384, 390), facing="up")
    site.properties["scene"] = "past_mouth"
    return _grow(site, 1)


def organ(terrain: WinterSet, props: PropSet) -> Site:
    plan = Plan(40, 32, "^")
    plan.ovals("c", (930, 832, 240, 112), (380, 832, 250, 112), (400, 416, 250, 112), (960, 300, 190, 116), (336, 112, 90, 24))
    plan.stroke("c", 40, (1280, 864), (1100, 864))
    plan.stroke("c", 66, (930, 832), (380, 832))
    plan.stroke("c", 56, (230, 800), (160, 680), (170, 560), (240, 440))
    plan.stroke("c", 44, (600, 416), (720, 400), (820, 330))
    plan.stroke("c", 20, (976, 380), (976, 760))
    plan.stroke("c", 20, (336, 130), (336, 340))
    plan.ovals("i", (960, 280, 110, 50), (400, 420, 120, 44), (700, 832, 150, 36))
    plan.ovals("c", (660, 920, 190, 70))
    plan.ovals("w", (660, 950, 160, 36), (1096, 290, 30, 40), over="c")
    site = _dig(terrain, props, plan, "The Organ Gallery", "Every icicle has its note. One of the low ones is missing.")
    site.stand(("organ", 960, 206), ("organ", 420, 736), ("caught_leaves", 830, 236), ("caught_swallow", 1090, 240),
               ("caught_crocus", 470, 326), ("pillar", 650, 770), ("ribs", 740, 760), ("ribs", 214, 380), ("beryl_0", 190, 896),
               ("amethyst_1", 216, 910), ("ice_1", 470, 934), ("amethyst_0", 560, 484), ("beryl_1", 536, 494))
    site.mark("object", "past_block", (960, 262))
    site.mark("object", "past_low_chime", (960, 282))
    _gate(site, "past_organ_bars", (976, 564))
    _gate(site, "past_thin_ice", (336, 244))
    site.fight("roost", (920, 832), "icebat, icebat, icebat", move_on="choir")
    site.fight("choir", (400, 832), "aurora, wolf")
    site.fight("listeners", (410, 416), "drift, icebat, aurora", hunts=True)
    _snares(site, (180, 690), (150, 610), (196, 550), (720, 404))
    site.cache("hoard", (296, 96), items="antler_crook")
    site.cache("offering", (376, 96), items="amber, starwater", gold=200)
    site.cache("pipers_box", (1050, 360), items="shell_shield", skill="locks", bonus=45)
    site.herb("frostmint", (820, 300))
    site.mark("exit", "to_mouth", (1260, 780), (20, 160), direction="east", map="past_ice_mouth", to="from_organ")
    site.mark("arrival", "from_mouth", (1216, 864), facing="left")
    return _grow(site, 2)


def mere(terrain: WinterSet, props: PropSet) -> Site:
    plan = Plan(40, 34, "^")
    plan.ovals("c", (640, 640, 380, 230), (480, 896, 270, 112), (1000, 720, 230, 150), (800, 352, 330, 112), (864, 110, 80, 30))
    plan.stroke("c", 40, (0, 896), (260, 896))
    plan.stroke("c", 56, (700, 900), (900, 860), (1000, 760))
    plan.stroke("c", 54, (1100, 680), (1130, 520), (1060, 400))
    plan.stroke("c", 40, (500, 352), (150, 352))
    plan.stroke("c", 20, (144, 352), (144, 880))
    plan.ovals("i", (610, 630, 330, 170), over="c")
    plan.ovals("~", (590, 590, 230, 110), over="ci")
    plan.stroke("~", 44, (240, 540), (1010, 520), over="ci")
    plan.stroke("i", 40, (560, 760), (560, 660))
    site = _dig(terrain, props, plan, "The Black Mere", "Water that has never seen the sky, and is not curious.")
    site.stand(("frozen_fall", 864, 236), ("rack", 600, 290), ("cold_fire", 540, 330), ("canoe", 400, 730), ("caught_crocus", 1060, 300),
               ("caught_leaves", 1060, 610), ("pillar", 730, 250), ("ribs", 800, 760), ("amethyst_0", 306, 806), ("beryl_1", 280, 816),
               ("beryl_0", 690, 806), ("amethyst_1", 716, 812), ("caught_swallow", 560, 806), ("beryl_0", 330, 990), ("ice_1", 358, 996),
               ("amethyst_0", 680, 986), ("beryl_1", 830, 930), ("amethyst_0", 1190, 790), ("ice_1", 1166, 810), ("beryl_0", 1010, 440),
               ("amethyst_1", 984, 446), ("beryl_0", 560, 440), ("ice_1", 532, 446))
    site.lay(("passage", 864, 236))
    site.mark("object", "past_hole", (560, 712))
    site.mark("object", "past_high_chime", (590, 734))
    site.mark("object", "past_gaff", (490, 330))
    _gate(site, "past_mere_bars", (144, 612))
    site.fight("shore", (490, 896), "wolf, icebat, wolf", hunts=True)
    site.fight("glimmer", (1010, 730), "aurora, drift, aurora")
    site.fight("old_bull", (830, 350), "walrus, wolf")
    _snares(site, (790, 880), (1110, 560), (1146, 490), (340, 352))
    site.cache("behind_the_fall", (836, 108), items="rime_blade")
    site.cache("fishers_box", (900, 108), items="elixir", gold=150)
    site.cache("camp_box", (650, 286), items="ring_of_waking", skill="locks", bonus=40)
    site.herb("emberroot", (330, 780))
    site.mark("exit", "to_mouth", (0, 816), (20, 160), direction="west", map="past_ice_mouth", to="from_mere")
    site.mark("arrival", "from_mouth", (64, 896), facing="right")
    return _grow(site, 3)


def heart(terrain: WinterSet, props: PropSet) -> Site:
    plan = Plan(22, 22, "^")
    plan.ovals("c", (352, 272, 290, 140), (352, 580, 130, 56))
    plan.stroke("c", 40, (352, 380), (352, 704))
    plan.ovals("i", (352, 280, 210, 90))
    site = _dig(terrain, props, plan, "The Heart of the Ice", "Seven springs are stacked here, like plates.")
    site.stand(("frozen_fall", 352, 140), ("organ", 226, 146), ("organ", 478, 146), ("caught_swallow", 120, 206),
               ("caught_crocus", 584, 206), ("caught_leaves", 96, 330), ("caught_crocus", 150, 390), ("caught_swallow", 606, 334),
               ("caught_leaves", 556, 392))
    site.fight("rimehorn", (352, 272), "rimehorn", hidden=True, music="boss")
    site.mark("npc", "elk", (476, 268), sprite="rimehorn", title="Rimehorn", facing="left", unless="past_rimehorn")
    site.mark("arrival", "lair_edge", (280, 280), facing="right")
    site.mark("arrival", "lair", (352, 250))
    site.mark("trigger", "lair_door", (260, 400), (184, 24), scene="past_rimehorn")
    site.mark("save_point", "heart_save", (290, 580))
    site.cache("last_box", (430, 566), items="great_tonic, great_tonic, smelling_salts")
    site.mark("exit", "to_mouth", (288, 684), (128, 20), direction="south", map="past_ice_mouth", to="from_heart")
    site.mark("arrival", "from_mouth", (352, 640), facing="up")
    return _grow(site, 4)
