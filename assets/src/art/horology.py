"""Gears, dials and clocks of every size."""
from random import Random

import numpy as np

from house import grain
from palette import AMBER, BLUE, CREAM, RED, STEEL, TEAL, WOOD, Ramp
from pixels import Field, Mask, Point, Sprite, ball, blit, coords, ellipse, grid, grown, layer, line, moved, new, outlined, polygon, rect
from surfaces import bevel, rim

GEAR_FRAMES = 12
NUMERALS = "XII I II III IV V VI VII VIII IX X XI".split()
LETTERS = {"I": "#### .##. .##. .##. .##. .##. .##. .##. ####",
           "V": "###..## .##..#. .##..#. .##..#. ..##.#. ..###.. ..###.. ...#... ...#...",
           "X": "###..## .##..#. ..###.. ..###.. ...##.. ..###.. ..#.##. .#..##. ##..###"}


def polar(img: Sprite, centre: Point, squash: float = 1) -> tuple[Field, Field]:
    """Each pixel's distance from the centre, and its bearing in hours."""
    x, y = coords(img)
    across, up = x - centre[0], (centre[1] - y) / squash
    return np.hypot(across, up), np.arctan2(across, up) * 6 / np.pi % 12


def toward(centre: Point, hour: float, reach: float, squash: float = 1) -> Point:
    return centre[0] + reach * np.sin(hour * np.pi / 6), centre[1] - reach * squash * np.cos(hour * np.pi / 6)


def spokes(reach: Field, hour: Field, count: int) -> Field:
    """The distance to the nearest of `count` spokes."""
    return np.asarray(abs((hour * count / 12 + .5) % 1 - .5) * 2 * np.pi / count * reach)


def numerals(img: Sprite, centre: Point, reach: float, squash: float = 1, zoom: int = 1) -> Mask:
    out = np.zeros_like(img)
    for hour, numeral in enumerate(NUMERALS):
        word = np.hstack([grid(LETTERS[letter], {"#": 1}) for letter in numeral]).repeat(zoom, 1).repeat(zoom, 0)
        x, y = toward(centre, hour, reach, squash)
        blit(out, word, x - word.shape[1] / 2 + .5, y - len(word) / 2 + .5)
    return out > 0


def hand(img: Sprite, centre: Point, hour: float, length: float, squash: float = 1) -> Mask:
    """A spear-headed hand with a tail."""
    half = ((6, .22), (4.6, .07), (.09, .68), (.26, .76), (0, 1))
    outline = [*half, *((-turn, reach) for turn, reach in half[::-1])]
    return polygon(img, [toward(centre, hour + turn, reach * length, squash) for turn, reach in outline])


def gear(radius: int, ramp: Ramp, step: float, phase: float = 0) -> Sprite:
    """A toothed wheel, which turns by one spoke as `phase` goes from 0 to 1."""
    img, arms = new(2 * radius + 3, 2 * radius + 4), max(4, radius // 6)
    x, y = coords(img)
    reach, hour = polar(img, (radius, radius))
    hour = hour - phase * 12 / arms
    tooth, band = min(3 + radius / 16, radius / 4), min(6 + radius / 7, radius / 2.1)
    teeth = (reach < radius) & (spokes(reach, hour, arms * 3) < min(2.8, radius / 6.5) - (reach - radius + tooth) / 5)
    body = (reach < radius - tooth) | teeth
    body &= (reach > radius - band) | (reach < radius / 3.4) | (spokes(reach, hour, arms) < 1.3 + radius / 26)
    img[moved(body, 1, 2) | moved(body, 0, 1)] = ramp[round(step - 2.4)]
    img[body] = ramp.at(step - (x + y - 2 * radius) / radius * .55 - (abs(reach - radius + band - 2) < .6))[body]
    bevel(img, body)
    layer(img, ball(img, (radius, radius), (radius / 7 + 1,) * 2, STEEL, 1, 4.6))
    return outlined(img)


def _dial(img: Sprite, centre: Point, radius: float, hour: float) -> None:
    reach, bearing = polar(img, centre)
    layer(img, ball(img, centre, (radius + 1, radius + 1), AMBER, 3, 6.6), 1)
    img[reach < radius] = CREAM[6]
    img[(abs(reach - radius + 1) < .6) & (spokes(reach, bearing, 4) < .5)] = CREAM[3]
    tips = (toward(centre, hour, radius * .5), centre, toward(centre, hour * 12, radius * .75))
    img[line(img, [(round(x), round(y)) for x, y in tips])] = STEEL[0]


def wall_clock(seed: int) -> Sprite:
    """Round, gabled, long-cased or eight-sided; no two seeds tell the same time."""
    rng, img = Random(seed), new(15, 22)
    x, y = coords(img)
    across, ramp = abs(x - 7), rng.choice((WOOD, WOOD, WOOD, TEAL, RED, BLUE))
    case = (ellipse(img, 7, 7, 6.5, 6.5), (across < 6) & (y > across - 1) & (y < 14), ellipse(img, 7, 7, 6.5, 6.5) | rect(img, 4, 7, 7, 14),
            (across + abs(y - 7) < 11) & (across < 7) & (abs(y - 7) < 7), ellipse(img, 7, 7, 4, 4))[seed % 5]
    img[case] = ramp[3]
    bevel(img, case)
    if seed % 5 == 1:
        img[(abs(y - across + .5) < 1.1) & (y < 8)] = RED[3]
        blit(img, grid("a...a a...a a...c c...b c.... b....", AMBER.keys("abc", 3)), 5, 14)
    if seed % 5 == 2:
        blit(img, grid("0b0 0b0 0b0 cdc 0c0", AMBER.keys("0.abcd", 1)), 6, 14)
    _dial(img, (7, 7 + (seed % 5 == 1)), 3.8 if seed % 5 in (1, 4) else 4.5, seed * 1.37)
    return outlined(img[:np.flatnonzero(img.any(1))[-1] + 1])


def longcase(ramp: Ramp, hour: float, swing: int) -> Sprite:
    img = new(23, 66)
    for part in (rect(img, 3, 20, 17, 36), rect(img, 1, 53, 21, 13), rect(img, 1, 8, 21, 15) | ellipse(img, 11, 9, 9.5, 8.5)):
        layer(img, ramp.at(3 + .6 * grain(img, 90, 14, 1)) * part)
        bevel(img, part)
    img[rect(img, 6, 26, 11, 24)], img[rim(rect(img, 5, 57, 13, 6))], img[:2, 10:13] = WOOD[0], ramp[1], AMBER[6]
    img[line(img, [(11, 26), (11 + swing, 43)])] = AMBER[4]
    blit(img, ball(img, (11 + swing, 44), (3, 3), AMBER, 4, 7), 0, 0)
    _dial(img, (11, 12), 6.6, hour)
    return outlined(img)


def great_dial(radius: int) -> Sprite:
    """The tower's clock from behind: lit glass, iron tracery, and the numerals in reverse."""
    img = new(2 * radius + 1, 2 * radius + 1)
    x, y = coords(img)
    centre = (radius, radius)
    reach, hour = polar(img, centre)
    pane = np.sin((hour + .5) // 1 * 7 + reach // 24 * 3)
    img = AMBER.at(7.5 - 1.9 * (reach / radius) ** 2 + .25 * pane + .1 * grain(img, 30, 50, 2))
    petals = np.any([rim(ellipse(img, *toward(centre, at, radius * .3), radius * .2, radius * .2)) for at in range(0, 12, 2)], 0)
    img[petals | (spokes(reach, hour + .5, 12) < .7) & (reach > radius * .5)] = AMBER[4]
    iron = (abs(reach - radius * .53) < 1.2) | (abs(reach - radius + 16) < .7) | numerals(img, centre, radius * .675)[:, ::-1]
    img[iron | (reach > radius - 16) & (spokes(reach, hour, 60) < .7)] = AMBER[2]
    hands = hand(img, centre, .15, radius * .78) | hand(img, centre, 3.7, radius * .52)
    img[grown(hands)], img[hands] = AMBER[3], AMBER[1]
    frame = reach > radius - 11
    img[frame] = STEEL.at(2.2 - (x + y - 2 * radius) / radius * .5 - 2 * (spokes(reach, hour + .5, 12) < .7))[frame]
    img[frame & (reach < radius - 9)] = AMBER[3]
    img[np.hypot(spokes(reach, hour, 24), reach - radius + 4.5) < 1.4] = STEEL[4]
    img[reach > radius] = 0
    return outlined(img)
