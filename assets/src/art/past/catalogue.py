"""Every prop of the winter by name, with the ground it blocks and the shadow it casts."""
from dataclasses import replace

import numpy as np

import miniatures
import props
import relics
import surfaces
import wares
from catalogue import _boardwalk, _cast, _tree, animated, boxy, footprint, oval, standing
from foliage import bush
from palette import AMBER, BLUE, CREAM, DIRT, GRASS, LEAF, RED, ROCK, ROSE, STEEL, TEAL, TILE, VIOLET, WATER, WOOD
from past import dwellings, flora, icework, things
from past.flora import snowed
from pixels import Sprite, blit, grid, moved, new, outlined
from prop_set import Prop
from stuff import bevelled
from tilesets import Shape

SWALLOW = "aa.........aa .bba.....abb. ..bbba.abbb.. ...abbbbba... .....brb..... .....bwb..... .....bwb..... ....a...a.... ...a.....a..."
TINY_HUT = """.......w.w.w....... ........www........ ......6666655...... ....66666666554.... ...6666666655554... ..666c6666b5555a4..
              ..6cdcw6ccbbw5baa.. .cddccwcccbbwbbaaa. .cddcwccwwwbbwbaaa. .cdccwcwrOrwbwbaaa. .trtrwtwOOOwtwtrtr. .ccccwcwOOOwbwbaaa.
              nnnnnnnnnnnnnnnnnnn mmmmmmmnnnnnmmmmmmm .m..m..mmmmm..m..m. .l..l..nnnnn..l..l."""


def _unmossed(art: Sprite) -> Sprite:
    return np.where(np.isin(art // 8, (GRASS.slot, LEAF.slot)), WOOD.at(art % 8 - 1), art)


def _floe(seed: int) -> Prop:
    top = np.pad(props.boulder(seed, 14 + seed * 7, 7 + seed * 2) > 0, ((0, 4), (0, 0)))
    art = moved(top, 0, 2) * np.uint8(BLUE[5])
    blit(art, bevelled(top, STEEL, 5), 0, 0)
    return animated([art, np.roll(art, 1, 0)], 700 + seed * 170)


def _plants() -> dict[str, Prop]:
    out = {f"fir_{tone}{i}": _tree(flora.fir(i, dim, laden), 18)
           for tone, dim, laden in (("", 0, .95), ("shaded_", 1, .75), ("dark_", 2.2, .45)) for i in range(2)}
    out |= {"fir_young": _tree(flora.fir(3, lowest=2), 14), "fir_bare": _tree(flora.fir(2, -.8, 0), 18),
            "fir_bare_dark": _tree(flora.fir(4, .8, 0), 18)}
    out |= {f"birch_{i}": _tree(flora.birch(i), 16) for i in range(3)}
    out |= {f"birch_green_{i}": _tree(flora.birch(i, True), 16) for i in range(2)} | {"old_oak": _tree(flora.old_oak(), 34)}
    out |= {f"juniper_{i}": standing(flora.juniper(i), 16) for i in range(2)}
    out |= {"holly": standing(flora.juniper(3, True), 16), "dogwood": Prop(flora.dogwood())}
    for i in range(3):
        out |= {f"reeds_{i}": Prop(flora.reeds(i, 26 + i * 5)), f"straw_{i}": Prop(flora.reeds(i, 8 + i * 2, DIRT, False)),
                f"floe_{i}": _floe(i)}
    out |= {f"shoots_{i}": Prop(flora.reeds(i, 9 + i * 12, GRASS, False)) for i in range(2)}
    return out | {f"crocus_{i}": Prop(flora.blooms(ramp)) for i, ramp in enumerate((VIOLET, AMBER, CREAM))}


def _wilds() -> dict[str, Prop]:
    marks = STEEL.keys("ab", 3) | WOOD.keys("lm", 2) | {"w": STEEL[6]}
    out = {f"rock_{i}": standing(flora.rock(i + 1, *size), size[1] * 2 // 3) for i, size in enumerate(((36, 28), (26, 20), (15, 12)))}
    out |= {f"mound_{i}": Prop(flora.mound(i)) for i in range(2)}
    out |= {"tracks_0": Prop(grid("ab...........ab... bb..ab.......bb.ab ....bb..ab......bb ........bb........", marks)),
            "tracks_1": Prop(grid("a.a......... .a.......... ......a.a... .......a.... ............ .........a.a ..........a.", marks)),
            "twig": Prop(grid("......m... mm...m.... .lmmml..mm ..bblmmml. .....bbbb.", marks)),
            "pebbles": Prop(flora.rock(7, 8, 6)), "crag": standing(flora.crag(2), 40),
            "log": standing(snowed(_unmossed(relics.log()), 7), 16), "stump": standing(snowed(_unmossed(props.stump()), 7), 14)}
    dial = animated([things.dial(frame / 8) for frame in range(8)], 120)
    return out | {"dial": replace(dial, shapes=[footprint(dial.picture, 104, 64)], shadow=oval(dial.picture, 56))}


def _dwelling(art: Sprite, top: int) -> Prop:
    """It blocks from `top` down, but for its steps."""
    height, width = art.shape
    wing = width // 2 - 18
    shapes = [Shape(2, top, width - 4, height - top - 32), Shape(2, height - 32, wing, 26), Shape(width - 2 - wing, height - 32, wing, 26)]
    return Prop(art, shapes, _cast(art, art[top:], 12, 2), depth=-36)


def _village() -> dict[str, Prop]:
    out: dict[str, Prop] = {}
    for season, snow in (("", 1.), ("_thawed", .45)):
        out |= {f"longhouse{season}": _dwelling(dwellings.longhouse(.66 * snow), 56),
                f"store{season}": _dwelling(dwellings.hut(DIRT, TEAL, True, .36 * snow), 56),
                f"hut_0{season}": _dwelling(dwellings.hut(TILE, AMBER, False, .42 * snow), 56),
                f"hut_1{season}": _dwelling(dwellings.hut(WOOD, RED, False, .4 * snow), 56)}
    lamp = animated([dwellings.tallow_lamp(frame / 6) for frame in range(6)], 110)
    out |= {"boardwalk": _boardwalk(24, 40),
            "lamp": replace(lamp, shapes=[footprint(lamp.picture, 8, 8)], shadow=oval(lamp.picture, 6)),
            "smoke": replace(animated([props.smoke(frame / 6) for frame in range(6)], 170), depth=170),
            "rack": boxy(snowed(dwellings.rack(), 3), 8), "hide_frame": boxy(snowed(dwellings.hide_frame(), 2), 8),
            "sledge": boxy(dwellings.sledge(), 14),
            "canoe": Prop(dwellings.canoe(), [Shape(8, 10, 68, 16)]), "snow_elk": standing(dwellings.snow_elk()),
            "woodpile": boxy(snowed(wares.woodpile(), 5), 16), "hole": Prop(dwellings.fishing_hole(0), [Shape(4, 2, 26, 14)]),
            "cold_fire": Prop(dwellings.fire_pit(False, 0), [Shape(4, 32, 36, 14)]), "counter": boxy(dwellings.counter(), 16),
            "duck": animated([props.swimmer("duck", frame) for frame in range(4)], 340)}
    out |= {"holly_thawed": standing(bush(1, LEAF, ROSE), 16), "log_thawed": standing(relics.log(), 16)}
    out["paling"] = boxy(dwellings.paling(), 8)
    out |= {f"mat_{i}": Prop(surfaces.rug(*size, field, border)) for i, (size, field, border) in enumerate((((168, 72), TEAL, RED),
                                                                                                            ((96, 56), RED, TEAL)))}
    out |= {"dry_rack": boxy(dwellings.rack(), 8), "dry_frame": boxy(dwellings.hide_frame(), 8)}
    totem = dwellings.totem()
    out["totem"] = Prop(totem, [footprint(totem, 12, 8)], _cast(totem, totem[::3], 8, 6))
    out |= {f"basket_{i}": standing(dwellings.basket(ramp)) for i, ramp in enumerate((RED, STEEL))}
    out |= {f"jar_{i}": standing(dwellings.jar(ramp)) for i, ramp in enumerate((TILE, TEAL))}
    out |= {f"bed_{i}": boxy(dwellings.fur_bed(ramp), 46) for i, ramp in enumerate((ROCK, TILE))}
    out["cage_floor"] = Prop(dwellings.rug(RED, 1.6)[::2], [Shape(10, 2, 64, 20)])
    return out | {"rug_0": Prop(dwellings.rug(CREAM, 4)), "rug_1": Prop(dwellings.rug(WOOD, 2.6))}


def _caves() -> dict[str, Prop]:
    out: dict[str, Prop] = {}
    for name, ramp in (("ice", WATER), ("amethyst", VIOLET), ("beryl", TEAL)):
        out |= {f"{name}_0": standing(icework.crystals(1, ramp, 1), 14), f"{name}_1": standing(icework.crystals(2, ramp, .6), 0)}
    pillar = icework.cluster(48, 88, ((24, 24, 80, 11), (12, 8, 40, 7), (36, 40, 48, 7), (22, 20, 22, 6)))
    caught = {"swallow": grid(SWALLOW, BLUE.keys("ab", 0) | {"r": RED[3], "w": CREAM[6]}),
              "crocus": flora.blooms(ROSE), "leaves": things.herb(AMBER, False)}
    out |= {f"caught_{name}": standing(icework.block(art), 18) for name, art in caught.items()}
    out |= {f"splinters_{i}": Prop(icework.splinters(i)) for i in range(3)} | {"ribs": standing(icework.ribs())}
    out |= {f"wave_{i}": boxy(icework.wave(size), 16) for i, size in enumerate((1, .7))}
    organ = icework.organ()
    return out | {"pillar": Prop(pillar, [footprint(pillar, 48, 24)], oval(pillar, 24)), "organ": boxy(organ, 24),
                  "tunnel": Prop(icework.tunnel(), [Shape(32, 52, 32, 40, bridge=True)]), "frozen_fall": Prop(icework.frozen_fall()),
                  "passage": Prop(props.glint(1), [Shape(-16, -120, 40, 136, bridge=True)]),
                  "glint": Prop(props.glint(2), frames=[(props.glint(size), 120 if size else 1900) for size in (2, 3, 2, 1, 0, 1)])}


def _miniatures() -> dict[str, Prop]:
    """For the world map."""
    out: dict[str, Prop] = {}
    for i, size in enumerate(((84, 66), (68, 50), (50, 34))):
        art = miniatures.peak(i, *size, ROCK)
        high = (art > 0) & (np.indices(art.shape)[0] + art % 8 * -3 < len(art) * .42) & (art // 8 == ROCK.slot) & (art % 8 > 1)
        out[f"peak_{i}"] = Prop(np.where(high, STEEL.at(art % 8 + 1.4), art), [footprint(art, size[0] - 8, size[1] // 2)])
    tiny_legend = STEEL.keys("456", 4) | DIRT.keys("abcd", 3) | WOOD.keys("lm", 2) | {"w": CREAM[6], "O": AMBER[6]}
    small = {f"tiny_fir_{i}": snowed(miniatures.conifer(3 + i), 4, i) for i in range(2)}
    small |= {"tiny_birch": miniatures.tree(1, AMBER), "tiny_green": miniatures.tree(2, LEAF)}
    out |= {name: standing(art, 8) for name, art in small.items()}
    hut = outlined(grid(TINY_HUT, tiny_legend | {"r": RED[3], "t": DIRT[4], "n": WOOD[5]}))
    track = "...aaaaaa... .aaaaabaaaa. aaaaaaaaaaaa aabbaaaaaaaa aaaaaaaabaaa aaaaaaaaaaaa .aaaabaaaaa. ...aaaaaa..."
    out |= {name: Prop(grid(track, {"a": ramp[step], "b": ramp[step - 1]})) for name, ramp, step in (("tiny_trail", CREAM, 4),
                                                                                                     ("tiny_mud", DIRT, 5))}
    ring = new(17, 18)
    for radius, colour in ((8, ROCK[5]), (5, TEAL[3]), (3, TEAL[5])):
        ring[np.hypot(*(np.indices(ring.shape) - 8)) < radius] = colour
    ring[15:] = ROCK[4]
    reeds = flora.reeds(1, 13)
    return out | {"tiny_hut": standing(hut, 0), "tiny_dial": standing(snowed(outlined(ring), 3), 0),
                  "tiny_reeds": Prop(reeds), "tiny_bridge": _boardwalk(16, 20),
                  "tiny_smoke": replace(animated([props.smoke(frame / 6)[::2, ::2] for frame in range(6)], 180), depth=20)}


def catalogue() -> dict[str, Prop]:
    return _plants() | _wilds() | _village() | _caves() | _miniatures()
