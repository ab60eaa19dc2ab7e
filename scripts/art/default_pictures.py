"""The default skin's tiles and scenes."""

from pathlib import Path

import numpy as np

from .city import files as city
from .drawing import Pixels, box_distance, grid, mix, noise, ramp, rgb, save

SIDE = 128
PIXEL = 2 / SIDE

# From bright to dark, so that they differ without their hue too.
COLOURS = {
    "yellow": "#ffe04a",
    "cyan": "#3fd8f0",
    "orange": "#ff9a2e",
    "green": "#2cb14f",
    "red": "#ee3d52",
    "purple": "#9a3ad6",
    "blue": "#2450d8",
    "grey": "#79819a",
}
WHITE = rgb("#ffffff")
SHADOW = rgb("#0a0c24")


def tile(colour: Pixels, seed: int) -> tuple[Pixels, Pixels]:
    x, y = grid(SIDE)
    edge = box_distance(x, y, 0.975, 0.15)
    face = box_distance(x, y, 0.70, 0.07)
    grain = 0.016 * noise(seed, (5, 40), (SIDE, SIDE)) + 0.010 * noise(seed + 50, (48, 48), (SIDE, SIDE))
    flat = mix(colour, WHITE, 0.16 * ramp(x * 0.45 + y, 0.3, -1.1))
    flat = mix(flat, SHADOW, 0.13 * ramp(x * 0.45 + y, -0.1, 1.1)) * (1 + grain[..., None])

    upright = ramp(np.abs(y) - np.abs(x), -0.03, 0.03)
    light = upright * np.where(y < 0, 0.50, -0.42) + (1 - upright) * np.where(x < 0, 0.20, -0.24)
    bevel = mix(mix(colour, WHITE, np.maximum(light, 0)), SHADOW, np.maximum(-light, 0))

    pixels = mix(flat, bevel, ramp(face, -0.02, 0.02))
    pixels = mix(pixels, WHITE, 0.22 * ramp(np.abs(face), 0.035, 0) * ramp(x + y, 0.2, -1.0))
    pixels = mix(pixels, SHADOW, 0.35 * ramp(edge, -0.06, 0))
    return pixels, ramp(edge, PIXEL, -PIXEL)


def ghost() -> tuple[Pixels, Pixels]:
    edge = box_distance(*grid(SIDE), 0.93, 0.17)
    alpha = ramp(edge, PIXEL, -PIXEL) * (0.10 + 0.42 * ramp(edge, -0.13 - PIXEL, -0.13 + PIXEL))
    return np.ones((SIDE, SIDE, 3)) * rgb("#dfe6ff"), alpha


def write(folder: Path) -> None:
    for seed, (name, colour) in enumerate(COLOURS.items()):
        save(folder / "tiles" / f"{name}.png", *tile(rgb(colour), seed))
    save(folder / "tiles" / "ghost.png", *ghost())
    city.write(folder / "scenes")
