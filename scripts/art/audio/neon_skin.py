"""The neon skin's sound: detuned saws through a ringing filter, over a sub bass and the hum of a tube.

It has the default skin's music, so its notes keep to the minor pentatonic scale of B.
"""

from pathlib import Path

import numpy as np

from . import dsp, files
from .balance import balanced
from .dsp import Samples, clock, compressed, faded, frames, harmonics, hertz, normalised, phase, swept_noise, together
from .instruments import burst, thump
from .notation import pitch_of, pitches

RESONANCE = 5
# In semitones.
DETUNING = (-0.11, 0.0, 0.13)


def glide(start: float, end: float, seconds: float) -> Samples:
    """Between two frequencies, quickly at first."""
    return end * (start / end) ** np.exp(-4 * clock(seconds) / seconds)


def filtered_saw(pitch: float, cutoff: Samples) -> Samples:
    """Through a two-pole filter that rings at its cutoff."""
    frequency = hertz(pitch)

    def strength(number: int) -> Samples:
        ratio = number * frequency / cutoff
        return 1 / (number * np.hypot(1 - ratio**2, ratio / RESONANCE))

    return harmonics(phase(np.full_like(cutoff, frequency)) + pitch, frequency, map(strength, range(1, 120)))


def stab(names: str, seconds: float, start: float = 4200, end: float = 450) -> Samples:
    """A chord whose filter moves between two frequencies."""
    cutoff = glide(start, end, seconds)
    saws = [filtered_saw(pitch + detuning, cutoff) for pitch in pitches(names) for detuning in DETUNING]
    return faded(normalised(np.sum(saws, axis=0) * np.exp(-2 * clock(seconds) / seconds)), 0.003, seconds / 3)


def sequence(names: str, gap: float, seconds: float = 0.16) -> Samples:
    return together(*((gap * n, stab(name, seconds, 5200, 900)) for n, name in enumerate(names.split())))


def zap(start: float, end: float, seconds: float) -> Samples:
    angle = phase(glide(start, end, seconds))
    return faded(np.sin(angle + 1.2 * np.sin(angle)) * np.exp(-3 * clock(seconds) / seconds), 0.001, seconds / 3)


def sub(name: str, seconds: float) -> Samples:
    frequency = hertz(pitch_of(name))
    return thump(2.2 * frequency, frequency, seconds, drive=2.2)


def hum(seconds: float, flickers: float) -> Samples:
    """A tube that strikes and goes out so many times a second."""
    time, frequency = clock(seconds), hertz(pitch_of("B2"))
    buzz = harmonics(2 * np.pi * frequency * time, frequency, [n**-0.7 for n in range(1, 40)])
    is_lit = np.sin(2 * np.pi * flickers * time * (1 - 0.3 * time / seconds)) > -0.2
    return faded(normalised(buzz) * dsp.low_pass(is_lit.astype(float), 250), 0.002, seconds / 3)


def echoing(seconds: float, *parts: tuple[float, Samples]) -> Samples:
    """With a tape's repeats, each duller than the last."""
    dry = together(*parts)
    repeats = [(0.13 * n, 0.42**n * dsp.low_pass(dry, 2600 / n)) for n in (1, 2, 3)]
    return faded(compressed(together((0, dry), *repeats), 1.3)[: frames(seconds)], 0.001, seconds * 0.35)


def clears() -> dict[str, Samples]:
    """Each size has a wider chord, and opens the filter further."""
    rise = faded(swept_noise(0.3, 500, 6000, seed=21), 0.25, 0.03)
    return {
        "clear": echoing(0.36, (0, stab("B3 F#4", 0.2, 3000))),
        "double": echoing(0.46, (0, stab("B3 F#4 A4", 0.28, 3800)), (0, 0.4 * sub("B1", 0.2))),
        "triple": echoing(0.58, (0, stab("B3 D4 F#4 B4", 0.38, 5000)), (0, 0.55 * sub("B1", 0.3))),
        "quad": echoing(
            0.9,
            (0, stab("B2 B3 F#4 A4 D5", 0.7, 7500, 600)),
            (0, 0.7 * sub("B1", 0.6)),
            (0, 0.4 * burst(0.25, 1200, 6000)),
            (0.1, 0.4 * sequence("B4 F#5 B5", 0.065)),
        ),
        "spin": echoing(
            0.65, (0, stab("E3 B3 F#4", 0.17, 250, 5000)), (0.12, stab("E4 B4 F#5", 0.35)), (0.12, 0.6 * sub("E2", 0.3))
        ),
        "empty": echoing(
            1.4,
            (0.05, 0.4 * rise),
            (0.1, 0.5 * sequence("B4 D5 F#5 A5", 0.06)),
            (0.35, stab("D3 A3 F#4 E5 A5", 0.95, 7500, 900)),
            (0.35, 0.6 * sub("D2", 0.7)),
        ),
        "combo": echoing(0.3, (0, stab("D4", 0.15, 3200, 600))),
        "b2b": echoing(0.55, (0.14, 0.7 * hum(0.1, 30)), (0.22, stab("F#5 B5", 0.2, 6000, 1500))),
    }


def handling() -> dict[str, Samples]:
    return {
        "move": zap(900, 370, 0.028),
        "turn": stab("F#4", 0.06, 600, 3200),
        "spin-turn": together((0, stab("F#4 B4", 0.12, 500, 5000)), (0, 0.5 * zap(700, 2000, 0.08))),
        "lock": stab("B2", 0.08, 1300, 220),
        "drop": together((0, sub("B1", 0.16)), (0, 0.55 * zap(2600, 160, 0.06))),
        "hold": together((0, stab("B3", 0.06, 2500, 500)), (0.05, stab("E4", 0.08, 500, 2500))),
        "menu": stab("B4", 0.05, 2600, 700),
        "confirm": echoing(0.25, (0, sequence("F#4 B4", 0.045, 0.08))),
        "tick": zap(1500, hertz(pitch_of("D5")), 0.03),
    }


def match() -> dict[str, Samples]:
    return {
        "garbage": compressed(together((0, stab("B1 C2", 0.32, 1500, 140)), (0, 0.6 * sub("F#1", 0.3))), 2.5),
        "attack": echoing(0.34, (0, zap(4200, 240, 0.2))),
        "cancel": together((0, hum(0.16, 45)), (0, 0.6 * zap(500, 3000, 0.1))),
    }


def announcements() -> dict[str, Samples]:
    power_down = together((0, stab("B2 F#3 D4", 1.0, 3500, 90)), (0, 0.6 * zap(700, 45, 1.0)))
    return {
        "level": echoing(0.85, (0.05, 0.5 * hum(0.2, 18)), (0.25, sequence("B3 E4 F#4 B4 E5", 0.065))),
        "warning": together(*((0.04 + 0.17 * n, stab("B3 F4", 0.15, 500, 2600)) for n in range(2))),
        "count": echoing(0.26, (0, stab("F#3", 0.15, 2200, 400))),
        "go": echoing(0.5, (0, stab("B3 F#4 B4", 0.35, 6000, 900)), (0, 0.5 * sub("B1", 0.25))),
        "over": echoing(1.1, (0, power_down)),
        "crumble": hum(0.75, 13) * np.exp(-2 * clock(0.75)),
        "finish": echoing(0.9, (0.1, stab("A3 E4 A4", 0.16)), (0.27, stab("D3 A3 F#4 D5", 0.55, 6000, 800))),
        "record": echoing(
            1.35,
            (0.1, 0.6 * sequence("B3 D4 F#4 A4 B4 D5", 0.07)),
            (0.55, stab("D3 A3 F#4 A4 E5", 0.75, 7500, 1000)),
            (0.55, 0.55 * sub("D2", 0.5)),
        ),
    }


def write_sounds(skin: Path) -> None:
    files.write_small_effects(skin, balanced(clears() | handling() | match() | announcements()))
