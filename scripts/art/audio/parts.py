"""What one instrument plays over a section's chords.

A pattern divides each bar into equal steps, and repeats. `.` is a rest, `-` holds the note before,
and `|` ends a bar. The other signs depend on the part.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from .notation import VOICES, Harmony, Note, parse_melody, pitch_of, voicings

Part = Callable[[Harmony], list[Note]]
ACCENTS = {"X": 0.95, "x": 0.75, "o": 0.5}


@dataclass(frozen=True)
class Step:
    start: float
    length: float
    sign: str

    def weight(self) -> float:
        """A velocity that marks the beat."""
        beat = round(self.start * 4, 3)
        return 0.82 if beat % 2 == 0 else 0.76 if beat % 1 == 0 else 0.68


def steps(pattern: str, bars: int) -> list[Step]:
    written = [bar.replace(" ", "") for bar in pattern.split("|")]
    found: list[Step] = []
    for number in range(bars):
        bar = written[number % len(written)]
        for place, sign in enumerate(bar):
            if sign == "-":
                found[-1] = replace(found[-1], length=found[-1].length + 1 / len(bar))
            elif sign != ".":
                found.append(Step(number + place / len(bar), 1 / len(bar), sign))
    return found


def melody(text: str, octave: int = 0) -> Part:
    """Higher and longer notes are played a little harder, as a player would."""
    notes = parse_melody(text)
    middle = sum(note.pitch for note in notes) / len(notes)

    def phrased(note: Note) -> Note:
        velocity = 0.72 + 0.008 * (note.pitch - middle) + 0.2 * min(note.length, 0.4)
        return replace(note, pitch=note.pitch + 12 * octave, velocity=velocity)

    def play(harmony: Harmony) -> list[Note]:
        if text.count("|") + 1 != harmony.bars:
            raise ValueError(f"{text!r} is not {harmony.bars} bars long")
        return [phrased(note) for note in notes]

    return play


def second_voice(tune: Part) -> Part:
    """Under each of a tune's longer notes, the note of the chord that is nearest to a third or a sixth below."""

    def play(harmony: Harmony) -> Iterator[Note]:
        for note in tune(harmony):
            tones = harmony.at(note.start + min(note.length / 2, 0.25)).upper_tones
            below = [note.pitch - gap for gap in (3, 4, 8, 9, 5, 7) if (note.pitch - gap) % 12 in tones]
            if below and note.length > 0.15:
                yield replace(note, pitch=below[0])

    return lambda harmony: list(play(harmony))


def held(top: str) -> Part:
    """Each chord for its whole length. A note that the next chord shares is held on."""

    def play(harmony: Harmony) -> list[Note]:
        done: list[Note] = []
        sounding: dict[int, Note] = {}
        for chord, pitches in zip(harmony.chords, voicings(harmony, pitch_of(top))):
            for pitch, note in list(sounding.items()):
                # A player would change the bow after two bars.
                if pitch not in pitches or note.length >= 2:
                    done.append(sounding.pop(pitch))
            for pitch in pitches:
                note = sounding.get(pitch, Note(chord.start, 0, pitch, 0.65))
                sounding[pitch] = replace(note, length=note.length + chord.length)
        return done + list(sounding.values())

    return play


def comping(pattern: str, top: str) -> Part:
    """Chords in a rhythm of `ACCENTS`. One that is held into the next chord anticipates it."""

    def play(harmony: Harmony) -> Iterator[Note]:
        voiced = voicings(harmony, pitch_of(top))
        for step in steps(pattern, harmony.bars):
            for pitch in voiced[harmony.index_at(step.start + step.length / 2)]:
                yield Note(step.start, step.length, pitch, ACCENTS[step.sign] * 0.85)

    return lambda harmony: list(play(harmony))


def arpeggio(pattern: str, top: str, pedal: bool = False) -> Part:
    """1 to 4 are the chord's notes from the bottom, and 5 to 8 the same an octave up.

    With the pedal, each note rings until the chord changes.
    """

    def play(harmony: Harmony) -> Iterator[Note]:
        voiced = voicings(harmony, pitch_of(top))
        for step in steps(pattern, harmony.bars):
            chord, (octave, voice) = harmony.at(step.start), divmod(int(step.sign) - 1, VOICES)
            pitch = voiced[harmony.index_at(step.start)][voice] + 12 * octave
            length = chord.start + chord.length - step.start if pedal else step.length
            yield Note(step.start, length, pitch, step.weight() * 0.85)

    return lambda harmony: list(play(harmony))


def bass(pattern: str, lowest: str = "A1") -> Part:
    """1 is the bass note and 8 its octave, 3 and 5 are the chord's, and > leads to the next bass note."""
    floor = pitch_of(lowest)

    def above(pitch: int, tone: int) -> int:
        return pitch + (tone - pitch) % 12

    def play(harmony: Harmony) -> Iterator[Note]:
        for step in steps(pattern, harmony.bars):
            chord = harmony.at(step.start)
            root = above(floor, chord.bass)
            goal = above(floor, harmony.at(chord.start + chord.length).bass)
            near = [pitch for pitch in range(floor, floor + 19) if pitch % 12 in chord.tones and pitch != goal]
            pitches = {
                "1": root,
                "3": above(root, chord.tones[1]),
                "5": above(root, chord.tones[2]),
                "8": root + 12,
                ">": min(near, key=lambda pitch: abs(pitch - goal)),
            }
            yield Note(step.start, step.length, pitches[step.sign], step.weight())

    return lambda harmony: list(play(harmony))


def hits(pattern: str, last: str | None = None) -> Part:
    """A drum in a rhythm of `ACCENTS`, with another for the section's last bar."""

    def play(harmony: Harmony) -> list[Note]:
        bars = pattern.split("|")
        whole = (bars * harmony.bars)[: harmony.bars]
        whole[-1] = last or whole[-1]
        return [Note(step.start, step.length, 0, ACCENTS[step.sign]) for step in steps("|".join(whole), harmony.bars)]

    return play


def at_start() -> Part:
    """One stroke, as of a cymbal."""
    return lambda _: [Note(0, 1, 0, 0.8)]


def into_next(bars: float) -> Part:
    """One swell that ends with the section."""
    return lambda harmony: [Note(harmony.bars - bars, bars, 0, 0.8)]


def fill(text: str) -> Part:
    """One bar of notes at the section's end, as on toms."""
    return lambda harmony: [
        replace(note, start=note.start + harmony.bars - 1, velocity=0.8) for note in parse_melody(text)
    ]


def swelling(part: Part, start: float, end: float) -> Part:
    """Its velocities are scaled by `start` at first, and by `end` at last."""

    def play(harmony: Harmony) -> list[Note]:
        slope = (end - start) / harmony.bars
        return [replace(note, velocity=note.velocity * (start + slope * note.start)) for note in part(harmony)]

    return play


def soft(part: Part) -> Part:
    return swelling(part, 0.8, 0.8)


def after(bars: int, part: Part) -> Part:
    """It rests for the section's first bars."""
    return lambda harmony: [note for note in part(harmony) if note.start >= bars]
