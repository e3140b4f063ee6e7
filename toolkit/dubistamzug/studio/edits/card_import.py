"""Takes many cards in at once: cells pasted from a spreadsheet, workbooks, and photos."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from dubistamzug.edition.decks.places import place_schema
from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.folder import given_file
from dubistamzug.edition.editing.tables import edit_table, table_of
from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.network.stations import StationIndex
from dubistamzug.edition.spelling import key
from dubistamzug.edition.tables import GEODATA_ENDINGS, TABLE_ENDINGS, Row, Table, read_table
from dubistamzug.edition.tables.positions import POSITION_COLUMNS, read_positions
from dubistamzug.findings import NOWHERE, Code, Finding, Origin, Problem, fails
from dubistamzug.studio.edits.card_columns import (
    LENIENT,
    Sheet,
    dropped_sheet,
    pasted_rows,
    pasted_sheet,
)
from dubistamzug.studio.edits.cards import Cells, location, photo_files, photo_name
from dubistamzug.studio.edits.decks import find_card, find_pack, free_id, with_count
from dubistamzug.studio.uploads import PHOTO_ENDINGS

NOTHING = Code("studio-no-cards", "error", "What was dropped holds neither places nor photos.")

_NOT_COPIED = {"id", "station", "wkt", *(column.name for column in POSITION_COLUMNS)}
_ROWS_SHOWN = 6

Choice = Mapping[str, Any]
"""The author's word on the first table: `has_headings` and `roles`, as a Sheet has them."""


def paste_cards(
    edition: Edition,
    deck: str,
    text: str,
    card: str = "",
    column: str = "",
    choice: Choice | None = None,
) -> Documents:
    """With a `column`, the lines fill it from `card` downwards, as in a spreadsheet."""
    if not column:
        return _merged(edition, deck, _rows(edition, text, (), choice), [])
    pack, grid = find_pack(edition, deck), pasted_rows(text)
    places = (pack or edition).places
    below = places[places.index(find_card(edition, deck, card)) :]
    cells = {
        p.origin.line or 0: {column: " ".join(row)} for p, row in zip(below, grid, strict=False)
    }
    return edit_table(edition.documents, table_of(edition, "places", pack), changed=cells)


def import_cards(
    edition: Edition, deck: str, uploads: Sequence[Path], choice: Choice | None = None
) -> Documents:
    """A photo goes to the card that names it or has its name, or makes one for a known place."""
    rows = _rows(edition, "", uploads, choice)
    photos = [given_file(path) for path in uploads if path.suffix.lower() in PHOTO_ENDINGS]
    if not (rows or photos):
        message, hint = "there are neither places nor photos here", "Drop a table or photos."
        raise Problem(NOTHING.at(Origin(uploads[0].name if uploads else None), message, hint))
    return _merged(edition, deck, rows, photos)


def column_question(edition: Edition, text: str, uploads: Sequence[Path]) -> Choice | None:
    """The top of the first table with a guess at its columns, unless its headings say it all."""
    for sheet in _sheets(edition, text, uploads, None)[:1]:
        if sheet.is_guessed:
            return {
                "rows": sheet.rows[:_ROWS_SHOWN],
                "more": len(sheet.rows[_ROWS_SHOWN:]),
                "has_headings": sheet.has_headings,
                "roles": sheet.roles,
            }
    return None


def remarks(
    edition: Edition, text: str, uploads: Sequence[Path], choice: Choice | None = None
) -> dict[str, list[str]]:
    """What of pasted or dropped tables is on no card: columns, photos and stations, by name."""
    unasked = _sheets(edition, text, uploads, choice)[bool(choice) :]
    rows = [row for table in _tables(edition, text, uploads, choice, []) for row in table.rows]
    index, photos = StationIndex(edition.stations), {_stem(path.name) for path in uploads}
    pictured = {key(place.name) for place in edition.all_places if place.picture}
    found = {
        "unused": [heading for sheet in unasked for heading in sheet.unused],
        "missing": [
            PureWindowsPath(row["picture"]).name
            for row in rows
            if _stem(row["picture"]) not in photos and key(row["name"]) not in pictured
        ],
        "off_board": [row["station"] for row in rows if not index.find(row["station"])],
    }
    return {kind: list(dict.fromkeys(filter(None, names))) for kind, names in found.items()}


def is_spare_photo(edition: Edition, deck: str, upload: Path) -> bool:
    """Whether it is on no card of the deck."""
    if upload.suffix.lower() not in PHOTO_ENDINGS:
        return False
    name, places = photo_name(given_file(upload)), (find_pack(edition, deck) or edition).places
    return not any(place.picture and place.picture.name.endswith(name) for place in places)


def _sheets(
    edition: Edition, text: str, uploads: Sequence[Path], choice: Choice | None
) -> list[Sheet]:
    sheets = [pasted_sheet(edition, text)] if text else []
    sheets += [dropped_sheet(edition, file) for file in _files(uploads, TABLE_ENDINGS)]
    if choice:
        sheets[0] = sheets[0]._replace(has_headings=choice["has_headings"], roles=choice["roles"])
    return sheets


def _files(uploads: Sequence[Path], endings: Sequence[str]) -> list[SourceFile]:
    return [given_file(path) for path in uploads if path.suffix.lower() in endings]


def _tables(
    edition: Edition,
    text: str,
    uploads: Sequence[Path],
    choice: Choice | None,
    findings: list[Finding],
) -> list[Table]:
    files = [sheet.as_table() for sheet in _sheets(edition, text, uploads, choice)]
    files += _files(uploads, GEODATA_ENDINGS)
    schema = place_schema(edition.settings.languages)
    return [read_table(file, schema, LENIENT, findings) for file in files]


def _rows(
    edition: Edition, text: str, uploads: Sequence[Path], choice: Choice | None
) -> list[Cells]:
    findings: list[Finding] = []
    located = [
        pair
        for table in _tables(edition, text, uploads, choice, findings)
        for pair in zip(
            table.rows, read_positions(table, LENIENT, findings, required=False), strict=True
        )
    ]
    if fails(findings):
        raise Problem(*findings)
    index, rows = StationIndex(edition.stations), []
    for row, position in located:
        cells: Cells = {c: v for c, v in row.cells.items() if v and c not in _NOT_COPIED}
        stations = index.find(row["station"]) if row["station"] else []
        if position or stations:
            cells |= location(edition, stations[0] if stations else "", position)
        elif row["station"]:
            # Where that station lies tells which of the board's is nearest, not where the place is.
            named, own = _located(edition, [row["station"], row["name"]])
            nearest = named and location(edition, str(named["station"]), None)
            cells |= nearest or own or {"station": row["station"]}
        if row["name"]:
            rows.append(cells)
    return rows


def _merged(
    edition: Edition, deck: str, rows: Sequence[Cells], photos: Sequence[SourceFile]
) -> Documents:
    """A row changes the card of its name, if there is one."""
    pack = find_pack(edition, deck)
    known: dict[str, Place] = {key(place.name): place for place in (pack or edition).places}
    cards: dict[str, Cells] = {}
    for row in rows:
        cards.setdefault(key(str(row["name"])), {}).update(row)
    named = {_stem(str(row.pop("picture"))): n for n, row in cards.items() if "picture" in row}
    named |= {key(place.id): name for name, place in known.items() if key(place.id) not in known}
    files: dict[str, bytes] = {}
    for photo in photos:
        name, title = _owner(_stem(photo.name), named, [*cards, *known]), _title(photo.name)
        if name not in cards and name not in known:
            if any(map(str.isdigit, title)) or not (where := _located(edition, [title])[0]):
                continue
            cards[name] = {"name": title, **where}
        cells, file = photo_files(photo, pack)
        cards.setdefault(name, {}).update(cells)
        files |= file
    ids = [place.id for place in edition.all_places]
    added = [row for name, row in cards.items() if name not in known]
    lost = [row for row in added if "station" not in row]
    for row, cells in zip(lost, _located(edition, [str(r["name"]) for r in lost]), strict=True):
        row |= cells
    for row in added:
        ids.append(free_id(str(row["name"]), ids, "ort"))
        row["id"] = ids[-1]
    changed = {known[name].origin.line or 0: row for name, row in cards.items() if name in known}
    table = table_of(edition, "places", pack)
    documents = edit_table(edition.documents, table, changed=changed, added=added)
    return with_count(edition, documents.with_files(files), deck, len(added))


def _located(edition: Edition, names: Sequence[str]) -> list[Cells]:
    """No cells for a name that cannot be found: its card then asks where it is."""
    from dubistamzug.importers.lookup.places import locator_for  # It loads geopandas.

    index = StationIndex(edition.stations)
    others = [Row({"name": name}, NOWHERE) for name in names if len(index.find(name)) != 1]
    spots = locator_for(edition)(others, []) if others and edition.stations else []
    found = {row["name"]: spot for row, spot in zip(others, spots, strict=False)}
    cells = {name: location(edition, "", spot) for name, spot in found.items() if spot}
    cells |= {n: location(edition, ids[0], None) for n in names if len(ids := index.find(n)) == 1}
    return [cells.get(name, {}) for name in names]


def _owner(stem: str, named: dict[str, str], cards: Sequence[str]) -> str:
    """The card of "01 Hallstatt am Abend.jpg" is Hallstatt, as the longest name within it."""
    within = (name for name in cards if name == stem or (len(name) > 3 and name in stem))
    return named.get(stem) or max(within, key=len, default=stem)


def _title(path: str) -> str:
    return PureWindowsPath(path).stem.replace("_", " ").lstrip("0123456789 .-")


def _stem(path: str) -> str:
    return key(PureWindowsPath(path).stem)
