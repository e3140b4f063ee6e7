"""Works out what has changed since a layout was made, and redraws only that."""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from dubistamzug.cartography.faults import Fault, find_faults
from dubistamzug.cartography.inputs import LayoutInputs, StationInput
from dubistamzug.cartography.labels.local_search import names_of
from dubistamzug.cartography.labels.renaming import place_names
from dubistamzug.cartography.layout import Layout, Line, Stop
from dubistamzug.cartography.scaling import scaled
from dubistamzug.cartography.schematic.warp import Warp
from dubistamzug.cartography.updating.patching import Patcher, usual_step
from dubistamzug.edition.model import Edition

# Beyond either of these a new layout is the better one.
_MOST_CHANGED_SHARE, _ALWAYS_FEW, _FURTHEST_OFF_THE_MAP = 0.3, 8, 30.0
_LEAST_MOVE = 0.5
_WIDENINGS = 2


def update_layout(edition: Edition, before: LayoutInputs, layout: Layout) -> Layout | None:
    """`layout`, which was made from `before`, with the edition's changes fitted in.

    Neighbours make room only where a change finds none. None means that the board needs a new
    layout: its size or style differs, much has changed, or a new station lies far off the map.
    """
    now = LayoutInputs.of(edition)
    loose = {
        i
        for i, station in now.stations.items()
        if _has_moved(before.stations.get(i), station, layout)
    }
    changed = loose | before.stations.keys() - now.stations.keys()
    changed |= {end for key in now.links.keys() ^ before.links.keys() for end in key[1:]}
    is_much = len(changed) > _MOST_CHANGED_SHARE * len(before.stations) + _ALWAYS_FEW
    if (
        (before.measures, before.style) != (now.measures, now.style)
        or is_much
        or len(loose) == len(now.stations)
    ):
        return None
    homes = _homes(edition, now, layout, loose)
    if not layout.frame.grown(_FURTHEST_OFF_THE_MAP).covers(np.array([*homes.values()])).all():
        return None

    attempts, first = [], set(loose)
    for _ in range(1 + _WIDENINGS):
        faults, updated = _updated(edition, before, layout, homes, loose, first)
        attempts.append((len(faults), updated))
        near = {station for fault in faults for station in fault.near}
        if near <= loose:
            near |= {end for k in edition.links if {k.a, k.b} & near for end in (k.a, k.b)}
        if near <= loose:
            break
        loose |= near
    return min(attempts, key=lambda attempt: attempt[0])[1]


def _has_moved(was: StationInput | None, now: StationInput, layout: Layout) -> bool:
    if was is None:
        return True
    old, new = (layout.projection.point(*(s.position or s.at)) for s in (was, now))
    return math.dist(old, new) > _LEAST_MOVE


def _homes(
    edition: Edition, now: LayoutInputs, layout: Layout, loose: set[str]
) -> dict[str, complex]:
    """Where each station belongs: where it was, or as displaced as the stations round it.

    On a schematic, a new station is a step from its neighbours, in its true direction.
    """
    true = {
        i: complex(*layout.projection.point(*(s.position or s.at))) for i, s in now.stations.items()
    }
    homes = {i: complex(*layout.stops[i].centre) for i in now.stations if i not in loose}
    step, waiting = usual_step(layout), sorted(loose)
    ends = [(k.a, k.b) for k in edition.links] + [(k.b, k.a) for k in edition.links]
    while waiting:
        neighbours = {i: sorted({b for a, b in ends if a == i and b in homes}) for i in waiting}
        station = max(waiting, key=lambda i: len(neighbours[i]))
        waiting.remove(station)
        if now.stations[station].position:
            spot = np.array([true[station]])
            homes[station] = complex((Warp(layout).to_drawn(spot) if layout.warp else spot)[0])
        elif layout.style == "schematic" and neighbours[station]:
            ways = {i: np.exp(1j * np.angle(true[station] - true[i])) for i in neighbours[station]}
            homes[station] = complex(np.mean([homes[i] + step * way for i, way in ways.items()]))
        else:
            weights = [(abs(true[i] - true[station]) + 1) ** -3 for i in homes]
            shift = np.average([at - true[i] for i, at in homes.items()], weights=weights)
            homes[station] = true[station] + complex(shift)
    return homes


def _updated(
    edition: Edition,
    before: LayoutInputs,
    layout: Layout,
    homes: Mapping[str, complex],
    loose: set[str],
    first: set[str],
) -> tuple[list[Fault], Layout]:
    """With the `loose` stations placed anew, and the faults that the old layout did not have."""
    pawn, scale = edition.settings.board.pawn, layout.scale
    kept = _what_stays(edition, before, layout, loose)
    removed = tuple(k for key, k in layout.line_by_link.items() if key not in kept.line_by_link)
    patcher = Patcher(
        edition,
        scaled(kept, 1 / scale),
        list(scaled(replace(layout, lines=removed, stops={}, labels={}), 1 / scale).lines),
        {station: home / scale for station, home in homes.items()},
        pawn / scale,
    )
    stops, lines = patcher.patch(first)
    new = scaled(replace(layout, stops=stops, lines=tuple(lines), labels={}), scale)
    joined = _joined(edition, kept, new.stops, new.lines)

    names, fonts = names_of(edition), edition.theme.fonts
    again = {i for i in kept.labels if names[i].side != before.stations[i].side}
    updated = place_names(joined, names, fonts, again)
    faults = find_faults(updated, pawn)
    old = set(find_faults(layout, pawn)) if faults else set()
    if covered := {f.stations[0] for f in faults if f.is_of_a_name and f not in old}:
        updated = place_names(updated, names, fonts, covered)
        faults = find_faults(updated, pawn)
    return [fault for fault in faults if fault not in old], updated


def _what_stays(edition: Edition, before: LayoutInputs, layout: Layout, loose: set[str]) -> Layout:
    stops = {}
    for station, modes in edition.modes_at.items():
        if station not in loose:
            old = layout.stops[station]
            dots = {mode: dot for mode, dot in old.dots.items() if mode in (modes or ("local",))}
            # A station that changes its only colour keeps its place.
            stops[station] = replace(old, dots=dots or {(modes or ("local",))[0]: old.ends[0]})
    via = {(link.mode, link.a, link.b): link.via for link in edition.links}
    lines = tuple(
        replace(line, passes=tuple(i for i in line.passes if i in edition.station_by_id))
        for key, line in layout.line_by_link.items()
        if {line.a, line.b} <= stops.keys()
        and not loose & {*line.passes}
        and via.get(key) == before.links[key]
    )
    return replace(layout, stops=stops, lines=lines, labels={i: layout.labels[i] for i in stops})


def _joined(
    edition: Edition, kept: Layout, stops: Mapping[str, Stop], lines: Collection[Line]
) -> Layout:
    """In the edition's order. Old dots keep their exact places, whatever scaling has rounded."""
    all_stops = dict(kept.stops)
    for station, stop in stops.items():
        old = kept.stops.get(station)
        stop = replace(old, dots={**stop.dots, **old.dots}) if old else stop
        all_stops[station] = stop if old else replace(stop, square=kept.grid.square(stop.centre))
    by_link = dict(kept.line_by_link)
    for line in lines:
        start, end = (all_stops[station].dots[line.mode] for station in (line.a, line.b))
        by_link[line.mode, line.a, line.b] = replace(line, curve=(start, *line.curve[1:-1], end))
    return replace(
        kept,
        stops={station: all_stops[station] for station in edition.station_by_id},
        lines=tuple(by_link[link.mode, link.a, link.b] for link in edition.links),
    )
