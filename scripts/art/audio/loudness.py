"""Loudness as in ITU-R BS.1770, to balance a mix. scripts/measure-sound checks the result with ffmpeg."""

import numpy as np
from scipy import signal

from .dsp import Samples, frames

# The standard's two filters, for 44.1 kHz.
K_WEIGHTING = [
    [1.53084123, -2.65098000, 1.16907908, 1, -1.66365511, 0.71259543],
    [1, -2, 1, 1, -1.98916967, 0.98919904],
]


def block_powers(samples: Samples, tenths: int) -> Samples:
    """Of blocks that last so many tenths of a second, and start every tenth. Mono is heard on both sides."""
    step = frames(0.1)
    power = (signal.sosfilt(K_WEIGHTING, samples, axis=0) ** 2).mean(axis=1) * 2
    padded = np.pad(power, (0, -len(power) % step + tenths * step))
    return np.convolve(padded.reshape(-1, step).mean(axis=1), np.ones(tenths) / tenths, "valid")


def lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def integrated(samples: Samples) -> float:
    powers = block_powers(samples, 4)
    heard = powers[powers > powers.max() * 1e-4]
    return lufs(heard[heard > heard.mean() / 10].mean())


def loudest(samples: Samples) -> float:
    """The greatest momentary loudness, which suits a short sound."""
    return lufs(block_powers(samples, 4).max())
