"""The shapes that the tubes are bent into."""

import numpy as np

from ..curves import Points, arc, heading, normals, parse, spline, turned
from ..svg import curve, ellipse, line, polygon
from .tubes import BLUE, CYAN, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW, Sign

SPARKLE = "M0-19q3 16 19 19q-16 3-19 19q-3-16-19-19q16-3 19-19z"
STAR = polygon(heading(np.arange(10) * 36 - 90) * np.tile([21, 9], 5)[:, None])
FISH = "M22 0q-14-20-32 0l-11 10v-20l11 10q18 20 32 0z"
BUBBLE = ellipse(0, 0, 11)
HEART = "M0 17q-22-15-18-27q7-13 18 1q11-14 18-1q4 12-18 27z"
# Each has a direction, a length and how far it droops.
FRONDS = "-52,215,66 -14,205,90 26,140,84 -98,150,8 -136,215,62 -172,205,88 150,140,84"
NOTE = ellipse(-6, 12, 8, 6) + "M2 12v-32q4 10 13 12"


def bent(knots: str) -> str:
    """Smooth tubes, separated by ";"."""
    return "".join(curve(parse(tube)) for tube in knots.split(";"))


def mirrored(knots: str) -> str:
    return bent(knots) + "".join(curve(parse(tube) * (-1, 1)) for tube in knots.split(";"))


def leaf(rib: Points, width: float) -> str:
    side = normals(rib) * np.sin(np.linspace(0, np.pi, len(rib)))[:, None] * width
    return curve(rib + side) + curve(rib - side)


def waves(length: int, colour: str, rows: int) -> Sign:
    crest = "q30 0 45-26q15 26 45 26"
    tubes = "".join(f"M{-length * 45 + row % 2 * 45} {row * 44}{crest * (length - row % 2)}" for row in range(rows))
    return Sign({colour: tubes}, colour, (length * 62, 170))


def palm() -> Sign:
    crown, share = np.array([20, -170]), np.linspace(0.1, 1, 5)[:, None]
    fronds = "".join(
        leaf(crown + share * heading(degrees) * length + share**2 * (0, droop), 15)
        for degrees, length, droop in parse(FRONDS)
    )
    trunk = spline(parse("18,-130 -6,20 -12,180 6,350"), 58)
    half = np.linspace(11, 26, len(trunk))[:, None] * (1, 0)
    rings = "".join(curve(np.array([at - side, at + (0, 9), at + side])) for at, side in zip(trunk[1:], half[1:]))
    return Sign({ORANGE: curve(trunk - half) + curve(trunk + half) + rings, GREEN: fronds}, "#10b890", (400, 500))


def flamingo() -> Sign:
    body = bent(
        "-92,-208 -76,-246 -36,-254 -8,-220 -20,-160 -58,-96 -60,-54 -30,-56 20,-80 90,-62 140,-6 172,44;"
        "172,44 120,36 60,58 -10,56 -74,20 -98,-40 -84,-106 -46,-168 -38,-208 -54,-218 -72,-196;"
        "-14,-18 30,-42 80,-28 112,6; 112,6 60,18 14,10"
    )
    legs = "M20 72l-4 130 4 130h-40M56 70l62 96-134 42-14 30"
    beak = bent("-92,-208 -114,-184 -112,-146; -112,-146 -96,-178 -72,-196")
    return Sign({ORANGE: legs, PINK: body, YELLOW: beak, WHITE: "M-58-235h1"}, PINK, (380, 500))


def sunset() -> Sign:
    rays = "".join(line([heading(degrees) * 112, heading(degrees) * 146]) for degrees in range(-170, 0, 20))
    return Sign({ORANGE: rays, YELLOW: "M-86 0a86 86 0 0 1 172 0z", RED: "M-66 26h132M-36 52h72"}, ORANGE, (300, 260))


def jellyfish(bell: str, arms: str) -> Sign:
    dome = "M-110 0c-8-150 228-150 220 0" + "q-22 26-44 0" * 5 + bent("-70,-36 -52,-70 -16,-86")
    down = np.linspace(0, 1, 8)
    trails = ""
    for x, length in ((-76, 220), (-38, 300), (0, 350), (38, 280), (76, 230)):
        sway = 24 * down**0.5 * np.sin(down * length / 34 + x / 40)
        trails += curve(np.stack([x * (1 + 0.25 * down) + sway, 36 + down * length], 1))
    return Sign({arms: trails, bell: dome}, bell, (330, 480))


def whale() -> Sign:
    body = bent(
        "150,-66 130,-14 84,-18 20,-72 -70,-96 -156,-66 -186,4 -150,72 -50,102 70,84 156,22 184,-62;"
        "184,-62 222,-84 236,-132; 236,-132 190,-122 166,-98; 166,-98 136,-120 96,-122; 96,-122 112,-82 150,-66"
    )
    belly = bent("-180,24 -120,40 -66,26; -20,52 8,112 52,132; 52,132 48,92 30,52") + ellipse(-76, -12, 5)
    spout = bent("-76,-116 -86,-166 -118,-186 -140,-168; -66,-116 -54,-176 -20,-196 2,-176")
    return Sign({BLUE: body, CYAN: belly, WHITE: spout}, BLUE, (430, 380))


def kelp() -> Sign:
    up = np.linspace(0, 1, 9)
    blades = (
        leaf(np.stack([x + lean * up + 17 * np.sin(up * 8 + x), 120 - height * up], 1), 14)
        for x, lean, height in ((-50, -46, 230), (0, 0, 340), (52, 44, 260))
    )
    return Sign({GREEN: "".join(blades)}, "#10b890", (270, 330))


def planet() -> Sign:
    ring = "".join(curve(arc((0, 0), size, -gap, 180 + gap, 12)) for size, gap in (((215, 58), 56), ((172, 36), 44)))
    ball = curve(arc((0, 0), 116, 168, 372, 8)) + curve(arc((0, 0), 116, 36, 144, 4))
    return Sign(
        {ORANGE: ball, YELLOW: bent("-88,-44 -20,-32 50,-38; -44,-78 10,-72 62,-78"), VIOLET: ring},
        "#e05870",
        (420, 380),
    )


def rocket() -> Sign:
    hull = mirrored("0,-230 52,-150 70,-40 46,96") + "M-46 96h92" + bent("-48,-152 0,-142 48,-152")
    fins = mirrored("70,0 116,60 118,150; 118,150 86,106 54,86") + "M0 30v90"
    flame = mirrored("34,122 40,190 0,300")
    return Sign(
        {RED: fins, CYAN: hull, WHITE: ellipse(0, -66, 30), ORANGE: flame, YELLOW: mirrored("12,142 14,176 0,222")},
        "#3080ff",
        (380, 470),
    )


def crescent() -> Sign:
    return Sign({YELLOW: "M30-86a90 90 0 1 0 52 132a78 78 0 0 1-52-132z"}, "#d09040", (250, 250))


def saucer() -> Sign:
    hull = "M-62-20q-70 14-70 34c0 44 264 44 264 0q0-20-70-34M-62-20q62 22 124 0"
    beam = "M-40 72l-44 130M0 76v140M40 72l44 130"
    return Sign(
        {GREEN: beam, PINK: hull, CYAN: "M-58-30c4-76 112-76 116 0", YELLOW: "M-70 16h2M-1 24h2M68 16h2"},
        VIOLET,
        (300, 300),
    )


def cactus() -> Sign:
    body = "M-42 280v-150q-110 0-110-96v-90a32 32 0 0 1 64 0v76q0 44 46 44v-270a42 42 0 0 1 84 0v190q46 0 46-44v-70"
    body += "a32 32 0 0 1 64 0v84q0 96-110 96v230"
    return Sign(
        {GREEN: body, CYAN: "M0-190v130M0-20v110M0 130v130", ORANGE: "M-170 304h340M-90 334h180"}, "#20c060", (380, 520)
    )


def mesas() -> Sign:
    rocks = "M-230 110l60-60 14-140h96l14 110 36 36 40-26 10-60h22l6 50h28l8-150h46l14 176 66 64"
    return Sign({RED: rocks, VIOLET: "M-130-50h50M-140 0h66M-150 60h80M60 70h90M-220 140h440"}, RED, (400, 340))


def guitar() -> Sign:
    body = mirrored("16,-40 66,-24 80,24 62,80 102,140 100,210 50,250 0,256")
    neck = "M-16 20v-270l-10-14v-70q26-16 52 0v70l-10 14v270"
    pegs = "".join(f"M{side * 38} {y}h{side * 8}" for side in (-1, 1) for y in (-322, -298, -274))
    return Sign({RED: body, YELLOW: neck + pegs, CYAN: ellipse(0, 72, 30) + "M-34 176h68"}, "#ff5030", (380, 520))


def record() -> Sign:
    grooves = "".join(curve(arc((0, 0), radius, start, start + 70, 3)) for radius in (88, 118) for start in (20, 200))
    return Sign(
        {VIOLET: ellipse(0, 0, 150), CYAN: grooves, PINK: ellipse(0, 0, 48), WHITE: ellipse(0, 0, 5)},
        VIOLET,
        (380, 380),
    )


def equaliser() -> Sign:
    tubes = {GREEN: "", YELLOW: "", RED: ""}
    for column, height in enumerate((4, 7, 9, 6, 8, 3)):
        for row in range(height):
            tubes[GREEN if row < 4 else YELLOW if row < 7 else RED] += f"M{column * 62 - 172} {110 - row * 28}h34"
    return Sign(tubes, "#40b070", (360, 320))


def lotus() -> Sign:
    petal = parse("0,0 0,-60 0,-120 0,-170")
    inner, outer = leaf(petal, 24), "".join(leaf(turned(petal * 0.85, degrees), 24) for degrees in (-50, 50))
    return Sign(
        {VIOLET: outer, PINK: inner, GREEN: mirrored("14,16 90,-6 160,14; 160,14 90,38 14,16")}, PINK, (300, 280)
    )
