"""A room seen from above its south wall: its floor decides where walls, wall tops and darkness go."""
import numpy as np

from palette import ROCK
from pixels import Field, Mask, Point, Sprite, blit, coords, grown, moved, new, outlined, placed, polygon, rect, shade
from prop_set import PropSet
from stage import Board
from surfaces import bevel, mottle, rim, tiled
from tile_sheet import TileSheet

COLUMNS, ROWS, THICKNESS, DARKNESS = 20, 12, 12, ROCK[0]
MIDDLE, PASSAGE = 320, 48


def _relit(img: Sprite, light: Field) -> Sprite:
    """`img` moved along its ramps by `light` steps, in bands whose edges follow the grain."""
    out, steps = img.copy(), np.rint(light + .07 * mottle(img, 64, 96, 9))
    for step in np.unique(steps):
        shade(out, steps == step, int(step))
    return out


class Chamber(Board):
    """Shape `floor`, call `build`, paint on `ground`, `walls` and `lintels`, add light, then call `finish`."""

    def __init__(self, sheet: TileSheet, props: PropSet, box: tuple[int, int, int, int], chamfer: int = 0,
                 size: tuple[int, int] = (COLUMNS, ROWS)) -> None:
        super().__init__(sheet, props, *size)
        self.middle = self.width // 2
        self.ground, self.walls, self.lintels = (new(self.width, self.height) for _ in range(3))
        self.x, self.y = coords(self.ground)
        self.left, self.back, self.right, self.front = box
        across, down = np.minimum(self.x - self.left, self.right - 1 - self.x), np.minimum(self.y - self.back, self.front - 1 - self.y)
        self.floor: Mask = (across >= 0) & (down >= 0) & (across // 2 + down >= chamfer // 2)
        self.face, self.walkable = np.zeros_like(self.floor), np.zeros_like(self.floor)
        self.shining = np.zeros_like(self.floor)  # what no light or gloom changes
        self.light: Field = np.zeros(self.floor.shape)
        self.fade: Field = np.zeros(self.floor.shape)  # darkens the wall tops too

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        return rect(self.ground, x, y, width, height)

    def open_south(self, direction: str, destination: str, arrival: str, x: int | None = None) -> None:
        left = (x or self.middle) - PASSAGE // 2
        self.floor |= self.box(left, self.front, PASSAGE, self.height)
        self.fade -= np.clip((self.y - self.front - 20) / 7, 0, 6)
        self.mark("exit", f"to_{destination}", (left, self.front + 20), (PASSAGE, 28),
                  direction=direction, map=destination, to=arrival)

    def open_side(self, direction: str, top: int, destination: str, arrival: str) -> None:
        beyond = self.left - self.x if direction == "west" else self.x - self.right
        self.floor |= (beyond >= 0) & (beyond < 72) & self.box(0, top, self.width, PASSAGE)
        self.fade -= np.clip((beyond - 36) / 8, 0, 6)
        torch = self.left - 22 if direction == "west" else self.right + 22
        self.lay(("torch", torch, top - 20))
        self.glow((torch, top - 42), (30, 34), 1.5)
        self.glow((torch, top + 22), (64, 32), 1.1)
        self.mark("exit", f"to_{destination}", (self.left - 56 if direction == "west" else self.right + 24, top), (32, PASSAGE),
                  direction=direction, map=destination, to=arrival)

    def build(self, paving: Sprite, facing: Sprite, coping: Sprite, height: int) -> None:
        """Raise walls of this height. The last row of `facing` is their foot."""
        up = np.full(self.floor.shape, self.height)
        for row in range(self.height - 2, -1, -1):
            up[row] = np.where(self.floor[row], 0, up[row + 1] + 1)
        self.face = (up > 0) & (up <= height)
        self.walkable = self.floor.copy()
        self.ground = tiled(paving, self.ground) * self.floor
        self.walls[~self.floor] = DARKNESS
        self.walls[self.face] = facing[-up % len(facing), self.x.astype(int) % facing.shape[1]][self.face]
        slanted = self.face & (self.y + up > self.back) & (self.x >= self.left) & (self.x < self.right)
        shade(self.walls, slanted & (self.x < self.middle), -1)
        shade(self.walls, self.face & (self.y + up == self.back + 1), -1)
        shade(self.walls, self.face & grown(self.floor, 3) & (up > 3), 1)
        shade(self.walls, self.face & grown(self.floor), -4)
        self._cap(coping)
        self.light -= 1. * (self.floor & ~(moved(self.floor, 9, 0) & moved(self.floor, 0, 7)))
        self.light -= 1. * (self.floor & ~moved(self.floor, 0, 2)) + self.face * (up > height - 9)

    def _cap(self, coping: Sprite) -> None:
        hollow = outer = self.floor | self.face
        for _ in range(THICKNESS):
            outer = outer | moved(outer, 1, 0) | moved(outer, -1, 0)
            outer = outer | moved(outer, 0, 1) | moved(outer, 0, -1)
        cap = outer & ~hollow
        self.walls[cap] = tiled(coping, self.walls)[cap]
        kerb = cap & grown(hollow, 6)
        shade(self.walls, cap & ~kerb, -1)
        shade(self.walls, kerb, 2)
        bevel(self.walls, kerb & ~grown(hollow))
        shade(self.walls, rim(outer) | cap & grown(kerb) & ~kerb, -1)
        shade(self.walls, cap & grown(hollow), -4)

    def hang(self, art: Sprite, x: int, foot: int) -> None:
        """Paint on the wall, with a shadow."""
        part = placed(self.walls, art, x - art.shape[1] // 2, foot - len(art))
        shade(self.walls, moved(part > 0, 2, 2) & self.face, -1)
        blit(self.walls, part, 0, 0)

    def spread(self, art: Sprite, x: int, y: int) -> None:
        """Paint on the floor, centred."""
        blit(self.ground, art, x - art.shape[1] // 2, y - len(art) // 2)

    def glow(self, centre: Point, radii: Point, steps: float) -> None:
        reach = np.hypot((self.x - centre[0]) / radii[0], (self.y - centre[1]) / radii[1])
        self.light += steps * np.clip(1.5 - 1.5 * reach, 0, 1)

    def sunpatch(self, left: int, top: int, size: tuple[int, int], steps: float) -> None:
        """What a window of four panes throws on the floor."""
        width, depth = size
        patch = polygon(self.ground, [(left, top), (left + width, top), (left + width + depth // 2, top + depth),
                                      (left + depth // 2, top + depth)])
        bars = (abs(self.x - left - width / 2 - (self.y - top) / 2) < 1.5) | (abs(self.y - top - depth / 2) < 1.5)
        self.light += steps * (patch & ~bars)

    def finish(self, gloom: float) -> "Chamber":
        """Darken the room towards its corners by up to `gloom` steps, and cut it into tiles."""
        across = (self.x - self.middle) / (self.right - self.left) * 2
        reach = np.hypot(across, (self.y - (self.back + self.front) / 2 + 20) / 190)
        inside = (self.floor | self.face) & ~self.shining
        light = (self.light - gloom * np.clip(reach * 1.6 - .7, 0, 1)) * inside + self.fade
        plain = np.where(self.walls > 0, self.walls, self.ground)
        lit = _relit(plain, light)
        lit[(plain == DARKNESS) | (self.fade < -.5) & ((lit % 8 == 0) | (self.fade < -4))] = DARKNESS
        self.layers |= {"floor": self.sheet.cut([self.ground]), "walls": self.sheet.cut([self.walls], ~self.walkable),
                        "light": self.sheet.cut([lit * (lit != plain)])}
        self.overhead["lintels"] = self.sheet.cut([np.where(self.lintels == self.walls, lit * (self.lintels > 0), self.lintels)])
        return self

    def span(self, art: Sprite, x: int, y: int) -> None:
        """Lay a beam or a lintel over the actors, from its top left corner."""
        bevel(art, art > 0)
        blit(self.lintels, outlined(art), x - 1, y - 1)

    def overhang(self, where: Mask) -> None:
        """Let this part of the walls cover the actors."""
        self.lintels[where] = self.walls[where]
