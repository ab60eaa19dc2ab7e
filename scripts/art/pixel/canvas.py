"""A scene of 420 × 180 pixels, painted through masks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from ..drawing import rgb
from ..indexed import save_indexed

Mask = NDArray[np.bool_]
# From light to dark, with spaces between them.
Shades = str

WIDTH, HEIGHT = 420, 180
Y, X = np.mgrid[:HEIGHT, :WIDTH]
CHECKER = (X + Y) % 2 == 0
BAYER = np.array([[1, 5], [7, 3]])[Y % 2, X % 2] / 8


def box(left: float, top: float, width: float, height: float) -> Mask:
    return (X >= left) & (X < left + width) & (Y >= top) & (Y < top + height)


def disc(x: float, y: float, across: float, down: float | None = None) -> Mask:
    return np.hypot((X - x) / (across + 0.4), (Y - y) / ((down or across) + 0.4)) <= 1


def shape(points: ArrayLike, width: int = 0) -> Mask:
    """A polygon, or with a `width` a line."""
    image, corners = Image.new("1", (WIDTH, HEIGHT)), np.round(points).ravel().tolist()
    if width:
        ImageDraw.Draw(image).line(corners, 1, width)
    else:
        ImageDraw.Draw(image).polygon(corners, 1)
    return np.asarray(image)


def moved(mask: Mask, right: int, down: int) -> Mask:
    return mask[np.clip(Y - down, 0, HEIGHT - 1), np.clip(X - right, 0, WIDTH - 1)]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def marks(drawing: str) -> NDArray[np.str_]:
    return np.array([list(row) for row in drawing.split()])


class Canvas:
    def __init__(self) -> None:
        self.indices = np.zeros((HEIGHT, WIDTH), int)
        # Index 0 is clear.
        self.colours: dict[str, int] = {}

    def paint(self, mask: Mask, colour: str) -> None:
        if mask.any():
            self.indices[mask] = self.colours.setdefault(colour, len(self.colours) + 1)

    def graded(self, mask: Mask, share: ArrayLike, shades: Shades, dither: float = 0.4) -> None:
        """In bands as `share` goes from 0 to 1, with dithered borders."""
        colours = shades.split()
        band = np.clip(np.floor(np.multiply(share, len(colours)) + (BAYER - 0.5) * dither), 0, len(colours) - 1)
        for index, colour in enumerate(colours):
            self.paint(mask & (band == index), colour)

    def solid(self, mask: Mask, shades: Shades, depth: int = 2) -> None:
        """Lit from the upper left."""
        light, middle, dark = shades.split()
        self.paint(mask, middle)
        self.paint(mask & ~moved(mask, -depth, -depth), dark)
        self.paint(mask & ~moved(mask, -depth - 1, -depth - 1) & CHECKER, dark)
        self.paint(mask & ~(moved(mask, 1, 1) & moved(mask, 0, 1)) & moved(mask, -1, 0), light)

    def sprite(self, drawing: str, x: int, bottom: int, shades: Shades) -> None:
        """Each digit of the drawing is an index into `shades`."""
        cells = marks(drawing)
        for index, colour in enumerate(shades.split()):
            rows, columns = np.nonzero(cells == str(index))
            places = (rows + bottom - len(cells)) * WIDTH + columns + x - cells.shape[1] // 2
            self.paint(np.isin(Y * WIDTH + X, places), colour)

    def save(self, path: Path, size: Sequence[int] = (WIDTH, HEIGHT)) -> None:
        palette = np.array([(0, 0, 0, 0), *((*rgb(colour), 1) for colour in self.colours)])
        used, indices = np.unique(self.indices[: size[1], : size[0]], return_inverse=True)
        save_indexed(path, indices.reshape(size[::-1]), palette[used])
