"""Write the sprite sheets of the objects of 2300, and the ash and petals that drift over its maps."""
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np
from PIL import Image  # type: ignore

from future import machines
from future.tones import ASH, CINDER, GLOW
from make_ambience import FOLDER, SIZE
from make_objects import cycle, still, write
from palette import AMBER, CREAM, RED, RGBA, ROSE, TEAL
from pixels import blit, grid, new, noise

FLAKES = ("a", "ab", "a. ba", "aa ab", ".a ab b.", "aa. .ab", ".a. aab .b.")
LEVERS = {"red": RED, "brass": AMBER, "green": TEAL}


def objects() -> None:
    for name, draw, shadow, sunk in (("lift", machines.lift, 0, 0), ("false_wall", machines.false_wall, 0, 0),
                                     ("locker", machines.locker, 15, 3)):
        write(f"ash_{name}", {"closed": still(draw(False)), "open": still(draw(True))}, shadow, sunk)
    for name, film, modes, shadow in (("tap", machines.tap, ("closed", "open"), 14), ("sluice", machines.sluice, ("closed", "open"), 10),
                                      ("trough", machines.trough, ("empty", "full"), 24), ("mould", machines.mould, ("empty", "full"), 12),
                                      ("roots", machines.roots, ("closed", "open"), 0), ("burrow", machines.burrow, ("closed", "open"), 0)):
        ms = 110 if name in ("tap", "trough") else 260
        write(f"ash_{name}", {mode: cycle(partial(film, bool(i)), 6, ms) for i, mode in enumerate(modes)}, shadow, 3)
    for name, trinket in (("lift_key", machines.lift_key), ("valve_wheel", machines.valve_wheel), ("punch_card", machines.punch_card),
                          ("hour", machines.hour)):
        write(f"ash_{name}", {"stand": cycle(trinket, 8, 160)}, 7, 1)
    for colour, knob in LEVERS.items():
        write(f"ash_{colour}_lever", {"closed": still(machines.lever(False, knob)), "open": still(machines.lever(True, knob))}, 12, 3)
    write("ash_boiler", {"empty": still(machines.boiler(0, 0)), "full": still(machines.boiler(1, 0)),
                         "lit": cycle(partial(machines.boiler, 2), 6)}, 34, 4)
    write("ash_jet", {"off": still(machines.vent(False, 0, AMBER)), "lit": cycle(partial(machines.vent, True, rim=AMBER), 4, 70)}, sunk=7)
    write("ash_vent", {"closed": still(machines.vent(False, 0)), "open": cycle(partial(machines.vent, True), 4, 110)}, sunk=7)
    write("ash_punch_clock", {"stand": still(machines.punch_clock())}, 9, 2)
    for name, is_open in (("cist", False), ("open_cist", True)):
        write(f"ash_{name}", {"stand": still(machines.cist(is_open))}, sunk=8)
    write("ash_tea_urn", {"stand": still(machines.tea_urn())}, 14, 3)
    write("ash_kite", {"stand": cycle(machines.kite, 8, 150)}, sunk=116)
    write("ash_living_tree", {"stand": still(machines.tree())}, sunk=14)


def _veil(name: str, haze: int, colours: Sequence[tuple[int, int]], count: int) -> None:
    """Flakes, each of a light and a dark colour, over the faintest wisps."""
    rng, flakes = Random(1), new(SIZE, SIZE)
    for _ in range(count):
        blit(flakes, grid(rng.choice(FLAKES), dict(zip("ab", rng.choice(colours)))), rng.randrange(SIZE - 2), rng.randrange(SIZE - 3))
    wisps = noise(SIZE, 3, 9, 2) + .5 * noise(SIZE, 8, 40, 3) + .15 * noise(SIZE, 30, 128, 4)
    img = RGBA[np.where(flakes, flakes, haze)]
    img[..., 3] = np.where(flakes, 220, 12 * (wisps > .35) + 12 * (wisps > .7))
    Image.fromarray(img).save(FOLDER / f"{name}.png", optimize=True)


def veils() -> None:
    _veil("ash", GLOW[6], [(ASH[7], ASH[6])] * 3 + [(CREAM[4], CREAM[3]), (CINDER[7], CINDER[6])], 300)
    _veil("ash_sparks", GLOW[5], [(AMBER[6], AMBER[4]), (CINDER[6], CINDER[5])], 56)
    _veil("ash_petals", AMBER[7], [(CREAM[6], ROSE[5]), (AMBER[7], AMBER[6])], 70)
