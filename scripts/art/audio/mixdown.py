"""Renders a piece as a loop: whatever rings on past its end is heard at its start."""

from functools import cache

import numpy as np
from scipy import ndimage

from . import dsp, loudness
from .dsp import RATE, Samples, frames, gain
from .notation import Note
from .score import Channel, Piece

# Vorbis overshoots by up to 2 dB at these bit rates.
CEILING = gain(-3.5)
ECHOES = 4


def add_looped(loop: Samples, start: int, samples: Samples) -> None:
    start %= len(loop)
    while len(samples):
        fitting = samples[: len(loop) - start]
        loop[start : start + len(fitting)] += fitting
        start, samples = 0, samples[len(fitting) :]


def narrowed(samples: Samples) -> Samples:
    """Some samples are so wide that they would cancel on one speaker."""
    return 0.6 * samples + 0.4 * dsp.mono(samples)


def stem(piece: Piece, channel: Channel, notes: list[Note]) -> Samples:
    @cache
    def sound(pitch: int, seconds: float, velocity: float) -> Samples:
        played = narrowed(channel.instrument(pitch, seconds, velocity))
        return dsp.panned(dsp.faded(dsp.band_pass(played, channel.low, channel.high), 0.0005, 0.01), channel.pan)

    loop = np.zeros((frames(piece.seconds), 2))
    chance = np.random.default_rng(len(notes))
    for note in notes:
        # No two notes are quite alike.
        velocity = round((note.velocity + chance.normal(0, 0.02)) * 25) / 25
        late = 0 if channel.is_kick else chance.normal(0, 0.002)
        seconds = round(note.length * piece.bar_seconds * channel.gate, 3)
        start = frames(note.start * piece.bar_seconds + late - channel.early)
        add_looped(loop, start, sound(note.pitch, seconds, velocity))
    return loop * gain(channel.level - loudness.integrated(loop))


def kick_envelope(piece: Piece, notes: dict[Channel, list[Note]]) -> Samples:
    """1 as the kick drum lands, and back to 0 within the beat."""
    envelope = np.zeros((frames(piece.seconds), 1))
    beat = piece.bar_seconds / 4
    dip = dsp.faded(np.ones_like(dsp.clock(0.7 * beat)), attack=0.012, release=0.6 * beat)
    for note in (note for channel in notes if channel.is_kick for note in notes[channel]):
        add_looped(envelope, frames(note.start * piece.bar_seconds - 0.006), dip)
    return envelope.clip(0, 1)


def dynamics(piece: Piece) -> Samples:
    bars = [edge for bar, section in piece.starts() for edge in (bar, bar + section.harmony.bars - 0.25)]
    levels = [gain(level) for section in piece.sections for level in section.dynamics]
    time = dsp.clock(piece.seconds) / piece.bar_seconds
    return np.interp(time, bars, levels, period=piece.seconds / piece.bar_seconds)


def echoed(send: Samples, gap: int) -> Samples:
    """Repeats that alternate between the sides."""
    dull = dsp.band_pass(np.concatenate([send[-RATE:], send]), 300, 3500)[RATE:]
    sides = [np.zeros_like(dull), np.zeros_like(dull)]
    for repeat in range(ECHOES):
        sides[repeat % 2] += np.roll(dull, gap * (repeat + 1), axis=0) * 0.5**repeat
    return narrowed(np.hstack(sides))


def limited(loop: Samples) -> Samples:
    """The gain eases down before each peak, and up after it."""
    width = frames(0.012)
    allowed = CEILING / np.abs(loop).max(axis=1).clip(CEILING)
    lowest = ndimage.minimum_filter1d(allowed, 2 * width + 1, mode="wrap")
    return loop * ndimage.uniform_filter1d(lowest, 2 * width + 1, mode="wrap")[:, None]


def render(piece: Piece) -> Samples:
    notes = piece.notes()
    kicks, levels = kick_envelope(piece, notes), dynamics(piece)
    mix = np.zeros((frames(piece.seconds), 2))
    to_reverb, to_echo = np.zeros_like(levels), np.zeros_like(levels)
    for channel, played in notes.items():
        samples = stem(piece, channel, played)
        samples *= levels * (1 - channel.duck * kicks)
        mix += samples
        centre = dsp.mono(samples)
        to_reverb += centre * channel.reverb
        to_echo += centre * channel.echo
    mix += echoed(to_echo, frames(piece.echo * piece.bar_seconds / 4))
    if piece.reverb:
        add_looped(mix, 0, narrowed(dsp.reverb(to_reverb, piece.reverb)) * 1.4)
    # The samples and the filtered synthesisers are dull together, so the treble is raised by 3 dB.
    mix += 0.4 * dsp.high_pass(np.concatenate([mix[-RATE:], mix]), 2500, order=1)[RATE:]
    return limited(mix * gain(piece.loudness - loudness.integrated(mix)))
