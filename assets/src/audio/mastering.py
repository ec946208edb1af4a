"""Measures and sets loudness, and reads and writes Ogg Vorbis. A wave is an array of frames, mono or stereo, with full scale at 1."""
import io
import subprocess
import wave as wav
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100
ASSETS = Path(__file__).resolve().parents[2]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(wave: Wave) -> float:
    """The highest sample, in dB below full scale."""
    return float(20 * np.log10(np.abs(wave).max()))


def heard_power(wave: Wave) -> Wave:
    """The power of each frame, weighted for the ear by a curve close to that of LUFS. Mono plays from both speakers."""
    size = 1 << len(wave).bit_length()
    hz = np.fft.rfftfreq(size, 1 / RATE)
    weight = hz ** 2 / (hz ** 2 + 38 ** 2) * np.sqrt((1 + 2.5 * (hz / 1680) ** 4) / (1 + (hz / 1680) ** 4))
    channels = wave.reshape(len(wave), -1).T
    weighted = np.fft.irfft(np.fft.rfft(channels, size) * weight)[:, :len(wave)]
    power: Wave = 2 * np.mean(weighted ** 2, axis=0)
    return power


def loudness(wave: Wave) -> float:
    """The loudness of the whole wave, in dB."""
    return float(10 * np.log10(heard_power(wave).mean()) - .691)


def burst_loudness(wave: Wave) -> float:
    """The loudness of the loudest tenth of a second, which is how a short sound is judged."""
    window = frames(.1)
    energy = np.cumsum(np.pad(heard_power(wave), (window, 0)))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window) - .691)


def write_ogg(path: Path, wave: Wave, quality: int) -> None:
    if peak(wave) > -1:
        raise ValueError(f"{path.name} peaks at {peak(wave):.1f} dB, too near clipping")
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={wave.ndim}", f"--raw-rate={RATE}", f"--quality={quality}", "--serial=1",
               f"--output={path}", "-"]
    subprocess.run(command, input=np.round(wave * 32767).astype("<i2").tobytes(), check=True)


def read_ogg(path: Path) -> Wave:
    """Frames by channels."""
    decoded = subprocess.run(["oggdec", "--quiet", "--output=-", path], capture_output=True, check=True).stdout
    with wav.open(io.BytesIO(decoded)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, file.getnchannels()) / 32768
