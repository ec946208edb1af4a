"""The things of 2300 that open, fill, light up or go off. A `phase` goes from 0 to 1 over one loop."""
import math

import numpy as np

from effects import polar, spark
from foliage import flowers, oak
from future.deadwood import dune
from future.ironwork import brickwork, duct, gauge, steam
from future.ruins import in_fruit, rusted
from future.tones import ASH, CINDER, SOOT
from horology import wall_clock
from house import grain
from palette import AMBER, CREAM, GRASS, RED, STEEL, TEAL, TILE, VIOLET, WATER, WOOD, Ramp
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, moved, new, outlined, polygon, rect, shade
from stuff import bevelled, cog, drawn, flames, inked, pool, strap

KEY = ".GGg.......... G..gGGGGGGGgg. G..ghhhhhghgh. .ghh.....g.g.."


def lift(is_open: bool) -> Sprite:
    """A brass cage under a floor dial. Open, its lattice folds aside."""
    img = new(64, 84)
    x, y = coords(img)
    way = (abs(x - 31.5) < 22) & (y > 24)
    lattice = ((x + y) % 10 < 2) | ((x - y) % 10 < 2) | (y > 80) if not is_open else (abs(x - 31.5) > 15) & (x % 3 < 2)
    img[way & lattice] = AMBER.at(4.6 - (y - 24) / 50 - 1. * ~moved(lattice, -1, 0))[way & lattice]
    layer(img, ball(img, (31.5, 18), (17, 17), AMBER, 2, 6) * (y < 19))
    img[ellipse(img, 31.5, 18, 13, 13) & (y < 17)] = TEAL[6] if is_open else TEAL[2]
    img[line(img, [(31, 17), (41, 10) if is_open else (21, 13)], 2)] = SOOT[0]
    for box in ((3, 20, 8, 64), (53, 20, 8, 64), (1, 18, 62, 9)):
        layer(img, rusted(bevelled(rect(img, *box), STEEL, 2), 1, -.2))
    img[30::8, [6, 57]], img[22, 5::6] = STEEL[4], STEEL[4]
    if not is_open:
        blit(img, outlined(drawn("KKGGGGg KGg##gh KGg##gh Ggg#ggh Ggg##gh gghhhhH")), 27, 50)
    return inked(img)


def tap(is_open: bool, phase: float) -> Sprite:
    """A spout and its lever, over a crucible."""
    img = new(56, 76)
    x, y = coords(img)
    for foot in (12, 40):
        layer(img, limb(img, [(26, 58), (foot, 73)], [2.4, 2], STEEL, 0, 2.6))
    layer(img, rusted(ball(img, (26, 54), (15, 17), STEEL, 0, 3.4), 4) * (y > 53))
    layer(img, ball(img, (26, 54), (16, 6.5), STEEL, 1.4, 3.6))
    melt = ellipse(img, 26, 54, 12.5, 4)
    img[melt] = AMBER.at(5.8 + np.sin(np.hypot(x - 26, (y - 54) * 3) * .7 - phase * math.tau))[melt] if is_open else SOOT[1]
    layer(img, limb(img, [(30, 17), (47, 32) if is_open else (47, 6)], [1.8, 1.5], STEEL, 1, 4))
    layer(img, ball(img, (48, 33) if is_open else (48, 6), (3.6, 3.6), RED, 2, 5))
    layer(img, limb(img, [(26, 7), (26, 20), (26, 27)], [6, 7, 4.6], AMBER, 1, 5))
    strap(img, 18, 13, 17)
    img = inked(img)
    if is_open:
        stream = (abs(x - 26 + .6 * np.sin(y / 3 - phase * math.tau)) < 2.4) & (y > 30) & (y < 55)
        img[stream] = AMBER.at(6.4 - (x - 26) / 3 + .7 * np.sin(y / 2 - phase * math.tau * 2))[stream]
        for side in (-1, 1):
            spark(img, 26 + side * (4 + 12 * phase), 52 - 12 * math.sin(phase * 2.6), int(phase < .5))
    return img


def trough(full: bool, phase: float) -> Sprite:
    img = new(52, 40)
    layer(img, rusted(bevelled(rect(img, 2, 25, 47, 13), STEEL, 1.6), 2))
    layer(img, bevelled(rect(img, 1, 14, 49, 13), STEEL, 3))
    inside = rect(img, 4, 16, 43, 9)
    img[inside] = SOOT.at(1. + moved(inside, 0, 4))[inside]
    strap(img, 2, 31, 47)
    if full:
        pool(img, inside, (14, 21), phase)
        img[9:21, 13:15] = WATER.at(5.5 + np.sin(np.arange(12) - phase * math.tau))[:, None]
    layer(img, limb(img, [(5, 14), (5, 4), (13, 4), (13.5, 8)], [2.2] * 4, AMBER, 2, 5.4), 1)
    return inked(img)


def mould(full: bool, phase: float) -> Sprite:
    img = new(28, 22)
    layer(img, bevelled(rect(img, 2, 14, 24, 6), WOOD, 2.6))
    layer(img, bevelled(rect(img, 2, 4, 24, 12), WOOD, 5))
    img[rect(img, 4, 6, 20, 8)] = CREAM[4]
    hollow = (drawn(KEY) > 0) * np.uint8(RED[3 + (phase < .5)] if full else SOOT[1])
    blit(img, hollow, 7, 8)
    img = inked(img)
    spark(img, 22, 4, int(phase * 6) if phase < .5 else 0)
    return img


def lift_key(phase: float) -> Sprite:
    img = new(24, 16)
    blit(img, outlined(drawn(KEY)), 4, 8)
    spark(img, 7, 7, int(phase * 6) if phase < .5 else 0)
    return img


def valve_wheel(phase: float) -> Sprite:
    img = new(28, 28)
    img = inked(cog(img, (13.5, 15), 12, 0, .4, 3.4, RED))
    spark(img, 7, 7, int(phase * 6) if phase < .5 else 0)
    return img


def sluice(is_open: bool, phase: float) -> Sprite:
    """A water main with a bare spindle, or with its wheel back on and a thread of water."""
    img = new(40, 72)
    blit(img, duct([(18, 6), (18, 62)], 7, TEAL), 0, 0)
    layer(img, ball(img, (19, 44), (11, 11), AMBER, 1, 5))
    blit(img, gauge(5, 1 + .2 * math.sin(phase * math.tau) if is_open else -2), 13, 16)
    layer(img, bevelled(rect(img, 17, 42, 5, 5), STEEL, 4))
    if is_open:
        layer(img, cog(img, (19, 44), 13, 0, .4, 3.4, RED))
        blit(img, grid("b c c", WATER.keys("bc", 5)), 28, 54 + 14 * phase)
    return inked(img)


def boiler(heat: int, phase: float) -> Sprite:
    """Dry (0), full of water (1), or under steam (2)."""
    img = new(96, 112)
    x, y = coords(img)
    layer(img, limb(img, [(72, 40), (72, 22)], [3, 3], AMBER, 2, 6))
    body = limb(img, [(48, 52), (48, 130)], [34, 34], AMBER, .6, 4.8) * (y < 108 - (x - 48) ** 2 / 200)
    level = np.rint(y + (x - 48) ** 2 / 200)
    shade(body, np.isin(level, (48, 72, 102)), -2)
    shade(body, np.isin(level, (45, 69, 99)) & (x % 5 == 0), 2)
    layer(img, np.where((grain(img, 22, 10, 3) + .4 * grain(img, 80, 60, 1) > .6) & (body > 0), TEAL.at(body % 8), body))
    layer(img, limb(img, [(48, 20), (48, -9)], [7, 7], STEEL, .4, 3) * (y < 23 - (x - 48) ** 2 / 30))
    strap(img, 39, 15, 19)
    blit(img, gauge(8, (-2.2, -1.6, 1.2 + .25 * math.sin(phase * math.tau))[heat]), 30, 50)
    layer(img, bevelled(rect(img, 58, 50, 8, 20), STEEL, 2))
    img[52:68, 60:64] = SOOT[1]
    if heat:
        img[55:68, 60:64] = WATER.at([6, 5, 4, 4])
    layer(img, bevelled(rect(img, 31, 79, 35, 23), STEEL, 1.4))
    fire = new(29, 17) + np.uint8(SOOT[0] if heat < 2 else RED[2])
    if heat == 2:
        flames(fire, 17, ((6, 6, 17), (22, 6, 16), (14, 7, 21)), phase)
    fire[:, 2::6] = STEEL[1]
    blit(img, fire, 34, 82)
    img = inked(img)
    if heat == 2:
        blit(img, ball(img, (73 + 8 * phase, 17 - 12 * phase), (3 + 3 * phase, 2.6 + 2 * phase), STEEL, 4, 6), 0, 0)
    return img


def vent(blowing: bool, phase: float, rim: Ramp = SOOT) -> Sprite:
    """A grating in the floor; the foot point is its middle."""
    img = new(32, 64)
    img[ellipse(img, 15.5, 57, 10, 5)] = rim[3 + (rim is not SOOT)]
    slots = ellipse(img, 15.5, 57, 7, 3)
    img[slots & (coords(img)[0] % 3 > 0)] = SOOT[2 - (rim is not SOOT) * 2]
    if blowing:
        steam(img, (15.5, 56), 50, phase)
    return img


def lever(pulled: bool, knob: Ramp) -> Sprite:
    img = new(30, 36)
    tip = (23 if pulled else 6, 7)
    layer(img, limb(img, [(15, 27), tip], [1.8, 1.4], STEEL, 1.6, 4.4))
    layer(img, ball(img, tip, (4, 4), knob, 2.4, 6))
    layer(img, ball(img, (14.5, 30), (9, 9), AMBER, 2, 5.4) * (coords(img)[1] < 30))
    layer(img, bevelled(rect(img, 3, 29, 24, 5), STEEL, 1.6))
    return inked(img)


def punch_clock() -> Sprite:
    img = new(28, 56)
    layer(img, bevelled(rect(img, 10, 40, 8, 14) | rect(img, 6, 51, 16, 4), STEEL, 1.6))
    layer(img, bevelled(rect(img, 4, 8, 20, 33), TEAL, 3))
    blit(img, wall_clock(5), 6, 9)
    img[30:35, 7:21], img[32, 9:19] = AMBER[5], SOOT[0]
    return inked(img)


def tea_urn() -> Sprite:
    img = new(34, 50)
    layer(img, bevelled(rect(img, 4, 36, 26, 12), WOOD, 3))
    layer(img, bevelled(rect(img, 2, 31, 30, 7), WOOD, 5))
    layer(img, limb(img, [(17, 15), (17, 25)], [9, 8], AMBER, 2, 6.4))
    layer(img, ball(img, (17, 5), (2.6, 2.6), RED, 2, 5))
    strap(img, 9, 13, 17)
    blit(img, drawn("4432 .32. .21."), 15, 24)
    blit(img, drawn("zzzy. zzzyy zzyx."), 26, 30)
    return inked(img)


def punch_card(phase: float) -> Sprite:
    img = new(20, 18)
    blit(img, outlined(drawn(".zzzzzzzzz zrrrrrrrry zz#z#zz#zy zzzz#z#zzy z#zzzzz#zy yyyyyyyyyx")), 4, 9)
    spark(img, 15, 8, int(phase * 6) if phase < .5 else 0)
    return img


def false_wall(is_open: bool) -> Sprite:
    """Newer brick than the rest, which slides up."""
    img = brickwork()[-58:, :40].copy()
    shade(img, img // 8 == TILE.slot, 1 - is_open)
    if is_open:
        img[8:], img[7] = 0, SOOT[0]
    return img


def locker(is_open: bool) -> Sprite:
    """A tin trunk."""
    img = new(34, 34)
    layer(img, rusted(bevelled(rect(img, 2, 20, 30, 12), TEAL, 2.6), 5))
    layer(img, rusted(bevelled(rect(img, 2, 2 if is_open else 10, 30, 12), TEAL, 2 if is_open else 4), 6, -.1))
    if is_open:
        layer(img, bevelled(rect(img, 2, 13, 30, 9), STEEL, 3))
        img[15:20, 4:30] = SOOT[0]
    for left in (6, 25):
        layer(img, bevelled(rect(img, left, 22 if is_open else 10, 3, 10 if is_open else 22), AMBER, 4.6), 1)
    blit(img, drawn("KGGg G##h G##h ghhH"), 15, 22 if is_open else 19)
    return inked(img)


def roots(picked: bool, phase: float) -> Sprite:
    """Emberroot, whose buds glow like coals."""
    img = new(34, 30)
    blit(img, ball(img, (17, 26), (13, 3.6), SOOT, 1, 4), 0, 0)
    for i, tip in enumerate(((5, 14), (28, 13), (11, 7), (23, 6), (17, 11))):
        stalk = [(17 + (tip[0] - 17) / 4, 25), (17 + (tip[0] - 17) / 1.4, 20), tip]
        layer(img, limb(img, stalk[:2 if picked else 3], [1.6, 1.5, 1], TEAL, 1.6, 4.4), 1)
        if not picked:
            layer(img, ball(img, tip, (3, 3.8), AMBER, 3.6, 6.8 + math.sin(phase * math.tau + i * 2)), 1)
    return inked(img)


def burrow(empty: bool, phase: float) -> Sprite:
    """An ash hare, who thinks that it cannot be seen."""
    img = new(40, 30)
    img = ball(img, (20, 24), (18, 11), ASH, 2, 6.4) * (coords(img)[1] < 28)
    img[ellipse(img, 20, 25, 8, 7) & (img > 0)] = SOOT[0]
    if not empty:
        hare = grid(".c...c. cbp.cpb cbp.cpb .bp.bp. .ccbbb. cc0b0bb cbbpbba .bbbaa.", CREAM.keys("abc", 3) | {"0": SOOT[0], "p": RED[5]})
        blit(img, outlined(hare)[:10 if phase < .7 else 5], 16, 18 if phase < .7 else 23)
    return inked(img)


def cist(is_open: bool) -> Sprite:
    """A box of slabs with a red spiral on its lid, which the wind has uncovered."""
    img = new(52, 40)
    layer(img, bevelled(rect(img, 6, 22, 38, 14), SOOT, 3))
    img[23:35, 18::13][img[23:35, 18::13] > 0] = SOOT[1]
    layer(img, bevelled(rect(img, 6, 10, 38, 14), SOOT, 5))
    img[13:22, 10:40] = SOOT[0]
    left = 26 if is_open else 4
    lid = rect(img, left, 6, 24 if is_open else 42, 19)
    layer(img, SOOT.at(5.8 + .5 * grain(img, 40, 50, 1) - 2. * ~moved(lid, 0, -3)) * lid)
    reach, angle = polar(img, (left + 21, 13.5), 1.7)
    img[lid & (reach < 12.5) & ((reach / 5.5 - angle / math.tau) % 1 < .42)] = RED[3]
    img = inked(img)
    blit(img, dune(1, 24), 0, 29)
    return img


def tree() -> Sprite:
    """The living oak on its own patch of grass."""
    crown = in_fruit(oak(2))
    img = new(crown.shape[1], len(crown) + 8)
    turf = np.hypot((coords(img)[0] - 59) / 46, (coords(img)[1] - 122) / 12) + .25 * grain(img, 70, 40, 1) < 1
    img[turf] = GRASS.at(4 + .9 * grain(img, 80, 60, 2) - ~moved(turf, 0, -2))[turf]
    blit(img, crown, 0, 0)
    for seed, x in enumerate((14, 76)):
        blit(img, flowers(seed, CREAM), x, 112)
    return img


def kite(phase: float) -> Sprite:
    """Cendre's kite, aloft. The foot point is the kite itself, and its wire ends at her hand."""
    img, sway = new(128, 150), 3 * math.sin(phase * math.tau)
    x, y = 64 + sway, 18 + sway / 2
    for corners, ramp, step in ((((0, -15), (-11, -3)), AMBER, 6), (((0, -15), (11, -3)), TEAL, 4), (((0, 16), (-11, -3)), TEAL, 3),
                                (((0, 16), (11, -3)), AMBER, 5)):
        layer(img, bevelled(polygon(img, [(x, y - 3), *((x + dx, y + dy) for dx, dy in corners)]), ramp, step), 1)
    img = inked(img)
    img[line(img, [(x + (12 - x) * t, y + 8 + 108 * t + 12 * math.sin(t * math.pi)) for t in np.linspace(0, 1, 12)])] = STEEL[4]
    tail = [(x + 6 * i, y + 16 + 3 * i + i * math.sin(i - phase * math.tau)) for i in range(7)]
    img[line(img, tail)] = SOOT[1]
    for at in tail[2::2]:
        blit(img, grid("b.a bba b.a", RED.keys("ab", 2)), at[0] - 1, at[1] - 1)
    return img


def hour(phase: float) -> Sprite:
    """A stolen hour: a gold watch in a ring of dusk."""
    img, rise = new(32, 44), 2 * math.sin(phase * math.tau)
    reach, angle = polar(img, (16, 17 + round(rise)))
    img[(abs(reach - 12.5) < 1) & (np.sin(3 * angle + phase * math.tau) > -.3)] = VIOLET[5]
    blit(img, gauge(8, phase * math.tau), 7, 8 + round(rise))
    spark(img, 10, 11 + rise, 1 + (phase < .3))
    blit(img, grid("a", {"a": CINDER[7]}), 16 + 5 * math.sin(phase * 9), 30 + 12 * phase)
    return img
