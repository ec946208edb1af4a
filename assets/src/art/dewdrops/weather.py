"""The icons of the tray, from one hailstone to a whole tempest; the clouds that play for the computer; and sparks."""
import numpy as np

from dewdrops import faces
from dewdrops.drops import HAIL, KINDS, drop, inflated
from effects import spark
from horology import polar, spokes
from palette import AMBER, BLUE, CREAM, RED, STEEL, TEAL, VIOLET, Ramp
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, new, outlined, placed, polygon

CROWN = """
7.....7.....6 76...776...65 766.77666.655 7667766666555 766r666t66r54 .66666666554. .44444444433. .76666665554.
"""
ARROW = "...##... ..####.. .######. ######## ...##... ...##... ...##... ...##..."
TICK = ".......65 ......654 65...654. 554.654.. .55654... ..554.... ...4....."


def _cloud(width: int, height: int, ramp: Ramp, step: float) -> Sprite:
    img = new(width, height)
    for cx, cy, rx, ry in ((.4, .36, .23, .35), (.66, .42, .19, .29), (.19, .66, .18, .28), (.81, .68, .18, .27), (.5, .68, .31, .31)):
        layer(img, ball(img, (cx * (width - 1), cy * (height - 1)), (rx * width, ry * height), ramp, step - 1.4, step + 1.2), 0)
    return img


def _bolt(size: int) -> Sprite:
    img = new(size, size)
    points = ((.5, .36), (.74, .36), (.58, .6), (.74, .6), (.34, .98), (.45, .7), (.3, .7))
    return AMBER.at(8.4 - 3 * coords(img)[1] / size) * polygon(img, [(x * (size - 1), y * (size - 1)) for x, y in points])


def _flake(size: int) -> Sprite:
    img = new(size, size)
    reach, hour = polar(img, (size // 2, size // 2))
    off, radius = spokes(reach, hour, 6), size / 2 - .4
    arms = (off < size / 17) | (abs(reach - off * .9 - radius * .5) < size / 22) & (off < radius * .28) | (reach < radius * .3)
    return TEAL.at(6.6 - 2.2 * reach / radius) * (arms & (reach < radius))


def _whirl(size: int) -> Sprite:
    img = new(size, size)
    x, y = coords(img)
    down = y / (size - 1)
    across = (x - (size - 1) / 2 - size * .13 * np.sin(down * 5) * down) / (size * (.5 - .43 * down))
    img = RED.at(4.2 - across * 1.2 - 1.6 * ((y + across ** 2 * 2) % (size / 4) < size / 12))
    img[abs(across) >= 1] = 0
    return img


def tray(cell: int) -> Sprite:
    """A hailstone, a great one, a snowflake, a cloud, a thundercloud and a whirlwind."""
    size = cell - 2
    blank = new(size, size)
    pellet = ball(blank, ((size - 1) / 2, size * .62), (size * .27, size * .27), STEEL, 2, 6)
    storm = placed(blank, _cloud(size, size * 2 // 3, VIOLET, 3.6), 0, 0)
    layer(storm, _bolt(size))
    cloud = placed(blank, _cloud(size, size * 3 // 4, CREAM, 5), 0, size // 6)
    return np.hstack([outlined(pellet), drop(HAIL, cell), *(outlined(icon) for icon in (_flake(size), cloud, storm, _whirl(size)))])


def _computer(ramp: Ramp, step: float, face: faces.Face, strength: int) -> Sprite:
    img = new(30, 24)
    blit(img, _cloud(26 + 2 * strength, 19, ramp, step), 2 - strength, 0)
    features = face.drawn(16, ramp)
    blit(img, features, 15 - features.shape[1] // 2, 8)
    for x in ((14,), (7, 14, 21), (4, 24))[strength]:
        blit(img, grid(".b ab aa", BLUE.keys("ab", 4)), x, 20 + x % 2)
    if strength == 2:
        blit(img, grid("..776 .776. 77766 ..65. .65.. .5...", AMBER.keys("567", 5)), 13, 18)
    return outlined(img)


def sitters() -> Sprite:
    """Cells of 32x26: the three computers, the five drops that stand for people, and an empty cushion."""
    clouds = [_computer(CREAM, 5.2, faces.MERRY, 0), _computer(STEEL, 3.8, faces.DROWSY, 1), _computer(VIOLET, 3.8, faces.FIERCE, 2)]
    blank = new(32, 26)
    cushion = ellipse(blank, 15.5, 17, 11, 5)
    empty = outlined(BLUE.at(1.4 + 2 * inflated(cushion)) * cushion)[1:-1, 1:-1]
    empty[16, 15:17] = BLUE[1]
    return np.hstack(clouds + [placed(blank, drop(kind, 24), 4, 1) for kind in KINDS[:5]] + [empty])


def marks() -> Sprite:
    """Cells of 16x16: a spark in five sizes, the crown, a tick, and arrows anticlockwise from north."""
    cells = [new(16, 16) for _ in range(5)]
    for size, cell in enumerate(cells):
        spark(cell, 8, 8, size)
    crown = outlined(grid(CROWN, AMBER.keys("34567", 3) | {"r": RED[3], "t": TEAL[4]}))
    tick = outlined(grid(TICK, TEAL.keys("456", 4)))
    arrows = [np.pad(np.rot90(grid(ARROW, {"#": CREAM[6]}), quarter), 4) for quarter in range(4)]
    return np.hstack(cells + [placed(cells[0], crown, 0, 3), placed(cells[0], tick, 2, 4)] + arrows)
