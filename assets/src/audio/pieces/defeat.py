"""Defeat: the Dial motif in the minor on a music box, over a cello and a clock that has run down. D minor, 3/4 in quavers."""
import instruments as band
from score import Part, Score

CHORDS = ["Dm | Gm | Bb | A | Dm/F | Eb/G | Asus4 | A"]

MUSIC_BOX = ["mp~ a4:2 d5 e5 | mf~ bb5:4 a5:2 | f5:3 e5:1 d5:2 | mp e5:6", "mp~ a4:2 d5 f5 | mf~ g5:3 f5:1 eb5:2 | d5:4 e5:2 | p c#5:6"]
CELLO = ["mp f3:6 | g3:2 bb3 d4 | d4:4 bb3:2 | a3:2 c#4 e4", "mf~ d4:4 a3:2 | bb3:4 g3:2 | a3:6 | p a3:2 g3 e3"]
PAD = ["p a3+f4:6 | d4+g4 | d4+f4 | e4+a4 | f4+a4 | eb4+bb4 | e4+a4 | pp c#4+e4"]
BASS = ["mp d2:6 | g2 | bb2 | a2 | f2 | g2 | a2 | p a1"]
CLOCK = ["mp tick:6 | tock | tick | tock | tick | tock | p tick | R1"]

SCORE = Score("adventure/audio/music/defeat.ogg", tempo=60, steps_per_beat=2, steps_per_bar=6, intro_bars=0, chords=CHORDS, parts=[
    Part(band.MUSIC_BOX, 0, 10, MUSIC_BOX),
    Part(band.CELLO, -4, -22, CELLO),
    Part(band.SLOW_STRINGS, -8, 20, PAD),
    Part(band.LOW_STRINGS, -7, 0, BASS),
    Part(band.BELLS, -11, -10, ["mp d4:6 | R7"]),
    Part(band.CLOCK, -17, 0, CLOCK),
])
