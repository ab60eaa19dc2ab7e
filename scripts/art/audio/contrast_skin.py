"""The high-contrast skin's sounds, which are meant to be told apart without looking.

They are dry and in the middle of the range. Each family has its own tone, and each member its own
rhythm: a clear has a note for each line, a spin warbles, and whatever threatens buzzes.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from . import dsp, files
from .dsp import Samples, clock, faded, harmonics, hertz, phase, together
from .files import Effect
from .instruments import burst, thump
from .notation import pitch_of

Tone = Callable[[float, float], Samples]


def chime(frequency: float, seconds: float) -> Samples:
    time = clock(seconds)
    return faded(harmonics(2 * np.pi * frequency * time, frequency, [1, 0.3, 0.1]) * np.exp(-time * 3 / seconds))


def flute(frequency: float, seconds: float) -> Samples:
    return faded(harmonics(2 * np.pi * frequency * clock(seconds), frequency, [1, 0, 0.15]), 0.008, seconds / 3)


def buzz(frequency: float, seconds: float) -> Samples:
    return faded(harmonics(2 * np.pi * frequency * clock(seconds), frequency, [1 / n for n in range(1, 12)]), 0.004)


def warble(frequency: float, seconds: float) -> Samples:
    angle = phase(frequency * (1 + 0.12 * np.sin(2 * np.pi * 19 * clock(seconds))))
    return faded(harmonics(angle, frequency, [1, 0.25]), 0.005, seconds / 3)


def sweep(start: float, end: float, seconds: float) -> Samples:
    return faded(np.sin(phase(start * (end / start) ** (clock(seconds) / seconds))), 0.003, seconds / 3)


def notes(tone: Tone, names: str, each: float, last: float, delay: float = 0) -> Samples:
    """One after another, with a gap so that they can be counted."""
    pitches = [pitch_of(name) for name in names.split()]
    lengths = [each * 0.85] * (len(pitches) - 1) + [last]
    return together(
        *((delay + each * n, tone(hertz(pitch), length)) for n, (pitch, length) in enumerate(zip(pitches, lengths)))
    )


def effects() -> dict[str, Effect]:
    quad = together((0, notes(chime, "D5 F#5 A5 D6", 0.085, 0.4)), (0.255, 0.7 * notes(flute, "D4", 0, 0.35)))
    crumble = together(*((0.11 * n, burst(0.08, 1500 - 150 * n, 3000 - 300 * n) * 0.85**n) for n in range(8)))
    return {
        "clear": Effect(notes(chime, "D5", 0.085, 0.2), -22),
        "double": Effect(notes(chime, "D5 F#5", 0.085, 0.22), -20),
        "triple": Effect(notes(chime, "D5 F#5 A5", 0.085, 0.26), -18),
        "quad": Effect(quad, -15),
        "spin": Effect(notes(warble, "B4 B5", 0.16, 0.26), -17),
        "combo": Effect(notes(flute, "D5", 0, 0.12), -24),
        "b2b": Effect(notes(flute, "A6 A6", 0.07, 0.07, delay=0.4), -25),
        "empty": Effect(notes(chime, "D6 A5 D6 F#6 A6", 0.1, 0.5, delay=0.45), -16),
        "garbage": Effect(together((0, notes(buzz, "B2", 0, 0.22)), (0, thump(150, 60, 0.2))), -19),
        "attack": Effect(sweep(500, 2000, 0.18), -24),
        "cancel": Effect(together((0, sweep(2000, 700, 0.09)), (0.09, burst(0.05, 1500, 5000))), -24),
        "move": Effect(burst(0.018, 1500, 3500), -40),
        "turn": Effect(sweep(700, 1100, 0.045), -33),
        "lock": Effect(notes(chime, "D4", 0, 0.06), -31),
        "drop": Effect(together((0, thump(320, 110, 0.11, drive=3)), (0, 0.4 * burst(0.03, 600, 2000))), -26),
        "hold": Effect(notes(flute, "A5 E5", 0.05, 0.05), -29),
        "level": Effect(notes(flute, "A4 B4 D5 E5 F#5 A5", 0.06, 0.2, delay=0.3), -20),
        "warning": Effect(notes(buzz, "F4 B3 F4", 0.12, 0.11), -21),
        "count": Effect(notes(flute, "A4", 0, 0.14), -23),
        "go": Effect(notes(flute, "A5", 0, 0.35), -19),
        "over": Effect(notes(buzz, "B3 F#3 B2", 0.24, 0.5), -20),
        "crumble": Effect(dsp.low_pass(crumble, 4000), -31),
        "finish": Effect(notes(flute, "A4 D5", 0.18, 0.45, delay=0.15), -18),
        "record": Effect(notes(flute, "F#5 A5 B5 E6 D6", 0.13, 0.55, delay=0.15), -16),
        "tick": Effect(notes(chime, "D6", 0, 0.03), -38),
        "menu": Effect(notes(chime, "E5", 0, 0.05), -32),
    }


def write_sounds(skin: Path) -> None:
    files.write_effects(skin, effects())
