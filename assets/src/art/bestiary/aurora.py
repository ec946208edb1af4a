"""A jellyfish of the northern lights: serene, crowned with stars, and trailing curtains of colour."""
import numpy as np

from bestiary.acting import Mood, Pose, cast
from bestiary.features import eye, glint, motes
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, INK, ROSE, TEAL, VIOLET, WHITE, Ramp

DREAMY = "........E .EEEEEEE. EEEEEEEE. EWEEiWWE. .EiijWE.. ..EEEE..."


def _ribbon(pen: Pen, pose: Pose, x: float, length: float, width: float, ramp: Ramp) -> None:
    """It hangs from `x`, and a wave runs down it."""
    length *= 1 + pose.mix(wind=-.3, slump=-.8)
    spread = x * (.35 + pose.mix(wind=1, hurt=.7, slump=1.6)) + pose.mix(strike=-34, walk=13)
    points = [(x + spread * t * t + 4.5 * t ** .5 * pose.wave(t * 1.25 + x / 60), t * length * (1 - pose.strike * t * .5), radius * width)
              for t, radius in zip(np.linspace(0, 1, 8), (.7, .85, 1, 1, .9, .75, .5, .2))]
    mask = pen.tube(" ".join(f"{px},{py},{max(radius, .7)}" for px, py, radius in points), Paint(ramp, 3.2, 5.4, Finish.GLOW))
    v = pen.fields()[1]
    pen.tint(mask & (np.sin(v / 4 - pose.phase * 2 * np.pi + x) > .45), 1)
    if width < 2:
        pen.ball(*points[-1][:2], 1.8, 2.2, Paint(AMBER, 5, 7.4))


def _bell(pen: Pen, pose: Pose) -> None:
    for x, height in ((-11, 6), (11, 6), (-6, 9), (6, 9), (0, 13)):
        spike = pen.at(x, -22 + abs(x) * .25, x * 2.4)
        spike.plate(f"-2.4,2 0,{-height} 2.4,2", Paint(AMBER, 4.4, 7))
    dome = pen.within(pen.blob("-22,0 -20,-13 -11,-22 0,-24 11,-22 20,-13 22,0 0,4", Paint(VIOLET, 2.4, 5, Finish.GLOSS)))
    u, v = pen.fields()
    curtain = v + 1.6 * np.sin(u / 3.4 + pose.phase * 2 * np.pi) - (u / 12) ** 2
    for level, colour in ((-17, ROSE[4]), (-14.5, ROSE[5]), (-12, TEAL[6]), (-4, TEAL[5])):
        dome.put(curtain > level, colour)
    dome.tint(~pen.oval(-5, -8, 22, 20), -1)
    for x, y in ((13, -18), (-2, -21), (6, -20)):
        dome.ball(x, y, 1, 1, TEAL[6] if pose.wave(x / 9) > 0 else TEAL[4])
    dome.stroke("-16,-15 -12,-19", WHITE)
    for x in (-21, 21, -15, 15, -8, 8, 0):
        pen.ball(x, 4 - (x / 12) ** 2 + pose.wave(x / 30) * .8, 4.6, 3, Paint(ROSE, 2.6, 5.6), 1)
    for side in (-1, 1):
        eye(pen, side * 7 - 3, -8, pose, DREAMY, VIOLET, side)
    if pose.mood in (Mood.CALM, Mood.BLINK):
        pen.stroke("-5,-3! -3,-2! -1,-3!", TEAL[1])
    else:
        pen.ball(-3, -2, 1.8, 2.2, INK)


def figure(pen: Pen, pose: Pose) -> None:
    pulse = pose.mix(.06, .16, -.12, -.14, .25)
    body = pen.at(pose.mix(wind=5, strike=-8, hurt=8), -47 + pose.mix(2, -5, 2, -2, 38), pose.mix(0, -6, 18, 16, -6, -10))
    for x, length, width, ramp in ((-18, 27, 1, VIOLET), (18, 29, 1, VIOLET), (-11, 36, 3.6, ROSE), (11, 37, 3.6, VIOLET),
                                   (4, 34, 3.8, AMBER), (-3, 43, 4, TEAL)):
        _ribbon(body, pose, x, length, width, ramp)
    _bell(body.at(0, 0, squash=(1 + pulse, 1 - pulse)), pose)
    motes(body, pose, ((-27, 10), (28, 4), (22, 30 - pose.slump * 26)), 20, TEAL)
    glint(body, 0, -38, pose.mix(1, 3, 3, slump=-3) + 1)


AURORA = cast("aurora", figure, height=80, shadow=15, breath_ms=140, stride_ms=100)
