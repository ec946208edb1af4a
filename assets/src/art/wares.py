"""Village furniture: the well, the market and the farmyard."""
import numpy as np

from palette import CREAM, Ramp
from pixels import Sprite, coords, new, outlined


def awning(width: int, height: int, ramp: Ramp) -> Sprite:
    """Striped cloth that slopes towards the viewer and ends in a scalloped valance."""
    x, y = coords(new(width, height))
    fold = height - 7
    flared = (x - width / 2 + .5) / (.9 + .1 * np.minimum(y / fold, 1)) + width / 2
    light = np.where(y < fold, -.9 + 1.5 * y / fold, np.where(y == fold, 1.2, -.8))
    cloth = np.where(flared // 8 % 2 == 0, ramp.at(3.2 + light), CREAM.at(4.8 + light))
    return outlined(cloth * ((flared > 0) & (flared < width) & (y < height - ((flared % 8 - 4) / 2.4) ** 2)))
