"""Marks of a brush on paper, as vector shapes."""

import numpy as np
from numpy.typing import ArrayLike

from ..curves import Points, Random, arc, normals, wobble
from ..svg import BOTTOM, LEFT, RIGHT, Svg, line, numbers, polygon

INK = "#23201f"
PAPER = "#f3ecdb"
VERMILION = "#cf4229"


def ribbon(random: Random, spine: Points, widths: ArrayLike, rough: float = 0.2) -> str:
    """A wet stroke. Its `widths` are spread evenly along it."""
    count = len(spine)
    half = np.interp(np.linspace(0, 1, count), np.linspace(0, 1, np.size(widths)), widths) / 2
    sides = [half * (1 + rough * wobble(random, count, count / 5, 0.8)) for _ in range(2)]
    across = normals(spine)
    return polygon(np.vstack([spine + across * sides[0][:, None], (spine - across * sides[1][:, None])[::-1]]))


def flick(start: ArrayLike, reach: Points, bend: float, width: float) -> str:
    """A quick curved stroke, pointed at both ends."""
    across = np.array([-reach[1], reach[0]]) / np.hypot(*reach)
    out, back = reach * 0.4 + across * (bend + width), reach * -0.6 + across * (bend - width)
    return f"M{numbers(start)}q{numbers([out, reach, back, -reach])}"


def blot(random: Random, centre: ArrayLike, radius: ArrayLike, rough: float, count: int = 40) -> str:
    swell = wobble(random, count + 1, 5, 0.6)
    swell -= np.linspace(swell[0], swell[-1], count + 1)
    return polygon(centre + arc((0, 0), radius, count=count) * (1 + rough * swell[:, None]))


def dry(svg: Svg, random: Random, spine: Points, width: float, colour: str, opacity: float) -> None:
    """A stroke of separate bristles, each of which skips."""
    path, across = line(spine), normals(spine).mean(0)
    for offset in np.arange(-width / 2, width / 2, 2.5):
        with svg.placed(across * offset):
            dashes = np.round(random.uniform([4, 4] * 3, [90, 46] * 3))
            svg.stroke(path, colour, random.choice([1, 1.5, 2]), opacity, dashes)


def wash(svg: Svg, random: Random, centre: ArrayLike, radius: ArrayLike, colour: str, opacity: float) -> None:
    """A pool of thin colour: the same blot several times over, turned, so that its edge is soft."""
    path = blot(random, (0, 0), 100, 0.22, 70)
    with svg.placed(centre, np.divide(radius, 100)):
        for size in np.linspace(0.5, 1, 6):
            with svg.placed(random.normal(0, 7, 2), size, random.uniform(0, 360)):
                svg.fill(path, colour, opacity / 6)


def grain(svg: Svg, random: Random, paper: str) -> None:
    """The paper's tooth and fibres, over everything. Each speck is a dash of one long zigzag."""
    for colour, width, opacity, dash, laps in ((paper, 1.6, 0.3, 1.5, 30), ("#8a7550", 1, 0.11, 5, 9)):
        lap = np.stack([random.uniform(-500, 500, 12), np.tile([0, BOTTOM], 6)], 1).round()
        step = round((RIGHT - LEFT + 600) / laps)
        zigzag = np.vstack([lap + (LEFT - 300 + step * number, 0) for number in range(laps)])
        dashes = [dash, 23, dash / 3, 41, dash * 2, 13, dash / 2, 31]
        svg.stroke(line(zigzag), colour, width, opacity, dashes, cap="butt")
