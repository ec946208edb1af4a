"""A street lamp that pulled up its bolts and stalks the ruins, looking for someone out after dark."""
from random import Random

from bestiary.acting import Mood, Pose, cast
from bestiary.features import BRASS, glint, leg
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, RED, TEAL, WHITE

CAST_IRON = Paint(TEAL, 1, 4.2, Finish.GLOSS)


def _arc(pen: Pen, pose: Pose, length: float, turn: float) -> None:
    rng, bolt = Random(round(pose.phase * 40 + turn)), pen.shining().at(0, 0, turn)
    path = "0,0! " + " ".join(f"{rng.uniform(1, 4) * (-1) ** step},{-length * step / 4}!" for step in range(1, 5))
    bolt.stroke(path, BLUE[5], 2)
    bolt.stroke(path, WHITE)


def _lantern(pen: Pen, pose: Pose) -> None:
    bright = pose.mix(.25, .7, 1.2, -1, -2.6)
    pen.tube("0,24,2.4 0,31,.7", BRASS)
    pen.plate("-13,3 13,3 9,23 -8,23", CAST_IRON)
    pen.plate("8,5 11.5,5 8,21 5.5,21", AMBER[round(4 + bright)])
    pen.plate("-11.5,4.5 6.5,4.5 4,21.5 -7,21.5", Paint(AMBER, 5.2 + bright, 7.3 + bright, Finish.GLOW), 0)
    for side in (-1, 1):
        socket = pen.at(side * 4.2 - 2.2, 10, squash=(side, 1))
        if pose.mood in (Mood.PAIN, Mood.BLINK):
            socket.stroke("2,-2! -2,0! 2,2!" if pose.mood is Mood.PAIN else "-2,1 3,0", INK)
        else:
            socket.blob("-2.6,0! 3,-3.4! 2.6,1 0,2.2", INK)
            socket.stroke("0,0 0,0", RED[4])
    drop = 1.6 + pose.gape * 3
    pen.plate(f"-7,15 -4,17 -2,15 0,17 3,15 2,{16 + drop} 0,{17 + drop} -2,{15.5 + drop} -4,{17 + drop} -6,{16 + drop}", AMBER[1])
    pen.tube("-8,23,1.5 9,23,1.5", CAST_IRON.shifted(.5))
    pen.blob("-17,4! -8,-1 -3,-7! 3,-7! 8,-1 17,4! 0,5", CAST_IRON.shifted(.4))
    pen.stroke("-15,4 0,5 15,4", AMBER[5])
    pen.ball(0, -8, 3, 2.4, BRASS)
    for turn in (-125, -80, -45, 60, 110):
        if pose.strike > .5 or (pose.wind and abs(turn) < 100):
            _arc(pen.at(0, 12, turn).at(0, -14), pose, 10 + pose.strike * 12, turn / 20)


def figure(pen: Pen, pose: Pose) -> None:
    hips = pen.at(6 + pose.mix(wind=3, strike=-7, hurt=4), -23 + pose.mix(.8, -2, 4, 0, 15) + pose.walk * pose.wave(0, 3),
                  pose.mix(1.5, 11, -17, 14, -38, -4))
    for index, (toe, depth) in enumerate(((8, -5), (-14, 0), (25, 1))):
        dx, dy = pose.step(index / 3, 6, 6)
        foot = pen.at(toe + (toe - 6) * pose.slump * .4 + dx, depth + dy - 2)
        paint = CAST_IRON.shifted(-.7 * (index == 0))
        joint = leg(pen, pen.find(hips, 0, 0), pen.find(foot, 0, 0), 16 if index == 1 else -15, (2.6, 2.2, 1.4), paint)
        pen.ball(*joint, 2.6, 2.6, BRASS.shifted(-(index == 0)))
        foot.blob("-5,2! -3,-1 0,-3 3,-1 5,2! 1,1! 0,3! -1,1!", BRASS.shifted(-.5))
    hips.tube("0,0,3.4 2,-22,2.4 4,-44,2.1 1,-62,1.9 -10,-71,1.8 -21,-70,1.6 -25,-65,1.4", CAST_IRON)
    hips.tube("3,-50,1.2 10,-58,1.2 9,-65,1.1 5,-64,1 6,-61,1", CAST_IRON.shifted(.4), 1)
    hips.blob("-7,3! -6,-5 -3,-11! 5,-11! 7,-5 7,3! 0,5", CAST_IRON)
    for x, y, half in ((0, 2, 7), (1, -11, 4), (3, -44, 3)):
        hips.tube(f"{x - half},{y},1.4 {x + half},{y},1.4", BRASS)
    bar = hips.at(3, -31, pose.mix(-5, 18, -12, 25))
    bar.tube("-5,0,1.3 21,0,1.3", CAST_IRON.shifted(.6))
    bar.ball(-6, 0, 2.2, 2.2, BRASS)
    sign = pen.at(*pen.find(bar, 14, 0), 10 * pose.wave(.3) + pose.strike * -30)
    sign.stroke("-4,1 -4,4; 4,1 4,4", CREAM[3])
    sign.plate("-7,4 6,4 11,8 6,13 -7,13", Paint(RED, 2, 4, Finish.FLAT))
    sign.stroke("-4,8! 6,8! 3,6!; 6,8 3,11", CREAM[5])
    wire = f"22,0,.7 {25 + pose.wave()},-5,.7 {23 + 2 * pose.wave(.2)},-11,.7"
    bar.tube(wire, AMBER[4])
    glint(bar, 23 + 2 * pose.wave(.2), -12, 1.6 + 1.6 * pose.wave(0, 3) - pose.slump * 4, BLUE)
    _lantern(pen.at(*pen.find(hips, -25, -57 - pose.slump * 4), 5 * pose.wave(.2) + pose.mix(0, -8, 24, -15, 75), 1.12), pose)


LAMPPOST = cast("lamppost", figure, height=96, shadow=22, breath_ms=130, stride_ms=90)
