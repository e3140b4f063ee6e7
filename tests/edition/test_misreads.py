"""Files that are easy to misread or to refuse, as people really save them."""

import io
import re
import struct
from contextlib import nullcontext

import pytest
import xlsxwriter
import xlwt
from odf import opendocument
from odf import table as odf_table
from odf import text as odf_text

from dubistamzug.edition.decks.places import place_schema
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.documents.toml_file import read_toml
from dubistamzug.edition.editing.tables import table_of
from dubistamzug.edition.load import load_edition, read_draft
from dubistamzug.edition.tables import TableOptions, read_table
from dubistamzug.findings import Problem
from support.editions import (
    PLACES,
    ROUTES,
    STATIONS,
    as_csv,
    as_read,
    findings_of,
    rows_of,
    set_cell,
    small_edition,
    write_edition,
)


def places_of(tmp_path, name, content):
    return small_edition(tmp_path, places=None, files={name: content}).places


def test_any_quotation_mark_lost_or_added_in_austria_is_named(austria):
    lines = austria.documents["places.csv"].decode().splitlines(keepends=True)
    schema, tried = place_schema(["de", "en"]), 0
    for number, line in enumerate(lines[1:-1], 1):
        closings = [cell.end() - 1 for cell in re.finditer(r'"[^"]*"', line)]
        openings = [
            cell.start()
            for cell in re.finditer(r'"[^",]*,[^"]*"', line)
            if line[cell.start() - 1] == "," and line[: cell.start()].count('"') % 2 == 0
        ]
        slips = [line[:at] + line[at + 1 :] for at in closings + openings]
        slips.append(line.replace(",", ',"', 1))
        for slip in slips:
            file = SourceFile("places.csv", (lines[0] + slip + lines[number + 1]).encode())
            try:
                read_table(file, schema, TableOptions(), findings := [])
            except Problem as problem:
                findings = problem.findings
            assert [(f.code, f.line) for f in findings] == [("open-quote", 2)], slip
            tried += 1
    assert tried > 200


@pytest.mark.parametrize(
    ("rows", "is_read"),
    [
        ('Hof,hof,"Käse.\nRied,ried,Schilf."\n', False),
        ('Hof,"hof,Käse.\nAu,au,Tal.\nRied,ried",Schilf.\n', False),
        ('Hof,hof,"Es gibt:\nKäse, Milch, Brot."\n', True),
    ],
)
def test_two_stray_quotation_marks_do_not_swallow_a_row(rows, is_read):
    file = SourceFile("places.csv", f"name,station,text_de\n{rows}".encode())
    with nullcontext() if is_read else pytest.raises(Problem, match="never closed"):
        read_table(file, place_schema(["de"]), TableOptions(), [])


def test_notes_headed_layout_or_fokus_stay_the_authors_own(tmp_path):
    header, *rows = PLACES.splitlines()
    places = "\n".join([f"{header},Layout,Fokus", *(f"{row},fertig,Natur" for row in rows), ""])
    findings = findings_of(write_edition(tmp_path, places=places))
    assert [(f.code, f.severity) for f in findings] == [("own-column", "info")] * 2
    mixed = findings_of(write_edition(tmp_path, places=places.replace("Natur", "oben", 1)))
    assert [f.line for f in mixed if f.code == "bad-focus"] == list(range(3, 10))


def test_quotation_marks_at_the_start_of_a_text_are_kept(tmp_path):
    places = PLACES.replace("Es gibt Käse.", '"Zum Hirschen" hat Käse.')
    assert small_edition(tmp_path, places=places).places[4].text["de"] == '"Zum Hirschen" hat Käse.'


def test_a_cell_merged_downwards_in_ods(tmp_path):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), odf_table.Table(name="T")
    sheet.addElement(odf_table.TableRow(numberrowsrepeated=2))
    for cells in (["name", "station"], ["Alm", "hof"], ["Moos", None], ["Tal", ""]):
        sheet.addElement(row := odf_table.TableRow())
        for value in cells:
            if value is None:
                row.addElement(odf_table.CoveredTableCell())
                continue
            span = 2 if value == "hof" else 1
            row.addElement(cell := odf_table.TableCell(valuetype="string", numberrowsspanned=span))
            cell.addElement(odf_text.P(text=value))
    book.spreadsheet.addElement(sheet)
    book.write(file := io.BytesIO())
    places = places_of(tmp_path, "places.ods", file.getvalue())
    assert [place.station for place in places] == ["hof", "hof", "tal"]


def test_a_failed_formula_in_xls(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("T")
    for number, row in enumerate(
        [["name", "station"], ["Au", xlwt.Formula("NA()")], ["Hof", "hof"]]
    ):
        for at, value in enumerate(row):
            sheet.write(number, at, value)
    book.save(file := io.BytesIO())
    # xlwt saves no results; Excel would have saved this one.
    data = file.getvalue().replace(struct.pack("<Q", 0xFFFF000000000003), b"\2\0\x2a\0\0\0\xff\xff")
    findings = read_draft(write_edition(tmp_path, places=None, files={"places.xls": data})).findings
    assert [(f.code, f.line, "#N/A" in f.message) for f in findings] == [("formula-error", 2, True)]


def merged_header():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for cells, text in {
            "A1:A2": "id",
            "B1:B2": "name",
            "C1:D1": "Koordinaten",
            "E1:E2": "region",
        }.items():
            sheet.merge_range(cells, text)
        sheet.write_row("C2", ["Breite", "Länge"])
        for number, row in enumerate(rows_of(STATIONS)[1:], 2):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def headed(text, header):
    return header + "\n" + text.partition("\n")[2]


def grouped(text, column, *headings):
    rows = rows_of(text)
    for at, heading in reversed(list(zip((1, 3), headings, strict=True))):
        rows.insert(at, [heading if n == column else "" for n in range(len(rows[0]))])
    return as_csv(rows)


SAME = {
    "merged header": {"stations": None, "files": {"stations.xlsx": merged_header()}},
    "two rows": {"stations": headed(STATIONS, "id,name,Koordinaten,,region\n,,Breite,Länge,")},
    "units": {"stations": headed(STATIONS, "id,name,lat,lon,region\n,,[°],Grad,")},
    "groups above": {"stations": headed(STATIONS, "Station,,Lage,,\nid,name,lat,lon,region")},
    "upper and lower": {"stations": headed(STATIONS, "id,name,Lage,,\n,,lat,lon,region")},
    "languages below": {"places": headed(PLACES, "id,name,station,region,Text,\n,,,,de,en")},
    "station groups": {"stations": grouped(STATIONS, 0, "West", "Ost")},
    "route groups": {"routes": grouped(ROUTES, 0, "Schnell", "Langsam")},
    "place groups": {"places": grouped(PLACES, 1, "Dörfer", "Ausflüge")},
    "Seilbahn": {
        "routes": ROUTES.replace("b1,bus", "b1,Seilbahn").replace("l2,local", "l2,U-Bahn")
    },
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_as_a_plain_table(tmp_path, name):
    edition, findings = load_edition(write_edition(tmp_path / "a", **SAME[name]))
    assert as_read(edition) == as_read(small_edition(tmp_path / "b"))
    assert [f.code for f in findings] == ["skipped-row"] * 2 * name.endswith("groups")
    table, line = table_of(edition, "stations"), edition.stations[1].origin.line
    edited = set_cell(edition.documents, table, line, "name_en", "Brook")
    assert load_edition(edited).edition.stations[1].names == {"en": "Brook"}


def test_a_short_row_is_not_taken_for_a_heading(tmp_path):
    places = "name,station,text_de\nAu,,\nAlm,hof,A\nDorf,,\nMoor,moos,B\n"
    assert len(small_edition(tmp_path / "a", places=places).places) == 4
    stations = STATIONS.replace("bach,Bach,47.02,11.25,West", ",Bach,,,")
    assert "bad-number" in {f.code for f in findings_of(write_edition(tmp_path, stations=stations))}


@pytest.mark.parametrize(
    "cell",
    [
        *("N 47° 01.200 E 011° 15.000", "N47° 1.2' E11° 15'", "N 47 01.200, E 11 15.000"),
        *("N 47.02 E 11.25", "47.02N 11.25E", "47,02° N, 11,25° O", "E 11.25 N 47.02"),
        *("47°01’12”N 11°15’00”E", "47°01‘12“N 11°15´00´´E", "47°01'12.0\"N 11°15'00.0\"E"),
        *("geo:47.02,11.25", "geo:47.02,11.25,600;u=10", "geo:0,0?q=47.02,11.25(Alm)"),
        "https://www.google.com/maps/@47.02,11.25,15z",
        "https://www.google.at/maps/place/Alm/@47.1,11.3,14z/data=!3m1!4b1!8m2!3d47.02!4d11.25",
        "https://www.google.com/maps/search/?api=1&query=47.02%2C11.25",
        "https://www.openstreetmap.org/#map=15/47.02/11.25",
        "https://www.openstreetmap.org/?mlat=47.02&mlon=11.25#map=9/47.5/11.5",
        "https://maps.apple.com/?ll=47.02,11.25&q=Alm",
        "https://www.bing.com/maps?cp=47.02%7E11.25&lvl=11.0",
    ],
)
def test_pasted_coordinates(tmp_path, cell):
    rows = [["name", "Koordinaten", "lat", "lon"], ["A", cell, "", ""], ["B", "", cell, ""]]
    stations = as_csv([*rows, ["C", "", "S 1° 30.0", "W 2° 15.0"]])
    found = read_draft(write_edition(tmp_path, stations=stations)).edition.stations
    assert [(s.lat, s.lon) for s in found] == [(47.02, 11.25), (47.02, 11.25), (-1.5, -2.25)]


@pytest.mark.parametrize("cell", ["https://maps.app.goo.gl/a1", "N 47 N 11", "N 47.5 30 E 11"])
def test_what_is_no_position_is_not_guessed(tmp_path, cell):
    places = as_csv([["name", "station", "Koordinaten"], ["Alm", "hof", cell]])
    findings = read_draft(write_edition(tmp_path, places=places)).findings
    assert [(finding.code, finding.line) for finding in findings] == [("bad-number", 2)]


GPX = """<gpx version="1.1" creator="x" xmlns="http://www.topografix.com/GPX/1/1"
 xmlns:ogr="http://osgeo.org/gdal">
<wpt lat="47.02" lon="11.25"><name>Alm</name><desc>Es gibt Käse.</desc>
<extensions><ogr:station>hof</ogr:station><ogr:text_en>Cheese.</ogr:text_en></extensions></wpt>
<trk><name>Tour</name><trkseg><trkpt lat="47" lon="11"/><trkpt lat="47.1" lon="11"/></trkseg></trk>
</gpx>"""


def test_gpx_with_a_track_a_description_and_extensions(tmp_path):
    (place,) = places_of(tmp_path, "places.gpx", GPX)
    assert (place.station, place.text) == ("hof", {"de": "Es gibt Käse.", "en": "Cheese."})


def test_kml_with_folders_and_html(tmp_path):
    def folder(name, description):
        point = "<Point><coordinates>11.25,47.02</coordinates></Point>"
        text = f"<name>{name} 1</name><description><![CDATA[{description}]]></description>"
        return f"<Folder><name>{name}</name><Placemark>{text}{point}</Placemark></Folder>"

    folders = folder("Burgen", "Musik.<br>Im <b>Mai</b> &amp; Juni.") + folder("Ruinen", "1 < 2")
    folders += folder("Stationen", "")
    kml = f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{folders}</Document></kml>'
    places = places_of(tmp_path, "places.kml", kml)
    assert [(p.name, p.text["de"]) for p in places] == [
        ("Burgen 1", "Musik. Im Mai & Juni."),
        ("Ruinen 1", "1 < 2"),
    ]


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ('title = "Talfahrt“', "Talfahrt"),
        ("title = „Talfahrt“  # neu", "Talfahrt"),
        ('title = { de = "Tal”, en = “Valley” }', {"de": "Tal", "en": "Valley"}),
        ('title = "Das „Tal“, oder „Tal“"', "Das „Tal“, oder „Tal“"),
    ],
)
def test_curly_quotation_marks_in_settings(line, value):
    assert read_toml(SourceFile("e.toml", f"{line}\nformat = 1\n".encode())).data["title"] == value


def test_a_text_that_is_not_closed():
    with pytest.raises(Problem, match=r"(?s)e.toml:1: .* no closing quotation mark.*straight"):
        read_toml(SourceFile("e.toml", 'title = "Das „Tal“\nformat = 1\n'.encode()))


@pytest.mark.parametrize(
    "line",
    [
        *(b"access_code = K7RM-7319", b"access_code = 73197319", b'access_code = "K7RM-7319'),
        *(b"access_code: K7RM-7319", b'access_code = ["7319"]', b"Access-Code = K7RM-7319"),
        'publisher = "Ö"\naccess_code = "7319'.encode() + b'\xd67319"',
    ],
)
def test_no_finding_repeats_the_access_code(tmp_path, line):
    settings = write_edition(tmp_path) / "edition.toml"
    settings.write_bytes(settings.read_bytes() + b"[site]\n" + line)
    findings = findings_of(tmp_path)
    assert findings and "7319" not in str(findings)
