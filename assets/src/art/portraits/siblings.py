"""The three who keep time."""
import math

from effects import polar, spark, towards
from palette import AMBER, BLUE, CREAM, NIGHT, RED, ROSE, STEEL, TEAL, TILE, VIOLET, WOOD, Ramp
from pixels import ellipse, line, shade
from portraits.bust import Bust, rim, shape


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
    for hand, length in zip(hands, (9, 6)):
        x, y = towards((27, 25), (hand - 3) * math.tau / 12, length)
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
    """Veiled in dusk before a setting sun, with one of the hours that she took."""
    b = Bust(ROSE, (STEEL, 4), (AMBER, 6))
    reach, angle = polar(b.img, (24, 20))
    b.mass((reach < 19.5 + 26 * (.24 - abs(angle / math.tau * 14 % 1 - .5)).clip(0)) & (b.y < 31), AMBER, 5, 2)
    b.mass("1,49! 7,31 8,13 18,5 31,5 39,13 41,31 47,49!", VIOLET, 2, 4)
    b.creases(-1, "10,22 9,34 5,47", "39,24 39,35 43,47")
    b.mass("12,49! 11,18 24,9 37,18 37,49!", NIGHT, 0, 0)
    b.mass("11,49! 18,42 20,34! 30,34! 32,42 39,49!", VIOLET, 2, 2)
    b.face("13,14 13,26 16,33 21,37 26,41! 32,35 35,28 35,14 24,9")
    b.draw(14, 19, """.......11.....11..... ...1111.........111.. ..................... E..EEEEE......EEEE..E .EEEEEEEE....EEEEEEE.
                      ..EWIEIW......IEIWE.. ...WjjjW......jjjW... ...kkss........sskk..""")
    b.draw(17, 26, "W b", {"b": BLUE[6]})
    gauze = b.mass("13,29! 26,28 35,29! 33,38 26,46! 16,39", VIOLET, 5, 2, edge=1)
    shade(b.img, gauze & ~shape("13,26! 35,26! 32,35 26,41! 17,35"), -1)
    b.creases(-1, "17,31 19,37 23,42", "27,29 28,31")
    b.draw(24, 34, "MMMMM .mmm.", {"m": ROSE[4], "M": ROSE[2]})
    b.locks(("13,16 11,32 14,48", 2.4), ("36,16 38,32 36,47", 2), ("26,11 17,13 12,24", 2.8), ("27,11 34,13 37,23", 2.4), shine=13)
    hood = b.mass("8,27! 8,12 18,5 31,5 39,12 40,26! 36,14 26,10! 14,13", VIOLET, 3, 2, 2)
    b.img[rim(hood, 0, 1) & (b.y < 18)] = AMBER[5]
    b.solid(24, 9, "..c.. .cWb. ccbba .bba. .bba. ..a..", ROSE.keys("abc", 3))
    b.solid(1, 36, "..YYG.. .YWaYG. YWWaYYg YWWaaYg GYYYYYg .GYYYg. ..ggg..", {"a": RED[2]})
    return b


SITTERS = (keeper, lamplighter, vesper)
