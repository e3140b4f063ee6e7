"""The words of one language: the bundled ones, under whatever the edition says instead."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from dubistamzug.edition.documents.toml_file import leaves, read_toml
from dubistamzug.edition.locales import PLURAL_FORMS, locale_wording, plural_form
from dubistamzug.edition.model import Edition
from dubistamzug.edition.settings.fields import Translated
from dubistamzug.resources import TEMPLATES

FALLBACK_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Words:
    """Looks up wording by dotted key: `words("board.legend.title")`."""

    language: str
    entries: Mapping[str, str]

    def __call__(self, key: str, **values: object) -> str:
        """A `count` among the values also picks the plural form."""
        text = self._plural(key, values["count"]) if "count" in values else self.entries[key]
        # Not str.format: an author's wording must not reach into Python objects.
        return PLACEHOLDER.sub(lambda m: str(values.get(m[1], m[0])), text)

    def form(self, key: str, form: str) -> str:
        """One plural form. `other`, `many` and the plain entry stand in, in this order."""
        keys = (f"{key}.{form}", f"{key}.other", f"{key}.many")
        return self.entries[next((each for each in keys if each in self.entries), key)]

    def under(self, prefix: str) -> dict[str, str]:
        """Every entry of one table, in the file's order and without the prefix."""
        start = prefix + "."
        return {k.removeprefix(start): v for k, v in self.entries.items() if k.startswith(start)}

    def pick(self, text: Translated) -> str:
        """An author's text in this language, else in the first that it has."""
        return text.get(self.language) or next(filter(None, text.values()), "")

    def _plural(self, key: str, count: object) -> str:
        """templates/play/ui/plural.js chooses in the same way. A range counts as its end."""
        if not any(f"{key}.{form}" in self.entries for form in PLURAL_FORMS):
            return self.entries[key]  # Spares loading the language's rules.
        number = int(re.findall(r"\d+", f"0 {count}")[-1])
        form = plural_form(self.language, number)
        # "Roll the die" is for 1 alone, even where 21 has the same form.
        if form == "one" and number != 1 and "{count}" not in self.form(key, form):
            form = "other"
        return self.form(key, form)


def load_words(edition: Edition, language: str) -> Words:
    own = own_wording(edition, language)
    entries = dict(bundled_words(language).entries)
    if not bundled_wording(language):
        # The English that stands in is the edition's own, such as its names of the modes.
        english = own_wording(edition, FALLBACK_LANGUAGE)
        entries |= {k: text for k, text in english.items() if entry_of(k) not in counted_keys()}
        entries |= locale_wording(language)
    for key in counted_keys():
        if f"{key}.other" in own:
            entries.pop(f"{key}.many", None)
    return Words(language, entries | own)


@cache
def bundled_words(language: str) -> Words:
    """English stands in for a language that the toolkit does not bring."""
    ours = bundled_wording(language) or locale_wording(language)
    return Words(language, bundled_wording(FALLBACK_LANGUAGE) | ours)


def own_wording(edition: Edition, language: str) -> dict[str, str]:
    file = edition.assets.wording.get(language)
    return flatten(read_toml(file).data) if file else {}


@cache
def bundled_wording(language: str) -> dict[str, str]:
    """Empty for a language that the toolkit does not bring; "de-CH" gets that of "de"."""
    entries: dict[str, str] = {}
    for part in sorted((TEMPLATES / "wording" / language.partition("-")[0]).glob("*.toml")):
        entries |= flatten(tomllib.loads(part.read_text(encoding="utf-8")))
    return entries


def bundled_languages() -> list[str]:
    return sorted(path.name for path in (TEMPLATES / "wording").iterdir() if path.is_dir())


@cache
def counted_keys() -> frozenset[str]:
    """The entries that have a {count}, and so may have plural forms."""
    keys = (key for key, text in bundled_wording(FALLBACK_LANGUAGE).items() if "{count}" in text)
    ones = (key for key in bundled_wording(FALLBACK_LANGUAGE) if key.endswith(".one"))
    return frozenset(key.removesuffix(".one").removesuffix(".many") for key in (*keys, *ones))


def entry_of(key: str) -> str:
    """The key without its plural form, if it has one."""
    stem, _, form = key.rpartition(".")
    return stem if form in PLURAL_FORMS and stem in counted_keys() else key


def placeholders(key: str) -> set[str] | None:
    """What is filled into this entry; None if the toolkit never uses it."""
    english, entry = bundled_words(FALLBACK_LANGUAGE), entry_of(key)
    if entry != key:
        return {"count", *PLACEHOLDER.findall(english.form(entry, "other"))}
    return set(PLACEHOLDER.findall(english.entries[key])) if key in english.entries else None


def flatten(table: Mapping[str, Any]) -> dict[str, str]:
    return {".".join(keys): str(value) for keys, value in leaves(table)}
