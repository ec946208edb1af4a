"""A hermit crab that has moved into an enamel kettle, and is always about to boil over."""
from bestiary.acting import Pose, cast
from bestiary.features import BRASS, IVORY, eye, leg, vapour
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, RED, STEEL, WHITE, WOOD

SHELL = Paint(RED, 1.8, 4.6, Finish.GLOSS)
ENAMEL = Paint(BLUE, 1.8, 5, Finish.GLOSS)
GLOWER = ".....EEEE ..EEEEEE. EEEEE.... ..EWE.... ..EEE.... ........."


def _kettle(pen: Pen, pose: Pose) -> None:
    pen.tube("-11,-12,1.3 -11,-25,1.3 0,-31,1.3 11,-25,1.3 11,-12,1.3", BRASS)
    pen.tube("-5,-30,2.4 0,-31,2.8 5,-30,2.4", Paint(WOOD, 2.6, 6))
    pen.tube("14,4,5.5 21,0,3.8 23,-9,2.6 27,-14,2.2", ENAMEL)
    pen.tube("26,-16,1.2 29,-13,1.2", BRASS)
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
    vapour(pen.at(28, -18), pose, (0, -16), 3.2 + pose.mix(wind=2, strike=3, slump=-2), IVORY.shifted(.8))


def _claw(pen: Pen, gape: float, paint: Paint) -> None:
    """It points left from the wrist."""
    thumb = pen.at(-6, 2, -gape)
    thumb.within(thumb.blob("2,-1 -5,1 -13,-1! -8,5 0,4", paint.shifted(-.3))).ball(-13, 0, 4, 5, IVORY, 0)
    hand = pen.within(pen.blob("3,0 1,-6 -6,-9 -15,-8 -21,-1! -14,-3 -9,-2 -7,3 -2,5", paint))
    hand.ball(-21, -2, 5, 6, IVORY, 0)
    pen.crease("-3,-3 -3,-3; -6,-5 -6,-5; -1,0 -1,0", 2)


def _face(pen: Pen, pose: Pose) -> None:
    for side in (-1, 1):
        x, top = side * 6 - 1, -15 + pose.mix(wind=2, hurt=-3, slump=6) + pose.wave(side / 5)
        pen.tube(f"{side * 4},-3,1.8 {x},{top},1.4", SHELL)
        pen.ball(x, top, 5, 4.8, IVORY.shifted(.8))
        eye(pen, x, top, pose, GLOWER, AMBER, side)
    shell = pen.within(pen.blob("-14,0! -10,-6 0,-8 10,-6 14,0! 9,8 -9,8", SHELL.shifted(.3)))
    shell.blob("-12,5 -1,2 11,5 6,10 -7,10", Paint(RED, 4.4, 6), 0)
    pen.blob(f"-7,3! -2,-2 5,3! -1,{2.6 + pose.gape * 4}", INK)
    pen.stroke("-4,0 -4,1; 1,0 1,1", WHITE)


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=5, strike=-11, hurt=6), -14 + pose.mix(.8, 2, -2, -1, 7), pose.mix(0, 8, -6, 10, -6))
    _kettle(body.at(8, -10, 8 + pose.walk * 4 * pose.wave(.1)), pose)
    for index, (hip, toe) in enumerate(((-14, -22), (12, 28), (6, 19))):
        dx, dy = pose.step(index / 2, 4, 4)
        foot = (toe * (1 + pose.slump * .3) + dx - pose.strike * 8, dy - (index < 2) * 2)
        leg(pen, pen.find(body, hip, 4), foot, 8 if index == 0 else -11, (2, 2.4, .8), SHELL.shifted(-.4 * (index < 2)))
    raised = body.at(-26 + pose.mix(wind=-3, strike=-8), -3 + pose.mix(1, -5), pose.mix(4, -4, -68, -4, -80) + 68, 1.05)
    body.tube("-16,3,2.6 {},{},2.6".format(*body.find(raised, 0, 0)), SHELL)
    _claw(raised, 22 + pose.mix(wind=25, strike=-30) + 12 * pose.wave(0, 2), SHELL.shifted(.3))
    _face(body.at(-9, -2), pose)
    near = body.at(7 + pose.mix(wind=4, strike=-12), 10 + pose.mix(.6, -3, 0, -3, -4), pose.mix(0, 10, -5, 10) - 10, .8)
    _claw(near, pose.mix(8, 25, -15, 20) + 18, SHELL.shifted(.3))


KETTLECRAB = cast("kettlecrab", figure, height=56, shadow=26, stride_ms=60)
