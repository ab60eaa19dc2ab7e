"""Mountains, water and what is built on them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..curves import Points, Random, heading, wobble
from ..drawing import blend
from ..svg import Svg, line
from .brush import INK, VERMILION, blot, flick, ribbon

PAGODA_ROOF = "M-50-4q24 2 34-17h32q10 19 34 17q-8 9-26 9h-48q-18 0-26-9z"
BOAT = "M-80-16q60 20 150 2l14-8q-12 24-40 28h-90q-24-4-34-22zM-26-5q2-26 22-26h22q18 4 18 25z"
BOATMAN = "M-60-10l3-24h8l5 27zM-69-34l16-13 16 12z"


@dataclass(frozen=True)
class Painter:
    svg: Svg
    random: Random
    paper: str
    # Of the summits, of the slopes below them, and of what is far away.
    summit: str
    slope: str
    distance: str
    # Below 1 a mountain is a pillar, and above it a cone.
    taper: float = 1.0

    def ridge(self, x: float, top: float, half: float, height: float, step: float = 9) -> Points:
        count = round(2 * np.hypot(half, height) / step)
        across = np.linspace(-1, 1, count)
        fall = (np.hypot(across, 0.12) - 0.12) ** (2 - self.taper) / 0.887 ** (2 - self.taper)
        crags = wobble(self.random, count, 7, 0.52), wobble(self.random, count, 9, 0.5)
        xs = x + half * (across + self.random.uniform(-0.2, 0.2) * fall + 0.07 * crags[0])
        return np.stack([xs, top + height * fall + min(height, 2 * half) * 0.075 * crags[1] * (1 - fall**4)], 1)

    def far_range(self, peaks: Points, strength: float) -> None:
        """Each peak is x, top, half its width and its height."""
        paint = self.svg.downwards((0, self.distance, 1), (0.4, self.distance, 0.5), (0.9, self.distance, 0))
        for peak in peaks:
            path = line(self.ridge(*peak, step=13))
            self.svg.fill(path, paint, strength)
            self.svg.stroke(path, paint, 2, strength * 0.4)
            with self.svg.placed(self.random.uniform((-70, 50), (70, 90))):
                self.svg.fill(path, paint, strength * 0.4)

    def mountain(self, x: float, top: float, half: float, height: float, strength: float, storeys: int = 0) -> None:
        """A summit with lower crags in front of it, and a pagoda on top if it has `storeys`."""
        ridge = self.ridge(x, top, half, height)
        if storeys:
            # The summit is levelled until it is as wide as the pagoda.
            level = next(y for y in np.sort(ridge[:, 1]) if np.ptp(ridge[ridge[:, 1] <= y, 0]) > 56)
            ledge = ridge[ridge[:, 1] <= level, 0]
            ridge[:, 1] = np.maximum(ridge[:, 1], level)
            self.pagoda(((ledge.min() + ledge.max()) / 2, level - 4), storeys)
        self.crag(ridge, strength)
        for number, depth in enumerate(np.linspace(0.16, 0.6, round(height / 130))):
            side = (-1) ** number * self.random.uniform(0.35, 0.8) * depth**0.7
            size = self.random.uniform(0.42, 0.56)
            self.crag(self.ridge(x + half * side, top + height * depth, half * size, height * size), strength)

    def crag(self, ridge: Points, strength: float) -> None:
        svg, path = self.svg, line(ridge)
        summit, slope = (blend(self.paper, colour, strength) for colour in (self.summit, self.slope))
        mist = blend(self.paper, slope, 0.4)
        svg.fill(
            path,
            svg.downwards(
                (0, summit, 1), (0.34, slope, 1), (0.62, mist, 0.9), (0.8, self.paper, 0.5), (1, self.paper, 0)
            ),
        )
        ink = svg.downwards((0, INK, 1), (0.4, INK, 0.7), (0.8, INK, 0))
        self.texture(ridge, ink, strength)
        # Broken lines of several widths add up to one that swells and thins.
        svg.stroke(path, ink, 1.2, strength * 0.7)
        for width, shift in ((2.6, 1), (4.5, 2)):
            with svg.placed((0, shift)):
                dashes = np.round(self.random.uniform(8, [70, 24 * width] * 3))
                svg.stroke(path, ink, width, strength * 0.5, dashes)
        self.trees(ridge, strength)

    def texture(self, ridge: Points, ink: str, strength: float) -> None:
        """Broad shadows, and fine strokes that follow the slopes."""
        random, peak = self.random, ridge[np.argmin(ridge[:, 1])]
        height = ridge[:, 1].max() - peak[1]
        for count, width, length, opacity in (
            (height / 42, 15, 0.4, 0.1),
            (height / 42, 8, 0.3, 0.13),
            (height / 15, 1.7, 0.13, 0.5),
        ):
            marks = []
            for _ in range(round(count)):
                index = round(random.uniform(0.14, 0.8) * len(ridge))
                side, inset = np.sign(ridge[index, 0] - peak[0]), random.uniform(0.25, 1) ** 0.5
                start = peak + (ridge[index] - peak) * (inset, 1) + (0, 8 + (1 - inset) * height * 0.25)
                slant = np.degrees(np.arctan2(np.ptp(ridge[:, 0]) / 2, height)) * inset * random.uniform(0.3, 0.9)
                reach = heading(90 - side * slant) * height * length * random.uniform(0.4, 1)
                marks.append(flick(start, reach, -side * random.uniform(0, 6), width))
            self.svg.fill("".join(marks), ink, opacity * strength)

    def trees(self, ridge: Points, strength: float) -> None:
        """Far firs and dots of moss, in clumps."""
        random, marks = self.random, []
        for clump in random.uniform(0.25, 0.75, 2):
            for index in np.round(clump * len(ridge) + random.normal(0, 1.6, 3)).astype(int):
                x, y = ridge[np.clip(index, 0, len(ridge) - 1)] + (0, 4)
                fir = "l1-6-8 1 7-6-5 0 5-5-3-1 4-9 3 9-2 1 5 5-5 0 7 6-8-1 0 6z"
                marks.append(
                    f"M{x:.0f} {y:.0f}{fir}" if random.random() < 0.6 else f"M{x:.0f} {y - 5:.0f}q5-6 10 0-5 5-10 0"
                )
        self.svg.fill("".join(marks), INK, 0.8 * strength)

    def bank(self, x: float, y: float, half: float) -> None:
        """A low shore with rocks."""
        for opacity, scale in ((0.25, 1), (0.3, 0.7), (0.6, 0.45)):
            spine = np.linspace((x - half * scale, y), (x + half * scale, y), 30) + self.random.normal(0, (24, 3))
            colour = self.slope if scale == 1 else INK
            self.svg.fill(ribbon(self.random, spine, np.array([0, 16, 26, 12, 0]) * scale, 0.6), colour, opacity)

    def ripples(self, low: ArrayLike, high: ArrayLike, count: int) -> None:
        for colour, width, length, opacity in ((self.distance, 7, 330, 0.16), (INK, 1.5, 130, 0.4)):
            starts = self.random.uniform(low, high, (count, 2))
            reaches = [np.array([length * self.random.uniform(0.3, 1), 0]) for _ in starts]
            self.svg.fill("".join(flick(*mark, 1, width) for mark in zip(starts, reaches)), colour, opacity)

    def disc(self, at: ArrayLike, radius: float, colour: str) -> None:
        """The sun or the moon."""
        self.svg.glow(at, radius * 2.6, colour, 0.22)
        path = blot(self.random, (0, 0), 200, 0.014, 110)
        for degrees, opacity in ((0, 0.5), (70, 0.45), (160, 0.4)):
            with self.svg.placed(at, radius / 200, degrees):
                self.svg.fill(path, self.svg.downwards((0, colour, 1), (1, colour, 0.7)), opacity)

    def pagoda(self, at: ArrayLike, storeys: int) -> None:
        with self.svg.placed(at, 0.8):
            for storey in range(storeys):
                with self.svg.placed((0, -26 - 36 * storey), (1 - 0.1 * storey, 1)):
                    self.svg.fill("M-22 0h44v34h-44z", VERMILION, 0.9)
                    self.svg.fill("M-13 8h7v13h-7zM6 8h7v13h-7z", self.paper, 0.9)
                    self.svg.fill(PAGODA_ROOF, INK, 0.92)
            self.svg.fill(f"M-9 {-10 - 36 * storeys}q8-6 9-38q1 32 9 38z", INK, 0.92)

    def boat(self, at: ArrayLike, scale: float) -> None:
        with self.svg.placed(at, (scale, abs(scale))):
            self.svg.fill(BOAT + BOATMAN, INK, 0.88)
            self.svg.stroke("M-38-52l-62 76", INK, 1.8, 0.9)
            self.svg.stroke("M-60 13h110M-36 21h70M-10 29h30", INK, 3, 0.2, (30, 7, 14, 9))
