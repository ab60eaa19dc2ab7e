"""The flat, high-contrast skin. Its hues stay apart for the common kinds of colour blindness."""

from pathlib import Path

import numpy as np

from . import block_city
from .drawing import box_distance, grid, ramp, rgb, save

SIDE = 120
COLOURS = {
    "yellow": "#fff23d",
    "cyan": "#7fe3ff",
    "orange": "#ffa10a",
    "green": "#00b884",
    "red": "#f03c14",
    "purple": "#e878d8",
    "blue": "#2a66ff",
    "grey": "#8c8c8c",
}


def write(folder: Path) -> None:
    edge = box_distance(*grid(SIDE), 0.933, 0.0)
    inside = ramp(edge, 0.002, -0.002)
    flat = np.ones((SIDE, SIDE, 3))
    for name, colour in COLOURS.items():
        save(folder / "tiles" / f"{name}.png", flat * rgb(colour), inside)
    save(folder / "tiles" / "ghost.png", flat, inside * ramp(edge, -0.135, -0.131))
    save(folder / "scenes" / "1.png", np.ones((9, 16, 3)) * rgb("#202020"))
    lights = np.kron(block_city.skyline(), np.pad(np.ones((8, 8)), 1))
    save(folder / "scenes" / "lights.png", np.ones((*lights.shape, 3)) * rgb("#484848"), lights)
