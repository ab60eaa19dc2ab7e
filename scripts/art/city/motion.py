"""The layers that move: stars, beacons, weather and what flies over."""

import numpy as np
from scipy import ndimage

from ..drawing import mix, ramp
from . import plan
from .lights import is_in_sight
from .overlay import Overlay, sketch_around
from .paint import HEIGHT, MIDDLE, SHORE, WIDTH, Field, Point, X, Y, colour, ink, spot


def beside_the_board(random: np.random.Generator) -> float:
    """An x, most often one that a 16:9 window shows."""
    return WIDTH / 2 + random.choice([-1, 1]) * random.triangular(300, 620, WIDTH / 2 - 20)


def beacons() -> Overlay:
    overlay = Overlay()
    points = [point for index, band in enumerate(plan.skyline()) for point in band.row.beacons if index >= 2 and is_in_sight(index, point)]
    for point in points + plan.bridge().row.beacons:
        if not MIDDLE[0] + 200 < point[0] < MIDDLE[1] - 200:
            sketch = sketch_around([point], 16)
            sketch.oval(point, 2.2, 2.2, 255)
            overlay.glow(sketch, "#ff3848", 4.5, 4.5, 0.35)
    return overlay


def stars(overlay: Overlay, picture: Field, count: int, lowest: float) -> None:
    """Only where the sky is dark."""
    random, brightness = np.random.default_rng(9), ndimage.maximum_filter(ndimage.uniform_filter(picture[..., 1], 9), 25)
    dx, dy = np.abs(np.mgrid[-14:15, -14:15])
    while count:
        x, y, size = int(beside_the_board(random)), int(random.uniform(20, lowest)), random.uniform(0.6, 1.1)
        if brightness[y, x] < 0.24 and overlay.alpha[y - 15 : y + 15, x - 15 : x + 15].sum() == 0:
            rays = np.exp(-dx / (3.2 * size) - dy**2 / 0.6) + np.exp(-dy / (3.2 * size) - dx**2 / 0.6)
            alpha = np.clip(rays * 0.75 + 0.5 * np.exp(-np.hypot(dx, dy) / (2.2 * size)) - 0.015, 0, 1)
            overlay.add(alpha, colour(random.choice(["#ffffff", "#cfe0ff", "#ffe8c8"])), x - 14, y - 14)
            count -= 1


def glints(overlay: Overlay, x: float, tint: str, lowest: float) -> None:
    """On the water under the sun or the moon."""
    random = np.random.default_rng(3)
    for y in np.arange(SHORE + 12, lowest, 11):
        near = (y - SHORE) / (HEIGHT - SHORE)
        centre, length = (x + random.normal(0, 20 + 42 * near), y), random.uniform(8, 15) * (1 + 1.4 * near)
        overlay.add(np.clip(spot(centre, length, 1 + near) - 0.03, 0, 1) * 0.9, colour(tint))


def shimmer(overlay: Overlay, picture: Field) -> None:
    """Rays that stand on the brightest part of the aurora."""
    green = ndimage.gaussian_filter(picture[:470, :, 1], 6)
    for x in (150, 300, 420, 540, 790, 880, 1690, 1790, 1880, 1970, 2060, 2200, 2350):
        foot = int(green[:, x].argmax())
        rise = foot - Y
        aside = X - x + (x - WIDTH / 2) * rise / 4200
        alpha = np.exp(-((aside / 13) ** 2)) * ramp(rise, -22, 6) * ramp(rise, 230, 0)
        overlay.add(np.clip(alpha * 0.42 - 0.008, 0, 1), colour("#8dffd8"))


def _fork(random: np.random.Generator, start: Point, end: Point, depth: int) -> list[Point]:
    if depth == 0:
        return [start]
    length = np.hypot(end[0] - start[0], end[1] - start[1])
    middle = ((start[0] + end[0]) / 2 + random.normal(0, length * 0.11), (start[1] + end[1]) / 2 + random.normal(0, length * 0.04))
    return _fork(random, start, middle, depth - 1) + _fork(random, middle, end, depth - 1)


def lightning() -> Overlay:
    """It strikes the masts."""
    overlay, random = Overlay(), np.random.default_rng(5)
    for start, end in (((590, 20), (682, 206)), ((1905, 170), (1800, 482)), ((2230, 70), (2128, 330)), ((330, 90), (452, 308))):
        bolt = [*_fork(random, start, end, 6), end]
        sketch = sketch_around(bolt, 90)
        for index in (12, 24, 37):
            x, y = bolt[index]
            sketch.line(_fork(random, (x, y), (x + random.uniform(-60, 60), y + random.uniform(45, 80)), 4), 1, 190)
        sketch.line(bolt, 2.5, 255)
        core = sketch.field()
        core *= ramp(np.arange(len(core))[:, None] + sketch.top, start[1], start[1] + 50)
        halo = ndimage.gaussian_filter(core, 4) * 1.5 + ndimage.gaussian_filter(core, 24) * 5.5
        overlay.add(np.clip(core + halo - 0.012, 0, 1), mix(colour("#9fb0ff"), colour("#ffffff"), core), sketch.left, sketch.top)
    return overlay


def meteors() -> Overlay:
    overlay = Overlay()
    for (x, y), heading in (((800, 130), 1), ((1730, 90), -1), ((430, 200), 1), ((2120, 70), -1)):
        along = (x - X) * heading * 0.92 + (y - Y) * 0.39
        aside = (x - X) * heading * 0.39 - (y - Y) * 0.92
        overlay.add(np.exp(-((aside / 1.2) ** 2)) * ramp(along, -3, 1) * ramp(along, 150, 0) ** 2, colour("#e4f0ff"))
    return overlay


def rain() -> Overlay:
    overlay, random = Overlay(), np.random.default_rng(6)
    for index in range(36):
        x, y, length = 40 + index * 68, random.uniform(0, HEIGHT - 120), random.uniform(58, 92)
        streak = np.exp(-(((X - x + (Y - y) * 0.2) / 0.9) ** 2)) * ramp(Y, y, y + length) * ramp(Y, y + length + 4, y + length)
        overlay.add(streak * random.uniform(0.26, 0.5), colour("#c4dcff"))
    return overlay


def snow() -> Overlay:
    overlay, random = Overlay(), np.random.default_rng(8)
    for index in range(30):
        size = random.uniform(1.5, 2.9)
        flake = spot((40 + index * 82, random.uniform(10, HEIGHT - 10)), size, size)
        overlay.add(np.clip(flake * 1.1 - 0.12, 0, 0.85), colour("#e4fff8"))
    return overlay


def airship(centre: Point, hull: str, belly: str) -> Overlay:
    """Its sign shows an S piece."""
    (x, y), overlay = centre, Overlay()
    sketch = sketch_around([centre], 70, "RGBA")
    dark = (*ink(hull), 255)
    for side in (-1, 1):
        sketch.polygon([(x - 30, y), (x - 45, y + side * 16), (x - 55, y + side * 16), (x - 52, y)], dark)
    sketch.box((x - 8, y + 12, x + 17, y + 21), dark)
    sketch.oval((x, y), 52, 16, dark)
    for window in range(4):
        sketch.box((x - 4 + window * 5, y + 17, x - 1 + window * 5, y + 19.5), (*ink("#ffd58f"), 255))
    for column, row in ((1, 0), (2, 0), (0, 1), (1, 1)):
        left, top = x - 9 + column * 7, y - 8 + row * 7
        sketch.box((left, top, left + 6, top + 6), (*ink("#6ff0c0"), 255))
    pixels = sketch.field()
    down, across = np.mgrid[-70:70, -70:70]
    lit = ramp(down / 16 + across / 110, -0.5, 1.5) * (np.hypot(across / 53, down / 16.5) < 1) * (pixels[..., 1] < 0.5)
    overlay.add(pixels[..., 3], mix(pixels[..., :3], colour(belly), lit), sketch.left, sketch.top)
    return overlay


def balloons() -> Overlay:
    overlay = Overlay()
    for (x, y), size, tint in (((1740, 215), 1.0, "#ff7a6e"), ((1890, 120), 0.6, "#ffc857"), ((840, 105), 0.72, "#62d4f0")):
        sketch = sketch_around([(x, y)], 60, "RGBA")
        turns = np.linspace(-0.7, np.pi + 0.7, 30)
        for width, fill in ((1, ink(tint)), (0.72, ink("#ffeedd")), (0.3, ink(tint, 0.9))):
            dome = [(np.cos(turn) * 26, -np.sin(turn) * 26) for turn in turns]
            sketch.polygon([(x + dx * width * size, y + dy * size) for dx, dy in [(5, 34), *dome, (-5, 34)]], (*fill, 255))
        basket = (*ink("#2a2448"), 255)
        for side in (-1, 1):
            sketch.line([(x + side * 5 * size, y + 33 * size), (x + side * 3 * size, y + 42 * size)], 1, basket)
        sketch.box((x - 4 * size, y + 41 * size, x + 4 * size, y + 47 * size), basket)
        pixels = sketch.field()
        shade = ramp(np.arange(pixels.shape[1])[None, :] + sketch.left, x - 24 * size, x + 26 * size) * 0.6
        overlay.add(pixels[..., 3], mix(pixels[..., :3], colour("#3a3c80"), shade), sketch.left, sketch.top)
    return overlay
