"""The menus' icons: 16 px badges for lines of text, 28 px emblems for the rail, and dice. client/ui/skin.h gives their order."""
import numpy as np

from palette import AMBER, BLUE, CREAM, LEAF, RED, STEEL, TEAL, VIOLET, WOOD
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, new, outlined, polygon, rect, shade
from stuff import bevelled

LEGEND = (STEEL.keys("01234w", 1) | AMBER.keys("HhgGKL", 2) | WOOD.keys("lmnoO", 2) | BLUE.keys("abcd", 3) | TEAL.keys("stuv", 3)
          | CREAM.keys("xyzZ", 3) | RED.keys("pqrR", 2) | VIOLET.keys("ijkI", 2) | LEAF.keys("efF", 4))

SWORD = """
...........ww4  ..........ww43  .........ww432  ........ww432.  .......ww432..  ..K...ww432...  ..KG.ww432....
...KGw432.....  ....KG32......  ...onGgg......  ..onm.ghh.....  KGnm...hh.....  Ggh...........  gh............
"""
ARMOUR = """
..443....322..  .4w43K..g3321.  4w443KGGg33221  44324w4433122.  321.4w4432.111  ....ww4432....  ...4w444321...
...4w4u4321...  ...44443321...  ....433321....  ....KGGggh....  ...44343221...  ...43232121...
"""
SHIELD = """
KKKKKKGGGGgg  KddccLKbbbah  KdcccKGbbbah  KccccKGbbaah  GLKKKLKGGggh  GKGGGKGggghh  GcccbGgbaaah
GccbbGgaaaah  .GcbbGgaaah.  .GbbbGgaaah.  ..gbaghaah..  ...ggghhh...  .....hh.....
"""
RING = """
....vwvu....  ...vvuuut...  ...uuutts...  ....utts....  ...KKGGgg...  ..LKg..hGg..  .KKh.....Gg.
.KG......Gh.  .KG......Gh.  .GG......gh.  ..GGg..Kgh..  ...gGKKgh...  ....hhhh....
"""
LOAF = """
......KKKGG...  ....KKLKGzGgg.  ..KKLKGGGgzggh  .KLKGzGGGggygh  KKKGGgzGgggghh  KKzGGggyggghhH  KGgzGggggghhH.
GGGgyggghhHH..  .gggghhhHH....  ..hhhHHH......
"""
MUG = """
..ZZZ.ZZz....  .ZZZZZZzzy...  .ZzZzzzyzy...  .OzZonnmml33.  .4w4433221.32  .OOonnmmml..2  .OOonnmmml..2
.OOonnmmml..1  .4w4433221.21  .OOonnmmml21.  .Ooonnmmll...  .onnnmmlll...
"""
TONIC = """
....Oon....  ....onm....  ...dwdcb...  ....dcb....  ....dcb....  ..ddccbbb..  .dwRRrrqqb.
dwRRrZrqqpa  dwRrZZZqqpa  dRrrrZqqppa  crrqqqqpppa  .cqqqppppa.  ..bbaaaaa..
"""
POISON = """
...Oonm...  ...onml...  ...IIkj...  ...Ikji...  .IIkkjjji.  IIkZZZzjji  IkZZZZzzii  IkZiZZizii
kkZZZzzzii  kjjZzyzjii  kjjzjyjiii  jjjjiiiiii  .iiiiiiii.
"""
GEM = """
...vvwvvuu...  ..vwwvvuuut..  .vwvvwvuutts.  vvvvwwvvuttts  uvvuuuuuttsss  .uvvuvuutsss.  ..uvuvuttss..
...uuvutss...  ....uuuts....  .....uts.....  ......t......
"""
SCROLL = """
..ZZZZZZZZzzy.  .ZZZZZZZzzxzyx  .ZZZZZZZzzxyx.  .ZZxxxxxzz....  .ZZZZZZzzz....  .ZZxxxxxxz....  .ZZZZzzzzz....
.ZzxxxzRrz....  .zzzzzzrqp....  yxyyyyyqpy....  xZZZzzzzpzy...  .yyyyyxxxx....
"""
SPARK = """
......L......  ......L......  .....LLK.....  .....LwK.....  ....LLwKG....  ..LLLwwwKKG..  LLLwwwwwLKGGg
..KKKLwLKGg..  ....KKLGg....  .....KKG.....  .....GKg.....  ......G......  ......g......
"""
TWO_SPARKS = """
.........v....  .........v....  ........vwu...  ......vvwwvut.  ........uvt...  ....L....u....  ....L....t....
...LwK........  ..LLwKG.......  LLLwwwKGg.....  ..KKLGg.......  ...KKg........  ....G.........  ....g.........
"""
HEART = """
..vvv...uut..  .vwwvv.uuutt.  vwwvvvuuuutts  vwvvvuuuuttts  vvvuuuuuuttss  uvuuuuuutttss  .uuuuuutttss.
..uuuttttss..  ...utttsss...  ....ttsss....  .....tss.....  ......s......
"""
COIN = """
....KKKG....  ..KLLKKGGg..  .KLKgggGGgg.  .LKgKKKKGGh.  KLgKKLgGGKgh  KKgKKLgGGKgh  KKgKKLgGGKgh
GKgKGKgGgKhh  .GGGGGGgKgh.  .gGGKKKKghh.  ..gggghhhh..  ....hhhH....
"""
WATCH = """
.....KGg.....  ......G......  ....KKGGg....  ..KKZZZZzgg..  .KZZZZ0ZZzzg.  .KZZZZ0ZZzzh.  KZZZZZ0ZZzzyh
GZZZZZq00zzyh  GZZZZZZzzzyyh  .GzZZzzzzyyh.  .gzzzzzzyyyh.  ..ggyyyyyhh..  ....hhhhh....
"""
POUCH = """
...OO.Oo.nm..  ....OOonnm...  .....onml....  ....RrqqpR...  ...OOonnmqp..  ..OOOoonnmp..  .OOOooonnmml.
OOOoooonnmmll  OOooKGgnnmmll  OooonGhnmmmll  oonnnnnmmmlll  .nnmmmmmllll.  ...llllllll..
"""
SPRIG = """
.......FF....  ......FFfe...  ......Ffee...  .FFf..ffee...  .FFff..fe..FF  ..Fffe.e..Fff  ...feee..Fffe
.....ee.ffee.  FFf..e.eee...  Ffffeee......  .feeee.......  ....e........  ...e.........
"""
UP = "...v... ..vvu.. .vvuut. uuuttts"
DOWN = "KKKGGGg .GGggh. ..Ggh.. ...h..."
LEFT = "...L ..LK .LKG KKGg .GGg ..gh ...h"
PIPS = ("11", "00 22", "00 11 22", "00 02 20 22", "00 02 11 20 22", "00 01 02 20 21 22")


def _centred(img: Sprite, size: int) -> Sprite:
    cell = new(size, size)
    blit(cell, img, (size - img.shape[1]) // 2, (size - img.shape[0]) // 2)
    return cell


def _die(face: int, side: int = 14) -> Sprite:
    img = new(side, side)
    body = rect(img, 0, 1, side, side - 2) | rect(img, 1, 0, side - 2, side)
    img[:] = bevelled(body, CREAM, 5)
    shade(img, body & (coords(img)[1] == side - 1), -1)
    pitch = (side - 6) // 2
    for pip in PIPS[face].split():
        img[rect(img, 2 + int(pip[0]) * pitch, 2 + int(pip[1]) * pitch, 2, 2)] = RED[3] if face == 0 else BLUE[1]
    return outlined(img, 0)


def dice() -> Sprite:
    return np.hstack([_die(face) for face in range(6)])


def _drawn(text: str) -> Sprite:
    return outlined(grid(text, LEGEND), 0)


def badges() -> Sprite:
    things = (SWORD, ARMOUR, SHIELD, RING, LOAF, MUG, TONIC, POISON, GEM, SCROLL, SPARK, TWO_SPARKS, HEART, COIN, WATCH, POUCH, SPRIG)
    cells = [*map(_drawn, things), _die(4, 12), _drawn(UP), _drawn(DOWN), _drawn(LEFT), _drawn(LEFT)[:, ::-1]]
    return np.hstack([_centred(cell, 16) for cell in cells])


def _arms() -> Sprite:
    img = new(26, 24)
    layer(img, limb(img, [(7, 17), (21, 3), (24, 0)], [2.3, 2.3, .6], STEEL, 2.5, 6.6))
    layer(img, limb(img, [(2, 22), (6, 18)], [1.8, 1.4], WOOD, 2, 6))
    layer(img, limb(img, [(2.5, 14.5), (9.5, 21.5)], [1.5, 1.5], AMBER, 3, 7))
    layer(img, ball(img, (1.6, 22), (2.1, 2.1), AMBER, 3, 7))
    shield = new(26, 24)
    blit(shield, grid(SHIELD, LEGEND), 13, 11)
    layer(img, shield, 3)
    return img


def _satchel() -> Sprite:
    img = new(26, 24)
    blit(img, grid(TONIC, LEGEND), 13, 0)
    layer(img, limb(img, [(6, 2), (8, 10)], [2.4, 2.4], CREAM, 3, 6.5))
    body = ellipse(img, 12.5, 18, 12, 6.4) | rect(img, 1, 9, 24, 9)
    layer(img, ball(img, (12, 14), (16, 14), WOOD, 1.6, 5) * body)
    flap = (ellipse(img, 12.5, 11, 12.6, 6.5) & (coords(img)[1] >= 8))
    layer(img, bevelled(flap, WOOD, 5))
    layer(img, bevelled(rect(img, 11, 8, 4, 14), RED, 3), 1)
    blit(img, grid("LKKKGg Kpppph Kq43qh Gghhhh", LEGEND), 10, 14)
    return img


def _flame() -> Sprite:
    img = new(26, 24)
    tongues = [(13, 0), (17, 6), (18, 10), (21, 5), (23, 15), (20, 21), (15, 23), (10, 23), (5, 20), (3, 14), (6, 6), (9, 11), (10, 4)]
    for scale, colour in ((1, RED[3]), (.84, AMBER[4]), (.66, AMBER[5]), (.48, AMBER[6]), (.28, AMBER[7])):
        img[polygon(img, [(13 + (x - 13) * scale, 21 + (y - 21) * scale) for x, y in tongues])] = colour
    blit(img, grid(".v. vwv .v.", LEGEND), 1, 1)
    blit(img, grid(".v. vwv .v.", LEGEND), 22, 0)
    return img


def _cog() -> Sprite:
    img = new(26, 24)
    x, y = coords(img)
    radius, angle = np.hypot(x - 12.5, y - 11.5), np.arctan2(y - 11.5, x - 12.5)
    wheel = (radius < 8.9) | ((radius < 11.9) & (np.cos(8 * angle) > .05))
    img[:] = bevelled(wheel, AMBER, 5)
    shade(img, wheel & (x + y < 17), 1)
    shade(img, (radius > 5.4) & (radius < 6.6), -2)
    layer(img, ball(img, (12.5, 11.5), (3.9, 3.9), TEAL, 2, 6.4))
    return img


def _exchange() -> Sprite:
    img = new(26, 24)
    arrow = polygon(img, [(17, 0), (24, 6), (17, 12)]) | line(img, [(3, 11), (5, 7), (9, 6), (17, 6)], 5)
    layer(img, bevelled(arrow, TEAL, 4.6))
    layer(img, bevelled(arrow[::-1, ::-1], AMBER, 5.6))
    return img


def _hourglass() -> Sprite:
    img = new(26, 24)
    x, y = coords(img)
    glass = (abs(x - 12.5) < np.interp(abs(y - 11.5), [0, 1, 4, 7, 9], [1, 1.4, 4.8, 6, 5.5])) & (abs(y - 11.5) < 9)
    img[:] = bevelled(glass, BLUE, 5)
    sand = glass & (((y > 6) & (y < 12)) | (y > 16 + abs(x - 12.5) * .5) | ((x == 12) & (y > 6)))
    img[sand] = bevelled(sand, TEAL, 5)[sand]
    for post in (3, 21):
        layer(img, limb(img, [(post + .5, 2), (post + .5, 21)], [1.1, 1.1], WOOD, 2, 6.5), 0)
    for top in (0, 21):
        layer(img, bevelled(rect(img, 2, top, 22, 3), AMBER, 5), 1)
    return img


def _money() -> Sprite:
    img = new(26, 24)
    layer(img, bevelled(polygon(img, [(5, 0), (10, 2), (15, 0), (12, 7), (8, 7)]), RED, 3))
    layer(img, ball(img, (10, 15), (9.6, 8.8), RED, 1.4, 5))
    layer(img, limb(img, [(7, 6), (13, 6), (16, 9)], [1.1, 1.1, .9], AMBER, 4, 7))
    coin = new(26, 24)
    blit(coin, grid(COIN, LEGEND), 14, 12)
    layer(img, coin)
    return img


def _book() -> Sprite:
    img = new(26, 24)
    layer(img, bevelled(polygon(img, [(0, 5), (25, 5), (25, 20), (14, 21), (11, 21), (0, 20)]), VIOLET, 3))
    page = polygon(img, [(2, 3), (8, 2), (12, 4), (12, 19), (8, 17), (2, 18)])
    layer(img, bevelled(page, CREAM, 5.6), 1)
    layer(img, bevelled(page[:, ::-1], CREAM, 5), 2)
    for row in (6, 9, 12):
        img[line(img, [(4, row), (8, row), (10, row + 1)]) | line(img, [(15, row + 1), (17, row), (21, row)])] = CREAM[2]
    layer(img, bevelled(rect(img, 16, 15, 3, 9), RED, 3), 1)
    return img


def _two_dice() -> Sprite:
    img = new(28, 26)
    blit(img, _die(2), 12, 1)
    blit(img, _die(4), 0, 10)
    return img[1:-1, 1:-1]


def emblems() -> Sprite:
    """A lit row, and a dim one for what cannot be used."""
    shapes = (_arms(), _satchel(), _flame(), _cog(), _exchange(), _hourglass(), _money(), _book(), _two_dice())
    lit = np.hstack([np.roll(_centred(outlined(shape, 0), 28), -1, 0) for shape in shapes])
    return np.vstack([lit, STEEL.at((lit % 8) * .5) * (lit > 0)])
