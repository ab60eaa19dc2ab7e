"""The brick-game skin: dark segments on a grey-green screen, and beeps."""

from pathlib import Path

import numpy as np

from . import drawing, synth
from .default_music import BRIDGE, BRIDGE_TUNE, CHORDS, VERSE, VERSE_TUNE, Loop
from .drawing import Pixels, rgb
from .synth import Samples, clock, hertz, shaped, together

INK = rgb("#1d2419")
SCREEN = rgb("#9aa889")


def brick(core: bool = True) -> Pixels:
    """Ten pixels a side: a frame, a gap and a core, and a gap to the next brick."""
    rings = np.abs(np.arange(10) - 4)
    ring = np.maximum.outer(rings, rings)
    return ((ring == 4) | ((ring <= 2) & core)).astype(np.float64)


def beep(note: float, seconds: float) -> Samples:
    """A square wave, without the harmonics that would fold back."""
    time = clock(seconds)
    odd = [multiple for multiple in range(1, 20, 2) if hertz(note) * multiple < 9000]
    return shaped(np.sum([np.sin(2 * np.pi * hertz(note) * n * time) / n for n in odd], axis=0), 0.004, 0.008)


def beeps(notes: list[int], each: float, delay: float = 0) -> Samples:
    return together([(delay + each * n, beep(note, each * 0.9)) for n, note in enumerate(notes)])


def effects() -> dict[str, tuple[Samples, float]]:
    return {
        "clear": (beeps([81, 86, 90, 93], 0.05), 0.16),
        "quad": (beeps([74, 81, 86, 90, 93, 90, 93, 98], 0.055), 0.2),
        "spin": (beeps([86, 81, 88, 83, 93], 0.05), 0.18),
        "combo": (beeps([74], 0.1, 0.02), 0.08),
        "empty": (beeps([98, 93, 98, 93, 98], 0.07, 0.4), 0.12),
        "move": (beep(86, 0.02), 0.04),
        "turn": (beeps([88, 93], 0.02), 0.05),
        "lock": (beep(62, 0.045), 0.07),
        "drop": (beeps([57, 50], 0.03), 0.08),
        "hold": (beeps([81, 76], 0.04), 0.06),
        "level": (beeps([86, 88, 90, 93, 98], 0.07, 0.25), 0.1),
        "warning": (beeps([87, 87], 0.09, 0.06), 0.08),
        "count": (beep(81, 0.09), 0.09),
        "go": (beep(93, 0.22), 0.1),
        "over": (beeps([74, 69, 65, 62, 50], 0.16), 0.13),
        "finish": (beeps([81, 86], 0.14, 0.2), 0.12),
        "record": (beeps([74, 78, 81, 86, 81, 86, 90, 98], 0.1, 0.1), 0.14),
        "menu": (beep(88, 0.025), 0.05),
    }


def music() -> Samples:
    """The default skin's tune, on two beepers."""
    loop = Loop()
    for bar, (name, tune) in enumerate(zip(VERSE + VERSE + BRIDGE, VERSE_TUNE + VERSE_TUNE + BRIDGE_TUNE)):
        for beat, rise in enumerate([12, 19, 24, 19]):
            loop.add(bar * 4 + beat + 0.02, beep(CHORDS[name][0] + rise, 0.16), 0.6)
        for start, note in tune:
            loop.add(bar * 4 + start + 0.02, beep(note, 0.26), 0.7)
    return loop.samples


def write(folder: Path) -> None:
    ink = np.ones((10, 10, 3)) * INK
    for name in ("cyan", "yellow", "purple", "green", "red", "blue", "orange"):
        drawing.save(folder / "tiles" / f"{name}.png", ink, brick())
    drawing.save(folder / "tiles" / "grey.png", ink, brick() * 0.55)
    drawing.save(folder / "tiles" / "ghost.png", ink, brick(core=False) * 0.5)
    unlit = np.tile(brick(), (24, 44))
    drawing.save(folder / "background.png", drawing.mix(np.ones((240, 440, 3)) * SCREEN, INK, unlit * 0.07))
    for name, (samples, peak) in effects().items():
        synth.save(folder / "sounds" / f"{name}.wav", samples, peak)
    synth.save_ogg(folder / "music.ogg", music(), 0.11)
