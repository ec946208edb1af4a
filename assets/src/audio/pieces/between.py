"""Between: the Dial motif as a waltz that seldom touches its keynote. A (music box), B (cello), A' (both). E flat major, 3/4 in quavers."""
import instruments as band
from score import Part, Score

OPENING_CHORDS = "Ebmaj7 | Abmaj7 | Gm7 | Cm7 | Fm7"
CHORDS = [OPENING_CHORDS, "Abm6 | Ebmaj7 | Bbsus4", "Bmaj7 | Gbmaj7 | Abm7 | Ebm7 | Bmaj7 | Db | Fm7 | Bb7",
          OPENING_CHORDS, "Abm6 | Dbmaj7 | Bbsus4"]

OPENING = "mp bb4:2 eb5:3 f5:1 | mf c6:6 | bb5:4 f5:2 | g5:6 | mp ab5:2 g5:1 f5 c5:2"
TUNE_A = [OPENING, "eb5:4 f5:2 | g5:3 d5:1 bb4:2 | f5:6"]
TUNE_A2 = [OPENING, "mf b5:4 ab5:2 | f5:3 ab5:1 c6:2 | p bb5:6"]
ECHOES = "R1 | p r:2 db6 f6 | R1 | r:2 gb6 db6 | R1 | r:2 f6 ab6 | R1 | r:2 f6 d6"
CELLO = ["R8", "mp~ f#3:2 b3:3 c#4:1 | mf f4:4 db4:2 | eb4:3 b3:1 ab3:2 | mp bb3:5 r:1",
         "mp~ b3:2 d#4:3 f#4:1 | f ab4:4 f4:2 | mf eb4:4 c4:2 | mp d4:5 r:1",
         "p g3:6 | ab3:2 c4 eb4 | d4:6 | eb4:2 d4:1 c4 bb3:2 | ab3:6 | b3:2 eb4 f4 | f4:4 db4:2 | eb4:5 r:1"]

# Each bar's bass note, then the chord of its second and third beats.
OPENING_STEPS = "eb2 g3+bb3+d4, ab2 g3+c4+eb4, g2 f3+bb3+d4, c3 g3+bb3+eb4, f2 ab3+c4+eb4, ab2 b3+eb4+f4"
STEPS = [step.split() for step in (
    f"{OPENING_STEPS}, eb2 g3+bb3+d4, bb2 bb3+eb4+f4, b2 a#3+d#4+f#4, gb2 bb3+db4+f4, ab2 b3+eb4+gb4, eb2 bb3+db4+gb4,"
    f"b2 a#3+d#4+f#4, db3 ab3+db4+f4, f2 ab3+c4+eb4, bb2 ab3+d4+f4, {OPENING_STEPS}, db3 ab3+c4+f4, bb2 bb3+eb4+f4").split(",")]

SCORE = Score("adventure/audio/music/between.ogg", tempo=76, steps_per_beat=2, steps_per_bar=6, intro_bars=0, chords=CHORDS, parts=[
    Part(band.MUSIC_BOX, 0, 14, [*TUNE_A, ECHOES, *TUNE_A2]),
    Part(band.PAN_FLUTE, -5, -8, ["R16", *TUNE_A2]),
    Part(band.CELLO, -2, -18, CELLO),
    Part(band.HARP, -4, -26, [f"mp {bass}:2 p {chord} pp {chord}" for bass, chord in STEPS]),
    Part(band.SLOW_STRINGS, -12, 22, [f"pp {chord}:6" for _, chord in STEPS], octave=1),
    Part(band.FRETLESS_BASS, -11, 0, [f"p {bass}:5 r:1" for bass, _ in STEPS]),
])
