"""Writes the sound effects named on the command line, or all of them, each at its stated loudness."""
import sys

import adventure_sounds
import battle_sounds
import combo_sounds
import dewdrops_sounds
import field_sounds
import interface_sounds
import monster_sounds
import story_sounds
import tech_sounds
from mastering import ASSETS, Wave, burst_loudness, gain, peak, write_ogg
from synth import drive

FOLDERS = {"ui/sounds": interface_sounds.SOUNDS | dewdrops_sounds.SOUNDS,
           "adventure/audio/sounds": {**adventure_sounds.SOUNDS, **battle_sounds.SOUNDS, **tech_sounds.SOUNDS, **combo_sounds.SOUNDS,
                                      **monster_sounds.SOUNDS, **field_sounds.SOUNDS, **story_sounds.SOUNDS}}
CEILING = -6  # dB; leaves room for the music underneath
QUALITY = 5


def level(wave: Wave, decibels: float) -> Wave:
    """Rounds off peaks near the ceiling. That costs some loudness, which the further passes make up."""
    amount = gain(decibels - burst_loudness(wave)) / gain(CEILING)
    for _ in range(4):
        amount *= gain(decibels - CEILING - burst_loudness(drive(wave, amount)))
    return drive(wave, amount) * gain(CEILING)


def main() -> None:
    known = {sound.__name__ for sounds in FOLDERS.values() for sound in sounds}
    names = set(sys.argv[1:]) or known
    if not names <= known:
        sys.exit(f"no such sound: {' '.join(sorted(names - known))}")
    for folder, sounds in FOLDERS.items():
        for sound, decibels in sounds.items():
            if sound.__name__ not in names:
                continue
            wave = level(sound(), decibels)
            write_ogg(ASSETS / folder / f"{sound.__name__}.ogg", wave, QUALITY)
            print(f"{sound.__name__:14} loudness {burst_loudness(wave):5.1f} dB, peak {peak(wave):5.1f} dB")


if __name__ == "__main__":
    main()
