"""Lastlight: the Dial motif as a tired porch song on harmonica (A), and a clarinet that remembers mornings (B). A major, 12/8."""
import instruments as band
from accompaniment import follow
from score import Part, Score

A = ["A | C#7 | Dmaj7 | Dm6 | A F#m | B7 | Bm7 | E7"]
B = ["F#m | C#m7 | D | A/C# | Fmaj7 | G | A F#7 | Bm7 E7"]

MOTIF = "mf r:2 e4:1 a4:2 b4:1 f#5:5 e5:1"
TUNE_A = [MOTIF, "f5:3 c#5:2 b4:1 g#4:4 r:2 | r:2 f#4:1 a4:2 c#5:1 e5:3 d5:2 c#5:1 | mp b4:8 r:4",
          MOTIF, "d#5:3 f#5:2 d#5:1 b4:3 a4 | d5:2 c#5:1 b4:2 a4:1 f#4:3 a4 | mp b4:8 r:4"]
TUNE_B = ["mp~ c#5:3 f#5:2 g#5:1 a5:6 | g#5:3 e5:2 c#5:1 b4:6 | a4:3 d5:2 e5:1 f#5:3 a5 | mf e5:9 r:3",
          "f~ a5:5 g5:1 e5:3 c5 | d5:5 e5:1 g5:3 b5 | a5:3 e5 c#5:2 e5:1 a#4:3 | mp b4:3 d5 g#4:4 r:2"]
UNDER_B = ["p a4:6 f#4 | e4:6 g#4 | f#4:6 d4 | r:3 e4:2 a4:1 b4:2 c#5:4 | mp c5:6 a4 | b4:6 d5 | c#5:6 f#4 | p f#4:6 e4:4 r:2"]
ANSWERS = ["R1 | mp r:8 f5:1 g#5:2 b5:1 | a5:6 r | r:5 f5:1 a5:2 b5:1 d6:2 b5:1 | c#6:6 r | R1 | R1 | r:5 g#5:1 b5:2 d6:1 e6:2 d6:1"]

SCORE = Score("adventure/audio/music/ash_town.ogg", tempo=74, steps_per_beat=3, steps_per_bar=12, intro_bars=0, chords=A + B, parts=[
    Part(band.HARMONICA, 0, 10, TUNE_A + UNDER_B),
    Part(band.CLARINET, 0, -14, ["R8", *TUNE_B]),
    Part(band.ELECTRIC_PIANO, -6, 30, ANSWERS + follow(B, "p r:3 X r X", "a3")),
    Part(band.STEEL_GUITAR, -4, -28, follow(A + B, "mp 0:2 2:1 3+4:2 2:1 0:2 2:1 3+4:2 5:1", "e2")),
    Part(band.UPRIGHT_BASS, -5, 0, follow(A, "mf B:5 B:1 B:3 2", "a1") + follow(B, "mf B:3 2 B 2:2 3:1", "a1")),
    Part(band.DRUM_KIT, -14, 0, ["p kick+shake:2 shake:1 rim:2 shake:1 kick+shake:2 shake:1 rim:3"] * 16),
])
