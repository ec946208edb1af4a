"""Effects of fire, wind, light and dust. Each draws one instant of a spell that peaks at 200 ms."""
import math
from random import Random

import numpy as np

from blows import CHEST, FEET
from cells import FOOT_X, FOOT_Y
from effects import (FIRE, GOLD, WIND, burst, eased, paint, polar, puff, ring, ripples, scatter, span, spark, streak, sweep, towards,
                     twinkle)
from palette import AMBER, CREAM, LEAF, ROSE, TEAL, VIOLET
from pixels import Sprite, blit, coords, grid, line, outlined

LEAVES = [outlined(grid(shape, LEAF.keys("abc", 5)), 2) for shape in ("..cc .cba cba.", "ccb. .baa", "c. cb ba .a")]
FEATHER = grid("......ww ....wwwv ..wwwyv. .wwyyvv. wwyvvu.. .yvu.... y.......", CREAM.keys("uvw", 4) | {"y": AMBER[5]})
BELL = outlined(grid("""......dc...... .....d..b..... .....edcb..... ...deeddcbb... ..ceeeddccba.. ..deeddccbba.. ..deeddccbba..
                        ..deddcccbba.. ..bcbbbbbaaa.. .cdeddcccbbba. .deeddcccbbba. deeeddddcccbba bccbbbbbaaaaaa""",
                     AMBER.keys("abcde", 3)))


def crescent(img: Sprite, ms: int) -> None:
    """A blade of fire, its flames combed out behind it."""
    x, y = coords(img)
    front = FOOT_X + np.interp(ms, (0, 200, 280, 520), (-84, -2, 6, 50))
    radius, spent = 26 + 22 * eased(ms / 120), max(span(ms, 260, 540), 0)
    up = (y - CHEST[1]) / radius
    bulge = np.sqrt(np.clip(1 - up * up, 0, 1))
    behind = front + (bulge - 1) * radius * .8 + up * 9 - x
    tongues = np.roll(ripples(img, 8, 72, 0) + .5 * ripples(img, 26, 98, 1), -ms // 4, 1)
    depth = behind / (bulge ** 1.5 * radius * .68 + .01)
    heat = 1.08 - depth * (1 - .42 * tongues * np.clip(depth * 1.5 - .3, 0, 1)) - spent * (1 - .6 * tongues)
    paint(img, np.minimum(heat, .5 + behind * .2) * (behind > 0) * (bulge > 0) * (behind < radius * 1.1) * (spent < 1), FIRE)
    rng = Random(4)
    for _ in range(30):
        born, dy, size = rng.uniform(0, 400), rng.uniform(-40, 36), rng.choice((1, 1, 2, 3))
        age = span(ms, born, born + 280)
        twinkle(img, (FOOT_X - 100 + born * .32 + age * 10, CHEST[1] + dy - age * 8), age, size)
    burst(img, CHEST, span(ms, 200, 480), 28, points=6)


def whirl(img: Sprite, ms: int) -> None:
    for level in range(7):
        power = min(eased(span(ms, level * 18 - 40, level * 18 + 90)), span(ms, 560 + level * 22, 360 + level * 22))
        if power <= 0:
            continue
        radius = (15 + level * 3.6) * (.5 + .5 * eased(ms / 200) + max(ms - 400, 0) / 900)
        centre = (FOOT_X + 3 * math.sin(ms / 70 + level * .8), FOOT_Y - 2 - level * 9 - max(ms - 400, 0) / 24)
        turn = ms / 42 + level * 2.2
        sweep(img, centre, (radius, radius * .36), -.1, (turn, turn + 2 + 3 * power), 3 + power * (6 + level), WIND)
    for i in range(9):
        age = span(ms, i * 28, 440 + i * 28)
        if 0 <= age < 1:
            turn, reach = age * 9 + i * 2.4, 18 + age * 28
            blit(img, LEAVES[(i + ms // 80) % 3], FOOT_X + math.cos(turn) * reach, FOOT_Y - 6 - age * 62 + math.sin(turn) * reach * .3)
    burst(img, CHEST, span(ms, 200, 380), 17, WIND, 5)


def flare(img: Sprite, ms: int) -> None:
    x, y = coords(img)
    ring(img, FEET, span(ms, 0, 220), 22, FIRE, 2.4)
    ring(img, FEET, span(ms, 200, 520), 42, FIRE, 2.4)
    height, spent = np.interp(ms, (0, 120, 200, 600), (8, 26, 88, 104)), max(span(ms, 300, 660), 0)
    up = (FOOT_Y + 5 - y) / height
    tongues = np.roll(ripples(img, 44, 11, 2) + .45 * ripples(img, 70, 28, 3), -ms // 4, 0)
    half = np.interp(up, (0, .05, .16, .6, 1.2), (.3, .8, 1, .82, .3)) * np.interp(ms, (0, 120, 200, 300), (8, 13, 23, 20))
    across = (x - FOOT_X - 4 * up * np.sin(y / 9 + ms / 50)) / half
    heat = 1.15 - across ** 2 * .75 - abs(across) * .3 - up * up * .95 + tongues * (.14 + .4 * up) - spent * (1.9 - up * 1.15)
    paint(img, heat * (up > 0) * (up < 1.25) * (abs(across) < 1.3), FIRE)
    rng = Random(5)
    for _ in range(22):
        born, dx, rise = rng.uniform(120, 420), rng.uniform(-28, 28), rng.uniform(10, 66)
        age = span(ms, born, born + 300)
        twinkle(img, (FOOT_X + dx * (1 + age * .3), FOOT_Y - rise - age * 30), age, rng.choice((1, 1, 2)))


def heal(img: Sprite, ms: int) -> None:
    ring(img, FEET, span(ms, 0, 400), 26, WIND, 2.4)
    for strand, bands in enumerate((WIND, GOLD)):
        age, turn = span(ms, 0, 560), ms / 62 + strand * math.pi
        if age < 1:
            power = math.sin(math.pi * (.1 + .9 * age) ** .8)
            sweep(img, (FOOT_X, FOOT_Y - 2 - age * 46 - strand * 4), (21, 8), -.18, (turn, turn + 3), 7 * power, bands)
    rng = Random(6)
    for i in range(24):
        born, rise, ramp = i * 17, rng.uniform(0, 28), (TEAL, TEAL, AMBER)[i % 3]
        age = span(ms, born, born + 360)
        x, y = FOOT_X + 23 * math.sin(i * 2.4), FOOT_Y - rise - age * 36
        if 0 < age < .6 and i % 2:
            streak(img, (round(x), y + 15), (round(x), y), 1, WIND[:3])
        twinkle(img, (x, y), age, 3 if i % 3 != 1 else 2, ramp)
    twinkle(img, CHEST, span(ms, 160, 360), 3, TEAL)


def revive(img: Sprite, ms: int) -> None:
    x, y = coords(img)
    half = np.interp(ms, (0, 160, 200, 280, 480), (2, 6, 17, 13, 0))
    floor = FOOT_Y - 110 * max(1 - ms / 160, 0) + 6 * np.sqrt(np.clip(1 - ((x - FOOT_X) / (half + 1)) ** 2, 0, 1)) - 2
    if half > 0:
        fade = np.clip((y - FOOT_Y + 128 + 12 * np.sin(x * 1.3)) / 44, -1, 1)
        paint(img, (fade * 1.3 - abs(x - FOOT_X) / half * 1.15) * (y < floor), (AMBER[5], AMBER[6], AMBER[7], *GOLD[-2:]))
    for i, dx in enumerate((-23, 19, -14, 26, -29, 12)):
        age = span(ms, i * 50, i * 50 + 300)
        if 0 <= age < 1:
            streak(img, (FOOT_X + dx, FOOT_Y - 116 + age * 106), (FOOT_X + dx, FOOT_Y - 76 + age * 74), 1.5, GOLD)
    for start in (180, 300):
        ring(img, FEET, span(ms, start, start + 360), 40, GOLD, 2.4)
    for i, dx in enumerate((-24, 22, -9, 12)):
        age = span(ms, 220 + i * 30, 620 + i * 40)
        at = (FOOT_X + dx + 6 * math.sin(age * 6 + i * 2), FOOT_Y - 66 + i * 6 + age * 34)
        if 0 <= age < .8:
            blit(img, FEATHER[:, ::1 if math.cos(age * 6 + i * 2) > 0 else -1], at[0] - 4, at[1] - 3)
        twinkle(img, at, span(age, .8, 1.05), 3)
    scatter(img, CHEST, span(ms, 260, 800), 18, 34)


def chime(img: Sprite, ms: int) -> None:
    """A bell swings over the target, and tolls."""
    top = FOOT_Y - 72
    for start, radius in ((170, 50), (260, 42), (350, 34)):
        ring(img, CHEST, span(ms, start, start + 320), radius, GOLD, 1.25)
    if 200 <= ms < 520:
        age = span(ms, 200, 520)
        for hour in range(12):
            ends = [towards((0, 0), hour * math.tau / 12, 30 + 26 * eased(age) + extra) for extra in (0, 10 * (1 - age) + 2)]
            tail, head = [(CHEST[0] + dx, CHEST[1] + dy * .8) for dx, dy in ends]
            streak(img, tail, head, 2.2 - age, WIND)
    if 40 <= ms < 520:
        swing = np.interp(ms, (40, 140, 200, 280, 360, 440, 520), (0, -.5, .5, -.35, .25, -.1, 0))
        blit(img, outlined(grid("cb ba", AMBER.keys("abc", 3))), FOOT_X - 2 - swing * 2, top + 13)
        for row, pixels in enumerate(BELL):
            blit(img, pixels[None], FOOT_X - 8 + swing * row, top + row)
    for start in (0, 500):
        scatter(img, (FOOT_X, top + 7), span(ms, start, start + 180), 6, 14)


def spores(img: Sprite, ms: int) -> None:
    rng = Random(8)
    for dx, dy, radius in ((-6, -38, 10), (13, -33, 11), (-20, -26, 11), (24, -17, 9), (2, -20, 13), (-23, -8, 9), (13, -6, 10), (-7, -4, 9)):
        age = span(ms, rng.uniform(-20, 70), rng.uniform(540, 720))
        spread = .35 + .65 * eased(age * 3) + age * .25
        puff(img, (FOOT_X + dx * spread, CHEST[1] + (dy + 22) * spread - age * 9), age, radius, VIOLET)
    spore = grid(".bb. bccb bcba .aa.", ROSE.keys("abc", 3))
    for i in range(20):
        age = span(ms, 80 + i * 8, rng.uniform(520, 760))
        x, y = towards(CHEST, i * 2.4, rng.uniform(24, 44) * (.4 + .6 * eased(age)))
        if 0 <= age < .7 and i % 2:
            blit(img, spore, x, y - age * 12)
        else:
            twinkle(img, (x + 2, y + 2 - age * 12), age, 1, LEAF)


def dust(img: Sprite, ms: int) -> None:
    rng = Random(9)
    for strand, ramp in enumerate((AMBER, ROSE, VIOLET)):
        age, turn = span(ms, strand * 50, 420 + strand * 50), ms / 70 + strand * 2.1
        if 0 <= age < 1:
            sweep(img, (FOOT_X, FOOT_Y - 54 + eased(age) * 46), (26, 9), .15, (turn, turn + 3.2), 6 * math.sin(math.pi * age ** .7),
                  (ramp[4], ramp[5], ramp[6], CREAM[6]))
    for i in range(110):
        age = span(ms, rng.uniform(-20, 190), rng.uniform(420, 760))
        turn, reach, drop = rng.uniform(0, math.tau) + age * 3, rng.uniform(8, 32), rng.uniform(24, 62)
        size = rng.choice((0, 0, 1, 1, 2, 3)) - (i + ms // 40) % 3 // 2
        twinkle(img, (FOOT_X + math.cos(turn) * reach, FOOT_Y - 60 + eased(age) * drop + math.sin(turn) * reach * .25), age, max(size, 0),
                (AMBER, AMBER, ROSE, VIOLET)[i % 4])


def circle(img: Sprite, ms: int) -> None:
    """The clock face that opens on the ground under a caster; its hand goes round once."""
    radius, spent = 30 * (.35 + .65 * eased(ms / 200)), max(span(ms, 680, 920), 0)
    reach, angle = polar(img, FEET, 2.1)
    swept = (angle + math.pi / 2) % math.tau / math.tau
    shown, hand = (swept <= (ms + 40) / 240) & (swept >= spent), ms / 720
    lit = (hand - swept) % 1 < .25
    x, y = coords(img)
    img[(reach < radius - 8) & (reach > 6) & ((hand - swept) % 1 < .16) & ((x + y) % 2 == 0)] = AMBER[6]
    hours = (abs(reach - radius + 4) < 3) & (abs((swept * 12 + .5) % 1 - .5) < .11)
    img[hours] = np.where(lit, CREAM[6], AMBER[6])[hours]
    img[abs(reach - radius - 1.4) < 1.1] = AMBER[5]
    img[abs(reach - radius) < 1.1] = AMBER[7]
    img[abs(reach - radius + 8) < .8] = AMBER[6]
    img *= shown
    dx, dy = towards((0, 0), (hand if spent == 0 else spent) * math.tau - math.pi / 2, radius)
    if spent == 0:
        img[line(img, [FEET, (FOOT_X + dx * .7, FOOT_Y + dy / 3)])] = AMBER[7]
    spark(img, FOOT_X + dx, FOOT_Y + dy / 2.1, 2)
    for i in range(12):
        age = span(ms, 120 + i * 42, 400 + i * 42)
        twinkle(img, (FOOT_X + 29 * math.sin(i * 2.4), FOOT_Y + 13 * math.cos(i * 2.4) - age * 20), age, 1 + i % 2)
