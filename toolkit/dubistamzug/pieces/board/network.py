"""Lines, capsules, dots and names."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely

from dubistamzug.cartography.layout import Label, Line, Stop
from dubistamzug.cartography.measures import LINE_WIDTH, dot_radius
from dubistamzug.edition.modes import MODES
from dubistamzug.graphics import Group, Item, Path, Style, Text, Theme, curve
from dubistamzug.graphics.inks import BLACK, WHITE
from dubistamzug.pieces.symbols import CAPSULE_EDGE, capsule, dots, stroked

_CASING = 0.42


def draw_lines(lines: Sequence[Line], scale: float = 1, weight: float = 1) -> Group:
    """At the layout's `scale`. `weight` thickens the finest strokes, for a reduced view."""
    items: list[Item] = []
    for mode in reversed(MODES):
        for level in _levels([line for line in lines if line.mode == mode]):
            shape = tuple(curve(line.curve)[0] for line in level)
            items += [Path(shape, stroke=WHITE, width=(LINE_WIDTH + 2 * _CASING) * scale)]
            items += stroked(mode, shape, scale, thinnest=0.31 * weight * scale).items
    return Group(items, id="lines")


def _levels(lines: list[Line]) -> list[list[Line]]:
    """A line that crosses one of its own colour goes on a bridge, so as not to look like a fork."""
    if len(lines) == 1:
        return [lines]
    courses = np.array([shapely.linestrings(line.curve) for line in lines], object)
    heights = [0] * len(lines)
    for later, earlier in sorted(shapely.STRtree(courses).query(courses, "intersects").T.tolist()):
        one, other = lines[later], lines[earlier]
        if earlier < later and not {one.a, one.b} & {other.a, other.b}:
            heights[later] = max(heights[later], heights[earlier] + 1)
    return [
        [line for line, height in zip(lines, heights, strict=True) if height == level]
        for level in sorted({*heights})
    ]


def draw_stops(stops: Sequence[Stop], scale: float = 1, weight: float = 1) -> Group:
    edge = CAPSULE_EDGE * weight * scale
    capsules = tuple(capsule(*stop.ends, stop.radius - edge / 2)[0] for stop in stops)
    items: list[Item] = [Path(capsules, WHITE, BLACK, edge)] if stops else []
    for mode in MODES:
        here = (stop for stop in stops if mode in stop.dots)
        if places := [(*s.dots[mode], dot_radius(s.radius / scale) * scale) for s in here]:
            items += dots(mode, places).items
    return Group(items, id="dots")


def draw_labels(theme: Theme, labels: Iterable[Label]) -> Group:
    texts = []
    for label in labels:
        font = theme.fonts.for_label(label.bold)
        style = Style(font, label.size, halo=theme.map.sunlit, halo_width=0.4)
        texts += [
            Text(text, box.left, round(box.top + style.cap_height, 2), style)
            for text, box in label.rows
        ]
    return Group(texts, id="labels")
