"""Writes every sound effect, each at its stated loudness."""
import adventure_sounds
import battle_sounds
import field_sounds
import interface_sounds
from mastering import ASSETS, Wave, burst_loudness, gain, peak, write_ogg
from synth import drive

FOLDERS = {"ui/sounds": interface_sounds.SOUNDS,
           "adventure/audio/sounds": adventure_sounds.SOUNDS | battle_sounds.SOUNDS | field_sounds.SOUNDS}
CEILING = -6  # dB; leaves room for the music underneath
QUALITY = 5


def level(wave: Wave, decibels: float) -> Wave:
    """Rounds off peaks near the ceiling. That costs some loudness, which the further passes make up."""
    amount = gain(decibels - burst_loudness(wave)) / gain(CEILING)
    for _ in range(4):
        amount *= gain(decibels - CEILING - burst_loudness(drive(wave, amount)))
    return drive(wave, amount) * gain(CEILING)


def main() -> None:
    for folder, sounds in FOLDERS.items():
        for sound, decibels in sounds.items():
            wave = level(sound(), decibels)
            write_ogg(ASSETS / folder / f"{sound.__name__}.ogg", wave, QUALITY)
            print(f"{sound.__name__:10} loudness {burst_loudness(wave):5.1f} dB, peak {peak(wave):5.1f} dB")


if __name__ == "__main__":
    main()
