"""The acting that pen-drawn monsters share: one kind of pose, which each plays in its own way, and the poses of every action."""
import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from bestiary.monsters import Monster
from bestiary.pen import Pen
from cells import FEET, canvas
from pixels import Point, Sprite


class Mood(Enum):
    CALM = auto()
    BLINK = auto()
    RAGE = auto()
    PAIN = auto()


@dataclass(frozen=True)
class Pose:
    """Every amount runs from 0 to about 1."""
    phase: float = 0  # of the breath, or of the stride
    walk: float = 0
    wind: float = 0  # drawn back to attack
    strike: float = 0
    hurt: float = 0
    slump: float = 0
    mood: Mood = Mood.CALM
    facing: str = "left"

    def wave(self, lag: float = 0, beats: int = 1) -> float:
        return math.sin((self.phase * beats - lag) * math.tau)

    def mix(self, sway: float = 0, wind: float = 0, strike: float = 0, hurt: float = 0, slump: float = 0, walk: float = 0) -> float:
        """An offset or an angle, given what it is at the height of each action."""
        return sway * self.wave() + wind * self.wind + strike * self.strike + hurt * self.hurt + slump * self.slump + walk * self.walk

    def step(self, lag: float, reach: float, lift: float) -> Point:
        """How far a walking foot is from its place of rest."""
        return self.walk * reach * self.wave(lag - .25), -self.walk * lift * max(0, self.wave(lag))

    @property
    def gape(self) -> float:
        """How wide the mouth is."""
        return max(self.wind * .5, self.strike, self.hurt * .8, self.slump * .4)


Figure = Callable[[Pen, Pose], None]
ATTACK = (Pose(.1, wind=.55, mood=Mood.RAGE), Pose(.25, wind=1, mood=Mood.RAGE), Pose(.4, wind=.15, strike=.55, mood=Mood.RAGE),
          Pose(.55, strike=1, mood=Mood.RAGE), Pose(.7, strike=.85, mood=Mood.RAGE), Pose(.85, strike=.3))
HURT = (Pose(.1, hurt=.75, mood=Mood.PAIN), Pose(.3, hurt=1, mood=Mood.PAIN), Pose(.6, hurt=.5, slump=.12, mood=Mood.PAIN),
        Pose(.85, hurt=.15, mood=Mood.BLINK))
COLLAPSE = (Pose(.1, hurt=1, mood=Mood.PAIN), Pose(.3, hurt=.5, slump=.35, mood=Mood.PAIN), Pose(.5, slump=.8, mood=Mood.PAIN),
            Pose(.6, slump=1, mood=Mood.PAIN))


def loop(ms: int, walk: float = 0, facing: str = "left") -> list[tuple[Pose, int]]:
    return [(Pose(frame / 8, walk, facing=facing), ms) for frame in range(8)]


def cast(name: str, figure: Figure, height: int, shadow: int, breath_ms: int = 130, stride_ms: int = 80) -> Monster[Pose]:
    """A figure that faces left, with its feet on the pen's origin, given all of a monster's actions. It blinks every other breath."""
    @cache
    def draw(pose: Pose) -> Sprite:
        pen = Pen.over(canvas(), *FEET)
        figure(pen, pose)
        return pen.finished()

    stand = loop(breath_ms) + loop(breath_ms)[:-1] + [(Pose(7 / 8, mood=Mood.BLINK), breath_ms)]
    return Monster(name, draw, height, shadow, stand, loop(stride_ms, 1), ATTACK, HURT, COLLAPSE)
