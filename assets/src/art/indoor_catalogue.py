"""Every indoor prop by name, with the ground it blocks and the shadow it casts."""
from dataclasses import replace

import furnishings
import trades
import wares
from catalogue import animated, boxy, footprint, oval, standing, toned
from fittings import ripple, torch
from fixtures import hearth, water_butt
from horology import GEAR_FRAMES, gear, longcase
from palette import AMBER, ROCK, ROSE, STEEL, TEAL, TILE, WOOD
from prop_set import Prop
from props import boulder, prop
from relics import mushrooms


def _drip(rest: int) -> Prop:
    frames = [(ripple(age), 160) for age in range(1, 6)]
    return Prop(frames[2][0], frames=[*frames, (ripple(0), rest)])


def _moving() -> dict[str, Prop]:
    out = {"torch": animated([torch(frame) for frame in range(4)], 120)}
    for name, radius, ramp, step, way in (("great", 44, AMBER, 4, 1), ("iron", 30, STEEL, 2.8, -1),
                                          ("pinion", 15, AMBER, 5, -1), ("hub", 14, STEEL, 2.4, 1)):
        out[f"gear_{name}"] = animated([gear(radius, ramp, step, way * frame / GEAR_FRAMES) for frame in range(GEAR_FRAMES)], 160)
    for i, ramp in enumerate((WOOD, TEAL, TILE)):
        frames = [(longcase(ramp, 2.3 + 3.4 * i, swing), 200 + 30 * i) for swing in (0, 2, 2, 0, -2, -2)]
        out[f"longcase_{i}"] = replace(boxy(frames[0][0], 14), frames=frames)
    candles = animated([furnishings.candelabrum(frame) for frame in range(4)], 140)
    out["candelabrum"] = replace(candles, shapes=[footprint(candles.picture, 16, 8)], shadow=oval(candles.picture, 9))
    return out | {f"drip_{i}": _drip(rest) for i, rest in enumerate((700, 1300, 2100))}


def _stores() -> dict[str, Prop]:
    """Each also comes dimmed, for the cellar."""
    out = {"barrel": standing(prop("barrel")), "sack": standing(prop("sack")), "crate": boxy(wares.crate(), 14),
           "cask": boxy(furnishings.cask(), 24), "bottles": boxy(furnishings.shelves(3, True), 16),
           "urn": standing(furnishings.urn(TILE)), "stone": standing(boulder(2, 14, 11), 8)}
    return out | {f"{name}_dim": replace(lit, picture=toned(lit.picture, -1)) for name, lit in out.items()}


def _trades() -> dict[str, Prop]:
    fires = {"forge": animated([trades.forge(frame / 6) for frame in range(6)], 110),
             "fireside": animated([hearth(True, frame / 6) for frame in range(6)], 110)}
    out = {name: replace(fire, shapes=[footprint(fire.picture, fire.picture.shape[1], 20)]) for name, fire in fires.items()}
    return out | {"bar": boxy(trades.bar(), 14), "counter": boxy(trades.counter(), 14), "inn_table": standing(trades.inn_table(), 22),
                  "anvil": standing(trades.anvil(), 14), "dummy": standing(trades.dummy(), 8), "mail": standing(trades.mail(), 10),
                  "quench": standing(water_butt(0), 14), "jars": boxy(furnishings.shelves(5, True), 16)}


def indoor_catalogue() -> dict[str, Prop]:
    out = {"pillar": standing(furnishings.pillar(92, ROCK), 16), "pillar_wet": standing(toned(furnishings.pillar(84, STEEL), -1), 16),
           "bed": boxy(furnishings.bed(), 56), "workbench": boxy(furnishings.workbench(), 26), "desk": boxy(furnishings.desk(), 26),
           "table": boxy(furnishings.supper_table(), 26), "stool": standing(furnishings.stool()), "woodpile": boxy(wares.woodpile(), 16),
           "bench": boxy(wares.bench(), 10), "tub": standing(wares.flower_tub(ROSE)), "urn_teal": standing(furnishings.urn(TEAL)),
           "balustrade": boxy(furnishings.balustrade(48), 10), "spare_gear": standing(gear(18, AMBER, 3.6)),
           "glowcaps": standing(mushrooms(TEAL, ((24, 21, 30, 7), (29, 33, 37, 5), (17, 13, 40, 4))), 0)}
    out |= {"lily": Prop(prop("lily")), "sunken_column": Prop(furnishings.sunken_column()), "apples": Prop(furnishings.apples())}
    out |= {f"books_{i}": boxy(furnishings.shelves(i), 16) for i in range(2)}
    return out | _moving() | _stores() | _trades()
