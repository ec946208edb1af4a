"""Write the tilesets, the maps and the title backdrop: `python3 make_scenery.py`."""
from collections.abc import Callable, Mapping

import between
import brushes
import cottage
import forest
import gallery
import keep
import ledger
import midnight
import shore
import title_backdrop
import town
import underworks
import village
import world
from catalogue import catalogue
from indoor_catalogue import indoor_catalogue
from prop_set import PropSet
from stage import Board
from terrain_set import TerrainSet
from tile_sheet import TileSheet

BRUSHES_FIRST = ("cottage", "town", "keep", "world", "between")  # Authors' maps count on the numbers of a sheet's tiles.


def _write_painted(title: str, props: PropSet, maps: Mapping[str, Callable[[TileSheet, PropSet], Board]],
                   terrains: Mapping[str, brushes.Brush]) -> None:
    """The maps fill the sheet that they share, so none is written before all are painted."""
    sheet = TileSheet(title)
    if title in BRUSHES_FIRST:
        brushes.begin_brushes(sheet, terrains)
    boards = {name: paint(sheet, props) for name, paint in maps.items()}
    brushes.add_brushes(sheet, terrains)
    sheet.write()
    for name, board in boards.items():
        board.write(name)


def main() -> None:
    ledger.stop_if_edited()
    terrain, props = TerrainSet(), PropSet("props", catalogue())
    indoors, landmarks = PropSet("indoor_props", indoor_catalogue()), PropSet("world_props", world.catalogue())
    adrift, depths = PropSet("between_props", between.catalogue()), PropSet("midnight_props", underworks.catalogue())
    terrain.write()
    for tileset in (props, indoors, landmarks, adrift, depths):
        tileset.write()
    village.write(terrain, props)
    village.write_evening(terrain, props)
    forest.write(terrain, props)
    shore.write(terrain, props)
    title_backdrop.write(terrain, props)
    _write_painted("cottage", indoors, {"cottage": cottage.paint}, brushes.INDOORS)
    _write_painted("town", indoors, town.ROOMS, brushes.INDOORS)
    _write_painted("keep", indoors, keep.ROOMS | gallery.ROOMS, brushes.INDOORS)
    _write_painted("midnight", depths, midnight.MAPS, brushes.INDOORS)
    _write_painted("world", landmarks, {"world": world.paint}, brushes.WORLD)
    _write_painted("between", adrift, {"between": between.paint}, brushes.ADRIFT)


if __name__ == "__main__":
    main()
