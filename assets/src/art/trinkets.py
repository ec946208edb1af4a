"""The small objects: what a hero can carry, the chest, and sparks of time."""
import math

import numpy as np

from effects import WIND, paint, polar, spark, towards, twinkle
from palette import AMBER, RED, STEEL, TEAL, WATER, WHITE, WOOD
from pixels import Sprite, blit, coords, ellipse, grown, layer, line, new, outlined, rect, shade
from stuff import bevelled, cask, drawn, inked, planks, pool

KETTLE = """
......onnm....  .....2....1...  ....2......1..  ....2......1..  ....1.GKGg.1..  ....1G{0}h1..  KG...g{1}h...
.Gg.GKKGgghH..  .GgGKLKGgghhH.  ..gGKKGGgghhH.  ..hgGGGgghhhH.  ...ggggghhhgH.  ...Hhhhhhhgh..  ....HHHHHHH...
"""
LAMP = """
....KGgh....  ...G....h...  ...g....h...  ....gGgh....  ...123210...  ..12332110..  .GKKGGgghhH.  ..1......0..  .2........0.
.2........0.  .2........0.  .1........0.  ..1......0..  ..01....00..  ...GKGggh...  ..12332100..  .1233211100.  .gGGggghhHH.
"""
COLD_GLASS = ".cbaaaa. cwcbaaaa cdbaaaaa cba#aaaa baaxaaab .aahhab. ..ghHH.."
LIT_GLASS = (".GGKGGg. GGKLKGGg GKKLLKGg GKLwLKKG GKLwwLKG .GKLLKG. ..GrrG..",
             ".GGGKGg. GGGKLKGg GKKLLKKG GKLLwLKG GKLwwLKG .GKLLKG. ..GrrG..",
             ".gGGGGg. gGGKKGGg GGKLLKGg GKLwLKGg GKLwLKGg .GKLLKG. ..GrrG..")
KEY = "..343......... .42122........ 42...21....... 31...334444332 31...222111221 21...21...2.21 .21121...32.21 ..111....21.10"
CRANK = """
.KGGg...........  KG##gh..........  Gg##gGKKGg......  .ghhhhhhGgh.....  ........Ggh.....  ........Kgh.....  ........Ggh.....
........Ggh.....  ........Ggh.....  ........Gg1onnm1  ........gg0mmml0  .........h0llll0
"""


def kettle(full: bool, phase: float) -> Sprite:
    mouth = (("bdcb", "cbbc"), ("bbdc", "dcbb"))[int(phase * 2)] if full else ("llll", "HlHH")
    img = outlined(drawn(KETTLE.format(*mouth)))
    img[2:5, 7:11] = 0  # the outline would fill the handle
    if full:
        blit(img, drawn("d b"), 0, 8 + phase * 6)
    return img


def lamp(lit: bool, phase: float) -> Sprite:
    img = drawn(LAMP)
    blit(img, drawn(LIT_GLASS[int(phase * 3)] if lit else COLD_GLASS), 2, 7)
    return outlined(img)


def bucket(full: bool, phase: float) -> Sprite:
    img = new(18, 18)
    blit(img, cask(img, 8.5, 7, 14, (7.4, 5.8), (8, 12)), 0, 0)
    img[ellipse(img, 8.5, 7, 7.4, 3.2)] = WOOD[5]
    inside = ellipse(img, 8.5, 7, 6, 2.2)
    img[inside] = WOOD.at(.4 + coords(img)[0] / 7 - (coords(img)[0] % 3 == 0))[inside]
    if full:
        pool(img, inside, (8, 7), phase)
    img = inked(img)
    handle = line(img, [(2, 6), (2, 4), (5, 1), (12, 1), (15, 4), (15, 6)])
    img[handle] = STEEL.at(4.4 - coords(img)[0] / 6)[handle]
    blit(img, drawn("Ooon mmml"), 7, 0)
    return img


def iron_key(phase: float) -> Sprite:
    img = np.pad(outlined(drawn(KEY)), ((2, 0), (0, 0)))
    twinkle(img, (4, 3), phase * 3 - 2, 2)
    return img


def crank() -> Sprite:
    return np.pad(outlined(drawn(CRANK)), ((2, 0), (0, 0)))


def chest(is_open: bool) -> Sprite:
    img = new(30, 26)
    x, y = coords(img)
    boards = planks(img.T, 4, 3.4, 2).T
    bands = (abs(abs(x - 14.5) - 9) < 1.5)
    layer(img, boards * rect(img, 2, 15, 26, 10))
    top, bottom = (1, 10) if is_open else (6, 16)
    lid = rect(img, 1, top, 28, bottom - top) & ellipse(img, 14.5, top + 7, 13.4 if is_open else 15, 8.6)
    layer(img, boards * lid)
    if is_open:
        blit(img, bevelled(lid, AMBER, 4), 0, 0)
        blit(img, RED.at(3.2 - y / 6 - ((x + y) % 4 == 0) * ((x - y) % 4 == 0)) * (lid & ellipse(img, 14.5, 9, 11, 6.6)), 0, 0)
        img[10:17, 2:28] = bevelled(np.ones((7, 26), bool), AMBER, 5)
        img[10:15, 4:26], img[13:15, 6:26] = WOOD[0], WOOD[1]
    else:
        shade(img, (y > 6) & (y < 11), 1)
        img[15, 1:29] = AMBER[4]
    fitted = bands & (img > 0) & (y > (16 if is_open else 0))
    layer(img, AMBER.at(np.interp(y, (6, 9, 15, 16, 18, 24), (5, 6.4, 4, 2, 4.6, 3.6)) - (x % 18 == 6) - (x > 15) * .6) * fitted, 1)
    img[24, 2:28] = AMBER[3]
    blit(img, drawn("KGGGGg Gg##gh Ggg#gh .ghhh." if is_open else ".KGGg. KGGggh Gg##gh Gg##gh Ggg#gh .ghhh."), 12, 17 if is_open else 13)
    return inked(img)


def mote(phase: float) -> Sprite:
    """A star that breathes, with two grains of gold in orbit."""
    img, turn = new(16, 16), phase * math.tau
    cy = 8 + round(math.sin(turn))
    x, y = coords(img)
    heat = 1.75 - (abs(x - 8) ** .62 + abs(y - cy) ** .62) / (2.05 + .15 * math.sin(2 * turn))
    img[grown(heat > .1)] = TEAL[2]
    paint(img, heat - .1, WIND)
    for orbit in (turn / 2, turn / 2 + math.pi):
        blit(img, drawn("LK KG"), 7.5 + 6 * math.cos(orbit), cy - .5 - 4 * math.cos(orbit + 1))
    return img


def save_point(phase: float) -> Sprite:
    """Twelve marks, which turn by a quarter in one loop."""
    img, centre, flat = new(32, 32), (15.5, 19.5), 1.36
    reach, angle = polar(img, centre, flat)
    turn = phase * math.pi / 2
    x, y = coords(img)
    img[(reach < 15.9) & ((reach > 12.4) | ((x + y) % 2 == 0))] = TEAL[2]
    img[reach < 5] = TEAL[3]
    for radius, half in ((14.2, .9), (5, .7)):
        band = abs(reach - radius) < half
        img[band] = TEAL.at(4.9 + np.sin(angle * 2 - phase * math.tau))[band]
    for hour in range(12):
        ends = [towards((0, 0), turn + hour * math.tau / 12, far) for far in (11.5, 10.4 if hour % 3 else 7.5)]
        img[line(img, [(round(centre[0] + dx), round(centre[1] + dy / flat)) for dx, dy in ends])] = TEAL[5] if hour % 3 else WHITE
    img[reach < 2.2] = WATER[7]
    for i, cx in enumerate((6, 19, 12, 26)):
        age = (phase * 2 + i / 4) % 1
        spark(img, cx, 19 - age * 16, int(.2 < age < .7), TEAL)
    return img
