"""Boss: a gallop for trumpet (A, A'), strings over it (B), and the Dial motif hammered upwards (C). F minor, 12/8."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

INTRO = ["Fm | Gb C"]
A = ["Fm | Fm | Gb | Fm | Db | Eb | Gb | C7", "Fm | Fm | Gb | Fm | Db | C7 | Fm | F7"]
B = ["Bbm | Eb | Ab | Db | Bbm | Gb | G7 | C"]
C = ["Fm | Gb | G | C7"]
CHORDS = INTRO + A + B + C

OPENING = "f f5:2! r:1 f5:2 g5:1 ab5:3 c5 | b4:2 c5:1 f5:2 ab5:1 c6:6 | db6:3! bb5:2 gb5:1 db5:3 gb5 | f5:9 r:3"
TUNE_A = [OPENING, "ab5:2! r:1 ab5:2 bb5:1 ab5:3 f5 | bb5:2! r:1 bb5:2 c6:1 bb5:3 g5 | db6:3 bb5 gb5:2 ab5:1 bb5:3 | g5:6 e5:3 c5",
          OPENING, "ab5:2 f5:1 ab5:2 bb5:1 db6:6 | c6:3 bb5 g5 e5 | f5:12 | -:3 r:9"]
TUNE_B = ["f f5:6 bb5:3 c6 | g5:9 eb5:3 | eb5:6 ab5:3 bb5 | f5:9 ab5:3 | f~ db6:6 c6:3 bb5 | db6:6 gb5:3 bb5 | b5:6 d6:3 f6 | ff e6:9 r:3"]
TUNE_C = ["f~ c4:1 f4 g4 d5:3 c5:6 | db4:1 gb4 ab4 eb5:3 db5:6 | d4:1 g4 a4 e5:3 d5:6 | ff e5:2' e5:1 g5:2' g5:1 bb5:3 r"]
HORN = ["R10",
        "f c4:6 f4 | ab4:6 g4:3 f4 | gb4:6 bb4 | ab4:2 g4:1 f4:2 g4:1 ab4:3 c5 | f4:6 ab4 | g4:6 bb4 | ab4:3 g4 f4 c4 | a3:3 c4 eb4 f4",
        "db4:12 | r:3 eb4 g4 bb4 | c5:12 | r:3 db4 f4 ab4 | f4:12 | gb4:6 db4 | d4:6 g4 | g4:3 e4 c4 g3", "R4"]
RATTLE = ["f f5:1 c5 ab4 f5 c5 ab4 ab5 f5 c5 ab5 f5 c5 | bb5 gb5 db5 bb5 gb5 db5 c6 g5 e5 c6 r:2",
          "R3 | r:3 c6:1 b5 c6 ab5 g5 f5 c5 b4 c5 | R11 | r:3 f5:1 a5 c6 eb6 c6 a5 f5 eb5 c5"]
GALLOP = "f kick+hat:2 kick:1 snare+hat:2! kick:1 kick+hat:2 kick:1 snare+hat:2! hat:1"
CRASH = "f kick+crash:2 kick:1 snare+hat:2! kick:1 kick+hat:2 kick:1 snare+open:3!"
FILL = "f kick+hat:2 kick:1 snare:1! snare snare high high mid mid low low"
WIDE = "f kick+ride:3 ride:2 kick:1 snare+ride:3! ride:2 kick:1"
DRUMS = ["ff kick+crash:3 low:1 low low kick+low:3 low:1 low low", FILL, *[CRASH, GALLOP, GALLOP, FILL] * 4, CRASH, *[WIDE] * 6, FILL,
         *["ff kick+snare:1 snare snare kick+crash:3 kick+low:3 low:1 low low"] * 3, FILL]

SCORE = Score("adventure/audio/music/boss.ogg", tempo=150, steps_per_beat=3, steps_per_bar=12, intro_bars=2, chords=CHORDS, parts=[
    Part(band.TRUMPET, 0, 8, ["R2", *TUNE_A, "R8", *TUNE_C]),
    Part(band.STRINGS, 0, -18, ["R18", *TUNE_B, "R4"]),
    Part(band.HORN, -4, 24, HORN),
    Part(band.XYLOPHONE, -7, 34, RATTLE + follow(B + C, "mf 0:1 1 2 3 2 1 0 1 2 3 2 1", "g4")),
    Part(band.ELECTRIC_GUITAR, -5, -32, follow(INTRO + A, "f 0+2:2! 0:1' 0:2' 0:1' 0+2:2! 0:1' 0+2:3", "e2")
         + hold(B + C, "f 0+2+3:12", "e2")),
    Part(band.BRASS, -7, 20, [*follow(INTRO + A, "f X:2! r:3 X:1' r:3 X:2' r:1", "g3"), "R8", *follow(C, "ff r:3 X:3! X:6", "g3")]),
    Part(band.ELECTRIC_BASS, -3, 0, follow(CHORDS, "f B:2! B:1 B:2 B:1 B:2! B:1 3:2 2:1", "a1")),
    Part(band.DRUM_KIT, -3, 0, DRUMS),
])
