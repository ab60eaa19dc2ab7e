"""A piece of music: its sections, and the channels that play them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from .dsp import Samples
from .notation import Harmony, Note, parse_chords
from .parts import Part

# From a pitch, a length in seconds and a velocity up to 1.
Instrument = Callable[[int, float, float], Samples]


@dataclass(frozen=True, eq=False)
class Channel:
    instrument: Instrument
    # How loud it is while it plays, in LU above the melody.
    level: float
    pan: float = 0
    # The shares that are sent to the effects.
    reverb: float = 0.25
    echo: float = 0
    # How far the kick drum pushes it down, up to 1.
    duck: float = 0
    # The frequencies that are kept.
    low: float = 120
    high: float = 12_000
    # The share of its written length that a note is held.
    gate: float = 0.96
    # An instrument that is slow to speak starts this many seconds early.
    early: float = 0
    is_kick: bool = False


@dataclass(frozen=True)
class Section:
    name: str
    chords: str
    # Its level in decibels, at its start and at its end.
    dynamics: tuple[float, float]
    parts: dict[Channel, Part]

    @property
    def harmony(self) -> Harmony:
        return parse_chords(self.chords)


@dataclass(frozen=True)
class Piece:
    """It has four beats to the bar, and its last section leads back to its first."""

    title: str
    tempo: int
    sections: list[Section]
    # Its integrated loudness in LUFS.
    loudness: float = -17
    # In seconds.
    reverb: float = 2.2
    # In beats.
    echo: float = 0.75
    # How late every second sixteenth is, as a share of one.
    swing: float = 0

    @property
    def bar_seconds(self) -> float:
        return 4 * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return sum(section.harmony.bars for section in self.sections) * self.bar_seconds

    def starts(self) -> Iterator[tuple[int, Section]]:
        """Each section with its first bar."""
        bar = 0
        for section in self.sections:
            yield bar, section
            bar += section.harmony.bars

    def notes(self) -> dict[Channel, list[Note]]:
        notes: dict[Channel, list[Note]] = {}
        for bar, section in self.starts():
            for channel, part in section.parts.items():
                played = (replace(note, start=self.swung(bar + note.start)) for note in part(section.harmony))
                notes.setdefault(channel, []).extend(played)
        return notes

    def swung(self, time: float) -> float:
        return time + self.swing / 16 if round(time * 16, 3) % 2 == 1 else time
