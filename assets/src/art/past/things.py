"""The winter's puzzle objects and caches, the half-carved Dial, and the serpent."""
import math
from functools import partial

import numpy as np

from house import grain
from make_objects import cycle, still, write
from palette import AMBER, BLUE, CREAM, DIRT, GRASS, LEAF, RED, ROCK, ROSE, STEEL, TEAL, TILE, VIOLET, WATER, WHITE, WOOD, Ramp
from past import dwellings, flora, icework
from past.dwellings import bone, pole, spiral
from pixels import Point, Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, line, moved, new, polygon, rect, shade
from props import boulder, glint
from stuff import bevelled, flames, inked

NOTES = {"low": (AMBER, 26), "high": (ROSE, 17)}  # each chime's colour and length


def dial(phase: float) -> Sprite:
    """One side is dressed and marked with its hours. The other is still a boulder, under the carver's scaffold."""
    img = new(124, 104)
    x, y = coords(img)
    wear = grain(img, 44, 68, 3)
    layer(img, ROCK.at(5 - 2 * (y > 95) + .6 * wear) * rect(img, 16, 86, 84, 15), 1)
    reach, hour = np.hypot(x - 57.5, y - 52), (np.arctan2(x - 57.5, 52 - y) * 6 / np.pi + .5) % 12
    inside, ring = reach <= 25, (reach > 25) & (reach < 38) & (y < 89)
    swirl = np.sin(hour * np.pi / 2 + reach * .42 + phase * math.tau) * np.minimum(reach / 10, 1)
    img[inside] = TEAL.at(4.5 - reach / 8 + .7 * swirl)[inside]
    img[moved(ring, 0, -4) & ~inside] = ROCK[6]
    blit(img, bevelled(ring, ROCK, 5.2), 0, 0)
    shade(img, ring & (hour % 1 * reach < 2.2), -2)
    marks = ring & (abs(hour % 1 - .53) * reach < 1.9) & (abs(reach - 31.5) < 2.8)
    img[grown(marks)], img[marks] = TEAL[2], TEAL[5]
    shade(img, marks & (hour.astype(int) % 4 == int(phase * 4)), 1)
    layer(img, polygon(img, [(56, 51), (43, 41), (59, 54), (55, 54)]) * np.uint8(CREAM[6]), 3)
    layer(img, ball(img, (57.5, 52.5), (3.2, 3.2), CREAM, 3, 6.4), 2)
    img = flora.snowed(inked(img), 5)[2:]
    for seed, left, top, width, height in ((3, 56, 4, 38, 32), (5, 72, 22, 34, 42), (8, 64, 54, 44, 38)):
        blit(img, flora.rock(seed, width, height), left, top)
    frame = np.zeros_like(img)
    for start, end in (((94, 100), (92, 24)), ((118, 100), (114, 28)), ((88, 44), (121, 46)), ((90, 64), (120, 65)), ((90, 83), (121, 83))):
        pole(frame, start, end, 1.8)
        frame[round(start[1]) - 1:round(start[1]) + 2, 93] = RED[3]
    blit(img, inked(frame), 0, 0)
    return img


def serpent(phase: float) -> Sprite:
    """Little Ember, wound round a spindle in a cage of ribs and held by one red cord."""
    img = new(84, 92)
    breath = math.sin(phase * math.tau)
    layer(img, bevelled(ellipse(img, 41.5, 79, 36, 11), ROCK, 3), 1)
    img[ellipse(img, 41.5, 77, 30, 8)] = AMBER.at(2.4 + grain(img, 50, 80, 1) + breath * .4)[ellipse(img, 41.5, 77, 30, 8)]
    for dx in (-16, 16):
        bone(img, [(41.5 + dx, 70), (41.5 + dx * 1.25, 40), (41.5 + dx * .8, 16), (41.5, 6)], [2, 1.8, 1.5, 1])
    layer(img, limb(img, [(29, 66), (53, 60)], [3.6, 3.6], AMBER, 2, 4.4), 1)
    pole(img, (41.5, 76), (41.5, 8), 3)
    layer(img, limb(img, [(56, 75), (64, 72), (66 + breath * 2, 63)], [3.4, 2.4, .8], AMBER, 3, 7), 1)
    for y, half in ((72, 13), (58, 12)):
        coil = limb(img, [(41.5 + half * math.cos(t), y + 3.4 * math.sin(t) + 3 * math.cos(t)) for t in np.linspace(-.5, 3.7, 9)],
                    [4] * 9, AMBER, 3 + breath * .3, 7 + breath * .4)
        stripes = (coil > 0) & ((coords(img)[0] + abs(coords(img)[1] - y - 3)) % 7 < 2)
        coil[stripes] = RED.at(coil % 8 - 1.4)[stripes]
        layer(img, coil, 2)
    nod = round(breath)
    layer(img, limb(img, [(30, 53), (27, 45), (36, 39 + nod)], [4, 3.6, 3.6], AMBER, 3.4, 7), 2)
    flames(img, 31 + nod, ((35, 2.6, 9), (47, 2.6, 9), (41, 3.4, 14)), phase)
    layer(img, ball(img, (41, 36 + nod), (10, 7.6), AMBER, 4, 7.6), 2)
    eyes = "..#......#.. .##......##. #W#......#W# ###......### .#........#. .....rr..... ....r..r...."
    blit(img, grid(eyes, {"#": AMBER[0], "W": WHITE, "r": AMBER[3]}), 35, 33 + nod)
    img[line(img, [(24, 44), (31, 47), (42, 49)], 2)] = RED[2]
    for dx in (-31, 31):
        bone(img, [(41.5 + dx, 82), (41.5 + dx * 1.1, 50), (41.5 + dx * .7, 20), (41.5, 5)], [3, 2.7, 2, 1.2])
    layer(img, ball(img, (41.5, 6), (4, 3), RED, 2, 4.4), 1)
    return inked(img)


def chime(note: str, phase: float = .5) -> Sprite:
    (ramp, length), img = NOTES[note], new(16, 36)
    img[line(img, [(7, 33 - length), (5, 29 - length), (9, 29 - length), (8, 33 - length)])] = CREAM[5]
    x, y = coords(img)
    icicle = polygon(img, [(7, 32 - length), (13, 37 - length), (7, 34), (1, 37 - length)])
    img[icicle] = ramp.at(5.6 - 1.8 * (x > 7) + (y < 37 - length) + (x == 7) * 1.4)[icicle]
    img = inked(img)
    blit(img, glint(max(0, 3 - abs(round(phase * 12) - 3))), 1, 34 - length)
    return img


def chime_frame(note: str, hung: bool, phase: float) -> Sprite:
    img = new(52, 68)
    layer(img, bevelled(ellipse(img, 25.5, 60, 22, 6.4), ROCK, 4), 1)
    img[spiral(img, 25.5, 60, 11, 3)] = NOTES[note][0][5]
    for side in (-1, 1):
        bone(img, [(25.5 + side * dx, y) for dx, y in ((16, 59), (20, 40), (17, 22), (8, 10), (-5, 3))], [3.4, 3.2, 2.7, 2, .9])
        layer(img, ball(img, (25.5 + side * 20, 40), (4, 2.4), NOTES[note][0], 3, 6), 1)
    img[8:18, 25] = RED[3]
    img = inked(img)
    if hung:
        blit(img, chime(note, phase), 18 + math.sin(phase * math.tau) * 1.4, NOTES[note][1] - 12)
    return img


def torch(lit: bool, phase: float) -> Sprite:
    img = new(20, 42)
    pole(img, (7, 39), (10, 22), 1.7)
    layer(img, limb(img, [(9.6, 25), (10.4, 18)], [2.6, 3.8], DIRT, 2.6, 6.6), 1)
    img[24, 7:13] = RED[3]
    img = inked(img)
    if lit:
        flames(img, 18, ((10.5, 4.4, 15),), phase)
    return img


def gaff() -> Sprite:
    img = new(32, 40)
    pole(img, (4, 37), (20, 11), 1.6)
    bone(img, [(19, 13), (22, 4), (27, 4), (28, 10), (25, 14)], [2, 1.8, 1.6, 1.3, .7])
    layer(img, ball(img, (19, 13), (2.8, 2.4), RED, 2, 4.4), 1)
    return inked(img)


def deep_hole(glimmers: bool, phase: float) -> Sprite:
    img = dwellings.fishing_hole(phase)
    if glimmers:
        blit(img, grid("..abb.. abbccba .aab...", ROSE.keys("abc", 3)), 13, 9)
        blit(img, glint(1 + round(1 + math.sin(phase * math.tau))), 12, 4)
    return img


def puddle(like: Sprite) -> Sprite:
    """What is left of a block of ice."""
    img, (height, width) = np.zeros_like(like), like.shape
    pool = ellipse(img, width / 2, height - 8, width / 2 - 2, 6.5)
    blit(img, bevelled(pool, WATER, 4), 0, 0)
    for cx, tall in ((7, 9), (width - 8, 7)):
        icework.prism(img, (cx, cx, tall, 3), height - 6)
    return img


def coffer(is_open: bool) -> Sprite:
    """Birch bark, bound in red and pinned with bone."""
    img = new(34, 34)
    x, y = coords(img)
    bark = CREAM.at(5 - x / 30 - 3 * (grain(img, 36, 120, 2) > .62))
    layer(img, bark * rect(img, 3, 18, 28, 13), 1)
    shade(img, y > 27, -1)
    lid = rect(img, 3, 3, 28, 11) if is_open else rect(img, 2, 10, 30, 11)
    layer(img, bevelled(lid, DIRT, 3) if is_open else bevelled(lid, TILE, 4), 2)
    if is_open:
        img[14:20, 4:30] = WOOD[1]
    else:
        img[spiral(img, 16.5, 15, 6, 1.6)] = AMBER[6]
        bone(img, [(13, 23), (20, 23)], [1.4, 1.4])
    img[20:31, [7, 8, 25, 26]] = RED[2]
    return inked(img)


def herb(ramp: Ramp, picked: bool) -> Sprite:
    img = new(30, 26)
    blit(img, bevelled(ellipse(img, 14.5, 21, 11, 3.6), DIRT, 3), 0, 0)
    tips: tuple[Point, ...] = ((4, 14), (25, 13), (8, 7), (21, 6), (14, 4))
    for x, y in tips:
        if picked:
            img[line(img, [(14.5 + (x - 14.5) * .3, 21), (14.5 + (x - 14.5) * .4, 18)])] = LEAF[5]
        else:
            layer(img, limb(img, [(14.5, 21), ((14.5 + x * 2) / 3, (21 + y * 2) / 3), (x, y)], [.8, 2.9, .9], LEAF, 3, 6.4), 1)
            blit(img, grid(".c. cdb .a.", ramp.keys("abcd", 3)), x - 1, y - 1)
    return inked(img)


def burrow(empty: bool, phase: float) -> Sprite:
    """A hare's ears show, and twitch."""
    img = new(40, 28)
    blit(img, ball(img, (19.5, 22), (18, 11), STEEL, 3.6, 6.6) * (coords(img)[1] < 26), 0, 0)
    img[ellipse(img, 19.5, 22, 9, 6) & (img > 0)] = DIRT[3]
    img[ellipse(img, 19.5, 23, 7, 5) & (img > 0)] = DIRT[0]
    if not empty:
        for side, flick in ((-1, 0), (1, 3 * (phase > .8))):
            layer(img, limb(img, [(19.5 + side * 2, 20), (19.5 + side * 4, 13), (19.5 + side * 5 + flick, 7 + flick)], [1.2, 2.1, 1], DIRT,
                            3.4, 6.6), 1)
        layer(img, ball(img, (19.5, 22), (5, 4), DIRT, 4, 7), 1)
        img[21:23, [17, 22]] = DIRT[0]
    return inked(img)


def snare(sprung: bool) -> Sprite:
    """A star of cracks, from which splinters of ice leap."""
    img = new(36, 34)
    for x, y in ((4, 26), (31, 24), (11, 31), (26, 31), (15, 21)):
        img[line(img, [(18, 27), (x, y)])] = BLUE[5]
    if sprung:
        blit(img, icework.cluster(36, 32, ((18, 19, 24, 3), (11, 6, 17, 2.6), (25, 30, 18, 2.6), (16, 14, 11, 2.4)), BLUE, 6), 0, 0)
    return img


def cist(sealed: bool) -> Sprite:
    img = new(54, 40)
    for i, left in enumerate((2, 14, 26, 37)):
        blit(img, boulder(i + 1, 14, 15), left, 22)
    if sealed:
        layer(img, bevelled(polygon(img, [(6, 10), (47, 9), (51, 27), (2, 28)]), ROCK, 5), 2)
        img[spiral(img, 26.5, 18, 12, 1.5)] = RED[3]
    else:
        layer(img, bevelled(rect(img, 4, 12, 46, 16), ROCK, 4), 1)
        img[15:25, 8:46] = ROCK[0]
        img[15:19, 8:46] = ROCK[2]
        layer(img, bevelled(polygon(img, [(22, 2), (47, 4), (49, 16), (21, 14)]), ROCK, 5), 2)
        img[spiral(img, 35, 9, 7, 1.5)] = RED[3]
    return inked(img)


def seedbed(planted: bool, phase: float) -> Sprite:
    img = new(36, 30)
    blit(img, ball(img, (17.5, 24), (13, 5), DIRT, 1.6, 4.4), 0, 0)
    if planted:
        sway = math.sin(phase * math.tau)
        img[line(img, [(17, 23), (17 + sway, 11)])] = LEAF[5]
        for side, y in ((-1, 14), (1, 11)):
            leaf = [(17 + sway + side * dx, y - dy) for dx, dy in ((0, 0), (5, 3), (9, 4))]
            layer(img, limb(img, leaf, [.8, 2.8, 1], LEAF, 4.4, 7), 1)
    else:
        img[ellipse(img, 17.5, 23, 4, 2)] = DIRT[0]
    for x, y in ((1, 21), (28, 21), (7, 24), (22, 24)):
        blit(img, boulder(x, 6, 4), x, y)
    return img


def green_patch() -> Sprite:
    """Where the snow has let go."""
    img = new(72, 36)
    x, y = coords(img)
    reach = np.hypot((x - 35.5) / 34, (y - 19) / 15) + .16 * grain(img, 24, 40, 1)
    img[reach < .92] = DIRT[3]
    img[reach < .8] = GRASS.at(4.8 + grain(img, 100, 60, 2))[reach < .8]
    img[(reach < .92) & ~moved(reach < .92, 0, 2)] = STEEL[4]
    blit(img, flora.blooms(VIOLET), 12, 8)
    blit(img, flora.blooms(AMBER), 36, 10)
    return img


def write_all() -> None:
    write("past_serpent", {"stand": cycle(serpent, 8, 150)}, 0, 4)
    for note in NOTES:
        write(f"past_{note}_chime", {"stand": cycle(partial(chime, note), 12, 120)}, 6, 1)
        write(f"past_{note}_frame", {"empty": still(chime_frame(note, False, 0)), "full": cycle(partial(chime_frame, note, True), 12, 120)},
              0, 6)
    write("past_torch", {"off": still(torch(False, 0)), "lit": cycle(partial(torch, True))}, 5, 2)
    write("past_fire", {"off": still(dwellings.fire_pit(False, 0)), "lit": cycle(partial(dwellings.fire_pit, True))}, 0, 8)
    write("past_gaff", {"stand": still(gaff())}, 7, 2)
    write("past_hole", {"full": cycle(partial(deep_hole, True), 6, 180), "empty": cycle(partial(deep_hole, False), 6, 180)}, 0, 8, True)
    for name, solid in (("past_block", icework.block(chime("low"))), ("past_thin_ice", icework.block(new(1, 1), 52, 64))):
        write(name, {"closed": still(solid), "open": still(puddle(solid))}, 0, 5)
    for name, size in (("past_curtain", (62, 72)), ("past_bars", (46, 54))):
        write(name, {"closed": still(icework.curtain(*size, False)), "open": still(icework.curtain(*size, True))}, 0, 4)
    write("past_coffer", {"closed": still(coffer(False)), "open": still(coffer(True))}, 15, 3)
    for name, ramp in (("past_mint", BLUE), ("past_root", RED)):
        write(name, {"closed": still(herb(ramp, False)), "open": still(herb(ramp, True))}, 0, 4)
    write("past_burrow", {"closed": cycle(partial(burrow, False), 6, 260), "open": still(burrow(True, 0))}, 0, 4)
    write("past_snare", {"closed": still(snare(False)), "open": still(snare(True))}, 0, 7)
    write("past_cist", {"stand": still(cist(False))}, 0, 6)
    write("past_cist_sealed", {"stand": still(cist(True))}, 0, 6)
    write("past_seedbed", {"stand": still(seedbed(False, 0))}, 0, 5)
    write("past_sapling", {"stand": cycle(partial(seedbed, True), 6, 240)}, 0, 5)
    write("past_green", {"stand": still(green_patch())}, 0, 34, True)
