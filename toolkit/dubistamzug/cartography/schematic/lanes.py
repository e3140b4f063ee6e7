"""Turns routed corridors into dots and lines, side by side and with rounded bends.

A dot lies beside the middle of its station, so stations shift a little until every straight line
runs exactly from dot to dot.
"""

from collections.abc import Mapping

import numpy as np

from dubistamzug.cartography.bundling.capsule_costs import Options, lane_offsets
from dubistamzug.cartography.bundling.capsules import Arrangement, CapsuleStyle, arrange
from dubistamzug.cartography.bundling.corridors import Corridor, CorridorGraph, Skeleton
from dubistamzug.cartography.geometry import (
    EIGHTHS,
    Floats,
    Vectors,
    across,
    along,
    distances_along,
    points_at,
    rounded,
    summed,
    unit,
)
from dubistamzug.cartography.layout import Line, Stop
from dubistamzug.cartography.measures import BEND_RADIUS, CAPSULE_RADIUS, LANE_PITCH
from dubistamzug.cartography.schematic.polylines import (
    corners_of,
    offset,
    onto_lane,
    with_round_corners,
)
from dubistamzug.edition.modes import Mode

# The largest capsule whose dots are no further apart than lanes, and a junction of one colour.
_INTERCHANGE, _JUNCTION = 3.0, 3.3
_EXACT = 0.005
_JOG, _STAGGER = 2.2, 0.25

# A capsule lies across a line, or halves a bend of 90 or 45 degrees, stretched to keep the lanes.
_AXES = np.concatenate([EIGHTHS, EIGHTHS * np.sqrt(2), EIGHTHS * (1 + 1j * np.tan(np.pi / 8))])


def draw_network(
    network: CorridorGraph, stations: Vectors, courses: Mapping[Corridor, Vectors]
) -> tuple[dict[str, Stop], tuple[Line, ...]]:
    """`courses` are the corners of each corridor, from station to station."""
    network.radii = [_radius(network, station) for station in range(len(stations))]
    sampled = {c: points_at(way, _every(3.0, way)) for c, way in courses.items()}
    style = CapsuleStyle(_AXES, np.repeat([0, 0.4, 0.5], 8), _lane_misfit)
    arrangement = arrange(network, Skeleton(stations, sampled), style)
    stations = stations + _shifts(courses, arrangement, len(stations))
    lanes = {c: _lanes(c, way, stations, arrangement) for c, way in courses.items()}
    stops = {
        station_id: Stop(
            {m: rounded(stations[n] + arrangement.slots[n][m]) for m in network.stopping[n]},
            network.radii[n],
            "",
        )
        for n, station_id in enumerate(network.ids)
    }
    lines = []
    for path in network.link_paths:
        mode, a, b = path.link.mode, path.link.a, path.link.b
        parts = [
            lanes[corridor][mode][:, :: 1 if start == corridor.a else -1]
            for start, corridor in zip(path.stations, path.corridors, strict=False)
        ]
        points, radii = np.hstack(parts)
        inner = map(rounded, with_round_corners(points, radii.real)[1:-1].tolist())
        passes = tuple(network.ids[station] for station in path.stations[1:-1])
        lines.append(Line(mode, a, b, (stops[a].dots[mode], *inner, stops[b].dots[mode]), passes))
    return stops, tuple(lines)


def _every(distance: float, way: Vectors) -> Floats:
    return np.arange(0, max(distances_along(way)[-1], 3 * distance), distance)


def _radius(network: CorridorGraph, station: int) -> float:
    is_hub = len(network.corridors_at[station]) >= 4
    if network.passing[station]:
        return CAPSULE_RADIUS
    if len(network.stopping[station]) > 1:
        return _INTERCHANGE if is_hub else CAPSULE_RADIUS
    return max(network.radii[station], _JUNCTION if is_hub else 0)


def _lane_misfit(
    skeleton: Skeleton, station: int, corridor: Corridor, options: Options, orders: Floats
) -> Floats:
    """A lane either meets its dot exactly, or needs a jog."""
    aside, ahead = lane_offsets(skeleton, station, corridor, options)
    swerve = np.abs(aside[:, None, :] - orders / LANE_PITCH).max(axis=2)
    stagger = _STAGGER * np.abs(ahead).max(axis=1, keepdims=True)
    return np.asarray(_JOG * (swerve > _EXACT) * (1 + 3 * swerve) + stagger)


def _middle(arrangement: Arrangement, station: int, corridor: Corridor) -> complex:
    """Of the corridor's dots, seen from the middle of the station."""
    return sum(arrangement.slots[station][mode] for mode in corridor.modes) / len(corridor.modes)


def _shifts(courses: Mapping[Corridor, Vectors], arrangement: Arrangement, count: int) -> Vectors:
    """The least moves that line up the ends of all straight corridors.

    Where a rigid mesh allows no solution, the worst corridor is let go, and gets a jog.
    """
    straight = [corridor for corridor, way in courses.items() if len(way) == 2]
    normals = 1j * unit(np.array([np.diff(courses[c])[0] for c in straight], np.complex128))
    misses = [_middle(arrangement, c.a, c) - _middle(arrangement, c.b, c) for c in straight]
    wanted = along(np.array(misses, np.complex128), normals)
    a, b = np.reshape([(c.a, c.b) for c in straight], (-1, 2)).astype(np.intp).T
    while True:
        shifts = _least_squares(a, b, normals, wanted, count)
        errors = np.abs(along(shifts[b] - shifts[a], normals) - wanted)
        if errors.max(initial=0) < _EXACT:
            return shifts
        kept = np.arange(len(a)) != errors.round(4).argmax()
        a, b, normals, wanted = a[kept], b[kept], normals[kept], wanted[kept]


def _least_squares(
    a: np.ndarray, b: np.ndarray, normals: Vectors, wanted: Floats, count: int
) -> Vectors:
    """Conjugate gradients on the normal equations, which finds the solution of least norm."""

    def spread(errors: Floats) -> Vectors:
        return summed(b, errors * normals, count) - summed(a, errors * normals, count)

    shifts, errors = np.zeros(count, np.complex128), wanted.copy()
    heading = gradient = spread(errors)
    for _ in range(4 * count):
        if (steepness := np.vdot(gradient, gradient).real) < 1e-12:
            break
        change = along(heading[b] - heading[a], normals)
        stride = steepness / (change @ change)
        shifts, errors = shifts + stride * heading, errors - stride * change
        gradient = spread(errors)
        heading = gradient + np.vdot(gradient, gradient).real / steepness * heading
    return shifts


def _lanes(
    corridor: Corridor, way: Vectors, stations: Vectors, arrangement: Arrangement
) -> dict[Mode, Vectors]:
    """For each mode two rows: the corners from dot to dot, and their radii."""
    headings, ends = unit(np.diff(way)), (corridor.a, corridor.b)
    start, end = (stations[s] + _middle(arrangement, s, corridor) for s in ends)
    middle = np.array([start, *way[1:-1] + (start - way[0] + end - way[-1]) / 2, end])
    if len(way) == 2 and abs(sideways := across(end - start, headings[0])) > 2 * _EXACT:
        jog = (abs(sideways) + 1j * sideways) * headings[0] / 2
        middle = np.array([start, (start + end) / 2 - jog, (start + end) / 2 + jog, end])
    elif len(way) > 2:
        middle = corners_of(np.array([start, *middle[1:-2], end]), headings)
    turns = np.sign(np.angle(np.diff(middle)[1:] * np.diff(middle)[:-1].conj()))
    lanes = {}
    for mode, aside in arrangement.lanes[corridor].items():
        first, last = (stations[s] + arrangement.slots[s][mode] for s in ends)
        inner = offset(middle, aside)[1:-1]
        leaving = onto_lane(first, start + 1j * aside * headings[0], headings[0])
        arriving = onto_lane(last, end + 1j * aside * headings[-1], -headings[-1])[::-1]
        tight = np.full(len(leaving), LANE_PITCH), np.full(len(arriving), LANE_PITCH)
        radii = np.concatenate([tight[0], BEND_RADIUS - aside * turns, tight[1]])
        lanes[mode] = np.array([[*leaving, *inner, *arriving], radii])
    return lanes
