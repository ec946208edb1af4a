"""Write the seamless veils that drift over maps: cloud shadows, fog and the light of a sunset."""
import numpy as np
from PIL import Image  # type: ignore

from palette import CREAM, INK, RED, RGBA
from pixels import Field, noise
from sheets import ASSETS

SIZE = 512
FOLDER = ASSETS / "adventure" / "art" / "ambience"


def write(name: str, colour: int, density: Field, alphas: dict[float, int]) -> None:
    """`alphas` gives the opacity of the densest shares of the picture, from the widest to the narrowest."""
    img = np.zeros((SIZE, SIZE, 4), np.uint8)
    img[..., :3] = RGBA[colour, :3]
    for share, alpha in alphas.items():
        img[density >= np.quantile(density, 1 - share), 3] = alpha
    FOLDER.mkdir(exist_ok=True)
    Image.fromarray(img).save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    billows = noise(SIZE, 4, 6, 11) + .5 * abs(noise(SIZE, 11, 17, 2)) + .2 * abs(noise(SIZE, 28, 44, 3))
    write("clouds", INK, billows, {.26: 16, .225: 31, .19: 46})
    wisps = noise(SIZE, 3, 11, 5) + .5 * noise(SIZE, 7, 36, 6) + .2 * noise(SIZE, 18, 100, 7) + .06 * noise(SIZE, 64, 128, 8)
    write("fog", CREAM[6], wisps, {.36: 17, .22: 34, .1: 51})
    write("sunset", RED[4], billows, {1: 62, .5: 70, .25: 78})


if __name__ == "__main__":
    main()
