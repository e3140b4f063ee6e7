"""An edit changes what it is asked to, and no other byte or cell."""

import codecs
import csv
import io
import re
import tomllib
import zipfile
from dataclasses import replace
from itertools import chain

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import opendocument
from odf import table as odf_table
from odf import text as odf_text

from dubistamzug.edition.decks.places import place_schema
from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.documents.folder import Folder
from dubistamzug.edition.editing.delimited import csv_bytes
from dubistamzug.edition.editing.new_documents import new_documents
from dubistamzug.edition.editing.settings import remove_setting, set_setting
from dubistamzug.edition.editing.tables import TableFile, add_row, edit_table, remove_row, table_of
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.spelling import tidy
from dubistamzug.edition.tables import TableOptions, read_table
from dubistamzug.findings import NOWHERE, Problem
from support.editions import (
    PLACES,
    as_geojson,
    as_read,
    rows_of,
    set_cell,
    small_edition,
    write_edition,
    write_pack,
)

TABLE = TableFile("places.csv", place_schema(["de", "en"]), TableOptions())
HEADER = ["Kennung", "Name", "Bahnhof", "Beschreibung", "Notiz"]
LETTERS = "abcÄß ,;\"'=+-@|1"
ENCODINGS = [
    *((b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"", "cp1252")),
    *((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")),
]


@st.composite
def dialects(draw):
    """A function that writes rows of cells, and the rows."""
    separator, ending = draw(st.sampled_from(",;\t|")), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    (mark, encoding), quote_all = draw(st.sampled_from(ENCODINGS)), draw(st.booleans())
    above = draw(st.sampled_from(["", "Meine Orte" + ending * 2, f"sep={separator}{ending}"]))
    below = draw(st.sampled_from(["", ending, f"{ending * 2}Quelle: ich{ending}"]))
    cell = st.text(LETTERS + "\n", max_size=8).map(lambda text: f"x{text}x")
    rows = [[f"p{n}", "Öd", "au", draw(cell), draw(cell)] for n in range(draw(st.integers(2, 4)))]

    def written(cell):
        if quote_all or set(cell) & {separator, '"', "\n"}:
            return '"' + cell.replace('"', '""') + '"'
        return cell

    def write(rows):
        lines = (separator.join(map(written, row)) for row in rows)
        return mark + (above + ending.join(lines) + below).encode(encoding)

    return write, [HEADER, *rows]


def rows_in(documents, table=TABLE):
    return read_table(Folder.of(documents).file(table.name), table.schema, table.options, []).rows


@settings(max_examples=60)
@given(dialects(), st.data())
def test_an_edit_changes_no_other_byte_in_any_dialect(dialect, data):
    write, rows = dialect
    before = Documents({"places.csv": write(rows)})
    index = data.draw(st.integers(1, len(rows) - 1))
    line = rows_in(before)[index - 1].origin.line
    assert set_cell(before, TABLE, line, "notiz", rows[index][4]) == before
    renamed = [[*row[:1], "Groß", *row[2:]] if row is rows[index] else row for row in rows]
    assert set_cell(before, TABLE, line, "name", "Groß")["places.csv"] == write(renamed)
    assert remove_row(before, TABLE, line)["places.csv"] == write(rows[:index] + rows[index + 1 :])
    added = add_row(
        before, TABLE, {"id": "neu", "name": "Neu", "station": "au", "text_de": "A", "Notiz": "B"}
    )
    assert added["places.csv"] == write([*rows, ["neu", "Neu", "au", "A", "B"]])
    wider = rows_in(set_cell(before, TABLE, line, "picture", "x"))
    assert [row.raw for row in wider] == [
        [*row.raw, "x" if row.origin.line == line else ""] for row in rows_in(before)
    ]


@settings(max_examples=60)
@given(dialects(), st.text(LETTERS + "\n\t€łД", min_size=1, max_size=12))
def test_any_text_is_read_back_and_changes_no_other_value(dialect, text):
    write, rows = dialect
    before = Documents({"places.csv": write(rows)})
    first, *others = rows_in(before)
    edited, *same = rows_in(set_cell(before, TABLE, first.origin.line, "text_de", text))
    lines = "\n".join(map(tidy, text.split("\n"))).strip("\n")
    assert edited.cells == {**first.cells, "text_de": re.sub("\n{3,}", "\n\n", lines)}
    assert [row.raw for row in same] == [row.raw for row in others]


@given(st.text(LETTERS + "\t\n", max_size=12), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(text, separator):
    written = csv_bytes([["a", text, "Foto: Max;=1+1"]]).decode("utf-8-sig")
    for cell in chain.from_iterable(csv.reader(io.StringIO(written), delimiter=separator)):
        cell = cell.strip(' "')
        is_number = set(cell.partition(",")[0].partition(";")[0]) <= set("+-1 ")
        assert not cell.startswith(("=", "@")) and (is_number or not cell.startswith(("+", "-")))


def test_numbers_follow_the_files_decimal_comma_and_umlauts_get_a_mark():
    before = Documents({"places.csv": b"name;lat;lon\r\nAu;47,5;11,25\r\n"})
    assert set_cell(before, TABLE, 2, "lat", 47.125)["places.csv"].endswith(b"Au;47,125;11,25\r\n")
    assert set_cell(before, TABLE, 2, "name", "Öd")["places.csv"].startswith(codecs.BOM_UTF8)


SETTINGS = """\
# Unser Tal
format = 1
title   = 'Talfahrt'   # wie besprochen
subtitle = {de="Das Tal",   en = "The Valley"}
cards.count = 8

[board]  # Maße
  width = 400.0  # mm
  # height = 300

[[credits]]
who = "Gemeinde"  # fragen

[[credits]]
who = "Verein"
"""
WRITTEN = {
    ("title",): "'Talfahrt'",
    ("subtitle", "de"): '"Das Tal"',
    ("cards", "count"): "8",
    ("board", "width"): "400.0",
    ("credits", 0, "who"): '"Gemeinde"',
    ("credits", 1, "who"): '"Verein"',
}
VALUES = st.text(max_size=8) | st.integers(9, 99) | st.booleans() | st.just([1.5, 2.5])


def value_at(data, address):
    for step in address:
        data = data[step]
    return data


@settings(max_examples=60)
@given(
    st.sampled_from(list(WRITTEN)),
    VALUES,
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_setting_changes_alone_among_comments(address, value, ending, encoding):
    text = SETTINGS.replace("\n", ending)
    before = Documents({"edition.toml": text.encode(encoding)})
    assert set_setting(before, address, value_at(tomllib.loads(text), address)) == before
    after = set_setting(before, address, value)["edition.toml"]
    head, tail = text.split(WRITTEN[address])
    assert after.startswith(head.encode(encoding)) and after.decode(encoding).endswith(tail)
    assert value_at(tomllib.loads(after.decode(encoding)), address) == value


@pytest.mark.parametrize(
    ("address", "value"),
    [
        (("languages",), ["de", "it"]),
        (("subtitle", "it"), "La valle"),
        (("board", "height"), 300),
        (("board", "positions", "st.-jörg"), [47.5, 11.5]),
        (("cards", "qr_version"), 5),
        (("site", "imprint"), {"de": "A", "en": "B"}),
        (("credits", 2), {"what": {"de": "Fotos"}, "who": "Max"}),
        (("card", 0, "effects", 0), {"do": "add"}),
    ],
)
def test_a_setting_is_added_and_removed(address, value):
    before = Documents({"edition.toml": SETTINGS.replace("\n", "\r\n").encode()})
    after = set_setting(before, address, value)
    text = after["edition.toml"].decode()
    assert value_at(tomllib.loads(text), address) == value
    assert text.count("\n") == text.count("\r\n") and text.count("#") == SETTINGS.count("#")
    for kept in WRITTEN:
        assert value_at(tomllib.loads(text), kept) == value_at(tomllib.loads(SETTINGS), kept)
    with pytest.raises(LookupError):
        value_at(tomllib.loads(remove_setting(after, address)["edition.toml"].decode()), address)
    assert remove_setting(before, address) == before


def test_a_setting_makes_its_file_and_never_replaces_text_by_a_table():
    made = set_setting(Documents(), ("colours", "primary"), "#14532d", "theme.toml")
    assert made["theme.toml"] == b'[colours]\nprimary = "#14532d"\n'
    with pytest.raises(Problem, match=r"edition.toml:3: error \[not-editable\]"):
        set_setting(Documents({"edition.toml": SETTINGS.encode()}), ("title", "de"), "x")


def xlsx_with_formula_and_chart():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        notes, sheet = book.add_worksheet("Notizen"), book.add_worksheet("Orte")
        notes.write_column(0, 0, [1, 2, 3])
        chart = book.add_chart({"type": "line"})
        chart.add_series({"values": "=Notizen!$A$1:$A$3"})
        notes.insert_chart("C1", chart)
        for number, row in enumerate(rows_of(PLACES)):
            sheet.write_row(number, 0, row, book.add_format({"bold": True}))
        sheet.write_formula("B2", '="A"&"u"', None, "Au")
        sheet.merge_range("D2:D3", "West")
    return file.getvalue()


def ods_with_runs():
    book, sheet = opendocument.OpenDocumentSpreadsheet(), odf_table.Table(name="Orte")
    for cells in rows_of(PLACES):
        sheet.addElement(row := odf_table.TableRow())
        for value in cells:
            row.addElement(cell := odf_table.TableCell(valuetype="string"))
            cell.addElement(odf_text.P(text=value))
        row.addElement(odf_table.TableCell(numbercolumnsrepeated=1000))
    sheet.addElement(row := odf_table.TableRow(numberrowsrepeated=1000))
    row.addElement(odf_table.TableCell(numbercolumnsrepeated=1000))
    book.spreadsheet.addElement(sheet)
    book.write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make"), [("places.xlsx", xlsx_with_formula_and_chart), ("places.ods", ods_with_runs)]
)
def test_a_workbook_keeps_its_other_cells_and_parts(tmp_path, name, make):
    before = small_edition(tmp_path, places=None, files={name: make()})
    documents = edit_table(
        before.documents,
        table_of(before, "places"),
        changed={4: {"text_de": "=1+1 <b> & Ö", "about_en": "More."}},
        added=[{"name": "Turm", "lat": 47.1, "lon": 11.5}],
        removed=[6],
    )
    *kept, tower = load_edition(documents).edition.places
    expected = [place for place in before.places if place.id != "hof"]
    text = {**expected[2].text, "de": "=1+1 <b> & Ö"}
    expected[2] = replace(expected[2], text=text, about={"en": "More."})
    assert kept == expected and (tower.name, tower.position) == ("Turm", (47.1, 11.5))
    old, new = (zipfile.ZipFile(io.BytesIO(d[name])) for d in (before.documents, documents))
    differing = {member for member in old.namelist() if old.read(member) != new.read(member)}
    assert differing <= {"xl/worksheets/sheet2.xml", "xl/workbook.xml", "content.xml"}
    if name.endswith("xlsx"):
        sheet = openpyxl.load_workbook(io.BytesIO(documents[name]))["Orte"]
        assert (sheet["B2"].value, sheet["E4"].data_type, sheet["E4"].font.b) == (
            '="A"&"u"',
            "s",
            True,
        )


def test_what_cannot_be_kept_is_said_before_writing(tmp_path):
    points = as_geojson(({"name": "Au"}, [11.0, 47.0]))
    edition = small_edition(
        tmp_path, places=None, files={"places.xlsx": xlsx_with_formula_and_chart()}
    )
    table = table_of(edition, "places")
    for line, column, cause in [
        (2, "name", "B2 holds a formula"),
        (2, "region", "merged"),
        (99, "name", "no row"),
    ]:
        with pytest.raises(Problem, match=cause):
            set_cell(edition.documents, table, line, column, "x")
    with pytest.raises(Problem, match="geodata can only be read"):
        set_cell(
            Documents({"p.geojson": points.encode()}),
            table._replace(name="p.geojson"),
            1,
            "name",
            "x",
        )


def test_names_in_other_languages_are_edited_and_written(tmp_path):
    edition = small_edition(tmp_path, title={"de": "Talfahrt", "en": "Valley Ride"})
    documents = set_cell(edition.documents, table_of(edition, "stations"), 2, "name_en", "Meadow")
    documents = set_cell(documents, table_of(edition, "places"), 2, "region_en", "The West")
    named = load_edition(documents).edition
    again = load_edition(new_documents(named)).edition
    assert named.stations[0].names == {"en": "Meadow"}
    assert (as_read(again), again.titles) == (as_read(named), edition.titles)


def test_a_packs_table_is_found(tmp_path):
    write_pack(write_edition(tmp_path) / "packs" / "Mein Osten")
    edition = load_edition(tmp_path).edition
    table, place = table_of(edition, "places", edition.packs[0]), edition.packs[0].places[1]
    documents = set_cell(edition.documents, table, place.origin.line, "name", "Moor")
    assert load_edition(documents).edition.packs[0].places[1] == replace(place, name="Moor")


def test_an_edition_written_anew_is_the_same_edition(austria):
    def decks(edition):
        cards = chain(edition.actions, *(pack.places for pack in edition.packs))
        return [replace(card, origin=NOWHERE) for card in cards]

    again, findings = load_edition(new_documents(austria))
    assert (as_read(again), decks(again), findings) == (as_read(austria), decks(austria), ())
    assert (again.settings, again.assets) == (austria.settings, austria.assets)
