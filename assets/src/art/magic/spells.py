"""Effects of fire, wind, light and dust. Each draws one instant of a spell that peaks at 200 ms."""
import math
from random import Random

import numpy as np

from cells import CHEST, FEET, FOOT_X, FOOT_Y
from effects import (FIRE, GOLD, WIND, burst, eased, paint, polar, ring, ripples, scatter, span, spark, streak, sweep, towards,
                     twinkle)
from magic.film import Effect
from palette import AMBER, CREAM, LEAF, ROSE, TEAL, VIOLET
from pixels import Sprite, blit, coords, grid, line, moved, outlined

LEAVES = [outlined(grid(shape, LEAF.keys("abc", 5)), 2) for shape in ("..cc .cba cba.", "ccb. .baa", "c. cb ba .a")]
DAWN = (AMBER[5], AMBER[6], AMBER[7], CREAM[6], CREAM[6])
TONGUES = ((0, 104, 15), (-11, 74, 10), (12, 84, 10), (-19, 40, 7), (20, 48, 7), (-4, 52, 13), (6, 38, 13))  # x, height, half-width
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
    tongues = ripples(img, 8, 72, 0, (-ms // 4, 0)) + .5 * ripples(img, 26, 98, 1, (-ms // 3, 0))
    depth = behind / (bulge ** 1.5 * radius * .68 + .01)
    heat = 1.08 - depth * (1 - .42 * tongues * np.clip(depth * 1.5 - .3, 0, 1)) - spent * (1 - .6 * tongues)
    heat -= np.clip(behind / radius - .8, 0, None)
    paint(img, np.minimum(heat, .5 + behind * .2) * (behind > 0) * (bulge > 0) * (spent < 1), FIRE)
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
        radius = (18 + level * 3.8) * (.5 + .5 * eased(ms / 200) + max(ms - 400, 0) / 900)
        centre = (FOOT_X + 3 * math.sin(ms / 70 + level * .8), FOOT_Y - 2 - level * 9 - max(ms - 400, 0) / 24)
        turn = ms / 42 + level * 2.2
        sweep(img, centre, (radius, radius * .36), -.1, (turn, turn + 2 + 3 * power), 3 + power * (6 + level), WIND)
    for i in range(9):
        age = span(ms, i * 28, 440 + i * 28)
        if 0 <= age < 1:
            turn, reach = age * 9 + i * 2.4, 18 + age * 28
            blit(img, LEAVES[(i + ms // 80) % 3], FOOT_X + math.cos(turn) * reach, FOOT_Y - 6 - age * 62 + math.sin(turn) * reach * .3)
    burst(img, CHEST, span(ms, 200, 380), 19, WIND, 8)


def _flames(img: Sprite, ms: int) -> None:
    """Pointed tongues that sway, merge into a column, and at last tear off the ground."""
    x, y = coords(img)
    heat = np.zeros(img.shape)
    for i, (dx, tall, wide) in enumerate(TONGUES):
        height = tall * np.interp(ms, (0, 120, 200, 680), (.08, .26, 1, 1.1)) * (1 + .13 * math.sin(ms / 34 + i * 2.3))
        spent = min(max(span(ms, 340 - abs(dx) * 3, 680 - abs(dx) * 8), 0), .999)
        up = (FOOT_Y + 6 - abs(dx) * .2 - y - height * spent ** 1.5) / (height * (1 - spent ** 1.5))
        half = np.interp(up, (0, .06, .2, .55, 1), (0, .75, 1, .75, 0)) * wide * min(.5 + ms / 400, 1 - spent * .85) + 1e-6
        middle = FOOT_X + dx * min(.4 + ms / 330, 1) + (1 + 4 * up) * np.sin(y / 7 + ms / 36 + i * 1.7)
        heat += np.clip((1 - abs(x - middle) / half) * (1.05 - up * .55), 0, 1) ** 2 * (half > .6)
    paint(img, np.sqrt(heat) * (.94 + .3 * ripples(img, 66, 18, 3, (0, -ms // 3))), FIRE)


def flare(img: Sprite, ms: int) -> None:
    ring(img, FEET, span(ms, 0, 220), 24, FIRE, 2.4)
    ring(img, FEET, span(ms, 200, 520), 44, FIRE, 2.4)
    _flames(img, ms)
    for coil in range(2):
        age = span(ms, 120 + coil * 90, 480 + coil * 90)
        if 0 <= age < 1:
            turn = age * 7 + coil * 3
            sweep(img, (FOOT_X, FOOT_Y - 8 - age * 66), (31 - age * 6, 10), -.25, (turn, turn + 3), 10 * (1 - age), FIRE)
    rng = Random(5)
    for _ in range(22):
        born, dx, rise = rng.uniform(120, 420), rng.choice((-1, 1)) * rng.uniform(12, 30), rng.uniform(10, 66)
        age = span(ms, born, born + 300)
        twinkle(img, (FOOT_X + dx * (1 + age * .3), FOOT_Y - rise - age * 30), age, rng.choice((1, 2, 2)))


def heal(img: Sprite, ms: int) -> None:
    for start in (0, 180):
        ring(img, FEET, span(ms, start, start + 400), 30, WIND, 2.4)
    for strand, bands in enumerate((WIND, GOLD)):
        age, turn = span(ms, 0, 560), ms / 62 + strand * math.pi
        if age < 1:
            power = math.sin(math.pi * (.1 + .9 * age) ** .7)
            sweep(img, (FOOT_X, FOOT_Y - age * 50 - strand * 5), (24, 9), -.18, (turn, turn + 3), 12 * power, bands)
    rng = Random(6)
    for i in range(18):
        born, rise, ramp = i * 22 - 20, rng.uniform(0, 34), (TEAL, TEAL, AMBER)[i % 3]
        age = span(ms, born, born + 400)
        x, y = round(FOOT_X + 27 * math.sin(i * 2.4)), FOOT_Y - rise - age * 40
        if 0 < age < .6 and i % 2:
            streak(img, (x, y + 20), (x, y), 1.4, WIND[:3])
        twinkle(img, (x, y), age, 3 if i % 2 else 4, ramp)
    twinkle(img, CHEST, span(ms, 160, 360), 4, TEAL)


def revive(img: Sprite, ms: int) -> None:
    x, y = coords(img)
    half = np.interp(ms, (0, 160, 200, 560), (2, 6, 17, 25))
    floor = FOOT_Y - 110 * max(1 - ms / 160, 0) + 6 * np.sqrt(np.clip(1 - ((x - FOOT_X) / (half + 1)) ** 2, 0, 1)) - 2
    fade = np.clip((y - FOOT_Y + 128 + 12 * np.sin(x * 1.3)) / 44, -1, 1)
    across = abs(x - FOOT_X) / half
    shafts = (np.cos(across * 11 + math.pi) > np.interp(ms, (200, 280, 480), (-1, -.2, .95))) | (ms <= 200)
    remaining = y > FOOT_Y - 130 + 150 * span(ms, 300, 600) + 14 * np.sin(across * 7)
    paint(img, (fade * 1.2 - across ** 1.6 * 1.1) * (y < floor) * shafts * remaining, DAWN)
    for i, dx in enumerate((-23, 19, -14, 26, -29, 12)):
        age = span(ms, i * 50, i * 50 + 300)
        if 0 <= age < 1:
            streak(img, (FOOT_X + dx, FOOT_Y - 116 + age * 106), (FOOT_X + dx, FOOT_Y - 76 + age * 74), 1.5, DAWN)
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
        swing = float(np.interp(ms, (40, 140, 200, 280, 360, 440, 520), (0, -.5, .5, -.35, .25, -.1, 0)))
        blit(img, outlined(grid("cb ba", AMBER.keys("abc", 3))), FOOT_X - 2 - swing * 2, top + 13)
        for row, pixels in enumerate(BELL):
            blit(img, pixels[None], FOOT_X - 8 + swing * row, top + row)
    for start in (0, 500):
        scatter(img, (FOOT_X, top + 7), span(ms, start, start + 180), 6, 14)


def _fumes(img: Sprite, ms: int) -> None:
    """Three curling arms of vapour that close over the target, roll open and tear."""
    x, y = coords(img)
    reach, angle = polar(img, (FOOT_X, CHEST[1] - ms / 70), 1.25)
    radius, spent = 10 + 28 * eased(ms / 220) + ms / 70, max(span(ms, 220, 700), 0)
    billows = abs(ripples(img, 24, 28, 8, (ms // 60, -ms // 30)))
    wreath = .9 - abs(reach / radius - min(spent * 4, .72)) * (1.15 + min(spent * 5, 1.3))
    density = wreath + .26 * np.sin(angle * 3 - reach / 5.5 + ms / 70) + billows * .3 - spent * 1.2
    img[(density > 0) & ((x + y) % 2 == 0)] = VIOLET[4]
    for limit, step in ((.16, 3), (.42, 4), (.8, 5)):
        bank = density > limit
        img[bank] = VIOLET[step]
        img[bank & ~moved(bank, 1, 1)] = VIOLET[step + 1]


def spores(img: Sprite, ms: int) -> None:
    _fumes(img, ms)
    rng = Random(8)
    spore = grid(".bb. bccb bcba .aa.", LEAF.keys("abc", 5))
    for i in range(20):
        age = span(ms, 80 + i * 8, rng.uniform(520, 760))
        x, y = towards(CHEST, i * 2.4, rng.uniform(28, 48) * (.4 + .6 * eased(age)))
        if 0 <= age < .7 and i % 2:
            blit(img, spore, x, y - age * 12)
        else:
            twinkle(img, (x + 2, y + 2 - age * 12), age, 2, ROSE)


def dust(img: Sprite, ms: int) -> None:
    rng = Random(9)
    for i in range(80):
        age = span(ms, rng.uniform(-40, 130), rng.uniform(420, 800))
        turn, reach, drop = rng.uniform(0, math.tau) + age * 3, rng.uniform(12, 36), rng.uniform(24, 66)
        size = max(rng.choice((0, 1, 1, 1, 2, 2, 3, 4)) - (i + ms // 40) % 3 // 2, 0)
        at = (FOOT_X + math.cos(turn) * reach, FOOT_Y - 64 + (eased(age * 3) * .6 + age * .4) * drop + math.sin(turn) * reach * .25)
        twinkle(img, at, age, size, (AMBER, AMBER, ROSE, VIOLET)[i % 4])
    for strand, ramp in enumerate((AMBER, ROSE, VIOLET)):
        age, turn = span(ms, strand * 45 - 20, 400 + strand * 45), ms / 70 + strand * 2.1
        if 0 <= age < 1:
            sweep(img, (FOOT_X, FOOT_Y - 56 + eased(age) * 52), (28, 10), .15, (turn, turn + 3.4), 12 * math.sin(math.pi * age ** .7),
                  (ramp[4], ramp[5], ramp[6], CREAM[6]))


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
    img[moved(hours | (abs(reach - radius + 8) < .8), 0, 1)] = AMBER[4]
    img[hours] = np.where(lit, CREAM[6], AMBER[6])[hours]
    img[abs(reach - radius - 1.4) < 1.3] = AMBER[4]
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


EFFECTS = (Effect(crescent, 680, travels=True), Effect(whirl, 680), Effect(flare, 720), Effect(heal, 760), Effect(revive, 800),
           Effect(chime, 680), Effect(spores, 720), Effect(dust, 760), Effect(circle, 920, ground=True))
