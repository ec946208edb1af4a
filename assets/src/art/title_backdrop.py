"""The title screen's backdrop: the dial at dusk, under a sky left calm for the logo and over ground left calm for the menu."""
from random import Random

import numpy as np

from palette import AMBER, BLUE, NIGHT, PINE, ROSE, TEAL, VIOLET
from pixels import Sprite, blit, coords, ellipse, grid, moved, new, noise, save, shade
from prop_set import PropSet
from sheets import ASSETS
from stage import Placement, Stage
from terrain_set import TerrainSet

WIDTH, HEIGHT, HORIZON, DIAL = 640, 360, 206, (320, 234)
SKY = ((0, NIGHT[0]), (22, NIGHT[1]), (46, NIGHT[2]), (68, NIGHT[3]), (90, VIOLET[2]), (112, ROSE[2]), (130, ROSE[3]), (145, ROSE[4]),
       (157, AMBER[5]), (168, AMBER[6]))
PLAN = """
uuuuuuuuuuuuuuuuuuuuu
uuuuuuuuuuuuuuuuuuuuu
uuuuuuuuuuuuuuuuuuuuu
uuuuuuuuuuuuuuuuuuuuu
uuuuuuuuuuuuuuuuuuuuu
uuuuuuuuuuuuuuuuuuuuu
uuuuuuuuuuuuuuuuuuuuu
uuuuuu...ooo...uuuuuu
uuuu...,,ooo,,...uuuu
uuuuu...,,#,,...uuuuu
uuuuuu...##....uuuuuu
uuuuuuuu.#..uuuuuuuuu
uuuuuuuuu#uuuuuuuuuuu"""
# From the back to the front, each rank with the steps of light that dusk takes from it.
RANKS: tuple[tuple[int, tuple[Placement, ...]], ...] = (
    (1, (("fir_dark_0", 128, 224), ("fir_dark_1", 520, 226), ("oak_dark_1", 72, 216), ("oak_dark_3", 576, 218), ("fir_dark_0", 40, 190),
         ("fir_dark_1", 606, 186), ("oak_dark_0", -6, 204), ("oak_dark_2", 648, 208),
         *((f"bush_dark_{i % 2}", x, 224 + i * 5 % 7) for i, x in enumerate(range(150, 510, 31))))),
    (1, (("column_0", 226, 238), ("column_1", 418, 240), ("column_2", 188, 262), ("column_0", 462, 266), ("boulder_2", 384, 238),
         ("fern_0", 492, 256), ("fern_1", 160, 250), ("oak_amber_0", 84, 268), ("fir_1", 560, 272))),
    (0, (("dial", *DIAL), ("mushrooms_teal", 140, 290))),
    (2, (("fir_0", 24, 290), ("oak_2", 622, 300), ("bush_0", 110, 318), ("log", 536, 322))),
    (3, (("oak_1", 30, 420), ("oak_2", 612, 428), ("bush_1", 104, 368), ("bush_0", 140, 376), ("bush_0", 530, 372))))


def _sky() -> Sprite:
    rng, img = Random(7), new(WIDTH, HEIGHT)
    x, y = coords(img)
    height = y - 14 * ((x - WIDTH / 2) / (WIDTH / 2)) ** 2 + 7 * noise(WIDTH, 7, 170, 2)[:HEIGHT] * np.clip(y / 110, .3, 1)
    for top, colour in SKY:
        img[(height >= top) | (height >= top - 3) & ((x + y) % 2 == 0) | (top == 0)] = colour
    for i in range(70):
        star = grid(".a. aba .a." if i < 8 else "a" if i < 50 else "b", {"a": BLUE[4], "b": BLUE[6]})
        blit(img, star, rng.randrange(WIDTH), rng.triangular(0, 96, 10))
    return img


def _distance(img: Sprite) -> None:
    """Two ranges of hills, then two lines of firs, each darker than the one behind."""
    rng, (x, y) = Random(3), coords(img)
    valley = 34 * (1 - np.exp(-((x - WIDTH / 2) / 170) ** 2))
    for level, colour, seed in ((180, ROSE[2], 4), (190, VIOLET[1], 9)):
        img[y > level - valley + 9 * noise(WIDTH, 11, 1, seed)[0] + 2 * noise(WIDTH, 60, 1, seed)[0]] = colour
    for level, colour in ((186, BLUE[1]), (196, PINE[1])):
        for cx in range(0, WIDTH, 8):
            down = y - (level - valley[0, cx] * .7 + rng.randint(-9, 5))
            img[abs(x - cx - rng.randint(-2, 2)) < down * .26 + down % 5 * .4 * (down > 0)] = colour


def _ground(img: Sprite, stage: Stage) -> None:
    """Dusk on the glade, lifted by the dial's own light."""
    ground = stage.ground(*stage.layers)[:HEIGHT]
    stage.draw(ground, [(f"flowers_blue_{i % 2}", x, y) for i, (x, y) in enumerate(((250, 256), (394, 260), (214, 280), (432, 290)))])
    x, y = coords(img)
    reach = np.hypot(x - DIAL[0], (y - DIAL[1] - 8) * 2.6) + 14 * noise(WIDTH, 60, 200, 1)[:HEIGHT]
    for radius in (100, 210):
        shade(ground, reach > radius, -1)
    for name, cx, foot in (placement for _, placements in RANKS[1:] for placement in placements):
        half = min(stage.art(name).shape[1] * .55, 54)
        shade(ground, ellipse(img, cx, foot - 2, half, 2 + half / 5), -1)
    img[HORIZON:] = ground[HORIZON:]


def write(terrain: TerrainSet, props: PropSet) -> None:
    stage, img = Stage(terrain, props, PLAN), _sky()
    _distance(img)
    _ground(img, stage)
    for dusk, placements in RANKS:
        rank = np.zeros_like(img)
        stage.draw(rank, sorted(placements, key=lambda placement: placement[2]))
        shade(rank, moved(rank > 0, 0, 2), -dusk)
        blit(img, rank, 0, 0)
    rng = Random(5)
    for i in range(34):  # fireflies
        ramp = TEAL if i % 3 else AMBER
        firefly = grid(".a. aba .a." if i % 2 else "b", {"a": ramp[4], "b": ramp[6]})
        blit(img, firefly, DIAL[0] + rng.choice((-1, 1)) * rng.uniform(70, 290), rng.uniform(180, 310))
    save(img, ASSETS / "ui" / "title.png")
