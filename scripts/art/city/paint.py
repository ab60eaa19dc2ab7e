"""The scenes' size, and painting on arrays of that size."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

from ..drawing import rgb

# 21:9. A 16:9 window shows x from 300 to 2220, and a 4:3 one from 540 to 1980.
WIDTH, HEIGHT = 2520, 1080
# The board and its panels.
MIDDLE = (780, 1740)
SHORE = 800

Field = NDArray[np.float32]
Point = tuple[float, float]
Box = tuple[float, float, float, float]
Ink = tuple[int, int, int]

X = np.arange(WIDTH, dtype=np.float32)[None, :]
Y = np.arange(HEIGHT, dtype=np.float32)[:, None]
WHITE: Ink = (255, 255, 255)


def colour(code: str) -> Field:
    return rgb(code).astype(np.float32)


def ink(code: str, strength: float = 1) -> Ink:
    red, green, blue = (round(channel * 255 * strength) for channel in rgb(code))
    return red, green, blue


def gradient(value: Field, stops: dict[float, str]) -> Field:
    """The colour for each value, with the corners between stops rounded off."""
    places = np.linspace(min(stops), max(stops), 2048)
    colours = np.array([colour(code) for code in stops.values()])
    table = np.stack([np.interp(places, list(stops), channel) for channel in colours.T], axis=1)
    table = ndimage.gaussian_filter1d(table, 50, axis=0, mode="nearest").astype(np.float32)
    index = np.clip((value - places[0]) / (places[-1] - places[0]), 0, 1) * 2047
    return table[index.astype(np.int32)]


def spot(centre: Point, across: float, down: float) -> Field:
    return np.exp(-(((X - centre[0]) / across) ** 2)) * np.exp(-(((Y - centre[1]) / down) ** 2))


def screen(under: Field, light: Field, share: Field | None = None) -> Field:
    """Adds light, which never passes white."""
    light = light if share is None else light * share[..., None]
    return under + (1 - under) * np.clip(light, 0, 1)


def resized(field: Field, width: int, height: int) -> Field:
    image = Image.fromarray(field.astype(np.float32))
    return np.asarray(image.resize((width, height), Image.Resampling.BICUBIC))


def blur(field: Field, across: float, down: float | None = None) -> Field:
    """A wide blur is done at a lower resolution."""
    if field.ndim == 3:
        return np.dstack([blur(field[..., channel], across, down) for channel in range(field.shape[2])])
    down = across if down is None else down
    height, width = field.shape
    step_x, step_y = max(int(across / 2.5), 1), max(int(down / 2.5), 1)
    small = resized(field, width // step_x, height // step_y)
    small = ndimage.gaussian_filter(small, (down / step_y, across / step_x), mode="nearest")
    return resized(small, width, height)


def shifted(field: Field, right: float, down: float) -> Field:
    height, width = field.shape
    rows = np.clip(np.arange(height) - round(down), 0, height - 1)
    return field[rows][:, np.clip(np.arange(width) - round(right), 0, width - 1)]


def sample(field: Field, x: Field, y: Field, mode: str = "nearest") -> Field:
    return ndimage.map_coordinates(field, np.broadcast_arrays(y, x), order=1, mode=mode)


def fractal(
    seed: int, across: float, down: float, octaves: int = 5, gain: float = 0.5, size: tuple[int, int] = (WIDTH, HEIGHT)
) -> Field:
    """Noise with a deviation near 1, whose largest bumps are so many pixels across and down."""
    random, (width, height) = np.random.default_rng(seed), size
    total = np.zeros((height, width), np.float32)
    for octave in range(octaves):
        cells = (int(height / down * 2**octave) + 2, int(width / across * 2**octave) + 2)
        total += resized(random.standard_normal(cells), width, height) * gain**octave
    return total / total.std()


class Sketch:
    """Shapes with smooth edges, on black."""

    SCALE = 2

    def __init__(self, mode: str = "RGB", bounds: Box = (0, 0, WIDTH, HEIGHT)) -> None:
        self.left, self.top, right, bottom = (round(side) for side in bounds)
        self.image = Image.new(mode, ((right - self.left) * self.SCALE, (bottom - self.top) * self.SCALE))
        self.draw = ImageDraw.Draw(self.image)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [((x - self.left) * self.SCALE, (y - self.top) * self.SCALE) for x, y in points]

    def box(self, box: Box, fill: Ink | int) -> None:
        left, top, right, bottom = (round(side) for corner in self._scaled([box[:2], box[2:]]) for side in corner)
        self.draw.rectangle((left, top, max(right - 1, left), max(bottom - 1, top)), fill)

    def polygon(self, points: Sequence[Point], fill: Ink | int) -> None:
        self.draw.polygon(self._scaled(points), fill)

    def line(self, points: Sequence[Point], width: float, fill: Ink | int) -> None:
        self.draw.line(self._scaled(points), fill, max(round(width * self.SCALE), 1), joint="curve")

    def oval(self, centre: Point, across: float, down: float, fill: Ink | int) -> None:
        x, y = centre
        self.draw.ellipse(self._scaled([(x - across, y - down), (x + across, y + down)]), fill)

    def field(self) -> Field:
        return np.asarray(self.image.reduce(self.SCALE), np.float32) / 255
