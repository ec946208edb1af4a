"""Write the sprite sheets of Tidewell's tradespeople, of Zélie and of the Lamplighter."""
import numpy as np

import strays
from doll import Build, Carry, Person
from fittings import flame
from gear import Gear
from make_people import STROLL_MS, on_foot, write, write_figure
from palette import AMBER, BLUE, CREAM, LEAF, PINE, RED, ROCK, ROSE, SKIN, STEEL, TEAL, TILE, VIOLET, WATER, WOOD
from pixels import Sprite, blit, new, outlined
from stuff import drawn
from villager_parts import ANSELME_TORSO, FIRMIN_HEAD, FIRMIN_TORSO, NINO_HEAD, NINO_TORSO, ODILE_HEAD, ODILE_TORSO

BUN = """
.......345543.......  ..345543............  .......345543.......
......34544332......  .34544332...........  ......34544332......
......23433221......  .234332q3444433.....  ......23433221......
.....3qrrrqqpp2.....  ..2222qr455444443...  .....3qrrrqqpp2.....
...34455443344332...  ...3qrq34544344443..  ...34455443344332...
..3455443322344432..  ..2343344443344432..  ..3455444433333322..
"""
KERCHIEF = """
...............rt...  .rt.................  ...tr...............
......qrrrrqq.rtq.r.  .qrt..qrrrrqq.......  .r.qtr.qrrrrqq......
....qrttrwrrqqqqprq.  r.qqqrttrwrrqqq.....  .qrpqqrttrwrrqqp....
...qrtwrrrrqqwqpp...  qrpqrtwrrrrrqwqq....  ...qrtwrrrrqqwqpp...
..qrrrrrqwqqqqqppp..  ..qrrrrrqwrqqqqqp...  ..qrrrrrqwqqqqqppp..
..pqqqqqqqpppppppp..  ..pqqqqqqqqppppppp..  ..pqqqqqqqpppppppp..
"""
FULBERT_HEAD = """
.....cddccccbba.....  ....cddccccbba......  .....cddccccbba.....
.....cdcccccbba.....  ....cdcccccbba......  .....cdcccccbba.....
.....cdccccbbba.....  ....cdccccbbba......  .....cdccccbbba.....
.....cdccccbbba.....  ....cdccccbbba......  .....cdccccbbba.....
.....bcccccbbaa.....  ....bcccccbbaa......  .....bcccccbbaa.....
.....GKKGGGgggh.....  ....GKKGGGgggh......  .....GKKGGGgggh.....
.bcddccccccbbbbbbaa.  .bcddccccccbbbbbba..  .bcddccccccbbbbbbaa.
..abbbbbbbaaaaaaaa..  ..abbbbbbbaaaaaaa...  ..abbbbbbbaaaaaaaa..
...32sssssssssk21...  ...233332sssssss....  ...23333222222211...
...3s222SSLS222s1...  ...343322s222SSS2...  ...34433433232221...
..S2sEEESSLgGGGg2s..  ...232sSssEEESSSEE..  ..S33433332322221s..
..S2SWIESSLGEIWG2s..  ...222sksSWIESSSIE..  ..S23323222212211s..
..sSSSSSSLLgGGGgSk..  ....21ssSSSSSSSSLLS.  ..ss222212211111sk..
...2SS233ff332SS2...  .....1sSSS2S233ffk..  ...2sssssssssssk2...
...3233221122332g...  ......ksSS3233221...  ...3.sssssssssk.3...
.....sSSSkkSSSs.g...  .......ksSSSSkkS....  ......kssssssk......
.......sSSSSs.......  .........ssSSSs.....  .......ssssss.......
"""
SOUWESTER = """
.......qrrrqq.......  ......qrrrqq........  .......qrrrqq.......
.....qrttrrrqqp.....  ....qrttrrrqqq......  .....qrttrrrqqp.....
....qrttrrrrqqqp....  ...qrttrrrrrqqq.....  ....qrttrrrrqqqp....
....qrrrrrrqqqpp....  ...qrrrrrrrqqqp.rt..  ....qrrrrrrqqqpp....
..rttttttrrrrrrqqq..  ..rqqqqqqqppprttrq..  ...rpqqqqqqpppppq...
.rtrqqqqqqppppppqqp.  .rtttrrrrrrrrrqqp...  .rttttrrrrrrrqqqqqp.
qrqp22kkkkkkkk21pqpp  qrrrqqqpppppkkkk....  qrrrrrrrrqqqqqqqpppp
"""
BUNCHES = """
.343............343.  .343................  .343............343.
34543..........34432  34543...............  34543..........34432
34432r.344443.r33321  34432r.3444443......  34432r.344443.r33321
.232rq34554443qr221.  .232rq3455544443....  .232rq34554443qr221.
...3345544344433....  ...33455444344443...  ...3345544344433....
..344443323344332...  ..3444433433444432..  ..344444334333322...
..3433232s22s23221..  ..3323332232s32s32..  ..3443234332332221..
..2322sSSSSSSSs221..  ..22322322ssSSSSs2..  ..2323323322322121..
"""
HAMMER = Gear("zZzzzzyy zzzyyyyx yyyyxxxx xxxxxxxx " + "...om... " * 11, (3.5, 11.5))
TANKARD = Gear(".wwww. wwvwwv .zzyx. .zzyx. .zyyx. .yyxx.", (.5, 3.5))
RIGHT_HAND = (Carry(0, (-10, 8), mirrored=True), Carry(0, (9, 8)), Carry(1, (10, 8), behind=True))


def _over(crown: str, head: str, rows: int) -> str:
    """A new top for the last `rows` rows of a head."""
    return crown + "\n".join(head.strip().splitlines()[-rows:])


PEOPLE = (
    Person("perrine", _over(BUN, ODILE_HEAD, 11), ODILE_TORSO,
           STEEL.keys("12345", 1) | PINE.keys("abcd", 2) | AMBER.keys("pqr", 4) | SKIN.keys("ksSL", 1)
           | {"I": WOOD[2], "i": WOOD[4], "f": TILE[4]},
           Build(neck=22, trunk=10, shoulders=6.5, girth=2.4, reach=.85, stride=.75), sleeve=(PINE, 3, 5.6), trousers=(CREAM, 3, 5),
           gear=TANKARD, carry=RIGHT_HAND, breath_ms=2500),
    Person("berthe", _over(KERCHIEF, ODILE_HEAD, 11), FIRMIN_TORSO,
           AMBER.keys("12345", 1) | WOOD.keys("abcd", 2) | RED.keys("pqrt", 1) | {"I": BLUE[3], "i": BLUE[5]},
           Build(neck=26, shoulders=8.5, girth=3), sleeve=(SKIN, 3, 5.6), trousers=(ROCK, 1, 3), forearm=(WOOD, 1, 3), gear=HAMMER,
           carry=(Carry(0, (-13, 8)), Carry(0, (9, 8)), Carry(1, (13, 8))), breath_ms=2700),
    Person("fulbert", FULBERT_HEAD, ANSELME_TORSO, ROCK.keys("1234", 0) | VIOLET.keys("abcd", 1) | {"I": WOOD[3]},
           Build(neck=24, shoulders=7, reach=.8, stride=.7), sleeve=(VIOLET, 1.6, 4.2), trousers=(STEEL, 1, 2.6), blinks=False,
           breath_ms=2100),
    Person("corentin", _over(SOUWESTER, FIRMIN_HEAD, 12), FIRMIN_TORSO,
           CREAM.keys("12345", 2) | WATER.keys("abcd", 1) | AMBER.keys("pqrt", 3) | {"I": WATER[3]},
           Build(neck=23, shoulders=8, girth=2.7, beard=4), sleeve=(WATER, 1.4, 4), trousers=(WOOD, 1.4, 3.4), gear=TANKARD,
           carry=RIGHT_HAND, breath_ms=3200),
    Person("zelie", _over(BUNCHES, NINO_HEAD, 7), NINO_TORSO,
           WOOD.keys("12345", 0) | ROSE.keys("abcd", 1) | TEAL.keys("pqr", 3) | {"I": LEAF[3], "i": LEAF[5]},
           Build(neck=17, trunk=7, shoulders=5.5, girth=1.6, reach=.7, stride=.7, boot=3), sleeve=(CREAM, 3.6, 6.2),
           trousers=(ROSE, 1.6, 4), breath_ms=1700))


def lamplighter(view: int, phase: float, walking: bool) -> Sprite:
    """His brother's double, in the colours of a flame, with the pole of his trade."""
    keeper = strays.keeper(view, phase, walking)
    img, left = new(keeper.shape[1] + 8, len(keeper) + 14), (37, 35, 11)[view]
    blit(img, outlined(drawn("KGg .g. " + ".n. " * 50)), left - 2, 11)
    blit(img, flame(int(phase * 8) % 4, 2.6), left - 4, 0)
    blit(img, np.select([keeper // 8 == BLUE.slot, keeper // 8 == TEAL.slot], [TILE.at(keeper % 8), AMBER.at(keeper % 8 + 1)], keeper),
         4, 14)
    return img


def main() -> None:
    for person in PEOPLE:
        write(person, on_foot(person, round(STROLL_MS * person.build.stride)), False)
    write_figure("lamplighter", lamplighter, {"stand": (8, 160), "walk": (8, 140)}, 62, 9)


if __name__ == "__main__":
    main()
