"""The drops' faces, large and small: `k` is ink, `w` white, `l` and `d` the drop's own light and dark, `r` and `p` pink."""
from dataclasses import dataclass

from palette import ROSE, WHITE, Ramp
from pixels import Sprite, grid


@dataclass(frozen=True)
class Face:
    large: str
    middling: str
    small: str

    def drawn(self, cell: int, ramp: Ramp) -> Sprite:
        shape = self.large if cell > 16 else self.middling if cell > 12 else self.small
        return grid(shape, {"k": ramp[0], "d": ramp[2], "l": ramp[5], "w": WHITE, "r": ROSE[3], "p": ROSE[5]})


FIERCE = Face("""
kk..........kk .kkk......kkk. .wwkkk..kkkww. .wwkkw..wkkww. .wwkkw..wkkww. ..www....www.. .............. ....kkkkkk....
....kwkkwk.... .....kkkk.....""",
              "kk......kk .wkk..kkw. .wwk..kww. .......... ...kkkk... ...w..w...", "kk..kk wk..kw ...... ..kk..")
CHEERFUL = Face("""
..kkk....kkk.. .kwwkk..kwwkk. .kwwkk..kwwkk. .kkkkk..kkkkk. .kkdlk..kkdlk. ..kkk....kkk.. pp...k..k...pp ......kk......""",
                ".wkk..wkk. .kkk..kkk. .kkk..kkk. p..k..k..p ....kk....", "wk..wk kk..kk ...... ..kk..")
DROWSY = Face("""
.............. ..ddd....ddd.. kkkkkk..kkkkkk .wwkkw..wkkww. .wwkkw..wkkww. ..www....www.. .............. ......kk......
......kk......""",
              ".......... kkkk..kkkk .wkw..wkw. .www..www. .......... ....kk....", "...... kk..kk ww..ww ......")
MERRY = Face("""
..kk....kk.. .kkkk..kkkk. .k..k..k..k. ............ ...kkkkkk... ...kkrrkk... ....krrk.... .....kk.....""",
             ".k....k. k.k..k.k ........ ..kkkk.. ...rr...", ".k..k. .k..k. ...... ..rr..")
ONE_EYED = Face("""
...kkkk... .kkwwwwkk. kwwwkkwwwk kwwkwkkwwk kwwkkkkwwk .wwwkkwww. ..wwwwww.. .......... ..k....k.. ...kkkk...""",
                "..kkkk.. .wwkkww. .wwkkww. ..wwww.. ........ ...kk...", ".wwww. .wkkw. .wkkw. ..ww..")
SULLEN = Face("ddd....ddd .dd....dd. .......... ...dddd...", "dd..dd ...... ..dd..", "d..d ....")
ASLEEP = Face("""
.............. .............. .k...k..k...k. .kkkkk..kkkkk. ..kkk....kkk.. .............. .............. ......kk......""",
              ".......... .k.k..k.k. ..k....k.. .......... ....kk....", "...... kk..kk ...... ......")
STARTLED = Face("""
..www....www.. .wwwww..wwwww. .wwkww..wwkww. .wwkww..wwkww. .wwwww..wwwww. ..www....www.. ......kk...... .....krrk.....
.....krrk..... ......kk......""",
                ".www..www. .wkw..wkw. .www..www. ....kk.... ....kk....", "ww..ww wk..kw ..kk.. ..kk..")
SQUEEZED = Face("""
.kk........kk. ..kkk....kkk.. ....kk..kk.... ..kkk....kkk.. .kk........kk. .....kkkk.....""",
                ".kk....kk. ...k..k... .kk....kk. ....kk....", "k....k .k..k. k....k")
BEATEN = Face("""
.k...k..k...k. ..k.k....k.k.. ...k......k... ..k.k....k.k.. .k...k..k...k. .............. ......kk...... .....k..k.....""",
              ".k.k..k.k. ..k....k.. .k.k..k.k. .......... ....kk....", "...... kk..kk ...... ..kk..")
