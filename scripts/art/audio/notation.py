"""Notes and chords, and the text that they are written in. Time is counted in bars."""

import re
from dataclasses import dataclass, replace
from itertools import combinations

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root. The second is the third, or what replaces it, and the next the fifth.
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "9": (0, 4, 7, 10, 2),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m9": (0, 3, 7, 10, 2),
    "m7b5": (0, 3, 6, 10),
    "maj7": (0, 4, 7, 11),
    "add9": (0, 4, 7, 2),
    "sus4": (0, 5, 7),
    "7sus4": (0, 5, 7, 10),
}
VOICES = 4


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    # A MIDI note number.
    pitch: int
    velocity: float


@dataclass(frozen=True)
class Chord:
    start: float
    length: float
    # Pitch classes, in the order of `QUALITIES`.
    tones: tuple[int, ...]
    bass: int

    @property
    def upper_tones(self) -> set[int]:
        """A ninth or a major seventh chord leaves its root to the bass, where it cannot clash."""
        has_major_seventh = (self.tones[0] - 1) % 12 in self.tones
        return set(self.tones[1:] if has_major_seventh else self.tones[-VOICES:])


@dataclass(frozen=True)
class Harmony:
    bars: int
    chords: tuple[Chord, ...]

    def index_at(self, time: float) -> int:
        """It wraps round, since a section mostly leads to a chord like its first."""
        time = (time + 1e-6) % self.bars
        return max(index for index, chord in enumerate(self.chords) if chord.start <= time)

    def at(self, time: float) -> Chord:
        return self.chords[self.index_at(time)]


def match(pattern: str, text: str) -> tuple[str, ...]:
    found = re.fullmatch(pattern, text)
    if found is None:
        raise ValueError(f"cannot read {text!r}")
    return found.groups()


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + ACCIDENTALS[name[1:]]


def pitch_of(name: str) -> int:
    """Middle C is C4."""
    letter, octave = match(r"([A-G][#b]?)(\d)", name)
    return pitch_class(letter) + 12 * (int(octave) + 1)


def pitches(names: str) -> list[int]:
    return [pitch_of(name) for name in names.split()]


def parse_chords(text: str) -> Harmony:
    """As in `Dadd9 | Em7 A7 | D/F#`. The chords of a bar share it equally."""
    bars = [bar.split() for bar in text.split("|")]
    chords = []
    for number, names in enumerate(bars):
        for place, name in enumerate(names):
            root, quality, bass = match(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
            tones = tuple((pitch_class(root) + step) % 12 for step in QUALITIES[quality])
            chords.append(Chord(number + place / len(names), 1 / len(names), tones, pitch_class(bass or root) % 12))
    return Harmony(len(bars), tuple(chords))


def parse_melody(text: str) -> list[Note]:
    """As in `F#4 A4 r:2 E5:4 | -:2 D5:6`: a pitch, a rest or a tie, and its length if that is not one eighth."""
    bars = [[match(r"([^:]+)(?::(\d+))?", word) for word in bar.split()] for bar in text.split("|")]
    eighths = sum(int(length or 1) for _, length in bars[0])
    notes: list[Note] = []
    for number, bar in enumerate(bars):
        place = 0
        for name, written in bar:
            length = int(written or 1)
            if name == "-":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length / eighths)
            elif name != "r":
                notes.append(Note(number + place / eighths, length / eighths, pitch_of(name), 1.0))
            place += length
        if place != eighths:
            raise ValueError(f"bar {number + 1} of {text!r} has {place} eighths, not {eighths}")
    return notes


def voicings(harmony: Harmony, top: int) -> list[tuple[int, ...]]:
    """Four notes for each chord, none above `top`, so that each voice moves as little as it can."""
    resting = (top - 14, top - 10, top - 6, top - 2)
    chosen: list[tuple[int, ...]] = [resting]
    for chord in harmony.chords:
        tones = chord.upper_tones
        near = [pitch for pitch in range(top - 19, top + 1) if pitch % 12 in tones]
        whole = [notes for notes in combinations(near, VOICES) if {pitch % 12 for pitch in notes} == tones]
        chosen.append(
            min(whole, key=lambda notes: 2 * motion(chosen[-1], notes) + motion(resting, notes) + roughness(notes))
        )
    return chosen[1:]


def motion(before: tuple[int, ...], after: tuple[int, ...]) -> int:
    """In semitones, with a penalty for parallel fifths and octaves."""
    steps = [new - old for old, new in zip(before, after)]
    pairs = combinations(range(VOICES), 2)
    parallels = sum(steps[a] == steps[b] != 0 and after[b] - after[a] in (7, 12) for a, b in pairs)
    return sum(map(abs, steps)) + 3 * parallels


def roughness(notes: tuple[int, ...]) -> int:
    """Semitones and minor ninths clash, and close notes are muddy at the bottom."""
    clashes = sum(high - low in (1, 13) for low, high in combinations(notes, 2))
    return 25 * clashes + 8 * (notes[1] - notes[0] < 3)
