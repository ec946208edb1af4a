"""The houses of Tidewell, each put together from the parts in house.py."""
import numpy as np

from house import (ASHLAR, BRICK, SHINGLE, SLATE, STONE, beam, beams, chimney, courses, cross_roof, door, gable_roof, gable_wall, grain,
                   ivy, jetty_beam, plaster, weeds, window)
from palette import AMBER, BLUE, CREAM, DIRT, GRASS, RED, ROCK, ROSE, STEEL, TEAL, TILE, VIOLET, WOOD
from pixels import Sprite, blit, coords, ellipse, grown, layer, line, moved, new, outlined, polygon, rect, shade
from props import prop
from stuff import arch, drawn, flames
from wares import awning


def cottage() -> Sprite:
    img = new(190, 168)
    plaster(img, rect(img, 90, 88, 88, 60), 135, 0)
    beams(img, (90, 133, 177, 133), (175, 90, 175, 134), (158, 90, 158, 132), (160, 130, 174, 104))
    window(img, 121, 108)
    cross_roof(img, 70, 176, 30, 95, SHINGLE, TILE)
    chimney(img, 142, 7, 43)
    wall = gable_wall(img, 60, 48, 50, 157)
    plaster(img, wall, 145)
    beams(img, (12, 143, 108, 143), (14, 96, 14, 144), (106, 96, 106, 144), (57, 104, 57, 142), (43, 70, 43, 100), (77, 70, 77, 100),
          (41, 99, 30, 83), (79, 99, 90, 83), (44, 70, 76, 70))
    jetty_beam(img, 9, 111, 101)
    window(img, 49, 77)
    window(img, 24, 117)
    door(img, 82, 156)
    gable_roof(img, wall, 42, SHINGLE, TILE)
    ivy(img, 10, 153, 52)
    weeds(img, (16, 161), (50, 161), (156, 151), (176, 151))
    return outlined(img)


def bakery() -> Sprite:
    """A long brick shop under slates, with a dormer, a striped awning and bread in the window."""
    img = new(196, 172)
    wall = rect(img, 14, 86, 168, 76)
    plaster(img, wall, 162)
    courses(img, rect(img, 14, 144, 168, 18), BRICK, TILE, 1, 2)
    beams(img, (14, 142, 181, 142), (16, 90, 16, 143), (179, 90, 179, 143), (108, 90, 108, 143))
    img[rect(img, 26, 112, 74, 30)] = WOOD[1]
    img[rect(img, 28, 122, 70, 18)] = AMBER[2]
    for i, name in enumerate(("loaf", "bun", "loaf", "bun", "loaf")):
        blit(img, prop(name), 28 + i * 14 + i % 2 * 2, 140 - len(prop(name)))
    beams(img, (25, 112, 25, 142), (100, 112, 100, 142))
    beam(img, [(22, 142), (103, 142)], 5, 5)
    door(img, 131, 160, RED, -1)
    blit(img, prop("bread_sign"), 153, 106)
    cross_roof(img, 14, 181, 26, 90, SLATE, STEEL)
    shade(img, rect(img, 22, 104, 86, 22), -1)
    blit(img, awning(88, 20, RED), 18, 97)
    chimney(img, 30, 4, 44, BRICK, TILE)
    dormer = gable_wall(img, 130, 22, 46, 86)
    plaster(img, dormer, 99)
    beams(img, (109, 66, 109, 86), (151, 66, 151, 86), (108, 86, 152, 86))
    window(img, 119, 66, RED, AMBER)
    gable_roof(img, dormer, 22, SLATE, STEEL)
    weeds(img, (18, 165), (100, 165), (176, 165))
    return outlined(img)


def _clock(img: Sprite, cx: int, cy: int) -> None:
    x, y = coords(img)
    reach, hour = np.hypot(x - cx, y - cy), np.arctan2(x - cx, cy - y) * 6 / np.pi
    layer(img, AMBER.at(4.6 - (x - cx + y - cy) / 10) * (reach < 13.5), 3)
    img[reach < 11.3] = CREAM[3]
    img[(reach < 11.3) & moved(reach < 11.3, 1, 1)] = CREAM[6]
    img[(abs(reach - 9) < .9) & (abs((hour + .5) % 1 - .5) < .13)] = STEEL[2]
    img[line(img, [(cx - 4, cy - 3), (cx, cy), (cx + 4, cy - 7)]) | (reach < 1.2)] = STEEL[0]


def clock_house() -> Sprite:
    """Two stone floors and a clock under a copper roof, with a lean-to."""
    img = new(164, 204)
    courses(img, rect(img, 96, 136, 56, 50), STONE, ROCK, 1, 8)
    window(img, 118, 154)
    cross_roof(img, 90, 149, 100, 140, SLATE, BLUE)
    wall = gable_wall(img, 58, 44, 48, 193)
    plaster(img, wall, 200)
    courses(img, wall & (coords(img)[1] > 134), ASHLAR, ROCK, 1, 9)
    beams(img, (16, 90, 16, 134), (100, 90, 100, 134), (58, 100, 58, 134), (16, 99, 100, 99), (38, 97, 30, 80), (78, 97, 86, 80))
    jetty_beam(img, 11, 105, 134)
    for left in (26, 68):
        window(img, left, 108)
    _clock(img, 58, 80)
    door(img, 58, 192)
    gable_roof(img, wall, 40, SLATE, BLUE)
    ivy(img, 12, 189, 44)
    weeds(img, (92, 197), (116, 189), (148, 189))
    return outlined(img)


def _thatch(img: Sprite, left: int, right: int, ridge: int, eave: int, brow: int) -> None:
    """A hipped roof of straw, laid from the eave up; the eave lifts over the door at `brow`."""
    x, y = coords(img)
    across = (x - (left + right) / 2) / ((right - left) / 2)
    straws, ends = grain(img, 110, 18, 4), grain(img, 90, 1, 6)
    lifted = y + 8 * np.exp(-((x - brow) / 20) ** 2) * (y - ridge) / (eave - ridge) + 4 * across ** 4
    down = (lifted - ridge) / (eave - ridge)
    width = .66 + .34 * np.clip(down, 0, 1) ** .6
    hip = (y >= ridge + 2 * np.cos(across * 2.4)) & (abs(across) < width)
    for course in (1., .78, .56, .36, .16):
        part = hip & (lifted + 2.2 * ends < ridge + course * (eave - ridge))
        shade(img, moved(part, 0, 9 if course == 1 else 4), -1)
        shade(img, moved(part, 0, 5 if course == 1 else 2), -1)
        light = 5.3 - 1.3 * down - 1.7 * (across / width) ** 3 + 1.1 * straws + 5 * np.clip(down - course + .12, 0, 1)
        img[part] = np.where(light > 5.6, AMBER[6], WOOD.at(light + .9))[part]
        shade(img, part & ~moved(part, 0, -4) & (course == 1), -2)
    img[part & (((x + y) % 10 == 0) | ((x - y) % 10 == 0)) & (abs(down - .11) < .05)] = WOOD[2]


def thatched_house() -> Sprite:
    img = new(168, 140)
    plaster(img, rect(img, 16, 66, 136, 64), 112)
    beams(img, (18, 70, 18, 112), (149, 70, 149, 112), (16, 111, 151, 111))
    for left in (27, 90, 119):
        window(img, left, 89, GRASS, VIOLET)
    door(img, 70, 128, TEAL, -1)
    _thatch(img, 2, 165, 14, 80, 70)
    chimney(img, 112, 1, 34)
    ivy(img, 138, 125, 36)
    weeds(img, (20, 133), (42, 133), (108, 133))
    return outlined(img)


def barn() -> Sprite:
    """Upright boards, double doors and a hayloft."""
    img = new(132, 156)
    x, y = coords(img)
    wall = gable_wall(img, 66, 50, 46, 152)
    boards = np.array([1, 4, 3, 3, 3, 3, 2])[x.astype(int) % 7] + .6 * grain(img, 80, 10, 2)
    img[wall] = TILE.at(boards)[wall]
    courses(img, wall & (y > 142), STONE, ROCK, 1, 2)
    doors = rect(img, 40, 104, 53, 49)
    img[grown(doors) & wall] = WOOD[0]
    img[doors] = WOOD.at(boards)[doors]
    for x0, y0, x1, y1 in ((42, 150, 63, 106), (90, 150, 69, 106), (41, 105, 91, 105), (41, 150, 91, 150), (41, 104, 41, 151),
                           (91, 104, 91, 151), (64, 104, 64, 151), (68, 104, 68, 151)):
        beam(img, [(x0, y0), (x1, y1)], 3, 5)
    beams(img, (18, 94, 18, 142), (114, 94, 114, 142))
    jetty_beam(img, 13, 119, 97)
    loft = polygon(img, [(55, 92), (55, 74), (66, 66), (77, 74), (77, 92)])
    img[grown(loft, 2)], img[loft] = WOOD[5], WOOD[0]
    hay = ellipse(img, 66, 92, 13, 10) & (y + 4 * grain(img, 120, 1, 1) < 96)
    layer(img, DIRT.at(5.6 + 1.2 * grain(img, 120, 30, 3)) * hay, 1)
    gable_roof(img, wall, 38, SHINGLE, WOOD)
    weeds(img, (20, 155), (106, 155))
    return outlined(img)


def inn() -> Sprite:
    """Two floors under plum slates, between two gables."""
    img = new(252, 204)
    plaster(img, rect(img, 60, 96, 132, 90), 172)
    beams(img, (60, 136, 191, 136), (60, 170, 191, 170), (100, 100, 100, 170), (152, 100, 152, 170))
    window(img, 115, 110, RED, AMBER)
    door(img, 126, 186, TEAL, -1)
    cross_roof(img, 50, 200, 32, 98, SLATE, ROSE)
    chimney(img, 116, 8, 46, BRICK, TILE)
    for cx in (52, 199):
        wall = gable_wall(img, cx, 40, 56, 195)
        plaster(img, wall, 181)
        beams(img, (cx - 38, 96, cx - 38, 180), (cx + 38, 96, cx + 38, 180), (cx - 38, 179, cx + 38, 179), (cx - 36, 100, cx + 36, 100),
              (cx, 62, cx, 100), (cx - 2, 98, cx - 18, 78), (cx + 2, 98, cx + 18, 78), (cx - 36, 134, cx - 20, 104),
              (cx + 36, 134, cx + 20, 104), (cx, 140, cx, 178))
        jetty_beam(img, cx - 43, cx + 43, 137)
        for left, top in ((cx - 11, 110), (cx - 30, 153), (cx + 8, 153)):
            window(img, left, top, RED, AMBER)
        gable_roof(img, wall, 36, SLATE, ROSE)
    ivy(img, 226, 190, 56)
    weeds(img, (16, 199), (84, 199), (170, 199))
    return outlined(img)


def smithy(phase: float) -> Sprite:
    """Low and sooty, with the fire showing through an arch."""
    img = new(184, 158)
    y = coords(img)[1]
    courses(img, rect(img, 14, 78, 156, 70), ASHLAR, ROCK, 0, 3)
    mouth = arch(img, 126, 104, 25, 16) & (y < 136)
    courses(img, grown(mouth, 5), BRICK, TILE, 0, 2)
    img[mouth] = AMBER.at((y - 108) / 9)[mouth]
    flames(img, 134, ((112, 5, 12), (139, 5, 13), (125, 8, 22)), phase)
    beam(img, [(96, 137), (156, 137)], 5, 2)
    door(img, 56, 147, WOOD, -1)
    blit(img, outlined(drawn("43...32 4.....2 4.....2 3.....1 33...21 .33221.")), 81, 104)
    cross_roof(img, 14, 169, 30, 84, SHINGLE, ROCK)
    chimney(img, 117, 1, 62, BRICK, TILE)
    weeds(img, (20, 152), (92, 152), (164, 152))
    return outlined(img)
