"""Write the second chapter's tilesets, maps, people, objects and snowfall: `python3 make_past.py`."""
import brushes
import ledger
from past import caves, folk, huts, marsh, reedhome, snowfall, things, vale, wood
from past.catalogue import catalogue
from past.site import WinterSet
from prop_set import PropSet
from tile_sheet import TileSheet


def write_maps() -> None:
    terrain, props, rooms = WinterSet(), PropSet("past_props", catalogue()), TileSheet("past_rooms")
    boards = {"wood": wood.compose(terrain, props), "marsh": marsh.compose(terrain, props),
              "village": reedhome.compose(terrain, props, False), "thaw": reedhome.compose(terrain, props, True),
              "world": vale.compose(terrain, props, False), "world_thaw": vale.compose(terrain, props, True),
              "lodge": huts.lodge(rooms, props), "store": huts.store(rooms, props)}
    boards |= {f"ice_{cave.__name__}": cave(terrain, props) for cave in (caves.mouth, caves.organ, caves.mere, caves.heart)}
    terrain.write()
    props.write()
    brushes.add_brushes(rooms, brushes.INDOORS)
    rooms.write()
    for name, board in boards.items():
        board.write(f"past_{name}")


def main() -> None:
    ledger.stop_if_edited()
    write_maps()
    folk.write_all()
    things.write_all()
    snowfall.write_all()


if __name__ == "__main__":
    main()
