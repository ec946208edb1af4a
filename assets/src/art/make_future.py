"""Write the tilesets, maps, people and objects of the year 2300: `python3 make_future.py [PART...]`."""
import sys

import brushes
import ledger
import make_people
from future import escapement, indoor_props, lastlight, outdoor_props, outskirts, shelters, sprites, summit, vale
from future.ground import AshTerrain
from future.people import PEOPLE
from make_scenery import _write_painted
from prop_set import PropSet
from terrain_set import TerrainSet


def outdoors() -> None:
    terrain, props = AshTerrain(), PropSet("ash_props", outdoor_props.evening())
    terrain.write()
    props.write()
    for name, compose in (("ash_wood", outskirts.wood), ("ash_town", lastlight.evening), ("ash_road", outskirts.road)):
        compose(terrain, props).write(name)


def morning() -> None:
    props = PropSet("morning_props", outdoor_props.morning())
    props.write()
    lastlight.morning(TerrainSet(), props).write("morning")


def indoors() -> None:
    props = PropSet("ash_indoor_props", indoor_props.catalogue())
    props.write()
    _write_painted("ash_rooms", props, {
        "ash_kitchen": shelters.kitchen, "ash_store": shelters.store, "ash_hall": escapement.hall, "ash_casting": escapement.casting,
        "ash_patterns": escapement.patterns, "ash_boilers": escapement.boilers, "ash_gallery": escapement.gallery,
        "ash_office": escapement.office, "ash_summit": summit.paint}, brushes.INDOORS)


def world() -> None:
    props = PropSet("ash_world_props", vale.catalogue())
    props.write()
    _write_painted("ash_world", props, {"ash_world": vale.paint}, brushes.WORLD)


def people() -> None:
    for person in PEOPLE:
        make_people.write(person, make_people.on_foot(person, round(make_people.STROLL_MS * person.build.stride)), False)


PARTS = {part.__name__: part for part in (outdoors, morning, indoors, world, people, sprites.objects, sprites.veils)}

if __name__ == "__main__":
    ledger.stop_if_edited()
    for wanted in sys.argv[1:] or PARTS:
        PARTS[wanted]()
