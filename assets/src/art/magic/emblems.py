"""The things that magic conjures, at any size and angle: bells, lanterns, kites, blades, clock faces and the heroes' own shades."""
import math

import numpy as np

from characters import Hero
from doll import FOOT_X as DOLL_X, FOOT_Y as DOLL_Y, draw
from effects import Bands, polar, towards
from magic.marks import cord, turned
from palette import AMBER, BLUE, CREAM, RED, TEAL, WHITE, WOOD, Ramp
from pixels import Field, Point, Sprite, ball, blit, coords, ellipse, grid, layer, line, moved, outlined, polygon, shade
from poses import RIGHT
from stuff import bevelled, inked

NOTES = ("...cc.. ...cbc. ...b.bb ...b..b ...b... .ccb... cbbb... bbba... .aa....",
         "...ccccccc ...cbbbbbb ...b.....b ...b.....b ...b.....b .ccb...ccb cbbb..cbbb bbba..bbba .aa....aa.")


def stamp(dst: Sprite, art: Sprite, centre: Point) -> None:
    blit(dst, art, centre[0] - art.shape[1] // 2, centre[1] - len(art) // 2)


def note(dst: Sprite, centre: Point, kind: int, ramp: Ramp) -> None:
    stamp(dst, outlined(grid(NOTES[kind % 2], ramp.keys("abc", 4)), 2), centre)


def hanging(img: Sprite, top: Point, size: float, swing: float) -> tuple[Field, Field]:
    """Each pixel's place across and down a thing that hangs from `top`, in units of its `size`."""
    reach, angle = polar(img, top)
    return reach * np.cos(angle + swing) / size, reach * np.sin(angle + swing) / size


def bell_shape(img: Sprite, top: Point, size: float, swing: float) -> tuple[Field, Field]:
    """Across a bell from -1 to 1, and down it from 0 to 1 along its hoops."""
    across, down = hanging(img, top, size, swing)
    across = across / np.interp(down, (0, .04, .12, .26, .62, .8, .92), (.01, .15, .26, .33, .38, .45, .54))
    return across, down - .1 * np.sqrt(np.clip(1 - across ** 2, 0, 1)) * np.clip(down, 0, 1)


def bell(dst: Sprite, top: Point, size: float, swing: float, ramp: Ramp = AMBER, clapper: bool = True) -> None:
    if size < 6:
        return
    across, down = bell_shape(dst, top, size, swing)
    part = ball(dst, towards(top, math.pi / 2 - swing * .6, size * 1.12), (size * .11 + .5,) * 2, ramp, 2, 6) * clapper
    part[abs(polar(dst, top)[0] - size * .1) < .5 + size * .025] = ramp[4]
    light = np.interp(across, (-1, -.55, -.3, .1, .7, 1), (4.6, 7, 6, 5, 3, 3.8))
    for hoop in (.24, .72, .86):
        light += 1.0 * (abs(down - hoop - 1 / size) < .5 / size) - 1.6 * (abs(down - hoop) < .5 / size)
    layer(part, ramp.at(light) * ((abs(across) < 1) & (down > 0) & (down < .98)))
    blit(dst, inked(part), 0, 0)


def lantern(dst: Sprite, top: Point, size: float, swing: float) -> None:
    """Maëlys's own: a brass cap and foot, and three panes with the flame behind them."""
    if size < 6:
        return
    across, down = hanging(dst, top, size, swing)
    half = np.interp(down, (.08, .3, .34, .36, .84, .86, .95, 1), (.04, .34, .34, .28, .22, .28, .28, .08))
    body = (abs(across) < half) & (down > .08) & (down < 1)
    part = AMBER.at(4 - across / half * 1.4) * body
    part[abs(polar(dst, top)[0] - size * .09) < .9] = AMBER[4]
    glass = body & (down > .35) & (down < .85)
    light = np.hypot(across * 1.5, down - .63)
    part[glass] = np.where(light < .14, WHITE, AMBER.at(8.2 - light * 7))[glass]
    part[glass & ((abs(abs(across) - half * .55) < .5 / size) | (abs(across) > half - 1 / size))] = AMBER[3]
    blit(dst, inked(part), 0, 0)


def paper_lantern(dst: Sprite, centre: Point, size: float) -> None:
    x, y = coords(dst)
    down = (y - centre[1]) / size
    across = (x - centre[0]) / size / np.interp(down, (-1, -.85, -.45, .2, 1), (.2, .55, .8, .72, .45))
    heat = 7.6 - np.hypot(across * .9, (down - .7) * .95) * 2.5 - (abs(abs(across) - .45) < .8 / size)
    part = np.where(heat < 4, RED.at(heat + .2), AMBER.at(heat))
    part[(abs(across) >= 1) | (abs(down) >= 1)] = 0
    part[(part > 0) & (down > 1 - 1.5 / size)] = RED[3]
    blit(dst, outlined(part, 2), -1, -1)


def kite(dst: Sprite, centre: Point, size: float, angle: float, ms: int) -> None:
    """Cendre's, with its nose towards `angle` and a tail of bows."""
    tail = turned(centre, angle, [(-1.25 - i * .2, math.sin(i * .8 - ms / 45) * i * .05) for i in range(9)], size)
    part = np.zeros_like(dst)
    dst[line(dst, tail)] = WOOD[2]
    for knot, onward in zip(tail[2::3], tail[1::3]):
        way = math.atan2(onward[1] - knot[1], onward[0] - knot[0])
        part[polygon(dst, turned(knot, way, ((-.6, -1), (.6, 1), (-.6, 1), (.6, -1)), size / 5))] = RED[4]
    nose, left, foot, right = turned(centre, angle, ((.75, 0), (0, -.7), (-1.25, 0), (0, .7)), size)
    for corners, colour in (((nose, left), CREAM[6]), ((nose, right), BLUE[3]), ((foot, left), BLUE[4]), ((foot, right), CREAM[5])):
        part[polygon(dst, (centre, *corners))] = colour
    part[line(dst, (nose, foot)) | line(dst, (left, right))] = AMBER[5]
    blit(dst, inked(part), 0, 0)


def greatsword(dst: Sprite, tip: Point, angle: float, length: float) -> None:
    """A sword of sunlight, pointing towards `angle`."""
    def shape(*points: Point) -> list[Point]:
        return turned(tip, angle, points, length)

    part = np.zeros_like(dst)
    part[polygon(dst, shape((-.76, -.022), (-.96, -.022), (-.96, .022), (-.76, .022)))] = RED[2]
    part[polygon(dst, shape((0, 0), (-.13, -.075), (-.76, -.06), (-.76, .06), (-.13, .075)))] = AMBER[6]
    part[polygon(dst, shape((0, 0), (-.76, 0), (-.76, .06), (-.13, .075)))] = WHITE
    part[line(dst, shape((-.16, 0), (-.76, 0)))] = AMBER[4]
    guard = polygon(dst, shape((-.72, 0), (-.76, .1), (-.71, .2), (-.8, .15), (-.82, 0), (-.8, -.15), (-.71, -.2), (-.76, -.1)))
    layer(part, bevelled(guard, AMBER, 5))
    for along, ramp in ((-.77, TEAL), (-.98, AMBER)):
        layer(part, ball(dst, shape((along, 0))[0], (length * .04,) * 2, ramp, 3, 6.4))
    blit(dst, outlined(part, 3), -1, -1)


def clock_ring(dst: Sprite, centre: Point, radius: float, ramp: Ramp) -> None:
    """A clock's chapter ring, open in the middle."""
    reach, angle = polar(dst, centre)
    hour = angle / math.tau * 12
    off = abs(hour - np.rint(hour)) * reach * math.tau / 12
    marks = (off < np.where(np.rint(hour) % 3, .6, 1.2) + radius / 70) & (reach < radius) & (reach > radius * .72)
    part = bevelled(marks | (abs(reach - radius * .68) < .6), ramp, 6)
    layer(part, bevelled(abs(reach - radius) < 1.2 + radius / 30, ramp, 5), 1)
    blit(dst, outlined(part, 2), -1, -1)


def clock_hand(dst: Sprite, centre: Point, hour: float, length: float, ramp: Ramp) -> None:
    outline = ((-.2, .05), (.55, .025), (.68, .12), (1, 0), (.68, -.12), (.55, -.025), (-.2, -.05))
    shape = polygon(dst, turned(centre, (hour - 3) * math.tau / 12, outline, length))
    blit(dst, outlined(bevelled(shape | ellipse(dst, *centre, 1 + length / 11, 1 + length / 11), ramp, 6)), -1, -1)


def shade_of(dst: Sprite, hero: Hero, feet: Point, ramp: Ramp, faint: int, facing: int = 1) -> None:
    """A hero in mid-lunge, all in one colour; flat at a `faint` of 1, and only every other row at 2."""
    figure = draw(hero.person, RIGHT, hero.style.lunge())[:, ::facing]
    body = figure > 0
    ghost = ramp.at(1 + figure % 8 * (.15 if faint else .7)) * body
    shade(ghost, body & ~moved(body, -facing, 1), 4 - faint)
    if faint > 1:
        ghost[::2] = 0
    blit(dst, ghost, feet[0] - DOLL_X, feet[1] - DOLL_Y)


def gust(dst: Sprite, start: Point, length: float, curl: float, age: float, bands: Bands) -> None:
    """A line of wind that runs right and ends in a loop of radius `curl`, upwards when that is positive."""
    if not 0 <= age < 1:
        return
    path = [(start[0] + length * i / 14, start[1] + 2 * math.sin(i * math.pi / 7)) for i in range(14)]
    path += [(start[0] + length + abs(curl) * (1 - i / 30) * math.sin(i * .45), start[1] - curl + curl * (1 - i / 30) * math.cos(i * .45))
             for i in range(18)]
    cord(dst, path[max(round(age * 52) - 22, 0):round(age * 52) + 2], (.6, 2, 2.8, 1.4), bands)
