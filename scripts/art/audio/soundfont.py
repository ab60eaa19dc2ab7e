"""Sampled instruments, which FluidSynth plays from the MuseScore General sound font."""

import ctypes
import ctypes.util
import sys
from ctypes import c_double, c_void_p
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from . import loudness
from .dsp import RATE, Samples, faded, frames, gain, trimmed

SOUND_FONT = Path("/usr/share/sounds/sf2/MuseScore_General_Full.sf2")
LONGEST_RELEASE = 3.0
DRUM_BANK = 128


class FluidSynth:
    def __init__(self) -> None:
        name = ctypes.util.find_library("fluidsynth")
        if name is None or not SOUND_FONT.is_file():
            sys.exit(f"This needs FluidSynth and {SOUND_FONT}. See docs/sound.md for the packages.")
        self.library = ctypes.CDLL(name)
        self.library.new_fluid_settings.restype = self.library.new_fluid_synth.restype = c_void_p
        settings = c_void_p(self.library.new_fluid_settings())
        self.library.fluid_settings_setnum(settings, b"synth.sample-rate", c_double(RATE))
        for switch in (b"synth.reverb.active", b"synth.chorus.active", b"synth.lock-memory"):
            self.library.fluid_settings_setint(settings, switch, 0)
        self.synth = c_void_p(self.library.new_fluid_synth(settings))
        self.font = self.call("sfload", bytes(SOUND_FONT), 1)

    def call(self, function: str, *arguments: int | bytes | c_void_p) -> int:
        result = int(getattr(self.library, f"fluid_synth_{function}")(self.synth, *arguments))
        if result < 0:
            raise RuntimeError(f"fluid_synth_{function}{arguments} failed")
        return result

    def render(self, seconds: float) -> Samples:
        samples = np.zeros((frames(seconds), 2), np.float32)
        address = c_void_p(samples.ctypes.data)
        self.call("write_float", len(samples), address, 0, 2, address, 1, 2)
        return samples.astype(np.float64)


@cache
def fluid_synth() -> FluidSynth:
    return FluidSynth()


@dataclass(frozen=True)
class Preset:
    program: int
    bank: int = 0

    def __call__(self, pitch: int, seconds: float, velocity: float) -> Samples:
        return self.sample(pitch, seconds, velocity) * self.correction(pitch)

    @cache
    def correction(self, pitch: int) -> float:
        """Evens out the keys. Neighbouring samples of the vibraphone differ by 11 dB."""
        return gain(-20 - loudness.loudest(self.sample(pitch, 0.4, 0.75)))

    def sample(self, pitch: int, seconds: float, velocity: float) -> Samples:
        synth = fluid_synth()
        synth.call("program_select", 0, synth.font, self.bank, self.program)
        synth.call("noteon", 0, pitch, min(round(velocity * 127), 127))
        held = synth.render(seconds)
        synth.call("all_notes_off", 0)
        whole = np.concatenate([held, synth.render(LONGEST_RELEASE)])
        # What still rings must not run into the next note.
        synth.call("all_sounds_off", 0)
        synth.render(0.01)
        if not whole.any():
            raise ValueError(f"{self} has no note {pitch}")
        return faded(trimmed(whole), attack=0.0005)
