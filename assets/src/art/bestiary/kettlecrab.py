"""A hermit crab that has moved into an enamel kettle, and is always about to boil over."""
from bestiary.acting import Pose, cast
from bestiary.features import BRASS, FIERCE, IVORY, eye, leg, vapour
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, RED, STEEL, WHITE, WOOD

SHELL = Paint(RED, 1.8, 4.6, Finish.GLOSS)
ENAMEL = Paint(BLUE, 1.8, 5, Finish.GLOSS)


def _kettle(pen: Pen, pose: Pose) -> None:
    pen.tube("-11,-12,1.3 -11,-25,1.3 0,-31,1.3 11,-25,1.3 11,-12,1.3", BRASS)
    pen.tube("-5,-30,2.4 0,-31,2.8 5,-30,2.4", Paint(WOOD, 2.6, 6))
    pen.tube("14,4,5.5 22,0,3.8 24,-9,2.6 29,-14,2.2", ENAMEL)
    pen.tube("28,-16,1.2 31,-13,1.2", BRASS)
    pot = pen.within(pen.blob("-9,-15 9,-15 17,-6 19,6 15,13! 0,15 -15,13! -19,6 -17,-6", ENAMEL))
    pot.stroke("-20,7 0,11 20,7", CREAM[5], 2)
    for x, y in ((-8, -3), (3, -1), (13, -3)):
        for dx, dy in ((-2, 0), (2, 0), (0, -2), (0, 2)):
            pot.ball(x + dx, y + dy, 1.2, 1.2, CREAM[6 - (x > 0) - (x > 9)])
        pot.ball(x, y, .9, .9, AMBER[5])
    pot.plate("8,5 11,3 14,5 12,8 9,8", STEEL[0])
    pen.ball(0, -14, 10, 2.6, BLUE[0])
    lid = pen.at(0, -15 - pose.mix(wind=3, strike=7, hurt=6) - (pose.wave(0, 2) > .5), pose.mix(4, -8, 16, -18, 24))
    lid.blob("-10,0! -6,-4 0,-5 6,-4 10,0! 0,2", ENAMEL.shifted(.4))
    lid.tube("-10,0,1 0,2,1 10,0,1", BRASS, 1)
    lid.ball(0, -7, 2.4, 2.4, BRASS)
    vapour(pen.at(31, -18), pose, (4, -16), 3.2 + pose.mix(wind=2, strike=3, slump=-2), IVORY.shifted(.8))


def _claw(pen: Pen, gape: float, paint: Paint) -> None:
    pen.at(-6, 2, -gape).blob("2,-2 -5,0 -13,-2! -9,4 0,5", paint.shifted(-.3))
    pen.blob("3,0 1,-7 -7,-10 -16,-7 -21,0! -15,-2! -13,0! -11,-2! -8,1 -3,5", paint)
    pen.stroke("-20,-1 -18,-3", CREAM[5])
    pen.crease("-4,-4 -4,-4; -8,-5 -8,-5; -2,-1 -2,-1", 2)


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=5, strike=-13, hurt=6), -14 + pose.mix(.8, 2, -2, -1, 7), pose.mix(0, 8, -6, 10, -6))
    _claw(body.at(-20, -7 + pose.wave(.3), pose.mix(4, 25, -10, 30, -50) + 35, .7), 25 + 15 * pose.wave(0, 2), SHELL.shifted(-.5))
    _kettle(body.at(7, -10, 8 + pose.walk * 4 * pose.wave(.1)), pose)
    for index, (hip, toe) in enumerate(((-14, -21), (8, 24), (3, 15), (-2, 6))):
        dx, dy = pose.step(index / 2, 4, 4)
        foot = (toe * (1 + pose.slump * .3) + dx - pose.strike * 8, dy - (index == 0) * 2)
        leg(pen, pen.find(body, hip, 4), foot, 9.5 if index == 0 else -10, (2.4, 2.6, .8), SHELL.shifted(-.6 * (index < 2)))
    for x, side in ((-17, -1), (-7, 1)):
        top = -16 + pose.mix(wind=2, hurt=-3, slump=7) + pose.wave(x / 30)
        body.tube(f"{x * .7 - 3},-3,1.8 {x},{top},1.5", SHELL)
        body.ball(x, top, 4.6, 4.2, Paint(RED, 3, 5))
        eye(body, x, top, pose, FIERCE, AMBER, side)
    body.blob("-22,0 -18,-7 -9,-8 0,-4 1,4 -9,8 -18,6", SHELL)
    body.blob(f"-18,1! -13,-2 -7,1! -12,{1 + pose.gape * 4}", INK)
    body.stroke("-15,-1 -15,0; -11,-1 -11,0", WHITE)
    claw = body.at(-9 + pose.mix(wind=4, strike=-13), 8 + pose.mix(.6, -14, -6, -6, -4), pose.mix(0, 60, 8, 35) - 4)
    body.tube("-1,3,3 {},{},3".format(*body.find(claw, 0, 0)), SHELL)
    _claw(claw, pose.mix(6, 40, -8, 30) + 10, SHELL.shifted(.3))


KETTLECRAB = cast("kettlecrab", figure, height=56, shadow=26, stride_ms=60)
