"""Dial: the motif at its slowest, on the celesta, then on the flute as the harmony opens by thirds. E Lydian, 4/4 in quavers."""
import instruments as band
from score import Part, Score

CHORDS = ["E | F#/E | Emaj7 | F#/E", "C#m7 | Amaj7 | Cmaj7 | D", "E | G#m7 | Amaj7 | Am6"]

CELESTA = ["mp b4:2 e5 f#5:4 | c#6:8 | b5:6 g#5:1 b5 | a#5:4 f#5",
           "p r:5 e6:1 g#6 b6 | R1 | r:5 e6:1 g6 b6 | r:4 a6:1 f#6 e6 d6", "mp b5:2 e6 f#6:4 | R1 | r:4 c#6:1 e6 g#6:2 | f#6:4 e6:2 c6"]
FLUTE = ["R4", "p~ g#4:2 c#5 d#5:1 e5:3 | mp g#5:4 e5:3 r:1 | mp~ g4:2 c5:1 d5 a5:2 g5 | mf f#5:4 a5:3 r:1",
         "mf b5:6 c#6:2 | b5:4 f#5:2 d#5 | mp~ e5:6 c#5:2 | p c5:6 r:2"]
HARP = ["p e2:1 b2 f#3 g#3 b3:4 | e3:1 a#3 c#4 f#4 a#4:4 | e2:1 b2 g#3 d#4 f#4:4 | e3:1 a#3 c#4 f#4 c#5:4",
        "mp c#3:1 g#3 b3 e4 g#4:4 | a2:1 e3 g#3 c#4 e4:4 | c3:1 g3 b3 e4 g4 b4 e5:2 | d3:1 a3 d4 e4 f#4 a4 d5 e5",
        "mf e3 b3 e4 f#4 g#4 b4 e5:2 | mp g#2:1 d#3 b3 f#4 b4:4 | a2:1 e3 c#4 g#4 e4:4 | p a2:1 e3 c4 f#4 e4:4"]
CHOIR = ["pp g#3+e4:8 | a#3+f#4 | b3+g#4 | a#3+f#4", "p b3+e4 | c#4+e4 | b3+e4+g4 | mp a3+d4+f#4",
         "mf b3+e4+g#4 | mp b3+d#4+f#4 | p c#4+e4 | pp c4+e4"]
BASS = ["pp e2:8 | - | e2 | -", "p c#2 | a1 | c2 | d2", "mp e2 | g#1 | p a1 | -"]

SCORE = Score("adventure/audio/music/dial.ogg", tempo=54, steps_per_beat=2, steps_per_bar=8, intro_bars=0, chords=CHORDS, parts=[
    Part(band.CELESTA, -1, 22, CELESTA),
    Part(band.FLUTE, -1, -6, FLUTE),
    Part(band.HARP, -4, -26, HARP),
    Part(band.CHOIR, -5, 10, CHOIR),
    Part(band.LOW_STRINGS, -8, 0, BASS),
    Part(band.BELLS, -12, -12, ["p e4:8 | R5 | c4 | R1 | mp e4 | R3"]),
])
