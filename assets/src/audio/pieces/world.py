"""World: the Dial motif as a marching call. A (horn), A' (strings), B (oboe, then flute), close. G major, 4/4 in quavers."""
import instruments as band
from score import Part, Score

OPENING_CHORDS = "G | G | F | C | Em | C"
CHORDS = [OPENING_CHORDS, "Am7 | D", OPENING_CHORDS, "Am7 D | G", "Em | Bm | C | G | Eb | Bb | Cm | Dsus4 D", "C | D | Eb | F"]

OPENING = "mf d4:2 g4:1 a4 e5:4 | d5:6 b4:1 d5 | c5:3 a4:1 f4:2 a4 | g4:6 r:2 | mf~ e4:2 g4:1 a4 b4:3 d5:1 | f e5:3 d5:1 c5:2 g4"
TUNE_A = [OPENING, "mf a4:3 b4:1 c5:2 e5 | a4:6 r:2"]
TUNE_A2 = [OPENING, "f e5:2 c5 a4 f#5 | g5:6 r:2"]
TUNE_B = "mp b4:3 e5:1 g5:2 e5 | f#5:3 d5:1 b4:4 | c5:2 e5:1 g5 a5:2 g5 | d5:6 r:2"
TUNE_B2 = "mf~ bb4:2 eb5:1 f5 c6:4 | bb5:3 f5:1 d5:2 f5 | f g5:2 c6:1 d6 eb6:2 c6 | d6:4 a5:3 r:1"
CLOSE = "f g4:2 c5:1 d5 e5:4 | a4:2 d5:1 e5 f#5:4 | g5:3 f5:1 eb5:2 bb4 | c5:2 f5 a5:3 r:1"
COUNTER = "mp b3:4 d4 | r:2 g3:1 a3 b3:2 d4 | f4:4 c4 | e4:2 d4:1 c4 e4:2 g4 | g4:4 e4 | g4 e4 | c4 d4 | b3:2 d4 g4:3 r:1"


def stride(bass: str, fifth: str) -> str:
    return f"{bass}:3 {bass}:1 {fifth}:2' {bass}'"


def pluck(low: str, middle: str, high: str) -> str:
    return f"{low}:1! {middle} {high} {low}! {middle} {high} {middle}! {high}"


BASS_OPENING = [stride(*notes.split()) for notes in ("g2 d2", "g2 d2", "f2 c2", "c2 g2", "e2 b1", "c2 g2")]
BASS = [*BASS_OPENING, stride("a1", "e2"), "d2:3 d2:1 e2:2 f#2", *BASS_OPENING, "a1:2 c2 d2 d2 | g2:3 d2:1 g2:2 f#2",
        "e2:6 e2:2 | b1:6 b1:2 | c2:6 c2:2 | g2:6 f2:2", *(stride(*notes.split()) for notes in ("eb2 bb1", "bb1 f2", "c2 g2", "d2 a1")),
        *(stride(*notes.split()) for notes in ("c2 g2", "d2 a2", "eb2 bb2", "f2 c2"))]
PLUCKED_OPENING = "g3 d4 g4, g3 d4 b4, f3 c4 a4, g3 c4 e4, e3 b3 g4, e3 c4 g4"
PLUCKED = (f"{PLUCKED_OPENING}, a3 c4 g4, a3 d4 f#4, {PLUCKED_OPENING}, a3 e4 a4, g3 d4 b4, e3 b3 g4, f#3 b3 d4, g3 c4 e4, g3 b3 d4,"
           "eb3 bb3 g4, f3 bb3 d4, g3 c4 eb4, d3 a3 d4, g3 c4 e4, a3 d4 f#4, bb3 eb4 g4, c4 f4 a4")
PAD_OPENING = "p b3+g4:8 | b3+g4 | a3+f4 | c4+e4 | b3+g4 | c4+g4"
PAD = [PAD_OPENING, "c4+e4 | d4+f#4", PAD_OPENING, "c4+e4:4 d4+f#4 | b3+g4:8",
       "b3+e4 | b3+f#4 | c4+e4 | b3+d4 | mp bb3+g4 | d4+f4 | eb4+g4 | d4+g4:4 d4+f#4", "mf e4+g4:8 | f#4+a4 | g4+bb4 | f4+a4"]
MARCH = ["mp kick+snare:2 snare:1 snare kick+snare:2! snare:1 tamb | kick+snare:2 snare:1 snare kick+snare! snare snare tamb"]
TIMPANI = ["mf g2:8 | R6 | r:4 p~ d3:1 d3 d3 d3 | f g2:8 | R10 | r:4 p~ bb2:1 bb2 bb2 bb2 | mf eb3:8 | R3",
           "c3:8 | d3 | eb3 | f2:4 mp~ f2:1 f2 f2 f f2"]

SCORE = Score("adventure/audio/music/world.ogg", tempo=108, steps_per_beat=2, steps_per_bar=8, intro_bars=0, chords=CHORDS, parts=[
    Part(band.HORN, 0, 14, [*TUNE_A, COUNTER, "R12"]),
    Part(band.STRINGS, 1, -14, ["R8", *TUNE_A2, "R8", CLOSE], octave=1),
    Part(band.OBOE, -1, -8, ["R16", TUNE_B, "R8"]),
    Part(band.FLUTE, 0, 8, ["R20", TUNE_B2, "R4"]),
    Part(band.TRUMPET, -2, 20, ["R24", CLOSE]),
    Part(band.HARP, -5, -28, [pluck(*notes.split()) for notes in PLUCKED.split(",")]),
    Part(band.SLOW_STRINGS, -9, 10, PAD),
    Part(band.UPRIGHT_BASS, -5, 0, BASS),
    Part(band.TIMPANI, -9, 0, TIMPANI),
    Part(band.PERCUSSION, -13, 0, [*MARCH * 8, "R4", *MARCH * 4]),
])
