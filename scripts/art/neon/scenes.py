"""Five walls of signs. The small ones are dark until lines are cleared."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..curves import Points, Random, scatter
from ..svg import BOTTOM, LEFT, RIGHT, Svg
from . import signs
from .tubes import BLUE, CYAN, GREEN, ORANGE, PINK, VIOLET, WHITE, YELLOW, Hung, small_sign, wall


class Scene(NamedTuple):
    wall: str
    signs: Sequence[Hung]
    small: Sequence[str]
    colours: Sequence[str]


SCENES = (
    Scene(
        "#181028",
        (
            Hung(signs.flamingo(), (-690, 650), -1),
            Hung(signs.waves(5, BLUE, 2), (-700, 1020)),
            Hung(signs.palm(), (705, 570), 1),
            Hung(signs.waves(5, CYAN, 2), (705, 1020)),
            Hung(signs.sunset(), (-1120, 330), 0.8),
            Hung(signs.lotus(), (1110, 880), 0.8),
        ),
        (signs.SPARKLE, signs.HEART),
        (PINK, YELLOW, CYAN),
    ),
    Scene(
        "#08142a",
        (
            Hung(signs.whale(), (-735, 570), -0.9, -8),
            Hung(signs.kelp(), (-790, 950), 0.75),
            Hung(signs.jellyfish(PINK, VIOLET), (740, 270), 1.1, 8),
            Hung(signs.jellyfish(CYAN, BLUE), (660, 810), 0.6, -10),
            Hung(signs.kelp(), (1070, 930)),
            Hung(signs.jellyfish(ORANGE, PINK), (-1110, 220), 0.7, 12),
        ),
        (signs.FISH, signs.BUBBLE),
        (ORANGE, CYAN, YELLOW),
    ),
    Scene(
        "#1e0e1c",
        (
            Hung(signs.mesas(), (-740, 860), 0.9),
            Hung(signs.sunset(), (-730, 560), 1),
            Hung(signs.cactus(), (730, 680)),
            Hung(signs.crescent(), (800, 170), 0.9),
            Hung(signs.cactus(), (-1120, 820), -0.55),
        ),
        (signs.STAR, signs.SPARKLE),
        (YELLOW, ORANGE, WHITE),
    ),
    Scene(
        "#160c26",
        (
            Hung(signs.record(), (-730, 540)),
            Hung(signs.equaliser(), (-730, 910)),
            Hung(signs.guitar(), (730, 600), 1.25, 14),
            Hung(signs.record(), (1120, 880), 0.6),
        ),
        (signs.NOTE,),
        (CYAN, PINK, GREEN, YELLOW),
    ),
    Scene(
        "#0c0c26",
        (
            Hung(signs.planet(), (-730, 560), 1, -20),
            Hung(signs.saucer(), (-690, 880), 0.75, 10),
            Hung(signs.rocket(), (730, 520), 1.25, 18),
            Hung(signs.crescent(), (-1110, 220), 0.8),
            Hung(signs.planet(), (1110, 880), 0.55, 24),
        ),
        (signs.STAR, signs.SPARKLE),
        (YELLOW, WHITE, VIOLET, BLUE),
    ),
)


def free_places(random: Random, hung: Sequence[Hung]) -> Points:
    """Clear of the large signs and of the board."""
    places = scatter(random, (LEFT + 50, 50), (RIGHT - 50, BOTTOM - 50), 92, 1400)
    for sign, at, scale, _ in hung:
        places = places[np.hypot(*((places - at) / (np.multiply(sign.reach, abs(scale) * 0.6) + 40)).T) > 1]
    return places[np.abs(places[:, 0]) > 570]


def write(folder: Path) -> None:
    for number, scene in enumerate(SCENES, 1):
        svg, lights, twinkle, random = Svg(), Svg(), Svg(), np.random.default_rng(number)
        wall(svg, np.random.default_rng(0), scene.wall, scene.signs)
        for index, place in enumerate(free_places(random, scene.signs)):
            path, colour = scene.small[index % len(scene.small)], random.choice(scene.colours)
            small_sign(svg, lights if index % 5 else twinkle, path, place, colour, 12 * random.integers(-1, 2))
        svg.save(folder / f"{number}.svg")
        lights.save(folder / f"{number}-lights.svg")
        twinkle.save(folder / f"{number}-twinkle.svg")
