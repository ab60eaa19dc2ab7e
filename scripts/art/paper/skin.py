"""The paper skin's frame, panel, particle and font, and all its files."""

from pathlib import Path

import numpy as np

from .. import alphabet, font_file
from ..curves import Points, Random, Values, normals, turned, wobble
from ..svg import Svg, ellipse, line, polygon
from . import logo, scenes, tiles
from .brush import INK, blot, ribbon

SHEET = "#faf5e8"

MANIFEST = f"""\
version = 1
name = "Paper"
author = "Minofall"
text_color = "{INK}"
panel_color = "{SHEET}"
accent_color = "#b8341f"
scaling = "smooth"
effects = "flat"

board_opacity = 0.88
grid = "lines"
grid_color = "#6a5a4020"
frame_picture_width = 12
panel_picture_width = 12
panel_opacity = 0.94
panel_radius = 4

trail_color = "#d2c6ae"
clear_color = "#3a3532"
quad_color = "#1f6f8b"
spin_color = "#86459e"
mini_spin_color = "#86459e"
combo_color = "#3a7d44"
back_to_back_color = "#b8621b"
perfect_clear_color = "#b8341f"
firework_colors = ["#d63c32", "#24498f", "#e08a1e", "#3a7d44", "#86459e"]
"""


def frame(random: Random) -> Svg:
    """Three strokes, open at the top. The game draws them out many times longer."""
    svg = Svg((0, 0, 480, 480), zoom=0.6)
    for start, end, widths in (
        ((108, 40), (108, 456), (30, 92, 104, 100, 72, 58, 84, 92, 44)),
        ((372, 70), (372, 460), (24, 56, 60, 84, 66, 96, 100, 86, 36)),
        ((14, 372), (470, 372), (44, 100, 108, 104, 84, 96, 76, 66, 16)),
    ):
        spine = np.linspace(start, end, 110)
        svg.fill(ribbon(random, spine, widths, 0.12), INK, 0.94)
        for offset in (-30, -10, 12, 31):
            dashes = np.round(random.uniform([3, 14] * 3, [26, 50] * 3))
            svg.stroke(line(spine[[0, -1]] + normals(spine)[0] * offset), SHEET, 8, 0.8, dashes, cap="butt")
    return svg


def torn_edge(random: Random, inset: float, depth: float) -> Points:
    """Round a square of 720. The middle thirds get more points, because they are stretched."""
    along = np.concatenate(
        [np.linspace(inset, 240, 5)[:-1], np.linspace(240, 480, 81), np.linspace(480, 720 - inset, 5)[1:-1]]
    )
    sides = (np.stack([along, inset + depth * wobble(random, len(along), 6, 0.88)], 1) - 360 for _ in range(4))
    return np.vstack([turned(side, 90 * quarter) + 360 for quarter, side in enumerate(sides)])


def panel(random: Random) -> Svg:
    """A torn sheet: its shadow, the white core that tearing lays bare, and its face."""
    svg, edge = Svg((0, 0, 720, 720), zoom=0.5), polygon(torn_edge(random, 52, 17))
    with svg.placed((4, 10)):
        svg.stroke(edge, "#4a3820", 44, 0.1)
    svg.stroke(edge, "#4a3820", 18, 0.36)
    svg.fill(edge, "#fffefa")
    svg.fill(polygon(torn_edge(random, 104, 17)), SHEET)
    return svg


def particle(random: Random) -> Svg:
    svg = Svg((-32, -32, 64, 64))
    drops = ellipse(22, -20, 5) + ellipse(-24, 17, 4) + ellipse(14, 26, 3) + ellipse(-17, -24, 3)
    svg.fill(blot(random, (0, 0), 17, 0.4, 30) + drops, "#ffffff")
    return svg


def brush_pen(random: Random, points: Points) -> tuple[Points, Values]:
    """It leans, strays a little, and lifts towards the end of a stroke."""
    if len(points) == 2:
        points = np.linspace(*points, 3) + normals(points)[0] * [[0], [np.hypot(*np.ptp(points, axis=0)) * 0.018], [0]]
    strayed = points + random.normal(0, 0.9, points.shape)
    return strayed @ np.array([[0.97, 0.04], [0.1, 1]]) - (4, 1), np.linspace(12.4, 8.6, len(points))


def write(folder: Path) -> None:
    random = np.random.default_rng(1)
    for draw in (frame, panel, particle):
        draw(random).save(folder / "ui" / f"{draw.__name__}.svg")
    logo.write(folder / "ui" / "logo.png")
    tiles.write(folder / "tiles")
    scenes.write(folder / "scenes")
    letters = alphabet.letters(lambda points: brush_pen(random, points), 39)
    font_file.write(folder / "font.ttf", "Minofall Brush", letters, is_smooth=True)
    (folder / "skin.toml").write_text(MANIFEST)
