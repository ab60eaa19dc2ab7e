"""Lit glass tubes, and the wall that they hang on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..curves import Random
from ..drawing import blend
from ..svg import BOTTOM, LEFT, RIGHT, WHOLE_SCENE, Svg

PINK, RED, ORANGE, YELLOW = "#ff3c9e", "#ff3450", "#ff8424", "#ffd830"
GREEN, CYAN, BLUE, VIOLET, WHITE = "#28f078", "#20e0ff", "#3c6cff", "#b048ff", "#c8d8ff"

BRICK, COURSE = 108, 40


class Sign(NamedTuple):
    """Tubes by colour, drawn around their own origin, and the pool of light that they cast there."""

    tubes: dict[str, str]
    light: str
    reach: tuple[int, int]


class Hung(NamedTuple):
    sign: Sign
    at: tuple[int, int]
    # Negative to mirror it.
    scale: float = 1
    degrees: float = 0


def halo(svg: Svg, path: str, colour: str, width: float, reach: float) -> None:
    """Many faint strokes, each narrower than the last, stand in for a blur."""
    for share in np.linspace(1, 0, round(reach / 5), endpoint=False):
        svg.stroke(path, colour, round(width + 2 * reach * share**1.7, 1), round(0.022 + 0.13 * (1 - share) ** 2, 3))


def glass(svg: Svg, path: str, colour: str, width: float) -> None:
    for share, white in ((1, 0.05), (0.66, 0.45), (0.34, 0.9)):
        svg.stroke(path, blend(colour, "#ffffff", white), width * share)


def lit(svg: Svg, path: str, colour: str, width: float, reach: float) -> None:
    halo(svg, path, colour, width, reach)
    glass(svg, path, colour, width)


def unlit(svg: Svg, path: str, colour: str, width: float) -> None:
    with svg.placed((2, 4)):
        svg.stroke(path, "#000000", width, 0.4)
    svg.stroke(path, blend(colour, "#282438", 0.78), width)
    svg.stroke(path, "#ffffff", width / 4, 0.16)


def bricks(svg: Svg, random: Random) -> None:
    """Shadows and mortar, over the light. Dashes of one wide stroke darken a brick here and there."""
    for number, y in enumerate(range(0, BOTTOM, COURSE)):
        left = LEFT - number % 2 * BRICK // 2
        for opacity in (0.12, 0.2):
            dashes = BRICK * random.integers(1, [3, 5] * 3)
            start = left - BRICK * random.integers(3)
            svg.stroke(f"M{start} {y + COURSE // 2}H{RIGHT}", "#000000", COURSE, opacity, dashes, cap="butt")
        svg.stroke(f"M{left} {y + 6}H{RIGHT}", "#ffffff", 2, 0.035, (BRICK - 8, 8), cap="butt")
        svg.stroke(f"M{left - 2} {y + 22}H{RIGHT}", "#030208", COURSE - 5, 0.55, (5, BRICK - 5), cap="butt")
        svg.stroke(f"M{LEFT} {y + 2}H{RIGHT}", "#030208", 5, 0.6)
    # Pits, as the dashes of a zigzag.
    lap = "l310 1080 -420-1080 -260 1080 431-1080"
    svg.stroke(f"M{LEFT - 200} 0{lap * 48}", "#000000", 2.5, 0.2, (2, 13, 1, 29, 4, 7, 1, 19), cap="butt")


def wall(svg: Svg, random: Random, colour: str, signs: Sequence[Hung]) -> None:
    svg.fill(WHOLE_SCENE, colour)
    for sign, at, scale, _ in signs:
        svg.glow(at, np.multiply(sign.reach, abs(scale) * 1.25), sign.light, 0.42)
    bricks(svg, random)
    for sign, at, scale, degrees in signs:
        size = abs(scale)
        with svg.placed(np.add(at, (5, 11)), (scale, size), degrees):
            svg.stroke("".join(sign.tubes.values()), "#000000", 9 / size, 0.45)
        with svg.placed(at, (scale, size), degrees):
            for tint, path in sign.tubes.items():
                halo(svg, path, tint, 8 / size, 34 / size)
            for tint, path in sign.tubes.items():
                glass(svg, path, tint, 8 / size)


def small_sign(scene: Svg, layer: Svg, path: str, at: ArrayLike, colour: str, degrees: float = 0) -> None:
    """Dark in the scene, and lit in one of its layers."""
    with scene.placed(at, 1, degrees):
        unlit(scene, path, colour, 5)
    with layer.placed(at, 1, degrees):
        layer.glow((0, 0), 44, colour, 0.4)
        lit(layer, path, colour, 5, 12)
