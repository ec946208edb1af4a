"""The Ambrehure: a boar from whose back grows the amber of lost time."""
import math
from dataclasses import dataclass

import numpy as np

from bestiary.monsters import LEGEND, Monster, furred, tilted
from cells import FOOT_X, FOOT_Y, canvas
from palette import AMBER, CREAM, RED, STEEL
from pixels import Point, Sprite, ball, blit, grid, layer, limb, line, new, outlined, placed, polygon, shade

GLARE = ".........444 ......4443EE ...4443EEEE1 4443EEEEzWE2 3EEEEyEzzyE2 .1ExyzEyyE23 ..1EExxxE23. ...22EEE23.."
BLINK = ".........444 ......4443EE ...4443EEEE1 4443EEEE3322 3EEEE33332E2 .1E33322EE23 ..1EEEEE223. ...2222223.."
RAGE = ".........444 ......4443EE ...4443EEEE1 4443EEEErWE2 3EEEErWWWrE2 .1EqrWWrrE23 ..1EEqqqE23. ...22EEE23.."
WINCE = "....44444... ..444444EEE. .44444EEE443 4444EEE44433 34EEEE444433 .344EEEEE433 ..344444EEE. ...3333333.."
EAR = "........44 ......4443 ....444b32 ..344bcb32 .34bccb32. 34abccb32. 33abbb321. 23aab321.. .233221... ..111....."
SNOUT = """...deed1.. ..deeddc1. .deedddcb1 .eedddccb1 deaddaacb1 ddaddaacb1 ddadcaacb1 cddcccbbb1
           .cccccbba1 .bccbbba1. ..bbbaa1.."""
TEETH = "............EE ........EEEEwE EEEEEEEEwvEuE. .EwEwvEwvEEE.. ..EEEEEEE....."
HOOF = "..uuTTtt. .uvuTTttt uvtuTTttt TTtTTtttt"
MANE = (((44, 48), (53, 60)), ((46, 42), (60, 50)), ((47, 36), (64, 40)), ((46, 31), (62, 28)), ((42, 28), (56, 17)), ((40, 40), (53, 44)),
        ((37, 28), (46, 13)), ((39, 34), (54, 32)), ((32, 30), (36, 15)), ((34, 33), (46, 24)), ((27, 33), (27, 21)))
# Hip, knee, ankle, their radii, and the brightest step: far fore, far hind, near hind, near fore.
LEGS = (((34, 56), (27, 66), (24, 72), (7, 4, 3.2), 1.6), ((72, 56), (72, 66), (69, 72), (7, 4, 3.2), 1.6),
        ((79, 53), (86, 67), (84, 76), (10, 4.5, 3.5), 3), ((50, 53), (50, 68), (45, 77), (10, 5.5, 3.8), 3.2))
LEFT, TOP = FOOT_X - 54, FOOT_Y - 79  # where the parts' own origin lies on the canvas


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    pitch: float = 0  # positive lowers the shoulders
    head: Point = (0, 0)
    nod: float = 0  # positive lowers the snout
    jaw: int = 0
    eye: str = GLARE
    hooves: tuple[Point, ...] = ((0, 0),) * 4
    bristle: float = 0
    tail: float = 0
    glow: int = 0


def _sheet() -> Sprite:
    return new(110, 96)


def _staged(part: Sprite, x: float, y: float) -> Sprite:
    return placed(canvas(), part, LEFT + round(x), TOP + round(y))


def _crystal(img: Sprite, foot: Point, tip: Point, half: float, glow: int) -> None:
    base, top = np.array(foot), np.array(tip)
    along = (top - base) / np.linalg.norm(top - base)
    across, neck = np.array((-along[1], along[0])) * half, top - along * half * 1.7
    part = np.zeros_like(img)
    for points, step in (((base - across * .7, neck - across, top, neck + across, base + across * .7), 3),
                         ((base - across * .7, neck - across, top, neck + across * .3, base + across * .2), 5),
                         ((neck - across, top, neck + across * .3), 6)):
        part[polygon(img, [(x, y) for x, y in points])] = AMBER[step + glow]
    part[line(img, [(x, y) for x, y in (base - across * .3 + along * 4, neck - across * .3, top)])] = AMBER[7 + glow]
    layer(img, part)


def _trunk(pose: Pose) -> Sprite:
    img, wag = _sheet(), pose.tail
    blit(img, limb(img, [(88, 44), (96, 41), (98 + wag, 34)], [2, 1.5, 1.5], STEEL, 1, 3), 0, 0)
    blit(img, limb(img, [(98 + wag, 35), (99 + wag * 1.6, 31), (96 + wag * 3, 26)], [1.5, 3, .6], CREAM, 3, 6), 0, 0)
    _crystal(img, (56, 28), (63, 2), 5.5, pose.glow)
    _crystal(img, (74, 36), (86, 18), 4.5, pose.glow)
    blit(img, furred(limb(img, [(48, 45), (74, 50)], [23, 16], STEEL, .7, 3.6), 2), 0, 0)
    _crystal(img, (64, 37), (75, 14), 5, pose.glow)
    _crystal(img, (72, 41), (81, 31), 3, pose.glow)
    for x, y in ((60, 37), (65, 41), (71, 43)):
        blit(img, limb(img, [(x, y), (x + 8, y - 1)], [3, .6], STEEL, 1.4, 3.6), 0, 0)
    return img


def _mane(bristle: float) -> Sprite:
    img = _sheet()
    for root, (x, y) in MANE:
        tip = (x + bristle * (x - 44) / 16, y + bristle * (y - 46) / 16)
        middle = ((root[0] + tip[0]) / 2 - 1, (root[1] + tip[1]) / 2 - 1.5)
        layer(img, limb(img, [root, middle, tip], [5, 3.8, .6], CREAM, 2.4, 6.3), 1)
    return img


def _head(pose: Pose) -> Sprite:
    img = _sheet()
    layer(img, limb(img, [(12, 58), (4, 53), (2, 46), (5, 39)], [2.6, 2.5, 1.8, .6], CREAM, 2.6, 5))
    layer(img, limb(img, [(34, 58), (16, 65 + pose.jaw * 1.5)], [8, 3], STEEL, .6, 2.6))
    if pose.jaw > 1:
        lip = 63 + pose.jaw * 1.5
        img[polygon(img, [(29, 62), (12, 60), (14, lip)])] = RED[1]
        img[line(img, [(24, 63), (16, lip - 2)], 2)] = RED[3]
        blit(img, grid("w. wv", LEGEND), 13, lip - 2)
    skull = furred(ball(img, (31, 46), (15, 15), STEEL, 1, 4), 5)
    blit(skull, limb(img, [(24, 49), (11, 56)], [9, 6.2], STEEL, 1.2, 4), 0, 0)
    layer(img, skull)
    for x, y, art in ((36, 28, EAR), (3, 49, SNOUT), (20, 40, pose.eye), (13, 60, TEETH), (15, 48, "..2..2 .2..2. .2..2.")):
        blit(img, grid(art, LEGEND), x, y)
    layer(img, limb(img, [(26, 61), (21, 61), (17, 57), (16, 52), (18, 47)], [2.2, 2.8, 2.4, 1.7, .6], CREAM, 3.4, 6.6))
    blit(img, grid("..33. .3322 33221 .3221 ..211 ..11.", LEGEND), 25, 58)
    return tilted(img, 34, pose.nod + pose.pitch)


def _leg(img: Sprite, pose: Pose, index: int) -> None:
    """The thigh rides with the trunk, so that its fur keeps still; the knee bends to meet the hoof."""
    hip, knee, ankle, radii, high = LEGS[index]
    x, y = pose.body[0], round(pose.body[1] + (60 - hip[0]) * pose.pitch)
    dx, dy = pose.hooves[index][0] - x, pose.hooves[index][1] - y
    knee_at = (knee[0] + dx * .55 + min(dy, 0) * (.5 if hip[0] < 60 else -.4), knee[1] + dy * .6)
    ankle_at = (ankle[0] + dx, ankle[1] + dy)
    sheet = _sheet()
    layer(img, _staged(furred(limb(sheet, [hip, knee_at], radii[:2], STEEL, .6, high), 1), x, y), 1)
    shin = limb(sheet, [knee_at, ankle_at], radii[1:], STEEL, .6, high - .4)
    blit(shin, grid(HOOF, LEGEND), ankle_at[0] - 5, ankle_at[1])
    shade(shin, shin // 8 == CREAM.slot, -(index < 2))
    blit(img, _staged(shin, x, y), 0, 0)


def draw(pose: Pose) -> Sprite:
    img = canvas()
    _leg(img, pose, 0)
    _leg(img, pose, 1)
    blit(img, tilted(_staged(_trunk(pose), *pose.body), LEFT + 60 + pose.body[0], pose.pitch), 0, 0)
    _leg(img, pose, 2)
    _leg(img, pose, 3)
    x, y = pose.body[0], pose.body[1] + round(pose.pitch * 22)
    layer(img, _staged(_mane(pose.bristle), x + pose.head[0] // 2, y + pose.head[1] // 2), 1)
    layer(img, _staged(_head(pose), x + pose.head[0], y + pose.head[1]))
    return outlined(img)[1:-1, 1:-1]


def _trot(frame: int) -> Pose:
    def hoof(offset: float) -> Point:
        turn = (frame / 8 + offset) * math.tau
        return round(6 * math.cos(turn)), -round(max(0, 4 * math.sin(turn)))
    return Pose((0, (1, 0, -1, 0)[frame % 4]), head=(0, (0, 1, 1, 0)[frame % 4]), hooves=(hoof(0), hoof(.5), hoof(0), hoof(.5)),
                tail=1.5 * math.sin(frame * math.tau / 8), bristle=(1, 1, 0, 0)[frame % 4])


BREATH = ((Pose(), 260), (Pose((0, 1), head=(0, -1), tail=1), 160), (Pose((0, 1), head=(0, 1), tail=2, bristle=-1, glow=1), 260),
          (Pose((0, 1), head=(0, 1), tail=1, bristle=-1, jaw=1), 160), (Pose(head=(0, 1), tail=-1), 160))
PAWING = ((Pose(eye=BLINK, tail=-1), 110), (Pose(hooves=((0, 0), (0, 0), (0, 0), (-4, -4)), bristle=1), 130),
          (Pose(head=(0, 1), hooves=((0, 0), (0, 0), (0, 0), (-4, 0)), bristle=1), 90),
          (Pose(head=(0, 1), hooves=((0, 0), (0, 0), (0, 0), (5, -1)), tail=1), 130))
SPLAYED = ((-9, 2), (2, 2), (9, 0), (-12, 0))
BOAR = Monster(
    "boar", draw, height=72, shadow=40, stand=BREATH * 2 + PAWING, walk=[(_trot(frame), 80) for frame in range(8)],
    attack=(Pose((4, 1), .04, (1, 1), .08, eye=RAGE, bristle=1, tail=1),
            Pose((8, 3), .1, (2, 3), .16, eye=RAGE, bristle=3, tail=-1, glow=1, hooves=((2, 0), (0, 0), (2, 0), (5, -3))),
            Pose((-8, -1), .06, (-2, 3), .2, eye=RAGE, bristle=2, tail=3, glow=1, hooves=((-14, -5), (5, -1), (4, 0), (-16, -6))),
            Pose((-16, -3), -.14, (-2, -3), -.2, 5, RAGE, ((-22, -11), (-4, 0), (-4, 0), (-25, -10)), 4, 3, 2),
            Pose((-12, 0), -.06, (-1, -2), -.1, 3, RAGE, ((-16, -2), (-4, 0), (-4, 0), (-16, -2)), 2, 1, 1),
            Pose((-4, 2), .03, (0, 1), hooves=((-6, 0), (-2, 0), (-2, 0), (-6, 0)), tail=-1)),
    hurt=(Pose((5, -1), -.08, (3, -2), -.12, 4, WINCE, ((2, -3), (2, 0), (2, 0), (3, -3)), 4, -2),
          Pose((7, 0), -.1, (4, -2), -.16, 5, WINCE, ((3, -2), (2, 0), (2, 0), (4, -2)), 3, -2, -1),
          Pose((4, 2), 0, (2, 1), 0, 2, WINCE, ((1, 0), (2, 0), (2, 0), (2, 0)), 1, 1), Pose((1, 1), head=(0, 1), eye=BLINK)),
    collapse=(Pose((4, -2), -.14, (3, -3), -.2, 6, WINCE, ((0, -8), (0, 0), (0, 0), (0, -8)), 4, -2, 1),
              Pose((2, 4), .1, (0, 1), 0, 3, WINCE, ((-4, 1), (0, 0), (2, 0), (-5, 0)), 2, 0),
              Pose((0, 12), .04, (-1, 1), 0, 0, WINCE, SPLAYED, 1, 2, -1), Pose((0, 11), 0, (-1, 3), 0, 0, WINCE, SPLAYED, -3, 3, -2)))
