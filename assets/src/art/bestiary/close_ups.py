"""The pictures shown when a great monster attacks: its figure redrawn large, before rushing rays, in a brass frame."""
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bestiary import cuckoo, mainspring, rimehorn, vesper
from bestiary.acting import Mood, Pose
from bestiary.features import IVORY, great_eye, shard, vapour
from bestiary.pen import Finish, Paint, Pen
from effects import polar
from palette import AMBER, BLUE, CREAM, INK, PINE, RED, ROSE, STEEL, TILE, VIOLET, Ramp
from pixels import Sprite, blit, coords, new
from sheets import Animation, write_sheet

WIDTH, HEIGHT, FRAMES = 160, 90, 8


@dataclass(frozen=True)
class CloseUp:
    name: str
    draw: Callable[[Pen, float], None]  # from the middle of the picture, at a phase of its loop
    backdrop: Ramp


def _fury(phase: float, wind: float = 0, strike: float = 0) -> Pose:
    return Pose(phase, wind=wind, strike=strike, mood=Mood.RAGE)


def _boar(pen: Pen, phase: float) -> None:
    pose, hide = _fury(phase), Paint(STEEL, .8, 4, Finish.FUR)
    pen = pen.at(-6, 2 + pose.wave(0, 2), -2, 1.9)
    for x, y, turn, length in ((22, -6, 14, 22), (29, -2, 32, 24), (35, 4, 48, 16)):
        shard(pen.at(x, y, turn), length, 4.4, AMBER, 3)
    pen.ball(27, 13, 22, 19, hide.shifted(-.4))
    for turn, length in ((150, 22), (122, 24), (96, 25), (70, 25), (44, 24), (18, 22), (-8, 19)):
        pen.at(4, 0, turn).tube(f"0,-6,5.4 -1,{-length * .66},4 {1 + pose.wave(turn / 90)},{-length},.4", IVORY.shifted(-.3))
    pen.tube("-19,10,2.4 -27,5,2.3 -29,-3,1.6 -26,-11,.4", IVORY.shifted(-.6))
    pen.plate("2,9 -19,10 -15,18", RED[1])
    pen.tube("4,11,6 -6,17,3.4 -16,19,2", Paint(STEEL, .6, 2.8))
    pen.blob("-12,-6 -3,-15 9,-13 15,-2 12,10 2,12 -6,9", hide)
    pen.blob("-21,0 -13,-5 -4,-3 0,6 -6,11 -19,12", Paint(STEEL, 1.2, 4), 0)
    pen.crease("-15,-3 -13,1; -12,-5 -10,-1; -9,-6 -8,-3", -2)
    for x in (-16, -13, -10):
        pen.plate(f"{x - 1},11.4 {x},14 {x + 1},11.4", CREAM[6])
    pen.ball(-21, 6, 5, 6.2, Paint(ROSE, 2.2, 5.4, Finish.GLOSS))
    for nostril in (-23.2, -19.6):
        pen.ball(nostril, 6, .9, 2, ROSE[0])
    pen.blob("6,-9 10,-17 18,-20! 16,-11 10,-6", Paint(STEEL, 1.4, 4))
    pen.blob("9,-9 11,-14 15,-17! 14,-11", Paint(ROSE, 1.4, 3.4), 0)
    great_eye(pen.at(-2, -4, size=.9), pose, AMBER)
    pen.tube("-9,-4,.6 -2,-7.6,1.2 5,-10,.5", Paint(STEEL, 3, 5))
    pen.tube("-1,13,2.2 -7,13,2.9 -12,8,2.4 -13,2,1.6 -11,-3,.4", IVORY)
    vapour(pen.at(-27, 12), pose, (-7, 4), 2.8, IVORY.shifted(.5))


CLOSE_UPS = (
    CloseUp("boar", _boar, TILE),
    CloseUp("cuckoo", lambda pen, phase: cuckoo.figure(pen.at(88, 134, size=1.6), _fury(phase, .6, .6)), VIOLET),
    CloseUp("rimehorn", lambda pen, phase: rimehorn.figure(rimehorn.WINTER, pen.at(40, 140, size=1.55), _fury(phase, .8)), PINE),
    CloseUp("vesper", lambda pen, phase: vesper.figure(pen.at(10, 212, size=2.5), _fury(phase, .15)), ROSE),
    CloseUp("mainspring", lambda pen, phase: mainspring.coiled(pen.at(60, 126, size=1.6), _fury(phase, 1, .8)), BLUE))


def _picture(close_up: CloseUp, phase: float) -> Sprite:
    pen = Pen.over(new(WIDTH, HEIGHT), WIDTH // 2, HEIGHT // 2)
    close_up.draw(pen, phase)
    reach, angle = polar(pen.img, (WIDTH // 2, HEIGHT // 2), 1.5)
    rays = np.sin(angle * 13 + phase * 2 * np.pi) + .6 * np.sin(angle * 29 - phase * 4 * np.pi)
    img = close_up.backdrop.at(3.9 - reach / 36 + .7 * rays * np.clip(reach / 50, 0, 1))
    blit(img, pen.finished(), 0, 0)
    x, y = coords(img)
    border = np.minimum(np.minimum(x, WIDTH - 1 - x), np.minimum(y, HEIGHT - 1 - y))
    for depth, colour in enumerate((INK, AMBER[6], AMBER[4], INK)):
        img[border == depth] = colour
    return img


def write_close_up(close_up: CloseUp) -> None:
    frames = [(_picture(close_up, frame / FRAMES), 70) for frame in range(FRAMES)]
    write_sheet(f"{close_up.name}_picture", {"stand": Animation(frames)}, {})
