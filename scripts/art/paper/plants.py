"""Branches, leaves and flowers, close to the eye."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..curves import Points, Random, arc, heading, normals, spline, wobble
from ..drawing import blend
from ..svg import Svg, ellipse, line, polygon
from .brush import INK, PAPER, blot, dry, flick, ribbon

BAMBOO_LEAF = "M0 0q14-12 40-11q34 2 80 15q-50 6-80 5q-28-1-40-9z"
MAPLE_LEAF = "M0 8l-15 7 4-10-17-8 15-3-6-17 14 10 5-19 5 19 14-10-6 17 15 3-17 8 4 10z"
PETAL = "M0 0q-14-8-10-17q4-7 10-5q7-2 10 5q4 9-10 17z"
TRUNK = "M-5 0q6-22 0-36l-24-26 26 19q6-22 5-50q5 28 1 48l28-23-27 31q3 20 2 37z"
LOTUS_PETAL = "M0 0q-24-26 0-62q24 36 0 62z"


def limb(svg: Svg, random: Random, knots: Points, width: float, depth: int) -> Points:
    """A crooked branch and its twigs. Gives places along the thin parts."""
    spine = spline(knots, 9)
    spine += normals(spine) * wobble(random, len(spine), len(spine) / 7, 0.3)[:, None] * (4 + width / 3)
    places = [spine[len(spine) // 3 :: 2]]
    for number, share in enumerate(np.linspace(0.25, 0.85, 2 * depth)):
        index = round(share * (len(spine) - 2))
        dx, dy = spine[-1] - spine[0]
        degrees = np.degrees(np.arctan2(dy, dx)) + (-1) ** number * random.uniform(28, 58)
        length = np.hypot(dx, dy) * random.uniform(0.32, 0.5) * (1.15 - share * 0.7)
        twig = spine[index] + np.cumsum([(0, 0), *heading(degrees + random.normal(0, 14, 2)) * length / 2], 0)
        places.append(limb(svg, random, twig, max(4, width * (1 - share) * 0.55), depth - 1))
    svg.fill(ribbon(random, spine, [width, width * 0.7, width * 0.4, 1.5], 0.25), INK, 0.9)
    if width > 20:
        dry(svg, random, spine[: len(spine) // 2], width * 0.5, PAPER, 0.45)
    return np.vstack(places)


def blossom(svg: Svg, random: Random, at: ArrayLike, scale: float, colour: str) -> None:
    with svg.placed(at, scale, random.integers(6) * 12):
        petals = "".join(ellipse(*point, 9) for point in arc((0, 0), 11, count=5)[:5])
        svg.fill(petals, colour, 0.8)
        svg.fill(ellipse(0, 0, 8), blend(colour, "#9c1030", 0.6), 0.7)
        svg.stroke(line(arc((0, 0), 6, count=7)), INK, 2, 0.8, (0.1, 5))
        svg.fill(ellipse(0, 0, 3), "#f5d36a")


def maple_leaf(svg: Svg, random: Random, at: ArrayLike, scale: float, opacity: float = 0.85) -> None:
    with svg.placed(at, scale, 120 + 15 * random.integers(9)):
        svg.fill(MAPLE_LEAF, random.choice(["#c8371f", "#dd6424", "#e39a2d", "#a82a22"]), opacity)
        svg.stroke("M0 16V-18M-15-14L0 3L15-14", "#5a1810", 1, 0.5 * opacity)


def bamboo(svg: Svg, random: Random, knots: Points, width: float, colour: str, opacity: float) -> None:
    joints = spline(knots, width * 4 + 70)
    for number, (low, high) in enumerate(zip(joints, joints[1:])):
        spine = np.linspace(low, high + (0, 7), 12)
        svg.fill(
            ribbon(random, spine, width * np.array([1.25, 0.95, 0.9, 0.9, 0.95, 1.25]), 0.06), colour, opacity * 0.85
        )
        dry(svg, random, spine[[1, -2]], width * 0.5, PAPER, 0.4)
        svg.fill(flick(high + (-width * 0.8, 1), np.array([width * 1.6, 0]), 5, 4), INK, opacity)
        if number >= len(joints) // 3:
            side = (-1) ** number
            reach = heading(-90 + side * random.uniform(40, 65)) * random.uniform(80, 150)
            svg.fill(flick(high, reach, side * -12, 2.5), colour, opacity)
            for share in (0.55, 1):
                for degrees in 90 - side * 42 + np.linspace(-48, 48, 3 + (share == 1)):
                    place = high + reach * share + heading(degrees) * 6
                    with svg.placed(place, round(random.uniform(0.6, 1.1), 1), degrees + random.normal(0, 9)):
                        svg.fill(BAMBOO_LEAF, colour, opacity * random.choice([0.6, 0.85, 1]))


def needles(svg: Svg, random: Random, places: Points, under: str) -> None:
    """Fans of pine needles, each on a patch of colour."""
    fan = "".join(line([(0, 0), tip]) for tip in arc((0, 0), (42, 30), 185, 355, 13))
    patch = blot(random, (0, -12), (46, 22), 0.2, 20)
    for place in places:
        with svg.placed(place, round(random.uniform(0.8, 1.15), 1), 8 * random.integers(-2, 3)):
            svg.fill(patch, under, 0.45)
            svg.stroke(fan, INK, 1.4, 0.85)


def lotus(svg: Svg, at: ArrayLike, scale: float) -> None:
    paint = svg.downwards((0, "#d6406a", 1), (0.55, "#f2a9b4", 1), (1, "#fbeee2", 1))
    with svg.placed(at, scale):
        for degrees in (-72, 72, -22, 22, -46, 46, 0):
            with svg.placed((0, 0), (1, 0.8 if degrees == 0 else 1), degrees):
                svg.fill(LOTUS_PETAL, paint, 0.9)
                svg.stroke(LOTUS_PETAL, "#a52a50", 1.2, 0.6)


def lily_pad(svg: Svg, random: Random, at: ArrayLike, radius: float, colour: str) -> None:
    rim = arc((0, 0), (60, 17), 100, 430, 22)
    with svg.placed(at, (random.choice([-1, 1]) * radius / 60, radius / 60)):
        svg.fill(polygon([(0, 0), *rim]), svg.downwards((0, colour, 0.45), (1, colour, 0.9)))
        svg.stroke("".join(line([(0, 0), tip]) for tip in rim[1::3] * 0.85), INK, 1, 0.35)
        svg.stroke(line(rim), INK, 1.6, 0.6, (50, 14, 22, 30))


def grove(svg: Svg, random: Random, places: Points, colours: Sequence[str]) -> None:
    """Trees in the middle distance. Each colour of their leaves is dabbed on as the dashes of a spiral."""
    turns = np.linspace(0.1, 1, 36)
    spiral = line(heading(turns * 1700) * turns[:, None] * (26, 14) + random.normal(0, 2, (36, 2)))
    for place in places:
        size = round(random.uniform(0.75, 1.15), 1)
        with svg.placed(place, (random.choice([-size, size]), size)):
            svg.fill(TRUNK, INK, 0.85)
            for clump in ((-30, -66), (4, -96), (32, -70)):
                with svg.placed(clump):
                    for number, colour in enumerate(colours):
                        svg.stroke(spiral, colour, 11 - 3 * number, 0.65, (1, 7 + 4 * number, 2, 10 + number))


def reeds(svg: Svg, random: Random, x: float, y: float, count: int) -> None:
    for opacity in (0.3, 0.8):
        blades = [
            flick((x + random.normal(0, 40), y), heading(random.normal(-82, 13)) * random.uniform(90, 260), -22, 3)
            for _ in range(count)
        ]
        svg.fill("".join(blades), INK, opacity)
