"""A lean winter wolf whose hackles have frozen into blades."""
from bestiary.acting import Pose, cast
from bestiary.features import FIERCE, eye, leg, shard
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, CREAM, INK, RED, STEEL, WHITE

COAT = Paint(STEEL, .2, 2.6, Finish.FUR)
SLEEK = Paint(STEEL, .4, 2.4)
RIME = Paint(STEEL, 3.2, 6.2)


def _legs(pen: Pen, body: Pen, pose: Pose, far: int) -> None:
    paint = SLEEK.shifted(-.9 * far)
    dx, dy = pose.step(far / 2, 8, 5)
    paw = pen.at(-12 - far * 9 + dx + pose.mix(strike=-34 + far * 4, hurt=4, slump=-14), dy - 2 - far * 3 + pose.mix(strike=-15, hurt=-4))
    leg(pen, pen.find(body, -11 - far * 4, 1), pen.find(paw, 1, -1), -13, (5.6, 2.6, 1.9), paint, 1)
    dx, dy = pose.step(far / 2 + .5, 7, 4)
    hind = pen.at(25 - far * 10 + dx + pose.mix(strike=-3), dy - 2 - far * 3)
    hock = pen.find(hind, 2 + pose.slump * 7, -9 + pose.slump * 8)
    leg(pen, pen.find(body, 19 - far * 3, -1), hock, 10.5, (7, 3.6, 1.8), paint, 1)
    pen.tube("{},{},1.9 {},{},1.8".format(*hock, *pen.find(hind, 0, 0)), paint, 0)
    for foot in (paw, hind):
        foot.blob("2,-3 3,2! -5,2! -4,-1 -1,-3", RIME.shifted(-far), 0)
        foot.crease("-3,1 -3,2; -1,1 -1,2", -2)


def _head(pen: Pen, pose: Pose) -> None:
    flat = pose.mix(wind=25, strike=25, hurt=35, slump=45)
    pen.at(-2, -7, flat).plate("-4,2 -2,-11 4,0", SLEEK.shifted(-.5))
    jaw = pen.at(-1, 4, -16 - pose.gape * 26)
    pen.plate("0,3 -14,3 {},{}".format(*pen.find(jaw, -14, 1)), RED[2])
    jaw.blob("4,-2 -14,0! -12,3 -2,5 4,4", SLEEK.shifted(.8))
    jaw.stroke("-11,0 -4,-1", RED[3])
    jaw.plate("-13,1 -12.5,-3 -10.5,1", WHITE)
    skull = pen.within(pen.blob("-18,-2! -10,-4! -6,-8 2,-9 9,-5 14,0! 10,1! 14,6! 8,5! 9,10! 1,6 -3,3! -17,3", SLEEK.shifted(.5)))
    skull.blob("-20,1! -8,0 -1,1 6,-1 16,2! 10,12! -2,6! -20,5!", RIME, 0)
    pen.stroke("-17,3 -8,3 -3,3! -1,1", INK)
    for x, length in ((-14, 4), (-10, 2), (-6, 3)):
        pen.plate(f"{x - 1.2},3.2 {x},{4 + length} {x + 1.3},3.2", CREAM[6])
    pen.ball(-18, -1, 2.4, 2, INK)
    pen.crease("-12,-3 -11,-1; -10,-4 -9,-2", -2)
    ear = pen.at(5, -6, flat + 10)
    ear.plate("-4,1 1,-13 5,2", SLEEK.shifted(.7))
    ear.plate("-1,0 1,-8 3,1", RED[2])
    eye(pen, -2, -4, pose, FIERCE, AMBER)


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=7, strike=-16, hurt=7), -27 + pose.mix(.7, 6, -4, 0, 18) + pose.walk * pose.wave(0, 2),
                  pose.mix(0, -9, 12, 10) - 3)
    _legs(pen, body, pose, 1)
    tail = body.at(22, -4, pose.mix(7, -25, 5, 50, 40) - 8, .78)
    brush = tail.blob("-2,-2 8,-5 15,-12 16,-22! 20,-16! 23,-19! 23,-9! 26,-9! 20,0! 22,2! 12,5 0,3", COAT.shifted(.3))
    tail.within(brush).blob("10,-10! 15,-10! 16,-6! 19,-9! 22,-4! 30,-10! 20,-28!", RIME, 0)
    for x, y, length, turn in ((-12, -11, 17, 14), (-4, -10, 20, 32), (4, -7, 14, 42), (12, -6, 10, 50)):
        shard(body.at(x, y, turn - pose.wind * 14), length + pose.wind * 3, 3.2)
    body.blob("-20,-6 -9,-13 6,-8 20,-8 27,-2 21,5 10,2 4,7! 2,5! -3,11! -5,9! -11,12 -19,6", COAT)
    body.crease("0,-2 1,3; 4,-2 5,2; 8,-2 8,0")
    _legs(pen, body, pose, 0)
    for x, y, dx, dy in ((-18, 3, 1, 13), (-15, 0, 7, 10), (-15, -4, 12, 5), (-16, -8, 13, -1), (-19, -10, 10, -6), (-21, 2, -1, 10)):
        body.tube(f"{x},{y},4.6 {x + dx * .5},{y + dy * .45},3.6 {x + dx},{y + dy},.5", RIME, 1)
    _head(body.at(-21, -8 + pose.mix(wind=3, slump=8) + pose.wave(.2) * .7, pose.mix(0, 4, 6, 22) - 9, 1.08), pose)


WOLF = cast("wolf", figure, height=54, shadow=32, stride_ms=60)
