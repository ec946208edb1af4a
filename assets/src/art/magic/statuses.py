"""The small signs that loop over the head of someone with a status. A `phase` goes from 0 to 1 over one loop."""
import math

from magic.emblems import stamp
from palette import AMBER, BLUE, CREAM, INK, LEAF, RED, STEEL, VIOLET, WHITE
from pixels import Sprite, ball, blit, coords, grid, new, shade
from sheets import Animation, write_sheet
from stuff import inked

SIZE, FRAMES, FRAME_MS = 18, 8, 110
SKULL = grid("..ddccb.. .ddcccbb. ddcccccbb dEEccEEba cEEccEEba .ccbEbba. ..cbbba.. ..c.b.a..", VIOLET.keys("abcd", 3) | {"E": INK})
ZEDS = [grid(shape, BLUE.keys("ab", 5) | {"W": WHITE}) for shape in ("WWWb ..b. .b.. baaa", "WWWWWb bbbWba ..Wba. .Wba.. Wbbbbb baaaaa")]
CHEVRON = "cc... bcc.. .bcc. ..bcc .abb. abb.. aa..."
SNAIL = ("..ddcc...... .dcbbcb..... dcbddbcb.w.w dbdcbcba.v.v cbcbbbba.wv. .cbccba.wwv. .uvaaavwwvu. uvvwwwvvvu..",
         "...ddcc..... ..dcbbcb.... .dcbddbcbw.w .dbdcbcbav.v .cbcbbbbawv. ..cbccbawwv. ..uvaaawwvu. ..uvwwvvvu..")
SHIELD = grid("""GG..GGg..gg GdGGdcbggbh GddddGbbbbh GdddGGgbbbh GddcGGgbbah GdcGGGggaah .Gcccgbbah. .Gccccbaah. ..gccbaah.. ...gcbah...
                 ....ghh....""", BLUE.keys("abcd", 2) | AMBER.keys("hgG", 4))


def _bob(phase: float) -> int:
    return round(math.sin(phase * math.tau))


def poison(img: Sprite, phase: float) -> None:
    stamp(img, SKULL, (8, 11 + _bob(phase) * .6))
    for x, lag in ((14, 0), (3, .5)):
        age = (phase + lag) % 1
        blit(img, ball(img, (x + .5, 9.5 - round(age * 7)), (1.6, 1.6) if age > .3 else (1, 1), LEAF, 5, 7), 0, 0)


def disease(img: Sprite, phase: float) -> None:
    """A queasy germ, whose spikes throb."""
    for i in range(8):
        far = 5.6 + .9 * math.sin(phase * math.tau + i * math.pi)
        blit(img, ball(img, (8.5 + far * math.cos(i * math.pi / 4), 8.5 + far * math.sin(i * math.pi / 4)), (1.3, 1.3), RED, 3, 5), 0, 0)
    blit(img, ball(img, (8.5, 8.5), (5, 5), LEAF, 4.4, 7.4), 0, 0)
    blit(img, grid("EE..EE .E..E. ...... ..EE.. .E..E.", {"E": INK}), 6, 6)


def sleep(img: Sprite, phase: float) -> None:
    stamp(img, ZEDS[0], (4, 13 + _bob(phase)))
    stamp(img, ZEDS[1], (12, 6 + _bob(phase - .25)))


def haste(img: Sprite, phase: float) -> None:
    for i in range(3):
        lit = int(phase * 4) == i
        blit(img, grid(CHEVRON, AMBER.keys("abc", 5) if lit else RED.keys("abc", 3)), 1 + i * 5 + lit, 7)


def slow(img: Sprite, phase: float) -> None:
    stamp(img, grid(SNAIL[phase >= .5], BLUE.keys("abcd", 2) | CREAM.keys("uvw", 3)), (9, 12))


def shield(img: Sprite, phase: float) -> None:
    stamp(img, SHIELD, (9, 10))
    x, y = coords(img)
    shade(img, abs(x + y - 8 - phase * 40) < 2, 2)
    img[(img > 0) & (x + y == round(8 + phase * 40))] = STEEL[6]


def write() -> None:
    for sign in (poison, disease, sleep, haste, slow, shield):
        frames = [new(SIZE, SIZE) for _ in range(FRAMES)]
        for i, picture in enumerate(frames):
            sign(picture, i / FRAMES)
        write_sheet(f"status_{sign.__name__}", {"stand": Animation([(inked(picture), FRAME_MS) for picture in frames])}, {})
