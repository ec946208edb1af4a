"""The world map: today's island, with a glacier where the Hourkeep will stand."""
from collections.abc import Sequence
from random import Random

import numpy as np

from past.site import SNOWFALL, Plan, Site, WinterSet
from pixels import Mask, Point, ellipse, grown, line, new, polygon
from prop_set import PropSet
from terrain import SIZE
from wilds import Area, lattice, spaced
from world import COAST, RANGES, RIVER, WOODS, _smoothed

COLUMNS, ROWS = 32, 23
VILLAGE, GLACIER = (200, 570), (560, 168)
ROADS = (((256, 490), (250, 530), VILLAGE), (VILLAGE, (280, 574), (350, 548), (540, 544), (620, 560), (710, 524), (790, 460), (800, 412)),
         ((800, 268), (760, 236), (690, 226), (600, 214), GLACIER))
PLACES = (("wood", "Youngwood", "past_wood", "from_world", (256, 484), "up"),
          ("village", "Reedhome", "past_village", "from_world", VILLAGE, "west"),
          ("marsh_south", "The Stopped Tide", "past_marsh", "from_south", (800, 412), "east"),
          ("marsh_north", "The Stopped Tide", "past_marsh", "from_north", (800, 268), "south"),
          ("ice", "The Singing Ice", "past_ice_mouth", "from_world", GLACIER, "north"))


def _plan(ridges: Mask, thawed: bool) -> Plan:
    plan = Plan(COLUMNS, ROWS, "w", 8)
    land = polygon(new(*ridges.shape[::-1]), COAST)[::SIZE, ::SIZE]
    plan.fill("~", plan.where("w") & (not thawed))
    plan.fill("i", grown(land) & (not thawed))
    plan.fill(".", land)
    plan.speckle(",", .14, 5, ".")
    plan.ovals("s", (400, 510, 50, 20), (700, 580, 70, 24), (860, 410, 44, 30), (870, 270, 44, 30), over=".,")
    if thawed:
        plan.fill("g", ~grown(~land) & (plan.y > 340))
        plan.ovals("g", (700, 250, 70, 30), (400, 240, 50, 30))
    plan.ovals("i", (GLACIER[0], GLACIER[1] - 30, 130, 80), over=".,")
    plan.stroke("w" if thawed else "i", 20, *RIVER[1:])
    plan.stroke("i", 20, *RIVER[:2])
    plan.ovals("T", *((x, y, rx - 8, ry - 10) for x, y, rx, ry in WOODS), over=".,sg")
    plan.fill("T", ridges[::SIZE, ::SIZE], ".,sg")
    plan.stroke("T", 26, (40, 352), (730, 352), over=".,sgi")
    plan.stroke("T", 26, (890, 352), (1024, 352), over=".,sgi")
    plan.ovals("i", (816, 340, 100, 50), over=".,sg")
    plan.stroke("~", 12, (736, 352), (896, 352))
    return plan


def _tread(site: Site, road: Sequence[Point], mark: str) -> None:
    """A track, laid a few pixels at a time."""
    bends = np.array(_smoothed(road))
    along = np.cumsum(np.hypot(*np.diff(bends, axis=0, prepend=bends[:1]).T))
    xs, ys = (np.interp(np.arange(0, along[-1], 9), along, axis) for axis in bends.T)
    site.lay(*((mark, round(x), round(y) + 5) for x, y in zip(xs, ys)))


def _plant(site: Site, ridges: Mask, thawed: bool) -> None:
    rng, heights, woods = Random(4), Area(ridges), Area(site.covered("thicket"))
    spots = lattice(site, rng, 6)
    for x, y in list(spaced([(x, y) for x, y in spots if heights.share(x, y, 12, 20, 1) > .7], [], 42, 20)):
        site.stand((f"peak_{0 if heights.share(x, y, 24, 44, 4) > .9 else rng.choice((1, 1, 2))}", x, y))
    broadleaf = "tiny_green" if thawed else "tiny_birch"
    wooded = [(x, y) for x, y in spots if woods.share(x, y, 4, 10, 1) > .5 and not heights.share(x, y, 8, 14, 8)]
    for x, y in spaced(wooded, [], 14, 10):
        site.stand((broadleaf if rng.random() < .12 + .3 * thawed else f"tiny_fir_{rng.randrange(2)}", x, y))
    ashore = site.bare("drift", "sedge", "thaw") & ~np.any([line(new(site.width, site.height), road, 56) for road in ROADS], 0)
    site.sow(("tiny_fir_0", "tiny_fir_1", broadleaf, "pebbles"), ashore, (66, 50), 5, chance=.6)
    site.sow(("crocus_0", "crocus_1", "crocus_2", "shoots_0"), ~grown(~site.covered("thaw"), 10) & ashore, (44, 30), 5, True, .7)
    site.sow(("mound_0", "mound_1"), site.bare("drift") & ashore, (40, 26), 6, True, .7)
    site.sow(("straw_0", "straw_1"), site.covered("sedge") & ashore, (20, 14), 5, True)
    site.sow(("floe_0", "floe_1", "floe_2"), ~grown(~site.covered("water"), 16), (70, 56), 5, True, .6)


def compose(terrain: WinterSet, props: PropSet, thawed: bool) -> Site:
    canvas = new(COLUMNS * SIZE + 1, ROWS * SIZE + 1)
    ridges = line(canvas, RANGES[0], 52) | line(canvas, RANGES[1], 52) | line(canvas, RANGES[2], 48) | line(canvas, RANGES[3], 48)
    site = Site(terrain, props, _plan(ridges, thawed))
    site.properties = {"title": "The Vale of First Frost", "world": True, "music": "past_world"}
    site.properties |= {"ambience": "clouds"} if thawed else SNOWFALL
    for name, title, destination, arrival, (x, y), direction in PLACES:
        site.mark("place", name, (x - 28, y - 22), (56, 44), title=title, to=arrival, direction=direction,
                  map="past_thaw" if thawed and name == "village" else destination)
        site.mark("arrival", f"from_{name}", (x, y + 6), facing="down")
    site.stand(("tiny_hut", 0, -16), ("tiny_hut", -26, -6), ("tiny_hut", 28, -8), ("tiny_hut", -40, 18), ("tiny_hut", 42, 20),
               ("tiny_hut", -8, 34), ("tiny_hut", 18, 40), ("tiny_hut", -54, -4), ("tiny_fir_1", -42, -22), ("tiny_fir_0", -16, -30),
               ("tiny_smoke", 5, -34), ("tiny_smoke", -21, -24), origin=VILLAGE)
    site.lay(("tunnel", 0, -10), origin=GLACIER)
    site.stand(("pillar", -62, -24), ("pillar", 64, -28), ("ice_0", -96, -6), ("ice_0", 100, -10), ("ice_1", -56, 4), ("ice_1", 60, 2),
               origin=GLACIER)
    site.stand(("tiny_dial", 256, 472), ("wave_1", 780, 366), ("wave_1", 850, 360))
    site.sow(("tiny_reeds",), ellipse(canvas, 816, 344, 96, 52)[1:, 1:] & ~site.covered("water"), (20, 11), 2, chance=.7)
    for road in ROADS:
        _tread(site, road, "tiny_mud" if thawed else "tiny_trail")
    site.lay(("tiny_bridge", 496, 564))
    _plant(site, ridges, thawed)
    return site
