"""Reads a deck of location cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dubistamzug.edition import limits
from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.decks.picture_cells import read_focus, read_layout, without_own_notes
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.documents.folder import Folder
from dubistamzug.edition.model import Coordinate, Place
from dubistamzug.edition.network.stations import (
    REGION_COLUMN,
    StationIndex,
    ambiguous_station,
    without_nameless,
)
from dubistamzug.edition.spelling import closest, key, listed, quoted
from dubistamzug.edition.sphere import kilometres, nearest
from dubistamzug.edition.tables import Column, Row, Schema, Table, TableOptions, read_table
from dubistamzug.edition.tables.header import missing_column
from dubistamzug.edition.tables.identity import (
    MISSING_VALUE,
    bad_id,
    is_folder_name,
    limited,
    read_ids,
)
from dubistamzug.edition.tables.positions import POSITION_COLUMNS, has_positions, read_positions
from dubistamzug.edition.tables.translated import by_language, name_columns, with_plain_columns
from dubistamzug.findings import Code, Finding, Problem

UNKNOWN_STATION = Code("unknown-station", "error", "A card names a station that does not exist.")
UNUSED_COLUMN = Code("unused-column", "warning", "A heading looks like a misspelling of ours.")
NEAREST_STATION = Code(
    "nearest-station", "warning", "`pack new` took the nearest station for one not on the board."
)

_LANGUAGE_NAMES = {"de": ("deutsch", "german"), "en": ("english", "englisch")}
_SIGHT = "sehenswuerdigkeit ausflugsziel sight attraction"
_LABEL = "bezeichnung title titel label"
_PHOTOGRAPHER = "credit bildquelle fotograf fotografin photographer"
_PROSE = {"text": ("text", "beschreibung", "description"), "about": ("about",)}


def place_schema(languages: Sequence[str]) -> Schema:
    """A text column without a language's code is in the first language."""
    prose = []
    for kind, words in _PROSE.items():
        for language in languages:
            endings = (key(language), *_LANGUAGE_NAMES.get(language, ()))
            guesses = [word + ending for word in words for ending in endings]
            guesses += words if language == languages[0] else ()
            prose.append(Column(f"{kind}_{language}", guesses=" ".join(guesses), is_prose=True))
    columns = (
        Column("id", "kennung"),
        Column("name", guesses=f"{_SIGHT} ort ortsname place placename ziel {_LABEL}"),
        Column("station", "bahnhof haltestelle stop", "stationid stopid verkehrsstation halt"),
        REGION_COLUMN,
        *name_columns(languages),
        *prose,
        *POSITION_COLUMNS,
        Column("picture", "bild foto photo"),
        Column("picture_credit", "bildnachweis fotonachweis photocredit", _PHOTOGRAPHER),
        Column("layout", "kartenlayout"),
        Column("focus", "fokus bildfokus"),
        *_source_columns(languages),
    )
    return Schema("place", columns, limits.CARDS)


def _source_columns(languages: Sequence[str]) -> list[Column]:
    sources = (f"source_{language}" for language in languages)
    return [Column(name) for name in ("text_credit", *sources, "picture_source", "wikidata")]


Locator = Callable[[Sequence[Row], list[Finding]], Sequence[Coordinate | None]]
"""Looks rows up by their names, and reports those that it cannot find."""


@dataclass(frozen=True)
class PlaceReader:
    """Pictures are looked for in `folder`. Without `index`, stations are taken on trust."""

    folder: Folder
    languages: tuple[str, ...]
    index: StationIndex | None
    findings: list[Finding]
    locate: Locator | None = None

    def read(self, file: SourceFile, options: TableOptions) -> tuple[Place, ...]:
        return self.read_with_table(file, options)[0]

    def read_with_table(
        self, file: SourceFile, options: TableOptions
    ) -> tuple[tuple[Place, ...], Table]:
        """The table has one row for each place."""
        schema = place_schema(self.languages)
        options = replace(options, is_entry=lambda name: bool(self.index and self.index.find(name)))
        table = with_plain_columns(read_table(file, schema, options, self.findings), self.languages)
        self._check_headings(table, schema, options)
        table = without_own_notes(table, self.findings)
        if options.lenient:
            table = without_nameless(table, self.findings)
        positions = read_positions(table, options, self.findings, required=False)
        if self.locate:
            table, positions = self._located(table, positions, self.locate)
        if options.lenient:
            table = self._adapted(table, positions)
        ids = read_ids(table, "place", self.findings)
        rows = zip(table.rows, ids, positions, strict=True)
        return tuple(self._place(row, id_ or "", position) for row, id_, position in rows), table

    def _check_headings(self, table: Table, schema: Schema, options: TableOptions) -> None:
        if "name" not in table.columns:
            raise Problem(missing_column(table, "name", "names are", "Add it, or rename yours."))
        names = (row["name"] for row in table.rows) if options.lenient else ()
        are_stations = self.locate or (self.index and any(map(self.index.find, names)))
        if table.rows and not ("station" in table.columns or has_positions(table) or are_stations):
            hint = "Add it, or add lat and lon to have the nearest station chosen."
            raise Problem(missing_column(table, "station", "stations are", hint))
        rare = (*name_columns(self.languages), *_source_columns(self.languages))
        usual = (c for c in schema.columns if c not in rare)
        absent = [c.name for c in usual if c.name not in table.columns and len(c.name) > 5]
        for heading in () if table.is_geodata else table.headings:
            meant = closest(heading, absent, cutoff=0.8)
            # text_fr beside text_de is another language, not a slip.
            if meant and heading not in table.columns and key(heading)[:-2] != key(meant)[:-2]:
                message = f"the column {quoted(heading)} is not used; did you mean {meant!r}?"
                self.findings.append(UNUSED_COLUMN.at(table.origin, message, "Rename it."))

    def _located(
        self, table: Table, positions: Sequence[Coordinate | None], locate: Locator
    ) -> tuple[Table, list[Coordinate | None]]:
        """Without the rows that are nowhere to be found."""
        lacking = {
            n: row
            for n, row in enumerate(table.rows)
            if row["name"]
            and not (row.damaged or positions[n] or table.is_geodata)
            and not any(row[column.name] for column in POSITION_COLUMNS)
            and not (self.index and self.index.find(row["station"] or row["name"]))
        }
        spots = locate([*lacking.values()], self.findings) if lacking else ()
        found = dict(zip(lacking, spots, strict=True))
        kept = [n for n in range(len(table.rows)) if found.get(n, True)]
        rows = tuple(table.rows[n] for n in kept)
        return replace(table, rows=rows), [found.get(n) or positions[n] for n in kept]

    def _adapted(self, table: Table, positions: Sequence[Coordinate | None]) -> Table:
        """An author's own list knows stations that the board lacks, and pictures by full path."""
        rows, strange = [], []
        home = self.folder.path and self.folder.path.absolute()
        for row, position in zip(table.rows, positions, strict=True):
            cells = dict(row.cells)
            if position and row["station"] and self.index and not self.index.find(row["station"]):
                strange.append(row)
                del cells["station"]
            if home and (picture := Path(row["picture"])).is_relative_to(home):
                cells["picture"] = str(picture.relative_to(home))
            rows.append(replace(row, cells=cells))
        if strange:
            names = listed(dict.fromkeys(row["station"] for row in strange), 5)
            message = f"the board has no station {names}, so the nearest one is taken"
            hint = "To choose another, change `station` in the pack's table."
            self.findings.append(NEAREST_STATION.at(strange[0].origin, message, hint))
        return replace(table, rows=tuple(rows))

    def _place(self, row: Row, id_: str, position: Coordinate | None) -> Place:
        """A place with an error is kept, without a station, so that it still counts as a card."""
        if row.damaged:
            return Place(id_, "", "", origin=row.origin)
        name = limited(row, "name", limits.NAME_LENGTH, self.findings)
        if not name:
            self.findings.append(MISSING_VALUE.at(row.origin, "the place has no name", "Name it."))
        if id_ and not is_folder_name(id_):
            self.findings.append(bad_id(id_, row.origin))
        station_id = self._station(row, position)
        station = self.index.by_id.get(station_id) if self.index else None
        is_off_network = position and not (station and kilometres(position, station) < 0.002)
        region = limited(row, "region", limits.NAME_LENGTH, self.findings)
        return Place(
            id_,
            name,
            station_id,
            region or (station.region if station else ""),
            self._prose(row, "text"),
            self._prose(row, "about"),
            position if is_off_network else None,
            self._picture(row),
            limited(row, "picture_credit", 2 * limits.NAME_LENGTH, self.findings),
            row.origin,
            by_language(row, "name", self.languages, self.findings),
            by_language(row, "region", self.languages, self.findings),
            text_credit=limited(row, "text_credit", 2 * limits.NAME_LENGTH, self.findings),
            source=self._prose(row, "source"),
            picture_source=limited(row, "picture_source", limits.TEXT_LENGTH, self.findings),
            wikidata=limited(row, "wikidata", limits.NAME_LENGTH, self.findings),
            layout=read_layout(row, self.findings),
            focus=read_focus(row, self.findings),
        )

    def _station(self, row: Row, position: Coordinate | None) -> str:
        """The one that is named, else the nearest, else the one with the place's own name."""
        if not (self.index and self.index.stations):
            return ""
        if position and not row["station"]:
            return nearest(position, self.index.stations).id
        word = row["station"] or row["name"]
        found = self.index.find(word)
        if len(found) > 1:
            self.findings.append(ambiguous_station(word, found, row.origin))
        elif not found and (row["station"] or (word and not row["lat"] + row["lon"])):
            fault = "unknown station" if row["station"] else "no station is given for"
            message = f"{fault} {quoted(word)}{self.index.did_you_mean(word)}"
            hint = "Write a station's id or name, or give lat and lon to have the nearest chosen."
            self.findings.append(UNKNOWN_STATION.at(row.origin, message, hint))
        return found[0] if len(found) == 1 else ""

    def _prose(self, row: Row, kind: str) -> dict[str, str]:
        return by_language(row, kind, self.languages, self.findings, limits.TEXT_LENGTH)

    def _picture(self, row: Row) -> SourceFile | None:
        with attempt(self.findings):
            return self.folder.file(row["picture"], row.origin) if row["picture"] else None
        return None
