"""A salvage beetle of rusting boiler plate, with a circular saw on its horn. Everything looks like scrap to it."""
from bestiary.acting import Mood, Pose, cast
from bestiary.features import BRASS, IRON, dapples, glint, leg, wheel
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, INK, STEEL, TEAL, TILE

RUST = Paint(TILE, 2.6, 6.2, Finish.GLOSS)
VERDIGRIS = Paint(TEAL, 1.6, 5, Finish.GLOSS)


def _legs(pen: Pen, body: Pen, pose: Pose, far: int) -> None:
    for index, x in enumerate((-9, 10, 26)):
        dx, dy = pose.step((index + far) / 2, 4, 3)
        foot = pen.at(x + (index - 1) * (6 + pose.slump * 7) + dx - far * 7 - pose.strike * 8, dy - far * 4)
        joint = leg(pen, pen.find(body, x - far * 5, 3), pen.find(foot, 0, -1), -9 if index else 9, (2.6, 2.6, 1.2),
                    IRON.shifted(.9 - far))
        foot.tube("0,-1,1.2 -4,0,.7", IRON.shifted(1 - far), 0)
        pen.ball(*joint, 2, 2, BRASS.shifted(-far))


def _case(pen: Pen) -> None:
    mask = pen.blob("-4,-16 9,-22 25,-17 34,-5 34,5! 14,7 -3,5!", RUST)
    case = pen.within(mask)
    case.put(mask & (dapples(pen, 5, 4) + pen.fields()[1] / -30 > .62), VERDIGRIS.shifted(.3), 1)
    case.crease("0,-17 16,-15 29,-6 33,3; 11,-15 15,-4 14,6", -2)
    case.tube("-3,4,1.8 14,6,1.8 34,4,1.8", BRASS.shifted(-.4))
    for x, y in ((3, 0), (9, 1), (19, 1), (25, 0), (9, -11), (11, -5), (23, -7)):
        pen.crease(f"{x + 1},{y + 1} {x + 1},{y + 1}", -2)
        pen.stroke(f"{x},{y} {x},{y}", AMBER[7])


def _head(pen: Pen, pose: Pose) -> None:
    saw = pen.at(-15, -25, -pose.phase * 90 - pose.strike * 15)
    disc = saw.within(wheel(saw, 15, 12, Paint(STEEL, 3, 5.6, Finish.FLAT), 4))
    disc.tint(saw.oval(0, 0, 8.5) & ~saw.oval(0, 0, 7.2), -1)
    for turn in range(0, 360, 90):
        saw.at(0, 0, turn).crease("0,-4 3,-10", 1, 2)
    pen.tube("-4,-5,4.4 -12,-11,3 -15,-17,2.4 -15,-25,2.4", VERDIGRIS)
    pen.ball(-15, -25, 3.6, 3.6, BRASS)
    pen.stroke("-16,-25 -14,-25", INK)
    pen.at(-10, 7, -pose.gape * 30 - 5 * pose.wave(0, 2)).blob("2,-2 -6,1 -12,-2! -8,5 1,4", BRASS)
    pen.blob("-15,1 -11,-8 2,-10 9,-3 7,7 -8,9", RUST.shifted(.3))
    pen.blob("-14,-3! -5,-2! 6,-6! 6,1 -4,3 -13,2!", INK)
    for x, side, size in ((1, 1, 1), (-10, -1, .7)):
        if pose.mood in (Mood.CALM, Mood.RAGE):
            pen.at(x, -1, size=size, squash=(side, 1)).blob("-4,1! 4,-3! 3,1.4 0,2.6", Paint(AMBER, 5.6, 7.4, Finish.GLOW), 0)
        else:
            pen.stroke(f"{x - 2},0 {x + 2},0", AMBER[5])
    pen.stroke("-10,5 -10,7; -7,5 -7,8; -4,5 -4,8; -1,5 -1,7", TILE[0])
    for index, (x, y) in enumerate(((-34, -14), (-38, -24), (-30, -5), (-41, -9))):
        glint(pen, x, y, pose.mix(wind=1.5, strike=3.5) - .8 - (index + pose.phase * 7) % 2)


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=6, strike=-14, hurt=6) + 2, -18 + pose.mix(.7, 0, 0, -2, 10), pose.mix(0, 9, -5, 10))
    _legs(pen, body, pose, 1)
    body.ball(12, 1, 22, 9, IRON)
    body.crease("14,0 14,10; 20,0 20,9; 26,0 26,8; 8,0 8,10", -2)
    body.ball(14, -6, 15, 9, Paint(AMBER, 3, 6.6, Finish.GLOW))
    _legs(pen, body, pose, 0)
    _case(body.at(0, -2, pose.mix(1, -12, -20, -14)))
    plate = body.blob("-17,-5 -13,-17 -9,-20! -9,-28! -2,-21! 3,-17 4,-4 1,6! -13,5!", VERDIGRIS)
    body.within(plate).stroke("0,-18 2,-5 0,5", AMBER[5])
    _head(body.at(-15, -1, pose.mix(2, 18, -32, 14, -15)), pose)


SCARAB = cast("scarab", figure, height=55, shadow=34, breath_ms=80, stride_ms=60)
