"""The game's name in brush strokes, with a red seal."""

from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from ..curves import Points, Random, lengths, normals, parse, spline, wobble
from ..drawing import Pixels, box_distance, mix, noise, ramp, rgb
from ..indexed import save_reduced
from .brush import INK, VERMILION

WIDTH, HEIGHT = 936, 232
# Each point is x, y and half the brush's width there.
STROKES = """
62,26,11 54,70,15 38,140,12 16,206,5; 64,28,10 84,90,12 106,152,8; 106,152,7 142,84,8 180,20,11;
181,20,12 180,90,16 182,160,14 194,208,6;
244,98,11 236,150,13 238,196,8; 244,46,9 252,53,14 260,62,7;
292,96,10 286,150,12 280,198,8; 286,160,4 314,112,7 346,100,11 356,140,13 354,180,11 370,198,4;
444,98,8 410,118,11 402,166,13 428,194,10 464,172,9 472,126,12 446,100,8 424,110,3;
590,28,7 562,18,10 540,50,13 530,130,14 516,222,5; 492,108,7 540,100,10 588,94,4;
672,108,7 640,100,9 606,130,12 600,176,12 624,192,8 664,140,4; 678,98,10 668,150,13 672,188,10 692,194,4;
746,18,11 734,80,15 724,160,13 732,194,9 752,192,3;
808,14,11 796,80,15 786,160,14 794,194,10 818,192,3
"""
SEAL_AT, SEAL_HALF = (880, 152), 44
SEAL_CELLS = ((-1, -0.5), (0, -0.5), (1, -0.5), (0, 0.5))


def brush(random: Random, knots: Points, pixels: Pixels, tooth: Pixels) -> Pixels:
    """How much ink each pixel gets. The brush dries as it goes, and its bristles part."""
    line = spline(knots, 0.5)
    distance, nearest = KDTree(line[:, :2]).query(pixels, distance_upper_bound=30)
    nearest = np.minimum(nearest, len(line) - 1)
    half, along = line[nearest, 2] * 1.12, lengths(line)
    across = ((pixels - line[nearest, :2]) * normals(line)[nearest]).sum(-1) / half
    bristles = np.interp(across, np.linspace(-1.2, 1.2, 15), random.uniform(0, 1, 15))
    dryness = ramp(along, along[-1] * 0.2, max(along[-1], 170)) * 0.56 + 0.1 * wobble(random, len(line), 5)
    body = ramp(np.minimum(distance, 30) - half + 0.55 * tooth, 0.9, -0.9)
    return body * ramp(bristles + 0.09 * tooth - dryness[nearest], -0.1, 0.06)


def write(path: Path) -> None:
    random, size = np.random.default_rng(3), (WIDTH, HEIGHT)
    x, y = np.meshgrid(np.arange(WIDTH), np.arange(HEIGHT))
    tooth = 0.7 * noise(1, (300, 70), size) + 0.6 * noise(2, (90, 21), size)
    ink = np.max([brush(random, parse(stroke), np.dstack([x, y]), tooth) for stroke in STROKES.split(";")], 0)
    across, down = x - SEAL_AT[0] + (y - SEAL_AT[1]) * 0.06, y - SEAL_AT[1] - (x - SEAL_AT[0]) * 0.06
    seal = ramp(box_distance(across, down, SEAL_HALF, 8) + 0.7 * tooth, 0.9, -0.9) * ramp(tooth, 2.3, 1.7)
    for column, row in SEAL_CELLS:
        seal *= ramp(box_distance(across - 23 * column, down - 23 * row, 9.5, 2) + 0.4 * tooth, -0.9, 0.9)
    save_reduced(path, mix(rgb(INK), rgb(VERMILION), 1.0 * (seal > ink)), np.maximum(ink, seal), 10)
