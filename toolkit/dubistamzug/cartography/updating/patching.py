"""Adds the missing stations, dots and lines to a layout, one station at a time."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import median

import numpy as np
import shapely

from dubistamzug.cartography.bundling.corridors import CorridorGraph
from dubistamzug.cartography.geometry import Floats, rounded
from dubistamzug.cartography.layout import Layout, Line, Stop
from dubistamzug.cartography.measures import LANE_PITCH
from dubistamzug.cartography.updating.new_lines import LineFinder
from dubistamzug.cartography.updating.new_stops import is_on_trails, new_stops, with_more_dots
from dubistamzug.cartography.updating.occupancy import Occupancy
from dubistamzug.cartography.updating.pens import GeographicPen, Pen, SchematicPen
from dubistamzug.edition.model import Edition, Link

# How many places of a station, and of one at the far end of its line, get their lines rated.
_PLACES_RATED, _FAR_PLACES_RATED = 28, 8
_OFF_THE_TRAIL, _PINNED = 1.5, 2000.0
_USUAL_STEP = 25.0


class Patcher:
    """For a layout at the usual scale. `homes` says where each station belongs."""

    def __init__(
        self,
        edition: Edition,
        kept: Layout,
        removed: list[Line],
        homes: Mapping[str, complex],
        pawn: float,
    ) -> None:
        self._edition, self._homes, is_schematic = edition, homes, kept.style == "schematic"
        self._pen: Pen = SchematicPen() if is_schematic else GeographicPen()
        self._occupancy = Occupancy(kept, pawn)
        self._stops = self._occupancy.stops
        self._modes = {station: modes or ("local",) for station, modes in edition.modes_at.items()}
        self._missing = [k for k in edition.links if (k.mode, k.a, k.b) not in kept.line_by_link]
        self._step = usual_step(kept)
        places = np.array([homes[station.id] for station in edition.stations])
        network = CorridorGraph(edition, kept.projection, places, not is_schematic)
        self._passed = {p.link: [network.ids[n] for n in p.stations] for p in network.link_paths}
        waypoints = {
            link: [
                complex(*kept.projection.point(*point))
                for point in link.via
                if not isinstance(point, str) and not is_schematic
            ]
            for link in self._missing
        }
        self._finder = LineFinder(removed, self._pen, self._occupancy, self._passed, waypoints)

    def patch(self, first: set[str]) -> tuple[dict[str, Stop], list[Line]]:
        """The changed stops and the new lines. The stations `first` choose their places first."""
        waiting = [station for station in self._modes if not self._is_complete(station)]
        stops, lines = {}, self._draw_what_is_ready()
        while waiting:
            station = min(
                waiting,
                key=lambda i: (i not in first, i not in self._stops, -len(self._anchors(i))),
            )
            waiting.remove(station)
            stops[station] = self._stops[station] = self._best_stop(station)
            lines += self._draw_what_is_ready()
        return stops, lines

    def _is_complete(self, station: str) -> bool:
        return station in self._stops and len(self._stops[station].dots) == len(
            self._modes[station]
        )

    def _links_at(self, station: str) -> list[tuple[Link, str]]:
        return [(k, k.b if k.a == station else k.a) for k in self._missing if station in (k.a, k.b)]

    def _anchors(self, station: str) -> list[complex]:
        """The dots that are placed already at the far ends of its missing lines."""
        far = ((k.mode, self._stops.get(other)) for k, other in self._links_at(station))
        return [complex(*stop.dots[mode]) for mode, stop in far if stop and mode in stop.dots]

    def _options(self, station: str, count: int) -> tuple[list[Stop], Floats]:
        """The best few places by themselves, with their costs."""
        modes, home, trails = self._modes[station], self._homes[station], self._finder.trails
        if station in self._stops:
            stops = with_more_dots(self._stops[station], modes, trails)
            return stops, self._occupancy.stop_costs(stops, station)
        in_line_with = self._anchors(station) if isinstance(self._pen, SchematicPen) else []
        stops = new_stops(modes, home, in_line_with, self._step, trails)
        is_pinned = station in self._edition.settings.board.positions
        weight = self._pen.displacement * (_PINNED if is_pinned else 1)
        costs = self._occupancy.stop_costs(stops, station)
        costs += [weight * abs(complex(*stop.centre) - home) ** 2 for stop in stops]
        if any(trails[mode] for mode in modes) and not is_pinned:
            costs += [_OFF_THE_TRAIL * (not is_on_trails(stop, trails)) for stop in stops]
        best = np.argsort(costs.round(6), kind="stable")[:count]
        return [stops[n] for n in best], costs[best]

    def _best_stop(self, station: str) -> Stop:
        stops, costs = self._options(station, _PLACES_RATED)
        for link, other in self._links_at(station):
            if other in self._stops:
                far, far_costs = self._options(other, _FAR_PLACES_RATED)
                here, there = ([complex(*s.dots[link.mode]) for s in each] for each in (stops, far))
                ends = (here, there) if link.a == station else (there, here)
                by_ends = self._finder.costs(link, *ends)
                costs += ((by_ends if link.a == station else by_ends.T) + far_costs).min(axis=1)
        return stops[int(costs.round(6).argmin())]

    def _draw_what_is_ready(self) -> list[Line]:
        """Slow lines first, so that an express can follow them."""
        lines = []
        for link in sorted(self._missing, key=lambda link: link.mode == "express"):
            if all(map(self._is_complete, self._passed[link])):
                self._missing.remove(link)
                start, end = (self._stops[station].dots[link.mode] for station in (link.a, link.b))
                inner = self._finder.best(link, complex(*start), complex(*end))[1:-1]
                line = Line(link.mode, link.a, link.b, (start, *map(rounded, inner.tolist()), end))
                path = shapely.linestrings(line.points)
                passes = [
                    station
                    for station in self._passed[link][1:-1]
                    if path.dwithin(shapely.Point(self._stops[station].centre), 2 * LANE_PITCH)
                ]
                lines.append(replace(line, passes=tuple(passes)))
                self._occupancy.lines[link.mode, link.a, link.b] = lines[-1]
        return lines


def usual_step(layout: Layout) -> float:
    steps = [
        abs(complex(*k.curve[0]) - complex(*k.curve[-1])) for k in layout.lines if not k.passes
    ]
    return median(steps) if steps else _USUAL_STEP * layout.scale
