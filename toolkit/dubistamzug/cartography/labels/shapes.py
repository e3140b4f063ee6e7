"""The candidate boxes of a name round its capsule, before obstacles are considered."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dubistamzug.cartography.geometry import Box, Floats, Vectors, along
from dubistamzug.cartography.layout import Label, Row
from dubistamzug.cartography.measures import CAPSULE_RADIUS, SMALLEST_LABEL
from dubistamzug.edition.settings import Compass
from dubistamzug.graphics.fonts import printable
from dubistamzug.graphics.scene import Style
from dubistamzug.graphics.theme import Fonts

GAPS = np.array([1.0, 2.3, 4.3, 5.3, 6.8])
"""From the capsule to the name. The wider ones clear a line that passes."""

COMPASS: tuple[Compass, ...] = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
_ROSE = np.exp(2j * np.pi * np.arange(16) / 16)
# Straight above or below, a name may also slide sideways.
_SLIDES = (-0.84, -0.48, 0.48, 0.84)
_DIRECTIONS = np.concatenate([_ROSE, np.repeat([-1j, 1j], len(_SLIDES))])
# Which point of the box faces the capsule, from -1 to 1 each way.
_GRIP_X = np.concatenate([np.sign(_ROSE.real.round(6)), np.tile(_SLIDES, 2)])
_GRIP_Y = np.sign(_DIRECTIONS.imag.round(6))
# The eye looks for a name squarely beside its station, first to the right and above.
_DISLIKE = (
    0.5 * np.abs(np.sin(2 * np.angle(_DIRECTIONS)))
    + 0.25 * (_GRIP_X < 0)
    + 0.2 * (_GRIP_Y > 0)
    + 0.3 * (np.abs(_GRIP_X) % 1 > 0)
)
_LEADING = 1.06
_TWO_ROWS, _SMALLER_TYPE, _LONGEST_EASY_ROW = 1.4, 7.0, 28.0
_BREAK = re.compile(r" |(?<=\w[-–/])(?=\w)")


class LabelVariant(NamedTuple):
    """A name as it is broken and sized, and how much worse that is than the plain form."""

    rows: tuple[str, ...]
    style: Style
    bold: bool
    cost: float

    def label(self, box: Box, alignment: float) -> Label:
        """`alignment` runs from 0 for rows flush left to 1 for rows flush right."""
        style, rows = self.style, []
        for number, text in enumerate(self.rows):
            width = style.width(text)
            left = box.left + (box.width - width) * alignment
            top = box.top + number * _LEADING * style.em
            edges = (left, top, left + width, top + style.cap_height + style.descent)
            rows.append(Row(text, Box(*(round(edge, 2) for edge in edges))))
        return Label(tuple(rows), style.size, self.bold)


class Shapes(NamedTuple):
    """Boxes seen from the capsule's middle, and their true distances from its edge."""

    boxes: Floats
    costs: Floats
    alignments: Floats
    gaps: Floats


def variants(
    fonts: Fonts, name: str, bold: bool, radius: float, smaller: bool
) -> list[LabelVariant]:
    """On one row, and on two if it can be broken. Hubs have larger names."""
    name = " ".join(printable(name).split())
    hub = max(round(radius - CAPSULE_RADIUS, 1), 0)
    size = (11.5 if bold else 10.0) + (0 if not hub else 2.5 if hub < 1.5 else 5.5)
    if smaller:
        size = max(SMALLEST_LABEL, round(size * 0.84))
    style, cost = Style(fonts.for_label(bold), size), _SMALLER_TYPE * smaller
    too_long = 0.15 * max(0, style.width(name) - _LONGEST_EASY_ROW)
    found = [LabelVariant((name,), style, bold, cost + too_long)]
    splits = [(name[: gap.start()], name[gap.end() :]) for gap in _BREAK.finditer(name)]
    # "St." is no row of its own.
    if splits := [rows for rows in splits if len(rows[0].rstrip(".")) > 2 and len(rows[1]) > 2]:
        evenest = min(splits, key=lambda rows: max(map(style.width, rows)))
        found.append(LabelVariant(evenest, style, bold, cost + _TWO_ROWS))
    return found


@lru_cache(maxsize=16384)
def shapes(variant: LabelVariant, tip: complex, radius: float, side: Compass | None) -> Shapes:
    """`tip` leads from the capsule's middle to one of its outer dots."""
    style = variant.style
    widths = [style.width(row) for row in variant.rows]
    width, row_height = max(widths), style.cap_height + style.descent
    height = row_height + (len(widths) - 1) * _LEADING * style.em
    ways = [2 * COMPASS.index(side)] if side else list(range(len(_DIRECTIONS)))
    way, gap = np.array(ways * len(GAPS)), GAPS.repeat(len(ways))

    lean = along(np.array(tip), _DIRECTIONS[way])
    base = np.where(np.abs(lean) < 0.3, 0, np.sign(lean) * tip)
    touch = base + _DIRECTIONS[way] * (radius + gap)
    left = touch.real + (_GRIP_X[way] - 1) * width / 2
    # Descenders are few, so a name looks centred when its capitals are.
    top = touch.imag + (_GRIP_Y[way] - 1) * height / 2 + 0.3 * (_GRIP_Y[way] <= 0)
    alignments = (1 - _GRIP_X[way].round()) / 2

    gaps, dots = np.full(len(way), np.inf), spine(tip)
    for number, row_width in enumerate(widths):
        x, y = left + (width - row_width) * alignments, top + number * _LEADING * style.em
        row = np.array([x, y, x + row_width, y + row_height]).T
        gaps = np.minimum(gaps, distances(row, dots).min(axis=1) - radius)
    costs = variant.cost + _DISLIKE[way] + 0.9 * np.maximum(gaps - GAPS[0], 0) ** 1.5
    return Shapes(np.array([left, top, left + width, top + height]).T, costs, alignments, gaps)


def spine(tip: complex) -> Vectors:
    """Points down the middle of a capsule, about a millimetre apart."""
    steps = round(abs(tip))
    return np.asarray(np.arange(-steps, steps + 1) / max(steps, 1) * complex(tip))


def distances(boxes: Floats, points: Vectors) -> Floats:
    """By box and point."""
    left, top, right, bottom = boxes.T[:, :, None].astype(np.float32)
    x, y = points.real.astype(np.float32), points.imag.astype(np.float32)
    dx, dy = x - np.minimum(np.maximum(x, left), right), y - np.minimum(np.maximum(y, top), bottom)
    return np.asarray(np.sqrt(dx * dx + dy * dy))
