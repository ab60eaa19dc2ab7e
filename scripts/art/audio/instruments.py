"""The instruments of the default skin: sampled ones, and synthesisers."""

import numpy as np

from . import dsp
from .dsp import Samples, clock, faded, frames, harmonics, hertz, noise, phase, together
from .score import Instrument
from .soundfont import DRUM_BANK, Preset

PIANO = Preset(0)
ELECTRIC_PIANO = Preset(4)
VIBRAPHONE = Preset(11)
NYLON_GUITAR = Preset(24)
JAZZ_GUITAR = Preset(26)
FINGERED_BASS = Preset(33)
HARP = Preset(46)
STRINGS = Preset(48)
CHOIR = Preset(53)
HORNS = Preset(60)
BRASS = Preset(61)
FLUTE = Preset(73)
KIT = Preset(0, DRUM_BANK)
POWER_KIT = Preset(16, DRUM_BANK)
DRUM_MACHINE = Preset(25, DRUM_BANK)


def drum(preset: Preset, key: int) -> Instrument:
    return lambda _pitch, _seconds, velocity: preset(key, 1.5, velocity)


RIM = drum(KIT, 37)
SNARE = drum(KIT, 38)
POWER_SNARE = drum(POWER_KIT, 38)
CLAP = drum(DRUM_MACHINE, 39)
HAT = drum(KIT, 42)
CRASH = drum(KIT, 49)
SHAKER = drum(KIT, 82)
TAIKO = drum(Preset(116), 50)


def spiccato(pitch: int, seconds: float, velocity: float) -> Samples:
    """Short strokes, cut from the middle of a long one, because the samples are slow to speak."""
    bowed = STRINGS(pitch, seconds + 0.5, velocity)[frames(0.3) :][: frames(seconds + 0.08)]
    return faded(bowed * np.exp(-clock(seconds + 0.08) / (0.9 * seconds)), 0.006, 0.06)


def saw(pitch: float, time: Samples, cutoff: Samples | float, vibrato: float = 0, start: float = 0) -> Samples:
    """Through a two-pole filter. The vibrato, in semitones, sets in as the note is held."""
    wobble = vibrato * np.clip((time - 0.22) / 0.35, 0, 1) * np.sin(2 * np.pi * 5.4 * time)
    angle = phase(hertz(pitch) * 2 ** (wobble / 12)) + start
    ratio = (hertz(pitch) / cutoff) ** 2
    highest = int(4 * np.max(cutoff) / hertz(pitch)) + 1
    return harmonics(angle, hertz(pitch), (1 / (n + n**3 * ratio) for n in range(1, highest + 1)))


def pad(pitch: int, seconds: float, velocity: float) -> Samples:
    time = clock(seconds + 0.45)
    spread = [(-0.09, -0.8), (0.0, 0.0), (0.08, 0.8)]
    voices = [dsp.panned(saw(pitch + detune, time, 1300, start=pitch * pan), pan) for detune, pan in spread]
    return faded(np.sum(voices, axis=0), 0.2, 0.5) * velocity**2


def lead(pitch: int, seconds: float, velocity: float) -> Samples:
    time = clock(seconds + 0.07)
    cutoff = 2200 + 2200 * velocity * np.exp(-time / 0.2)
    sides = [dsp.panned(saw(pitch + 0.09 * side, time, cutoff, 0.18, side), 0.7 * side) for side in (-1, 1)]
    wave = saw(pitch, time, cutoff, 0.18) + 0.4 * np.sum(sides, axis=0)
    return faded(wave * (0.7 + 0.3 * np.exp(-time / 0.15)), 0.008, 0.09) * velocity


def pluck(pitch: int, seconds: float, velocity: float) -> Samples:
    time = clock(seconds + 0.15)
    cutoff = hertz(pitch) + 4500 * velocity**2 * np.exp(-time / 0.06)
    return faded(saw(pitch, time, cutoff) * np.exp(-time / 0.16), 0.002, 0.1) * velocity


def synth_bass(pitch: int, seconds: float, velocity: float) -> Samples:
    """Its overtones carry the line on small speakers."""
    time = clock(seconds + 0.02)
    wave = saw(pitch, time, 300 + 1300 * velocity * np.exp(-time / 0.09))
    return faded(np.tanh(1.3 * wave) * (0.6 + 0.4 * np.exp(-time / 0.2)), 0.004, 0.03) * velocity


def round_bass(pitch: int, seconds: float, velocity: float) -> Samples:
    time = clock(seconds + 0.05)
    wave = harmonics(2 * np.pi * hertz(pitch) * time, hertz(pitch), [1, 0.55, 0.28, 0.12, 0.05])
    return faded(wave * (0.55 + 0.45 * np.exp(-time / 0.4)), 0.01, 0.08) * velocity


def bell(pitch: float, seconds: float, velocity: float = 1) -> Samples:
    """Glassy, by frequency modulation that dies sooner than the note."""
    time = clock(seconds)
    angle = 2 * np.pi * hertz(pitch) * time
    brightness = velocity * min(1.2, 900 / hertz(pitch)) * np.exp(-time * 14 / seconds)
    wave = np.sin(angle + brightness * np.sin(3 * angle)) + 0.2 * np.sin(2.003 * angle)
    return faded(wave * np.exp(-time * 5 / seconds), 0.0015, seconds / 4) * velocity


def ringing_bell(pitch: int, seconds: float, velocity: float) -> Samples:
    return bell(pitch, seconds + 0.9, velocity)


def thump(start: float, end: float, seconds: float, drive: float = 1.5) -> Samples:
    """A sine that drops between two frequencies, driven so that small speakers can play it."""
    time = clock(seconds)
    wave = np.sin(phase(end + (start - end) * np.exp(-time * 9 / seconds))) * np.exp(-time * 4.5 / seconds)
    return faded(np.tanh(drive * wave) / np.tanh(drive), 0.001, seconds / 4)


def burst(seconds: float, low: float, high: float) -> Samples:
    """Noise that dies away."""
    band = dsp.normalised(dsp.band_pass(noise(seconds, seed=round(low + high)), low, high))
    return faded(band * np.exp(-clock(seconds) * 5 / seconds), 0.001, seconds / 4)


def kick(_pitch: int, _seconds: float, velocity: float) -> Samples:
    return together((0, thump(165, 49, 0.26)), (0, 0.25 * burst(0.02, 1200, 4500))) * velocity


def open_hat(_pitch: int, _seconds: float, velocity: float) -> Samples:
    return burst(0.2, 6000, 11_000) * velocity


def riser(_pitch: int, seconds: float, velocity: float) -> Samples:
    swell = (clock(seconds) / seconds) ** 2
    return faded(dsp.swept_noise(seconds, 400, 6000, seed=2, channels=2) * swell, release=0.05) * velocity


def thunder(_pitch: int, _seconds: float, velocity: float) -> Samples:
    time = clock(5)
    rolls = np.abs(dsp.normalised(dsp.low_pass(noise(5, seed=3), 5))) + 0.25
    return faded(dsp.swept_noise(5, 320, 60, seed=4, channels=2) * rolls * np.exp(-time * 0.7), 0.03, 1.5) * velocity
