"""Floors and wall faces, as textures that repeat on the tile grid, and the rugs that lie on them."""
from random import Random

import numpy as np

from house import STONE, courses, grain
from palette import AMBER, CREAM, ROCK, WOOD, Ramp
from pixels import Field, Mask, Sprite, coords, grown, line, moved, new, noise, shade

PERIOD = 192


def tiled(texture: Sprite, like: Sprite) -> Sprite:
    return texture.take(np.arange(len(like)), 0, mode="wrap").take(np.arange(like.shape[1]), 1, mode="wrap")


def mottle(like: Sprite, cells_x: int, cells_y: int, seed: int) -> Field:
    """Grain that repeats on the tile grid."""
    return grain(like, cells_x, cells_y, seed, PERIOD)


def rim(mask: Mask, width: int = 1) -> Mask:
    return mask & grown(~mask, width)


def bevel(img: Sprite, mask: Mask) -> None:
    """Light the upper left edge of a shape and darken the lower right."""
    shade(img, mask & ~moved(mask, 1, 1), 1)
    shade(img, mask & ~moved(mask, -1, -1), -1)


def _block(width: int, height: int, ramp: Ramp, step: float, rng: Random) -> Sprite:
    """One worn stone, with its joint below and to the right."""
    img = new(width, height)
    x, y = coords(img)
    body = (x < width - 1) & (y < height - 1)
    for cx, cy in ((0, 0), (width - 2, 0), (0, height - 2), (width - 2, height - 2)):
        body &= abs(x - cx) + abs(y - cy) >= rng.choice((1, 1, 1, 2, 3))
    wear = noise(64, 14, 30, rng.randrange(999))[:height, :width]
    img = ramp.at(step + .48 * wear)
    shade(img, body & ~moved(body, 0, 1) & (x < width * rng.uniform(.4, 1)), 1)
    shade(img, body & ~moved(body, 0, -1) & (wear < .2), -1)
    if rng.random() < .16:
        start = rng.randrange(4, width - 4)
        shade(img, line(img, [(start, 0), (start + 2, height * .3), (start - 1, height * .5), (start + 3, height * .7)]), -1)
    img[~body] = ramp[round(step - 1.4)]
    return img


def blocks(ramp: Ramp, step: float, height: int, widths: tuple[int, ...], seed: int) -> Sprite:
    """Courses of dressed stone. The widths add up to a period."""
    rng = Random(seed)
    rows = [np.hstack([_block(width, height, ramp, step + rng.choice((0, 0, 0, 0, .18, -.18)), rng)
                       for width in rng.sample(widths, len(widths))]) for _ in range(PERIOD // height)]
    return np.vstack([np.roll(row, i * 13, 1) for i, row in enumerate(rows)])


def flagstones(ramp: Ramp, step: float) -> Sprite:
    return blocks(ramp, step, 16, (20, 24, 28, 32, 22, 36, 30), 1)


def ashlar(ramp: Ramp, step: float) -> Sprite:
    """A wall from its foot up: a plinth, coursed stone, and a string course on dentils."""
    img = blocks(ramp, step, 12, (20, 24, 28, 22, 26, 24, 18, 30), 2)
    img[-16:] = blocks(ramp, step - .6, 16, (32,) * 6, 3)[:16]
    img[-19:-15] = ramp.at(step + np.array([[2], [1], [0], [-2]]))
    img[-80:-72] = ramp.at(step + np.array([[2], [1], [0], [-2], [-2], [-2], [-1], [-1]]))
    img[-77:-74, np.arange(PERIOD) % 8 < 4] = ramp.at(step + np.array([[0], [1], [0]]))
    return img


def planks(step: float) -> Sprite:
    rng, img = Random(4), new(PERIOD, PERIOD)
    streaks = noise(PERIOD, 10, 96, 3)
    for top in range(0, PERIOD, 8):
        left = 0
        for width in rng.sample((52, 64, 76), 3):
            board, tone = np.s_[top:top + 8, left:left + width], step + rng.choice((0, 0, .2, -.25))
            img[board] = WOOD.at(tone + .5 * streaks[board])
            img[top, left:left + rng.randrange(width // 2)] = WOOD[round(step + 1)]
            img[top + 7, left:left + width] = img[top:top + 8, left + width - 1] = WOOD[round(step - 1)]
            img[[top + 2, top + 5], left + 2] = WOOD[round(step - 2)]
            left += width
        img[top:top + 8] = np.roll(img[top:top + 8], top * 5, 1)
    return img


def timber(length: int, step: float) -> Sprite:
    """A pegged beam that runs across the screen."""
    img = new(length, 9)
    x, y = coords(img)
    return WOOD.at(step + .7 * mottle(img, 12, 96, 1) - (y > 5) - 2 * ((x % 48 // 2 == 3) & (y // 2 == 1)))


def wainscot() -> Sprite:
    """Limewash over panelling."""
    img = CREAM.at(4.2 + .45 * noise(PERIOD, 24, 40, 5))
    x, y = coords(img)
    img[-22:] = WOOD.at(3 + .5 * noise(PERIOD, 90, 12, 2))[-22:]
    panels = (x % 16 > 2) & (x % 16 < 14) & (abs(y - PERIOD + 11) < 6)
    shade(img, panels & ~moved(panels, 1, 1), -2)
    shade(img, panels & ~moved(panels, -1, -1), 1)
    img[-23:-19], img[-3:] = WOOD.at([[5], [4], [3], [1]]), WOOD.at([[4], [2], [1]])
    return img


def rubble(ramp: Ramp = ROCK, offset: int = 0) -> Sprite:
    img = new(160, 160)
    courses(img, img == 0, STONE, ramp, offset, 3)
    return img


def rug(width: int, height: int, field: Ramp, border: Ramp) -> Sprite:
    """Woven lozenges in a toothed border, fringed at its two ends."""
    img = new(width, height)
    x, y = coords(img)
    across, down = abs(x - (width - 1) / 2), abs(y - (height - 1) / 2)
    inset = np.minimum((width - 1) / 2 - across, (height - 1) / 2 - down - 3)
    lozenge = abs(across % 24 - 12) + abs(down % 24 - 12)
    img = field.at(2.1 + (abs(lozenge - 11) < 1) - (abs(lozenge - 6) < 2))
    img[lozenge < 3] = AMBER[4]
    img[inset < 9] = border.at(2 + ((x + y) // 2 % 3 == 0))[inset < 9]
    img[(inset == 8) | (inset == 2)] = AMBER[5]
    img[(inset < 2) | (inset == 9)] = field[1]
    img[inset < 0] = (CREAM[4] * (x % 2))[inset < 0]
    return img
