"""Morning: the Dial motif at rest (A), Vesper's line in the major (B), and the motif rising home at last (C). D major, 3/4 in quavers."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

INTRO = ["D | G/D"]
A = ["D | G/D | D | F#m7 | G | D/F# | Em7 | A", "D | G | F#m7 | Bm | Em7 | A7 | D | D7"]
B = ["G | Gmaj7 | Cmaj7 | D | Em | Bm7 | C | D", "Bb | F/A | Gm7 | Dm | Bb | C | Asus4 | A7"]
C = ["D | G | D/F# | Bm | Em7 | A7 | D | Gm6/D"]
CHORDS = INTRO + A + B + C

TUNE_A = ["mf a4:2 d5 e5 | b5:4 a5:1 g5 | a5:4 f#5:2 | e5:4 r:2 | d5:2 g5 a5 | d6:3 a5:1 f#5:2 | g5:3 f#5:1 d5:2 | e5:4 r:2",
          "mf a4:2 d5 e5 | b5:4 c#6:1 d6 | c#6:3 a5:1 e5:2 | f#5:4 b5:2 | g5:3 f#5:1 e5:2 | b4:2 c#5 e5 | d5:6 | -:2 r:4"]
TUNE_B = ["mf d6:4 a5:2 | g5:6 | c5:4 e5:2 | d5:4 r:2 | e5:2 g5 b5 | d6:3 b5:1 f#5:2 | g5:3 e5:1 c6:2 | a5:4 r:2",
          "mp~ f5:2 bb5 c6 | c6:4 a5:2 | bb5:3 a5:1 g5:2 | a5:4 f5:2 | f5:2 bb5 d6 | g5:2 c6 e6 | f e6:4 d6:2 | c#6:4 r:2"]
TUNE_C = ["f a4:2 d5 e5 | b5:6 | a5:4 f#5:2 | b5:4 a5:1 f#5 | g5:2 a5 b5 | a5:2 b5 c#6 | f~ d6:6 | p -:3 r:3"]
HORN = ["R10", "mp f#4:6 | g4:2 d4 b3 | a3:2 c#4 e4 | d4:6 | b3:2 d4 g4 | g4:4 e4:2 | f#4:2 e4 d4 | c4:2 d4 f#4",
        "b3:6 | d4:2 f#4 b4 | g4:6 | f#4:4 a4:2 | g4:6 | f#4:4 d4:2 | e4:4 g4:2 | f#4:2 e4 d4",
        "mp~ d4:6 | c4:2 f4 g4 | f4:4 d4:2 | d4:2 f4 a4 | bb4:6 | g4:6 | a4:6 | f a4:2 g4 e4",
        "f#4:6 | d4:2 g4 a4 | d5:4 a4:2 | f#4:2 d4 f#4 | e4:4 g4:2 | e4:2 g4 a4 | a4:2 f#4 d4 | mp e4:2 g4 bb4"]

SCORE = Score("adventure/audio/music/ending.ogg", tempo=100, steps_per_beat=2, steps_per_bar=6, intro_bars=2, chords=CHORDS, parts=[
    Part(band.PIANO, 0, 4, ["mp r:2 a5:1 d6 e6 a6 | b6:2 g6 d6", TUNE_A[0], "R32"]),
    Part(band.FLUTE, 0, 8, ["R10", TUNE_A[1], "R24"]),
    Part(band.VIOLIN, 0, 12, ["R18", TUNE_B[0], "R16"]),
    Part(band.STRINGS, 0, -18, ["R26", TUNE_B[1], *TUNE_C]),
    Part(band.TRUMPET, -2, 10, ["R34", *TUNE_C]),
    Part(band.HORN, -5, 26, HORN),
    Part(band.HARP, -5, -30, follow(INTRO + A, "mp B:1 2 3 4 3 2", "b2") + follow(B + C, "mf B:1 2 3 4 5 6", "b2")),
    Part(band.SLOW_STRINGS, -9, -10, ["R6", *hold(["G | D/F# | Em7 | A"], "p X:6", "f#3"), *hold(A[1:] + B, "mp X:6", "f#3"), "R8"]),
    Part(band.CHOIR, -6, 16, ["R34", *hold(C, "mf X:6", "a3")]),
    Part(band.LOW_STRINGS, -7, 0, hold(INTRO + A, "p B:6", "a1") + hold(B + C, "mf B:6", "a1")),
    Part(band.BELLS, -8, -14, ["R34", "f d4:6 | g4 | a4 | b4 | R2 | d5 | R1"]),
    Part(band.TIMPANI, -8, 0, ["R33 | p~ a2:1 a2 a2 a2 a2 a2 | f d3:6 | g2 | R3 | mf a2:2 a2 a2:1 a2 | f d3:6 | R1"]),
])
