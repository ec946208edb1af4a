"""An old bull walrus, scarred and snowed upon, who settles arguments by falling on them."""
from bestiary.acting import Pose, cast
from bestiary.features import IVORY, SLY, dapples, eye, shard, vapour
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, DIRT, INK, RED, SKIN, STEEL, TEAL

HIDE = Paint(SKIN, 1, 3.6)
SNOW = Paint(STEEL, 3.8, 6.4)


def _flipper(pen: Pen, paint: Paint) -> None:
    pen.blob("-7,-20 6,-21 8,-9 6,0 0,2 -6,1! -9,2! -12,0! -16,0! -13,-4 -6,-8", paint, 1)
    pen.crease("-4,-5 -11,0; -1,-4 -6,1; 3,-4 0,1; -5,-10 0,-8 6,-9")


def _head(pen: Pen, pose: Pose) -> None:
    pen.blob("-14,-2 -10,-13 1,-16 12,-11 16,2 11,13 -8,13", HIDE.shifted(.7))
    pen.crease("-6,-12 -1,-13 4,-12")
    pen.tube("0,-15,1.2 1,-19,.9 5,-21,.6", IVORY, 0)
    pen.tube("-2,-15,1.2 -3,-19,.6", IVORY, 0)
    pen.ball(-5, 14 + pose.gape * 5, 7, 4, HIDE)
    pen.ball(-5, 11 + pose.gape * 3, 5, 2 + pose.gape * 4, RED[1])
    pen.tube("-13,8,3 -16,20,2.7 -14,32,.7", IVORY.shifted(-.4))
    pen.tube("2,8,3.4 0,22,3 3,37,.7", IVORY)
    pen.stroke("-2,18 2,19; -2,21 2,22", TEAL[3])
    for x, wide in ((-12, 7.5), (1, 9.5)):
        pad = pen.at(x, 4, squash=(wide / 8, 1))
        pad.blob("-8,0 -4,-5 4,-5 8,0 8,7! 6,5! 5,9! 2,6! 0,10! -2,6! -5,9! -6,5! -9,7!", Paint(DIRT, 3.8, 7))
        pad.crease("-4,1 -5,4; 0,2 0,5; 4,1 5,4; -2,-2 -2,-2; 2,-2 2,-2", -2)
    pen.blob("-10,-2 -6,-3 -2,-2 -6,2!", Paint(SKIN, 0, 1.6), 0)
    eye(pen, 4, -5, pose, SLY, AMBER)
    eye(pen, -11, -5, pose, SLY, AMBER, -1)
    pen.tube("0,-7,1 5,-10,1.6 10,-10,.7", IVORY, 1)
    pen.tube("-8,-7,1 -12,-10,1.5 -16,-9,.7", IVORY, 1)
    pen.stroke("9,-4 11,1", SKIN[5])
    if not pose.gape:
        vapour(pen.at(-20, -1), pose, (-6, -9), 3, Paint(BLUE, 5.6, 6.4))


def figure(pen: Pen, pose: Pose) -> None:
    heave = pose.walk * pose.wave()
    x, y = pose.mix(wind=11, strike=-19, hurt=9, slump=-12) - 18 - heave * 4, pose.mix(1, -12, 15, -3, 30) - 52 - heave * 2
    tail = pen.at(33 + heave * 2, -9, pose.mix(6, 10, -30, -20, 35) - 10)
    tail.blob("-6,2 -1,-10 -2,-21! 3,-18! 5,-21! 7,-15! 14,-16! 12,-12! 16,-9! 8,-3 3,6", HIDE)
    tail.crease("2,-6 3,-16; 4,-5 11,-12")
    _flipper(pen.at(-26 + pose.mix(wind=3, strike=-12) - heave * 3, -3 - pose.wind * 13, pose.wind * 40, .85), HIDE.shifted(-.7))
    hide = pen.within(pen.blob(f"{x - 12},{y + 4} {x + 4},{y - 8} {x * .8 + 19},{y * .85} {x * .3 + 22},{y * .3 - 21} 32,-22 39,-9 32,1 "
                               f"5,4 -22,1 {x * .5 - 24},{y * .35}", HIDE))
    hide.blob(f"{x - 14},{y + 8} {x + 8},{y + 16} -8,-14 -6,4 -30,2 {x * .5 - 28},{y * .35}", HIDE.shifted(.7), 0)
    hide.tint(dapples(pen, 1.7, 3) > .86, -1)
    for fold in range(2):
        path = f"{x - 12 + fold * 18},{y + 22 + fold * 5} {x + 7 + fold * 9},{y + 20 + fold * 3} {x + 19 + fold * 7},{y + 6 + fold * 8}"
        hide.crease(path)
        hide.at(0, 1).crease(path, 1)
    hide.crease("24,-25 29,-14 26,-2; 32,-19 35,-11 33,-3")
    hide.stroke("13,-26 19,-15; 17,-28 23,-18; 12,-18 22,-24", SKIN[4])
    back = pen.at(x * .3 + 24, y * .3 - 18, 28)
    for dx, length, turn in ((-7, 13, -30), (0, 17, -12), (7, 10, 5)):
        shard(back.at(dx, 0, turn), length, 3.2)
    back.blob("-14,0 -7,-4 5,-3 13,1 8,3! 6,6 3,3! -3,3 -6,7 -8,3!", SNOW, 1)
    for dx, dy in ((30, -6), (25, -4), (27, -9)):
        pen.ball(dx, dy, 2, 1.8, Paint(CREAM, 2.6, 5, Finish.FLAT), 1)
        pen.stroke(f"{dx},{dy} {dx},{dy}", INK)
    _flipper(pen.at(1 + pose.mix(wind=-3, strike=-4) + heave * 4, 3 - pose.wind * 8 - max(heave, 0) * 3, pose.wind * 35), HIDE)
    _head(pen.at(x, y, pose.mix(0, 32, 10, 22, 52) + 4), pose)


WALRUS = cast("walrus", figure, height=72, shadow=42, breath_ms=200, stride_ms=120)
