"""A few instruments, and a way to lay their notes out in time."""

from pathlib import Path
from typing import Iterable

import numpy as np
import soundfile  # type: ignore[import]
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 44_100


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """Of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def shaped(samples: Samples, attack: float = 0.003, release: float = 0.02) -> Samples:
    """Starts and ends at silence, so that it cannot click."""
    time = np.arange(len(samples)) / RATE
    edges = np.minimum(np.clip(time / attack, 0, 1), np.clip(time[::-1] / release, 0, 1))
    return samples * np.sin(edges * np.pi / 2) ** 2


def struck(note: float, seconds: float, partials: Iterable[tuple[float, float]]) -> Samples:
    """Partials are (multiple of the pitch, strength); the higher ones die sooner."""
    time = clock(seconds)
    waves = [
        strength * np.sin(2 * np.pi * hertz(note) * multiple * time) * np.exp(-time * 5 * multiple**0.6 / seconds)
        for multiple, strength in partials
        if hertz(note) * multiple < 12_000
    ]
    return shaped(np.sum(waves, axis=0))


def bell(note: float, seconds: float) -> Samples:
    return struck(note, seconds, [(1, 1), (1.004, 0.3), (2, 0.35), (3, 0.12), (4.2, 0.06)])


def wood(note: float, seconds: float) -> Samples:
    return struck(note, seconds, [(1, 1), (2, 0.2), (3.9, 0.18)])


def glide(start: float, end: float, seconds: float) -> Samples:
    """A sine that slides between two notes as it dies away."""
    time = clock(seconds)
    pitch = hertz(end) + (hertz(start) - hertz(end)) * np.exp(-time * 5 / seconds)
    return shaped(np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * np.exp(-time * 4.5 / seconds))


def breath(seconds: float, centre: float, attack: float = 0.003) -> Samples:
    """Noise in an octave or so around `centre` hertz."""
    time = clock(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(round(centre)).standard_normal(len(time)))
    octaves = np.log2(np.fft.rfftfreq(len(time), 1 / RATE).clip(1) / centre)
    band = np.fft.irfft(spectrum * np.exp(-(octaves**2) * 1.5), len(time))
    return shaped(band / np.abs(band).max() * np.exp(-time * 4 / seconds), attack)


def together(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Each part begins at its own time, in seconds."""
    placed = [(round(at * RATE), samples) for at, samples in parts]
    whole = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        whole[start : start + len(samples)] += samples
    return whole


def echoed(samples: Samples, gap: float = 0.085) -> Samples:
    return together([(gap * repeat, samples * 0.27**repeat) for repeat in range(3)])


def save(path: Path, samples: Samples, peak: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples * peak / np.abs(samples).max(), RATE)


def save_ogg(path: Path, stereo: Samples, peak: float) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2) as file:
        # libsndfile's Vorbis encoder overflows its stack on one long write.
        for block in np.array_split(stereo * peak / np.abs(stereo).max(), 200):
            file.write(block)
