"""A palette for each of the eight-bit skin's worlds, and the skin.toml that holds them."""

from typing import NamedTuple

# From light to dark in every palette, so that a piece keeps its place without its hue.
TILES = ("yellow", "cyan", "orange", "green", "red", "purple", "blue", "grey")


class Palette(NamedTuple):
    world: str
    panel: str
    accent: str
    tiles: str

    def tile_colours(self) -> dict[str, str]:
        return dict(zip(TILES, self.tiles.split(), strict=True))


PALETTES = (
    Palette("Meadow", "#141c48", "#ffd840", "#ffe448 #58dcf8 #fc9830 #38b040 #e83840 #a040d8 #2858e0 #8488a0"),
    Palette("Desert", "#341c1c", "#68e8d0", "#fff0a8 #78e0c8 #f0a048 #88a030 #d05030 #98487c #206890 #94847c"),
    Palette("Coast", "#2c1440", "#ffa878", "#fff0b8 #a8d0ff #ff9c78 #30b0a0 #f04888 #a040c0 #5048c8 #8c7c98"),
    Palette("Forest", "#081c20", "#b8e850", "#f0f880 #88e8c0 #d8a850 #48a838 #d84868 #7858b8 #186c88 #708480"),
    Palette("Glacier", "#101c3c", "#90f0ff", "#ffffd8 #98ecff #f8b0a0 #28b898 #e06098 #8060e0 #2860c0 #7888a8"),
    Palette("Volcano", "#200c14", "#ff9830", "#ffe860 #98dcd8 #ff8c18 #909c28 #e82820 #a02878 #504c98 #7c6c6c"),
    Palette("Moon", "#140c2c", "#ff88e0", "#f8ff58 #38f8f0 #ff9860 #10c070 #ff3898 #9030f8 #3040f0 #7c78a0"),
)

HEAD = """\
version = 1
name = "Eight-bit"
author = "Minofall"
text_color = "#ffffff"
panel_color = "{first.panel}"
accent_color = "{first.accent}"
ghost_color = "piece"
scaling = "pixel"
effects = "flat"

board_opacity = 1.0
grid = "dots"
grid_color = "#ffffff30"
panel_opacity = 1.0
panel_radius = 0

# Each level has its own world and palette, and the eighth starts again.
levels_per_scene = 1
repeat_scenes = true
repeat_palettes = true
"""


def manifest() -> str:
    lines = [HEAD.format(first=PALETTES[0])]
    for palette in PALETTES:
        lines += [f"# {palette.world}", "[[palette]]"]
        lines += [f'panel_color = "{palette.panel}"', f'accent_color = "{palette.accent}"']
        lines += [f'tiles.{name} = "{colour}"' for name, colour in palette.tile_colours().items()] + [""]
    return "\n".join(lines)
