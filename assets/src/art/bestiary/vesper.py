"""Vesper: tall, veiled in the dusk that she will not let end, with an hourglass staff and the stolen hours circling her."""
import math
from dataclasses import replace

import numpy as np

from bestiary.acting import Mood, Pose, cast, loop
from bestiary.features import BRASS, glint
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, ROSE, SKIN, VIOLET, WATER, WHITE
from pixels import Mask, grid

VEIL = Paint(VIOLET, 1.6, 4.6)
NIGHTFALL = Paint(BLUE, 1, 3.6)
PALE = Paint(SKIN, 4.6, 6.2)
HAIR = Paint(VIOLET, 3.8, 5.9)
EYES = {Mood.CALM: ".aaa. EEEEE .EyWE .yzW.", Mood.RAGE: "...aa .EEEE EEzWE .zWW.", Mood.BLINK: "..... .aaa. EaaaE .EEE.",
        Mood.PAIN: "..... ..EEE EE... ..EE."}


def _hours(pen: Pen, pose: Pose, front: bool) -> None:
    reach = 37 + pose.mix(wind=-9, strike=12, hurt=9, slump=6)
    for index in range(6):
        turn = (index + pose.phase) * math.tau / 6
        if (math.sin(turn) > 0) == front:
            height = -46 + pose.mix(wind=-14, slump=40) + math.cos(turn) * -7 * (1 - pose.slump)
            hour = pen.at(math.cos(turn) * reach - pose.strike * 16, height + math.sin(turn) * 11, size=1 + .18 * math.sin(turn))
            hour.ball(0, 0, 4.8, 4.8, BRASS)
            hour.ball(0, 0, 3.4, 3.4, AMBER[7 if front else 6])
            hour.stroke("0,0 0,-2", AMBER[2])
            hour.at(0, 0, math.degrees(turn)).stroke("0,0 2,0", AMBER[2])


def _staff(pen: Pen, pose: Pose) -> None:
    pen.tube("0,56,.9 0,-18,1.3", BRASS.shifted(-.3))
    pen.ball(0, -16, 2.6, 2.6, Paint(ROSE, 2, 5, Finish.GLOSS))
    glass = pen.within(pen.blob("-5,-41! 5,-41! 4.4,-35 1,-31! 4.4,-27 5,-21! -5,-21! -4.4,-27 -1,-31! -4.4,-35", Paint(WATER, 5, 7.4)))
    glass.plate("-6,-35 6,-35 0,-29", AMBER[5])
    glass.plate("-7,-20 0,-26 7,-20", AMBER[5])
    glass.stroke("0,-31 0,-24", AMBER[6 + (pose.wave(0, 4) > 0)])
    for y in (-42, -20):
        pen.tube(f"-6.5,{y},1.4 6.5,{y},1.4", BRASS)
    pen.plate("-2,-43 0,-49 2,-43", BRASS)
    glint(pen, 0, -31, pose.mix(wind=4, strike=5) - .5)


def _stars(pen: Pen, pose: Pose, cloth: Mask, places: tuple[tuple[int, int], ...]) -> None:
    for x, y in places:
        pen.within(cloth).stroke(f"{x},{y} {x},{y}", WHITE)
        if pose.wave(x / 7) > .3:
            pen.within(cloth).stroke(f"{x - 1},{y} {x + 1},{y}; {x},{y - 1} {x},{y + 1}", AMBER[7])


def _mantle(pen: Pen, pose: Pose, waist: Pen, blown: float) -> None:
    """The long veil, from her crown to the ground."""
    (x, y), a, b = pen.find(waist, 0, -36), 2 * pose.wave(.2), 3 * pose.wave(.45)
    cloth = pen.blob(f"{x},{y} {x + 11},{y + 9} {x + 16 + blown * .4 + a},{y * .6} {25 + blown + b},{y * .3} {31 + blown * 1.5 + a},-9! "
                     f"{21 + blown},-8 {14 + blown},-2! {blown * .5},-6 {blown * .5 - 14},-2! {blown * .6 - 21},-8 "
                     f"{blown * .8 - 29 - a},-8! {blown * .6 - 23 - b},{y * .3} {x - 16 + blown * .2},{y * .6} {x - 11},{y + 9}",
                     NIGHTFALL)
    pen.put(cloth & ~np.roll(cloth, -2, 0) & (pen.fields()[1] > -16), ROSE[4])
    for side in (-1, 1):
        pen.within(cloth).crease(f"{x + side * 5},{y + 16} {side * 9 + blown * .4},{y * .45} {side * 14 + blown * .8},-4")
    _stars(pen, pose, cloth, ((22, -30), (27, -17), (17, -47), (-19, -24), (-4, -40), (5, -22), (3, -62), (-8, -14), (33, -22)))


def _gown(pen: Pen, pose: Pose, waist: Pen, blown: float) -> None:
    """Night at the waist, sunset at the hem."""
    (x, y), a, flare = pen.find(waist, 0, 0), pose.wave(.3) * (1 + pose.walk * 2), 19 + pose.slump * 9
    cloth = pen.shape(f"{x - 5},{y}! {x + 5},{y}! {x * .6 + 11},{y * .65} {flare - 4 + blown * .3},{y * .25} {flare + blown * .6 + a},-1! "
                      f"{10 + a},1 {3 + a},0! {a - 4},2 {a - 11},0! {a - flare},-1! {5 - flare},{y * .25} {x * .6 - 10},{y * .65}")
    u, v = pen.fields()
    across = (u - x * v / y - a * (1 - v / y)) / (7 + 14 * np.clip(1 - v / y, 0, 2))
    light = -.7 * across + .55 * np.sin(across * 9)
    level = 1 - v / y + .035 * np.sin(across * 9 + 1) + .014 * ((u + v) % 2)
    pen.put(cloth, VIOLET[2], 2)
    for start, ramp, step in ((-1, VIOLET, 2.4), (.3, VIOLET, 3.3), (.52, ROSE, 2.7), (.69, ROSE, 3.8), (.83, AMBER, 5)):
        np.copyto(pen.img, ramp.at(step + light), where=cloth & (level > start))


def _sleeve(pen: Pen, waist: Pen, side: int, x: float, y: float, sway: float) -> None:
    sx, sy = pen.find(waist, side * 7, -16)
    ex, ey = (sx + x) / 2 + side, (sy + y) / 2 + 4
    cuff = x - side * 3
    cloth = pen.shape(f"{sx},{sy - 2} {ex},{ey - 3} {cuff},{y - 2}! {cuff + sway * .5},{y + 9} {cuff - side * 2 + sway},{y + 21}! "
                      f"{ex - side * 3},{ey + 6} {sx - side * 2},{sy + 4}")
    pen.put(cloth, VEIL.shifted(.3), 2)
    pen.within(cloth).stroke(f"{cuff},{y - 2} {cuff + sway * .5},{y + 9} {cuff - side * 2 + sway},{y + 21}", AMBER[5], 2)


def _halo(pen: Pen) -> None:
    """Half a sun, going down behind her."""
    for ray in range(-4, 5):
        pen.at(0, -2, ray * 23).plate(f"-2.2,-15 0,{-21 if ray % 2 else -26} 2.2,-15", Paint(AMBER, 4.4, 7))
    pen.put(pen.oval(0, -2, 16.5) & (pen.fields()[1] < 2), Paint(AMBER, 4, 7, Finish.GLOW))


def _face(pen: Pen, pose: Pose, turn: int) -> None:
    pen.blob("-1,-14 9,-10 12,4 15,17! 0,12 -16,17! -13,4 -11,-9", VEIL)
    face = pen.at(turn, 0)
    face.blob("0,-8 9,-3 9,12 -8,12 -8,-3", VIOLET[0])
    face.tube("0,6,2 0,12,2.2", PALE.shifted(-1))
    face.blob("-5,10! 0,13 5,10! 6,14 0,17 -6,14", VEIL.shifted(-.6))
    face.blob("-7,-4 0,-8 6.6,-4 6,4 -.4,10! -6.4,4", PALE)
    if abs(pen.axis) > 1.5:
        _near_features(face, pose)
    else:
        art = grid(EYES[pose.mood], {"E": INK, "W": WHITE, "y": AMBER[3], "z": AMBER[5], "a": VIOLET[4]})
        face.stamp(art, 4, 0)
        face.stamp(art[:, ::-1], -4, 0)
        face.stroke("0,3 0,3", SKIN[4])
        face.stroke("-1,6 1,6; 0,7 0,7" if pose.gape > .4 else "-1,6 1,6", ROSE[2])
    for side in (-1, 1):
        face.tube(f"{side * 8.6},-2,1.2 {side * 8.4},9,1.8 {side * 7 + pose.wave(.3)},22,.6", HAIR, 1)
        face.blob(f"0,-9! {side * 6},-8 {side * 8.6},0! {side * 4},-4.4", HAIR, 1)
    face.stroke("-10,1 -7,-7 0,-10 7,-7 10,1", AMBER[5])
    face.plate("-2.4,-13 2.4,-13 .6,-10 2.4,-7 -2.4,-7 -.6,-10", Paint(AMBER, 5.4, 7.4))


def _near_features(pen: Pen, pose: Pose) -> None:
    """What a text grid cannot give a close-up."""
    for side in (-1, 1):
        eye = pen.at(side * 3.6 - .4, .4, squash=(side, 1))
        eye.blob("-2.2,0! 0,-2 2.8,-2!", VIOLET[4])
        eye.blob("-2.3,.6! 0,-1.3 3.2,-1.6! 1.6,1.1", INK)
        white = eye.within(eye.blob("-1.7,.6! 0,-.5 2.2,-.7! 1.2,1.4", CREAM[6]))
        white.ball(0, .2, 1.1, 1.3, AMBER[4])
        white.ball(0, 0, .45, .7, INK)
        eye.stroke("-2.2,-1.9 0,-3 2.4,-3.4", VIOLET[3])
    pen.stroke("-.2,2 -.8,3.8 .2,4", SKIN[4])
    pen.blob("-2.2,6.4! -.9,5.4 -.3,5.7! .3,5.4 1.6,6.4! -.3,7.2", ROSE[3])
    pen.stroke("-2,6.3 1.4,6.3", ROSE[1])
    pen.tube(f"-4.6,2.4,.2 -4.4,{3.4 + pose.phase * 2.4},.5", BLUE[6])


def figure(pen: Pen, pose: Pose) -> None:
    turn = -2 if pose.facing == "left" else 0
    blown = -turn * (2.5 + pose.mix(wind=1, strike=4, hurt=-3, walk=2.5))
    if pose.facing == "up":
        pen = pen.at(0, 0, squash=(-1, 1))
    waist = pen.at(pose.mix(wind=3, strike=-9, hurt=5, slump=-3), -56 + pose.mix(.8, -3, 3, 1, 28),
                   pose.mix(0, 6, -10, 13, -20, turn))
    head = waist.at(turn / 2, -28, pose.mix(hurt=10, slump=-14))
    grip = pen.at(*pen.find(waist, -24 + pose.mix(wind=2, strike=-6), -1 + pose.mix(0, -17, -9, -4, -6) + pose.walk * pose.wave()),
                  pose.mix(0, 6, -48, 12, -58) + pose.walk * 3 * pose.wave(.25))
    hand = pen.find(waist, 20 + pose.mix(wind=7, strike=8, hurt=6), -3 + pose.mix(1, -22, -8, -14, 8))
    _hours(pen, pose, False)
    if pose.facing != "up":
        _halo(head)
        _mantle(pen, pose, waist, blown)
    _gown(pen, pose, waist, blown)
    waist.blob("-8,-18 0,-20 8,-18 6,-8 4.6,1! -4.6,1! -7,-9", Paint(VIOLET, 1, 3.6))
    waist.plate(f"-6,-2 {turn / 2},0 6,-2 6,1 {turn / 2},5 -6,1", BRASS)
    waist.stroke(f"{turn / 2},5 {turn / 2 + pose.wave(.3)},17", AMBER[6])
    _sleeve(pen, waist, -1, *pen.find(grip, 0, 0), pose.wave(.2) + blown * .3)
    _sleeve(pen, waist, 1, *hand, pose.wave(.3) + blown * .3)
    pen.at(*hand, -25 - pose.wind * 40).blob("-3,-1 0,-2 1,-4! 2,-1.6 6,-1! 2,2 -3,1.6", PALE, 1)
    _staff(grip, pose)
    grip.ball(0, 0, 2.6, 2.4, PALE)
    if pose.facing == "up":
        _mantle(pen, pose, waist, blown)
        _halo(head)
        head.blob(f"0,-13 9,-9 11,4 14,20 {pose.wave(.2)},33! -14,20 -11,4 -9,-9", VEIL)
        head.crease("-3,-3 -6,20; 3,-3 6,20; 0,6 0,28")
        head.stroke(f"-9,-5 0,-3 9,-5; -13,20! {pose.wave(.2)},32! 13,20!", AMBER[5])
        _stars(head, pose, head.oval(0, 8, 12, 22), ((-4, 4), (5, 12), (-2, 21)))
    else:
        _face(head, pose, turn)
    _hours(pen, pose, True)


def _casting(facing: str) -> list[tuple[Pose, int]]:
    return [(replace(pose, wind=.9 + .1 * pose.wave(), mood=Mood.RAGE), ms) for pose, ms in loop(70, facing=facing)]


VESPER = replace(cast("vesper", figure, height=110, shadow=24, breath_ms=140, stride_ms=100),
                 extras={"cast_left": _casting("left")}
                 | {f"{action}_{facing}": frames for facing in ("down", "up")
                    for action, frames in (("stand", loop(140, 0, facing)), ("walk", loop(100, 1, facing)), ("cast", _casting(facing)))})
