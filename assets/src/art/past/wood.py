"""Youngwood: Dialwood four thousand years earlier, with its Dial half carved."""
from past.site import SNOWFALL, Plan, Site, WinterSet
from prop_set import PropSet

DIAL = (864, 176)
PATH = ((864, 200), (860, 290), (700, 300), (600, 330), (420, 350), (280, 380), (250, 470), (300, 560), (300, 700), (520, 750), (760, 720),
        (880, 780), (896, 930))


def _plan() -> Plan:
    plan = Plan(38, 29, "T", 10)
    plan.ovals(".", (880, 250, 220, 130), (380, 270, 250, 130), (500, 660, 270, 130), (1020, 600, 120, 76))
    plan.stroke(".", 62, *PATH)
    plan.stroke(".", 42, (820, 730), (940, 680), (1000, 610))
    plan.ovals("i", (1060, 330, 110, 84))
    plan.ovals("~", (1100, 350, 56, 44))
    plan.fringe("u", "T", ".")
    plan.speckle(",", .12, 1, ".")
    plan.ovals("s", (250, 220, 80, 44), (640, 600, 90, 40), (1040, 590, 70, 40), (740, 210, 50, 36), over=".,u")
    plan.stroke("#", 23, *PATH)
    plan.ovals("#", (864, 224, 70, 40))
    return plan


def _glade(site: Site) -> None:
    x, y = DIAL
    site.stand(("dial", 4, 0), ("rock_2", 84, 12), ("rock_1", 104, 0), ("rock_2", -72, 6), ("basket_1", 110, 16),
               ("lamp", -62, 24), ("birch_0", -130, 8), ("birch_2", -190, 50), ("birch_1", 196, 0), ("holly", -100, 4), origin=DIAL)
    site.mark("npc", "dial", (x, y + 6), scene="past_dial")
    site.mark("arrival", "dial_steps", (x, y + 26), facing="up")
    site.mark("arrival", "from_between", (x, y + 60), facing="down")
    site.mark("arrival", "glade", (x - 10, y + 92), facing="up")
    site.mark("npc", "flint", (x + 72, y + 44), sprite="past_flint", title="Flint", script="past_flint", facing="up")
    site.mark("npc", "cist", (x + 136, y + 48), sprite="past_cist", script="past_cist", unless="cache_buried")
    site.mark("npc", "sealed_cist", (x + 136, y + 48), sprite="past_cist_sealed", script="past_cist", when="cache_buried")
    site.mark("save_point", "wood_save", (x - 110, y + 78))
    site.mark("region", "dial_glade", (680, 64), (480, 360), music="dial")
    site.green_patches((x - 130, y + 12), (x - 62, y + 24), (256, 172), (520, 170), (420, 556), (600, 560))


def compose(terrain: WinterSet, props: PropSet) -> Site:
    site = Site(terrain, props, _plan())
    site.properties = {"title": "Youngwood", "music": "past_world", "scene": "past_arrival", **SNOWFALL,
                       "description": "Birches, firs, and a silence so new that nobody has used it yet."}
    _glade(site)
    site.fight("first_wolves", (380, 254), "wolf, wolf")
    site.fight("snow_heaps", (510, 640), "drift, wolf, drift")
    site.stand(("crag", 520, 168), ("log", 250, 166), ("stump", 170, 330), ("rock_0", 620, 400), ("birch_1", 380, 160),
               ("birch_2", 600, 556), ("birch_0", 420, 552), ("rock_1", 226, 650), ("log", 1090, 560), ("totem", 836, 800),
               ("dogwood", 720, 640), ("dogwood", 210, 470), ("crag", 1010, 540))
    site.herb("frostmint", (190, 230))
    site.burrow((726, 590))
    site.cache("carvers_box", (1060, 600), items="great_tonic, dew", gold=120)
    site.mark("exit", "to_world", (800, 908), (192, 20), direction="south", map="past_world", to="from_wood")
    site.mark("arrival", "from_world", (892, 860), facing="up")
    site.plant_wood(1)
    site.weather(1)
    return site
