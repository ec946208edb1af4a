"""Aubin's later techs: his scarf for a banner, and the sun at its height."""
import math

from cells import CHEST, FEET
from effects import FIRE, GOLD, burst, eased, ring, scatter, span, streak
from magic.blows import cracks
from magic.emblems import greatsword
from magic.film import Effect
from magic.marks import SCARLET, SUN, at, beam, blaze, cord, fading, fire_ring, fountain, gather, keyed, motes, orb, rays, ribbon
from palette import RED
from pixels import Sprite


def rally(img: Sprite, ms: int) -> None:
    """The scarf winds up the friend, and chevrons leap from it."""
    for start in (0, 200):
        ring(img, FEET, span(ms, start, start + 320), 34, SCARLET, 2.4)
    with fading(img, span(ms, 520, 720)) as part:
        coil = [ms / 48 - i * .2 for i in range(34, 0, -1)]
        ribbon(part, [at(25 * math.cos(turn), turn * 4.6 + 8 * math.sin(turn)) for turn in coil if turn > -1], 5, ms / 60)
    for i in range(3):
        age = span(ms, 160 + i * 80, 520 + i * 80)
        if 0 <= age < 1:
            up, wide = 30 + 62 * eased(age) - i * 9, 15 - age * 5
            cord(img, (at(-wide, up - wide * .8), at(0, up), at(wide, up - wide * .8)), (1.5, 5.5 - age * 3.5, 1.5), SUN)
    motes(img, ms, (160, 760), 12, (28, 50), RED)


def noon_cleave(img: Sprite, ms: int) -> None:
    """A sword of sunlight drops straight down, and two walls of fire part from the cut."""
    if 200 <= ms < 720:
        cracks(img, min(span(ms, 160, 260), span(ms, 760, 560), 1))
    for side in (-1, 1):
        blaze(img, [(at(side * (10 + i * 13), 0), keyed(ms - i * 45, (160, 0), (240, 76 - i * 13), (520, 0)), 9) for i in range(4)], ms)
    tip = keyed(ms, (0, 52), (120, 60), (160, 40), (200, -4))
    if 160 <= ms < 320:
        streak(img, at(0, 146), at(0, -14), keyed(ms, (160, 8), (200, 18), (320, 5)), FIRE)
    rays(img, at(0, tip + 62), (5, keyed(ms, (0, 14), (80, 28), (160, 0))), 12, ms / 200, SUN)
    with fading(img, max(span(ms, 400, 600), span(ms, 60, -60))) as part:
        greatsword(part, at(0, tip), math.pi / 2, 80)
    burst(img, at(0, 8), span(ms, 200, 400), 24, FIRE, 8)
    fountain(img, FEET, span(ms, 200, 800), 22, (70, 66), 2.2, FIRE)


def high_noon(img: Sprite, ms: int) -> None:
    """The sun opens overhead and leans its whole weight on the target."""
    sun, size = at(0, 106), keyed(ms, (0, 5), (140, 21), (200, 17), (260, 22), (520, 19), (760, 0))
    gather(img, sun, span(ms, 0, 180), 40, GOLD)
    if ms >= 160:
        beam(img, 112, keyed(ms, (160, 4), (200, 25), (300, 20), (560, 24)), ms, span(ms, 260, 560), SUN)
    rays(img, sun, (size * .7, size * 1.85), 16, ms / 260, FIRE, 1.3)
    orb(img, sun, size, SUN)
    ring(img, FEET, span(ms, 200, 560), 60, FIRE, 2.6)
    fire_ring(img, ms, 24 + 16 * eased(span(ms, 200, 600)), keyed(ms, (180, 0), (300, 40), (520, 28), (780, 0)), 13)
    scatter(img, CHEST, span(ms, 240, 820), 20, 52)


EFFECTS = (Effect(rally, 800), Effect(noon_cleave, 840), Effect(high_noon, 880))
