"""The veils that drift over the winter's maps: snow outdoors, and motes of frost in the caves."""
from collections.abc import Sequence
from random import Random

from make_ambience import FOLDER, SIZE
from palette import STEEL, WATER, WHITE
from pixels import blit, grid, new, save

SNOWFLAKES = ("w", "ww wa", "ww. wwa .aa", "ww. wwa .aa", ".w.. wwwa .wa. ..a.", ".ww. wwww wwwa .aa.")
MOTES = ("b", "b", "b", "w", ".b. bwb .b.")


def _write(name: str, shapes: Sequence[str], spacing: int) -> None:
    rng, img = Random(1), new(SIZE, SIZE)
    for y in range(0, SIZE - spacing + 1, spacing):
        for x in range(0, SIZE - spacing + 1, spacing):
            flake = grid(rng.choice(shapes), {"w": WHITE, "a": STEEL[4], "b": WATER[6]})
            blit(img, flake, x + rng.randrange(spacing - 4), y + rng.randrange(spacing - 4))
    save(img, FOLDER / f"{name}.png")


def write_all() -> None:
    _write("snow", SNOWFLAKES, 28)
    _write("frost", MOTES, 64)
