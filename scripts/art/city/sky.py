"""Clouds, stars, the moon and the aurora."""

import numpy as np

from ..drawing import mix, ramp
from .paint import HEIGHT, SHORE, WIDTH, Field, Point, Sketch, X, Y
from .paint import blur, colour, fractal, gradient, sample, screen, shifted, spot

Shades = dict[float, str]


def radiance(centre: Point, reach: float, flattening: float = 1) -> Field:
    """Falls off quickly near its source and slowly further out, as light in haze does."""
    distance = np.hypot(X - centre[0], (Y - centre[1]) * flattening)
    return np.exp(-distance / reach)


def disc(centre: Point, radius: float) -> Field:
    return ramp(np.hypot(X - centre[0], Y - centre[1]), radius + 1, radius - 1)


def towards(field: Field, light: Point, pixels: float) -> Field:
    """The field's value a step nearer to the light."""
    dx, dy = light[0] - X, light[1] - Y
    step = pixels / (np.hypot(dx, dy) + pixels)
    return sample(field, X + dx * step, Y + dy * step)


def cloud_sheet(sky: Field, seed: int, cover: Field, light: Point, shades: Shades, opacity: float = 0.9) -> Field:
    """A broken layer overhead, in perspective. `cover` is about -2 for none and 1 for overcast."""
    depth = 420 / (np.clip(SHORE - Y, 0, None) + 210)
    u = (X - 1500) * depth * 0.62 + depth * 500 + 1200
    v = depth * 1500 + (X - 1260) * 0.075 * depth
    texture = fractal(seed, 210, 100, 7, 0.56, (2048, 2048))
    density = sample(texture, u + 9 * fractal(seed + 1, 70, 30, 3), v, "mirror") + cover
    body = np.clip(density, 0, None)
    shadow = sum(towards(blur(body, step / 5), light, step) for step in (5, 14, 34)) / 3
    lit = np.clip(0.5 + (body - shadow) * 0.75 - blur(body, 6) * 0.26, 0, 1)
    lit = lit * (0.42 + 0.9 * radiance(light, 760, 1.25))
    return mix(sky, gradient(lit, shades), ramp(density, -0.05, 0.55) * opacity)


def _puffs(random: np.random.Generator, centre: Point, width: float, height: float) -> Field:
    """The thickness of a heap of balls, each with smaller ones on its upper side."""
    thickness = np.zeros((HEIGHT, WIDTH), np.float32)

    def puff(x: float, y: float, depth: float, radius: float) -> None:
        rows, columns = (slice(max(int(at - radius), 0), max(int(at + radius) + 2, 0)) for at in (y, x))
        inside = radius**2 - (X[:, columns] - x) ** 2 - (Y[rows] - y) ** 2
        ball = np.where(inside > 0, depth + np.sqrt(np.abs(inside)), 0)
        thickness[rows, columns] = np.maximum(thickness[rows, columns], ball)
        for angle in random.uniform(-0.35, np.pi + 0.35, 7 if radius > 11 else 0):
            out, size = random.uniform(0.55, 1), random.uniform(0.24, 0.46)
            near = depth + radius * np.sqrt(1 - out**2) * 0.85
            puff(x + np.cos(angle) * radius * out, y - np.sin(angle) * radius * out * 0.9, near, radius * size)

    for along in np.linspace(-1, 1, 13):
        rise = height * np.exp(-2.8 * along**2) * random.uniform(0.6, 1)
        radius = rise * 0.22 + 13
        for y in np.arange(centre[1] - rise + radius, centre[1] + radius, radius):
            puff(centre[0] + along * width / 2 + random.normal(0, radius * 0.3), y, 1, radius * random.uniform(0.8, 1.1))
    return thickness


def cumulus(
    sky: Field, seed: int, foot: Point, width: float, height: float, light: Point, shades: Shades, opacity: float = 1
) -> Field:
    """A bank of heaped clouds, whose foot is lost in the haze."""
    random = np.random.default_rng(seed)
    wobble_x, wobble_y = 2.2 * fractal(seed, 26, 20, 3), 1.8 * fractal(seed + 1, 26, 20, 3)
    heading = np.array([light[0] - foot[0], min(light[1] - foot[1] + height / 2, -0.45 * abs(light[0] - foot[0]))])
    dx, dy = heading / np.hypot(*heading)
    lit, cover = np.zeros((HEIGHT, WIDTH), np.float32), np.zeros((HEIGHT, WIDTH), np.float32)
    for share, aside in ((1, 0), (0.74, -0.17), (0.62, 0.2), (0.42, -0.02), (0.3, 0.34), (0.27, -0.36)):
        thickness = _puffs(random, (foot[0] + aside * width, foot[1]), width * (0.3 + share * 0.4), height * share)
        thickness = sample(thickness, X + wobble_x, Y + wobble_y)
        heap, billows = blur(np.minimum(thickness, 1), 0.8), blur(thickness, 1.6)
        facing = ramp(billows - shifted(billows, -dx * 9, -dy * 9), -2, 13)
        edge, near, far = (1 - shifted(blur(heap, step / 2.6), -dx * step, -dy * step) for step in (4, 17, 52))
        shade = 0.1 + edge * 0.08 + ramp(near, 0.1, 0.55) * 0.1 + far * 0.42 + facing * (0.24 + 0.16 * far)
        lit += (shade * (0.55 + 0.45 * share) - lit) * heap
        cover = np.maximum(cover, heap)
    fade = ramp(Y + 9 * fractal(seed + 2, 260, 16, 3), foot[1] + 5, foot[1] - height * 0.34)
    return mix(sky, gradient(lit, shades), cover * fade * opacity)


def stars(sky: Field, count: int, share: Field) -> Field:
    random, sketch = np.random.default_rng(7), Sketch()
    tints = np.array([colour(code) for code in ("#ffffff", "#b9d0ff", "#ffe2c0")])
    for _ in range(count):
        size = random.random() ** 5
        red, green, blue = (tints[random.integers(3)] * (70 + 185 * size**0.5)).astype(int).tolist()
        sketch.oval((random.uniform(0, WIDTH), random.uniform(0, SHORE)), 0.5 + size, 0.5 + size, (red, green, blue))
    return screen(sky, sketch.field(), share)


def milky_way(sky: Field) -> Field:
    across = (Y - 40 - (1250 - X) * -0.42 - 370) / 130
    band = np.exp(-(across**2)) * ramp(Y, 640, 200)
    dust = ramp(fractal(31, 130, 90, 6, 0.6) - np.abs(across) * 2.2, -0.9, 1.1)
    glow = band * (0.75 + 0.2 * fractal(30, 160, 120, 6, 0.62)) * (1 - 0.65 * dust)
    return screen(sky, gradient(glow, {0: "#000000", 0.45: "#14163a", 1: "#4a3f74"}))


def moon(sky: Field, centre: Point, radius: float) -> Field:
    sky = screen(sky, colour("#4f74d8"), 0.5 * radiance(centre, 250))
    sky = screen(sky, colour("#d5e2ff"), 0.9 * radiance(centre, radius * 0.95))
    seas = ramp(fractal(44, 34, 34, 5, 0.55), -0.2, 0.9) * 0.6 + 0.3 * radiance((centre[0] + radius, centre[1] - radius), radius)
    return mix(sky, mix(colour("#fffbea"), colour("#b9c3e0"), seas), disc(centre, radius))


def crescent(sky: Field, centre: Point, radius: float) -> Field:
    lit = disc(centre, radius) * (1 - disc((centre[0] - radius * 0.2, centre[1] - radius * 0.4), radius * 0.96))
    return screen(sky, colour("#ffeede"), lit * 0.95 + blur(lit, 12) * 0.6 + disc(centre, radius) * 0.04)


def aurora(sky: Field) -> Field:
    """Each curtain is a winding line of upright rays, brightest where it folds."""
    light = np.zeros((HEIGHT, WIDTH, 3), np.float32)
    along = np.linspace(0, 1, 30_000)
    rise = np.arange(-30, 430, dtype=np.float32)
    for seed, (start, end), (high, low), folds, tall, strength in (
        (1, (1150, 2900), (560, 110), 3.6, 1.0, 1.0),
        (2, (1400, -400), (500, 130), 3.1, 0.95, 0.9),
        (3, (-300, 2800), (500, 540), 5.3, 0.6, 0.4),
        (4, (700, 2800), (40, 250), 2.4, 0.8, 0.35),
    ):
        phase = along * folds * 2 * np.pi + seed * 1.9
        x = start + (end - start) * along + np.sin(phase) * 135 * (0.45 + along)
        y = high + (low - high) * along + np.cos(phase) * 42 * (0.4 + along) + np.sin(phase * 2.3) * 9
        rays = np.exp(0.42 * fractal(seed, 900, 1, 6, 0.78, (len(along), 1))[0]) * np.sin(np.pi * along) ** 0.7
        hem = np.histogram2d(y, x, (HEIGHT, WIDTH), ((0, HEIGHT), (0, WIDTH)), weights=np.nan_to_num(rays))[0]
        # A fold that is seen edge on would be a hard white line.
        hem = hem.astype(np.float32) * abs(end - start) / len(along)
        hem = (blur(hem, 2.2) * 0.55 + blur(hem, 16, 5) * 0.45) / (1 + blur(hem.sum(axis=0, keepdims=True).repeat(4, axis=0), 5, 1)[:1] * 0.3)
        profile = gradient(rise / tall, {-30: "#000000", -10: "#000000", 4: "#7dffc0", 45: "#1fc486", 115: "#0d6670", 200: "#332a6a", 290: "#26103e", 430: "#000000"})
        spectrum = np.fft.rfft(hem, HEIGHT * 2, axis=0)
        for channel in range(3):
            kernel = np.fft.rfft(profile[::-1, channel], HEIGHT * 2)[:, None]
            drawn = np.fft.irfft(spectrum * kernel, axis=0)[int(rise[-1]) :][:HEIGHT]
            light[..., channel] += drawn * strength * 1.35
    light = 1 - np.exp(-light * (1 - 0.72 * spot((1260, 400), 520, 2000))[..., None])
    # The rays lean towards a point far overhead.
    leaning = 1260 + (X - 1260) * (1 + (100 - Y) / 4200)
    light = np.dstack([sample(light[..., channel], leaning, Y, "mirror") for channel in range(3)])
    return screen(screen(sky, light), blur(light, 70) * 0.45)


def sunbeams(picture: Field, sun: Point, open_sky: Field, tint: str, strength: float) -> Field:
    """Light that fans out through the gaps between buildings."""
    source = blur(open_sky * radiance(sun, 130), 1.5)
    for reach in (0.5, 0.76, 0.88, 0.94, 0.97, 0.985):
        source = (source + sample(source, sun[0] + (X - sun[0]) * reach, sun[1] + (Y - sun[1]) * reach)) / 2
    return screen(picture, colour(tint), source * strength)
