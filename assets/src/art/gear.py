"""What people hold. Each thing is drawn upright once, in the letters of parts.py, and laid along the way it points."""
import math
from dataclasses import dataclass

import numpy as np

from palette import WHITE, Ramp
from pixels import Point, Sprite, blit, coords, grid


@dataclass(frozen=True)
class Gear:
    text: str
    grip: Point  # where the hand closes, in pixel centres of the upright drawing
    pendant: str = ""  # hangs straight down from `hook`, however the thing is held
    hook: Point = (0, 0)
    string: int = 0  # length of the line that it flies on; on the field, such a thing is slung on the back

    def held(self, like: Sprite, legend: dict[str, int], hand: Point, degrees: float, mirrored: bool = False) -> Sprite:
        """The thing alone on an image of the size of `like`, turned clockwise from upright."""
        upright = np.pad(grid(self.text, legend), 1)
        sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        side = -1 if mirrored != (cos + sin < .01) else 1  # keep the lit edge towards the sun
        x, y = coords(like)
        x, y = x - hand[0], y - hand[1]
        column = np.floor(self.grip[0] + side * (x * cos + y * sin) + 1.501).astype(int)
        row = np.floor(self.grip[1] - x * sin + y * cos + 1.501).astype(int)
        out: Sprite = upright[row.clip(0, len(upright) - 1), column.clip(0, upright.shape[1] - 1)]
        if self.pendant:
            across, down = side * (self.hook[0] - self.grip[0]), self.hook[1] - self.grip[1]
            pendant = grid(self.pendant, legend)
            blit(out, pendant, hand[0] + across * cos - down * sin - (pendant.shape[1] - 1) / 2, hand[1] + across * sin + down * cos)
        return out


def smear(like: Sprite, centre: Point, radius: float, degrees: tuple[float, float], ramp: Ramp) -> Sprite:
    """The crescent that a swing leaves in the air: a hair where it began, widest just behind the weapon."""
    x, y = coords(like)
    x, y = x - centre[0], y - centre[1]
    start, end = degrees
    turned = (np.degrees(np.arctan2(x, -y)) - start) * np.sign(end - start) % 360 / abs(end - start)
    depth = (radius - np.hypot(x, y)) / (.6 + radius * .3 * turned ** 1.6)
    bands = np.where(depth < turned * .55, WHITE, ramp.at(6.6 - 1.6 * depth - (1 - turned))).astype(np.uint8)
    crescent: Sprite = bands * ((turned < 1.12 - .2 * depth) & (depth > 0) & (depth < 1))
    return crescent


SWORD = Gear("""
....Z.....  ...ZZy....  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...
...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  ...ZZzy...  G..Zzzy..h  GGGGrqgggh  .gggqqhhh.
....nm....  ....nm....  ....nm....  ....nm....  ...GGgh...  ....gh....
""", (4.5, 21.5))
DAGGER = Gear("..Z... ..ZZ.. ..ZZy. ..Zzy. ..Zzy. ..Zzy. ..Zzy. ..Zzy. ..Zzy. GGgghh ..nm.. ..nm.. ..nm.. ..nm.. ..gh..", (2.5, 11.5))
CROOK = Gear("""
...noon....  .nom..mnn..  nom.....nm.  nm.......g.  om.........  nm.........  nm.........  .nm........  .nm........
.Gg........  .gh........
""" + ".nm " * 30 + ".gh", (1.5, 26.5), "..h... ..Ggh. GGgghh hGKGGh gKwKGh gwwwKh gKwKGh hGKGGh GGgghh ..gh..", (9.5, 4))
MALLET = Gear("""
.ZZgKKKKKKKKgzz.  zZZgKKKKKKKGhzyy  zZzgGGGGGGGGhzyy  zZzgGGGDDGGghzyx  zzzgGGDwDCgghyyx  zzzgggDDCCgghyyx
zzyhgggCCggghyxx  yyyhgggggggghyxx  yyyHhhhhhhhhHxxx  .xxHhhhhhhhhHxx.
""" + ".......om " * 12 + ".......qp .......rq " * 3 + "......Gggh", (7.5, 23.5))
KITE = Gear("""
........K........  .......wGF.......  ......wwGFB......  .....wwwGFBB.....  ....wwwvGFBBB....  ...wwwvvGBBBBA...  ..wwwvvvGBBBBBA..
.wwvvvvuGBBBAAAA.  KGGGGGGGZgggggggG  .FFFFBBBGwwwvvvu.  ..FFBBBBGwwvvvu..  ..FFBBBBgwvqrvu..  ...FBBBAgwvrqu...  ....FBBAgvvvu....
....FBBAgvvuu....  .....BBAgvuu.....  .....BAAgvuU.....  ......BAguu......  .......Agu.......  .......AgU.......  ........g........
""", (8, 8), string=32)
AXE = Gear("""
.......zZ.  .om...yzZZ  yzzzyyyzZZ  yyyyyyyzZZ  xyyyyyyzZZ  xxxxxyyzZZ  .om..xyzZZ  .om...xzZ.  .om....y..
""" + ".om " * 14 + ".nml", (1.5, 19.5))
CANE = Gear("onn. nmml " + ".nm. " * 11, (1.5, 1.5))
BASKET = Gear("""
.......GK....  ......gGKg...  ......gKhh.GK  ......gGGhgKg  .....gKhhHGhh  .....gGGhgKgh  ..wwvgKhHgGh.  .wwvvwwvvvuu.
.OOOvvuooonn.  .onOnunonomn.  ..OnOnonomn..  ..nonomnmnm..  ...mmmmlll...
""", (2.5, 6.5))
