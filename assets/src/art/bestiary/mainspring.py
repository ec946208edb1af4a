"""The Mainspring: an ember serpent shackled in steel and wound round a key for four thousand years; and the same serpent, let out."""
import cmath
import math

from bestiary.acting import Pose, cast
from bestiary.features import BRASS, IRON, IVORY, flame, great_eye, motes, wheel
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, INK, RED, STEEL, TEAL

SCALES = Paint(RED, .9, 3.6, Finish.GLOSS)
ARMOUR = Paint(STEEL, .7, 4.2, Finish.GLOSS)
Spine = list[tuple[complex, float]]  # places and radii, from the tail to the neck


def _bezier(points: tuple[complex, complex, complex, complex], count: int) -> list[complex]:
    return [sum(weight * (1 - step / count) ** (3 - i) * (step / count) ** i * point
                for i, (weight, point) in enumerate(zip((1, 3, 3, 1), points))) for step in range(1, count + 1)]


def _band(spine: Spine, out: float, width: float) -> str:
    """A tube that follows the spine, `out` radii towards its back and `width` times as thick."""
    rows = [(place + (ahead - place) / abs(ahead - place) * 1j * radius * out, radius * width)
            for (place, radius), (ahead, _) in zip(spine, spine[1:])]
    return " ".join(f"{place.real},{place.imag},{radius}" for place, radius in rows)


def _rings(pen: Pen, spine: Spine) -> list[tuple[Pen, float]]:
    """A frame at each joint, which points to the head and has the back below it, and the radius there."""
    return [(pen.at(place.real, place.imag, math.degrees(cmath.phase(ahead - place))), radius)
            for (place, radius), (ahead, _) in zip(spine, spine[1:])]


def _belly(pen: Pen, pose: Pose, spine: Spine, out: float, width: float) -> None:
    """Plates of ember, with a pulse of heat running up them."""
    heat = pose.mix(wind=.7, strike=.7, slump=-2)
    belly = pen.tube(_band(spine, out, width), Paint(AMBER, 3.8 + heat, 6.4 + heat, Finish.GLOW), 0)
    for index, (ring, radius) in enumerate(_rings(pen, spine)):
        if pose.wave(index / 12) > .5:
            pen.tint(belly & ring.shape(f"0,{-radius}! 7,{-radius}! 7,{radius}! 0,{radius}!"), 1)
        ring.within(belly).stroke(f"0,{-radius} -1,0 0,{radius}", AMBER[3])


def _shackled(pen: Pen, pose: Pose, spine: Spine) -> None:
    rings = _rings(pen, spine)
    for ring, radius in rings[30::2]:
        ring.plate(f"5,{radius - 2} -6,{radius + 7} -4,{radius - 2}", BRASS)
    pen.tube(_band(spine, 0, 1), Paint(RED, 1.6, 3))
    _belly(pen, pose, spine, -.25, .6)
    steel = pen.tube(_band(spine, .42, .62), ARMOUR.shifted(-.2), 2)
    for ring, radius in rings[1::2]:
        ring.within(steel).crease(f"1,{-radius * .2} 0,{radius * .5} 1,{radius * 1.1}", -2)
        ring.within(steel).crease(f"2,{-radius * .2} 1,{radius * .5} 2,{radius * 1.1}", 1)
        ring.within(steel).ball(-3, radius * .45, 1, 1, AMBER[6])


def _freed(pen: Pen, pose: Pose, spine: Spine) -> None:
    rings = _rings(pen, spine)
    for index, (ring, radius) in enumerate(rings[7:-2:2]):
        back = pen.at(*pen.find(ring, 0, radius * .8), pose.strike * 30 + 15)
        flame(back, radius * (2 - pose.slump * 1.4), radius * .55, pose, index * .37)
    hide = pen.tube(_band(spine, 0, 1), SCALES)
    for index, (ring, radius) in enumerate(rings):
        for across in (.15, .75) if index % 2 else (.45,):
            ring.within(hide).crease(f"1,{radius * (across - .26)} -2,{radius * across} 1,{radius * (across + .26)}", -1)
    _belly(pen.within(hide), pose, spine, -.6, .5)
    for ring, radius in rings[9::14]:
        ring.plate(f"-3,{-radius - 1} 3,{-radius - 1} 3,{radius + 1} -3,{radius + 1}", ARMOUR.shifted(.8))
        for across in (-.5, .5):
            ring.ball(0, radius * across, 1, 1, AMBER[6])


def _head(pen: Pen, pose: Pose, bound: bool) -> None:
    hide = ARMOUR if bound else SCALES.shifted(.5)
    for turn, height in ((40, 24), (115, 22), (78, 30)):
        flame(pen.at(8, -1, turn), height * (.8 if bound else 1.1) * (1 - pose.slump * .6), 7, pose, turn / 100)
    pen.tube("-2,-9,3 5,-18,2.2 15,-23,.6", BRASS.shifted(-.8))
    gape = .3 + .7 * pose.gape + .06 * pose.wave()
    jaw = pen.at(3, 5, -gape * 42)
    maw = pen.within(pen.plate("6,0 -24,2 -17,7 {},{} 4,9".format(*pen.find(jaw, -24, 1)), RED[0]))
    for radius, colour in ((13, RED[2]), (9, AMBER[5]), (6, AMBER[7])):
        maw.ball(1, 6, radius * (.6 + pose.gape * .6), radius * (.6 + pose.gape * .6), colour)
    for x, length in ((-25, 7), (-19, 4), (-14, 4)):
        jaw.plate(f"{x - 1.6},2 {x},{1 - length} {x + 2},2", IVORY)
    jaw.blob("6,-2 -8,1! -28,0! -25,5 -12,8! -9,13! -5,8! 0,12! 2,7 8,4", hide.shifted(-.4))
    for x, length in ((-25, 11), (-18, 5), (-13, 6), (-8, 4)):
        pen.blob(f"{x - 2},1! {x + .6},{2 + length}! {x + 2},1!", IVORY.shifted(.5))
    pen.blob("-32,4! -31,-3 -27,-8! -23,-5! -14,-7 -6,-13 6,-12 13,-5 19,-3! 12,1! 17,7! 7,6 0,3! -14,2 -27,2!", hide)
    pen.stroke("-29,1 -14,0 -1,2! 3,5", AMBER[5])
    pen.ball(-27, -3, 1.6, 1.1, INK)
    pen.crease("-20,-5 -19,-2; -16,-6 -15,-3; 7,-6 9,-1 7,3", -2)
    great_eye(pen.at(-5, -4, size=1.15), pose, AMBER if bound else TEAL, AMBER[6])
    pen.blob("-14,-4! -6,-11 6,-15 18,-20 29,-19! 18,-15 7,-9! 1,-9.4", BRASS)
    if bound:
        band = pen.tube("-20,-6,1.5 -21,2,1.5", BRASS)
        pen.within(band).ball(-20.5, -2, .8, .8, INK)


def _key(pen: Pen) -> None:
    bow = pen.oval(-10, 0, 8, 7) | pen.oval(10, 0, 8, 7)
    pen.put(bow & ~pen.oval(-11, 0, 3.4) & ~pen.oval(11, 0, 3.4), BRASS.shifted(.4), 3)
    pen.ball(0, 0, 5, 5, BRASS)
    pen.ball(0, 0, 2.4, 2.4, Paint(TEAL, 3, 6, Finish.GLOSS))


def _head_place(pose: Pose, x: float, y: float) -> complex:
    return complex(x + pose.mix(2, 20, -38, 16, -14), y + pose.mix(0, -6, 40, -4, -y - 22) + 2 * pose.wave(.25))


def _spiral() -> Spine:
    spine, angle = [], 4.1 * math.pi
    while angle > -.3:
        reach = 46 - angle * 2.75
        spine.append((cmath.rect(reach, angle), 9 - angle * .38))
        angle -= (8.5 - angle * .2) / reach
    return spine


def coiled(pen: Pen, pose: Pose) -> None:
    centre = complex(10 + pose.mix(wind=4, strike=-6, hurt=4), -49 + pose.slump * 9 + pose.walk * 2 * pose.wave(0, 2))
    tight = 1 + pose.mix(.015, -.1, .04, .04)
    for x, radius, teeth in ((-30, 15, 10), (50, 13, 9)):
        cog = pen.at(x, -radius + 2, pose.phase * 360 / teeth * (1 + 2 * pose.walk))
        wheel(cog, radius, teeth, Paint(AMBER, 2.2, 5.4, Finish.FLAT))
        cog.ball(0, 0, radius * .55, radius * .55, AMBER[1])
        cog.ball(0, 0, 3.4, 3.4, IRON)
    pen.ball(centre.real, centre.imag + 3, 37 * tight, 36 * tight * (1 - pose.slump * .2), Paint(RED, 0, 2.6, Finish.GLOW))
    spine = [(centre + complex(place.real, place.imag * (1 - pose.slump * .2)) * tight, radius) for place, radius in _spiral()]
    end, start = _head_place(pose, -28, -106), spine[-1][0]
    spine += [(place, 9) for place in _bezier((start, start - 8 - 42j, end + 46 - (12 + pose.mix(strike=50, slump=85)) * 1j, end), 14)]
    _shackled(pen, pose, spine)
    _key(pen.at(centre.real, centre.imag, pose.mix(6, -50, 40, 25, 70) - 25, 1.15))
    _head(pen.at(end.real, end.imag, pose.mix(2, 16, -8, 22) - 8 + pose.slump * 10, 1.2), pose, True)
    motes(pen, pose, ((-30, -50), (60, -70), (40, -94), (-8, -84)), 22)


def unwound(pen: Pen, pose: Pose) -> None:
    end, sway = _head_place(pose, -34, -96), pose.mix(3) + pose.walk * 4 * pose.wave()
    sag = pose.slump * 1j
    crest, trough, bend = 50 - 44j + sway * 1j + 26 * sag, 4 - 11j, -8 - 58j + pose.mix(-3, 10, -6, 8) + 34 * sag + 18j * pose.strike
    tail = 78 - 72j + 6 * pose.wave(.3) + 62 * sag
    places = [tail, *_bezier((tail, 96 - 10j + 8 * sag, 70 + 6j, crest + 16 + 18j), 10)]
    places += _bezier((places[-1], crest + 10 - 14j, crest - 14 - 14j, crest - 17 + 10j), 7)
    places += _bezier((places[-1], 30 - 16j, 20 - 11j, trough), 5)
    places += _bezier((trough, -36 - 11j, bend - 30 + 18j, bend), 10)
    places += _bezier((bend, bend + 40 - 22j, end + 52 - (14 + pose.slump * 22) * 1j, end), 12)
    flame(pen.at(tail.real, tail.imag + 3, -10), 24 - pose.slump * 14, 7, pose)
    _freed(pen, pose, [(place, min(2.5 + index * .36, 12)) for index, place in enumerate(places)])
    for index, (x, y) in enumerate(((-58, -44), (44, -98), (-48, -14))):
        scrap = pen.at(x, y * (1 - pose.slump) + 3 * pose.wave(index / 3), index * 70 + 15 * pose.wave(index / 4))
        scrap.blob("-8,2! 0,-4 8,1! 6,5! 3,2! 0,2 -5,6!", ARMOUR.shifted(.8))
    _head(pen.at(end.real, end.imag, pose.mix(2, 16, -8, 22) - 8 + pose.slump * 8, 1.25), pose, False)
    motes(pen, pose, ((-40, -50), (60, -70), (30, -94), (20, -50), (84, -40)), 24)


MAINSPRING = cast("mainspring", coiled, height=130, shadow=52, breath_ms=120)
MAINSPRING_UNWOUND = cast("mainspring_unwound", unwound, height=130, shadow=56, breath_ms=95)
