"""The world map's scenery, at the scale of a 20 pixel hero: peaks, trees, a village and a tower."""
from random import Random

import numpy as np

from foliage import canopy
from horology import gear
from house import grain
from palette import AMBER, BLUE, CREAM, GRASS, LEAF, PINE, RED, ROCK, STEEL, TEAL, TILE, WATER, WOOD, Ramp
from pixels import Sprite, ball, blit, coords, ellipse, grid, grown, layer, line, moved, new, outlined, polygon, rect, shade
from props import LEGEND
from surfaces import bevel, rim


def _crag(img: Sprite, summit: tuple[float, float], half: float, ramp: Ramp, seed: int) -> Sprite:
    """A lit flank and a dark one, either side of a crooked ridge, both scored by gullies."""
    x, y = coords(img)
    down = (y - summit[1]) / (len(img) - summit[1])
    across = (x - summit[0] + 3.5 * grain(img, 1, 26, seed) * np.clip(down * 3, 0, 1)) / half
    body = (abs(across) < down * (.8 + .2 * down) + .03 + .07 * grain(img, 30, 40, seed))
    body &= down < .96 - .24 * across ** 2 + .07 * grain(img, 40, 1, seed)
    fan = across / (down + .25)
    gullies = np.sin(fan * 11 + seed + 2.4 * grain(img, 20, 22, seed + 1))
    dark = across > .1 * down + .08 * grain(img, 1, 40, seed + 2)
    light = np.where(dark, 2.3 + .7 * (gullies > .4), 5.2 - 1.1 * (gullies > .35)) - .9 * down
    part = ramp.at(light) * body
    if len(img) - summit[1] > 50 and ramp is ROCK:
        snow = body & (down + .07 * gullies < .33)
        part[snow] = STEEL.at(light + 1.2)[snow]
    return part


def peak(seed: int, width: int, height: int, ramp: Ramp) -> Sprite:
    rng, img = Random(seed), new(width, height)
    for across, down, half in ((.5, 0, .46), (.26, rng.uniform(.4, .55), .25), (.74, rng.uniform(.35, .6), .25)):
        layer(img, _crag(img, (width * across, height * down), width * half, ramp, seed + round(across * 9)), 1)
    if ramp is not ROCK:
        shade(img, img % 8 > 1, -1)
        shade(img, img % 8 > 2, -1)
    out = outlined(img)
    out[(np.pad(img, 1) == 0) & (coords(out)[1] > height * .82)] = 0  # the foot melts into the ground
    return out


def hill(seed: int) -> Sprite:
    img = new(40, 16)
    x, y = coords(img)
    for cx, top, half in ((16 + seed * 8, 0, 15), (28 - seed * 16, 5, 11)):
        mound = (y > top + (16 - top) * (1 - np.cos(np.clip((x - cx) / half, -1, 1) * 1.5))) & (y + 2 * grain(img, 90, 1, seed) < 14)
        img[mound] = GRASS.at(5.3 - (x - cx) / half * 1.7 - (y - top) / 20 + .4 * grain(img, 70, 70, 1))[mound]
        img[mound & ~moved(mound, 0, 1)] = GRASS.at(3 - (x > cx))[mound & ~moved(mound, 0, 1)]
    return img


def tree(seed: int, ramp: Ramp) -> Sprite:
    img = new(22, 23)
    img[15:, 9:12] = WOOD.at([3, 2, 1])
    canopy(img, [(11, 7, 7), (7, 12, 5.5), (15, 12, 5.5)], ramp, Random(seed), 1.8, 7.4)
    return outlined(img)


def conifer(tiers: int) -> Sprite:
    img = new(15, tiers * 5 + 6)
    x, y = coords(img)
    img[-4:, 6:9] = WOOD.at([3, 2, 1])
    for tier in range(tiers - 1, -1, -1):
        top, half = tier * 5 - 2 * (tier > 0), 3 + 4 * tier / (tiers - 1)
        skirt = (abs(x - 7) <= (y - top) / 9 * half + .4) & (y < tier * 5 + 8 - x % 2)
        layer(img, PINE.at(4.2 - (x - 7) / half * 1.9) * skirt, 1)
    return outlined(img)


def snag() -> Sprite:
    return outlined(grid("""....c...... c...c...b.. .c..cb.b... ..c.cb.b..b ..cccbb..b. ....cb.bb.. .c..cbb.... ..cccb..... ....cb.....
                            ....cb..... ...ccba.... ..c.cb.a...""", WOOD.keys("abc", 1)))


def house(roof: Ramp) -> Sprite:
    return outlined(grid("""
        .............cb...  .............cb...  ...DDDDDDDDDDcbC..  ..DCCBCCCBCCCBBBA.  ..DCBCCCBCCCBCCBA.  .DCCCCBCCCBCCCBBBA
        .CBBCBBBCBBBCBBBAA  BAAAAAAAAAAAAAAAAA  ..3tttttttttttt2..  ..3uvvu22uuvvuu2..  ..3vyxv43vvyxvu2..  ..3vxwv43vvxwvu2..
        ..3uuuu43uuuuut2..  ..bcbcb32cbcbbba..""", LEGEND | roof.keys("ABCD", 2)))


def _turret(img: Sprite, cx: int, top: int, foot: int, half: int, roof: Ramp) -> None:
    x, y = coords(img)
    across = (x - cx) / (half + .5)
    joints = (y % 4 == 0) & (grain(img, 60, 90, 1) > -.2) | ((x + y // 4 * 3) % 6 == 0) & (grain(img, 50, 50, 2) > .1)
    wall = (abs(across) < 1) & (y >= top) & (y < foot - 2 * across ** 2)
    layer(img, ROCK.at(5.7 - 1.4 * across - across ** 2 - joints - (y < top + 4)) * wall, 1)
    cone = polygon(img, [(cx, top - half * 2.3), (cx + half + 2, top), (cx, top + 2), (cx - half - 2, top)])
    layer(img, roof.at(3 - (x - cx) / (y - top + half * 2.3 + 2) * 3.4 - (y % 3 == 0) * .7) * cone, 1)


def belfry() -> Sprite:
    img = new(17, 36)
    _turret(img, 8, 13, 36, 5, BLUE)
    blit(img, grid(".yxx. yv0vw xv00w xvvvw .www.", LEGEND), 6, 17)
    img[30:, 7:10] = WOOD[2]
    return outlined(img)


def tower(glow: int) -> Sprite:
    """The Hourkeep, whose dial brightens by `glow` steps."""
    img = new(57, 100)
    x, y = coords(img)
    _turret(img, 28, 28, 96, 12, BLUE)
    wall = rect(img, 8, 78, 41, 20) & ((y > 80) | (x % 5 < 3))
    layer(img, ROCK.at(5.5 - x / 50 - ((y % 4 == 0) | ((x + y // 4 * 3) % 6 == 0)) * .8) * wall)
    bevel(img, wall)
    for cx in (8, 48):
        _turret(img, cx, 68, 100, 6, BLUE)
        img[76:80, cx - 1:cx + 1] = AMBER[5 + glow]
    layer(img, ball(img, (28, 44), (9.6, 9.6), AMBER, 1, 4))
    blit(img, ball(img, (28, 44), (7.6, 7.6), AMBER, 5 + glow, 7 + glow), 0, 0)
    img[line(img, [(28, 38), (28, 44), (24, 46)])] = AMBER[1]
    img[62:68, 27:29] = TEAL[5]
    img[(ellipse(img, 28, 90, 5, 6) | rect(img, 24, 90, 9, 8))] = ROCK[0]
    return outlined(img)


def sailboat(frame: int) -> Sprite:
    img = new(26, 22)
    wake = ellipse(img, 12.5, 17, 11 + frame, 3.6)
    img[wake & ~moved(wake, 0, -1)] = WATER[6 - frame]
    blit(img, outlined(grid("""
        .......3qq......  .......3........  ......v3v.......  .....vv3vu......  ....vvv3vvu.....  ....rrr3rrq.....  ...vvvv3vvvu....
        ..vvvvu3vvvuu...  ..rrrqq3rrqqq...  .uuuutt3uuuttt..  .......3........  5555555555555554  .43333333333332.  ..322222222221..
        """, LEGEND | RED.keys("qr", 3))), 4, 2 + frame)
    return img


def field(ramp: Ramp, step: int) -> Sprite:
    """Rows of a crop, with a hedge behind and beside them."""
    img = new(38, 25)
    x, y = coords(img)
    plot = abs((x + y / 5 - 21.5) / 16) ** 6 + abs((y - 14) / 10) ** 6 + .3 * grain(img, 60, 60, step) < 1
    img[plot] = ramp.at(step - (y % 4 == 3) * 2 - (y % 4 == 2) - (x + y // 4) % 2 * (y % 4 < 3) * .7 + .4 * grain(img, 30, 50, step))[plot]
    img[rim(plot)] = GRASS[3]
    for cx, cy in ((7, 4), (12, 3), (17, 4), (27, 3), (32, 4), (4, 9), (3, 14))[step % 3:]:
        layer(img, ball(img, (cx, cy), (3.4, 3), LEAF, 2, 6), 1)
    return img


def crater(radius: int) -> Sprite:
    """A vent with embers at the bottom."""
    img = new(2 * radius + 1, radius + 5)
    x, y = coords(img)
    rough = .14 * grain(img, 50, 70, radius)
    mound = np.hypot(x / radius - 1, (y - radius / 2 - 2) / (radius / 2 + 2)) + rough < 1
    hole = np.hypot(x / radius - 1, (y - radius / 2) / (radius / 2)) + rough < .62
    img[mound] = ROCK.at(5.2 - x / radius * 1.5 + 5 * rough)[mound]
    img[grown(hole)], img[hole] = ROCK[5], ROCK[1]
    embers = hole & moved(hole, 1, 3)
    img[embers] = AMBER.at(3 + 14 * rough)[embers]
    return img


def fallen_wheel(radius: int) -> Sprite:
    """A rusted gear, half sunk in the ash."""
    img = gear(radius, TILE, 3.4, .3)[:radius * 3 // 2]
    x, y = coords(img)
    drift = y > len(img) - 2 - 2.4 * np.sin(x / radius * 1.5)
    img[drift] = ROCK.at(4 + ~moved(drift, 0, 1))[drift]
    return img


def beacon() -> Sprite:
    rows = "....t.... ...utt... ..uuttt.. ..yzzyy.. ..yzzyy.. .ccccbba. " + "..wwwvv.. " * 4 + "..rrqqp.. " * 4 + ".wwwwvvv. " * 4
    legend = TEAL.keys("tu", 3) | AMBER.keys("yz", 6) | ROCK.keys("abc", 3) | CREAM.keys("vw", 4) | RED.keys("pqr", 2)
    return outlined(grid(rows + ".rrrqqqp. " * 3 + "cccbabbaa cccbabbaa", legend))
