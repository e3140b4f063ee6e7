"""Reads stops.txt; platforms become their parent station."""

from typing import Any

from dubistamzug.edition.spelling import counted, quoted
from dubistamzug.findings import Code
from dubistamzug.importers.gtfs.feed import Feed
from dubistamzug.importers.gtfs.translations import Translations
from dubistamzug.importers.network import Notes, Stop

DANGLING = Code("feed-parent-missing", "warning", "Stops name a parent station that is not listed.")
NOWHERE = Code("feed-stop-unplaced", "warning", "Stops of a timetable have no position.")
REPEATED = Code(
    "feed-id-repeated", "warning", "An id stands in several rows of a timetable's file."
)

FILE = "stops.txt"
UNPLACED = -1
NOT_BOARDED = ("2", "3")  # entrances and corridors


def read_stops(feed: Feed, notes: Notes) -> tuple[list[Stop], dict[str, int]]:
    """The stops, and the number among them (or UNPLACED) of each stop_id."""
    needed = ("stop_id", "stop_name", "stop_lat", "stop_lon")
    table = feed.table(FILE, needed, ("parent_station", "location_type"))
    table["stop_lat"] = feed.numbers(FILE, table.stop_lat, (-90, 90), empty=True)
    table["stop_lon"] = feed.numbers(FILE, table.stop_lon, (-180, 180), empty=True)
    # Feeds write 0, 0 where they do not know.
    table["is_placed"] = table.stop_lat.abs() + table.stop_lon.abs() > 0
    table = without_repeats(feed, FILE, table, "stop_id", notes)
    table = table[~table.location_type.isin(NOT_BOARDED)]
    rows = {row.stop_id: row for row in table.itertuples()}

    dangling = table[(table.parent_station != "") & ~table.parent_station.isin(rows)]
    if len(dangling):
        example = quoted(dangling.parent_station.iloc[0])
        message = (
            f"the parent station of {counted(len(dangling), 'stop')} is missing, first {example}"
        )
        hint = "Nothing to do: stops were merged by name and distance instead."
        notes.findings.append(DANGLING.at(feed.origin(FILE, dangling.index[0]), message, hint))

    spelled = Translations(feed, [*table.stop_name])
    numbers: dict[str, int] = {}
    stops: dict[str, tuple[int, Stop]] = {}
    for row in rows.values():
        # A boarding area has a platform, and that a station.
        family = [row]
        while len(family) < 3 and (parent := rows.get(family[-1].parent_station or None)):
            family.append(parent)
        top = next((r for r in reversed(family) if r.is_placed), None)
        if top is None:
            numbers[row.stop_id] = UNPLACED
            continue
        number, known = stops.get(top.stop_id, (len(stops), Stop((), top.stop_lat, top.stop_lon)))
        own = (spelled.name(r.stop_name, r.stop_id) for r in reversed(family))
        names = (*known.names, *filter(None, own))
        stops[top.stop_id] = number, Stop(tuple(dict.fromkeys(names)), known.lat, known.lon)
        numbers[row.stop_id] = number

    if unplaced := [rows[stop_id] for stop_id, number in numbers.items() if number == UNPLACED]:
        first = unplaced[0]
        message = (
            f"no position for {counted(len(unplaced), 'stop')}, first {quoted(first.stop_name)}"
        )
        hint = "They are left out. Fill in stop_lat and stop_lon if you want them."
        notes.findings.append(NOWHERE.at(feed.origin(FILE, first.Index), message, hint))
    return [Stop(s.names or (id_,), s.lat, s.lon) for id_, (_, s) in stops.items()], numbers


def without_repeats(feed: Feed, name: str, table: Any, column: str, notes: Notes) -> Any:
    table = table.drop_duplicates()
    repeated = table[column][table[column].duplicated()]
    if len(repeated):
        message = f"{column} {quoted(repeated.iloc[0])} is used again ({len(repeated)} in all)"
        hint = "The first row of each id is used."
        notes.findings.append(REPEATED.at(feed.origin(name, repeated.index[0]), message, hint))
    return table.drop(repeated.index)
