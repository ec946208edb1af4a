"""How each weapon is fought with. Poses face right."""
import math
from dataclasses import dataclass, replace

from pixels import Point
from poses import Pose, Timeline

ATTACK_MS = (70, 90, 40, 80, 60, 60)  # gather, wind up, swing; at 200 ms: strike, follow through, recover
BOUNCE = (0, 0, 1, 2, 2, 2, 1, 0)


@dataclass(frozen=True)
class Style:
    stance: Pose
    swing: tuple[Pose, Pose, Pose, Pose, Pose, Pose]
    channel: Pose
    focus: Point  # where magic gathers, from the neck
    block: Pose
    recoil: Pose
    beat_ms: int  # of a frame while waiting
    fidget: tuple[tuple[tuple[Point, Point], tuple[float | None, float | None]], ...]  # the stance's hands and aims, frame by frame

    def _bounce(self, frame: int) -> Pose:
        """The hips lead; the head and the hands follow a frame behind."""
        (x, y), dip, lag = self.stance.body, BOUNCE[frame], BOUNCE[frame - 1] - BOUNCE[frame]
        far, near = ((hand_x, hand_y + lag) for hand_x, hand_y in self.stance.hands)
        return replace(self.stance, body=(x + (2 <= frame <= 5), y + dip - 1), hands=(far, near), nod=max(lag, 0),
                       phase=frame * math.tau / 8)

    def ready(self) -> Timeline:
        """Two bounces on the knees, a blink, and the hero's own fidget."""
        bounce = [(self._bounce(frame), self.beat_ms) for frame in range(8)]
        fidget = [(replace(self.stance, hands=hands, aim=aim, phase=i * math.tau / len(self.fidget)), self.beat_ms)
                  for i, (hands, aim) in enumerate(self.fidget)]
        return [*bounce, (replace(bounce[0][0], face="shut"), self.beat_ms), *bounce[1:], *fidget]

    def attack(self) -> Timeline:
        return [(replace(pose, wind=.5 if i < 2 else 1, phase=i * 1.3, face="fierce" if 2 <= i <= 4 else ""), ms)
                for i, (pose, ms) in enumerate(zip(self.swing, ATTACK_MS))]

    def lunge(self) -> Pose:
        """The instant of the blow, without its trail."""
        return replace(self.swing[3], wind=1, face="fierce", smear=None)

    def cast(self) -> Timeline:
        """Lifted off the ground, while sparks circle the weapon."""
        (x, y), timeline = self.focus, []
        for i, up in enumerate((1, 2, 3, 3, 2, 1)):
            turn = i * math.tau / 6
            sparks = tuple((x + 7 * math.cos(turn + half), y + 5 * math.sin(turn + half)) for half in (0, math.pi))
            timeline.append((replace(self.channel, feet=((3, -up - 2), (-3, -up)), body=(0, -up), wind=1, phase=turn, face="shut",
                                     sparks=sparks, aura=True), 90))
        return timeline

    def guard(self) -> Timeline:
        return [(replace(self.block, wind=.5, phase=i * math.tau / 4), 180) for i in range(4)]

    def hurt(self) -> Timeline:
        """Doubled up, thrown back off the feet, and landing in a skid."""
        struck = replace(self.recoil, face="wince", wind=.2)
        return [(replace(struck, feet=((5, -2), (-4, 0)), body=(-5, 2), lean=3, nod=2), 50),
                (replace(struck, feet=((4, -7), (-5, -4)), body=(-7, -3), lean=-5, phase=2), 100),
                (replace(struck, feet=((3, -2), (-12, 0)), body=(-7, 4), lean=-2, phase=4), 80),
                (replace(self.stance, feet=((5, 0), (-10, 0)), body=(-3, 4), lean=3, nod=1, face="fierce"), 70)]

    def collapse(self) -> Timeline:
        """The way down to the ground."""
        kneeling = Pose(((5, 0), (-8, -1)), ((10, 7), (6, 9)), (-1, 6), lean=3, nod=2, face="faint", aim=(None, 63.4))
        return [self.hurt()[1], (kneeling, 260)]


SET = ((7, 0), (-8, 0))
CLOSE = ((4, 0), (-4, 0))
LEAP = ((9, -3), (-9, -1))
LUNGE = ((12, 0), (-10, -1))

FENCER = Style(
    stance=Pose(SET, ((6, 10), (9, 8)), (0, 2), lean=1, wind=.7, aim=(None, 45)),
    swing=(Pose(SET, ((7, 7), (-4, 6)), (-1, 3), aim=(None, -45)),
           Pose(SET, ((9, 5), (-10, -1)), (-2, 3), lean=-2, aim=(None, -45)),
           Pose(LEAP, ((-7, 7), (11, 0)), (2, 1), lean=2, aim=(None, 45), smear=(33, -45, 40)),
           Pose(LUNGE, ((-10, 5), (11, 6)), (4, 4), lean=4, aim=(None, 90), smear=(34, -5, 92)),
           Pose(LUNGE, ((-11, 3), (7, 10)), (4, 4), lean=4, nod=1, aim=(None, 116.6), smear=(32, 75, 112)),
           Pose(SET, ((-5, 8), (8, 9)), (2, 3), lean=2, aim=(None, 63.4))),
    channel=Pose(CLOSE, ((12, 7), (14, 4)), aim=(None, 0)), focus=(16, -21),
    block=Pose(SET, ((12, 9), (13, 5)), (-3, 4), lean=-1, nod=1, aim=(None, 0)),
    recoil=Pose(SET, ((10, 3), (5, 9)), aim=(None, 116.6)),
    beat_ms=100, fidget=tuple((((5, 10), (12, 6 + aim // 45)), (None, aim)) for aim in (63.4, 90, 90, 63.4, 26.6, 0, 0, 26.6)))

LAMPLIGHTER = Style(
    stance=Pose(((5, 0), (-5, 0)), ((11, 4), (8, 9)), (0, 1), lean=1, wind=.5, aim=(None, 26.6)),
    swing=(Pose(SET, ((5, 8), (-5, 8)), (-1, 1), aim=(None, -45)),
           Pose(SET, ((8, 5), (-8, 3)), (-2, 2), lean=-2, aim=(None, -63.4)),
           Pose(LEAP, ((9, 3), (7, 6)), (1, 0), lean=2, aim=(None, 45), smear=(35, -45, 40)),
           Pose(SET, ((11, 5), (6, 8)), (3, 2), lean=4, aim=(None, 63.4), smear=(35, -20, 62)),
           Pose(SET, ((10, 6), (5, 6)), (3, 2), lean=4, nod=1, aim=(None, 90), smear=(35, 40, 85)),
           Pose(SET, ((10, 6), (7, 9)), (1, 2), lean=2, aim=(None, 45))),
    channel=Pose(CLOSE, ((13, -1), (13, 4)), aim=(None, 0)), focus=(22, -14),
    block=Pose(SET, ((12, 1), (12, 6)), (-2, 3), lean=-1, nod=1, aim=(None, 0)),
    recoil=Pose(SET, ((10, 3), (7, 8)), aim=(None, 45)),
    beat_ms=130, fidget=tuple((((12, 4 - lift), (9 + lift, 9 - lift)), (None, 26.6 - lift * 8.8)) for lift in (1, 2, 3, 3, 3, 2, 1)))

KNIFER = Style(
    stance=Pose(((8, 0), (-8, 0)), ((11, 6), (-9, 6)), (1, 3), lean=2, wind=.9, aim=(63.4, -90)),
    swing=(Pose(SET, ((7, 7), (-9, 4)), (-1, 4), lean=1, aim=(45, -63.4)),
           Pose(SET, ((12, 4), (-11, 2)), (-2, 5), lean=1, nod=1, aim=(26.6, -45)),
           Pose(LEAP, ((12, 7), (-10, 2)), (4, 1), lean=4, aim=(116.6, -45), smear=(24, 20, 115)),
           Pose(LUNGE, ((-10, 4), (12, 4)), (5, 3), lean=5, aim=(-63.4, 63.4), smear=(26, 135, 68)),
           Pose(LUNGE, ((-10, 5), (13, 1)), (5, 3), lean=3, aim=(-90, 26.6), smear=(27, 105, 40)),
           Pose(SET, ((10, 7), (-7, 7)), (3, 3), lean=2, aim=(63.4, -90))),
    channel=Pose(CLOSE, ((13, 3), (-10, 5)), (0, 1), aim=(26.6, -63.4)), focus=(20, -10),
    block=Pose(SET, ((15, 7), (9, 8)), (-3, 5), nod=1, aim=(0, 45)),
    recoil=Pose(SET, ((10, 3), (-9, 6)), aim=(45, -116.6)),
    beat_ms=75, fidget=tuple((((12, 4), (-9, 6)), (63.4 + turn * 90, -90)) for turn in range(1, 9)))

SMITH = Style(
    stance=Pose(SET, ((11, 7), (6, 10)), (0, 2), wind=.5, aim=(None, 63.4)),
    swing=(Pose(SET, ((5, 8), (-6, 5)), (-1, 3), lean=-1, aim=(None, -45)),
           Pose(((7, -3), (-7, 0)), ((8, 3), (-9, 0)), (-2, 1), lean=-3, aim=(None, -63.4)),
           Pose(LEAP, ((9, 5), (12, 3)), (1, -1), lean=2, aim=(None, 45), smear=(34, -60, 35)),
           Pose(LUNGE, ((12, 9), (8, 10)), (3, 5), lean=4, nod=1, aim=(None, 90), smear=(35, -5, 95)),
           Pose(LUNGE, ((12, 9), (8, 9)), (3, 6), lean=5, nod=2, aim=(None, 90), sparks=((38, 12), (15, 17))),
           Pose(SET, ((10, 8), (6, 10)), (1, 3), lean=2, aim=(None, 63.4))),
    channel=Pose(CLOSE, ((8, 6), (12, 2)), aim=(None, 45)), focus=(28, -20),
    block=Pose(SET, ((15, 5), (15, 1)), (-3, 2), lean=-1, nod=1, aim=(None, 180)),
    recoil=Pose(SET, ((10, 3), (4, 10)), aim=(None, 90)),
    beat_ms=125, fidget=tuple((((11, 7 - lift), (6, 10)), (None, 63.4 - lift * 9.2)) for lift in (1, 2, 2, 0, -1, 1, 2, 0)))

KITER = Style(
    stance=Pose(SET, ((11, 3), (5, 9)), (-1, 2), lean=-1, wind=.8, aim=(26.6, None)),
    swing=(Pose(SET, ((8, -1), (-5, 8)), (-2, 3), lean=-1, aim=(-26.6, None)),
           Pose(((7, -3), (-7, 0)), ((3, -2), (7, 7)), (-3, 2), lean=-3, aim=(-63.4, None)),
           Pose(LEAP, ((11, 0), (-7, 7)), (0, 0), lean=2, aim=(45, None), smear=(44, -50, 40)),
           Pose(LUNGE, ((12, 6), (-10, 4)), (2, 4), lean=4, aim=(90, None), smear=(48, 5, 85)),
           Pose(LUNGE, ((10, 8), (-10, 2)), (2, 4), lean=4, nod=1, aim=(100, None), smear=(46, 65, 100)),
           Pose(SET, ((10, 5), (-2, 9)), (0, 3), lean=1, aim=(45, None))),
    channel=Pose(CLOSE, ((12, -1), (10, 6)), lean=-1, aim=(12, None)), focus=(19, -32),
    block=Pose(SET, ((-12, 4), (7, 2)), (-3, 5), nod=2, aim=(90, None)),
    recoil=Pose(SET, ((10, 3), (-8, 5)), aim=(63.4, None)),
    beat_ms=105, fidget=tuple((((11 - tug, 3 + tug), (5, 9)), (26.6 + tug * 6, None)) for tug in (1, 3, 2, -1, -2, -2, -1)))
