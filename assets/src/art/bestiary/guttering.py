"""The ghost of a candle left burning: it weeps wax, and conjures with its own snuffer."""
from bestiary.acting import Mood, Pose, cast
from bestiary.features import BRASS, flame, glint, motes
from bestiary.pen import Paint, Pen
from palette import BLUE, CREAM, INK, VIOLET, WATER, WHITE
from pixels import grid

WAX = Paint(VIOLET, 3.4, 6.2)
MELT = Paint(CREAM, 3.8, 6.6)
WOE = "....EE.. ..EEEEE. .EEEEEE. EEEkWEE. EEEkkEE. .EEjEE.. ..EEE..."
SPITE = ".....EEE ...EEEEE .EEEkWEE EEEkWWkE EEEjkkEE .EEEEEE. ..EEE..."
SHUT = "........ ....EE.. ..EEE... EEEE.... .EEEEEE. ........ ........"


def _face(pen: Pen, pose: Pose) -> None:
    art = grid({Mood.CALM: WOE, Mood.RAGE: SPITE}.get(pose.mood, SHUT), {"E": INK, "W": WHITE, "k": WATER[6], "j": BLUE[4]})
    near = art[:, ::-1] if pose.mood is Mood.CALM else art
    pen.stamp(near, 3, 0)
    pen.stamp(near[:, ::-1], -7, 0)
    drop = 12 + pose.gape * 5 + pose.wave()
    mouth = pen.within(pen.blob(f"-2,6 2,8 3,{drop} -2,{drop - 1} -7,{drop} -6,8", INK))
    mouth.ball(-2, drop, 3, 2, BLUE[3])
    pen.stroke("-4,6 -4,8; 0,6 0,9", VIOLET[6])
    pen.tube(f"6,5,.7 6,{8 + pose.phase * 5},1.3", WATER[6])


def _arm(pen: Pen, paint: Paint) -> None:
    pen.blob("2,-3 -6,-3 -13,-3 -16,1 -15,7! -13,2! -11,9! -9,3! -6,7! -4,4 2,4", paint)


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=6, strike=-11, hurt=7), -31 + pose.mix(2, -4, 0, -2, 22), pose.mix(0, 12, -16, 18, 0, -9),
                  squash=(1 + pose.slump * .5, 1 + pose.mix(wind=.1, slump=-.55)))
    hand = body.at(-10, 2, pose.mix(6, 55, 5, 40, -10))
    wand = hand.at(-14, 0, pose.mix(0, -25, -50) - 12)
    wand.tube("0,12,.9 0,-17,.9 -4,-21,.9 -7,-18,.9", BRASS)
    wand.blob("-7,-19! -3,-10! -7,-9 -12,-10!", BRASS)
    _arm(hand, WAX.shifted(-.4))
    flick = 3 * pose.wave(.25)
    trunk = body.within(body.blob(f"-12,-19! 11,-17! 12,-2 13,10 {18 + flick / 2},17 {25 + flick},14! 19,23 8,22! 6,27 3,22! -2,20 "
                                  "-5,25 -7,18! -12,17 -13,4", WAX))
    trunk.crease("7,8 9,16 15,20; -9,12 -8,17; 1,16 3,21")
    body.blob("-14,-19 -8,-23 4,-22 13,-19 15,-12 14,-3 11,-4 10,-12! 7,-11 5,-14! 0,-14 -2,-10 -4,-14! -10,-14! -12,-7 -15,-9", MELT)
    body.ball(0, -19, 8, 2.2, CREAM[3])
    _face(body.at(-1, -5), pose)
    _arm(body.at(11, 5, pose.mix(-8, -50, -30, -45) + 10, .85, (-1, 1)), WAX)
    flame(body.at(0, -22, pose.mix(walk=20, strike=25)), 21 + pose.mix(wind=8, strike=12, hurt=-9, slump=-16),
          7 + pose.mix(wind=2, strike=3, slump=-4), pose, cold=True)
    body.stroke("0,-19 0,-22 1,-24", INK)
    glint(wand, -7, -6, pose.mix(wind=3, strike=4.4) - .4, BLUE)
    if not pose.slump:
        motes(body, pose, ((-9, -26), (10, -28)), 14, BLUE)
        pen.shining().ball(-4, -6 + pose.phase * 6, 1.2, 1.8, VIOLET[6])


GUTTERING = cast("guttering", figure, height=72, shadow=13, breath_ms=110)
