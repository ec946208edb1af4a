"""Title: a clock ticks, the flute states the Dial motif (A), and the strings open it out (B). D major, 4/4 in quavers."""
import instruments as band
from score import Part, Score

CHORDS = ["D",
          "D G/D | Dmaj7 | E/D | F#m | Bm G | D/F# Bm | Em7 G | Asus4 A",
          "G | A/G | F#m7 | Bm | Bb | C | D | Gm6 A7"]

TUNE_A = ["mp~ a4:2 d5:1 e5 mf b5:4 | a5:6 f#5:1 a5 | g#5:3 e5:1 b4:2 e5 | f#5:2 e5:1 d5 c#5:3 r:1",
          "mp~ b4:2 d5:1 e5 b5:4 | a5:3 b5:1 f~ d6:2 f#5 | g5:3 f#5:1 e5:2 d5 | mp e5:6 r:2"]
TUNE_B = ["mf b5:3 a5:1 b5:2 d6 | c#6:3 b5:1 a5:2 e5 | a5:3 f#5:1 a5:2 c#6 | d6:2 c#6:1 a5 b5:4",
          "mf~ f5:2 bb5:1 c6 d6:4 | g5:2 c6:1 d6 e6:4 | f~ f#6:3 e6:1 d6:4 | bb5:2 g5 mp e5:3 r:1"]

CELESTA = ["mp r:4 a5:1 d6 e6 a6",
           "R1 | r:2 a5:1 d6 e6 a6:3 | r:4 g#6:2 e6 | r:4 a5:1 c#6 f#6:2 | R1 | r:6 b5:1 d6 | R1 | r:2 d6:1 e6 a6 e6 c#6 a5",
           "R3 | r:4 f#6:1 d6 b5 f#5 | r:4 f6:1 d6 bb5 f6 | r:4 g6:1 e6 c6 g6 | a6:2 r d6:1 e6 a6:2 | R1"]

HORN = ["R1", "R4 | p d4:8 | f#4:4 d4 | b3:4 d4:2 b3 | d4:4 c#4",
        "mf d4:4 g4 | e4:6 a4:2 | a4:4 f#4:2 e4 | d4:2 e4 f#4:4 | mf~ f4:4 d4:2 f4 | g4:4 e4:2 g4 | f a3:2 d4:1 e4 a4:4 | mp g4:4 c#4"]

HARP = ["p d3:1 a3 d4 e4 a4:4",
        "mp d3:1 a3 f#4 a3 d3 b3 g4 b3 | d3 a3 c#4 f#4 a4 f#4 c#4 a3 | d3 b3 e4 g#4 b4 g#4 e4 b3 | f#3 a3 c#4 f#4 a4 f#4 c#4 a3",
        "b2 f#3 d4 f#4 g2 d3 b3 g4 | f#3 a3 d4 a4 b2 f#3 d4 b4 | e3 b3 d4 g4 g3 d4 g4 b4 | a2 e3 a3 d4 a2 e3 c#4 a4",
        "mf g2 d3 b3 d4 g4 b4 g4 d4 | g2 e3 a3 c#4 e4 a4 e4 c#4 | f#2 c#3 a3 c#4 e4 a4 e4 c#4 | b2 f#3 b3 d4 f#4 d4 b3 f#3",
        "mf~ bb2 f3 bb3 d4 f4 bb4 d5 f5 | c3 g3 c4 e4 g4 c5 e5 g5 | f~ d3 a3 d4 f#4 a4 d5 f#5 a5 | g3 bb3 d4 e4 mp a2 e3 g3 c#4"]

PAD = ["R1",
       "p f#3+a3:4 g3+b3 | a3+f#4:8 | g#3+e4 | a3+c#4 | f#3+b3:4 g3+b3 | a3+d4 f#3+b3 | g3+e4 g3+d4 | a3+e4:8",
       "mp g3+b3+d4 | a3+c#4+e4 | f#3+a3+c#4 | f#3+b3+d4 | mf f3+bb3+d4 | g3+c4+e4 | a3+d4+f#4 | p bb3+d4:4 g3+e4"]

BASS = ["R1",
        "p d2:8 | -:8 | d2 | f#2 | b2:4 g2 | f#2 b2 | e2 g2 | a2:8",
        "mf g2 | g2 | f#2 | b2:4 b1 | bb1:8 | c2 | f d2 | mp g2:4 a2"]

BELLS = ["mf d4:8", "R8", "g4:8 | R3 | f4 | g4 | f a4 | R1"]
TIMPANI = ["R8 | r:4 p~ a2:1 a2 a2 a2", "mf g2:8 | R3 | bb2 | c3:4 mp~ c3:1 c3 c3 c3 | f d3:8 | R1"]
CLOCK = ["mf tick:2 tock tick tock"] + ["%"] * 16

SCORE = Score("ui/music/title.ogg", tempo=80, steps_per_beat=2, steps_per_bar=8, intro_bars=1, chords=CHORDS, parts=[
    Part(band.FLUTE, 0, 6, ["R1", *TUNE_A, *TUNE_B]),
    Part(band.STRINGS, -1, -18, ["R9", *TUNE_B], octave=-1),
    Part(band.CELESTA, -7, 30, CELESTA),
    Part(band.HORN, -6, 22, HORN),
    Part(band.HARP, -4, -28, HARP),
    Part(band.SLOW_STRINGS, -8, 10, PAD),
    Part(band.LOW_STRINGS, -6, 0, BASS),
    Part(band.BELLS, -9, -12, BELLS),
    Part(band.TIMPANI, -8, 0, TIMPANI),
    Part(band.CLOCK, -14, 0, CLOCK),
])
