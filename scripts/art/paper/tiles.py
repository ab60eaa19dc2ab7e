"""Squares of watercolour, each with a pen line round it and its own mark."""

from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from ..curves import Points, Random, parse, spline, wobble
from ..drawing import Pixels, box_distance, grid, mix, noise, ramp, rgb
from ..indexed import save_reduced
from .brush import INK, PAPER

SIDE = 80

# From light to dark, so that they differ without their hue too. Each mark is strokes from -1 to 1.
TILES = {
    "yellow": ("#f5cf45", ".1,-.3 -.22,-.22 -.28,.12 0,.3 .28,.1 .24,-.18"),
    "cyan": ("#6cbfcc", "-.42,.06 -.2,-.1 0,0 .2,.1 .42,-.06"),
    "orange": ("#f0922e", "-.3,.3 0,-.02 .32,-.3"),
    "green": ("#4f9650", "0,.34 -.1,0 -.3,-.24; 0,.34 .1,0 .32,-.3"),
    "red": ("#cf3c30", "-.28,-.28 0,0 .3,.28; .28,-.28 0,.02 -.28,.28"),
    "purple": ("#7c4092", "-.34,.2 -.16,-.04 0,-.26; 0,-.26 .16,-.04 .34,.2"),
    "blue": ("#24498f", "-.34,-.17 0,-.2 .34,-.17; -.34,.2 0,.17 .34,.19"),
    "grey": ("#9b968c", "-.7,.2 -.25,-.24 .2,-.7; -.62,.64 0,0 .64,-.62; -.2,.7 .25,.26 .7,-.2"),
}
BORDER = "-.88,-.86 0,-.9 .9,-.87; .87,-.92 .9,0 .87,.9; .92,.87 0,.9 -.9,.87; -.87,.92 -.9,0 -.87,-.9"
CORNERS = "-.82,-.4 -.83,-.6 -.82,-.82; -.82,-.82 -.6,-.83 -.4,-.82"


def pen(random: Random, strokes: list[Points], width: float) -> Pixels:
    """How much ink each pixel gets. Each stroke starts heavy and thins."""
    pixels, ink = np.dstack(grid(SIDE)), np.zeros((SIDE, SIDE))
    for knots in strokes:
        line = spline(knots + random.normal(0, 0.012, knots.shape), 0.01)
        half = width * (np.linspace(1.2, 0.65, len(line)) + 0.22 * wobble(random, len(line), 4))
        distance, nearest = KDTree(line).query(pixels)
        ink = np.maximum(ink, ramp(distance - half[nearest], 1.5 / SIDE, -1.5 / SIDE))
    return ink


def strokes(text: str) -> list[Points]:
    return [parse(stroke) for stroke in text.split(";")]


def tile(seed: int, colour: str, mark: str) -> tuple[Pixels, Pixels]:
    random, (x, y) = np.random.default_rng(seed), grid(SIDE)
    coarse, medium, fine = (noise(seed * 3 + at, (cells, cells), (SIDE, SIDE)) for at, cells in enumerate((3, 8, 26)))
    edge = box_distance(x, y, 0.9, 0.1)
    # Pigment gathers at the edge of a wash, and at the edge of a bloom where water ran back into it.
    bloom = np.hypot(x + 0.4, y + 0.45) + 0.14 * coarse + 0.07 * medium + 0.02 * fine
    density = 0.82 + 0.08 * coarse + 0.04 * medium + 0.035 * fine + 0.3 * ramp(edge, -0.22, 0)
    density += 0.2 * ramp(bloom, 1.35, 0.85) - 0.46 * ramp(bloom, 0.9, 0.66)
    paper = rgb(PAPER)
    wash = paper * (rgb(colour) / paper) ** density[..., None]
    is_light = rgb(colour) @ (0.3, 0.59, 0.11) > 0.55
    wash = mix(wash, rgb(colour) ** 2.5 * 0.7 if is_light else paper, 0.45 * pen(random, strokes(mark), 0.058))
    ink = pen(random, strokes(BORDER), 0.056)
    return mix(wash, rgb(INK), np.maximum(ink * 0.92, edge > 0)), np.maximum(ink, edge <= 0)


def ghost() -> tuple[Pixels, Pixels]:
    """Four corners in pen, round the thinnest wash."""
    corners = [stroke * flip for stroke in strokes(CORNERS) for flip in ((1, 1), (1, -1), (-1, 1), (-1, -1))]
    ink = pen(np.random.default_rng(9), corners, 0.055)
    thin = 0.09 * ramp(box_distance(*grid(SIDE), 0.82, 0.05), 0.02, -0.02)
    return np.ones((SIDE, SIDE, 3)) * rgb(INK), np.maximum(0.8 * ink, thin)


def write(folder: Path) -> None:
    for seed, (name, (colour, mark)) in enumerate(TILES.items()):
        save_reduced(folder / f"{name}.png", *tile(seed, colour, mark), 32)
    save_reduced(folder / "ghost.png", *ghost(), 12)
