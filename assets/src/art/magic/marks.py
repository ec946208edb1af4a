"""Lightning, fire, cloud, ice and spray: the larger marks, built on those of effects.py. Their rims are dark enough for snow."""
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

import numpy as np

from cells import FOOT_X, FOOT_Y
from effects import FIRE, Bands, eased, paint, polar, ripples, span, streak, towards, twinkle
from palette import AMBER, BLUE, LEAF, RED, ROSE, TEAL, VIOLET, WATER, WHITE, Ramp
from pixels import Point, Sprite, blit, coords, ellipse, grown, moved, polygon, shade

STORM = (BLUE[3], BLUE[5], AMBER[7], WHITE, WHITE)
ICE = (WATER[3], WATER[5], WATER[6], WHITE)
VENOM = (LEAF[1], LEAF[5], LEAF[6], LEAF[7], LEAF[7])
SCARLET = (RED[2], RED[3], RED[4], RED[6], WHITE)
BREEZE = (TEAL[3], TEAL[5], TEAL[6], WHITE)
SUN = (AMBER[3], AMBER[5], AMBER[6], AMBER[7], WHITE)
TWILIGHT = (VIOLET[2], ROSE[3], ROSE[4], AMBER[6], AMBER[7])
LAVA = (RED[1], RED[3], AMBER[4], AMBER[6], AMBER[7])


def at(dx: float, up: float) -> Point:
    """The point `dx` to the right of the target's feet and `up` above them."""
    return FOOT_X + dx, FOOT_Y - up


def keyed(ms: float, *keys: Point) -> float:
    """A value that passes through each (time, value) of `keys`, and holds at both ends."""
    return float(np.interp(ms, [time for time, _ in keys], [value for _, value in keys]))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def turned(origin: Point, angle: float, points: Sequence[Point], scale: float = 1) -> list[Point]:
    """`points`, given as (along, across), laid from `origin` in the direction `angle`."""
    return [towards(towards(origin, angle, along * scale), angle + math.pi / 2, across * scale) for along, across in points]


@contextmanager
def fading(dst: Sprite, age: float) -> Iterator[Sprite]:
    """A layer that is laid on `dst` whole until `age` is 0, and in ever smaller tatters until it is 1."""
    part = np.zeros_like(dst)
    yield part
    if age > 0:
        left = ripples(part, 34, 34, 11) * .62 + .5 - age
        shade(part, left < .08, 1)
        part *= (left > 0) & (age < 1)
    blit(dst, part, 0, 0)


def cord(dst: Sprite, points: Sequence[Point], halves: Sequence[float], bands: Bands) -> None:
    """A glowing line through `points`; `halves` is its half width from end to end."""
    heat = np.zeros(dst.shape)
    widths = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(halves)), halves)
    margin = max(halves) + 1
    for (ax, ay), (bx, by), first, last in zip(points, points[1:], widths, widths[1:]):
        box = np.s_[max(int(min(ay, by) - margin), 0):max(int(max(ay, by) + margin), 0),
                    max(int(min(ax, bx) - margin), 0):max(int(max(ax, bx) + margin), 0)]
        y, x = np.indices(heat[box].shape)
        x, y = x + box[1].start - ax, y + box[0].start - ay
        share = np.clip((x * (bx - ax) + y * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 + 1e-6), 0, 1)
        half = np.maximum(first + (last - first) * share, 1e-6)
        heat[box] = np.maximum(heat[box], (1 - np.hypot(x - share * (bx - ax), y - share * (by - ay)) / half) * np.minimum(half / 1.8, 1))
    paint(dst, heat, bands)


def _jagged(start: Point, end: Point, rng: Random) -> list[Point]:
    """Long slants, each ended by a short kick back."""
    length, angle = math.dist(start, end), math.atan2(end[1] - start[1], end[0] - start[0])
    count, bends = max(1, round(length / 24)), []
    for i in range(count):
        along, side = (i + rng.uniform(.3, .7)) / count * length, rng.choice((-1, 1, 1)) * min(9, length / 5)
        bends += [(along, side * rng.uniform(.4, 1)), (along + rng.uniform(0, 4), -side * rng.uniform(.1, .8))]
    return [start, *turned(start, angle, bends), end]


def bolt(dst: Sprite, start: Point, end: Point, half: float, seed: int, bands: Bands = STORM) -> None:
    """Lightning, which forks when it is thick."""
    rng = Random(seed)
    path, angle = _jagged(start, end, rng), math.atan2(end[1] - start[1], end[0] - start[0])
    for i, fork in enumerate(path[1:-2:2] if half > 2.5 else ()):
        tip = towards(fork, angle + (-1) ** (i + seed) * .8, rng.uniform(14, 26))
        cord(dst, _jagged(fork, tip, rng), (min(half * .55, 2.6), .8), bands)
    widths = [max(half * (.95, .5)[i % 2] * rng.uniform(.8, 1.1), min(half, 1.7)) for i in range(len(path))]
    cord(dst, path, [widths[0] * .5, *widths[1:]], bands)


def crackle(dst: Sprite, centre: Point, ms: int, age: float, radius: float, bands: Bands = STORM) -> None:
    """Small arcs that jump about a body, fewer as they age."""
    rng = Random(ms)
    for i in range(math.ceil(4 * (1 - age)) if age >= 0 else 0):
        angle = i * 1.7 + ms / 23
        start, end = towards(centre, angle, radius * rng.uniform(.4, .8)), towards(centre, angle + .8, radius * rng.uniform(.8, 1.2))
        bolt(dst, start, end, 1.9, ms + i, bands)


def orb(dst: Sprite, centre: Point, radius: float, bands: Bands) -> None:
    if radius > .8:
        paint(dst, (1 - polar(dst, centre)[0] / radius) * 1.5, bands)


def rays(dst: Sprite, centre: Point, radii: Point, count: int, turn: float, bands: Bands, fill: float = .8) -> None:
    """Pointed rays from the first radius to the second, long and short by turns."""
    if radii[1] <= radii[0] + 1:
        return
    reach, angle = polar(dst, centre)
    place = (angle - turn) / math.tau * count
    out = (reach - radii[0]) / (radii[1] - radii[0]) / np.where(np.rint(place) % 2, .66, 1)
    paint(dst, (np.minimum(1.05 - out * 1.05, .3 + out * 6) - abs(place - np.rint(place)) * 2 / fill) * (out > 0), bands)


def blaze(dst: Sprite, tongues: Sequence[tuple[Point, float, float]], ms: int, bands: Bands = FIRE) -> None:
    """Flames that merge where they touch. Each tongue is its foot, its height and its half width."""
    x, y = coords(dst)
    heat = np.zeros(dst.shape)
    for i, ((foot_x, foot_y), height, half) in enumerate(tongues):
        if height > 3:
            up = (foot_y + 3 - y[:, :1]) / (height * (1 + .13 * math.sin(ms / 34 + i * 2.3)))
            width = np.interp(up, (0, .07, .22, .55, 1), (0, .7, 1, .65, 0)) * min(half, height / 2.4) + 1e-6
            middle = foot_x + half * .4 * up * np.sin(y[:, :1] / (2 + half * .5) + ms / 36 + i * 1.7)
            heat += np.clip((1 - abs(x - middle) / width) * (1.1 - np.clip(up, 0, 1) * .6), 0, 1) ** 2 * (width > .6)
    paint(dst, np.sqrt(heat) * (.94 + .3 * ripples(dst, 66, 18, 3, (0, -ms // 3))), bands)


def fire_ring(dst: Sprite, ms: int, radius: float, height: float, count: int, bands: Bands = FIRE) -> None:
    """Tongues standing in a circle on the ground, lower in front so that the target shows."""
    turns = [i * math.tau / count + ms / 300 for i in range(count)]
    blaze(dst, [(at(radius * math.cos(turn), radius * .36 * math.sin(turn)), height * (1 - .55 * abs(math.sin(turn))), 3 + height / 9)
                for turn in turns], ms, bands)


def beam(dst: Sprite, top: float, half: float, ms: int, age: float, bands: Bands) -> None:
    """A column of light from `top` above the feet to the ground, which splits into threads as it ages."""
    if age >= 1 or half < 1:
        return
    x, y = coords(dst)
    across = abs(x - FOOT_X) / half
    floor = FOOT_Y + half * .35 * np.sqrt(np.clip(1 - across ** 2, 0, 1))
    grain = ripples(dst, 90, 4, 2, (0, ms // 2))
    heat = np.minimum(1.25 - across ** 2 * 1.25, (y - FOOT_Y + top) / 22 + grain * .6) + grain * .15
    if age > 0:
        heat = np.minimum(heat, (grain + 1.3 - age * 2.2) * 1.6)
    paint(dst, np.where((y < floor) & (across < 1), heat, 0), bands)


def cloud(dst: Sprite, centre: Point, radii: Point, ms: int, ramp: Ramp, low: float, high: float) -> None:
    """Three banks of churning billows, each lit along its scalloped top and darker than the one behind."""
    if radii[1] < 2:
        return
    x, y = coords(dst)
    part, rng = np.zeros_like(dst), Random(5)
    for bank, (wide, dy, count) in enumerate(((.46, -.34, 3), (.84, .06, 6), (.6, .46, 4))):
        depth = np.zeros(dst.shape)
        for i, across in enumerate(np.linspace(-1, 1, count)):
            churn = rng.uniform(.8, 1.15) + .1 * math.sin(ms / 70 + i * 2 + bank)
            radius = radii[1] * (.62 - bank * .08) * (1 - .3 * across ** 2) * churn
            cx = centre[0] + across * wide * radii[0] + 2 * math.sin(ms / 130 + bank * 2)
            cy = centre[1] + (dy + .2 * across ** 2) * radii[1]
            depth = np.maximum(depth, 1 - np.hypot((x - cx) / 1.1, y - cy + rng.uniform(-.12, .12) * radii[1]) / radius)
        body, step = depth > 0, round(high - 1 - (high - 1 - low) * bank / 2.4)
        lit = ~moved(body, 1, 1 + round(radii[1] / 9)) | ~moved(body, 2, 4 + round(radii[1] / 9)) & ((x + y) % 2 == 0)
        part[body] = ramp.at(step + 1.0 * lit - 1.0 * (~moved(body, -1, -2) & ~lit))[body]
    dst[grown(part > 0)] = ramp.at(low - 1)
    blit(dst, part, 0, 0)


def shard(dst: Sprite, root: Point, angle: float, length: float, half: float, ramp: Ramp = WATER, belly: float = .62) -> None:
    """A crystal in three facets, with a dark rim, widest at `belly` of its length."""
    if length < 3:
        return
    half *= 1 if math.sin(angle) < 0 else -1  # keep the lit facet on the left
    lit, tip, widest = (length * belly, -half), (length, 0), length * belly
    body = polygon(dst, turned(root, angle, ((0, -half * .6), lit, tip, (widest, half), (0, half * .6))))
    dst[grown(body)] = ramp[2]
    dst[body] = ramp[4]
    dst[polygon(dst, turned(root, angle, ((0, -half * .6), lit, tip, (widest + length * .04, half * .2), (0, 0))))] = ramp[6]
    dst[polygon(dst, turned(root, angle, (lit, tip, (widest + length * .08, -half * .1))))] = ramp[7]


def fountain(dst: Sprite, source: Point, age: float, count: int, reach: Point, half: float, bands: Bands) -> None:
    """Sparks or drops thrown up and out, as far and as high as `reach`, that fall to the ground behind what is already drawn."""
    rng, spray = Random(count), np.zeros_like(dst)
    for _ in range(count):
        across, height, own = rng.uniform(-1, 1) * reach[0], rng.uniform(.35, 1) * reach[1], age / rng.uniform(.6, 1)
        drop = FOOT_Y + rng.uniform(-6, 10) - source[1]
        if .1 < own < 1:
            tail, head = [(source[0] + across * eased(t * .8), source[1] - height * 4 * t * (1 - t) + drop * t * t)
                          for t in (max(own - .07, 0), own)]
            cord(spray, (tail, head), (half * .35, half * (1.1 - own * .45)), bands)
    np.copyto(dst, spray, where=dst == 0)


def motes(dst: Sprite, ms: int, times: Point, count: int, reach: Point, ramp: Ramp = AMBER) -> None:
    """Twinkles that rise about the target between the two `times`, within `reach` across and up."""
    rng = Random(count)
    for i in range(count):
        born = rng.uniform(times[0], times[1] - 280)
        age = span(ms, born, born + 280)
        twinkle(dst, at(reach[0] * math.sin(i * 2.4), rng.uniform(0, reach[1]) + age * 18), age, rng.choice((1, 2, 2, 3)), ramp)


def gather(dst: Sprite, centre: Point, age: float, radius: float, bands: Bands, count: int = 10) -> None:
    """Needles of light drawn in to a point."""
    for i in range(count if 0 <= age < 1 else 0):
        angle, far = i * math.tau / count + .2, radius * (1 - age * .8) * (1 - i % 2 * .25)
        streak(dst, towards(centre, angle, far), towards(centre, angle, far * .55), 2, bands)


def cut(dst: Sprite, centre: Point, angle: float, length: float, age: float, half: float, bands: Bands) -> None:
    """A straight stroke through `centre` that opens at once and closes to a hair."""
    if 0 <= age < 1:
        tail, head = length * (max(age - .4, 0) * 1.5 - 1), length * min(.3 + age * 4, 1)
        cord(dst, [towards(centre, angle, tail + (head - tail) * i / 4) for i in range(5)],
             [half * (1 - age * .8) * share for share in (.1, .7, 1, .7, .1)], bands)


def round_the_feet(pool: Sprite) -> Sprite:
    """Something that lies on the ground, without the part that the target's legs would hide."""
    return np.asarray(pool * ~ellipse(pool, FOOT_X, FOOT_Y - 12, 9, 12))


def bubble(dst: Sprite, centre: Point, radius: float, ramp: Ramp) -> None:
    inside = ellipse(dst, centre[0], centre[1], radius, radius)
    dst[grown(inside) & ~inside] = ramp[3]
    dst[inside & ~moved(inside, -1, -1)] = ramp[5]
    dst[inside & ~moved(inside, 1, 1)] = ramp[6]
    dst[ellipse(dst, centre[0] - radius * .3, centre[1] - radius * .3, radius * .3 + .3, radius * .3 + .3)] = WHITE


def ribbon(dst: Sprite, points: Sequence[Point], half: float, twist: float, ramp: Ramp = RED) -> None:
    """A strip of cloth that shows its lit face and its dark one by turns."""
    part = np.zeros_like(dst)
    edges = [(x, y, half * (.3 + .7 * abs(math.cos(twist + i * .22))) * min(1, (i + 1) / 5)) for i, (x, y) in enumerate(points)]
    for i, ((ax, ay, a), (bx, by, b)) in enumerate(zip(edges, edges[1:])):
        part[polygon(dst, ((ax, ay - a), (bx, by - b), (bx, by + b), (ax, ay + a)))] = ramp.at(3 + math.cos(twist + i * .22) * 1.2)
    cloth = part > 0
    shade(part, cloth & ~moved(cloth, 0, 1), 1)
    dst[moved(cloth, 0, 1)] = ramp[1]
    blit(dst, part, 0, 0)
