"""The furniture of Lastlight's shelters and the plant of the Escapement."""
from dataclasses import replace

from catalogue import animated, boxy, footprint, oval, standing
from furnishings import table
from future import deadwood, ironwork, ruins
from future.tones import dusked
from horology import gear
from indoor_catalogue import indoor_catalogue
from palette import AMBER, STEEL, TEAL, TILE, WOOD
from pixels import Sprite, ball, blit, coords, ellipse, layer, limb, new, outlined, rect
from prop_set import Prop
from stuff import bevelled, drawn, flames

KEPT = ("torch", "barrel", "sack", "crate", "bed", "workbench", "desk", "stool", "bench", "bottles", "books_0", "woodpile")
BOWL = "..344332.. .4ttuttt2. 34tttttt21 .34433221. ..232211.."
BOOK = ".zzzzzzy.yzzzzzy. .zxxxxzyxzxxxzzy. .zzzzzzyxzzzzzzy. .zxxxzzyxzxxxxzy. .zzzzzzyxzzzzzzy. .zxxxxzyxzzzzzzy. rrrrrrrrrrrrrrrrr"
GEARS = (("great", 52, TILE, 3.6, 1), ("brass", 32, AMBER, 4, -1), ("iron", 22, STEEL, 2.6, 1))


def _soup(phase: float) -> Sprite:
    """The pot that has not been empty in fifteen years."""
    img = new(56, 72)
    for foot in (12, 44):
        layer(img, limb(img, [(28, 50), (foot, 69)], [2.4, 2], STEEL, 0, 2.6))
    layer(img, ball(img, (28, 43), (22, 18), STEEL, 0, 3) * (coords(img)[1] > 35))
    layer(img, ball(img, (28, 35), (22, 8), STEEL, 1.6, 4))
    img[ellipse(img, 28, 35, 18, 5.4)] = TEAL[3]
    layer(img, limb(img, [(34, 35), (47, 17)], [1.6, 1.6], WOOD, 3, 6), 1)
    img = outlined(img)
    flames(img, 70, ((21, 5, 12), (36, 5, 11), (29, 6, 15)), phase)
    for i, x in enumerate((19, 31, 25)):
        age = (phase + i / 3) % 1
        blit(img, ball(img, (x, 36 + i % 2), (1 + 2.4 * age, 1 + 1.6 * age), TEAL, 3, 6), 0, 0)
        blit(img, ball(img, (x + 5 * age, 28 - 22 * age), (4.4 - 3 * age, 3.6 - 2 * age), STEEL, 4, 6), 0, 0)
    return img


def _counter() -> Sprite:
    img = new(104, 38)
    for left, ramp in ((2, TEAL), (35, TILE), (68, STEEL)):
        ruins.tin(img, (left, 18, 32, 17), ramp)
    layer(img, bevelled(rect(img, 0, 9, 104, 11), WOOD, 5))
    blit(img, gear(6, AMBER, 5), 8, 1)
    blit(img, ironwork.gauge(5, 1), 84, 2)
    return outlined(img)


def _table(*things: tuple[str, int]) -> Sprite:
    """Each thing is a text grid of stuff.py, with its distance from the left end."""
    return table(64, *((outlined(drawn(text)), left, 8) for text, left in things))


def catalogue() -> dict[str, Prop]:
    today = indoor_catalogue()
    out = {name: today[name] for name in KEPT}
    out |= {"table": boxy(_table((BOWL, 6), (BOWL, 26), (BOWL, 44)), 26), "lectern": boxy(_table((BOOK, 8), (BOWL, 42)), 26),
            "sand_bed": Prop(ironwork.sand_bed())}
    for name, radius, ramp, step, way in GEARS:
        out[f"gear_{name}"] = animated([gear(radius, ramp, step, way * frame / 8) for frame in range(8)], 190)
    for name, draw, width in (("ladle", ironwork.ladle, 36), ("soup", _soup, 44)):
        film = animated([draw(frame / 6) for frame in range(6)], 150)
        out[name] = replace(film, shapes=[footprint(film.picture, width, 16)], shadow=oval(film.picture, width / 2))
    out |= {"slag_fall": animated([ironwork.slag_fall(frame) for frame in range(0, 12, 2)], 150),
            "lamp": Prop(ironwork.lamp(0), frames=[(ironwork.lamp(0), 1700), (ironwork.lamp(1), 120)]),
            "glimmer": animated([deadwood.glimmer(0, bright) for bright in (0, 1)], 1100),
            "girder": standing(ironwork.girder(100), 12), "railing": Prop(ironwork.railing(48)), "anvil": standing(ironwork.anvil()),
            "iron": boxy(ironwork.ingots(STEEL), 16), "brass": boxy(ironwork.ingots(AMBER), 16), "coal": standing(ironwork.coal(), 16),
            "drum": standing(ruins.drum(TEAL)), "planter": standing(ruins.planter(0), 14), "counter": boxy(_counter(), 18),
            "wooden_gear": standing(gear(20, WOOD, 4.6)), "wall": standing(dusked(ruins.wall(52, 1)), 12)}
    return out | {f"scrap_{i}": standing(dusked(ruins.scrap(i)), 18) for i in range(2)}
