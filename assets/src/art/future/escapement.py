"""The Escapement: a foundry built into the Hourkeep's ruin, with a wing either side of its hall."""
import math

import numpy as np

from chamber import MIDDLE, Chamber
from effects import polar
from fittings import arch, chain, steps
from future.ironwork import SLAG_FRAMES, brickwork, duct, dusk_window, furnace_mouth, gauge, grating, plates, slag
from future.tones import SOOT, recoloured
from future.wastes import foes, spot
from horology import gear
from keep import _inlay
from palette import AMBER, CREAM, RED, ROCK, STEEL, TEAL, WOOD
from pixels import Mask, Sprite, blit, grown, moved, shade
from prop_set import PropSet
from stage import Spot
from surfaces import bevel, blocks, mottle, planks, rug, tiled
from tile_sheet import TileSheet

BACK, FRONT, HEIGHT = 112, 336, 96
CLEARING = (MIDDLE, 244)


class Works(Chamber):
    def __init__(self, sheet: TileSheet, props: PropSet, title: str, description: str, left: int = 56, right: int = 584) -> None:
        super().__init__(sheet, props, (left, BACK, right, FRONT), 16)
        self.properties = {"title": title, "description": description, "area": "escapement", "music": "foundry",
                           "ambience": "ash_sparks", "ambience_x": 4, "ambience_y": -16}

    def raise_walls(self, paving: Sprite) -> None:
        self.build(paving, brickwork(), blocks(SOOT, 2, 16, (16,) * 12, 5), HEIGHT)

    def doorway(self, x: int, direction: str, destination: str, arrival: str, is_open: bool = True) -> None:
        """Steps through the back wall, with the arrival that answers them."""
        self.hang(arch(36, 52, SOOT, 4), x, BACK)
        blit(self.walls, steps(32, 4, SOOT, 0, 3), x - 16, BACK - 32)
        self.walkable |= self.box(x - 16, BACK - 40, 32, 40)
        self.overhang(self.box(x - 32, BACK - 96, 64, 46))
        self.mark("exit", f"to_{destination}", (x - 16, BACK - 40), (32, 24), direction=direction, map=destination, to=arrival,
                  open=is_open)
        self.mark("arrival", f"from_{destination.removeprefix('ash_')}", (x, BACK + 36), facing="down")

    def sink(self, hole: Mask, depth: int) -> Mask:
        """Cut a hole behind a striped kerb. Returns what can be seen of its bottom."""
        kerb = grown(hole, 4) & ~hole & self.floor
        self.ground[kerb] = np.where((self.x + self.y) % 16 < 8, AMBER[4], SOOT[2])[kerb]
        bevel(self.ground, kerb)
        self.ground[hole] = tiled(blocks(SOOT, 2, 6, (12,) * 16, 1), self.ground)[hole]
        self.walkable &= ~grown(hole, 2)
        return hole & moved(hole, 0, depth)

    def pour(self, hole: Mask) -> None:
        melt = self.sink(hole, 7)
        self.layers["slag"] = self.sheet.cut([slag(melt, frame) for frame in range(SLAG_FRAMES)], ms=300)
        self.ground[melt] = 0
        self.shining |= hole
        for reach in (8, 18, 30):
            self.light += .5 * grown(melt, reach)

    def windows(self, *columns: int) -> None:
        for x in columns:
            self.hang(dusk_window(), x, BACK - 28)
            self.sunpatch(x - 4, BACK + 40, (24, 72), 1)

    def lamps(self, *columns: int) -> None:
        for x in columns:
            self.lay(("lamp", x, 68))
            self.glow((x, 60), (26, 28), 1.6)

    def traps(self, **spots: Spot) -> None:
        for name, at in spots.items():
            self.mark("trap", f"{name}_vent", at, sprite="ash_vent", points=30, bonus=40)

    def things(self, **spots: Spot) -> None:
        for name, at in spots.items():
            self.mark("object", f"ash_{name}", at)


def hall(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Works(sheet, props, "The Escapement", "The Keeper's hall, with a foundry growing through it like a tooth.", 72, 568)
    room.properties["scene"] = "ash_escapement"
    room.open_south("south", "ash_world", "from_escapement")
    room.open_side("west", 208, "ash_casting", "from_hall")
    room.open_side("east", 208, "ash_boilers", "from_hall")
    room.raise_walls(plates(4))
    _inlay(room, 224, 76)
    room.ground = recoloured(room.ground, {ROCK: (SOOT, 0)})
    room.pour(room.box(104, 280, 144, 48) | room.box(392, 280, 144, 48) | room.box(144, BACK, 96, 40))
    room.hang(duct([(8, 8), (150, 8), (150, 78)], 5, AMBER), 196, BACK + 2)
    room.hang(duct([(196, 8), (8, 8), (8, 78)], 5, TEAL), 460, BACK + 2)
    room.doorway(MIDDLE, "up", "ash_summit", "from_hall", False)
    room.mark("exit", "to_ash_office", (464, BACK - 40), (32, 24), direction="north", map="ash_office", to="from_hall", open=False)
    room.walls[room.box(462, BACK - 54, 36, 54)] = SOOT[0]
    blit(room.walls, steps(32, 4, SOOT, 0, 3), 464, BACK - 32)
    room.walkable |= room.box(464, BACK - 40, 32, 40)
    room.hang(furnace_mouth(40), 192, 72)
    room.windows(112, 534)
    room.lamps(436)
    room.glow((MIDDLE, 210), (130, 80), .8)
    room.lay(("slag_fall", 192, 138))
    room.stand(("girder", 266, 124), ("girder", 374, 124), ("iron", 104, 150), ("drum", 548, 140), ("stool", 556, 180),
               ("desk", 116, 196), *(("railing", x, 280) for x in (128, 176, 224, 416, 464, 512)))
    room.things(lift=(MIDDLE, BACK + 1), false_wall=(480, BACK), punch_clock=(436, BACK + 12))
    spot(room, "tea_urn", (532, 170), sprite="ash_tea_urn")
    spot(room, "notice", (116, 198))
    for name, at, facing in (("from_world", (MIDDLE, 312), "up"), ("from_casting", (104, 236), "right"), ("centre", (MIDDLE, 232), "up"),
                             ("from_boilers", (536, 236), "left"), ("from_office", (480, BACK + 36), "down")):
        room.mark("arrival", name, at, facing=facing)
    room.mark("npc", "vesper", (MIDDLE, 160), sprite="vesper", title="Vesper", portrait="vesper_portrait", facing="left", hidden=True)
    room.mark("save_point", "hall_save", (436, 212))
    return room.finish(.9)


def casting(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Works(sheet, props, "The Casting Floor", "Nobody has fed these furnaces in years. The heat comes from underneath.", 40, 568)
    room.open_side("east", 208, "ash_hall", "from_casting")
    room.raise_walls(plates(4))
    room.pour(room.box(168, BACK, 288, 40) | room.box(48, 280, 88, 48))
    for x in (216, 312, 408):
        room.hang(furnace_mouth(44), x, 72)
        room.lay(("slag_fall", x, 138))
    for x in (264, 360):
        room.hang(chain(36), x, 76)
    room.hang(duct([(8, 8), (8, 60)], 6, AMBER), 120, 86)
    for row in (300, 314):
        room.ground[row:row + 3, 144:480] = STEEL.at([[4], [2], [0]])
    for x in (232, 392):
        room.spread(grating(64), x, 186)
    room.lay(("sand_bed", 176, 346))
    room.doorway(504, "north", "ash_patterns", "from_casting")
    room.lamps(76, 548)
    room.glow((MIDDLE, 200), (220, 110), .8)
    room.stand(("ladle", 70, 170), ("anvil", 540, 170), ("ladle", 496, 332), ("brass", 540, 326), ("drum", 552, 296), ("railing", 72, 280),
               ("railing", 116, 280))
    room.things(tap=(120, 140), trough=(76, 236), lift_key=(116, 256))
    room.mark("arrival", "from_hall", (544, 236), facing="left")
    foes(room, "puddlers", (316, 236), "slug, slug, scarab")
    room.traps(tap=(136, 196))
    return room.finish(.9)


def patterns(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Works(sheet, props, "The Pattern Loft", "A wooden twin of every wheel in the works. On the floor, someone has chalked a spiral.")
    room.open_south("south", "ash_casting", "from_patterns")
    room.raise_walls(planks(3))
    room.windows(136, 264, 376, 504)
    reach, angle = polar(room.ground, (MIDDLE, 232), 2.1)
    chalk = (reach < 150) & ((reach / 26 - angle / math.tau) % 1 < .1) & (mottle(room.ground, 40, 60, 2) > -.45)
    room.ground[chalk] = CREAM[3]
    for x, radius, foot in ((200, 24, 84), (320, 17, 72), (440, 24, 84), (92, 12, 66), (548, 12, 66)):
        room.hang(gear(radius, WOOD, 5, x / 7), x, foot)
    room.glow((MIDDLE, 220), (230, 120), 1)
    room.stand(("books_0", 200, 132), ("workbench", 320, 140), ("stool", 368, 142), ("books_0", 440, 132), ("wooden_gear", 84, 230),
               ("wooden_gear", 100, 246), ("crate", 76, 300), ("crate", 100, 322), ("sack", 126, 326), ("desk", 540, 240),
               ("barrel", 564, 316), ("crate", 536, 326), ("barrel", 250, 130),
               ("wooden_gear", 500, 332), ("bench", 200, 330))
    room.things(mould=(92, 146))
    spot(room, "drawings", (540, 242))
    room.mark("arrival", "from_casting", (MIDDLE, 324), facing="up")
    room.mark("cache", "pattern_locker", (548, 146), sprite="ash_locker", items="sun_crook")
    foes(room, "packing", (MIDDLE, 220), "scarecrow, scarecrow, lamppost", hunts=True)
    room.traps(mould=(108, 180), loft=(532, 182))
    return room.finish(1)


def boilers(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Works(sheet, props, "The Boiler House", "Every needle lies at nought, like a row of sleeping dogs.", 72, 600)
    room.open_side("west", 208, "ash_hall", "from_boilers")
    room.raise_walls(plates(4))
    room.hang(duct([(8, 8), (250, 8)], 6, TEAL), 436, 44)
    room.hang(duct([(8, 78), (8, 8), (150, 8)], 5, AMBER), 256, BACK + 2)
    room.hang(duct([(8, 8), (8, 54)], 7, TEAL), 553, 84)
    for i, x in enumerate((214, 238, 262, 398, 422)):
        room.hang(gauge(8, -2.2), x, 70 + i % 2 * 6)
    room.doorway(128, "north", "ash_gallery", "from_boilers")
    room.windows(480)
    room.lamps(196, 520)
    room.pour(room.box(504, 288, 88, 40))
    room.glow((MIDDLE, 210), (220, 110), 1)
    room.walkable &= ~room.box(296, BACK, 64, 24)
    for x, y in ((328, 164), (200, 310), (440, 310)):
        room.spread(grating(72), x, y)
    room.stand(("coal", 246, 142), ("coal", 408, 144), ("coal", 436, 136), ("drum", 96, 320), ("drum", 120, 328), ("scrap_1", 566, 236),
               ("anvil", 196, 140), ("iron", 480, 134), ("railing", 526, 288), ("railing", 570, 288))
    room.things(boiler=(328, 140), sluice=(552, 130))
    room.mark("arrival", "from_hall", (96, 236), facing="right")
    foes(room, "stokers", (340, 236), "scarab, lamppost", wave="night_shift")
    room.mark("monsters", "night_shift", (340, 236), kinds="slug, scarab, slug", hidden=True)
    room.mark("cache", "stokers_locker", (576, 184), sprite="ash_locker", items="boiler_lid", skill="locks", bonus=45)
    return room.finish(.9)


def gallery(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Works(sheet, props, "The Winding Gallery", "The wheels all turn one way: tighter. Far below, something groans.")
    room.open_south("south", "ash_boilers", "from_gallery")
    room.raise_walls(plates(4))
    room.pour((room.box(200, BACK, 264, 56) | room.box(200, 200, 384, 56)) & room.floor)
    shade(room.ground, room.box(200, 172, 264, 24) & (room.x % 8 == 0), -2)
    room.walkable &= ~room.box(200, 192, 264, 8)
    room.lay(("gear_great", 280, 126), ("gear_brass", 362, 96), ("gear_iron", 408, 116), ("gear_iron", 212, 74), ("gear_brass", 456, 92))
    for x, ramp in ((84, RED), (128, AMBER), (172, TEAL)):
        room.hang(duct([(6, 6), (6, 84)], 3, ramp), x, BACK + 2)
        room.hang(gauge(7, x), x, 70)
    room.windows(540)
    room.glow((128, 170), (100, 80), 1)
    room.stand(*(("railing", x, 266) for x in range(224, 580, 48)), ("coal", 96, 326), ("drum", 560, 326), ("iron", 524, 330),
               ("drum", 72, 290), ("scrap_0", 90, 250))
    room.things(red_lever=(84, 136), brass_lever=(128, 136), green_lever=(172, 136), near_jet=(248, 180), middle_jet=(328, 180),
                far_jet=(408, 180), valve_wheel=(506, 136), punch_card=(470, 306))
    for name, at in (("from_boilers", (MIDDLE, 320)), ("catwalk_west", (180, 180)), ("catwalk_east", (488, 180))):
        room.mark("arrival", name, at, facing="up")
    room.mark("cache", "gallery_locker", (560, 140), sprite="ash_locker", items="counterweight")
    room.traps(card=(416, 300), gallery=(216, 306))
    return room.finish(.8)


def office(sheet: TileSheet, props: PropSet) -> Chamber:
    room = Works(sheet, props, "The Pay Office", "It was nearly Friday.", 176, 464)
    room.open_south("south", "ash_hall", "from_office")
    room.raise_walls(planks(3))
    room.spread(rug(120, 120, RED, TEAL), MIDDLE, 244)
    room.windows(MIDDLE)
    room.lamps(268, 372)
    room.glow((MIDDLE, 200), (130, 110), 1.2)
    room.stand(("books_0", 216, 134), ("books_0", 424, 134), ("desk", MIDDLE, 164), ("stool", 364, 160), ("brass", 204, 320),
               ("brass", 436, 320), ("sack", 234, 326), ("sack", 196, 284), ("bench", 436, 270))
    spot(room, "ledger", (MIDDLE, 166))
    room.mark("arrival", "from_hall", (MIDDLE, 316), facing="up")
    room.mark("cache", "wages", (216, 208), sprite="ash_locker", items="jewel_bearing", gold=900)
    room.mark("cache", "gold_watch", (424, 208), sprite="ash_locker", items="ring_of_quickness, elixir")
    return room.finish(1)
