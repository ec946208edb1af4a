"""What settles by itself on an outdoor map of 2300, and the markers that its maps share."""
from collections.abc import Sequence
from random import Random

import numpy as np

from future.ground import NAMES
from future.tones import ASH, GLOW
from sheets import Value
from stage import Board, Spot, Stage
from wilds import CLIFF, Area, lattice, spaced

RIM = ("snag_0", "snag_1", "snag_2", "snag_0", "snag_2", "red_oak_0", "red_oak_1", "burnt_fir_0")
DEEP = ("snag_dark_0", "snag_dark_1", "snag_dark_2", "red_oak_2", "red_oak_3", "red_oak_3", "burnt_fir_1")
SKYLINE = ("snag_dark_0", "snag_dark_1", "snag_dark_2", "snag_3", "snag_4")
HEDGE = ("heath_0", "heath_1", "briar_0", "briar_1", "heath_1")
FALLING_ASH: dict[str, Value] = {"ambience": "ash", "ambience_x": 22, "ambience_y": 13}


def plant(stage: Stage, seed: int, skyline: int = -99, kinds: Sequence[Sequence[str]] = (RIM, DEEP, HEDGE)) -> None:
    """Trees on the briars, darker away from the open, and none so far north as to hide the sky."""
    rng, briars = Random(seed), stage.covered("thicket") & ~stage.covered(*CLIFF)
    soil, clear, road = Area(briars), Area(~briars), Area(stage.covered("path", "water"))
    spots = [(x, y) for x, y in lattice(stage, rng, 9)
             if y > skyline + 130 and soil.share(x, y, 14, 22, 0) > .6 and clear.share(x, y - 70, 44, 44, 36) < .12]
    for x, y in spaced(spots, [tree for tree in stage.actors if len(stage.art(tree[0])) > 90], 58, 42):
        stage.stand((rng.choice(kinds[clear.share(x, y - 56, 100, 100, 76) < .24]), x, y))
    rim = [(x, y) for x, y in lattice(stage, rng, 12)
           if y > skyline + 16 and .5 < soil.share(x, y, 20, 24, 4) < .8 and not road.share(x, y, 22, 28, 4)]
    for x, y in spaced(rim, stage.actors, 50, 36):
        stage.stand((rng.choice(kinds[2]), x, y))


def settle(stage: Stage, seed: int) -> None:
    """Dunes, straws, embers and glimmers on bare ash, and glints on water. The layers take their names of 2300."""
    rng, ground = Random(seed), stage.ground(*stage.layers)
    taken = np.zeros_like(ground)
    stage.draw(taken, stage.decals + stage.actors)
    bare, wet = Area((ground // 8 == ASH.slot) & (taken == 0)), Area((ground // 8 == GLOW.slot) & (taken == 0))
    for x, y in spaced([(x, y) for x, y in lattice(stage, rng, 24) if 8 < x < stage.width - 8 and y < stage.height], [], 36, 24):
        if wet.share(x, y, 8, 8, 2) == 1:
            stage.lay((f"glint_{rng.randrange(2)}", x, y))
        elif bare.share(x, y, 46, 26, 4) == 1 and rng.random() < .16:
            stage.lay((f"dune_{rng.randrange(3)}", x, y))
        elif bare.share(x, y, 12, 12, 2) == 1 and rng.random() < .7:
            dark = ground[y - 4, x] % 8 < 4
            stage.lay((rng.choice(("glimmer_0", "glimmer_1", "ember_0", "straws_0") if dark else
                                  ("straws_0", "straws_1", "straws_2", "primroses_0", "primroses_1", "pebbles", "ember_1")), x, y))
    stage.layers = {NAMES.get(name, name): ids for name, ids in stage.layers.items()}


def foes(board: Board, name: str, at: Spot, kinds: str, **properties: Value) -> None:
    """A group that stays beaten."""
    board.mark("monsters", name, at, None, kinds=kinds, flag=f"ash_beat_{name}", unless=f"ash_beat_{name}", **properties)


def spot(board: Board, name: str, at: Spot, **properties: Value) -> None:
    """Something to examine, whose script is named after it."""
    board.mark("npc", name, at, None, script=f"ash_{name}", **properties)
