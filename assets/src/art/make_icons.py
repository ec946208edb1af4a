"""Write the desktop's icons to deploy/icons, laid out as an icon theme."""
from logo import dial
from pixels import blit, new, outlined, save
from sheets import ASSETS

LARGEST_DRAWN = 64  # Larger ones are that one with larger pixels, which a desktop would blur.


def main() -> None:
    for size in (32, 48, 64, 128, 256):
        drawn = min(size, LARGEST_DRAWN)
        img = new(drawn, drawn)
        blit(img, outlined(dial(drawn // 2 - 2)), 0, 0)
        folder = ASSETS.parent / f"deploy/icons/{size}x{size}/apps"
        folder.mkdir(parents=True, exist_ok=True)
        save(img, folder / "whenfolk.png", zoom=size // drawn)


if __name__ == "__main__":
    main()
