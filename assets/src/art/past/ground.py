"""The winter's Wang tiles, made as terrain.py makes the present's: snow, ice, open water, and the caves under the glacier."""
from functools import cache
from random import Random

import numpy as np

from foliage import canopy
from palette import BLUE, CREAM, DIRT, NIGHT, PINE, STEEL, WATER, WHITE
from pixels import Field, Mask, Sprite, blit, coords, grown, line, moved, new, noise, polygon, shade
from terrain import BLADES, CLIFF_HEIGHT, GRIT, PAD, PERIOD, RIPPLES, SIZE, _cover, _crop, _marks, _trim, _tufted, _turf

SUNLIT, SNOW, PALE, SHADED = CREAM[6], STEEL[5], BLUE[6], STEEL[4]
WIND_MARKS = ("..++++.. ++----++ --....--", ".+++. +---+", "+++... ---+++ ...---", "++ --", "+", "...++++ +++---- ---....", "+")
PRINTS = ("--.... --.... ++..-- ....-- ....++", ".--- .--- .+++", "-- -- ++", "---", "++ --", "-")


def _marked(tones: tuple[int, int, int], spacing: int, density: float, seed: int, vx: int, vy: int) -> Sprite:
    """The middle tone, combed by the wind with the darker and the lighter."""
    return np.asarray(np.array(tones, np.uint8)[1 + _crop(_marks(WIND_MARKS, spacing, density, seed), vx, vy)])


def _blown(corners: int, vx: int, vy: int, seed: int, streaks: float = .09) -> Field:
    """A cover whose edge the wind has drawn out sideways."""
    return _cover(corners, vx, vy, seed, .26) + streaks * _crop(np.tile(noise(SIZE, 3, 12, seed), (3, 3)), vx, vy)


@cache
def _web(cells: int, seed: int) -> Mask:
    """Straight cracks between scattered plates, over one period."""
    rng, (x, y) = Random(seed), coords(new(PERIOD, PERIOD))
    half = PERIOD / 2
    plate = np.argmin([np.hypot((x - rng.uniform(0, PERIOD) + half) % PERIOD - half,
                                1.7 * ((y - rng.uniform(0, PERIOD) + half) % PERIOD - half)) for _ in range(cells)], 0)
    return np.asarray((plate != np.roll(plate, 1, 0)) | (plate != np.roll(plate, 1, 1)))


def snow(corners: int, vx: int, vy: int) -> Sprite:
    return _trim(_marked((PALE, SNOW, WHITE), 12, .6, 1, vx, vy))


def drift(corners: int, vx: int, vy: int) -> Sprite:
    top = _blown(corners, vx, vy, 11) > .56
    out = _marked((SNOW, SUNLIT, SUNLIT), 12, .7, 2, vx, vy) * top
    out[moved(top, 2, 4) & ~top] = SHADED
    out[moved(top, 1, 2) & ~top] = PALE
    return _trim(out)


def hollow(corners: int, vx: int, vy: int) -> Sprite:
    """Snow that the sun does not reach."""
    cover = _blown(corners, vx, vy, 21, .16)
    out = _marked((STEEL[3], SHADED, SNOW), 12, .4, 3, vx, vy) * (cover > .52)
    out[(cover > .4) & (out == 0)] = PALE
    return _trim(out)


def trail(corners: int, vx: int, vy: int) -> Sprite:
    cover = _blown(corners, vx, vy, 31, .06)
    trodden = cover > .4
    worn = cover + .3 * _crop(noise(PERIOD, 12, 32, 3), vx, vy) > .8
    out = CREAM.at(4 - worn + _crop(_marks(PRINTS, 8, .55, 2), vx, vy)) * trodden
    out[trodden & ~moved(trodden, 1, 3)] = SHADED
    out[trodden & ~moved(trodden, 0, 1)] = STEEL[3]
    out[~trodden & grown(trodden, 2)] = SUNLIT
    return _trim(out)


def sedge(corners: int, vx: int, vy: int) -> Sprite:
    """Last summer's grass, where the wind has swept it bare."""
    bare = _tufted(_cover(corners, vx, vy, 41, .33) > .5, vx, vy)
    out = DIRT.at(5 + _crop(_marks(BLADES, 6, .85, 7), vx, vy)) * bare
    lying = _crop(noise(PERIOD, 12, 28, 5), vx, vy) > .62
    out[bare & moved(lying, 0, 1)] = DIRT[4]
    out[bare & lying] = SNOW
    shade(out, ~moved(bare, 0, 1) & ~lying, 1)
    out[~bare & moved(bare, 1, 1)] = SHADED
    return _trim(out)


def thaw(corners: int, vx: int, vy: int) -> Sprite:
    """New grass, in a hole that has melted through the snow."""
    cover = _cover(corners, vx, vy, 51, .28)
    hole, green = cover > .34, _tufted(cover > .5, vx, vy)
    out: Sprite = np.where(green, _turf(5, vx, vy), DIRT.at(3 + _crop(_marks(GRIT, 8, .6, 2), vx, vy)))
    out[~hole] = 0
    shade(out, ~moved(hole, 1, 5), -1)
    out[hole & ~moved(hole, 0, 3)] = SHADED
    out[~hole & grown(hole)] = SUNLIT
    return _trim(out)


@cache
def _sheet_ice() -> Sprite:
    x, y = coords(new(PERIOD, PERIOD))
    img = BLUE.at(5 + ((x + y) % 48 < 7 * noise(PERIOD, 5, 5, 2) + 1) + ((x + y) % 48 == 11) * (noise(PERIOD, 5, 5, 2) > 0))
    cracks = _web(7, 4) & (noise(PERIOD, 6, 6, 5) > -.1)
    img[np.roll(cracks, 1, 0)] = BLUE[4]
    img[cracks] = PALE
    return img


def ice(corners: int, vx: int, vy: int) -> Sprite:
    cover = _blown(corners, vx, vy, 61, .04)
    frozen = cover > .36
    out = _crop(_sheet_ice(), vx, vy) * frozen
    out[frozen & (cover + .16 * _crop(noise(PERIOD, 8, 40, 4), vx, vy) < .56)] = PALE
    out[frozen & ~moved(frozen, 1, 5)] = BLUE[4]
    out[frozen & ~moved(frozen, 0, 3)] = SHADED
    out[~frozen & grown(frozen)] = WHITE
    return _trim(out)


def water(corners: int, vx: int, vy: int, frame: int = 0) -> Sprite:
    """Open water under a lip of ice. Over the frames, two sets of ripples sway against each other."""
    sway, lag = (0, 1, 2, 1)[frame], (1, 0, 1, 2)[frame]
    cover = _cover(corners, vx, vy, 71, .2)
    hole = cover > .36
    wet = hole & moved(hole, 0, 5)
    ripples = np.roll(_marks(RIPPLES, 8, .26, 5), sway, 1) + np.roll(_marks(RIPPLES, 12, .4, 6), -lag, 1)
    depth = cover + .14 * _crop(np.roll(noise(PERIOD, 8, 48, 6), lag, 1), vx, vy)
    out = WATER.at(4 - (depth > .55) - (depth > .84) + _crop(np.clip(ripples, -1, 1), vx, vy)) * wet
    shade(out, ~moved(wet, 1, 3), -1)
    out[wet & grown(~wet, 1 + sway % 2) & (_crop(noise(PERIOD, 16, 16, 8 + frame // 2), vx, vy) > -.2)] = WATER[6]
    out[hole & ~wet] = BLUE.at(4.9 + 1.2 * _crop(noise(PERIOD, 40, 3, 6), vx, vy))[hole & ~wet]
    out[~hole & grown(hole, 2)] = PALE
    out[~hole & grown(hole)] = WHITE
    return _trim(out)


@cache
def _junipers() -> Sprite:
    rng, img = Random(5), np.full((3 * PERIOD, 3 * PERIOD), PINE[1], np.uint8)
    clumps = []
    for row, column in np.ndindex(5, 4):
        clump = new(40, 32)
        canopy(clump, [(20, 16, rng.uniform(11, 15))], PINE, rng, 1, rng.uniform(4.4, 6))
        laden = clump % 8 > 3
        clump[laden] = STEEL.at(clump % 8 - 1)[laden]
        clumps.append((row * 19 + rng.randint(-4, 4), column * 24 + row % 2 * 12 + rng.randint(-4, 4), clump))
    for down in range(3):
        for y, x, clump in clumps:
            for across in range(3):
                blit(img, clump, x + across * PERIOD - 20, y + down * PERIOD - 16)
    return img[PERIOD:-PERIOD, PERIOD:-PERIOD]


def thicket(corners: int, vx: int, vy: int) -> Sprite:
    inside = _tufted(_cover(corners, vx, vy, 81, .25) > .46, vx, vy)
    out = _crop(_junipers(), vx, vy) * inside
    shade(out, ~moved(inside, 2, 4), 1)
    out[moved(inside, 2, 3) & ~inside] = STEEL[3]
    return _trim(out)


@cache
def _cave_floor() -> Sprite:
    img = STEEL.at(2 + _marks(("+++", "+", "++... ..+++", "--", "+"), 12, .5, 4))
    cracks = _web(9, 2) & (noise(PERIOD, 7, 7, 3) > -.25)
    img[np.roll(cracks, 1, 0) & (noise(PERIOD, 20, 20, 1) > -.2)] = STEEL[3]
    img[cracks] = STEEL[1]
    return img


def cave(corners: int, vx: int, vy: int) -> Sprite:
    return _trim(_crop(_cave_floor(), vx, vy))


def glow(corners: int, vx: int, vy: int) -> Sprite:
    """The cave's floor, where daylight comes down through the ice."""
    cover = _blown(corners, vx, vy, 91, .2)
    out = _crop(_cave_floor(), vx, vy) * (cover > .5)
    shade(out, out > 0, 1)
    return _trim(out)


def rime(corners: int, vx: int, vy: int) -> Sprite:
    """Frost that has grown over the cave's floor."""
    furred = _tufted(_cover(corners, vx, vy, 95, .3) > .5, vx, vy)
    out = _marked((STEEL[3], SHADED, SNOW), 8, .6, 5, vx, vy) * furred
    out[furred & ~moved(furred, 0, 1)] = PALE
    out[~furred & moved(furred, 0, 1)] = STEEL[2]
    return _trim(out)


@cache
def _flutes() -> Sprite:
    """A face of ice: prisms side by side, each with a bright flank and a deep one."""
    rng, img = Random(4), np.full((2 * PERIOD, 3 * PERIOD), WATER[2], np.uint8)
    prisms = [(row * 48 + column * 19 % 48, column * 12 + row * 5 + rng.randint(-2, 2), rng.randint(5, 8), rng.choice((4, 4.6, 5.2)))
              for row in range(2) for column in range(8)]
    rows = coords(img)[1]
    for y, x, half, step in sorted((y + j * PERIOD, x + i * PERIOD, *rest) for y, x, *rest in prisms for i in range(3) for j in (-1, 0, 1)):
        body = polygon(img, [(x - half, y + 7), (x - 1, y), (x + half, y + 8), (x + half, y + 70), (x - half, y + 70)])
        shade(img, grown(body), -1)
        shade(img, moved(body, 2, 1), -1)
        img[body] = WATER.at(step + .6 - (rows - y) / 34 - 1.3 * (coords(img)[0] > x))[body]
        shade(img, line(img, [(x - half + 1, y + 7), (x - 1, y + 1), (x - 1, y + 26)]), 2)
        shade(img, line(img, [(x - half + 1, y + 24), (x - 2, y + 19)]), 1)
    return img[PERIOD // 2:PERIOD * 3 // 2, PERIOD:2 * PERIOD]


@cache
def wall(corners: int, vx: int, vy: int) -> Sprite:
    """A stack of three tiles: the dark of the glacier, then its face hanging over the two rows below."""
    cover = _cover(corners, vx, vy, 55, .2)
    top, flutes = cover > .5, _crop(_flutes(), vx, vy, 3 * SIZE)
    out = new(SIZE + 2 * PAD, 3 * SIZE + 2 * PAD)
    fringe = _crop(noise(PERIOD, 20, 1, 9), vx, vy)[0]
    for x in range(PAD, PAD + SIZE):
        for y in np.flatnonzero(top[PAD:PAD + SIZE, x] & ~top[PAD + 1:PAD + SIZE + 1, x]) + PAD:
            drop = np.arange(CLIFF_HEIGHT + round(2.5 * fringe[x]))
            hang = 3 + round((9 + 8 * fringe[(x - PAD) // 8 * 8 + PAD]) * (0, .45, 1, .7, .3, 0, .25, 0)[(x - PAD) % 8])
            face = flutes[y + drop, x]
            shade(face, drop < 12, -1)
            shade(face, drop > len(drop) - 5, -1)
            face[:hang], face[:3], face[-1] = (PALE, WHITE, PALE, BLUE[5], BLUE[5], PALE, PALE, PALE)[(x - PAD) % 8], PALE, BLUE[1]
            out[y + drop, x] = face
    facets = cover + .16 * _crop(noise(PERIOD, 16, 16, 3), vx, vy)
    mass = np.select([grown(~top, 2), grown(~top, 4), facets < .72, facets < .84], [PALE, BLUE[5], BLUE[2], BLUE[1]], NIGHT[0])
    mass[(mass == NIGHT[0]) & _crop(_web(8, 6), vx, vy)] = NIGHT[2]
    blit(out, _trim(mass.astype(np.uint8) * top), PAD, PAD)
    return _trim(out)
