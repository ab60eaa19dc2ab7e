"""The eight-bit skin's tiles, frame, panel and logo, and all its files."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..drawing import blend
from . import font, scenes
from .canvas import Canvas, Mask, X, Y, grown, marks, moved
from .palettes import PALETTES, manifest

OUTLINE = "#140c24"

# The face inside each tile's bevel: 0 is white, 1 light, 2 the tile's colour and 3 dark.
# Each piece has its own, so that it is known in any palette.
FACES = {
    "cyan": "22222 21112 22222 23332 22222",
    "yellow": "22222 20012 20232 21332 22222",
    "purple": "22222 22022 20132 22322 22222",
    "green": "22212 22122 21222 12222 22222",
    "red": "22222 23332 23212 23112 22222",
    "blue": "22222 20122 21222 22222 22222",
    "orange": "22222 20232 22222 23232 22222",
    "grey": "22322 22322 33333 32222 32222",
}
BEVEL = "00111124 0.....34 1.....34 1.....34 1.....34 1.....34 23333334 44444444"
GHOST = "00.0.00. 0.....0. ........ 0.....0. ........ 0.....0. 00.0.00. ........"
PARTICLE = "..0.. ..0.. 00000 ..0.. ..0.."

# The top left corner and the top edge of a nine-slice picture; the rest is mirrored.
FRAME = ("444444 455564 456674 456774 467774 444444", "444444 000004 111124 111124 222224 444444")
PANEL = ("..4444 .44111 441333 4133.. 413... 413...", "444444 111111 333333 ...... ...... ......")
METAL = f"#ffffff #c8c4e0 #7c74a8 #484070 {OUTLINE} #fff4a0 #ffc030 #c86820"

LETTERS = (
    "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
    "## .. ## ## ## ## ##",
    "..... ..... ####. ##.## ##.## ##.## ##.##",
    "..... ..... .###. ##.## ##.## ##.## .###.",
    ".### ##.. #### ##.. ##.. ##.. ##..",
    "..... ..... ####. ...## ##### ##.## #####",
    "##. ##. ##. ##. ##. ##. .##",
    "##. ##. ##. ##. ##. ##. .##",
)
LOGO_SIZE = (168, 38)


def save_drawing(path: Path, cells: NDArray[np.str_], shades: str) -> None:
    height, width = cells.shape
    canvas = Canvas()
    canvas.sprite(" ".join(map("".join, cells)), width // 2, height, shades)
    canvas.save(path, (width, height))


def nine_slice(corner: str, edge: str) -> NDArray[np.str_]:
    angle, top = marks(corner), marks(edge)
    upper = np.hstack([angle, top, angle[:, ::-1]])
    return np.vstack([upper, np.hstack([top.T, np.full_like(top, "."), top.T[:, ::-1]]), upper[::-1]])


def logo() -> Canvas:
    canvas, left = Canvas(), 2
    word: Mask = np.zeros_like(X, bool)
    for letter in LETTERS:
        block = np.kron(marks(letter) == "#", np.ones((4, 4), bool))
        word[3 : 3 + block.shape[0], left : left + block.shape[1]] = block
        left += block.shape[1] + 4
    side = np.any([moved(word, right, down) for right in range(2) for down in range(5)], 0)
    canvas.paint(grown(grown(side)), OUTLINE)
    canvas.graded(side, (Y - 8) / 30, "#682068 #882870", 0)
    canvas.graded(word, (Y - 3) / 28, "#fffcd0 #fff060 #ffc030 #ff8828 #f85048", 0.5)
    canvas.paint(word & ~moved(word, 0, 1), "#ffffff")
    canvas.paint(word & ~moved(word, 0, -1), "#c83048")
    return canvas


def write(folder: Path) -> None:
    for name, face in FACES.items():
        cells, colour = marks(BEVEL), PALETTES[0].tile_colours()[name]
        cells[1:6, 1:6] = marks(face)
        shades = f"#ffffff {blend(colour, '#ffffff', 0.5)} {colour} {blend(colour, '#000000', 0.38)} #000000"
        save_drawing(folder / "tiles" / f"{name}.png", cells, shades)
    save_drawing(folder / "tiles" / "ghost.png", marks(GHOST), "#ffffff")
    save_drawing(folder / "ui" / "particle.png", marks(PARTICLE), "#ffffff")
    frame = nine_slice(*FRAME)
    # Open at the top, where the pieces come in.
    frame[:6, 6:12] = "."
    save_drawing(folder / "ui" / "frame.png", frame, METAL)
    save_drawing(folder / "ui" / "panel.png", nine_slice(*PANEL), METAL)
    logo().save(folder / "ui" / "logo.png", LOGO_SIZE)
    scenes.write(folder / "scenes")
    font.write(folder / "font.ttf")
    (folder / "skin.toml").write_text(manifest())
