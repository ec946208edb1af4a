"""What an inn, a shop and a smithy are furnished with."""
import numpy as np

from doll import COMMON
from effects import ripples
from gear import AXE, DAGGER, SWORD
from horology import polar, spokes
from house import BRICK, beam, courses
from palette import AMBER, BLUE, DIRT, RED, ROCK, STEEL, TEAL, TILE, WOOD, Ramp
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, moved, new, outlined, placed, polygon, rect, shade
from props import prop
from stuff import arch, bevelled, drawn, embers, flames, masonry, planks

TANKARD = ".zzzz.. zzyzzy. 43321.3 43321.2 433212. .221..."
SCALES = "......K...... .KKKGGGGGggg. .h....G....h. h.h...G...h.h KGg...G...KGg ......G...... ....KGGgh...."
COINS = "..KG... .KGgKG. KGgKGgh"


def _set_on(img: Sprite, *things: tuple[Sprite, int, int]) -> Sprite:
    for art, x, y in things:
        shade(img, moved(placed(img, art, x, y) > 0, 2, 1), -1)
        blit(img, art, x, y)
    return outlined(img)


def _counter(width: int, front: Ramp) -> Sprite:
    img = new(width, 34)
    x, y = coords(img)
    layer(img, planks(img, 30, 3, 1) * rect(img, 1, 19, width - 2, 15))
    panels = (x % 30 > 4) & (x % 30 < 26) & (y > 22) & (y < 31)
    layer(img, bevelled(panels, front, 2), 1)
    layer(img, bevelled(rect(img, 0, 8, width, 12), WOOD, 5))
    shade(img, (y > 8) & (y < 18) & (ripples(img, 8, 70, 2) > .4), -1)
    return img


def bar() -> Sprite:
    tankard = outlined(drawn(TANKARD))
    return _set_on(_counter(150, RED), (tankard, 10, 7), (tankard, 24, 9), (prop("loaf"), 104, 7), (tankard, 130, 8))


def counter() -> Sprite:
    return _set_on(_counter(150, TEAL), (outlined(drawn(SCALES)), 14, 6), (outlined(drawn(COINS)), 36, 11), (prop("sack"), 122, 0))


def inn_table() -> Sprite:
    img = new(52, 40)
    for foot in (13, 38):
        layer(img, limb(img, [(25.5, 24), (foot, 37)], [3.4, 2.2], WOOD, 1, 4), 1)
    layer(img, ellipse(img, 25.5, 18, 25, 12) * np.uint8(WOOD[2]))
    top = ellipse(img, 25.5, 15, 25, 12)
    layer(img, planks(img.T, 6, 5, 3).T * top, 1)
    tankard = outlined(drawn(TANKARD))
    return _set_on(img, (tankard, 7, 9), (tankard, 35, 12), (outlined(drawn(".L. .K. .G. zzy zyx zyx GGh")), 23, 4))


def forge(phase: float) -> Sprite:
    """A brick hearth under a stone hood, with its bellows."""
    img = new(132, 118)
    y = coords(img)[1]
    layer(img, masonry(img, 3, 2) * polygon(img, [(46, 0), (85, 0), (87, 26), (106, 52), (106, 100), (25, 100), (25, 52), (44, 26)]))
    beam(img, [(22, 54), (109, 54)], 6, 2)
    mouth = arch(img, 65.5, 62, 29, 16) & (y < 98)
    img[mouth] = AMBER.at(4 - polar(img, (65.5, 96))[0] / 9)[mouth]
    courses(img, rect(img, 22, 98, 88, 20), BRICK, TILE, -1, 2)
    layer(img, bevelled(rect(img, 20, 92, 92, 8), ROCK, 4))
    coals = ellipse(img, 65.5, 93, 28, 4)
    img[coals] = RED[1]
    embers(img, coals, phase)
    flames(img, 92, ((48, 6, 16), (83, 6, 15), (58, 7, 24), (72, 7, 27)), phase)
    gape = 8 + 3 * np.sin(phase * 2 * np.pi)
    layer(img, DIRT.at(3 + (y % 3 == 0)) * polygon(img, [(22, 102), (3, 102 - gape), (1, 102), (3, 110)]))
    for tip in (102 - gape, 111):
        beam(img, [(23, 102), (1, tip)], 3, 4)
    return outlined(img)


def anvil() -> Sprite:
    img = new(44, 38)
    layer(img, limb(img, [(24, 27), (24, 29)], [13, 12], WOOD, 1, 4) * (coords(img)[1] > 22))
    layer(img, bevelled(ellipse(img, 24, 24, 13, 5), WOOD, 5), 1)
    layer(img, bevelled(polygon(img, [(12, 9), (40, 9), (38, 14), (29, 16), (29, 20), (34, 25), (14, 25), (19, 20), (19, 16)]), STEEL, 1.6))
    layer(img, bevelled(polygon(img, [(0, 6), (13, 4), (42, 4), (42, 10), (12, 11)]), STEEL, 3.6), 1)
    blit(img, drawn("rGKLLKGr1100 .rGGGGr.1100"), 19, 5)
    return outlined(img)


def dummy() -> Sprite:
    """A sack of straw in a pot helmet, with a target on its chest."""
    img = new(38, 54)
    for points in ([(18, 20), (18, 52)], [(2, 24), (35, 22)], [(10, 52), (27, 52)]):
        beam(img, points, 4, 4)
    layer(img, ball(img, (18.5, 30), (10, 13), DIRT, 3, 6.6))
    reach = polar(img, (18.5, 30))[0]
    img[(abs(reach - 5) < 1) | (reach < 2)] = RED[3]
    layer(img, ball(img, (18.5, 12), (7.5, 7.5), DIRT, 3, 7))
    layer(img, ball(img, (18.5, 9), (8.5, 8), STEEL, 1, 5) * (coords(img)[1] < 10))
    blit(img, drawn("l.l..l.l .l....l. l.l..l.l"), 15, 12)
    return outlined(img)


def mail() -> Sprite:
    """A shirt of rings on its stand."""
    img = new(34, 52)
    x, y = coords(img)
    for points in ([(16, 10), (16, 50)], [(8, 50), (25, 50)]):
        beam(img, points, 4, 3)
    for top, bottom, radius in (((9., 19), (4., 28), 4), ((24., 19), (29., 28), 4), ((16.5, 22), (16.5, 35), 9)):
        layer(img, limb(img, [top, bottom], [radius, radius * .87], STEEL, 1.4, 5), 1)
    shade(img, (img // 8 == STEEL.slot) & ((x + y // 2) % 2 == 0) & (y % 2 == 0), -1)
    layer(img, bevelled(rect(img, 8, 32, 18, 3), WOOD, 3), 1)
    layer(img, ball(img, (16.5, 9), (7.5, 8), STEEL, 1.4, 6) * (y < 14))
    blit(img, drawn("KGGGGGGgggggh .####.G.####."), 10, 8)
    return outlined(img)


def arms_rack() -> Sprite:
    img = new(84, 44)
    for y in (12, 32):
        beam(img, [(0, y), (83, y)], 4, 3)
    for i, weapon in enumerate((SWORD, AXE, DAGGER, SWORD, DAGGER, AXE)):
        art = outlined(grid(weapon.text, COMMON | RED.keys("pqr", 2)))
        blit(img, art, 9 + i * 13 - art.shape[1] // 2, 22 - len(art) // 2)
    return outlined(img)


def buckler(ramp: Ramp) -> Sprite:
    img = new(22, 22)
    layer(img, ball(img, (10.5, 10.5), (11, 11), STEEL, 1, 5))
    layer(img, ball(img, (10.5, 10.5), (8.6, 8.6), ramp, 1.6, 4.6), 1)
    layer(img, ball(img, (10.5, 10.5), (3.4, 3.4), AMBER, 3, 7), 1)
    return outlined(img)


def ships_wheel() -> Sprite:
    img = new(41, 41)
    reach, hour = polar(img, (20, 20))
    layer(img, bevelled((spokes(reach, hour, 8) < 1.5) & (reach < 20.5), WOOD, 4))
    layer(img, bevelled(abs(reach - 13) < 2.4, WOOD, 4), 1)
    layer(img, ball(img, (20, 20), (4, 4), AMBER, 3, 7), 1)
    return outlined(img)


def trophy() -> Sprite:
    """A fish that gets longer with each telling."""
    img = new(56, 24)
    layer(img, bevelled(ellipse(img, 27.5, 11.5, 27, 11.5), WOOD, 3))
    for fin in ([(42, 12), (51, 5), (49, 12), (51, 18)], [(20, 7), (28, 2), (33, 8)]):
        layer(img, bevelled(polygon(img, fin), BLUE, 4), 1)
    layer(img, limb(img, [(9, 12), (20, 12), (43, 12)], [3.4, 6, 1.6], TEAL, 2, 6), 1)
    blit(img, drawn("w# ww"), 10, 10)
    return outlined(img)
