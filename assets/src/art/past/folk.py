"""Reedhome's people."""
from dataclasses import replace

from doll import Build, Carry, Person, Trail
from gear import Gear
from make_people import STROLL_MS, on_foot, write
from palette import AMBER, BLUE, CREAM, DIRT, LEAF, PINE, RED, ROCK, ROSE, SKIN, STEEL, TEAL, TILE, WOOD, Ramp
from past import folk_parts as parts

STAFF = Gear("w..w..v w..w.v. .wvwvu. ..vvu.. ..rrq.. ..onm.C ..onm.D " + "..onm.. " * 24, (3, 16.5))
SPEAR = Gear("..Z.. .Zzy. .Zzy. Zzzyx Zzyyx .zyx. .rrq. " + ".on.. " * 33, (1.5, 24.5))
HAMMER = Gear(".zzzyy. zZzrqyx zzyrqxx .yyxxx. " + "...nm.. " * 8, (3.5, 9.5))
WEATHERED = SKIN.keys("ksSL", 2) | {"f": TILE[5]}
AT_SIDE = (Carry(0, (-11, 8)), Carry(0, (10, 8)), Carry(1, (11, 8)))


def head(*pieces: tuple[str, int]) -> str:
    """FACE under each piece in turn. With a piece goes the number of its rows that hang below the chin."""
    pixels: dict[tuple[int, int, int], str] = {}
    for text, below in ((parts.FACE, 0), *pieces):
        rows = [row.split() for row in text.strip().splitlines()]
        pixels |= {(y, view, x): letter for y, row in enumerate(rows, below - len(rows)) for view in range(3)
                   for x, letter in enumerate(row[view]) if letter != "."}
    return " ".join("".join(pixels.get((y, view, x), ".") for x in range(20))
                    for y in range(min(pixels)[0], max(pixels)[0] + 1) for view in range(3))


def villager(name: str, face: str, hair: dict[str, int], coat: tuple[Ramp, int], trim: Ramp, build: Build, breath_ms: int,
             torso: str = parts.PARKA) -> Person:
    ramp, first = coat
    legend = {"I": WOOD[2], "i": WOOD[4]} | hair | ramp.keys("abcd", first) | trim.keys("pqrt", 2)
    return Person(name, face, torso, legend, build, sleeve=(ramp, first + .6, first + 3.2), trousers=(WOOD, 1.4, 3.6),
                  forearm=(CREAM, 3.4, 6), breath_ms=breath_ms)


ELDER = replace(villager("elder", head((parts.COMB, 0)), STEEL.keys("12345", 1) | WEATHERED | {"I": TEAL[2], "i": TEAL[4]}, (TEAL, 1), RED,
                         Build(neck=19, trunk=10, shoulders=7, reach=.75, stride=.6), 3100, parts.FURS),
                sleeve=(WOOD, 2, 5), gear=STAFF, carry=(Carry(0, (-13, 5)), Carry(0, (12, 5)), Carry(1, (13, 5))))
FLINT = replace(villager("past_flint", head((parts.HEADBAND, 2)), TILE.keys("12345", 1), (ROCK, 2), TEAL,
                         Build(neck=25, shoulders=8, girth=2.8, beard=2), 2700), forearm=(SKIN, 3.2, 5.6), gear=HAMMER, carry=AT_SIDE)
TARN = replace(villager("past_tarn", head((parts.TOPKNOT, 0)), BLUE.keys("12345", 0) | ROCK.keys("345", 1) | WEATHERED | {"i": LEAF[5]},
                        (PINE, 2), RED, Build(neck=26, girth=2.1), 2000), gear=SPEAR, carry=AT_SIDE,
               trail=Trail((ROCK, .6, 2.6), -8, (15, 18), (1.6, 2.2, 1.6, 2, .8)))
BURBOT = villager("past_burbot", head((parts.TALL_HAT, 0), (parts.MOUSTACHE, 0)), AMBER.keys("12345", 1), (RED, 1), AMBER,
                  Build(neck=22, trunk=10, shoulders=8.5, girth=3, reach=.85, stride=.7), 2500, parts.FURS)
WICK = villager("past_wick", head((parts.SNOW_GOGGLES, 0)), WOOD.keys("12345", 0) | WEATHERED, (AMBER, 2), BLUE,
                Build(neck=24, girth=2), 1700)
TEASEL = villager("past_teasel", head((parts.HOOD, 0)), AMBER.keys("12345", 2) | {"I": BLUE[3], "i": BLUE[5]}, (ROSE, 1), TEAL,
                  Build(neck=14, trunk=7, shoulders=5.5, girth=1.8, reach=.6, stride=.6, boot=3), 1400, parts.SMALL_PARKA)
SPRAT = replace(TEASEL, name="past_sprat", head=head((parts.TALL_HAT, 0)), sleeve=(TEAL, 1.6, 4.2), breath_ms=1600,
                legend=TEASEL.legend | TEAL.keys("abcd", 1) | RED.keys("pqrt", 2) | WOOD.keys("12345", 0))
CONGER = villager("past_conger", head((parts.HOOD, 0), (parts.WHISKERS, 3)), STEEL.keys("12345", 1) | WEATHERED, (BLUE, 1), AMBER,
                  Build(neck=21, trunk=10, shoulders=7, reach=.8, stride=.7, beard=3), 3300)
PLOVER = villager("past_plover", head((parts.HOOD, 0)), WOOD.keys("12345", 0), (DIRT, 2), RED, Build(neck=25), 1200)


def write_all() -> None:
    for person in (ELDER, FLINT, TARN, BURBOT, WICK, TEASEL, SPRAT, CONGER, PLOVER):
        write(person, on_foot(person, round(STROLL_MS * person.build.stride)), False)
