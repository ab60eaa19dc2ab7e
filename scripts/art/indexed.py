"""Writes PNGs that have a palette, as small as they will go."""

import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.vq import vq

from .drawing import Pixels

NO_FILTER, UP_FILTER = 0, 2


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def save_indexed(path: Path, indices: NDArray[np.int64], palette: Pixels) -> None:
    """`palette` has a row of red, green, blue and alpha for each index.

    Pillow never filters such a picture, though filtering makes a sheet of like tiles many times smaller.
    """
    entries, rows = np.round(np.clip(palette, 0, 1) * 255).astype(np.uint8), indices.astype(np.uint8)
    filtered = {NO_FILTER: rows, UP_FILTER: np.diff(rows, axis=0, prepend=np.uint8(0))}
    streams = (zlib.compress(np.insert(data, 0, kind, 1).tobytes(), 9) for kind, data in filtered.items())
    alphas = entries[:, 3].tobytes().rstrip(b"\xff")
    parts = [
        b"\x89PNG\r\n\x1a\n",
        chunk(b"IHDR", struct.pack(">IIBBBBB", *rows.shape[::-1], 8, 3, 0, 0, 0)),
        chunk(b"PLTE", entries[:, :3].tobytes()),
        chunk(b"tRNS", alphas) if alphas else b"",
        chunk(b"IDAT", min(streams, key=len)),
        chunk(b"IEND", b""),
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(parts))


def save_reduced(path: Path, colour: Pixels, alpha: Pixels, count: int) -> None:
    """With a palette of at most `count` colours, found by k-means. Clear and opaque pixels stay so."""
    pixels = np.clip(np.dstack([colour * alpha[..., None], alpha]), 0, 1).reshape(-1, 4)
    shades, places, weights = np.unique(np.round(pixels * 63) / 63, axis=0, return_inverse=True, return_counts=True)
    centres = np.zeros((1, 4))
    while len(centres) < min(count, len(shades)):
        centres = np.vstack([centres, shades[np.argmax(vq(shades, centres)[1] * weights**0.25)]])
    for _ in range(12):
        nearest = vq(shades, centres)[0]
        for index in np.setdiff1d(nearest, 0):
            centres[index] = np.average(shades[nearest == index], 0, weights[nearest == index])
    opacity = centres[:, 3:]
    palette = np.hstack([centres[:, :3] / np.maximum(opacity, 1e-6), np.where(opacity > 0.97, 1, opacity)])
    save_indexed(path, vq(shades, centres)[0][places].reshape(alpha.shape), palette)
