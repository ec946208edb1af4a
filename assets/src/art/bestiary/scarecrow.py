"""A burnt scarecrow on stilts, still guarding a field that is no longer there."""
from bestiary.acting import Mood, Pose, cast
from bestiary.features import dapples, flame, leg, motes
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, DIRT, INK, LEAF, RED, STEEL, WOOD

COAT = Paint(BLUE, 1.4, 4.4)
POLE = Paint(DIRT, 3.4, 7)
STRAW = Paint(AMBER, 4.4, 6.8)


def _straw(pen: Pen, length: float) -> None:
    for turn, part in ((-42, .7), (38, .75), (-16, 1), (12, .9)):
        pen.at(0, 0, turn).plate(f"-1.8,0 0,{length * part} 1.8,0", STRAW, 1)


def _arm(pen: Pen, sickle: bool) -> None:
    _straw(pen.at(-17, 1, 70), 10)
    if sickle:
        pen.tube("-22,7,1.2 -24,-5,1.2", POLE)
        pen.blob("-23,-4! -21,-12 -27,-20 -36,-18 -40,-9! -34,-15 -28,-15 -25,-10 -26,-4!", Paint(STEEL, 2.8, 5.6, Finish.FLAT))
    pen.plate("2,-4 -18,-3 -19,7 -16,5 -14,12 -11,6 -8,9 -6,5 2,5", COAT)
    pen.stroke("-16,-3 -16,4", DIRT[5])


def _head(pen: Pen, pose: Pose) -> None:
    _straw(pen.at(8, -4, -50), 11)
    _straw(pen.at(-8, -4, 50), 9)
    pen.blob("-10,-6 0,-10 10,-6 11,3 4,10! 7,14! 0,12! -6,14! -4,10! -11,3", Paint(DIRT, 3.6, 7))
    pen.stroke("-4,10 4,10", RED[2], 2)
    for side in (-1, 1):
        socket = pen.at(side * 5 - 1, -2, squash=(side, 1))
        if pose.mood in (Mood.PAIN, Mood.BLINK):
            socket.stroke("-2,-2 2,2; -2,2 2,-2" if pose.mood is Mood.PAIN else "-3,1 3,0", INK)
        else:
            socket.blob("-4,0! 4,-4! 4,1 0,3", INK)
            socket.ball(.5, 0, 1.7, 1.4, LEAF[7])
    low = 6.5 + pose.gape * 4
    pen.blob(f"-9,2! -1,5 8,2! 4,{low} -1,{low + 1} -6,{low}", INK)
    if pose.gape > .4:
        pen.ball(-1, 8, 3, 1.4, LEAF[6])
    pen.stroke("-6,3 -6,7; -3,4 -3,8; 1,4 1,8; 5,3 5,7", DIRT[4])
    hat = pen.at(0, -8 - pose.hurt * 5, pose.mix(2, hurt=18) + 6)
    flame(hat.at(0, -10).shining().within(~hat.oval(0, -4, 12, 8)), 11 * (1 - pose.slump * .7), 5, pose)
    hat.blob("-8,0! -10,-14! -5,-12! -2,-16! 1,-11! 5,-14! 7,-9! 10,-11! 9,0!", Paint(WOOD, .4, 2.8))
    hat.plate("-8,-1 -7,-4 8,-4 9,-1", RED[3])
    hat.blob("-21,3! -10,-2 9,-2 20,1! 15,2! 14,0! 11,3! 0,2 -11,2", Paint(WOOD, .6, 3.2))
    hat.stroke("-9,-13! -5,-11! -2,-14! 1,-10! 5,-12! 7,-8! 9,-9!; 15,1 19,1", AMBER[5])


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(1, 6, -13, 7), -52 + pose.mix(0, -1, 7, 1, 32) + pose.walk * pose.wave(.25, 2),
                  pose.mix(2.5, 14, -24, 20, -25, -5))
    for index, x in enumerate((-10, 12)):
        dx, dy = pose.step(index / 2, 9, 7)
        foot = (x * (1 + pose.slump * 2.4) + dx - pose.slump * 6 - pose.strike * 14 * (1 - index), dy - 1)
        joint = leg(pen, pen.find(body, x * .5, 12), foot, -20 if index and pose.slump else 20, (1.6, 1.6, 1.3), POLE)
        pen.ball(*joint, 2.8, 3, Paint(RED, 2, 4.6))
        pen.crease(f"{joint[0] - 2},{joint[1]} {joint[0] + 2},{joint[1] - 1}", -2)
        pen.tint(pen.oval(*foot, 4, 7), -3)
    _arm(body.at(6, -6, pose.mix(-5, 20, -40, -35, 40) + 12, squash=(-1, 1)), False)
    for side in (-1, 1):
        _straw(body.at(side * 8, 12, -side * 50), 12)
    flap = 2 * pose.wave(.2)
    coat = body.blob(f"-8,-10! 8,-10! 8,4 {16 + flap},21! 9,17! {7 + flap},25! 3,18! 0,16! {flap - 3},24! -7,16! {flap - 13},19! -7,4",
                     COAT)
    burnt = body.fields()[1] + dapples(body, 2, 1) * 3
    body.tint(coat & (burnt > 12), -1)
    body.put(coat & (abs(burnt - 16) < 1), AMBER[5 + (pose.wave(0, 2) > 0)])
    body.plate("-3,-8 3,-8 1,3 -2,3", WOOD[0])
    body.stroke("-2,-4 2,-5; -2,-1 1,-2", AMBER[5])
    body.stroke("-7,5 0,6 8,5; 2,6 4,11", DIRT[6])
    body.plate("3,-3 8,-4 8,1 4,2", RED[3])
    _head(body.at(-2, -20, pose.mix(0, 5, 14, 15, -10) - 4 + 4 * pose.wave(.2), 1.1), pose)
    _arm(body.at(-6, -5, pose.mix(4, 44, -12, 30, 20) - 22, .92), True)
    motes(body, pose, ((14, 14), (-14, 16), (12, -30)), 16)


SCARECROW = cast("scarecrow", figure, height=94, shadow=17, breath_ms=150, stride_ms=100)
