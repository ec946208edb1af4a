"""The rooms of the Hourkeep, but for its gallery."""
import numpy as np

from chamber import MIDDLE, Chamber
from fittings import arch, banner, chain, cobweb, grate, ladder, lancet, pipe, puddle, steps, straw
from horology import GEAR_FRAMES, gear, great_dial, polar, spokes
from house import beam, grain
from palette import AMBER, BLUE, DIRT, PINE, RED, ROCK, STEEL, VIOLET, WATER, Ramp
from pixels import Mask, Sprite, blit, ellipse, grown, moved, new, outlined, shade
from prop_set import PropSet
from sheets import Value
from stage import Marker
from surfaces import ashlar, bevel, blocks, flagstones, mottle, planks, rim, rubble, rug, tiled, timber
from terrain import WATER_FRAMES, water
from tile_sheet import TileSheet

BACK, FRONT, HEIGHT = 128, 336, 96
KEEPER: dict[str, Value] = {"sprite": "keeper", "title": "The Keeper", "portrait": "keeper_portrait"}
VESPER: dict[str, Value] = {"sprite": "vesper", "title": "Vesper", "portrait": "vesper_portrait"}


def name_room(room: Chamber, title: str, description: str) -> None:
    room.properties = {"title": title, "description": description, "area": "hourkeep", "music": "keep"}


def coping(ramp: Ramp = ROCK, step: float = 2) -> Sprite:
    return blocks(ramp, step, 16, (16,) * 12, 5)


def torches(room: Chamber, foot: int, *columns: int) -> None:
    for x in columns:
        room.lay(("torch", x, foot))
        room.glow((x, foot - 22), (34, 36), 1.7)
        room.glow((x, room.back + 16), (52, 26), .9)


def _south_lintel(room: Chamber) -> None:
    room.span(blocks(ROCK, 5, 12, (16,) * 12, 2)[:12, :64], MIDDLE - 32, FRONT)


def _inlay(room: Chamber, y: int, radius: int) -> None:
    """A sun of twelve rays, set in the floor."""
    reach, hour = polar(room.ground, (MIDDLE - .5, y), .62)
    disc = reach < radius
    room.ground[disc] = ROCK.at(4 + .5 * mottle(room.ground, 24, 48, 2) - 2 * (spokes(reach, hour + .5, 24) < .7))[disc]
    room.ground[reach < radius - 13] = BLUE.at(2.1 + .55 * mottle(room.ground, 40, 70, 2))[reach < radius - 13]
    rays = spokes(reach, hour, 12) < (radius - 16 - reach) / 6
    room.ground[rays] = AMBER.at(4 + (hour % 1 > .5))[rays]
    room.ground[(abs(reach - radius + 13) < 1.3) | (reach < 13)] = AMBER[5]
    room.ground[rim(disc) | (abs(reach - 13) < 1)] = AMBER[2]


def _hall_marks(room: Chamber) -> None:
    room.mark("exit", "to_keep_stair", (296, 92), (48, 24), direction="north", map="keep_stair", to="from_hall", open=False)
    room.mark("exit", "to_keep_cellar", (472, 264), (32, 24), direction="down", map="keep_cellar", to="from_hall", open=False)
    for name, at, facing in (("from_world", (MIDDLE, 312), "up"), ("from_stair", (MIDDLE, 164), "down"),
                             ("hall_centre", (MIDDLE, 244), "up"), ("from_cistern", (104, 252), "right"),
                             ("from_cellar", (424, 280), "left")):
        room.mark("arrival", name, at, facing=facing)
    for name, at in (("keep_door", (MIDDLE, BACK)), ("trapdoor", (488, 288)), ("brazier", (392, 176)), ("lamp", (248, 172))):
        room.mark("object", name, at)
    room.mark("save_point", "hall_save", (184, 300))
    room.mark("npc", "keeper", (MIDDLE, 196), None, **KEEPER, hidden=True)
    room.mark("npc", "vesper", (400, 226), None, **VESPER, hidden=True, facing="left")
    room.mark("npc", "sun_stair", (MIDDLE, 222), sprite="sun_stair", when="midnight_opens")
    room.mark("trigger", "midnight_opens", (72, 272), (496, 20), scene="midnight_opens", when="vesper_beaten")
    room.mark("trigger", "midnight_descend", (MIDDLE - 36, 212), (72, 44), scene="midnight_descend", when="midnight_opens")
    room.mark("arrival", "from_below", (MIDDLE, 296), facing="down")


def hall(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (72, BACK, 568, FRONT), 48)
    name_room(room, "The Hourkeep", "Dust hangs in the window light, as if it had been told to wait.")
    room.properties |= {"picture": "picture_keep", "scene": "keep_arrival"}
    room.open_south("south", "world", "from_hourkeep")
    room.open_side("west", 224, "keep_cistern", "from_hall")
    room.build(flagstones(ROCK, 5), ashlar(ROCK, 3), coping(), HEIGHT)
    room.spread(rug(52, 196, RED, RED), MIDDLE, 232)
    _inlay(room, 232, 76)
    room.hang(arch(48, 58), MIDDLE, BACK)
    blit(room.walls, steps(44, 4, ROCK, 0, 3), MIDDLE - 22, BACK - 32)
    room.walkable |= room.box(304, 88, 32, 40)
    room.overhang(room.box(280, 20, 80, 52))
    _south_lintel(room)
    room.spread(np.rot90(rug(34, 84, BLUE, BLUE)), 72, 250)
    for x in (152, 208, 432, 488):
        room.hang(lancet(BLUE), x, BACK - 22)
        room.sunpatch(x - 4, BACK + 18, (24, 48), 1.2)
    for x in (250, 390):
        room.hang(banner(VIOLET), x, BACK - 24)
    torches(room, 108, 277, 363)
    room.stand(("pillar", 180, 212), ("pillar", 460, 212), ("urn_teal", 132, 150), ("urn", 114, 156), ("longcase_2", 530, 154),
               ("candelabrum", 548, 204), ("bench", 536, 240), ("candelabrum", 236, 330), ("candelabrum", 404, 330), ("urn", 116, 320),
               ("urn_teal", 524, 322), ("candelabrum", 100, 200))
    _hall_marks(room)
    room.light -= room.floor * .4
    return room.finish(.9)


def _moss(room: Chamber, near: Mask) -> None:
    patches = mottle(room.ground, 8, 12, 4) + .5 * mottle(room.ground, 64, 64, 5)
    for img, where in ((room.ground, near & room.floor), (room.walls, near & room.face)):
        where = where & (patches + .5 * (img % 8 < 2) > .45)
        img[where] = PINE.at(img % 8 + 1.)[where]


def _basin(room: Chamber, pool: Mask) -> None:
    """Sink a pool in the floor, behind a kerb."""
    kerb = grown(pool, 7) & ~pool
    shade(room.ground, moved(kerb, 1, 3), -2)
    room.ground[kerb] = tiled(coping(STEEL, 2.9), room.ground)[kerb]
    bevel(room.ground, kerb)
    room.ground[pool] = tiled(rubble(STEEL, -3), room.ground)[pool]
    room.walkable &= ~grown(pool, 7)
    wet, frames = pool & moved(pool, 0, 12), []
    for frame in range(WATER_FRAMES):
        img = tiled(np.block([[water(15, vx, vy, frame) for vx in range(3)] for vy in range(3)]), room.ground) * wet
        shade(img, ~moved(wet, 8, 9), -1)
        img[rim(wet) & (np.roll(mottle(img, 24, 24, 1), 3 * frame, 1) > -.2)] = WATER[5]
        frames.append(img)
    room.layers["water"] = room.sheet.cut(frames, ms=360)
    room.ground[wet] = 0


def cistern(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (72, BACK, 568, FRONT), 32)
    name_room(room, "The Cistern", "Cold water counts the seconds here, one drop at a time.")
    room.properties["ambience"] = "fog"
    room.open_side("east", 224, "keep_hall", "from_cistern")
    room.build(flagstones(STEEL, 2), ashlar(STEEL, 2), coping(), HEIGHT)
    room.spread(np.rot90(rug(34, 84, BLUE, BLUE)), 568, 250)
    pool = grown(room.box(136, 196, 160, 76), 16)
    for x in (144, 216, 288):
        room.hang(arch(36, 44, STEEL, 3), x, BACK)
        bars = room.box(x - 18, BACK - 44, 36, 44) & (room.walls == STEEL[0]) & ((room.x % 6 < 2) | (room.y % 16 < 2))
        room.walls[bars] = STEEL.at(2 - room.x % 2)[bars]
    _moss(room, grown(pool, 24) | (abs(room.y - BACK) < 26) | (room.x < 104) | (room.y > 316))
    _basin(room, pool)
    room.hang(pipe((6, 6), (6, 26), (66, 26), (66, 54)), 371, 94)
    room.hang(pipe((90, 6), (90, 34), (46, 34), (46, 88)), 462, BACK)
    room.spread(grate(), 400, 152)
    for seed, (x, y) in enumerate(((436, 166), (356, 290), (490, 304), (366, 196))):
        room.spread(puddle(seed), x, y)
    room.light -= room.face * .55
    room.glow((216, 240), (170, 84), 1)
    room.glow((400, 112), (48, 52), 1.2)
    torches(room, 108, 528)
    room.lay(("drip_0", 180, 232), ("drip_1", 268, 262), ("drip_2", 214, 276), ("drip_1", 250, 216), ("lily", 146, 262), ("lily", 158, 274),
             ("lily", 290, 222), ("lily", 280, 212), ("sunken_column", 224, 250))
    room.stand(("pillar_wet", 108, 188), ("pillar_wet", 326, 188), ("pillar_wet", 108, 312), ("pillar_wet", 326, 312),
               ("glowcaps", 176, 146), ("glowcaps", 92, 254), ("glowcaps", 254, 332), ("urn", 540, 156), ("urn_teal", 552, 172),
               ("barrel", 486, 146), ("barrel", 534, 324), ("crate", 512, 330), ("stone", 250, 142))
    room.mark("arrival", "from_hall", (536, 252), facing="left")
    room.mark("object", "spout", (400, BACK + 6))
    room.mark("object", "bucket", (460, 200))
    room.markers.append(Marker("object", "mote", (372, 224), {"speed": 24},
                               route=((420, 216), (444, 256), (412, 300), (368, 272), (372, 224))))
    return room.finish(.8)


def cellar(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (72, BACK, 568, FRONT))
    name_room(room, "The Cellar", "It smells of old apples, and something in the dark has wings.")
    room.build(flagstones(ROCK, 2.9), rubble(ROCK, -1), coping(), 88)
    earth = room.floor & (grain(room.ground, 14, 22, 6, room.width) + .15 * mottle(room.ground, 40, 60, 1) > .62)
    room.ground[earth] = DIRT.at(1.9 + .55 * mottle(room.ground, 40, 80, 2))[earth]
    shade(room.ground, earth & ~moved(earth, 1, 2), -1)
    for x in (232, 312):
        room.hang(arch(56, 58, ROCK, 4), x, BACK)
    post = new(30, 88)
    for points in ([(14, 22), (1, 2)], [(14, 22), (28, 2)], [(14, 0), (14, 88)]):
        beam(post, points, 6)
    for x in (100, 372, 464):
        room.hang(outlined(post), x, BACK + 1)
    room.hang(ladder(98), 152, BACK + 4)
    room.walkable |= room.box(136, 96, 32, 32)
    room.span(timber(508, 2), 66, 36)
    blit(room.walls, cobweb(30), 72, 44)
    blit(room.walls, cobweb(38)[:, ::-1], 530, 44)
    for seed, (x, y) in enumerate(((232, 152), (316, 154), (124, 262), (150, 316), (496, 312))):
        room.spread(straw(seed), x, y)
    room.lay(("apples", 126, 270), ("apples", 274, 150), ("apples", 478, 322))
    room.light -= .9
    room.glow((154, 80), (36, 90), 2)
    room.glow((164, 156), (60, 36), 2)
    room.glow((330, 250), (190, 80), .8)
    room.glow((418, 130), (50, 56), 1.2)
    room.glow((520, 200), (56, 44), 1.6)
    room.stand(("cask_dim", 232, 144), ("cask_dim", 312, 144), ("bottles_dim", 506, 142), ("barrel_dim", 548, 146), ("sack_dim", 86, 146),
               ("crate_dim", 88, 232), ("crate_dim", 92, 252), ("barrel_dim", 112, 244), ("cask_dim", 100, 326), ("sack_dim", 136, 328),
               ("urn_dim", 552, 286), ("barrel_dim", 548, 324), ("barrel_dim", 528, 330), ("crate_dim", 502, 332), ("stone_dim", 356, 140),
               ("glowcaps", 552, 252), ("glowcaps", 88, 192), ("candelabrum", 552, 206))
    room.mark("exit", "to_keep_hall", (136, 96), (32, 24), direction="up", map="keep_hall", to="from_cellar")
    room.mark("arrival", "from_hall", (152, 164), facing="down")
    for name, at in (("niche", (418, BACK + 4)), ("iron_key", (418, BACK + 28)), ("chest", (508, 196)), ("crank", (508, 220))):
        room.mark("object", name, at)
    room.mark("monsters", "cellar_moths", (336, 256), kinds="moth, cogling", hunts=True, wave="cellar_candles")
    room.mark("monsters", "cellar_candles", (336, 256), kinds="guttering, guttering", hidden=True)
    room.mark("trap", "cellar_spikes", (472, 214), sprite="spikes", points=2, bonus=45)
    return room.finish(.9)


def _stair(room: Chamber) -> None:
    """A flight that starts in the room, between two low walls, and climbs through the back wall."""
    room.hang(arch(40, 70), MIDDLE, BACK)
    blit(room.walls, steps(40, 12, ROCK, 0, 5.6), MIDDLE - 20, 64)
    for left in (MIDDLE - 30, MIDDLE + 20):
        cheek = blocks(ROCK, 5, 12, (24,) * 8, 3)[:48, :8]
        shade(cheek, np.indices(cheek.shape)[0] > 35, -2)
        shade(room.ground, room.box(left + 4, BACK, 12, 39), -1)
        blit(room.walls, outlined(cheek), left, 114)
    room.walkable &= ~room.box(MIDDLE - 32, BACK, 64, 32)
    room.walkable |= room.box(MIDDLE - 16, 72, 32, 88)
    room.overhang(room.box(288, 8, 64, 52))


def _wheel_pit(room: Chamber) -> None:
    """Wheels that turn under a grille, in a ring of boards."""
    reach, hour = polar(room.ground, (MIDDLE - .5, 256), .5)
    deck, pit, frames = reach < 128, reach < 92, []
    room.ground[deck] = tiled(planks(3.1), room.ground)[deck]
    bands = rim(deck, 3) | grown(pit, 3)
    room.ground[bands] = STEEL[2]
    bevel(room.ground, bands & ~pit)
    room.ground[bands & ~rim(bands) & (spokes(reach, hour, 36) < 1.2)] = STEEL[4]
    grille = pit & ((room.x % 8 == 0) | (room.y % 8 == 0))
    for frame in range(GEAR_FRAMES):
        img = pit * np.uint8(ROCK[0])
        for x, y, radius, way in ((226, 234, 44, 1), (307, 220, 56, -1)):
            blit(img, gear(radius, AMBER, 3.2, way * frame / GEAR_FRAMES)[::2], x, y)
        shade(img, ~moved(pit, 5, 9), -2)
        img[grille] = STEEL.at(1 + (room.y % 8 == 0))[grille]
        frames.append(img * pit)
    room.layers["pit"] = room.sheet.cut(frames, ms=160)
    room.ground[pit] = 0


def stair(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (88, BACK, 552, FRONT), 48)
    name_room(room, "The Winding Room", "Wheels taller than a door turn in the walls, winding up tomorrow.")
    room.open_south("south", "keep_hall", "from_stair")
    room.build(flagstones(ROCK, 4), ashlar(ROCK, 3), coping(), 108)
    _wheel_pit(room)
    _stair(room)
    _south_lintel(room)
    for x, foot, radius in ((184, 122, 44), (456, 122, 44), (248, 84, 30), (392, 84, 30)):
        shade(room.walls, ellipse(room.walls, x + 2, foot - radius - 2, radius + 1, radius + 1) & room.face, -1)
    room.lay(("gear_great", 184, 122), ("gear_iron", 248, 86), ("gear_pinion", 234, 122), ("gear_great", 456, 122), ("gear_iron", 392, 86),
             ("gear_pinion", 406, 122))
    for x, length in ((112, 58), (528, 44)):
        room.hang(chain(length), x, 60 + length)
    torches(room, 112, 281, 359)
    room.glow((MIDDLE, 176), (110, 60), .9)
    room.stand(("spare_gear", 116, 180), ("barrel", 104, 206), ("crate", 530, 176), ("crate", 536, 196), ("sack", 514, 186),
               ("desk", 136, 318), ("stool", 180, 322), ("candelabrum", 104, 280), ("bench", 176, 156), ("spare_gear", 506, 322),
               ("barrel", 534, 298))
    room.mark("exit", "to_keep_gallery", (300, 78), (40, 24), direction="up", map="keep_gallery", to="from_stair", open=False)
    room.mark("arrival", "from_hall", (MIDDLE, 312), facing="up")
    room.mark("arrival", "from_gallery", (MIDDLE, 192), facing="down")
    for name, at in (("blaze", (MIDDLE, 162)), ("stair_gate", (MIDDLE, 112)), ("winch", (424, 184))):
        room.mark("object", name, at)
    return room.finish(1.1)


def top(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (72, 192, 568, 400), 64, (20, 14))
    name_room(room, "The Clock Room", "From behind the great dial, every hour shines the wrong way round.")
    room.properties |= {"picture": "picture_clock", "music": "dial", "scene": "keep_summit"}
    room.open_south("down", "keep_gallery", "from_top")
    room.build(planks(3), ashlar(ROCK, 3), coping(), 176)
    room.spread(steps(48, 6, ROCK, 5, 3), MIDDLE, room.front + 24)
    room.glow((MIDDLE, 104), (150, 130), 1.8)
    room.hang(great_dial(86), MIDDLE, 192)
    room.shining |= ellipse(room.walls, MIDDLE, 104, 86, 86)
    reach, hour = polar(room.ground, (MIDDLE, 284), .56)
    panes = (reach < 120) & ((spokes(reach, hour + .5, 12) > 2.4) | (reach < 62)) & (abs(reach - 64) > 3)
    room.light += room.floor * ((reach < 132) * 1. + panes)
    room.lay(("gear_hub", MIDDLE, 121), ("gear_great", 184, 186), ("gear_iron", 188, 102),
             ("gear_great", 456, 186), ("gear_iron", 452, 102))
    for x, length in ((110, 96), (530, 76)):
        room.hang(chain(length), x, 66 + length)
    room.span(timber(344, 3), 148, 8)
    room.stand(("balustrade", 270, 400), ("balustrade", 370, 400), ("books_1", 110, 234), ("desk", 530, 232),
               ("candelabrum", 222, 208), ("candelabrum", 418, 208), ("spare_gear", 100, 366), ("urn_teal", 548, 366),
               ("crate", 132, 388))
    room.mark("arrival", "from_gallery", (MIDDLE, 376), facing="up")
    room.mark("arrival", "clock_west", (MIDDLE - 60, 292), facing="right")
    room.mark("arrival", "before_clock", (MIDDLE, 262), facing="up")
    room.mark("npc", "keeper", (MIDDLE, 214), None, **KEEPER, script="keeper", scene="keeper_again", scene_when="mainspring_unwound")
    room.mark("npc", "veiled_woman", (470, 250), sprite="vesper", title="A Veiled Woman", hidden=True, facing="left")
    room.mark("npc", "cuckoo_bursts", (MIDDLE + 88, 286), sprite="cuckoo", title="The Cuckoo", hidden=True, facing="left")
    room.mark("monsters", "cuckoo", (MIDDLE + 10, 290), kinds="cuckoo", hidden=True, music="boss")
    return room.finish(1)


ROOMS = {"keep_hall": hall, "keep_cistern": cistern, "keep_cellar": cellar, "keep_stair": stair, "keep_top": top}
