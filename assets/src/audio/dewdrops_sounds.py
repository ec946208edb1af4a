"""The sounds of Dewdrops, the falling-pair puzzle. The pitched ones keep to G major, the key of its music."""
from typing import Callable

from mastering import Wave
from pitch import hertz
from synth import PULSE, SINE, SOFT, bell, blip, brass, echo, mix, noise, run, shape, struck, thud, tone
from textures import bubbles, glass, scatter, snap

CHAIN_NOTES = "g4 a4 b4 d5 e5 g5 a5".split()


def drop_move() -> Wave:
    return struck(tone(SOFT, (700, 784, 784), .035), 3)


def drop_turn() -> Wave:
    return mix((0, 1, struck(tone(SOFT, (587, 1175), .06), 2)), (0, .2, snap(3500, .015)))


def drop_land() -> Wave:
    return mix((0, 1, struck(tone(SOFT, (440, 196, 247), .1), 3)), (0, .3, snap(900, .03)))


def drop_pop() -> Wave:
    pops = mix(*((n * .03, 1, struck(tone(SINE, (hz, hz * 2.2), .06), 3)) for n, hz in enumerate((520, 700, 610, 880))))
    return echo(mix((0, 1, pops), (0, .3, struck(noise((3000, 6000), .14, 2)))), .06, .2)


def chain(link: int) -> Callable[[], Wave]:
    """The sound `drop_chainLINK`: each link of a chain starts higher, and the later ones glitter."""
    def sound() -> Wave:
        hz = hertz(CHAIN_NOTES[link - 1])
        notes = [mix((0, .6, blip(hz * ratio, .14)), (0, .7, bell(hz * ratio, .3))) for ratio in (1, 1.5, 2)]
        return echo(mix(*((n * .055, 1, note) for n, note in enumerate(notes)), (.16, .05 * link, glass(hz * 4, .3))), .08, .25)
    sound.__name__ = f"drop_chain{link}"
    return sound


def drop_garbage() -> Wave:
    return mix((0, 1, thud(75, .22)), (.04, .5, scatter(thud, 5, .26, 150, .07)), (0, .6, scatter(snap, 7, .3, 1300, .035)))


def drop_clear() -> Wave:
    return echo(mix((0, .6, run(bell, "g5 b5 d6 g6 b6 d7", .05, .4)), (.3, .35, run(brass, "g4 d5 b5", 0, .5)),
                    (.3, .25, scatter(glass, 8, .5, 3900, .18))))


def drop_lose() -> Wave:
    return echo(mix((0, .7, run(blip, "d5 c#5 c5", .19, .24)), (.57, .6, struck(tone(PULSE, (494, 480, 330), .7, .03, 7), 2.5)),
                    (.7, .4, bubbles(9, .55, 160, 380))))


def drop_win() -> Wave:
    """The Dial motif."""
    return echo(mix((0, .9, run(brass, "d4 g4 a4", .11, .13)), (.33, .9, run(brass, "e5", 0, .28)),
                    (.62, .5, run(brass, "g4 b4 d5", 0, .7)), (.62, .35, run(bell, "g5 b5 d6 g6", .07, .6))))


def drop_count() -> Wave:
    return mix((0, 1, shape(tone(SOFT, [587], .16), (1, .8, .7, 0))), (0, .3, snap(2400, .015)))


def drop_go() -> Wave:
    return echo(mix((0, .6, shape(tone(SOFT, [1175], .42), (1, .8, .7, 0))), (0, .4, run(brass, "g4 d5 g5", 0, .4))), .08, .2)


# Each sound with its loudness in dB. What is heard most often is quietest.
SOUNDS = {drop_move: -27, drop_turn: -24, drop_land: -22, drop_pop: -19, drop_garbage: -16, drop_clear: -15, drop_lose: -16, drop_win: -15,
          drop_count: -19, drop_go: -16, **{chain(link): -17 for link in range(1, len(CHAIN_NOTES) + 1)}}
