"""What is found about a map in every era: herbs, burrows, spikes, and the tables where Dewdrops is played."""
import math

from effects import ripples, twinkle
from palette import AMBER, CREAM, DIRT, GRASS, LEAF, RED, ROCK, ROSE, STEEL, TEAL, VIOLET, WATER, WOOD
from pixels import Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, moved, new, outlined, polygon, rect, shade
from stuff import bevelled, drawn, inked

STEMS = ((15, 15, 5), (9, 6, 11), (21, 25, 10), (12, 10, 15), (18, 20, 16))  # each one's foot, then its tip's x and y
SOCKETS = ((9, 13), (17, 13), (25, 13), (7, 19), (15, 19), (23, 19), (9, 25), (17, 25), (25, 25))


def herb_patch(picked: bool, phase: float) -> Sprite:
    """Silver-green sprigs under violet spikes of bloom, which nod in the wind."""
    img = new(32, 30)
    layer(img, ball(img, (15.5, 25), (12, 3.8), DIRT, 1.6, 4.4))
    for i, (foot, x, y) in enumerate(STEMS):
        tip = (x + round(math.sin(phase * math.tau + i) * .8), y)
        if picked:
            blit(img, grid("c b b a", TEAL.keys("abc", 3)), foot, 21 + i % 3)
            continue
        img[line(img, [(foot, 26), tip])] = TEAL[3]
        for side in (-1, 1):
            root = ((foot + tip[0]) / 2, (26 + y) / 2 + 3)
            leaf = [root, (root[0] + 3 * side, root[1] - 1), (root[0] + 6 * side, root[1] - 4)]
            layer(img, limb(img, leaf, [.8, 1.9, .6], TEAL, 3, 6), 1)
        blit(img, grid(".d. dcb .ca dcb cba .a.", VIOLET.keys("abcd", 3)), tip[0] - 1, y - 3)
    if picked:
        blit(img, grid(".cb bba", TEAL.keys("abc", 3)), 23, 24)
    img = inked(img)
    if not picked:
        twinkle(img, (22, 6), phase * 3 - 2, 2)
    return img


def burrow(dug: bool, phase: float) -> Sprite:
    """A hole in a turfed bank. Until it is searched, two ears listen in the dark."""
    img = new(40, 28)
    y = coords(img)[1]
    bank = ball(img, (19.5, 20), (17, 15), DIRT, 2, 5.6) * (y < 24)
    shade(bank, ripples(img, 14, 20, 3) > .4, -1)
    turf = (bank > 0) & (y + 3 * ripples(img, 22, 2, 1) < 11)
    shade(bank, moved(turf, 0, 2), -1)
    bank[turf] = GRASS.at(bank % 8 + 1 + ripples(img, 20, 20, 2))[turf]
    layer(img, bank)
    hole = ellipse(img, 19.5, 20, 7.5, 7.5) & (y < 24)
    shade(img, moved(hole, 1, 1) | moved(hole, -1, 0), -1)
    img[hole] = DIRT[0]
    layer(img, ball(img, (19.5, 24.5), (13, 2.6), DIRT, 4, 6.4), 1)
    for x, top in ((4, 21), (32, 22), (28, 19))[:2 + dug]:
        blit(img, outlined(grid("cb ba", ROCK.keys("abc", 4))), x, top)
    if not dug:
        ears = ".c..c. .cp.cp .cp.cp .ccbb. c0cb0b cccpba" if phase < .7 else "...... cc..c. .cp.cp .ccbb. cccbbb cccpba"
        blit(img, grid(ears, CREAM.keys("abc", 3) | {"p": ROSE[4], "0": DIRT[0]}), 17, 16)
    return inked(img)


def spikes(sprung: bool) -> Sprite:
    """Hidden, only nine pinholes show."""
    img = new(32, 30)
    if not sprung:
        for x, y in SOCKETS:
            blit(img, grid("aa", {"a": ROCK[2]}), x - 1, y)
        return img
    plate = rect(img, 2, 9, 28, 20)
    layer(img, bevelled(plate, STEEL, 1.4))
    shade(img, plate & (ripples(img, 9, 9, 4) > .45), -1)
    img = inked(img)
    for x, y in SOCKETS:
        img[ellipse(img, x, y, 3.2, 1.8)] = STEEL[0]
        blit(img, outlined(drawn(".w. .w. .43 w42 w32 432 421 321")), x - 2, y - 8)
    return img


def dewdrops_table(phase: float) -> Sprite:
    """Two glass wells of coloured drops, on a round table with a cloth."""
    img = new(52, 54)
    x, y = coords(img)
    for foot in (12, 39, 25.5):
        layer(img, limb(img, [(25.5, 40), ((25.5 + foot) / 2, 47), (foot, 50)], [3, 2.4, 1.8], WOOD, 1.6, 5), 1)
    skirt = (ellipse(img, 25.5, 36, 24, 9.5) | rect(img, 2, 30, 48, 6)) & (y < 44 + (x // 3 % 2))
    layer(img, VIOLET.at(2.9 - x / 40 + .9 * (x % 6 < 2)) * skirt)
    img[skirt & ~moved(skirt, 0, -1)] = AMBER[5]
    layer(img, bevelled(ellipse(img, 25.5, 30, 24.4, 9), VIOLET, 4), 1)
    for side, left in enumerate((8, 27)):
        shade(img, polygon(img, [(left, 33), (left + 17, 28), (left + 21, 31), (left + 19, 35), (left + 2, 35)]), -1)
        layer(img, bevelled(rect(img, left, 4, 17, 29), AMBER, 5), 1)
        img[6:31, left + 2:left + 15] = WATER[0]
        blit(img, drawn(".vu. KGgh"), left + 6, 2)
        for column, height in enumerate(((3, 2, 4), (2, 3, 1))[side]):
            falling = column == 1 + side
            for row in range(height + falling):
                ramp = (RED, TEAL, AMBER, LEAF, ROSE)[(row // 2 + column * 2 + side) % 5]
                top = 27 - 4 * row if row < height else 6 + (phase + side / 2) % 1 * (21 - 4 * row)
                blit(img, grid(".cb. cwbb bbba .aa.", ramp.keys("abc", 3) | {"w": CREAM[6]}), left + 2 + column * 4, top)
    return inked(img)
