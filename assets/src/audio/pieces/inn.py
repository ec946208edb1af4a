"""Inn: the Dial motif as a four-bar good night, then a cradle that rocks until morning. G major, 3/4 in quavers."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

JINGLE = ["G | C | D7 | G"]
CRADLE = ["G | Cmaj7 | G | Cm6"]

SCORE = Score("adventure/audio/music/inn.ogg", tempo=126, steps_per_beat=2, steps_per_bar=6, intro_bars=4, chords=JINGLE + CRADLE, parts=[
    Part(band.MUSIC_BOX, 0, 10, ["mf d5:2 g5 a5 | e6:4 c6:2 | d6:2 a5 f#5 | g5:6", "mp b5:4 d6:2 | b5:6 | b5:4 g5:2 | a5:6"]),
    Part(band.CLARINET, -7, 24, ["mp b3:6 | c4:2 e4 g4 | f#4:4 c4:2 | b3:6", "d4:6 | e4 | d4 | eb4"]),
    Part(band.HARP, -3, -26, follow(JINGLE + CRADLE, "mp 0:1 2 3 4 5:2", "g2")),
    Part(band.SLOW_STRINGS, -9, -8, hold(JINGLE + CRADLE, "p X:6", "g3")),
])
