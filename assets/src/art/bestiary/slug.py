"""A slug of molten slag under a cooling crust, with the foundry's chimneys still stuck in its back."""
from bestiary.acting import Pose, cast
from bestiary.features import IRON, dapples, eye, flame, motes, vapour
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, CREAM, RED, ROCK

MOLTEN = Paint(AMBER, 3.6, 7, Finish.GLOW)
CRUST = Paint(ROCK, 0, 2.2, Finish.FLAT)
HOODED = ".....EEEE EEEEEEE.. .WEEWWW.. .WEEWW... ..kkk...."
SLABS = ("-9,-27 -2,-32 8,-33 7,-24 -1,-20 -7,-22", "11,-32 20,-27 26,-20 18,-17 10,-23", "28,-18 36,-11 42,-7 31,-6 22,-14",
         "1,-17 8,-21 16,-15 13,-8 4,-9", "19,-12 28,-4 17,-5", "-8,-18 -3,-17 0,-9 -6,-10")


def _head(pen: Pen, pose: Pose) -> None:
    for side in (-1, 1):
        x, y = side * (7 + pose.slump * 7) - 2 + pose.wave(.2 * side) * 1.4, -20 + pose.mix(wind=3, hurt=8, slump=13) + side
        pen.tube(f"{side * 4},-9,2.4 {x * .8},{y * .75},1.5 {x},{y},1.8", Paint(AMBER, 4, 6.4), 0)
        pen.ball(x, y, 5, 4.6, MOLTEN.shifted(.4), 1)
        pen.blob(f"{x - 5.5},{y - 1}! {x - 2},{y - 5} {x + 3},{y - 5} {x + 5.5},{y - 1}!", Paint(RED, 2, 4.6), 0)
        eye(pen, x, y + 1, pose, HOODED, AMBER, side)
    low = 6 + pose.gape * 6
    maw = pen.within(pen.blob(f"-10,5! -7,-1 1,-1 7,6! 1,{low} -6,{low}", RED[0]))
    maw.ball(-3, low + 1, 5, 2 + pose.gape * 3, Paint(RED, 3, 5, Finish.GLOW), 0)
    for x, length in ((-6, 3), (0, 4)):
        pen.tube(f"{x},-2,1.4 {x},{length - 2 + pose.wave(x / 7) * .7},.9", AMBER[6])
    pen.tube(f"-8,6,1 -9,{9 + pose.phase * 6},1.5", AMBER[7])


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
    for slab in SLABS:
        crust = back.within(back.plate(slab, CRUST, 2))
        crust.tint(~back.at(2, 3).shape("! ".join(slab.split()) + "!"), 1)
    _head(pen.at(x, y, pose.mix(0, 16, -6, 18)), pose)
    motes(pen, pose, ((-4, -34), (32, -16)), 16)


SLUG = cast("slug", figure, height=55, shadow=36, breath_ms=150, stride_ms=120)
