"""2300: the Dial motif breaks off before its last note (A); strings sink through key after key (B). G minor, 4/4 in quavers."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

A = ["Gm | Ebmaj7 | Gm | Cm6 | Gm/F | Ebmaj7 | Cm7 | Dsus4 D"]
B = ["Bbmaj7 | F/A | Abmaj7 | Eb/G | Gbmaj7 | Bbm/F | Cm6 | D7"]

TUNE_A = ["mp~ r:2 d4 g4:3 a4:1 | mf eb5:6 r:2 | mp r:2 d5:1 c5 bb4:2 g4 | a4:6 r:2",
          "mp~ r:2 d4 g4:3 a4:1 | f~ eb5:4 g5:3 f5:1 | eb5:2 c5 bb4:3 g4:1 | mp a4:6 r:2"]
TUNE_B = ["mp~ f5:3 d5:1 a5:4 | -:2 g5:1 f5 c5:4 | eb5:3 c5:1 g5:4 | -:2 f5:1 eb5 bb4:4",
          "f~ db5:3 f5:1 bb5:4 | -:2 ab5:1 gb5 f5:4 | eb5:2 g5 a5:3 g5:1 | p f#5:6 r:2"]
CELLO = ["R3 | mp r:4 eb3:2 g3 | bb3:6 a3:1 bb3 | g3:4 bb3 | c4:4 eb4 | d4:4 a3",
         "mf d4:6 bb3:2 | a3:2 c4 f4:4 | c4:6 ab3:2 | g3:2 bb3 eb4:4 | f4:4 db4 | bb3:2 c4 db4:4 | c4:4 eb4 | mp d4:2 c4 a3:4"]
FAR_PIANO = ["R1 | p r:5 bb5:1 g6 d6 | R1 | r:4 g5:1 c6 eb6:2 | R3 | r:5 a5:1 d6 f#6", "R7 | r:4 c6:2 a5"]

SCORE = Score("adventure/audio/music/ash_world.ogg", tempo=68, steps_per_beat=2, steps_per_bar=8, intro_bars=0, chords=A + B, parts=[
    Part(band.ENGLISH_HORN, 0, 8, [*TUNE_A, "R8"]),
    Part(band.SLOW_STRINGS, 0, -16, ["R8", *TUNE_B]),
    Part(band.CELLO, -5, 26, CELLO),
    Part(band.PIANO, -4, -20, follow(A, "p 0:1 2 4:3 2:1 3:2", "c3") + follow(B, "mp 0:1 2 3 4 5 4 3 2", "f2")),
    Part(band.PIANO, -9, 36, FAR_PIANO),
    Part(band.WARM_PAD, -9, 0, hold(A + B, "mp X:8", "g3")),
    Part(band.FRETLESS_BASS, -6, 0, hold(A + B, "mp B:8", "a1")),
    Part(band.TAIKO, -13, 0, follow(A + B, "mp B:1 p B:1 r:6", "g1")),
    Part(band.BELLS, -13, -30, ["mp g3:8 | R7 | bb3 | R3 | db4 | R3"]),
])
