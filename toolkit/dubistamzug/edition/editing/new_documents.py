"""Writes an edition or a pack that has no files yet, so that loading them gives it back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, Literal

from dubistamzug.edition.decks.packs import PACK_FILE
from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.toml_file import FORMAT, SETTINGS_FILE
from dubistamzug.edition.editing.delimited import csv_bytes
from dubistamzug.edition.editing.settings import toml_bytes
from dubistamzug.edition.editing.workbooks import xlsx_bytes
from dubistamzug.edition.model import (
    ActionCard,
    Edition,
    Effect,
    Pack,
    Place,
    Route,
    Station,
    Waypoint,
)
from dubistamzug.edition.modes import COLOUR_OF
from dubistamzug.edition.settings import FileSettings, Settings
from dubistamzug.edition.settings.fields import Translated
from dubistamzug.edition.tables.cells import as_text

TableForm = Literal["csv", "xlsx"]
OwnColumns = Mapping[str, Mapping[str, str]]
"""An author's own columns: by a place's id, its cells by their headings."""

_ALWAYS_WRITTEN = {
    *("format", "title", "subtitle", "languages", "board.width", "board.height", "cards.count"),
    *("dice.count", "dice.faces", "rules.cards_to_win", "rules.max_players"),
}
"""What authors most often change stands in the file even at its default."""

_PACK_COMMENTS = {
    "mark": "Up to three letters on each face, to sort the pack out again.",
    "edition": "The printed board that these cards fit.",
}
_ACTIONS_COMMENT = (
    'The action deck. A card is played on your own roll (roll = "own") or on another’s ("other").'
)


def new_documents(edition: Edition) -> Documents:
    """Tables in the standard form, beside the edition's assets under their own names."""
    languages = edition.settings.languages
    files = {file.name: file.data for file in _files_in(vars(edition.assets))}
    files[SETTINGS_FILE] = _settings(
        replace(edition.settings, files=FileSettings()), edition.titles
    )
    stations = [
        {"id": s.id, "name": s.name, "lat": s.lat, "lon": s.lon, "region": s.region}
        | _translations(s, languages)
        for s in edition.stations
    ]
    files["stations.csv"] = _table(stations, always=["id", "name", "lat", "lon", "region"])
    files["routes.csv"] = _table(
        list(map(_route_row, edition.routes)), always=["id", "mode", "name", "stops", "via"]
    )
    files |= _deck_files(edition.places, edition.actions, languages, {})
    for pack in edition.packs:
        files |= {f"packs/{pack.id}/{n}": data for n, data in pack_files(pack, languages).items()}
    return Documents(files, edition.name)


def pack_files(
    pack: Pack,
    languages: Sequence[str],
    own_columns: OwnColumns | None = None,
    form: TableForm = "csv",
) -> dict[str, bytes]:
    """By their path within the pack's folder."""
    settings = {
        "format": FORMAT,
        "title": pack.title,
        "description": pack.description or dict.fromkeys(languages, ""),
        "mark": pack.mark,
        "edition": pack.edition,
        "board_revision": pack.board_revision,
    }
    deck = _deck_files(pack.places, pack.actions, languages, own_columns or {}, form)
    return {PACK_FILE: toml_bytes(settings, comments=_PACK_COMMENTS), **deck}


def _files_in(value: object) -> Iterator[SourceFile]:
    if isinstance(value, SourceFile):
        yield from (value, *value.companions)
    elif isinstance(value, tuple | Mapping):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _files_in(part)


def _settings(settings: Settings, titles: Translated) -> bytes:
    values, tables = {}, dict[str, Any]()
    for name, value in _chosen(settings).items():
        if is_dataclass(value):
            tables[name] = _chosen(value, f"{name}.")
        elif name != "credits":
            values[name] = value
    values["title"] = titles or settings.title
    return toml_bytes(values, tables | {"credits": list(map(_chosen, settings.credits))})


def _chosen(table: Any, prefix: str = "") -> dict[str, Any]:
    default = type(table)()
    return {
        field.name: value
        for field in fields(table)
        if (value := getattr(table, field.name)) != getattr(default, field.name)
        or is_dataclass(value)
        or prefix + field.name in _ALWAYS_WRITTEN
    }


def _table(
    rows: Sequence[Mapping[str, object]], always: Sequence[str], form: TableForm = "csv"
) -> bytes:
    """Other columns are written only if some row fills them."""
    names = dict.fromkeys(name for row in rows for name in row) or dict.fromkeys(always)
    used = [n for n in names if n in always or any(row.get(n, "") != "" for row in rows)]
    grid: list[Sequence[Any]] = [used, *([row.get(name, "") for name in used] for row in rows)]
    return xlsx_bytes("places", grid) if form == "xlsx" else csv_bytes(grid)


def via_text(via: Mapping[tuple[str, str], Sequence[Waypoint]]) -> str:
    return "; ".join(
        f"{start}>{end}: "
        + " ".join(p if isinstance(p, str) else ",".join(map(as_text, p)) for p in points)
        for (start, end), points in via.items()
    )


def _route_row(route: Route) -> dict[str, object]:
    stops, via = " ".join(route.stops), via_text(route.via)
    return {"id": route.id, "mode": route.mode, "name": route.name, "stops": stops, "via": via}


def _deck_files(
    places: Sequence[Place],
    actions: Sequence[ActionCard],
    languages: Sequence[str],
    own_columns: OwnColumns,
    form: TableForm = "csv",
) -> dict[str, bytes]:
    texts = [f"text_{language}" for language in languages]
    always = ["id", "name", "station", "region", *texts, "lat", "lon", "picture", "picture_credit"]
    rows = [{**_place_row(p, languages), **own_columns.get(p.id, {})} for p in places]
    files = {f"places.{form}": _table(rows, always, form)}
    files |= {_picture_name(place): place.picture.data for place in places if place.picture}
    if actions:
        cards = {"card": list(map(_action_entry, actions))}
        files["actions.toml"] = toml_bytes({"format": FORMAT}, cards, {"format": _ACTIONS_COMMENT})
    return files


def _place_row(place: Place, languages: Sequence[str]) -> dict[str, object]:
    lat, lon = place.position or ("", "")
    return {
        "id": place.id,
        "name": place.name,
        "station": place.station,
        "region": place.region,
        **_translations(place, languages),
        **{f"text_{code}": place.text.get(code, "") for code in languages},
        **{f"about_{code}": place.about.get(code, "") for code in languages},
        "lat": lat,
        "lon": lon,
        "picture": _picture_name(place),
        "picture_credit": place.picture_credit,
        "layout": place.layout or "",
        "focus": str(place.focus or ""),
        **source_cells(place),
    }


def source_cells(place: Place) -> dict[str, str]:
    """Where a place's texts and picture come from."""
    return {
        "picture_source": place.picture_source,
        "text_credit": place.text_credit,
        **{f"source_{code}": address for code, address in place.source.items()},
        "wikidata": place.wikidata,
    }


def _translations(row: Station | Place, languages: Sequence[str]) -> dict[str, object]:
    kinds = {"name": row.names, "region": row.regions}
    return {f"{kind}_{code}": kinds[kind].get(code, "") for kind in kinds for code in languages}


def _picture_name(place: Place) -> str:
    return f"pictures/{place.id}{place.picture.suffix}" if place.picture else ""


def _action_entry(card: ActionCard) -> dict[str, object]:
    entry = {name: getattr(card, name) for name in ("id", "copies", "roll", "name", "text")}
    return entry | {"effects": list(map(_effect_entry, card.effects))}


def _effect_entry(effect: Effect) -> dict[str, object]:
    colour = effect.mode and COLOUR_OF[effect.mode]
    count = None if (effect.kind, effect.count) == ("restore", 1) else effect.count
    entry = {"do": effect.kind, "colour": colour, "count": count, "up_to": effect.up_to}
    return {name: value for name, value in entry.items() if value}
