"""The five heroes."""
from palette import AMBER, BLUE, CREAM, LEAF, PINE, RED, ROCK, ROSE, STEEL, TEAL, TILE, VIOLET, WATER, WOOD
from pixels import ellipse, shade
from portraits.bust import Bust, rim, shape

NOSE = "..L. ..Ls ...s .sk."


def aubin() -> Bust:
    """Chin up, and sure that it will be all right."""
    b = Bust(WATER, (STEEL, 4), (BLUE, 4))
    b.mass("9,29 6,14 12,4 28,2 38,8 39,22 35,29", STEEL, 3)
    b.locks(("12,16 9,24 6,30", 3), ("36,14 39,22 38,29", 2.6), lift=-1)
    b.mass("2,49! 6,40 24,37 41,40 46,49!", BLUE, 3)
    b.mass("33,40 40,33 44,36 49,31! 49,39! 43,43", RED, 3, 2)
    b.neck()
    b.mass("11,35 24,40 35,35 38,41 33,48 20,49 10,43", RED, 3)
    b.creases(-1, "13,40 22,45 34,42", "18,46 26,48 33,45")
    b.creases(1, "13,38 18,42 24,43")
    b.mass("-2,49! 0,41 8,39 13,44 13,49!", STEEL, 4)
    b.draw(0, 46, "YGGG......... gggGGGGgg.... ....hhggggghh")
    b.face()
    b.ear()
    b.draw(15, 22, """..EEEEE......EEEE.. .EEEEEEE....EEEEEE. EEwWIIE......WIIwEE .wWWIEI......WEIw.. .WWiEEi......EEiW..
                      ..Wijji......jjiW.. ...kss........ssk..""")
    b.draw(25, 28, NOSE)
    b.draw(22, 33, "K......K .KWWWWK. ..KKKK..")
    b.locks(("22,5 12,6 3,13", 3.4), ("24,4 17,1 10,2", 2.4), ("26,5 34,3 41,7", 2.8), ("20,6 10,12 6,22", 3.6), ("28,6 38,10 43,18", 3.2),
            ("18,8 13,16 13,28", 2.8), ("29,6 36,13 36,25", 3), ("27,5 32,10 31,18", 3), ("24,5 18,9 16,18", 3.4),
            ("26,5 22,11 24,21", 2.8), ("26,5 27,1 32,0", 1.5), shine=7)
    b.draw(16, 19, "..1111.......1111. 11................")
    return b


def maelys() -> Bust:
    """Kind, and one step ahead of you."""
    b = Bust(PINE, (ROSE, 2), (TEAL, 4), skin=4)
    b.mass("7,38 4,22 10,10 36,10 41,22 39,37 24,36", ROSE, 1)
    b.neck()
    b.mass("3,49! 7,41 17,38 24,44! 31,38 41,41 45,49!", TEAL, 4)
    b.mass("16,37! 25,43! 31,38! 33,41 25,47! 14,41", CREAM, 5, 1)
    b.solid(23, 43, ".YG. YWGg GGgh .gh.")
    b.face("12,12 12,26 14,32 20,37 26,39! 32,35 35,30 35,22 36,11 24,6")
    b.draw(14, 19, """...1111.........111.. ..1....1......11..... ..................... E..EEEEE......EEEE..E .EEEEEEEE....EEEEEEE.
                      .EwWWIIE......WIIwE.. ..WWIEEI......EEIW... ..WWijji......jjiW... ...kkss........sskk..
                      ..................... .f.f.f...........f.f.""", {"f": TILE[5]})
    b.draw(25, 28, NOSE)
    b.draw(22, 33, "K......K .KMMMMK. ..mmmm..", {"m": TILE[4]})
    b.locks(("12,14 7,24 9,35", 3.4), ("35,13 39,24 36,35", 2.6), ("27,11 33,14 36,23", 2.8), ("20,12 12,17 12,32", 2.6),
            ("27,11 20,15 14,19", 3), shine=15)
    for i in range(4):
        b.mass(ellipse(b.img, 9 + i % 2 * 2 + i * .5, 36 + i * 3.4, 3.8, 2.8), ROSE, 2, 2, edge=1)
    b.solid(13, 32, ".Y. G.g .h.")
    b.mass("8,11! 22,6 38,9! 38,14! 23,10 9,17!", TEAL, 4, 2, 2)
    b.mass("0,11 5,2 22,-2 39,0 44,7 38,11 23,6 8,14", CREAM, 5, 4, 1)
    b.creases(-1, "7,10 10,6 14,4", "31,3 35,5 37,8")
    b.solid(28, 7, ".YGg. YWjGg GjiIg gGIgh .ghh.")
    return b


def furet() -> Bust:
    """Looking for the way out, with a grin that fools nobody."""
    b = Bust(LEAF, (AMBER, 4), (LEAF, 5))
    for ear, lining in (("5,16 2,6 4,-1! 12,2 18,8", "7,11 5,6 6,3! 10,5 13,8"),
                        ("30,7 36,1 43,-1! 44,7 40,16", "34,8 37,5 41,3! 41,7 39,11")):
        b.mass(ear, VIOLET, 3, 2)
        b.mass(lining, RED, 5, 1, edge=1)
    b.mass("2,49! 7,41 24,37 40,41 46,49!", VIOLET, 3)
    b.creases(-1, "12,42 10,47", "35,42 38,47", "18,44 17,47")
    b.mass("4,32 4,15 14,4 32,4 42,14 42,32 33,42 16,42", VIOLET, 3, 4, 2)
    opening = b.mass("10,33 9,18 18,11 32,11 39,18 39,32 27,43", VIOLET, 1, 0)
    b.face("12,16 12,27 15,33 20,37 26,40! 32,36 35,30 36,22 35,13 24,11")
    b.draw(15, 20, """......11....11..... ..1111........111.. ................... .EEEEEE......EEEEE. EWIIWWWE....EIIWWE.
                      .IWEIWW......WEIWW. .iEEiWW......EEiWW. .wjjWWw......jjWw.. ..kkss........ssk.. ...................
                      .k.k............k.. ..k..............k.""")
    b.draw(25, 28, NOSE)
    b.draw(20, 33, "........K. .KKKKKKKWK KWWWwWWWK. .KKKKKKK..")
    b.locks(("14,14 11,22 13,32", 2.2), ("35,14 38,22 36,31", 2), ("20,11 15,15 13,22", 2.8), ("30,11 34,15 35,21", 2.6),
            ("24,11 21,14 19,19", 2.8), ("27,11 28,15 25,22", 2.6), shine=14, lift=1)
    brim = shape("7,35 6,16 17,8 33,8 42,17 41,33 27,46") & ~opening
    b.mass(brim, VIOLET, 4, 1, 2, 1)
    b.creases(-1, "23,5 24,8")
    b.solid(25, 42, ".YG. YWGg GGgh .gh.")
    b.solid(42, 17, "..a.. ..a.. .aWb. aWabb aabbb .bbb.", {"a": BLUE[6], "b": BLUE[5]})
    return b


def isaure() -> Bust:
    """One eyebrow up: she has measured it, and you are wrong."""
    b = Bust(STEEL, (ROCK, 2), (AMBER, 4), skin=3)
    b.mass(ellipse(b.img, 14, 5, 9, 7), ROCK, 2)
    b.creases(-1, "9,7 10,3 14,0", "14,6 15,3 19,1")
    b.mass("9,9 13,4 21,3 22,7 12,12", AMBER, 5, 1)
    b.mass("8,30 6,16 15,5 30,4 39,12 38,26 30,32", ROCK, 2)
    b.neck()
    b.mass("0,49! 4,41 17,38 24,45! 31,38 43,41 48,49!", STEEL, 1)
    b.mass("16,36! 24,45! 18,46! 13,40", STEEL, 2, 1)
    b.mass("31,37! 26,45! 32,45! 35,40", STEEL, 2, 1)
    for strap in ("7,40! 11,39! 14,49! 9,49!", "37,39! 40,40! 40,49! 36,49!"):
        b.mass(strap, AMBER, 5, 1)
    b.face("12,16 12,27 14,33 20,38 27,40 33,35 35,30 35,22 35,13 24,11")
    b.ear()
    b.solid(8, 31, ".YG. Y..g G..g .gh.")
    b.draw(15, 19, """..............EEE.. .............E...E. .EEEE.............. ....EEEE.....EEEE.. .EEEEEE.....EEEEEE.
                      EEWWIEIE.....WIEWE. .wWWiEi......WiEW.. ..wWjji......wjjw.. ...kkk........kk...""")
    b.draw(24, 27, "..L.. ..L.. ..LLs .s..s .KsKk")
    b.draw(22, 34, ".KKKKKK. K.mmmm.K ..sss...", {"m": TILE[4]})
    b.draw(15, 29, "LLL.. .LLL.")
    b.draw(31, 30, ".11 11.", {"1": ROCK[2]})
    b.locks(("20,10 13,15 13,26", 2.2), ("30,8 36,14 36,24", 1.8), ("28,6 18,8 10,17", 3), shine=7, cast=1)
    b.mass("6,17! 18,10 38,10! 38,14! 18,14 7,21!", WOOD, 4, 1, 1)
    b.draw(24, 11, "YGGG gggh")
    b.lens((19.5, 12), (6, 5.4), AMBER, TEAL)
    b.lens((32, 11.5), (5, 5.4), AMBER, TEAL)
    return b


def cendre() -> Bust:
    """Soot, a plaster, a crooked grin, and her eyes on the weather."""
    b = Bust(ROSE, (BLUE, 2), (VIOLET, 4))
    b.mass("-1,30! 4,14 24,8 42,14 42,24 24,30", AMBER, 3)
    b.mass("8,34 8,16 38,14 40,31 24,34", BLUE, 1)
    b.locks(("11,20 8,28 3,33", 2.6), ("12,22 10,31 8,38", 2.6), ("36,18 39,26 44,30", 2.4), ("36,22 38,30 38,37", 2.2))
    b.neck()
    b.mass("4,49! 8,42 24,39 39,42 44,49!", AMBER, 6)
    b.mass("16,37 24,41 32,37 32,44 24,47 16,44", STEEL, 3, 2)
    b.mass("13,35! 23,46! 21,49! 15,47 9,41!", AMBER, 6, 2, 2)
    b.mass("35,36! 27,46! 29,49! 34,46 38,41!", AMBER, 6, 2, 2)
    b.solid(6, 44, "bcbcb cbbba bbbaa cbaba", BLUE.keys("abc", 3))
    b.face("12,14 12,26 14,32 20,36 26,40! 31,36 35,30 35,22 36,13 24,10")
    b.draw(15, 22, """..EEEEE......EEEE.. .EEEEEEE....EEEEEE. EEwWWIIE.....WWIIEE .wWWIEEI.....WIEE.. .WWWiEEi.....WiEE..
                      ..WWijj......wijj.. ...kss........ssk..""")
    b.draw(25, 28, NOSE)
    b.draw(22, 33, ".......K KKKKKKK. .KWWWWK. ..KmmK.. ...kk...")
    b.draw(16, 30, "cc.cc .cbc. cb.ba", CREAM.keys("abc", 4))
    b.draw(30, 30, ".aaa aa..", {"a": CREAM[2]})
    b.locks(("15,15 12,22 13,31", 2.2), ("34,14 37,21 35,29", 2), ("20,14 17,18 15,22", 2.4), ("30,14 32,17 33,22", 2.2),
            ("24,14 22,17 20,21", 2.2), ("26,14 27,18 25,24", 2.2), shine=20, lift=0)
    crown = b.mass("8,16! 9,4 18,-1 30,-1 37,5 38,14!", AMBER, 6, 4)
    b.creases(-1, "17,1 14,5 13,9")
    b.mass(shape("6,11! 22,5 40,7! 40,11! 22,9 6,15!") & crown, WOOD, 3, 1)
    brim = b.mass("-2,28! 2,17 12,12 28,10 41,11 47,15 41,17 28,15 14,17 7,22", AMBER, 6, 2, 2)
    shade(b.img, rim(brim, 0, 1), -1)
    b.lens((22, 7), (5.6, 5), STEEL, RED)
    b.lens((33, 7), (4.6, 5), STEEL, RED)
    return b


SITTERS = (aubin, maelys, furet, isaure, cendre)
