"""Lists an author's texts that may differ by language, and what a language still lacks."""

from collections.abc import Collection, Iterator
from dataclasses import fields, is_dataclass
from typing import NamedTuple

from dubistamzug.edition.documents.toml_file import Address
from dubistamzug.edition.locales import LOCALE_ENTRIES, plural_examples
from dubistamzug.edition.model import Edition, Pack, Place, Station
from dubistamzug.edition.settings.fields import Translated
from dubistamzug.edition.wording import FALLBACK_LANGUAGE, bundled_wording, entry_of
from dubistamzug.findings import Origin

_FILE_NAMES = {("site", "video")}


class Text(NamedTuple):
    """`address` leads to it in a TOML file; in a table it is the column's name, less the language.

    `kind` is such as "place.text", and a setting has no `owner`. A text that `is_needed` is missed
    in a language that lacks it.
    """

    key: str
    kind: str
    owner: str
    versions: Translated
    origin: Origin
    address: Address
    is_needed: bool = True

    @property
    def field(self) -> str:
        return self.kind.rpartition(".")[2]

    @property
    def is_in_table(self) -> bool:
        return not str(self.origin.file).endswith(".toml")


def texts_of(edition: Edition) -> Iterator[Text]:
    """Names are not among them, since a name needs no translation."""
    for address, versions in _translated_settings(edition.settings, ()):
        key, kind = "/".join(map(str, address)), ".".join(a for a in address if isinstance(a, str))
        origin, is_needed = edition.origin(*address), address[0] != "site"
        yield Text(f"settings/{key}", kind, "", versions, origin, address, is_needed)
    yield from _deck_texts(edition, "")
    for pack in edition.packs:
        for field, versions in (("title", pack.title), ("description", pack.description)):
            key = f"packs/{pack.id}/{field}"
            yield Text(key, f"pack.{field}", pack.id, versions, pack.origin, (field,))
        yield from _deck_texts(pack, f"packs/{pack.id}/")


def named_rows(edition: Edition) -> dict[str, Station | Place]:
    """By key: the stations, and the cards that do not simply follow their station's name."""
    rows: dict[str, Station | Place] = {f"stations/{s.id}/name": s for s in edition.stations}
    decks = {"": edition.places} | {f"packs/{pack.id}/": pack.places for pack in edition.packs}
    for prefix, places in decks.items():
        for place in places:
            if place.names or place.name != edition.station_by_id[place.station].name:
                rows[f"{prefix}places/{place.id}/name"] = place
    return rows


def _deck_texts(deck: Edition | Pack, prefix: str) -> Iterator[Text]:
    for place in deck.places:
        for field, versions in (("text", place.text), ("about", place.about)):
            key = f"{prefix}places/{place.id}/{field}"
            yield Text(key, f"place.{field}", place.name, versions, place.origin, (field,))
    for number, card in enumerate(deck.actions):
        for field, versions in (("name", card.name), ("text", card.text)):
            key, address = f"{prefix}actions/{card.id}/{field}", ("card", number, field)
            yield Text(key, f"action.{field}", card.id, versions, card.origin, address)


def _translated_settings(value: object, at: Address) -> Iterator[tuple[Address, Translated]]:
    if isinstance(value, tuple):
        for number, item in enumerate(value):
            yield from _translated_settings(item, (*at, number))
    elif is_dataclass(value):
        for field in fields(value):
            address, inner = (*at, field.name), getattr(value, field.name)
            if field.type != Translated:
                yield from _translated_settings(inner, address)
            elif address not in _FILE_NAMES:
                yield address, inner


def translatable_entries() -> list[str]:
    """The wording's entries in order, without plural forms. `new` uses its own only once."""
    keys = (key for key in bundled_wording(FALLBACK_LANGUAGE) if key not in LOCALE_ENTRIES)
    return list(dict.fromkeys(entry_of(key) for key in keys if not key.startswith("new.")))


def missing_wording(language: str, own_keys: Collection[str]) -> list[str]:
    """The entries in which English would show, if only for some counts."""
    english, there = bundled_wording(FALLBACK_LANGUAGE), {*bundled_wording(language), *own_keys}
    absent = english.keys() - there

    def is_missing(entry: str) -> bool:
        lacks_singular = f"{entry}.one" in absent and "one" in plural_examples(language)
        return lacks_singular or there.isdisjoint((entry, f"{entry}.other", f"{entry}.many"))

    return list(filter(is_missing, translatable_entries()))


def missing_texts(edition: Edition, language: str) -> list[Text]:
    written = (text for text in texts_of(edition) if text.is_needed and any(text.versions.values()))
    return [text for text in written if not text.versions.get(language)]
