"""How each hero celebrates a victory."""
import math
from dataclasses import replace

from poses import DOWN, LEFT, RIGHT, UP, Pose

Cheer = list[tuple[int, Pose, int]]  # each frame's view, pose and time on screen, in milliseconds
ASTRIDE, TOGETHER = ((-5, 0), (5, 0)), ((-3, 0), (3, 0))


def _leap(pose: Pose) -> Cheer:
    crouch = replace(pose, body=(0, 3), hands=(pose.hands[0], (pose.hands[1][0] + 1, 3)))
    low, high = (replace(pose, feet=((-4, -up - 1), (4, -up - 3)), body=(0, -up), phase=up) for up in (4, 7))
    return [(DOWN, crouch, 140), (DOWN, low, 60), (DOWN, high, 150), (DOWN, low, 60), (DOWN, replace(pose, body=(0, 2)), 90)]


def _hold(pose: Pose, glint: tuple[float, float]) -> Cheer:
    """The wind plays, and the weapon glints once."""
    sparks = ((glint,), (glint, glint), (glint,))
    return [(DOWN, replace(pose, phase=i * math.tau / 4, sparks=sparks[i] if i < 3 else ()), 110 if i < 3 else 190) for i in range(8)]


def salute() -> Cheer:
    """The sword twirls, and goes up."""
    raised = Pose(ASTRIDE, ((-7, 9), (14, -2)), wind=.7, aim=(None, 0), face="glad")
    twirl = [(DOWN, replace(raised, hands=((-8, 9), (14, 5)), aim=(None, aim), face="", phase=aim / 60), 50) for aim in range(45, 360, 45)]
    return [*twirl, *_leap(raised), *_hold(raised, (14, -22))]


def curtsy() -> Cheer:
    """A turn on the spot, a dip, and the lantern held high."""
    raised = Pose(TOGETHER, ((-12, 2), (12, 1)), wind=.6, aim=(None, 0), face="glad")
    profile = Pose(((2, -3), (-1, -1)), ((9, 3), (11, 3)), (0, -1), wind=1, aim=(None, 0), face="glad")
    back = replace(raised, hands=((-12, 3), (12, 4)), aim=(0, None), body=(0, -1), wind=1)
    dips = [(DOWN, replace(raised, hands=((-11, 8), (12, 6 - dip)), body=(0, dip), nod=dip // 2, face="shut"), ms)
            for dip, ms in ((1, 90), (4, 320), (2, 90))]
    return [(RIGHT, profile, 100), (UP, back, 100), (LEFT, profile, 100), *dips, *_hold(raised, (20, -14))]


def jig() -> Cheer:
    """From foot to foot, spinning both daggers: he is alive."""
    frames = []
    for i in range(8):
        side, up = 1 if i < 4 else -1, (0, 3, 4, 2)[i % 4]
        feet = ((-4, -up - 4 * (side > 0)), (4, -up - 4 * (side < 0)))
        frames.append((DOWN, Pose(feet, ((-13, 3 + 3 * side), (13, 3 - 3 * side)), (side, 1 - up), lean=2 * side, wind=.8, phase=i,
                                  aim=(-i * 90, i * 90), face="glad"), 85))
    return [*frames, *frames, *_hold(Pose(ASTRIDE, ((-10, 8), (12, -2)), aim=(-135, 26.6), face="glad"), (17, -12))[:5]]


def down_tools() -> Cheer:
    """The mallet goes up and comes down to be leant on; one nod."""
    raised = Pose(ASTRIDE, ((-8, 9), (15, -3)), aim=(None, 0), face="fierce")
    resting = Pose(ASTRIDE, ((-7, 9), (15, 0)), lean=1, aim=(None, 180))
    return [(DOWN, replace(raised, hands=((-9, 8), (13, 7)), body=(0, 3), aim=(None, 45)), 140), (DOWN, raised, 300),
            (DOWN, replace(raised, hands=((-10, 6), (13, 2)), aim=(None, 90), smear=(37, 30, 85)), 60),
            (DOWN, replace(resting, hands=((-11, 4), (15, -2)), body=(0, 2), face="fierce", sparks=((4, 22), (27, 21))), 140),
            (DOWN, resting, 400), (DOWN, replace(resting, nod=2, face="shut"), 200), *_hold(replace(resting, face="glad"), (20, 15))]


def loop_the_kite() -> Cheer:
    """The kite swoops from side to side, and lifts her off her feet."""
    flying = Pose(ASTRIDE, ((-10, 8), (13, -2)), wind=.6, aim=(None, 20), face="glad")
    swoop = [(DOWN, replace(flying, hands=((-11, 5), (12 + aim // 30, aim // 20 - 1)), lean=aim // 30, aim=(None, aim), phase=i), 80)
             for i, aim in enumerate((35, 63, 80, 63, 35, 10, -10, 0))]
    return [*swoop, *_leap(flying), *_hold(flying, (26, -38))]
