"""The Stopped Tide: a marsh that froze between two waves, on the way to the glacier."""
from past.site import Plan, Site, WinterSet
from prop_set import PropSet

SOUTH_PATH = ((0, 800), (200, 810), (420, 840), (620, 800), (700, 768))
NORTH_PATH = ((860, 768), (1050, 830), (1280, 800), (1380, 680), (1340, 560))
OAK = (330, 214)


def _plan() -> Plan:
    plan = Plan(48, 32, "T", 22)
    plan.ovals(".", (380, 750, 330, 170), (1120, 740, 340, 170), (380, 300, 250, 140), (1120, 340, 330, 170))
    plan.stroke(".", 66, *SOUTH_PATH)
    plan.stroke(".", 70, (1380, 700), (1350, 480), (1312, 240), (1312, 0))
    plan.ovals(".", (1312, 190, 120, 100))
    plan.stroke("i", 104, (700, 130), (740, 400), (780, 600), (770, 980))
    plan.stroke("i", 110, (0, 1010), (1536, 1010))
    plan.ovals("i", (1060, 380, 280, 120), (520, 500, 200, 70))
    plan.stroke("~", 40, (760, 470), (790, 600), (784, 768), (770, 1000))
    plan.stroke("~", 36, (760, 490), (560, 520), (330, 520))
    plan.stroke("~", 60, (0, 1024), (1536, 1024))
    plan.ovals("~", (700, 150, 70, 70), (1000, 520, 120, 36))
    plan.ovals(",", (900, 400, 50, 26), (1160, 420, 60, 26), (700, 310, 44, 30), (1010, 290, 60, 24), over="i")
    plan.fringe("u", "T", ".")
    plan.speckle("s", .1, 3, ".")
    plan.speckle(",", .1, 4, ".")
    plan.ovals("s", (*OAK, 110, 50), (600, 690, 70, 60), (930, 690, 70, 60), over=".,u")
    for path in (SOUTH_PATH, NORTH_PATH, ((1340, 560), (1370, 400), (1312, 240), (1312, 0))):
        plan.stroke("#", 23, *path, over=".,us")
    return plan


def _camp(site: Site) -> None:
    """Where the way turns north, and Vesper waits."""
    site.stand(("cold_fire", 1400, 640), ("hide_frame", 1400, 560), ("totem", 1240, 170), ("totem", 1384, 170))
    site.mark("save_point", "marsh_save", (1330, 600))
    site.mark("trigger", "vesper", (1120, 150), (384, 24), scene="past_vesper")
    site.mark("npc", "vesper", (1312, 144), sprite="vesper", portrait="vesper_portrait", title="A Veiled Woman", hidden=True,
              facing="left")
    site.mark("arrival", "pass", (1304, 214), facing="up")


def compose(terrain: WinterSet, props: PropSet) -> Site:
    site = Site(terrain, props, _plan())
    site.properties = {"title": "The Stopped Tide", "music": "past_world", "ambience": "snow", "ambience_x": -44, "ambience_y": 30,
                       "scene": "past_whiteout", "unless": "past_council",
                       "description": "The sea came in one evening, and is still waiting to go out."}
    site.lay(("boardwalk", 784, 800), ("hole", 900, 300), ("hole", 1230, 440))
    site.stand(("old_oak", *OAK), ("canoe", 860, 416), ("crag", 200, 640), ("rock_0", 560, 640), ("totem", 680, 740), ("log", 1010, 640),
               ("birch_0", 330, 626), ("birch_2", 1180, 616), ("birch_1", 500, 200), ("rack", 1060, 220), ("crag", 960, 220),
               ("rock_1", 160, 330), ("dogwood", 440, 640), ("dogwood", 1260, 640), ("sledge", 120, 760), ("birch_0", 1170, 200))
    site.stand(*((f"wave_{i % 2}", x, y) for i, (x, y) in enumerate((
        (120, 950), (230, 936), (420, 958), (560, 940), (960, 952), (1090, 936), (1260, 956), (1380, 940), (800, 300), (690, 420),
        (1010, 470), (1130, 480)))))
    site.fight("pack", (400, 724), "wolf, wolf, wolf", hunts=True)
    site.fight("sleepers", (1110, 724), "drift, drift", wave="lights")
    site.mark("monsters", "lights", (1110, 724), kinds="aurora, icebat", hidden=True)
    site.fight("bull", (1070, 350), "walrus, icebat")
    site.fight("hoarders", (390, 300), "drift, aurora, drift", flag="past_hoarders_beaten", unless="past_hoarders_beaten")
    site.mark("npc", "oak", (OAK[0], OAK[1] + 2), script="past_oak")
    _camp(site)
    site.green_patches((200, 644), (330, 630), (120, 764), (1010, 644), (1180, 620), (1060, 224), (500, 204))
    site.herb("emberroot", (620, 690))
    site.herb("mendwort", (930, 670))
    site.herb("frostmint", (540, 236))
    site.burrow((140, 700))
    site.burrow((1400, 330))
    site.cache("wreck", (820, 392), items="ivory, starwater", skill="locks", bonus=40)
    site.cache("oak_box", (200, 250), items="fur_coat")
    site.mark("exit", "to_south", (0, 700), (20, 200), direction="west", map="past_world", to="from_marsh_south")
    site.mark("exit", "to_north", (1216, 0), (192, 24), direction="north", map="past_world", to="from_marsh_north")
    site.mark("arrival", "from_south", (64, 802), facing="right")
    site.mark("arrival", "from_north", (1312, 76), facing="down")
    site.plant_wood(3)
    site.weather(3)
    site.sow(("reeds_0", "reeds_1", "reeds_2"), site.covered("sedge") & ~site.covered("trail"), (18, 13), 4, chance=.7)
    return site
