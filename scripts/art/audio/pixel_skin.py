"""The pixel skin's sound: an eight-bit console's sweeps, trills and explosions, and one tune."""

from pathlib import Path

import numpy as np

from . import chip, files
from .balance import balanced
from .chip import fall
from .dsp import Samples, together
from .files import Effect, Encoding
from .notation import pitch_of, pitches
from .pieces import rooftops


def notes(names: str, each: int, ring: int = 0) -> list[float]:
    """A pitch for each tick. The last note rings on."""
    played = [float(pitch) for pitch in pitches(names) for _ in range(each)]
    return played + played[-1:] * ring


def slide(start: str, end: str, count: int) -> list[float]:
    return list(np.linspace(pitch_of(start), pitch_of(end), count))


def dying(played: list[float], duty: float = 0.25) -> Samples:
    return chip.pulse(played, fall(len(played), end=2), duty)


def jingle(names: str, each: int, ring: int, duty: float = 0.25) -> Samples:
    """Each note is struck anew."""
    volumes = fall(each, end=10) * (len(names.split()) - 1) + fall(each + ring)
    return chip.pulse(notes(names, each, ring), volumes, duty)


def trill(names: str, count: int, duty: float = 0.25) -> Samples:
    return dying((notes(names, 2) * count)[:count], duty)


def blast(start: float, end: float, count: int, is_metallic: bool = False) -> Samples:
    return chip.noise(list(np.geomspace(start, end, count)), fall(count), is_metallic)


def climb(names: str, steps: str) -> list[float]:
    """A broken chord, again from each of the steps."""
    first = pitches(steps)[0]
    return [pitch + step - first for step in pitches(steps) for pitch in notes(names, 2)]


def clears() -> dict[str, Samples]:
    """Each size climbs one step more, over a deeper explosion."""
    return {
        "clear": together((0, dying(notes("D5 A5 D6", 2, 8))), (0, 0.4 * blast(16_000, 6000, 7))),
        "double": together((0, dying(climb("D5 A5 D6", "D4 E4") + notes("E6", 8))), (0, 0.5 * blast(12_000, 3000, 11))),
        "triple": together(
            (0, dying(climb("D5 A5 D6", "D4 E4 A4") + notes("A6", 9))),
            (0, 0.6 * blast(9000, 1500, 16)),
            (0, chip.triangle(slide("D4", "D2", 8))),
        ),
        "quad": together(
            (0, 0.8 * blast(6000, 400, 36)),
            (0, chip.triangle(slide("A3", "D2", 8) + notes("D2", 12))),
            (0, chip.pulse(climb("D4 A4 D5", "D4 E4 A4 D5"), [13] * 24, 0.25)),
            (0.4, trill("D6 F#6 A6", 24)),
        ),
        "spin": together(
            (0, chip.pulse(slide("B4", "B5", 4) + slide("D5", "D6", 4) + slide("F#5", "F#6", 4), [14] * 12, 0.125)),
            (0.2, trill("B5 F#6 B6", 20, 0.5)),
            (0.1, 0.5 * blast(24_000, 5000, 14, is_metallic=True)),
        ),
        "empty": together(
            (0.3, jingle("A5 D6 F#6 E6 A6", 5, 4, 0.5)),
            (0.3, chip.triangle(notes("D3 A3 D4 A3 D3", 5, 20))),
            (0.78, trill("D6 F#6 A6 D7", 32)),
        ),
        "combo": dying(notes("D4 D5", 2, 9), 0.5),
        "b2b": together((0.22, trill("A6 E6", 16, 0.125))),
    }


def handling() -> dict[str, Samples]:
    return {
        "move": chip.pulse(notes("A4", 2), [15, 6], 0.125),
        "turn": dying(slide("D5", "D6", 4), 0.125),
        "spin-turn": trill("B5 F#6", 8, 0.125),
        "lock": together((0, chip.triangle(slide("A3", "A2", 3))), (0, 0.3 * blast(2500, 1500, 2))),
        "drop": together((0, chip.triangle(slide("D4", "A1", 6))), (0, 0.7 * blast(3500, 700, 7))),
        "hold": dying(slide("A5", "D5", 3) + slide("D5", "E6", 4)),
        "menu": dying(notes("B5", 3)),
        "confirm": dying(notes("F#5 B5 F#6", 2, 3)),
        "tick": chip.pulse(notes("D6", 2), [15, 5], 0.125),
    }


def match() -> dict[str, Samples]:
    return {
        "garbage": together((0, blast(500, 1400, 16)), (0, chip.triangle(slide("B1", "F#2", 5) * 2))),
        "attack": dying(slide("B6", "B5", 5) + slide("F#6", "B3", 9), 0.5),
        "cancel": blast(44_000, 30_000, 11, is_metallic=True),
    }


def announcements() -> dict[str, Samples]:
    return {
        "level": together((0.25, jingle("A4 D5 E5 A5 E5 A5 D6", 4, 10, 0.5))),
        "warning": together(*((0.04 + 0.17 * n, chip.pulse(slide("F5", "B5", 8), [15] * 8, 0.25)) for n in range(2))),
        "count": dying(notes("F#5", 10), 0.5),
        "go": together((0, trill("B5 D6 F#6", 22, 0.5)), (0, chip.triangle(notes("B2", 10)))),
        "over": together(
            (0, jingle("F#5 D5 E5 C#5 A#4 B4", 8, 20)), (0, chip.triangle(notes("B2 A2 F#2 B1", 14, 6)))
        ),
        "crumble": together(*((0.16 * n, 0.8**n * blast(3000 * 0.7**n, 400, 14)) for n in range(4))),
        "finish": together((0.1, jingle("F#5 A5 E5 A5 D6", 6, 20)), (0.1, chip.triangle(notes("D3 A2 D3", 12, 4)))),
        "record": together(
            (0.1, jingle("D5 A5 F#5 B5 A5 E6", 6, 2)),
            (0.1, chip.triangle(notes("D3 B2 A2 D3", 12, 16))),
            (0.73, trill("D6 F#6 A6", 36)),
        ),
    }


def write_sounds(skin: Path) -> None:
    files.write_small_effects(skin, balanced(clears() | handling() | match() | announcements()))
    beat = chip.pulse(slide("B3", "B2", 5), fall(5, end=6), 0.5)
    files.write_pulse(skin, Effect(together((0, beat), (0.2, 0.7 * beat)), -17))


def write_music(skin: Path) -> None:
    # A skin with only a menu's piece plays it in games too.
    files.write_music(skin, {"menu": rooftops.PIECE}, Encoding(-1, files.HALF_RATE, channels=1))
