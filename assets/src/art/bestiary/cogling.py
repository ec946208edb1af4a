"""A clockwork spider: a pocket watch for a face, a cog for a back, and a key that never stops turning."""
import math

from bestiary.acting import Pose, cast
from bestiary.features import BRASS, FIERCE, IRON, eye, leg, wheel
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, CREAM, INK, RED, STEEL, TILE


def _legs(pen: Pen, body: Pen, pose: Pose, toes: tuple[int, ...], far: int) -> None:
    for index, toe in enumerate(toes):
        dx, dy = pose.step((index + far) / 2, 4, 5)
        raised = pose.mix(wind=30, strike=9, hurt=12) * (toe < -20)
        foot = (toe * (1 + pose.slump * .25) + dx + pose.mix(strike=-24 if toe < -20 else -7), dy - far * 4 - raised)
        bone = math.copysign(7 + abs(toe) * .42, -toe)
        joint = leg(pen, pen.find(body, toe * .2 + 2, 4), foot, bone, (1.5, 2, .6), IRON.shifted(.8 - far))
        pen.ball(*joint, 2.4, 2.4, BRASS.shifted(-far))


def _face(pen: Pen, pose: Pose) -> None:
    for side in (-1, 1):
        pen.at(side * 4 - 1, 9, -side * (pose.gape * 35 + 6 * pose.wave(0, 2))).tube(f"0,0,2.2 {side},5,1.8 {-side * 2},9,.5",
                                                                                     Paint(STEEL, 3, 6))
    pen.put(pen.oval(0, -15, 3.8, 3.4) & ~pen.oval(0, -15, 1.8, 1.5), BRASS)
    pen.ball(1, 0, 13, 12.5, BRASS)
    dial = pen.within(pen.ball(-1, 0, 10, 10, Paint(CREAM, 4.4, 6.4)))
    for hour in (0, 1, 4, 5, 6, 7, 8, 11):
        dial.at(-1, 0, hour * 30).stroke("0,-8 0,-9", CREAM[1])
    for side in (-1, 1):
        eye(pen, side * 5 - 1, -2, pose, FIERCE.replace("k", "j").replace("i", "j").replace("j", "i"), RED, side)
        pen.at(-1, 3, side * (118 - pose.gape * 35)).stroke("0,0 0,-6", INK)
    pen.ball(-1, 3, 1.3, 1.3, AMBER[3])


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=5, strike=-13, hurt=6), -19 + pose.mix(1.2, 1, -1, -3, 9), pose.mix(0, 18, -8, 16, -14))
    _legs(pen, body, pose, (-23, -12, 23), 1)
    key = body.at(14, -14, 28, squash=(.25 + .75 * abs(math.cos(pose.phase * math.pi)), 1))
    body.at(14, -14, 28).tube("0,4,1.5 0,-10,1.5", IRON.shifted(1))
    key.put((key.oval(-5, -12, 5) | key.oval(5, -12, 5)) & ~key.oval(-5.5, -12, 2) & ~key.oval(5.5, -12, 2), IRON.shifted(1.4))
    cog = body.at(10, -5, pose.phase * 72)
    wheel(cog, 15, 10, Paint(TILE, 2, 5.4, Finish.FLAT))
    cog.ball(0, 0, 9, 9, TILE[1])
    for spoke in range(5):
        cog.at(0, 0, spoke * 72).tube("0,0,1.4 0,-9,1.4", BRASS, 0)
    cog.ball(0, 0, 3, 3, Paint(RED, 2.6, 5, Finish.GLOSS))
    _legs(pen, body, pose, (-30, 31, 17), 0)
    _face(body.at(-7, 0), pose)


COGLING = cast("cogling", figure, height=48, shadow=24, breath_ms=90, stride_ms=45)
