"""The ghost of a candle left burning: it weeps wax, and conjures with its own snuffer."""
from bestiary.acting import Mood, Pose, cast
from bestiary.features import BRASS, flame, glint, motes
from bestiary.pen import Paint, Pen
from palette import BLUE, CREAM, INK, VIOLET, WATER, WHITE
from pixels import grid

WAX = Paint(CREAM, 3.2, 6)
MELT = Paint(CREAM, 4.6, 6.8)
WRAITH = Paint(VIOLET, 2.8, 6)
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
    pen.stroke("-4,6 -4,8; 0,6 0,9", CREAM[5])
    pen.tube(f"6,5,.7 6,{8 + pose.phase * 5},1.3", BLUE[5])


def _arm(pen: Pen) -> None:
    pen.tube("0,0,3 -6,3,2.2 -12,0,2.8", MELT.shifted(-.5))
    for x, length in ((-14, 6), (-11, 9), (-6, 8)):
        pen.tube(f"{x},1,1.2 {x},{length - 2},.8 {x},{length},1.3", MELT.shifted(-.5), 0)


def _candle(pen: Pen, pose: Pose) -> None:
    flick = 3 * pose.wave(.25)
    pen.tube(f"-1,8,10.5 1,19,8 {10 + flick / 2},25,4 {18 + flick},22,2.2 {19 + flick},15,.6", WRAITH)
    pen.crease(f"-3,18 3,24 {9 + flick / 2},26")
    pen.blob("-11,-25! 10,-22! 11,-2 12,11 12,18 9,18 8,13! 5,14 4,20 1,20 0,14! -4,14 -5,23 -8,23 -9,14! -12,13 -12,0", WAX)
    pen.blob("-13,-25 -7,-29 4,-27 12,-23 14,-16 14,-4 11,-4 10,-15! 7,-14 5,-19! 1,-19 0,-14 -3,-14 -4,-20! -9,-20! -11,-10 -14,-11", MELT)
    pen.ball(0, -24, 8, 2.2, BLUE[5])
    pen.ball(0, -24, 4, 1.2, WATER[6])


def figure(pen: Pen, pose: Pose) -> None:
    body = pen.at(pose.mix(wind=6, strike=-11, hurt=7), -33 + pose.mix(2, -4, 0, -2, 22), pose.mix(0, 12, -16, 18, 0, -9),
                  squash=(1 + pose.slump * .4, 1 + pose.mix(wind=.1, slump=-.5)))
    hand = body.at(-10, 3, pose.mix(6, 40, 10, 25, -10))
    wand = hand.at(-12, 0, pose.mix(0, -45, -50, -30) - 8)
    wand.tube("0,12,.9 0,-17,.9 -3,-21,.9 -6,-18,.9", BRASS)
    wand.blob("-6,-20! -2,-10! -6,-9 -11,-10!", BRASS)
    _arm(hand)
    _candle(body, pose)
    _face(body.at(-1, -7), pose)
    _arm(body.at(11, 4, pose.mix(-8, -50, -30, -45), .9, (-1, 1)))
    flame(body.at(0, -27, pose.mix(walk=20, strike=25)).shining(), 20 + pose.mix(wind=8, strike=12, hurt=-9, slump=-15),
          7 + pose.mix(wind=2, strike=3, slump=-4), pose, cold=True)
    body.shining().stroke("0,-24 0,-27 1,-29", INK)
    glint(wand, -6, -6, pose.mix(wind=3, strike=4.4) - .4, BLUE)
    if not pose.slump:
        motes(body, pose, ((-9, -30), (10, -32)), 14, BLUE)
        pen.shining().ball(-7, -7 + pose.phase * 7, 1.2, 1.8, CREAM[6])


GUTTERING = cast("guttering", figure, height=76, shadow=13, breath_ms=110)
