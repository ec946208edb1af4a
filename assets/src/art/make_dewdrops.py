"""Write the pictures of Dewdrops to assets/ui/puzzle."""
from dewdrops import drops, lettering, scenery, weather
from pixels import save
from sheets import ASSETS

CELLS = (24, 16, 12)


def main() -> None:
    pictures = {"backdrop": scenery.backdrop(), "letters": lettering.sheet(1), "letters_tall": lettering.sheet(2),
                "sitters": weather.sitters(), "marks": weather.marks()}
    for cell in CELLS:
        pictures |= {f"drops_{cell}": drops.sheet(cell), f"bursts_{cell}": drops.bursts(cell), f"tray_{cell}": weather.tray(cell),
                     f"well_{cell}": scenery.well(cell)}
    (ASSETS / "ui/puzzle").mkdir(exist_ok=True)
    for name, picture in pictures.items():
        save(picture, ASSETS / "ui/puzzle" / f"{name}.png")


if __name__ == "__main__":
    main()
