"""Reads the routes: lists of stops, single steps, a row per stop, or drawn lines."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from dubistamzug.edition import limits
from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.model import Coordinate, Route
from dubistamzug.edition.modes import Mode
from dubistamzug.edition.network.route_table import read_mode, read_route_table
from dubistamzug.edition.network.stations import StationIndex, ambiguous_station
from dubistamzug.edition.network.stop_lists import Via, read_via, split_stops
from dubistamzug.edition.spelling import key, quoted
from dubistamzug.edition.tables import Row, TableOptions
from dubistamzug.edition.tables.identity import limited, read_ids
from dubistamzug.findings import Code, Finding

if TYPE_CHECKING:
    from dubistamzug.edition.network.drawn_lines import Tracer

UNKNOWN_STOP = Code("unknown-stop", "error", "A route names a station that does not exist.")
SHORT_ROUTE = Code("short-route", "error", "A route has fewer than two stops.")
REPEATED_STOP = Code("repeated-stop", "error", "A route has the same stop twice in a row.")
LOOSE_END = Code("loose-end", "warning", "A drawn line ends where there is no station.")


class Routes(NamedTuple):
    """`doubtful` holds, for each route with an error, the stations that it may be meant to join."""

    routes: tuple[Route, ...]
    doubtful: tuple[frozenset[str], ...] = ()


def read_routes(
    file: SourceFile, index: StationIndex | None, options: TableOptions, findings: list[Finding]
) -> Routes:
    """Without stations, only what can be judged without them is reported."""
    table = read_route_table(file, options, findings)
    reader = _RouteReader(index or StationIndex(()), findings)
    routes: list[Route] = []
    for row, id_ in zip(table.rows, read_ids(table, "route", findings), strict=True):
        mode = None if row.damaged else read_mode(row, options, findings)
        if index:
            routes += reader.routes(row, id_ or "", mode)
    return Routes(tuple(routes), tuple(reader.doubtful))


@dataclass
class _RouteReader:
    index: StationIndex
    findings: list[Finding]
    doubtful: list[frozenset[str]] = field(default_factory=list)
    unknown: set[str] = field(default_factory=set)

    def routes(self, row: Row, id_: str, mode: Mode | None) -> Iterator[Route]:
        """One route, or one for each strand of a line that is drawn in pieces."""
        name = limited(row, "name", limits.NAME_LENGTH, self.findings)
        is_drawn = row.geometry is not None and self.index.stations
        strands = self._tracer.strands(row.geometry) if is_drawn else []
        if row.damaged:
            words = row.damaged.split()[: limits.STOPS_OF_A_ROUTE]
            self._doubt(split_stops(" ".join(words), self.index))
            return
        if (written := self._written_stops(row)) or not strands:
            courses = [(written, strands[0] if len(strands) == 1 else [])]
        else:
            courses = [(self._traced_stops(row, corners, mode), corners) for corners in strands]
            courses = [course for course in courses if len(course[0]) > 1] or courses[:1]
        for number, (words, corners) in enumerate(courses, 1):
            stops = self._stops(row, words)
            if stops and mode and id_:
                own_id = id_ if number == 1 else f"{id_}.{number}"
                yield Route(own_id, mode, name, stops, self._via(row, stops, corners), row.origin)
            else:
                self._doubt(words)

    @cached_property
    def _tracer(self) -> "Tracer":
        from dubistamzug.edition.network.drawn_lines import Tracer

        return Tracer(self.index)

    def _written_stops(self, row: Row) -> list[str]:
        if row["stops"].count(" ") > 4 * limits.STOPS_OF_A_ROUTE:
            return row["stops"].split()
        return split_stops(row["stops"], self.index) or list(filter(None, (row["from"], row["to"])))

    def _traced_stops(self, row: Row, corners: list[Coordinate], mode: Mode | None) -> list[str]:
        stops = self._tracer.stops(corners, mode == "express")
        for end in self._tracer.loose_ends(corners) if len(stops) > 1 else ():
            message = f"the line ends at {end.lat:.5f}, {end.lon:.5f}, where there is no station"
            self.findings.append(LOOSE_END.at(row.origin, message, "Snap its end to a station."))
        return stops

    def _stops(self, row: Row, words: list[str]) -> tuple[str, ...] | None:
        if len(words) > (most := limits.STOPS_OF_A_ROUTE):
            self.findings += limits.too_large(row.origin, "the route", most, "stops").findings
            return None
        found = [self._stop(row, word) for word in words]
        if len(words) < 2 and all(found):
            count = f"only the stop {quoted(words[0])}" if words else "no stops"
            hint = "A route needs two stops or more. A drawn line must pass close by its stations."
            self.findings.append(SHORT_ROUTE.at(row.origin, f"the route has {count}", hint))
        for stop in dict.fromkeys(a for a, b in pairwise(found) if a and a == b):
            message = f"the stop {quoted(stop)} comes twice in a row"
            self.findings.append(REPEATED_STOP.at(row.origin, message, "Remove one of the two."))
        stops = tuple(stop for stop, _ in groupby(found) if stop)
        return stops if len(stops) > 1 and all(stop in self.index.by_id for stop in found) else None

    def _stop(self, row: Row, word: str) -> str | None:
        found = self.index.find(word)
        if len(found) == 1:
            return found[0]
        if found:
            self.findings.append(ambiguous_station(word, found, row.origin))
        elif key(word) not in self.unknown:
            self.unknown.add(key(word))
            message = f"unknown stop {quoted(word)}{self.index.did_you_mean(word)}"
            hint = "Correct it here and wherever else it is used, or add it to the stations."
            self.findings.append(UNKNOWN_STOP.at(row.origin, message, hint))
        return None

    def _via(self, row: Row, stops: tuple[str, ...], corners: list[Coordinate]) -> Via:
        via = self._tracer.via(corners, stops) if corners else {}
        with attempt(self.findings):
            via |= read_via(row["via"], stops, self.index, row.origin)
        return via

    def _doubt(self, words: list[str]) -> None:
        """Notes what the route may have been meant to serve, so that no follow-on error arises."""
        words = words[: limits.STOPS_OF_A_ROUTE]
        meant = [self.index.find(w) or list(filter(None, [self.index.guess(w)])) for w in words]
        self.doubtful.append(frozenset(station for found in meant for station in found))
