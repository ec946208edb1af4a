"""Forest: a clock that drops a beat, under the Dial motif in E Dorian. Opening, A, A', B (oboe), close. 7/8 as 2+2+3 quavers."""
import instruments as band
from score import Part, Score

CHORDS_A = "Em | A/E | Cmaj7 | Bm7 | Am7 | Em/G | Fmaj7"
CHORDS = ["Em | A/E | Em | A/E", CHORDS_A, "Bsus4 B", CHORDS_A, "Em",
          "Gm | C/G | Ebmaj7 | Dm7 | Cm | Abmaj7 | Cmaj7 | B7", "Em | Cmaj7 | Am7 | Bm7"]

TUNE_A = ["mp~ b4:2 e5 f#5:3 | mf c#6:4 b5:3 | g5:2 b5:1 g5 e5:3 | mp f#5:4 d5:2 r:1",
          "mp~ e5:2 a5 b5:1 c6:2 | f~ b5:4 g5:2 e5:1 | a5:2 f5:1 e5 c5:2 e5:1"]
PAN_FLUTE = ["R4", *TUNE_A, "mp e5:4 d#5:2 r:1", *TUNE_A, "mp e5:6 r:1", "R8", "p b4:2 e5 f#5:3 | g5:7 | e5:4 c5:3 | b4:6 r:1"]

OBOE = ["R20",
        "mp~ d5:2 c5:1 bb4 g4:3 | e5:4 c5:3 | mf g5:2 f5:1 eb5 bb4:3 | f5:4 a4:2 r:1",
        "mf~ g4:2 c5 d5:1 eb5:2 | f~ g5:4 eb5:3 | g5:2 e5 b4:1 c5 e5 | f#5:4 mp d#5:3", "R4"]

CLARINET = ["R12",
            "mp e4:4 b4:3 | a4:2 e4 c#4:1 e4 a4 | g4:4 b4:3 | a4:2 f#4 b4:3",
            "c5:4 a4:3 | g4:2 b4 e5:1 b4 g4 | c5:4 a4:3 | g4:2 f#4 e4:3", "R12"]

CELESTA = ["mp r:4 b5:1 e6 f#6 | c#6:7 | r:4 b6:1 f#6 e6 | a5:7",
           "R3 | r:4 b5:1 f#6 a6 | R3 | r:4 b5:1 f#6 b6",
           "R3 | r:4 a6:1 f#6 d6 | R3 | r:2 b5:1 e6 g6 b6:2",
           "r:4 d6:1 g6 a6 | e6:7 | r:4 bb5:1 d6 g6 | a6:7 | R1 | r:4 c6:1 eb6 g6 | R1 | r:4 b5:1 f#6 a6",
           "e6:7 | r:4 b5:1 e6 b6 | R1 | r:4 f#6:1 d6 b5"]

HARP_VAMP = "mp e3:1! b3 f#4! b3 b4! f#4 b3 | e3! a3 e4! a3 a4! e4 c#4"
HARP_A = [HARP_VAMP, "c3! g3 e4! g3 b4! g4 e4 | b2! f#3 d4! f#3 a4! f#4 d4",
          "a2! e3 c4! e3 g4! e4 c4 | g2! e3 b3! e3 g4! e4 b3 | f2! c3 a3! c3 e4! c4 a3"]
HARP = [HARP_VAMP, HARP_VAMP, *HARP_A, "b2! f#3 e4! f#3 d#4! b3 f#3", *HARP_A, "e3! b3 e4! g4 b4! g4 e4",
        "mf g3! d4 a4! d4 g4! d4 bb3 | g3! c4 e4! c4 g4! e4 c4 | eb3! bb3 d4! bb3 g4! d4 bb3 | d3! a3 c4! a3 f4! c4 a3",
        "c3! g3 c4! g3 g4! eb4 c4 | ab2! eb3 c4! eb3 g4! eb4 c4 | c3! g3 e4! g3 g4! e4 b3 | b2! f#3 d#4! f#3 a4! f#4 d#4",
        "mp e3! b3 f#4! b3 b4! f#4 b3 | c3! g3 e4! g3 b4! g4 e4 | a2! e3 c4! e3 g4! e4 c4 | b2! f#3 d4! f#3 a4! f#4 d4"]

PAD_A = "p g3+b3:7 | a3+c#4 | g3+e4 | a3+d4 | g3+c4 | g3+b3 | a3+e4"
PAD = ["pp g3+b3:7 | a3+c#4 | g3+b3 | a3+c#4", PAD_A, "f#3+b3", PAD_A, "g3+b3",
       "mp g3+bb3+d4 | g3+c4+e4 | g3+bb3+d4 | a3+c4+f4 | g3+c4+eb4 | mf c4+eb4+g4 | b3+e4+g4 | mp a3+d#4+f#4",
       "p g3+e4 | b3+e4 | c4+e4 | a3+d4"]

BASS_A = "mf e2:4 e2:2 b1:1 | e2:6 d2:1 | c2:4 g2:2 c2:1 | b1:4 f#2:2 b1:1 | a1:4 e2:2 a1:1 | g1:4 g2:3 | f2:4 c2:2 f2:1"
BASS = ["mp e2:7 | e2 | e2 | e2:4 a1:2 b1:1", BASS_A, "b1:4 b1:1 c#2 d#2", BASS_A, "e2:4 b1:2 a1:1",
        "g1:4 d2:2 g2:1 | g2:4 g1:3 | eb2:4 bb1:2 eb2:1 | d2:4 a1:2 d2:1 | c2:4 g2:2 c2:1 | ab1:4 eb2:3 | c2:4 g2:3 | b1:4 f#2:2 b1:1",
        "mp e2:7 | c2 | a1 | b1"]

CLOCK = ["mp tick:2 tock tick:3 | tock:2 tick tock:3"]
HAND_DRUMS = ["mp tumba:2 shake:1 shake conga:2 shake:1 | tumba:2 shake:1 slap conga shake slap"]

SCORE = Score("adventure/audio/music/forest.ogg", tempo=96, steps_per_beat=2, steps_per_bar=7, intro_bars=0, chords=CHORDS, parts=[
    Part(band.PAN_FLUTE, -1, 8, PAN_FLUTE),
    Part(band.OBOE, -1, -8, OBOE),
    Part(band.CLARINET, -7, 30, CLARINET),
    Part(band.CELESTA, -7, 34, CELESTA),
    Part(band.HARP, -3, -26, HARP),
    Part(band.SLOW_STRINGS, -9, 12, PAD),
    Part(band.FRETLESS_BASS, -5, 0, BASS),
    Part(band.CLOCK, -16, 0, [*CLOCK * 6, "R16", *CLOCK * 2]),
    Part(band.PERCUSSION, -12, 0, ["R12", *HAND_DRUMS * 8, "R4"]),
])
