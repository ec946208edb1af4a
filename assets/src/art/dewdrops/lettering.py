"""Plump gilded capitals for the call-outs, written with a round nib on a grid 4 wide and 6 high."""
import numpy as np

from palette import AMBER, BLUE, INK
from pixels import Sprite, coords, grown, limb, moved, new, shade

ROUND = "10 30 41 45 36 16 05 01 10"
BOWL = "06 00 30 41 42 33 03"

# Each stroke is a run of points, "xy". The order is that of `glyphs` in client/dewdrops/lettering.c.
GLYPHS = {
    "0": ROUND, "1": "11 20 26,16 36", "2": "01 10 30 41 42 05 06 46", "3": "01 10 30 41 42 33 23,33 44 45 36 16 05",
    "4": "10 03 04 44,32 36", "5": "40 00 03 33 44 45 36 06", "6": "30 10 01 05 16 36 45 44 33 03", "7": "00 40 41 24 26",
    "8": "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33", "9": "16 36 45 41 30 10 01 02 13 43",
    "A": "06 02 10 30 42 46,04 44", "B": BOWL + ",33 44 45 36 06", "C": "41 30 10 01 05 16 36 45", "D": "00 20 42 44 36 06 00",
    "E": "40 00 06 46,03 33", "F": "40 00 06,03 33", "G": "40 10 01 05 16 36 45 43 33", "H": "00 06,40 46,03 43",
    "I": "20 26,10 30,16 36", "J": "40 45 36 16 05", "K": "00 06,40 13 03,13 46", "L": "00 06 46", "M": "06 00 23 40 46",
    "N": "06 00 46 40", "O": ROUND, "P": "06 00 30 41 43 34 04", "Q": ROUND + ",24 46", "R": BOWL + ",23 45 46",
    "S": "40 10 01 02 13 33 44 45 36 06", "T": "00 40,20 26", "U": "00 05 16 36 45 40", "V": "00 02 26 42 40",
    "W": "00 06 23 46 40", "X": "00 46,40 06", "Y": "00 01 23 41 40,23 26", "Z": "00 40 41 05 06 46",
    "É": "40 00 06 46,03 33,2a 3b", "!": "20 23,26 26",
}
ABOVE = {"a": -1.5, "b": -2.1}


def _glyph(strokes: str, zoom: int) -> Sprite:
    img = new(20 * zoom, 32 * zoom)
    body = img > 0
    for stroke in strokes.split(","):
        rows = [ABOVE[point[1]] if point[1] in ABOVE else int(point[1]) for point in stroke.split()]
        joints = [((5 + int(point[0]) * 2.25) * zoom - .5, (10 + row * 2.66) * zoom - .5) for point, row in zip(stroke.split(), rows)]
        body |= limb(img, joints, [(1.3 if min(rows) < 0 else 1.85) * zoom] * len(joints), AMBER, 1, 1) > 0
    img = AMBER.at(np.interp(coords(img)[1] / zoom, (8, 17, 18, 27), (7.4, 6, 5, 6.2))) * body
    shade(img, ~moved(body, 0, -1) | ~moved(body, -1, 0) & (zoom > 1), -2)
    img[body & ~moved(body, 0, 1)] = AMBER[7]
    img[grown(body) & ~body] = AMBER[1]
    for drop in range(1, zoom + 1):
        img[moved(grown(body), 0, drop) & (img == 0)] = BLUE[3]
    img[grown(img > 0) & (img == 0)] = INK
    return img


def sheet(zoom: int) -> Sprite:
    """One row of cells, each 20x32 times `zoom`."""
    return np.hstack([_glyph(strokes, zoom) for strokes in GLYPHS.values()])
