"""The drops: a silhouette for each colour, blown up like a bubble and lit, alone or joined to its neighbours."""
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from dewdrops import faces
from effects import spark
from palette import AMBER, BLUE, LEAF, RED, ROCK, STEEL, VIOLET, WHITE, Ramp
from pixels import Field, Mask, Sprite, ball, blit, coords, grid, moved, new, outlined, shade, sunlight
from surfaces import rim

NORTH, WEST, SOUTH, EAST = 1, 2, 4, 8
BURST_FRAMES = 6

# A silhouette takes u (rightwards) and v (downwards), which run from -1 to 1 across a cell.
Shape = Callable[[Field, Field], Mask]


def _oval(u: Field, v: Field, cu: float, cv: float, ru: float, rv: float, power: float = 2) -> Mask:
    return np.asarray(abs((u - cu) / ru) ** power + abs((v - cv) / rv) ** power < 1)


def _tongue(u: Field, v: Field, at: float, top: float, spread: float, lean: float = 0) -> Mask:
    return np.asarray((abs(u - at - lean * (v - top)) < .08 + (v - top) * spread) & (v > top) & (v < 0) & (abs(u) < .96))


def _flame(u: Field, v: Field) -> Mask:
    tongues = _tongue(u, v, .12, -1.02, .7, -.15) | _tongue(u, v, -.68, -.78, .42, .1) | _tongue(u, v, .76, -.68, .42, -.2)
    return _oval(u, v, 0, .22, 1, .8, 2.3) | tongues


def _sprout(u: Field, v: Field) -> Mask:
    leaves = _oval(abs(u), v + abs(u) * .3, .36, -.7, .36, .2) | _oval(u, v, 0, -.55, .13, .3)
    return _oval(u, v, 0, .25, 1.01, .77, 2.6) | leaves


def _tear(u: Field, v: Field) -> Mask:
    return _oval(u, v, 0, .24, .99, .78, 2.1) | _tongue(u, v, 0, -1.02, .92)


def _star(u: Field, v: Field) -> Mask:
    return np.asarray(np.hypot(u, v - .08) < .93 + .16 * np.cos(5 * np.arctan2(u, .08 - v)))


def _imp(u: Field, v: Field) -> Mask:
    body = _oval(u, v, 0, .14, .98, .84, 2.4) | _oval(abs(u), v, .62, -.62, .33, .4)
    return body | _oval(abs(u), v, .5, .8, .3, .22)


def _hail(u: Field, v: Field) -> Mask:
    return np.asarray((abs(u) < .94) & (abs(v) < .94) & (abs(u) + abs(v) < 1.36))


@dataclass(frozen=True)
class Kind:
    ramp: Ramp
    step: float  # of its flank
    shape: Shape
    face: faces.Face
    face_v: float = .24


HAIL = Kind(STEEL, 3.3, _hail, faces.SULLEN, .1)
KINDS = (Kind(RED, 3.05, _flame, faces.FIERCE), Kind(LEAF, 5.05, _sprout, faces.CHEERFUL, .3), Kind(BLUE, 3.9, _tear, faces.DROWSY, .26),
         Kind(AMBER, 5.7, _star, faces.MERRY, .16), Kind(VIOLET, 3.6, _imp, faces.ONE_EYED, .16), HAIL)


def inflated(mask: Mask) -> Field:
    """The light, from 0 to 1, on a skin stretched over the mask and blown up."""
    height = np.zeros(mask.shape)
    for _ in range(140):
        height = (np.roll(height, 1, 0) + np.roll(height, -1, 0) + np.roll(height, 1, 1) + np.roll(height, -1, 1) + 1) / 4 * mask
    down, across = np.gradient(np.sqrt(height) * 1.9)
    length = np.sqrt(1 + across ** 2 + down ** 2)
    return sunlight(-across / length, -down / length)


def _necks(u: Field, v: Field, joins: int) -> Mask:
    """Waists that are narrowest on the cell's edge, where they meet their mirror images."""
    out = np.zeros(u.shape, bool)
    for bit, along, across in ((NORTH, -v, u), (WEST, -u, v - .16), (SOUTH, v, u), (EAST, u, v - .16)):
        if joins & bit:
            out |= (along > 0) & (abs(across) < np.minimum(.52 + 1.1 * (along - 1.1) ** 2, .8))
    return out


def _facets(u: Field, v: Field) -> Field:
    bearing = np.rint(np.arctan2(v, u) * 4 / np.pi) * np.pi / 4
    return np.asarray(np.where(_hail(u * 1.5, v * 1.5), .62, .55 - .55 * np.cos(bearing - 1)))


def drop(kind: Kind, cell: int, joins: int = 0, squash: float = 1) -> Sprite:
    """Below 1, `squash` flattens it on the floor of its cell; above, it draws it thin."""
    x, y = coords(new(3 * cell, 3 * cell))
    half, middle = cell / 2 - 1, (3 * cell - 1) / 2
    u, v = (x - middle) / half * max(squash, 1), ((y - middle) / half - 1) / min(squash, 1) + 1
    in_cell = (abs(x - middle) < half) & (abs(y - middle) < half)
    body = kind.shape(u * min(squash + .15, 1), v) & in_cell
    if kind.shape is _hail:
        img = kind.ramp.at(kind.step - 1.6 + 3 * _facets(u, v)) * body
    else:
        body |= _necks(u, v, joins)
        img = kind.ramp.at(kind.step - 1.5 + 2.7 * inflated(body)) * body
        inner = body & moved(body, -1, -1) & moved(body, 0, -1)
        shade(img, inner & ~moved(inner, -1, -1) & (v > .45) & (u > -.3) & in_cell, 2 if cell > 12 else 1)  # light that has come through
    gleam = ".ww ww. l.." if cell > 16 else "ww l." if cell > 12 else "w"
    shift = .16 * (kind.shape in (_star, _tear))
    blit(img, grid(gleam, {"w": WHITE, "l": kind.ramp[6]}), middle - half * (.68 - shift), middle + half * (1 - 1.38 * min(squash, 1)))
    face = kind.face.drawn(cell, kind.ramp)
    blit(img, face, (3 * cell - face.shape[1]) // 2, middle + half * (1 - (1 - kind.face_v) * min(squash, 1)) - len(face) / 2 + .5)
    flesh = np.where(body, kind.ramp[3], 0).astype(np.uint8)
    return np.where(body, img, outlined(flesh)[1:-1, 1:-1])[cell:2 * cell, cell:2 * cell]


def _poses(kind: Kind, cell: int) -> list[Sprite]:
    def wearing(face: faces.Face) -> Kind:
        return kind if kind is HAIL else replace(kind, face=face)

    alone, glowing = drop(kind, cell), drop(wearing(faces.STARTLED), cell)
    shade(glowing, glowing % 8 > 0, 2)
    edge = rim(np.pad(alone > 0, 1))[1:-1, 1:-1]
    inside = (alone > 0) & ~edge
    return [drop(wearing(faces.SQUEEZED), cell, squash=.72), drop(kind, cell, squash=1.16), drop(wearing(faces.ASLEEP), cell),
            drop(wearing(faces.STARTLED), cell), glowing, np.where(edge, np.uint8(WHITE), alone),
            rim(inside) * np.uint8(kind.ramp[round(kind.step)]), drop(replace(wearing(faces.BEATEN), ramp=ROCK, step=3.2), cell)]


def sheet(cell: int) -> Sprite:
    """A row for each kind: the 16 ways to join, then squashed, stretched, blinking, startled, glowing, ringed, a ghost and stone."""
    return np.block([[drop(kind, cell, joins) for joins in range(16)] + _poses(kind, cell) for kind in KINDS])


def _burst(kind: Kind, cell: int, age: float) -> Sprite:
    img = new(2 * cell, 2 * cell)
    x, y = coords(img)
    middle = cell - .5
    reach = np.hypot(x - middle, y - middle) / cell
    if age < .45:
        img[abs(reach - .36 - age * .8) < max(.13 - age * .26, .5 / cell)] = kind.ramp[6]
    for i in range(8):
        angle, far = i * np.pi / 4 + .4, (.3 + .58 * age ** .6) * (1 - .25 * (i % 2)) * cell
        size = max(cell * (.17 - .04 * (i % 2)) * (1 - age * .8), .9)
        at = (middle + far * np.cos(angle), middle + far * np.sin(angle) * .85 + age * age * cell * .24)
        blit(img, ball(img, at, (size, size), kind.ramp, kind.step - .6, kind.step + 2.4), 0, 0)
    if age < .3:
        spark(img, cell, cell, cell // 6 - (age > 0), kind.ramp)
    return img


def bursts(cell: int) -> Sprite:
    """A row for each kind, of frames twice a cell's size."""
    return np.block([[_burst(kind, cell, frame / BURST_FRAMES) for frame in range(BURST_FRAMES)] for kind in KINDS])
