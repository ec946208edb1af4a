"""Parts that several monsters have: eyes, jointed legs, shards of ice, wheels, flames and sparks."""
import math

import numpy as np

from bestiary.acting import Mood, Pose
from bestiary.pen import Finish, Paint, Pen
from effects import spark
from palette import AMBER, BLUE, CREAM, INK, RED, STEEL, WATER, WHITE, Ramp
from pixels import Field, Mask, Point, grid

BRASS = Paint(AMBER, 2.4, 6, Finish.GLOSS)
IRON = Paint(STEEL, .8, 4, Finish.GLOSS)
IVORY = Paint(CREAM, 3.2, 6.4)
# The eye on the right of a face: E ink, W white, ijk the iris from dark to light.
FIERCE = "......EEE ...EEEEEE EEEEkWkE. .EjkEkkE. .EijEjE.. ..EEEE..."
SLY = ".EEEEEEE EEEEEEE. EWEjWWE. EWjjWE.. .EEEE..."
SHUT = "....... ....... E.....E .EEEEE. ......."
SCREWED = "....EEE ..EEE.. EEE.... ..EEE.. ....EEE"


def eye(pen: Pen, x: float, y: float, pose: Pose, art: str, iris: Ramp, side: int = 1, lid: int = INK) -> None:
    """A text-grid eye; `side` -1 mirrors it. `lid` is its colour when shut."""
    shut = {Mood.BLINK: SHUT, Mood.PAIN: SCREWED}.get(pose.mood)
    legend = iris.keys("ijk", 4 + (pose.mood is Mood.RAGE)) | {"E": lid if shut else INK, "W": WHITE}
    pen.stamp(grid(shut or art, legend)[:, ::side], x, y)


def great_eye(pen: Pen, pose: Pose, iris: Ramp, lid: int = INK) -> None:
    """A slanted eye ten steps wide that can be drawn at any size."""
    if pose.mood in (Mood.BLINK, Mood.PAIN):
        pen.stroke("-5,1 0,2 5,-1" if pose.mood is Mood.BLINK else "4,-3! -4,1! 4,3!", lid, 2)
        return
    pen.blob("-6.5,1.5! 0,-2.6 6.5,-4.6! 4.6,1.6 0,3.8", INK)
    inside = pen.within(pen.blob("-4.4,1.4! 0,-1 4.6,-2.6! 3.4,1 0,2.6", Paint(iris, 4.6, 7, Finish.GLOW), 0))
    inside.ball(-.4, 0, .7 if pose.mood is Mood.RAGE else 1.1, 2.4, INK)
    inside.ball(1.8, -.8, .8, .8, WHITE)


def knee(hip: Point, foot: Point, bone: float) -> Point:
    """The joint between two bones of one length. Under a hip, it bends forward; a negative length bends it back."""
    dx, dy = foot[0] - hip[0], foot[1] - hip[1]
    reach = math.hypot(dx, dy)
    out = math.copysign(math.sqrt(max(bone ** 2 - reach ** 2 / 4, 0)), bone) / reach
    return hip[0] + dx / 2 - dy * out, hip[1] + dy / 2 + dx * out


def leg(pen: Pen, hip: Point, foot: Point, bone: float, radii: tuple[float, float, float], paint: Paint, seam: int = 2) -> Point:
    """Returns where the knee is."""
    joint = knee(hip, foot, bone)
    pen.tube(" ".join(f"{x},{y},{radius}!" for (x, y), radius in zip((hip, joint, foot), radii)), paint, seam)
    return joint


def shard(pen: Pen, length: float, half: float, ramp: Ramp = WATER, step: int = 4) -> None:
    """A crystal that points up from the pen's origin."""
    neck = -length * .4
    inside = pen.within(pen.plate(f"{-half * .8},0 {-half},{neck} 0,{-length} {half},{neck} {half * .8},0", Paint(ramp, step, step)))
    inside.plate(f"{-half - 1},1 {-half - 1},{-length} 0,{-length} {half * .15},{neck} 0,1", ramp[step + 2])
    inside.stroke(f"{-half * .3},{neck * .6} 0,{-length}", ramp[step + 3])


def wheel(pen: Pen, radius: float, teeth: int, paint: Paint, hook: float = 0) -> Mask:
    """A toothed disc; `hook` rakes its teeth into a saw's."""
    profile = ((0, 0), (.04, 1)) if hook else ((0, 0), (.12, 1), (.45, 1), (.57, 0))
    depth = hook or max(2.4, radius / 5)
    rim = [((tooth + along) * math.tau / teeth, radius - depth * (1 - out)) for tooth in range(teeth) for along, out in profile]
    return pen.plate(" ".join(f"{reach * math.cos(turn)},{reach * math.sin(turn)}" for turn, reach in rim), paint)


def flame(pen: Pen, height: float, half: float, pose: Pose, lag: float = 0, cold: bool = False) -> None:
    """A tongue of fire that stands on the pen's origin."""
    sway, lick = pose.wave(lag, 2) * half * .45, 1 + .12 * pose.wave(lag + .3, 3)
    colours = (BLUE[3], BLUE[5], WATER[6], WHITE) if cold else (RED[3], AMBER[5], AMBER[6], AMBER[7])
    for colour, size in zip(colours, (1, .76, .54, .3)):
        wide, tall = half * size, height * size * lick
        pen.blob(f"0,1 {-wide},{-tall * .22} {-wide * .55 - sway * size * .5},{-tall * .58} {sway * size + wide * .3},{-tall}! "
                 f"{wide * .5 - sway * size * .4},{-tall * .6} {wide},{-tall * .25}", colour)


def glint(pen: Pen, x: float, y: float, size: float, ramp: Ramp = AMBER) -> None:
    """A spark of size 0 to 4; less than 0 draws nothing."""
    if size >= 0:
        spark(pen.light, *pen.pixel(x, y), min(round(size), 4), ramp)


def motes(pen: Pen, pose: Pose, places: tuple[Point, ...], rise: float, ramp: Ramp = AMBER) -> None:
    """Sparks that drift up from `places`, one after another."""
    for index, (x, y) in enumerate(places):
        age = (pose.phase + index * .38) % 1
        glint(pen, x + 2 * math.sin(age * 5 + index), y - rise * age, 1.6 * math.sin(age * math.pi) - .2, ramp)


def vapour(pen: Pen, pose: Pose, drift: Point, size: float, paint: Paint) -> None:
    """Three puffs that swell and shrink as they leave the pen's origin."""
    for index in range(3):
        age = (pose.phase + index / 3) % 1
        radius, puff = size * math.sin(math.pi * (.12 + .8 * age)), pen.shining().at(drift[0] * age, drift[1] * age)
        puff.put(puff.oval(0, 0, radius, radius * .8) | puff.oval(radius * .8, radius * .3, radius * .65), paint)


def dapples(pen: Pen, size: float, seed: int) -> Field:
    """A smooth pattern in about -1..1 that rides with the pen's frame."""
    u, v = pen.fields()
    return np.asarray(np.sin(u / size + 1.7 * np.sin(v / size * .8 + seed)) * np.sin(v / size * 1.2 + 1.3 * np.sin(u / size * .7 + seed)))
