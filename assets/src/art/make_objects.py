"""Write the sprite sheets of the objects in rooms, and of the pictures that scenes show."""
from collections.abc import Callable, Mapping
from functools import partial

import between
import finds
import fixtures
import green
import hidden_ways
import pictures
import trinkets
from pixels import Sprite
from sheets import Animation, Value, write_sheet


def still(picture: Sprite) -> Animation:
    return Animation([(picture, 1000)])


def cycle(draw: Callable[[float], Sprite], frames: int = 8, ms: int = 100) -> Animation:
    return Animation([(draw(frame / frames), ms) for frame in range(frames)])


def write(name: str, modes: Mapping[str, Animation], shadow: int = 0, sunk: int = 0, ground: bool = False) -> None:
    """The feet are `sunk` pixels above the middle of the cell's bottom edge."""
    height, width = next(iter(modes.values())).frames[0][0].shape
    properties: dict[str, Value] = {"foot_x": width // 2, "foot_y": height - sunk, "height": height - sunk, "shadow": shadow}
    write_sheet(name, modes, properties | ({"ground": True} if ground else {}))


def _write_finds() -> None:
    for find, shadow in ((finds.herb_patch, 11), (finds.burrow, 0)):
        write(find.__name__, {"closed": cycle(partial(find, False), 12, 180), "open": still(find(True, 0))}, shadow, 3)
    write("spikes", {"closed": still(finds.spikes(False)), "open": still(finds.spikes(True))}, sunk=11, ground=True)
    write("dewdrops_table", {"stand": cycle(finds.dewdrops_table, 8, 220)}, 22, 5)


def _write_changes() -> None:
    """What the story adds to a map, or takes from it."""
    write("great_oak", {"stand": still(green.great_oak())}, 70, -2)
    write("spring", {"stand": cycle(green.spring)})
    write("dark_ring", {"stand": still(between.dark_ring())}, sunk=22, ground=True)
    write("sun_stair", {"stand": cycle(hidden_ways.sun_stair, 4, 260)}, sunk=50, ground=True)
    write("odd_shelf", {"closed": still(hidden_ways.odd_shelf(False)), "open": still(hidden_ways.odd_shelf(True))})
    write("odd_candle", {"off": still(hidden_ways.odd_candle(False, 0)), "lit": cycle(partial(hidden_ways.odd_candle, True), 4)}, 8, 2)
    write("pawl", {"closed": still(hidden_ways.pawl(False)), "open": still(hidden_ways.pawl(True))}, 20, 4)


def main() -> None:
    _write_finds()
    _write_changes()
    for fire, shadow, sunk in ((fixtures.hearth, 0, 0), (fixtures.brazier, 11, 3), (fixtures.winch, 21, 2), (trinkets.lamp, 6, 1)):
        write(fire.__name__, {"off": still(fire(False, 0)), "lit": cycle(partial(fire, True))}, shadow, sunk)
    write("blaze", {"off": cycle(partial(fixtures.blaze, False), ms=180), "lit": cycle(partial(fixtures.blaze, True), ms=85)})
    for vessel in (trinkets.kettle, trinkets.bucket):
        write(vessel.__name__, {"empty": still(vessel(False, 0)), "full": cycle(partial(vessel, True), 6, 180)}, 7, 1)
    for lid, shadow, sunk in ((fixtures.keep_door, 0, 0), (fixtures.stair_gate, 0, 0), (fixtures.trapdoor, 0, 0), (trinkets.chest, 15, 2)):
        write(lid.__name__, {"closed": still(lid(False)), "open": still(lid(True))}, shadow, sunk, lid is fixtures.trapdoor)
    write("water_butt", {"stand": cycle(fixtures.water_butt, ms=200)}, 13, 3)
    write("spout", {"stand": cycle(fixtures.spout)})
    write("niche", {"stand": still(fixtures.niche())})
    write("iron_key", {"stand": cycle(trinkets.iron_key, 12, 120)}, 6, 1)
    write("crank", {"stand": still(trinkets.crank())}, 7, 1)
    write("mote", {"stand": cycle(trinkets.mote, 12)}, 4, -12)
    write("save_point", {"stand": cycle(trinkets.save_point, 24, 110)}, sunk=12, ground=True)
    write("picture_keep", {"stand": still(pictures.keep())})
    write("picture_clock", {"stand": still(pictures.clock())})


if __name__ == "__main__":
    main()
