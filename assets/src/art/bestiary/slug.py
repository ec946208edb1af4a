"""A slug of molten slag under a cooling crust, with the foundry's chimneys still stuck in its back."""
from bestiary.acting import Pose, cast
from bestiary.features import IRON, SLY, dapples, eye, flame, motes, vapour
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, CREAM, RED, ROCK

MOLTEN = Paint(AMBER, 3.6, 7, Finish.GLOW)
CRUST = Paint(ROCK, .2, 2.8)
SLABS = ((30, -8, .65, 30), (21, -13, .9, 25), (-7, -24, .85, -5), (9, -22, 1.1, 18), (11, -9, .75, 170), (-2, -12, .8, 200))


def _head(pen: Pen, pose: Pose) -> None:
    for side in (-1, 1):
        x, y = side * (7 + pose.slump * 7) - 2 + pose.wave(.2 * side) * 1.4, -20 + pose.mix(wind=3, hurt=8, slump=13) + side
        pen.tube(f"{side * 4},-5,2.6 {x * .8},{y * .7},1.6 {x},{y},1.8", MOLTEN.shifted(-.5), 0)
        pen.ball(x, y, 5, 4.6, MOLTEN.shifted(.4), 1)
        pen.blob(f"{x - 5.5},{y - 1}! {x - 2},{y - 5.5} {x + 3},{y - 5.5} {x + 5.5},{y - 1}!", CRUST.shifted(.6), 0)
        eye(pen, x, y + 1, pose, SLY, RED, side)
    low = 4 + pose.gape * 8
    maw = pen.within(pen.blob(f"-12,3! -8,-2 1,-2 7,4! 1,{low} -7,{low}", RED[0]))
    maw.ball(-3, low + 1, 5, 2 + pose.gape * 3, Paint(RED, 3, 5, Finish.GLOW), 0)
    for x, length in ((-8, 3), (-3, 4), (2, 2)):
        pen.tube(f"{x},-3,1.4 {x},{length - 2 + pose.wave(x / 7) * .7},.9", AMBER[6])
    pen.tube(f"-10,4,1 -11,{7 + pose.phase * 6},1.5", AMBER[7])


def figure(pen: Pen, pose: Pose) -> None:
    creep = pose.mix(.6) + pose.walk * 3 * pose.wave()
    x, y = -20 + pose.mix(wind=9, strike=-18, hurt=9, slump=-7) - creep, -28 + pose.mix(1, -10, 7, -2, 19)
    back = pen.at(0, 0, squash=(1 + creep / 50 + pose.slump * .1, 1 + pose.mix(.03, .05, -.1, .08, -.45)))
    for dx, top, turn in ((6, 19, 6), (18, 15, 22)):
        pipe = pen.at(*pen.find(back, dx, -26 + dx * .3), turn + pose.slump * 30)
        pipe.plate(f"-3,2 -3,{-top} 3,{-top} 3,2", IRON)
        pipe.tube(f"-3.5,{-top},1.4 3.5,{-top},1.4", IRON.shifted(.8))
        pipe.crease(f"-3,{6 - top} 3,{6 - top}", -2)
        if dx < 10:
            flame(pipe.at(0, -top - 2).shining(), 9 + pose.mix(wind=8, strike=12, slump=-8), 3.4, pose)
        else:
            vapour(pipe.at(0, -top - 4), pose, (2, -13), 3, Paint(CREAM, 2, 4.4))
    pen.blob(f"-33,0 -26,-4 30,-4 {44 + creep},-1 34,3 22,2 14,5 2,3 -10,5 -20,3", Paint(RED, 2, 4.6))
    flesh = (back.shape("-24,-2 -18,-18 -6,-29 10,-30 25,-19 34,-9 43,-6! 34,0 5,2")
             | pen.shape(f"-29,0 {x * .5 - 17},{y * .45} {x - 13},{y} {x - 7},{y - 10} {x + 6},{y - 10} {x + 13},{y + 2} 0,-10 -6,2"))
    pen.put(flesh, Paint(RED, 2.6, 4.6), 1)
    heat = pen.within(flesh)
    heat.put(back.shape("-20,-4 -6,-27 10,-28 36,-6 5,-2") | pen.shape(f"-25,-2 {x - 11},{y} {x},{y - 10} {x + 9},{y} -6,-4"),
             MOLTEN.shifted(.3))
    heat.tint(dapples(pen.at(0, pose.phase * 2), 2.6, 2) > .62, -1)
    for dx, dy, size, turn in SLABS:
        slab = pen.at(*pen.find(back, dx, dy), turn, size)
        slab.within(slab.plate("-8,-3 -3,-8 5,-7 9,-1 5,5 -5,5", CRUST, 2)).plate("-7,-3 -3,-7 4,-6 1,-2", ROCK[3])
    _head(pen.at(x, y, pose.mix(0, 16, -6, 18)), pose)
    motes(pen, pose, ((-4, -34), (32, -16)), 16)


SLUG = cast("slug", figure, height=55, shadow=36, breath_ms=150, stride_ms=120)
