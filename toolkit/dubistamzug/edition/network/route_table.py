"""Reads a route table in any of its forms, as one row for each route."""

from dataclasses import replace

from dubistamzug.edition import limits
from dubistamzug.edition.crs import from_metres
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.modes import Mode
from dubistamzug.edition.network.stations import STATION_WORDS
from dubistamzug.edition.spelling import did_you_mean, key, quoted
from dubistamzug.edition.tables import Column, Row, Schema, Table, TableOptions, read_table
from dubistamzug.edition.tables.cells import number
from dubistamzug.edition.tables.header import missing_column
from dubistamzug.edition.tables.identity import MISSING_VALUE
from dubistamzug.edition.tables.positions import BAD_NUMBER, WKT_COLUMN, with_geometry
from dubistamzug.findings import Code, Finding, Problem

UNKNOWN_MODE = Code("unknown-mode", "error", "A route is neither express, local nor bus.")

SCHEMA = Schema(
    "link",
    (
        Column("id", "kennung", "routeid lineid linienid fid"),
        Column("mode", "verkehrsmittel", "modus zugart gattung art typ type farbe colour color"),
        Column(
            "name",
            guesses="routename linename linienname bezeichnung linie line lines route strecke",
        ),
        Column(
            "stops",
            "halte haltestellen stationen stations bahnhoefe",
            "verlauf",
            numbered=STATION_WORDS,
        ),
        Column("from", "von", "start"),
        Column("to", "nach", "bis ziel end"),
        Column("stop", guesses=f"{STATION_WORDS} stopid stationid"),
        Column("order", "reihenfolge", "stopsequence sequence seq folge km kilometer position"),
        Column("via", "ueber"),
        WKT_COLUMN,
    ),
    limits.ROUTES,
)

MODE_WORDS: dict[Mode, str] = {
    "express": "express red rot schnellzug expresstrain fernverkehr fernzug railjet intercity",
    "local": "local blue blau bummelzug localtrain regional regionalzug nahverkehr sbahn cityjet "
    "regionalbahn lokalbahn ubahn metro tram strassenbahn zahnradbahn",
    "bus": "bus yellow gelb autobus postbus regionalbus obus coach "
    "seilbahn standseilbahn gondelbahn sessellift cablecar funicular schiff faehre ferry boat",
}
_MODE_OF_WORD = {word: mode for mode, words in MODE_WORDS.items() for word in words.split()}


def read_route_table(file: SourceFile, options: TableOptions, findings: list[Finding]) -> Table:
    table = read_table(file, SCHEMA, options, findings)
    faults = []
    if "mode" not in table.columns and not options.mode:
        hint = 'Add it, or give all routes one mode: mode = "bus" under [files], or --mode.'
        faults.append(missing_column(table, "mode", "modes are", hint))
    has_stops = table.columns & {"stops", "wkt"} or table.columns >= {"from", "to"}
    is_long = "stop" in table.columns and table.columns & {"id", "name"}
    if not (has_stops or is_long or table.is_geodata):
        hint = "Add it, with each route's stations in order, or add the columns from and to."
        faults.append(missing_column(table, "stops", "stops are", hint))
    if not table.rows and not faults:
        faults.append(MISSING_VALUE.at(table.origin, "there are no routes", "Add a row for each."))
    if faults:
        raise Problem(*faults)
    if is_long and not has_stops and not table.is_geodata:
        return _gathered(table, findings)
    return table if table.is_geodata else _in_wgs84(with_geometry(table), options)


def read_mode(row: Row, options: TableOptions, findings: list[Finding]) -> Mode | None:
    word = key(row["mode"])
    own = {key(theirs): ours for theirs, ours in options.modes.items()}
    mode = (own.get(word) or _MODE_OF_WORD.get(word)) if word else options.mode
    if mode is None:
        guess = did_you_mean(word, _MODE_OF_WORD)
        message = f"unknown mode {quoted(row['mode'])}{guess}" if word else "the route has no mode"
        hint = "Write express, local or bus; Schnellzug, Bummelzug and the colours work too. "
        hint += 'For a word of your own, write modes = { Rikscha = "bus" } under [files].'
        findings.append(UNKNOWN_MODE.at(row.origin, message, hint))
    return mode


def _gathered(table: Table, findings: list[Finding]) -> Table:
    """Joins the rows of a table that has one for each stop. An empty cell repeats the route."""
    groups: dict[str, list[tuple[float, Row]]] = {}
    route = ""
    for row in table.rows:
        route = row["id"] or row["name"] or route
        order = number(row["order"]) if "order" in table.columns else 0
        if order is None and not row.damaged:
            message = f"the order {quoted(row['order'])} is not a number"
            findings.append(BAD_NUMBER.at(row.origin, message, "Number each route's stops."))
        groups.setdefault(route, []).append((order or 0, row))
    rows = []
    for group in groups.values():
        stops = "; ".join(row["stop"] for _, row in sorted(group, key=lambda entry: entry[0]))
        first, damaged = group[0][1], stops if any(row.damaged for _, row in group) else ""
        rows.append(replace(first, cells={**first.cells, "stops": stops}, damaged=damaged))
    return replace(table, rows=tuple(rows))


def _in_wgs84(table: Table, options: TableOptions) -> Table:
    """Converts the lines of a WKT column, if they are in metres."""
    corner = next((row.geometry.bounds[:2] for row in table.rows if row.geometry), (0, 0))
    if max(map(abs, corner)) <= 360:
        return table
    import shapely

    transform = from_metres(options.crs, table.origin, *corner)
    lines = shapely.transform([row.geometry for row in table.rows], transform, interleaved=False)
    rows = (replace(row, geometry=line) for row, line in zip(table.rows, lines, strict=True))
    return replace(table, rows=tuple(rows))
