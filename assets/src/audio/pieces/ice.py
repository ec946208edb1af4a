"""The Singing Ice: the Dial motif frozen into the minor (A), a flute in a far key (B), and its echo. F sharp minor, 3+3+2 quavers."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

A = ["F#m | Dmaj7 | F#m | Bm7 | F#m | Dmaj7 | Gmaj7 | C#sus4 C#"]
B = ["Am | Fmaj7 | Am | Em7 | Fmaj7 | Dm7 | Bm7 | C#7"]
CLOSE = ["F#m | Dmaj7 | Bm6 | C#sus4"]

TUNE_A = ["mf c#5:3 f#5 g#5:2 | d6:3 c#6:5 | a5:3 g#5 f#5:2 | d5:6 r:2",
          "c#5:3 f#5 g#5:2 | a5:3 c#6 e6:2 | d6:3 b5 f#5:2 | g#5:4 f5:2 r"]
TUNE_B = ["mp~ e5:1 a5 b5 c6:5 | -:2 a5 e5:4 | e5:1 a5 b5 c6:3 e6:2 | f~ d6:3 b5:5",
          "c6:3 a5 e5:2 | f5:3 a5 c6:2 | b5:3 a5 f#5:2 | mp g#5:6 r:2"]
VOICE = ["R2 | mp r:3 c#4 f#4:2 | a4:3 f#4:5 | a4:8 | f#4:6 a4:2 | b4:6 g4:2 | f#4:4 f4",
         "e4:8 | a4:3 c5:5 | -:3 b4 a4:2 | g4:8 | a4:8 | -:3 f4:5 | d4:3 f#4 a4:2 | b4:4 g#4",
         "mf c#4:3 f#4 g#4:2 | d5:3 c#5:5 | b4:3 g#4 f#4:2 | g#4:6 r:2"]
DRIPS = ["R3 | mp r:4 f#6:1 d6 b5 f#6 | R3 | r:5 c#6:1 g#6 c#7", "R3 | r:4 g6:1 e6 b5 g6 | R3 | r:4 b6:1 g#6 f6 c#6",
         "r:3 c#6 f#6:2 | a6:3 f#6:5 | r:3 d6 b5:2 | c#6:8"]

SCORE = Score("adventure/audio/music/ice.ogg", tempo=96, steps_per_beat=2, steps_per_bar=8, intro_bars=0, chords=A + B + CLOSE, parts=[
    Part(band.CELESTA, 0, 10, [*TUNE_A, "R12"]),
    Part(band.FLUTE, -1, -8, ["R8", *TUNE_B, "R4"]),
    Part(band.VOICES, -4, -22, VOICE),
    Part(band.GLOCKENSPIEL, -10, 38, DRIPS, octave=-1),
    Part(band.VIBRAPHONE, -5, -32, follow(A + B + CLOSE, "mp 0:1! 2 4 3! 2 4 5! 4", "c#3")),
    Part(band.BOWED_GLASS, -9, 26, hold(A + B + CLOSE, "mp X:8", "a3")),
    Part(band.FRETLESS_BASS, -7, 0, hold(A, "mp B:8", "b1") + follow(B, "mf B:3 B 2:2", "a1") + hold(CLOSE, "mp B:8", "b1")),
    Part(band.PERCUSSION, -19, 20, ["mp ting:8 | r:6 sleigh:2"] * 10),
])
