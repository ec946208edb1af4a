"""The colours of the last evening, and how today's pictures are brought into its light."""
from collections.abc import Mapping

import numpy as np

from palette import CREAM, DIRT, GRASS, LEAF, PINE, ROCK, WATER, WOOD, Ramp, _ramp
from pixels import Sprite

ASH = _ramp(24, "1c1530 32244a 4e3659 704a63 94626d b88078 dba686 f6d3a2")
CINDER = _ramp(25, "120b22 22122f 3a193b 5a2141 842c43 b4443f e47444 ffbe6e")
GLOW = _ramp(26, "1a1238 35194e 5e2260 8f2f66 c54862 ee7660 ffb070 ffe8b0")
SOOT = _ramp(27, "141026 241d3a 382d4e 504060 6c5670 8e7080 b89490 e6c2a4")
DUSK = {GRASS: (ASH, 0), LEAF: (CINDER, 0), PINE: (SOOT, -1), WATER: (GLOW, 0), CREAM: (ASH, 1), ROCK: (SOOT, 0), DIRT: (ASH, -1)}
CHARRED = {**DUSK, WOOD: (SOOT, -1)}


def recoloured(img: Sprite, changes: Mapping[Ramp, tuple[Ramp, int]]) -> Sprite:
    """Each ramp named gives way to another, so many steps lighter."""
    table = np.arange(256, dtype=np.uint8)
    for old, (ramp, steps) in changes.items():
        table[old.slot * 8:old.slot * 8 + 8] = ramp.at(np.arange(8) + steps)
    return table[img]


def dusked(img: Sprite) -> Sprite:
    return recoloured(img, DUSK)
