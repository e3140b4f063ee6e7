"""Reads a network from tables or geodata of stations and routes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from pathlib import Path

from dubistamzug.edition.documents.folder import given_file
from dubistamzug.edition.model import Coordinate, Route
from dubistamzug.edition.modes import Mode
from dubistamzug.edition.network.route_table import read_route_table
from dubistamzug.edition.network.routes import REPEATED_STOP, SHORT_ROUTE, read_routes
from dubistamzug.edition.network.stations import StationIndex, read_stations
from dubistamzug.edition.spelling import counted
from dubistamzug.edition.tables import TableOptions
from dubistamzug.edition.tables.header import MISSING_COLUMN
from dubistamzug.findings import Finding, Problem, fails
from dubistamzug.importers.kinds import Kind
from dubistamzug.importers.lookup.gazetteer import Spot
from dubistamzug.importers.lookup.stations import with_looked_up
from dubistamzug.importers.network import Network, Notes, Service, Stop

_DEFAULTS: dict[str, tuple[Mode, Kind]] = {
    "express": ("express", "rail"),
    "local": ("local", "rail"),
    "bus": ("bus", "bus"),
    "metro": ("express", "metro"),
    "tram": ("local", "tram"),
}
_MODE_OF_VEHICLE: dict[str, Mode] = {word: mode for word, (mode, _) in _DEFAULTS.items()}

MOST_BRANCHES = 12  # at a junction


@dataclass(frozen=True)
class Tables:
    """Columns map our names to the files' own. `default_mode` may also be metro or tram.

    Stops that `stations` does not place are looked up by name.
    """

    stations: Path | None
    routes: Path
    station_columns: Mapping[str, str] = field(default_factory=dict)
    route_columns: Mapping[str, str] = field(default_factory=dict)
    crs: str = ""
    default_mode: str | None = None


def read_tables(tables: Tables, notes: Notes, local: Iterable[Spot] = ()) -> Network:
    """`local` spots are looked through before the bundled towns."""
    mode = _MODE_OF_VEHICLE.get(tables.default_mode or "")
    findings: list[Finding] = []
    index = None if tables.stations else StationIndex(())
    routes: tuple[Route, ...] = ()
    try:
        reading = TableOptions(columns=tables.station_columns, crs=tables.crs, lenient=True)
        if tables.stations:
            index = read_stations(given_file(tables.stations), reading, findings)
    except Problem as problem:
        findings += _with_option(problem, "--station-column name=Bahnhof")
    try:
        reading = TableOptions(
            columns=tables.route_columns,
            crs=tables.crs,
            mode=mode,
            modes=_MODE_OF_VEHICLE,
            lenient=True,
        )
        file = given_file(tables.routes)
        if index and not fails(findings):
            table = read_route_table(file, replace(reading, mode="bus"), [])
            given, index = index, with_looked_up(index, table, local, notes)
            if index is not given and not (mode or "mode" in table.columns):
                reading = replace(reading, mode="bus")
                notes.guessed.append("The routes are taken for buses; --mode says otherwise.")
        routes = read_routes(file, index, reading, findings).routes
    except Problem as problem:
        findings += _with_option(problem, "--route-column stops=Halte, or id, stop and order")
    # A published list has its stubs and repeats, and a board can do without them.
    stubs = sum(finding.code == SHORT_ROUTE.name for finding in findings)
    if routes:
        findings = [f for f in findings if f.code not in (SHORT_ROUTE.name, REPEATED_STOP.name)]
    if stubs:
        notes.dropped.append(f"{counted(stubs, 'route')} of fewer than two stops.")
    if index is None or fails(findings):
        raise Problem(*dict.fromkeys(findings))
    notes.findings += findings

    number = {station.id: n for n, station in enumerate(index.stations)}
    everything = Network(
        tuple(
            Stop((s.name,) if s.name else (), s.lat, s.lon, s.id, s.region) for s in index.stations
        ),
        (),
        {ends: points for route in routes for ends, points in _drawn(route, index, number).items()},
        has_timetable=False,
    )
    network = everything.with_services(
        Service(
            line,
            _DEFAULTS[(route.mode == mode and tables.default_mode) or route.mode][1],
            tuple(number[stop] for stop in route.stops),
            mode=route.mode,
        )
        for route in routes
        for line in route.name.split("; ")  # a piece of track may carry several
    )
    if unserved := len(everything.stops) - len(network.stops):
        notes.dropped.append(f"{counted(unserved, 'station')} that no route serves.")
    notes.guessed.append(
        "Your files name no maker; if one is due a credit, add it to edition.toml."
    )
    return _without_junctions(network)


def _with_option(problem: Problem, example: str) -> list[Finding]:
    """Somebody else's file is better left as it is."""
    advice = f" To use a column of another name, say which, as in {example}."
    return [
        replace(finding, hint=finding.hint + advice)
        if finding.code == MISSING_COLUMN.name
        else finding
        for finding in problem.findings
    ]


def _drawn(
    route: Route, index: StationIndex, number: Mapping[str, int]
) -> dict[tuple[int, int], tuple[Coordinate, ...]]:
    def position(point: str | Coordinate) -> Coordinate:
        if isinstance(point, str):
            return Coordinate(index.by_id[point].lat, index.by_id[point].lon)
        return point

    return {(number[a], number[b]): tuple(map(position, via)) for (a, b), via in route.via.items()}


def _without_junctions(network: Network) -> Network:
    """Runs lines through the nameless points at which mappers join their pieces.

    A line goes on as itself where it can, and otherwise as any other of its mode.
    """
    nameless = {index for index, stop in enumerate(network.stops) if not stop.names}
    services = [s for s in network.services if nameless.isdisjoint(s.stops)]
    hops = [
        replace(service, stops=hop)
        for service in network.services
        if not nameless.isdisjoint(service.stops)
        for hop in pairwise(service.stops)
    ]
    drawn = dict(network.drawn)

    def track(a: int, b: int) -> tuple[Coordinate, ...]:
        return drawn.get((a, b)) or drawn.get((b, a), ())[::-1]

    for junction in sorted(nameless):
        branches = [hop for hop in hops if junction in hop.stops][:MOST_BRANCHES]
        hops = [hop for hop in hops if junction not in hop.stops]
        point = Coordinate(network.stops[junction].lat, network.stops[junction].lon)
        for first, second in _continuations(branches):
            a, b = (sum(hop.stops) - junction for hop in (first, second))
            if a != b:
                hops.append(replace(first, stops=(a, b)))
                drawn[a, b] = (*track(a, junction), point, *track(junction, b))
    return replace(network, drawn=drawn).with_services([*services, *hops])


def _continuations(branches: list[Service]) -> list[tuple[Service, Service]]:
    pairs = [(a, b) for a, b in combinations(branches, 2) if a.mode == b.mode]
    through = {a.line for a, b in pairs if a.line == b.line}
    return [(a, b) for a, b in pairs if a.line == b.line or not {a.line, b.line} <= through]
