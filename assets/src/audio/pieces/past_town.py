"""Reedhome: the Dial motif danced as a slip jig to keep warm (A, A'), and a fiddle missing spring (B). F Mixolydian, 9/8."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

A = ["F | Eb | Bb | F | F | Eb | Gm7 | C", "F | Eb | Bb | Dm | Bb | Gm7 | Eb | F"]
B = ["Dm | Am | Bb | F | Gm | Dm | Eb | C"]

OPENING = "mf c5:1 f5 g5 d6:3 c6 | bb5:2 g5:1 eb5:2 f5:1 g5:3 | f5:2 d5:1 f5:2 g5:1 bb5:2 g5:1"
TUNE_A = [OPENING, "a5:3 f5:5 r:1 | c5:1 f5 g5 d6:3 c6 | bb5:2 c6:1 bb5:2 g5:1 eb5:3 | d5:2 f5:1 g5:2 a5:1 bb5:2 a5:1 | g5:7 r:2",
          OPENING, "a5:3 d6:5 r:1 | d6:2 c6:1 bb5:3 f5 | bb5:2 a5:1 g5:3 d5 | eb5:2 g5:1 bb5:2 g5:1 f5:2 eb5:1 | f5:7 r:2"]
TUNE_B = ["mf a4:6 d5:2 e5:1 | e5:3 c5 a4 | mf~ d5:6 f5:2 g5:1 | a5:3 f5 c5",
          "f~ bb5:5 a5:1 g5:3 | f5:5 e5:1 d5:3 | g5:3 bb4 eb5 | mp e5:6 r:3"]
BASSOON = ["R3 | mp r:3 c3:1 d3 f3 a3:3 | R3 | r:3 c4:2 bb3:1 g3:2 e3:1",
           "mf f3:6 a3:3 | g3:3 bb3 eb4 | d4:6 bb3:3 | f3:3 a3:2 g3:1 f3:3 | bb3:6 d4:3 | d4:3 bb3:6 | g3:3 eb3 g3 | a3:3 c4:2 a3:1 f3:3",
           "mp f3:9 | a3:6 c4:3 | bb3:9 | c4:6 a3:3 | g3:3 bb3 d4 | a3:9 | bb3:6 g3:3 | g3:3 e3 c3"]
HAND_DRUMS = "mf tumba:2 mp conga:1 slap:2 conga:1 tumba conga conga | mf tumba:2 mp conga:1 slap:3 slap:2 shake:1"

SCORE = Score("adventure/audio/music/past_town.ogg", tempo=92, steps_per_beat=3, steps_per_bar=9, intro_bars=0, chords=A + B, parts=[
    Part(band.RECORDER, 0, 8, [*TUNE_A, "R8"]),
    Part(band.VIOLIN, 0, -12, ["R16", *TUNE_B]),
    Part(band.BASSOON, -5, 26, BASSOON),
    Part(band.KALIMBA, -5, -28, follow(A, "mf 0:2 2:1 4:2 2:1 3 4 2", "f3") + follow(B, "mp 0:1 2 3 4:3 3", "f3")),
    Part(band.VOICES, -11, 14, ["R16", *hold(B, "p X:9", "a3")]),
    Part(band.UPRIGHT_BASS, -6, 0, follow(A, "mf B:5 B:1 2:3", "a1") + hold(B, "mf B:9", "a1")),
    Part(band.PERCUSSION, -10, -6, [HAND_DRUMS] * 8 + ["mp tumba:6 shake:2 shake:1"] * 8),
])
