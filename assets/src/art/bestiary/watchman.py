"""Tidewell's watchman: a breastplate, a moustache and a halberd, in that order of importance."""
from bestiary.acting import Pose, cast
from bestiary.features import BRASS, IRON, eye, leg
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, RED, SKIN, STEEL, WOOD

PLATE = IRON.shifted(1.1)
CLOTH = Paint(BLUE, 1.8, 4.4)
LEATHER = Paint(WOOD, 1.6, 4.6)
WHISKERS = Paint(WOOD, 1.2, 3.8)
STERN = "...EEE EEEEE. .EEWW. .EEW.."


def _halberd(pen: Pen) -> None:
    pen.tube("0,19,1.3 0,-36,1.3", Paint(WOOD, 3.4, 6))
    edge = Paint(STEEL, 2.4, 5.4, Finish.FLAT)
    pen.plate("0,-53 2.6,-43 1,-38 -1,-38 -2.6,-43", edge)
    blade = pen.blob("0,-37! -5,-38 -9,-43! -13,-34 -9,-25! -5,-30 0,-31! 4,-32 9,-30! 5,-36", edge)
    pen.within(blade).stroke("-9,-42 -12,-34 -9,-26", STEEL[6], 2)
    pen.tube("0,-38,1.5 0,-30,1.5", BRASS)
    pen.blob("0,-28! 4,-25 4,-19! 1,-22 -1,-20! -2,-25", Paint(RED, 2, 4.4))


def _head(pen: Pen, pose: Pose) -> None:
    pen.tube(f"3,-15,1.5 9,-20,3.2 15,{-17 + pose.wave(.2)},3 17,{-10 + pose.wave(.3)},.7", Paint(RED, 2, 5))
    pen.blob("-9,-6 8,-6 10,3 5,11 -5,11 -10,4", Paint(SKIN, 3.4, 5.8))
    pen.blob("6,-5! 10,-5! 10,-1 8,0!", WHISKERS, 1)
    eye(pen, 2, -1, pose, STERN, BLUE)
    eye(pen, -7, -1, pose, STERN, BLUE, -1)
    pen.ball(-3, 7, 3, 1 + pose.gape * 3, INK)
    for side in (-1, 1):
        pen.at(-3, 4, -pose.mix(3, 10, 15, 25, -20) * side, squash=(side, 1)).blob("0,-1 4,-1 8,1 12,-2! 10,3 5,3 0,1.6", WHISKERS, 1)
    pen.ball(-4, 2, 2.8, 2.4, Paint(RED, 3.4, 5.6), 1)
    helmet = pen.at(0, -7 + pose.mix(hurt=-5, slump=3), pose.mix(hurt=14, slump=-10))
    helmet.blob("-6,-6 -3,-13 4,-13 8,-6", BRASS)
    helmet.blob("-9,0! -8,-7 0,-10 8,-7 10,0!", PLATE)
    helmet.blob("-17,-5! -9,-1.5 0,-1.5 9,-1.5 17,-5! 11,1.5 0,2 -11,1.5", PLATE)


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=4, strike=-10, hurt=5), -22 + pose.mix(.7, 1, 2, 0, 10) + pose.walk * pose.wave(.25, 2),
                  pose.mix(0, 10, -14, 16, 14) + pose.walk * 3 * pose.wave())
    for index, x in enumerate((-6, 7)):
        dx, dy = pose.step(index / 2, 5, 4)
        foot = pen.at(x + dx + pose.mix(strike=-14, slump=-12) * (1 - index * .8), dy - 3, pose.slump * 50)
        leg(pen, pen.find(body, x * .8, 8), pen.find(foot, 0, -1), 5, (5, 3.6, 2.6), Paint(RED, 1.4, 3.6))
        foot.blob("-3,-4! 3,-4! 4,3! -7,3! -7,0 -3,-1", LEATHER)
    grip = body.at(-21 + pose.mix(wind=2, strike=4), pose.mix(0, -16, 0, -6, 6), pose.mix(1.5, -4, -58, -14, -95) - 3)
    body.tube("-9,-8,4.4 {},{},2.6".format(*body.find(grip, 1, 0)), CLOTH.shifted(-.4))
    skirt = body.within(body.blob("-13,3! 13,3! 15,12! 0,14 -15,12!", CLOTH))
    skirt.stroke("-15,11 0,13 15,11", AMBER[5])
    skirt.crease("-7,7 -8,11; 6,7 7,11")
    chest = body.within(body.blob("-8,-13 8,-13 13,-3 12,6 -2,8 -14,5 -15,-4", PLATE))
    chest.crease("-4,-11 -6,-3 -5,4", 1)
    chest.tube("9,-13,2 2,-3,2 -13,4,2", Paint(BLUE, 2.6, 4.4), 1)
    body.tube("-14,4,1.7 -3,7,1.7 12,5,1.7", LEATHER)
    body.plate("-7,4 -1,4 -1,9 -7,9", BRASS)
    body.stroke("-4,6 -4,7", WOOD[1])
    body.tube(f"11,-8,4.6 {18 + pose.gape * 2},{-1 - pose.gape * 5},3.4 {14 + pose.gape * 8},{4 - pose.gape * 12},2.4", CLOTH)
    body.ball(13 + pose.gape * 9, 4 - pose.gape * 13, 3, 3, Paint(CREAM, 3, 6))
    body.blob("6,-11 12,-14 17,-8! 10,-6", PLATE)
    _head(body.at(-2, -21 + (pose.wave(.15) > .5), pose.mix(hurt=8, slump=-25), 1.12), pose)
    _halberd(grip)
    grip.ball(0, 0, 3.2, 3, Paint(CREAM, 3, 6))


WATCHMAN = cast("watchman", figure, height=66, shadow=18, breath_ms=150)
