"""What already lies on a board, and what it costs a new line or station to come near it."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np
import shapely

from dubistamzug.cartography.geometry import (
    Box,
    Floats,
    Vectors,
    as_pairs,
    distances_along,
    points_at,
)
from dubistamzug.cartography.layout import Layout, Stop
from dubistamzug.cartography.measures import CAPSULE_RADIUS, LEAST_CAPSULE_CLEARANCE, LINE_WIDTH
from dubistamzug.cartography.terrain import Geometry

FAULT = 60.0
"""For what `validate` would report. A bend of 45 degrees costs 1."""

_SAMPLE = 1.5
# For each sample of a new line. Crossing a line at a right angle takes four.
_ON_LINE, _ON_NAME = 0.9, 0.25
_LONGEST_CROSSING = 6
_LINE_GAP, _CLEARANCE = LINE_WIDTH + 0.8, LINE_WIDTH / 2 + LEAST_CAPSULE_CLEARANCE + 0.05
_FROM_FRAME, _FROM_PANEL, _COMFORT = 7.0, 6.0, 19.0


class Occupancy:
    """For a layout at the usual scale. Whoever adds to it enters that in `lines` and `stops`."""

    def __init__(self, layout: Layout, pawn: float) -> None:
        self._pawn, self._room = pawn, layout.frame.grown(-_FROM_FRAME)
        self._panels = [box.grown(_FROM_PANEL) for box in layout.furniture.values()]
        self._names = [label.box.grown(LINE_WIDTH / 2) for label in layout.labels.values()]
        self.lines = dict(layout.line_by_link)
        self.stops = dict(layout.stops)

    def line_costs(self, paths: Sequence[Vectors], ends: Collection[str]) -> Floats:
        """For paths between the stations `ends`."""
        lengths = [distances_along(path)[-1] for path in paths]
        spots = [
            np.arange(CAPSULE_RADIUS + 1.8, max(length - CAPSULE_RADIUS - 1.8, 4.5), _SAMPLE)
            for length in lengths
        ]
        points = np.concatenate([points_at(*each) for each in zip(paths, spots, strict=True)])
        owner = np.arange(len(paths)).repeat([len(each) for each in spots])
        near = _extent(points).grown(_COMFORT)

        def count(inside: np.ndarray) -> Floats:
            return np.asarray(np.bincount(owner, inside, len(paths)), float)

        costs = FAULT * count(self._is_barred(points)).clip(max=2)
        costs += _ON_NAME * count(_in_any(points, filter(near.meets, self._names)))
        for line in self._lines_in(near):
            ribbon = line.buffer(_LINE_GAP, quad_segs=2)
            on_line = count(shapely.contains_xy(ribbon, points.real, points.imag))
            costs += _ON_LINE * on_line + FAULT * (on_line > _LONGEST_CROSSING)
        for station, stop in self.stops.items():
            if near.meets(stop.box):
                gaps = _to_spine(points, stop) - stop.radius
                costs += (
                    0.6 * count(gaps < 0)
                    if station in ends
                    else FAULT * (count(gaps < _CLEARANCE) > 0)
                )
        return np.asarray(costs)

    def stop_costs(self, stops: Sequence[Stop], station: str) -> Floats:
        dots = np.array([[complex(*end) for end in stop.ends] for stop in stops])
        centres, radius = dots.mean(axis=1), stops[0].radius
        near = _extent(centres).grown(self._pawn + _COMFORT)
        spines = shapely.convex_hull(shapely.multipoints(as_pairs(dots)))
        costs = 3 * FAULT * self._is_barred(centres) + 1.0 * _in_any(centres, self._names)
        for line in self._lines_in(near, without=station):
            costs += FAULT * (shapely.distance(spines, line) < radius + _CLEARANCE)
        for other, stop in self.stops.items():
            if other != station and near.meets(stop.box):
                apart = np.abs(centres - complex(*stop.centre))
                shown = _to_spine(dots, stop).min(axis=1) - stop.radius - radius
                lacking = np.maximum(self._pawn + 0.1 - apart, 4.3 - shown)
                discomfort = 0.04 * (_COMFORT - apart).clip(0) ** 2
                costs += (FAULT + 5 * lacking) * (lacking > 0) + discomfort
        return np.asarray(costs)

    def _is_barred(self, points: Vectors) -> np.ndarray:
        return np.asarray(~self._room.covers(points) | _in_any(points, self._panels))

    def _lines_in(self, box: Box, without: str = "") -> Iterator[Geometry]:
        for line in self.lines.values():
            if box.meets(line.box.grown(1)) and without not in (line.a, line.b):
                yield shapely.linestrings(line.points).simplify(0.03)


def _extent(points: Vectors) -> Box:
    return Box(points.real.min(), points.imag.min(), points.real.max(), points.imag.max())


def _in_any(points: Vectors, boxes: Iterable[Box]) -> np.ndarray:
    left, top, right, bottom = np.reshape(list(boxes), (-1, 4)).T[:, :, None]
    x, y = points.real, points.imag
    return np.asarray(((x > left) & (x < right) & (y > top) & (y < bottom)).any(axis=0))


def _to_spine(points: Vectors, stop: Stop) -> Floats:
    start, end = (complex(*dot) for dot in stop.ends)
    share = ((points - start) / (end - start or 1e-9)).real.clip(0, 1)
    return np.asarray(np.abs(points - start - share * (end - start)))
