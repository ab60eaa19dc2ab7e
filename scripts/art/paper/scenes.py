"""Four seasons and a night. The upper left stays pale, because the logo is written there."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from ..curves import Points, Random, parse, scatter, spaced, wobble
from ..drawing import blend
from ..svg import BOTTOM, LEFT, RIGHT, Svg, ellipse, line
from . import plants
from .brush import INK, PAPER, VERMILION, flick, grain, wash
from .land import Painter

Layers = defaultdict[str, Svg]

BIRDS = (
    "M0 0q-10-16-30-12q16 2 28 17l7-1q6-15 25-22q-20 0-30 18z",
    "M0 0q-14-7-30 4q16-5 29 2l6-1q10-8 27-5q-16-9-32 0z",
)
LANTERN = "M-9 16q-9-16-6-26q4-9 15-9t15 9q3 10-6 26z"


def sky(svg: Svg, random: Random, colour: str, strength: float, depth: int = 700) -> None:
    """Wash over wash, each with the ragged edge that it dried to. A gradient would show straight bands."""
    across = np.linspace(0, 3400, 200)
    edge = line(np.stack([across, 46 * wobble(random, len(across), 7, 0.56)], 1))
    # Each reaches only just under the next, because SDL_image's time goes by the area painted.
    count = round(4 + 52 * strength**2)
    reach = depth // count + 150
    svg.fill(f"M{LEFT} 0H{RIGHT}V{reach}H{LEFT}z", blend(PAPER, colour, strength))
    for share in np.linspace(0, 1, count + 1)[1:]:
        side = random.choice([-1, 1])
        with svg.placed((side * (LEFT - random.integers(860)), depth * share), (side, 1)):
            svg.fill(f"{edge}V{BOTTOM if share == 1 else reach}H0z", blend(PAPER, colour, strength * (1 - share**1.2)))


def flock(svg: Svg, places: Points) -> None:
    for number, place in enumerate(places):
        with svg.placed(place, 0.75 - 0.05 * (number % 4)):
            svg.fill(BIRDS[number % 2], INK, 0.8)


def anywhere(random: Random, count: int) -> Points:
    return scatter(random, (-940, 40), (940, BOTTOM - 60), 70, count)


def at_the_sides(random: Random, top: float, bottom: float, gap: float, tries: int) -> Points:
    places = scatter(random, (LEFT + 40, top), (RIGHT - 40, bottom), gap, tries)
    return places[np.abs(places[:, 0]) > 500]


def spring(svg: Svg, layers: Layers, random: Random) -> None:
    land = Painter(svg, random, PAPER, "#3d5350", "#a9b79a", "#7f96a3")
    sky(svg, random, "#f0c9b0", 0.4)
    land.disc((690, 480), 104, VERMILION)
    land.far_range(parse("-1090,150,300,520 -560,300,280,420 -200,560,330,260 230,600,340,220 900,470,300,330"), 0.4)
    land.far_range(parse("-880,230,220,480 560,570,240,260 1130,420,260,400"), 0.5)
    land.mountain(-720, 350, 270, 520, 0.7)
    land.mountain(800, 640, 250, 260, 0.6)
    land.mountain(-1130, 380, 280, 600, 0.9)
    land.mountain(1160, 600, 240, 380, 0.85)
    land.mountain(-850, 605, 290, 470, 1, storeys=4)
    land.mountain(-560, 810, 220, 260, 0.9)
    land.ripples((-350, 900), (1150, 1060), 22)
    land.bank(900, 905, 330)
    plants.grove(svg, random, parse("810,904 900,908 1010,902"), ("#f4c4c4", "#ec9aa6", "#e06a80"))
    land.boat((660, 975), 0.9)
    twigs = plants.limb(svg, random, parse("1290,60 1080,170 900,150 720,220 520,190"), 46, 2)
    twigs = np.vstack([twigs, plants.limb(svg, random, parse("1010,165 900,270 850,350 770,400"), 15, 1)])
    places = random.permutation(twigs) + random.normal(0, 8, twigs.shape)
    for place in spaced(places[::-1], 40):
        plants.blossom(svg, random, place, random.choice([0.35, 0.55, 0.7]), "#ec9aa6")
    for place in spaced(places, 42):
        plants.blossom(layers["lights"], random, place, 0.9, "#e04a66")
    for place in anywhere(random, 22):
        with layers["fall"].placed(place, random.choice([0.45, 0.6]), random.choice([-60, -35, 50])):
            layers["fall"].fill(plants.PETAL, "#e8808f", 0.75)
    flock(layers["drift"], parse("-760,110 -700,80 -660,130"))


def summer(svg: Svg, layers: Layers, random: Random) -> None:
    land = Painter(svg, random, PAPER, "#1f5450", "#86b39a", "#5f9596", taper=0.1)
    sky(svg, random, "#a9c9bd", 0.45)
    land.far_range(parse("-1180,210,150,520 -860,170,140,560 -480,380,130,380 -250,540,130,240 60,590,150,200"), 0.36)
    land.far_range(parse("330,520,120,280 560,400,130,400 800,470,140,330 1100,380,160,420 -640,290,120,480"), 0.4)
    land.mountain(-1020, 300, 170, 580, 0.85)
    land.mountain(-760, 380, 165, 520, 1)
    land.mountain(-560, 570, 130, 330, 0.8)
    land.mountain(640, 620, 130, 260, 0.6)
    land.bank(-800, 860, 460)
    land.ripples((-1250, 870), (900, 1060), 28)
    land.boat((600, 900), -0.7)
    for knots in ("760,1120 790,500 740,-80", "1010,1120 990,500 1040,-80"):
        plants.bamboo(svg, random, parse(knots), 15, "#6f9a80", 0.5)
    for knots in ("900,1140 880,560 800,-80", "1130,1140 1150,500 1210,-80"):
        plants.bamboo(svg, random, parse(knots), 25, "#1c2f28", 0.95)
    for place in at_the_sides(random, 945, 1060, 86, 260):
        plants.lily_pad(svg, random, place, random.choice([44, 56, 68]), "#3f7d5c")
        plants.lotus(layers["lights"], place + (6, 0), random.choice([0.5, 0.62]))
    for place in anywhere(random, 46):
        layers["fall"].fill(flick(place, np.array([-7, 38]), 0, 1.6), "#3d5f66", 0.4)


def autumn(svg: Svg, layers: Layers, random: Random) -> None:
    land = Painter(svg, random, PAPER, "#5b3a2a", "#d3a468", "#b08a78", taper=0.6)
    sky(svg, random, "#efb868", 0.55, 860)
    land.disc((-800, 210), 84, "#e8842c")
    land.far_range(parse("-1100,260,280,480 -600,360,260,400 -180,590,320,220 260,560,300,260 620,430,240,380"), 0.45)
    land.mountain(1080, 380, 280, 560, 0.7)
    land.mountain(-930, 380, 250, 540, 0.8)
    land.mountain(740, 612, 230, 400, 0.95, storeys=1)
    land.mountain(-680, 520, 210, 460, 1)
    land.mountain(-1160, 640, 240, 400, 1)
    land.bank(-640, 985, 330)
    land.bank(700, 1000, 280)
    plants.grove(
        svg, random, parse("-690,984 -600,990 -520,986 -1060,900 620,1002 700,998"), ("#e39a2d", "#dd6424", "#c8371f")
    )
    land.ripples((-900, 1000), (1100, 1070), 20)
    plants.reeds(svg, random, -880, 1100, 10)
    plants.reeds(svg, random, 930, 1100, 10)
    twigs = plants.limb(svg, random, parse("1290,20 1050,70 860,130 700,150 540,240"), 36, 2)
    places = random.permutation(twigs) + random.normal((0, 16), 20, twigs.shape)
    for place in spaced(places[::-1], 34):
        plants.maple_leaf(svg, random, place, random.choice([0.7, 0.9]), 0.55)
    for place in spaced(places, 58):
        plants.maple_leaf(layers["lights"], random, place, 1, 0.95)
    for place in anywhere(random, 12):
        plants.maple_leaf(layers["fall"], random, place, 0.36)
    flock(layers["drift"], parse("-560,120 -615,92 -670,68 -725,48 -620,150 -682,172"))


def winter(svg: Svg, layers: Layers, random: Random) -> None:
    land = Painter(svg, random, "#f6f4ee", "#ffffff", "#b9c4cf", "#fbfaf6", taper=1)
    sky(svg, random, "#77879b", 0.72, 1080)
    land.disc((-790, 170), 62, "#d9573c")
    land.far_range(parse("-1100,250,330,560 -520,360,330,480 -100,560,330,300 300,540,330,320 900,400,340,460"), 0.85)
    land.mountain(-820, 330, 380, 580, 0.8)
    land.mountain(680, 520, 330, 440, 0.75)
    land.mountain(1130, 560, 300, 460, 0.9)
    land.mountain(-1150, 600, 300, 460, 1)
    land.mountain(-690, 735, 330, 360, 1, storeys=3)
    land.bank(720, 985, 330)
    land.ripples((-300, 960), (1100, 1070), 10)
    twigs = plants.limb(svg, random, parse("1290,330 1090,230 920,240 760,170 560,200"), 48, 2)
    tufts = spaced(random.permutation(twigs), 44)
    plants.needles(svg, random, tufts, "#35584c")
    for x, y in tufts:
        svg.fill(f"M{x - 36:.0f} {y - 18:.0f}q10-22 36-22t38 22q-16-9-26-4-14-7-24 0-10-4-24 4z", "#fdfcf8", 0.95)
    for place in spaced(tufts, 70):
        with layers["lights"].placed(place):
            lights = layers["lights"]
            lights.stroke("M0 0v20M0 46v14", INK, 1.5)
            lights.fill(
                ellipse(0, 33, 15, 13), lights.downwards((0, VERMILION, 1), (0.6, "#f08a3c", 1), (1, VERMILION, 1))
            )
            lights.stroke("M-5 20h10M-5 46h10", INK, 3)
    for place in anywhere(random, 110):
        layers["fall"].fill(ellipse(*place, random.integers(3, 6)), "#ffffff", 0.9)


def night(svg: Svg, layers: Layers, random: Random) -> None:
    land = Painter(svg, random, "#e9e6df", "#173a78", "#4f9c9a", "#3b4f86", taper=0.5)
    sky(svg, random, "#5668a3", 0.78, 1000)
    land.disc((730, 240), 128, "#fffbe8")
    for place in ((640, 330), (900, 290), (-900, 130)):
        wash(svg, random, place, (230, 20), "#e9e6f2", 0.6)
    land.far_range(parse("-1120,260,220,480 -600,400,200,380 -230,600,260,220 250,590,260,230 620,480,200,340"), 0.55)
    land.mountain(-830, 370, 220, 520, 0.9)
    land.mountain(1090, 400, 230, 540, 0.9)
    land.mountain(800, 585, 220, 440, 1, storeys=5)
    land.mountain(-1130, 590, 230, 460, 1)
    land.mountain(-640, 690, 210, 380, 1)
    land.mountain(560, 840, 190, 240, 0.9)
    lights = layers["lights"]
    for place in at_the_sides(random, 50, 410, 88, 200):
        scale = random.choice([0.5, 0.7, 0.95])
        lights.glow(place, 46 * scale, "#ffd27a", 0.6)
        with lights.placed(place, scale, 6 * random.integers(-2, 3)):
            lights.fill(LANTERN, lights.downwards((0, "#e2582c", 1), (0.6, "#f8a83e", 1), (1, "#fff0b0", 1)))
    for place in at_the_sides(random, 20, 330, 60, 70):
        layers["twinkle"].fill(ellipse(*place, random.integers(2, 4)), "#fffbe8")


def write(folder: Path) -> None:
    for number, paint in enumerate((spring, summer, autumn, winter, night), 1):
        svg, layers, random = Svg(), Layers(Svg), np.random.default_rng(number)
        paint(svg, layers, random)
        grain(svg, random, PAPER)
        svg.save(folder / f"{number}.svg")
        for name, layer in layers.items():
            layer.save(folder / f"{number}-{name}.svg")
