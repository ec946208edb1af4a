"""Write the monsters' sprite sheets and attack pictures: all of them, or those of the monsters named as arguments."""
import sys
from typing import Any

from bestiary import (aurora, boar, cogling, cuckoo, drift, guttering, icebat, kettlecrab, lamppost, magpie, mainspring, moth, rimehorn,
                      scarab, scarecrow, slug, toadstool, vesper, walrus, watchman, wolf)
from bestiary.close_ups import CLOSE_UPS, write_close_up
from bestiary.monsters import Monster, write

MONSTERS: tuple[Monster[Any], ...] = (
    toadstool.TOADSTOOL, moth.MOTH, boar.BOAR, kettlecrab.KETTLECRAB, magpie.MAGPIE, cogling.COGLING, guttering.GUTTERING,
    watchman.WATCHMAN, cuckoo.CUCKOO,
    wolf.WOLF, drift.DRIFT, icebat.ICEBAT, walrus.WALRUS, aurora.AURORA, rimehorn.RIMEHORN, rimehorn.RIMEHORN_THAWED,
    scarecrow.SCARECROW, slug.SLUG, lamppost.LAMPPOST, scarab.SCARAB, vesper.VESPER, mainspring.MAINSPRING, mainspring.MAINSPRING_UNWOUND)


def main(names: list[str]) -> None:
    known = [monster.name for monster in MONSTERS]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"no such monster: {', '.join(unknown)}; there are {', '.join(known)}")
    for monster in MONSTERS:
        if monster.name in (names or known):
            write(monster)
    for close_up in CLOSE_UPS:
        if close_up.name in (names or known):
            write_close_up(close_up)


if __name__ == "__main__":
    main(sys.argv[1:])
