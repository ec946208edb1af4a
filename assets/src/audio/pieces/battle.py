"""Battle: intro, riff, the Dial motif on trumpet (A, A'), strings (B), and a climb as the clock strikes (C). D minor, semiquavers."""
import instruments as band
from score import Part, Score

CHORDS_A = "Dm G | Dm | Bb | C | Dm G | Dm"
CHORDS = ["Dm | Bb A", "Dm | Dm C | Dm | Bb C", CHORDS_A, "Bb Gm | A", CHORDS_A, "Bb C | Dm",
          "Gm | C | F | Bb | Eb | A | Dm | D7", "Gm | Eb | Am | F | Bb | C | Asus4 | A"]

TUNE_A = ["f a4:3 d5 e5:2 b5:8! | a5:10 f5:2 g5 a5 | bb5:3! a5 f5:2 d5:4 f5 | g5:3! f5 e5:2 c5:6 r:2",
          "a4:3 d5 e5:2 b5:8! | a5:6 c6:2 a5:4 f5"]
TUNES = [*TUNE_A, "f5:3 g5 a5:2 bb5:3! a5 g5:2 | e5:12 r:4", *TUNE_A, "f5:3 g5 a5:2 g5:3! e5 c5:2 | d5:12 r:4"]
TUNE_B = ["f d5:4 g5 bb5:6 a5:2 | g5:8 e5:4 g5 | c5:4 f5 a5:6 g5:2 | f5:8 d5:4 f5",
          "f~ bb4:4 eb5 g5:6 bb5:2 | a5:6 e5:2 a5:4 c#6 | ff d6:12 c6:2 a5 | f f#5:6 g5:2 a5:4 c6"]
CLIMB = "mf~ f4:3 bb4 c5:2 d5:8 | g4:3 c5 d5:2 e5:8 | a4:3 d5 e5:2 a5:8 | ff a5:3' a5' g5:2' e5:4 c#5"

STRINGS = ["f~ d4:1 e4 f4 a4 d4 f4 a4 d5 f4 a4 d5 e5 a4 d5 f5 a5 | ff bb5:3 f5 d5:2 a5:4 r", "R12",
           "mp f4:8 g4 | a4:4 d5 f5 e5:2 d5 | d5:8 bb4 | c5:8 e4:2 g4 c5 e5 | d5:8 d5 | f5:8 d5 | d5 c5:4 g4 | a4:8 f4:2 a4 bb4 c5",
           *TUNE_B, "mp bb5:16 | g5 | a5 | a5 | mp~ bb5 | c6 | d6 | f c#6:8 r"]

HORN = ["R22",
        "mf bb3:8 d4 | e4:4 c4 g4:8 | a4:8 f4 | d4:4 f4 bb4:8 | g4:8 eb4 | e4:8 a4:4 g4 | f4:4 a4 d5:8 | c5:8 f#4",
        "f d4:3 g4 a4:2 bb4:8 | -:8 g4 | e4:3 a4 b4:2 c5:8 | -:8 a4 | d4:3 f4 g4:2 bb4:8 | e4:3 g4 g4:2 c5:8 | e4:3 a4 a4:2 d5:8",
        "c#5:3' c#5' c#5:2' a4:4 e4"]

RIFF = "f d5:2 a4:1 d5 r f5:2 d5:1 g5:2 f5:1 e5:2 d5:1 a4:2"
ORGAN = ["R2", RIFF, "d5:2 a4:1 d5 r f5:2 a5:1 g5:3 e5 c5:2", RIFF, "d5:1 f5 bb5:2 a5:1 f5 d5:2 e5:1 g5 c6:2 g5:1 e5 c5:2",
         "R7 | r:8 mf a4:1 c#5 e5 g5 a5 g5 e5 c#5 | R7 | r:8 d5:1 f5 a5 d6 a5 f5 e5 d5", "R8",
         "R1 | f eb5:2 bb4:1 eb5 r g5:2 eb5:1 bb5:2 g5:1 f5:2 eb5:1 bb4:2 | R1 | f5:2 c5:1 f5 r a5:2 f5:1 c6:2 a5:1 g5:2 f5:1 c5:2 | R4"]

DM, G, BB, C, GM, A = "a3+d4+f4", "b3+d4+g4", "bb3+d4+f4", "c4+e4+g4", "bb3+d4+g4", "a3+c#4+e4"
STABS_A = [f"mf {DM}:3' {DM}' r:2 {G}:6 r:2 | r:2 {DM}' r {DM}' r:4 {DM}:2' {DM}' | {BB}:3' {BB}' {BB}:6 r:4 | {C}:3' {C}' {C}:6 r:4",
           f"{DM}:3' {DM}' r:2 {G}:6 r:2 | r:2 {DM}' r {DM}' r:4 {DM}:2' {DM}'"]
BRASS = [f"ff {DM}:4 r:12 | {BB}:3 {BB} {BB}:2 {A}:4 r",
         f"f {DM}:3 r:13 | r:8 {C}:3' {C}' {C}:2' | {DM}:3 r:13 | {BB}:3' {BB}' r:2 {C}:3' {C}' {C}:2'",
         *STABS_A, f"{BB}:3' {BB}' r:2 {GM}:3' {GM}' r:2 | {A}:3' {A}' {A}:6 r:4",
         *STABS_A, f"{BB}:3' {BB}' r:2 {C}:3' {C}' r:2 | {DM}:3' {DM}' {DM}:6 r:4", "R12",
         f"mf~ {BB}:3' {BB}' {BB}:10 | {C}:3' {C}' {C}:10 | a3+d4+e4:3' a3+d4+e4' a3+d4+e4:10 | ff {A}:3' {A}' {A}:2' {A}:8"]

MARIMBA = ["R22",
           "mf g4:2 d5 bb4 d5 g4 d5 bb4 d5 | g4 e5 c5 e5 g4 e5 c5 e5 | f4 c5 a4 c5 f4 c5 a4 c5 | f4 d5 bb4 d5 f4 d5 bb4 d5",
           "g4 eb5 bb4 eb5 g4 eb5 bb4 eb5 | e4 c#5 a4 c#5 e4 c#5 a4 c#5 | f4 d5 a4 d5 f4 d5 a4 d5 | f#4 d5 a4 d5 f#4 d5 a4 d5", "R8"]

BASS_D = "d2:2! d2:1 d2 d3:2 d2! r:1 d2 a2:2 c3 d3"
BASS_DG = "d2:2! d2:1 d2 d3:2 d2 g2! g2:1 g2 b2:2 g2"
BASS_BB = "bb1:2! bb1:1 bb1 bb2:2 bb1! r:1 bb1 f2:2 bb2 bb1"
BASS_C = "c2:2! c2:1 c2 c3:2 c2! r:1 c2 g2:2 c3 c2"
BASS_BBC = "bb1:2! bb1:1 bb1 bb2:2 bb1 c2! c2:1 c2 c3:2 c2"
BASS_A = "a1:2! a1:1 a1 a2:2 a1! r:1 a1 e2:2 a2 a1"
BASS_UNDER_TUNE = [BASS_DG, BASS_D, BASS_BB, BASS_C, BASS_DG, BASS_D]
BASS = ["f d2:2! d2 d2 d2 d2 d2 d2 d2 | bb1:3! bb1 bb1:2 a1:4! a1:1 b1 c2 c#2",
        BASS_D, "d2:2! d2:1 d2 d3:2 d2 c2:3! c2 c2:2", BASS_D, BASS_BBC,
        *BASS_UNDER_TUNE, "bb1:2! bb1:1 bb1 bb2:2 bb1 g1! g1:1 g1 g2:2 g1", BASS_A, *BASS_UNDER_TUNE, BASS_BBC, BASS_D,
        "g1:2 g2 g1 g2 g1 g2 d2 g2 | c2 c3 c2 c3 c2 c3 g2 e2 | f2 f2 c2 f2 f2 c3 a2 f2 | bb1 bb2 bb1 bb2 bb1 bb2 f2 d2",
        "eb2 eb2 bb2 eb2 eb2 bb2 g2 eb2 | a1 a2 a1 a2 a1 a2 e2 c#2 | d2 d3 d2 d3 d2 d3 a2 d2 | d2 d3 d2 d3 c3 a2 f#2 d2",
        "g1:3! g1 g1:8 g2:2 | eb2:3! eb2 eb2:8 bb1:2 | a1:3! a1 a1:8 a2:2 | f2:3! f2 f2:8 c2:2",
        BASS_BB, BASS_C, BASS_A, "a1:3! a1 a1:2 a2 g2 e2 c#2"]

BEAT = "kick+hat:2 hat snare+hat! kick+hat hat kick+hat snare+hat! hat:1 hat"
BEAT_IN = "f kick+crash:2 hat snare+hat! kick+hat hat kick+hat snare+hat! open"
FILL = "kick+hat:2 hat snare+hat! kick snare:1! snare high high mid mid low low"
TURN = "kick+hat:2 hat snare+hat! kick+hat hat kick+hat:1 snare snare:2! snare:1 snare"
RIDE = "kick+ride:2 ride snare+ride! ride kick+ride kick+ride snare+ride! ride"
TICKING = "kick+tick:3 kick:1 tock:2 kick snare+tick:4! tock:2 low"
EIGHT_BARS = [BEAT_IN, BEAT, BEAT, TURN, BEAT, BEAT, BEAT, FILL]
DRUMS = ["f kick+crash:4 mp~ snare:2 snare kick+snare:1 snare snare snare kick+snare snare snare snare",
         "ff kick+snare:3 kick+snare kick+snare:2 kick+crash:4 f high:1 mid low low",
         BEAT_IN, BEAT, BEAT, FILL, *EIGHT_BARS, *EIGHT_BARS, BEAT_IN, *[RIDE] * 3, BEAT_IN, RIDE, RIDE, FILL,
         *[TICKING] * 4, BEAT_IN, BEAT_IN, "mp~ kick+snare:2 snare kick+snare snare kick+snare:1 snare snare snare kick snare snare snare",
         "ff kick+crash:3 kick+snare kick+snare:2 f snare:1 snare high high mid mid low low"]

SCORE = Score("adventure/audio/music/battle.ogg", tempo=160, steps_per_beat=4, steps_per_bar=16, intro_bars=2, chords=CHORDS, parts=[
    Part(band.TRUMPET, 0, 8, ["R6", *TUNES, "R12", CLIMB]),
    Part(band.STRINGS, -1, -20, STRINGS),
    Part(band.HORN, -3, 22, HORN),
    Part(band.ORGAN, -2, -10, ORGAN),
    Part(band.BRASS, -6, 26, BRASS),
    Part(band.MARIMBA, -9, -34, MARIMBA),
    Part(band.BELLS, -8, -16, ["R30 | f g4:16 | g4 | a4 | a4 | bb4 | c5 | a4 | R1"]),
    Part(band.ELECTRIC_BASS, -3, 0, BASS),
    Part(band.DRUM_KIT, -3, 0, DRUMS),
])
