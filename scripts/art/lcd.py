"""The brick-game skin: dark segments on a grey-green screen."""

from pathlib import Path

import numpy as np

from . import drawing, lcd_scenes
from .drawing import Pixels, rgb

INK = rgb("#1d2419")
SCREEN = rgb("#9aa889")


def brick(core: bool = True) -> Pixels:
    """Ten pixels a side: a frame, a gap and a core, and a gap to the next brick."""
    rings = np.abs(np.arange(10) - 4)
    ring = np.maximum.outer(rings, rings)
    return ((ring == 4) | ((ring <= 2) & core)).astype(np.float64)


def write(folder: Path) -> None:
    ink = np.ones((10, 10, 3)) * INK
    for name in ("cyan", "yellow", "purple", "green", "red", "blue", "orange"):
        drawing.save(folder / "tiles" / f"{name}.png", ink, brick())
    drawing.save(folder / "tiles" / "grey.png", ink, brick() * 0.55)
    drawing.save(folder / "tiles" / "ghost.png", ink, brick(core=False) * 0.5)
    lcd_scenes.write(folder / "scenes", brick(), SCREEN, INK)
