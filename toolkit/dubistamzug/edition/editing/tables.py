"""Edits the stations, routes or places in the file where their author keeps them.

A row is named by its line, as `origin.line` gives it. A column is named by our name for it,
such as "text_de", whatever its heading is, or by the heading of one of the author's own.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from dubistamzug.edition.decks.packs import PACK_FILE
from dubistamzug.edition.decks.places import place_schema
from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.folder import Folder
from dubistamzug.edition.documents.locate import find_table
from dubistamzug.edition.editing.delimited import Cells, Value, edit_delimited
from dubistamzug.edition.editing.text import not_editable
from dubistamzug.edition.editing.workbooks import edit_workbook
from dubistamzug.edition.model import Edition, Pack
from dubistamzug.edition.network import route_table, stations
from dubistamzug.edition.settings import FileSettings
from dubistamzug.edition.spelling import key, tidy
from dubistamzug.edition.tables import Row, Schema, Table, TableOptions, read_grid, read_table
from dubistamzug.edition.tables.cells import as_text, clean, never_a_formula, number

NewRow = Mapping[str, Value]

_BY_HAND = "Make the change in your spreadsheet program."


class TableFile(NamedTuple):
    """Where a table is kept, and how it is read."""

    name: str
    schema: Schema
    options: TableOptions


def table_of(
    edition: Edition, kind: Literal["stations", "routes", "places"], pack: Pack | None = None
) -> TableFile:
    """`pack` must be one in the edition's packs folder."""
    files, folder = edition.settings.files, Folder.of(edition.documents)
    schema, columns = {
        "stations": (stations.station_schema(edition.settings.languages), files.station_columns),
        "routes": (route_table.SCHEMA, files.route_columns),
        "places": (place_schema(edition.settings.languages), files.place_columns),
    }[kind]
    name = getattr(files, kind)
    if pack:
        folder = folder.subfolder(str(pack.origin.file).removesuffix(f"/{PACK_FILE}"))
    if pack or name == getattr(FileSettings(), kind):
        name = find_table(folder, kind, []).name
    return TableFile(name, schema, TableOptions({} if pack else columns))


def add_row(documents: Documents, table: TableFile, row: NewRow) -> Documents:
    return edit_table(documents, table, added=[row])


def remove_row(documents: Documents, table: TableFile, line: int) -> Documents:
    return edit_table(documents, table, removed=[line])


def edit_table(
    documents: Documents,
    table: TableFile,
    *,
    changed: Mapping[int, NewRow] | None = None,
    added: Sequence[NewRow] = (),
    removed: Collection[int] = (),
) -> Documents:
    """Many edits at once. A column is added when it first gets a value.

    In a workbook a removed row is left empty, so that formulas keep their meaning.
    Raises Problem if the edit would lose a formula or change any other value.
    """
    folder = Folder.of(documents)
    file = folder.file(table.name)
    before = read_table(file, table.schema, table.options, [])
    if before.is_geodata:
        hint = "Make the change in QGIS, or save the layer as CSV and use that."
        raise not_editable(file.origin(), "geodata can only be read", hint)
    rows = {row.origin.line or 0: row for row in before.rows}
    if strange := {*(changed or {}), *removed} - set(rows):
        raise not_editable(file.origin(min(strange)), "there is no row here", "Reload the edition.")
    edits = {line: row for line, row in (changed or {}).items() if line not in removed}
    filled = [name for row in (*edits.values(), *added) for name in row if row[name] != ""]
    positions, headings = _positions(before, filled)
    header, last = before.origin.line or 1, max(rows, default=before.origin.line or 1)

    def by_position(row: NewRow, old: Row | None = None) -> dict[int, Value]:
        known = ((positions[key(n)], v) for n, v in row.items() if key(n) in positions)
        return {at: v for at, v in known if old is None or not _is_same(_raw(old, at), v)}

    cells = {line: by_position(row, rows[line]) for line, row in edits.items()}
    fresh = [dict.fromkeys(positions.values(), "") | by_position(row) for row in added]
    if headings:
        blank = dict.fromkeys(headings, "")
        cells = {line: blank | cells.get(line, {}) for line in rows} | {header: {**headings}}
    if not (any(cells.values()) or fresh or removed):
        return documents
    data = _written(file, table, rows, cells, fresh, removed, last)
    after = read_table(replace(file, data=data), table.schema, table.options, [])
    wanted = [dict(enumerate(rows[n].raw)) | cells.get(n, {}) for n in rows if n not in removed]
    if not _reads_as(after, [*wanted, *fresh]) or not _keeps_columns(before, after):
        cause = "other rows would change with it, as happens with merged or joined cells"
        raise not_editable(file.origin(min([*edits, *removed], default=last)), cause, _BY_HAND)
    return documents.with_files({folder.spelled(file.name): data})


def _positions(table: Table, wanted: Sequence[str]) -> tuple[dict[str, int], dict[int, str]]:
    """Each column's position by the key of its name, and the headings that must be added."""
    positions = {key(heading): at for at, heading in enumerate(table.headings) if heading}
    positions |= {key(name): at for name, at in table.positions.items()}
    used = (at + 1 for row in table.rows for at, cell in enumerate(row.raw) if cell.strip())
    free, headings = max(len(table.headings), *used, 0), dict[int, str]()
    for name in wanted:
        if key(name) not in positions:
            positions[key(name)] = free + len(headings)
            headings[positions[key(name)]] = name
    return positions, headings


def _written(
    file: SourceFile,
    table: TableFile,
    rows: Mapping[int, Row],
    cells: Mapping[int, Cells],
    fresh: Sequence[Cells],
    removed: Collection[int],
    last: int,
) -> bytes:
    grid = read_grid(file, table.schema, table.options)
    if grid.sheet is None:
        has_commas = any(re.fullmatch(r"-?\d+,\d+", c) for row in rows.values() for c in row.raw)

        def spelled(row: Cells) -> Cells:
            numbers = {at: value for at, value in row.items() if not isinstance(value, str)}
            commas = {at: as_text(value).replace(".", ",") for at, value in numbers.items()}
            return {**row, **commas} if has_commas else row

        edits = {line: spelled(row) for line, row in cells.items()} | dict.fromkeys(removed)
        return edit_delimited(file, grid.separator, edits, list(map(spelled, fresh)), last)
    below = dict(enumerate(fresh, last + 1))
    if taken := below.keys() & {line for line, _ in grid.records}:
        hint = "Insert empty rows above it in your spreadsheet program."
        raise not_editable(file.origin(min(taken)), "a note below the table is in the way", hint)
    emptied = {line: dict.fromkeys(range(len(rows[line].raw)), "") for line in removed}
    return edit_workbook(file, grid.sheet, {**cells, **emptied, **below})


def _raw(row: Row, at: int) -> str:
    return row.raw[at] if at < len(row.raw) else ""


def _is_same(cell: str, value: Value) -> bool:
    if not isinstance(value, str):
        return number(tidy(cell)) == value
    return cell == value or clean(cell, True) == clean(never_a_formula(value.strip()), True)


def _reads_as(table: Table, wanted: Sequence[Cells]) -> bool:
    filled = [cells for cells in wanted if any(str(value).strip() for value in cells.values())]
    return len(table.rows) == len(filled) and all(
        _is_same(_raw(row, at), cells.get(at, ""))
        for row, cells in zip(table.rows, filled, strict=True)
        for at in {*cells, *range(len(row.raw))}
    )


def _keeps_columns(before: Table, after: Table) -> bool:
    """A new heading must not take the place of columns that were read before."""
    return all(after.positions.get(name) == before.positions.get(name) for name in before.columns)
