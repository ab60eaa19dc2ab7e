"""The paper skin's sound: a pencil, pages, wooden bars and a felted piano, all dry and close.

It has the default skin's music, so its notes keep to D, E, F sharp, A and B.
"""

from pathlib import Path

import numpy as np

from . import dsp, files
from .balance import balanced
from .dsp import Samples, clock, compressed, faded, hertz, noise, normalised, swept_noise, together
from .instruments import burst, thump
from .notation import pitch_of, pitches

# Of something that is struck: each partial's ratio, level, and how many times sooner it dies.
Partials = list[tuple[float, float, float]]
BAR: Partials = [(1, 1, 1), (3.93, 0.3, 4), (9.2, 0.08, 9)]
BLOCK: Partials = [(1, 1, 1), (1.58, 0.55, 1.4), (2.71, 0.35, 2)]
TINE: Partials = [(1, 1, 1), (2, 0.1, 2), (6.27, 0.16, 7)]
DESK_BELL: Partials = [(1, 1, 1), (1.004, 0.6, 1), (2.76, 0.3, 2)]
# A stiff string's partials are a little sharp, and felt leaves few of them.
FELTED_STRING: Partials = [(n * (1 + 0.0004 * n * n), 0.55 ** (n - 1), 0.6 + 0.3 * n) for n in range(1, 7)]


def struck(partials: Partials, pitch: int, seconds: float) -> Samples:
    time = clock(seconds)
    waves = [
        level * np.sin(2 * np.pi * hertz(pitch) * ratio * time) * np.exp(-4.5 * haste * time / seconds)
        for ratio, level, haste in partials
        if hertz(pitch) * ratio < 10_000
    ]
    return faded(np.sum(waves, axis=0), 0.0015, seconds / 4)


def run(partials: Partials, names: str, gap: float, ring: float) -> Samples:
    return together(*((gap * n, struck(partials, pitch, ring)) for n, pitch in enumerate(pitches(names))))


def keys(names: str, ring: float, gap: float = 0.012) -> Samples:
    """Rolled from the first note, with the soft knock of the hammers."""
    strings = faded(normalised(run(FELTED_STRING, names, gap, ring)), 0.006)
    return together((0, strings), (0, 0.12 * burst(0.04, 120, 600)))


def knock(name: str, seconds: float = 0.06) -> Samples:
    return together((0, struck(BLOCK, pitch_of(name), seconds)), (0, 0.5 * burst(0.012, 900, 4000)))


def grain(seconds: float, rate: float, seed: int) -> Samples:
    """The uneven drag of the paper's fibres, about `rate` times a second."""
    return 0.25 + normalised(np.abs(dsp.low_pass(noise(seconds, seed), rate)))


def stroke(seconds: float, start: float = 2400, end: float = 4200) -> Samples:
    """One line of a pencil."""
    scratch = swept_noise(seconds, start, end, seed=round(start)) * grain(seconds, 320, seed=round(end))
    return normalised(faded(scratch, seconds * 0.15, seconds * 0.5))


def scribble(strokes: int, each: float, low: float = 2200, high: float = 3900) -> Samples:
    """To and fro."""
    ends = [(low, high), (high, low)]
    return together(*((each * n, stroke(each * 1.1, *ends[n % 2])) for n in range(strokes)))


def crackle(seconds: float, count: int, seed: int) -> Samples:
    """Creases that snap, thick at first."""
    chance = np.random.default_rng(seed)
    snaps = []
    for share in chance.beta(1.2, 2, count):
        centre = chance.uniform(700, 4200)
        snaps.append((share * seconds, burst(0.014, centre, 1.8 * centre) * chance.uniform(0.2, 1) * (1.1 - share)))
    return normalised(together(*snaps))


def tear(seconds: float) -> Samples:
    rip = faded(swept_noise(seconds, 900, 3600, seed=11) * grain(seconds, 110, seed=12) ** 2, 0.02, seconds * 0.3)
    return normalised(together((0, normalised(rip)), (0, 0.6 * crackle(seconds, 40, seed=13))))


def page(seconds: float) -> Samples:
    """It is turned, and then settles."""
    air = faded(swept_noise(seconds, 700, 2600, seed=14) * grain(seconds, 45, seed=15), seconds * 0.6, seconds * 0.2)
    return together((0, 0.7 * normalised(air)), (seconds * 0.85, burst(0.04, 500, 3000)))


def stamp(seconds: float, lowest: float) -> Samples:
    """Something flat lands on the desk."""
    return together((0, thump(1.7 * lowest, lowest, seconds, drive=2)), (0, 0.9 * burst(seconds * 0.6, 250, 1700)))


def clears() -> dict[str, Samples]:
    """Each row is crossed out with one stroke, and four are torn off."""

    def crossed_out(rows: int, names: str) -> Samples:
        return together((0, 1.1 * scribble(rows, 0.075)), (0.02, run(BAR, names, 0.07, 0.26 + 0.03 * rows)))

    quad = together(
        (0, 1.5 * tear(0.26)), (0.05, 1.6 * keys("D3 A3 F#4 D5", 0.85)), (0.1, run(BAR, "A4 D5 F#5 A5", 0.07, 0.4))
    )
    spin = together(
        (0, scribble(5, 0.036, 1600, 4600)),
        (0.1, 1.3 * keys("B3 F#4", 0.55)),
        (0.1, run(BAR, "F#5 B4 E5 B5", 0.055, 0.35)),
    )
    perfect = together(
        (0.1, page(0.25)),
        (0.35, run(TINE, "A5 B5 D6 F#6", 0.08, 0.5)),
        (0.35, 2 * keys("D3 A3 E4 F#4 A4 D5", 1.0, 0.045)),
    )
    return {
        "clear": crossed_out(1, "D5"),
        "double": crossed_out(2, "D5 E5"),
        "triple": compressed(crossed_out(3, "D5 F#5 A5"), 1.3),
        "quad": compressed(quad, 1.4),
        "spin": compressed(spin, 1.3),
        "empty": compressed(perfect, 1.2),
        "combo": struck(TINE, pitch_of("D5"), 0.32),
        "b2b": together((0.2, 0.4 * knock("A5", 0.03)), (0.22, struck(DESK_BELL, pitch_of("A6"), 0.4))),
    }


def handling() -> dict[str, Samples]:
    return {
        "move": together((0, burst(0.018, 1200, 4500)), (0, 0.35 * struck(BLOCK, pitch_of("E6"), 0.02))),
        "turn": stroke(0.06),
        "spin-turn": together((0, scribble(2, 0.04, 1600, 4600)), (0.02, 0.4 * struck(TINE, pitch_of("B5"), 0.14))),
        "lock": knock("D4", 0.07),
        "drop": stamp(0.12, 95),
        "hold": page(0.11),
        "menu": knock("A5", 0.04),
        "confirm": together((0, knock("E6", 0.025)), (0.06, knock("A5", 0.05))),
        "tick": knock("D6", 0.025),
    }


def match() -> dict[str, Samples]:
    """A pile of books, a paper dart and an eraser."""
    return {
        "garbage": compressed(together((0, stamp(0.2, 70)), (0.07, 0.8 * stamp(0.24, 58))), 1.6),
        "attack": faded(swept_noise(0.26, 3800, 800, seed=16) * grain(0.26, 60, seed=17), 0.04, 0.17),
        "cancel": compressed(scribble(3, 0.06, 600, 1100), 1.5),
    }


def announcements() -> dict[str, Samples]:
    return {
        "level": together((0.05, page(0.2)), (0.25, run(BAR, "A4 B4 D5 E5 A5", 0.07, 0.3))),
        "warning": together(*((0.04 + 0.11 * n, knock("F4", 0.11)) for n in range(3))),
        "count": knock("A4", 0.15),
        "go": together((0, knock("A5", 0.12)), (0, 1.5 * keys("D4 A4 D5", 0.45))),
        "over": together(
            (0, 0.6 * stamp(0.2, 62)), (0.05, keys("A4 F#4 E4", 0.5, 0.17)), (0.56, keys("B2 F#3 D4", 0.75))
        ),
        "crumble": compressed(crackle(0.7, 130, seed=18), 2),
        "finish": together((0.1, 0.6 * run(BAR, "A4 B4", 0.1, 0.25)), (0.3, keys("D4 F#4 A4 D5", 0.65))),
        "record": together(
            (0.1, 0.5 * run(BAR, "D5 F#5 A5 B5", 0.09, 0.25)),
            (0.5, 0.4 * stamp(0.14, 80)),
            (0.5, keys("D3 A3 F#4 A4 D5", 0.85, 0.02)),
            (0.55, 0.2 * struck(DESK_BELL, pitch_of("D7"), 0.6)),
        ),
    }


def write_sounds(skin: Path) -> None:
    files.write_small_effects(skin, balanced(clears() | handling() | match() | announcements()))
