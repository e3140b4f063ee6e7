"""Writes a new Excel workbook, or sets cells in an XLSX or ODS file and leaves the rest as it is.

It edits the sheet's XML. A spreadsheet library would rewrite the whole file, and lose charts,
pictures and the saved results of formulas, which are all that the reader has.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from datetime import datetime
from typing import Any

import xlsxwriter
from lxml import etree
from xlsxwriter.utility import xl_rowcol_to_cell

from dubistamzug.edition.documents import archives
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.editing.delimited import Cells, Value
from dubistamzug.edition.editing.text import not_editable
from dubistamzug.edition.tables.cells import as_text
from dubistamzug.findings import Problem

NARROWEST, WIDEST = 10, 60  # letters

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_PARAGRAPH = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}p"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def xlsx_bytes(title: str, rows: Sequence[Sequence[object]]) -> bytes:
    """The first row holds the headings. Text stays text, whatever it looks like."""
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # The same table, the same bytes.
        sheet, heading = book.add_worksheet(title), book.add_format({"bold": True})
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        figure = book.add_format({"valign": "top"})
        for across, column in enumerate(zip(*rows, strict=True)):
            width = min(max(NARROWEST, *(len(str(cell)) + 2 for cell in column)), WIDEST)
            is_prose = str(column[0]).startswith(("text_", "about_"))
            style = figure if column[0] in ("lat", "lon") else text
            sheet.set_column(across, across, WIDEST if is_prose else width, style)
            for down, cell in enumerate(column):
                if isinstance(cell, int | float):
                    sheet.write_number(down, across, cell, figure)
                elif cell:
                    sheet.write_string(down, across, str(cell), text if down else heading)
        sheet.freeze_panes(1, 0)
    return buffer.getvalue()


def edit_workbook(file: SourceFile, sheet: str, rows: Mapping[int, Cells]) -> bytes:
    """`rows` are by their number from 1."""
    members = archives.unpack(file, file.data) if file.data.startswith(archives.SIGNATURE) else {}
    if "xl/workbook.xml" in members:
        changed = _edit_xlsx(file, members, sheet, rows)
    elif "content.xml" in members:
        changed = _edit_ods(file, members, sheet, rows)
    else:
        hint = "Save the workbook as XLSX or ODS, and remove the old file."
        raise not_editable(file.origin(), "this kind of workbook can only be read", hint)
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(file.data)) as old, zipfile.ZipFile(packed, "w") as new:
        for member in old.infolist():
            tree, data = changed.get(member.filename), members[member.filename]
            if tree is not None:
                data = etree.tostring(tree, encoding="UTF-8", xml_declaration=True)
            new.writestr(member, data)
    return packed.getvalue()


def _edit_xlsx(
    file: SourceFile, members: Mapping[str, bytes], sheet: str, rows: Mapping[int, Cells]
) -> dict[str, Any]:
    book = _parsed(members["xl/workbook.xml"])
    entry = next(e for e in book.iter("{*}sheet") if e.get("name") == sheet)
    link = next(value for name, value in entry.items() if name.endswith("}id"))
    targets = {e.get("Id"): e.get("Target") for e in _parsed(members["xl/_rels/workbook.xml.rels"])}
    name = posixpath.normpath(posixpath.join("/xl", targets[link]))[1:]
    tree = _parsed(members[name])
    ours = tree.tag.removesuffix("worksheet")
    etree.strip_elements(tree, "{*}dimension")  # Optional, and soon out of date.
    grid = tree.find("{*}sheetData")
    present = _numbered(grid)
    for number, cells in rows.items():
        row = _xlsx_child(grid, present, number, ours + "row", str(number))
        row.attrib.pop("spans", None)
        for at, value in cells.items():
            cell = _xlsx_child(
                row, _numbered(row), at + 1, ours + "c", xl_rowcol_to_cell(number - 1, at)
            )
            if cell.find("{*}f") is not None:
                raise _is_formula(file, number, at)
            cell[:] = []
            cell.attrib.pop("t", None)
            if not isinstance(value, str):
                etree.SubElement(cell, ours + "v").text = as_text(value)
            elif value:
                cell.set("t", "inlineStr")
                text = etree.SubElement(etree.SubElement(cell, ours + "is"), ours + "t")
                text.text = _NOT_IN_XML.sub(" ", value)
    for calculation in book.iter("{*}calcPr"):
        calculation.set("fullCalcOnLoad", "1")
    return {name: tree, "xl/workbook.xml": book}


def _numbered(parent: Any) -> dict[int, Any]:
    """Rows or cells by their number from 1. One that states none follows the one before."""
    found, number = {}, 0
    for child in parent.iterchildren("{*}row", "{*}c"):
        place = child.get("r", str(number + 1))
        letters = reversed(place.rstrip("0123456789").upper())
        number = sum((ord(c) - 64) * 26**power for power, c in enumerate(letters)) or int(place)
        found[number] = child
    return found


def _xlsx_child(parent: Any, present: dict[int, Any], number: int, tag: str, place: str) -> Any:
    if number not in present:
        position = sum(other < number for other in present)
        present[number] = parent.makeelement(tag, r=place)
        parent.insert(position, present[number])
    return present[number]


def _edit_ods(
    file: SourceFile, members: Mapping[str, bytes], sheet: str, rows: Mapping[int, Cells]
) -> dict[str, Any]:
    tree = _parsed(members["content.xml"])
    table = next(t for t in tree.iter(_TABLE + "table") if t.get(_TABLE + "name") == sheet)
    for number, cells in rows.items():
        row = _ods_child(table, table.iter(_TABLE + "table-row"), number - 1, "row", "rows")
        for at, value in cells.items():
            cell = _ods_child(row, row.iterchildren(), at, "cell", "columns")
            if cell.get(_TABLE + "formula"):
                raise _is_formula(file, number, at)
            _set_ods_cell(cell, value)
    return {"content.xml": tree}


def _ods_child(parent: Any, children: Iterable[Any], index: int, kind: str, plural: str) -> Any:
    """The row or cell at an index, split off from the run of equal ones that holds it."""
    repeats, runs = f"{_TABLE}number-{plural}-repeated", list(children)
    if (lacking := index + 1 - sum(int(run.get(repeats, 1)) for run in runs)) > 0:
        runs.append(parent.makeelement(f"{_TABLE}table-{kind}", {repeats: str(lacking)}))
        if kind == "row":
            etree.SubElement(runs[-1], _TABLE + "table-cell")
        runs[-2].addnext(runs[-1]) if len(runs) > 1 else parent.append(runs[-1])
    for run in runs:
        if index < (length := int(run.get(repeats, 1))):
            break
        index -= length
    for count, attach in ((index, run.addprevious), (length - index - 1, run.addnext)):
        if count:
            others = deepcopy(run)
            others.set(repeats, str(count))
            attach(others)
    run.attrib.pop(repeats, None)
    return run


def _set_ods_cell(cell: Any, value: Value) -> None:
    for name in [n for n in cell.attrib if n.startswith(_OFFICE) or n.endswith("}value-type")]:
        del cell.attrib[name]
    cell[:] = [child for child in cell if child.tag != _PARAGRAPH]
    if value == "":
        return
    cell.set(_OFFICE + "value-type", "string" if isinstance(value, str) else "float")
    if not isinstance(value, str):
        cell.set(_OFFICE + "value", as_text(value))
    for line in as_text(value).splitlines():
        etree.SubElement(cell, _PARAGRAPH).text = _NOT_IN_XML.sub(" ", line)


def _parsed(xml: bytes) -> Any:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def _is_formula(file: SourceFile, row: int, at: int) -> Problem:
    cause = f"the cell {xl_rowcol_to_cell(row - 1, at)} holds a formula, which would be lost"
    return not_editable(file.origin(row), cause, "Make the change in your spreadsheet program.")
