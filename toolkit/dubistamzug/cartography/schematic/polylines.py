"""Geometry of paths made of straight segments."""

import numpy as np

from dubistamzug.cartography.geometry import EIGHTHS, Floats, Vectors, across, unit
from dubistamzug.cartography.measures import LANE_PITCH

_SHORTEST = 0.02
# For a fitted path, by eighths of a turn. A sample at the edge of its leeway costs 1.
_BEND_COSTS = np.array([0.1, 3, 4.5, 9, 30, 9, 4.5, 3])
_LONGEST_RUN = 60


def without_straight_corners(points: Vectors) -> Vectors:
    return np.asarray(points[_true_corners(points)])


def corners_of(points: Vectors, headings: Vectors) -> Vectors:
    """The path from the first point to the last, along one line through each point."""
    reach = across(np.diff(points), headings[1:]) / across(headings[:-1], headings[1:])
    return np.array([points[0], *(points[:-1] + reach * headings[:-1]), points[-1]])


def offset(points: Vectors, aside: float) -> Vectors:
    """The parallel path, `aside` to the right."""
    headings = unit(np.diff(points))
    before, after = np.append(headings[0], headings), np.append(headings, headings[-1])
    mitre = (before + after) / np.maximum(1 + (before * after.conj()).real, 0.1)
    return np.asarray(points + 1j * aside * mitre)


def with_round_corners(points: Vectors, radii: Floats) -> Vectors:
    """As a start and three points for each cubic Bézier. Short segments get tighter corners."""
    kept = _true_corners(points)
    points, radii = points[kept], radii[kept]
    headings, lengths = unit(np.diff(points)), np.abs(np.diff(points))
    turns = np.pad(np.abs(np.angle(headings[1:] * headings[:-1].conj())), 1)
    cuts = radii * np.tan(np.minimum(turns, 3) / 2)
    room = np.pad(np.minimum(lengths / (cuts[:-1] + cuts[1:] + 1e-9), 1), 1, constant_values=1)
    cuts *= np.minimum(room[:-1], room[1:])
    curve = [points[0]]
    for n, heading in enumerate(headings, start=1):
        corner, cut, turn = points[n], cuts[n], turns[n]
        if abs(corner - cut * heading - curve[-1]) > _SHORTEST or len(points) == 2:
            curve += list(np.linspace(curve[-1], corner - cut * heading, 4)[1:])
        if n < len(headings):
            # The share of the way to the corner that makes the cubic a circular arc.
            handle = cut * (1 - 4 / 3 * np.tan(turn / 4) / np.tan(min(turn, 3) / 2))
            onward = headings[n]
            curve += [corner - handle * heading, corner + handle * onward, corner + cut * onward]
    return np.array(curve)


def onto_lane(dot: complex, on_lane: complex, heading: complex) -> list[complex]:
    """From a dot onto the line through `on_lane`. A wide jog starts outside the capsule."""
    sideways = ((on_lane - dot) / heading).imag
    if abs(sideways) < 2 * _SHORTEST:
        return [dot]
    lead = [dot, dot + LANE_PITCH * heading] if abs(sideways) > LANE_PITCH / 2 else [dot]
    return [*lead, lead[-1] + (abs(sideways) + 1j * sideways) * heading]


def elbow(start: complex, end: complex) -> Vectors:
    """The shortest path at multiples of 45 degrees, with its diagonal first."""
    way = end - start
    diagonal = min(abs(way.real), abs(way.imag)) * complex(*np.sign([way.real, way.imag]))
    return np.array([start, start + diagonal, end])


def octilinear_fit(samples: Vectors, leeway: Floats) -> Vectors:
    """The corners of a path with few bends that stays within about `leeway` of each sample.

    Dynamic programming keeps, for each sample and heading, the cheapest path that ends beside it.
    """
    count, eighths = len(samples), np.arange(8)
    bends = _BEND_COSTS[(eighths[:, None] - eighths) % 8]
    costs, ends = np.full((count, 8), np.inf), np.full((count, 8), samples[0])
    sources = np.zeros((count, 8), np.intp)
    costs[0] = 0
    for here in range(count - 1):
        before = (costs[here] + bends).argmin(axis=1)
        start, ahead = ends[here, before], slice(here + 1, here + 1 + _LONGEST_RUN)
        seen = (samples[ahead, None] - start) / EIGHTHS
        reach = np.maximum.accumulate(np.maximum(seen.real, leeway[here]))
        errors = np.cumsum((np.abs(seen - reach) / leeway[ahead, None]) ** 2, axis=0)
        total = costs[here, before] + bends[eighths, before] + errors
        better = total < costs[ahead]
        costs[ahead][better] = total[better]
        ends[ahead][better] = (start + reach * EIGHTHS)[better]
        sources[ahead] = np.where(better, 8 * here + before, sources[ahead])
    misses = np.abs(ends[-1] - samples[-1]) / leeway[-1]
    here, heading, corners = count - 1, int((costs[-1] + 4 * misses**2).argmin()), []
    while here:
        corners.append(ends[here, heading])
        here, heading = divmod(int(sources[here, heading]), 8)
    return np.array([samples[0], *corners[::-1]])


def _true_corners(points: Vectors) -> np.ndarray:
    """The indices of both ends, and of the points where the path turns."""
    distinct = np.flatnonzero(np.abs(np.diff(points, prepend=np.inf)) > _SHORTEST)
    headings = unit(np.diff(points[distinct]))
    turning = distinct[1:-1][np.abs(np.diff(headings)) > 0.05]
    return np.array([0, *turning, len(points) - 1])
