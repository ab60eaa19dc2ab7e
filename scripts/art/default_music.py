"""The default skin's music: a calm loop of 24 bars in D major."""

from pathlib import Path

import numpy as np

from .synth import RATE, Samples, breath, clock, glide, hertz, save_ogg, shaped, struck

BEAT = 0.6
BARS = 24

# Each chord is a bass note and four notes above it, and lasts a bar.
CHORDS = {
    "D": (38, [57, 62, 64, 66]),
    "Bm": (35, [57, 59, 62, 66]),
    "G": (31, [55, 59, 62, 66]),
    "A": (33, [57, 61, 64, 69]),
    "Em": (40, [55, 59, 62, 64]),
    "F#m": (42, [57, 61, 64, 66]),
}
VERSE = ["Bm", "G", "D", "A", "Bm", "G", "Em", "A"]
BRIDGE = ["G", "A", "F#m", "Bm", "Em", "F#m", "G", "A"]

# A bar of (beat, note) each.
VERSE_TUNE = [
    [(0, 78), (1.5, 74), (2.5, 76), (3, 78)],
    [(0.5, 83), (2, 81), (3, 78)],
    [(0, 76), (1.5, 74), (3, 69)],
    [(0.5, 73), (1.5, 76)],
    [(0, 78), (1.5, 74), (2.5, 76), (3, 81)],
    [(0.5, 83), (2, 86), (3, 83)],
    [(0, 79), (1.5, 78), (3, 74)],
    [(0, 76)],
]
BRIDGE_TUNE = [
    [(0, 71), (1, 74), (2.5, 79)],
    [(0, 76), (2.5, 73), (3, 76)],
    [(0, 81), (1.5, 78), (3, 73)],
    [(0, 74), (2.5, 78)],
    [(0, 79), (1, 83), (2.5, 79)],
    [(0, 81), (1.5, 76), (3, 78)],
    [(0, 74), (1.5, 71), (3, 74)],
    [(0, 73), (2, 69)],
]


class Loop:
    """Stereo samples in a ring: what rings on past the end sounds at the start, so there is no seam."""

    def __init__(self) -> None:
        self.samples = np.zeros((round(BARS * 4 * BEAT * RATE), 2))

    def add(self, beat: float, sound: Samples, gain: float, pan: float = 0) -> None:
        places = (round(beat * BEAT * RATE) + np.arange(len(sound))) % len(self.samples)
        self.samples[places] += np.outer(sound * gain, [1 - max(pan, 0), 1 + min(pan, 0)])

    def add_echoing(self, beat: float, sound: Samples, gain: float) -> None:
        for repeat, pan in enumerate([0, 0.7, -0.7, 0.4]):
            self.add(beat + 0.75 * repeat, sound, gain * 0.36**repeat, pan)


def pad(note: float) -> Samples:
    time = clock(4 * BEAT + 0.9)
    waves = [np.sin(2 * np.pi * hertz(note) * multiple * time) / multiple**2 for multiple in (1, 2, 3)]
    return shaped(np.sum(waves, axis=0), attack=0.7, release=1.0)


def compose() -> Samples:
    loop = Loop()
    tunes = [[]] * 8 + VERSE_TUNE + BRIDGE_TUNE
    for bar, (name, tune) in enumerate(zip(VERSE + VERSE + BRIDGE, tunes)):
        (root, notes), start = CHORDS[name], bar * 4
        for note in notes:
            loop.add(start - 0.3, pad(note + 0.04), 0.045, 0.8)
            loop.add(start - 0.3, pad(note - 0.04), 0.045, -0.8)
        for beat, rise in ((0, 0), (1.5, 0), (3, 7)):
            loop.add(start + beat, struck(root + rise, 1.3, [(1, 1), (2, 0.5), (3, 0.15)]), 0.3)
        for eighth, index in enumerate([0, 2, 1, 3, 2, 1, 3, 1]):
            pluck = struck(notes[index], 0.55, [(1, 1), (2, 0.3), (4, 0.08)])
            loop.add_echoing(start + eighth / 2, pluck, 0.13 if eighth % 3 == 0 else 0.08)
        for beat, note in tune:
            loop.add_echoing(start + beat, struck(note, 1.7, [(1, 1), (2, 0.18), (3, 0.06)]), 0.2)
        for beat in range(4):
            loop.add(start + beat + 0.5, breath(0.05, 8000), 0.04, 0.3)
            if bar >= 4:
                drum = breath(0.12, 1800) * 0.3 if beat % 2 else glide(50, 31, 0.22)
                loop.add(start + beat, drum, 0.26)
    return loop.samples


def write(folder: Path) -> None:
    save_ogg(folder / "music.ogg", compose(), 0.3)
