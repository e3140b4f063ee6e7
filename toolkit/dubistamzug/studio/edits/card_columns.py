"""Guesses which column of an author's table holds what, for the author to confirm or correct."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple

from dubistamzug.edition.decks.places import place_schema
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.editing.delimited import csv_bytes
from dubistamzug.edition.model import Edition
from dubistamzug.edition.network.stations import StationIndex
from dubistamzug.edition.spelling import key
from dubistamzug.edition.tables import TableOptions, read_grid, read_table
from dubistamzug.edition.tables.cells import number
from dubistamzug.edition.tables.header import recognised
from dubistamzug.findings import Problem
from dubistamzug.studio.uploads import PHOTO_ENDINGS

LENIENT = TableOptions(lenient=True)
_WORDS_OF_A_SENTENCE = 4

Rows = Sequence[Sequence[str]]


class Sheet(NamedTuple):
    """`roles` has one of the places' columns for each of the author's, or "" if it is not used."""

    source: SourceFile
    rows: Rows
    has_headings: bool
    roles: Sequence[str]
    is_guessed: bool

    @property
    def unused(self) -> list[str]:
        headings = self.rows[0] if self.has_headings else ()
        return [heading for heading, role in zip(headings, self.roles, strict=False) if not role]

    def as_table(self) -> SourceFile:
        if not self.is_guessed:
            return self.source
        rows = [self.roles, *self.rows[self.has_headings :]]
        used = [[cell for cell, role in zip(row, self.roles, strict=True) if role] for row in rows]
        return SourceFile(self.source.name, csv_bytes(used))


def pasted_rows(text: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline=""), delimiter="\t"))


def pasted_sheet(edition: Edition, text: str) -> Sheet:
    rows = _filled(pasted_rows(text))
    file = SourceFile("table.csv", csv_bytes(rows))
    return _by_headings(edition, file) or _by_cells(edition, file, rows)


def dropped_sheet(edition: Edition, file: SourceFile) -> Sheet:
    if sheet := _by_headings(edition, file):
        return sheet
    grid = read_grid(file, place_schema(edition.settings.languages), LENIENT)
    return _by_cells(edition, file, _filled([row for _, row in grid.records]))


def _by_headings(edition: Edition, file: SourceFile) -> Sheet | None:
    """If one says which column has the names. Sentences under any other are taken for the text."""
    languages = edition.settings.languages
    with suppress(Problem):
        table = read_table(file, place_schema(languages), LENIENT, [])
        if "name" in table.positions:
            known = {at: role for role, at in table.positions.items()}
            padded = _padded([table.headings, *(row.raw for row in table.rows)])
            columns = {n: _cells(padded[1:], n) for n in range(len(padded[0]))}
            kept = [n for n, cells in columns.items() if cells or n in known]
            others = [n for n in kept if n not in known]
            texts = [n for n in others if "text" in key(padded[0][n])]
            texts += [n for n in others if _words(columns[n]) >= _WORDS_OF_A_SENTENCE]
            if texts and table.columns.isdisjoint(f"text_{code}" for code in languages):
                known[texts[0]] = f"text_{languages[0]}"
            rows = [[row[n] for n in kept] for row in padded]
            return Sheet(file, rows, True, [known.get(n, "") for n in kept], bool(others))
    return None


def _by_cells(edition: Edition, file: SourceFile, rows: Rows) -> Sheet:
    """The names are where some are stations, else in the first words; the wordiest are texts."""
    languages, index = edition.settings.languages, StationIndex(edition.stations)
    has_headings = len(rows) > 1 and _begins_with_headings(edition, rows)
    columns = {n: _cells(rows[has_headings:], n) for n in range(len(rows[0]) if rows else 0)}
    numeric = [n for n, cells in columns.items() if all(number(c) is not None for c in cells)]
    degrees = [n for n in numeric if any((number(cell) or 0) % 1 for cell in columns[n])]
    words = [n for n in columns if n not in numeric]
    roles = dict(zip(degrees, ("lat", "lon"), strict=True)) if len(degrees) == 2 else {}
    stations = {n: sum(bool(index.find(c)) for c in columns[n]) / len(columns[n]) for n in words}
    for n in words[1:]:
        if stations[n] > 0.5:
            roles[n] = "station" if "station" not in roles.values() else "region"
        elif all(cell.lower().endswith(PHOTO_ENDINGS) for cell in columns[n]):
            roles[n] = "picture"
    if free := [n for n in words if n not in roles]:
        name = next((n for n in free if stations[n]), free[0])
        roles[name] = "name"
        if prose := [n for n in free if n != name]:
            roles[max(prose, key=lambda n: _words(columns[n]))] = f"text_{languages[0]}"
    return Sheet(file, rows, has_headings, [roles.get(n, "") for n in columns], bool(rows))


def _begins_with_headings(edition: Edition, rows: Rows) -> bool:
    """A heading that is ours, or one that is no sentence or number above those."""

    def is_value(cell: str) -> bool:
        return number(cell) is not None or cell.rstrip().endswith((".", "!"))

    def is_heading(n: int) -> bool:
        below = _cells(rows[1:], n)
        return not is_value(rows[0][n]) and sum(map(is_value, below)) > len(below) / 2

    known = recognised(rows[0], place_schema(edition.settings.languages), LENIENT)
    return bool(known) or (all(rows[0]) and any(map(is_heading, range(len(rows[0])))))


def _filled(grid: Rows) -> Rows:
    """Without empty rows and columns, and without a title above the table."""
    rows = [row for row in grid if "".join(row).strip()]

    def is_lone(row: Sequence[str]) -> bool:
        return sum(bool(cell.strip()) for cell in row) == 1

    body = list(dropwhile(is_lone, rows))
    if body and not any(map(is_lone, body)) and max(map(len, body)) > 2:
        rows = body
    padded = _padded(rows)
    kept = [n for n in range(len(padded[0]) if rows else 0) if _cells(padded, n)]
    return [[row[n] for n in kept] for row in padded]


def _padded(rows: Rows) -> list[list[str]]:
    width = max(map(len, rows), default=0)
    return [[*row, *[""] * (width - len(row))] for row in rows]


def _cells(rows: Rows, column: int) -> list[str]:
    return [row[column] for row in rows if row[column].strip()]


def _words(cells: Sequence[str]) -> float:
    return sum(len(cell.split()) for cell in cells) / len(cells)
