"""Turns a network into the stations, links and cards of one board."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

import networkx as nx
import numpy as np

from dubistamzug.edition.settings import DiceSettings
from dubistamzug.edition.spelling import counted
from dubistamzug.findings import NOWHERE, Code, Problem
from dubistamzug.importers.network import Floats, Network
from dubistamzug.importers.options import ImportOptions
from dubistamzug.importers.shaping.fitting import USUAL_STATIONS, Fit, fit
from dubistamzug.importers.shaping.lines.links import Linker, every_link
from dubistamzug.importers.shaping.lines.tiers import LinksOf
from dubistamzug.importers.shaping.lines.untangling import Stretch
from dubistamzug.importers.shaping.places.candidates import SIGHT_FAME, nearest_stops
from dubistamzug.importers.shaping.places.cards import PossibleCard, possible_cards
from dubistamzug.importers.shaping.places.merging import TOWNS_FROM_KM, largest_part, merge_places
from dubistamzug.importers.shaping.places.naming import Namer, Scale, StopName
from dubistamzug.importers.shaping.places.thinning import Thinning, importance
from dubistamzug.importers.shaping.search.game import find_game
from dubistamzug.importers.shaping.search.trial import Task, Trial

TOO_SMALL = Code("new-too-small", "error", "The network has too few stations for a game.")

FEWEST_STATIONS = 8
ENOUGH_STATIONS = 45
"""Stations move closer together, down to the least gap, until there are this many."""
MOST_AS_GIVEN = 220
NOTABLE_PLACES = 90
# In pawn widths.
USUAL_GAP, LEAST_GAP, REQUIRED_GAP = 2.0, 1.25, 1.0
MORE_ROOM = (1.0, 1.15, 1.3)
FEWER = 0.92


@dataclass(frozen=True)
class Selection:
    """`names` has the stations; `detached` counts the places that were cut off from them."""

    network: Network
    fit: Fit
    names: dict[int, StopName]
    game: Trial
    cards: Sequence[PossibleCard]
    dice: DiceSettings
    detached: int
    is_as_given: bool = False

    @property
    def places(self) -> int:
        return len(self.network.stops)

    @property
    def links(self) -> Sequence[Stretch]:
        return self.game.links


def stays_as_given(network: Network, size: int | None) -> bool:
    """An author's own small network is not thinned unless it cannot be drawn."""
    return not network.has_timetable and len(network.stops) <= (size or MOST_AS_GIVEN)


def _is_own(network: Network, size: int | None) -> bool:
    """Such a network keeps its names and modes even when it is thinned."""
    return stays_as_given(network, max(size or 0, MOST_AS_GIVEN))


def selections(network: Network, options: ImportOptions) -> Iterator[Selection]:
    """The best selection first, then ever roomier ones in case its names do not fit."""
    given = [_as_given(network, options)] if stays_as_given(network, options.size) else []
    found = chain(given, _thinned(network, options))
    yield next(found)
    # Once there is one selection, it is no fault that a roomier one would be too small.
    with suppress(Problem):
        yield from found


def _as_given(network: Network, options: ImportOptions) -> Selection:
    whole = largest_part(network)
    stops = list(range(len(whole.stops)))
    _refuse_too_few(len(stops), len(stops))
    fitted = fit(whole, len(stops), options.board)
    namer = Namer(whole, "given", (), fitted.pawn_km)
    task = _sparing(_task(whole, fitted, namer, stops, options))
    detached = len(network.stops) - len(stops)
    selection = _selection(task, partial(every_link, stops), fitted, namer, detached)
    return replace(selection, is_as_given=True)


def _thinned(network: Network, options: ImportOptions) -> Iterator[Selection]:
    places, detached, fitted = _places(network, options)
    scale: Scale = "towns" if fitted.pawn_km >= TOWNS_FROM_KM else "streets"
    scale = "given" if _is_own(network, options.size) else scale
    namer = Namer(places, scale, options.places, fitted.pawn_km)
    linker, stops = Linker(places), range(len(places.stops))
    forks = linker.forks()
    names = namer.names(stops)
    # In a city, two stops of one name are a long street; in the country they are two towns.
    labels = [names[stop].options[0] if scale == "streets" else str(stop) for stop in stops]
    worth = importance(places, forks, names, options.places, fitted.pawn_km)
    required = [c for c in options.places if c.is_required]
    wanted = [stop for stop, _ in nearest_stops(places, stops, required)]
    worth[wanted] = np.maximum(worth[wanted], np.median(worth) or 1)
    thinning = Thinning(places, worth, labels, wanted, fitted.pawn_km)
    most = options.size or USUAL_STATIONS
    for room in MORE_ROOM:
        for gap in [LEAST_GAP] if scale == "given" else np.linspace(USUAL_GAP, LEAST_GAP, 4):
            gaps = np.where(_is_notable(worth, forks), LEAST_GAP, gap)
            gaps[wanted + namer.interchanges] = REQUIRED_GAP
            chosen = thinning.stations(most, gaps * room * fitted.pawn_km)
            if len(chosen) >= min(most, options.size or ENOUGH_STATIONS):
                break
        if scale == "towns" and room < max(MORE_ROOM):
            is_famous = [names[stop].fame >= SIGHT_FAME for stop in stops]
            chosen = thinning.squeezed_in(chosen, is_famous, most)
        _refuse_too_few(len(chosen), len(stops))
        chosen = _connected(linker.links(chosen, places))
        _refuse_too_few(len(chosen), len(stops))
        most = int(FEWER * len(chosen))
        task = _task(places, fitted, namer, chosen, options)
        task = _sparing(task) if scale == "given" else task
        yield _selection(task, partial(linker.links, chosen), fitted, namer, detached)


def _task(
    network: Network, fitted: Fit, namer: Namer, stations: list[int], options: ImportOptions
) -> Task:
    cards = possible_cards(network, namer.names(stations), options.places, fitted.pawn_km)
    if len({card.stop for card in cards}) < 2:
        message, hint = "all the places have the same nearest station", "Check their coordinates."
        raise Problem(TOO_SMALL.at(NOWHERE, message, hint))
    return Task(
        network, stations, cards, may_add_red=options.makes_tiers, may_drop=not options.size
    )


def _sparing(task: Task) -> Task:
    """For an author's own network. One mode for all its lines is no choice of colours."""
    modes = {service.mode for service in task.network.services if not service.is_ruled}
    return replace(task, may_recolour=len(modes) < 2, may_close=False, may_drop=False)


def _selection(
    task: Task, links_of: LinksOf, fitted: Fit, namer: Namer, detached: int
) -> Selection:
    game, dice = find_game(task, links_of)
    names = {
        s: name for s, name in namer.names(task.stations).items() if s not in game.plan.dropped
    }
    deck = [task.cards[card] for card in game.deck]
    return Selection(task.network, fitted, names, game, deck, dice, detached)


def _is_notable(worth: Floats, forks: Floats) -> Floats:
    is_great = (worth >= np.sort(worth)[-NOTABLE_PLACES:].min()) & (worth > 2 * np.median(worth))
    return np.asarray(is_great | (forks == 1))


def _places(network: Network, options: ImportOptions) -> tuple[Network, int, Fit]:
    """The scale says what to merge, and merging says what is connected and so sets the scale."""
    main = largest_part(network)
    if _is_own(network, options.size):
        _refuse_too_few(len(main.stops), len(main.stops))
        return main, len(network.stops) - len(main.stops), fit(main, options.size, options.board)
    merged = merge_places(network, fit(main, options.size, options.board).pawn_km)
    places = largest_part(merged) if merged.services else merged
    _refuse_too_few(len(places.stops), len(places.stops))
    return places, len(merged.stops) - len(places.stops), fit(places, options.size, options.board)


def _connected(links: list[Stretch]) -> list[int]:
    parts = nx.connected_components(nx.Graph(link.ends for link in links))
    return sorted(max(parts, key=len, default=()))


def _refuse_too_few(count: int, places: int) -> None:
    if count < FEWEST_STATIONS:
        why = (
            f"a pawn's width apart, among {places} places"
            if count < places
            else "that are connected"
        )
        message = f"the network is too small: it has {counted(count, 'station')} {why}"
        hint = (
            f"A game needs {FEWEST_STATIONS}. Add another feed or more routes, or widen the region."
        )
        raise Problem(TOO_SMALL.at(NOWHERE, message, hint))
