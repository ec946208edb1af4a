"""Isaure's later techs: a bell to shelter under, a clock that runs down, and a bell of ice."""
import math

import numpy as np

from cells import CHEST, FEET
from effects import BLADE, GOLD, burst, eased, ring, scatter, span, towards, twinkle
from magic.emblems import bell, bell_shape, clock_hand, clock_ring
from magic.film import Effect
from magic.marks import ICE, at, fading, fountain, keyed, motes, shard
from palette import AMBER, BLUE, STEEL, WATER, WHITE
from pixels import Sprite, blit, coords, grown, shade


def bell_ward(img: Sprite, ms: int) -> None:
    """A brass bell drops over the friend, rings, and clears to glass."""
    top = at(0, keyed(ms, (0, 112), (120, 100), (200, 62), (240, 65), (280, 62)))
    size = keyed(ms, (0, 22), (200, 62))
    for start in (200, 320):
        ring(img, FEET, span(ms, start, start + 340), 56, GOLD, 2.6)
    with fading(img, span(ms, 620, 820)) as part:
        bell(part, top, size, 0, clapper=False)
        across, down = bell_shape(img, top, size, 0)
        x, y = coords(img)
        clear = keyed(ms, (160, 0), (280, .84))
        pane = (abs(across) < clear) & (down > .08) & (down < .84)
        part[grown(pane) & (part > 0)] = AMBER[7]
        part[pane] = 0
        glint = x + y * .6 - 150 - (ms - 240) * .26
        part[pane & ((abs(glint) < 3) | (abs(glint + 7) < 1))] = WHITE
        part[pane & (abs(across) > clear - .2) & ((x + y) % 2 == 0)] = AMBER[6]
    motes(img, ms, (240, 860), 12, (36, 50))


def dead_beat(img: Sprite, ms: int) -> None:
    """A clock closes on the target; its hands stop dead, and it sags like wax."""
    centre, radius = at(0, 30), keyed(ms, (0, 50), (200, 31), (240, 34), (280, 32))
    face = np.zeros_like(img)
    clock_ring(face, centre, radius, BLUE)
    hour = keyed(ms, (0, -14), (120, -3), (200, 0), (240, .5), (280, -.3), (320, 0), (400, 0), (640, 5))
    clock_hand(face, centre, 8 + min(hour, 0) / 6 - max(hour, 0) / 3, radius * .55, STEEL)
    clock_hand(face, centre, hour, radius * .85, AMBER)
    x, y = coords(img)
    sag = max(span(ms, 320, 800), 0) * (16 + 6 * np.sin(x / 5) + 4 * np.sin(x / 2.3)) * np.clip((y - centre[1] + 70) / 80, 0, 1)
    with fading(img, span(ms, 600, 840)) as part:
        blit(part, face[np.rint(y - sag).astype(int), x.astype(int)], 0, 0)
    ring(img, centre, span(ms, 80, 520) if ms >= 200 else -1, 60, BLADE)
    for i in range(4):
        twinkle(img, towards(centre, i * math.pi / 2, radius), span(ms, 180, 400), 4, BLUE)


def frost_toll(img: Sprite, ms: int) -> None:
    """A bell of ice tolls once; crystals leap up round the target, and the echo shatters them."""
    for start in (160, 260, 480):
        ring(img, at(0, 76), span(ms, start, start + 280), 46, ICE, 1.6)
    ring(img, FEET, span(ms, 160, 480), 52, ICE, 2.6)
    for i, (dx, up, length) in enumerate(((-12, 3, 54), (13, 3, 60), (-22, 0, 38), (23, 0, 42), (-28, -4, 22), (29, -4, 24), (-8, -7, 24),
                                          (7, -8, 18))):
        angle, flown = -math.pi / 2 + dx * .026, span(ms, 520, 800)
        if flown < 0:
            shard(img, at(dx * .8, up), angle, length * eased(span(ms - i * 6, 130, 210)), 3 + length / 13)
        for piece in (.3, .8) if 0 <= flown < 1 else ():
            x, y = towards(at(dx, up), angle + dx * .01, length * piece + 30 * eased(flown))
            shard(img, (x, y + flown ** 2 * 26), angle + flown * 5 + piece * 9, 15 * (1 - flown), 3.5 * (1 - flown))
    with fading(img, span(ms, 520, 720)) as part:
        swing = keyed(ms, (0, 0), (120, -.7), (200, .6), (340, -.4), (480, .3), (640, 0))
        bell(part, at(0, 104), keyed(ms, (0, 14), (100, 32)), swing, WATER)
        shade(part, part % 8 > 1, 1)
    burst(img, CHEST, span(ms, 200, 340), 22, ICE, 6)
    fountain(img, CHEST, span(ms, 500, 860), 14, (56, 30), 2, ICE)
    scatter(img, CHEST, span(ms, 240, 700), 14, 44, BLUE)


EFFECTS = (Effect(bell_ward, 880), Effect(dead_beat, 880), Effect(frost_toll, 880))
