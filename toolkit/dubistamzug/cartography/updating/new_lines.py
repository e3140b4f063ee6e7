"""Finds the cheapest course for a new line: on a removed line, beside another, or on its own."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product

import numpy as np
import shapely
from shapely.ops import substring

from dubistamzug.cartography.geometry import (
    Floats,
    Vectors,
    as_pairs,
    distances_along,
    unit,
    vectors_of,
)
from dubistamzug.cartography.layout import Line
from dubistamzug.cartography.measures import LANE_PITCH
from dubistamzug.cartography.schematic.polylines import elbow, offset, without_straight_corners
from dubistamzug.cartography.terrain import Geometry
from dubistamzug.cartography.updating.occupancy import FAULT, Occupancy
from dubistamzug.cartography.updating.pens import Course, Pen
from dubistamzug.edition.model import Link
from dubistamzug.edition.modes import MODES, Mode

# For each millimetre of detour, and of distance from a waypoint; and for a right angle at a dot.
_DETOUR, _OFF_A_WAYPOINT, _KINK = 0.03, 0.15, 1.2


class LineFinder:
    """For each link, `passed` lists its stations and `waypoints` the points on its way."""

    def __init__(
        self,
        removed: Sequence[Line],
        pen: Pen,
        occupancy: Occupancy,
        passed: Mapping[Link, Sequence[str]],
        waypoints: Mapping[Link, Sequence[complex]],
    ) -> None:
        self._pen, self._occupancy = pen, occupancy
        self._passed, self._waypoints = passed, waypoints
        self.trails: dict[Mode, list[Geometry]] = {}
        for mode in MODES:
            paths = [as_pairs(pen.controls(line)) for line in removed if line.mode == mode]
            merged = shapely.line_merge(shapely.MultiLineString(paths))
            self.trails[mode] = list(shapely.get_parts(merged))

    def costs(self, link: Link, starts: Sequence[complex], ends: Sequence[complex]) -> Floats:
        """By start and end: roughly what the best line between them would cost."""
        pairs, guides = list(product(starts, ends)), self._guides(link)
        found = [
            (n, c)
            for n, pair in enumerate(pairs)
            for c in self._courses(link, guides, *pair, False)
        ]
        least = np.full(len(pairs), FAULT)
        if found:
            owners, courses = zip(*found, strict=True)
            np.minimum.at(least, list(owners), self._rated(link, courses))
        return least.reshape(len(starts), len(ends))

    def best(self, link: Link, start: complex, end: complex) -> Vectors:
        """As a start and three points for each cubic Bézier."""
        courses = list(self._courses(link, self._guides(link), start, end, True))
        courses = courses or [(0.0, elbow(start, end))]
        return self._pen.curve(courses[int(self._rated(link, courses).round(6).argmin())][1])

    def _courses(
        self, link: Link, guides: list[Geometry], start: complex, end: complex, thorough: bool
    ) -> Iterator[Course]:
        yield from self._pen.free([start, *self._waypoints[link], end], thorough)
        dots = shapely.points(as_pairs(np.array([start, end])))
        for guide in guides:
            if shapely.distance(guide, dots).max() < 1.3 * LANE_PITCH:
                first, last = guide.project(dots)
                if abs(last - first) > LANE_PITCH:
                    part = vectors_of(substring(guide, first, last))
                    yield from self._pen.along(without_straight_corners(part), start, end)

    def _guides(self, link: Link) -> list[Geometry]:
        """The mode's trails, and the lanes beside other lines through the same stations."""
        guides = list(self.trails[link.mode])
        for mode in (mode for mode in MODES if mode != link.mode):
            steps = [
                (self._occupancy.lines.get((mode, min(step), max(step))), step)
                for step in pairwise(self._passed[link])
            ]
            parts = [
                self._pen.controls(line)[:: 1 if line.a == step[0] else -1]
                for line, step in steps
                if line
            ]
            if len(parts) == len(steps):
                middle = without_straight_corners(np.concatenate(parts))
                middle[[0, -1]] += LANE_PITCH * unit(middle[[0, -1]] - middle[[1, -2]])
                lanes = (offset(middle, aside * LANE_PITCH) for aside in (1, -1, 2, -2))
                guides += [shapely.linestrings(as_pairs(lane)) for lane in lanes]
        return guides

    def _rated(self, link: Link, courses: Sequence[Course]) -> Floats:
        paths = [path for _, path in courses]
        costs = self._occupancy.line_costs(paths, (link.a, link.b)) + [cost for cost, _ in courses]
        costs += [_DETOUR * (distances_along(p)[-1] - abs(p[-1] - p[0])) for p in paths]
        for point in self._waypoints[link]:
            costs += [_OFF_A_WAYPOINT * np.abs(path - point).min() for path in paths]
        for station, order in ((link.a, 1), (link.b, -1)):
            if onward := self._only_heading(link.mode, station):
                leaving = np.array([path[::order][1] - path[::order][0] for path in paths])
                costs += _KINK * np.abs(np.angle(-leaving * onward.conjugate())) / (np.pi / 2)
        return np.asarray(costs)

    def _only_heading(self, mode: Mode, station: str) -> complex:
        """In which the one line of a mode leaves a station, or 0."""
        drawn = self._occupancy.lines.values()
        lines = [line for line in drawn if line.mode == mode and station in (line.a, line.b)]
        if len(lines) != 1:
            return 0
        first, second = lines[0].curve[:: 1 if lines[0].a == station else -1][:2]
        return complex(*second) - complex(*first)
