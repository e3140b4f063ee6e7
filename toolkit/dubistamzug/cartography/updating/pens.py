"""How each style draws one new line between two dots.

A line is handled as its control points: a geographic line's spline, or a schematic line's corners.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from dubistamzug.cartography.geometry import Vectors, as_vectors, distances_along, points_at, unit
from dubistamzug.cartography.layout import Line
from dubistamzug.cartography.measures import BEND_RADIUS
from dubistamzug.cartography.relaxation.splines import SPAN, as_bezier
from dubistamzug.cartography.schematic.lattice import DIRECTIONS
from dubistamzug.cartography.schematic.polylines import (
    corners_of,
    elbow,
    onto_lane,
    with_round_corners,
    without_straight_corners,
)

Course = tuple[float, Vectors]
"""What a shape costs in itself, and its control points. A bend of 45 degrees costs 1."""

_BOWS = np.array([0, 3, -3, 7, -7, 12, -12, 19, -19, 28, -28, 40, -40])
_LEADS, _SHORTEST_SEGMENT = (9.0, 18.0, 30.0), 3.0


class GeographicPen:
    displacement = 0.02
    """The cost of a station's squared distance, in millimetres, from where it belongs."""

    def controls(self, line: Line) -> Vectors:
        return _evenly(as_vectors(np.array(line.points)), SPAN / 2)

    def curve(self, controls: Vectors) -> Vectors:
        return as_bezier(controls)

    def along(self, guide: Vectors, start: complex, end: complex) -> Iterator[Course]:
        """From dot to dot, along a guide that starts and ends beside them."""
        guide = _evenly(guide, SPAN)
        share = np.linspace(0, 1, len(guide))
        misses = start - guide[0], end - guide[-1]
        yield 0.2 * sum(map(abs, misses)), guide + misses[0] * (1 - share) + misses[1] * share

    def free(self, way: Sequence[complex], thorough: bool) -> Iterator[Course]:
        """From dot to dot, with the link's waypoints between."""
        path = _evenly(np.array(way), SPAN)
        for _ in range(3):
            path[1:-1] = (path[:-2] + 2 * path[1:-1] + path[2:]) / 4
        sideways = 1j * unit(path[-1] - path[0]) * np.sin(np.linspace(0, np.pi, len(path)))
        for bow in _BOWS[: None if thorough else 5]:
            yield 1 + 8 * abs(bow) / (abs(way[-1] - way[0]) + 1), path + bow * sideways


class SchematicPen:
    displacement = 0.003

    def controls(self, line: Line) -> Vectors:
        curve = as_vectors(np.array(line.curve))
        points = curve[::3]
        headings = _snapped(np.append(curve[1::3] - curve[:-1:3], curve[-1] - curve[-2]))
        turns = np.abs(np.diff(headings, prepend=np.inf)) > 0.1
        if turns.sum() == 1:
            return points[[0, -1]]
        return corners_of(np.append(points[turns][:-1], points[-1]), headings[turns])

    def curve(self, controls: Vectors) -> Vectors:
        return with_round_corners(controls, np.full(len(controls), BEND_RADIUS))

    def along(self, guide: Vectors, start: complex, end: complex) -> Iterator[Course]:
        first, last = _snapped(np.diff(guide)[[0, -1]])
        leaving, arriving = onto_lane(start, guide[0], first), onto_lane(end, guide[-1], -last)
        for cost, corners in _if_sound(np.array([*leaving, *guide[1:-1], *arriving[::-1]]), 0.5):
            yield max(cost - len(guide) + 2, 0), corners

    def free(self, way: Sequence[complex], thorough: bool) -> Iterator[Course]:
        start, end = way[0], way[-1]
        middle = (start + end) / 2
        paths = [elbow(start, end), elbow(end, start)[::-1]]
        paths += [np.append(elbow(middle, start)[::-1], elbow(middle, end))]
        for lead in np.outer(_LEADS, unit(DIRECTIONS)).ravel() if thorough else ():
            for one, other, order in ((start, end, 1), (end, start, -1)):
                for rest in (elbow(one + lead, other), elbow(other, one + lead)[::-1]):
                    paths.append(np.append(one, rest)[::order])
        for path in paths:
            for cost, corners in _if_sound(path, _SHORTEST_SEGMENT):
                yield 0.5 + cost, corners


Pen = GeographicPen | SchematicPen


def _if_sound(path: Vectors, shortest: float) -> Iterator[Course]:
    """If it keeps to the eight directions, with no sharp turn and no tiny segment."""
    corners = without_straight_corners(path)
    steps = np.diff(corners)
    eighths = np.abs(np.angle(steps[1:] * steps[:-1].conj())) / (np.pi / 4)
    askew = np.abs((steps / _snapped(steps)).imag).max()
    if np.abs(steps).min() >= shortest and eighths.max(initial=0) < 2.1 and askew < 0.05:
        yield float(eighths.sum()), corners


def _snapped(ways: Vectors) -> Vectors:
    return np.asarray(np.exp(1j * np.pi / 4 * np.round(np.angle(ways) / (np.pi / 4))))


def _evenly(path: Vectors, spacing: float) -> Vectors:
    length = distances_along(path)[-1]
    return points_at(path, np.linspace(0, length, max(4, round(length / spacing) + 1)))
