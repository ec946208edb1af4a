"""What beasts and weather do to a hero, and the herbs that undo it."""
import math
from random import Random

import numpy as np

from cells import CHEST, FEET
from effects import burst, eased, ring, scatter, span, streak, sweep, towards, twinkle
from magic.emblems import gust, stamp
from magic.film import Effect
from magic.marks import (BREEZE, ICE, SCARLET, VENOM, at, bubble, cloud, cord, cut, fading, fountain, gather, keyed, motes, orb,
                         round_the_feet, shard, turned)
from magic.spells import LEAVES
from palette import BLUE, CREAM, LEAF, RED, ROSE, STEEL, TEAL, VIOLET, WATER
from pixels import Sprite, ball, blit, layer, limb, polygon
from stuff import bevelled, inked

VAPOUR = (STEEL[3], STEEL[5], STEEL[6])
BLOOD = (ROSE[1], RED[2], RED[3], ROSE[5])


def bite(img: Sprite, ms: int) -> None:
    """Two rows of fangs gape and snap."""
    gape = keyed(ms, (0, 12), (120, 27), (160, 22), (200, 6), (240, 9), (280, 6))
    burst(img, CHEST, span(ms, 200, 400), 32, SCARLET, 8)
    with fading(img, span(ms, 340, 500)) as part:
        jaws = np.zeros_like(img)
        for side, teeth in ((-1, (-15, -5, 5, 15)), (1, (-20, -10, 0, 10, 20))):
            gum = [at(dx, 24 + side * (gape + 4 - dx * dx / 90)) for dx in range(-24, 25, 6)]
            for dx in teeth:
                root, length = 24 + side * (gape + 3 - dx * dx / 90), 17 if abs(dx) in (15, 20) else 11
                layer(jaws, bevelled(polygon(img, (at(dx - 4, root), at(dx + 4, root), at(dx * .9, root - side * length))), CREAM, 5.4))
            layer(jaws, limb(img, gum, (1, 2.4, 3, 3, 3, 3, 3, 2.4, 1), RED, 1.6, 4))
        blit(part, inked(jaws), 0, 0)
    scatter(img, CHEST, span(ms, 200, 520), 9, 34, RED)


def steam(img: Sprite, ms: int) -> None:
    """A scalding jet that boils up round the target."""
    for i, up in enumerate((10, 30, 20) if ms < 360 else ()):
        streak(img, at(-64, 20), at(-30 + (ms + i * 50) % 120 / 5, up), 3 + i, VAPOUR)
    for i in range(5):
        age = span(ms, i * 55, 420 + i * 55)
        spot = at(-56 + 68 * eased(age * 1.4) + i % 3 * 8 * age, 20 + (i * 3 % 5 - 2) * 15 * age + 40 * age ** 3)
        with fading(img, span(age, .45, 1)) as part:
            cloud(part, spot, (7 + age * 16, (5 + age * 12) * (0 <= age < 1)), ms + i * 90, STEEL, 4, 6.4)
    burst(img, CHEST, span(ms, 200, 320), 18, SCARLET, 8)
    fountain(img, CHEST, span(ms, 200, 680), 12, (42, 30), 2.2, ICE)


def frost(img: Sprite, ms: int) -> None:
    """A cold breath, then one great snowflake grows over the target and breaks."""
    for i, (up, curl) in enumerate(((40, 8), (10, -6), (26, 9))):
        gust(img, at(-56, up), 66, curl, span(ms, i * 40 - 80, i * 40 + 300), ICE)
    size = keyed(ms, (100, 0), (200, 33), (260, 29), (640, 34))
    with fading(img, span(ms, 420, 660)) as part:
        for arm in range(6 if size else 0):
            angle = arm * math.tau / 6 + ms / 800
            for along, length in ((.42, .26), (.68, .2)):
                barbs = ((along + length * .6, -length), (along, 0), (along + length * .6, length))
                cord(part, turned(at(0, 26), angle, barbs, size), (1.4, 2.4, 1.4), ICE)
            cord(part, turned(at(0, 26), angle, ((0, 0), (1, 0)), size), (3.2, 1.8), ICE)
    scatter(img, CHEST, span(ms, 320, 720), 18, 42, BLUE)


def icicles(img: Sprite, ms: int) -> None:
    """Icicles form overhead, drop and smash."""
    for lands, dx, up, length in ((160, -20, 0, 28), (200, 1, 16, 42), (280, 21, -2, 32), (340, -10, -6, 26), (400, 11, 8, 30)):
        tip = keyed(ms, (lands - 120, 66), (lands - 60, 50), (lands, up))
        if lands - 80 <= ms <= lands:
            streak(img, at(dx, tip + length + 34), at(dx, tip + 8), 2.4, ICE)
        if ms < lands + 40:
            shard(img, at(dx, tip + length), math.pi / 2, length * min((ms + 40) / 120, 1), length / 7, belly=.12)
        age = span(ms, lands, lands + 280)
        burst(img, at(dx, up), age * 1.8, length / 2, ICE, 7)
        for piece in (-1, -.4, .5, 1) if .1 < age < 1 else ():
            shard(img, at(dx + piece * 22 * age, up + (70 - 30 * abs(piece)) * age * (1 - age)), piece * 9 * age, 10 - 7 * age, 2.4 - age)


def drain(img: Sprite, ms: int) -> None:
    """Two punctures, from which the target's life is drawn off in a red spiral."""
    gather(img, CHEST, span(ms, 0, 200), 44, BLOOD, 12)
    for strand in range(2):
        age = span(ms, 160 + strand * 60, 680 + strand * 60)
        shares = np.linspace(max(age * 1.7 - .7, 0), min(age * 1.7, 1), 16)
        if 0 < age < 1:
            path = [at(-84 * t + 7 * math.cos(t * 11 - ms / 50 + strand * math.pi),
                       24 + t * 8 + (20 - 17 * t) * math.sin(t * 11 - ms / 50 + strand * math.pi)) for t in shares]
            cord(img, path, (.6, 3.6, 3, .8), BLOOD)
            for i, spot in enumerate(path[::5]):
                twinkle(img, (spot[0], spot[1] - 6), (age * 3 + i * .3) % 1, 2, ROSE)
    for dx in (-6, 6):
        cut(img, at(dx, 28), math.pi / 2 + dx / 40, 20, span(ms, 160, 400), 4.5, SCARLET)
    twinkle(img, at(-86, 32), span(ms, 480, 780), 4, ROSE)


def venom(img: Sprite, ms: int) -> None:
    """A lobbed gob that splashes, runs and bubbles."""
    if ms < 200:
        path = [at(-66 * (1 - t), 28 + 90 * t * (1 - t)) for t in np.linspace(max(ms / 200 - .2, 0), ms / 200 + .1, 5)]
        blit(img, inked(limb(img, path, (1, 1.6, 2.6, 4, 6.5), LEAF, 5, 7.4)), 0, 0)
        return
    with fading(img, span(ms, 480, 720)) as part:
        spread, rng = eased(span(ms, 200, 480)), Random(3)
        goo = round_the_feet(ball(img, FEET, (8 + 20 * spread, 2 + 5 * spread), LEAF, 5, 7.4))
        for dx in (-9, -2, 8):
            top = 30 - abs(dx) * .5 - spread * 8
            blit(goo, limb(img, (at(dx * .7, top), at(dx, top - 6), at(dx, top - 8 - spread * rng.uniform(8, 22))), (4.4, 1.4, 2.4),
                           LEAF, 5, 7.4), 0, 0)
        blit(part, inked(goo), 0, 0)
    burst(img, at(0, 28), span(ms, 200, 340), 22, VENOM, 9)
    fountain(img, at(0, 28), span(ms, 180, 600), 13, (46, 26), 3.4, VENOM)
    for i in range(7):
        age = span(ms, 280 + i * 35, 540 + i * 35)
        if 0 <= age < 1:
            bubble(img, at(22 * math.sin(i * 2.4), 6 + i * 4 + age * 26), 2 + age * 3, VIOLET)


def cure(img: Sprite, ms: int) -> None:
    """A rinse of leaves and clear bubbles rises, and lifts the sickness out."""
    ring(img, FEET, span(ms, 0, 360), 30, BREEZE, 2.4)
    age = span(ms, 0, 560)
    if age < 1:
        sweep(img, at(0, age * 56), (24, 9), 0, (ms / 50, ms / 50 + 4.4), 11 * math.sin(math.pi * (.1 + .9 * age)), ICE)
    for i in range(12):
        age = span(ms, i * 24, 380 + i * 24)
        spot = at(23 * math.cos(i * 2.4 + age * 3), age * (44 + i % 4 * 7))
        if 0 <= age < 1 and i % 3:
            bubble(img, spot, 2 + age * (2 + i % 3), WATER)
        elif 0 <= age < 1:
            stamp(img, LEAVES[(i + ms // 80) % 3], spot)
        twinkle(img, spot, span(age, 1, 1.3), 3, TEAL)
    for i in range(5 if 200 <= ms < 480 else 0):
        fled = span(ms, 200, 480)
        orb(img, towards(at(0, 40), -2.6 + i * .52, 6 + 32 * eased(fled)), 5 - 4 * fled, (VIOLET[1], VIOLET[2], VIOLET[3]))
    motes(img, ms, (200, 760), 8, (20, 40), TEAL)


EFFECTS = (Effect(bite, 560), Effect(steam, 760, travels=True), Effect(frost, 760, travels=True), Effect(icicles, 720),
           Effect(drain, 800, travels=True), Effect(venom, 800, travels=True), Effect(cure, 800))
