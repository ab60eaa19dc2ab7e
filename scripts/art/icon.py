"""The program's icon: a T over the slot that it fills, in the default skin's tiles."""

from pathlib import Path

import numpy as np
from PIL import Image

from .default_pictures import COLOURS, SIDE, tile
from .drawing import box_distance, grid, mix, ramp, rgb, save

ICON_SIDE = 128
MARGIN = SIDE // 2
TILES = {
    (0, 0): "purple",
    (1, 0): "purple",
    (2, 0): "purple",
    (1, 1): "purple",
    (0, 2): "cyan",
    (2, 2): "orange",
}


def write(path: Path) -> None:
    x, y = grid(3 * SIDE + 2 * MARGIN)
    pixels = mix(rgb("#161b3f"), rgb("#2c3576"), ramp(y, -1, 1))
    for seed, ((column, row), name) in enumerate(TILES.items()):
        top, left = MARGIN + row * SIDE, MARGIN + column * SIDE
        place = np.s_[top : top + SIDE, left : left + SIDE]
        pixels[place] = mix(pixels[place], *tile(rgb(COLOURS[name]), seed))
    save(path, pixels, ramp(box_distance(x, y, 0.97, 0.3), 0.004, -0.004))
    Image.open(path).resize((ICON_SIDE, ICON_SIDE), Image.Resampling.LANCZOS).save(path, optimize=True)
