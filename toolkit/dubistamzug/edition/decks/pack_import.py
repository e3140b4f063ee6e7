"""Takes an author's own table or geodata into a new pack, or into one that exists already."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from itertools import chain, count
from pathlib import Path

from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.decks.packs import PACK_FILE
from dubistamzug.edition.decks.places import Locator, PlaceReader, place_schema
from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.documents.folder import Folder, given_file
from dubistamzug.edition.documents.locate import find_table
from dubistamzug.edition.model import Edition, Pack, Place
from dubistamzug.edition.network.stations import StationIndex
from dubistamzug.edition.spelling import listed
from dubistamzug.edition.sphere import nearest
from dubistamzug.edition.tables import Schema, Table, TableOptions
from dubistamzug.edition.tables.cells import clean
from dubistamzug.edition.tables.header import recognised
from dubistamzug.edition.tables.identity import MISSING_VALUE
from dubistamzug.findings import Code, Finding, Origin, Problem, fails

OWN_COLUMNS = Code("own-columns", "info", "`pack new` kept columns that no card shows.")

PACK_UPDATED = Code("pack-updated", "info", "A table was imported into an existing pack.")

EARLIER = "earlier"


def import_places(
    edition: Edition, path: Path, options: TableOptions, findings: list[Finding], locate: Locator
) -> tuple[tuple[Place, ...], dict[str, dict[str, str]]]:
    """The places, and by their ids the cells of the columns that mean nothing to the toolkit."""
    file, languages = given_file(path), edition.settings.languages
    reader = PlaceReader(
        Folder(Path(file.name).parent), languages, StationIndex(edition.stations), findings, locate
    )
    with attempt(findings):
        places, table = reader.read_with_table(file, options)
        if not (places or fails(findings)):
            raise Problem(MISSING_VALUE.at(file.origin(), "there are no places", "Add a row each."))
        if own := own_columns(table, place_schema(languages)):
            message = f"these columns are copied, but are on no card: {listed(own.values(), 20)}"
            hint = (
                "To use one, name it, as in --column text_de=HEADING. "
                "Delete private ones before you pass the pack on."
            )
            findings.append(OWN_COLUMNS.at(table.origin, message, hint))
        return places, {
            place.id: {own[at]: clean(cell) for at, cell in enumerate(row.raw) if at in own}
            for place, row in zip(places, table.rows, strict=True)
        }
    raise Problem(*findings)


def own_columns(table: Table, schema: Schema) -> dict[int, str]:
    """By position, a heading that is unique and cannot be taken for one of ours."""
    filled = {at for row in table.rows for at, cell in enumerate(row.raw) if cell.strip()}
    own: dict[int, str] = {}
    for at in sorted(filled - set(table.positions.values())):
        heading = "".join(table.headings[at : at + 1]) or "column"
        names = chain([heading], (f"own {number} {heading}" for number in count(1)))
        unused = (name for name in names if name not in own.values())
        own[at] = next(name for name in unused if not recognised([name], schema, TableOptions()))
    return own


def updated_places(edition: Edition, pack: Pack, places: Sequence[Place]) -> tuple[Place, ...]:
    """The table says which cards there are. What it leaves blank stays as the pack has it."""
    before = {place.card_key: place for place in pack.places}

    def updated(place: Place) -> Place:
        if not (old := before.get(place.card_key)):
            return place
        values = {field.name: getattr(place, field.name) for field in fields(place)}
        for name, value in values.items():
            if isinstance(value, Mapping):
                values[name] = {**getattr(old, name), **value}
            elif not value and name != "position":
                values[name] = getattr(old, name)
        is_nearest = (
            place.position and nearest(place.position, edition.stations).id == place.station
        )
        if is_nearest and place.position == old.position and old.station:
            values |= {"station": old.station}
        return replace(place, **values)

    return tuple(map(updated, places))


def updated_files(
    old: Pack, new: Pack, home: Path, files: Mapping[str, bytes], findings: list[Finding]
) -> Documents:
    """Ready to be saved. pack.toml and the actions stay, and the old table is put aside."""
    folder = Folder(home)
    table = find_table(folder, "places", [])
    fresh = {n: data for n, data in files.items() if n not in (PACK_FILE, "actions.toml")}
    saved = {name: folder.file(name).data for name in (*fresh, table.name) if folder.has(name)}
    replaced = {name: data for name, data in saved.items() if fresh.get(name) != data}
    shelf = next(path for n in count(1) if not (home / (path := f"{EARLIER}/{n}")).exists())
    fresh |= {f"{shelf}/{name}": data for name, data in replaced.items()}
    kept = {place.card_key for place in new.places}
    message = "the pack now follows this table" if replaced else "the pack is unchanged"
    if gone := [place.name for place in old.places if place.card_key not in kept]:
        message += f", and no longer has {listed(gone)}"
    hint = f"Its earlier table is kept in {shelf}/." if replaced else ""
    findings.append(PACK_UPDATED.at(Origin(new.places[0].origin.file), message, hint))
    return Documents(fresh, home.name, home, saved)
