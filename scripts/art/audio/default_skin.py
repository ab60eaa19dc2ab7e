"""The default skin's sound: glass bells over a low thump, and six pieces of music.

Pitched effects keep to D, E, F sharp, A and B, which belong to the key of every piece.
"""

from pathlib import Path

import numpy as np

from . import dsp, files
from .balance import balanced
from .dsp import Samples, clock, faded, frames, hertz, normalised, phase, swept_noise, together
from .files import Effect, Encoding
from .instruments import PIANO, bell, burst, lead, pad, pluck, thump
from .notation import pitch_of, pitches
from .pieces import aurora, dawn, dusk, menu, night, storm

MUSIC = {"menu": menu.PIECE, "1": dusk.PIECE, "2": night.PIECE, "3": storm.PIECE, "4": aurora.PIECE, "5": dawn.PIECE}


def run(names: str, gap: float, ring: float) -> Samples:
    """Bells one after another, from side to side, each a little louder."""
    notes = pitches(names)
    bells = [
        dsp.panned(bell(pitch, ring, 0.7 + 0.3 * (n + 1) / len(notes)), 0.5 * (-1) ** n)
        for n, pitch in enumerate(notes)
    ]
    return together(*((gap * n, samples) for n, samples in enumerate(bells)))


def chord(names: str, seconds: float) -> Samples:
    """A bright stab that dies away."""
    stab = together(*((0, lead(pitch, seconds, 0.9)) for pitch in pitches(names)))
    return normalised(stab * np.exp(-clock(len(stab) / dsp.RATE) * 3.5 / seconds))


def wood(name: str, seconds: float) -> Samples:
    time, frequency = clock(seconds), hertz(pitch_of(name))
    partials = [(1, 1), (2, 0.2), (3.9, 0.18)]
    waves = [
        level * np.sin(2 * np.pi * frequency * n * time) * np.exp(-time * 5 * n**0.6 / seconds) for n, level in partials
    ]
    return faded(np.sum(waves, axis=0), 0.001, seconds / 4)


def slide(start: str, end: str, seconds: float, flutter: float = 0) -> Samples:
    """A tone that bends between two notes, and trembles so many times a second."""
    time, low, high = clock(seconds), hertz(pitch_of(start)), hertz(pitch_of(end))
    angle = phase(high + (low - high) * np.exp(-time * 5 / seconds))
    tremble = 0.6 + 0.4 * np.cos(2 * np.pi * flutter * time)
    return faded(
        dsp.harmonics(angle, max(low, high), [1, 0.3, 0.15]) * tremble * np.exp(-time * 2.5 / seconds),
        0.003,
        seconds / 3,
    )


def whoosh(seconds: float, start: float, end: float) -> Samples:
    return faded(swept_noise(seconds, start, end, seed=5, channels=2), seconds * 0.2, seconds * 0.75)


def sparkle(seconds: float, count: int) -> Samples:
    chance = np.random.default_rng(count)
    notes = chance.choice(pitches("D7 E7 F#7 A7 B7 A6 B6"), count)
    glints = [
        dsp.panned(bell(pitch, 0.22, 1 - 0.75 * n / count), chance.uniform(-0.9, 0.9)) for n, pitch in enumerate(notes)
    ]
    return together(*((seconds * (n / count) ** 1.3, glint) for n, glint in enumerate(glints)))


def rubble(seconds: float) -> Samples:
    """Stones that fall thick at first, and then one by one."""
    chance = np.random.default_rng(6)
    stones = []
    for start in np.sort(chance.beta(1.4, 2.6, 46)) * seconds:
        centre = chance.uniform(350, 2600) * (1 - 0.55 * start / seconds)
        stone = together((0, burst(0.06, centre, centre * 1.6)), (0, 0.5 * thump(centre / 2, centre / 3, 0.05)))
        stones.append((start, stone * chance.uniform(0.3, 1) * (1 - 0.7 * start / seconds)))
    return together(*stones, (0, 0.9 * faded(swept_noise(seconds, 260, 70, seed=7), 0.08, seconds * 0.8)))


def in_hall(seconds: float, *parts: tuple[float, Samples]) -> Samples:
    """In stereo. The game holds each effect in memory, so its tail is cut to `seconds`."""
    dry = together(*parts)
    return faded(together((0, dry), (0, 0.4 * dsp.reverb(dry, 1.4)))[: frames(seconds)], 0.001, seconds * 0.4)


def in_room(seconds: float, *parts: tuple[float, Samples]) -> Samples:
    """In mono, which takes half the memory."""
    return dsp.mono(in_hall(seconds, *parts))


def clears() -> dict[str, Samples]:
    """Each size has one more note, reaches higher, and lands lower and harder. `clear` is the single."""
    single = in_room(0.45, (0, run("A5 D6", 0.04, 0.4)), (0, 0.15 * whoosh(0.14, 2500, 7000)))
    double = in_room(
        0.55, (0, run("A5 D6 E6", 0.04, 0.45)), (0, 0.6 * thump(220, 110, 0.16)), (0, 0.25 * whoosh(0.2, 2000, 7000))
    )
    triple = in_room(
        0.7,
        (0, run("F#5 A5 D6 F#6", 0.04, 0.55)),
        (0, 1.1 * thump(190, 73.4, 0.26)),
        (0, 0.7 * chord("D4 A4", 0.3)),
        (0, 0.4 * whoosh(0.3, 1500, 8000)),
    )
    quad = in_hall(
        1.1,
        (0.02, run("D5 A5 D6 F#6 A6", 0.04, 0.7)),
        (0, 1.7 * thump(170, 55, 0.5, drive=2.5)),
        (0, 1.7 * chord("D3 A3 D4 F#4 E5", 0.6)),
        (0, 0.6 * whoosh(0.5, 1000, 9000)),
        (0.2, 0.25 * sparkle(0.5, 9)),
    )
    spin = in_room(
        0.75,
        (0, 1.1 * slide("B3", "B5", 0.22, flutter=32)),
        (0, 0.5 * whoosh(0.2, 500, 5000)),
        (0.1, run("B5 F#6 E6 B6", 0.045, 0.45)),
        (0.1, 1.1 * thump(200, 61.7, 0.28)),
        (0.1, 0.8 * chord("B3 F#4 B4", 0.35)),
    )
    # It follows the clear's own sound, and rings the first notes of the theme.
    perfect = in_hall(
        1.9,
        (0.1, 0.5 * whoosh(0.5, 800, 9000)),
        (0.2, run("F#5 A5 B5 E6", 0.075, 0.6)),
        (0.55, run("D6 A6 D7", 0.01, 1.3)),
        (0.55, 1.5 * chord("D3 A3 F#4 A4 D5", 1.1)),
        (0.55, 1.4 * thump(150, 49, 0.7)),
        (0.6, 0.4 * sparkle(0.9, 18)),
    )
    combo = in_room(0.4, (0, bell(pitch_of("D5"), 0.4)), (0, 0.6 * pluck(pitch_of("D5"), 0.1, 0.9)))
    return {
        "clear": single,
        "double": double,
        "triple": triple,
        "quad": quad,
        "spin": spin,
        "empty": perfect,
        # The game raises it along the pentatonic scale of D, so it must leave room above.
        "combo": dsp.low_pass(combo, 4500, order=4),
        "b2b": in_room(
            0.65, (0.16, chord("A4 E5", 0.08)), (0.25, chord("D5 A5", 0.25)), (0.25, 0.5 * run("A6", 0, 0.35))
        ),
    }


def handling() -> dict[str, Samples]:
    """Heard thousands of times, so they are short, dry and quiet."""
    drop = together((0, thump(190, 62, 0.15, drive=2)), (0, 0.55 * burst(0.05, 400, 2600)))
    hold = together((0, wood("A4", 0.07)), (0.045, wood("E5", 0.09)), (0, 0.3 * dsp.mono(whoosh(0.1, 1200, 3500))))
    return {
        "move": together((0, wood("A5", 0.03)), (0, 0.3 * burst(0.012, 2000, 6000))),
        "turn": together((0, slide("D5", "A5", 0.055)), (0, 0.3 * burst(0.025, 2000, 5000))),
        "lock": together((0, wood("A3", 0.08)), (0, 0.45 * burst(0.025, 900, 2800))),
        "drop": drop,
        "hold": hold,
        "menu": bell(pitch_of("A5"), 0.08, 0.8),
        "tick": wood("D6", 0.035),
    }


def match() -> dict[str, Samples]:
    garbage = together(
        (0, thump(130, 44, 0.34, drive=4)),
        (0, 0.8 * burst(0.16, 150, 900)),
        (0.03, 0.3 * burst(0.1, 900, 2400)),
    )
    attack = in_room(0.38, (0, slide("A6", "D5", 0.22, flutter=55)), (0, 1.2 * whoosh(0.3, 6000, 900)))
    # Partials that are not in tune with each other, as of metal.
    clang = [(0, level * bell(pitch_of("E6") + step, 0.22)) for step, level in [(0, 1), (6.3, 0.6), (14.7, 0.45)]]
    return {
        "garbage": garbage,
        "attack": attack,
        "cancel": in_room(0.28, *clang, (0, 1.3 * burst(0.06, 3000, 9000))),
    }


def announcements() -> dict[str, Samples]:
    level = in_room(
        1.0,
        (0.05, 0.6 * whoosh(0.5, 500, 7000)),
        (0.25, run("A5 B5 D6 E6 A6", 0.07, 0.45)),
        (0.53, 0.7 * chord("A3 E4 A4", 0.4)),
    )
    warning = in_room(0.42, (0.04, chord("F4 B4", 0.1)), (0.2, chord("F4 B4", 0.13)))
    go = in_room(0.55, (0, run("D6 A6", 0, 0.5)), (0, 1.2 * chord("D4 A4 D5", 0.35)), (0, thump(180, 73.4, 0.2)))
    falling = [(0.15 * n, normalised(PIANO(pitch, 1.2, 0.65))) for n, pitch in enumerate(pitches("F#5 E5 D5 B4"))]
    low_chord = [(0.6, 0.6 * normalised(PIANO(pitch, 1.2, 0.6))) for pitch in pitches("B2 F#3 D4")]
    over = in_room(1.7, (0, 0.8 * thump(140, 41, 0.5)), *falling, *low_chord)
    finish = in_room(
        1.1,
        (0.1, run("A5 B5 D6", 0.09, 0.7)),
        (0.28, 1.1 * chord("D4 F#4 A4 D5", 0.7)),
        (0.28, 0.8 * thump(160, 73.4, 0.25)),
    )
    fanfare = [(0.1 + 0.1 * n, 0.9 * chord(names, 0.12)) for n, names in enumerate(["D4 F#4", "F#4 A4", "F#4 B4"])]
    glow = [(0.65, 0.35 * pad(pitch, 0.6, 1)) for pitch in pitches("D3 A3 F#4")]
    record = in_room(
        1.8,
        (0.1, 0.7 * run("F#5 A5 B5 E6", 0.1, 0.4)),
        *fanfare,
        (0.4, 1.2 * chord("A3 A4 E5", 0.3)),
        (0.7, 1.6 * chord("D3 A3 F#4 D5", 1.0)),
        (0.7, run("D6", 0, 1)),
        (0.7, thump(160, 55, 0.4)),
        *glow,
        (0.75, 0.35 * sparkle(0.7, 12)),
    )
    return {
        "level": level,
        "warning": warning,
        "count": together((0, wood("A4", 0.2)), (0, 0.4 * bell(pitch_of("A5"), 0.2))),
        "go": go,
        "over": over,
        "crumble": rubble(0.95),
        "finish": finish,
        "record": record,
    }


def heartbeat() -> Samples:
    """With a knock above the bass, so that a laptop plays it too."""
    beats = [(0, 1.0, 150), (0.2, 0.7, 175)]
    parts = [
        (at, level * together((0, thump(top, 52, 0.24, drive=3.5)), (0, 0.35 * burst(0.06, 200, 700))))
        for at, level, top in beats
    ]
    return dsp.low_pass(together(*parts), 1100)


def write_sounds(skin: Path) -> None:
    # The manual has players edit this skin, and every editor opens a WAV.
    files.write_effects(skin, balanced(clears() | handling() | match() | announcements()), short="wav")
    files.write_pulse(skin, Effect(heartbeat(), -14))


def write_music(skin: Path) -> None:
    files.write_music(skin, MUSIC, Encoding(0))
