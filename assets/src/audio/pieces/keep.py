"""Keep: a clock with one beat too many, and the Dial motif with its sixth flattened. Opening, A, B, close. C minor, 5/4 in quavers."""
import instruments as band
from score import Part, Score

CHORDS = ["Cm | Cm", "Fm/C | Cm | Db/C | Cm | Abm | G", "Fm | Dbmaj7 | Ebm | B | Fm6 | G7", "Fm/C | Cm"]

CLARINET = ["R2", "mp~ g3:2 c4:1 d4 mf ab4:6 | g4:7 r:3 | mp f4:3 ab4:1 f4:2 db4:4 | eb4:2 d4:1 c4 g3:4 r:2",
            "mp~ eb4:2 ab4:1 bb4 mf b4:6 | b4:3 g4:1 mp d4:4 r:2", "R8"]
OBOE = ["R8", "mp~ c5:2 f5:1 g5 ab5:6 | mf ab5:3 f5:1 c5:4 r:2 | mf~ bb4:2 eb5:1 f5 gb5:6 | f f#5:4 d#5:2 b4:3 r:1",
        "mf ab5:3 f5:1 d5:4 c5:2 | mp b4:8 r:2", "R2"]
MUSIC_BOX = ["R1 | mp r:6 g6:1 f#6 g6:2", "R1 | r:4 g5:1 c6 d6:4 | R1 | r:6 g6:1 f#6 g6:2 | R1 | r:4 d6:1 g6 b6:4",
             "R1 | r:6 c6:1 f6 ab6:2 | R1 | r:6 b5:1 d#6 f#6:2 | R1 | r:4 f6:2 d6 b5", "g5:2 c6:1 d6 ab6:6 | g6:10"]
TREAD = "mp c3:2 g3 r c3 g3:1 f#3"
PIZZICATO = [TREAD, TREAD, "c3:2 ab3 r c3 f3", TREAD, "c3:2 ab3 r db3 f3", TREAD, "ab2:2 eb3 r b2 eb3 | g2 d3 r b2 d3",
             "mf f3 c4 ab3 f3 c4 | db3 ab3 f3 db3 c4 | eb3 bb3 gb3 eb3 bb3 | b2 f#3 d#3 b2 f#3 | f3 d4 ab3 f3 c4 | g2 f3 d3 b2 g2",
             "mp c3 ab3 r c3 f3", TREAD]
HOLLOW = ["pp c4+g4:10 | -", "c4+f4 | c4+g4 | db4+ab4 | c4+g4 | b3+eb4 | b3+d4",
          "p c4+f4 | c4+f4 | bb3+gb4 | mp b3+f#4 | p d4+ab4 | d4+f4", "pp c4+f4 | c4+g4"]
BASS = ["p c2:10 | -", "c2 | - | c2 | - | ab1 | g1", "mp f2 | db2 | eb2 | b1 | f2 | g1", "p c2 | -"]

SCORE = Score("adventure/audio/music/keep.ogg", tempo=84, steps_per_beat=2, steps_per_bar=10, intro_bars=0, chords=CHORDS, parts=[
    Part(band.CLARINET, 0, -10, CLARINET),
    Part(band.OBOE, -1, 10, OBOE),
    Part(band.MUSIC_BOX, -5, 32, MUSIC_BOX),
    Part(band.PIZZICATO, -5, -26, PIZZICATO),
    Part(band.CHOIR, -10, 14, HOLLOW),
    Part(band.LOW_STRINGS, -7, 0, BASS),
    Part(band.BELLS, -8, -14, ["mp c4:10 | R5 | ab3 | R1 | f4 | R1 | eb4 | R2 | g3 | R2"]),
    Part(band.CLOCK, -10, 0, ["mf tick:2 tock tick tock tock:1 tock | tick:2 tock tick tock r"] * 8),
])
