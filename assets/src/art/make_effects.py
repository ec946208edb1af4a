"""Write the sprite sheets of the effects, for battles and for scenes."""
from collections.abc import Callable

import blows
import signs
import spells
from cells import canvas, write_trimmed
from pixels import Sprite
from sheets import Animation

FRAME_MS = 40
Effect = Callable[[Sprite, int], None]
# Each effect with its length in milliseconds.
TRAVELLING = {blows.slash: 480, blows.stab: 440, blows.knives: 640, blows.gore: 600, spells.crescent: 680}
CENTRED = {blows.thump: 480, blows.fangs: 560, blows.quake: 720, spells.whirl: 680, spells.flare: 720, spells.heal: 760,
           spells.revive: 800, spells.chime: 680, spells.spores: 720, spells.dust: 760, signs.surprise: 800, signs.appear: 800}


def film(effect: Effect, length: int) -> Animation:
    frames = [(canvas(), FRAME_MS) for _ in range(length // FRAME_MS)]
    for i, (picture, _) in enumerate(frames[:-1]):  # the last frame is held, so it stays empty
        effect(picture, i * FRAME_MS)
    return Animation(frames, loop=False)


def main() -> None:
    for effect, length in TRAVELLING.items():
        right = film(effect, length)
        write_trimmed(effect.__name__, {"play_left": right.mirrored(), "play_right": right}, {})
    for effect, length in CENTRED.items():
        write_trimmed(effect.__name__, {"play": film(effect, length)}, {})
    write_trimmed("circle", {"play": film(spells.circle, 920)}, {"ground": True})


if __name__ == "__main__":
    main()
