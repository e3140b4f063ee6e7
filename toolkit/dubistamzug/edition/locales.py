"""What the Unicode CLDR knows of a language: its name, its decimal mark and its plurals."""

from functools import cache

from babel import Locale, UnknownLocaleError

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
LOCALE_ENTRIES = (
    "common.language_name",
    "common.decimal_mark",
    "common.hyphenation",
    "new.hyphenation",
)
"""The entries of the wording that need no translator."""

_LARGEST_COUNT = 200


def plural_form(language: str, count: int) -> str:
    """A language that the CLDR lacks counts as English does."""
    return (_locale(language) or Locale("en")).plural_form(count)


@cache
def plural_examples(language: str) -> dict[str, list[int]]:
    """The forms that whole numbers take, each with its first few numbers."""
    numbers: dict[str, list[int]] = {form: [] for form in PLURAL_FORMS}
    for count in range(1, _LARGEST_COUNT):
        numbers[plural_form(language, count)].append(count)
    return {form: counts[:4] for form, counts in numbers.items() if counts}


def english_name(language: str) -> str:
    locale = _locale(language)
    return (locale and locale.english_name) or language


def locale_wording(language: str) -> dict[str, str]:
    locale = _locale(language)
    name = (locale and locale.display_name) or language
    decimal_mark = locale.number_symbols["latn"]["decimal"] if locale else "."
    texts = name[:1].upper() + name[1:], decimal_mark, language, language
    return dict(zip(LOCALE_ENTRIES, texts, strict=True))


@cache
def _locale(language: str) -> Locale | None:
    for code in (language, language.partition("-")[0]):
        try:
            return Locale.parse(code, sep="-", resolve_likely_subtags=False)
        except (UnknownLocaleError, ValueError):
            continue
    return None
