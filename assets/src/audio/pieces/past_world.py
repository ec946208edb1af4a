"""The frozen marsh: the Dial motif as an old call on the ocarina (A, A'), then horns on the march (B). E Dorian, 3/4 in quavers."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

INTRO = ["Em | Em"]
A = ["Em | A | Em | D | G | D | Bm | Bm", "Em | A | Em | D | C | D | Em | Em"]
B = ["Cmaj7 | D | G | Em | Am7 | Bm7 | Cmaj7 | D | F | C | Bsus4 | Bm"]
CHORDS = INTRO + A + B

TUNE_A = ["mf b4:3 e5:1 f#5:2 | c#6:4 b5:1 a5 | b5:6 | a5:2 f#5 d5 | g5:3 a5:1 b5:2 | a5:2 f#5:3 e5:1 | f#5:6 | -:2 r:4",
          "mf~ b4:3 e5:1 f#5:2 | c#6:4 b5:1 c#6 | f~ e6:4 b5:2 | d6:2 a5 f#5 | g5:3 e5:1 g5:2 | f#5:2 e5 d5 | mp e5:6 | -:2 r:4"]
TUNE_B = ["mf e4:2 g4 b4 | a4:4 d4:2 | d4:2 g4 a4 | b4:4 g4:2 | mf~ c5:3 b4:1 a4:2 | d5:3 b4:1 f#4:2 | g4:2 b4 e5 | f~ d5:6",
          "c5:3 a4:1 f4:2 | g4:3 e4:1 c4:2 | e4:4 f#4:2 | mp f#4:4 r:2"]
DESCANT = ["R1 | mp r:2 f#5:1 a5 d6:2 | b5:6 | r:2 e5:1 g5 b5:2 | e6:6 | d6:6 | b5:6 | r:2 a5:1 d6 e6 d6 | a5:6 | c6:4 g5:2 | b5:6 | R1"]
CELLO = ["R6 | mp g3:4 b3:2 | d4:4 a3:2 | b3:2 d4 c#4 | b3:2 a3 f#3",
         "mf g3:6 | a3:2 c#4 e4 | g4:3 f#4:1 e4:2 | f#4:4 d4:2 | e4:4 c4:2 | a3:4 f#3:2 | g3:2 b3 a3 | g3:2 f#3 e3", "R12"]

SCORE = Score("adventure/audio/music/past_world.ogg", tempo=104, steps_per_beat=2, steps_per_bar=6, intro_bars=2, chords=CHORDS, parts=[
    Part(band.OCARINA, 0, 6, ["R2", *TUNE_A, *DESCANT]),
    Part(band.HORN, 1, -14, ["R18", *TUNE_B]),
    Part(band.CELLO, -5, 24, CELLO),
    Part(band.DULCIMER, -6, -30, follow(INTRO + A, "mp 0:2 2:1 3 2 3", "c3") + follow(B, "mf 0:1 2 3 4 3 2", "c3")),
    Part(band.VOICES, -9, 16, ["R10", *hold(A[1:], "p X:6", "g3"), *hold(B, "mp X:6", "g3")]),
    Part(band.LOW_STRINGS, -7, 0, hold(CHORDS, "mp B:6", "a1")),
    Part(band.TAIKO, -9, 0, ["mf e2:5 p e2:1 | mp e2:4 b2:2"] * 9 + ["f e2:2 mp b2:1 b2 e2:2"] * 12),
    Part(band.PERCUSSION, -17, 30, ["mp r:2 sleigh sleigh | r:4 sleigh:2"] * 15),
])
