"""Every outdoor prop by name, with the ground it blocks and the shadow it casts."""
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import buildings
import green
import props
import relics
import seaside
import wares
from foliage import apple_tree, bush, fern, fir, flowers, oak, tall_grass
from palette import AMBER, BLUE, CREAM, LEAF, PINE, RED, ROSE, TEAL, VIOLET
from pixels import Mask, Sprite, ellipse, moved, placed, shade
from prop_set import MARGIN, Prop
from props import boulder, prop
from tilesets import Shape

HEADROOM = 26  # how far a hero may walk behind a roof and still be seen


def footprint(art: Sprite, width: int, depth: int, lift: int = 0) -> Shape:
    return Shape((art.shape[1] - width) // 2, len(art) - depth - lift, width, depth)


def oval(art: Sprite, half: float) -> Mask:
    x, y = MARGIN + art.shape[1] // 2, MARGIN + len(art)
    return ellipse(np.pad(art, MARGIN), x + min(half * .2, 3), y - 1 - half * .14, half, 1.8 + half * .25)


def _cast(art: Sprite, silhouette: Sprite, dx: int, dy: int) -> Mask:
    """`silhouette`, from the bottom left corner of `art`, moved."""
    return placed(np.pad(art, MARGIN), silhouette, MARGIN + dx, MARGIN + len(art) - len(silhouette) + dy) > 0


def standing(art: Sprite, depth: int = 10) -> Prop:
    """Something on an oval shadow that blocks `depth` pixels of ground."""
    shapes = [footprint(art, max(art.shape[1] - 6, 8), depth)] if depth else []
    return Prop(art, shapes, oval(art, art.shape[1] * .52))


def _tree(art: Sprite, trunk: int) -> Prop:
    """Trees cast their own silhouette, flattened and pushed to the lower right."""
    flat = art[:-16:2] * (art[:-16:2] % 8 < 6)
    return Prop(art, [footprint(art, trunk, 18, 2)], _cast(art, flat, 12, len(flat) // 3) | oval(art, 18), depth=-6)


def _house(art: Sprite, *walls: tuple[int, int, int, int]) -> Prop:
    """Each wall is its left, its right, the top of its roof and its foot."""
    shapes = [Shape(left, top + HEADROOM, right - left, foot - top - HEADROOM) for left, right, top, foot in walls]
    return Prop(art, shapes, _cast(art, art[50:], 14, 6), depth=min(foot for *_, foot in walls) - len(art))


def _boardwalk(planks: int, deck: int) -> Prop:
    art = props.boardwalk(planks, deck)
    return Prop(art, [Shape(4, 8, art.shape[1] - 4, deck, bridge=True)], _cast(art, art, 3, 7) & ~_cast(art, art, 0, 0))


def animated(pictures: Sequence[Sprite], ms: int) -> Prop:
    return Prop(pictures[0], frames=[(picture, ms) for picture in pictures])


def toned(art: Sprite, steps: int) -> Sprite:
    art = art.copy()
    shade(art, art > 0, steps)
    return art


def _plants() -> dict[str, Prop]:
    out = {f"oak_{i}": _tree(oak(i, LEAF, dim), 28) for i, dim in enumerate((.6, 0, 0, 1))}
    out |= {f"oak_amber_{i}": _tree(oak(5 + i, AMBER), 28) for i in range(2)}
    out |= {f"oak_shaded_{i}": _tree(oak(7 + i, ramp, 1.4), 28) for i, ramp in enumerate((LEAF, LEAF, PINE))}
    out |= {f"oak_dark_{i}": _tree(oak(i, ramp, 2.5), 28) for i, ramp in enumerate((LEAF, PINE, LEAF, PINE))}
    out |= {f"fir_{i}": _tree(fir(i), 18) for i in range(3)}
    out |= {f"fir_dark_{i}": _tree(fir(i, 1.2), 18) for i in range(2)}
    bushes = {"bush_0": bush(2), "bush_1": bush(4), "bush_dark_0": bush(6, PINE), "bush_dark_1": bush(7, PINE),
              "bush_rose": bush(1, LEAF, ROSE), "bush_white": bush(3, LEAF, CREAM), "bush_amber": bush(5, LEAF, AMBER)}
    out |= {name: standing(art, 16) for name, art in bushes.items()}
    for colour, ramp in (("white", CREAM), ("rose", ROSE), ("blue", BLUE), ("amber", AMBER)):
        out |= {f"flowers_{colour}_{i}": Prop(flowers(i, ramp)) for i in range(2)}
    for step in (3, 4, 5):
        out |= {f"tuft_{step}_{i}": Prop(toned(tall_grass(i, height), step - 4))
                for i, height in enumerate((7, 9, 11))}
    out |= {f"fern_{i}": standing(fern(i), 0) for i in range(2)}
    out |= {f"apple_tree_{i}": _tree(apple_tree(i), 16) for i in range(2)}
    out |= {f"reeds_{i}": Prop(tall_grass(i, 20, True)) for i in range(3)}
    return out


def _wilds() -> dict[str, Prop]:
    out = {name: Prop(prop(name)) for name in ("lily", "lotus", "pebble", "pebbles")}
    out |= {"boulder_0": standing(boulder(1, 30, 22), 16), "boulder_1": standing(boulder(4, 24, 18), 12),
            "boulder_2": standing(boulder(5, 20, 15)), "stone_0": standing(boulder(2, 14, 11), 8),
            "stone_1": standing(boulder(3, 14, 11), 8), "stump": standing(props.stump(), 14),
            "toadstools": standing(prop("toadstools"), 0), "bridge": _boardwalk(20, 40)}
    out["waterfall"] = animated([props.waterfall(30, 60, frame) for frame in range(12)], 70)
    out |= {name: animated([props.swimmer(name, frame) for frame in range(4)], ms) for name, ms in (("duck", 340), ("duckling", 220))}
    for i, rest in enumerate((900, 1500, 2300)):
        frames = [(props.glint(size), 110 if size else rest) for size in (2, 3, 2, 1, 0, 1)]
        out[f"glint_{i}"] = Prop(frames[0][0], frames=frames)
    dial = animated([props.dial(frame / 8) for frame in range(8)], 120)
    out["dial"] = replace(dial, shapes=[footprint(dial.picture, 96, 64)], shadow=oval(dial.picture, 53))
    return out


def _fence(posts: int) -> Prop:
    art = props.fence(posts)
    return Prop(art, [footprint(art, art.shape[1], 8)], _cast(art, art[::2], 3, 4))


def _village() -> dict[str, Prop]:
    out = {"cottage": _house(buildings.cottage(), (10, 112, 14, 164), (112, 182, 28, 150)),
           "bakery": _house(buildings.bakery(), (12, 186, 24, 166)),
           "clock_house": _house(buildings.clock_house(), (12, 106, 20, 198), (106, 156, 98, 188)),
           "thatched_house": _house(buildings.thatched_house(), (14, 156, 14, 134)),
           "barn": _house(buildings.barn(), (14, 120, 20, 155))}
    out["smoke"] = replace(animated([props.smoke(frame / 6) for frame in range(6)], 150), depth=170)
    out |= {name: standing(prop(name)) for name in ("barrel", "sign")}
    out |= {name: standing(prop(name), 0) for name in ("cabbage", "pumpkin")}
    lamp, bed = props.lamp_post(), props.furrows(108, 30)
    out["lamp"] = Prop(lamp, [Shape(2, 52, 8, 8)], moved(oval(lamp, 7), -6, 0))
    out["fence_side"] = boxy(props.fence_side(5), 72)
    out |= {"fence_7": _fence(7), "fence_11": _fence(11), "jetty": _boardwalk(10, 24), "flagstone": Prop(prop("flagstone")),
            "furrows": Prop(bed, [footprint(bed, 108, 30)])}
    return out


def _relics() -> dict[str, Prop]:
    out = {f"column_{i}": standing(relics.column(height, i), 14) for i, height in enumerate((66, 46, 32))}
    arch = relics.archway()
    out["archway"] = Prop(arch, [Shape(left, 88, 28, 14) for left in (3, 86)], _cast(arch, arch[::-4], 7, 18), depth=-6)
    out |= {"log": standing(relics.log(), 16),
            "mushrooms_violet": standing(relics.mushrooms(VIOLET, ((24, 22, 17, 13), (31, 38, 32, 8), (16, 9, 38, 6)))),
            "mushrooms_teal": standing(relics.mushrooms(TEAL, ((26, 33, 22, 11), (20, 15, 31, 12), (33, 39, 41, 5))))}
    for colour, ramp, ms in (("white", CREAM, 110), ("amber", AMBER, 130)):
        out[f"butterfly_{colour}"] = replace(animated([relics.butterfly(ramp, i / 32, i % 2 == 0) for i in range(32)], ms), depth=24)
    return out


def boxy(art: Sprite, depth: int) -> Prop:
    """Something square that casts its own flattened silhouette."""
    return Prop(art, [footprint(art, art.shape[1] - 2, depth)], _cast(art, art[::2], 5, 3))


def _wares() -> dict[str, Prop]:
    out = {"well": standing(wares.well(), 26), "haystack": standing(wares.haystack(), 22), "woodpile": boxy(wares.woodpile(), 16),
           "stall_teal": boxy(wares.stall(TEAL, (RED, LEAF, AMBER)), 36),
           "stall_amber": boxy(wares.stall(AMBER, (VIOLET, AMBER, ROSE)), 36),
           "crate": boxy(wares.crate(), 14), "bench": boxy(wares.bench(), 10), "scarecrow": standing(wares.scarecrow(), 0),
           "tub_rose": standing(wares.flower_tub(ROSE)), "tub_blue": standing(wares.flower_tub(BLUE)),
           "sack": standing(prop("sack")), "hive": standing(prop("hive")),
           "rowboat": animated([wares.rowboat(i) for i in range(2)], 900)}
    out |= {f"wheat_{i}": boxy(wares.wheat(i), 16) for i in range(3)}
    out |= {f"sunflower_{i}": standing(wares.sunflower(height), 8) for i, height in enumerate((34, 28))}
    line = animated([wares.washing(frame) for frame in range(4)], 240)
    out["washing"] = replace(line, shapes=[footprint(line.picture, 98, 8)], shadow=_cast(line.picture, line.picture[::-4], 5, 8))
    for i, rest in enumerate((1300, 2100)):
        up, down = (wares.hen(pecking)[:, ::1 - 2 * i] for pecking in (False, True))
        out[f"hen_{i}"] = Prop(up, shadow=oval(up, 7), frames=[(up, rest), (down, 140), (up, 160), (down, 140), (up, 500), (down, 420)])
    return out


def _east_end() -> dict[str, Prop]:
    forge = animated([buildings.smithy(frame / 4) for frame in range(4)], 140)
    ring, basin = green.stone_ring(), green.basin()
    out = {"inn": _house(buildings.inn(), (12, 94, 22, 196), (94, 160, 30, 186), (160, 242, 22, 196)),
           "smithy": replace(_house(forge.picture, (14, 172, 28, 149)), frames=forge.frames),
           "stone_ring": Prop(ring, [footprint(ring, 64, 26, 2)]), "basin": standing(basin, 40)}
    return out | {f"sign_{trade}": standing(green.trade_sign(trade), 0) for trade in green.EMBLEMS}


def _seaside() -> dict[str, Prop]:
    beacon = animated([seaside.beacon(glow) for glow in (0, 1)], 700)
    hulk = seaside.wreck()
    out = {"beacon": replace(beacon, shapes=[footprint(beacon.picture, 60, 30)], shadow=oval(beacon.picture, 38)),
           "wreck": Prop(hulk, [Shape(30, 108, 172, 28)]), "driftwood": standing(seaside.driftwood(), 8), "nets": boxy(seaside.nets(), 8)}
    out |= {f"skerry_{i}": standing(seaside.skerry(i, *size), size[1] // 2) for i, size in enumerate(((64, 50), (44, 34), (28, 20)))}
    out |= {f"marram_{i}": Prop(tall_grass(i + 3, 15)) for i in range(2)} | {name: Prop(seaside.jetsam(name)) for name in seaside.JETSAM}
    up, down = seaside.gull(False), seaside.gull(True)
    return out | {"gull": Prop(up, shadow=oval(up, 6), frames=[(up, 1900), (down, 300), (up, 400), (down, 200)])}


def catalogue() -> dict[str, Prop]:
    return _plants() | _wilds() | _relics() | _village() | _wares() | _east_end() | _seaside()
