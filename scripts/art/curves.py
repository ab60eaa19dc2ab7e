"""Lines and outlines held as arrays of points, with y downwards."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import CubicSpline

Points = NDArray[np.float64]
Values = NDArray[np.float64]
Random = np.random.Generator


def parse(text: str) -> Points:
    """From "x,y x,y". A point may have more numbers than two."""
    return np.array([point.split(",") for point in text.split()], float)


def lengths(points: Points) -> Values:
    """How far along the line each point is."""
    return np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points[:, :2], axis=0).T))])


def spline(knots: ArrayLike, step: float) -> Points:
    """A smooth line through the knots, with a point about every `step`."""
    points = np.asarray(knots, float)
    along = lengths(points)
    is_loop = np.array_equal(points[0], points[-1])
    curve = CubicSpline(along, points, bc_type="periodic" if is_loop else "natural")
    return curve(np.linspace(0, along[-1], max(3, round(along[-1] / step) + 1)))


def heading(degrees: ArrayLike) -> Points:
    """A unit vector: 0 is to the right, and 90 is down."""
    angle = np.radians(degrees)
    return np.stack([np.cos(angle), np.sin(angle)], -1)


def arc(centre: ArrayLike, radius: ArrayLike, start: float = 0, end: float = 360, count: int = 48) -> Points:
    return np.asarray(centre) + np.asarray(radius) * heading(np.linspace(start, end, count + 1))


def turned(points: Points, degrees: float) -> Points:
    return points @ heading([degrees, degrees + 90])


def normals(points: Points) -> Points:
    dx, dy = np.gradient(points[:, :2], axis=0).T
    return np.stack([-dy, dx], 1) / np.maximum(np.hypot(dx, dy), 1e-9)[:, None]


def wobble(random: Random, count: int, bumps: float, roughness: float = 0.5) -> Values:
    """Fractal noise around 0, with about `bumps` large bumps in `count` values."""
    total, size = np.zeros(count), 1.0
    while bumps < count:
        knots = random.uniform(-1, 1, int(bumps) + 2)
        total += size * np.interp(np.linspace(0, len(knots) - 1, count), np.arange(len(knots)), knots)
        bumps, size = bumps * 2, size * roughness
    return total


def scatter(random: Random, low: ArrayLike, high: ArrayLike, gap: float, tries: int) -> Points:
    """Random points in a box, no two of them nearer than `gap`."""
    return spaced(random.uniform(low, high, (tries, 2)), gap)


def spaced(points: Points, gap: float) -> Points:
    """Without each point that is nearer than `gap` to an earlier one."""
    kept = points[:1]
    for point in points[1:]:
        if np.hypot(*(kept - point).T).min() >= gap:
            kept = np.vstack([kept, point])
    return kept
