"""Write the maps that `whenfolk-server new` begins an adventure with, from the tilesets of make_scenery.py."""
from catalogue import catalogue
from prop_set import PropSet
from sheets import ASSETS
from stage import Marker, Stage
from terrain_set import TerrainSet
from wilds import plant_wood, scatter

HAMLET = """
TTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTuuu......uuuu.......uTTT
TTuu.......,,,,,,.......uTT
TTu.....,,,,,,,,,,......uTT
TTu..,,#,,,,ooo,,,,#,,..uuu
TTu.,,,####ooooo#####,,,...
TTu.,,,,,##ooooo##,,#######
TTu..,,,,,,#ooo#,,,,,,#####
TT~~~~.,,,,,##,,,,,,,,,....
T~~~~~~~.,,,,,,,,,,,,..uuuu
T~~~~~~~..uu.........uuTTTT
TT~~~~~uuTTTuuuuuuuuuTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTT"""
TRAIL = """
TTTTTTTTTT~~TTTTTTTTTTTTTu#uTTTTT
TTTTTTTTTT~~TTTTTTTTTTTTTu#uTTTTT
TTTTTTTTT~~~TTTTTTTTTTTTTu#uTTTTT
TTTTTTTTT~~TTTTTTTTTTTTTu.#.uTTTT
TTTuuuuTT~~TTTTTuuuuuuuu.,##.uTTT
TTu....uu~~TTuuu....,,,,,,#,,.uTT
uu..,,,..~~uu...,,,,,,,,,##,,.uTT
...,,,,,.~~..,,,,,,,,,####,,,.uTT
#########~~#######,,####,,,,..uTT
####,,,,.~~..,,,######,,,,,,..uTT
....,,,..~~u..,,,,,,,,,,,,,..uTTT
uuuu....u~~~uu....,,,,,,....uTTTT
TTTTuuuuTT~~TTuuuu......uuuuTTTTT
TTTTTTTTTT~~~TTTTTuuuuuuTTTTTTTTT
TTTTTTTTTTT~~TTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTT~~TTTTTTTTTTTTTTTTTTTT"""
GLADE = """
^^^^^^^^^^s^^^^^^^^^^^^
^^^^^^^^^^s^^^^^^^^^^^^
^^^^^^^WWWsWWW^^^^^^^^^
TTTTTTT~~~~~~~~TTTTTTTT
TTTTuu~~~~~~~~~~uuTTTTT
TTTu..~~~~~~~~~~..uuTTT
TTu..,,.~~~~~~.,,,..uTT
TTu.,,,,,,,,,,,,,,,.uTT
TTu.,,,,,,###,,,,,,.uTT
TTu.,,,,,#####,,,,,.uTT
TTu..,,,,,###,,,,,..uTT
TTTu...,,,,#,,,,...uTTT
TTTTuuu..,,##,..uuuTTTT
TTTTTTTuu..#..uuTTTTTTT
TTTTTTTTTu.#.uTTTTTTTTT
TTTTTTTTTu.#.uTTTTTTTTT
TTTTTTTTTu.#.uTTTTTTTTT
TTTTTTTTTu.#.uTTTTTTTTT"""


def _hamlet(stage: Stage) -> None:
    stage.stand(("cottage", 232, 216), ("smoke", 304, 57), ("thatched_house", 612, 212), ("smoke", 665, 76), ("basin", 416, 272),
                ("oak_amber_0", 420, 150), ("bush_rose", 366, 176), ("bush_white", 474, 172), ("lamp", 336, 226), ("barrel", 270, 218),
                ("sunflower_0", 520, 208), ("sunflower_1", 508, 200), ("stall_teal", 566, 372), ("crate", 616, 372), ("sack", 602, 384),
                ("sign", 742, 256), ("bench", 384, 408), ("tub_rose", 420, 404), ("apple_tree_0", 110, 280), ("hen_0", 668, 240),
                ("duck", 140, 400), ("duckling", 122, 404), ("reeds_0", 232, 382), ("reeds_1", 190, 346), ("reeds_2", 244, 420),
                ("butterfly_white", 300, 340))
    stage.lay(("lily", 170, 420), ("lotus", 186, 408), ("flowers_rose_0", 330, 396), ("flowers_white_1", 452, 410),
              ("flowers_amber_0", 700, 230), ("flowers_blue_1", 150, 300))
    stage.mark("arrival", "start", (320, 290), facing="right")
    stage.mark("arrival", "fountain_side", (416, 330), facing="up")
    stage.mark("arrival", "from_trail", (760, 304), facing="left")
    stage.mark("exit", "to_trail", (804, 224), (28, 160), map="trail", to="from_hamlet")
    stage.mark("npc", "rosalie", (372, 290), sprite="odile", portrait="odile_portrait", title="Rosalie", script="rosalie", facing="left")
    stage.mark("npc", "pedlar", (520, 372), sprite="fulbert", title="Pedlar", script="pedlar")
    stage.mark("npc", "signpost", (742, 256), script="signpost", talk="free")
    stage.mark("npc", "gaspard", (346, 416), sprite="anselme", title="Gaspard", facing="left", talk="free",
               lines="The ducks still have their pond. Nobody asks the ducks to make soup.\nStep on the ring of light to *save* your game.")
    stage.mark("npc", "water", (416, 273), sprite="spring", when="spring_freed")
    stage.markers.append(Marker("npc", "pip", (480, 240), {"sprite": "nino", "title": "Pip", "script": "pip", "talk": "free", "rest": 900},
                                route=((640, 268),)))
    stage.mark("save_point", "save", (300, 350))
    stage.mark("object", "bucket", (176, 244))
    stage.mark("object", "water_butt", (146, 226))
    stage.properties = {"title": "Fernhollow", "music": "village", "ambience": "clouds",
                        "description": "Two roofs, one pond, and a fountain with nothing to say."}


def _trail(stage: Stage) -> None:
    stage.lay(("bridge", 304, 284), ("lily", 300, 180), ("lotus", 330, 372), ("flowers_blue_0", 420, 210), ("flowers_white_1", 880, 320))
    stage.stand(("log", 130, 168), ("stump", 214, 178), ("toadstools", 96, 196), ("reeds_0", 262, 340), ("reeds_1", 348, 210),
                ("mushrooms_violet", 500, 168), ("mushrooms_teal", 690, 142), ("column_1", 772, 136), ("column_2", 892, 140),
                ("boulder_0", 916, 300), ("stone_0", 900, 312), ("oak_amber_1", 590, 124), ("butterfly_amber", 420, 300))
    stage.mark("arrival", "from_hamlet", (76, 272), facing="right")
    stage.mark("exit", "to_hamlet", (0, 192), (28, 160), map="hamlet", to="from_trail")
    stage.mark("arrival", "from_glade", (832, 96), facing="down")
    stage.mark("exit", "to_glade", (768, 0), (128, 36), map="glade", to="from_trail")
    stage.mark("monsters", "toadstools", (656, 264), kinds="toadstool, toadstool")
    stage.mark("cache", "chest", (900, 200), items="tonic, tonic, buckler", gold=30)
    stage.mark("object", "campfire", (170, 196))
    stage.properties = {"title": "Mossy Trail", "music": "forest", "ambience": "fog",
                        "description": "The brook is lower than it should be, and something upstream is snoring."}


def _glade(stage: Stage) -> None:
    stage.stand(("waterfall", 320, 148), ("oak_amber_0", 130, 170), ("oak_amber_1", 580, 168), ("reeds_0", 186, 176), ("reeds_1", 484, 178),
                ("reeds_2", 236, 200), ("column_0", 108, 280), ("column_2", 610, 300), ("boulder_1", 590, 216), ("stone_1", 572, 224),
                ("bush_rose", 190, 380), ("bush_white", 520, 378), ("mushrooms_teal", 100, 330), ("butterfly_white", 500, 250))
    stage.lay(("lily", 260, 150), ("lotus", 400, 160), ("lily", 420, 146), ("flowers_blue_0", 160, 240), ("flowers_white_1", 540, 250))
    stage.mark("arrival", "from_trail", (352, 484), facing="up")
    stage.mark("exit", "to_trail", (288, 516), (128, 28), map="trail", to="from_glade")
    stage.mark("arrival", "pool", (352, 220), facing="up")
    stage.mark("trigger", "waking", (64, 392), (576, 24), scene="waking")
    stage.mark("monsters", "sleeper", (352, 280), kinds="boar", unless="waking")
    stage.properties = {"title": "The Wellspring", "music": "dial", "ambience": "fog",
                        "description": "All the water of Fernhollow begins here."}


def main() -> None:
    terrain, props = TerrainSet(), PropSet("props", catalogue())
    for name, plan, dress in (("hamlet", HAMLET, _hamlet), ("trail", TRAIL, _trail), ("glade", GLADE, _glade)):
        stage = Stage(terrain, props, plan)
        dress(stage)
        plant_wood(stage, 4)
        scatter(stage, 4, ("white", "rose", "amber", "blue"))
        stage.properties["area"] = "valley"
        stage.save(ASSETS / "starter" / "maps" / f"{name}.tmx")


if __name__ == "__main__":
    main()
