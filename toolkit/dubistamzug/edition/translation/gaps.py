"""What a language still lacks."""

from collections.abc import Collection

from dubistamzug.edition.locales import locale_wording, plural_examples
from dubistamzug.edition.model import Edition
from dubistamzug.edition.translation.texts import Text, texts_of
from dubistamzug.edition.wording import FALLBACK_LANGUAGE, bundled_wording, entry_of


def translatable_entries() -> list[str]:
    """The wording's entries in order, without plural forms. `new` uses its own only once."""
    automatic = locale_wording(FALLBACK_LANGUAGE)
    keys = (key for key in bundled_wording(FALLBACK_LANGUAGE) if key not in automatic)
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
