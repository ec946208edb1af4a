"""The sky and the far hills, at dusk and at dawn."""
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from future.tones import CINDER, GLOW
from house import grain
from palette import AMBER, BLUE, CREAM, PINE, ROSE, SKIN
from pixels import Field, Mask, Point, Sprite, coords, ellipse, moved, new, polygon, rect


@dataclass(frozen=True)
class Hour:
    sky: Sequence[int]  # from the zenith to the sun
    hills: Sequence[int]  # from far to near


EVENING = Hour([GLOW[step] for step in range(1, 8)], (GLOW[3], GLOW[2], CINDER[2]))
DAWN = Hour((BLUE[4], BLUE[5], BLUE[6], ROSE[6], SKIN[5], AMBER[6], CREAM[6]), (BLUE[5], PINE[5], PINE[4]))


def profile(x: Field, corners: Sequence[Point]) -> Field:
    """The height at each x of a line through these corners."""
    return np.interp(x, [corner[0] for corner in corners], [corner[1] for corner in corners])


def _noise(img: Sprite, across: int, down: int, seed: int) -> Field:
    return grain(img, across, down, seed, 640)


def sky(width: int, height: int, sun: tuple[int, int, int], hour: Hour) -> Sprite:
    """Bands of light round a sun of this centre and radius, crossed by long clouds that are lit from below."""
    img = new(width, height)
    x, y = coords(img)
    reach = np.hypot((x - sun[0]) / 2.6, y - sun[1])
    light = 1.3 + 3 * np.clip(1 - (sun[1] + 14 - y) / 125, -.4, 1) + 1.5 * np.exp(-(reach / 70) ** 2) + .22 * _noise(img, 12, 240, 1)
    clouds = _noise(img, 5, 44, 4) + .4 * _noise(img, 22, 110, 5) + .14 * _noise(img, 80, 200, 6) > .5
    clouds &= (y < sun[1] + 4) & (np.hypot((x - sun[0]) / 3, y - sun[1]) > sun[2] - 4)
    light = np.where(np.hypot(x - sun[0], y - sun[1]) < sun[2] + 5, np.maximum(light, 5), light)
    steps = np.clip(np.rint(light), 0, 5)
    steps[ellipse(img, sun[0], sun[1], sun[2], sun[2])] = 6
    steps[clouds] = np.clip(np.rint(light) - 1, 0, 4)[clouds]
    steps[clouds & ~moved(clouds, 0, -2)] = np.clip(np.rint(light) + 1, 0, 5)[clouds & ~moved(clouds, 0, -2)]
    img = np.array(hour.sky, np.uint8)[steps.astype(int)]
    rng = Random(3)
    for _ in range(width // 12 * (hour is EVENING)):
        at = rng.randrange(height), rng.randrange(width)
        if steps[at] < 2 and not clouds[at]:
            img[at] = GLOW[rng.choice((5, 7))]
    return img


def _far_keep(img: Sprite, x: int, foot: int) -> Mask:
    tower = polygon(img, [(x - 7, foot), (x - 6, foot - 44), (x - 3, foot - 56), (x, foot - 47), (x + 6, foot - 42), (x + 7, foot)])
    works = rect(img, x - 22, foot - 17, 48, 18) | rect(img, x - 18, foot - 34, 4, 20) | rect(img, x + 13, foot - 38, 4, 24)
    return tower & ~ellipse(img, x, foot - 37, 3.5, 3.5) | works | rect(img, x + 20, foot - 28, 3, 14)


def vista(width: int, skyline: int, sun_x: int, keep_x: int, hour: Hour, edge: Sequence[tuple[int, int]]) -> Sprite:
    """Sky, then ridges with the Hourkeep on the first, down to the line `edge`, where the map's own ground begins."""
    img = sky(width, max(y for _, y in edge) + 6, (sun_x, skyline - 14, 30), hour)
    x, y = coords(img)
    for i, colour in enumerate(hour.hills):
        relief = (11 - 3 * i) * _noise(img, 7 + 2 * i, 1, i) + 3 * abs(_noise(img, 34, 1, i + 3)) + i * abs(_noise(img, 190, 1, i))
        ridge = y > skyline + 11 * i + relief * np.clip(abs(x - sun_x) / 120, .3, 1)
        ridge |= _far_keep(img, keep_x, skyline + 10) & (i == 0)
        img[ridge] = colour
        img[ridge & ~moved(ridge, 0, 1) & (abs(x - sun_x) < 260 - 60 * i)] = hour.sky[5 - i]
    near = y > profile(x, edge) + 2 * _noise(img, 40, 1, 8) + 1.5 * _noise(img, 150, 1, 9)
    img[near] = 0
    return img
