"""Oscillators, envelopes, filters and reverb."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

# One column for mono, or two for stereo, so that the two mix by broadcasting.
Samples = NDArray[np.float64]
RATE = 44_100


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    return np.arange(frames(seconds))[:, None] / RATE


def hertz(pitch: float) -> float:
    """Of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def phase(frequency: Samples) -> Samples:
    """In radians, of an oscillator whose frequency changes."""
    return 2 * np.pi * np.cumsum(frequency, axis=0) / RATE


def harmonics(angle: Samples, fundamental: float, strengths: Iterable[Samples | float]) -> Samples:
    """A sum of sines that stops before any could alias."""
    wave = np.zeros_like(angle)
    # sin(nx) by recurrence, which is several times faster than computing each.
    previous, current, factor = np.zeros_like(angle), np.sin(angle), 2 * np.cos(angle)
    for _, strength in zip(range(int(12_000 / fundamental)), strengths):
        wave += current * strength
        previous, current = current, factor * current - previous
    return wave


def noise(seconds: float, seed: int, channels: int = 1) -> Samples:
    return np.random.default_rng(seed).standard_normal((frames(seconds), channels))


def faded(samples: Samples, attack: float = 0.002, release: float = 0.02) -> Samples:
    """Starts and ends at silence, so that it cannot click."""
    time = np.arange(len(samples))[:, None] / RATE
    edges = np.minimum(np.clip(time / attack, 0, 1), np.clip(time[::-1] / release, 0, 1))
    return samples * np.sin(edges * np.pi / 2) ** 2


def low_pass(samples: Samples, cutoff: float, order: int = 2) -> Samples:
    return signal.sosfilt(signal.butter(order, cutoff, "lowpass", fs=RATE, output="sos"), samples, axis=0)


def high_pass(samples: Samples, cutoff: float, order: int = 2) -> Samples:
    return signal.sosfilt(signal.butter(order, cutoff, "highpass", fs=RATE, output="sos"), samples, axis=0)


def band_pass(samples: Samples, low: float, high: float) -> Samples:
    return low_pass(high_pass(samples, low), high)


def swept_noise(seconds: float, start: float, end: float, seed: int, channels: int = 1) -> Samples:
    """A band of noise about an octave wide, whose centre moves between two frequencies."""
    bins, times, spectrum = signal.stft(noise(seconds, seed, channels).T, RATE, nperseg=512)
    centres = start * (end / start) ** (times / seconds)
    octaves = np.log2(bins.clip(1)[:, None] / centres)
    swept = signal.istft(spectrum * np.exp(-2 * octaves**2) / np.sqrt(centres), RATE)[1]
    return normalised(swept.T[: frames(seconds)])


def normalised(samples: Samples, peak: float = 1.0) -> Samples:
    return samples * (peak / np.abs(samples).max())


def panned(samples: Samples, pan: float) -> Samples:
    """From -1 at the left to 1 at the right, at constant power."""
    angle = (pan + 1) * np.pi / 4
    return samples * np.array([np.cos(angle), np.sin(angle)]) * np.sqrt(2)


def mono(samples: Samples) -> Samples:
    return (samples[:, :1] + samples[:, -1:]) / 2


def together(*parts: tuple[float, Samples]) -> Samples:
    """Each part begins at its own time, in seconds."""
    length = max(frames(start) + len(samples) for start, samples in parts)
    whole = np.zeros((length, max(samples.shape[1] for _, samples in parts)))
    for start, samples in parts:
        whole[frames(start) :][: len(samples)] += samples
    return whole


def reverb(samples: Samples, decay: float) -> Samples:
    """The reflections alone, in stereo. They fall by 60 dB in `decay` seconds, and the highs sooner."""
    time, source = clock(decay), noise(decay, seed=1, channels=2)
    bands = [(180, 1500, 1.0), (1500, 4500, 0.7), (4500, 9000, 0.35)]
    tails = [band_pass(source, low, high) * np.exp(-6.9 * time / (decay * share)) for low, high, share in bands]
    response = together((0.018, faded(np.sum(tails, axis=0), attack=0.02)))
    # Unit gain in the middle of the spectrum, whatever the decay.
    response /= np.sqrt((band_pass(response, 300, 2000) ** 2).sum(axis=0) * RATE / 2 / 1700)
    return signal.oaconvolve(np.repeat(mono(samples), 2, axis=1), response, axes=0)


def trimmed(samples: Samples, floor: float = -60) -> Samples:
    """Without the end that stays `floor` decibels below its peak."""
    level = np.abs(samples).max(axis=1)
    return samples[: np.flatnonzero(level > level.max() * gain(floor))[-1] + 1]


def compressed(samples: Samples, drive: float) -> Samples:
    """With its peaks rounded off, so that it can be louder."""
    return np.tanh(drive * normalised(samples))
