"""Everything to translate into one language, with what a translator needs to know of each."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dubistamzug.edition.locales import plural_examples
from dubistamzug.edition.model import Edition
from dubistamzug.edition.names import in_language, region_names
from dubistamzug.edition.translation.texts import (
    missing_wording,
    named_rows,
    texts_of,
    translatable_entries,
)
from dubistamzug.edition.wording import (
    FALLBACK_LANGUAGE,
    PLACEHOLDER,
    bundled_languages,
    bundled_words,
    counted_keys,
    entry_of,
    load_words,
    own_wording,
)
from dubistamzug.resources import TEMPLATES

WORDING = "wording/"

ROOM = {"name": 30, "subtitle": 40, "place.text": 170, "action.name": 24, "action.text": 80}
"""Characters that fit at the usual size of type."""

_CONTEXT = {
    "subtitle": "Under the title, on board, box and booklet",
    "box.text": "On the box",
    "box.warning": "The warning on the retail box",
    "booklet.remark": "Credits in booklet and site",
    "credits.what": "Credits: what a source has supplied",
    "place.text": "The sentences on the card of {}",
    "place.about": "The paragraph about {} on the site",
    "action.name": "The title of the action card {}",
    "action.text": "What the action card {} does",
    "pack.title": "The title of the pack {}",
    "pack.description": "The pack {} on the site's downloads page",
}


class Line(NamedTuple):
    """`translation` is the present one, if any. A `room` of 0 sets no limit."""

    key: str
    context: str
    original: str
    translation: str
    room: int = 0
    note: str = ""


def source_language(edition: Edition, language: str) -> str:
    others = (code for code in edition.settings.languages if code != language)
    return next(others, FALLBACK_LANGUAGE)


def lines_of(edition: Edition, language: str) -> dict[str, list[Line]]:
    """By the title of their sheet. The edition has this language, if only in its list."""
    source = source_language(edition, language)
    return {
        "Texts": list(_texts(edition, source, language)),
        "Names": list(_names(edition, source, language)),
        "Wording": list(_wording(edition, source, language)),
    }


def _texts(edition: Edition, source: str, language: str) -> Iterator[Line]:
    words = load_words(edition, source)
    for text in texts_of(edition):
        if original := words.pick(text.versions):
            context = _CONTEXT.get(text.kind, f"The setting {text.kind}").format(text.owner)
            present = text.versions.get(language, "")
            yield Line(text.key, context, original, present, ROOM.get(text.kind, 0))


def _names(edition: Edition, source: str, language: str) -> Iterator[Line]:
    original, room, note = in_language(edition, source), ROOM["name"], "Empty keeps the original."
    title = edition.titles.get(language, "")
    yield Line("title", "The game's title", original.settings.title, title, room, note)
    before, after = region_names(edition, source), region_names(edition, language)
    regions = {row.region for row in edition.stations} | {p.region for p in edition.all_places}
    for region in sorted(regions - {""}):
        known = before.get(region, region), after.get(region, "")
        yield Line(f"regions/{region}", "A region, on cards and site", *known, room, note)
    for key, row in named_rows(edition).items():
        is_station = key.startswith("stations/")
        context = "A station, and a card of the same name" if is_station else "A location card"
        known = row.names.get(source, row.name), row.names.get(language, "")
        yield Line(key, context, *known, room, note)


def _wording(edition: Edition, source: str, language: str) -> Iterator[Line]:
    before, after = load_words(edition, source), load_words(edition, language)
    own = own_wording(edition, language)
    missing = set(missing_wording(language, own))
    reworded = set(map(entry_of, own_wording(edition, source))) - set(map(entry_of, own))
    for entry in translatable_entries():
        context, room = _context(entry)
        forms = plural_examples(language) if entry in counted_keys() else {"": []}
        for form, counts in forms.items():
            if form:
                key = f"{entry}.{form}"
                original, present = before.form(entry, form), after.form(entry, form)
            else:
                key, original, present = entry, before.entries[entry], after.entries[entry]
            gaps = " ".join(dict.fromkeys(found[0] for found in PLACEHOLDER.finditer(original)))
            notes = (
                counts
                and f"For a count of {', '.join(map(str, counts))}{' …' * (len(counts) > 1)}",
                gaps and f"Keep {gaps} as it is.",
                entry.endswith("alt") and "Describes a picture for those who cannot see it.",
                entry in reworded - missing and "Check it: this edition has changed the original.",
            )
            present = "" if entry in missing else present
            note = "\n".join(note for note in notes if note)
            yield Line(WORDING + key, context, original, present, room, note)


def _context(entry: str) -> tuple[str, int]:
    """In a fixed space there is room for as much as the longest bundled language needs."""
    fixed, flowing = _contexts()
    known = (key for key in fixed | flowing if f"{entry}.".startswith(f"{key}."))
    table = max(known, key=len, default="")
    if table not in fixed or entry.endswith("alt"):
        return (fixed | flowing).get(table, ""), 0
    versions = (bundled_words(code) for code in bundled_languages())
    is_counted = entry in counted_keys()
    texts = (w.form(entry, "other") if is_counted else w.entries[entry] for w in versions)
    return fixed[table], max(map(len, texts))


@cache
def _contexts() -> tuple[dict[str, str], dict[str, str]]:
    file = tomllib.loads((TEMPLATES / "wording" / "context.toml").read_text(encoding="utf-8"))
    return file["fixed"], file["flowing"]
