"""The three who keep time."""
import math

from effects import polar, spark, towards
from palette import AMBER, BLUE, CREAM, NIGHT, RED, ROSE, STEEL, TEAL, TILE, VIOLET, WOOD, Ramp
from pixels import ellipse, line, shade
from portraits.bust import Bust, rim


def _hooded(b: Bust, cloth: Ramp) -> None:
    cape = b.mass("-1,49! 3,39 24,34 44,39 49,49!", cloth, 3)
    b.img[cape & (abs(b.y - 48 + abs(b.x - 25) * .16) < 1)] = AMBER[5]
    b.mass("21,38! 30,38! 31,49! 20,49!", CREAM, 5, 2)
    b.draw(24, 44, ".G. GYg .g.")
    b.mass("4,34 4,16 12,5 17,-2! 30,2 42,12 44,32 34,42 15,42", cloth, 3, 4, 2)
    b.creases(-1, "16,3 10,13 7,26")
    b.mass("10,32 10,16 24,7 39,14 41,31 27,42", cloth, 0, 0, edge=-1)


def _dial(b: Bust, hands: tuple[float, float]) -> None:
    """A clock's face worn as a mask, with its two hands at these hours."""
    b.mass(ellipse(b.img, 26, 24, 13.4, 14.6), AMBER, 5, 2)
    face = b.mass(ellipse(b.img, 26.3, 24, 11.2, 12.4), CREAM, 5, 3)
    shade(b.img, rim(face, -1, -2), -2)
    for hour in range(12):
        angle = hour * math.tau / 12
        ends = [(round(26.4 + far * math.sin(angle)), round(24 - far * 1.1 * math.cos(angle))) for far in (9.4, 9.4 - (hour % 3 == 0))]
        b.img[line(b.img, ends)] = AMBER[3]
    for hour, length in zip(hands, (9, 6)):
        x, y = towards((27, 25), (hour - 3) * math.tau / 12, length)
        b.img[line(b.img, [(27, 25), (round(x), round(y))])] = AMBER[2]
    b.draw(26, 24, ".G. GYh .h.")


def keeper() -> Bust:
    """A stopped clock for a face, and very tired."""
    b = Bust(TEAL, (BLUE, 3), (TEAL, 5))
    _hooded(b, BLUE)
    _dial(b, (12, 1.2))
    b.draw(18, 20, """....aa......aa.... ..aa..........aa.. .................. EEEEEE......EEEEE. .EjWjE......EjWE.. ..EEE........EE...
                      ..aaa........aa...""", {"a": CREAM[3]})
    b.draw(24, 31, ".aaaa. a....a", {"a": CREAM[1]})
    b.creases(-2, "20,14 22,17 21,19")
    for x, y in ((3, 8), (44, 5)):
        spark(b.img, x, y, 1, TEAL)
    return b


def lamplighter() -> Bust:
    """His brother's mask, but smiling, and lit by his own flame."""
    b = Bust(VIOLET, (BLUE, 3), (AMBER, 6))
    _hooded(b, TILE)
    _dial(b, (12, 11.8))
    b.draw(18, 19, """.aaa.........aaa. a...............a ................. ..EEE.......EEE.. .E...E.....E...E. .E...E.....E...E.
                      ................. .fff.........fff.""", {"a": CREAM[3]})
    b.draw(22, 30, "a........a .aaaaaaaa. ..aYWWYa.. ...aaaa...", {"a": AMBER[2]})
    shade(b.img, polar(b.img, (44, 14))[0] < 10, 1)
    b.mass("42,16! 45,16! 45,49! 42,49!", WOOD, 4, 1)
    b.solid(40, 4, """....h.. ...hg.. ...gg.. ..hgGh. .hgGGg. .gGYGgh hgYYYGh hGYWYGg hGWWWGg .gYWYg. ..gGg.. YGGGggh .GGggh. ..ggh..""")
    return b


def vesper() -> Bust:
    """Veiled in dusk, with the hours that she took about her head."""
    b = Bust(ROSE, (VIOLET, 5), (AMBER, 6))
    veil = b.mass("-1,49! 5,30 7,10 18,1 31,1 40,10 42,30 49,49!", VIOLET, 2, 4)
    dusk = veil & (b.y + (b.x + b.y) % 2 * 2 > 36)
    b.img[dusk] = ROSE.at(1.4 + (b.y - 36) / 5)[dusk]
    b.creases(-1, "9,20 8,34 3,47", "39,22 40,35 44,47")
    b.mass("12,49! 10,18 24,7 38,17 37,49!", NIGHT, 0, 0)
    b.neck("21,30! 29,30! 29,42 32,48! 17,48! 21,42")
    b.mass("11,49! 18,42 20,39! 25,43 30,39! 32,42 39,49!", VIOLET, 2, 2)
    b.face("13,14 13,26 16,33 21,37 26,41! 32,35 35,28 35,14 24,9")
    b.draw(14, 18, """.......11....11...... ...1111........111... ..................... ...aaaaa......aaaa... EEEEEEEEE....EEEEEEEE
                      .EEwIEIE......IEIwE.. ...Wjjj.......jjjW... ...kkss........sskk..""", {"a": VIOLET[4]})
    b.draw(17, 26, "W b . b", {"b": BLUE[6]})
    b.draw(26, 25, ".L. .L. .Ls ..s sk.")
    b.draw(23, 34, ".MMMMM. M.mmm.M", {"m": ROSE[3], "M": ROSE[1]})
    b.locks(("14,16 12,30 15,46", 2.2), ("35,16 37,30 35,45", 1.8), ("26,9 17,12 13,23", 2.8), ("27,9 34,12 36,22", 2.4), shine=12)
    edge = b.mass("7,28! 8,10 18,2 31,2 40,10 41,27! 36,14 26,8! 14,13", VIOLET, 3, 2, 2)
    b.img[rim(edge, 0, 1)] = AMBER[5]
    b.solid(24, 5, "YGGGg .WYG. ..G.. .GYg. Ggggh")
    for x, y in ((14, 7), (35, 9), (7, 33), (41, 36), (19, 4)):
        b.img[y, x] = VIOLET[6]
    for x, y in ((1, 15), (41, 2), (42, 24)):
        b.solid(x, y, ".YYG. YWaYG YWaag GYYGg .Ggg.", {"a": RED[2]})
    b.draw(23, 44, ".a.a. ..W.. .a.a.", {"a": STEEL[4]})
    return b


SITTERS = (keeper, lamplighter, vesper)
