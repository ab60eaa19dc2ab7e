"""A layer for the game to animate. Its shapes never touch, because touching shapes move as one."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.cluster.vq import kmeans2

from ..drawing import mix
from .paint import HEIGHT, WIDTH, Field, Point, Sketch, colour

FAINTEST = 1.5 / 255
PALETTE = 120


def sketch_around(points: Sequence[Point], margin: float, mode: str = "L") -> Sketch:
    xs, ys = zip(*points)
    return Sketch(mode, (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin))


class Overlay:
    def __init__(self) -> None:
        self.colours = np.zeros((HEIGHT, WIDTH, 3), np.float32)
        self.alpha = np.zeros((HEIGHT, WIDTH), np.float32)
        self.owners = np.zeros((HEIGHT, WIDTH), np.int32)
        self.count = 0

    def add(self, alpha: Field, colours: Field, left: int = 0, top: int = 0) -> None:
        """Where shapes overlap, the more opaque one keeps the pixel."""
        self.count += 1
        rows, columns = np.nonzero(alpha >= FAINTEST)
        inside = (rows + top >= 0) & (rows + top < HEIGHT) & (columns + left >= 0) & (columns + left < WIDTH)
        rows, columns = rows[inside], columns[inside]
        wins = alpha[rows, columns] > self.alpha[rows + top, columns + left]
        own, place = (rows[wins], columns[wins]), (rows[wins] + top, columns[wins] + left)
        self.colours[place] = np.broadcast_to(colours, (*alpha.shape, 3))[own]
        self.alpha[place], self.owners[place] = alpha[own], self.count

    def glow(self, sketch: Sketch, tint: str, spread: float, halo: float, whiteness: float = 0.3) -> None:
        core = sketch.field()
        alpha = core + (1 - core) * np.clip(ndimage.gaussian_filter(core, spread) * halo - 0.008, 0, 1)
        self.add(alpha, mix(colour(tint), colour("#ffffff"), core * whiteness), sketch.left, sketch.top)

    def save(self, path: Path) -> None:
        alpha = self.alpha * (ndimage.maximum_filter(self.owners, 3) == self.owners)
        # Cutting shapes apart leaves scraps of their halos.
        parts, count = ndimage.label(alpha, np.ones((3, 3)))
        alpha *= (ndimage.maximum(alpha, parts, range(count + 1)) > 0.2)[parts]
        save_with_palette(path, self.colours, alpha)


def save_with_palette(path: Path, colours: Field, alpha: Field) -> None:
    """It takes a third of the bytes. Colour counts for less where it is faint."""
    shown, weight = alpha > 0, np.sqrt(alpha[alpha > 0])[:, None]
    samples = np.round(np.hstack([colours[shown] * weight, weight * 2]).astype(np.float64) * 64) / 64
    distinct, index = np.unique(samples, axis=0, return_inverse=True)
    centres, nearest = kmeans2(distinct, min(PALETTE, len(distinct)), minit="++", seed=1)
    palette = np.hstack([centres[:, :3] * 2 / centres[:, 3:], (centres[:, 3:] / 2) ** 2])
    pixels = np.zeros(alpha.shape, np.uint8)
    pixels[shown] = nearest[index] + 1
    image = Image.fromarray(pixels, "P")
    image.putpalette(bytes(4) + np.round(np.clip(palette, 0, 1) * 255).astype(np.uint8).tobytes(), "RGBA")
    image.save(path, optimize=True)
