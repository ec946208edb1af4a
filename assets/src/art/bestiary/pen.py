"""A pen that draws lit shapes in a frame of its own, so that a part can be moved, turned or enlarged before it becomes pixels.

A path is text: points "x,y" between spaces, joined by a smooth curve; a "!" after a point makes it a corner. The points of a tube
are "x,y,radius". Y grows downwards and angles are degrees, clockwise. Whatever paints returns the mask that it covered.
"""
import cmath
import math
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np
from PIL import Image, ImageDraw  # type: ignore

from bestiary.monsters import furred
from palette import Ramp
from pixels import Field, Mask, Point, Sprite, blit, coords, grown, line, outlined, shade, sunlight

FINE = 4  # samples across a pixel, to decide whether a shape covers it


class Finish(Enum):
    MATTE = auto()
    FUR = auto()
    GLOSS = auto()
    FLAT = auto()  # a plate, lit only along its bevel
    GLOW = auto()  # brightest in the middle


@dataclass(frozen=True)
class Paint:
    ramp: Ramp
    low: float
    high: float
    finish: Finish = Finish.MATTE

    def shifted(self, steps: float) -> "Paint":
        return replace(self, low=self.low + steps, high=self.high + steps)


def _curve(path: str, closed: bool) -> Field:
    """Close-set rows of numbers along a path."""
    words = path.split()
    knots = np.array([word.rstrip("!").split(",") for word in words], float)
    after, before = np.roll(knots, -1, 0), np.roll(knots, 1, 0)
    if not closed:
        after[-1], before[0] = knots[-1], knots[0]
    slopes = (after - before) / 2 * np.array([[not word.endswith("!")] for word in words])
    t = np.linspace(0, 1, 7)[:, None]
    return np.concatenate([knots[i] + (after[i] - knots[i]) * t * t * (3 - 2 * t)
                           + t * (1 - t) * (slopes[i] * (1 - t) - slopes[(i + 1) % len(knots)] * t)
                           for i in range(len(knots) - (not closed))])


def _blurred(mask: Mask, spread: float) -> Field:
    down, across = (np.exp(-(np.subtract.outer(np.arange(size), np.arange(size)) / spread) ** 2 / 2) for size in mask.shape)
    return np.asarray(down @ mask @ across)


def _lit(mask: Mask, paint: Paint) -> Sprite:
    """The shape blown up like a cushion, in the light."""
    rim = np.count_nonzero(np.diff(mask, axis=0)) + np.count_nonzero(np.diff(mask, axis=1))
    height = _blurred(mask, .7 if paint.finish is Finish.FLAT else max(.8, 1.35 * mask.sum() / rim))
    dy, dx = np.gradient(height)
    steepest = np.hypot(dx, dy).max() + 1e-6
    nx, ny = -dx / steepest, -dy / steepest
    light = sunlight(nx, ny)
    if paint.finish is Finish.GLOW:
        light = (height - height[mask].min()) / (np.ptp(height[mask]) + 1e-6)
    steps = paint.low + (paint.high - paint.low) * light
    if paint.finish is Finish.GLOSS:
        steps += 1.4 * (np.hypot(nx + .42, ny + .52) < .2) + 1.1 * (nx * .6 + ny * .8 > .86)
    part: Sprite = paint.ramp.at(steps) * mask
    return furred(part, 3) if paint.finish is Finish.FUR else part


@dataclass(frozen=True)
class Pen:
    img: Sprite
    light: Sprite  # lies over `img`, and gets no outline
    origin: complex
    axis: complex = 1  # where one step to the right leads, in pixels
    squash: Point = (1, 1)
    clip: Mask | None = None

    @staticmethod
    def over(img: Sprite, x: float, y: float, zoom: float = 1) -> "Pen":
        return Pen(img, np.zeros_like(img), complex(x, y), zoom)

    def finished(self) -> Sprite:
        out = outlined(self.img)[1:-1, 1:-1]
        blit(out, self.light, 0, 0)
        return out

    def at(self, x: float, y: float, turn: float = 0, size: float = 1, squash: Point = (1, 1)) -> "Pen":
        """A frame within this one, set on a whole pixel so that its shapes keep still as it moves. A negative `squash` mirrors it."""
        px, py = self.pixel(x, y)
        mirror = math.copysign(1, self.squash[0])
        return replace(self, origin=complex(round(px), round(py)), axis=self.axis * cmath.rect(size, math.radians(turn * mirror)),
                       squash=(squash[0] * mirror, squash[1]))

    def within(self, mask: Mask) -> "Pen":
        return replace(self, clip=mask)

    def shining(self) -> "Pen":
        return replace(self, img=self.light)

    def pixel(self, x: float, y: float) -> Point:
        place = self.origin + self.axis * complex(x * self.squash[0], y * self.squash[1])
        return place.real, place.imag

    def find(self, other: "Pen", x: float, y: float) -> Point:
        """Where a point of another frame lies in this one."""
        place = (complex(*other.pixel(x, y)) - self.origin) / self.axis
        return place.real / self.squash[0], place.imag / self.squash[1]

    def fields(self) -> tuple[Field, Field]:
        """Every pixel's place in this frame, for patterns."""
        x, y = coords(self.img)
        place = (x + 1j * y - self.origin) / self.axis
        return place.real / self.squash[0], place.imag / self.squash[1]

    def _covered(self, polygons: list[Field]) -> Mask:
        places = [np.array([self.pixel(x, y) for x, y in points]) for points in polygons]
        corner = np.floor(np.concatenate(places).min(axis=0)) - 1
        width, height = (int(side) + 3 for side in np.concatenate(places).max(axis=0) - corner)
        fine = Image.new("L", (width * FINE, height * FINE))
        for points in places:
            ImageDraw.Draw(fine).polygon(((points - corner + .5) * FINE).ravel().tolist(), fill=255)
        out = np.zeros_like(self.img)
        blit(out, (np.array(fine.reduce(FINE)) >= 140).astype(np.uint8), *corner)
        return out > 0

    def shape(self, path: str) -> Mask:
        return self._covered([_curve(path, True)])

    def oval(self, x: float, y: float, rx: float, ry: float = 0) -> Mask:
        turn = np.linspace(0, math.tau, 33)
        return self._covered([np.column_stack((x + rx * np.cos(turn), y + (ry or rx) * np.sin(turn)))])

    def trace(self, path: str, width: float = 1) -> Mask:
        points = [self.pixel(x, y) for x, y in _curve(path, False)[::2]] + [self.pixel(*_curve(path, False)[-1])]
        return line(self.img, [(round(x), round(y)) for x, y in points], max(1, int(width * abs(self.axis) + .2)))

    def put(self, mask: Mask, paint: Paint | int, seam: int = 0) -> Mask:
        """`seam` is how many steps darker the line is that parts it from what it covers."""
        rows, columns = np.nonzero(mask.any(axis=1))[0], np.nonzero(mask.any(axis=0))[0]
        if rows.size:
            box = np.s_[max(rows[0] - 2, 0):rows[-1] + 3, max(columns[0] - 2, 0):columns[-1] + 5]
            whole = np.pad(mask[box], 1)
            part = (_lit(whole, paint) if isinstance(paint, Paint) else whole * np.uint8(paint))[1:-1, 1:-1]
            if self.clip is not None:
                part *= self.clip[box]
            if seam:
                shade(self.img[box], grown(part > 0), -seam)
            blit(self.img[box], part, 0, 0)
        return mask if self.clip is None else mask & self.clip

    def tint(self, mask: Mask, steps: int) -> None:
        shade(self.img, mask if self.clip is None else mask & self.clip, steps)

    def blob(self, path: str, paint: Paint | int, seam: int = 2) -> Mask:
        return self.put(self.shape(path), paint, seam if isinstance(paint, Paint) else 0)

    def plate(self, path: str, paint: Paint | int, seam: int = 2) -> Mask:
        """A blob whose every point is a corner."""
        return self.blob("! ".join(path.split()) + "!", paint, seam)

    def ball(self, x: float, y: float, rx: float, ry: float, paint: Paint | int, seam: int = 2) -> Mask:
        return self.put(self.oval(x, y, rx, ry), paint, seam if isinstance(paint, Paint) else 0)

    def tube(self, path: str, paint: Paint | int, seam: int = 2) -> Mask:
        rows, turn = _curve(path, False), np.linspace(0, math.tau, 13)[:-1]
        ring = np.column_stack((np.cos(turn), np.sin(turn)))
        pieces = []
        for start, end in zip(rows, rows[1:]):
            ahead = ring @ (end - start)[:2] > 0
            pieces += [np.where(ahead[:, None], end[:2] + ring * end[2], start[:2] + ring * start[2]), end[:2] + ring * end[2]]
        return self.put(self._covered(pieces), paint, seam if isinstance(paint, Paint) else 0)

    def stroke(self, paths: str, colour: int, width: float = 1) -> None:
        """Lines, with ";" between them."""
        for path in paths.split(";"):
            self.put(self.trace(path, width), colour)

    def crease(self, paths: str, steps: int = -1, width: float = 1) -> None:
        """Lines that darken or lighten what they cross, with ";" between them."""
        for path in paths.split(";"):
            self.tint(self.trace(path, width), steps)

    def stamp(self, art: Sprite, x: float, y: float) -> None:
        """A text grid, centred; it is neither turned nor enlarged."""
        px, py = self.pixel(x, y)
        blit(self.img, art, round(px) - art.shape[1] // 2, round(py) - art.shape[0] // 2)
