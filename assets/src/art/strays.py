"""Two who do not fit the paper doll: the keeper, who glides, and the cat. `view` counts down, right, up; `phase` spans one loop."""
import math

import numpy as np

from effects import polar, spark
from palette import AMBER, BLUE, CREAM, INK, ROSE, TEAL
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, new, polygon, shade
from stuff import bevelled, drawn, inked

KEEPER_CELL, CAT_CELL = (44, 66), (28, 24)
MASKS = ("""
....KKGGg....  ..KKzzgzzgg..  .Kzzzzhzzzyh.  .Gzgzzhzzhyh.  KzzzzzhzhzyyH  GzzzzzHhzzyyh  Ggz0zzzzz0ygH  Gzz0zzzzz0yyH  gzyyzzzzzyyxH
.gzzzxzxyyxH.  .gyyzzxyyxxH.  ..hhyyyyxHH..  ....hhHHH....
""", """
..KGGg..  .KGzzgg.  .Gzzzhzg  KGgzzhzh  Kgzzzhhz  GgzzzHzz  Ggz0zzzy  Ggz0zzzy  ghyyzzyy  ghzzzxyx  .hyyyyxH  .hhyyyH.  ..HHHH..
""")
HOURGLASS = "...G... KKGGggh .gwwvh. .gvLuh. .gsLsh. .gvLuh. .gLLKh. GGgghhH"
CAT_LEGEND = AMBER.keys("1234", 2) | CREAM.keys("vw", 5) | {"E": INK, "p": ROSE[4]}
CAT_HEADS = ("4.......3 4p.....p2 443232332 444333332 44E333E32 33E3w3E22 .3wwpwv2. ..vwwvv..",
             ".4...3... .4p..32.. .443232.. 34443333. 34433E33. 23333E3wp .2333wwv. ..22vvv..",
             "4.......3 43.....32 443232332 442323232 343232322 333333221 .2333221. ..22221..")


def _robe(img: Sprite, view: int, turn: float, trail: float) -> None:
    """Night-blue at the shoulders, thinning to light and then to nothing at the hem."""
    x, y = coords(img)
    fall = np.clip((y - 22) / 38, 0, 1)
    across = (x - 22 + fall ** 2 * (trail - 1.2 * np.sin(turn - fall * 3))) / (6 + (4 if view == 1 else 6) * fall ** .7)
    hem = 58 + 2 * np.sin(across * 8 + turn)
    robe = (abs(across) < 1) & (y > 20) & (y < hem)
    light = 2.7 - across * .9 + .9 * np.sin(across * 8 + .5) * fall
    img[robe] = np.where(y + (x + y) % 2 * 4 > hem - 12, TEAL.at(light + (y - hem + 13) / 5), BLUE.at(light))[robe]
    if view < 2:
        stole = robe & (abs(across - .7 * view) < .26) & (y < 49)
        layer(img, CREAM.at(5.2 - across + .7 * view) * stole, 1)
        img[stole & (y % 5 == 2) & (abs(across - .7 * view) < .14) | stole & (y == 48)] = AMBER[5]


def keeper(view: int, phase: float, walking: bool) -> Sprite:
    img, turn = new(*KEEPER_CELL), phase * math.tau
    x, y = coords(img)
    _robe(img, view, turn * (1 + walking), (1 + 4 * walking) * (view == 1))
    arms = ([(22, 25), (24, 34), (30, 35)],) if view == 1 else ([(15, 25), (12, 33), (11, 36)], [(29, 25), (32, 33), (31, 38)])
    for arm in arms:
        layer(img, limb(img, arm, [2.6, 3, 3.6], BLUE, 1.4, 4.6), 1)
    cape = ball(img, (22, 27), (7.5 if view == 1 else 10.5, 8), BLUE, 2, 5.4) * (y < 30 - abs(x - 22) * .3)
    cape[(cape > 0) & (y >= 29 - abs(x - 22) * .3)] = AMBER[5]
    layer(img, cape, 1)
    hood = ball(img, (22 - (view == 1), 14), (8.6, 9), BLUE, 1.6, 5.2)
    blit(img, bevelled(polygon(img, [(16, 9), (21 - 8 * (view == 1), 2), (27, 8)]), BLUE, 4), 0, 0)
    layer(img, hood, 1)
    if view < 2:
        shade(img, ellipse(img, 22 + 5 * view, 15, 7.6 - 2 * view, 7.6), -2)
        blit(img, drawn(MASKS[view]), 16 + 8 * view, 9)
    else:
        shade(img, line(img, [(22, 6), (23, 14), (22, 22)]), -1)
        img[(abs(polar(img, (22, 37))[0] - 4.4) < .6) | line(img, [(22, 34), (22, 37), (24, 38)])] = AMBER[5]
    hand = (9, 33, 35)[view]
    blit(img, drawn("vu ut"), hand - 1, 36)
    blit(img, drawn(HOURGLASS), hand - 3 + math.sin(turn) * .7, 38)
    solid, img = img > 0, inked(img)
    img[(y > 50) & ~solid | (y > 52 + 2 * np.sin(x * .9 + turn)) & ((x + y) % 2 == 0)] = 0
    for i, cx in enumerate((9, 35, 14, 31)):
        age = (phase + i / 4) % 1
        spark(img, cx, 61 - age * 14, int(.2 < age < .6), TEAL)
    return np.roll(img, round(math.sin(turn)), 0)


def cat(view: int, phase: float, walking: bool) -> Sprite:
    """A ginger tabby in white socks, who sits whenever she stops."""
    img, turn = new(*CAT_CELL), phase * math.tau
    x, y = coords(img)
    wag, side = 1.6 * math.sin(turn), view == 1
    if walking:
        tail = [(8, 15), (5, 12), (5 + wag / 2, 8), (4 + wag, 6)] if side else [(14, 18), (20, 17), (22, 14), (22.5 + wag / 2, 10)]
        body = limb(img, [(9, 16), (17, 16)] if side else [(14, 13), (14, 17)], [3.4 if side else 3.8] * 2, AMBER, 3, 5.4)
    else:
        tail = [(10, 21), (6, 20), (5 + wag / 2, 17), (5 + wag, 14)]
        body = limb(img, [(14 + side, 14), (14 - side, 18)], [3.2, 4.8], AMBER, 3, 5.4)
    tail_part = limb(img, tail, [1.15] * len(tail), AMBER, 3.4, 5.4)
    shade(tail_part, y % 3 == 0, -1)
    blit(img, tail_part, 0, 0)
    shade(body, (x % 3 == 0) & (y < 17) if side and walking else (y % 3 == 0) & (abs(x - 14) > 1), -1)
    paws = ((8, 0), (16, .5), (10, .5), (18, 0)) if side and walking else ((15, 0), (17, .5)) if side else ((11, 0), (15, .5))
    layer(img, body, 1)
    if view < 2:
        blit(img, ball(img, (14 + (4 + walking) * side, 16), (2, 2.8), CREAM, 4.6, 6), 0, 0)
    for left, lag in paws:
        swing = (turn + lag * math.tau) * walking
        blit(img, grid("32 32 32 wv" if walking else "32 wv", CAT_LEGEND), left + 1.5 * math.sin(swing) * side,
             21 - 2 * walking - (walking and math.cos(swing) > .1))
    head = CAT_HEADS[view] if walking or phase < .85 else CAT_HEADS[view].replace("E", "3", 2 - view)
    part = np.zeros_like(img)
    blit(part, grid(head, CAT_LEGEND), 10 + side * (3 + 3 * walking), 6 + walking * (2, 2, 0)[view])
    layer(img, part, 1 + (view == 2))
    if view == 2:
        layer(img, tail_part, 1)
    return inked(img)
