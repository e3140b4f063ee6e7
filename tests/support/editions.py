"""Writes small editions for tests. The default one is a made-up valley that has no errors."""

import csv
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

from dubistamzug.edition.editing.tables import edit_table
from dubistamzug.edition.load import load_edition
from dubistamzug.findings import NOWHERE, Problem
from dubistamzug.resources import SOURCES
from support.folders import write_files

STATIONS = """\
id,name,lat,lon,region
au,Au,47.00,11.00,West
bach,Bach,47.02,11.25,West
dorf,Dorf,47.00,11.50,West
eck,Eck,47.03,11.75,Ost
feld,Feld,47.00,12.00,Ost
gmuend,Gmünd,47.20,11.05,West
hof,Hof,47.22,11.30,West
moos,Moos,47.20,11.55,Ost
ried,Ried,47.21,11.95,Ost
see,St. Jörg am See,46.82,11.30,West
tal,Tal,46.80,11.55,Ost
wald,Wald,46.82,11.85,Ost
"""

ROUTES = """\
id,mode,name,stops
x1,express,Talexpress,au dorf feld
l1,local,Talbahn,au bach dorf eck feld
l2,local,Nordbahn,dorf moos ried
b1,bus,Bergbus,au gmuend hof moos
b2,bus,Seebus,bach see tal wald feld
"""

PLACES = """\
id,name,station,region,text_de,text_en
au,Au,au,West,Hier beginnt das Tal.,The valley begins here.
dorf,Dorf,dorf,West,Hier steigen alle um.,Everyone changes here.
feld,Feld,feld,Ost,Hier endet das Tal.,The valley ends here.
gmuend,Gmünd,gmuend,West,Zwei Bäche treffen sich.,Two streams meet.
hof,Hof,hof,West,Es gibt Käse.,There is cheese.
ried,Ried,ried,Ost,Das Schilf steht hoch.,The reeds stand tall.
see,St. Jörg am See,see,West,Das Wasser ist kalt.,The water is cold.
wald,Wald,wald,Ost,Es riecht nach Harz.,It smells of resin.
"""

PACK_PLACES = """\
id,name,station,region,text_de,text_en
burg,Burg Eck,eck,Ost,Der Turm ist schief.,The tower leans.
moor,Großes Moor,moos,Ost,Bleib auf dem Steg.,Keep to the boardwalk.
muehle,Alte Mühle,bach,West,Das Rad dreht sich.,The wheel turns.
"""


def write_edition(
    folder, *, stations=STATIONS, routes=ROUTES, places=PLACES, actions=None, files=None, **settings
):
    """Returns the folder. Keywords are settings, as in `dice={"count": 3}`.

    `actions=True` copies Austria's action deck. `files` adds files by name; None leaves one out.
    """
    if actions is True:
        actions = (SOURCES / "austria" / "actions.toml").read_text(encoding="utf-8")
    deck = places.strip().count("\n") if isinstance(places, str) else 8
    defaults = {
        "format": 1,
        "subtitle": {"de": "Das Tal", "en": "The Valley"},
        "languages": ["de", "en"],
        "board": {"width": 400, "height": 280},
        "cards": {"count": max(deck, 2)},
        "rules": {"cards_to_win": 2 if deck >= 8 else 1, "max_players": 2},
    }
    contents = {
        "edition.toml": as_toml(_merged(defaults, settings)),
        "stations.csv": stations,
        "routes.csv": routes,
        "places.csv": places,
        "actions.toml": actions,
    }
    return write_files(folder, contents | (files or {}))


def small_edition(folder, **changes):
    """The Edition that `write_edition` writes."""
    return load_edition(write_edition(folder, **changes)).edition


def findings_of(folder, packs=()):
    """What the readers and the content checks find; layout and balance are left out."""
    from dubistamzug.api.validate import checked_edition

    try:
        return list(checked_edition(folder, packs).findings)
    except Problem as problem:
        return list(problem.findings)


def only_finding(folder, **changes):
    """The one finding for the edition that `write_edition` writes."""
    findings = findings_of(write_edition(folder, **changes))
    assert len(findings) == 1, "\n".join(map(str, findings)) or "no finding"
    return findings[0]


def as_read(edition):
    """Stations, routes and places without their origins, to compare two editions."""
    rows = (*edition.stations, *edition.routes, *edition.places)
    return [replace(row, origin=NOWHERE) for row in rows]


def write_pack(folder, *, places=PACK_PLACES, actions=None, files=None, **settings):
    """Returns the folder. For `<edition>/packs/<name>`, the edition's name is filled in."""
    folder = Path(folder)
    defaults = {
        "format": 1,
        "title": {"de": "Ausflüge", "en": "Outings"},
        "mark": folder.name[:3].upper(),
        "edition": folder.parent.parent.name,
        "board_revision": 1,
    }
    contents = {
        "pack.toml": as_toml(defaults | settings),
        "places.csv": places,
        "actions.toml": actions,
    }
    return write_files(folder, contents | (files or {}))


def copy_austria(folder):
    """A copy of the bundled edition, named `austria`, inside this folder."""
    return Path(shutil.copytree(SOURCES / "austria", Path(folder) / "austria"))


def set_cell(documents, table, line, column, value):
    return edit_table(documents, table, changed={line: {column: value}})


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def as_xlsx(**sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_geojson(*features, **members):
    """Each feature is its properties and coordinates: one pair for a point, more for a line."""
    listed = [
        {
            "type": "Feature",
            "properties": properties,
            "geometry": {
                "type": "LineString" if isinstance(coordinates[0], list | tuple) else "Point",
                "coordinates": coordinates,
            },
        }
        for properties, coordinates in features
    ]
    return json.dumps({"type": "FeatureCollection", "features": listed} | members)


def as_toml(settings):
    plain = [f"{k} = {_inline(v)}" for k, v in settings.items() if not isinstance(v, dict)]
    tables = [
        "\n".join([f"\n[{name}]", *(f"{k} = {_inline(v)}" for k, v in table.items())])
        for name, table in settings.items()
        if isinstance(table, dict)
    ]
    return "\n".join(plain + tables) + "\n"


def _inline(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_inline(k)} = {_inline(v)}" for k, v in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _merged(defaults, changes):
    merged = dict(defaults)
    for name, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(merged.get(name), dict)
        merged[name] = merged[name] | value if both_tables else value
    return merged
