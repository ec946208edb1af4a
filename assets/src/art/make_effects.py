"""Write the sprite sheets of the effects and the status signs; with arguments, only the effects so named."""
import sys

from magic import aubin, blows, cendre, duals, furet, isaure, maelys, monstrous, signs, spells, statuses, triples, wild

EFFECTS = (*blows.EFFECTS, *spells.EFFECTS, *signs.EFFECTS, *aubin.EFFECTS, *maelys.EFFECTS, *furet.EFFECTS, *isaure.EFFECTS,
           *cendre.EFFECTS, *duals.EFFECTS, *triples.EFFECTS, *wild.EFFECTS, *monstrous.EFFECTS)


def main() -> None:
    by_name = {effect.draw.__name__: effect for effect in EFFECTS}
    for name in sys.argv[1:] or by_name:
        by_name[name].write()
    statuses.write()


if __name__ == "__main__":
    main()
