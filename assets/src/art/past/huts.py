"""Inside Reedhome: the longhouse, where the serpent is kept, and the trader's dome."""
import numpy as np

from house import grain
from palette import CREAM, DIRT, NIGHT, RED, TEAL, TILE, WOOD, Ramp
from past import dwellings
from pixels import Mask, Point, Sprite, coords, grown, moved, new, rect, shade
from prop_set import PropSet
from stage import Board
from surfaces import mottle, rim
from tile_sheet import TileSheet

MIDDLE, WALL_HEIGHT = 320, 72


def _matting(like: Sprite) -> Sprite:
    """Plaited reed."""
    x, y = coords(like)
    upright = (x // 12 + y // 8) % 2 == 0
    return DIRT.at(2.9 - .9 * np.where(upright, x % 4 == 3, y % 4 == 3) + .28 * mottle(like, 16, 24, 1))


def _hangings(img: Sprite, wall: Mask, height: Sprite, ramp: Ramp, paint: Ramp) -> None:
    """Hides laced between ribs, over a painted skirt. `height` is each pixel's above the floor."""
    x = coords(img)[0] - MIDDLE + 24
    img[wall] = ramp.at(3.5 + .7 * np.sin(x % 48 / 48 * np.pi) - height / 44 + .4 * mottle(img, 40, 12, 2))[wall]
    zigzag = wall & (abs(height - 10. - abs(x % 12 - 6)) < 1.6)
    img[zigzag] = paint[3]
    shade(img, wall & ((abs(x % 48 - 6) < 2) | (height < 3)), -1)
    img[wall & (height == 50) & (x % 4 < 2)] = CREAM[3]
    ribs = wall & (x % 48 < 5)
    img[ribs] = CREAM.at(5.2 - x % 48 * .55 - height / 50 - 2. * (height % 24 == 20))[ribs]


def _room(sheet: TileSheet, props: PropSet, radii: Point, hide: Ramp, paint: Ramp, fire: Point) -> Board:
    board = Board(sheet, props, 20, 12)
    img = np.full_like(new(board.width, board.height), NIGHT[0])
    (x, y), centre = coords(img), 330 - radii[1]
    floor = abs((x - MIDDLE + .5) / radii[0]) ** 3 + abs((y - centre) / radii[1]) ** 3 < 1
    height = np.zeros_like(img)
    for rise in range(WALL_HEIGHT, 0, -1):
        height[moved(floor, 0, -rise) & ~floor] = rise
    wall, porch = height > 0, rect(img, MIDDLE - 24, 320, 48, 64)
    frame = grown(floor | wall | porch, 7)
    img[frame] = WOOD.at(2.6 + np.sin((x + y) * .8) * .7 - 1.6 * rim(frame, 2))[frame]
    img[floor | porch] = _matting(img)[floor | porch]
    _hangings(img, wall, height, hide, paint)
    for cx in range(MIDDLE - 96, MIDDLE + 97, 96):
        img[dwellings.spiral(img, cx + 2, centre - radii[1] - 34, 10)] = paint[3]
    for cx in (MIDDLE - 46, MIDDLE + 50):
        dwellings.antlers(img, cx, centre - radii[1] - 38, .9)
    glow = np.hypot(x - fire[0], (y - fire[1]) * 1.5) + 5 * grain(img, 50, 70, 3)
    for reach in (84, 150):
        shade(img, floor & (glow < reach), 1)
    shade(img, floor & ~moved(floor, 3, 7) | porch & (y > 360), -1)
    board.layers = {"room": sheet.cut([img], grown(~(floor | porch), 2) & (y < 376) | ~(floor | porch))}
    board.mark("arrival", "from_village", (MIDDLE, 326), facing="up")
    board.properties = {"music": "past_town", "area": "reedhome"}
    return board


def lodge(sheet: TileSheet, props: PropSet) -> Board:
    room = _room(sheet, props, (264, 112), DIRT, RED, (MIDDLE, 176))
    room.properties |= {"title": "The Longhouse", "scene": "past_council",
                        "description": "The only warm room in the world, and there is no fire in it."}
    room.lay(("mat_0", MIDDLE, 292), ("rug_0", 248, 230), ("rug_0", 392, 218), ("mat_1", 160, 280), ("rug_1", 480, 270))
    room.stand(("bed_0", 124, 196), ("bed_1", 172, 180), ("bed_0", 516, 200), ("bed_1", 468, 180), ("jar_0", 226, 132), ("jar_1", 246, 128),
               ("basket_0", 402, 130), ("basket_1", 540, 262), ("jar_0", 520, 284), ("lamp", 88, 250), ("lamp", 552, 236),
               ("dry_rack", 180, 312), ("dry_frame", 456, 314), ("jar_1", 118, 288), ("lamp", 270, 322), ("lamp", 370, 322))
    room.mark("npc", "serpent", (MIDDLE, 176), sprite="past_serpent", title="Little Ember", script="past_serpent")
    room.lay(("cage_floor", MIDDLE, 176))
    room.mark("npc", "elder", (252, 208), sprite="elder", portrait="elder_portrait", title="Mother Sedge", script="past_elder")
    room.mark("npc", "wick", (388, 196), sprite="past_wick", title="Wick", script="past_wick", facing="left")
    room.mark("arrival", "hearth", (MIDDLE, 246), facing="up")
    room.mark("exit", "to_village", (MIDDLE - 24, 360), (48, 24), direction="south", map="past_village", to="from_lodge")
    return room


def store(sheet: TileSheet, props: PropSet) -> Board:
    room = _room(sheet, props, (168, 96), TILE, TEAL, (MIDDLE, 220))
    room.properties |= {"title": "Burbot's Dome", "description": "Everything in here was once part of a walrus, or was traded for one."}
    room.lay(("mat_1", MIDDLE, 296), ("rug_0", MIDDLE, 212))
    room.stand(("counter", MIDDLE, 222), ("lamp", 252, 214), ("lamp", 388, 214), ("jar_0", 212, 176), ("jar_1", 232, 164),
               ("jar_0", 190, 200), ("basket_0", 180, 256), ("basket_1", 196, 282), ("basket_0", 222, 304), ("dry_frame", 408, 170),
               ("dry_rack", 226, 262), ("jar_1", 440, 290), ("basket_1", 418, 306))
    room.mark("npc", "burbot", (MIDDLE, 196), sprite="past_burbot", title="Burbot", script="past_burbot")
    room.mark("cache", "past_old_stock", (448, 216), sprite="past_coffer", items="frostmint, emberroot, old_coin", skill="locks", bonus=45)
    room.mark("exit", "to_village", (MIDDLE - 24, 360), (48, 24), direction="south", map="past_village", to="from_store")
    return room
