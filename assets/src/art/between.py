"""The Between: a terrace paved as a clock face, adrift among stars."""
from dataclasses import replace
from random import Random

import numpy as np

from catalogue import animated, boxy, footprint, oval, standing
from furnishings import balustrade, urn
from horology import GEAR_FRAMES, gear, hand, numerals, polar, spokes, toward
from house import grain
from palette import AMBER, BLUE, CREAM, ROCK, ROSE, STEEL, TEAL, VIOLET, Ramp
from pixels import Mask, Sprite, ball, blit, coords, ellipse, grid, grown, layer, limb, moved, new, outlined, polygon, rect, shade
from prop_set import Prop, PropSet
from props import LEGEND
from relics import column
from sheets import Value
from stage import Board, Spot
from surfaces import bevel, flagstones, mottle, rim, tiled
from tile_sheet import TileSheet
from wares import bench
from wilds import lattice

CENTRE, RADIUS, SQUASH = (416, 272), 288, .54
GATE, WEST_GATE, EAST_GATE = (416, 80), (76, 272), (756, 272)
LAMPLIGHTER: dict[str, Value] = {"sprite": "lamplighter", "title": "The Lamplighter", "portrait": "lamplighter_portrait"}
LAMPS = [toward(CENTRE, hour, RADIUS - 20, SQUASH) for hour in (.7, 1.9, 4.1, 5.6, 6.4, 7.9, 10.1, 11.3)]


def _lamp(frame: int) -> Sprite:
    img = new(21, 72)
    layer(img, ball(img, (10, 68), (7.5, 4), STEEL, 1, 3.6))
    layer(img, limb(img, [(10, 22), (10, 52), (10, 56), (10, 66)], [1.6, 1.8, 3, 3.4], STEEL, .6, 3.4), 1)
    for y in (25, 52):
        layer(img, ball(img, (10, y), (4, 2), AMBER, 3, 6), 1)
    glass = polygon(img, [(3, 9), (17, 9), (14, 21), (6, 21)])
    img[glass] = AMBER.at(7.6 - polar(img, (10, 15))[0] / (3.4, 4.2, 3.8, 4.8)[frame])[glass]
    img[rim(glass)] = STEEL[1]
    blit(img, grid("........y........ .......yxw....... ........a........ ......cbbaa...... ....ccbbbaaaa.... ..ccbbbbbaaaaaa.. "
                   "yyyxxxxxxxwwwwwww", LEGEND), 2, 2)
    return outlined(img)


def _ring(phase: float, ramp: Ramp) -> Sprite:
    img = new(81, 47)
    reach, hour = polar(img, (40, 23), .56)
    swirl = np.sin(hour * np.pi / 2 + reach * .3 + phase * 2 * np.pi)
    img = ramp.at(4.6 - reach / 9 + .8 * swirl * np.minimum(reach / 10, 1)) * (reach < 30)
    band = abs(reach - 33) < 4.5
    img[band] = ramp.at(6.3 - abs(reach - 33) * .7 + .7 * np.sin((hour / 4 - phase) * 2 * np.pi))[band]
    img[(abs(reach - 25) < 2.4) & (spokes(reach, hour, 12) < 1)] = ramp[5]
    return img


def dark_ring() -> Sprite:
    """The shutter that lies over a ring until its age can be reached."""
    img = new(81, 47)
    reach, hour = polar(img, (40, 23), .56)
    leaf = (hour + reach / 14) % 1.5
    img = STEEL.at(.7 + leaf * .7 - 2 * (leaf < .16)) * (reach < 30)
    band = abs(reach - 33) < 5
    img[band] = ROCK.at(2 + 2 * (spokes(reach, hour, 12) < 1))[band]
    bevel(img, band)
    layer(img, ball(img, (40, 21), (8, 7), AMBER, 1, 4.4))
    blit(img, grid("000 000 .0. .0.", {"0": ROCK[0]}), 39, 18)
    return img


def _roots(top: Mask, depth: int, seed: int) -> Sprite:
    """The rock that hangs under a floating floor, in ranks of spikes."""
    rng, img = Random(seed), np.zeros(top.shape, np.uint8)
    x, y = coords(img)
    columns, streaks = np.flatnonzero(top.any(0)), mottle(img, 50, 14, seed)
    for rank in (1., .66, .36):
        for cx in rng.sample(list(columns[6:-6:11]), len(columns[6:-6:11])):
            foot, middle = np.flatnonzero(top[:, cx])[-1], 1 - ((cx - columns.mean()) / len(columns) * 2) ** 2
            length, half = 10 + depth * rank * middle * rng.uniform(.6, 1), rng.uniform(8, 13)
            spike = polygon(img, [(cx - half, foot - 9), (cx + half, foot - 9), (cx + half * .7, foot + length * .6), (cx, foot + length),
                                  (cx - half * .7, foot + length * .5)]) & top.any(0)
            layer(img, VIOLET.at(3.5 - rank * 1.4 - (x > cx) - (y - foot) / length * .6 + .5 * streaks) * spike, 1)
    return img


def _floating(floor: Sprite, depth: int, edge: int) -> Sprite:
    """A floor on its masonry edge and its roots."""
    top = floor > 0
    img, x = _roots(top, depth, depth), coords(floor)[0]
    shade(img, moved(top, 0, edge + 4), -1)
    for drop in range(edge, 0, -1):
        course = moved(top, 0, drop)
        img[course] = ROCK.at(3.3 - x / floor.shape[1] - 1.5 * ((drop % 7 == 0) | ((x + drop // 7 * 9) % 18 == 0)))[course]
    blit(img, floor, 0, 0)
    return outlined(img)[1:-1, 1:-1]


def _islet(width: int, load: Sprite, ms: int) -> Prop:
    img = new(width + 4, len(load) + width + 16)
    top = ellipse(img, width / 2 + 2, len(load) + 2, width / 2, width / 4.4)
    img = tiled(flagstones(ROCK, 4), img) * top
    bevel(img, top)
    img = _floating(img, width * 2 // 3, 4)
    blit(img, load, (width + 4 - load.shape[1]) / 2, 6)
    return animated([np.roll(img, lift, 0) for lift in (0, -1, -2, -2, -1, 0)], ms)


def catalogue() -> dict[str, Prop]:
    lamp = animated([_lamp(frame) for frame in range(4)], 220)
    out = {"lamp": replace(lamp, shapes=[footprint(lamp.picture, 16, 8)], shadow=oval(lamp.picture, 9)), "bench": boxy(bench(), 10),
           "urn": standing(urn(TEAL)), "column": standing(column(66, 0), 14),
           "islet_lamp": _islet(48, _lamp(0), 420), "islet_column": _islet(60, column(46, 1), 520),
           "islet_rail": _islet(64, balustrade(40), 470), "islet_urn": _islet(34, urn(TEAL), 360)}
    for name, ramp in (("ring", TEAL), ("ring_past", BLUE), ("ring_ash", AMBER)):
        out[name] = animated([_ring(frame / 8, ramp) for frame in range(8)], 120)
    for name, radius, way in (("gear_large", 52, 1), ("gear_small", 28, -1)):
        out[name] = animated([gear(radius, VIOLET, 2.4, way * frame / GEAR_FRAMES) for frame in range(GEAR_FRAMES)], 260)
    shapes = ("b", ".a. aca .a.", "..a.. ..b.. abcba ..b.. ..a..", "...a... ...b... ..aca.. abcccba ..aca.. ...b... ...a...")
    for i, ramp in enumerate((BLUE, AMBER, ROSE, TEAL)):
        stars = [np.pad(grid(shape, ramp.keys("ab", 4) | {"c": CREAM[6]}), 3 - size) for size, shape in enumerate(shapes)]
        out[f"star_{i}"] = Prop(stars[2], frames=[(stars[size], 150 if size else 700 + 430 * i) for size in (2, 3, 2, 1, 0, 1)])
    return out


def _void(like: Sprite) -> Sprite:
    """Veils of violet on the night, thick with small stars."""
    rng, (x, y) = Random(2), coords(like)
    clouds = sum(weight * grain(like, cells, cells * 2, cells, 832) for cells, weight in ((5, .6), (13, .35), (34, .18), (90, .08)))
    veil = clouds + .7 * np.cos((y + x * .45) / 62) + .05 * ((x + y) % 2)
    img = VIOLET.at(np.digitize(veil, (-.25, .62, 1.25)))
    img[veil < -.85] = BLUE[0]
    for _ in range(900):
        img[rng.randrange(len(img)), rng.randrange(img.shape[1])] = rng.choice((VIOLET[3], VIOLET[4], VIOLET[4], BLUE[5], VIOLET[6]))
    return img


def _paving(like: Sprite) -> Sprite:
    reach, hour = polar(like, CENTRE, SQUASH)
    course = reach // 24
    count = 12 * np.ceil((course + 1) / 2)
    along = hour * count / 12 + course % 2 / 2
    stone = course * 100 + along % count // 1
    img = ROCK.at(4 + .15 * np.sin(stone * 12.9) + .48 * mottle(like, 42, 90, 1))
    joints = (stone != np.roll(stone, -1, 0)) | (stone != np.roll(stone, -1, 1))
    shade(img, moved(joints, 0, 1) & ~joints & (mottle(like, 14, 30, 2) > 0), 1)
    img[joints] = ROCK[3]
    band, hub = abs(reach - 192) < 29, reach < 48
    img[band | hub] = BLUE.at(2.1 + .55 * mottle(like, 30, 60, 3) - (spokes(reach, hour + .5, 12) < 1))[band | hub]
    brass = rim(band, 2) | rim(hub, 2) | numerals(like, CENTRE, 192, SQUASH, 2) | (abs(reach - 228) < 5) & (spokes(reach, hour, 60) < 1.6)
    brass |= hub & (spokes(reach, hour, 12) < (44 - reach) / 6)
    for part in (brass, hand(like, CENTRE, 10.1, 112, SQUASH) | hand(like, CENTRE, 1.7, 156, SQUASH), reach < 10):
        shade(img, grown(part) | moved(part, 1, 2), -1)
        img[part] = AMBER.at(4.7 + .6 * mottle(like, 14, 60, 5))[part]
        bevel(img, part)
    return img * (reach < RADIUS)


def _terrace(like: Sprite) -> Sprite:
    img = _paving(like)
    landing = ellipse(like, *GATE, 68, 38) | rect(like, GATE[0] - 40, GATE[1], 80, 60)
    for gate in (WEST_GATE, EAST_GATE):
        landing |= ellipse(like, *gate, 68, 44)
    landing = (landing | rect(like, WEST_GATE[0], CENTRE[1] - 32, EAST_GATE[0] - WEST_GATE[0], 64)) & (img == 0)
    img[landing] = tiled(flagstones(ROCK, 4), like)[landing]
    kerb = rim(img > 0, 7)
    img[kerb] = ROCK.at(5 + .5 * mottle(like, 26, 54, 4) - 2 * (spokes(*polar(like, CENTRE, SQUASH), 72) < .8))[kerb]
    shade(img, grown(kerb) & ~kerb, -2)
    bevel(img, kerb)
    lit = np.zeros_like(kerb)
    for x, y in LAMPS:
        pool = polar(like, (x, y), SQUASH)[0] + 2 * mottle(like, 64, 96, 9)
        shade(img, pool < 26, 1)
        lit |= pool < 52
    shade(img, lit & (img // 8 == ROCK.slot), 1)
    return img


def _far_ring(board: Board, era: str, at: Spot, title: str, flag: str) -> None:
    """A ring to another age, shuttered until `flag` is set."""
    (x, y), is_west = at, at[0] < CENTRE[0]
    board.lay((f"ring_{era}", x, y + 22))
    board.stand(("column", x - 40, y - 22), ("column", x + 40, y - 22))
    board.mark("place", f"{era}_gate", (x - 32, y - 20), (64, 40), title=title, map=f"{era}_wood", to="from_between",
               direction="west" if is_west else "east", open=False)
    board.mark("arrival", f"from_{era}", (x + (100 if is_west else -100), y), facing="right" if is_west else "left")
    board.mark("npc", f"{era}_shutter", (x, y), sprite="dark_ring", script="dark_ring", unless=flag)


def paint(sheet: TileSheet, props: PropSet) -> Board:
    board = Board(sheet, props, 26, 16)
    board.properties = {"title": "The Between", "public": True, "music": "between",
                        "description": "No hour ever strikes here, so nobody is late and the lamps never burn down."}
    void = _void(new(board.width, board.height))
    floor = _terrace(void)
    terrace = _floating(floor, 64, 14)
    board.layers = {"void": sheet.cut([void]), "terrace": sheet.cut([terrace], grown(floor == 0, 6))}
    rng, near = Random(3), grown(terrace > 0, 8)
    board.lay(*((f"star_{rng.randrange(4)}", x, y) for x, y in lattice(board, rng, 44)
                if 0 < x < board.width and y < board.height and not near[y, x]))
    board.lay(("ring", GATE[0], GATE[1] + 22), ("gear_large", 96, 136), ("gear_small", 172, 90), ("gear_large", 776, 500),
              ("gear_small", 696, 504))
    board.stand(*(("lamp", round(x), round(y)) for x, y in LAMPS), ("column", 362, 82), ("column", 470, 82), ("bench", 258, 174),
                ("bench", 574, 174), ("islet_lamp", 786, 200), ("islet_column", 676, 150),
                ("islet_rail", 96, 470), ("islet_urn", 190, 500), ("islet_urn", 270, 104))
    board.mark("place", "dial_gate", (GATE[0] - 32, GATE[1] - 20), (64, 40), title="Dialwood", map="forest", to="from_between")
    board.mark("arrival", "from_dial", (GATE[0], 148), facing="down")
    board.mark("npc", "lamplighter", (484, 156), None, **LAMPLIGHTER, script="lamplighter", rate=60)
    board.mark("save_point", "between_save", (352, 306))
    _far_ring(board, "past", WEST_GATE, "The Year of First Frost", "keep_summit")
    _far_ring(board, "ash", EAST_GATE, "The Year 2300", "winter_ended")
    board.mark("table", "west_table", (300, 232))
    board.mark("table", "east_table", (540, 322))
    board.mark("npc", "zelie", (256, 226), sprite="zelie", title="Zélie", script="zelie")
    return board
