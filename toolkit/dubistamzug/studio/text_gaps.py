"""The texts that would print wrongly: untranslated ones, and those that a change left behind."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Literal, TypedDict

from dubistamzug.edition.load import read_draft
from dubistamzug.edition.model import ActionCard, Edition
from dubistamzug.edition.placeholders import is_placeholder, known_names
from dubistamzug.edition.settings.fields import Translated
from dubistamzug.edition.translation.texts import Text, missing_texts, texts_of
from dubistamzug.studio.library import AUSTRIA

Cause = Literal["untranslated", "left_behind", "other_effect"]

_ON_CARDS = {
    "place.text": "location-cards",
    "action.name": "action-cards",
    "action.text": "action-cards",
}
_WEBSITE_ONLY = ("place.about", "pack.description")


class Gap(TypedDict):
    """`part` is a piece, "pack:<id>", "settings" or "site". `owner` is as a `Text` has it."""

    cause: Cause
    part: str
    owner: str


def text_gaps(edition: Edition) -> dict[str, list[Gap]]:
    """By language."""
    names = known_names(edition)
    return {code: list(_gaps(edition, code, names)) for code in edition.settings.languages}


def _gaps(edition: Edition, language: str, names: Collection[str]) -> Iterator[Gap]:
    for text in missing_texts(edition, language):
        yield Gap(cause="untranslated", part=_part(text), owner=text.owner)
    for text in texts_of(edition):
        if text.kind in _ON_CARDS and _is_left_behind(text.versions, language, names):
            yield Gap(cause="left_behind", part=_part(text), owner=text.owner)
    for card in edition.actions:
        if _tells_another_effect(card, language):
            yield Gap(cause="other_effect", part="action-cards", owner=card.id)


def _part(text: Text) -> str:
    if text.kind in _WEBSITE_ONLY:
        return "site"
    if text.key.startswith("packs/"):
        return f"pack:{text.key.split('/')[1]}"
    return _ON_CARDS.get(text.kind, "settings")


def _is_left_behind(versions: Translated, language: str, names: Collection[str]) -> bool:
    """It is still the toolkit's own text, while the author has rewritten it in another language."""
    if not (own := versions.get(language)):
        return False
    others = {code: text for code, text in versions.items() if text and code != language}
    if stock := _stock_texts().get((language, own)):
        return all(
            any(was.get(code, text) != text for code, text in others.items()) for was in stock
        )
    return is_placeholder(own, language, names) and not all(
        is_placeholder(text, code, names) for code, text in others.items()
    )


def _tells_another_effect(card: ActionCard, language: str) -> bool:
    own = card.text.get(language)
    stock = [was for was in _austria().actions if own and was.text.get(language) == own]
    return bool(stock) and all(was.effects != card.effects for was in stock)


@cache
def _stock_texts() -> dict[tuple[str, str], list[Translated]]:
    """All versions of Austria's texts, by any one language and its wording."""
    found: dict[tuple[str, str], list[Translated]] = {}
    for text in texts_of(_austria()):
        for version in text.versions.items():
            found.setdefault(version, []).append(text.versions)
    return found


@cache
def _austria() -> Edition:
    return read_draft(AUSTRIA).edition
