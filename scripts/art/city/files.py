"""Writes the scenes and their layers."""

import io
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from . import motion, scenes
from .lights import lights
from .overlay import Overlay
from .paint import Field

# A restart marker follows each row of blocks. There the game cuts a scene to decode it in parts.
CJPEG = ["cjpeg", "-qslots", "0,1,1", "-baseline", "-optimize", "-restart", "1"]


def save_jpeg(path: Path, picture: Field) -> None:
    raw = io.BytesIO()
    Image.fromarray(np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8)).save(raw, "PPM")
    frequency = np.add.outer(range(8), range(8))
    # The usual tables would show bands in a dark sky.
    steps = np.vstack([2.5 + frequency * 4.2, 2.5 + frequency * 3.4])
    with tempfile.NamedTemporaryFile() as tables:
        np.savetxt(tables.name, steps, "%d")
        subprocess.run([*CJPEG, "-qtables", tables.name, "-outfile", path], input=raw.getvalue(), check=True)


def layers_of(name: str, picture: Field) -> dict[str, Overlay]:
    twinkle = motion.beacons()
    match name:
        case "dusk":
            motion.stars(twinkle, picture, 9, 190)
            motion.glints(twinkle, 1905, "#ffe2a8", 1040)
            return {"twinkle": twinkle, "drift": motion.airship((1700, 135), "#352468", "#ff8a7a")}
        case "night":
            motion.stars(twinkle, picture, 16, 250)
            motion.glints(twinkle, 1872, "#e0ecff", 980)
            return {"twinkle": twinkle, "flash": motion.meteors(), "drift": motion.airship((640, 140), "#16225a", "#6a88d8")}
        case "storm":
            return {"twinkle": twinkle, "flash": motion.lightning(), "fall": motion.rain()}
        case "aurora":
            motion.shimmer(twinkle, picture)
            return {"twinkle": twinkle, "fall": motion.snow()}
        case _:
            motion.glints(twinkle, 598, "#fff0c8", 925)
            return {"twinkle": twinkle, "drift": motion.balloons()}


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lights().save(folder / "lights.png")
    for number, scene in enumerate((scenes.dusk, scenes.night, scenes.storm, scenes.aurora, scenes.dawn), 1):
        picture = scene()
        save_jpeg(folder / f"{number}.jpg", picture)
        for name, layer in layers_of(scene.__name__, picture).items():
            layer.save(folder / f"{number}-{name}.png")
