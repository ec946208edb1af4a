"""What the machines and the bosses do to a hero."""
import math

import numpy as np

from cells import CHEST, FEET, FOOT_Y
from effects import DUSK, FIRE, GOLD, burst, eased, paint, polar, ring, ripples, scatter, span, streak, towards, twinkle
from magic.blows import chips, cracks
from magic.emblems import note
from magic.film import Effect
from magic.marks import LAVA, SUN, TWILIGHT, at, blaze, bolt, cloud, crackle, fading, fountain, keyed, motes, orb, rays, round_the_feet
from palette import AMBER, RED, ROCK, ROSE, STEEL, TILE, VIOLET, WHITE
from pixels import Point, Sprite, ball, blit, coords, layer
from stuff import bevelled, cog, inked

GASLIGHT = (VIOLET[2], VIOLET[4], VIOLET[6], WHITE, WHITE)


def _molten(img: Sprite, centre: Point, radii: Point, ms: int, cooled: float) -> None:
    """A lump of slag, whose crust spreads as it cools."""
    lump = ball(img, centre, radii, AMBER, 3, 7)
    crust = (lump > 0) & (abs(ripples(img, 44, 56, 5, (ms // 80, 0))) > .55 - cooled * .5)
    lump[crust] = ball(img, centre, radii, ROCK, .6, 3)[crust]
    blit(img, inked(round_the_feet(lump)), 0, 0)


def slag(img: Sprite, ms: int) -> None:
    """A molten lump comes over in an arc, bursts, and crusts at the target's feet."""
    if ms < 200:
        tail, head = [at(-70 * (1 - t), 26 + 150 * t * (1 - t)) for t in (ms / 200 - .15, ms / 200 + .1)]
        streak(img, tail, head, 7, FIRE)
        _molten(img, head, (9, 9), ms, .2)
        return
    with fading(img, span(ms, 600, 780)) as part:
        spread = eased(span(ms, 160, 400))
        _molten(part, at(0, 0), (31 * spread, 9 * spread), 0, span(ms, 280, 640))
    blaze(img, [(at(dx, 1), keyed(ms, (200, 8), (300, 32 - abs(dx) * .7), (640, 0)), 6) for dx in (-20, -9, 7, 19)], ms)
    burst(img, CHEST, span(ms, 200, 380), 27, LAVA, 9)
    fountain(img, CHEST, span(ms, 180, 680), 15, (56, 38), 4, LAVA)


def saw(img: Sprite, ms: int) -> None:
    """A rusty blade bites in, and throws a tail of sparks."""
    centre = at(keyed(ms, (0, -62), (120, -48), (200, -16), (440, -6), (600, -34)), 26 + (ms // 40 % 2 if ms >= 200 else 0))
    reach, angle = polar(img, centre)
    with fading(img, span(ms, 480, 640)) as part:
        steel = reach < 16 + 6 * ((angle - ms / 130) / math.tau * 12 % 1)
        disc = STEEL.at(np.where(reach > 14, 5, 3.2 + 1.3 * np.sin(angle * 2 - ms / 30))) * steel
        disc[(abs(reach - 10) < 2) & (np.sin(angle * 3 - ms / 25) > 0)] = TILE[4]
        layer(disc, bevelled(reach < 5, TILE, 4))
        blit(part, inked(disc), 0, 0)
    edge = (centre[0] + 17, centre[1] + 5)
    for i in range(9 if 200 <= ms < 520 else 0):
        way, far = -1.35 + i * .2, 8 + (i * 17 + ms * .4) % 38
        streak(img, towards(edge, way, far), towards(edge, way, far + 16), 2, FIRE)
    for start in (200, 320, 440):
        burst(img, edge, span(ms, start, start + 120), 15, GOLD, 6)
    fountain(img, edge, span(ms, 240, 680), 10, (44, 30), 1.8, FIRE)


def zap(img: Sprite, ms: int) -> None:
    """A ball of violet sparks flies in and cages the target."""
    if ms < 200:
        spot = at(-64 + ms * .3, 34 + 6 * math.sin(ms / 30))
        crackle(img, spot, ms, 0, 15, GASLIGHT)
        orb(img, spot, 7, GASLIGHT)
    corners = [towards(at(0, 24), i * math.tau / 5 + ms / 90, 28) for i in range(6)]
    for i in range(5 if 200 <= ms < 480 else 0):
        bolt(img, corners[i], corners[i + 1] if ms // 40 % 2 == 0 else CHEST, keyed(ms, (200, 3), (480, 1.6)), ms + i, GASLIGHT)
        orb(img, corners[i], 4, GASLIGHT)
    burst(img, CHEST, span(ms, 200, 340), 20, GASLIGHT, 6)
    crackle(img, CHEST, ms, span(ms, 440, 640), 24, GASLIGHT)


def cuckoo_call(img: Sprite, ms: int) -> None:
    """Two notes, each a fan of jagged sound, shake cogs out of the air."""
    reach, angle = polar(img, at(-78, 28))
    for start, bands, ramp in ((0, GOLD, AMBER), (240, TWILIGHT, ROSE)):
        age = span(ms, start, start + 360)
        if 0 <= age < 1:
            for behind in (0, 12, 24):
                front = 24 + age * 100 - behind + 4 * abs(angle * 9 % 2 - 1)
                paint(img, (1.1 - abs(reach - front) / (4.4 - behind / 12) - (angle / .44) ** 4 - age ** 4) * (reach > 8), bands)
            note(img, at(-54 + age * 84, 52 + 14 * math.sin(age * 3) - start / 16), start // 240, ramp)
        burst(img, at(0, 32), span(ms, start + 200, start + 360), 20, bands, 6)
    for i in range(4):
        age = span(ms, 200 + i * 50, 600 + i * 50)
        if 0 <= age < 1:
            spot = at((i * 3 % 4 - 1.5) * (8 + 24 * age), 36 * (1 - age) + 130 * age * (1 - age))
            blit(img, inked(cog(img, spot, 9 - i % 2, 7, age * 6, 5)), 0, 0)


def dusk(img: Sprite, ms: int) -> None:
    """The sun is eclipsed overhead, and a starry night falls from it like a veil."""
    sun, size = at(0, 88), keyed(ms, (0, 12), (120, 19), (200, 21))
    x, y = coords(img)
    down = (y - sun[1]) / 88
    across = (x - sun[0] + 4 * down * np.sin(down * 5 - ms / 70)) / (14 + 28 * down.clip(0, 1) ** .8)
    fold, fallen = np.cos(across * 11 + ms / 110), keyed(ms, (80, 0), (200, 1.06))
    veil = (abs(across) < 1) & (down > 0) & (down < fallen + .04 * fold - .08 * across ** 2)
    veil &= abs(across) > keyed(ms, (240, -.4), (520, 1)) * down.clip(0, 1) ** .5  # it parts, so that the target shows
    with fading(img, span(ms, 520, 760)) as part:
        warmth = down / (fallen + 1e-6) + (x + y) % 2 * .07
        hem = np.where(warmth > .96, AMBER.at(5 + fold * .7), ROSE.at(2.8 + fold))
        part[veil] = np.where(warmth > .7, hem, VIOLET.at(1 + warmth + fold))[veil]
        part[veil & (warmth < .7) & ((x * 7 + y * y * 3) % 67 == 0)] = WHITE
    with fading(img, span(ms, 600, 840)) as part:
        rays(part, sun, (size * .8, size * keyed(ms, (0, 1.4), (200, 2.4), (600, 1.7))), 20, -ms / 400, TWILIGHT, 1.4)
        orb(part, sun, size + 2, SUN)
        part[polar(img, (sun[0] + keyed(ms, (0, 20), (160, 0)), sun[1]))[0] < size - 1] = VIOLET[0]
        twinkle(part, towards(sun, -2.3, size), span(ms, 120, 600), 4)
    ring(img, FEET, span(ms, 200, 560), 66, TWILIGHT, 2.8)
    burst(img, CHEST, span(ms, 200, 400), 26, DUSK, 8)
    motes(img, ms, (320, 860), 16, (44, 60), VIOLET)


def eruption(img: Sprite, ms: int) -> None:
    """The ground splits, and a geyser of lava throws rocks and smoke."""
    if ms < 720:
        cracks(img, min(span(ms, -40, 140), span(ms, 760, 560), 1))
    with fading(img, span(ms, 520, 840)) as part:
        risen = eased(span(ms, 200, 600))
        cloud(part, at(0, 84 + risen * 26), (44 * risen, 22 * risen), ms, ROCK, 1, 3.6)
    with fading(img, span(ms, 600, 800)) as part:
        _molten(part, FEET, (8 + 24 * eased(ms / 200), 3 + 7 * eased(ms / 200)), ms, keyed(ms, (0, .8), (200, 0), (700, 1)))
    x, y = coords(img)
    up = (FOOT_Y + 4 - y) / keyed(ms, (0, 4), (160, 16), (200, 108), (320, 124), (600, 60))
    half = np.interp(up, (0, .06, .3, .6, 1), (.01, 22, 13, 16, .01)) * keyed(ms, (400, 1), (640, .3))
    flow = ripples(img, 44, 14, 4, (0, -ms // 2))
    paint(img, (1.15 - abs(x - FEET[0]) / half + flow * .42 - max(span(ms, 400, 640), 0) * 1.4) * (up > 0) * (up < 1), LAVA)
    blaze(img, [(at(dx, 0), keyed(ms, (160, 0), (220, 96 - abs(dx) * 2.6), (560, 0)), 7) for dx in (-22, -14, 15, 23)], ms, LAVA)
    ring(img, FEET, span(ms, 200, 520), 62, FIRE, 2.6)
    fountain(img, at(0, 70), span(ms, 200, 860), 20, (76, 56), 4, LAVA)
    chips(img, span(ms, 180, 720), 10, 0)
    scatter(img, at(0, 60), span(ms, 280, 860), 16, 50, RED)


EFFECTS = (Effect(slag, 800, travels=True), Effect(saw, 720, travels=True), Effect(zap, 680, travels=True),
           Effect(cuckoo_call, 800, travels=True), Effect(dusk, 880), Effect(eruption, 880))
