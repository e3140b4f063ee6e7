"""Reads the sheets of an Excel or LibreOffice workbook. Formulas give their saved results."""

import io
import re
import zipfile
from collections import defaultdict
from typing import Any
from xml.parsers import expat

from dubistamzug.edition import limits
from dubistamzug.edition.documents import archives
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.tables.cells import as_text
from dubistamzug.edition.tables.rows import Record

SIGNATURES = (archives.SIGNATURE, b"\xd0\xcf\x11\xe0")

Cell = tuple[int, int]
"""A row and a column, from 0."""

_HINT = "Open it in your spreadsheet program, and save it as XLSX or ODS without a password."
_FILLED_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d{1,12})[^<>]*(?<!/)>"""
)


def read_sheets(file: SourceFile, data: bytes) -> dict[str, list[Record]]:
    """The filled rows of each visible sheet."""
    import python_calamine  # Large, and most editions are CSV.

    ods, errors = _OdsLayout(), {}
    if data.startswith(archives.SIGNATURE):
        members = archives.unpack(file, data)
        ods = _vetted_layout(file, members)
        data = _with_errors_as_text(members) or data
    try:
        book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        if not data.startswith(archives.SIGNATURE):
            errors = _xls_errors(data)
        return {
            sheet.name: _records(
                book.get_sheet_by_name(sheet.name),
                ods.merged[sheet.name],
                errors.get(sheet.name, {}),
            )
            for sheet in book.sheets_metadata
            if sheet.visible == python_calamine.SheetVisibleEnum.Visible
            and sheet.typ == python_calamine.SheetTypeEnum.WorkSheet
        }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # The reader is written in Rust, whose panics are no Exception.
        raise file.unreadable("it is no workbook, or is damaged or locked", _HINT) from error


def _with_errors_as_text(members: dict[str, bytes]) -> bytes | None:
    """The reader would take a cell that shows #REF! for an empty one. None if there is none."""
    changed = {
        name: content.replace(b' t="e"', b' t="str"')
        .replace(b' office:string-value=""', b"")
        .replace(b' calcext:value-type="error"', b"")
        for name, content in members.items()
        if b' t="e"' in content or b'value-type="error"' in content
    }
    if not changed:
        return None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in (members | changed).items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def _xls_errors(data: bytes) -> dict[str, dict[Cell, str]]:
    """The same for the old Excel format, whose errors only a second reader shows."""
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
    return {
        sheet.name: {
            (row, column): xlrd.error_text_from_code.get(sheet.cell_value(row, column), "#N/A")
            for row in range(sheet.nrows)
            for column, kind in enumerate(sheet.row_types(row))
            if kind == xlrd.XL_CELL_ERROR
        }
        for sheet in book.sheets()
    }


def _records(sheet: Any, merged: list[tuple[Cell, Cell]], errors: dict[Cell, str]) -> list[Record]:
    grid = sheet.to_python(skip_empty_area=False)
    for (row, column), error in errors.items():
        grid[row][column] = error
    # A cell merged down over several rows holds for each of them.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or merged:
        if left == right and top < len(grid) and left < len(grid[top]):
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
    rows = (
        (number, list(map(as_text, row[: limits.COLUMNS]))) for number, row in enumerate(grid, 1)
    )
    return [(number, cells) for number, cells in rows if "".join(cells).strip()]


def _vetted_layout(file: SourceFile, members: dict[str, bytes]) -> "_OdsLayout":
    """One cell in a far corner would make the reader set aside memory for all before it."""
    ods, parser = _OdsLayout(), expat.ParserCreate()
    parser.StartElementHandler = ods.visit
    try:
        parser.Parse(members.get("content.xml", b"<none/>"), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise file.unreadable("it is damaged or locked", _HINT) from error
    if sum(ods.areas.values()) + sum(map(_xlsx_cells, members.values())) > limits.SHEET_CELLS:
        what = "up to its last filled row and column, the workbook"
        raise limits.too_large(file.origin(), what, limits.SHEET_CELLS, "cells")
    return ods


def _xlsx_cells(sheet: bytes) -> int:
    rows, last_column = 0, b""
    for cell in _FILLED_XLSX_CELL.finditer(sheet):
        rows = max(rows, int(cell[2]))
        if (len(cell[1]), cell[1]) > (len(last_column), last_column):
            last_column = cell[1]
    letters = reversed(last_column[:6].upper())
    columns: int = sum((letter - 64) * 26**place for place, letter in enumerate(letters))
    return rows * columns


class _OdsLayout:
    """By sheet: how many cells it spans, and which are merged, which the reader does not tell."""

    def __init__(self) -> None:
        self.areas: dict[int, int] = {}
        self.merged: dict[str, list[tuple[Cell, Cell]]] = defaultdict(list)
        self._sheet, self._row, self._column, self._widest = "", 0, 0, 0

    def visit(self, tag: str, attributes: dict[str, str]) -> None:
        def count(what: str) -> int:
            return abs(int(attributes.get(f"table:number-{what}", 1)))

        if tag == "table:table":
            self._sheet, self._row, self._widest = attributes.get("table:name", ""), 0, 0
            self.areas[len(self.areas) + 1] = 0
        elif tag == "table:table-row":
            self._row, self._column = self._row + count("rows-repeated"), 0
        elif tag.endswith("table-cell"):
            top, left = self._row - 1, self._column
            self._column += count("columns-repeated")
            if count("rows-spanned") > 1:
                corner = top + count("rows-spanned") - 1, left + count("columns-spanned") - 1
                self.merged[self._sheet].append(((top, left), corner))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._widest = max(self._widest, self._column)
                self.areas[len(self.areas)] = self._row * self._widest
