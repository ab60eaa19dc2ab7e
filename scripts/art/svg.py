"""Writes the part of SVG that SDL_image draws: paths, gradients and dashes, but no filters or <use>.

Whole, relative numbers compress well, and a path that is repeated costs almost nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from .curves import Points

# An offset from 0 to 1, a colour and an opacity.
Stop = tuple[float, str, float]

# A scene's x is 0 in the middle of the window.
LEFT, RIGHT, BOTTOM = -1260, 1260, 1080
WHOLE_SCENE = f"M{LEFT} 0H{RIGHT}V{BOTTOM}H{LEFT}z"


def numbers(values: ArrayLike, digits: int = 0) -> str:
    return " ".join(f"{value + 0:g}" for value in np.round(np.ravel(values), digits)).replace(" -", "-")


def line(points: ArrayLike) -> str:
    whole = np.round(points)
    return f"M{numbers(whole[0])}l{numbers(np.diff(whole, axis=0))}"


def polygon(points: ArrayLike) -> str:
    return line(points) + "z"


def curve(knots: Points) -> str:
    """A Catmull-Rom spline, which is a loop if it ends where it began."""
    knots = np.round(knots)
    slopes = np.gradient(knots, axis=0) / 3
    if is_loop := np.array_equal(knots[0], knots[-1]):
        slopes[[0, -1]] = (knots[1] - knots[-2]) / 6
    steps = np.diff(knots, axis=0)
    parts = np.hstack([steps - slopes[1:], steps])
    rest = f"s{numbers(parts[1:])}" if len(parts) > 1 else ""
    return f"M{numbers(knots[0])}c{numbers([*slopes[0], *parts[0]])}{rest}{'z' * is_loop}"


def ellipse(x: float, y: float, across: float, down: float | None = None) -> str:
    radii, width = numbers([across, down or across]), 2 * round(across)
    return f"M{numbers([x - across, y])}a{radii} 0 0 0 {width} 0a{radii} 0 0 0-{width} 0z"


class Svg:
    def __init__(self, box: Sequence[int] = (LEFT, 0, RIGHT - LEFT, BOTTOM), zoom: float = 1) -> None:
        """`zoom` is the picture's pixels for each unit of `box`."""
        self.box, self.zoom = box, zoom
        self.gradients: dict[tuple[str, str, str], str] = {}
        self.body: list[str] = []

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        self.body.append(f'<path fill="{paint}" opacity="{opacity:.3g}" d="{path}"/>')

    def stroke(
        self, path: str, paint: str, width: float, opacity: float = 1, dashes: ArrayLike = (), cap: str = "round"
    ) -> None:
        """SDL_image reads at most eight `dashes`."""
        extra = f' stroke-dasharray="{numbers(dashes, 1)}"' if np.size(dashes) else ""
        extra += f' stroke-linecap="{cap}"' if cap != "round" else ""
        self.body.append(
            f'<path stroke="{paint}" stroke-width="{width:.3g}" opacity="{opacity:.3g}"{extra} d="{path}"/>'
        )

    @contextmanager
    def placed(self, at: ArrayLike, scale: ArrayLike = 1, degrees: float = 0) -> Iterator[None]:
        transform = f"translate({numbers(at)})"
        transform += f"rotate({degrees:.0f})" if degrees else ""
        transform += f"scale({numbers(scale, 2)})" if np.any(np.not_equal(scale, 1)) else ""
        self.body.append(f'<g transform="{transform}">')
        yield
        self.body.append("</g>")

    def downwards(self, *stops: Stop) -> str:
        """A paint that runs from the top of its shape to the bottom."""
        return self._gradient("linearGradient", 'x1="0%" y1="0%" x2="0%" y2="100%"', stops)

    def between(self, start: ArrayLike, end: ArrayLike, *stops: Stop) -> str:
        (x1, y1), (x2, y2) = np.round([start, end]).astype(int)
        place = f'gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'
        return self._gradient("linearGradient", place, stops)

    def glow(self, at: ArrayLike, radius: ArrayLike, colour: str, opacity: float) -> None:
        """A round or oval patch that fades to nothing."""
        stops = [(share, colour, (1 - share * share) ** 3) for share in np.linspace(0, 1, 9)]
        paint = self._gradient("radialGradient", 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100"', stops)
        with self.placed(at, np.divide(radius, 100)):
            self.fill(ellipse(0, 0, 100), paint, opacity)

    def _gradient(self, tag: str, place: str, stops: Sequence[Stop]) -> str:
        inside = "".join(
            f'<stop offset="{offset:.3g}" stop-color="{colour}" stop-opacity="{opacity:.2g}"/>'
            for offset, colour, opacity in stops
        )
        return f"url(#{self.gradients.setdefault((tag, place, inside), f'g{len(self.gradients)}')})"

    def save(self, path: Path) -> None:
        left, top = self.box[:2]
        width, height = (round(side * self.zoom) for side in self.box[2:])
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><defs>',
            *(f'<{tag} id="{name}" {place}>{inside}</{tag}>' for (tag, place, inside), name in self.gradients.items()),
            f'</defs><g transform="scale({self.zoom})translate({-left} {-top})" fill="none"'
            ' stroke-linecap="round" stroke-linejoin="round">',
            *self.body,
            "</g></svg>\n",
        ]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines).replace(' opacity="1"', ""))
