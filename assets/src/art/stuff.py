"""What the objects are made of: dressed stone, planks, staves, cogs and fire. A `phase` goes from 0 to 1 over one loop."""
import math
from collections.abc import Sequence
from random import Random

import numpy as np

from effects import FIRE, paint, polar, ripples
from palette import AMBER, CREAM, RED, ROCK, STEEL, TEAL, WATER, WOOD, Ramp
from pixels import Mask, Point, Sprite, blit, coords, ellipse, grid, layer, moved, outlined, rect, shade

LEGEND = (STEEL.keys("01234w", 1) | AMBER.keys("HhgGKL", 2) | WOOD.keys("lmnoO", 1) | WATER.keys("abcd", 3) | TEAL.keys("stuv", 3)
          | CREAM.keys("xyz", 3) | {"#": STEEL[0], "r": RED[4]})


def drawn(text: str) -> Sprite:
    """A text grid, each group dark to light: #01234w iron, HhgGKL brass, lmnoO wood, abcd water, stuv teal, xyz linen."""
    return grid(text, LEGEND)


def inked(img: Sprite) -> Sprite:
    """Outlined without growing, for a picture that leaves itself a margin."""
    return outlined(img)[1:-1, 1:-1]


def bevelled(mask: Mask, ramp: Ramp, step: float) -> Sprite:
    """A flat part whose upper left edge catches the light."""
    return ramp.at(step + 1.0 * ~moved(mask, 1, 1) - 1.0 * ~moved(mask, -1, -1)) * mask


def arch(img: Sprite, cx: float, top: float, half: float, rise: float) -> Mask:
    x, y = coords(img)
    return ellipse(img, cx, top + rise, half, rise) | (abs(x - cx) < half) & (y >= top + rise)


def masonry(img: Sprite, step: float, seed: int, size: tuple[int, int] = (10, 6)) -> Sprite:
    """Courses of worn stones over the whole of `img`."""
    rng, wall = Random(seed), np.full_like(img, ROCK.at(step - 2))
    for row, top in enumerate(range(0, len(img), size[1])):
        left = -(row % 2) * size[0] // 2
        while left < img.shape[1]:
            width = size[0] + rng.randint(-2, 2)
            blit(wall, bevelled(np.ones((size[1] - 1, width - 1), bool), ROCK, step + rng.choice((-1, 0, 0))), left, top)
            left += width
    return wall


def voussoirs(img: Sprite, cx: float, top: float, half: float, thickness: int) -> Sprite:
    """A round arch of wedges on two piers."""
    y, spring = coords(img)[1], top + half
    band = arch(img, cx, top, half, half) & ~arch(img, cx, top + thickness, half - thickness, half - thickness)
    stone = np.where(y < spring, np.floor(polar(img, (cx, spring))[1] / math.pi * 7), (y - spring) // 7)
    out = np.zeros_like(img)
    for index in np.unique(stone):
        layer(out, bevelled(band & (stone == index), ROCK, 4 + index % 2), 2)
    return out


def planks(img: Sprite, width: int, step: float, seed: int) -> Sprite:
    """Upright boards over the whole of `img`."""
    x = coords(img)[0]
    return WOOD.at(step + .75 * ripples(img, 34, 5, seed) + np.where(x % width == 0, -1.8, .7 * (x % width == 1)))


def strap(img: Sprite, left: int, top: int, width: int) -> None:
    """A riveted iron band."""
    layer(img, bevelled(rect(img, left, top, width, 3), STEEL, 1.6), 1)
    img[top + 1, left + 2:left + width - 1:4] = STEEL[4]


def cask(img: Sprite, cx: float, top: int, bottom: int, halves: Sequence[float], hoops: Sequence[int]) -> Sprite:
    """Hooped staves seen from a little above; `halves` is the half width from top to bottom."""
    x, y = coords(img)
    across = np.clip((x - cx) / np.interp(y, np.linspace(top, bottom, len(halves)), halves), -1, 1)
    level = np.rint(y - np.sqrt(1 - across ** 2) * halves[0] * .3)
    light = 4.2 - 1.1 * across - 1.3 * across ** 2
    stave = np.floor(np.arcsin(across) * halves[0] / 4.4 + .5)
    out = WOOD.at(light - 1.2 * (stave != np.roll(stave, 1, 1)) + .4 * ripples(img, 20, 5, 1))
    for hoop in hoops:
        shade(out, level == hoop + 2, -1)
        out = np.where((level == hoop) | (level == hoop + 1), STEEL.at(light - 1.1 - (level - hoop)), out)
    out[(abs(across) >= 1) | (level < top) | (level > bottom)] = 0
    return out


def pool(img: Sprite, where: Mask, centre: Point, phase: float) -> None:
    """Water with rings spreading from `centre`, in the shade of its far rim."""
    wave = np.sin(polar(img, centre, 2.6)[0] * .9 - phase * math.tau)
    img[where] = WATER.at(3.6 + 1.3 * (wave > .45) + (wave > .93) - 1.5 * ~moved(where, 1, 1))[where]


def cog(img: Sprite, centre: Point, radius: float, teeth: int, turn: float, step: float = 4, ramp: Ramp = AMBER) -> Sprite:
    """A wheel of four spokes, turned by `turn` radians."""
    reach, angle = polar(img, centre)
    tooth = max(2.2, radius / 7)
    rim = (reach < radius - tooth * (np.sin((angle - turn) * teeth) < 0)) & (reach > radius * .8 - tooth)
    spokes = (reach < radius - tooth) & (abs(np.sin((angle - turn) * 2)) * reach < max(2.2, radius / 5))
    out = bevelled(spokes, ramp, step - 1)
    layer(out, bevelled(rim, ramp, step), 1)
    layer(out, bevelled(reach < radius / 5 + .6, ramp, step + 1), 1)
    return out


def flames(img: Sprite, base: float, tongues: Sequence[tuple[float, float, float]], phase: float) -> None:
    """Each tongue is its x, half width and height. They lick upwards out of step, and throw sparks."""
    x, y = coords(img)
    heat = np.zeros(img.shape)
    for i, (cx, half, height) in enumerate(tongues):
        own = (phase + i * .38) * math.tau
        up = (base - y) / (height * (.88 + .12 * math.sin(own + 1)))
        width = half * np.interp(up, (-.12, 0, .2, .55, 1), (.01, .75, 1, .55, .01))
        sway = np.sin(up * 6.5 - own) * half * .42 * np.clip(up, 0, 1)
        heat = np.maximum(heat, (1 - abs(x - cx - sway) / width) * (1.15 - .85 * up) * (up > -.12) * (up < 1))
        age = (phase + i * .29) % 1
        blit(img, drawn("K" if age < .5 else "r"), cx + 3 * math.sin(own + i), base - height * (.75 + .4 * age))
    paint(img, heat, FIRE)


def embers(img: Sprite, where: Mask, phase: float) -> None:
    """Cracks that breathe with heat."""
    cracks = ripples(img, 22, 30, 3)
    glow = where & (img > 0) & (cracks > .3)
    img[glow] = AMBER.at(3 + 2.4 * cracks + np.sin(coords(img)[0] * .7 + phase * math.tau))[glow]
