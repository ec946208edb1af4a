"""Dewdrops: the Dial motif skipping on steel drums (A, A'), a chip tune in B flat (B), and the two in turn (C). G major, quavers."""
import instruments as band
from accompaniment import follow
from score import Part, Score

INTRO = ["G | D7"]
A = ["G | E7 | Am7 | D7 | Bm7 | Em | A7 | D7", "G | G7 | C | Cm6 | G E7 | Am7 D7 | G | G"]
B = ["Eb | F | Dm7 | Gm | Cm7 | F | Bb | D7"]
C = ["C | D | Bm7 | E7 | Am7 | Bm7 | C | D7"]

MOTIF = "f d5:1 g5 a5 e6:2 d6 b5:1"
TUNE_A = [MOTIF, "g#5:1 b5 r e5:2 f#5:1 g#5 b5 | c6:1 a5 r e5:2 g5:1 a5 c6 | b5:1 a5 f#5 d5:3 r:2",
          "d5:1 f#5 a5 d6:2 b5 a5:1 | g5:1 b5 r e5:2 f#5:1 g5 b5 | c#6:1' c#6' b5 a5:2 g5:1 e5 g5 | f#5:1 a5 r d6:2 r:3",
          MOTIF, "f5:1 g5 r b5:2 a5:1 g5 f5 | e5:1 g5 c6 e6:2 d6:1 c6:2 | eb6:1 c6 r a5:2 g5:1 a5 c6",
          "b5:1 d6 r b5 g#5 b5 r e5 | a5:1 c6 r a5 f#5 d5 e5 f#5 | g5:1 r d5 g5:3 r:2 | R1"]
TUNE_B = ["f g5:3 bb5 eb6:2 | c6:3 a5 f5:2 | f5:3 a5 c6:2 | bb5:6 r:2 | eb5:3 g5 bb5:2 | a5:3 c6 f6:2 | d6:3 bb5 f5:2 | f#5:3 a5 c6:2"]
CALLS = ["e6:1 c6 g5 e6:2 d6:1 c6:2 | R1 | d6:1 b5 f#5 d6:2 b5:1 a5:2 | R1",
         "a5:1 b5 c6 e6:2 r:3 | R1 | c6:1 d6 e6 g6:2 e6:1 c6:2 | d6:1 r d6 r:5"]
ANSWERS = ["R1 | r:1 d5 f#5 a5 d6' a5' f#5:2 | R1 | r:1 e5 g#5 b5 e6' b5' g#5:2",
           "R1 | b5:1 c#6 d6 f#6:2 r:3 | R1 | r:4 c6:1 a5 f#5 e5"]
CLARINET = ["R10", "mf b3:3 d4 g4:2 | f4:3 d4 b3:2 | c4:3 e4 g4:2 | a4:3 g4 eb4:2 | d4:4 e4 | e4:4 c4 | b3:4 r",
            "r:1 g4 f#4 g4 a4 b4 g4 f4 | eb4:6 g4:2 | f4:2 g4 a4:4 | a4:6 f4:2 | d4:2 g4:1 a4 bb4 a4 g4:2",
            "g4:6 eb4:2 | f4:2 a4 c5:4 | bb4:6 d4:2 | d4:2 f#4 a4:4", "R8"]
BEAT = "mf kick+hat:1 hat clap+snare hat kick+hat kick+open clap+snare hat"
FILL = "mf kick+hat:1 hat clap+snare kick high high mid low"
SKIP = "mf kick+tamb:1 shake rim kick+shake tamb shake clap shake"

SCORE = Score("ui/music/dewdrops.ogg", tempo=164, steps_per_beat=2, steps_per_bar=8, intro_bars=2, chords=INTRO + A + B + C, parts=[
    Part(band.STEEL_DRUM, 0, 8, ["R2", *TUNE_A, "R8", *CALLS], octave=-1),
    Part(band.XYLOPHONE, -6, 28, ["f g5:1 b5 d6 g6 r d6 g6 r | f#6 d6 c6 a5 f#5 r:3", *TUNE_A, "R8", *CALLS]),
    Part(band.SQUARE_LEAD, -2, -12, ["R18", *TUNE_B, *ANSWERS]),
    Part(band.CLARINET, -5, 24, CLARINET),
    Part(band.ORGAN, -9, -30, follow(INTRO + A, "mf r:1 X' r X' r X' r X'", "b3") + follow(B + C, "mf X:2 r:1 X:2 r:1 X:2'", "b3")),
    Part(band.ELECTRIC_BASS, -4, 0, follow(INTRO + A + B + C, "f 0:1! r 3' 0 0 2 3' 2", "g1")),
    Part(band.DRUM_KIT, -6, 0, [BEAT, FILL, *([BEAT] * 7 + [FILL]) * 2, *[SKIP] * 7, FILL, *[BEAT] * 7, FILL]),
])
