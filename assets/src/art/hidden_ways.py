"""The Hourkeep's hidden ways, and what opens them."""
import math

import numpy as np

from fittings import flame
from furnishings import shelves
from horology import polar
from palette import AMBER, RED, ROCK, STEEL, TEAL, VIOLET
from pixels import Sprite, ball, blit, coords, layer, limb, moved, new, rect, shade
from stuff import bevelled, cog, drawn, inked, masonry


def sun_stair(phase: float) -> Sprite:
    """The sun in the hall's floor, fallen into a winding stair with a fire at the bottom."""
    img = new(129, 81)
    reach, hour = polar(img, (64, 40), .62)
    well = reach < 63
    img[well] = masonry(img, 2, 3, (9, 5))[well]
    depth = polar(img, (64, 50), .62)[0]
    img[well & (depth < 44)] = AMBER.at(6.6 - depth / 8 + .4 * math.sin(phase * math.tau))[well & (depth < 44)]
    for tread in range(10, -1, -1):
        wedge = ((hour - 5.5 - tread) % 12 < 1.05) & (reach < 62 - tread * 1.6) & (reach > 24 - tread * .6)
        for drop, step in ((5, 2), (3, 2), (0, 5)):
            part = moved(wedge, 0, tread * 2 + drop) & well
            layer(img, bevelled(part, ROCK if tread < 6 else AMBER, step - tread * .26), int(not drop))
    layer(img, bevelled(abs(reach - 62.5) < 1.8, AMBER, 5), 1)
    return img


def odd_shelf(slid: bool) -> Sprite:
    """It stands over a doorway, in the middle of its cell, until it slides aside."""
    img = new(146, 62)
    blit(img, shelves(9), 96 if slid else 48, 0)
    return img


def odd_candle(lit: bool, phase: float) -> Sprite:
    """A violet candle whose flame leans in a draught."""
    img = new(26, 48)
    layer(img, ball(img, (12, 44), (7, 3), STEEL, 1, 4))
    layer(img, limb(img, [(12, 24), (12, 32), (12, 34), (12, 43)], [1.5, 1.5, 2.6, 1.5], STEEL, 1, 4.6), 1)
    layer(img, ball(img, (12, 24), (6, 2.4), STEEL, 2, 5), 1)
    layer(img, limb(img, [(12, 14), (12, 21)], [3, 3], VIOLET, 3, 6), 1)
    img = inked(img)
    img[9:11, 12] = ROCK[0]
    if lit:
        for row, pixels in enumerate(flame(int(phase * 4), 2.4)):
            blit(img, pixels[None], 8 - (11 - row) // 2, row)
    return img


def pawl(released: bool) -> Sprite:
    """A ratchet on a stone block, and the lever that lifts its catch."""
    img = new(52, 54)
    layer(img, cog(img, (25.5, 34), 15, 10, .3 * released, 4))
    tip = (43, 8) if released else (8, 8)
    layer(img, limb(img, [(25.5, 34), tip], [2.6, 1.8], STEEL, 1.4, 5))
    layer(img, ball(img, tip, (5, 5), TEAL if released else RED, 2, 6))
    layer(img, masonry(img, 3, 4, (11, 6)) * rect(img, 6, 40, 40, 13))
    layer(img, bevelled(rect(img, 4, 36, 44, 6), ROCK, 5))
    shade(img, np.asarray(coords(img)[1] > 50), -1)
    blit(img, drawn("vvu vut utt" if released else "111 100 100"), 24, 45)
    return inked(img)
