"""Where everything stands. The tall and the bright are to the sides, clear of the board."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from .buildings import STEEL, Row, surface
from .paint import SHORE, WIDTH, Field, Point, Sketch

BRIDGE_FOOT = 838
BRIDGE_TOWERS = (1800, 2330)
BRIDGE_START = 1330
JETTY_FOOT = 1022
LANTERN = (668, 872)


@dataclass
class Band:
    """Things at one distance."""

    row: Row
    # The row's three channels: see `surface`.
    surfaces: Field
    # From 0, the nearest, to 1, where nothing can be told from the sky.
    distance: float
    lamps: list[Point]


def band(row: Row, distance: float, lamps: list[Point] | None = None) -> Band:
    return Band(row, row.sketch.field(), distance, lamps or [])


@cache
def skyline() -> list[Band]:
    """From far to near."""
    farthest = Row(3, 4)
    farthest.fill({0: 210, 600: 330, 1000: 210, 1300: 150, 1700: 150, 1840: 50, 1990: 50, 2150: 200, 2560: 170}, (18, 36), 0.7)
    far = Row(11, 5)
    far.fill({0: 230, 330: 330, 620: 400, 900: 250, 1260: 140, 1640: 220, 1790: 110, 1850: 30, 1980: 30, 2140: 240, 2560: 200}, (26, 48), 0.85)
    middle = Row(8, 7)
    middle.needle(2128, 470)
    middle.tower(600, 54, 235, "stepped")
    middle.tower(770, 62, 345, "slanted")
    middle.tower(2040, 56, 215, "stepped")
    middle.tower(2200, 64, 275, "slanted")
    middle.fill({0: 250, 300: 330, 700: 300, 1000: 190, 1260: 120, 1600: 190, 1760: 170, 1830: 0, 1990: 0, 2060: 170, 2300: 250, 2560: 190}, (42, 66), 1.0)
    near = Row(21, 9)
    near.spire(682, 104, 520)
    near.tower(345, 84, 370, "slanted")
    near.tower(130, 88, 330, "stepped")
    near.tower(868, 78, 270, "stepped")
    near.crane(452, SHORE - 200, 262, 92, 26)
    near.stack(476, 32, ["L  ", "L  ", "LLI", "S-I", "SSI", "-SI", "OOJ", "OOJ", "-JJ"])
    near.fill({0: 210, 300: 240, 420: 230, 520: 110, 660: 170, 800: 220, 1000: 130, 1260: 80, 1560: 130, 1720: 120, 1800: 0, 2040: 0, 2120: 120, 2560: 160}, (58, 90), 1.05)
    return [band(farthest, 0.74), band(far, 0.54), band(middle, 0.3), band(near, 0.1), waterfront()]


def waterfront() -> Band:
    row = Row(5, 7)
    row.fill({0: 62, 1700: 48, 1800: 0, 2040: 0, 2100: 44, 2560: 56}, (40, 84), 1.25)
    ashore = [x for x in range(6, WIDTH, 4) if not 1790 < x < 2040]
    for x in ashore:
        if np.sin(x / 37) + np.sin(x / 91 + 1) > -0.3:
            size = row.random.uniform(4, 9)
            row.sketch.oval((x, SHORE - 6 - row.random.uniform(0, 10)), size, size, surface(row.random.uniform(0, 0.15)))
    for left, right in ((0, 1800), (2030, WIDTH)):
        row.sketch.box((left, SHORE - 5, right, SHORE + 1), surface(0.1))
    return band(row, 0.02, [(x + row.random.uniform(-4, 4), SHORE - 9) for x in ashore[::7]])


def deck_at(x: float) -> float:
    return 742 + ((x - sum(BRIDGE_TOWERS) / 2) / 735) ** 2 * 50


def cable_at(x: float) -> float:
    first, second = BRIDGE_TOWERS
    top = 492
    if first <= x <= second:
        return 722 - (722 - top) * ((x - (first + second) / 2) / ((second - first) / 2)) ** 2
    along = min(abs(x - first), abs(x - second)) / 400
    return top + (deck_at(first - 400) - top) * (1.55 * along - 0.55 * along**2)


@cache
def bridge() -> Band:
    row = Row(2, 7)
    line, span = row.sketch.line, range(BRIDGE_START, WIDTH + 10, 10)
    hung = range(BRIDGE_TOWERS[0] - 400, WIDTH + 10, 5)
    line([(x, cable_at(x)) for x in hung], 3, STEEL)
    for x in hung[::3]:
        line([(x, cable_at(x)), (x, deck_at(x))], 0.5, STEEL)
    line([(x, deck_at(x)) for x in span], 5, STEEL)
    line([(x, deck_at(x) + 12) for x in span], 2.5, STEEL)
    line([(x, deck_at(x) + 12 * (n % 2)) for n, x in enumerate(span)], 1.5, STEEL)
    for x in range(BRIDGE_START, 1620, 70):
        row.sketch.box((x - 4, deck_at(x), x + 4, BRIDGE_FOOT - 16), STEEL)
    for x in BRIDGE_TOWERS:
        for leg in (-1, 1):
            inner, outer = x + leg * 10, x + leg * 17
            row.sketch.polygon([(inner, 482), (outer, 482), (outer + leg * 7, BRIDGE_FOOT), (inner + leg * 2, BRIDGE_FOOT)], surface(0.25, 0.1))
        for y in (490, 545, 605, 672):
            row.sketch.box((x - 14, y, x + 14, y + 10), STEEL)
            for leg in (-1, 1):
                row.sketch.polygon([(x + leg * 12, y + 9), (x + leg * 12, y + 19), (x + leg * 4, y + 9)], STEEL)
        for leg in (-1, 1):
            line([(x + leg * 14, 764), (x - leg * 14, 820)], 3, STEEL)
        row.sketch.box((x - 32, BRIDGE_FOOT - 15, x + 32, BRIDGE_FOOT), surface(0.15))
        row.beacons.append((x, 482))
    return band(row, 0.04, [(x, deck_at(x) - 6) for x in span[::3]])


@cache
def foreground(has_umbrella: bool = False) -> Field:
    """A jetty where somebody sits with a cat, and boats at anchor."""
    sketch, deck = Sketch("L"), JETTY_FOOT - 40
    sketch.box((0, deck, 716, deck + 9), 255)
    for x in range(702, 0, -74):
        sketch.box((x - 5, deck - (16 if x > 690 else 0), x + 5, JETTY_FOOT), 255)
        sketch.line([(x, deck + 6), (x - 74, JETTY_FOOT - 8)], 2.5, 255)
        if x < 520:
            sketch.box((x - 2.5, deck - 38, x + 2.5, deck), 255)
    for height in (35, 18):
        sketch.line([(0, deck - height), (480, deck - height)], 2.5, 255)

    x, y = LANTERN
    sketch.polygon([(x - 1.5, y + 10), (x + 1.5, y + 10), (x + 2.5, deck - 18), (x + 5, deck), (x - 5, deck), (x - 2.5, deck - 18)], 255)
    sketch.polygon([(x - 11, y - 9), (x, y - 19), (x + 11, y - 9)], 255)
    sketch.line([(x - 8, y - 9), (x - 5, y + 10), (x + 5, y + 10), (x + 8, y - 9)], 1.5, 255)

    x = 596
    body = [(-17, 0), (-15, -10), (-14, -27), (-10, -34), (-3, -37), (4, -37), (11, -33), (14, -24), (20, -8), (23, 0)]
    sketch.polygon([(x + dx, deck + dy) for dx, dy in body], 255)
    sketch.oval((x + 1, deck - 44), 7.5, 8.5, 255)
    sketch.oval((x - 4, deck - 53), 4, 4, 255)
    if has_umbrella:
        arc = np.linspace(0.1, np.pi + 0.1, 24)
        sketch.polygon([(x + 17 - np.cos(angle) * 36, deck - 56 - np.sin(angle) * 21) for angle in arc], 255)
        sketch.line([(x + 13, deck - 24), (x + 19, deck - 82)], 1.5, 255)
    x = 634
    sketch.oval((x, deck - 7), 7.5, 10, 255)
    sketch.oval((x, deck - 19), 5.5, 4.5, 255)
    for ear in (-1, 1):
        sketch.polygon([(x + ear * 5.5, deck - 19), (x + ear * 5, deck - 28), (x + ear * 0.5, deck - 22)], 255)
    sketch.line([(x + 4, deck), (x + 10, deck + 8), (x + 9, deck + 18), (x + 13, deck + 23)], 2.5, 255)
    return sketch.field()


@cache
def boat(x: float, foot: float, size: float) -> Field:
    sketch = Sketch("L")

    def placed(points: list[Point]) -> list[Point]:
        return [(x + dx * size, foot - dy * size) for dx, dy in points]

    sketch.polygon(placed([(-50, 13), (-10, 10), (42, 10), (37, 0), (-36, 0)]), 255)
    sketch.polygon(placed([(-14, 10), (-8, 17), (20, 17), (23, 10)]), 255)
    sketch.line(placed([(-8, 10), (-8, 108)]), 2 * size, 255)
    sketch.line(placed([(-8, 25), (34, 24)]), 4 * size, 255)
    sketch.line(placed([(-49, 13), (-8, 104), (41, 10)]), 0.5, 255)
    return sketch.field()


@cache
def cover_before(index: int) -> Field:
    """How much of each pixel is hidden by what is nearer than this band of the skyline."""
    return np.max([band.surfaces[..., 0] for band in [*skyline()[index + 1 :], bridge()]], axis=0)
