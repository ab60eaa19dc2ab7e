"""The connected sheet: a tube that runs round each piece."""

from pathlib import Path

import numpy as np

from ..drawing import Pixels, grid, mix, ramp, rgb
from ..indexed import save_indexed

SIDE = 64
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
# The second sixteen rows have inner corners.
FORMS = 16
# In cells: from the edge to the middle of the tube, and the radius of its bends.
MARGIN, BEND = 0.15, 0.15

# The sheet's columns after garbage and the ghost, each with how strongly it lights its inside.
# They differ in lightness as well as in hue.
PIECES = (
    ("#ff2450", 0.24),
    ("#ff9018", 0.28),
    ("#ffdc18", 0.34),
    ("#00b844", 0.22),
    ("#20dcff", 0.33),
    ("#1c48ff", 0.25),
    ("#b424ff", 0.2),
)
GARBAGE = "#7c809c"
# A pixel's colour depends only on its depth inside the tube's line, so these are the palette.
DEPTHS = np.concatenate([np.linspace(-0.19, -0.076, 5), np.linspace(-0.06, 0.06, 9), np.linspace(0.076, 0.32, 14)])
WHITE = rgb("#ffffff")


def depth(form: int) -> Pixels:
    """How far each pixel is inside the tube's line, in cells."""
    x, y = grid(SIDE)
    from_side, from_end = (1 - np.abs(x)) / 2, (1 - np.abs(y)) / 2
    joins_across = form & np.where(x < 0, LEFT, RIGHT) > 0
    joins_along = form & np.where(y < 0, UP, DOWN) > 0
    across = np.where(joins_across, 1, from_side) - MARGIN - BEND
    along = np.where(joins_along, 1, from_end) - MARGIN - BEND
    inside = BEND - np.hypot(np.minimum(across, 0), np.minimum(along, 0)) + np.maximum(np.minimum(across, along), 0)
    is_inner_corner = joins_across & joins_along & (form >= FORMS)
    return np.where(is_inner_corner, np.hypot(from_side, from_end) - MARGIN, inside)


def tube(colour: str, fill: float, core: float) -> Pixels:
    off = np.abs(DEPTHS)
    glass = ramp(off, 0.074, 0.046)
    halo = np.where(DEPTHS < 0, 0.62 * ramp(off, 0.19, 0), fill + (0.8 - fill) * ramp(off, 0.37, 0) ** 2)
    shade = mix(rgb(colour), WHITE, core * ramp(off, 0.042, 0.004))
    return np.column_stack([shade, glass + (1 - glass) * halo])


def ghost() -> Pixels:
    """A thin line with nothing inside it."""
    return np.column_stack([np.tile(WHITE, (len(DEPTHS), 1)), 0.5 * ramp(np.abs(DEPTHS), 0.04, 0.018)])


def write(path: Path) -> None:
    forms = []
    for form in range(2 * FORMS):
        is_read = form < FORMS or form & (UP | DOWN) and form & (LEFT | RIGHT)
        levels = np.abs(depth(form)[..., None] - DEPTHS).argmin(-1)
        forms.append(levels if is_read else np.zeros_like(levels))
    columns = [tube(GARBAGE, 0.3, 0.15), ghost(), *(tube(colour, fill, 0.3 + 1.8 * fill) for colour, fill in PIECES)]
    indices = np.hstack([np.vstack(forms) + column * len(DEPTHS) for column in range(len(columns))])
    save_indexed(path, indices, np.vstack(columns))
