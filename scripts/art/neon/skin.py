"""The neon skin's logo, frame and font, and all its files."""

from pathlib import Path

import numpy as np

from .. import alphabet, font_file
from ..curves import Points, Values, parse
from ..svg import Svg, curve, ellipse
from . import scenes, sheet
from .signs import SPARKLE
from .tubes import CYAN, PINK, VIOLET, YELLOW, halo, lit

# Upright, with y upwards from the baseline. They are slanted as they are drawn.
SCRIPT = """
-34,22 -12,0 14,30 30,110 38,176; 38,176 58,100 84,40; 84,40 114,110 142,178;
142,178 146,90 154,20 176,0 204,34 218,96; 218,96 218,36 236,0 264,28 282,96; 282,96 283,48 282,0;
283,40 304,86 332,94 346,62 346,22 364,0 390,22 402,56;
444,98 412,82 402,42 416,6 446,2 470,34 470,76 444,98 436,80 466,62 506,72 548,118 566,166 552,190 532,160 528,60
528,-30 542,-62 560,-36 552,4 530,24; 530,24 572,18 608,46;
680,84 650,98 618,78 608,36 626,2 656,12 682,62 686,96; 686,96 684,36 702,0 736,30 772,110 778,170 762,190 746,160
744,70 756,12 780,2 816,40 848,116 853,170 837,190 821,160 819,70 831,12 858,2 894,36
"""
SLANT = 0.22

PANEL = "#0a0716"

MANIFEST = f"""\
version = 1
name = "Neon"
author = "Minofall"
text_color = "#f4f0ff"
panel_color = "{PANEL}"
accent_color = "#38e8ff"
ghost_color = "piece"
scaling = "smooth"

board_color = "#05030c"
board_opacity = 0.9
grid = "dots"
grid_color = "#b8a0ff40"
frame_picture_width = 16
panel_picture_width = 14
panel_opacity = 0.94
panel_radius = 12

clear_color = "#c8f8ff"
quad_color = "#20e0ff"
spin_color = "#ff3c9e"
combo_color = "#28f078"
back_to_back_color = "#ffd830"
level_color = "#ff3c9e"
firework_colors = ["#ff3c9e", "#20e0ff", "#ffd830", "#28f078", "#b048ff"]
"""


def logo() -> Svg:
    svg = Svg((0, 0, 1400, 325))
    with svg.placed((96, 232), 1):
        tubes = [parse(tube) for tube in SCRIPT.split(";")]
        lean = np.array([[1.2, 0], [SLANT, -1]])
        word = "".join(curve(tube @ lean) for tube in tubes) + ellipse(*np.array([219, 140]) @ lean, 4)
        underline = curve(parse("20,52 300,42 590,46")) + curve(parse("710,48 900,48 1090,36"))
        with svg.placed((5, 9)):
            svg.stroke(word + underline, "#000000", 15, 0.5)
        lit(svg, underline, CYAN, 10, 30)
        lit(svg, word, PINK, 15, 36)
    with svg.placed((1250, 90), 2):
        lit(svg, SPARKLE, YELLOW, 4, 20)
    return svg


def frame() -> Svg:
    """Open at the top, where the pieces come in."""
    svg = Svg((0, 0, 192, 192))
    path = "M38 52V128q0 26 26 26h64q26 0 26-26V52"
    halo(svg, path, PINK, 24, 26)
    lit(svg, path, PINK, 20, 28)
    return svg


def panel() -> Svg:
    """A thin tube, dimmer than the frame's, round dark glass."""
    svg, edge = Svg((0, 0, 192, 192)), "M56 12h80q44 0 44 44v80q0 44-44 44H56q-44 0-44-44V56q0-44 44-44z"
    svg.fill(edge, PANEL, 0.94)
    halo(svg, edge, VIOLET, 6, 20)
    svg.stroke(edge, "#8030d8", 9)
    svg.stroke(edge, "#c080ff", 3)
    return svg


def particle() -> Svg:
    svg = Svg((-32, -32, 64, 64))
    svg.glow((0, 0), 30, "#ffffff", 0.5)
    with svg.placed((0, 0), 1.6):
        svg.fill(SPARKLE, "#ffffff")
    return svg


def tube_pen(line: Points) -> tuple[Points, Values]:
    return line, np.full(len(line), 10.5)


def write(folder: Path) -> None:
    for name, picture in (("logo", logo()), ("frame", frame()), ("panel", panel()), ("particle", particle())):
        picture.save(folder / "ui" / f"{name}.svg")
    sheet.write(folder / "sheet.png")
    scenes.write(folder / "scenes")
    font_file.write(folder / "font.ttf", "Minofall Neon", alphabet.letters(tube_pen, 44), is_smooth=True)
    (folder / "skin.toml").write_text(MANIFEST)
