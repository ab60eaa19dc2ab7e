"""One row of buildings. It records shapes and windows, which each scene lights in its own way."""

from dataclasses import dataclass

import numpy as np

from .paint import SHORE, Box, Ink, Point, Sketch


def surface(tone: float = 0.3, turned: float = 0) -> Ink:
    """Red is coverage, green how much of the sky it reflects, and blue how far it faces sideways."""
    return 255, round(tone * 255), round(turned * 255)


STEEL = surface(0.2)


@dataclass
class Facade:
    """A grid of windows, by column and row."""

    windows: dict[tuple[int, int], Box]
    is_office: bool


class Row:
    def __init__(self, seed: int, pitch: float) -> None:
        self.random = np.random.default_rng(seed)
        self.pitch = pitch
        self.sketch = Sketch()
        self.facades: list[Facade] = []
        self.beacons: list[Point] = []
        # Lines of coloured light on the crowns of towers.
        self.neon: list[list[Point]] = []
        # The cubes of each piece, by its letter.
        self.pieces: dict[str, list[Box]] = {}

    def _hide(self, box: Box) -> None:
        left, top, right, bottom = box
        for facade in self.facades:
            facade.windows = {
                place: window
                for place, window in facade.windows.items()
                if window[2] < left or window[0] > right or window[3] < top or window[1] > bottom
            }

    def block(self, box: Box, tone: float, style: str = "grid", side: float = 0.24) -> None:
        """A front with windows, a side wall, and a ledge."""
        left, top, right, bottom = box
        self._hide(box)
        corner = right - (right - left) * side
        self.sketch.box(box, surface(tone))
        self.sketch.box((corner, top, right, bottom), surface(tone * 0.8, 0.75))
        columns, floor = int((corner - left - 3) / self.pitch), self.pitch * 1.3
        start = (left + corner - columns * self.pitch) / 2
        wide, tall = {"grid": (0.56, 0.55), "bands": (0.84, 0.42), "ribs": (0.46, 0.76)}[style]
        windows = {}
        for row in range(int((bottom - top - 7) / floor)):
            y = round(top + 6 + row * floor)
            if style != "ribs":
                self.sketch.box((corner + 2, y, right - 2, y + floor * 0.4), surface(tone * 0.7, 0.45))
            for column in range(columns):
                x = round(start + (column + (1 - wide) / 2) * self.pitch)
                windows[column, row] = (x, y, x + round(self.pitch * wide), y + round(floor * tall))
                self.sketch.box(windows[column, row], surface(tone + 0.2))
        self.sketch.box((left, top, right, top + 1.5), surface(tone + 0.35, 0.5))
        self.facades.append(Facade(windows, style != "grid"))

    def mast(self, x: float, foot: float, height: float) -> None:
        self.sketch.polygon([(x - 2, foot), (x - 0.4, foot - height), (x + 0.4, foot - height), (x + 2, foot)], STEEL)
        self.beacons.append((x, foot - height))

    def _clutter(self, left: float, right: float, top: float) -> None:
        """What stands on a flat roof."""
        random, unit = self.random, self.pitch
        x = random.uniform(left + unit, right - unit * 2)
        self.sketch.box((x - unit * 0.7, top - unit * random.uniform(0.5, 1.1), x + unit * 1.6, top), STEEL)
        x = random.uniform(left + unit, right - unit)
        if random.random() < 0.3:
            tank = [(-0.6, 0.6), (-0.6, 1.7), (0, 2.2), (0.6, 1.7), (0.6, 0.6)]
            self.sketch.polygon([(x + dx * unit, top - dy * unit) for dx, dy in tank], STEEL)
            for leg in (-0.45, 0.45):
                self.sketch.line([(x + leg * unit, top), (x + leg * unit, top - unit)], 1, STEEL)
        elif random.random() < 0.6:
            self.sketch.line([(x, top), (x, top - unit * random.uniform(2, 4))], 1, STEEL)

    def tower(self, x: float, width: float, height: float, kind: str | None = None) -> None:
        random = self.random
        kinds = ["flat", "flat", "stepped", "stepped", "slanted", "pointed", "notched", "domed"]
        kind = kind or (random.choice(kinds) if height > width * 1.6 else "flat")
        tone, style = random.uniform(0.1, 0.42), random.choice(["grid", "grid", "bands", "ribs"])
        left, right, top = round(x - width / 2), round(x + width / 2), round(SHORE - height)
        corner = right - width * 0.24
        if kind == "stepped":
            for inset, drop in ((0.27, 0), (0.13, 0.34), (0, 0.85)):
                self.block((left + width * inset, top + width * drop, right - width * inset, SHORE), tone, style)
            if height > 230:
                self.mast(x, top, width * 0.6)
                self.neon.append([(left + width * 0.13, top + width * 0.34), (right - width * 0.13, top + width * 0.34)])
        elif kind == "notched":
            self.block((left, top, x + width * 0.1, SHORE), tone, style)
            self.block((left + width * 0.25, top + width * 0.55, right, SHORE), tone + 0.06, style)
            self._clutter(left, x + width * 0.3, top)
        else:
            self.block((left, top, right, SHORE), tone, style)
        if kind == "flat":
            self._clutter(left, right, top)
        elif kind == "slanted":
            peak = (corner, top - width * 0.62)
            self.sketch.polygon([(left, top), peak, (corner, top)], surface(tone + 0.25))
            self.sketch.polygon([(corner, top), peak, (right - 0.5, top - width * 0.4), (right - 0.5, top)], surface(tone, 0.9))
            self.neon.append([(left + 1, top - 1), peak])
        elif kind == "pointed":
            peak = (x, top - width * 0.7)
            self.sketch.polygon([(left + 3, top), peak, (corner, top)], surface(tone + 0.15))
            self.sketch.polygon([(corner, top), peak, (right - 3, top)], surface(tone, 0.9))
            self.mast(x, peak[1] + 5, width * 0.4)
        elif kind == "domed":
            arc = [(x + np.cos(a) * width * 0.36, top - np.sin(a) * width * 0.42) for a in np.linspace(0, np.pi, 20)]
            self.sketch.polygon(arc, surface(tone + 0.15))
            self.sketch.polygon([*arc[:10], (x + width * 0.16, top - width * 0.2), (x + width * 0.2, top)], surface(tone, 0.8))
            self.sketch.line([(x, top - width * 0.4), (x, top - width * 0.66)], 1.5, STEEL)

    def spire(self, x: float, width: float, height: float) -> None:
        """The tallest tower, in tiers."""
        top = SHORE - height
        for share, drop in ((0.2, 0), (0.38, 22), (0.58, 52), (0.8, 104), (1, 210)):
            left, right = round(x - width * share / 2), round(x + width * share / 2)
            self.block((left, top + drop, right, SHORE), 0.3, "ribs")
            self.neon.append([(left + 1, top + drop), (right - 1, top + drop)])
        self.mast(x, top, 74)

    def stack(self, left: float, side: float, floors: list[str]) -> None:
        """A tower of cubes, from the top down. Cubes with the same letter are one piece."""
        tones = {letter: self.random.uniform(0.08, 0.5) for letter in sorted(set("".join(floors)))}
        for row, floor in enumerate(floors):
            top = SHORE - (len(floors) - row) * side
            for column, letter in enumerate(floor):
                x = left + column * side
                if letter != " ":
                    self.sketch.box((x + side, top + 1, x + side * 1.28, top + side), surface(0.25, 0.8))
                    self.block((x, top, x + side, top + side), tones[letter], side=0.03)
                    self.pieces.setdefault(letter, []).append((x, top, x + side, top + side))

    def crane(self, x: float, foot: float, height: float, reach: float, side: float) -> None:
        """It is lowering a T piece."""
        top, line = foot - height, self.sketch.line
        for rail in (-4, 4):
            line([(x + rail, foot), (x + rail, top)], 1.5, STEEL)
        line([(x + (4 if n % 2 else -4), y) for n, y in enumerate(np.arange(top, foot, 8))], 1, STEEL)
        back, tip = x - reach * 0.36, x + reach * 1.12
        line([(back, top), (tip, top)], 2, STEEL)
        line([(x, top - 7), (tip - np.sign(reach) * 8, top - 7)], 1, STEEL)
        line([(along, top - 7 * (n % 2)) for n, along in enumerate(np.linspace(x, tip, 19))], 1, STEEL)
        line([(back, top), (x, top - 28), (x + reach * 0.7, top - 7)], 1, STEEL)
        self.mast(x, top, 30)
        self.sketch.box((back - 7, top, back + 7, top + 11), STEEL)
        self.sketch.box((x - 8, top, x + 8, top + 11), STEEL)
        hook, load = x + reach, top + 36
        line([(hook, top), (hook, load - 14)], 1, STEEL)
        line([(hook - side, load), (hook, load - 14), (hook + side, load)], 1, STEEL)
        for column, row in ((-1, 0), (0, 0), (1, 0), (0, 1)):
            left, y = hook + (column - 0.5) * side, load + row * side
            self.sketch.box((left + side, y + 1, left + side * 1.2, y + side), surface(0.25, 0.9))
            self.block((left, y, left + side, y + side), 0.4, side=0.03)
            self.pieces.setdefault("T", []).append((left, y, left + side, y + side))

    def needle(self, x: float, height: float) -> None:
        """A television tower."""
        pod = SHORE - height * 0.74
        self._hide((x - 12, pod, x + 12, SHORE))
        self.sketch.polygon([(x - 12, SHORE), (x - 3.5, pod), (x + 3.5, pod), (x + 12, SHORE)], surface(0.3))
        self.sketch.polygon([(x + 4, SHORE), (x + 1, pod), (x + 3.5, pod), (x + 12, SHORE)], surface(0.3, 0.8))
        self.sketch.polygon([(x - 5, pod + 22), (x - 25, pod + 2), (x + 25, pod + 2), (x + 5, pod + 22)], STEEL)
        self.sketch.oval((x, pod), 28, 6, surface(0.35))
        self.sketch.oval((x, pod - 8), 17, 6, surface(0.45, 0.3))
        self.sketch.box((x - 3, pod - 40, x + 3, pod), STEEL)
        self.sketch.oval((x, pod - 38), 7, 3, STEEL)
        self.mast(x, pod - 38, height * 0.26 - 38)
        self.neon.append([(x - 24, pod + 1), (x + 24, pod + 1)])

    def fill(self, outline: dict[float, float], widths: tuple[float, float], spacing: float) -> None:
        """Ordinary buildings, up to the height that the outline gives for each x."""
        x, plots = -20.0, []
        while x < max(outline):
            width = self.random.uniform(*widths)
            height = np.interp(x, list(outline), list(outline.values())) * self.random.uniform(0.5, 1)
            plots.append((x, width, height))
            x += width * spacing * self.random.uniform(0.7, 1.3)
        for x, width, height in sorted(plots, key=lambda plot: -plot[2]):
            if height > 12:
                self.tower(x, width, height)
