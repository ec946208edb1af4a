"""What the Escapement is built of: tread plate, sooty brick, pipes, girders, and slag that never cools."""
import math
from collections.abc import Sequence
from random import Random

import numpy as np

from fittings import lancet
from future.ground import slabs
from future.ruins import rusted
from future.tones import ASH, CINDER, GLOW, SOOT, recoloured
from horology import gear
from house import courses, grain
from palette import AMBER, RED, ROCK, STEEL, TEAL, TILE, WATER, WOOD, Ramp
from pixels import Mask, Point, Sprite, ball, blit, coords, ellipse, grown, layer, limb, line, moved, new, noise, outlined, rect, shade
from props import waterfall
from stuff import bevelled
from surfaces import PERIOD, blocks, rim, tiled

SLAG_FRAMES = 4
BRICK = "333333333321 322222222221 222222222221 222222222221 222222222211 111111111111"


def plates(step: int) -> Sprite:
    """Riveted iron, some of it with a tread."""
    rng, img = Random(3), new(PERIOD, PERIOD)
    x, y = coords(new(48, 24))
    tread = ((x + y // 4 % 2 * 3) % 6 < 2) & (y % 4 == 1) & (abs(x - 23) < 18) & (abs(y - 11) < 8)
    for top in range(0, PERIOD, 24):
        for left in range(0, PERIOD, 48):
            plate = SOOT.at(step + .47 * noise(48, 5, 14, rng.randrange(99))[:24] + rng.choice((0, 0, .12, -.12)))
            if rng.random() < .45:
                shade(plate, tread, 1)
                shade(plate, moved(tread, 1, 1), -1)
            plate[0, :rng.randint(12, 46)], plate[-1], plate[:, -1] = SOOT[step + 1], SOOT[step - 2], SOOT[step - 2]
            plate[3::16, 3::13], plate[4::16, 3::13] = SOOT[step + 2], SOOT[step - 2]
            img[top:top + 24, left:left + 48] = plate
        img[top:top + 24] = np.roll(img[top:top + 24], top // 24 % 2 * 24, 1)
    rust = noise(PERIOD, 7, 12, 4) + .45 * noise(PERIOD, 48, 64, 5) + .6 * (img % 8 < step - 1) > 1.05
    return np.where(rust, TILE.at(img % 8 - 1.), img)


def brickwork() -> Sprite:
    """A wall from its foot up: the old keep's stone, then brick, then an iron band."""
    img = new(PERIOD, PERIOD)
    courses(img, img == 0, BRICK, TILE, 0, 2)
    img[-26:] = blocks(SOOT, 3, 12, (24,) * 8, 3)[:26]
    for top in (-31, -88):
        img[top:top + 6] = SOOT.at([[5], [3], [3], [3], [2], [0]])
        img[top + 2, ::8] = SOOT[6]
    return img


def slag(where: Mask, frame: int) -> Sprite:
    """Plates of crust, adrift on a melt through which a slow pulse of heat runs."""
    slab, out = slabs(), np.zeros(where.shape, np.uint8)
    x, y = coords(new(*slab.shape))
    edge = (slab != np.roll(slab, 2, 0)) | (slab != np.roll(slab, 3, 1)) | (slab != np.roll(slab, -1, 1))
    pulse = np.sin((x / 48 + y / 24 + .8 * noise(96, 6, 12, 2) - frame / SLAG_FRAMES) * math.tau)
    crust = ~edge & (slab % 7 < 5)
    melt = AMBER.at(4.5 + .8 * pulse + .8 * edge)
    cooling = np.where(rim(crust, 1), RED[3], CINDER.at(3.6 + .8 * noise(96, 24, 48, 1) + ~moved(crust, 1, 3)))
    out = tiled(np.where(crust, cooling, melt), out) * where
    out[rim(where, 2)], out[rim(where)] = AMBER[5], AMBER[6]
    return out


def slag_fall(frame: int) -> Sprite:
    return recoloured(waterfall(18, 52, frame), {WATER: (AMBER, 0)})


def duct(joints: Sequence[Point], radius: float, ramp: Ramp = STEEL) -> Sprite:
    img = new(int(max(x for x, _ in joints) + radius + 4), int(max(y for _, y in joints) + radius + 4))
    img = rusted(limb(img, joints, [radius] * len(joints), ramp, .4, 3.6 + (ramp is not STEEL)), 2)
    for (ax, ay), (bx, by) in zip(joints, joints[1:]):
        length = math.hypot(bx - ax, by - ay)
        dx, dy = (bx - ax) / length, (by - ay) / length
        for along in np.arange(10, length - 4, 38):
            ends = [(ax + dx * along + side * dy * radius, ay + dy * along + side * dx * radius) for side in (-1, 1)]
            layer(img, limb(img, ends, [2, 2], AMBER, 2, 5), 1)
    return outlined(img)


def girder(height: int) -> Sprite:
    img = new(20, height)
    x, y = coords(img)
    lattice = (abs(abs(y % 16 - 8) - abs(x - 9.5) * 1.4) < 1.6) & (abs(x - 9.5) < 6)
    img[lattice] = TILE[2]
    for left in (2, 14):
        layer(img, bevelled(rect(img, left, 0, 4, height), TILE, 3), 1)
        img[3::8, left + 1] = TILE[6]
    layer(img, bevelled(rect(img, 0, height - 7, 20, 7), SOOT, 4))
    return outlined(img)


def gauge(radius: int, hour: float) -> Sprite:
    img, centre = new(2 * radius + 1, 2 * radius + 1), (radius, radius)
    img = ball(img, centre, (radius + .5, radius + .5), AMBER, 2, 6)
    face = ellipse(img, *centre, radius - 1.2, radius - 1.2)
    img[face] = SOOT[7]
    img[rim(face) & (coords(img)[0] > radius + 1) & (coords(img)[1] < radius + 1)] = RED[3]
    img[line(img, [centre, (radius + (radius - 2) * math.sin(hour), radius - (radius - 2) * math.cos(hour))])] = SOOT[0]
    return outlined(img)


def dusk_window() -> Sprite:
    """One of the keep's lancets, with the sunset in what is left of its glass."""
    img = recoloured(lancet(WATER), {ROCK: (SOOT, 0)})
    y = coords(img)[1]
    return np.where(img // 8 == WATER.slot, GLOW.at(img % 8 - 1.4 + y / len(img) * 4.6), img)


def furnace_mouth(width: int) -> Sprite:
    img = new(width, 34)
    x, y = coords(img)
    frame = ellipse(img, width / 2 - .5, 20, width / 2, 20) | (y > 20)
    mouth = ~grown(~np.pad(frame, 1), 5)[1:-1, 1:-1]
    img = bevelled(frame, SOOT, 3)
    img[mouth] = AMBER.at(2 + y / 6)[mouth]
    img[mouth & (x % 6 < 2)] = SOOT[1]
    return outlined(img)


def railing(width: int) -> Sprite:
    img = new(width, 20)
    for x in range(6, width, 12):
        layer(img, limb(img, [(x, 4), (x, 18)], [1, 1.4], STEEL, 1, 3), 1)
    img[3:5] = STEEL.at([[4], [2]])
    return outlined(img)[:, 1:-1]


def ingots(ramp: Ramp) -> Sprite:
    img = new(40, 28)
    for row in range(3):
        for left in range(1 + row * 6, 30 - row * 5, 12):
            bar = rect(img, left, 14 - row * 6, 12, 13)
            layer(img, ramp.at(2.2 + (ramp is AMBER) + 2. * ~moved(bar, 0, 8) + ~moved(bar, 1, 1) - ~moved(bar, -1, -1)) * bar, 1)
    return outlined(img)


def ladle(phase: float) -> Sprite:
    """A crucible on a trolley."""
    img = new(44, 44)
    y = coords(img)[1]
    layer(img, bevelled(rect(img, 4, 33, 36, 5), TILE, 3))
    layer(img, rusted(ball(img, (22, 13), (16, 23), STEEL, 0, 3.4), 1) * (y > 12))
    layer(img, ball(img, (22, 12), (17, 7), STEEL, 1.4, 3.6))
    melt = ellipse(img, 22, 12, 13.5, 4.6)
    img[melt] = AMBER.at(5.6 + 1.2 * np.sin(grain(img, 30, 70, 1) * 4 + phase * math.tau))[melt]
    for x in (11, 33):
        layer(img, ball(img, (x, 39), (4.4, 4.4), STEEL, .4, 3.4))
    return outlined(img)


def anvil() -> Sprite:
    img = new(34, 28)
    layer(img, limb(img, [(17, 22), (17, 24)], [9, 9], WOOD, 1, 4) * (coords(img)[1] > 15))
    layer(img, bevelled(rect(img, 13, 9, 9, 7) | rect(img, 10, 15, 15, 3), STEEL, 1.4))
    layer(img, limb(img, [(1, 5), (10, 6)], [.8, 3], STEEL, 1, 4))
    top = rect(img, 9, 2, 23, 8)
    layer(img, STEEL.at(1.6 + 2. * ~moved(top, 0, 4)) * top, 1)
    return outlined(img)


def sand_bed() -> Sprite:
    """Half a wheel, cast in a box of sand and never dug out."""
    img = new(64, 36)
    img[:] = bevelled(img == 0, WOOD, 3)
    img[3:30, 3:-3] = ASH.at(5 + .6 * grain(img, 70, 80, 1))[3:30, 3:-3]
    wheel = gear(24, STEEL, 2.6)[::2]
    blit(img, wheel, 6, 3)
    return outlined(img)


def grating(width: int) -> Sprite:
    """With the glow of what lies underneath."""
    img = new(width, 18)
    x, y = coords(img)
    img = np.where((x % 4 < 2) | (y % 8 < 2), SOOT.at(3 + (x % 4 == 0)), CINDER.at(6.6 - 5 * abs(x / width - .5) - (y % 8 < 4)))
    return outlined(img)


def coal() -> Sprite:
    rng, img = Random(1), new(52, 30)
    for row in range(5):
        for x in range(22 - row * 4, 30 + row * 4, 6):
            blit(img, outlined(bevelled(np.ones((4, rng.randint(4, 6)), bool), SOOT, rng.choice((2, 2, 3)))), x, 1 + row * 5 + x % 3)
    return img


def steam(img: Sprite, foot: Point, height: float, phase: float) -> None:
    """A jet that widens as it climbs."""
    for puff in range(7, -1, -1):
        age = (puff + phase) / 8
        radius = 2.5 + 8 * math.sin(age ** 1.4 * math.pi * .92)
        centre = (foot[0] + 3 * age * math.sin(puff * 2.4 + phase * 2.4), foot[1] - age * height)
        layer(img, ball(img, centre, (radius, radius * .9), STEEL, 3.4, 6.4), 1)


def lamp(bright: int) -> Sprite:
    """A caged wall lamp."""
    img = new(11, 18)
    img = ball(img, (5, 10), (4.6, 6.6), TEAL, 4 + bright, 7)
    img[7::4][img[7::4] > 0] = STEEL[1]
    layer(img, bevelled(rect(img, 2, 1, 7, 4), STEEL, 2))
    return outlined(img)
