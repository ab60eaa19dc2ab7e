"""The default skin's tiles and background."""

from pathlib import Path

import numpy as np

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


def background(width: int = 1600, height: int = 900) -> Pixels:
    """A night sky over far ridges of stacked blocks."""
    x, y = np.meshgrid((np.arange(width) + 0.5) / height, (np.arange(height) + 0.5) / height)
    sky = mix(rgb("#0d1129"), rgb("#232a5c"), ramp(y, 0, 0.85))
    for colour, (cx, cy), reach, strength in (
        ("#6a3d8f", (1.45, 0.92), 0.62, 0.55),
        ("#1d6f86", (0.28, 0.86), 0.58, 0.50),
    ):
        sky = mix(sky, rgb(colour), strength * np.exp(-((x - cx) ** 2 + (y - cy) ** 2 * 1.6) / reach**2))

    random = np.random.default_rng(7)
    for _ in range(130):
        cx, cy = random.uniform(0, width / height), random.uniform(0, 0.8) ** 1.5
        glow = np.exp(-((x - cx) ** 2 + (y - cy) ** 2) * (height / random.uniform(0.8, 1.4)) ** 2)
        sky = mix(sky, WHITE, glow * random.uniform(0.12, 0.5))

    for block, level, colour, strength in (
        (20, 0.76, "#1a2050", 0.55),
        (30, 0.84, "#131840", 0.75),
        (45, 0.93, "#0b0f2a", 0.90),
    ):
        columns = width // block + 1
        swell = noise(block, (columns // 3, 1), (columns, 1))[0] * 1.3
        dip = 2.2 * np.cos(np.linspace(0, 2 * np.pi, columns))
        tops = (np.round(level * height / block + swell - dip) * block / height).repeat(block)[:width]
        seams = (np.arange(width) % block == 0)[None, :] | (np.arange(height) % block == 0)[:, None]
        sky = mix(sky, rgb(colour), (y > tops) * strength * np.where(seams, 0.84, 1))

    # An ordered dither hides the bands of a dark gradient, and still packs small.
    dither = np.tile(np.array([[-3, 1], [3, -1]]) / 8 / 255, (height // 2, width // 2))
    return sky + dither[..., None]


def write(folder: Path) -> None:
    for seed, (name, colour) in enumerate(COLOURS.items()):
        save(folder / "tiles" / f"{name}.png", *tile(rgb(colour), seed))
    save(folder / "tiles" / "ghost.png", *ghost())
    save(folder / "background.png", background())
