"""The Mainspring: the Dial motif wound a third tighter each time (A), the title's tune (B), twelve strokes (C). D minor, semiquavers."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

INTRO = ["Dm | Gm/D | Eb | A"]
A = ["Dm | Gm/D | Dm | Eb | Fm | Bbm/F | Fm | A7", "G#m | C#m/G# | G#m | A | Bm | Em/B | Bb | A7"]
B = ["D | G/D | Dmaj7 | Dmaj7 | E/D | E/D | F#m | F#m", "Bm | G | D/F# | Bm | Em7 | G | Asus4 | A"]
C = ["Bb | C | Db | Eb | Gm | Eb | Asus4 | A7"]
CHORDS = INTRO + A + B + C

TUNE_A = ["f a4:6 d5 e5:4 | bb5:12 g5:4 | a5:6 f5 d5:4 | g5:3 f5 eb5:2 bb4:8",
          "c5:6 f5 g5:4 | db6:12 bb5:4 | c6:6 ab5 f5:4 | g5:3 e5 c#5:2 a4:8",
          "f~ d#5:6 g#5 a#5:4 | e6:12 c#6:4 | d#6:6 b5 g#5:4 | c#6:3 b5 a5:2 e5:8",
          "ff f#5:6 b5 c#6:4 | g6:12 e6:4 | f6:6 d6 bb5:4 | c#6:3 a5 g5:2 e5:8"]
TUNE_B = ["f a4:8 d5:4 e5 | b5:16 | a5:16 | -:8 f#5:4 a5 | g#5:12 e5:4 | b4:8 e5 | f#5:8 e5:6 d5:2 | c#5:12 r:4",
          "f~ b4:8 d5:4 e5 | b5:16 | a5:12 b5:4 | ff~ d6:8 f#5 | g5:12 f#5:4 | e5:8 d5 | f e5:16 | -:8 r"]
HORN = ["R4", "R1 | f d4:3 g4 a4:2 bb4:8 | a4:16 | g4:8 eb4 | R1 | f4:3 bb4 c5:2 db5:8 | c5:8 ab4 | a4:8 e4",
        "b3:16 | g#3:3 c#4 d#4:2 e4:8 | d#4:8 g#4 | a4:8 c#4 | d4:16 | b3:3 e4 f#4:2 g4:8 | f4:8 bb4 | a4:8 g4",
        "f#4:16 | d4:4 g4 a4 b4 | a4:8 f#4:4 e4 | d4:16 | e4:8 g#4 | g#4:4 f#4 e4 d4 | c#4:16 | f#4:4 g#4 a4 c#5",
        "b4:8 f#4 | d4:4 g4 a4 b4 | d5:8 a4 | b4:8 d4 | e4:4 g4 b4:8 | b4:8 g4 | a4:8 d4 | c#4:4 e4 a4 g4", "R8"]
CLIMB = ["f~ f4:3 bb4 c5:2 f5:8 | g4:3 c5 d5:2 g5:8 | ab4:3 db5 eb5:2 ab5:8 | bb4:3 eb5 f5:2 bb5:8",
         "ff d6:6 bb5 g5:4 | bb5:6 g5 eb5:4 | a5:3' a5' a5:2' d6:8 | c#6:3' a5' g5:2' e5:4 r"]
COIL = "f 2:1! 3 4 5 4 3 2! 3 4 5 4 3 6! 5 4 3"
STROKES = ["ff d4:16 | d4 | eb4 | a3", "R32", "bb3:16 | c4 | db4 | eb4 | g4:8 g4 | g4 g4 | a4 a4 | a4 a4"]
DRIVE = "f kick+hat:2 kick:1 kick snare+hat:2! kick kick+hat:2 kick:1 kick snare+hat:2! open"
CRASH = "f kick+crash:2 kick:1 kick snare+hat:2! kick kick+hat:2 kick:1 kick snare+hat:2! open"
FILL = "f kick+hat:2 kick snare:1! snare kick:2 snare:1! snare high high mid mid low low"
SOAR = "f kick+ride:2 ride snare+ride! ride kick+ride kick+ride snare+ride! ride"
TOLL = "ff kick+crash:3 kick+low kick+low:2 snare:4! low:1 low low low"
DRUMS = ["mf tick:4 tock tick tock | tick:2 tock tick tock tick tock tick tock", TOLL, FILL, *[CRASH, DRIVE, DRIVE, FILL] * 4,
         *[CRASH, *[SOAR] * 6, FILL] * 2, *[TOLL] * 4, CRASH, DRIVE, CRASH, FILL]

SCORE = Score("adventure/audio/music/final_boss.ogg", tempo=168, steps_per_beat=4, steps_per_bar=16, intro_bars=4, chords=CHORDS, parts=[
    Part(band.CHURCH_ORGAN, 0, 0, ["ff a4+d4+f4:6 d5+f4 e5+a4:4 | bb5+d5+g4:16 | g5+eb5+bb4 | a5+e5+c#5:12 r:4", *TUNE_A, "R24"]),
    Part(band.STRINGS, -4, -18, ["R4", *TUNE_A, *TUNE_B, "R8"], octave=-1),
    Part(band.TRUMPET, 1, 8, ["R20", *TUNE_B, *CLIMB]),
    Part(band.HORN, -4, 26, HORN),
    Part(band.ORGAN, -8, -34, ["R4", *follow(A, COIL, "c3"), "R16", *follow(C, COIL, "c3")]),
    Part(band.HARP, -7, -34, ["R20", *follow(B, "f 0:2 2 3 4 5 6 5 4", "c3"), "R8"]),
    Part(band.CHOIR, -5, 16, hold(CHORDS, "f X:16", "a3")),
    Part(band.BELLS, -5, -12, STROKES),
    Part(band.ELECTRIC_BASS, -3, 0, hold(INTRO, "f B:16", "a1") + follow(A, "f B:2! B:1 B B:2 B! B:1 B B:2 B! B", "g#1")
         + follow(B + C, "f B:2! B B B! B B B! B", "a1")),
    Part(band.DRUM_KIT, -3, 0, DRUMS),
])
