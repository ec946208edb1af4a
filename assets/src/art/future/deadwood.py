"""What is left of the woods: bare trees rimmed with sunset, briars, and the few things that grow in ash."""
import math
from random import Random

import numpy as np

from effects import spark
from future.tones import ASH, CINDER, SOOT
from house import grain
from palette import AMBER, RED, TEAL
from pixels import Point, Sprite, ball, blit, coords, ellipse, grid, layer, limb, line, moved, new, outlined, shade


def _bough(img: Sprite, rng: Random, start: Point, angle: float, length: float, radius: float) -> None:
    """A crooked bough and all that forks from it. The angle is from upright."""
    bent = angle + rng.uniform(-.45, .45)
    elbow = (start[0] + math.sin(bent) * length / 2, start[1] - math.cos(bent) * length / 2)
    tip = (elbow[0] + math.sin(2 * angle - bent) * length / 2, elbow[1] - math.cos(2 * angle - bent) * length / 2)
    if radius > .9:
        for side in (-1, 1):
            _bough(img, rng, tip, angle * .8 + side * rng.uniform(.35, .8), length * rng.uniform(.6, .82), radius * rng.uniform(.55, .7))
    blit(img, limb(img, [start, elbow, tip], [radius + .2, radius * .85 + .2, radius * .68 + .1], SOOT, .6, 3.6), 0, 0)


def dead_tree(seed: int, height: int, dim: int = 0) -> Sprite:
    rng, img = Random(seed), new(height + 8, height + 6)
    middle, girth = height / 2 + 4, height / 17
    fork = (middle + rng.uniform(-5, 5), height * .62)
    for angle in (-.85, .8, rng.uniform(-.2, .2)):
        _bough(img, rng, (fork[0], fork[1] + abs(angle) * rng.uniform(0, 14)), angle, height * (.23 - .04 * abs(angle)), girth * .6)
    for reach, drop in ((-2.5, 0), (2.6, -1), (-.9, 3), (1.1, 3)):
        root = [(middle, height - 14), (middle + reach * girth / 2, height - 5), (middle + reach * girth, height + drop)]
        blit(img, limb(img, root, [girth * .8, girth * .55, 1], SOOT, .6, 3.6), 0, 0)
    trunk = [(middle, height - 9), (middle + rng.uniform(-3, 3), height * .78), fork]
    blit(img, limb(img, trunk, [girth, girth * .82, girth * .75], SOOT, .6, 4), 0, 0)
    body = img > 0
    shade(img, (grain(img, 80, 14, seed) > .3) & (coords(img)[1] > height * .55), -1)
    lit = body & ~moved(body, 1, 0) & moved(body, -1, 0)
    img[body & ~moved(body, 2, 0) & moved(body, -4, 0)] = CINDER[4]
    img[lit] = CINDER[5]
    img[lit & moved(body, -3, 0)] = CINDER[6]
    if seed % 2:
        layer(img, ellipse(img, middle + 1, height * .8, girth * .35, girth * .7) * np.uint8(CINDER[0]), -1)
    shade(img, body, -dim)
    thick = body & moved(body, 1, 0) & moved(body, 0, 1)
    out = outlined(img * (thick | moved(thick, -1, 0) | moved(thick, 0, -1)))
    blit(out, img, 1, 1)
    return out


def briar(seed: int) -> Sprite:
    """Arching canes with thorns and a few hips."""
    rng, img = Random(seed), new(46, 30)
    for i in range(11):
        side, height = rng.uniform(-1, 1), rng.uniform(13, 26)
        cane = [(23 + side * (4 + 17 * t), 28 - height * math.sin(t * (1.3 + abs(side)))) for t in np.linspace(0, 1, 7)]
        mask = line(img, cane)
        img[moved(mask, 1, 1) | moved(mask, 1, 0)] = CINDER[1]
        img[mask] = CINDER[3 + i // 4]
        for x, y in cane[2::2]:
            blit(img, grid("a. .a", {"a": CINDER[3 + i // 4]}), x - 2, y - 2)
        if i > 7:
            blit(img, grid("cb ba", RED.keys("abc", 3)), *cane[-1])
    return img


def straws(seed: int) -> Sprite:
    """Dry grass, all bent one way."""
    rng, img = Random(seed), new(22, 14)
    for i in range(7):
        x, height = 4 + i * 1.5, rng.uniform(5, 12)
        blade = line(img, [(x, 13), (x + i / 3 - .5, 13 - height * .6), (x + i - 1, 13 - height)])
        img[moved(blade, 1, 0)] = ASH[2]
        img[blade] = ASH.at(4 + (13 - coords(img)[1]) / 3)[blade]
    return img


def glimmer(seed: int, bright: int) -> Sprite:
    """Pale caps that give their own light."""
    rng, img = Random(seed), new(24, 18)
    for x, height, radius in ((12, 11, 4.4), (6, 6, 3.2), (18, 5, 2.8)):
        top = 16 - height + rng.randint(-1, 1)
        img[top:17, x - 1:x + 1] = TEAL.at([4, 2])
        layer(img, ball(img, (x - .5, top + 1), (radius, radius), TEAL, 3 + bright, 6 + bright) * (coords(img)[1] <= top + 1), 1)
    return outlined(img)


def ember(age: float) -> Sprite:
    """A spark that climbs out of a crack in the ash."""
    img = new(18, 36)
    crack = line(img, [(2, 33), (6, 32), (9, 34), (12, 32), (16, 33)])
    img[moved(crack, 0, -1)], img[crack] = ASH[2], CINDER[5]
    img[crack & (abs(coords(img)[0] - 9) < 4)] = AMBER[5 + (age < .5)]
    if age < .8:
        spark(img, 8 + 5 * age + 2 * math.sin(age * 9), 30 - 34 * age, int(age < .3))
    return img


def dune(seed: int, width: int) -> Sprite:
    """A crescent of ash, bright to windward."""
    img = new(width, width // 4 + 4)
    x, y = coords(img)
    across = x / width * 2 - 1
    crest = 2 + (len(img) - 5) * (across - .2) ** 2 * .8 + 1.2 * grain(img, 14, 1, seed)
    body = (y > crest) & (y < len(img) - 2 * abs(across) + 1.6 * grain(img, 20, 1, seed + 1) - 2)
    lee = across > .2 - (y - 2) / len(img) * .5 + .1 * np.sin(y / 2)
    img[body] = ASH.at(np.where(lee, 3 + (y > len(img) * .7), 6.2 - (y - crest) / 5 + .5 * grain(img, 24, 100, seed)))[body]
    return img
