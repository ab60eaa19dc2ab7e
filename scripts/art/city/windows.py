"""Which windows are always lit, and which the player lights."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from .paint import Box, Field, Sketch, ink
from .plan import cover_before, skyline

HOMES = ("#ffc46b", "#ffd58f", "#ffb25c", "#ffe6b8")
OFFICES = ("#ffe6b8", "#cfe8ff", "#ffd58f", "#a8dcff")
# Each piece's colour and cells.
PIECES = {
    "I": ("#62e4ff", [(0, 0), (1, 0), (2, 0), (3, 0)]),
    "O": ("#ffe45e", [(0, 0), (1, 0), (0, 1), (1, 1)]),
    "T": ("#d585ff", [(0, 0), (1, 0), (2, 0), (1, 1)]),
    "S": ("#6ff09a", [(1, 0), (2, 0), (0, 1), (1, 1)]),
    "Z": ("#ff7a8e", [(0, 0), (1, 0), (1, 1), (2, 1)]),
    "J": ("#7aa2ff", [(1, 0), (1, 1), (1, 2), (0, 2)]),
    "L": ("#ffab4a", [(0, 0), (0, 1), (0, 2), (1, 2)]),
}
# The bands further away than this one have windows too small to light one by one.
FIRST_WAKING_BAND = 2


@dataclass
class Group:
    """Neighbouring windows that come on together."""

    windows: list[Box]
    tint: str


@cache
def always_lit(index: int, share: float) -> Field:
    random, sketch = np.random.default_rng(index), Sketch()
    for facade in skyline()[index].row.facades:
        tints, busy = OFFICES if facade.is_office else HOMES, random.uniform(0.3, 1.7)
        floors = random.random(200) ** 2 * 3 if facade.is_office else np.ones(200)
        for (_, floor), window in facade.windows.items():
            chance, tint, strength = random.random(), random.choice(tints), random.uniform(0.25, 0.9)
            if chance < share * busy * floors[floor]:
                sketch.box(window, ink(tint, strength))
    return sketch.field()


def waking_groups() -> list[Group]:
    """Pieces fitted into each facade, where no nearer building hides them."""
    random, groups, bands = np.random.default_rng(12), [], skyline()
    for index in range(FIRST_WAKING_BAND, len(bands)):
        hidden = cover_before(index) > 0.6
        for facade in bands[index].row.facades:
            free = {
                place: box
                for place, box in facade.windows.items()
                if 0 < box[0] and box[2] < hidden.shape[1] and not hidden[int(box[1]) : int(box[3]), int(box[0]) : int(box[2])].any()
            }
            usual = random.choice(OFFICES if facade.is_office else HOMES)
            for column, row in random.permutation(list(free)).tolist():
                tint, shape = PIECES[random.choice(list(PIECES))]
                cells = [(column + dx, row + dy) for dx, dy in shape]
                if random.random() < 0.3 and all(cell in free for cell in cells):
                    groups.append(Group([free.pop(cell) for cell in cells], tint if random.random() < 0.3 else usual))
    return groups
