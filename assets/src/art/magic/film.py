"""An effect is a function that draws one instant, in milliseconds, around a target who stands at `cells.FEET`."""
from collections.abc import Callable
from dataclasses import dataclass

from cells import canvas, write_trimmed
from pixels import Sprite
from sheets import Animation

FRAME_MS = 40


@dataclass(frozen=True)
class Effect:
    draw: Callable[[Sprite, int], None]  # its name is the sprite's
    length: int  # in milliseconds
    travels: bool = False  # drawn going right, and mirrored for the other way
    ground: bool = False

    def write(self) -> None:
        frames = [(canvas(), FRAME_MS) for _ in range(self.length // FRAME_MS)]
        for i, (picture, _) in enumerate(frames[:-1]):  # the last frame is held, so it stays empty
            self.draw(picture, i * FRAME_MS)
        play = Animation(frames, loop=False)
        write_trimmed(self.draw.__name__, {"play_left": play.mirrored(), "play_right": play} if self.travels else {"play": play},
                      {"ground": True} if self.ground else {})
