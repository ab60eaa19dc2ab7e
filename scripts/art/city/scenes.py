"""The five scenes."""

import numpy as np

from ..drawing import mix, ramp
from . import sky
from .compose import Lighting, compose
from .paint import HEIGHT, WIDTH, Field, X, Y, colour, fractal, gradient, sample, screen, spot


def upright(stops: dict[float, str], bend: Field | float = 0) -> Field:
    """A gradient down the picture, lifted by `bend` pixels."""
    return gradient(Y + bend + np.zeros((HEIGHT, WIDTH), np.float32), stops)


def dusk() -> Field:
    sun = (1905, 652)
    stops = {0: "#12123a", 220: "#27205e", 420: "#542a78", 580: "#9c3478", 700: "#dc4a66", 820: "#ff7c4e", 940: "#ffb257"}
    clear = upright(stops, 210 * spot(sun, 520, 420) - 30)
    clear = screen(clear, colour("#ff8a30"), 0.85 * sky.radiance(sun, 150, 1.3))
    picture = sky.stars(clear, 500, ramp(Y, 330, 0) * 0.7)
    picture = sky.crescent(picture, (1868, 66), 23)
    shades = {0: "#3a2466", 0.3: "#6c2f78", 0.55: "#c8467c", 0.8: "#ff8a70", 1: "#ffc590"}
    picture = sky.cumulus(picture, 4, (330, 690), 1000, 430, sun, shades)
    picture = sky.cumulus(picture, 9, (2380, 680), 760, 330, sun, shades)
    picture = screen(picture, colour("#fff3c8"), sky.disc(sun, 50) * ramp(Y, 760, 600) * 1.1)
    cover = -1.25 + 1.55 * spot((2050, 250), 560, 230) + 0.9 * spot((250, 110), 420, 150) + 0.9 * spot((1750, 540), 700, 60)
    shades = {0: "#2e1f5c", 0.22: "#62297a", 0.42: "#c8437c", 0.62: "#ff7e66", 1: "#ffe0a0"}
    picture = sky.cloud_sheet(picture, 14, cover, sun, shades)
    light = Lighting(sun, "#ff8450", 1.15, "#130f30", "#5c4296", "#8a2e62", "#130f34", 0.07, glitter=1.1, beams=0.55)
    return compose(picture, clear, light)


def night() -> Field:
    moon = (1872, 215)
    clear = upright({0: "#050820", 300: "#0b1540", 560: "#152a68", 720: "#27408a", 820: "#4a4c9a"})
    picture = sky.stars(sky.milky_way(clear), 3200, ramp(Y, 700, 200))
    picture = sky.moon(picture, moon, 58)
    shades = {0: "#101c4c", 0.35: "#1f3574", 0.7: "#4f6fb8", 1: "#b4caf4"}
    picture = sky.cumulus(picture, 23, (2170, 660), 1050, 380, moon, shades)
    picture = sky.cumulus(picture, 6, (260, 700), 900, 330, moon, shades, 0.75)
    cover = -1.9 - 1.5 * spot((1100, 60), 900, 260) + 2.2 * spot((1950, 300), 460, 62) + 1.3 * spot((2300, 110), 300, 90)
    picture = sky.cloud_sheet(picture, 8, cover, moon, {0: "#131e50", 0.35: "#2f4888", 0.65: "#8ea8e0", 1: "#eef3ff"}, 0.85)
    light = Lighting(moon, "#a9c6ff", 0.42, "#060a20", "#24407e", "#4a3670", "#050a24", 0.15, glitter=0.85)
    return compose(picture, clear, light)


def storm() -> Field:
    gap = (1900, 430)
    clear = upright({0: "#0a0e22", 350: "#182648", 600: "#2c5078", 740: "#43809a", 820: "#5aa0a8"}, 120 * spot(gap, 400, 500) - 40)
    clear = screen(clear, colour("#7fa6c8"), 0.5 * sky.radiance(gap, 230))
    shades = {0: "#111936", 0.35: "#2a3c68", 0.7: "#6480b8", 1: "#c8d8ff"}
    picture = sky.cumulus(clear, 41, (2260, 640), 1100, 560, gap, shades)
    picture = sky.cumulus(picture, 37, (480, 660), 1400, 560, gap, shades, 0.9)
    cover = 1.5 - Y / 175 + 0.5 * spot((1260, 300), 500, 300)
    picture = sky.cloud_sheet(picture, 52, cover, gap, {0: "#0b1028", 0.25: "#1d2750", 0.55: "#5464a8", 1: "#d4dcff"}, 0.96)
    light = Lighting(gap, "#a4c8e8", 0.45, "#070c1e", "#2c4a74", "#275c70", "#070f24", 0.13, glitter=0.35, waves=1.7, is_raining=True)
    picture = compose(picture, clear, light)
    curtains = sample(fractal(5, 110, 2000, 5, 0.62), X + Y * 0.2, Y, "mirror")
    return mix(picture, colour("#48687e"), ramp(curtains, -0.8, 2) * 0.2 * ramp(Y, 220, 560) * ramp(Y, 960, 740))


def aurora() -> Field:
    clear = upright({0: "#04061a", 300: "#071430", 580: "#0a2c46", 730: "#0f4c58", 820: "#1c6a66"})
    picture = sky.aurora(sky.stars(clear, 4200, ramp(Y, 760, 300)))
    light = Lighting((1960, 300), "#7dffd0", 0.3, "#040b1a", "#174a5e", "#12505a", "#030c1c", 0.13, snow=0.3, waves=0.6)
    return compose(picture, clear, light)


def dawn() -> Field:
    sun = (592, 428)
    stops = {0: "#12285c", 220: "#1f4684", 420: "#4468a4", 560: "#8a7cb0", 680: "#e0909c", 800: "#ffb890", 940: "#ffdca0"}
    clear = upright(stops, 300 * spot((560, 600), 440, 400) - 60)
    clear = screen(clear, colour("#ffb040"), 1.05 * sky.radiance(sun, 135))
    shades = {0: "#4a5a9c", 0.3: "#8072ac", 0.55: "#e894a4", 0.8: "#ffc4a0", 1: "#fff0cc"}
    picture = sky.cumulus(clear, 15, (2080, 690), 1000, 500, sun, shades)
    picture = sky.cumulus(picture, 19, (110, 680), 640, 300, sun, shades)
    cover = -1.5 + 1.75 * spot((430, 190), 560, 190) + 0.8 * spot((2200, 70), 500, 90)
    picture = sky.cloud_sheet(picture, 27, cover, sun, {0: "#3a4a8c", 0.25: "#8672ac", 0.45: "#f09ca0", 0.7: "#ffd0a0", 1: "#fff6dc"}, 0.85)
    picture = screen(picture, colour("#fffbe8"), sky.disc(sun, 40))
    light = Lighting(sun, "#ffb868", 1.0, "#161e48", "#5870b0", "#8c6478", "#122250", 0.04, glitter=0.8, beams=0.6, snow=0.35, waves=0.7)
    return compose(picture, clear, light)
