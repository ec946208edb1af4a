"""The people of Tidewell, Reedhome and Lastlight."""
import numpy as np

from palette import AMBER, BLUE, CREAM, DIRT, PINE, RED, ROCK, ROSE, SKIN, STEEL, TEAL, TILE, VIOLET, WATER, WOOD
from pixels import ellipse, shade
from portraits.bust import Bust


def anselme() -> Bust:
    """Mostly hat, eyebrows and beard."""
    b = Bust(PINE, (CREAM, 5), (WOOD, 3))
    b.mass("-2,20 6,12 42,10 50,17 42,24 6,26", WOOD, 3)
    b.mass("0,49! 4,39 24,34 43,39 48,49!", TEAL, 3)
    b.locks(("11,18 8,26 7,34", 3), ("37,18 39,25 40,32", 2.4), lift=-1)
    b.face("12,12 11,28 16,38 32,38 37,28 36,12")
    b.ear(8, 23)
    b.mass("11,27! 17,32 26,30 33,32 37,27! 39,38 32,49 20,49 11,39", CREAM, 4)
    b.locks(("13,30 13,39 18,47", 2.8), ("36,30 36,39 32,47", 2.4), ("20,36 19,43 23,51", 3), ("30,36 31,43 28,51", 2.8),
            ("25,37 25,44 26,52", 3))
    b.draw(23, 35, "MMMMMM .MmmM.")
    b.draw(15, 24, "....EEE......EEE... ...E...E....E...E.. .kE..............k. k..sss........ss... ..fff..........fff.")
    b.locks(("26,32 19,32 13,37", 2.6), ("27,32 33,32 38,36", 2.4), lift=1, cast=0)
    b.mass("25,23 28,23 29,27 32,30 27,33 22,30 24,27", SKIN, 5, 2, edge=1)
    b.draw(25, 28, "LWf. ffff .ff.")
    b.locks(("23,19 17,18 12,24", 2), ("29,19 34,18 38,23", 1.8), lift=1, cast=1)
    b.mass("11,13! 13,1 24,-2 34,1 37,12!", AMBER, 5)
    b.mass("11,7! 24,5 36,6! 37,11! 11,13!", RED, 3, 2)
    brim = b.mass("-3,21! 3,12 24,9 44,10 51,18! 40,16 24,14 9,17", AMBER, 5, 1, 3)
    shade(b.img, (brim | (b.y < 5)) & ((b.x + b.y * 2) % 5 == 0), -1)
    return b


def odile() -> Bust:
    """Laughing, with flour on her cheek."""
    b = Bust(DIRT, (TILE, 3), (WOOD, 4))
    b.mass(ellipse(b.img, 7, 27, 6, 7), TILE, 3)
    b.creases(-1, "3,28 5,24 8,23", "5,31 7,28")
    b.mass("8,30 7,14 24,8 40,14 40,29 24,34", TILE, 2)
    b.neck("17,30! 31,30! 31,42 34,48! 14,48! 17,42")
    b.mass("0,49! 3,41 16,38 24,46 32,38 44,41 48,49!", ROSE, 3)
    for collar in ("16,38! 25,46! 19,48 12,43", "32,38! 25,46! 31,48 36,43"):
        b.mass(collar, CREAM, 5, 1)
    b.face("12,14 11,27 13,35 21,40 30,40 37,33 37,24 35,13 24,10")
    b.ear(9, 25)
    b.draw(15, 19, """..2222.......222... .2..............2.. ................... ..EEEEE......EEEE.. EEEWWIIE....EWIIEEE
                      .wWWIEI......IEIW.. .WWWijj......ijjW.. ..kssss......sssk.. ................... .ffff..........ffff
                      fffff...........fff .fff............ff.""")
    b.draw(25, 27, ".LL. .LLs s..s .kk.")
    b.draw(21, 32, "k........k KKKKKKKKKK .KWWWWWWK. .KMMMMMMK. ..KMmmmK.. ...KKKK...")
    b.draw(14, 32, "ab.. .aab ..a.", {"a": CREAM[6], "b": CREAM[5]})
    b.locks(("14,14 11,20 13,27", 2.2), ("35,14 38,20 37,28", 2), ("26,12 18,14 12,21", 3), ("27,12 33,14 37,20", 2.6), shine=14, lift=1)
    b.mass("4,8 6,0 15,-2 24,-3 36,-2 44,2 42,10 24,10", CREAM, 5, 4)
    b.creases(-1, "12,2 12,5 14,8", "21,0 21,7", "31,1 31,4 30,7", "38,4 36,8")
    b.mass("9,10! 23,6 38,9! 38,14! 23,11 9,15!", CREAM, 5, 1, 2)
    return b


def elder() -> Bust:
    """Deep in her furs, under an antler comb; she has seen winters before."""
    b = Bust(WATER, (STEEL, 4), (WATER, 5), skin=4)
    b.hair_ramp = DIRT
    b.locks(("21,8 11,7 7,0", 1.5), ("13,7 7,8 2,5", 1.1), ("16,7 14,4 15,0", 1.1), ("27,8 37,7 41,0", 1.5), ("35,7 41,8 46,5", 1.1),
            ("32,7 34,4 33,0", 1.1), lift=3)
    b.hair_ramp = STEEL
    b.mass(ellipse(b.img, 24, 7, 6, 5), STEEL, 4)
    b.mass("-2,49! -1,33 8,25 40,25 49,33 50,49!", WOOD, 3)
    b.mass("9,30 8,15 17,7 32,7 40,15 39,30", STEEL, 3)
    b.face("12,15 12,28 15,35 21,39 28,41 34,35 36,28 36,14 24,10")
    b.draw(15, 17, """.....ssssssss...... ................... ..4444.......444... .4....4.....4...4.. ...sss........ss...
                      ..EEEEE......EEEE.. kEEWiEiE....EWiEEk. .k.kkk........kk.k. k.s...s......s..... ...sss........ss...
                      .LL..............L.""", {"4": STEEL[5]})
    b.draw(24, 24, "..L... ..Ls.. ..Ls.. ..LLs. .LLLs. s...k. .kkK..")
    b.draw(19, 30, "..k.........k. .k...........k .k...........k s..K.......K.s s...KKKKKKK... .....s.s.s.... . ......sss")
    b.draw(15, 29, "aaa ... aa.", {"a": WATER[3]})
    b.locks(("25,10 15,12 11,25", 3), ("26,10 35,12 38,24", 2.6), shine=11)
    b.hair_ramp = CREAM
    b.locks(*((f"{x},{y} {x + lean},{y + 4} {x + lean * 1.4},{y + 9}", 3) for x, y, lean in (
        (6, 38, -3), (42, 38, 3), (13, 41, -2), (36, 41, 2), (6, 29, -4), (42, 29, 4), (10, 34, -3), (39, 34, 3), (16, 39, 1), (34, 39, -1),
        (21, 42, 1), (29, 43, -1))), lift=1, cast=0)
    for i in range(5):
        b.mass(ellipse(b.img, 11 + i % 2 + i * .4, 25 + i * 3.2, 2.6, 2.3), STEEL, 4, 1)
    b.solid(11, 41, "aba bbb", RED.keys("ab", 3))
    b.solid(19, 6, "ccccccccbbb cbcbcabcbaa b.b.b.b.a.a", DIRT.keys("abc", 5))
    return b


def cook() -> Bust:
    """Fifteen years of supper, under a colander; one end of his moustache is still smoking."""
    b = Bust(VIOLET, (WOOD, 2), (BLUE, 4))
    b.mass("-3,49! -1,37 24,32 48,37 51,49!", TEAL, 3)
    for strap in ("5,37! 10,36! 13,49! 7,49!", "39,36! 43,37! 42,49! 37,49!"):
        b.mass(strap, CREAM, 5, 1)
    b.mass("11,37 24,40 38,36 37,44 26,49 14,45", RED, 3)
    b.face("10,12 9,26 8,36 17,43 32,43 40,36 39,25 38,12")
    b.ear(6, 23)
    stubble = (b.y > 33) & (b.y < 42) & (b.img == SKIN[5]) & ((b.x + b.y * 2) % 4 == 0)
    shade(b.img, stubble, -1)
    b.creases(-1, "21,41 25,42 29,41")
    b.draw(13, 18, """.....222......222..... ..222222......22222... 2221.............1122. ...ssss........sss.... ..sssssk......kssss...
                      .EEEEEEE......EEEEEE.. ..wWiEi........iEiw... ..kkkkk........kkkk... .s.....s......s....s.. ..sssss........ssss...""")
    b.draw(22, 37, "KMMMMMK .kmmmk.")
    b.locks(("25,33 16,34 9,31", 3.2), ("27,33 34,35 39,32", 3), ("10,16 10,20 11,26", 1.8), shine=31, cast=1)
    singed = (b.x > 33) & (b.img // 8 == WOOD.slot) & (b.y > 28)
    b.img[singed] = ROCK.at(1.0 * ((b.x + b.y) % 2))[singed]
    b.mass("24,23 27,23 29,27 32,30 26,33 20,30 23,27", SKIN, 5, 2, edge=1)
    b.draw(24, 27, "LL.. LWf. ffff")
    b.draw(37, 20, "......a .....a .....a ......a .......a .......a ......a .....a ....a . . .rY r",
           {"a": CREAM[4], "r": RED[4]})
    b.mass("17,4! 15,-1! 32,-1! 30,4!", STEEL, 2, 1)
    bowl = b.mass("7,16! 8,6 17,1 31,1 40,6 41,14!", STEEL, 4, 5)
    holes = bowl & (b.y % 3 == 2) & (b.y > 3) & ((b.x + b.y // 3 * 2) % 4 == 0) & (abs(b.x - 24) < 6 + b.y)
    b.img[holes] = STEEL[0]
    shade(b.img, np.roll(holes, 1, 0), 1)
    for x in (3, 44):
        b.mass(ellipse(b.img, x, 17 - x / 22, 3.6, 3) & ~ellipse(b.img, x, 17 - x / 22, 1.8, 1.4), STEEL, 3, 1)
    b.mass("4,15! 24,12 43,13! 43,15! 24,15 4,18!", STEEL, 5, 1, 2)
    b.draw(8, 8, ".ab ab.", {"a": TILE[4], "b": BLUE[2]})
    return b


SITTERS = (anselme, odile, elder, cook)
