"""Writes outlines as a TrueType font."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph

from .curves import Points

# A coarse grid keeps each step of an outline in one byte.
EM = 200
# As in the game's own font, so that text sits where the screens expect it.
ASCENT, DESCENT = 214, 59
# 2020, in seconds since 1904. The present time would make each run's file differ.
DATE = 3_660_681_600


class Letter(NamedTuple):
    advance: float
    # Clockwise, with y upwards. They may overlap.
    outlines: Sequence[Points]


def glyph(letter: Letter, is_smooth: bool) -> Glyph:
    pen = TTGlyphPen(None)
    for outline in letter.outlines:
        points = [tuple(point) for point in np.round(outline).astype(int).tolist()]
        if is_smooth:
            pen.qCurveTo(*points, None)
        else:
            pen.moveTo(points[0])
            for point in points[1:]:
                pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def write(path: Path, family: str, letters: Mapping[str, Letter], is_smooth: bool) -> None:
    """If `is_smooth`, the points of an outline are the controls of a quadratic spline."""
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(letters)}
    named = {".notdef": letters["?"], **{name: letters[chr(code)] for code, name in names.items()}}
    glyphs = {name: glyph(letter, is_smooth) for name, letter in named.items()}
    font = FontBuilder(EM)
    font.updateHead(created=DATE, modified=DATE)
    font.setupGlyphOrder(list(named))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (round(named[name].advance), glyphs[name].xMin) for name in named})
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": family, "styleName": "Regular"}, mac=False)
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=DESCENT, fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.save(path)
