"""Seven worlds, one for each level. A 16:9 window shows x from 50 to 370, and the game covers 125 to 295."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..curves import Random, parse, scatter, spline
from . import buildings, land
from .canvas import CHECKER, HEIGHT, WIDTH, Canvas, X, Y, box, disc, grown, shape
from .land import GROUND

Layers = defaultdict[str, Canvas]

SMOKE = "#7c5468 #583048 #3c2038"
STAR = ".1. 101 .1."
BIG_STAR = "..1.. ..0.. 10001 ..0.. ..1.."
FLOWER = ".0. 010 .0. .2. 22."
BIRD = "00...00 ..0.0.. ...0..."
BAT = "0..0.0..0 000000000 .0.000.0. ....0...."
GEM = ".001. 00112 .112. ..2.."
FLAME = "..2.. .22.. .212. 21122 21012 .202."
BALLOON = """
...01210... .001121100. 00111211100 00111211100 00111211100 .001121100. ..0112110.. ...01210...
....3.3.... ....3.3.... ....333.... ....333....
"""
SHIP = """
.......2........ .......200...... ......12000..... .....1120000.... ....11120000.... ...111120000.0..
..1111120000.00. .......2........ 2222222222222222 .22222222222222. ..22222222222...
"""
SAUCER = "....00000.... ...0011000... ..222222222.. 2232232232322 .44444444444. ....44444...."


def spots(random: Random, top: int, bottom: int, gap: int, tries: int, beside: int = 84) -> NDArray[np.int64]:
    """At least `beside` from the middle."""
    points = scatter(random, (6, top), (WIDTH - 6, bottom), gap, tries).astype(int)
    return points[np.abs(points[:, 0] - WIDTH / 2) >= beside]


def stars(canvas: Canvas, layers: Layers, random: Random, bottom: int, dim: str) -> None:
    for x, y in spots(random, 2, bottom, 7, 130, 0):
        canvas.paint(box(x, y, 1, 1), dim)
    # Along the top, where nothing stands in front of them.
    for x, y in spots(random, 6, 21, 14, 40):
        layers["twinkle"].sprite(STAR if x % 3 else BIG_STAR, x, y, f"#ffffff {dim}")


def meteors(layers: Layers) -> None:
    for x, y in ((100, 8), (345, 4)):
        layers["flash"].graded(shape([(x, y), (x - 24, y + 12)], 1), (x - X) / 24, "#6a6ab8 #b8c8ff #ffffff", 0)


def meadow(canvas: Canvas, layers: Layers, random: Random) -> None:
    land.sky(canvas, "#3878e8 #4c94f4 #6cb4fc #94d0fc #c4ecfc")
    for x, y, half in ((84, 24, 26), (296, 52, 20), (18, 48, 22), (392, 34, 26), (205, 84, 20)):
        land.cloud(canvas, random, x, y, half, "#ffffff #d4e8fc #a8ccf4")
    for x, top in ((150, 98), (262, 92), (30, 62), (205, 106), (385, 66), (325, 88), (104, 64)):
        land.peak(canvas, random, x, top, 1.05, "#8ca4e4 #6c80cc", "#ffffff #c4d4f8" if top < 80 else "")
    land.hills(canvas, 134, 9, 17, "#a0dc9c #6cbc8c #54a484")
    land.island(canvas, random, 336, 84, 29, "#b4ec5c #5cc040 #2c8844", "#d09860 #9c6448 #643c40")
    buildings.castle(canvas, layers["lights"], 336, 84, "#fff8ec #dcd4dc #a09cbc", "#ff7c64 #e04048 #982848")
    land.hills(canvas, 150, 8, 23, "#b4ec5c #6cc848 #48a848")
    buildings.windmill(canvas, layers["lights"], 90, 148, "#fff8ec #ecd4b4 #b8947c", "#ff7c64 #e04048 #982848")
    land.thicket(canvas, random, 161, 6, "#6cc848 #2c8844 #1c6040")
    for x, size in ((20, 17), (54, 11), (358, 14), (404, 10), (314, 9)):
        land.oak(canvas, x, GROUND, size, "#a0e454 #40a840 #1c6040", "#b87848 #7a4630 #4c2c30")
    land.ground(canvas, random, "#b4ec5c #5cc040 #2c8844", "#d09860 #9c6448 #643c40")
    for x, _ in spots(random, 0, 1, 6, 150):
        layers["lights"].sprite(
            FLOWER, x, GROUND, f"{random.choice(['#ffffff', '#ff7ca8', '#ffe040'])} #f08020 #b4ec5c"
        )
    layers["drift"].sprite(BALLOON, 62, 56, "#e04048 #fff8ec #ffc030 #643c40")
    for x, y in ((280, 14), (290, 19), (270, 21)):
        layers["drift"].sprite(BIRD, x, y, "#ffffff")


def desert(canvas: Canvas, layers: Layers, random: Random) -> None:
    land.sky(canvas, "#2ca0b4 #58bcb8 #98d8b4 #e0e8a8 #fcdc8c")
    canvas.graded(disc(338, 42, 23), np.hypot(X - 338, Y - 42) / 24, "#ffffff #ffffff #fff8c4 #e0e8a8")
    for x, y, half in ((80, 36, 22), (385, 66, 18), (10, 60, 16)):
        land.cloud(canvas, random, x, y, half, "#fffce8 #f4e4b8 #e0c898")
    for x, top in ((170, 116), (245, 112), (385, 98), (28, 92)):
        buildings.pyramid(canvas, x, top, 150, "#f8d08c #ecbc80 #dca078 #d09474")
    land.hills(canvas, 136, 4, 19, "#fce8a8 #f0c078 #e4a868")
    buildings.pyramid(canvas, 88, 76, 150, "#fcd474 #e0a454 #b86c48 #94503c")
    land.hills(canvas, 148, 6, 15, "#fff0b0 #f4b860 #dc9450")
    canvas.paint(disc(332, 154, 30, 5), "#fff0b0")
    canvas.graded(disc(332, 154, 28, 4), (Y - 150) / 9, "#1c78a8 #2ca0b4 #78dcd8")
    for x, height, lean in ((350, 56, -9), (361, 38, 8), (308, 32, -5)):
        land.palm(canvas, x, 153, height, lean, "#98d850 #389848 #1c6040", "#b87848 #7a4630 #7a4630")
    for x, height in ((62, 28), (116, 17), (18, 20), (398, 26)):
        land.cactus(canvas, x, GROUND, height, "#98d850 #389848 #1c6040")
    land.ground(canvas, random, "#fff0b0 #f4c870 #dc9450", "#dc9450 #b86c48 #743c38")
    for x, y in spots(random, 172, 179, 10, 120):
        layers["lights"].sprite(GEM, x, y, "#ffffff #58e8e0 #1c78a8" if x % 2 else "#ffffff #ffe040 #f08020")
    for x, y in ((300, 20), (312, 14)):
        layers["drift"].sprite(BIRD, x, y, "#54303a")


def coast(canvas: Canvas, layers: Layers, random: Random) -> None:
    land.sky(canvas, "#3c2870 #68308c #a83c8c #e45878 #fc8c68 #fcc070", 124)
    stars(canvas, layers, random, 36, "#a878c8")
    canvas.graded(disc(92, 110, 24), (Y - 86) / 40, "#fffcd0 #fff090 #ffd060")
    for x, y, half in ((62, 66, 28), (128, 96, 18), (300, 56, 22), (392, 84, 26), (215, 88, 20), (8, 100, 18)):
        land.cloud(canvas, random, x, y, half, "#fca890 #d8608c #fcd088")
    for x, top in ((20, 108), (262, 114), (290, 106)):
        land.peak(canvas, random, x, top, 1.9, "#a84888 #84387c")
    land.water(canvas, random, 124, "#f08078 #b04888 #703488 #442c78 #2c2460", "#c868a0")
    for y in range(125, 172, 2):
        half = random.integers(5, 20) * (190 - y) // 60
        glint = box(92 - half + random.integers(-4, 5), y, 2 * half, 1)
        (layers["twinkle"] if y % 3 == 0 else canvas).paint(glint, "#fff090" if y < 146 else "#fca868")
    buildings.lighthouse(canvas, layers["lights"], 318, 130)
    for x, y, radius in parse("392,152,30 350,152,22 318,146,19 298,164,12 332,170,18 376,178,22 10,184,30 48,186,20"):
        land.boulder(canvas, random, x, y, radius, "#e47878 #84387c #543068 #2c1c48")
    land.palm(canvas, 50, 168, 62, 12, "#84387c #2c1c48 #2c1c48", "#543068 #2c1c48 #2c1c48")
    for x, y in spots(random, 136, 178, 13, 90):
        if x < 280 and (x > 70 or y < 150):
            layers["lights"].sprite(".0. 010 222", x, y, "#ffd060 #ffffff #2c1c48")
    layers["drift"].sprite(SHIP, 118, 128, "#fff0dc #f0c0b8 #2c1c48")
    for x, y in ((100, 40), (110, 35), (119, 43)):
        layers["drift"].sprite(BIRD, x, y, "#fff0dc")


def forest(canvas: Canvas, layers: Layers, random: Random) -> None:
    land.sky(canvas, "#0c1430 #10244c #143c60 #1c5c70 #308478 #58ac88", 122)
    stars(canvas, layers, random, 70, "#5890a8")
    land.globe(canvas, 326, 38, 17, "#fffce0 #fffce0 #e0ecc0 #a8ccb0")
    for x, y, radius in ((320, 34, 3), (332, 44, 2), (330, 30, 1), (322, 46, 1)):
        canvas.paint(disc(x, y, radius), "#c4dcb8")
    for y, height, gap, shades in ((146, 24, 9, "#185068 #185068 #185068"), (164, 26, 15, "#1c5c68 #144454 #0c3040")):
        canvas.paint(Y >= y - 5, shades.split()[-1])
        for x in range(0, WIDTH, gap):
            land.fir(canvas, x + random.integers(-3, 4), y, height + random.integers(12) + abs(x - 210) // 7, shades)
    for x, height in ((8, 140), (56, 104), (372, 98), (412, 138)):
        land.fir(canvas, x, GROUND, height, "#308478 #10403c #08202c")
    land.thicket(canvas, random, 162, 5, "#308478 #10403c #08202c")
    for x, size in ((96, 19), (352, 9), (306, 7), (30, 9)):
        land.mushroom(canvas, x, GROUND, size, "#ff9cb4 #e04878 #902860", "#fff8e0 #d0c8c0 #787090")
    for x, size in ((72, 10), (118, 7), (330, 15), (392, 8)):
        land.mushroom(canvas, x, GROUND, size, "#a8f0ff #38a8e0 #2860a8", "#fff8e0 #d0c8c0 #787090")
    land.ground(canvas, random, "#68c878 #288858 #145040", "#4c4058 #342c48 #181428")
    for x, y in spots(random, 84, 150, 11, 150):
        layers["lights"].sprite(STAR, x, y, "#ffffc0 #b4e040")
    meteors(layers)


def glacier(canvas: Canvas, layers: Layers, random: Random) -> None:
    land.sky(canvas, "#141444 #20246c #303c94 #4864b4 #7898d4")
    hem = 46 + 11 * np.sin(X / 24) + 5 * np.sin(X / 9.5)
    rise = (hem - Y) / (24 + np.repeat(random.integers(0, 12, WIDTH // 3), 3))
    canvas.graded(
        (rise > 0) & (rise < 0.75 + 0.25 * CHECKER), rise + 0.1, "#a8fcd0 #48d8b0 #309ca8 #30609c #2c3884", 0.8
    )
    stars(canvas, layers, random, 30, "#7898d4")
    for x, top in ((160, 100), (250, 96), (205, 110), (20, 70), (395, 62), (325, 68), (88, 60)):
        land.peak(canvas, random, x, top, 0.9, "#7890d4 #485ca8", "#ffffff #a8c0f0")
    land.hills(canvas, 140, 6, 18, "#e0ecfc #a8c0f0 #90a8e0")
    for x in (*range(6, 130, 11), *range(296, 420, 11)):
        land.fir(canvas, x + random.integers(-3, 4), 146, random.integers(14, 26), "#e0ecfc #386c94 #284878")
    land.hills(canvas, 154, 4, 14, "#ffffff #e0ecfc #c0d4f8")
    buildings.cabin(canvas, layers["lights"], 92, 158, "#ffffff #ffffff #a8c0f0")
    land.crystals(canvas, 320, GROUND, 34, "#e8ffff #78dcf8 #3070b8")
    for x, height in ((56, 58), (18, 44), (360, 64), (400, 48)):
        land.fir(canvas, x, GROUND, height, "#ffffff #246478 #183858")
        for up in range(10, height - 8, 6):
            bulb = box(x + (-1) ** (up // 6) * (height - up) // 7, GROUND - up, 2, 2)
            layers["lights"].paint(bulb, random.choice(["#ffe040", "#ff6a7a", "#68f0ff"]))
    land.ground(canvas, random, "#ffffff #e0ecfc #a8c0f0", "#a8e8fc #58a8e0 #3060a8")
    for x, y in spots(random, 0, HEIGHT, 12, 90, 0):
        layers["fall"].paint(box(x, y, 1, 1), "#ffffff")


def volcano(canvas: Canvas, layers: Layers, random: Random) -> None:
    land.sky(canvas, "#1c0c20 #38102c #601830 #982430 #d84c28")
    for x, y, half in ((24, 26, 30), (128, 24, 22), (350, 30, 30), (410, 50, 22), (230, 40, 20)):
        land.cloud(canvas, random, x, y, half, "#583048 #3c2038 #b83c30")
    for x, top in ((175, 108), (255, 100), (395, 78), (305, 90), (12, 88)):
        land.peak(canvas, random, x, top, 0.9, "#7c2434 #581c30")
    for rise in np.linspace(1, 0, 44):
        x, y = round(88 - 20 * rise**2 + random.uniform(-1, 1) * (4 + 20 * rise)), round(66 - 50 * rise)
        shades = "#fff4a0 #fc8820 #d84c28" if rise < 0.16 else "#d84c28 #982430 #601830" if rise < 0.36 else SMOKE
        canvas.solid(disc(x, y, round(3 + 4 * rise)), shades, 1)
    cone = Canvas()
    body = land.peak(cone, random, 88, 56, 0.85, "#583048 #2c1830") & (Y >= 68)
    for colour, index in cone.colours.items():
        canvas.paint(body & (cone.indices == index), colour)
    lava = disc(88, 68, 10, 2)
    for flow in ("84,68 80,86 70,100 72,118 56,146", "92,68 94,84 104,102 100,122 112,146", "80,86 87,102 84,116"):
        lava |= shape(spline(parse(flow), 3), 2)
    canvas.paint(grown(lava), "#d84c28")
    canvas.graded(lava, (Y - 66) / 70, "#fff4a0 #ffd040 #fc8820")
    land.water(canvas, random, 144, "#ffd040 #fc8820 #d84c28 #d84c28", "#fff4a0")
    land.island(canvas, random, 334, 118, 29, "#b86058 #7c3c48 #583048", "#b83c30 #3c2038 #1c0c20")
    buildings.castle(canvas, layers["lights"], 334, 118, "#906878 #644460 #3c2848", "#c83848 #882040 #501838")
    land.ground(canvas, random, "#b86058 #583048 #3c2038", "#644460 #3c2038 #1c0c20")
    for x, _ in spots(random, 0, 1, 12, 90):
        layers["lights"].sprite(FLAME, x, GROUND, "#ffffff #fff4a0 #a81c28")
    for x, y in spots(random, 36, 136, 13, 70):
        layers["twinkle"].paint(box(x, y, 1, 1 + x % 2), "#ffd040")
    for x, y in ((300, 48), (314, 56), (288, 58)):
        layers["drift"].sprite(BAT, x, y, "#0c0410")


def moon(canvas: Canvas, layers: Layers, random: Random) -> None:
    lane = np.abs(Y - 110 + X * 0.22 + 7 * np.sin(X / 21) + 3 * np.sin(X / 8 + Y / 9)) / 60
    canvas.graded(Y >= 0, lane, "#442878 #2c1c60 #1c1444 #0c0c28", 0.8)
    stars(canvas, layers, random, 140, "#8878c8")
    land.ringed_planet(canvas, 92, 66, 22, "#fff0b8 #fcb868 #e47858 #984060 #4c2458", "#b890c0 #fff0dc #d8b0b8")
    land.globe(canvas, 336, 48, 15, "#d8fcff #68d0f0 #3880d8 #283c90", 0.1)
    land.globe(canvas, 310, 76, 4, "#ffffff #b8b0d8 #585088")
    for x, top in ((20, 108), (70, 118), (130, 130), (290, 128), (350, 112), (400, 104)):
        land.peak(canvas, random, x, top, 1.3, "#7c70b0 #483c80")
    land.hills(canvas, 150, 4, 16, "#d8d0f0 #a098cc #8880b8")
    for x, y in spots(random, 152, 159, 24, 40, 0):
        land.crater(canvas, x, y, random.integers(5, 10), "#d8d0f0 #a098cc #585088")
    for x, size in ((66, 26), (112, 14), (322, 18), (356, 30), (14, 18), (404, 16)):
        land.crystals(canvas, x, GROUND, size, "#ffe0f8 #f070d0 #782890")
    land.ground(canvas, random, "#f0ecfc #b8b0d8 #7c70b0", "#7c70b0 #483c80 #241c48")
    for x, y in spots(random, 172, 179, 10, 120):
        layers["lights"].sprite(GEM, x, y, "#ffffff #68f0ff #3880d8")
    layers["drift"].sprite(SAUCER, 300, 22, "#68f0ff #ffffff #d8d0f0 #ff6a7a #7c70b0")
    meteors(layers)


def write(folder: Path) -> None:
    for number, paint in enumerate((meadow, desert, coast, forest, glacier, volcano, moon), 1):
        canvas, layers = Canvas(), Layers(Canvas)
        paint(canvas, layers, np.random.default_rng(number))
        canvas.save(folder / f"{number}.png")
        for name, layer in layers.items():
            layer.save(folder / f"{number}-{name}.png")
