"""The winter's tileset, and a map laid out on it by brush strokes. Positions are in pixels."""
from collections.abc import Sequence
from itertools import product
from random import Random
from xml.etree import ElementTree as xml

import numpy as np

from palette import BLUE, NIGHT, PINE, STEEL, WATER
from past import ground
from pixels import Mask, Point, grown, moved, noise
from prop_set import PropSet
from sheets import Value
from stage import Spot, Stage
from terrain import SIZE, WATER_FRAMES
from terrain_set import CASES, FULL, PATH, UNDERGROWTH, VARIANT_PAIRS, WATER_MS, Layer, Terrain, TerrainSet
from tile_sheet import TileSheet
from tilesets import element
from wilds import Area, lattice, spaced

SNOW, CAVE = Terrain("snow", ground.snow), Terrain("cave", ground.cave)
ICE, OPEN_WATER = Terrain("ice", ground.ice), Terrain("water", ground.water, (WATER.slot,))
WALL = Terrain("ice wall", ground.wall, (WATER.slot, BLUE.slot, NIGHT.slot, STEEL.slot))

# One letter per tile corner. In winter:  . snow  , drift  u hollow  s sedge  # trail  T thicket  i ice  ~ water in ice  w water
#                             In spring:  g grass  G undergrowth  = path      In caves:  c floor  l glow  r rime  ^ wall
COVERS = (Layer("drift", Terrain("drift", ground.drift), ","), Layer("hollow", Terrain("hollow", ground.hollow), "uT"),
          Layer("sedge", Terrain("sedge", ground.sedge), "s"), Layer("trail", Terrain("trail", ground.trail), "#"),
          Layer("thaw", Terrain("thaw", ground.thaw), "gG="), Layer("undergrowth", UNDERGROWTH, "G"), Layer("path", PATH, "="),
          Layer("glow", Terrain("glow", ground.glow), "lr"), Layer("rime", Terrain("rime", ground.rime), "r"),
          Layer("ice", ICE, "i~"), Layer("water", OPEN_WATER, "~w"),
          Layer("thicket", Terrain("thicket", ground.thicket, (PINE.slot,)), "T"),
          Layer("wall foot", WALL, "^", 2), Layer("wall face", WALL, "^", 1), Layer("wall top", WALL, "^"))
LETTERS = ".,us#TgG=clr^i~w"
TREES = (("birch_0", "birch_1", "birch_2", "fir_0", "fir_1", "fir_young"), ("fir_0", "fir_shaded_0", "fir_shaded_1", "fir_young"),
         ("fir_dark_0", "fir_dark_1", "fir_dark_1", "fir_bare_dark"))  # from the edge of a wood to its depths
THAWED_TREES = (("birch_green_0", "birch_green_1", "fir_bare"), ("fir_bare", "birch_green_1", "fir_bare_dark"),
                ("fir_bare_dark", "fir_dark_1"))
SNOWFALL: dict[str, Value] = {"ambience": "snow", "ambience_x": -14, "ambience_y": 26}


class WinterSet(TerrainSet):
    def __init__(self) -> None:
        TileSheet.__init__(self, "past_terrain")
        self._ids = {}
        for layer, (vy, vx), corners in product(COVERS, VARIANT_PAIRS, CASES):
            self._add(layer.terrain, layer.drop, corners, vx, vy)
        for base, (vy, vx) in product((SNOW, CAVE), VARIANT_PAIRS):
            self._add(base, 0, FULL, vx, vy)
        for (vy, vx), corners in product(VARIANT_PAIRS, CASES):
            first = self._ids[OPEN_WATER, 0, corners, vx, vy]
            later = [self.share(ground.water(corners, vx, vy, frame)) for frame in range(1, WATER_FRAMES)]
            self.tiles[first].frames = [(frame, WATER_MS) for frame in (first, *later)]

    def tileset(self) -> xml.Element:
        root = TileSheet.tileset(self)
        wang_sets = element(root, "wangsets")
        for kind in dict.fromkeys((SNOW, CAVE, *(layer.terrain for layer in COVERS))):
            self._add_wang_set(wang_sets, kind)
        return root


class Plan:
    """A letter for each tile corner."""

    def __init__(self, columns: int, rows: int, letter: str, tremor: float = 0) -> None:
        """The brush strays by up to `tremor` pixels, so that no stroke is quite straight."""
        self.letters = np.full((rows + 1, columns + 1), letter)
        self.y, self.x = (along * SIZE + tremor * noise(64, 22, 22, seed)[:rows + 1, :columns + 1]
                          for seed, along in enumerate(np.indices(self.letters.shape)))

    def where(self, letters: str) -> Mask:
        return np.isin(self.letters, list(letters))

    def fill(self, letter: str, corners: Mask, over: str = LETTERS) -> None:
        self.letters[corners & self.where(over)] = letter

    def ovals(self, letter: str, *ovals: tuple[int, int, int, int], over: str = LETTERS) -> None:
        """Each is a centre and two radii. They are a little square, as a battle needs."""
        for cx, cy, rx, ry in ovals:
            self.fill(letter, abs((self.x - cx) / rx) ** 2.5 + abs((self.y - cy) / ry) ** 2.5 <= 1, over)

    def stroke(self, letter: str, radius: float, *points: Point, over: str = LETTERS) -> None:
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            t = np.clip(((self.x - ax) * (bx - ax) + (self.y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2), 0, 1)
            self.fill(letter, np.hypot(self.x - ax - t * (bx - ax), self.y - ay - t * (by - ay)) <= radius, over)

    def fringe(self, letter: str, around: str, over: str) -> None:
        self.fill(letter, grown(self.where(around)), over)

    def speckle(self, letter: str, share: float, seed: int, over: str) -> None:
        """Patches a few corners long."""
        seeds = np.random.RandomState(seed).random(self.letters.shape) < share
        self.fill(letter, seeds | moved(seeds, 1, 0) | moved(seeds, 1, 1) | moved(seeds, 2, 1), over)

    def raise_walls(self) -> None:
        """A wall's face hangs over the two rows below it, so move it back from the floor that was drawn."""
        floor = ~self.where("^")
        self.fill("c", moved(floor, 0, -1) | moved(floor, 0, -2), "^")


class Site(Stage):
    def __init__(self, terrain: WinterSet, props: PropSet, plan: Plan, base: Terrain = SNOW) -> None:
        self.base = Layer(base.name, base, LETTERS)
        self.fights: list[Spot] = []
        super().__init__(terrain, props, " ".join(map("".join, plan.letters)))

    def follow(self, rows: Sequence[str]) -> None:
        self.layers = {layer.name: self.terrain.lay(layer, rows) for layer in (self.base, *COVERS)}

    def fight(self, name: str, at: Spot, kinds: str, **properties: Value) -> None:
        """Monsters, whose clearing nothing will be planted in."""
        self.fights.append(at)
        self.mark("monsters", name, at, None, kinds=kinds, **properties)

    def is_spare(self, x: int, y: int) -> bool:
        """Whether something may stand there without being in a battle's way, or a player's."""
        return (all(abs(x - fx) > 200 or not -56 < y - fy < 110 for fx, fy in self.fights)
                and all(abs(x - marker.at[0]) > 44 or not -30 < y - marker.at[1] < 64 for marker in self.markers))

    def sow(self, names: Sequence[str], soil: Mask, spacing: Spot, seed: int, flat: bool = False, chance: float = 1) -> None:
        """Props on `soil`, clear of those that are there already."""
        rng, area = Random(seed), Area(soil)
        spots = [(x, y) for x, y in lattice(self, rng, max(8, spacing[1] // 2))
                 if area.share(x, y, 8, 8, 2) > .9 and (flat or self.is_spare(x, y))]
        for x, y in list(spaced(spots, self.actors + self.decals * flat, *spacing)):
            if rng.random() < chance:
                (self.lay if flat else self.stand)((rng.choice(names), x, y))

    def plant_wood(self, seed: int, thawed: bool = False) -> None:
        """Birches at the edge of the thickets, then firs, darker as they go; their crowns leave the open in view."""
        rng, wooded = Random(seed), self.covered("thicket")
        soil, clear = Area(wooded), Area(~wooded)
        spots = [(x, y) for x, y in lattice(self, rng, 8) if soil.share(x, y, 12, 20, 0) > .6 and clear.share(x, y - 60, 30, 44, 36) < .14]
        edge = [(x, y) for x, y in spots if clear.share(x, y, 26, 0, 16) > .3]
        sunlit, shaded, dark = THAWED_TREES if thawed else TREES
        for x, y in list(spaced(edge, self.actors, 64, 44)):
            self.stand((rng.choice(sunlit), x, y))
        for x, y in list(spaced(spots, self.actors, 54, 44)):
            light = clear.share(x, y - 50, 100, 100, 76) + rng.uniform(-.08, .08)
            self.stand((rng.choice(sunlit if light > .36 else shaded if light > .12 else dark), x, y))
        rim = [(x, y) for x, y in lattice(self, rng, 12) if .5 < soil.share(x, y, 20, 22, 4) < .8]
        for x, y in list(spaced(rim, self.actors, 42, 30)):
            self.stand((rng.choice(("juniper_0", "juniper_1", "juniper_0", "holly", "dogwood")), x, y))

    def bare(self, *allowed: str) -> Mask:
        """Ground that nothing covers but those layers."""
        return ~self.covered(*(layer.name for layer in COVERS if layer.name not in allowed))

    def weather(self, seed: int) -> None:
        """Reeds on the banks, straw and tracks in the snow, floes on the water."""
        wet, open_ground = self.covered("ice", "water"), self.bare("drift", "hollow", "sedge")
        self.sow(("reeds_0", "reeds_1", "reeds_2"), grown(wet, 20) & ~self.covered("trail", "water") & ~self.covered("thicket")
                 & grown(~wet, 6), (22, 15), seed, chance=.55)
        self.sow(("straw_0", "straw_1", "straw_2"), self.covered("sedge") & open_ground, (22, 16), seed, True, .7)
        self.sow(("straw_0", "straw_1", "mound_0", "mound_1", "tracks_0", "tracks_1", "twig", "pebbles"), open_ground, (44, 32), seed,
                 True, .6)
        self.sow(("floe_0", "floe_1", "floe_2"), ~grown(~self.covered("water"), 16), (56, 40), seed, True, .7)

    def green_patches(self, *spots: Spot) -> None:
        """They appear with the thaw. Each hangs below its point, which is solid, and so belongs at the foot of a prop."""
        for i, at in enumerate(spots):
            self.mark("npc", f"green_{i}", at, sprite="past_green", when="past_rimehorn")

    def cache(self, name: str, at: Spot, sprite: str = "past_coffer", **properties: Value) -> None:
        self.mark("cache", f"past_{name}", at, None, sprite=sprite, **properties)

    def herb(self, item: str, at: Spot) -> None:
        sprite = "past_root" if item == "emberroot" else "past_mint"
        self.cache(f"{item}_{at[0]}", at, sprite, items=item, skill="herbs", bonus=55, renews=True)

    def burrow(self, at: Spot) -> None:
        self.cache(f"burrow_{at[0]}", at, "past_burrow", items="grilled_meat", skill="hunting", bonus=45, renews=True)
