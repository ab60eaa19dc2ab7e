"""Sky, ground and what grows on it."""

import numpy as np

from ..curves import Random, arc, parse, spline
from .canvas import CHECKER, HEIGHT, WIDTH, Canvas, Mask, Shades, X, Y, box, disc, grown, moved, shape

GROUND = 162
# Of a cloud, from back to front: how far across and up each is, and its radius.
PUFFS = (
    (-0.1, 0.42, 0.3),
    (0.36, 0.26, 0.22),
    (-0.52, 0.18, 0.22),
    (0.74, 0.06, 0.16),
    (-0.9, 0, 0.13),
    (0.3, 0.02, 0.2),
    (-0.15, 0.05, 0.22),
)


def sky(canvas: Canvas, shades: Shades, horizon: int = 135) -> None:
    canvas.graded(Y >= 0, (Y / horizon) ** 1.3, shades, 0.45)


def cloud(canvas: Canvas, random: Random, x: int, y: int, half: int, shades: Shades) -> None:
    light, middle, dark = shades.split()
    whole = np.zeros_like(CHECKER)
    side = random.choice([-1, 1])
    for across, up, size in PUFFS:
        radius = round(half * size * random.uniform(0.9, 1.1))
        puff = disc(round(x + side * across * half), round(y - up * half), radius + 1, radius) & (Y <= y)
        canvas.paint(puff, middle)
        canvas.paint(puff & moved(puff, -2, -2) & (Y < y - 1), light)
        whole |= puff
    canvas.paint(whole & (Y == y), dark)


def peak(canvas: Canvas, random: Random, x: int, top: int, slope: float, rock: Shades, snow: Shades = "") -> Mask:
    """`rock` and `snow` each have a lit shade and a dark one."""
    steps = np.repeat(random.uniform(0.35, 1.65, (2, HEIGHT // 4)), 4, 1)
    left, right = (np.cumsum(side * slope)[np.clip(Y - top, 0, None)] for side in steps)
    body = (Y >= top) & (X >= x - left) & (X <= x + right)
    spine = x + np.cumsum(np.repeat(random.choice([-1, -0.5, 1, 1], HEIGHT // 4), 4))[np.clip(Y - top, 0, None)]
    is_dark = X > spine
    for _ in range(9):
        down = random.integers(10, 60)
        at = x + random.uniform(-0.8, 0.7) * down * slope
        side = np.sign(at - x)
        is_dark ^= shape([(at, top + down), (at + side * 7 * slope, top + down + 9), (at + side * 2, top + down + 6)])
    snowline = top + 15 + np.abs(X % 8 - 4) + np.repeat(random.integers(0, 7, WIDTH // 4), 4)
    for shades, part in ((rock, body), (snow, body & (Y < snowline))):
        for colour, face in zip(shades.split(), (~is_dark, is_dark)):
            canvas.paint(part & face, colour)
    return body


def hills(canvas: Canvas, y: int, height: float, period: float, shades: Shades) -> None:
    """They rise towards the sides of the window."""
    rim, body, foot = shades.split()
    across = X - WIDTH / 2
    top = y - height * (np.sin(across / period + y) * 0.5 + np.sin(across / period / 2.3 + 2 * y) * 0.5)
    top -= height * np.minimum(np.abs(across) / 130, 1) ** 2
    canvas.graded(Y >= top, (Y - top) / 24, f"{body} {foot}")
    canvas.paint((Y >= top) & ((Y < top + 1) | ((Y < top + 3) & CHECKER)), rim)


def thicket(canvas: Canvas, random: Random, y: int, radius: int, shades: Shades) -> None:
    for x in random.permutation(np.arange(0, WIDTH + radius, radius + 3)):
        canvas.solid(disc(x, y + random.integers(-2, 4), radius + random.integers(-1, 2)), shades, 1)


def ground(canvas: Canvas, random: Random, turf: Shades, soil: Shades) -> None:
    light, middle, dark = soil.split()
    canvas.paint(Y >= GROUND, dark)
    stones = np.zeros_like(CHECKER)
    for row, y in enumerate(range(GROUND + 6, HEIGHT + 4, 6)):
        for x in range(row % 2 * 5, 50, 10):
            stones |= disc(x, y + random.integers(0, 2), random.integers(3, 5), 2)
    canvas.solid(stones[Y, X % 40 + 5], f"{light} {middle} {middle}", 1)
    fringe = (Y >= GROUND) & (Y < GROUND + 4 + np.array([0, 1, 2, 1, 0, 0, 1, 0])[X % 8])
    canvas.paint(moved(fringe, 0, 1), dark)
    canvas.graded(fringe, (Y - GROUND + 0.9) / 6, turf, 0)


def water(canvas: Canvas, random: Random, y: int, shades: Shades, crest: str) -> None:
    canvas.graded(Y >= y, ((np.maximum(Y - y, 0) + Y % 2 * 3) / (HEIGHT - y)) ** 0.8, shades, 0)
    for x, down in random.integers((0, y + 2), (WIDTH, HEIGHT), (50, 2)):
        canvas.paint(box(x, down, 3 + (down - y) // 6, 1), crest)


def oak(canvas: Canvas, x: int, y: int, size: int, leaves: Shades, bark: Shades) -> None:
    width = size // 4 + 1
    trunk = box(x - width // 2, y - size * 2, width, size * 2) | disc(x, y, width, 2) & (Y < y)
    canvas.solid(trunk, bark, 1)
    clumps = [
        disc(round(x + across * size), round(y - (2 + up) * size), round(size * 0.52))
        for across, up in (
            (0, 0.65),
            (0.55, 0.3),
            (-0.55, 0.3),
            (0.75, -0.25),
            (-0.75, -0.25),
            (0, 0),
            (0.3, -0.5),
            (-0.3, -0.5),
        )
    ]
    canvas.paint(grown(np.any(clumps, 0)), leaves.split()[-1])
    for clump in clumps:
        canvas.solid(clump, leaves, max(1, size // 7))


def fir(canvas: Canvas, x: int, y: int, height: int, shades: Shades) -> None:
    light, middle, dark = shades.split()
    down, tier = Y - (y - height), max(4, height // 7)
    body = (down >= 0) & (Y < y - height // 12) & (np.abs(X - x) <= down * 0.2 + down % tier * 0.55)
    canvas.paint(box(x - height // 30, y - height // 2, 1 + height // 30 * 2, height // 2) | body, dark)
    canvas.paint(body & (X <= x + down % tier - 2) & (down % tier > 0), middle)
    canvas.paint(body & ~moved(body, 1, 1 + tier // 4), light)


def palm(canvas: Canvas, x: int, y: int, height: int, lean: int, leaves: Shades, bark: Shades) -> None:
    crown = np.array([x + lean, y - height])
    trunk = shape(spline([(x, y), (x + lean * 0.25, y - height / 2), crown], 4), 3)
    canvas.graded(trunk, Y % 3 / 3, bark, 0)
    for across, up in ((-0.5, 1), (0.6, 0.95), (-1, 0.45), (1, 0.4), (-0.8, -0.2), (0.75, -0.25)):
        share = np.linspace(0, 1, 9)[:, None]
        rib = crown + (share * (across, -up) + share**2 * (0, 0.6)) * height * 0.48
        frond = shape([*rib, *(rib + np.sin(share * np.pi) * (0, 4))[::-1]])
        canvas.solid(frond | moved(frond, 0, 1) & (X % 2 == 0), leaves, 1)


def cactus(canvas: Canvas, x: int, y: int, height: int, shades: Shades) -> None:
    body = box(x - 2, y - height, 5, height) | disc(x, y - height, 2)
    for side, elbow in ((-1, y - height // 3), (1, y - height // 2)):
        body |= shape(
            [(x, elbow), (x + side * 5, elbow), (x + side * 7, elbow - 2), (x + side * 7, elbow - height // 3)], 3
        )
    canvas.paint(grown(body), shades.split()[-1])
    canvas.solid(body, shades, 0)


def mushroom(canvas: Canvas, x: int, y: int, size: int, cap: Shades, stalk: Shades) -> None:
    top = y - round(size * 1.3)
    canvas.solid(disc(x, y - 2, size / 4, size * 1.5) & (Y < y) & (Y >= top), stalk, 1)
    canvas.paint(disc(x, top, size - 1, size / 6), stalk.split()[-1])
    canvas.solid(disc(x, top, size, size * 0.7) & (Y < top), cap, 1)
    for across, up in ((-0.5, 0.25), (0, 0.48), (0.45, 0.25)):
        canvas.paint(disc(round(x + across * size), round(top - up * size), size / 8, size / 12), stalk.split()[0])


def crystals(canvas: Canvas, x: int, y: int, size: int, shades: Shades) -> None:
    light, middle, dark = shades.split()
    for lean, share in ((0.05, 1), (-0.5, 0.65), (0.55, 0.55)):
        foot, half = np.array([x + lean * size * 0.4, y]), np.array([size / 7, 0])
        shoulder, tip = (foot + np.array([lean, -1]) * size * share * part for part in (0.75, 1))
        whole = shape([foot - half * 0.6, shoulder - half, tip, shoulder + half, foot + half * 0.6])
        canvas.paint(grown(whole), dark)
        canvas.paint(whole, middle)
        canvas.paint(shape([foot - half * 0.6, shoulder - half, tip, foot - half * 0.3]), light)


def globe(canvas: Canvas, x: int, y: int, radius: int, shades: Shades, stripes: float = 0) -> None:
    share = np.hypot(X - x + radius * 0.45, Y - y + radius * 0.45) / radius / 1.65
    canvas.graded(disc(x, y, radius), share + stripes * np.sin((Y + X * 0.25) / 1.7), shades, 0.6)


def ringed_planet(canvas: Canvas, x: int, y: int, radius: int, shades: Shades, ring: Shades) -> None:
    globe(canvas, x, y, radius, shades, 0.07)
    down = Y - y + (X - x) * 0.25
    reach = np.hypot((X - x) / 1.85, down / 0.42) / radius
    canvas.graded((reach > 0.72) & (reach < 1) & ((down > 0) | ~disc(x, y, radius)), (reach - 0.72) / 0.28, ring, 0)


def island(canvas: Canvas, random: Random, x: int, y: int, half: int, turf: Shades, rock: Shades) -> None:
    """It floats in the air."""
    for share in (-0.72, 0.72, -0.38, 0.4, 0):
        at, depth = x + share * half, half * (1.05 - abs(share) * 0.75) * random.uniform(0.85, 1.1)
        spur = shape(
            [
                (at - half * 0.3, y),
                (at - half * 0.2, y + depth * 0.6),
                (at, y + depth),
                (at + half * 0.24, y + depth * 0.5),
                (at + half * 0.3, y),
            ]
        )
        canvas.solid(spur, rock, 2)
    top = (np.abs(X - x) <= half + (Y > y)) & (Y >= y) & (Y < y + 3 + np.array([0, 1, 2, 1, 0, 1])[X % 6])
    canvas.graded(top, (Y - y + 0.7) / 5, turf, 0)


def boulder(canvas: Canvas, random: Random, x: float, y: float, radius: float, shades: Shades) -> None:
    """It has a bright rim, a lit face, and a face in shade with dark cracks."""
    rim, light, middle, dark = shades.split()
    body = shape(parse("-1.1,1 -1,-.3 -.5,-1 .6,-.9 1,0 1.2,1") * radius + (x, y))
    canvas.solid(body, f"{rim} {middle} {dark}", 3)
    face = shape(parse("-1,.6 -.9,-.3 -.45,-.92 .4,-.84 -.15,-.5 -.3,-.1 -.6,.1") * radius + (x, y))
    canvas.paint(face | moved(face, 2, 2) & CHECKER, light)
    for start in random.uniform(-0.4, 0.6, (3, 2)) * radius + (x, y):
        canvas.paint(shape(start + parse("0,0 3,1 4,4"), 1) & body, dark)


def crater(canvas: Canvas, x: int, y: int, radius: int, shades: Shades) -> None:
    light, _, dark = shades.split()
    rim = shape(arc((x, y), (radius, radius / 3.5)))
    canvas.paint(moved(rim, 0, 1) | moved(rim, 1, 1), light)
    canvas.paint(rim, dark)
