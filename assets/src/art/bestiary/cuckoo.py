"""The Cuckoo: a clockwork bird on a scissor arm, whose house walks on its own weights."""
import math

from bestiary.acting import Mood, Pose, cast
from bestiary.features import BRASS, IRON, IVORY, knee, wheel
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, LEAF, RED, ROSE, TEAL, TILE, WHITE, WOOD
from pixels import Point

ENAMEL = Paint(TEAL, 1.8, 5, Finish.GLOSS)
TIMBER = Paint(WOOD, 2.6, 5.4, Finish.FLAT)


def _weight(pen: Pen, hip: Point, foot: Point) -> None:
    """A leg of chain, shod with an iron pine cone."""
    top = foot[0], foot[1] - 19
    joint = knee(hip, top, 9)
    for index, (x, y) in enumerate((hip, ((hip[0] + joint[0]) / 2, (hip[1] + joint[1]) / 2), joint,
                                    ((top[0] + joint[0]) / 2, (top[1] + joint[1]) / 2), top)):
        pen.ball(x, y, 2.2 if index % 2 else 3.6, 3.4, IRON.shifted(1))
    cone = pen.at(*foot)
    cone.blob("0,1! -6,-6 -7,-14 0,-19 7,-14 6,-6", BRASS.shifted(-1.5))
    for y, xs in ((-3, (0,)), (-6, (-3, 3)), (-10, (-5, 5, 0)), (-14, (-3, 3)), (-17, (0,))):
        for x in xs:
            cone.blob(f"{x - 3},{y - 2} {x + 3},{y - 2} {x},{y + 3}!", BRASS.shifted(-x / 8))


def _dial(pen: Pen, pose: Pose) -> None:
    pen.ball(0, 0, 19, 19, BRASS)
    pen.ball(0, 0, 16, 16, AMBER[2])
    pen.ball(0, 0, 15, 15, IVORY.shifted(.6), 0)
    for hour in range(12):
        pen.at(0, 0, hour * 30).stroke("0,-11 0,-13", WOOD[1], 1 if hour % 3 else 2)
    for turn, length in ((pose.phase * 360, 12), (pose.mix(wind=-80, strike=120, hurt=70, slump=200) - 35, 9)):
        pen.at(0, 0, turn).plate(f"0,3 -1,0 -2.2,{4 - length} 0,{-length} 2.2,{4 - length} 1,0", BLUE[1])
    pen.ball(0, 0, 2, 2, Paint(RED, 2, 5))


def _roof(pen: Pen) -> None:
    pen.plate("17,-18 17,2 26,10 26,-18", Paint(CREAM, 2, 4.4, Finish.FLAT))
    pen.tube("16,-18,1.8 27,-18,1.8", Paint(TILE, 2, 5))
    tiles = pen.within(pen.plate("0,-17 13,-17 50,24 37,27", TILE[2]))
    for row in range(8, -1, -1):
        for column in range(3):
            tiles.ball(row * 4.4 + column * 5 + 1, row * 5 - 15 - column * .5, 3.4, 3.6, Paint(TILE, 2.4, 5.4 - row % 2))
    for side in (1, -1):
        eave = pen.at(0, 0, squash=(side, 1))
        for step in range(1, 8):
            eave.ball(step * 4.7 - 1, step * 5.4 - 11, 2.6, 2.8, IVORY)
        eave.plate("0,-20 40,24 36,28 0,-13", Paint(RED, 1.6, 4.2, Finish.FLAT))
        for turn in (60, 110, 160):
            eave.at(35, 25, turn).blob("0,0! -3.4,-5 0,-12! 3.4,-5", Paint(LEAF, 2.6, 6))
    for turn in (-50, 50, 0):
        pen.at(0, -17, turn).blob("0,0! -3.4,-5 0,-12! 3.4,-5", BRASS)


def _house(pen: Pen, pose: Pose) -> None:
    bob = pen.at(0, 18, pose.mix(20, hurt=30, slump=70))
    bob.tube("0,0,1.2 0,24,1.2", BRASS)
    bob.ball(0, 26, 5.5, 5.5, BRASS.shifted(.5))
    cog = pen.at(39, -4, pose.phase * 80)
    wheel(cog, 14, 9, Paint(AMBER, 2.6, 6, Finish.FLAT))
    for spoke in range(0, 360, 40):
        cog.at(0, 0, spoke).ball(0, -7, 1.4, 1.6, AMBER[1])
    wheel(pen.at(40, 13, -pose.phase * 102), 8, 7, IRON.shifted(.8))
    pen.plate("26,-32 39,-32 39,18 26,23", Paint(WOOD, 1.2, 2.6, Finish.FLAT))
    pen.crease("31,-28 31,20; 35,-28 35,19")
    wall = pen.within(pen.plate("-27,23 -27,-28 0,-60 27,-28 27,23", TIMBER))
    for x in range(-21, 27, 7):
        wall.crease(f"{x},-60 {x},23")
    wall.crease("-29,-23! 0,-55! 29,-23!", -1, 6)
    for x in (-25, 25):
        pen.tube(f"{x},-22,1.8 {x},-12,2.8 {x},-2,1.6 {x},9,2.8 {x},20,1.8", IVORY.shifted(-.5))
    pen.plate("-31,21 31,21 42,17 42,21 31,27 -31,27", Paint(RED, 1.4, 3.8, Finish.FLAT))
    for x in range(-27, 30, 9):
        pen.plate(f"{x - 2},24 {x},22 {x + 2},24 {x},26", AMBER[6])
    pen.blob("-11,-21! -11,-36 0,-46 11,-36 11,-21!", BRASS)
    pen.blob("-8,-23! -8,-35 0,-43 8,-35 8,-23!", INK)
    _dial(pen.at(0, 1), pose)
    _roof(pen.at(0, -48 - pose.mix(strike=3, hurt=5), pose.mix(hurt=5, slump=9)))
    pen.plate(f"9,-39 19,{-41 + pose.wave()} 19,{-20 + pose.wave()} 9,-22", Paint(TEAL, 2, 4.6, Finish.FLAT))
    pen.plate("14,-33 16,-30 14,-27 12,-30", AMBER[6])


def _scissors(pen: Pen, start: Point, end: Point) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    arm, link = pen.at(*start, math.degrees(math.atan2(dy, dx))), math.hypot(dx, dy) / 4
    half = math.sqrt(max(19 ** 2 - link ** 2, 40)) / 2
    for side, paint in ((1, IRON.shifted(.3)), (-1, IRON.shifted(1.6))):
        for index in range(4):
            arm.tube(f"{index * link},{side * half},1.4 {(index + 1) * link},{-side * half},1.4", paint)
    for index in range(1, 5):
        for side in (-1, 1):
            arm.ball(index * link, side * half, 1.9, 1.9, BRASS.shifted(.6))


def _wing(pen: Pen, spread: float, dim: float) -> None:
    for index, length in enumerate((19, 24, 28, 31)):
        quill = pen.at(0, 0, (1.5 - index) * (13 + spread * 9))
        blade = quill.blob(f"0,0 {length * .6},-4.4 {length},0! {length * .6},3.6", BRASS.shifted(dim + .3))
        quill.within(blade).ball(length, 0, 6, 6, Paint(RED, 2.6 + dim, 4.6 + dim), 1)
    pen.blob("-6,0 0,-7 11,-6! 9,-3! 14,0! 9,3! 11,6! 0,7", ENAMEL.shifted(dim))
    pen.ball(0, 0, 2.4, 2.4, BRASS)


def _head(pen: Pen, pose: Pose) -> None:
    for turn, length in ((62, 15), (34, 19), (6, 17), (-20, 12)):
        plume = pen.at(1, -9, turn + 6 * pose.wave(.2) + pose.strike * 14)
        plume.blob(f"0,0! -3,{-length * .65} 1,{-length}! 3.6,{-length * .6}", Paint(RED, 2, 5, Finish.GLOSS))
    gape = .18 + pose.gape * .82 + .08 * pose.wave(0, 2)
    jaw, bill = pen.at(-7, 4, -gape * 42), pen.at(-7, 2, gape * 20)
    pen.plate("-3,0 {},{} -15,5 {},{} -3,9".format(*pen.find(bill, -14, 0), *pen.find(jaw, -13, 0)), RED[1])
    pen.tube(f"-6,6,1.6 -14,{5 + gape * 3},1.4 {-15 - gape * 9},{4 + gape * 3},.8", Paint(ROSE, 3, 5), 0)
    jaw.blob("3,-1! -19,0! -10,5 3,6!", BRASS.shifted(-.2))
    skull = pen.within(pen.blob("-11,-2 -7,-11 4,-13 13,-5 13,7 3,13 -5,10! -5,3!", ENAMEL))
    skull.blob("-6,7 4,7 14,3! 12,12 0,14", BRASS, 1)
    bill.blob("3,-7! -9,-8 -20,-3 -24,5! -17,1! 3,2!", BRASS.shifted(.6))
    for x in (-14, -10, -6):
        bill.plate(f"{x - 1.6},1.5 {x},4.6 {x + 1.6},1.5", WHITE)
    bill.stroke("-7,-5 -5,-5", AMBER[1])
    pen.ball(3, -3, 7.6, 7.6, BRASS)
    lens = pen.within(pen.ball(3, -3, 5.8, 5.8, INK))
    if pose.mood in (Mood.CALM, Mood.RAGE):
        lens.ball(3, -3, 5, 5, IVORY.shifted(1), 0)
        size = 2.2 if pose.mood is Mood.RAGE else 3
        lens.ball(1.4, -2, size, size, RED[3])
        lens.ball(1.2, -2, size / 2, size / 2, INK)
    else:
        lens.stroke("6,-6! 0,-2! 6,0!" if pose.mood is Mood.PAIN else "-2,-2 8,-2", AMBER[6])
    pen.plate("-6,-5 10,-15 12,-10 -4,-3", Paint(BLUE, .6, 2.6))


def _bird(pen: Pen, pose: Pose) -> None:
    spread = .3 + .3 * pose.wave(0, 2) + max(pose.wind, pose.strike, pose.hurt) * .6
    _wing(pen.at(-5, 0, -50 + spread * 45, .8, (-1, 1)), spread, -.5)
    for turn in (90, 70, 50):
        pen.at(5, 8, turn).blob("0,0 12,-3.4 21,0! 12,3.4", Paint(RED if turn == 70 else TEAL, 2, 4.6))
    for x in (-6, 1):
        pen.tube(f"{x},12,1.4 {x + 1},20,1.1! {x - 4},23,.8", BRASS)
        pen.tube(f"{x + 1},20,1 {x},25,.7", BRASS, 0)
    breast = pen.within(pen.blob("-15,-2 -6,-13 8,-10 14,2 8,13 -7,14", ENAMEL))
    breast.blob("-17,-8 -4,-7 1,4 -1,16 -16,14", IVORY.shifted(.4), 1)
    breast.stroke("-14,0! -11,2! -8,0! -5,2! -2,0!; -13,5! -10,7! -7,5! -4,7! -1,5!; -9,10! -6,12! -3,10!", TEAL[3])
    _wing(pen.at(6, 1, 58 - spread * 45 - pose.slump * 30, .85), spread, 0)
    _head(pen.at(-7, -17, pose.mix(0, 12, 8, 25, -15) + 5 * pose.wave(.2)), pose)


def figure(pen: Pen, pose: Pose) -> None:
    house = pen.at(22 + pose.mix(wind=4, strike=-5, hurt=5), -58 + pose.mix(0, 3, 1, -1, 28) + pose.walk * 2 * pose.wave(.25, 2),
                   pose.mix(0, 5, -6, 7, -7) + pose.walk * 3 * pose.wave())
    for index, hip in enumerate((-19, 21)):
        dx, dy = pose.step(index / 2, 7, 6)
        _weight(pen, pen.find(house, hip, 26), (22 + hip * (1 + pose.slump * .9) + dx, dy + 1))
    _house(house, pose)
    x, y = -46 + pose.mix(3, 22, -24, 12, -2), -77 + pose.mix(0, -8, 38, -8, 53) + 2 * pose.wave(.25)
    _scissors(pen, pen.find(house, 2, -32), (x + 9, y - 7))
    _bird(pen.at(x, y, pose.mix(0, 12, -22, 22, -20), 1.12), pose)


CUCKOO = cast("cuckoo", figure, height=126, shadow=50, breath_ms=120, stride_ms=90)
