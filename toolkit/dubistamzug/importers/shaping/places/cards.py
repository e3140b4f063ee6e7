"""Lists the cards that a board could have, and picks a deck among them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from dubistamzug.edition.model import Place, Station
from dubistamzug.edition.settings import CardSettings, RuleSettings
from dubistamzug.edition.spelling import key, slug
from dubistamzug.edition.sphere import kilometres
from dubistamzug.graphics.fonts import missing_characters
from dubistamzug.importers.network import Floats, Network
from dubistamzug.importers.shaping.places.candidates import Candidate, nearest_stops
from dubistamzug.importers.shaping.places.merging import MOST_WALK_KM, SAME_SPOT_KM
from dubistamzug.importers.shaping.places.naming import StopName
from dubistamzug.importers.shaping.places.stations import MOST_BYTES, new_id
from dubistamzug.importers.shaping.places.thinning import relative_traffic
from dubistamzug.importers.shaping.places.vocabulary import Grade

CARD_SHARE = 0.75  # of the stations
FULL_TABLE = 36
"""Cards for six players; a small network has a card for every station."""
FILLED_TO = {Grade.PLAIN: 20, Grade.NAMELESS: 12}
"""Lesser names get a card only in a deck that would be smaller than this."""


@dataclass(frozen=True)
class PossibleCard:
    """Without a `place`, the card is that of the station itself."""

    stop: int
    weight: float
    grade: Grade = Grade.KNOWN
    place: Place | None = None
    is_required: bool = False


def possible_cards(
    network: Network, names: Mapping[int, StopName], candidates: Sequence[Candidate], reach: float
) -> list[PossibleCard]:
    """The required places. Or for each station its own or a better known one, and one sight."""
    stops = sorted(names)
    near = list(zip(candidates, nearest_stops(network, stops, candidates), strict=True))
    if required := [(c, stop) for c, (stop, _) in near if c.is_required]:
        return [PossibleCard(stop, 1, place=c.place, is_required=True) for c, stop in required]
    traffic = relative_traffic(network) ** 0.08
    cards = {
        stop: PossibleCard(stop, _weight(names[stop].fame) * traffic[stop], names[stop].grade)
        for stop in stops
    }
    called = {key(names[stop].options[0]): stop for stop in stops}
    sights: dict[int, PossibleCard] = {}
    reach = max(reach, MOST_WALK_KM)
    for candidate, (stop, km) in sorted(near, key=lambda found: -found[0].fame):
        name = candidate.place.name
        card = PossibleCard(stop, _weight(candidate.fame) * traffic[stop], place=candidate.place)
        if km > reach or len(name.encode()) > MOST_BYTES or missing_characters(name):
            continue
        is_free = key(name) not in called
        if not cards[stop].place and (
            (is_free and cards[stop].grade < Grade.KNOWN) or called.get(key(name)) == stop
        ):
            cards[stop] = card
        elif is_free and not candidate.is_settlement and stop not in sights:
            sights[stop] = card
        else:
            continue
        called[key(name)] = stop
    return [*cards.values(), *sights.values()]


def places_of(cards: Sequence[PossibleCard], stations: Mapping[int, Station]) -> tuple[Place, ...]:
    """The location cards, in the order of their names."""
    places = []
    taken: set[str] = set()
    for card in cards:
        station = stations[card.stop]
        place = card.place or Place("", station.name, "")
        away = kilometres(place.position or station, station)
        is_there = key(place.name) == key(station.name) or away < SAME_SPOT_KM
        places.append(
            replace(
                place,
                id=new_id(place.id or place.name, taken),
                station=station.id,
                region=place.region or station.region,
                position=None if is_there else place.position,
            )
        )
    return tuple(sorted(places, key=lambda place: slug(place.name)))


def _weight(fame: float) -> float:
    return float((1 + fame) ** 0.7)


def pick_deck(
    cards: Sequence[PossibleCard], km: Floats, stations: int, barred: Collection[int]
) -> list[int]:
    """Positions in `cards`: the well known first, and spread over the map. `km` has the stops."""
    if any(card.is_required for card in cards):
        return list(range(len(cards)))
    most = min(max(FULL_TABLE, round(CARD_SHARE * stations)), CardSettings().count)
    x, y = km[[card.stop for card in cards]].T
    weights = np.array([card.weight for card in cards])
    weights[list(barred)] = 0
    grades = np.array([card.grade for card in cards])
    roomy = max(np.ptp(x), np.ptp(y)) / 12
    nearest = np.full(len(cards), roomy)
    deck: list[int] = []
    for grade, size in ((Grade.NAMED, most), *FILLED_TO.items()):
        allowed = weights * (grades >= grade)
        while len(deck) < size and (gains := allowed * np.sqrt(nearest)).any():
            deck.append(int(gains.argmax()))
            weights[deck[-1]] = allowed[deck[-1]] = 0
            away = np.hypot(x - x[deck[-1]], y - y[deck[-1]])
            nearest = np.minimum(nearest, np.maximum(away, roomy / 5))
    return sorted(deck)


def rules_for(cards: int) -> RuleSettings:
    """A small deck means fewer players, and then fewer cards to win, so that it never runs out."""
    usual = RuleSettings()
    to_win = max(2, min(usual.cards_to_win, cards // 4 - 1))
    players = max(2, min(usual.max_players, cards // (to_win + 1)))
    return RuleSettings(cards_to_win=to_win, max_players=players)
