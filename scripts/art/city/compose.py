"""Puts the city and its reflection under a sky."""

from dataclasses import dataclass

import numpy as np

from ..drawing import mix, ramp
from . import plan
from .paint import HEIGHT, MIDDLE, SHORE, WIDTH, Field, Point, Sketch, X, Y
from .paint import blur, colour, fractal, ink, sample, screen, shifted, spot
from .sky import radiance, sunbeams
from .windows import always_lit

# Light text is 4.5 times as bright as this.
MAX_LUMINANCE = 0.15


@dataclass(frozen=True)
class Lighting:
    source: Point
    tint: str
    # On walls that face sideways, and on edges.
    strength: float
    shadow: str
    # What glass reflects.
    glass: str
    # Low between the buildings.
    mist: str
    water: str
    # The share of windows that are lit.
    windows: float
    glitter: float = 0
    beams: float = 0
    snow: float = 0
    waves: float = 1
    is_raining: bool = False


def hills(picture: Field, haze: Field, light: Lighting) -> Field:
    for seed, tall, share in ((61, 1.0, 0.17), (67, 0.6, 0.27)):
        outline = np.interp(X, (0, 500, 1200, 1650, 1900, 2080, 2300, 2520), (270, 200, 130, 150, 85, 200, 320, 260))
        ridge = SHORE - tall * (outline + 24 - 34 * np.abs(fractal(seed, 230, 1, 7, 0.5, (WIDTH, 1)))).astype(np.float32)
        slope = mix(haze, colour(light.shadow), share * (0.35 + ramp(Y - ridge, 170, 0)))
        gullies = sample(fractal(seed, 46, 90, 5, 0.6), X + (Y - ridge) * 0.5, Y)
        snow = ramp(gullies * 16 + (Y - ridge), 44 * tall, 30 * tall) * (0.55 + 0.45 * ramp(gullies, -0.2, 0.2))
        picture = mix(picture, screen(slope, colour(light.tint), snow * light.snow * tall), ramp(Y - ridge, -0.8, 0.8))
    return picture


def lit(band: plan.Band, haze: Field, light: Lighting) -> tuple[Field, Field]:
    """A band's colours, and how much of each pixel it covers."""
    cover = band.surfaces[..., 0]
    tone, turned = (band.surfaces[..., channel] / np.maximum(cover, 0.01) for channel in (1, 2))
    height = ramp(Y, SHORE + 40, SHORE - 420)
    walls = mix(colour(light.shadow), colour(light.glass), tone * (0.35 + 0.75 * height))
    is_right = light.source[0] > WIDTH / 2
    rim = np.clip(cover - shifted(cover, -2 if is_right else 2, 1), 0, 1)
    reach = 0.4 + 0.8 * radiance(light.source, 600)
    direct = turned * (1 if is_right else -0.25) * (0.1 + 0.9 * height) + rim * 0.45
    walls = screen(walls, colour(light.tint), direct * reach * light.strength)
    walls = mix(walls, colour(light.shadow), np.clip(-direct, 0, 1) * 2)
    return mix(walls, haze, np.full((1, 1), band.distance, np.float32)), cover


def lamps(points: list[Point], radius: float = 1.5) -> Field:
    sketch = Sketch()
    for index, point in enumerate(points):
        sketch.oval(point, radius, radius, ink("#ffd9a0" if index % 5 else "#ffb066"))
    return sketch.field()


def mirrored(field: Field, foot: float) -> Field:
    rows = np.clip(2 * int(foot) - np.arange(HEIGHT), 0, HEIGHT - 1)
    below = (Y >= foot).astype(np.float32)
    return field[rows] * (below if field.ndim == 2 else below[..., None])


def ripples(seed: int) -> Field:
    """Waves that grow larger towards the viewer."""
    depth = 1 / (np.clip(Y - SHORE, 0, None) + 46)
    texture = fractal(seed, 30, 6.5, 3, 0.45, (4096, 1200))
    return sample(texture, 2048 + (X - WIDTH / 2) * np.sqrt(depth) * 7.5, np.log(depth * 46) * -430, "mirror")


def water(reflected: Field, glowing: Field, light: Lighting) -> Field:
    near = np.clip((Y - SHORE) / (HEIGHT - SHORE), 0, 1)
    swell, chop = ripples(1), ripples(2)
    x = X + chop * (1.5 + 8 * near) * light.waves
    y = np.maximum(Y + swell * (1 + 12 * near) * light.waves, SHORE + 1)
    source = screen(blur(reflected, 1.2, 2.5), blur(glowing, 1.6, 15) * 2.6)
    image = np.dstack([sample(source[..., channel], x, y) for channel in range(3)])
    # White would turn grey in dark water.
    image = mix(image, colour(light.tint), ramp(luminance(image), 0.35, 0.7))
    image = mix(image, colour(light.water), np.clip(0.2 + 0.55 * near**0.8 + 0.05 * swell, 0, 1))
    path = np.exp(-(((X - light.source[0]) / (34 + 95 * near)) ** 2))
    sparkle = ramp(swell + path * 1.9 - near * 0.6, 1.7, 2.5) * path**0.5 * (1 - 0.55 * near)
    return screen(image, colour(light.tint), (sparkle + path * 0.14 * (1 - near)) * light.glitter)


def luminance(picture: Field) -> Field:
    linear = np.where(picture > 0.04045, ((np.clip(picture, 0, 1) + 0.055) / 1.055) ** 2.4, picture / 12.92)
    return linear @ np.array([0.2126, 0.7152, 0.0722], np.float32)


def calmed(picture: Field) -> Field:
    """Darkens the middle, where text is drawn, towards a deeper shade of its own hue."""
    inside = ramp(X, MIDDLE[0] - 190, MIDDLE[0] + 30) * ramp(X, MIDDLE[1] + 190, MIDDLE[1] - 30)
    level = np.maximum(blur(luminance(picture), 22), 0.001)
    limit = MAX_LUMINANCE * 0.92
    gain = (1 + (level / limit) ** 3) ** (-1 / 3 / 2.2)
    gain = (1 + (gain - 1) * inside)[..., None]
    return picture * gain ** (1.5 - 0.9 * picture / picture.max(axis=2, keepdims=True).clip(0.01))


def compose(sky: Field, clear_sky: Field, light: Lighting) -> Field:
    """`clear_sky` has no clouds. Far things fade into it."""
    haze = blur(clear_sky, 36)
    picture = hills(sky, haze, light)
    glowing, open_sky = np.zeros_like(sky), np.ones((HEIGHT, WIDTH), np.float32)
    for index, band in enumerate(plan.skyline()):
        walls, cover = lit(band, haze, light)
        lights = (always_lit(index, light.windows) + lamps(band.lamps)) * (1 - band.distance) ** 1.3
        picture = mix(picture, screen(walls, lights), cover)
        glowing, open_sky = glowing * (1 - cover[..., None]) + lights, open_sky * (1 - cover)
        if not band.lamps:
            mist = ramp(Y + 13 * fractal(index, 330, 45, 3), SHORE - 210 + index * 28, SHORE + 50)
            picture = screen(picture, colour(light.mist), mist * (0.55 - 0.3 * spot((1900, SHORE), 170, 900)) * 0.6)

    reflected, shining = mirrored(picture, SHORE), mirrored(glowing, SHORE)
    walls, cover = lit(plan.bridge(), haze, light)
    bridge_lamps = lamps(plan.bridge().lamps)
    reflected = mix(reflected, colour(light.shadow), mirrored(cover, plan.BRIDGE_FOOT) * 0.85)
    shining += mirrored(bridge_lamps, plan.BRIDGE_FOOT) * 1.5
    nearby = [(plan.boat(2075, 948, 1.0), 948), (plan.boat(1010, 868, 0.45), 868), (plan.foreground(light.is_raining), plan.JETTY_FOOT)]
    for shape, foot in nearby:
        reflected = mix(reflected, colour(light.shadow) * 0.4, mirrored(shape, foot) * 0.9)
    picture = mix(picture, water(reflected, shining, light), ramp(Y, SHORE, SHORE + 1.5))
    picture = screen(mix(picture, walls, cover), bridge_lamps)
    glowing = glowing * (1 - cover[..., None]) + bridge_lamps * 2
    picture = screen(picture, blur(glowing, 3) * 0.55 + blur(glowing, 22) * 0.9)
    if light.beams:
        picture = sunbeams(picture, light.source, open_sky * (Y < SHORE), light.tint, light.beams)

    picture = screen(picture, colour("#ff9d4a"), 0.5 * radiance(plan.LANTERN, 46))
    picture = screen(picture, colour("#fff0c4"), 1.6 * spot(plan.LANTERN, 6.5, 10))
    for shape, _ in nearby:
        edge = np.clip(shape - shifted(shape, -1, 2), 0, 1) * radiance(plan.LANTERN, 120)
        picture = mix(picture, screen(colour(light.shadow) * 0.45, colour("#ffb866"), edge * 1.5), shape)
    return calmed(picture)
