"""Helpers for pictures held as arrays of floats from 0 to 1."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.float64]


def rgb(code: str) -> Pixels:
    return np.array([int(code[at : at + 2], 16) for at in (1, 3, 5)]) / 255


def grid(side: int) -> tuple[Pixels, Pixels]:
    """Each pixel's x and y, from -1 to 1."""
    steps = (np.arange(side) + 0.5) / side * 2 - 1
    x, y = np.meshgrid(steps, steps)
    return x, y


def ramp(value: Pixels, start: float, end: float) -> Pixels:
    """0 at start and 1 at end, eased."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def mix(under: Pixels, over: Pixels, share: Pixels) -> Pixels:
    return under + (over - under) * share[..., None]


def box_distance(x: Pixels, y: Pixels, half: float, radius: float) -> Pixels:
    """Distance to a rounded square's edge; negative inside."""
    dx, dy = np.abs(x) - half + radius, np.abs(y) - half + radius
    outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return outside + np.minimum(np.maximum(dx, dy), 0) - radius


def noise(seed: int, cells: tuple[int, int], size: tuple[int, int]) -> Pixels:
    """Smooth noise around 0, with `cells` bumps across and down."""
    coarse = np.random.default_rng(seed).standard_normal(cells[::-1]).astype(np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC), np.float64)


def save(path: Path, colour: Pixels, alpha: Pixels | None = None) -> None:
    pixels = colour if alpha is None else np.dstack([colour, alpha])
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8)).save(path, optimize=True)


def blend(first: str, second: str, share: float) -> str:
    """A colour code that is `share` of the way from the first to the second."""
    return "#" + bytes(round(255 * value) for value in rgb(first) * (1 - share) + rgb(second) * share).hex()
