"""The brick-game skin's scenes: unlit bricks, a sign in the sky for each, and a city to build."""

from pathlib import Path

import numpy as np

from . import block_city
from .drawing import Pixels, mix, save

UNLIT, SIGN, LIT = 0.07, 0.2, 0.26
# After the first scene, which has none: the moon, a cloud with rain, the aurora and the sun.
SIGNS = [
    ".##. ##.. ##.. ##.# .##.",
    ".##.. ##### ..... .#.#. #.#..",
    "#.... #.#.. #.#.# ..#.# ....#",
    "#.#.# .###. ##.## .###. #.#.#",
]


def write(folder: Path, brick: Pixels, screen: Pixels, ink: Pixels) -> None:
    empty = np.zeros((block_city.ROWS, block_city.COLUMNS))
    for number, sign in enumerate([empty, *(block_city.cells(sign, 33, 7) for sign in SIGNS)], 1):
        save(folder / f"{number}.png", mix(screen, ink, np.kron(np.where(sign, SIGN, UNLIT), brick)))
    # A trace of ink between a brick's frame and its core makes them one shape.
    joined = np.maximum(brick * LIT, np.pad(np.full((9, 9), 1 / 255), (0, 1)))
    for name, cells in (("lights", block_city.skyline()), ("twinkle", block_city.stars())):
        alpha = np.kron(cells, joined)
        save(folder / f"{name}.png", np.ones((*alpha.shape, 3)) * ink, alpha)
