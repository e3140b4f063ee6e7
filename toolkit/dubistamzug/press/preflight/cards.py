"""Which card a fault lies on, and whether each back follows its own face."""

from collections.abc import Iterable, Iterator

from dubistamzug.findings import Code
from dubistamzug.graphics.shapes import Bounds, inset
from dubistamzug.press.preflight.limits import Fault, Limits
from dubistamzug.press.preflight.survey import CardArea, Mark, Survey

WRONG_BACK = Code("wrong-back", "error", "A card's back would be printed behind another face.")
DECK_SIZE = Code("deck-size-not-offered", "error", "A file's pages make no deck on offer.")


def card_under(mark: Mark, survey: Survey) -> CardArea | None:
    """What another program has added to a page is in no card's notes, so its place must tell."""
    if mark.card:
        return mark.card
    x, y = (mark.bounds[0] + mark.bounds[2]) / 2, (mark.bounds[1] + mark.bounds[3]) / 2
    return next((c for c in survey.whole_cards if inset((x, y, x, y), c.bounds) >= 0), None)


def with_card(faults: Iterable[Fault], survey: Survey, trim: Bounds) -> list[Fault]:
    """On a page that is one card, every fault is that card's."""
    cards = survey.whole_cards
    sole = cards[0].name if len(cards) == 1 and inset(cards[0].bounds, trim) < 5 else ""
    return [fault._replace(card=fault.card or sole) for fault in faults]


def check_deck_size(first_page: Survey, pages: int, limits: Limits) -> Iterator[Fault]:
    if limits.deck_pages and first_page.whole_cards and pages not in limits.deck_pages:
        offered = " or ".join(map(str, limits.deck_pages))
        message = f"the file has {pages} pages, but the printer takes {offered}"
        yield Fault(DECK_SIZE, "", message, "Build it for this target, and keep the white pages.")


class Pairing:
    """Is shown a file's pages in order. Only backs with a QR code differ, so only they count."""

    def __init__(self) -> None:
        self._faces: list[str] = []
        self._has_faces = False

    def check(self, index: int, survey: Survey) -> Iterator[Fault]:
        cards = survey.whole_cards
        faces = [card.name for card in cards if card.qr is None]
        # A fold-over sheet has both sides on one page.
        partners = faces or (self._faces if index % 2 else [])
        self._faces = faces
        # A file of backs alone shows no face before them.
        self._has_faces = self._has_faces or bool(faces)
        for card in cards:
            if self._has_faces and card.qr is not None and card.name not in partners:
                hint = "Keep every page, in the order in which it was built."
                yield Fault(WRONG_BACK, card.name, "this back is not behind its own face", hint)
