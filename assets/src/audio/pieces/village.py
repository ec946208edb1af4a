"""Village: the Dial motif as a slow jig. A, A', B (accordion), C (strings), A'. F major, 6/8 in quavers."""
import instruments as band
from score import Part, Score

CHORDS_A = "F | Bb F | Gm7 | C | Dm | Bb F/A | Gm7 G7/B | C"
CHORDS_A2 = "F | Bb F | Gm7 | A7 | Dm | Bb Bbm | F/C C7 | F"
CHORDS_B = "Dm | Am7 | Bb | F | Gm | Dm | Eb | Bb C"
CHORDS_C = "Bb | C/Bb | Am7 | Dm | Gm7 | Am7 Dm | Bb G7/B | Csus4 C7"

OPENING = "mp~ c5:2 f5:1 g5:2 a5:1 | f~ d6:3 c6 | bb5:2 a5:1 g5:2 f5:1"
TUNE_A = [OPENING, "mf g5:1 a5 g5 e5:2' c5:1 | d5:2 f5:1 a5:2 f5:1 | bb5:2 d6:1 c6:2 a5:1 | g5:2 f5:1 d5:2 f5:1 | mp g5:5 r:1"]
TUNE_A2 = [OPENING, "mf~ g5:1 a5 g5 e5:2' c#5:1 | d5:2 f5:1 a5:2 f5:1 | f~ bb5:2 d6:1 db6:2 bb5:1 | a5:2 f5:1 g5:2 e5:1 | mp f5:5 r:1"]
TUNE_B = ["mf f5:1 e5 d5 a5:3 | e5:1 d5 c5 g5:2 e5:1 | d5:1 c5 bb4 f5:2 d5:1 | c5:2' a4:1 c5:2 r:1",
          "mf~ bb4:1 c5 d5 g5:3 | a5:1 g5 f5 d5:2 f5:1 | f~ g5:2 bb5:1 g5 f5 eb5 | d5:3 mp e5"]
TUNE_C = ["mf f5:3 bb5:2 a5:1 | g5:3 e5 | e5:3 a5:2 g5:1 | f5:3 d5",
          "mf~ d5:2 g5:1 a5:2 bb5:1 | c6:3 a5 | f~ d6:2 bb5:1 g5:2 d5:1 | f5:3 mp e5:2 r:1"]

COUNTER_A2 = "mp a4:3 c5 | bb4:1 a4 bb4 a4:2 f4:1 | d4:3 bb4 | a4:3 g4 | f4:3 d4:2 a4:1 | f4:3 bb4 | c5:2 a4:1 bb4:2 g4:1 | a4 g4 a4 f4:3"
COUNTER_C = "mp r:1 d4 f4 d5:3 | r:1 c5 bb4 g4:2 e4:1 | r:1 c4 e4 c5:3 | r:1 a4 g4 f4:2 a4:1 | bb4:3 d5 | e5 f5 | f5 b4 | c5 bb4"
ANSWERS_B = "R3 | mp r:3 f5:1 a5 c6 | r:3 d6:1 bb5 g5 | R1 | r:3 bb5:3 | bb5 g5:2 r:1"

GUITAR_OPENING = "mf f3:1 a3 c4 f4 c4 a3 | f3 bb3 d4 f3 a3 c4 | g3 bb3 d4 f4 d4 bb3"
GUITAR_A = [GUITAR_OPENING, "e3 g3 c4 e4 c4 g3 | d3 a3 d4 f4 d4 a3 | f3 bb3 d4 f3 a3 c4 | g3 bb3 f4 g3 b3 f4 | c3 g3 c4 e4 c4 g3"]
GUITAR_A2 = [GUITAR_OPENING, "e3 a3 c#4 e4 c#4 a3 | d3 a3 d4 f4 d4 a3 | f3 bb3 d4 f3 bb3 db4 | f3 a3 c4 e3 bb3 c4 | f3 a3 c4 f4:3"]
GUITAR_B = ["mp d3:2 a3+d4+f4:1 a3+d4+f4:3 | e3:2 g3+c4+e4:1 g3+c4+e4:3 | f3:2 bb3+d4+f4:1 bb3+d4+f4:3 | f3:2 a3+c4+f4:1 a3+c4+f4:3",
            "g3:2 bb3+d4+g4:1 bb3+d4+g4:3 | d3:2 a3+d4+f4:1 a3+d4+f4:3 | eb3:2 bb3+eb4+g4:1 bb3+eb4+g4:3 | bb3+d4+f4 g3+c4+e4"]
GUITAR_C = ["mf bb2:1 f3 bb3 d4 bb3 f3 | bb2 g3 c4 e4 c4 g3 | a2 e3 g3 c4 g3 e3 | d3 a3 d4 f4 d4 a3",
            "g3 bb3 d4 f4 d4 bb3 | a3 c4 e4 a3 d4 f4 | bb3 d4 f4 g3 d4 f4 | c3 g3 f4 c3 bb3 e4"]

BASS_A = "f2:3 c2:2 f2:1 | bb1:3 f2 | g2:3 d2:2 g2:1 | c2:3 e2 | d2:3 a1:2 d2:1 | bb1:3 a1 | g1 b1 | c2:3 c2:1 d2 e2"
BASS_A2 = "f2:3 c2:2 f2:1 | bb1:3 f2 | g2:3 d2:2 g2:1 | a2:3 a1 | d2:3 a1:2 d2:1 | bb1:3 bb1 | c2 c2 | f2:3 c2:2 e2:1"
BASS_B = "d2:3 a1 | a1:3 e2:2 a1:1 | bb1:3 d2 | f2:3 a1 | g1:3 d2:2 g2:1 | d2:3 a1:2 d2:1 | eb2:3 g2 | bb1 c2"
BASS_C = "bb1:5 f2:1 | bb1:6 | a1:5 e2:1 | d2:3 a1 | g1:5 g2:1 | a2:3 d2 | bb1 b1 | c2:3 c2:1 d2 e2"

PAD_A2 = "p a3+f4:6 | bb3+f4:3 a3+f4 | bb3+f4:6 | a3+e4 | a3+f4 | bb3+d4:3 bb3+db4 | a3+c4 g3+bb3 | a3+c4:6"
CHIMES_A2 = "R1 | mp d6:3 c6 | R3 | bb5 db6 | c6 e6 | f6:1 c6 a5 f6:3"

SHAKER = ["mp shake:2! shake:1 shake:2 shake:1"] + ["%"] * 7
TAMBOURINE = ["mf tumba:2 shake:1 tamb:2 shake:1 | tumba:2 conga:1 tamb shake shake"] * 4
CLOCK = ["mp ting+tick:3 tock | tick tock | % | %"] * 2

SCORE = Score("adventure/audio/music/village.ogg", tempo=68, steps_per_beat=3, steps_per_bar=6, intro_bars=0,
              chords=[CHORDS_A, CHORDS_A2, CHORDS_B, CHORDS_C, CHORDS_A2], parts=[
                  Part(band.FLUTE, 0, 6, [*TUNE_A, *TUNE_A2, ANSWERS_B, "R8", *TUNE_A2]),
                  Part(band.ACCORDION, -1, -12, ["R16", *TUNE_B, "R16"]),
                  Part(band.STRINGS, 0, -10, ["R24", *TUNE_C, "R8"]),
                  Part(band.CLARINET, -6, 28, ["R8", COUNTER_A2, "R8", COUNTER_C, COUNTER_A2]),
                  Part(band.GLOCKENSPIEL, -12, 34, ["R32", CHIMES_A2]),
                  Part(band.GUITAR, -4, -26, [*GUITAR_A, *GUITAR_A2, *GUITAR_B, *GUITAR_C, *GUITAR_A2]),
                  Part(band.SLOW_STRINGS, -11, 14, ["R32", PAD_A2]),
                  Part(band.UPRIGHT_BASS, -6, 0, [BASS_A, BASS_A2, BASS_B, BASS_C, BASS_A2]),
                  Part(band.PERCUSSION, -14, 0, ["R8", *SHAKER, *TAMBOURINE, *CLOCK, *TAMBOURINE]),
              ])
