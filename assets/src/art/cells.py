"""Turn animations drawn on a roomy canvas into a sheet of tight cells, centred on the feet so that they mirror exactly."""
from collections.abc import Mapping

import numpy as np

from pixels import Sprite, new
from sheets import Animation, Value, write_sheet

FOOT_X, FOOT_Y = 130, 150
FEET, CHEST = (FOOT_X, FOOT_Y), (FOOT_X, FOOT_Y - 22)


def canvas() -> Sprite:
    return new(2 * FOOT_X, FOOT_Y + 40)


def write_trimmed(name: str, animations: Mapping[str, Animation], properties: Mapping[str, Value]) -> None:
    used = np.any([picture for animation in animations.values() for picture, _ in animation.frames], axis=0)
    assert not (used[[0, -1]].any() or used[:, [0, -1]].any()), f"{name} runs off its canvas"
    rows, columns = np.nonzero(used | used[:, ::-1])
    top, bottom, left = int(rows.min()), max(int(rows.max()), FOOT_Y) + 1, int(columns.min())
    trimmed = {action: Animation([(picture[top:bottom, left:-left], ms) for picture, ms in animation.frames], animation.loop)
               for action, animation in animations.items()}
    write_sheet(name, trimmed, {**properties, "foot_x": FOOT_X - left, "foot_y": FOOT_Y - top})
