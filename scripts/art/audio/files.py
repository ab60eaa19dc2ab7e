"""Writes sounds and music into a skin's folder."""

import io
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
import soundfile  # type: ignore[import]

from . import dsp, loudness, mixdown
from .dsp import RATE, Samples
from .score import Piece

# In seconds. A longer sound is written as Ogg Vorbis.
LONGEST_LOSSLESS = 0.26
# Exactly half the mixer's rate. At other rates SDL 2.26 drops part of a sample from each buffer.
HALF_RATE = RATE // 2


@dataclass(frozen=True)
class Encoding:
    # On Vorbis's scale, from -1 to 10.
    quality: float
    rate: int = RATE
    channels: int = 2


@dataclass(frozen=True)
class Effect:
    samples: Samples
    # Its greatest momentary loudness, in LUFS.
    loudness: float

    def levelled(self) -> Samples:
        samples = dsp.faded(dsp.high_pass(self.samples, 30), 0.001, 0.005)
        return samples * dsp.gain(self.loudness - loudness.loudest(samples))


def write_ogg(path: Path, samples: Samples, encoding: Encoding, tags: dict[str, str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # A fixed serial number makes the file the same on every run.
    command = ["oggenc", "--quiet", "--serial=1", f"--quality={encoding.quality}", f"--resample={encoding.rate}"]
    command += ["--raw", f"--raw-rate={RATE}", f"--raw-chan={encoding.channels}", f"--output={path}"]
    command += [f"--comment={name}={value}" for name, value in tags.items()]
    subprocess.run(
        [*command, "-"], input=pcm(path, samples if encoding.channels == 2 else dsp.mono(samples)), check=True
    )


def pcm(path: Path, samples: Samples) -> bytes:
    if np.abs(samples).max() >= 1:
        raise ValueError(f"{path} would clip")
    return np.round(samples * 32_767).astype("<i2").tobytes()


def emptied(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    return folder


def write_effects(skin: Path, effects: dict[str, Effect], short: Literal["wav", "flac"] = "flac") -> None:
    folder = emptied(skin / "sounds")
    for name, effect in effects.items():
        samples = effect.levelled()
        # The manual has players replace the default skin's clear.wav, so that one is never an Ogg.
        if name == "clear" or len(samples) <= dsp.frames(LONGEST_LOSSLESS):
            write_lossless(folder / f"{name}.{short}", samples)
        else:
            write_ogg(folder / f"{name}.ogg", samples, Encoding(3, channels=samples.shape[1]), {})


def write_lossless(path: Path, samples: Samples) -> None:
    """By way of a WAV, because the library rounds differently for each format."""
    wav = io.BytesIO()
    soundfile.write(wav, samples, RATE, format="WAV")
    wav.seek(0)
    soundfile.write(path, soundfile.read(wav, dtype="int16")[0], RATE)


def write_small_effects(skin: Path, effects: dict[str, Effect]) -> None:
    """In mono at half the rate, which takes a third of the bytes."""
    folder = emptied(skin / "sounds")
    for name, effect in effects.items():
        # What the encoder would drop must not count towards the loudness.
        kept = replace(effect, samples=dsp.low_pass(dsp.mono(effect.samples), 8000, order=6))
        # The encoder spreads an attack backwards, and the file must still start in silence.
        samples = np.pad(kept.levelled(), ((dsp.frames(0.002), dsp.frames(0.004)), (0, 0)))
        write_ogg(folder / f"{name}.ogg", samples, Encoding(1, HALF_RATE, channels=1), {})


def write_music(skin: Path, pieces: dict[str, Piece], encoding: Encoding) -> None:
    for name, piece in pieces.items():
        # The game keeps the pulse of danger in time with the BPM tag.
        tags = {"TITLE": piece.title, "BPM": str(piece.tempo)}
        write_ogg(skin / "music" / f"{name}.ogg", mixdown.render(piece), encoding, tags)


def write_pulse(skin: Path, pulse: Effect) -> None:
    """Padded to a second, which is about two beats of any piece."""
    samples = pulse.levelled()
    padded = np.pad(samples, ((0, RATE - len(samples)), (0, 0)))
    write_ogg(skin / "music" / "danger.ogg", padded, Encoding(3, channels=1), {})
