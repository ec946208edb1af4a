"""The three maps under the Hourkeep: the wheels of three ages, the first clockmakers' vault, and the Mainspring's coil."""
from random import Random

import numpy as np

from between import LAMPLIGHTER
from chamber import MIDDLE, Chamber
from fittings import arch, steps
from horology import hand, numerals, polar, spokes, toward
from keep import KEEPER, VESPER, coping
from palette import AMBER, BLUE, RED, ROCK, STEEL
from pixels import Point, Sprite, blit, coords, grown, moved, new, outlined, rect, shade
from prop_set import PropSet
from stage import Board
from surfaces import ashlar, bevel, blocks, flagstones, mottle, rim, tiled
from terrain import meadow
from tile_sheet import TileSheet
from underworks import SQUASH, abyss, axle, catwalk, icicles, serpent_mural, thickened, wheel
from wilds import lattice

AUTUMN, WINTER, ASH, LANDING, GATE = (800, 416), (280, 416), (1320, 416), (800, 704), (800, 128)
HEART = (384, 288)
# Each age's wheel, its guard and the pawl that it keeps.
GUARDS = (("autumn", AUTUMN, "scarab, lamppost, scarab, guttering"), ("winter", WINTER, "walrus, lamppost, walrus, lamppost"),
          ("ash", ASH, "slug, scarecrow, slug, scarecrow"))


def _name(board: Board, title: str, description: str, music: str) -> None:
    board.properties = {"title": title, "description": description, "area": "midnight", "music": music}


def _snow(like: Sprite) -> Sprite:
    x, y = coords(like)
    drifts = (y + x / 6 + 14 * mottle(like, 4, 5, 1) + 2 * mottle(like, 24, 24, 2)) % 32
    img = STEEL.at(5 + 1. * (drifts < 7) - 1. * (abs(drifts - 8.5) < 1.6) * (mottle(like, 8, 6, 5) > -.2))
    ice = mottle(like, 3, 5, 7) + .15 * mottle(like, 16, 40, 3) > .5
    img[ice] = BLUE.at(5 + ((x + y * 2) % 24 < 3) - 1. * ~moved(ice, 1, 2))[ice]
    return img


def _cinders(like: Sprite) -> Sprite:
    dunes = (coords(like)[1] + 12 * mottle(like, 5, 6, 4) + 2 * mottle(like, 40, 40, 1)) % 24
    img = ROCK.at(3 + (1. * (dunes < 2) - (abs(dunes - 3) < 1)) * (mottle(like, 7, 9, 3) > -.2))
    cracks = rim(mottle(like, 4, 6, 8) + .2 * mottle(like, 24, 30, 9) > .1) & (mottle(like, 3, 4, 2) > -.2)
    shade(img, grown(cracks, 2), -1)
    img[cracks] = AMBER.at(3.8 + 1.4 * mottle(like, 12, 12, 1))[cracks]
    return img


def _adrift(board: Board, backdrop: Sprite, floor: Sprite, wall: Sprite | None = None) -> None:
    """Lay a floor over the fire, with sparks rising past it."""
    solid, blocked = thickened(floor), grown(floor == 0, 6)
    if wall is not None:
        blit(solid, wall, 0, 0)
        blocked |= (wall > 0) & (abs(coords(wall)[0] - GATE[0] + .5) > 16)
    board.layers = {"depths": board.sheet.cut([backdrop]), "floor": board.sheet.cut([solid], blocked)}
    rng = Random(2)
    board.lay(*((f"sparks_{rng.randrange(2)}", x, y) for x, y in lattice(board, rng, 84)
                if 0 < x < board.width and y < board.height and not solid[max(y - 80, 0):y, x].any()))


def _gatehouse(like: Sprite) -> Sprite:
    x, y = GATE
    img, face = np.zeros_like(like), rect(like, x - 88, 0, 176, y)
    img[face] = tiled(ashlar(ROCK, 3)[-y:], like)[face]
    across, down = coords(like)
    for reach in (62, 78):
        shade(img, abs(across - x + 8) + 5 * mottle(like, 12, 24, 2) > reach, -1)
    shade(img, down + 6 * mottle(like, 12, 12, 1) < 40, -1)
    blit(img, arch(40, 52), x - 30, y - 65)
    return outlined(img)[1:-1, 1:-1]


def _works_marks(board: Board) -> None:
    board.mark("exit", "to_keep_hall", (LANDING[0] - 32, 790), (64, 32), direction="up", map="keep_hall", to="from_below")
    board.mark("exit", "to_midnight_vault", (GATE[0] - 20, 96), (40, 22), direction="north", map="midnight_vault", to="from_works",
               open=False)
    board.mark("arrival", "from_hall", LANDING, facing="up")
    board.mark("arrival", "from_vault", (GATE[0], 168), facing="down")
    board.mark("arrival", "winter_view", (540, 400))
    board.mark("arrival", "ash_view", (1100, 400))
    board.mark("object", "midnight_gate", GATE)
    board.mark("save_point", "works_save", (LANDING[0] + 44, LANDING[1] - 8))
    for age, (x, y), kinds in GUARDS:
        board.mark("monsters", f"{age}_guard", (x - 28, y), kinds=kinds, flag=f"{age}_guard_beaten", unless=f"{age}_guard_beaten")
        board.mark("object", f"{age}_pawl", (x + 70 * (age == "autumn"), y - 84))
    board.mark("cache", "winter_chest", (WINTER[0] - 70, WINTER[1] + 92), items="elixir, starwater")
    board.mark("cache", "ash_chest", (ASH[0] + 70, ASH[1] + 92), items="elixir, smelling_salts, starwater")
    board.mark("trap", "works_spikes", (1060, 404), sprite="spikes", points=8, bonus=30)


def works(sheet: TileSheet, props: PropSet) -> Board:
    board = Board(sheet, props, 50, 26)
    _name(board, "The Underworks", "Down here the years lie side by side, like spoons in a drawer.", "foundry")
    like = new(board.width, board.height)
    backdrop = abyss(like)
    floor = catwalk(like, rect(like, WINTER[0], 384, ASH[0] - WINTER[0], 64) | rect(like, 768, 160, 64, 672))
    paving = tiled(flagstones(ROCK, 4), like)
    turf = tiled(np.block([[meadow(15, vx, vy) for vx in range(3)] for vy in range(3)]), like)
    for centre, radius, face in ((AUTUMN, 244, turf), (WINTER, 244, _snow(like)), (ASH, 244, _cinders(like)),
                                 (LANDING, 116, paving), (GATE, 150, paving)):
        part = wheel(like, centre, radius, face)
        shade(floor, moved(part > 0, 0, 5), -1)
        blit(floor, part, 0, 0)
    for x, y in (WINTER, ASH):
        axle(backdrop, x, y)
    blit(floor, steps(56, 6, ROCK, 3, 6), LANDING[0] - 28, 784)
    _adrift(board, backdrop, floor, _gatehouse(like))
    board.lay(("pendulum", 560, 258), ("pendulum", 1040, 258), ("gear_large", 110, 220), ("gear_small", 200, 180),
              ("gear_large", 1480, 230), ("gear_small", 1394, 180), ("gear_large", 560, 760), ("gear_small", 640, 700),
              ("gear_large", 1050, 740), ("gear_small", 970, 790), ("torch", GATE[0] - 52, 104), ("torch", GATE[0] + 52, 104))
    board.stand(("oak", -110, -78), ("bush", -66, -90), ("apple_tree", -164, -52), ("bush", -120, 92), origin=AUTUMN)
    board.lay(("flowers", -150, -40), ("flowers", 60, 96), ("flowers", 84, 84), ("flowers", -60, 70), ("flowers", 110, -50), origin=AUTUMN)
    board.stand(("ice_0", -90, -84), ("ice_1", -132, -66), ("ice_2", -54, -92), ("ice_1", 84, -86), ("ice_2", 120, -74),
                ("ice_2", 90, 100), origin=WINTER)
    board.stand(("snag", -96, -82), ("snag", -160, -54), ("slag", 66, -94), ("slag", -130, -64), ("slag", -80, 98), origin=ASH)
    board.stand(("cresset", 724, 160), ("cresset", 876, 160), ("cresset", 748, 690), ("cresset", 860, 730))
    _works_marks(board)
    return board


def vault(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (72, 160, 568, 352), 64, (20, 13))
    _name(room, "The Winter Vault", "The first winter never left this room. The walls are covered in tally marks, one for each spring.",
          "vesper")
    room.properties["scene"] = "midnight_vault"
    room.open_south("south", "midnight_works", "from_vault")
    room.build(flagstones(STEEL, 2), blocks(BLUE, 2, 24, (48,) * 4, 3), coping(STEEL), 140)
    tallies = room.face & (room.y > 95) & (room.y < 156) & (room.y % 12 < 8) & (room.x % 16 < 12) & (abs(room.x - MIDDLE) > 48)
    room.walls[tallies & ((room.x % 16 % 3 == 0) | (room.x % 16 // 2 + room.y % 12 == 6))] = BLUE[4]
    mural = serpent_mural()
    room.hang(mural, MIDDLE, 92)
    room.hang(arch(40, 52, STEEL, 3), MIDDLE, 160)
    blit(room.walls, steps(36, 5, AMBER, 6, 3), MIDDLE - 18, 120)
    room.walkable |= room.box(MIDDLE - 16, 120, 32, 40)
    blit(room.walls, icicles(368), 136, 20)
    frost = room.floor & (polar(room.ground, (MIDDLE, 236), .42)[0] + 26 * mottle(room.ground, 8, 14, 3) > 216) & (room.y < 352)
    shade(room.ground, moved(frost, 1, 2), -1)
    room.ground[frost] = _snow(room.ground)[frost]
    room.glow((MIDDLE, 190), (130, 70), 1.2)
    room.glow((MIDDLE, 60), (110, 50), 1)
    room.stand(("ice_0", 128, 204), ("ice_1", 96, 236), ("ice_2", 166, 184), ("ice_0", 516, 206), ("ice_1", 548, 250), ("ice_2", 480, 180),
               ("ice_1", 112, 330), ("ice_2", 520, 330), ("cresset", 268, 178), ("cresset", 372, 178))
    room.mark("exit", "to_midnight_heart", (MIDDLE - 24, 124), (48, 24), direction="north", map="midnight_heart", to="from_vault",
              open=False)
    for name, at, facing in (("from_works", (MIDDLE, 328), "up"), ("from_heart", (MIDDLE, 200), "down"), ("council", (MIDDLE, 262), "up")):
        room.mark("arrival", name, at, facing=facing)
    room.mark("object", "winter_door", (MIDDLE, 160))
    room.mark("npc", "vesper", (410, 232), None, **VESPER, script="midnight_vesper", scene="midnight_vote", facing="left")
    room.mark("npc", "keeper", (244, 216), None, **KEEPER, script="midnight_keeper")
    room.mark("npc", "lamplighter", (196, 246), None, **LAMPLIGHTER, script="midnight_lamplighter", facing="right")
    room.mark("save_point", "vault_save", (430, 304))
    return room.finish(.9)


def _coil(like: Sprite) -> Sprite:
    """Turn upon turn of blued steel, with the fire showing between them."""
    reach, hour = polar(like, HEART, .62)
    across = (reach + hour * 44 / 12) % 44
    heat = 5.2 - abs(across - 37) / 2.2 + 1.2 * mottle(like, 8, 12, 1) - reach / 400
    img = np.where(heat > 2.6, AMBER.at(heat), RED[1]).astype(np.uint8)
    band = across < 30
    scales = spokes(reach, hour + abs(across - 15) / 130, 60) < .9
    img[band] = STEEL.at(1.1 - (across - 10) ** 2 / 230 + .5 * np.cos((hour + 1.5) * np.pi / 3) - scales)[band]
    img[rim(band)] = RED[2]
    return img


def _last_minute(like: Sprite, centre: Point) -> Sprite:
    """A clock face whose hands stand just short of twelve."""
    reach, hour = polar(like, centre, SQUASH)
    img = BLUE.at(2 + .55 * mottle(like, 24, 60, 3) - (spokes(reach, hour + .5, 12) < 1) - (reach > 166))
    brass = numerals(like, centre, 192, SQUASH, 2) | (abs(reach - 166) < 1.4) | (abs(reach - 158) < 4) & (spokes(reach, hour, 60) < 1.2)
    for part in (brass, hand(like, centre, 11.95, 100, SQUASH) | hand(like, centre, 11.6, 152, SQUASH), reach < 10):
        shade(img, moved(part, 1, 2), -1)
        img[part] = AMBER[4]
        bevel(img, part)
    return img


def heart(sheet: TileSheet, props: PropSet) -> Board:
    board = Board(sheet, props, 24, 18)
    _name(board, "The Coil", "Four thousand years, wound round and round one small spring morning.", "foundry")
    board.properties["scene"] = "midnight_heart"
    like = new(board.width, board.height)
    floor = catwalk(like, rect(like, HEART[0] - 32, 400, 64, 190))
    blit(floor, wheel(like, HEART, 264, _last_minute(like, HEART)), 0, 0)
    backdrop = _coil(like)
    shade(backdrop, moved(floor > 0, 8, 34), -1)
    _adrift(board, backdrop, floor)
    cressets = [toward(HEART, hour, 236, SQUASH) for hour in (.6, 1.5, 2.4, 9.6, 10.5, 11.4)]
    board.stand(*(("cresset", round(x), round(y)) for x, y in cressets))
    board.mark("exit", "to_midnight_vault", (HEART[0] - 32, 544), (64, 32), direction="south", map="midnight_vault", to="from_heart")
    board.mark("arrival", "from_vault", (HEART[0], 480), facing="up")
    board.mark("arrival", "dial_west", (HEART[0] - 62, HEART[1]), facing="right")
    board.mark("arrival", "dial_centre", HEART, facing="right")
    board.mark("monsters", "mainspring", HEART, kinds="mainspring", hidden=True, music="final_boss")
    for name, sprite in (("wound", "mainspring"), ("unwound", "mainspring_unwound")):
        board.mark("npc", name, (HEART[0] + 78, HEART[1] - 4), sprite=sprite, title="The Mainspring", hidden=True, facing="left")
    board.mark("npc", "vesper", (HEART[0] - 90, HEART[1] - 76), None, **VESPER, hidden=True, facing="right")
    return board


MAPS = {"midnight_works": works, "midnight_vault": vault, "midnight_heart": heart}
