"""The techs of two heroes: each joins something of both."""
import math
from random import Random

import numpy as np

from cells import CHEST, FEET
from characters import AUBIN_HERO, FURET_HERO
from effects import BLADE, DUSK, FIRE, GOLD, burst, eased, polar, puff, ring, scatter, span, spark, streak, sweep, towards, twinkle
from magic.blows import chips, cracks, dagger
from magic.emblems import bell, greatsword, hanging, lantern, note, paper_lantern, shade_of, stamp
from magic.film import Effect
from magic.marks import (BREEZE, SCARLET, STORM, SUN, TWILIGHT, at, between, blaze, bolt, cord, crackle, cut, fading, fountain, gather,
                         keyed, motes, orb, rays, ribbon, turned)
from palette import AMBER, BLUE, LEAF, RED, ROSE, STEEL, TEAL, VIOLET, WHITE, WOOD
from pixels import Point, Sprite, blit, coords, grid, layer, limb, polygon, shade
from stuff import bevelled, cog, inked

FIREFLY = (LEAF[2], LEAF[6], AMBER[6], AMBER[7], WHITE)
FIREFLIES = [grid(wings + " ..gyYyg.. .gyYWYyg. .gyWWWyg. .gyYWYyg. ..gyyyg.. ...ggg...",
                  {"w": BLUE[6], "k": LEAF[0], "g": LEAF[4], "y": AMBER[6], "Y": AMBER[7], "W": WHITE})
             for wings in ("ww..k..ww .wwkkkww. ...kkk...", "....k.... ...kkk... wwwkkkwww")]
ANVIL = ((-42, 34), (30, 34), (30, 25), (17, 22), (11, 15), (14, 8), (25, 4), (25, 0), (-22, 0), (-22, 4), (-11, 8), (-8, 15), (-14, 22),
         (-30, 26))


def lantern_blade(img: Sprite, ms: int) -> None:
    """The lantern lights a sword as tall as a house, whose stroke leaves a road of fire."""
    hilt, angle = at(-62, 34), keyed(ms, (0, -1.6), (120, -1.95), (160, -1), (200, .12), (240, .42), (400, .38))
    blaze(img, [(at(-34 + i * 19, 0), keyed(ms - i * 36, (160, 0), (260, 52 + 44 * math.sin(i * .62)), (420, 44), (620, 0)), 13)
                for i in range(6)], ms)
    if 160 <= ms < 400:
        sweep(img, hilt, (104, 104), 0, (keyed(ms, (200, -1.9), (400, .3)), min(angle + .2, .34)), 48, FIRE)
    with fading(img, span(ms, 320, 520)) as part:
        if ms < 160:
            blaze(part, [(towards(hilt, angle, 24 + i * 13), 12 + ms / 6, 11) for i in range(5)], ms)
        greatsword(part, towards(hilt, angle, 88), angle, 100)
    with fading(img, span(ms, 200, 360)) as part:
        rays(part, at(-28, 92), (6, 20 + ms / 12), 12, ms / 200, SUN)
        lantern(part, at(-28, 106), 24, -.5)
    ring(img, CHEST, span(ms, 200, 520), 66, BREEZE, 1.3)
    burst(img, CHEST, span(ms, 200, 440), 36, FIRE, 9)
    fountain(img, CHEST, span(ms, 220, 860), 26, (96, 80), 2.4, FIRE)


def two_step(img: Sprite, ms: int) -> None:
    """The two cross in mid-air, and their cuts close into an hourglass, which bursts."""
    centre = at(0, 34)
    corners = [at(-36, 78), at(36, -10), at(-36, -10), at(36, 78), at(-36, 78)]
    for i, (start, end) in enumerate(zip(corners, corners[1:])):
        if 280 + i * 40 <= ms < 640:
            half = keyed(ms - i * 40, (280, 8), (340, 4)) if ms < 480 else keyed(ms, (480, 8), (640, 1))
            cord(img, (between(start, end, -.16), start, end, between(start, end, 1.16)), (.6, half, half, .6), (SCARLET, DUSK)[i % 2])
        twinkle(img, end, span(ms, 280 + i * 40, 760), 4, (RED, VIOLET)[i % 2])
    for hero, side, ramp, bands in ((AUBIN_HERO, 1, RED, SCARLET), (FURET_HERO, -1, VIOLET, DUSK)):
        cut(img, CHEST, math.pi / 2 - side * 1.1, 76, span(ms, 160, 320), 10, bands)
        with fading(img, span(ms, 440, 640)) as part:
            for faint in (1, 0):
                gone = keyed(ms - faint * 40, (0, -78), (100, -68), (200, 14), (280, 66), (480, 76))
                shade_of(part, hero, at(side * gone, max(-gone * .55, -4)), ramp, faint, side)
    burst(img, CHEST, span(ms, 200, 320), 28, GOLD, 8)
    burst(img, centre, span(ms, 480, 760), 40, SCARLET, 10)
    ring(img, FEET, span(ms, 480, 820), 80, DUSK, 2.8)
    fountain(img, centre, span(ms, 440, 860), 30, (90, 50), 2, GOLD)
    scatter(img, centre, span(ms, 480, 860), 22, 58, VIOLET)


def firefly_knives(img: Sprite, ms: int) -> None:
    """A wheel of lit knives closes in three volleys, and scatters as fireflies."""
    centre = at(0, 36)
    for arc in range(3 if ms < 400 else 0):
        turn = ms / 90 + arc * math.tau / 3
        sweep(img, centre, (keyed(ms, (0, 46), (80, 68)),) * 2, 0, (turn, turn + 1.8), keyed(ms, (240, 13), (400, 3)), FIREFLY)
    rays(img, centre, (8, keyed(ms, (399, 0), (400, 70), (440, 66), (600, 0))), 24, ms / 500, FIREFLY, 1.1)
    for i in range(12):
        lands = 200 + i % 3 * 100
        angle = i * math.tau / 12 + min(ms, lands - 80) / 260
        far = keyed(ms, (0, 22), (80, 38), (lands - 80, 42), (lands, 8))
        if lands - 80 < ms < lands + 60:
            streak(img, towards(centre, angle, 68), towards(centre, angle, far - 6), 6, FIREFLY)
        if ms <= lands:
            streak(img, towards(centre, angle, far + 28), towards(centre, angle, far - 6), 6, SUN)
            dagger(img, towards(centre, angle, far), angle + math.pi)
    for volley in range(3):
        burst(img, centre, span(ms, 200 + volley * 100, 360 + volley * 100), 26 + volley * 3, FIREFLY, 6 + volley)
    rng = Random(1)
    for i in range(22):
        age, far = span(ms, 380 + i * 3, 720 + i * 6), rng.uniform(36, 78)
        wake, spot = (towards(at(0, 40 + t * 24), i * 2.4 + t * 1.6, far * (.3 + .7 * eased(t))) for t in (age - .14, age))
        if 0 <= age < .85:
            spark(img, *wake, 1)
            stamp(img, FIREFLIES[(i + ms // 40) % 2], spot)
        twinkle(img, spot, span(age, .8, 1.1), 3)


def _anvil(img: Sprite, up: float, heat: float) -> None:
    x, y = coords(img)
    body, top = polygon(img, [at(dx, up + height) for dx, height in ANVIL]), at(0, up + 34)
    light = np.interp(y - top[1], (0, 3, 4, 9, 12, 24, 29, 34), (5, 5, 3.2, 3, 1.4, 2, 3.2, 2)) - (x - top[0]) / 46
    part = STEEL.at(light) * body
    shade(part, bevelled(body, STEEL, 3) == STEEL[4], 1)
    glow = heat - polar(img, top, 1.5)[0] / 8
    part[body & (glow > 0)] = AMBER.at(2.6 + glow)[body & (glow > 0)]
    blit(img, inked(part), 0, 0)


def _mallet(img: Sprite, grip: Point, angle: float) -> None:
    part = limb(img, (grip, towards(grip, angle, 56)), (2.4, 2.8), WOOD, 2, 5.4)
    for first, last, ramp, step in ((-17, 17, STEEL, 4), (-10, 10, AMBER, 5)):
        for near, far, tone in ((47, 69, -1), (51, 63, 0), (53, 56, 1)):
            block = polygon(img, turned(grip, angle, ((near, first), (far, first), (far, last), (near, last))))
            part[block] = ramp[step + tone]
    blit(img, inked(part), 0, 0)


def anvil_spark(img: Sprite, ms: int) -> None:
    """An anvil lands on the target; the mallet lands on the anvil."""
    up, face = keyed(ms, (0, 98), (80, 92), (160, 44), (200, 12), (240, 17), (320, 14), (360, 2)), at(0, 38)
    if 200 <= ms < 760:
        cracks(img, min(span(ms, 160, 360), 1))
    for start in (200, 360):
        ring(img, FEET, span(ms, start, start + 320), 74, FIRE, 2.8)
        for side in (-1, 1):
            age = span(ms, start, start + 300)
            puff(img, at(side * (28 + age * 26), 3 + age * 5), age, 11)
    for dx in (-26, -8, 12, 24) if 120 <= ms <= 200 else ():
        streak(img, at(dx, min(up + 86, 146)), at(dx, up + 30), 2.4, BLADE)
    rays(img, face, (10, keyed(ms, (359, 0), (360, 74), (520, 0))), 20, .1, FIRE, .7)
    with fading(img, span(ms, 580, 800)) as part:
        _anvil(part, up, keyed(ms, (320, 0), (360, 6), (800, 3)))
        if ms >= 200:
            _mallet(part, at(-58, 54), keyed(ms, (200, -1.3), (280, -1.7), (320, -.9), (360, 0), (440, -.12), (600, -.6)))
    burst(img, at(0, 10), span(ms, 200, 340), 28, GOLD, 8)
    burst(img, face, span(ms, 360, 560), 26, SUN)
    fountain(img, face, span(ms, 340, 880), 44, (112, 84), 2.4, FIRE)
    chips(img, span(ms, 200, 640), 8, 0)


def _rose_window(img: Sprite, centre: Point, radius: float, ms: int) -> None:
    reach, angle = polar(img, centre)
    out, place = reach / radius, (angle + ms / 900) / math.tau * 12
    petal, off = np.rint(place), abs(place - np.rint(place))
    lobe = out + off ** 2 * .9
    light = 4.4 + np.sin(angle - ms / 70) * .8 + (.3 - off) * 2.4
    glass = np.where(petal % 2, ROSE.at(light - .6), TEAL.at(light))
    glass = np.where(lobe > .86, BLUE.at(light), np.where(lobe < .5, AMBER.at(light + 1.6), glass))
    lead = (abs(lobe - .86) < .7 / radius) | (abs(lobe - .5) < .7 / radius) | ((.5 - off) * reach < 1.1) & (lobe < .86)
    part = np.where(lead, VIOLET[1], glass).astype(np.uint8) * (out < 1)
    layer(part, bevelled(abs(reach - radius) < 2, AMBER, 5))
    orb(part, centre, radius * .26, SUN)
    blit(img, inked(part), 0, 0)


def evensong(img: Sprite, ms: int) -> None:
    """A rose window opens between two bells, and pours its colours on the friend."""
    centre, size = at(0, 98), keyed(ms, (0, 8), (160, 32), (240, 29))
    for i, ramp in enumerate((ROSE, TEAL, AMBER, BLUE, ROSE, TEAL)):
        across, age = (i - 2.5) / 2.5, span(ms, 120 + i % 3 * 40, 680)
        if 0 <= age < 1:
            foot = between(centre, at(across * 34 + 4 * math.sin(ms / 120), -4), min(age * 7 + .4, 1))
            streak(img, between(centre, foot, age ** 2), foot, 3.6 - age * 2 - (abs(across) < .5), (ramp[3], ramp[5], ramp[6], WHITE))
    for start, bands in ((200, TWILIGHT), (320, BREEZE), (440, GOLD)):
        ring(img, FEET, span(ms, start, start + 360), 46, bands, 2.5)
    rays(img, centre, (size, size * keyed(ms, (120, 1), (200, 1.65), (680, 1))), 24, 0, SUN, 1.2)
    with fading(img, span(ms, 640, 860)) as part:
        _rose_window(part, centre, size, ms)
        for side in (-1, 1):
            bell(part, at(side * 47, 100), size * .65, side * .55 * math.sin(ms / 64 - 1.5))
            for i in range(3):
                age = span(ms, 160 + i * 130, 560 + i * 130)
                if 0 <= age < 1:
                    note(part, at(side * (48 - age * 14 + 6 * math.sin(age * 7)), 70 - age * 52), i, (TEAL, ROSE, AMBER)[i])
    motes(img, ms, (200, 880), 16, (34, 44), TEAL)


def _bob(img: Sprite, pivot: Point, swing: float) -> None:
    """The rod, a brass boss and the crescent blade under it."""
    across, down = hanging(img, pivot, 1, swing)
    part = limb(img, (pivot, towards(pivot, math.pi / 2 - swing, 92)), (2, 2.6), AMBER, 3, 6.6)
    edge = 34 - np.hypot(across * .92, down - 84)
    blade = (edge > 0) & (np.hypot(across * .8, down - 68) > 33)
    layer(part, np.where(edge < 2.5, WHITE, np.where(edge < 7, STEEL[4], VIOLET.at(3.4 - across / 22))).astype(np.uint8) * blade)
    layer(part, cog(img, towards(pivot, math.pi / 2 - swing, 96), 13, 10, swing * 6, 5))
    blit(img, inked(part), 0, 0)


def pendulum(img: Sprite, ms: int) -> None:
    """A bladed pendulum swings through the target, and back."""
    def swing(time: float) -> float:
        return keyed(time, (0, -.86), (80, -.8), (140, -.5), (200, 0), (260, .5), (320, .78), (380, .8), (440, .48), (500, -.05),
                     (560, -.5), (640, -.76), (760, -.84))

    pivot = at(0, 126)
    first, last = sorted((math.pi / 2 - swing(ms - 130), math.pi / 2 - swing(ms)))
    if ms < 680:
        sweep(img, pivot, (121, 121), 0, (first - .1, last + .1), 44, DUSK)
    with fading(img, span(ms, 620, 820)) as part:
        _bob(part, pivot, swing(ms))
        blit(part, inked(cog(img, pivot, 17, 12, ms / 120, 5)), 0, 0)
    for start, push in ((200, 1), (480, -1)):
        burst(img, CHEST, span(ms, start, start + 200), 28, (DUSK, GOLD)[push < 0], 8)
        cut(img, at(0, 14), 0, 84, span(ms, start, start + 240), 5, BLADE)
        scatter(img, CHEST, span(ms, start, start + 380), 16, 44, (VIOLET, AMBER)[push < 0], push)


def storm_scarf(img: Sprite, ms: int) -> None:
    """The scarf becomes a whirlwind, and lightning comes down its eye."""
    def coil(part: Sprite, behind: bool) -> None:
        for lap in range(-1, 6):
            turns = [(lap + behind / 2) * math.tau + i * math.pi / 14 for i in range(15)]
            ups = [(turn, (turn + ms / 45 % math.tau) * 3.3) for turn in turns]
            ribbon(part, [at((15 + up * .34) * wide * math.cos(turn) + 5 * math.sin(up / 20 + ms / 70),
                             up - (5 + up * .07) * math.sin(turn)) for turn, up in ups if 0 <= up < tall], 5.5, lap * .4 - 1.6)
        shade(part, part > 0, -behind)

    tall, wide = 30 + 82 * eased(ms / 180), keyed(ms, (0, 1.3), (180, .8), (240, 1), (560, 1.05), (800, 1.6))
    ring(img, FEET, span(ms, 200, 560), 70, STORM, 2.7)
    with fading(img, span(ms, 560, 820)) as part:
        coil(part, True)
    if 160 <= ms < 560:
        bolt(img, at(0, 140), FEET, keyed(ms, (160, 2), (200, 11), (320, 4), (400, 9), (560, 2)), ms // 80)
    with fading(img, span(ms, 560, 820)) as part:
        coil(part, False)
    for start in (200, 400):
        burst(img, at(0, 10), span(ms, start, start + 200), 30, STORM, 9)
    for up in (30, 80):
        crackle(img, at(0, up), ms + up, span(ms, 120, 860), 26 + up / 3)
    fountain(img, FEET, span(ms, 380, 860), 20, (90, 60), 2.2, STORM)


def sky_lantern(img: Sprite, ms: int) -> None:
    """Paper lanterns rise; lightning leaps through them to the target, and they burst as fireworks."""
    spots = [(at(dx + 3 * math.sin(ms / 130 + dx), up - 46 * (1 - eased(ms / 220))), size, pops)
             for dx, up, size, pops in ((-66, 70, 9, 360), (64, 76, 9, 400), (-36, 98, 11, 440), (36, 102, 11, 480), (0, 100, 18, 520))]
    for spot, size, pops in spots:
        if 160 <= ms < pops:
            bolt(img, spot, CHEST, keyed(ms, (160, 1.2), (200, size / 2.6), (pops, 1.6)), ms // 80 + pops, (SUN, STORM)[size > 11])
    for i, (spot, size, pops) in enumerate(spots):
        age, bands = span(ms, pops, pops + 360), (TWILIGHT, BREEZE, SCARLET, STORM, SUN)[i]
        if age < 0:
            rays(img, spot, (size * .6, size * keyed(ms, (120, 0), (200, 2.2), (400, 1.7))), 12, ms / 200, SUN)
            paper_lantern(img, spot, size)
        burst(img, spot, age * 3, size * 1.3, bands)
        for ray in range(12 if 0 <= age < 1 else 0):
            trail = [towards((spot[0], spot[1] + t * t * 24), ray * math.tau / 12, (size * 1.2 + 18) * eased(t))
                     for t in np.linspace(max(age - .3, 0), age, 4)]
            cord(img, trail, (.6, 2.8 - age * 1.6), bands)
    gather(img, CHEST, span(ms, 80, 200), 40, SUN)
    ring(img, FEET, span(ms, 200, 560), 62, SUN, 2.6)
    blaze(img, [(at(dx, 0), keyed(ms, (180, 0), (280, 46 - abs(dx)), (640, 0)), 9) for dx in (-22, -9, 8, 21)], ms)
    burst(img, CHEST, span(ms, 200, 440), 32, STORM, 9)


EFFECTS = (Effect(lantern_blade, 880, travels=True), Effect(two_step, 880), Effect(firefly_knives, 880), Effect(anvil_spark, 920),
           Effect(evensong, 920), Effect(pendulum, 880, travels=True), Effect(storm_scarf, 880), Effect(sky_lantern, 920))
