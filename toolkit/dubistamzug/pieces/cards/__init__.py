"""Location cards and action cards in any size, singly and as whole decks."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.model import ActionCard, Pack, Place
from dubistamzug.findings import Finding, Problem
from dubistamzug.pieces.cards.action import action_face
from dubistamzug.pieces.cards.backs import action_back, location_back
from dubistamzug.pieces.cards.card import Card, CardFormat
from dubistamzug.pieces.cards.location import location_face, numbered_face
from dubistamzug.pieces.design import Design

__all__ = ["Card", "CardFormat", "action_cards", "action_face", "location_cards", "location_face"]

Source = TypeVar("Source")


def location_cards(design: Design, fmt: CardFormat, pack: Pack | None = None) -> list[Card]:
    """The base deck, or a pack's cards. Raises Problem, naming every card that cannot be made."""

    def make(numbered: tuple[int, Place]) -> Iterator[Card]:
        number, place = numbered
        face = numbered_face(design, fmt, place, pack, number)
        yield Card(place.id, place.name, face, location_back(design, fmt, place), place.name)

    return _whole_deck(make, enumerate((pack or design.edition).places, start=1))


def action_cards(design: Design, fmt: CardFormat, pack: Pack | None = None) -> list[Card]:
    """One card for each copy."""

    def make(action: ActionCard) -> Iterator[Card]:
        name = design.words.pick(action.name)
        face, back = action_face(design, fmt, action, pack), action_back(design, fmt, name)
        for copy in range(1, action.copies + 1):
            yield Card(f"{action.id}-{copy}", name, face, back)

    return _whole_deck(make, (pack or design.edition).actions)


def _whole_deck(make: Callable[[Source], Iterable[Card]], sources: Iterable[Source]) -> list[Card]:
    """Carries on past a fault, so that an author learns of all of them at once."""
    cards: list[Card] = []
    errors: list[Finding] = []
    for source in sources:
        with attempt(errors):
            cards += make(source)
    if errors:
        raise Problem(*dict.fromkeys(errors))
    return cards
