"""The places to try for a new station, or for a new dot of an old one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product

import numpy as np
import shapely

from dubistamzug.cartography.geometry import EIGHTHS, Vectors, rounded, vectors_of
from dubistamzug.cartography.layout import Stop
from dubistamzug.cartography.measures import CAPSULE_RADIUS, LANE_PITCH, dot_pitch
from dubistamzug.cartography.terrain import Geometry
from dubistamzug.edition.modes import MODES, Mode

Trails = Mapping[Mode, list[Geometry]]
"""Where removed lines ran."""

_RINGS = (2.5, 5.0, 8.0, 12.0, 17.0, 24.0, 34.0, 48.0)
_STEPS = (0.65, 0.8, 1.0, 1.25, 1.6)
_ALONG_A_TRAIL, _FURTHEST_TRAIL = 1.5, 40.0


def with_more_dots(stop: Stop, modes: Sequence[Mode], trails: Trails) -> list[Stop]:
    """The old dots stay, and new ones continue their row."""
    stops = [stop]
    for mode in (mode for mode in modes if mode not in stop.dots):
        stops = [
            _stop({**{m: complex(*at) for m, at in old.dots.items()}, mode: dot}, old.radius)
            for old in stops
            for dot in _next_dots(old, trails[mode])
        ]
    return stops


def new_stops(
    modes: Sequence[Mode], home: complex, neighbours: Sequence[complex], step: float, trails: Trails
) -> list[Stop]:
    """Round its `home`, in line with its neighbours' dots, and on the trails of removed lines."""
    spots = [home, *(home + np.outer(_RINGS, EIGHTHS).ravel())]
    for neighbour in neighbours:
        spots += list(neighbour + step * np.outer(_STEPS, EIGHTHS).ravel())
    axes = EIGHTHS if len(modes) > 1 else EIGHTHS[:1]
    orders = [order for order in permutations(modes) if order <= order[::-1]]
    row = (np.arange(len(modes)) - (len(modes) - 1) / 2) * LANE_PITCH
    stops = [
        _stop({mode: spot + aside * axis for mode, aside in zip(order, row, strict=True)})
        for spot, axis, order in product(spots, axes, orders)
    ]
    for mode in modes:
        for spot in (spot for trail in trails[mode] for spot in _spots_on(trail, home)):
            stops += with_more_dots(_stop({mode: spot}), modes, trails)
    return stops


def is_on_trails(stop: Stop, trails: Trails) -> bool:
    return all(
        any(trail.dwithin(shapely.Point(dot), 0.1) for trail in trails[mode])
        for mode, dot in stop.dots.items()
    )


def _next_dots(stop: Stop, trails: list[Geometry]) -> Iterator[complex]:
    start, end = (complex(*dot) for dot in stop.ends)
    pitch = dot_pitch(stop.radius)
    if start != end:
        pitch = max(pitch, abs(end - start)) if abs(end - start) < 1.5 * pitch else pitch
        axis = (end - start) / abs(end - start)
        yield from (start - pitch * axis, end + pitch * axis)
        if abs(end - start) > 1.9 * pitch:
            yield (start + end) / 2
        return
    for trail in trails:
        nearest = complex(*shapely.shortest_line(trail, shapely.Point(stop.centre)).coords[0])
        if 0.9 * pitch < abs(nearest - start) < 1.5 * pitch:
            yield nearest
    yield from start + pitch * EIGHTHS


def _spots_on(trail: Geometry, home: complex) -> Vectors:
    spots = vectors_of(trail.interpolate(np.arange(0, trail.length, _ALONG_A_TRAIL)))
    return np.asarray(spots[np.abs(spots - home) < _FURTHEST_TRAIL])


def _stop(dots: dict[Mode, complex], radius: float = CAPSULE_RADIUS) -> Stop:
    return Stop({mode: rounded(dots[mode]) for mode in MODES if mode in dots}, radius, "")
