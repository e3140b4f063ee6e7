"""Takes many cards in at once: cells pasted from a spreadsheet, workbooks, and photos."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from dubistamzug.edition.decks.pack_import import own_columns
from dubistamzug.edition.decks.places import place_schema
from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.folder import given_file
from dubistamzug.edition.editing.delimited import csv_bytes
from dubistamzug.edition.editing.tables import edit_table, table_of
from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.network.stations import StationIndex
from dubistamzug.edition.spelling import key
from dubistamzug.edition.tables import ENDINGS, Row, Table, TableOptions, read_grid, read_table
from dubistamzug.edition.tables.cells import number
from dubistamzug.edition.tables.header import recognised
from dubistamzug.edition.tables.positions import POSITION_COLUMNS, read_positions
from dubistamzug.findings import NOWHERE, Code, Finding, Origin, Problem, fails
from dubistamzug.studio.edits.cards import Cells, location, photo_files, photo_name
from dubistamzug.studio.edits.decks import find_card, find_pack, free_id, with_count
from dubistamzug.studio.uploads import PHOTO_ENDINGS

NOTHING = Code("studio-no-cards", "error", "What was dropped holds neither places nor photos.")

_NOT_COPIED = {"id", "station", "wkt", *(column.name for column in POSITION_COLUMNS)}
_LENIENT = TableOptions(lenient=True)
_WORDS_OF_A_SENTENCE = 4


def paste_cards(
    edition: Edition, deck: str, text: str, card: str = "", column: str = ""
) -> Documents:
    """With a `column`, the lines fill it from `card` downwards, as in a spreadsheet."""
    grid = _grid(text)
    if not column:
        return _merged(edition, deck, _rows(edition, _with_headings(edition, grid)), [])
    pack = find_pack(edition, deck)
    places = (pack or edition).places
    below = places[places.index(find_card(edition, deck, card)) :]
    cells = {
        p.origin.line or 0: {column: " ".join(row)} for p, row in zip(below, grid, strict=False)
    }
    return edit_table(edition.documents, table_of(edition, "places", pack), changed=cells)


def import_cards(edition: Edition, deck: str, uploads: Sequence[Path]) -> Documents:
    """A photo goes to the card that names it or has its name, or makes one for a known place."""
    rows: list[Cells] = []
    photos: list[SourceFile] = []
    for file in map(given_file, uploads):
        if file.suffix in PHOTO_ENDINGS:
            photos.append(file)
        elif file.suffix in ENDINGS:
            rows += _rows(edition, _headed(edition, file))
    if not (rows or photos):
        message, hint = "there are neither places nor photos here", "Drop a table or photos."
        raise Problem(NOTHING.at(Origin(uploads[0].name if uploads else None), message, hint))
    return _merged(edition, deck, rows, photos)


def remarks(edition: Edition, text: str, uploads: Sequence[Path]) -> dict[str, list[str]]:
    """What of pasted or dropped tables is on no card: columns, photos and stations, by name."""
    files = [_headed(edition, given_file(p)) for p in uploads if p.suffix.lower() in ENDINGS]
    files += [_with_headings(edition, _grid(text))] if text else []
    tables = [_read(edition, file, []) for file in files]
    rows, index = [row for table, _ in tables for row in table.rows], StationIndex(edition.stations)
    photos = {_stem(path.name) for path in uploads}
    pictured = {key(place.name) for place in edition.all_places if place.picture}
    found = {
        "unused": [h for _, own in tables for h in own.values() if not h.startswith("own ")],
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


def _grid(text: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline=""), delimiter="\t"))


def _headed(edition: Edition, file: SourceFile) -> SourceFile:
    """A sheet that begins with its first place gets headings."""
    schema = place_schema(edition.settings.languages)
    with suppress(Problem):
        if "name" in read_table(file, schema, _LENIENT, []).columns:
            return file
    return _with_headings(edition, [row for _, row in read_grid(file, schema, _LENIENT).records])


def _with_headings(edition: Edition, grid: Sequence[Sequence[str]]) -> SourceFile:
    """Without any, the first column of words has the names, and the wordiest other the texts."""
    rows, languages = [row for row in grid if "".join(row).strip()], edition.settings.languages
    width = max(map(len, rows), default=0)
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    known = recognised(rows[0], place_schema(languages), _LENIENT) if rows else {}
    if "name" in known:
        return SourceFile("table.csv", csv_bytes(rows))
    columns = {
        n: [cell for cell in cells if cell] for n, cells in enumerate(zip(*rows, strict=True))
    }
    numeric = [n for n, cells in columns.items() if all(number(c) is not None for c in cells)]
    degrees = [n for n in numeric if any((number(cell) or 0) % 1 for cell in columns[n])]
    words, index = [n for n in columns if n not in numeric], StationIndex(edition.stations)
    names = dict(zip(degrees, ("lat", "lon"), strict=False)) if len(degrees) == 2 else {}
    for n in words[1:]:
        if sum(bool(index.find(cell)) for cell in columns[n]) > len(columns[n]) / 2:
            names[n] = "station" if "station" not in names.values() else "region"
        elif all(cell.lower().endswith(PHOTO_ENDINGS) for cell in columns[n]):
            names[n] = "picture"
    if prose := [n for n in words[1:] if n not in names]:
        names[max(prose, key=lambda n: len("".join(columns[n])))] = f"text_{languages[0]}"
    names |= dict.fromkeys(words[:1], "name")
    headings = [names.get(n, f"own {n}") for n in columns]
    return SourceFile("table.csv", csv_bytes([headings, *(rows[1:] if len(known) > 1 else rows)]))


def _read(
    edition: Edition, file: SourceFile, findings: list[Finding]
) -> tuple[Table, dict[int, str]]:
    """With its other columns. If no heading says text, the one that holds sentences is taken."""
    languages = edition.settings.languages
    schema = place_schema(languages)
    table = read_table(file, schema, _LENIENT, findings)
    others = own_columns(table, schema)

    def words(at: int) -> float:
        cells = [row.raw[at] for row in table.rows if at < len(row.raw) and row.raw[at].strip()]
        return sum(len(cell.split()) for cell in cells) / len(cells)

    if others and not any(f"text_{code}" in table.columns for code in languages):
        at = max(others, key=lambda at: ("text" in key(others[at]), words(at)))
        if "text" in key(others[at]) or words(at) >= _WORDS_OF_A_SENTENCE:
            options = replace(_LENIENT, columns={f"text_{languages[0]}": others[at]})
            with suppress(Problem):  # A column without a heading cannot be named.
                table = read_table(file, schema, options, [])
    return table, own_columns(table, schema)


def _rows(edition: Edition, file: SourceFile) -> list[Cells]:
    findings: list[Finding] = []
    table, others = _read(edition, file, findings)
    positions = read_positions(table, _LENIENT, findings, required=False)
    if fails(findings):
        raise Problem(*findings)
    index, rows = StationIndex(edition.stations), []
    for row, position in zip(table.rows, positions, strict=True):
        cells: Cells = {c: v for c, v in row.cells.items() if v and c not in _NOT_COPIED}
        stations = index.find(row["station"]) if row["station"] else []
        if position or stations:
            cells |= location(edition, stations[0] if stations else "", position)
        elif row["station"]:
            named, own = _located(edition, [row["station"], row["name"]])
            cells |= named or own or {"station": row["station"]}
        cells |= {heading: row.raw[at] for at, heading in others.items() if at < len(row.raw)}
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
