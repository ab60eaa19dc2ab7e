"""A city of whole cells, for the skins that have no soft light. The middle stays empty."""

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.bool_]

COLUMNS, ROWS = 44, 24

LEFT = """
........#...
........#...
.......###..
...##..#.#..
...##..###..
..###..#.#..
..#.#..###..
..###..#.#.#
#.#.#.####.#
#.###.##.#.#
#.#.#.####.#
#.###.##.#.#
############
"""
RIGHT = """
....#.......
....#.......
...###......
....#....#..
....#...###.
.##.#...#.#.
.##.#.#.###.
###.#.#.#.#.
#.#.#.#.###.
###.#.#.#.#.
############
"""
STARS = [(2, 2), (7, 1), (10, 6), (4, 7), (33, 7), (34, 1), (40, 3), (42, 8)]


def cells(drawing: str, left: int, bottom: int) -> Cells:
    rows = np.array([[mark == "#" for mark in row] for row in drawing.split()])
    grid = np.zeros((ROWS, COLUMNS), bool)
    grid[bottom - len(rows) : bottom, left : left + rows.shape[1]] = rows
    return grid


def skyline() -> Cells:
    return cells(LEFT, 0, ROWS - 2) | cells(RIGHT, COLUMNS - 12, ROWS - 2)


def stars() -> Cells:
    grid = np.zeros((ROWS, COLUMNS), bool)
    grid[tuple(np.transpose(STARS)[::-1])] = True
    return grid
