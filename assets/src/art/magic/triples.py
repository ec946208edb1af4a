"""The techs of three heroes, which fill the screen's height."""
import math

import numpy as np

from cells import CHEST, FEET, FOOT_Y
from effects import DUSK, FIRE, GOLD, burst, eased, paint, polar, ring, scatter, span, towards, twinkle
from magic.emblems import bell, clock_hand, clock_ring, stamp
from magic.film import Effect
from magic.marks import (BREEZE, SCARLET, STORM, SUN, at, beam, bolt, cord, crackle, cut, fading, fountain, keyed, motes, rays,
                         shard)
from palette import AMBER, CREAM, RED, ROSE, STEEL, TEAL
from pixels import Sprite, blit, coords, grid, outlined
from stuff import cog, inked

SUNRISE = (ROSE[3], ROSE[4], RED[5], AMBER[6], AMBER[7])
BIRDS = [outlined(grid(wings, CREAM.keys("ab", 5)), 2) for wings in ("b.......b .bb...bb. ..abbba.. ....a....",
                                                                     ".bbb.bbb. b..aba..b ....a....")]


def daybreak(img: Sprite, ms: int) -> None:
    """Three strokes cut the night, and the sun comes up through the gap, with its birds."""
    sun, size = at(0, keyed(ms, (120, -22), (200, 8), (480, 34), (880, 44))), keyed(ms, (120, 26), (240, 42), (560, 44), (860, 50))
    with fading(img, span(ms, 560, 860)) as sky:
        fan = keyed(ms, (120, 0), (200, 92), (280, 112), (800, 100))
        rays(sky, sun, (size * .5, fan), 24, ms / 700, SUNRISE, 1.7)
        rays(sky, sun, (size * .7, fan * .9), 24, ms / 700 + math.tau / 24, SUN, 1)
        reach = polar(img, sun)[0]
        for i, bands in enumerate((DUSK, BREEZE, SCARLET)):
            paint(sky, 1 - abs(reach - size - (7 + i * 7) * eased(span(ms, 160, 400))) / 2.6, bands)
        hollow = keyed(ms, (280, -8), (520, size - 7))  # so that the target shows through
        sky[reach < size] = 0
        paint(sky, np.minimum((size - reach) / 12, (reach - hollow) / 5), SUN)
        y = coords(img)[1]
        sky[(y > FOOT_Y + 2) & ((y % 4 > 1) | (reach > size + 26 - (y - FOOT_Y) * 1.3) | (y > FOOT_Y + 26))] = 0
    horizon = keyed(ms, (0, 30), (160, 124), (880, 110))
    cord(img, (at(-horizon, -2), at(0, -2), at(horizon, -2)), (.5, keyed(ms, (0, 2), (200, 7), (600, 3), (840, 0)), .5), SUN)
    for i, (angle, bands) in enumerate(((.6, SCARLET), (math.pi - .6, DUSK), (math.pi / 2, BREEZE))):
        cut(img, at(0, 30), angle, (84, 84, 62)[i], span(ms, i * 50, 220 + i * 50), 9, bands)
    burst(img, CHEST, span(ms, 200, 400), 34, FIRE, 12)
    for i in range(7):
        age = span(ms, 320 + i * 20, 860)
        if 0 <= age < 1:
            stamp(img, BIRDS[(i + ms // 80) % 2], towards(at(0, 30), -2.7 + i * 3 % 7 * .38, 56 + age * 54))
    motes(img, ms, (240, 900), 30, (104, 100), ROSE)


def twelfth_stroke(img: Sprite, ms: int) -> None:
    """The great clock's hands meet at twelve: every hour strikes as lightning, the bell comes down and the face flies apart."""
    centre, radius = at(0, 44), keyed(ms, (0, 34), (120, 66), (200, 62), (520, 62), (860, 78))
    hours = [towards(centre, (hour - 3) * math.tau / 12, radius) for hour in range(12)]
    with fading(img, span(ms, 520, 780)) as part:
        for side in (-1, 1):
            for dx, up, size, way in ((76, 66, 25, 1), (88, 30, 16, -1.5)):
                blit(part, inked(cog(img, at(side * dx * radius / 62, up), size, size // 2, side * way * ms / 200, 4)), 0, 0)
        clock_ring(part, centre, radius, AMBER)
        clock_hand(part, centre, keyed(ms, (0, 9), (200, 12)), radius * .55, TEAL)
        clock_hand(part, centre, keyed(ms, (0, 1), (120, 9), (200, 12)), radius * .86, STEEL)
    for hour, spot in enumerate(hours):
        if 200 <= ms < 480 and (ms == 200 or (hour + ms // 40) % 3 == 0):
            bolt(img, spot, CHEST, 3.4, ms + hour)
        twinkle(img, spot, span(ms, hour * 14, 520), 4)
        flown = span(ms, 520, 880)
        if 0 <= flown < 1:
            x, y = towards(centre, hour * math.tau / 12, 44 + 26 * eased(flown))
            shard(img, (x * 1.4 - centre[0] * .4, y - 8), hour + flown * 6, 18 * (1 - flown), 4.5 * (1 - flown), AMBER)
    if ms >= 480:
        beam(img, 120, keyed(ms, (480, 34), (760, 26)), ms, span(ms, 500, 760), STORM)
    with fading(img, span(ms, 640, 860)) as part:
        bell(part, at(0, 142), keyed(ms, (0, 14), (160, 36)), keyed(ms, (0, 0), (120, -.5), (200, .5), (360, -.6), (480, .6), (760, -.2)))
    for start in (200, 480):
        ring(img, FEET, span(ms, start, start + 380), 104, (STORM, GOLD)[start > 200], 3.2)
        burst(img, CHEST, span(ms, start, start + 220), 34, (STORM, SUN)[start > 200], 12)
    fountain(img, CHEST, span(ms, 480, 900), 30, (116, 80), 2.4, STORM)
    crackle(img, CHEST, ms, span(ms, 600, 900), 34)
    scatter(img, centre, span(ms, 520, 900), 20, 60)


EFFECTS = (Effect(daybreak, 920), Effect(twelfth_stroke, 920))
