"""What grows by itself on a map: the wood on its thickets, tufts and pebbles on its ground, glints on its water."""
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from palette import DIRT, GRASS, WATER
from pixels import Mask
from stage import Board, Placement, Spot, Stage

CLIFF = ("cliff foot", "cliff face", "cliff top")
SUNLIT = ("oak_0", "oak_1", "oak_2", "oak_3", "oak_0", "oak_3", "fir_0", "fir_1", "fir_2")
SHADED = ("oak_shaded_0", "oak_shaded_1", "oak_shaded_2", "oak_3", "fir_1", "fir_dark_0")
DARK = ("oak_dark_0", "oak_dark_1", "oak_dark_2", "oak_dark_3", "fir_dark_0", "fir_dark_1")
HEDGE = ("bush_0", "bush_1", "bush_0", "bush_1", "bush_dark_0", "bush_dark_1")
FLOOR = ("fern_0", "fern_1", "fern_0", "fern_1", "fern_0", "toadstools")
BORDER = 160  # masks are extended past the map, because trees that stand outside it lean in


class Area:
    """A mask that answers for points and boxes a little outside the map too."""

    def __init__(self, mask: Mask) -> None:
        self._sums = np.pad(np.pad(mask, BORDER * 2, "edge").cumsum(0).cumsum(1), (1, 0))

    def share(self, x: int, y: int, half: int, up: int, down: int) -> float:
        """The part of the box around (x, y) that is in the mask."""
        left, right, top, bottom = (edge + BORDER * 2 for edge in (x - half, x + half, y - up, y + down))
        inside = self._sums[bottom, right] - self._sums[top, right] - self._sums[bottom, left] + self._sums[top, left]
        return float(inside) / (2 * half * (up + down))


def lattice(stage: Board, rng: Random, step: int) -> list[Spot]:
    spots = [(x + rng.randrange(step), y + rng.randrange(step))
             for y in range(8, stage.height + 88, step) for x in range(-24, stage.width + 24, step)]
    rng.shuffle(spots)
    return spots


def spaced(spots: Sequence[Spot], others: Sequence[Placement], across: int, down: int) -> Iterator[Spot]:
    """The spots that keep their distance from `others` and from each other."""
    taken = [(x, y) for _, x, y in others]
    for x, y in spots:
        if all(((x - ox) / across) ** 2 + ((y - oy) / down) ** 2 >= 1 for ox, oy in taken):
            taken.append((x, y))
            yield x, y


def plant_wood(stage: Stage, seed: int) -> None:
    """Fill thickets and plateaus with trees, darker away from the open, whose crowns leave the open in view."""
    rng = Random(seed)
    rock, water = stage.covered(*CLIFF), stage.covered("water", "stream")
    plateau = stage.ground("cliff top") // 8 == GRASS.slot
    wooded = (stage.covered("thicket") & ~rock | plateau) & ~stage.covered("stream")
    soil, clear = Area(wooded), Area(~wooded)
    bare = Area(water | rock & ~plateau)
    spots = [(x, y) for x, y in lattice(stage, rng, 8)
             if soil.share(x, y, 14, 22, 0) > .6 and clear.share(x, y - 70, 46, 44, 36) < .1 and not bare.share(x, y, 18, 12, 2)]
    spots.sort(key=lambda spot: clear.share(spot[0], spot[1], 72, 140, 16) < .1)  # the rim of the wood first
    trees = [placement for placement in stage.actors if placement[0].startswith(("oak", "fir"))]
    trees += [(name, x + side, y + 12) for name, x, y in trees for side in (-16, 16)]  # nothing grows just in front of a chosen tree
    for x, y in spaced(spots, trees, 62, 46):
        light = clear.share(x, y - 56, 110, 110, 76) + rng.uniform(-.04, .04)
        stage.stand((rng.choice(SUNLIT if light > .33 else SHADED if light > .17 else DARK), x, y))
    brambles, barren = Area(stage.covered("thicket")), Area(rock | water | stage.covered("path"))
    rim = [(x, y) for x, y in lattice(stage, rng, 12) if .55 < brambles.share(x, y, 20, 24, 4) < .8 and not barren.share(x, y, 22, 28, 4)]
    for x, y in spaced(rim, stage.actors, 46, 36):
        stage.stand((rng.choice(HEDGE), x, y))


def scatter(stage: Stage, seed: int, blooms: Sequence[str]) -> None:
    """Ferns in shade, tufts and flowers on grass, pebbles on dirt and glints on water, wherever they can be seen."""
    rng, ground = Random(seed), stage.ground(*stage.layers)
    taken = np.zeros_like(ground)
    stage.draw(taken, stage.decals + stage.actors)
    shaded = Area(stage.covered("undergrowth"))
    for x, y in lattice(stage, rng, 21):
        box = np.s_[max(y - 8, 0):y, max(x - 8, 0):x + 8]
        under = ground[box]
        if under.shape != (8, 16) or taken[box].any():
            continue
        taken[max(y - 14, 0):y + 4, max(x - 12, 0):x + 12] = 1
        grassy = (under // 8 == GRASS.slot).all()
        if grassy and shaded.share(x, y, 12, 12, 4) > .9 and (under % 8 < 5).all() and rng.random() < .3:
            stage.stand((rng.choice(FLOOR), x, y))
        elif grassy and rng.random() < .06:
            stage.lay((f"flowers_{rng.choice(blooms)}_{rng.randrange(2)}", x, y))
        elif grassy and rng.random() < .75:
            stage.lay((f"tuft_{np.clip(round(float(np.mean(under % 8))), 3, 5)}_{rng.randrange(3)}", x, y))
        elif (under // 8 == DIRT.slot).all() and rng.random() < .35:
            stage.lay((rng.choice(("pebble", "pebbles")), x, y))
        elif (under // 8 == WATER.slot).all() and rng.random() < .6:
            stage.lay((f"glint_{rng.randrange(3)}", x, y))
