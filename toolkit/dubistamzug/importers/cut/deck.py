"""Gathers a cut's location cards from the base deck and the packs."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import accumulate, islice
from pathlib import Path

from dubistamzug.edition.decks.pack_import import import_places
from dubistamzug.edition.model import Edition, Place, deck_of
from dubistamzug.edition.tables import TableOptions
from dubistamzug.edition.wording import load_words
from dubistamzug.findings import Problem, fails
from dubistamzug.importers.cut.border import routes_within
from dubistamzug.importers.cut.region import Region
from dubistamzug.importers.lookup.places import locator_for
from dubistamzug.importers.network import Notes
from dubistamzug.importers.writing.texts import plain_card

MOST_PLAIN = 8


def decks(
    whole: Edition, regions: Sequence[Region], kept: Set[str], possible: Set[str]
) -> list[list[Place]]:
    """Ever larger: the region's written cards, also those over the border, also plain ones."""
    written = [place for place in deck_of(whole.places, whole.packs) if place.station in possible]
    own = [p for p in written if any(r.holds(p) for r in regions)] if regions else [*whole.places]
    names = {place.name.casefold() for place in own}
    further = [place for place in written if place.name.casefold() not in names]
    found = accumulate((own, further, [*islice(_plain(whole, kept, written), MOST_PLAIN)]))
    return [_with_unique_ids(deck[: whole.settings.cards.count]) for deck in found]


def _plain(whole: Edition, kept: Set[str], written: Sequence[Place]) -> Iterator[Place]:
    """For the stations that have no card of their name, first those with no card at all."""
    part, served = _part(whole, kept), {card.station for card in written}
    names = [card.name for card in written]
    languages = [load_words(whole, code) for code in whole.settings.languages]
    for station in sorted(part.stations, key=lambda station: station.id in served):
        if not any(name.startswith(station.name) for name in names):
            yield plain_card(part, station, languages)


def own_cards(whole: Edition, kept: Set[str], table: Path, notes: Notes) -> list[Place]:
    """A row with no text or picture takes the written card of its name and station, if any."""
    part, options = _part(whole, kept), TableOptions(lenient=True)
    places, _ = import_places(part, table, options, notes.findings, locator_for(part))
    if fails(notes.findings):
        raise Problem(*notes.findings)
    written = {(p.name.casefold(), p.station): p for p in deck_of(whole.places, whole.packs)}

    def card(row: Place) -> Place:
        is_bare = not (row.picture or any(row.text.values()) or any(row.about.values()))
        return written.get((row.name.casefold(), row.station), row) if is_bare else row

    return _with_unique_ids([*map(card, places)])


def _part(whole: Edition, kept: Set[str]) -> Edition:
    stations = tuple(station for station in whole.stations if station.id in kept)
    return replace(whole, stations=stations, routes=routes_within(whole, kept))


def _with_unique_ids(cards: Sequence[Place]) -> list[Place]:
    """An id need only be unique within its own deck."""
    found: dict[str, Place] = {}
    for card in cards:
        ids = (card.id, *(f"{card.id}-{number}" for number in range(2, len(cards) + 2)))
        id_ = next(id_ for id_ in ids if id_ not in found)
        found[id_] = replace(card, id=id_)
    return list(found.values())
