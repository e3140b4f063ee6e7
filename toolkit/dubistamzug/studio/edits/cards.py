"""Edits one card."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath

from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.folder import given_file
from dubistamzug.edition.editing.delimited import Value
from dubistamzug.edition.editing.tables import add_row, edit_table, remove_row, table_of
from dubistamzug.edition.model import Coordinate, Edition, Focus, Pack
from dubistamzug.edition.spelling import slug
from dubistamzug.edition.sphere import nearest
from dubistamzug.findings import Origin, Problem
from dubistamzug.graphics.pictures import UnreadablePictureError, decode, flattened
from dubistamzug.pieces.cards.pictures import UNREADABLE
from dubistamzug.studio.edits.decks import (
    find_card,
    find_pack,
    folder_of,
    free_id,
    with_count,
)

PHOTO_PIXELS = 2000
"""On its longer side: enough for the largest card, and for the site."""

Cells = dict[str, Value]


def add_card(
    edition: Edition, deck: str, name: str, station: str = "", position: Sequence[float] = ()
) -> Documents:
    row = {"id": free_id(name, (place.id for place in edition.all_places), "ort"), "name": name}
    table = table_of(edition, "places", find_pack(edition, deck))
    documents = add_row(edition.documents, table, row | location(edition, station, position))
    return with_count(edition, documents, deck, 1)


def propose_cards(edition: Edition, deck: str, region: str, count: int) -> Documents:
    """For well-spread stations that have no card yet, each with a plain text."""
    from dubistamzug.api.pack import proposed_places  # It loads geopandas.

    ids, rows = [place.id for place in edition.all_places], list[Cells]()
    for place in proposed_places(edition, region, count, []):
        ids.append(free_id(place.name, ids, "ort"))
        texts = {f"text_{language}": text for language, text in place.text.items()}
        rows.append({"id": ids[-1], "name": place.name, "station": place.station, **texts})
    table = table_of(edition, "places", find_pack(edition, deck))
    return with_count(edition, edit_table(edition.documents, table, added=rows), deck, len(rows))


def set_card(edition: Edition, deck: str, card: str, cells: Mapping[str, Value]) -> Documents:
    place = find_card(edition, deck, card)
    # A row may owe its id and its station to its name, and must not lose them with it.
    kept: Cells = {"id": place.id, "station": place.station} if "name" in cells else {}
    row = {column: value for column, value in kept.items() if value} | dict(cells)
    table = table_of(edition, "places", find_pack(edition, deck))
    return edit_table(edition.documents, table, changed={place.origin.line or 0: row})


def place_card(
    edition: Edition, deck: str, card: str, station: str = "", position: Sequence[float] = ()
) -> Documents:
    return set_card(edition, deck, card, {"region": ""} | location(edition, station, position))


def remove_card(edition: Edition, deck: str, card: str) -> Documents:
    table = table_of(edition, "places", find_pack(edition, deck))
    line = find_card(edition, deck, card).origin.line or 0
    return with_count(edition, remove_row(edition.documents, table, line), deck, -1)


def set_photo(edition: Edition, deck: str, card: str, upload: Path) -> Documents:
    cells, files = photo_files(given_file(upload), find_pack(edition, deck))
    return set_card(edition, deck, card, cells).with_files(files)


def crop_photo(edition: Edition, deck: str, card: str, focus: Sequence[float]) -> Documents:
    return set_card(edition, deck, card, {"focus": str(Focus(*focus))})


def location(edition: Edition, station: str, position: Sequence[float] | None) -> Cells:
    """The cells that say where a place is. A position alone takes the nearest station."""
    if not position:
        return {"station": station, "lat": "", "lon": ""}
    served = [s for s in edition.stations if edition.modes_at[s.id]] or edition.stations
    point = Coordinate(*position)
    return {"station": station or nearest(point, served).id, "lat": point.lat, "lon": point.lon}


def photo_files(photo: SourceFile, pack: Pack | None) -> tuple[Cells, dict[str, bytes]]:
    """The cells and the file for a card's photo: upright, and without the camera's notes."""
    name = PureWindowsPath(photo.name)
    try:
        pixels = flattened(decode(photo.data, PHOTO_PIXELS))
    except UnreadablePictureError as error:
        message = f"{name.name} {error.cause}"
        raise Problem(UNREADABLE.at(Origin(name.name), message, error.cure)) from None
    pixels.thumbnail((PHOTO_PIXELS, PHOTO_PIXELS))
    pixels.save(file := io.BytesIO(), "JPEG", quality=90)
    own = photo_name(photo)
    cells: Cells = {"picture": own, "picture_source": "", "focus": ""}
    return cells, {folder_of(pack) + own: file.getvalue()}


def photo_name(photo: SourceFile) -> str:
    """By its content too, so that a new photo never takes the place of another."""
    return f"pictures/{slug(PureWindowsPath(photo.name).stem)[:40]}-{photo.digest[:6]}.jpg"
