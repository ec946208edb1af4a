"""The objects that belong to a room: fires, water, doors and machinery."""
import math

import numpy as np

from effects import WIND, paint, polar, ripples, twinkle
from palette import AMBER, BLUE, CREAM, GRASS, RED, ROCK, STEEL, TEAL, WATER, WOOD, Ramp
from pixels import Point, Sprite, ball, blit, coords, ellipse, grown, layer, limb, line, moved, new, polygon, rect, shade
from stuff import arch, bevelled, cask, cog, drawn, embers, flames, inked, masonry, planks, pool, strap, voussoirs

RING = ".KGg. G...h G...h g...H .hhH."


def _beam(img: Sprite, start: Point, end: Point, radius: float, ramp: Ramp, light: float) -> None:
    beam = limb(img, [start, end], [radius, radius], ramp, light - 2.6, light)
    shade(beam, ripples(img, 24, 30, 5) > .4, -1)
    layer(img, beam)
    layer(img, ball(img, end, (radius * .7, radius * .9), ramp, light - 1, light + 1.4), 1)


def hearth(lit: bool, phase: float) -> Sprite:
    img = new(48, 48)
    blit(img, masonry(img, 4, 3, (9, 5)) * polygon(img, [(10, 1), (37, 1), (42, 12), (5, 12)]), 0, 0)
    layer(img, masonry(img, 5, 1, (7, 5)) * rect(img, 3, 14, 42, 29))
    mouth = arch(img, 23.5, 21, 13.5, 8) & rect(img, 0, 0, 48, 43)
    layer(img, masonry(img, 1, 2, (6, 4)) * mouth, 1)
    if lit:
        warmth = 3 - polar(img, (23.5, 40))[0] / 7 + img % 8 * .6 + .2 * math.sin(phase * math.tau)
        img[mouth] = AMBER.at(warmth - .6)[mouth]
    layer(img, planks(img.T, 6, 4, 4).T * rect(img, 1, 12, 46, 5))
    img[12, 1:47] = WOOD[6]
    blit(img, drawn(".ut. .ts. uvts utss .ss."), 9, 7)
    blit(img, drawn("..KGg.. .Gz#yh. Gzz#yyh Gzz##yh .gyyxh. hghhhHH"), 30, 6)
    for left, width in ((1, 15), (16, 17), (33, 14)):
        layer(img, bevelled(rect(img, left, 42, width, 5), ROCK, 5), 2)
    if lit:
        flames(img, 39, ((17, 4, 11), (30, 4, 12), (23.5, 6, 18)), phase)
    else:
        blit(img, ball(img, (23.5, 41), (11, 3), ROCK, 2, 4), 0, 0)
    _beam(img, (31, 38), (15, 41), 2, WOOD, 4 - lit)
    _beam(img, (20, 38), (32, 41), 2, WOOD, 4 - lit)
    if lit:
        embers(img, rect(img, 17, 37, 14, 5), phase)
    return inked(img)


def brazier(lit: bool, phase: float) -> Sprite:
    img = new(28, 44)
    y = coords(img)[1]
    legs: list[list[Point]] = [[(13.5, 28), (13.5, 38)], [(10, 28), (10, 33), (6, 39), (4, 41)], [(17, 28), (17, 33), (21, 39), (23, 41)]]
    for leg in legs:
        layer(img, limb(img, leg, [1.6] * len(leg), STEEL, .4, len(leg) * .8), 1)
    layer(img, bevelled(rect(img, 8, 33, 12, 2), AMBER, 4), 1)
    layer(img, ball(img, (13.5, 20), (12, 10), AMBER, 1.6, 7) * (y > 20))
    shade(img, (abs(polar(img, (13.5, 20), 1.75)[0] - 12) < 1.3) & (coords(img)[0] % 3 == 0) & (y > 23), -2)
    layer(img, bevelled(ellipse(img, 13.5, 20, 12.6, 4.4), AMBER, 5), 1)
    bed = ellipse(img, 13.5, 19.6, 10, 2.9)
    img[bed] = RED[2] if lit else ROCK[0]
    for at in ((10, 18), (15, 17), (19, 19), (7, 20), (13, 20), (17, 21)):
        layer(img, ball(img, at, (2.6, 2), ROCK, 1, 3.4), 1)
    img = inked(img)
    if lit:
        embers(img, bed, phase)
        flames(img, 19, ((8.5, 3.6, 11), (18.5, 3.6, 12), (13.5, 5.6, 18)), phase)
    return img


def blaze(lit: bool, phase: float) -> Sprite:
    img, timber = new(48, 48), new(48, 48)
    if lit:
        flames(img, 40, ((8, 7, 24), (39, 7, 27), (16, 9, 34), (31, 9, 33), (24, 11, 41)), phase)
        beams = (((33, 23), (12, 42)), ((10, 29), (40, 42)), ((35, 41), (5, 42)))
    else:
        pool(img, ellipse(img, 21, 42, 20, 4.6) | ellipse(img, 35, 44, 12, 3.6), (37, 44), phase)
        shade(img, img > 0, -2)
        beams = (((21, 37), (6, 39)), ((14, 33), (39, 39)), ((31, 33), (17, 42)))
    for start, end in beams:
        _beam(timber, start, end, 3.3 if lit else 2.7, WOOD, 2.8)
    if lit:
        embers(timber, timber > 0, phase)
    else:
        ash = (timber > 0) & ~moved(timber > 0, 0, 2) & (ripples(img, 14, 14, 1) > -.2)
        char = (timber > 0) & (ripples(img, 9, 12, 2) > -.35)
        timber[char] = ROCK.at(timber % 8 - .6 + 2 * ash)[char]
    blit(img, inked(timber), 0, 0)
    if lit:
        flames(img, 44, ((13, 3.5, 11), (36, 3.5, 10), (25, 5, 16)), (phase + .5) % 1)
    else:
        for cx in (17, 29):
            wisp = [(round(cx + 1.6 * math.sin(up / 2.2 - phase * math.tau + cx)), 31 - up) for up in range(cx // 3)]
            img[line(img, wisp)] = CREAM[2]
    return img


def water_butt(phase: float) -> Sprite:
    img = new(28, 32)
    blit(img, cask(img, 13.5, 6, 27, (11, 12.8, 12.8, 10.6), (10, 22)), 0, 0)
    layer(img, bevelled(ellipse(img, 13.5, 6, 11.4, 5.2), WOOD, 5), 1)
    pool(img, ellipse(img, 13.5, 6, 9.4, 3.6), (12, 6), phase)
    blit(img, drawn("GKGg .gh. KGgh gHHh .hH."), 12, 18)
    return inked(img)


def spout(phase: float) -> Sprite:
    """A brass sun spits into a stone basin."""
    img = new(40, 48)
    x, y = coords(img)
    blit(img, masonry(img, 3, 5, (7, 5)) * arch(img, 19.5, 3, 14, 14) * (y < 36), 0, 0)
    layer(img, voussoirs(img, 19.5, 1, 16, 4) * (y < 36))
    reach, angle = polar(img, (19.5, 15))
    layer(img, bevelled(reach < 7 + 1.5 * np.cos(angle * 8), AMBER, 3), 1)
    layer(img, ball(img, (19.5, 15), (5.4, 5.4), AMBER, 3.4, 6.6), 1)
    blit(img, drawn("HH..HH ...... ..hh.. .hllh. ..ll.."), 17, 13)
    bowl = (ellipse(img, 19.5, 40, 17.5, 6.8) | rect(img, 2, 34, 36, 6))
    layer(img, ROCK.at(4.4 - (x - 12) ** 2 / 260 - 1.4 * (x % 8 == 3) + .5 * ripples(img, 18, 18, 1)) * bowl)
    layer(img, bevelled(ellipse(img, 19.5, 34, 18.8, 6.4), ROCK, 6), 1)
    pool(img, ellipse(img, 19.5, 33.6, 15.6, 4.2), (19.5, 34), phase)
    moss = (img // 8 == ROCK.slot) & (ripples(img, 12, 12, 8) + (y - 44) / 50 > .45)
    img[moss] = GRASS.at(img % 8 - .6)[moss]
    jet = (abs(x - 19.5) < 1 + (y > 23)) & (y > 16) & (y < 35)
    img[jet] = WATER.at(5.6 - (x - 19.5) * .5 + 1.1 * np.sin(y * .8 + x * 2 - phase * 2 * math.tau))[jet]
    for i in range(4):
        age = (phase + i / 4) % 1
        blit(img, drawn("d"), 19.5 + (-1) ** i * (2 + 5 * age), 33 - 4 * math.sin(age * math.pi))
    img[34, 17:23] = WATER[7]
    return inked(img)


def niche() -> Sprite:
    img = new(32, 40)
    hollow = arch(img, 15.5, 5, 11, 11) & rect(img, 0, 0, 32, 35)
    blit(img, masonry(img, 2, 4, (6, 5)) * hollow, 0, 0)
    img[arch(img, 13.5, 5, 10, 11) & hollow & rect(img, 0, 0, 32, 33)] = BLUE[0]
    layer(img, voussoirs(img, 15.5, 1, 14.6, 5) * rect(img, 0, 0, 32, 35), 1)
    layer(img, bevelled(rect(img, 1, 35, 30, 4), ROCK, 5), 1)
    for thread in ([(6, 19), (9, 16), (10, 12), (13, 10), (15, 6)], [(8, 10), (12, 14)], [(7, 14), (11, 8)]):
        img[line(img, thread)] = ROCK[2]
    return inked(img)


def keep_door(is_open: bool) -> Sprite:
    """Open, the leaves stand edge-on against the jambs and the floor shows between them."""
    img = new(48, 56)
    x, y = coords(img)
    way = arch(img, 23.5, 4, 20.5, 20.5)
    leaves = planks(img, 5, 3, 6)
    for top in (16, 29, 47):
        strap(leaves, 2, top, 21)
        strap(leaves, 25, top, 21)
    if is_open:
        shade(leaves, x > -1, -1)
        edge = abs(x - 23.5)
        leaves[edge < 16] = WOOD[4]
        leaves *= (edge > 14) & (y < 56 - (20 - edge) * .9)
    else:
        leaves[:, 23], leaves[:, 24] = WOOD[0], WOOD[4]
        for left in (16, 27):
            shade(leaves, rect(img, left + 1, 36, 5, 5), -1)
            blit(leaves, drawn(RING), left, 35)
        blit(leaves, drawn(".KGGg. KG##gh Gg##gh Ggg#gh Gg##gh .ghhh."), 21, 27)
        shade(leaves, ~moved(way, 2, 4), -1)
        leaves[55] = WOOD[0]
    blit(img, leaves * way, 0, 0)
    blit(img, masonry(img, 3, 2) * ~arch(img, 23.5, 0, 24, 24), 0, 0)
    layer(img, voussoirs(img, 23.5, 0, 24.4, 4))
    return inked(img) if is_open else img


def trapdoor(is_open: bool) -> Sprite:
    img = new(40, 32)
    y = coords(img)[1]
    blit(img, masonry(img, 5, 7, (9, 4)) * rect(img, 1, 8, 38, 23), 0, 0)
    hole = rect(img, 4, 11, 32, 17)
    if is_open:
        shaft = masonry(img, 2, 1, (7, 4))
        shaft[18:] = BLUE[0]
        layer(img, shaft * hole, 1)
        ladder = (rect(img, 13, 11, 14, 16) & ~(rect(img, 15, 11, 10, 16) & (y % 4 != 1)))
        img[ladder] = WOOD.at(5.6 - (y - 11) / 3.2)[ladder]
        layer(img, planks(img, 5, 3.4, 3) * polygon(img, [(2, 1), (37, 1), (35, 10), (4, 10)]))
        img[1, 2:38] = WOOD[5]
        strap(img, 4, 5, 32)
    else:
        layer(img, planks(img, 5, 4, 3) * hole, 3)
        strap(img, 4, 12, 32)
        strap(img, 4, 24, 32)
        shade(img, rect(img, 19, 18, 5, 5), -1)
        blit(img, drawn(RING), 18, 17)
    return inked(img)


def stair_gate(is_open: bool) -> Sprite:
    img = new(40, 48)
    x, y = coords(img)
    level, across = y + 31 * is_open, (x - 1) % 6
    bars = (across < 2) & (level < 45) | (across == 0) & (level < 47)
    blit(img, AMBER.at(5.4 - 2 * across + .8 * np.sin((level + x) / 5)) * bars, 0, 0)
    for top in (12, 25, 38):
        layer(img, AMBER.at(5 - 2 * (level - top) + 2 * (across == 0)) * ((level == top) | (level == top + 1)), 1)
    if not is_open:
        layer(img, cog(img, (19.5, 25.5), 8, 8, 0, 5))
        blit(img, drawn("vu ut"), 19, 25)
    img *= arch(img, 19.5, 3, 16, 16)
    blit(img, np.uint8(ROCK[0]) * (moved(img > 0, 1, 1) & (img == 0)), 0, 0)
    layer(img, inked(voussoirs(img, 19.5, 1, 19.4, 4)))
    return img


def winch(lit: bool, phase: float) -> Sprite:
    """A drum of chain on a trestle, with a great wheel at its end. One loop is a quarter turn."""
    img, turn = new(44, 44), phase * math.pi / 2
    x, y = coords(img)
    for link in range(-1, 6):
        blit(img, drawn(".32. 3..1 3..1 .21. .31. .21."), 34, link * 6 + phase * 6)
    img[0], img[27:] = 0, 0
    _beam(img, (37, 26), (38, 38), 2.4, WOOD, 4)
    drum = limb(img, [(20, 25), (35, 25)], [7, 7], STEEL, .6, 4) * (x < 40)
    shade(drum, (x % 3 == 0) | ((y + x // 3 * 2 - round(phase * 8)) % 4 == 0), -1)
    layer(img, drum)
    layer(img, bevelled(ellipse(img, 39.5, 25, 2.6, 8.6), AMBER, 3 + lit), 1)
    for foot in (6, 26):
        _beam(img, (16, 22), (foot, 38), 2.4, WOOD, 4)
    layer(img, planks(img.T, 6, 3.6, 1).T * rect(img, 1, 37, 42, 6))
    strap(img, 3, 39, 8)
    strap(img, 33, 39, 8)
    layer(img, cog(img, (16, 21), 14.6, 12, turn, 4 + lit))
    hub = polar(img, (16, 21))[0]
    img[grown(hub < 3.4)] = AMBER[2]
    img[hub < 3.4] = AMBER[5]
    img[20:23, 15:18] = STEEL[0]
    img = inked(img)
    if lit:
        paint(img, 1.25 + .15 * math.sin(phase * math.tau) - hub / 3.6, WIND)
        for i, at in enumerate(((25, 10), (6, 11), (27, 30))):
            twinkle(img, at, (phase + i / 3) % 1 * 1.6, 2, TEAL)
    return img
