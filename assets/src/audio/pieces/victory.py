"""Victory: the Dial motif as a two-bar fanfare, then a stroll for flute (A) and clarinet (B). C major, 4/4 in semiquavers."""
import instruments as band
from score import Part, Score

CHORDS = ["C F C G | C", "C | F C | Dm7 | G", "Am | F Fm | C/G G7 | C G"]

TRUMPET = ["f~ g4:2 c5:1 d5 a5:4! g5:2 e5:1 g5 a5:2 b5 | ff c6:12 r:4", "R8"]
BRASS = ["f g3+c4+e4:4 a3+f4+c5 c4+e4+g4 d4+g4+b4 | ff e4+g4+c5:12 r:4", "R8"]
TIMPANI = ["f c3:4 f2 c3 g2:2 g2 | c3:2! mp~ c3:1 c3 c3 c3 c3 c3 ff c3:8", "R8"]
CELESTA = ["R1 | mf c5:1 e5 g5 c6 e5 g5 c6 e6 g6:8", "R1 | mp r:12 e6:2 g6 | R1 | r:8 g5:2 b5 d6:4", "R3 | r:4 c6:4 d6 g5"]

FLUTE = ["R2",
         "mf g5:3 e5:1 g5:2' c6' d6:3 c6:1 g5:4 | a5:3 c6:1 a5:4 g5:6 r:2 | f5:3 e5:1 d5:2' f5' a5:3 g5:1 f5:2' a5' | g5:4 d5:2' e5' d5:8",
         "R2 | mp e5:3 g5:1 c6:4 b5:3 a5:1 g5:2' f5' | e5:8 r"]
CLARINET = ["R5 | mp r:8 g4:2' a4' b4:4",
            "mf c5:3 b4:1 a4:2' c5' e5:3 d5:1 c5:4 | a4:3 c5:1 f5:4 ab4:3 c5:1 f5:4 | c5:3 e5:1 g4:4 d5:3 c5:1 b4:2' d5' | c5:8 b4:4 r"]

PIZZICATO = ["R2",
             "mf r:2 e4+g4:4 e4+g4 e4+g4 c4+g4:2 | r:2 f4+a4:4 c4+a4 e4+g4 c4+g4:2 | r:2 f4+a4:4 c4+f4 f4+a4 d4+f4:2",
             "r:2 d4+g4:4 b3+g4 d4+g4 b3+d4:2 | r:2 c4+e4:4 e4+a4 c4+e4 e4+a4:2 | r:2 c4+f4:4 f4+a4 f4+ab4 c4+f4:2",
             "r:2 c4+e4:4 e4+g4 d4+f4 b3+f4:2 | r:2 c4+e4:4 e4+g4 d4+g4 b3+g4:2"]
BASS = ["f c2:4 f2 e2 g2 | c2:12 r:4", "mf c2:4 g2 c2 e2 | f2 a2 c2 e2 | d2 a2 d2 f2 | g2 d2 g2 b1",
        "a1 e2 a2 e2 | f2 c2 f2 ab2 | g2 e2 g2 g1 | c2 e2 g2 b1"]
DRUMS = ["f kick+snare:2 snare:1 snare kick+crash:4 snare:2 snare:1 snare snare snare snare snare | ff kick+crash:12 mp tick:2 tock",
         *["mp kick+shake:2 shake tick shake kick+shake shake tock shake:1 shake"] * 8]

SCORE = Score("adventure/audio/music/victory.ogg", tempo=120, steps_per_beat=4, steps_per_bar=16, intro_bars=2, chords=CHORDS, parts=[
    Part(band.TRUMPET, 2, 8, TRUMPET),
    Part(band.BRASS, -1, -20, BRASS),
    Part(band.TIMPANI, -7, 0, TIMPANI),
    Part(band.CELESTA, -9, 32, CELESTA),
    Part(band.FLUTE, 0, 8, FLUTE),
    Part(band.CLARINET, -1, 20, CLARINET),
    Part(band.PIZZICATO, -6, -28, PIZZICATO),
    Part(band.UPRIGHT_BASS, -6, 0, BASS),
    Part(band.DRUM_KIT, -9, 0, DRUMS),
])
