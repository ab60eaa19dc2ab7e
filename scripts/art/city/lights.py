"""The layer of lights that the player switches on, which is the same in every scene."""

import numpy as np
from scipy import ndimage

from ..drawing import ramp
from . import plan
from .compose import ripples
from .overlay import FAINTEST, Overlay, sketch_around
from .paint import MIDDLE, SHORE, WIDTH, Box, Point, Y, colour, spot
from .windows import FIRST_WAKING_BAND, HOMES, PIECES, waking_groups

NEON = ("#5fe3ff", "#ff6fb5", "#ffc857")


def corners(boxes: list[Box]) -> list[Point]:
    return [corner for box in boxes for corner in (box[:2], box[2:])]


def is_in_sight(band: int, point: Point) -> bool:
    x, y = (round(at) for at in point)
    return 0 <= x < WIDTH and plan.cover_before(band)[y, x] < 0.5


def windows(overlay: Overlay) -> None:
    for group in waking_groups():
        sketch = sketch_around(corners(group.windows), 8)
        for window in group.windows:
            sketch.box(window, 130 if MIDDLE[0] < window[0] < MIDDLE[1] else 235)
        overlay.glow(sketch, group.tint, 2.4, 0.85, 0)


def neon(overlay: Overlay) -> None:
    for index, band in list(enumerate(plan.skyline()))[FIRST_WAKING_BAND:]:
        for line in band.row.neon:
            if all(is_in_sight(index, point) for point in line):
                sketch = sketch_around(line, 14)
                sketch.line(line, 2, 255)
                overlay.glow(sketch, NEON[int(np.mean(line, axis=0)[0] / 50) % len(NEON)], 4.5, 2.4, 0.55)


def pieces(overlay: Overlay) -> None:
    """The outlines of those at the top of the stack, and of the one on the crane."""
    for band in plan.skyline():
        for letter in sorted(band.row.pieces.keys() & set("TLI")):
            cubes = band.row.pieces[letter]
            sketch = sketch_around(corners(cubes), 12)
            for cube in cubes:
                sketch.box(cube, 255)
            depth = ndimage.distance_transform_edt(sketch.field() > 0.5)
            alpha = (depth > 1) * (0.2 + 0.8 * np.exp(-np.clip(depth - 3, 0, None) / 1.6))
            overlay.add(alpha, colour(PIECES[letter][0]), sketch.left, sketch.top)


def necklace(overlay: Overlay) -> None:
    """Bulbs along the bridge's cable."""
    for start in range(plan.BRIDGE_TOWERS[0] - 370, WIDTH, 45):
        bulbs = [(x, plan.cable_at(x)) for x in range(start, start + 45, 9)]
        sketch = sketch_around(bulbs, 12)
        for bulb in bulbs:
            sketch.oval(bulb, 1.8, 1.8, 255)
        overlay.glow(sketch, "#ffcf80", 4, 3, 0.6)


def reflections(overlay: Overlay) -> None:
    random, chop = np.random.default_rng(4), ripples(2)
    waves = 0.12 + 0.88 * ramp(ripples(1), -0.3, 0.7)
    clear = np.clip(1 - plan.foreground() - plan.bridge().surfaces[..., 0], 0.05, 1) * ramp(Y, SHORE + 2, SHORE + 8)
    tints = [*HOMES, *HOMES, *(tint for tint, _ in PIECES.values())]
    for x in [*range(20, 1000, 34), *range(1500, 1760, 44), *range(2060, WIDTH, 44)]:
        centre = (x + random.uniform(-5, 5) - chop * 2.6, SHORE + random.uniform(18, 44))
        streak = spot(centre, random.uniform(3.5, 6), random.uniform(24, 44))
        alpha = np.maximum(streak * waves * clear * 0.6, FAINTEST) * (streak > 0.04) * (Y > SHORE + 2)
        overlay.add(alpha, colour(random.choice(tints)))


def lights() -> Overlay:
    overlay = Overlay()
    for part in (windows, neon, pieces, necklace, reflections):
        part(overlay)
    return overlay
