"""An eight-bit console's voices. A program sets their pitch and volume sixty times a second."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from . import dsp
from .dsp import RATE, Samples

TICKS_A_SECOND = 60
LOUDEST = 15
# The waves are made at this multiple of the rate, so that their edges do not alias.
OVERSAMPLING = 8
FINE_RATE = RATE * OVERSAMPLING


def ticks(seconds: float) -> int:
    return max(round(seconds * TICKS_A_SECOND), 1)


def held(values: Sequence[float]) -> Samples:
    """Each value for one tick."""
    return np.repeat(np.asarray(values, dtype=float), FINE_RATE // TICKS_A_SECOND)


def fall(count: int, start: float = LOUDEST, end: float = 1) -> list[float]:
    """Volumes in the register's whole steps."""
    return list(np.round(np.linspace(start, end, count)))


def cycles(pitches: Sequence[float]) -> Samples:
    """How far the wave is through its cycle, from 0 to 1."""
    return np.cumsum(held([dsp.hertz(pitch) for pitch in pitches])) / FINE_RATE % 1


def output(wave: Samples, volumes: Sequence[float]) -> Samples:
    samples = signal.resample_poly(wave * held(volumes) / LOUDEST, 1, OVERSAMPLING)
    return dsp.faded(samples[:, None], 0.001, 0.004)


def pulse(pitches: Sequence[float], volumes: Sequence[float], duty: float) -> Samples:
    return output((cycles(pitches) < duty) - duty, volumes)


def triangle(pitches: Sequence[float]) -> Samples:
    """It has sixteen levels, which make it buzz a little, and no volume."""
    levels = np.floor(np.abs(cycles(pitches) * 2 - 1) * 16).clip(0, 15)
    return output(levels / 15 - 0.5, [LOUDEST] * len(pitches))


def noise(rates: Sequence[float], volumes: Sequence[float], is_metallic: bool = False) -> Samples:
    """From a 15-bit shift register that steps at `rates`. A metallic one repeats after 93 steps."""
    steps = (np.cumsum(held(rates)) / FINE_RATE).astype(int)
    register, bits = 0x2A51, []
    for _ in range(steps[-1] + 1):
        bits.append(register & 1)
        feedback = (register ^ register >> (6 if is_metallic else 1)) & 1
        register = register >> 1 | feedback << 14
    return output(np.array(bits)[steps] - 0.5, volumes)
