"""The Vale of Hours in 2300: today's island, ash from shore to shore, and split by a river of slag."""
from dataclasses import replace

import numpy as np

import miniatures
import world
from catalogue import animated, oval, standing
from future.ironwork import SLAG_FRAMES
from future.tones import ASH, CINDER, GLOW, SOOT, dusked, recoloured
from future.wastes import FALLING_ASH
from palette import AMBER, BLUE, CREAM, DIRT, GRASS, LEAF, PINE, ROCK, STEEL, TEAL, TILE, VIOLET, WATER, WOOD
from pixels import Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, line, moved, new, outlined, polygon, shade
from prop_set import Prop, PropSet
from stage import Board
from surfaces import rim
from tile_sheet import TileSheet

RIFTS = (((600, 138), (660, 182), (740, 170), (800, 196), (876, 240), (870, 310), (900, 352), (980, 374)),
         ((880, 330), (830, 356), (780, 342), (716, 350)))
WOOD_GATE, PASS_SOUTH, PASS_NORTH = (216, 496), (818, 398), (808, 300)
LAND = {ROCK: (ASH, 1), CREAM: (SOOT, 1), GRASS: (ASH, 0), DIRT: (SOOT, 0)}
SCENERY = {ROCK: (ASH, -1), STEEL: (SOOT, 1), LEAF: (CINDER, 0), PINE: (SOOT, -1), GRASS: (ASH, 0), WATER: (GLOW, 0), CREAM: (ASH, 1)}
KEPT = ("peak", "ash_peak", "tree", "conifer", "snag", "rock", "wheel", "house", "belfry", "hill", "crater", "bridge", "glint", "smoke")


def _works(glow: int) -> Sprite:
    """The Hourkeep without its spire, between chimneys."""
    img, tower = new(96, 104), miniatures.tower(glow)
    x, y = coords(tower)
    tower[y < 30 + 5 * np.sin(x // 3 * 1.7)] = 0
    for cx, top in ((10, 44), (20, 30), (76, 22), (87, 50)):
        layer(img, limb(img, [(cx, top), (cx, 98)], [3, 4.6], TILE, 1, 4.6))
        img[top - 1:top + 1, cx - 2:cx + 3], img[top + 6, cx - 3:cx + 4] = AMBER[5 + glow], SOOT[1]
    img = outlined(img)
    blit(img, recoloured(dusked(tower), {BLUE: (TILE, 0), SOOT: (SOOT, -1)}), 19, 2)
    for left in (1, 68):
        shed = np.zeros_like(img)
        shed[88:102, left + 1:left + 27] = TILE[2]
        shed[93:98, left + 4:left + 26:5] = shed[93:98, left + 5:left + 26:5] = AMBER[5 + glow]
        for tooth in range(left, left + 20, 9):
            layer(shed, polygon(img, [(tooth, 89), (tooth + 9, 81), (tooth + 9, 89)]) * np.uint8(TEAL[3]), 1)
        blit(img, outlined(shed), -1, -1)
    return img


def _dial() -> Sprite:
    img = new(19, 20)
    img = ball(img, (9, 9), (9, 9), SOOT, 3, 7)
    img[ellipse(img, 9, 9, 5.4, 5.4)], img[17:, 1:18] = TEAL[4], SOOT[5]
    img[line(img, [(7, 0), (10, 6), (8, 11), (11, 17)])] = TEAL[6]
    return outlined(img)


def catalogue() -> dict[str, Prop]:
    def aged(art: Sprite) -> Sprite:
        return recoloured(art, SCENERY)

    out = {name: replace(prop, picture=aged(prop.picture), frames=[(aged(picture), ms) for picture, ms in prop.frames])
           for name, prop in world.catalogue().items() if name.startswith(KEPT)}
    for name, art in (("tree_1", out["snag"].picture), ("tree_3", out["snag_left"].picture)):
        out[name] = standing(recoloured(art, {WOOD: (SOOT, 0)}), 0)
    for i, ramp in enumerate((TEAL, VIOLET)):
        tent = grid("....cbbbbb... ...ccbbbbba.. ..ccccbbbaaa. .cccgccbbaaa. cccgggccbaaaa", ramp.keys("abc", 2) | {"g": AMBER[6]})
        out[f"tent_{i}"] = standing(outlined(tent.repeat(2, 0)[1:]), 0)
    post = grid(".bba. b..aa b..g. b.... b.... b.... b.... b.... b.... ba...", STEEL.keys("ab", 1) | {"g": TEAL[6]})
    works = animated([_works(glow) for glow in (0, 1)], 900)
    out |= {"dial": standing(_dial(), 0), "post": standing(outlined(post), 0)}
    return out | {"works": replace(works, shadow=oval(works.picture, 50))}


def _places(island: Board) -> None:
    island.stand(("belfry", 2, -16), ("house_0", -20, -14), ("house_1", 24, -13), ("tent_0", -40, 0), ("tent_1", 44, -4),
                 ("house_0", -38, 22), ("tent_1", -58, -12), ("tent_0", -14, 34), ("house_2", 14, 36), ("smoke", -8, -28),
                 ("snag", -72, 6), ("snag_left", 70, -12), ("wheel_0", 84, 46), origin=world.VILLAGE)
    island.stand(("works", world.TOWER[0], world.TOWER[1] - 4), ("smoke", 597, 66), ("smoke", 541, 74), ("dial", 216, 484),
                 ("wheel_1", 690, 270), ("wheel_0", 490, 214), ("wheel_0", 912, 270), ("wheel_1", 660, 604), ("wheel_0", 400, 520),
                 *(("post", x, y) for x, y in ((320, 546), (570, 542), (690, 520), (764, 470), (800, 404), (838, 398), (790, 304),
                                               (830, 300))))
    island.lay(("bridge", 488, 560), ("crater_1", 590, 268), ("crater_0", 816, 244), ("crater_0", 430, 256), ("crater_1", 740, 580),
               ("crater_0", 580, 600), ("crater_0", 770, 420))
    for name, title, destination, arrival, (x, y) in (
            ("town", "Lastlight", "ash_town", "from_world", world.VILLAGE), ("wood", "Cinderwood", "ash_wood", "from_between", WOOD_GATE),
            ("road_south", "The Cinder Road", "ash_road", "from_south", PASS_SOUTH),
            ("road_north", "The Cinder Road", "ash_road", "from_north", PASS_NORTH),
            ("escapement", "The Escapement", "ash_hall", "from_world", world.TOWER)):
        island.mark("place", name, (x - 24, y - 20), (48, 40), title=title, map=destination, to=arrival)
        island.mark("arrival", f"from_{name}", (x, y + 8), facing="down")


def paint(sheet: TileSheet, props: PropSet) -> Board:
    island = world._Island(sheet, props)
    island.properties = {"title": "The Vale of Ash", "world": True, "music": "ash_world", **FALLING_ASH}
    island.ash = island.land | island.river
    island.woods &= ~ellipse(island.img, *WOOD_GATE, 34, 34)
    island.paint_ground()
    img = island.img = recoloured(island.img, LAND)
    shade(img, grown(island.woods, 5) & (img // 8 == ASH.slot), -1)
    rift = island.ragged(grown(np.any([line(img, world._smoothed(course), 12) for course in RIFTS], 0)), 5) & island.land
    shade(img, grown(rift, 7), -1)
    img[grown(rift, 2) & island.land] = CINDER[2]
    melt = rift & moved(rift, 0, 3)
    heat = [AMBER.at(4.9 + 1.2 * np.sin(4 * island.noise(110, 3) + frame * np.pi / 2) - 2 * rim(melt)) * melt
            for frame in range(SLAG_FRAMES)]
    sea = island.sea()
    tides = [recoloured(frame, {WATER: (GLOW, 0)}) for frame in (*sea, *island.shallows(sea))]
    blocked = (~island.land | island.woods | island.ranges) & ~grown(island.road, 8) | grown(rift, 6)
    island.layers = {"sea": sheet.cut(tides[:len(sea)], ms=420), "shallows": sheet.cut(tides[len(sea):], ms=420),
                     "land": sheet.cut([img], blocked), "slag": sheet.cut(heat, ms=300)}
    _places(island)
    island.land &= ~grown(rift, 4) & ~ellipse(img, *WOOD_GATE, 26, 30)
    island.plant()
    return island
