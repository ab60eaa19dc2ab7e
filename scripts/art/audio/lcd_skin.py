"""The brick-game skin's sound: pulse waves, a triangle and noise, as from one small chip."""

from pathlib import Path

import numpy as np

from . import dsp, files
from .dsp import Samples, clock, faded, harmonics, hertz, phase, together
from .files import Effect, Encoding
from .notation import pitch_of
from .parts import Part, arpeggio, bass, hits, melody, second_voice
from .pieces import dusk, menu, night, storm
from .score import Channel, Piece, Section

# The small speaker's upper limit, in hertz.
HIGHEST = 6000
VOLUME_STEPS = 15


def pulse(pitch: float, seconds: float, width: float = 0.5, bend: float = 0) -> Samples:
    """It slides by `bend` semitones over its length."""
    highest = hertz(pitch + max(bend, 0))
    angle = phase(hertz(pitch) * 2 ** (bend * clock(seconds) / seconds / 12))
    strengths = [np.sin(np.pi * n * width) / n for n in range(1, max(int(HIGHEST / highest), 1) + 1)]
    return faded(harmonics(angle, highest, strengths), 0.003, 0.008)


def decaying(samples: Samples, seconds: float, floor: float = 0) -> Samples:
    """In the steps of a four-bit volume register."""
    level = floor + (1 - floor) * np.exp(-clock(len(samples) / dsp.RATE) / seconds)
    return samples * dsp.low_pass(np.round(level * VOLUME_STEPS) / VOLUME_STEPS, 400)


def hiss(seconds: float, rate: float) -> Samples:
    """One-bit noise that changes `rate` times a second."""
    bits = np.sign(dsp.noise(seconds + 1, seed=8))[(clock(seconds)[:, 0] * rate).astype(int)]
    return faded(decaying(dsp.low_pass(bits, HIGHEST), seconds / 3), 0.001, 0.008)


def beeps(names: str, each: float, delay: float = 0, width: float = 0.5) -> Samples:
    return together(
        *((delay + each * n, pulse(pitch_of(name), each * 0.9, width)) for n, name in enumerate(names.split()))
    )


def effects() -> dict[str, Effect]:
    return {
        "clear": Effect(beeps("A5 D6", 0.05), -24),
        "double": Effect(beeps("A5 D6 F#6", 0.05), -22),
        "triple": Effect(together((0, beeps("A5 D6 F#6 A6", 0.05)), (0, 0.5 * hiss(0.1, 5000))), -19.5),
        "quad": Effect(
            together(
                (0, beeps("D5 A5 D6 F#6 A6 F#6 A6 D7", 0.055)), (0, hiss(0.3, 2500)), (0, 0.7 * beeps("D3 D4", 0.2))
            ),
            -15.5,
        ),
        "spin": Effect(
            together((0, pulse(pitch_of("B4"), 0.1, 0.25, bend=12)), (0.1, beeps("D6 A5 E6 B5 A6", 0.05, width=0.25))),
            -18,
        ),
        "combo": Effect(beeps("D5", 0.1, 0.02), -26),
        "b2b": Effect(beeps("A6 D7 A6 D7", 0.035, 0.3, width=0.25), -26),
        "empty": Effect(beeps("F#6 A6 B6 E7 E7 D7 A6 D7 A6 D7", 0.07, 0.45), -18),
        "garbage": Effect(together((0, hiss(0.22, 700)), (0, pulse(pitch_of("B2"), 0.14, bend=-9))), -21),
        "attack": Effect(pulse(pitch_of("A6"), 0.16, 0.25, bend=-22), -26),
        "cancel": Effect(together((0, hiss(0.05, 12_000)), (0.02, beeps("E7 B6", 0.03))), -27),
        "move": Effect(beeps("D6", 0.022), -41),
        "turn": Effect(beeps("E6 A6", 0.02), -36),
        "lock": Effect(beeps("D4", 0.05), -34),
        "drop": Effect(together((0, beeps("A3 D3", 0.03)), (0, 0.5 * hiss(0.05, 1800))), -30),
        "hold": Effect(beeps("A5 E5", 0.04), -32),
        "level": Effect(beeps("D6 E6 F#6 A6 D7", 0.07, 0.25), -21),
        "warning": Effect(beeps("D#6 D#6", 0.09, 0.06), -25),
        "count": Effect(beeps("A5", 0.1), -27),
        "go": Effect(beeps("A6", 0.24), -22),
        "over": Effect(beeps("D5 A4 F4 D4 D3", 0.16), -20),
        "crumble": Effect(together(*((0.14 * n, hiss(0.16, 3200 * 0.72**n)) for n in range(6))), -27),
        "finish": Effect(beeps("A5 D6", 0.14, 0.2), -20),
        "record": Effect(beeps("D5 F#5 A5 D6 A5 D6 F#6 D7", 0.1, 0.1), -17),
        "tick": Effect(beeps("D6", 0.02, width=0.25), -39),
        "menu": Effect(beeps("E6", 0.028), -37),
    }


def square_voice(pitch: int, seconds: float, _velocity: float) -> Samples:
    return decaying(pulse(pitch, seconds), 0.25, floor=0.45)


def thin_voice(pitch: int, seconds: float, _velocity: float) -> Samples:
    return decaying(pulse(pitch, seconds, 0.25), 0.12, floor=0.3)


def triangle_voice(pitch: int, seconds: float, _velocity: float) -> Samples:
    strengths = [np.sin(np.pi * n / 2) / n**2 for n in range(1, 16)]
    return faded(harmonics(2 * np.pi * hertz(pitch) * clock(seconds), hertz(pitch), strengths), 0.003, 0.008)


def noise_voice(_pitch: int, _seconds: float, velocity: float) -> Samples:
    """A snare when it is hit hard, and otherwise a hi-hat."""
    return hiss(0.1, 4500) if velocity > 0.85 else 0.45 * hiss(0.025, 14_000)


square = Channel(square_voice, 0, gate=0.85)
thin = Channel(thin_voice, -7, gate=0.75)
triangle = Channel(triangle_voice, -3, low=50, gate=0.8)
drums = Channel(noise_voice, -12)


def quiet(chords: str, tune: str, line: str = "1-5- 8-5-") -> Section:
    return Section("quiet", chords, (-4.5, -4), {square: melody(tune), triangle: bass(line, "E2")})


def busy(chords: str, tune: str, second: Part, line: str = "1858 185>") -> Section:
    parts = {square: melody(tune), thin: second, triangle: bass(line, "E2"), drums: hits("o.Xo o.Xo", last="o.Xo oXXX")}
    return Section("busy", chords, (-0.5, 0), parts)


def chip(title: str, tempo: int, *sections: Section) -> Piece:
    return Piece(title, tempo, list(sections), loudness=-19.5, reverb=0)


BROKEN = arpeggio("1324 1324", "B4")
# The default skin's tunes, each for the chip's four voices.
MUSIC = {
    "menu": chip(
        menu.PIECE.title,
        112,
        quiet(menu.QUESTION_CHORDS, menu.QUESTION),
        busy(menu.BRIDGE_CHORDS, menu.BRIDGE, BROKEN, "1-5- 8-5-"),
        busy(menu.ANSWER_CHORDS, menu.ANSWER, melody(menu.CELLO_ANSWER), "1-5- 8-5-"),
    ),
    "1": chip(
        dusk.PIECE.title,
        120,
        quiet(dusk.VERSE_CHORDS, dusk.VERSE),
        busy(dusk.HOME_CHORDS, dusk.VERSE_HOME, melody(dusk.REPLIES)),
        busy(dusk.CHORUS_CHORDS, dusk.CHORUS, BROKEN),
    ),
    "2": chip(
        night.PIECE.title,
        135,
        quiet(night.VERSE_CHORDS, night.VERSE, "1111 111>"),
        busy(night.RISE_CHORDS, night.RISE, BROKEN),
        busy(night.CHORUS_CHORDS, night.CHORUS, BROKEN),
        busy(night.HOME_CHORDS, night.CHORUS_HOME, second_voice(melody(night.CHORUS_HOME))),
    ),
    "3": chip(
        storm.PIECE.title,
        147,
        quiet(storm.CALL_CHORDS, storm.CALL, "1-11 -11-"),
        busy(storm.CALL_CHORDS, storm.CALL, arpeggio("4113 1131", "G4"), "1-11 -15>"),
        busy(storm.ANTHEM_CHORDS, storm.ANTHEM, BROKEN),
    ),
}


def write_sounds(skin: Path) -> None:
    files.write_effects(skin, effects())
    files.write_pulse(skin, Effect(together((0, beeps("B2", 0.09)), (0.2, 0.7 * beeps("B2", 0.09))), -18))


def write_music(skin: Path) -> None:
    files.write_music(skin, MUSIC, Encoding(-1, files.HALF_RATE, channels=1))
