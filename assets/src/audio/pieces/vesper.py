"""Vesper: a waltz on the Dial motif upside down (A), then the right way up (B), then a clock held back (C). B minor, 3/4 in quavers."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

INTRO = ["Bm | F#7"]
A = ["Bm | Bm | Em6 | F#7 | G | Em | C | F#7", "Bm | B7 | Em | Gmaj7 | C | F#7 | Bm | Bm"]
B = ["D | G/D | D | F#m | G | A | F#m7 | Bm", "Gm | D/F# | Em7 | A7 | Bb | Gm6 | F#sus4 | F#7"]
C = ["Bm | G | Em6 | F# | Bm | G | C | F#7"]
CHORDS = INTRO + A + B + C

TUNE_A = ["f f#6:4 c#6:2 | b5:6 | e5:6 | f#5:4 r:2 | mf~ g5:2 b5 d6 | e6:3 d6:1 b5:2 | c6:3 g5:1 e5:2 | a#5:4 c#6:2",
          "f f#6:4 c#6:2 | b5:4 a5:2 | e5:3 f#5:1 g5:2 | f#5:2 b5 d6 | e6:3 c6:1 g5:2 | f#5:2 a#5 c#6 | b5:6 | -:2 r:4"]
TUNE_B = ["mf a4:2 d5 e5 | b5:6 | a5:6 | -:2 f#5 c#5 | d5:2 g5 a5 | c#6:4 b5:2 | a5:3 f#5:1 e5:2 | f#5:4 r:2",
          "mf~ bb5:4 g5:2 | a5:4 d5:2 | g5:3 f#5:1 e5:2 | e5:2 g5 a5 | f bb5:4 d6:2 | e6:3 d6:1 bb5:2 | b5:6 | a#5:4 r:2"]
TUNE_C = ["mf f#6:4 c#6:2 | b5:6 | e5:6 | f#5:6 | f#6:4 c#6:2 | b5:2 d6 g6 | e6:2 c6 g5 | a#5:1 c#6 e6 c#6 a#5 f#5"]
CELLO = ["R2", "mf b3:6 | -:2 c#4 d4 | g4:2 e4 c#4 | a#3:2 c#4 e4 | d4:6 | g3:4 b3:2 | e4:6 | c#4:2 a#3 f#3",
         "d4:6 | d#4:2 f#4 d#4 | b3:6 | d4:4 b3:2 | g3:2 c4 e4 | e4:4 a#3:2 | d4:2 c#4 b3 | f#3:4 g3:1 g#3",
         "mp a3:6 | g3:2 b3 d4 | f#4:2 e4 d4 | c#4:6 | b3:6 | a3:2 c#4 e4 | c#4:6 | d4:2 c#4 b3",
         "mf d4:6 | f#4:6 | b3:4 d4:2 | c#4:6 | d4:4 f4:2 | g4:4 e4:2 | c#4:6 | e4:2 c#4 a#3", "R8"]
WHIRL = "mf kick+ride:2 snare:1 snare snare:2 | kick+ride:2 snare snare"

SCORE = Score("adventure/audio/music/vesper.ogg", tempo=152, steps_per_beat=2, steps_per_bar=6, intro_bars=2, chords=CHORDS, parts=[
    Part(band.VIOLIN, 0, 10, ["R2", *TUNE_A, "R24"]),
    Part(band.OBOE, 0, -6, ["R18", *TUNE_B, "R8"]),
    Part(band.MUSIC_BOX, 0, 14, ["R34", *TUNE_C]),
    Part(band.CELLO, -4, 28, CELLO),
    Part(band.HARPSICHORD, -6, -30, follow(INTRO + A, "mf 0:1 2 3 4 3 2", "f3") + ["R16"] + follow(C, "mf r:2 X' X'", "f#3")),
    Part(band.HARP, -5, -30, ["R18", *follow(B, "mf 0:1 2 3 4 5 6", "c3"), "R8"]),
    Part(band.CHOIR, -8, 18, ["R10", *hold(A[1:] + B + C, "mp X:6", "a3")]),
    Part(band.LOW_STRINGS, -5, 0, follow(INTRO + A, "f B:3! r:1 B:2'", "a1") + hold(B + C, "mf B:6", "a1")),
    Part(band.TIMPANI, -8, 0, ["f b2:6 | mf f#2:2 f#2 f#2:1 f#2", *follow(A, "f B:6", "f2"), "R15 | mp~ f#2:1 f#2 f#2 f#2 f#2 f f#2 | R8"]),
    Part(band.DRUM_KIT, -11, 0, ["R2", *[WHIRL] * 8, *["mp ride:2 tick tock"] * 16, *["f tick:2 tock tick | tock:2 r:4"] * 4]),
])
