"""A head and shoulders, turned a little to the right, built from back to front.

Shapes are rounded paths, written "x,y x,y ...", where a `!` after a point keeps its corner. Features are text grids:
E lash   Ww white of the eye   Iij iris   KksSL skin   f blush   Mm mouth   12345 hair   hgGY brass
"""
import math

import numpy as np

from palette import AMBER, INK, RED, ROSE, SKIN, STEEL, WHITE, Ramp
from pixels import Mask, Point, Sprite, blit, coords, ellipse, grid, grown, limb, line, moved, new, placed, polygon, shade

SIZE = 48
YOUNG_FACE = "12,12 12,26 14,32 20,37 26,40! 32,36 35,30 35,22 36,11 24,6"
FINE = 4  # shapes are traced this many times finer, so that their edges step evenly


def path(text: str, closed: bool) -> list[Point]:
    """Corners are cut three times over; a point that is given thrice stays where it is."""
    words = text.split()
    counts = [3 if word.endswith("!") or (not closed and i in (0, len(words) - 1)) else 1 for i, word in enumerate(words)]
    points = np.repeat([[float(n) for n in word.rstrip("!").split(",")] for word in words], counts, axis=0)
    for _ in range(3):
        following = np.roll(points, -1, 0)
        points = np.stack((points * .75 + following * .25, points * .25 + following * .75), 1)[:None if closed else -1].reshape(-1, 2)
    return [(x, y) for x, y in points]


def shape(text: str) -> Mask:
    fine = polygon(new(SIZE * FINE, SIZE * FINE), [((x + .5) * FINE, (y + .5) * FINE) for x, y in path(text, True)])
    return np.asarray(fine.reshape(SIZE, FINE, SIZE, FINE).mean((1, 3)) > .5)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The side of `mask` that faces (dx, dy), that many pixels deep. The picture's own edge makes none."""
    return np.asarray(mask & ~moved(np.pad(mask, 8, "edge"), -dx, -dy)[8:-8, 8:-8])


class Bust:
    def __init__(self, backdrop: Ramp, hair: tuple[Ramp, int], iris: tuple[Ramp, int], skin: int = 5) -> None:
        """`hair` and `iris` are ramps with their middle steps; `skin` is the step of a lit cheek."""
        self.img, self.backdrop, self.skin = new(SIZE, SIZE), backdrop, skin
        self.x, self.y = coords(self.img)
        self.hair_ramp, self.hair_step = hair
        self.legend = (SKIN.keys("KksSL", skin - 3) | hair[0].keys("12345", hair[1] - 2) | iris[0].keys("Iij", iris[1] - 1)
                       | AMBER.keys("hgGY", 4) | {"E": INK, "W": WHITE, "w": STEEL[4], "M": RED[1], "m": ROSE[4], "f": RED[skin]})

    def lay(self, part: Sprite, cast: int = 0, edge: int = 2) -> None:
        """Put a part on, with a line round it and a shadow `cast` pixels deep on what it covers."""
        mask = part > 0
        border = grown(mask) & ~mask
        shade(self.img, moved(mask, cast // 2, cast) & ~border, -1)
        shade(self.img, border, -edge)
        np.copyto(self.img, part, where=mask)

    def mass(self, outline: str | Mask, ramp: Ramp, step: float, depth: int = 3, cast: int = 0, edge: int = 2) -> Mask:
        """A rounded part in flat tones: lit at the upper left, and in shade for `depth` pixels at the lower right."""
        mask = shape(outline) if isinstance(outline, str) else outline
        dark = rim(mask, depth, (depth + 1) // 2)
        self.lay(ramp.at(step + 1.0 * (rim(mask, -(depth + 1) // 2, -(depth + 1) // 2) & ~dark) - dark) * mask, cast, edge)
        return mask

    def tone(self, outline: str, steps: int, within: Mask | None = None) -> None:
        shade(self.img, shape(outline) & (True if within is None else within), steps)

    def trace(self, text: str) -> Mask:
        points = path(text, False)
        return line(self.img, [(round(x), round(y)) for x, y in points[::6] + points[-1:]])

    def creases(self, steps: int, *lines: str) -> None:
        for text in lines:
            shade(self.img, self.trace(text), steps)

    def draw(self, x: int, y: int, text: str, extra: dict[str, int] | None = None) -> None:
        blit(self.img, grid(text, self.legend | (extra or {})), x, y)

    def solid(self, x: int, y: int, text: str, extra: dict[str, int] | None = None) -> None:
        """A drawn thing that stands out from what it lies on."""
        self.lay(placed(self.img, grid(text, self.legend | (extra or {})), x, y))

    def neck(self, outline: str = "18,30! 29,30! 29,42 32,48! 15,48! 18,42") -> None:
        self.mass(outline, SKIN, self.skin - 1, 0)

    def face(self, outline: str = YOUNG_FACE) -> None:
        mask = shape(outline)
        self.lay(SKIN.at(self.skin - 1.0 * (rim(mask, 2, 1) | rim(mask, -1, 1))) * mask, 3)

    def ear(self, x: int = 9, y: int = 24) -> None:
        self.solid(x, y, ".SS. SLsS SskS SskS .SsS .sSs ..s.")

    def locks(self, *locks: tuple[str, float], shine: float = -9, lift: int = 0, cast: int = 2) -> None:
        """Each lock is its path from root to tip, and its half width. They catch the light along an arc at the row `shine`."""
        parts, arc = new(SIZE, SIZE), abs(self.y - shine - ((self.x - 22) / 8) ** 2)
        for text, half in locks:
            joints = path(text, False)[::2]
            along = np.cumsum([math.dist(a, b) for a, b in zip([joints[0], *joints], joints)])
            radii = np.interp(along / along[-1], (0, .25, .5, 1), (half * .7, half * 1.1, half, .45))
            mask = limb(self.img, joints, list(radii), SKIN, 1, 1) > 0
            dark = rim(mask, 1 + (half > 2.6), 0) | rim(mask, 0, 1)
            shade(parts, grown(mask) & ~mask & (self.y > joints[0][1] + 2), -1)
            light = self.hair_step + lift - dark + 1.0 * ((arc < 2.6) & ~dark) + 1.0 * ((arc < 1) & ~dark & (self.x < 30))
            parts[mask] = self.hair_ramp.at(light)[mask]
        skin = self.img // 8 == SKIN.slot
        shade(self.img, skin & moved(parts > 0, 0, cast), -1)
        shade(self.img, rim(parts == 0, -1, 0) | rim(parts == 0, 0, -1), -1)
        np.copyto(self.img, parts, where=parts > 0)

    def lens(self, centre: Point, radii: Point, frame: Ramp, glass: Ramp) -> None:
        self.mass(ellipse(self.img, *centre, *radii), frame, 5 - (frame == STEEL), 1, 2)
        pane = ellipse(self.img, *centre, radii[0] - 1.6, radii[1] - 1.6)
        slant = self.x - centre[0] + self.y - centre[1]
        self.img[pane] = glass.at(np.where(abs(slant + 1) < 1, 6, 3.6 + slant / 5 - 1.6 * rim(pane, -1, -1)))[pane]

    def framed(self) -> Sprite:
        """Outlined, on a glow of the sitter's own colour."""
        glow = 3.3 - np.hypot(self.x - 14, self.y - 18) / 21 + .12 * ((self.x + self.y) % 2)
        out = self.backdrop.at(glow)
        for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1)):
            near = placed(self.img, self.img, dx, dy)
            out[near > 0] = near[near > 0] // 8 * 8
        blit(out, self.img, 0, 0)
        return out
