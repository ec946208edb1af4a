"""Write the tilesets, the maps and the title backdrop: `python3 make_scenery.py`."""
import forest
import title_backdrop
import village
from catalogue import catalogue
from prop_set import PropSet
from terrain_set import TerrainSet


def main() -> None:
    terrain, props = TerrainSet(), PropSet(catalogue())
    terrain.write()
    props.write()
    village.write(terrain, props)
    forest.write(terrain, props)
    title_backdrop.write(terrain, props)


if __name__ == "__main__":
    main()
