"""A bat that roosted too long in the Singing Ice: its wings drip icicles, and it is thirsty for anything warm."""
from bestiary.acting import Pose, cast
from bestiary.features import FIERCE, eye, shard
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, INK, RED, ROSE, VIOLET, WATER, WHITE

PELT = Paint(VIOLET, 1, 3.8)
FINGERS = ((40, -6), (31, 6), (19, 10))


def _wing(pen: Pen, pose: Pose, side: float) -> None:
    lift = 20 * pose.wave() * (1 - pose.slump) * (1 - pose.gape) + pose.mix(wind=28, strike=-24, hurt=12, slump=-8)
    wing = pen.at(5 * side, -2, -lift * (1 if side > 0 else -1), squash=(side * (.92 + .1 * pose.wave(.25)), 1))
    for (x, y), length in zip(FINGERS, (11, 14, 10)):
        shard(pen.at(*pen.find(wing, x - 1, y - 2), 180 + pose.slump * 70 * -side), length, 2.4)
    web = wing.within(wing.blob("0,-3! 15,-19! 29,-17 40,-6! 32,-3 31,6! 23,3 19,10! 11,5 0,9!", Paint(WATER, 4.6, 5.6, Finish.FLAT)))
    for x, y in FINGERS:
        web.plate(f"15,-19 {x},{y} {x - 6},{y - 1}", WATER[6])
    web.stroke("40,-7! 31,-4 30,5! 23,2 19,9! 11,4 0,8!", WHITE)
    for x, y in FINGERS:
        wing.stroke(f"15,-18 {x * .6 + 8},{y * .5 - 11} {x},{y}", VIOLET[2])
    wing.tube("0,0,2.6 8,-7,1.8! 15,-18,2! 28,-17,1.3 40,-6,.7", PELT.shifted(.3), 1)
    shard(wing.at(15, -18, -15), 8, 1.8)


def _head(pen: Pen, pose: Pose) -> None:
    for side in (-1, 1):
        ear = pen.at(side * 6, -5, side * (16 + pose.mix(3, -8, 14, 30, 50)), squash=(side, 1))
        ear.blob("-4,2! -4,-8 1,-19! 5,-8 4,2!", PELT.shifted(.5))
        ear.blob("-1.5,0! -2,-7 1,-14! 3,-7 2,0!", Paint(ROSE, 4.6, 2.4), 0)
    pen.blob("0,-9 8,-7 11,-1! 14,2! 10,3! 11,6! 5,8 -5,8 -11,6! -10,3! -14,2! -11,-1! -8,-7", PELT.shifted(.7))
    shard(pen.at(0, -6), 9, 2)
    for side in (-1, 1):
        eye(pen, side * 5 - 1, -2, pose, FIERCE, AMBER, side)
    mouth = pen.within(pen.blob(f"-8,2! -1,4 6,2! 3,{6 + pose.gape * 5} -5,{6 + pose.gape * 5}", INK))
    mouth.ball(-1, 10, 3, 3, RED[3])
    for x in (-5, 3):
        pen.plate(f"{x - 1.5},3.4 {x},10 {x + 1.5},3.4", WHITE)
    pen.plate("-3,2.6 -1,-1 1,2.6", ROSE[4])


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=7, strike=-19, hurt=8), -36 + pose.mix(wind=-8, strike=7, hurt=-3, slump=28) - 3 * pose.wave(.4),
                  pose.mix(0, 10, -18, 22, 0, -10))
    _wing(body, pose, -.85)
    _wing(body, pose, 1)
    for x, length in ((-4, 9), (5, 10), (1, 16)):
        shard(body.at(x, 11, 176 - x * 2 + 5 * pose.wave(.2)), length * (1 - pose.slump * .9), 2.6)
    body.blob("-8,-3 8,-3 8,8 1,14 -7,8", PELT)
    body.plate("-5,3 5,3 5,9 2,8 0,13 -2,8 -5,9", Paint(VIOLET, 3.4, 5.4), 1)
    _head(body.at(-2 - pose.strike * 3, -8 + pose.slump * 8, pose.walk * 8, 1.1), pose)


ICEBAT = cast("icebat", figure, height=64, shadow=16, breath_ms=70, stride_ms=50)
