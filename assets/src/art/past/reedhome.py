"""Reedhome, on its stilts where Tidewell will be: in the long winter, and on the first day of spring."""
from past.site import SNOWFALL, Plan, Site, WinterSet
from pixels import grown
from prop_set import PropSet
from stage import Marker

LODGE, STORE, GREEN = (560, 264), (304, 312), (560, 430)
HUTS = (("hut_0", 832, 280), ("hut_1", 176, 520), ("hut_0", 400, 664))
LAP = ((430, 500), (680, 510), (700, 380), (420, 380))
PATHS = (((1120, 416), (900, 416), (700, 370), (560, 330), (400, 370), (304, 330)), ((560, 270), (560, 330)), ((832, 290), (820, 400)),
         ((700, 370), (690, 490), (560, 520), (420, 490), (400, 370)))


def _plan(thawed: bool) -> Plan:
    plan = Plan(35, 25, "T", 10)
    plan.ovals(".", (540, 440, 470, 290))
    plan.stroke(".", 64, (900, 416), (1120, 416))
    plan.stroke("i", 130, (20, 380), (120, 600), (400, 720), (760, 730), (1120, 700))
    plan.stroke("~", 50, (-10, 330), (20, 640), (240, 780), (600, 800), (800, 730), (1120, 730))
    plan.ovals("~", (40, 790, 200, 130), (960, 790, 260, 70))
    plan.fringe("u", "T", ".")
    woods = plan.where("T")
    if thawed:
        plan.fill("w", grown(plan.where("~")), "i~")
        plan.fill("w", plan.where("i"))
        plan.ovals("i", (620, 650, 84, 70), over="w")
        plan.fill("g", ~grown(plan.where("iw")))
        plan.fill("G", grown(woods), "g")
        plan.fill("T", woods)
        plan.ovals(",", (720, 200, 50, 40), (980, 530, 50, 30), over="gG")
    else:
        plan.speckle(",", .12, 2, ".")
        plan.ovals("s", (*GREEN, 60, 36), (850, 540, 110, 44), (170, 290, 50, 50), over=".,u")
    for path in PATHS:
        plan.stroke("=" if thawed else "#", 23, *path, over=".,ugG")
    return plan


def _build(site: Site, season: str) -> None:
    site.stand((f"longhouse{season}", *LODGE), (f"store{season}", *STORE), *((name + season, x, y) for name, x, y in HUTS),
               ("smoke", LODGE[0] + 46, LODGE[1] - 136), ("smoke", STORE[0] + 12, STORE[1] - 120), ("smoke", 844, 160),
               ("totem", 930, 376), ("totem", 930, 470), ("lamp", 512, 296), ("lamp", 608, 296), ("lamp", 262, 340),
               ("woodpile", 712, 262), ("basket_0", 386, 312), ("jar_0", 406, 304), ("jar_1", 226, 322), ("sledge", 742, 310),
               ("rack", 560, 600), ("rack", 290, 470), ("basket_1", 608, 606), ("hide_frame", 790, 540), ("hide_frame", 910, 540),
               ("stump", 850, 560), ("canoe", 800, 664), ("rock_0", 980, 330), ("dogwood", 430, 250),
               (f"holly{season}", 480, 440), (f"log{season}", 550, 482), ("lamp", 790, 350), ("lamp", 456, 560), ("ribs", 330, 430),
               ("paling", 780, 462), ("paling", 870, 462), ("paling", 880, 366), ("basket_0", 246, 484),
               (f"holly{season}", 990, 480))
    site.lay(("hole", 600, 690), ("boardwalk", 820, 632))
    for name, (x, y), direction in (("lodge", LODGE, "north"), ("store", STORE, "west")):
        site.mark("exit", f"to_{name}", (x - 16, y - 34), (32, 18), direction=direction, map=f"past_{name}", to="from_village")
        site.mark("arrival", f"from_{name}", (x, y + 14), facing="down")
    for i, (_, x, y) in enumerate(HUTS[:1] if season else HUTS):  # the tide cuts off the others
        site.mark("npc", f"door_{i}", (x, y - 34), script="past_door")
    site.mark("arrival", "from_world", (1050, 416), facing="left")


def _people(site: Site, thawed: bool) -> None:
    x, y = GREEN
    site.mark("npc", "tarn", (850, 516), sprite="past_tarn", title="Tarn", script="past_tarn")
    site.mark("npc", "conger", (632, 680), sprite="past_conger", title="Old Conger", script="past_conger", facing="left")
    site.mark("npc", "teasel", (x + 34, y - 4), sprite="past_teasel", title="Teasel", script="past_teasel")
    site.mark("npc", "seedbed", GREEN, sprite="past_seedbed", script="past_seedbed", unless="acorn_planted")
    site.mark("npc", "sapling", GREEN, sprite="past_sapling", script="past_seedbed", when="acorn_planted")
    site.markers.append(Marker("npc", "sprat", (640, 476) if thawed else LAP[-1], {"sprite": "past_sprat", "title": "Sprat",
                               "script": "past_sprat", "speed": 56, "rest": 900}, route=() if thawed else LAP))
    site.mark("save_point", "village_save", (660, 300))
    if thawed:
        site.mark("npc", "elder", (x, y - 116), sprite="elder", portrait="elder_portrait", title="Mother Sedge", unless="winter_ended")
        site.mark("npc", "wick", (x - 44, y - 122), sprite="past_wick", title="Wick", unless="winter_ended")
        site.markers.append(Marker("npc", "plover", (760, 420), {"sprite": "past_plover", "title": "Plover", "script": "past_plover",
                                                                 "rest": 1500}, route=((900, 420),)))
        site.mark("arrival", "green", (x, y - 66), facing="up")
        site.mark("arrival", "lodge_door", (LODGE[0], LODGE[1] - 14), facing="up")
        site.mark("arrival", "shore", (620, 640))


def compose(terrain: WinterSet, props: PropSet, thawed: bool) -> Site:
    site = Site(terrain, props, _plan(thawed))
    site.properties = {"title": "Reedhome", "music": "past_town", "area": "reedhome"}
    _build(site, "_thawed" * thawed)
    _people(site, thawed)
    site.mark("exit", "to_world", (1100, 320), (20, 192), direction="east", map="past_world" + "_thaw" * thawed, to="from_village")
    if thawed:
        site.properties |= {"scene": "past_spring", "when": "past_rimehorn", "ambience": "clouds",
                            "description": "Everything drips. Nobody has ever been so glad of wet feet."}
        site.stand(("birch_green_0", 680, 200), ("birch_green_1", 420, 196), ("birch_green_0", 980, 300), ("duck", 510, 690),
                   ("duck", 900, 700), ("canoe", 280, 590))
        site.lay(("hole", 630, 456), ("twig", 624, 450), ("twig", 638, 452))
        site.plant_wood(2, True)
        lawn = ~grown(~site.covered("thaw") | site.covered("path"), 10)
        site.sow(("crocus_0", "crocus_1", "crocus_2", "shoots_0", "shoots_0"), lawn, (36, 26), 2, True, .7)
    else:
        site.properties |= SNOWFALL
        site.properties["description"] = "Smoke, tallow and fish. The stilts are for a tide that has not come in for seven years."
        site.stand(("snow_elk", 630, 452), ("birch_0", 680, 200), ("birch_1", 420, 196), ("birch_2", 980, 300))
        site.plant_wood(2)
    site.weather(2)
    return site
