"""A snowdrift that found a shaman's owl mask, and would like everyone to lie down in it."""
from bestiary.acting import Mood, Pose, cast
from bestiary.features import glint, motes
from bestiary.pen import Finish, Paint, Pen
from palette import AMBER, BLUE, CREAM, INK, PINE, RED, TEAL, WHITE, WOOD

SNOW = Paint(BLUE, 3.8, 7)
TWIG = Paint(WOOD, 1.6, 4)


def _heap(pen: Pen, path: str) -> None:
    mask = pen.blob(path, SNOW, 1)
    pen.put(mask & (pen.img == BLUE[6]) & pen.at(-3, -5).shape(path), WHITE)


def _arm(pen: Pen, pose: Pose) -> None:
    pen.tube("0,0,2 -10,-2,1.6! -17,-9,1.3! -19,-17,.7", TWIG)
    pen.tube("-16,-8,1.2 -24,-10,.7", TWIG, 0)
    pen.tube("-11,-3,1.2 -11,-12,.7", TWIG, 0)
    swing = pose.wave(.2)
    pen.stroke(f"-19,-8 {swing - 19},-3", WOOD[1])
    for dx, dy in ((-2, 0), (2, 0), (0, 3)):
        pen.ball(swing - 19 + dx, dy - 2, 2, 2, Paint(RED, 2.4, 5), 1)


def _eye(pen: Pen, pose: Pose) -> None:
    pen.ball(0, 0, 7.6, 7.6, Paint(CREAM, 3.6, 6, Finish.FLAT))
    socket = pen.within(pen.ball(0, 0, 5, 5, INK))
    lid = {Mood.CALM: -1 + pose.wave() * .8, Mood.RAGE: -4}.get(pose.mood, 2.6)
    socket.ball(0, 0, 3.8, 3.8, Paint(TEAL if pose.mood is Mood.RAGE else AMBER, 4.6, 7.4, Finish.GLOW), 0)
    socket.ball(0, 0, 1.6, 2.2, INK)
    socket.plate(f"-6,-6 6,-6 6,{lid - 1} -6,{lid}", WOOD[3])
    socket.stroke(f"-6,{lid} 6,{lid - 1}", INK)


def _mask(pen: Pen, pose: Pose) -> None:
    for turn, ramp in ((-24, TEAL), (24, TEAL), (0, RED)):
        plume = pen.at(0, -9, turn + 4 * pose.wave(.2))
        plume.tube("0,0,1.2 0,-9,2.8 0,-16,.7", Paint(ramp, 2, 4.6))
        plume.crease("0,-2 0,-12", 1)
    wood = pen.within(pen.blob("0,-10 9,-12 18,-20! 16,-8 17,2 11,12 0,17! -11,12 -16,2 -15,-8 -17,-20! -9,-12", Paint(WOOD, 2.4, 5.8)))
    wood.stroke("-8,10! -5,12! -3,10!; 8,10! 5,12! 3,10!; -2,13! 0,15! 2,13!", CREAM[4])
    for side in (-1, 1):
        _eye(pen.at(side * 8, 0, squash=(side, 1)), pose)
        pen.tube(f"0,-3,1 {side * 7},-8,1.8 {side * 16},-17,.6", Paint(RED, 2, 4.2))
    pen.ball(0, 8, 2.4, 1 + pose.gape * 5, INK)
    pen.blob("0,-2! 3,3 0,10! -3,3", Paint(AMBER, 3.4, 6.4))


def figure(pen: Pen, pose: Pose) -> None:
    tall = 1 + pose.mix(.03, .22, -.12, .06, -.6) + pose.walk * .07 * pose.wave()
    lean = pose.mix(0, 9, -20, 9, 0, -3) + pose.walk * 3 * pose.wave(.25)
    base = pen.at(pose.mix(strike=-5), 0, squash=(tall ** -.4, tall))
    chest = pen.at(lean * .7, -25 * tall)
    _arm(chest.at(-18, 6, pose.mix(6, 35, -30, 25, -35) + 10, .88), pose)
    bough = chest.at(18 + lean * .3, -10 * tall, 40 + pose.mix(3, slump=30))
    for y in (0, -5, -10):
        bough.plate(f"{-7 - y * .3},{y} 0,{y - 10} {7 + y * .3},{y} 0,{y - 2}", Paint(PINE, 2.4, 5.4), 1)
    _heap(base, f"-24,-4 {lean * .5 - 22},-20 {lean - 15},-38 {lean - 2},-47 {lean + 11},-42 {lean * .6 + 21},-26 "
          "27,-12 27,-3 0,0")
    _heap(pen.at(lean + 5, -43 * tall), "-11,2 -6,-7 3,-11 11,-16! 11,-6 9,3 0,6")
    _heap(base, "4,-8 10,-19 20,-19 27,-10 33,-3 28,2 10,3")
    _heap(base, "-31,-1 -26,-10 -17,-13 -7,-7 -6,2 -20,3")
    _heap(base, f"-13,1 -8,{-8 - pose.wave(.3)} 3,-10 13,-5 16,2 2,5")
    _arm(chest.at(17, 6, pose.mix(-6, -45, -20, -30, 35) + 8, .88, squash=(-1, 1)), pose)
    _mask(pen.at(lean - 4, -29 * tall + pose.wave(.15), pose.mix(3, 10, -14, 22, -24)), pose)
    motes(pen, pose, ((-27, -42), (30, -40)), -18, BLUE)
    for x, y in ((-44, -28), (-52, -16), (-38, -10)):
        glint(pen, x, y, pose.strike * 4 - 1, BLUE)


DRIFT = cast("drift", figure, height=57, shadow=32, breath_ms=190, stride_ms=100)
