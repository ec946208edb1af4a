"""The Clock Room with its roof gone: a floor in the sky, where Vesper keeps the last hours."""
import numpy as np

from fittings import steps
from future.horizon import EVENING, sky
from future.ironwork import dusk_window, plates
from future.tones import ASH, GLOW, SOOT, recoloured
from horology import hand, numerals, polar, spokes, toward
from house import grain
from palette import AMBER, VIOLET
from pixels import Mask, Sprite, ball, blit, coords, ellipse, grown, layer, moved, new, rect, shade
from prop_set import PropSet
from stage import Board
from surfaces import bevel, blocks, flagstones, rim, tiled
from tile_sheet import TileSheet

COLUMNS, ROWS = 20, 18
FLOOR, FACE, HORIZON = (319.5, 270), (319.5, 98), 128


def _clouds(img: Sprite) -> None:
    """A sea of ash cloud, darker towards the viewer."""
    rng = np.random.RandomState(2)
    img[HORIZON:] = GLOW[4]
    for row, y in enumerate(np.cumsum(np.arange(6, 36, 1.6)) + HORIZON):
        bank, size = np.zeros_like(img), 7 + row * 1.7
        for x in np.arange(-size * rng.rand(), img.shape[1] + size, size * 1.9):
            bank |= ellipse(img, x, y + rng.uniform(-.3, .3) * size, size * rng.uniform(1.2, 2), size * .55)
        body = np.maximum.accumulate(bank > 0, 0)
        step = max(4.4 - row * .27, 1)
        img[body] = GLOW.at(step + 1. * ~moved(body, 2, 3 + row // 3) + (row < 9) * ~moved(body, 0, 1))[body]


def _face(img: Sprite) -> None:
    """The great dial's iron, with the sun where its glass was. The hands stand at six."""
    reach, hour = polar(img, FACE)
    broken = (abs(hour - 1.7) + .3 * grain(img, 40, 40, 1) < .6)
    iron = ((abs(reach - 84) < 6) | (abs(reach - 56) < 1.6) | (abs(reach - 74) < .8)) & ~broken
    iron |= (numerals(img, FACE, 65) | (spokes(reach, hour + .5, 12) < 1) & (abs(reach - 68) < 12)) & ~broken
    iron |= hand(img, FACE, 6, 40) | hand(img, FACE, 0, 56) | (reach < 5)
    img[iron] = SOOT[1]
    img[iron & ~moved(iron, 1, 1) & (reach > 76)] = GLOW[5]
    img[iron & (np.hypot(spokes(reach, hour, 24), reach - 84) < 1.5)] = SOOT[4]
    x, y = coords(img)
    piers = (abs(abs(x - FACE[0]) - 98) < 24) & (y // 12 * 12 > 70 + abs(x // 12 * 12 - FACE[0]) ** 2 / 260) & (y < 190) & (reach > 88)
    piers |= (abs(x - FACE[0]) < 90) & (y > 120) & (y < 190) & (reach > 88)
    layer(img, tiled(blocks(SOOT, 2, 12, (24,) * 8, 2), img) * piers, 0)
    img[piers & ~moved(piers, 1, 1)] = GLOW[5]


def _platform(img: Sprite) -> Mask:
    x, y = coords(img)
    reach, hour = polar(img, FLOOR, .45)
    disc = reach + 7 * np.sin(hour // .25 * 5) * (hour // .25 % 3 == 0) < 262
    landing = rect(img, 232, 456, 176, 80) | rect(img, 288, 380, 64, 80)
    floor = disc | landing
    wall = np.maximum.accumulate(disc & (reach < 236), 0) | np.maximum.accumulate(landing, 0)
    img[wall] = tiled(blocks(SOOT, 3, 12, (24,) * 8, 3), img)[wall]
    for below in (10, 56, 110):
        shade(img, wall & ~np.any([moved(floor, 0, drop) for drop in range(0, below, 8)], 0) & (below > 10), -1)
    shade(img, wall & (abs((x + y // 12 % 2 * 12) // 24 * 24 - FLOOR[0] + 30) > 180), -1)
    for left, top in ((128, 392), (178, 424), (440, 424), (490, 392)):
        blit(img, dusk_window(), left - 4, top)
    lip = moved(floor, 0, 14) | moved(floor, 0, 7)
    shade(img, moved(lip, 0, 8) & wall, -1)
    img[lip] = tiled(blocks(SOOT, 3, 16, (16,) * 12, 5), img)[lip]
    img[disc], img[landing & ~disc] = tiled(flagstones(SOOT, 5), img)[disc], tiled(plates(4), img)[landing & ~disc]
    blit(img, steps(64, 8, SOOT, 5, 4), 288, 388)
    ring = abs(reach - 178) < 24
    img[ring] = VIOLET.at(img % 8 * .5 - .4 + .3 * grain(img, 30, 70, 2) - 2. * (spokes(reach, hour + .5, 12) < 1.4))[ring]
    img[rim(ring) | (abs(reach - 40) < 2) | (spokes(reach, hour, 12) < 1) & (abs(reach - 95) < 55)] = AMBER[4]
    img[numerals(img, FLOOR, 178, .45)] = AMBER[6]
    sunlit = disc & (abs(x - FLOOR[0]) < 50 + (y - 150) * .55) & (y + 9 * grain(img, 40, 90, 1) < 330)
    img[sunlit] = recoloured(img, {SOOT: (ASH, 0)})[sunlit]
    shade(img, disc & (reach + 14 * grain(img, 30, 60, 4) > 232), -1)
    img[520:536, 296:344] = steps(48, 2, SOOT, 3, 0)
    bevel(img, floor)
    img[floor & ~moved(floor, 0, 1)] = GLOW[6]
    blit(img, ball(img, FLOOR, (9, 4.5), AMBER, 3, 7), 0, 0)
    return ~grown(~floor, 8)


def paint(sheet: TileSheet, props: PropSet) -> Board:
    board = Board(sheet, props, COLUMNS, ROWS)
    img = new(board.width, board.height)
    blit(img, sky(board.width, HORIZON, (320, 100, 46), EVENING), 0, 0)
    img = np.pad(img, ((0, 0), (4, 0)), "edge")
    _clouds(img)
    img = img[:, 4:]
    _face(img)
    walkable = _platform(img)
    board.layers = {"summit": sheet.cut([img], ~walkable)}
    board.properties = {"title": "The Last Hours", "area": "escapement", "music": "vesper", "ambience": "ash", "ambience_x": 30,
                        "description": "Six o'clock, and the finest sunset there has ever been. It has had a lot of practice."}
    board.stand(("wall", 116, 330), ("wall", 540, 316), ("scrap_0", 88, 280), ("railing", 258, 536),
                ("railing", 382, 536))
    board.mark("exit", "to_ash_hall", (296, 520), (48, 16), direction="down", map="ash_hall", to="from_summit")
    for name, at in (("from_hall", (320, 496)), ("before_vesper", (320, 290)), ("clock_face", (320, 160)),
                     ("stair_head", (320, 376))):
        board.mark("arrival", name, at, facing="up")
    board.mark("save_point", "landing_save", (376, 500))
    board.mark("trigger", "stair_top", (272, 392), (96, 24), scene="ash_vesper", unless="vesper_beaten")
    board.mark("npc", "vesper", (320, 222), sprite="vesper", title="Vesper", portrait="vesper_portrait", facing="left",
               unless="vesper_beaten")
    board.mark("monsters", "vesper_fight", (320, 262), kinds="vesper", hidden=True, music="boss")
    for i, bearing in enumerate((9.6, 10.5, 11.3, .7, 1.5, 2.4)):
        x, y = toward(FLOOR, bearing, 214, .45)
        board.mark("npc", f"hour_{i + 1}", (round(x), round(y)), sprite="ash_hour", rate=80 + 9 * i, unless="vesper_beaten")
    return board
