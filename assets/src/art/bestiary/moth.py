"""The lantern moth: a haughty flyer in a fur collar, with eye-spot wings and a lamp for a tail."""
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bestiary.monsters import LEGEND, Monster
from cells import FOOT_X, FOOT_Y, canvas
from palette import AMBER, CREAM, INK, ROSE, TEAL, VIOLET, WHITE, WOOD
from pixels import Point, Sprite, ball, blit, coords, grid, layer, limb, line, outlined, polygon, shade

SNEER = """EE............EEE EEEE.......EEEEEE EWWEEE...EEEWWWzE EWWEzEE.EWEEWzzyE EzzEyE...EzEzzyE. .EEEE.....EEEEE..
           ................. ...EE......EEE... ....EEEEEEEWE.... .....W.....W....."""
SHRIEK = """EE............EEE EEEE.......EEEEEE EWWEEE...EEEWWWWE EWWWWEE.EWWWWWWzE EzWWzE...EzWWzzE. .EEEE.....EEEEE..
            .....EEEEE....... ....EWpppWE...... ....EWpqpWE...... .....EqrqE....... ......EEE........"""
WINCE = """................. EEE..........EEE. ..EEE......EEE... ....EEE..EEE..... .EEEE......EEEE.. .................
           ......EEEE....... .....EWppWE...... .....EpqqpE...... ......EEEE......."""
# A wing's rim as (angle above its axis in degrees, reach) pairs, then its eye-spot's angle, reach and radius.
Wing = tuple[Sequence[Point], tuple[float, float, float]]
FOREWING: Wing = (((-14, 0), (-12, 24), (-4, 31), (14, 33), (28, 38), (37, 42), (43, 36), (50, 20), (54, 0)), (19, 23, 7))
HINDWING: Wing = (((-74, 0), (-70, 18), (-62, 25), (-56, 35), (-51, 34), (-46, 27), (-30, 27), (-14, 23), (-6, 0)), (-36, 17.5, 4.4))


@dataclass(frozen=True)
class Pose:
    chest: Point  # from the ground below
    lean: float = 0  # how far the head leads the chest
    lift: float = 0  # degrees by which the wings are raised
    span: float = 1  # their foreshortening
    lamp: Point = (3, 17)  # from the chest
    glow: float = 0
    feelers: float = 0
    face: str = SNEER


def _wing(wing: Wing, root: Point, side: float, lift: float) -> Sprite:
    """Every pixel looks up its place on the flat wing; `side` is its signed foreshortening."""
    rim, (spot_angle, spot_reach, spot_radius) = wing
    x, y = coords(canvas())
    u, v = (x - root[0]) / side, root[1] - y
    reach, angle = np.hypot(u, v), np.degrees(np.arctan2(v, u)) - lift
    edge = np.interp(angle, [point[0] for point in rim], [point[1] for point in rim]) - 1.5 * abs(np.sin(angle * .26))
    inside = edge - reach
    img = VIOLET.at(1.4 + np.clip(reach / 8, 0, 2.8) - (side > 0) * .3)
    shade(img, (abs(angle % 12 - 6) * reach < 34) & (reach > 8), -1)
    scalloped = inside * (angle < rim[-3][0]) + 9 * (angle >= rim[-3][0])
    for limit, colour in ((6, VIOLET[2]), (4.8, ROSE[4]), (2.4, CREAM[5])):
        img[scalloped < limit] = colour
    img[(angle >= rim[-3][0]) & (inside < 4)] = VIOLET[5]
    du, dv = (u - spot_reach * math.cos(math.radians(spot_angle + lift)), v - spot_reach * math.sin(math.radians(spot_angle + lift)))
    for limit, colour in ((1, VIOLET[1]), (.84, AMBER[6]), (.58, TEAL[4]), (.36, INK)):
        img[np.hypot(du, dv) < limit * spot_radius] = colour
    img[np.hypot(du * np.sign(side) + spot_radius * .25, dv - spot_radius * .25) < spot_radius * .17] = WHITE
    img[inside <= 0] = 0
    return img


def _lamp(img: Sprite, chest: Point, pose: Pose) -> None:
    cx, cy = chest[0] + pose.lamp[0], chest[1] + pose.lamp[1]
    x, y = coords(img)
    layer(img, limb(img, [chest, (cx, cy - 6)], [6, 4], VIOLET, 1, 3))
    layer(img, limb(img, [(cx, cy + 6), (cx + pose.lamp[0] * .3, cy + 12)], [3.6, .6], WOOD, 2, 5))
    reach = np.hypot((x - cx) / 8, (y - cy) / 8.6)
    glass = AMBER.at(8 + pose.glow - reach * 3.2) * (reach < 1)
    shade(glass, abs(np.hypot((x - cx) / 4.2, (y - cy) / 10) - 1) < .12, -2)
    glass[(reach < .3 + pose.glow * .16) & (glass == AMBER[7])] = WHITE
    layer(img, glass)
    layer(img, limb(img, [(cx - 4, cy - 7), (cx + 4, cy - 7)], [1.8, 1.8], WOOD, 2, 5), 1)


def _feeler(img: Sprite, root: Point, side: int, sway: float) -> None:
    """A feathery antenna: a curved quill with a comb of barbs."""
    def at(along: float, across: float) -> Point:
        return round(root[0] + side * (along * 4 + along ** 2 * 6 + across) + sway * along ** 2), round(root[1] - along * 16 + across * .3)

    part = np.zeros_like(img)
    part[polygon(img, [at(.25, 0), at(.45, -3), at(.8, -4), at(1, -1), at(1, 1), at(.75, 3), at(.45, 2)])] = AMBER[6]
    shade(part, (coords(img)[1] - root[1]) % 2 == 0, -2)
    part[line(img, [at(step / 4, 0) for step in range(5)])] = AMBER[7]
    layer(img, part)


def _body(img: Sprite, chest: Point, pose: Pose) -> None:
    x, y = chest
    for degrees in (-25, 205, 5, 175, 35, 145, 62, 118, 90):
        dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        lock = [(x - 1 + dx * reach, y - 3 + dy * reach * .85 + droop) for reach, droop in ((5, 0), (10, 0), (15, 1))]
        layer(img, limb(img, lock, [4.5, 3.6, .6], CREAM, 3, 6.5), 1)
    x, y = x - 2 - pose.lean, y - 7
    _feeler(img, (x - 4, y - 6), -1, pose.feelers)
    _feeler(img, (x + 3, y - 6), 1, pose.feelers)
    layer(img, ball(img, (x, y), (10.8, 9), ROSE, 2.6, 4.8))
    for dx, tip in ((4, 7), (-4, -6), (0, 0)):
        layer(img, limb(img, [(x + dx * .6, y - 6), (x + tip + 1, y - 11)], [2.8, .6], CREAM, 4, 6.5), 1)
    blit(img, grid(pose.face, LEGEND), x - 9, y - 4)


def draw(pose: Pose) -> Sprite:
    img = canvas()
    chest = x, y = FOOT_X + pose.chest[0], FOOT_Y + pose.chest[1]
    sprawl = max(pose.chest[1] + 30, 0) * 2.4  # the ground pushes the hindwings apart
    for side in (-.8, 1):
        layer(img, _wing(HINDWING, (x + side * 3, y - 2), side * (pose.span + 1) / 2, pose.lift * .5 + sprawl))
        layer(img, _wing(FOREWING, (x + side * 3, y - 4), side * pose.span, pose.lift))
    _lamp(img, chest, pose)
    _body(img, chest, pose)
    return outlined(img)[1:-1, 1:-1]


def _flutter(frame: int, lean: int) -> Pose:
    turn = frame * math.tau / 8
    return Pose((0, -41 + round(2 * math.cos(turn - .8))), lean, 18 * math.cos(turn), .9 + .16 * math.sin(turn),
                (3 + lean * 2 + round(math.sin(turn)), 18 - round(math.cos(turn - .8))), .4 * math.sin(turn), lean * 2 + math.sin(turn))


MOTH = Monster(
    "moth", draw, height=70, shadow=16,
    stand=[(_flutter(frame, 0), 85) for frame in range(8)], walk=[(_flutter(frame, 2), 55) for frame in range(8)],
    attack=(Pose((3, -44), -1, 18, .9, (6, 17), .5, 1), Pose((7, -49), -2, 32, .7, (11, 14), 1.4, 3, SHRIEK),
            Pose((-5, -43), 1, 6, 1.05, (3, 18), 1.6, 5, SHRIEK), Pose((-15, -36), 0, -26, .8, (-13, 14), 2.4, 4, SHRIEK),
            Pose((-12, -37), 0, -16, .62, (-10, 16), 1.2, -3, SHRIEK), Pose((-4, -41), 0, 10, .8, (0, 18), .4, -1)),
    hurt=(Pose((5, -42), -2, -18, .7, (-3, 17), 1, -4, WINCE), Pose((8, -43), -3, -26, .58, (-5, 16), -1.5, -5, WINCE),
          Pose((5, -38), -1, 14, .75, (4, 18), -1, 3, WINCE), Pose((2, -39), 0, 6, .95, (6, 17), 0, 1)),
    collapse=(Pose((4, -44), -2, -12, 1, (-2, 17), 1, -4, WINCE), Pose((3, -31), 0, 30, .66, (7, 14), -1, 2, WINCE),
              Pose((1, -16), 1, 12, .85, (13, 6), -2, 4, WINCE), Pose((0, -10), 2, -20, 1.05, (17, 2), -3, -5, WINCE)))
