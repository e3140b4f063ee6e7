"""Rates each candidate box of a name by the lines, stations, folds and panels near it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from dubistamzug.cartography.geometry import (
    TINY,
    Box,
    Flags,
    Floats,
    Vectors,
    across,
    along,
    as_vectors,
    distances_along,
    point_tree,
    points_at,
    unit,
)
from dubistamzug.cartography.labels.shapes import (
    GAPS,
    LabelVariant,
    distances,
    shapes,
    spine,
    variants,
)
from dubistamzug.cartography.layout import Label, Layout, Stop
from dubistamzug.cartography.measures import LINE_WIDTH
from dubistamzug.edition.settings import Compass
from dubistamzug.graphics.theme import Fonts

FAULT = 100.0
"""The least cost of a label that `validate` might report."""

_FROM_FOLD, _GIVE, _FROM_CAPSULE = 2.2, 1.2, 0.5
# The least margin covers the error of measuring to points instead of lines.
_LEAST_MARGIN, _TIGHT = 0.2, 0.6
# With fewer faultless places than this, smaller type is tried too.
_ENOUGH = 14
_KEPT = 48
_LOOK_ROUND = 14.0
_ON_BORDER, _BEYOND_A_LINE = 2.2, 30.0


@dataclass(frozen=True)
class Candidates:
    """Cheapest first. Their costs depend only on what lies within `reach`."""

    reach: Box
    boxes: Floats
    costs: Floats
    variants: Sequence[LabelVariant]
    alignments: Floats

    @classmethod
    def only(cls, label: Label) -> "Candidates":
        """For a label that stays where it is, and that others must avoid."""
        return cls(label.box, np.array([label.box]), np.zeros(1), (), np.zeros(1))

    def label(self, choice: int) -> Label:
        box = Box(*self.boxes[choice].tolist())
        return self.variants[choice].label(box, float(self.alignments[choice]))


class Obstacles:
    """Lines and capsules sampled as points, about a millimetre apart."""

    def __init__(self, layout: Layout, border: Vectors, fonts: Fonts) -> None:
        self._layout, self._fonts = layout, fonts
        self._number = {station: number for number, station in enumerate(layout.stops)}
        paths = [as_vectors(np.array(line.points)) for line in layout.lines]
        spots = [points_at(p, np.arange(0, distances_along(p)[-1], 1.0)) for p in paths]
        self._lines = np.concatenate([np.zeros(0, np.complex128), *spots])
        self._line_of = np.arange(len(spots)).repeat([len(s) for s in spots])
        self._lines_at: list[list[int]] = [[] for _ in layout.stops]
        for index, line in enumerate(layout.lines):
            for station in (line.a, *line.passes, line.b):
                self._lines_at[self._number[station]].append(index)
        self._line_tree = point_tree(self._lines)
        self._border, self._border_tree = border, point_tree(border)
        spines = [complex(*stop.centre) + spine(_tip(stop)) for stop in layout.stops.values()]
        self._centres = [complex(*stop.centre) for stop in layout.stops.values()]
        self._spines = np.concatenate(spines)
        self._spine_of = np.arange(len(spines)).repeat([len(s) for s in spines])
        self._radii = np.array([stop.radius for stop in layout.stops.values()])[self._spine_of]
        self._spine_tree = point_tree(self._spines)
        self._barred = [
            *(box.grown(_FROM_FOLD) for box in layout.furniture.values()),
            *(Box(x, 0, x, layout.height).grown(_FROM_FOLD) for x in layout.folds_x),
            *(Box(0, y, layout.width, y).grown(_FROM_FOLD) for y in layout.folds_y),
        ]

    def candidates(self, station: str, name: str, bold: bool, side: Compass | None) -> Candidates:
        stop = self._layout.stops[station]
        tried: list[LabelVariant] = []
        parts: list[tuple[Floats, Floats, Floats]] = []
        for smaller in (False, True):
            forms = variants(self._fonts, name, bold, stop.radius, smaller)
            found = [shapes(form, _tip(stop), stop.radius, side) for form in forms]
            boxes, costs, alignments, gaps = map(np.concatenate, zip(*found, strict=True))
            boxes += stop.centre * 2
            costs += self._faults(self._number[station], boxes, gaps)
            tried += forms
            parts.append((boxes, costs, alignments))
            if (costs < FAULT).sum() >= _ENOUGH:
                break
        boxes, costs, alignments = map(np.concatenate, zip(*parts, strict=True))
        best = np.argsort(costs.round(3), kind="stable")[:_KEPT]
        chosen = [tried[index * len(tried) // len(costs)] for index in best.tolist()]
        return Candidates(
            _extent(boxes).grown(_LOOK_ROUND), boxes[best], costs[best], chosen, alignments[best]
        )

    def _faults(self, station: int, boxes: Floats, gaps: Floats) -> Floats:
        reach = _extent(boxes)
        cost = self._on_lines(station, boxes, reach) + self._astray(station, boxes, gaps, reach)
        # Where some fault remains, a name close to its station is the easiest to make room for.
        cost += 15 * gaps * (cost >= FAULT)
        if (near := self._border_tree.query(shapely.box(*reach))).size:
            cost += _ON_BORDER * (distances(boxes, self._border[near]) < 0.4).any(axis=1)
        left, top, right, bottom = boxes.T
        frame = self._layout.frame.grown(-1.5)
        if not frame.holds(reach):
            beyond = (boxes - frame) * (-1, -1, 1, 1)
            cost += 9 * _fault(beyond.max(axis=1))
        for box in (box for box in self._barred if box.meets(reach)):
            depths = [box.right - left, right - box.left, box.bottom - top, bottom - box.top]
            depth = np.min(depths, axis=0)
            cost += 2 * _fault(depth - _GIVE) + 6 * np.clip(depth, 0, _GIVE)
        return cost

    def _on_lines(self, station: int, boxes: Floats, reach: Box) -> Floats:
        near = self._line_tree.query(shapely.box(*reach.grown(3)))
        to_middle = distances(boxes, self._lines[near])
        clearance = to_middle.min(axis=1, initial=9) - LINE_WIDTH / 2
        cost = _fault(_LEAST_MARGIN - clearance) + _squeeze(clearance, 1.6, 0.8)
        # How far would the line have to give way? A station's own lines hardly can.
        is_own = (self._line_of[near, None] == self._lines_at[station]).any(axis=1)
        cost += 80 * (to_middle[:, is_own] < LINE_WIDTH / 2 + _LEAST_MARGIN).any(axis=1)
        cost += _BEYOND_A_LINE * self._cut_off(station, boxes, self._lines[near[~is_own]])
        box, spot = np.nonzero(to_middle == 0)
        point = self._lines[near[spot]]
        away = unit(point - self._centres[station])
        left, top, right, bottom = boxes[box].T
        to_side = np.where(away.real > 0, right - point.real, point.real - left)
        to_edge = np.where(away.imag > 0, bottom - point.imag, point.imag - top)
        push = np.minimum(
            to_side / (np.abs(away.real) + TINY), to_edge / (np.abs(away.imag) + TINY)
        )
        worst = np.zeros(len(boxes))
        np.maximum.at(worst, box, push * np.where(is_own[spot], 20, 6))
        return np.asarray(cost + worst + np.bincount(box, minlength=len(boxes)))

    def _cut_off(self, station: int, boxes: Floats, lines: Vectors) -> Flags:
        """Whether a line runs between the station and the name."""
        centre = self._centres[station]
        lines = lines[np.abs(lines - centre) < GAPS[-1] + 5] - centre
        to_name = (
            as_vectors(np.clip((centre.real, centre.imag), boxes[:, :2], boxes[:, 2:])) - centre
        )
        way = unit(to_name)[:, None]
        ahead = along(lines, way)
        between = (ahead > 0) & (ahead < np.abs(to_name)[:, None])
        return np.asarray((between & (np.abs(across(lines, way)) < 0.8)).any(axis=1))

    def _astray(self, station: int, boxes: Floats, gaps: Floats, reach: Box) -> Floats:
        near = self._spine_tree.query(shapely.box(*reach.grown(_LOOK_ROUND)))
        near = near[self._spine_of[near] != station]
        to_other = (distances(boxes, self._spines[near]) - self._radii[near]).min(
            axis=1, initial=99
        )
        return np.asarray(
            _fault(gaps + _LEAST_MARGIN - to_other)
            + 3 * _fault(_FROM_CAPSULE - gaps)
            + _squeeze(to_other - gaps, 4, 0.9)
        )


def _extent(boxes: Floats) -> Box:
    return Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())


def _tip(stop: Stop) -> complex:
    (x0, y0), (x1, y1) = stop.ends
    return complex(round((x1 - x0) / 2, 1), round((y1 - y0) / 2, 1))


def _fault(excess: Floats) -> Floats:
    return np.where(excess > 0, FAULT + 10.0 * excess.astype(float), 0.0)


def _squeeze(room: Floats, ample: float, weight: float) -> Floats:
    """A slight cost for less than ample room, and a steep one for hardly any."""
    return np.asarray(weight * np.maximum(ample - room, 0) + 40 * np.maximum(_TIGHT - room, 0))
