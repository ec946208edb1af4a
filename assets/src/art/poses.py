"""A pose is a handful of joint positions, so any pose fits anyone. Here are those of the field: standing, walking, running."""
import math
from dataclasses import dataclass, replace

from pixels import Point

DOWN, RIGHT, UP, LEFT = range(4)  # the doll has no left view: it is the right one, mirrored


@dataclass(frozen=True)
class Pose:
    """Pairs are far side first in profile, else left of the picture first."""
    feet: tuple[Point, Point]  # from the point that the person stands on
    hands: tuple[Point, Point]  # from the neck
    body: tuple[int, int] = (0, 0)  # how far the hips have moved
    lean: int = 0  # how far the neck is ahead of the hips
    nod: int = 0  # how far the head has sunk
    wind: float = 0  # how far cloth streams out, 0..1
    phase: float = 0  # of the wave in the cloth
    aim: tuple[float | None, float | None] = (None, None)  # each hand's weapon, in degrees clockwise from upright
    face: str = ""  # one of parts.EXPRESSIONS
    smear: tuple[float, float, float] | None = None  # a swing about the chest: radius, first and last angle
    sparks: tuple[Point, ...] = ()  # from the neck
    aura: bool = False  # a rim of the wearer's own light


Timeline = list[tuple[Pose, int]]  # each pose with its time on screen, in milliseconds

# One foot over a cycle, as (forward, lift); the other is half a cycle behind.
WALK = ((7, 0), (2, 0), (-3, 0), (-7, 2), (-3, 3), (3, 2))
MARCH = ((8, 0), (2.7, 0), (-2.7, 0), (-8, 0), (-9, 3), (-4, 4), (2, 3), (7, 2))  # longer and quicker, for the heroes
RUN = ((6, 0), (-3, 0), (-11, 4), (-10, 8), (1, 6), (10, 3))


def still(view: int) -> Pose:
    if view == RIGHT:
        return Pose(((2, 0), (-2, 0)), ((3, 10), (-2, 10)))
    return Pose(((-3, 0), (3, 0)), ((-8, 10), (8, 10)))


def stand(view: int, breath_ms: int) -> Timeline:
    """Two slow breaths and a blink."""
    full = still(view)
    spent = replace(full, body=(0, 1), phase=math.pi)
    half = breath_ms // 2
    return [(full, half), (spent, half), (full, half - 300), (replace(full, face="shut"), 120), (full, 180), (spent, half)]


def _step(view: int, frame: int, gait: tuple[Point, ...], dips: tuple[int, ...]) -> Pose:
    (a, lift_a), (b, lift_b) = gait[frame], gait[frame - len(dips)]
    body, phase = (0, dips[frame % len(dips)]), frame * math.tau / len(gait)
    if view == RIGHT:
        hands = ((1 - a * .85, 10 - abs(a) // 3), (-1 - b * .85, 10 - abs(b) // 3))
        return Pose(((a, -lift_a), (b, -lift_b)), hands, body, wind=.45, phase=phase)
    return Pose(((-3, -lift_a), (3, -lift_b)), ((-8 + (a < -2), 9 - a / 3), (8 - (b < -2), 9 - b / 3)), body, wind=.2, phase=phase)


def _bound(view: int, frame: int) -> Pose:
    (a, lift_a), (b, lift_b) = RUN[frame], RUN[frame - 3]
    rise, phase = (2, 1, -1)[frame % 3], frame * math.tau / 6
    if view == RIGHT:
        hands = ((-a * .9, 8 - abs(a) * .2), (-2 - b * .9, 8 - abs(b) * .2))
        return Pose(((a, -lift_a), (b, -lift_b)), hands, (0, rise), lean=4, nod=1, wind=1, phase=phase)
    hands = ((-7 - a * .25, 6 - a * .1), (7 + b * .25, 6 - b * .1))
    feet = ((-3 + (lift_a == 0), -lift_a * .8), (3 - (lift_b == 0), -lift_b * .8))
    return Pose(feet, hands, (0, rise), lean=(1, 0, -1, -1, 0, 1)[frame], nod=2 if view == DOWN else 1, wind=.9, phase=phase)


def walk(view: int, frame_ms: int) -> Timeline:
    return [(_step(view, frame, WALK, (1, 1, 0)), frame_ms) for frame in range(6)]


def march(view: int, frame_ms: int) -> Timeline:
    return [(replace(_step(view, frame, MARCH, (1, 1, 0, 0)), lean=int(view == RIGHT)), frame_ms) for frame in range(8)]


def run(view: int, frame_ms: int) -> Timeline:
    return [(_bound(view, frame), frame_ms) for frame in range(6)]
