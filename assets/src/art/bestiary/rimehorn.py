"""Rimehorn: the great elk of the Singing Ice, with the hours of the thaw glowing in its chest. Once thawed, it breaks into leaf."""
from dataclasses import dataclass
from functools import partial

from bestiary.acting import Pose, cast
from bestiary.features import BRASS, glint, great_eye, leg, motes, shard, vapour
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, LEAF, RED, ROSE, STEEL, TEAL, WATER, WOOD, Ramp


@dataclass(frozen=True)
class Season:
    hide: Paint
    mane: Paint
    horn: Paint
    iris: Ramp
    thawed: bool


WINTER = Season(Paint(BLUE, .7, 3.4), Paint(STEEL, 2.8, 6.2), Paint(WATER, 3.4, 7, Finish.GLOSS), TEAL, False)
SPRING = Season(Paint(WOOD, 1.2, 4.4), Paint(CREAM, 2.6, 5.8), Paint(AMBER, 2.4, 6, Finish.GLOSS), LEAF, True)
PALM = "-3,2 1,-6 10,-14 24,-20 39,-19 44,-10 34,-6 18,-6 7,-1"
TINES = ((9, -9, -22, 15), (17, -15, -10, 23), (26, -17, 8, 24), (34, -17, 28, 22), (40, -14, 52, 19), (40, -9, 82, 13))
LOCKS = ((-11, -10, 15, 5), (-15, 6, 9, 13), (-25, 9, 4, 17), (-32, 6, -1, 18), (-13, -3, 13, 10), (-21, 0, 7, 16), (-30, -3, 0, 16),
         (-13, -17, 20, -1), (-17, -10, 16, 9), (-26, -9, 7, 17), (-20, -24, 20, -4), (-24, -19, 15, 8))


def _blossom(pen: Pen) -> None:
    pen.blob("0,0! 4,-5 10,-4! 6,1", Paint(LEAF, 3.6, 6.4))
    for petal in range(5):
        pen.at(0, 0, petal * 72).ball(0, -2.4, 1.9, 2, Paint(ROSE, 4, 6.2), 0)
    pen.ball(0, 0, 1.1, 1.1, AMBER[6])


def _antler(pen: Pen, season: Season, dim: float) -> None:
    horn = season.horn.shifted(dim)
    for x, y, turn, length in TINES:
        if season.thawed:
            pen.at(x, y, turn).tube(f"0,2,3.4 1,{-length * .5},2.2 -1,{-length},.7", horn)
        else:
            shard(pen.at(x, y + 2, turn), length + 2, 3.6, WATER, round(4 + dim))
    if season.thawed:
        pen.blob(PALM, horn, 1)
    else:
        ice = pen.within(pen.plate(PALM, Paint(WATER, 3 + dim, 6 + dim, Finish.FLAT), 1))
        for facet, step in (("-3,2 1,-6 10,-14 15,-10", 6), ("10,-14 24,-20 27,-12 15,-10", 7), ("24,-20 39,-19 27,-12", 6),
                            ("15,-10 27,-12 34,-6 18,-6", 4), ("27,-12 44,-10 34,-6", 3)):
            ice.plate(facet, WATER[round(step + dim)])
    for x, y, length in ((17, -7, 8), (25, -7, 13), (33, -7, 9)):
        if season.thawed:
            pen.tube(f"{x},{y - 1},2.4 {x + 1},{y + length * .5},1.6 {x},{y + length * .9},.7", Paint(LEAF, 2.6, 5.6))
        else:
            shard(pen.at(x, y, 180), length, 1.8, WATER, 4)
    if season.thawed:
        for x, y in ((12, -18), (27, -27), (41, -20), (22, -13)):
            _blossom(pen.at(x, y, x * 9))


def _head(pen: Pen, pose: Pose, season: Season) -> None:
    _antler(pen.at(-3, -9, 6, squash=(-.85, .95)), season, -.7)
    for x, length in ((2, 19), (-4, 15)):
        pen.tube(f"{x},8,4.4 {x + 1},{8 + length * .55},3.2 {x - 1 + pose.wave(.3)},{8 + length},.6", season.mane)
    jaw = pen.at(-3, 8, -14 - pose.gape * 28)
    pen.plate("0,5 -20,10 {},{}".format(*pen.find(jaw, -17, 0)), RED[1])
    jaw.blob("4,-2 -19,-1! -17,4 -3,6 5,3", season.mane.shifted(-.8))
    face = pen.within(pen.blob("-27,5 -21,-2 -11,-6 -5,-12 6,-11 12,-2 10,9 0,10! -12,10 -23,13", season.hide.shifted(.7)))
    face.blob("-30,3 -20,-4 -6,-14 0,-13 -7,-4! -15,3 -15,14 -28,15", season.mane, 0)
    pen.blob("-28,4 -23,2 -20,5 -23,9 -27,9", Paint(BLUE, 0, 1.6))
    pen.stroke("-22,12 -13,10 -6,8! -4,10", INK)
    pen.crease("2,4 7,4 10,0")
    ear = pen.at(9, -5, pose.mix(4, 20, 20, 30, 40) + 8)
    ear.blob("-1,0 7,-5 18,-3! 9,3", season.hide.shifted(.8))
    ear.blob("3,0 8,-2.4 14,-2! 8,1", ROSE[3])
    great_eye(pen.at(-2, -2), pose, season.iris, season.mane.ramp[5])
    pen.tube("-9,-3,.9 -1,-7,1.8 7,-10,.7", season.mane.shifted(.6), 1)
    _antler(pen.at(4, -10, -4), season, 0)
    pen.tube("2,-11,2.6 -6,-15,2 -10,-23,.6", season.horn)
    vapour(pen.at(-30, 9), pose, (-7, 8 - 20 * season.thawed), 2.6 + pose.gape, Paint(STEEL, 4.6, 6.4))


def _legs(pen: Pen, body: Pen, pose: Pose, season: Season, far: int) -> None:
    paint = season.hide.shifted(-.9 * far)
    dx, dy = pose.step(far / 2, 9, 7)
    fore = pen.at(-13 - far * 14 + dx + pose.mix(wind=-8, strike=-20, slump=14), dy - far * 4 - pose.wind * (21 - far * 6), pose.wind * -35)
    leg(pen, pen.find(body, -13 - far * 8, 5), pen.find(fore, 0, -8), 19, (11, 5.4, 3.8), paint, 1)
    dx, dy = pose.step(far / 2 + .5, 8, 6)
    hind = pen.at(43 - far * 16 + dx - pose.strike * 4, dy - far * 4)
    hock = pen.find(hind, 5 + pose.slump * 12, -21 + pose.slump * 16)
    leg(pen, pen.find(body, 33 - far * 8, -1), hock, 16, (14, 8, 4), paint, 1)
    pen.tube("{},{},4 {},{},3.4".format(*hock, *pen.find(hind, 0, -7)), paint, 0)
    for foot in (fore, hind):
        foot.plate("-4,-6 4,-6 5,1 -8,1", season.horn.shifted(-far - .5))
        foot.crease("-2,-3 -3,1", -2)
        foot.blob("-3,-14 3,-14 7,-4! 3,-6! 1,-3! -2,-6! -6,-4!", season.mane.shifted(-far), 1)


def _hours(pen: Pen, pose: Pose, season: Season) -> None:
    """The swallowed hours, seen through its flank."""
    pen.tint(pen.oval(0, 0, 14), 1)
    for turn in range(15, 360, 60):
        pen.at(0, 0, turn).stroke(f"0,-9! 2,-13! 0,{-15 - 4 * season.thawed}!", AMBER[5] if season.thawed else WATER[5])
    pen.ball(0, 0, 10.5, 10.5, BRASS if season.thawed else season.horn)
    pen.ball(0, 0, 8, 8, Paint(AMBER, 4.2 + pose.mix(.6, 1, 1, slump=-2), 7.4, Finish.GLOW))
    for hour in range(0, 360, 90):
        pen.at(0, 0, hour).stroke("0,-6 0,-7", AMBER[2])
    pen.at(0, 0, pose.phase * 360).stroke("0,0 0,-5", AMBER[1])
    pen.stroke("0,0 3,2", AMBER[1])


def figure(season: Season, pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=7, strike=-12, hurt=7), -52 + pose.mix(1, -2, 4, 0, 30) + pose.walk * pose.wave(0, 2),
                  pose.mix(0, 6, -7, 4, -2))
    _legs(pen, body, pose, season, 1)
    body.tube(f"42,-11,3.4 50,{-14 + pose.wave(.2)},4 56,{-9 + 2 * pose.wave(.3)},.7", season.mane)
    for x, y, turn, length in ((8, -20, 18, 17), (17, -16, 30, 21), (27, -14, 38, 16), (36, -13, 50, 11)):
        shard(body.at(x, y, turn), length * (1 - .45 * season.thawed), 4.2)
    fur = Paint(season.hide.ramp, season.hide.low, season.hide.high, Finish.FUR)
    body.blob("-29,-6 -17,-24 0,-25 18,-18 38,-16 47,-4 41,10 26,12! 22,17! 19,14! 13,20! 10,17! 4,22! 0,19! -18,19", fur)
    body.blob("-6,-26 8,-24 20,-19 38,-18 44,-11! 37,-12 33,-8 29,-13! 21,-13 17,-10 13,-15! 2,-16",
              Paint(LEAF, 2.6, 6, Finish.FUR) if season.thawed else Paint(STEEL, 4, 6.4), 1)
    _legs(pen, body, pose, season, 0)
    for x, y in ((33, -2), (39, 1), (35, 5), (28, 2)):
        body.ball(x, y, 1.4, 1, season.mane.ramp[4])
    _hours(body.at(13, 1), pose, season)
    dx, dy = pose.mix(wind=5, strike=-9, hurt=5, slump=-8), pose.mix(0, 5, 26, 2, 24) + pose.wave(.2)
    body.tube(f"-14,-6,15 {dx - 33},{dy - 29},9", season.mane.shifted(-.6))
    for x, y, across, down in LOCKS:
        near = max(0, -y / 26)
        lock = body.at(x + dx * near, y + dy * near * .8)
        lock.tube(f"0,0,6.4 {across * .5},{down * .45},4.8 {across + pose.wave(x / 40)},{down},.5", season.mane, 1)
        lock.crease(f"{across * .1},{down * .1 + 2} {across * .45},{down * .5 + 1} {across * .7},{down * .75}")
    skull = body.at(dx - 36, dy - 31, pose.mix(1, 4, -42, 12, -8))
    _head(skull, pose, season)
    motes(body, pose, ((48, -26), (-52, 6), (30, -40)), 16 if season.thawed else -16, ROSE if season.thawed else BLUE)
    glint(skull, 30, -44, 4 * pose.wave(.3) - 1, AMBER if season.thawed else BLUE)


RIMEHORN = cast("rimehorn", partial(figure, WINTER), height=126, shadow=50, breath_ms=170, stride_ms=110)
RIMEHORN_THAWED = cast("rimehorn_thawed", partial(figure, SPRING), height=126, shadow=50, breath_ms=110, stride_ms=85)
