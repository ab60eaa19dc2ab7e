"""The pixel skin's tune: a run over the roofs, in B minor with a chorus in D, for one sound chip."""

import numpy as np

from .. import chip
from ..dsp import Samples, together
from ..notation import Harmony, Note, pitch_of
from ..parts import Part, arpeggio, bass, hits, melody, second_voice, steps
from ..score import Channel, Instrument, Piece, Section

OPENING = """F#5:2 B5 F#5 r D5 E5 F#5 | G5:3 F#5 D5:2 B4:2 | E5:2 A5 E5 r C#5 D5 E5 | F#5:3 E5 C#5:2 A4:2
    | F#5:2 B5 F#5 r B5 C#6 D6"""
VERSE = f"{OPENING} | -:2 B5 G5:2 A5 B5:2 | G5:2 E5 G5:2 F#5 E5:2 | F#5:4 A#4:2 C#5:2"
VERSE_ON = f"{OPENING} | -:2 E6 D6:2 B5 G5:2 | E5 F#5 G5 B5:2 A5 G5:2 | A5:5 r F#5 A5"
CHORUS = """D6:3 A5:3 F#5 A5 | C#6:3 A5:3 E5:2 | B5:2 C#6 D6:2 C#6 B5 A5 | -:2 F#5:4 E5 F#5
    | G5:3 B5:3 D6:2 | A5:3 F#5:3 D5:2 | E5 G5 B5 E6:2 D6 C#6 B5 | C#6:4 A#5:2 F#5:2"""
BRIDGE = """B4:6 D5:2 | C#5:4 E5:4 | D5:3 C#5 B4:2 F#5:2 | -:6 r:2
    | G5:6 E5:2 | A5:4 E5:4 | F#5:2 B4 C#5 F#5:2 B5:2 | A#5:2 F#5 E5 C#5 A#4 C#5 E5"""

OPENING_CHORDS = "Bm | G | A | F#m | Bm | G | Em"
CHORUS_CHORDS = "D | A | Bm | F#m | G | D | Em | F#"
BRIDGE_CHORDS = "G | A | Bm | Bm | Em | A | F#sus4 | F#7"

MAJOR, MINOR = (0, 4, 7), (0, 3, 7)


def singing(duty: float) -> Instrument:
    """A held note gains a vibrato."""

    def play(pitch: int, seconds: float, _velocity: float) -> Samples:
        tick = np.arange(chip.ticks(seconds))
        vibrato = 0.22 * np.sin(tick * 2 * np.pi / 10) * (tick > 14)
        return chip.pulse(list(pitch + vibrato), list(np.maximum(15 - tick // 2, 9)), duty)

    return play


def plucked(pitch: int, seconds: float, _velocity: float) -> Samples:
    count = chip.ticks(seconds)
    return chip.pulse([pitch] * count, chip.fall(count, end=4), 0.125)


def trilled(intervals: tuple[int, ...]) -> Instrument:
    """One voice stands for a chord by running through its notes."""

    def play(root: int, seconds: float, _velocity: float) -> Samples:
        count = chip.ticks(seconds)
        return chip.pulse([root + intervals[tick // 2 % 3] for tick in range(count)], chip.fall(count, end=5), 0.5)

    return play


def triangle(pitch: int, seconds: float, _velocity: float) -> Samples:
    return chip.triangle([pitch] * chip.ticks(seconds))


def kick(_pitch: int, _seconds: float, _velocity: float) -> Samples:
    return together((0, chip.triangle([57, 48, 41, 35])), (0, 0.4 * chip.noise([3000], [12])))


def drum(_pitch: int, _seconds: float, velocity: float) -> Samples:
    """A snare when it is hit hard, and otherwise a hi-hat."""
    return chip.noise([4000] + [9000] * 5, chip.fall(6)) if velocity > 0.85 else chip.noise([28_000] * 2, [7, 3])


def roots(pattern: str, intervals: tuple[int, ...]) -> Part:
    """Of the chords that have these intervals."""
    lowest = pitch_of("F#3")

    def play(harmony: Harmony) -> list[Note]:
        struck = [(step, harmony.at(step.start).tones) for step in steps(pattern, harmony.bars)]
        return [
            Note(step.start, step.length, lowest + (tones[0] - lowest) % 12, 0.8)
            for step, tones in struck
            if (tones[1] - tones[0]) % 12 == intervals[1]
        ]

    return play


lead = Channel(singing(0.25), 0, high=7000, gate=0.9)
hollow = Channel(singing(0.5), -1, high=7000, echo=0.3)
under = Channel(singing(0.125), -7, high=7000, gate=0.9)
picking = Channel(plucked, -8, high=7000, gate=0.9)
major, minor = (Channel(trilled(intervals), -8, high=6000) for intervals in (MAJOR, MINOR))
low_end = Channel(triangle, -2.5, low=35, gate=0.8)
bass_drum = Channel(kick, -8, low=35, is_kick=True)
drums = Channel(drum, -11)

verse = {
    low_end: bass("1.18 .15>", "E2"),
    bass_drum: hits("x..x .x.."),
    drums: hits(".oX. o.Xo", last=".oX. XoXX"),
}
off_beats = ".x-. x-.x"

PIECE = Piece("Rooftops", 150, loudness=-17, reverb=0, sections=[
    Section("verse", f"{OPENING_CHORDS} | F#", (-2, -1.5), {**verse, lead: melody(VERSE)}),
    Section("second verse", f"{OPENING_CHORDS} | A", (-1, -0.5), {
        **verse, lead: melody(VERSE_ON), major: roots(off_beats, MAJOR), minor: roots(off_beats, MINOR),
    }),
    Section("chorus", CHORUS_CHORDS, (0, 0), {
        lead: melody(CHORUS), under: second_voice(melody(CHORUS)), low_end: bass("1818 185>", "E2"),
        bass_drum: hits("x... xx.."), drums: hits(".oXo ..Xo", last=".oXo XXXX"),
    }),
    Section("bridge", BRIDGE_CHORDS, (-3.5, -1.5), {
        hollow: melody(BRIDGE), picking: arpeggio("1234 3234", "B4"), low_end: bass("1--- --5>", "E2"),
        drums: hits("..o. ..o.", last="X.X. XoXX"),
    }),
])
