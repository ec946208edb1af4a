"""The paper doll: drawn heads, torsos, boots and gear, joined by lit tubes for arms, legs and loose cloth."""
import math
from dataclasses import dataclass, replace

import numpy as np

import parts
from gear import Gear, smear
from palette import AMBER, CREAM, INK, RED, SKIN, STEEL, TEAL, WHITE, WOOD, Ramp
from pixels import Mask, Point, Sprite, blit, coords, grid, grown, layer, limb, line, moved, new, outlined, placed, shade
from poses import DOWN, RIGHT, UP, Pose

WIDTH, HEIGHT, FOOT_X, FOOT_Y = 128, 96, 64, 80  # the working cell, and the point between the feet
COMMON = (CREAM.keys("Uuvw", 3) | WOOD.keys("lmnoO", 2) | STEEL.keys("xyzZ", 2) | SKIN.keys("ksSL", 3) | TEAL.keys("CD", 4)
          | AMBER.keys("Hh", 2) | AMBER.keys("gGK", 5) | {"Z": WHITE, "W": WHITE, "E": INK, "M": RED[1], "f": RED[5]})
Tone = tuple[Ramp, float, float]  # a material with its darkest and lightest step


@dataclass(frozen=True)
class Build:
    neck: int = 26  # height of the chin above the feet
    trunk: int = 12  # from the chin down to the hips
    shoulders: float = 6  # half their width
    girth: float = 2.3  # radius of a limb
    reach: float = 1  # scales arm swings
    stride: float = 1  # scales steps
    boot: int = 5  # rows of it that show: fewer make a shoe
    beard: int = 0  # rows of the head that hang below the chin


@dataclass(frozen=True)
class Trail:
    """A scarf, tail or braid, which hangs at rest and streams out in the wind."""
    tone: Tone
    drop: int  # of its root, below the neck
    length: tuple[float, float]  # at rest and in full wind
    radii: tuple[float, ...]
    shows_in_front: bool = False


@dataclass(frozen=True)
class Carry:
    """How gear is carried on the field, in one view."""
    hand: int
    at: Point
    aim: float = 0
    behind: bool = False
    mirrored: bool = False
    tilt: float = 0  # added to the aim when leaning into a run


@dataclass(frozen=True)
class Person:
    name: str
    head: str
    torso: str
    legend: dict[str, int]
    build: Build
    sleeve: Tone
    trousers: Tone
    forearm: Tone | None = None  # a bracer, a glove or bare skin
    pauldron: str = ""
    trail: Trail | None = None
    gear: Gear | None = None
    carry: tuple[Carry, Carry, Carry] | None = None  # by view; without it, gear shows only in battle
    blinks: bool = True
    breath_ms: int = 2200  # differs from one to the next, so that a crowd does not breathe in step

    def part(self, text: str, view: int | None = None, views: int = 3) -> Sprite:
        return grid(text if view is None else " ".join(text.split()[view::views]), COMMON | self.legend)


class Doll:
    """One person in one pose, assembled from back to front."""

    def __init__(self, person: Person, view: int, pose: Pose) -> None:
        self.person, self.build, self.view, self.pose = person, person.build, view, pose
        self.side = view == RIGHT
        self.img = new(WIDTH, HEIGHT)
        self.hips_x = FOOT_X + pose.body[0]
        self.x, self.y = self.hips_x + pose.lean, FOOT_Y - self.build.neck + pose.body[1]  # the neck
        self.strings = new(WIDTH, HEIGHT)  # too thin for an outline
        self.carry = person.carry[view] if person.carry and pose.aim == (None, None) else None

    def put(self, part: Sprite, x: float, y: float) -> None:
        layer(self.img, placed(self.img, part, x, y), 1)

    def leg(self, i: int) -> None:
        forward, down = self.pose.feet[i]
        rise, ankle = min(0, self.pose.body[1]), self.build.boot
        x = FOOT_X + round(forward * (self.build.stride if self.side else 1)) - .5
        y = FOOT_Y + round((down - rise) * self.build.stride) + rise
        hip = (self.hips_x - .5 + ((1, -1)[i] if self.side else (-3, 3)[i]), self.y + self.build.trunk)
        bend = self.side * (.5 - down * .6 + self.pose.body[1] * .7)
        knee = ((hip[0] + x) / 2 + bend, (hip[1] + y - ankle) / 2)
        girth = self.build.girth
        part = limb(self.img, [hip, knee, (x, y - ankle)], [girth + .5, girth + .2, girth - .2], *self.person.trousers)
        boot = parts.BOOT_FRONT if not self.side else parts.BOOT_TIPTOE if down and forward < 0 else parts.BOOT_SIDE
        blit(part, self.person.part(boot)[5 - ankle:], x - 2.5 + (i == 1 and not self.side), y - ankle)
        shade(part, part > 0, -(self.side and i == 0))
        layer(self.img, part, 1)

    def torso(self) -> None:
        """Rows slide sideways: with the lean above the hips, with the wind below."""
        rows, trunk = self.person.part(self.person.torso, self.view), self.build.trunk
        sway = math.sin(self.pose.phase) * min(1, self.pose.wind * 5) - 2 * self.side * self.pose.wind ** 2
        part = np.zeros_like(self.img)
        for row in range(len(rows)):
            slide = self.pose.lean * min(1, (trunk - row) / (trunk - 2)) if row < trunk else sway * min(1, (row - trunk + 1) / 6)
            blit(part, rows[row:row + 1], self.hips_x - rows.shape[1] // 2 + round(slide), min(self.y - 1 + row, FOOT_Y - 1))
        layer(self.img, part, 1)

    def head(self) -> None:
        head = self.person.part(self.person.head, self.view)
        chin = len(head) - self.build.beard
        if self.pose.face and self.view != UP and self.person.blinks:
            blit(head, self.person.part(parts.EXPRESSIONS[self.pose.face], self.view, 2), head.shape[1] // 2 - 10, chin - 7)
        self.put(head, self.x - head.shape[1] // 2 + self.side * (self.pose.lean > 2), self.y - chin + self.pose.nod)

    def wrist(self, i: int) -> Point:
        """The centre of a hand, which lies between pixels."""
        x, y = self.pose.hands[i]
        if self.carry and self.carry.hand == i:
            x, y = self.carry.at
        else:
            wider = 0 if self.side else math.copysign(self.build.shoulders - 6 * self.build.reach, x)
            x, y = x * self.build.reach + wider, y * self.build.reach
        return self.x + round(x) - .5, self.y + round(y) + .5

    def gear(self, i: int, behind: bool) -> None:
        carry = self.carry if self.carry and self.carry.hand == i else None
        aim = carry.aim + carry.tilt * (self.pose.lean > 2) if carry else self.pose.aim[i]
        if self.person.gear and aim is not None and behind == bool(carry and carry.behind):
            grip = self.fly(self.wrist(i), aim, self.person.gear.string) if self.person.gear.string else self.wrist(i)
            layer(self.img, self.person.gear.held(self.img, COMMON | self.person.legend, grip, aim, bool(carry and carry.mirrored)), 1)

    def fly(self, hand: Point, aim: float, length: int) -> Point:
        """Pay out a sagging line; the wind tugs at its far end, which is returned."""
        x = hand[0] + round(length * math.sin(math.radians(aim)) + 1.5 * math.cos(self.pose.phase)) + .5
        y = hand[1] - round(length * math.cos(math.radians(aim)) + 1.5 * math.sin(self.pose.phase)) + .5
        path = [(hand[0] + (x - hand[0]) * t, hand[1] + (y - hand[1]) * t + 12 * t * (1 - t)) for t in np.linspace(0, 1, 6)]
        self.strings[line(self.img, [(px, py + 1) for px, py in path])] = CREAM[1]
        self.strings[line(self.img, path)] = CREAM[5]
        tail = [(x - 12 * math.sin(math.radians(aim)) + i * 3, y + 12 * math.cos(math.radians(aim)) + i * 1.2
                 + min(i, 2) * math.sin(self.pose.phase * 2 - i * 1.4)) for i in range(5)]
        layer(self.img, limb(self.img, tail, (.7, 1.2, .9, 1.3, .7), RED, 3, 5), 1)
        return x, y

    def sling(self) -> None:
        gear = self.person.gear
        if gear and gear.string and self.pose.aim == (None, None) and self.pose.face != "faint":
            across, aim = ((5, 26.6), (-8, -26.6), (-1, -26.6))[self.view]
            slung = gear.held(self.img, COMMON | self.person.legend, (self.x + across, self.y + 4), aim)
            layer(self.img, slung, 1)

    def hand(self, i: int) -> None:
        x, y = self.wrist(i)
        self.put(self.person.part(parts.HAND), x - 1.5, y - 1.5)

    def shoulder(self, i: int) -> Point:
        """In profile, the near shoulder rolls forward after a hand that reaches far."""
        roll = min(3, max(0, self.wrist(i)[0] - self.x - 6) // 2)
        across = (2, roll - 1)[i] if self.side else (-1, 1)[i] * self.build.shoulders
        return self.x - .5 + across, self.y + 4 * self.build.reach

    def arm(self, i: int) -> None:
        (x, y), shoulder, girth = self.wrist(i), self.shoulder(i), self.build.girth
        slack = max(0, 6 * self.build.reach - math.dist(shoulder, (x, y - 1))) * .5
        sag = min(1.5, abs(x - shoulder[0]) / 6)
        elbow = ((shoulder[0] + x) / 2 + (-1 if self.side else (-1, 1)[i] * slack), (shoulder[1] + y - 1) / 2 + slack + sag)
        part = limb(self.img, [shoulder, elbow, (x, y - 1)], [girth, girth - .2, girth - .2], *self.person.sleeve)
        if self.person.forearm:
            cuff = ((elbow[0] * 2 + x) / 3, (elbow[1] * 2 + y) / 3 + .5)
            blit(part, limb(self.img, [cuff, (x, y - 1)], [max(girth - .2, 2.1)] * 2, *self.person.forearm), 0, 0)
        shade(part, part > 0, -(self.side and i == 0))
        layer(self.img, part)
        if self.person.pauldron and i == (self.view != DOWN):
            self.put(self.person.part(self.person.pauldron), math.floor(shoulder[0] - 3), self.y + 1 + self.side)
        self.gear(i, behind=False)
        self.hand(i)

    def trail(self) -> None:
        trail, wind, phase = self.person.trail, self.pose.wind, self.pose.phase
        if not trail or (self.view == DOWN and not trail.shows_in_front):
            return
        # By view: where it is rooted, and its angle from hanging straight, towards the left of the picture.
        root, angle = ((4, -.7 - .9 * wind), (-5, .25 + 1.25 * wind), (1, .12 + .3 * wind * math.sin(phase)))[self.view]
        length = trail.length[0] + (trail.length[1] - trail.length[0]) * wind ** 2 * (1 if self.side else .3)
        x = self.x + root - self.pose.lean * max(0, trail.drop) / self.build.trunk
        joints = []
        for t in np.linspace(0, 1, len(trail.radii)):
            wave = math.sin(phase - t * 6) * t * min(2.4, .6 + wind * 3)
            joints.append((x - math.sin(angle) * length * t + math.cos(angle) * wave,
                           self.y + trail.drop + math.cos(angle) * length * t + math.sin(angle) * wave))
        layer(self.img, limb(self.img, joints, trail.radii, *trail.tone), 1)

    def assemble(self) -> Sprite:
        for i in (0, 1):
            self.gear(i, behind=True)
        if self.view != UP:
            self.sling()
            self.trail()
        if self.side:
            self.arm(0)
        self.leg(0)
        self.leg(1)
        self.torso()
        if self.side:
            self.head()
            self.arm(1)
            if self.pose.aim[0] is None and self.pose.aim[1] is not None and math.dist(*self.pose.hands) < 7:
                self.hand(0)  # both hands are on the haft
        else:
            self.arm(1)
            self.arm(0)
            self.head()
        if self.view == UP:
            self.trail()
            self.sling()
        return self.img


def _aura(out: Sprite, halo: Mask, phase: float, glow: Ramp) -> None:
    """A rim of light that licks upwards."""
    x, y = coords(out)
    halo, bright = halo & (y < FOOT_Y), np.sin(y / 3 + np.sin(x / 2) + phase * 2) > .3
    out[moved(halo, 0, -2) & bright] = glow[4]
    out[halo] = glow.at(5 + bright)[halo]


def draw(person: Person, view: int, pose: Pose, glow: Ramp = AMBER) -> Sprite:
    """One outlined frame, with the swing behind it and the sparks before it."""
    doll = Doll(person, view, pose)
    out = new(WIDTH, HEIGHT)
    if pose.smear:
        out = smear(out, (doll.x, doll.y + 5), pose.smear[0], pose.smear[1:], glow)
    figure = outlined(doll.assemble())
    blit(out, doll.strings, 0, 0)
    if pose.aura:
        _aura(out, grown(figure[1:-1, 1:-1] > 0), pose.phase, glow)
    blit(out, figure, -1, -1)
    for i, (x, y) in enumerate(pose.sparks):
        spark = person.part(parts.SPARKS[i % 2])
        blit(out, spark, doll.x + x - len(spark) // 2, doll.y + y - len(spark) // 2)
    return out


def draw_fallen(person: Person, bounce: int) -> Sprite:
    """Flat on the back, the weapon dropped alongside: a profile turned a quarter."""
    doll = Doll(replace(person, carry=None), RIGHT, Pose(((4, -4), (0, 0)), ((4, 10), (-2, 11)), face="faint"))
    body = outlined(np.rot90(doll.assemble()))
    out = placed(new(WIDTH, HEIGHT), body, FOOT_X - FOOT_Y + 20, FOOT_Y - (WIDTH - FOOT_X) - 8 - bounce)
    if person.gear:
        grip = (FOOT_X + 32, FOOT_Y - 4) if person.gear.string else (FOOT_X + 7.5, FOOT_Y + 3.5)
        dropped = person.gear.held(out, COMMON | person.legend, grip, 90, mirrored=True)
        blit(out, outlined(dropped), -1, -1)
    return out
