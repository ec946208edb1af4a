"""The Grognon: a toadstool with a thorn spear and a grudge."""
import math
from dataclasses import dataclass

import numpy as np

from bestiary.monsters import LEGEND, Monster, tilted
from cells import FOOT_X, FOOT_Y, canvas
from palette import CREAM, RED, STEEL, WOOD
from pixels import Point, Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, moved, new, outlined, polygon, shade

GLARE = "EEE.........EEE. .EEEE.....EEEE.. .EzWEEE.EEEzWzE. .EyEzEt.tEyEzyE. ..EEyE...EyEyE.. ...tt.....ttt..."
BLINK = "................ EEE.........EEE. .EEEE.....EEEE.. .TuuEEE.EEEuuuT. ..EEEEt.tEEEEE.. ...TT.....TTT..."
WINCE = "EE..........EE.. .EEE......EEE... ...EEE..EEE..... .EEE......EEE... EE..........EE.."
SCOWL = "................ ................ ....EEEEEEE..... ...EWEpppEWEE... ..EpWpqqqpWppE.. ..EEEEEEEEEEEE.. ....TTTTTTTT...."
GRIT = "................ ................ ...EEEEEEEEE.... ..EWWuWWuWWuE... ..EvvTvvTvvTvE.. ..EEEEEEEEEEEE.. ....TTTTTTTT...."
HOWL = ".....EEEE....... ....EWEEWE...... ...EWppppWE..... ...EppppppE..... ...EppqqqpE..... ...EpqrrrqE..... ....EEEEEE......"
SPOTS = ((21, 10, 4), (35, 13, 4.6), (13, 17, 2.6), (46, 15, 3), (31, 6, 2.2), (25, 16, 1.8), (42, 9, 1.8))


@dataclass(frozen=True)
class Pose:
    """Points are measured from the ground between the feet."""
    belly: Point = (0, -14)
    cap: Point = (0, -32)
    tilt: float = 0
    squash: float = 1
    hand: Point = (-19, -12)
    aim: float = 70  # the spear's angle above the horizon, in degrees
    feet: tuple[Point, Point] = ((-8, 0), (7, 0))
    eyes: str = GLARE
    mouth: str = SCOWL
    fist: Point = (13, 4)  # the free hand, from the belly


def _at(point: Point, dx: float = 0, dy: float = 0) -> Point:
    return FOOT_X + point[0] + dx, FOOT_Y + point[1] + dy


def _cap(squash: float) -> tuple[Sprite, Sprite]:
    """The gills and the dome, each centred on (31, 30)."""
    img = new(64, 50)
    x, y = coords(img)
    wide, tall = squash ** .6, 1 / squash

    def at(px: float, py: float) -> Point:
        return 31 + (px - 31) * wide, 30 + (py - 20) * tall

    gills = CREAM.at(2.4 + (np.arctan2(y - 24, x - 31) * 11 % 2 > 1)) * ellipse(img, 31, 32, 21 * wide, 6)
    dome = ball(img, (31, 30), (23 * wide, 17 * tall), RED, 1.2, 5) * (y < 29.5 + ((x - 29) / 14) ** 2 + .7 * np.sin(x * .6))
    blit(dome, limb(img, [at(33, 7), at(39, 3), at(44, 4)], [5, 2.8, 1.2], RED, 2, 4.6) * (dome == 0), 0, 0)
    shade(dome, ~moved(dome > 0, 0, -2), -1)
    for cx, cy, radius in SPOTS:
        spot = ball(img, at(cx, cy), (radius, radius * .7), CREAM, 4.4 - cx / 40, 7 - cx / 30) * (dome > 0)
        shade(dome, moved(spot > 0, 0, 1), -1)
        blit(dome, spot, 0, 0)
    return gills, dome


def _spear(pose: Pose) -> Sprite:
    img = canvas()
    cos, sin = math.cos(math.radians(pose.aim)), math.sin(math.radians(pose.aim))

    def at(along: float, across: float = 0) -> Point:
        x, y = _at(pose.hand, -along * cos + across * sin, -along * sin - across * cos)
        return round(x), round(y)

    shaft = line(img, [at(-11), at(12)])
    img[moved(shaft, *((1, 0) if abs(sin) > .7 else (0, 1)))] = WOOD[3]
    img[shaft] = WOOD[5]
    img[polygon(img, [at(11), at(14, 3), at(22), at(14, -2)])] = STEEL[2]
    img[polygon(img, [at(12), at(22), at(14, -2)])] = STEEL[4]
    blit(img, limb(img, [at(10, -1), at(10, 2)], [1.4, 1.4], RED, 2, 4), 0, 0)
    return img


def draw(pose: Pose) -> Sprite:
    img = canvas()
    gills, dome = canvas(), canvas()
    for part, art in zip((gills, dome), _cap(pose.squash)):
        blit(part, tilted(art, 31, pose.tilt), *_at(pose.cap, -31, -30))
    for foot in pose.feet:
        blit(img, ball(img, _at(foot, 0, -2), (5.5, 3.4), WOOD, 2, 5), 0, 0)
    layer(img, limb(img, [_at(pose.belly, -8, -2), _at(pose.hand, 1)], [2.6, 2.2], CREAM, 3, 5))
    blit(img, gills, 0, 0)
    stalk = limb(img, [_at(pose.cap, 0, 4), _at(pose.belly)], [9, 11.5 * pose.squash ** .5], CREAM, 3, 6.6)
    stalk *= (coords(img)[1] < FOOT_Y) & (coords(img)[1] >= FOOT_Y + pose.cap[1] + 4)
    for reach in (-2, 1):
        shade(stalk, moved(gills > 0, 0, reach), -1)
    layer(img, stalk)
    face_x = (pose.belly[0] + round((pose.cap[0] - pose.belly[0]) * .3)) - 10
    face_y = round(pose.belly[1] * .6 + pose.cap[1] * .4) - 2
    for feature, dy in ((pose.eyes, 0), (pose.mouth, 5)):
        blit(img, grid(feature, LEGEND), *_at((face_x, face_y + dy)))
    elbow = _at(pose.belly, 15, pose.fist[1] / 2 - 2)
    layer(img, limb(img, [_at(pose.belly, 10, -3), elbow, _at(pose.belly, *pose.fist)], [2.6, 2.4, 2.6], CREAM, 2.6, 5.4))
    layer(img, dome)
    layer(img, _spear(pose))
    layer(img, ball(img, _at(pose.hand, -.5), (3, 2.8), CREAM, 3.5, 6.5))
    return outlined(img)[1:-1, 1:-1]


def _waddle(frame: int) -> Pose:
    turn = frame * math.tau / 8
    swing, lift, bob = round(4 * math.cos(turn)), round(4 * math.sin(turn)), (1, 0, -1, 0)[frame % 4]
    return Pose((0, -14 + bob), (-1 - round(lift / 3), -32 + (0, 1, -1, -1)[frame % 4]), .07 * math.sin(turn),
                hand=(-19 - swing // 2, -13 + bob), aim=66 - swing * 2, feet=((-6 + swing, -max(lift, 0)), (5 - swing, min(lift, 0))),
                fist=(14 + swing // 2, 4))


BREATH = ((Pose(), 240), (Pose((0, -13), hand=(-19, -12)), 130), (Pose((0, -13), (0, -30), squash=1.06, hand=(-19, -11), aim=68), 240),
          (Pose((0, -14), (0, -31), squash=1.03, hand=(-19, -11), aim=68), 130), (Pose((0, -14), (0, -33), squash=.97), 130))
GRUMBLE = ((Pose(eyes=BLINK, mouth=GRIT), 110), (Pose(hand=(-19, -16), aim=78, mouth=GRIT, feet=((-8, 0), (8, -3))), 160),
           (Pose((0, -13), (0, -31), squash=1.05, hand=(-19, -11), aim=78, mouth=GRIT), 130))
TOADSTOOL = Monster(
    "toadstool", draw, height=51, shadow=17, stand=BREATH * 2 + GRUMBLE, walk=[(_waddle(frame), 75) for frame in range(8)],
    attack=(Pose((2, -13), (4, -31), -.06, 1.04, (-13, -11), 35, mouth=GRIT),
            Pose((5, -12), (9, -29), -.14, 1.1, (-8, -5), 12, ((-7, -2), (9, 0)), mouth=GRIT, fist=(17, -5)),
            Pose((-5, -17), (-6, -36), .04, .92, (-24, -11), 10, ((-13, -4), (4, -1)), mouth=HOWL, fist=(18, 0)),
            Pose((-12, -13), (-17, -31), .16, 1, (-37, -13), 14, ((-20, 0), (0, 0)), mouth=HOWL, fist=(20, -5)),
            Pose((-11, -12), (-17, -29), .2, 1.07, (-35, -11), 14, ((-20, 0), (0, 0)), mouth=HOWL, fist=(19, -2)),
            Pose((-4, -14), (-5, -33), .04, .97, (-23, -13), 45, ((-12, -1), (4, 0)), mouth=GRIT)),
    hurt=(Pose((4, -15), (5, -36), -.1, .9, (-16, -19), 85, ((-6, -4), (9, 0)), WINCE, HOWL, (18, -5)),
          Pose((6, -14), (11, -34), -.2, .96, (-14, -19), 92, ((-5, -4), (10, 0)), WINCE, HOWL, (19, -4)),
          Pose((3, -12), (5, -29), -.05, 1.12, (-17, -12), 76, ((-6, 0), (9, 0)), WINCE, GRIT, (16, 2)),
          Pose((1, -14), (0, -32), .05, eyes=BLINK, mouth=GRIT)),
    collapse=(Pose((3, -17), (5, -40), -.12, .88, (-18, -21), 80, ((-7, -4), (10, -2)), WINCE, HOWL, (18, -7)),
              Pose((2, -11), (3, -33), .08, .95, (-19, -12), 42, ((-11, 0), (12, 0)), WINCE, HOWL, (19, -3)),
              Pose((1, -8), (1, -19), .04, 1.25, (-19, -4), 10, ((-12, 1), (13, 1)), WINCE, GRIT, (19, 4)),
              Pose((1, -7), (0, -15), .12, 1.1, (-19, -1), 0, ((-12, 1), (13, 1)), WINCE, GRIT, (20, 5))))
