"""Every outdoor prop of 2300 by name, in the evening and on the morning after."""
from collections.abc import Callable
from dataclasses import replace

import numpy as np

import relics
from catalogue import animated, catalogue, footprint, oval, standing, toned
from foliage import bush, flowers, oak
from future import deadwood, horizon, ruins
from future.ironwork import SLAG_FRAMES, railing, slag
from future.tones import ASH, CHARRED, CINDER, dusked, recoloured
from horology import gear
from house import grain
from palette import AMBER, GRASS, LEAF, STEEL, TEAL, TILE, VIOLET
from pixels import Mask, Sprite, blit, coords, new
from prop_set import MARGIN, Prop
from tilesets import Shape

HOUSES = {"cottage": ruins.cottage, "bakery": ruins.bakery, "clock_house": ruins.clock_house, "barn": ruins.barn,
          "thatched_house": ruins.thatched_house}
KEPT = ("well", "barrel", "crate", "sack", "bench", "sign", "washing", "smoke", "stump", "boulder_0", "boulder_1", "boulder_2", "stone_0",
        "stone_1", "jetty", "rowboat", "woodpile", "fence_7", "pebbles", "glint_0", "glint_1")
TOWN_EDGE = ((0, 132), (290, 136), (350, 206), (480, 210), (560, 222), (1280, 222))
ROAD_WIDTH = 2304


def long_shadow(art: Sprite) -> Mask:
    """The silhouette, laid on the ground by a low sun."""
    height, width = art.shape
    x, y = coords(new(width + height + 2 * MARGIN, height * 2 + 2 * MARGIN))
    up = (y - MARGIN - height + 4) / .36
    rows, columns = (height - 1 - up).astype(int), (x - MARGIN - up * .8).astype(int)
    inside = (up >= 0) & (rows >= 0) & (columns >= 0) & (columns < width)
    out: Mask = inside & (art[rows.clip(0, height - 1), columns.clip(0, width - 1)] > 0)
    return out


def _tall(art: Sprite, width: int, depth: int = 12) -> Prop:
    return Prop(art, [footprint(art, width, depth, 2)], long_shadow(art), depth=-4)


def _repainted(prop: Prop, paint: Callable[[Sprite], Sprite]) -> Prop:
    return replace(prop, picture=paint(prop.picture), frames=[(paint(picture), ms) for picture, ms in prop.frames])


def _film(draw: Callable[[float], Sprite], frames: int, ms: int, width: int) -> Prop:
    film = animated([draw(frame / frames) for frame in range(frames)], ms)
    return replace(film, shapes=[footprint(film.picture, width, 10)], shadow=oval(film.picture, width * .6))


def _ruin(house: Prop, picture: Sprite) -> Prop:
    """Its shadow keeps to the ground: there is sky behind the roof."""
    assert house.shadow is not None
    return replace(house, picture=picture, shadow=house.shadow & (coords(np.pad(picture, MARGIN))[1] > MARGIN + len(picture) - 64))


def _lastlight(today: dict[str, Prop]) -> dict[str, Prop]:
    """In daylight colours."""
    out = {name: today[name] for name in KEPT} | {name: _ruin(today[name], draw()) for name, draw in HOUSES.items()}
    out |= {f"tent_{i}": standing(ruins.tent(ramp, 3 * i), 28) for i, ramp in enumerate((TEAL, VIOLET))}
    out |= {f"scrap_{i}": standing(ruins.scrap(i), 18) for i in range(2)} | {f"wall_{i}": _tall(ruins.wall(60, i), 60) for i in range(2)}
    out |= {f"planter_{i}": standing(ruins.planter(i), 14) for i in range(2)}
    out |= {"drum": standing(ruins.drum(TEAL)), "fire_drum": _film(lambda phase: ruins.drum(STEEL, phase), 6, 110, 18),
            "windmill": _film(ruins.windmill, 8, 120, 28), "wreck": standing(ruins.wreck(TEAL), 28)}
    for i, lean in enumerate((0, 14)):
        lamp = ruins.street_lamp(lean)
        out[f"street_lamp_{i}"] = Prop(lamp, [Shape(10, 70, 10, 8)], long_shadow(lamp))
    lights = animated([ruins.lantern_string(frame) for frame in range(4)], 380)
    return out | {"lights": replace(lights, shapes=[Shape(x, 60, 8, 8) for x in (1, 116)], shadow=long_shadow(lights.picture))}


def _charred(art: Sprite) -> Sprite:
    return recoloured(art, CHARRED)


def _deadwood(today: dict[str, Prop]) -> dict[str, Prop]:
    out = {f"snag_{i}": _tall(deadwood.dead_tree(i, height), 18) for i, height in enumerate((116, 104, 120, 76, 68))}
    out |= {f"snag_dark_{i}": Prop(deadwood.dead_tree(7 + i, 112, 1)) for i in range(3)}
    out |= {f"red_oak_{i}": replace(today["oak_0"], picture=_charred(oak(i, LEAF, dim)))
            for i, dim in enumerate((.5, 1.2, 2.2, 2.8))}
    out |= {f"burnt_fir_{i}": _repainted(today[f"fir_{i}"], _charred) for i in range(2)}
    out |= {f"heath_{i}": standing(toned(bush(i + 2, CINDER), -i), 16) for i in range(2)}
    out |= {f"briar_{i}": standing(deadwood.briar(i), 10) for i in range(2)} | {f"straws_{i}": Prop(deadwood.straws(i)) for i in range(3)}
    out |= {f"dune_{i}": Prop(deadwood.dune(i, width)) for i, width in enumerate((44, 64, 92))}
    for i in range(2):
        out[f"primroses_{i}"] = Prop(recoloured(flowers(i, AMBER), {GRASS: (CINDER, 0)}))
        out[f"glimmer_{i}"] = animated([deadwood.glimmer(i, bright) for bright in (0, 1)], 900 + 300 * i)
        out[f"ember_{i}"] = animated([deadwood.ember((frame + 3 * i) % 8 / 8) for frame in range(8)], 150 + 40 * i)
    return out


def _half_sunk(art: Sprite, share: float) -> Sprite:
    img = art[:round(len(art) * share)].copy()
    x, y = coords(img)
    drift = y > len(img) - 2 - 6 * np.sin(x / img.shape[1] * np.pi) ** .7 + np.sin(x / 5)
    img[drift] = ASH.at(5.6 - x / img.shape[1] * 2)[drift]
    return img


def _slag_creek() -> Prop:
    """From the horizon to the map's edge, under a bridge of omnibus roofs."""
    frames = []
    for frame in range(SLAG_FRAMES):
        img = new(150, 300)
        x, y = coords(img)
        across = abs(x - 75 - 16 * np.sin(y / 30 - 4.7) * np.minimum(abs(y - 146) / 50, 1) + 4 * grain(img, 16, 24, 2))
        half = np.interp(y, (0, 30, 300), (0, 14, 40))
        img[across < half * 1.3 + 2 * grain(img, 50, 80, 1)] = CINDER[2]
        blit(img, slag((across < half) & (y < 298), frame), 0, 0)
        for i, ramp in enumerate((STEEL, TEAL, TILE, STEEL)):
            ruins.tin(img, (23 + 26 * i, 122 + i % 2 * 2, 26, 46), ramp)
        for top in (102, 152):
            blit(img, railing(108), 21, top)
        frames.append(img)
    return replace(animated(frames, 300), shapes=[Shape(44, 0, 62, 122), Shape(30, 170, 92, 130)])


def evening() -> dict[str, Prop]:
    today = catalogue()
    out = _lastlight(today) | {"archway": today["archway"]}
    out |= {f"column_{i}": _tall(relics.column(height, i), 24) for i, height in enumerate((66, 46, 32))}
    out["dial"] = replace(today["dial"], picture=ruins.cracked_dial(0), frames=[(ruins.cracked_dial(i / 8), 170) for i in range(8)])
    out = {name: _repainted(prop, dusked) for name, prop in out.items()} | _deadwood(today)
    out |= {name: _repainted(today[name], lambda art: toned(_charred(art), 1)) for name in ("log", "stump")}
    out |= {f"wheel_{i}": _tall(_half_sunk(gear(radius, TILE, 3.6, .3), .72), 2 * radius - 8) for i, radius in enumerate((26, 48))}
    return out | {"slag_creek": _slag_creek(),
                  "town_sky": Prop(horizon.vista(1280, 176, 440, 752, horizon.EVENING, TOWN_EDGE)),
                  "road_sky": Prop(horizon.vista(ROAD_WIDTH, 142, 790, 1960, horizon.EVENING, ((0, 170), (ROAD_WIDTH, 170))))}


def morning() -> dict[str, Prop]:
    today = catalogue()
    green = ("oak_0", "oak_1", "oak_shaded", "oak_dark_0", "fir_0", "fir_1", "bush_0", "bush_rose", "bush_white", "flowers", "tuft", "fern",
             "pebble", "toadstools", "glint", "butterfly", "waterfall", "sunflower", "lily", "lotus")
    out = _lastlight(today) | {name: prop for name, prop in today.items() if name.startswith(green)}
    return out | {"town_sky": Prop(horizon.vista(1280, 176, 1024, 752, horizon.DAWN, TOWN_EDGE))}
