"""A magpie in a bandit's mask, with stolen pearls round its neck and a sack of worse."""
from bestiary.acting import Pose, cast
from bestiary.features import BRASS, IVORY, eye, glint, leg
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, DIRT, RED, ROSE, STEEL, TEAL, VIOLET

BLACK = Paint(BLUE, .6, 2.8)
HORN = Paint(AMBER, 3.4, 6.4)
SHIFTY = "...EEEEEE EEEEEEEE. EEEWWWWE. EEEWWWE.. .EEEEE..."
BEAK = Paint(STEEL, 1, 4, Finish.GLOSS)
MASK = Paint(RED, 2, 4.4)


def _wing(pen: Pen, spread: float, dim: float) -> None:
    for index in range(4, -1, -1):
        quill = pen.at(3, 0, (index - 1.5) * (5 + spread * 10))
        length = 23 - index * 2 + spread * 10
        feather = quill.blob(f"0,0 {length * .7},-3.8 {length},-1! {length * .75},3.4", Paint(BLUE, 2 + dim, 4.6 + dim), 1)
        if spread > .2:
            quill.within(feather).tube(f"{length * .55},0,1.4 {length * .8},-.5,1.6", STEEL[round(6 + dim)])
    pen.blob("-5,0 0,-6 9,-5 14,-2! 10,0! 13,3! 8,3! 8,6! 0,5", BLACK.shifted(.4))
    pen.blob("-3,-2 1,-5 12,-4! 4,0", Paint(STEEL, 4.4, 6), 0)


def _head(pen: Pen, pose: Pose) -> None:
    for lag, y in ((0, -9), (.3, -1)):
        pen.blob(f"8,-3! 14,{y * .6 - 3} 21,{y + 2 * pose.wave(lag)}! 14,{y * .6 + 1}", MASK)
    pen.at(-7, 3, -pose.gape * 32).blob("2,-1! -12,0! -6,3 2,3!", BEAK.shifted(-.6))
    skull = pen.blob("-9,0 -7,-8 -3,-10! -4,-15! 1,-11! 3,-16! 5,-10! 9,-12! 10,-2 7,8 -4,8", BLACK.shifted(.3))
    pen.within(skull).blob("-11,-6! 0,-6 11,-5! 11,-1! 2,3 -11,1!", MASK, 1)
    pen.blob("-6,-2! -13,-2 -21,4! -13,3.5 -3,4!", BEAK)
    pen.stroke("-5,4 0,5! 3,3", STEEL[4])
    eye(pen, 0, -2, pose, SHIFTY, AMBER)
    if pose.gape < .2:
        pen.put(pen.oval(-16, 8, 3.6) & ~pen.oval(-16, 8, 1.9), BRASS)
        pen.ball(-16, 12, 2, 2, Paint(TEAL, 4, 6))
        glint(pen, -18, 11, 3 * pose.wave(.2) - .6, TEAL)


def figure(pen: Pen, pose: Pose) -> None:
    hop = -pose.walk * 7 * max(0, pose.wave()) + pose.mix(strike=-6, hurt=-3)
    body = pen.at(pose.mix(wind=6, strike=-15, hurt=6), -23 + hop + pose.mix(.8, 3, slump=14), pose.mix(0, 14, -28, 20, -32, -6))
    spread = max(pose.wind, pose.strike, pose.hurt, pose.walk * .5 * pose.wave())
    if spread > .2:
        _wing(body.at(7, -9, -35 - spread * 22), spread, -1)
    for turn, length, ramp in ((-22, 24, VIOLET), (4, 24, BLUE), (-10, 32, TEAL)):
        body.at(9, 5, turn + pose.mix(5, -10, 5, -15, 30) - 6).tube(f"0,0,2.4 {length - 9},0,3.2 {length},0,.7", Paint(ramp, 1.8, 4.6))
    sack = body.at(13, -14 + pose.wave(.2), 20)
    sack.ball(-2, -10, 3, 3, BRASS)
    sack.tube("2,-6,.9 5,-14,.9! 6,-16,2.2", Paint(STEEL, 3, 6))
    sack.blob("-9,2 -5,-6! -7,-9! 0,-8 6,-9! 4,-6! 10,1 6,8 -5,8", Paint(DIRT, 2.4, 6))
    sack.stroke("-5,-6 0,-5 4,-6", RED[2])
    sack.crease("2,-3 5,2; -2,-3 -3,0")
    for x in (-5, 4):
        foot = (x + pose.mix(strike=-9, slump=9), hop - 1 - (x < 0))
        leg(pen, pen.find(body, x * .7 + 1, 9), foot, -7.5, (2.4, 1.2, 1), HORN.shifted(-.7))
        pen.at(*foot).tube("-6,1,.8 -1,0,1.2! 3,1,.8", HORN, 0)
    trunk = body.blob("-12,-6 -7,-15 3,-13 11,-2 15,7! 5,12 -7,9", BLACK)
    body.within(trunk).blob("-14,0! -9,-3! -7,0! -4,-3! 6,2 12,12 -8,12", IVORY, 0)
    _wing(body.at(3, -4, 22 - spread * 42 + pose.slump * 25), spread, 0)
    for x, y in ((-12, -8), (-10, -5), (-7, -4), (-4, -5), (-2, -8)):
        body.ball(x, y, 1.6, 1.6, Paint(ROSE, 4.6, 6.4), 1)
    body.ball(-7, -1, 1.2, 1.6, CREAM[6])
    _head(body.at(-7 + pose.mix(strike=-4) + pose.wave(.15), -18, pose.mix(0, 6, 20, 12, 15) + 3 * pose.wave(.3)), pose)


MAGPIE = cast("magpie", figure, height=56, shadow=17, breath_ms=100, stride_ms=50)
