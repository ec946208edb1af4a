"""A clockwork spider: a pocket watch for a face, a cog for a back, and a key that never stops turning."""
import math

from bestiary.acting import Pose, cast
from bestiary.features import BRASS, IRON, eye, wheel
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, CREAM, INK, RED, STEEL, TILE

RUBY = ".....EE ..EEEEE EEEiWE. .EiiiE. ..EEE.."


def _legs(pen: Pen, body: Pen, pose: Pose, toes: tuple[int, ...], far: int) -> None:
    for index, toe in enumerate(toes):
        dx, dy = pose.step((index + far) / 2, 4, 5)
        front = toe < -25
        x = toe * (1 + pose.slump * .25) + dx + pose.mix(strike=-24 if front else -7)
        y = dy - far * 4 - pose.mix(wind=27, strike=9, hurt=12) * front
        hip, (kx, ky) = pen.find(body, toe * .25 + 1, 5), pen.find(body, toe * .76 + dx / 2, dy + 8 - abs(toe) * .55 - far * 4)
        pen.tube(f"{hip[0]},{hip[1]},1.3 {kx},{ky},1.3", IRON.shifted(.6 - far))
        pen.tube(f"{kx},{ky},1.6 {(kx + x) / 2 + toe / 12},{ky * .6 + y * .4},2 {x},{y},.6", IRON.shifted(1.1 - far))
        pen.ball(kx, ky, 2.4, 2.4, BRASS.shifted(-far))


def _face(pen: Pen, pose: Pose) -> None:
    for side in (-1, 1):
        pen.at(side * 4 - 1, 9, -side * (pose.gape * 35 + 6 * pose.wave(0, 2))).tube(f"0,0,2.2 {side},5,1.8 {-side * 2},9,.5",
                                                                                     Paint(STEEL, 3, 6))
    pen.put(pen.oval(0, -15, 3.8, 3.4) & ~pen.oval(0, -15, 1.8, 1.5), BRASS)
    pen.ball(0, 0, 13.6, 13, BRASS)
    dial = pen.within(pen.ball(-1, 0, 10.6, 10.4, Paint(CREAM, 4.4, 6.4)))
    for hour in (0, 1, 5, 6, 7, 11):
        dial.at(-1, 0, hour * 30).stroke("0,-8 0,-9", CREAM[2])
    for side in (-1, 1):
        eye(pen, side * 5 - 1, -2, pose, RUBY, RED, side)
        pen.at(-1, 3, side * (118 - pose.gape * 35)).stroke("0,0 0,-6", INK)
    pen.ball(-1, 3, 1.3, 1.3, AMBER[3])


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=5, strike=-13, hurt=6), -19 + pose.mix(1.2, 1, -1, -3, 6), pose.mix(0, 18, -8, 16, -14))
    _legs(pen, body, pose, (-23, -12, 25), 1)
    key = body.at(13, -18, 24, squash=(.25 + .75 * abs(math.cos(pose.phase * math.pi)), 1))
    body.at(13, -18, 24).tube("0,4,1.5 0,-10,1.5", IRON.shifted(1))
    key.put((key.oval(-5, -12, 5) | key.oval(5, -12, 5)) & ~key.oval(-5.5, -12, 2) & ~key.oval(5.5, -12, 2), IRON.shifted(1.4))
    cog = body.at(9, -9, pose.phase * 72)
    wheel(cog, 15, 10, Paint(TILE, 2.6, 6, Finish.FLAT))
    cog.ball(0, 0, 9, 9, TILE[1])
    for spoke in range(5):
        cog.at(0, 0, spoke * 72).tube("0,0,1.4 0,-9,1.4", BRASS, 0)
    cog.ball(0, 0, 3, 3, Paint(RED, 2.6, 5, Finish.GLOSS))
    _legs(pen, body, pose, (-34, 35, 20), 0)
    _face(body.at(-6, 1), pose)


COGLING = cast("cogling", figure, height=50, shadow=24, breath_ms=90, stride_ms=45)
