"""The Vale of Hours: an island, green in the south and ashen beyond its mountains."""
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

import miniatures
from catalogue import animated, footprint, oval, standing
from house import grain
from palette import AMBER, BLUE, CREAM, DIRT, GRASS, LEAF, ROCK, ROSE, STEEL, TILE, WATER
from pixels import Field, Mask, Point, Sprite, blit, coords, ellipse, grid, grown, line, moved, new, polygon, shade
from prop_set import Prop, PropSet
from props import boardwalk, boulder, glint, smoke
from stage import Board
from surfaces import mottle, rim, tiled
from terrain import WATER_FRAMES, water
from tile_sheet import TileSheet
from wilds import Area, lattice, spaced

VILLAGE, TOWER, STRAND = (200, 560), (560, 150), (618, 628)
COAST = ((96, 560), (120, 490), (80, 430), (110, 350), (190, 300), (230, 220), (320, 190), (370, 100), (470, 56), (620, 44), (740, 80),
         (850, 70), (930, 140), (910, 230), (960, 320), (950, 430), (900, 490), (920, 570), (830, 640), (710, 620), (620, 660), (520, 630),
         (420, 660), (330, 630), (270, 650), (220, 616), (140, 630))
ASH = ((0, 0), (1024, 0), (1024, 320), (820, 330), (600, 320), (400, 300), (0, 270))
RIVER = ((500, 350), (484, 400), (520, 440), (500, 490), (486, 540), (490, 590), (520, 660))
ROAD = (VILLAGE, (270, 574), (350, 548), (430, 544), (540, 544), (620, 560), (710, 524), (790, 460), (822, 390), (816, 310), (770, 250),
        (690, 226), (620, 206), (566, 192), (560, 142))
RANGES = (((130, 350), (240, 320), (360, 326), (480, 336), (600, 344), (730, 350)), ((912, 350), (950, 340)),
          ((300, 240), (390, 170), (440, 110)), ((670, 110), (780, 130), (870, 150)))
WOODS = ((220, 432, 108, 52), (380, 440, 70, 44), (630, 440, 84, 46), (840, 572, 62, 40), (900, 440, 34, 30), (390, 616, 50, 18))


def catalogue() -> dict[str, Prop]:
    out = {}
    for i, size in enumerate(((84, 66), (72, 54), (60, 44), (48, 32))):
        for name, ramp in (("peak", ROCK), ("ash_peak", STEEL)):
            art = miniatures.peak(i, *size, ramp)
            out[f"{name}_{i}"] = Prop(art, [footprint(art, size[0] - 12, size[1] // 2)])
    plants = {f"tree_{i}": miniatures.tree(i, ramp) for i, ramp in enumerate((LEAF, LEAF, LEAF, AMBER))}
    plants |= {f"conifer_{i}": miniatures.conifer(3 + i) for i in range(2)} | {"snag": miniatures.snag(), "rock": boulder(2, 11, 8)}
    plants |= {"snag_left": miniatures.snag()[2:, ::-1]} | {f"wheel_{i}": miniatures.fallen_wheel(13 + 6 * i) for i in range(2)}
    plants |= {f"house_{i}": miniatures.house(ramp) for i, ramp in enumerate((TILE, BLUE, AMBER))} | {"belfry": miniatures.belfry()}
    out |= {name: standing(art, 0) for name, art in plants.items()}
    out |= {f"hill_{i}": Prop(miniatures.hill(i)) for i in range(2)}
    out |= {f"crater_{i}": Prop(miniatures.crater(12 + 6 * i)) for i in range(2)}
    out |= {"wheat": Prop(miniatures.field(AMBER, 6)), "greens": Prop(miniatures.field(LEAF, 5)), "fallow": Prop(miniatures.field(DIRT, 3)),
            "bridge": Prop(boardwalk(7, 16)), "sailboat": animated([miniatures.sailboat(i) for i in range(2)], 800),
            "glint": Prop(glint(2), frames=[(glint(size), 120 if size else 1700) for size in (2, 3, 2, 1, 0, 1)]),
            "smoke": replace(animated([smoke(frame / 6)[::2, ::2] for frame in range(6)], 180), depth=20)}
    keep = animated([miniatures.tower(glow) for glow in (0, 1)], 900)
    return out | {"tower": replace(keep, shadow=oval(keep.picture, 32)), "beacon": standing(miniatures.beacon(), 0)}


def _smoothed(points: Sequence[Point]) -> list[Point]:
    path = np.array(points, float)
    for _ in range(3):
        cuts = np.stack([.75 * path[:-1] + .25 * path[1:], .25 * path[:-1] + .75 * path[1:]], 1).reshape(-1, 2)
        path = np.vstack([path[:1], cuts, path[-1:]])
    return [(x, y) for x, y in path]


def _spread(mask: Mask, times: int) -> Mask:
    """Like `grown`, but rounder."""
    for turn in range(times):
        mask = grown(mask) | (moved(mask, 1, 1) | moved(mask, -1, 1) | moved(mask, 1, -1) | moved(mask, -1, -1)) & (turn % 3 == 1)
    return mask


class _Island(Board):
    def __init__(self, sheet: TileSheet, props: PropSet) -> None:
        super().__init__(sheet, props, 32, 22)
        self.img = img = new(self.width, self.height)
        self.river = self.ragged(grown(line(img, _smoothed(RIVER), 17)), 3)
        self.land = self.ragged(polygon(img, COAST) | ellipse(img, 120, 150, 44, 24) | ellipse(img, 190, 96, 22, 13), 13)
        self.ash = self.ragged(polygon(img, ASH), 22) & (coords(img)[0] + coords(img)[1] > 380)
        self.road = self.ragged(grown(line(img, _smoothed(ROAD), 9)) | ellipse(img, *VILLAGE, 26, 14), 2)
        self.woods = self.ragged(np.any([ellipse(img, *wood) for wood in WOODS], 0), 12) & self.land
        self.ranges = np.any([line(img, ridge, 44) for ridge in RANGES], 0) & self.land
        self.land &= ~self.river

    def noise(self, cells: int, seed: int) -> Field:
        return grain(self.img, cells, cells * 3 // 2, seed, self.width)

    def ragged(self, mask: Mask, amount: float) -> Mask:
        x, y = (along + amount * (self.noise(24, seed) + .4 * self.noise(70, seed)) + .8 * self.noise(240, seed)
                for seed, along in enumerate(coords(self.img)))
        return np.asarray(mask[np.clip(y, 0, self.height - 1).astype(int), np.clip(x, 0, self.width - 1).astype(int)])

    def paint_ground(self) -> None:
        img, patches = self.img, self.noise(14, 3) + .35 * self.noise(60, 4) + .22 * self.noise(260, 5)
        img[:] = GRASS.at(5 - (patches > .3) - 1. * _spread(self.woods | self.ranges, 7) - 1. * self.woods)
        beach = (~self.ragged(~_spread(~self.land & ~self.river, 11), 5) | rim(self.land, 2)) & ~self.ash
        img[beach] = DIRT.at(6 + .6 * self.noise(200, 1) - rim(self.land, 3))[beach]
        img[~beach & ~moved(~beach, 0, -1)] = GRASS[3]
        self._paint_ash(patches, beach)
        self._stipple()
        self._paint_road()
        self._cut_coast()

    def _paint_ash(self, patches: Field, beach: Mask) -> None:
        img = self.img
        dying = _spread(self.ash, 22) & (self.noise(110, 2) + _spread(self.ash, 10) > .25) & ~beach
        img[dying] = DIRT.at(3.6 + .7 * self.noise(220, 2))[dying]
        x, y = coords(img)
        dunes = (y + x / 5 + 16 * self.noise(18, 6) + 2 * self.noise(120, 6)) % 22
        drifts = (patches < .15) * (1. * (dunes < 2) - (abs(dunes - 3.5) < 1.5))
        scorched = np.hypot(x - TOWER[0], (y - TOWER[1] + 16) * 1.5) + 22 * patches < 84
        img[self.ash] = ROCK.at(4 - ((patches > .15) | scorched) + drifts * ~scorched)[self.ash]
        cracks = self.ash & rim(self.noise(30, 8) + .25 * self.noise(110, 9) > 0) & ((patches > .15) | scorched)
        shade(img, moved(cracks, 0, 1), 1)
        img[cracks] = np.where(patches > .7, AMBER[3], ROCK[2])[cracks]

    def _paint_road(self) -> None:
        img = self.img
        img[self.road] = np.where(self.ash, CREAM.at(3 + .6 * self.noise(200, 3)), DIRT.at(5 + .7 * self.noise(200, 3)))[self.road]
        shade(img, self.road & ~moved(self.road, 0, 1), -2)
        shade(img, rim(self.road), -1)

    def _cut_coast(self) -> None:
        img = self.img
        img[~self.land] = 0
        for drop in range(1, 11):
            cliff = moved(self.land & (self.ash | (drop < 2) & grown(self.river, 4)), 0, drop) & (img == 0)
            img[cliff] = ROCK.at(2.8 - drop / 7 + 1.2 * mottle(img, 60, 8, 1))[cliff]
        shade(img, rim(self.land) & self.ash, 1)

    def _stipple(self) -> None:
        rng, marks = Random(1), np.zeros_like(self.img)
        for x, y in lattice(self, rng, 9):
            if rng.random() < .5:
                blit(marks, grid(rng.choice(("+.+ -+-", ".+. +-+", "-.- .-.", "++ --", "--")), {"-": 1, "+": 2}), x, y)
            if self._is_flowery(x, y) and rng.random() < .5:
                blit(self.img, grid("a", {"a": rng.choice((CREAM[6], ROSE[5], AMBER[6]))}).repeat(2, 1), x + 3, y + 3)
        shade(self.img, marks == 1, -1)
        shade(self.img, marks == 2, 1)

    def _is_flowery(self, x: int, y: int) -> bool:
        return y < self.height and 0 <= x < self.width and self.img[y, x] == GRASS[5] and np.sin(x / 37) * np.sin(y / 23) > .7

    def sea(self) -> list[Sprite]:
        """Open water, the same on every third tile."""
        frames = [tiled(np.block([[water(15, vx, vy, frame) for vx in range(3)] for vy in range(3)]), self.img)
                  for frame in range(WATER_FRAMES)]
        return [frame - np.uint8(1) for frame in frames]

    def shallows(self, sea: Sequence[Sprite]) -> list[Sprite]:
        shore, inland, frames = self.img > 0, grown(self.river, 2) & (coords(self.img)[1] < 636), []
        bands = [self.ragged(_spread(shore, reach), reach / 5) for reach in (7, 18, 36)]
        for frame, deep in enumerate(sea):
            img = deep * bands[-1]
            for band in bands:
                shade(img, band, 1)
            swell = _spread(shore, (6, 4, 3, 5)[frame])
            img[rim(swell) & (self.noise(90, 7) > -.2) & ~self.river] = WATER[6]
            img[grown(shore, 1 + (frame == 2))] = WATER[7]
            img[inland] = (deep + 2 + grown(shore, 2))[inland]
            frames.append(img * ~shore)
        return frames

    def plant(self) -> None:
        rng = Random(4)
        ranges, woods, ash = Area(self.ranges), Area(self.woods), Area(self.ash)
        taken = Area(~self.land | grown(self.road, 5) | ellipse(self.img, *VILLAGE, 110, 56) | ellipse(self.img, *TOWER, 60, 70))
        free = [(x, y) for x, y in lattice(self, rng, 5) if not taken.share(x, y, 10, 10, 2)]
        heights = sorted(((x, y) for x, y in free if ranges.share(x, y, 12, 16, 1) > .3),
                         key=lambda at: -ranges.share(at[0], at[1], 12, 44, 6))
        for x, y in spaced(heights, [], 40, 20):
            size = 0 if ranges.share(x, y, 24, 36, 4) > .9 else rng.choice((1, 2)) if ranges.share(x, y, 24, 20, 4) > .7 else 3
            self.stand((f"{'ash_peak' if y < 270 else 'peak'}_{size}", x, y))
        for x, y in spaced([(x, y) for x, y in free if woods.share(x, y, 4, 10, 1) > .4], [], 13, 9):
            firs = np.sin(x / 50) + (440 - y) / 40 + rng.uniform(-.5, .5) > .7
            self.stand((f"conifer_{rng.randrange(2)}" if firs else f"tree_{3 if rng.random() < .07 else rng.randrange(3)}", x, y))
        for x, y in spaced([(x, y) for x, y in free if not taken.share(x, y, 26, 22, 10)], self.actors + self.decals, 48, 36):
            if ash.share(x, y, 20, 20, 20) > .3:
                self.stand(*((rng.choice(("snag", "snag_left", "rock")), x + dx, y + dy)
                             for dx, dy in ((0, 0), (11, 5), (-8, 8))[:rng.randint(1, 3)]))
            elif rng.random() < .5:
                self.lay((f"hill_{rng.randrange(2)}", x, y))
            else:
                self.stand((f"tree_{rng.randrange(4)}", x, y))
        self.lay(*(("glint", x, y) for x, y in lattice(self, rng, 70) if 0 < x < self.width and y < self.height and not self.img[y, x]))


def _places(island: Board) -> None:
    island.lay(("wheat", 84, -8), ("greens", 83, 46), ("wheat", 46, 46), ("fallow", 118, 32), ("wheat", 120, -20),
               ("sailboat", -20, 112), origin=VILLAGE)
    island.stand(("belfry", 2, -16), ("house_0", -20, -14), ("house_1", 24, -13), ("house_2", -40, 0), ("house_0", 44, -4),
                 ("house_0", -38, 20), ("house_1", -58, -12), ("house_1", -16, 34), ("house_2", 14, 36), ("smoke", -8, -28),
                 ("tree_3", -40, -22), ("tree_0", 46, -26), ("tree_1", -78, 0), origin=VILLAGE)
    island.stand(("tower", TOWER[0], TOWER[1] - 6), ("wheel_1", 722, 208), ("wheel_0", 490, 214), ("wheel_0", 868, 270))
    island.lay(("bridge", 488, 560), ("sailboat", 70, 270), ("crater_1", 620, 268), ("crater_0", 656, 280),
               ("crater_1", 838, 232), ("crater_0", 430, 256), ("crater_0", 500, 104))
    for name, title, destination, (x, y), facing in (("tidewell", "Tidewell", "village", VILLAGE, "right"),
                                                     ("hourkeep", "The Hourkeep", "keep_hall", TOWER, "down")):
        island.mark("place", name, (x - 24, y - 20), (48, 40), title=title, map=destination, to="from_world")
        island.mark("arrival", f"from_{name}", (x, y + 8), facing=facing)
    island.stand(("beacon", STRAND[0] - 18, STRAND[1] + 8))
    island.mark("place", "strand", (STRAND[0] - 24, STRAND[1] - 20), (48, 40), title="Kettle Strand", map="shore", to="from_world")
    island.mark("arrival", "from_shore", STRAND, facing="up")
    island.mark("region", "ashlands", (0, 0), (island.width, 328), music="keep")


def paint(sheet: TileSheet, props: PropSet) -> Board:
    island = _Island(sheet, props)
    island.properties = {"title": "The Vale of Hours", "world": True, "music": "world", "ambience": "clouds"}
    island.paint_ground()
    sea = island.sea()
    blocked = (~island.land | island.woods | island.ranges) & ~grown(island.road, 8)
    island.layers = {"sea": sheet.cut(sea, ms=420), "shallows": sheet.cut(island.shallows(sea), ms=420),
                     "land": sheet.cut([island.img], blocked)}
    _places(island)
    island.plant()
    return island
