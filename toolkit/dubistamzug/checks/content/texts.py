"""Can every text be printed, in every language, and the box's bar code too?"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from dubistamzug.edition.load import Draft
from dubistamzug.edition.model import Place, Station
from dubistamzug.edition.placeholders import is_placeholder, known_names
from dubistamzug.edition.spelling import key, listed, quoted
from dubistamzug.edition.translation.texts import texts_of
from dubistamzug.findings import Code, Finding, Origin
from dubistamzug.graphics.fonts import Font, font_for, missing_characters, printable
from dubistamzug.graphics.theme import Fonts
from dubistamzug.pieces.packaging.bar_code import check_digit, digits_of

MISSING_GLYPH = Code("missing-character", "error", "A text has a character that the font lacks.")
BORROWED = Code("font-stands-in", "info", "A theme's font lacks letters that a text has.")
GARBLED = Code("garbled-text", "warning", "A text was once opened or saved in the wrong encoding.")
REGION_SPELLING = Code("region-spelling", "warning", "One region is spelled in two ways.")
PLACEHOLDER = Code("placeholder-text", "info", "Cards still have the texts that `new` made up.")
BAD_EAN = Code("bad-ean", "error", "The box's article number is no EAN-13.")

_WEBSITE_ONLY = ("place.about", "pack.description", "site.imprint", "site.privacy")
_DOUBLY_ENCODED = re.compile("Ã[\x80-\xbfŸ„–œ]|â€")
# Excel's plain CSV has a question mark for every letter that Windows-1252 lacks.
_LOST_LETTER = re.compile(r"(?<!\S)[^\s/=?]*+\?+[^\W\d][^\s/=]*+(?!\S)")


def printable_characters(draft: Draft) -> Iterator[Finding]:
    edition = draft.edition
    texts = [(s.origin, text) for s in edition.stations for text in (s.name, s.region)]
    texts += [(p.origin, t) for p in edition.all_places for t in (p.name, p.picture_credit)]
    texts += [(place.origin, place.region) for place in edition.all_places]
    texts += [(pack.origin, pack.mark) for pack in edition.packs]
    texts += [(edition.origin("title"), edition.settings.title)]
    texts += [(edition.origin("box", "publisher"), edition.settings.box.publisher)]
    for number, credit in enumerate(edition.settings.credits):
        origin = edition.origin("credits", number)
        texts += [(origin, credit.who), (origin, credit.licence)]
    for text in texts_of(edition):
        if text.kind not in _WEBSITE_ONLY:
            texts += [(text.origin, version) for version in text.versions.values()]
        else:
            yield from garbled(" ".join(text.versions.values()), text.origin)
    seen = set()
    for origin, words in texts:
        # A region is named on many rows; in each file, once is enough.
        if (origin.file, words) not in seen:
            seen.add((origin.file, words))
            yield from unprintable(words, origin, edition.theme.fonts.text)
    yield from _borrowed_letters(texts, edition.theme.fonts)


def _borrowed_letters(texts: Sequence[tuple[Origin, str]], fonts: Fonts) -> Iterator[Finding]:
    """Letters that a theme's own fonts lack, so that Fira Sans stands in."""
    own = [font for font in (fonts.heading, fonts.text, fonts.label) if font.notice is not None]
    if not own:
        return
    letters = {
        c: origin for origin, text in reversed(texts) for c in printable(text) if c.isalpha()
    }
    for font in own:
        if borrowed := sorted(c for c in letters if font_for(c, font).notice is None):
            message = f"{quoted(font.title)} lacks {listed(borrowed)}, so Fira Sans stands in"
            hint = 'If that looks odd, name a closer font in theme.toml: fallback = "…".'
            yield BORROWED.at(letters[borrowed[0]], message, hint)


def unprintable(text: str, origin: Origin, font: Font) -> Iterator[Finding]:
    if lacking := missing_characters(text, font):
        start = max(text.find(lacking[0]) - 20, 0)
        named = f"{quoted(lacking[0])} ({unicodedata.name(lacking[0], 'no letter').lower()})"
        more = f" and {listed(lacking[1:])}" if lacking[1:] else ""
        message = f"the font lacks {named}{more} in {quoted(text[start:])}"
        hint = 'Replace it, or name a font that has it in theme.toml: fallback = "…" under [fonts].'
        yield MISSING_GLYPH.at(origin, message, hint)
    else:
        yield from garbled(text, origin)


def garbled(text: str, origin: Origin) -> Iterator[Finding]:
    hint = "Type it again, and save the file as CSV UTF-8."
    if odd := _DOUBLY_ENCODED.search(text):
        around = text[max(odd.start() - 20, 0) :]
        message = f"{quoted(odd[0])} in {quoted(around)} looks like a garbled letter"
        yield GARBLED.at(origin, message, hint)
    elif "?" in text and (word := _LOST_LETTER.search(text)):
        message = f"the '?' in {quoted(word[0])} looks like a letter that was lost in saving"
        yield GARBLED.at(origin, message, hint)


def region_spellings(draft: Draft) -> Iterator[Finding]:
    rows: list[Station | Place] = [*draft.edition.stations, *draft.edition.all_places]
    usual: dict[str, str] = {}
    for region, _ in Counter(row.region for row in rows if key(row.region)).most_common():
        if usual.setdefault(key(region), region) != region:
            origin = next(row.origin for row in rows if row.region == region)
            message = f"the region {quoted(region)} is otherwise {quoted(usual[key(region)])}"
            yield REGION_SPELLING.at(origin, message, "Spell it the same way everywhere.")


def placeholder_texts(draft: Draft) -> Iterator[Finding]:
    places, known = draft.edition.places, known_names(draft.edition)
    made_up = [
        p for p in places if any(is_placeholder(t, code, known) for code, t in p.text.items())
    ]
    if made_up:
        names = listed((place.name for place in made_up), 3)
        message = f"{len(made_up)} of {len(places)} cards have a placeholder text: {names}"
        hint = "Write your own before you print, or let `dubistamzug enrich --online` fetch texts."
        yield PLACEHOLDER.at(made_up[0].origin, message, hint)


def article_number(draft: Draft) -> Iterator[Finding]:
    written = draft.edition.settings.box.ean
    digits = digits_of(written)
    if written.strip() and not (digits and digits[-1] == check_digit(digits)):
        cause = "has a wrong digit: its check digit does not fit" if digits else "is not 13 digits"
        hint = "Copy all 13 digits of the number that you were issued, or leave `ean` out."
        origin = draft.edition.origin("box", "ean")
        yield BAD_EAN.at(origin, f"the EAN {quoted(written)} {cause}", hint)
