"""The Escapement: a machine with a tooth missing. The Dial motif, rusted flat (A, A'), strings (B), idling. E Phrygian, 7/8."""
import instruments as band
from accompaniment import follow, hold
from score import Part, Score

INTRO = ["Em | Em"]
A = ["Em | F/E | Em | Dm | Em | F/E | Gm | F"] * 2
B = ["Am | Fmaj7 | Cm | Abmaj7 | Em | C | F | B7"]
IDLE = ["Em | F/E | Em | F"]
CHORDS = INTRO + A + B + IDLE

TUNE_A = ["f b3:4 e4 f4:2 e4:1 f4 a4:2 | c5:8 b4:2 a4:4 | b4:10 g4:2 e4 | f4:4 d4:6 r:4",
          "b3:4 e4 f4:2 e4:1 f4 a4:2 | c5:8 a4:2 c5:4 | d5:4 bb4 g4:6 | a4:4 f4:6 r:4"]
TUNE_B = ["mf~ e5:8 a5:4 b5:2 | c6:8 a5:6 | g5:8 c6:4 d6:2 | f eb6:8 c6:6 | b5:8 g5:4 e5:2 | g5:4 c6 e6:6 | c6:4 a5 f5:6 | f#5:4 a5 d#5:6"]
UNDER_A = ["mf g3:14 | a3:4 f3 c3:6 | e3:4 g3 b3:6 | a3:8 f3:2 e3 d3 | e3:14 | f3:4 a3 f3:6 | g3:4 d3 bb2:6 | c3:8 f3:2 a3 b3"]
UNDER_B = ["c4:4 a3 e3:6 | f3:4 a3 e4:6 | eb4:4 c4 g3:6 | ab3:4 c4 g3:6 | g3:8 b3:6 | c4:8 g3:6 | a3:8 c4:6 | b3:8 f#3:6"]
PISTONS = "f B:2! B:1 B r B B:2' B:2! B:1 B B:2'"
HAMMERS = "mf kick+hat:2 hat snare+clang! hat:1 kick kick+hat:2 pipe:1 pipe snare+drum:2!"
TICKING = "mp kick+tick:4 tock kick+tick:2 pipe drum"
TUMBLE = "mf kick+hat:2 hat snare+clang! hat high:1 high mid mid low low"

SCORE = Score("adventure/audio/music/foundry.ogg", tempo=120, steps_per_beat=4, steps_per_bar=14, intro_bars=2, chords=CHORDS, parts=[
    Part(band.TROMBONE, -1, -14, ["R2", *TUNE_A, "R20"], octave=-1),
    Part(band.SAW_LEAD, -1, 10, ["R10", *TUNE_A, "R12"]),
    Part(band.STRINGS, 0, 14, ["R18", *TUNE_B, "R4"]),
    Part(band.TROMBONE, -5, -24, ["R10", *UNDER_A, *UNDER_B, "R4"]),
    Part(band.MARIMBA, -8, 34, ["R2", *follow(A + B + IDLE, "mf 3:1! 2 0 2 3! 2 0 2 4! 3 2 3 0 2", "c4")]),
    Part(band.WARM_PAD, -10, -30, hold(CHORDS, "mp X:14", "g3")),
    Part(band.BELLS, -7, -8, ["mf e4:14 | R25 | b3:4 e4 g4:6 | c5:14 | b4:14 | R1"]),
    Part(band.SYNTH_BASS, -4, 0, follow(CHORDS, PISTONS, "a1")),
    Part(band.DRUM_KIT, -5, 0, [TICKING] * 2 + ([HAMMERS] * 7 + [TUMBLE]) * 3 + [TICKING] * 4),
])
