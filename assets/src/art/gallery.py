"""The Hourkeep's long gallery, and the room that is hidden behind its books."""
import numpy as np

from chamber import MIDDLE, Chamber
from fittings import arch, banner, chain, cobweb, lancet, steps
from horology import wall_clock
from keep import BACK, HEIGHT, coping, name_room, torches
from palette import AMBER, BLUE, RED, ROCK, ROSE, VIOLET
from pixels import blit
from prop_set import PropSet
from surfaces import ashlar, flagstones, planks, rug
from tile_sheet import TileSheet

FOOT, SHELF, HEAD = 128, 608, 1280  # where the stair from below, the hidden door and the stair to the clock are


def _doorway(room: Chamber, x: int, width: int, height: int) -> None:
    room.hang(arch(width, height), x, BACK)
    room.walkable |= room.box(x - 16, 88, 32, 40)


def _gallery_marks(room: Chamber) -> None:
    room.mark("exit", "to_keep_top", (HEAD - 24, 92), (48, 24), direction="up", map="keep_top", to="from_gallery")
    room.mark("exit", "to_keep_study", (SHELF - 24, 100), (48, 24), direction="north", map="keep_study", to="from_gallery", open=False)
    room.mark("arrival", "from_stair", (FOOT, 328), facing="up")
    room.mark("arrival", "from_top", (HEAD, 164), facing="down")
    room.mark("arrival", "from_study", (SHELF, 164), facing="down")
    room.mark("object", "odd_shelf", (SHELF, BACK + 6))
    room.mark("object", "odd_candle", (SHELF - 110, 160))
    room.mark("monsters", "gallery_coglings", (416, 244), kinds="cogling, cogling", move_on="gallery_candles", unless="gallery_cleared")
    room.mark("monsters", "gallery_candles", (800, 244), kinds="guttering, cogling, guttering", flag="gallery_cleared",
              unless="gallery_cleared")
    for i, at in enumerate(((1056, 236), (1110, 200), (1110, 290))):
        room.mark("trap", f"gallery_spikes_{i}", at, sprite="spikes", points=2, bonus=45)
    room.mark("cache", "gallery_chest", (1310, 318), items="tonic, tonic, dew")
    room.mark("save_point", "gallery_save", (1230, 236))


def gallery(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (56, BACK, 1352, 352), 32, (44, 13))
    name_room(room, "The Long Gallery", "A hundred candles, and not one has burned down. One of them feels a draught.")
    room.open_south("down", "keep_stair", "from_gallery", FOOT)
    room.build(flagstones(ROCK, 4), ashlar(ROCK, 3), coping(), HEIGHT)
    room.spread(steps(48, 6, ROCK, 5, 3), FOOT, room.front + 24)
    room.spread(np.rot90(rug(84, 820, BLUE, RED)), SHELF, 244)
    _doorway(room, SHELF, 28, 44)
    _doorway(room, HEAD, 48, 58)
    room.overhang(room.box(HEAD - 40, 20, 80, 52))
    blit(room.walls, steps(44, 4, ROCK, 0, 3), HEAD - 22, BACK - 32)
    for x in (160, 352, 736, 928, 1120):
        room.hang(lancet(AMBER), x, BACK - 22)
        room.hang(lancet(AMBER), x + 48, BACK - 22)
        for left in (x - 4, x + 44):
            room.sunpatch(left, BACK + 14, (24, 48), 1.2)
    for x in (280, 856, 1048):
        room.hang(banner(RED), x, BACK - 24)
    torches(room, 108, 112, 456, 1232, 1328)
    for x in (240, 432, 784, 976):
        room.stand(("candelabrum", x, 346))
        room.glow((x, 336), (52, 26), .9)
    room.stand(("books_0", SHELF - 52, BACK + 8), ("longcase_2", SHELF + 88, 144), ("bench", 280, 150), ("bench", 856, 150),
               ("pillar", 1056, 190), ("pillar", 1056, 330), ("pillar", 1164, 190), ("pillar", 1164, 330), ("urn", 76, 170),
               ("urn_teal", 72, 300), ("spare_gear", 600, 348), ("crate", 636, 346), ("candelabrum", 1336, 220))
    _gallery_marks(room)
    return room.finish(0)


def study(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Chamber(sheet, props, (168, 144, 472, 304), 32)
    name_room(room, "The Evening Room", "Somebody's room, kept just as she left it. All its windows face the sunset.")
    room.properties["music"] = "between"
    room.open_south("south", "keep_gallery", "from_study")
    room.build(planks(2.8), ashlar(VIOLET, 2), coping(), HEIGHT)
    for x in (276, MIDDLE, 364):
        room.hang(lancet(ROSE), x, 122)
        room.sunpatch(x - 8, 156, (24, 60), 1.6)
    for seed, at in enumerate(((224, 86), (416, 84), (434, 108))):
        room.hang(wall_clock(seed * 2), *at)
    room.hang(chain(24), 206, 116)
    blit(room.walls, cobweb(30), 200, 50)
    room.spread(rug(110, 66, VIOLET, ROSE), MIDDLE, 240)
    room.stand(("bed", 204, 222), ("desk", 424, 184), ("stool", 420, 202), ("candelabrum", 458, 250), ("tub", 186, 286))
    room.mark("arrival", "from_gallery", (MIDDLE, 280), facing="up")
    room.mark("cache", "vesper_chest", (MIDDLE, 176), items="unsent_letter, ring_of_luck")
    room.mark("cache", "vesper_coffer", (256, 176), items="amber", gold=60, skill="locks", bonus=45)
    return room.finish(.8)


ROOMS = {"keep_gallery": gallery, "keep_study": study}
