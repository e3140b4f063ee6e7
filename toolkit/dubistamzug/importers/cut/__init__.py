"""Cuts a small, balanced game for one region out of an edition."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from pathlib import Path

from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.modes import MODES
from dubistamzug.edition.settings import BoardStyle, MapSettings, SiteSettings
from dubistamzug.edition.spelling import counted, listed, quoted
from dubistamzug.edition.wording import load_words
from dubistamzug.findings import NOWHERE, Code, Problem
from dubistamzug.importers.cut.balancing import Balanced, Balancer, short_trips
from dubistamzug.importers.cut.border import network_round
from dubistamzug.importers.cut.deck import decks, own_cards
from dubistamzug.importers.cut.ground import cut_ground
from dubistamzug.importers.cut.length import NEAR_ENOUGH, is_too_short, usual_game, with_length
from dubistamzug.importers.cut.region import Region, find_regions, labelled_region, neighbours
from dubistamzug.importers.cut.region import regions_of as regions_of
from dubistamzug.importers.ground.view import View
from dubistamzug.importers.network import Network, Notes, Stop
from dubistamzug.importers.shaping.fitting import BoardSize, fit
from dubistamzug.importers.shaping.selection import FEWEST_STATIONS, TOO_SMALL
from dubistamzug.importers.writing.texts import series

ENOUGH_STATIONS = 14
"""A smaller region is joined by a neighbour."""
TOO_FEW_TO_JOIN = 3
FEWEST_CARDS, MOST_BARRED = 12, 3

OTHER_LENGTH = Code("new-minutes", "warning", "A cut cannot be made to last as long as was asked.")


@dataclass(frozen=True)
class CutOptions:
    """No `regions` means the whole network. `deck` is a table of places to replace the cards."""

    regions: Sequence[str] = ()
    minutes: int | None = None
    board: BoardSize | None = None
    style: BoardStyle | None = None
    subtitle: str = ""
    deck: Path | None = None
    players: int | None = None
    """How many the deck should seat at least."""


def cut(whole: Edition, name: str, options: CutOptions, notes: Notes) -> Edition:
    """An edition with no files yet; `new_documents` writes them."""
    regions = [region for text in options.regions for region in find_regions(whole, text)]
    regions = _large_enough(whole, regions, notes) if regions else []
    inside = _stations(regions) or frozenset(whole.station_by_id)
    kept, loops = network_round(whole, inside)
    offers = (
        [own_cards(whole, kept, options.deck, notes)]
        if options.deck
        else decks(whole, regions, kept, kept.union(*loops))
    )
    for cards in [deck for deck in offers if len(deck) >= FEWEST_CARDS] or offers[-1:]:
        most_barred = 0 if options.deck else min(len(cards) - FEWEST_CARDS, MOST_BARRED)
        game = Balancer(whole, kept, loops, cards, most_barred).best()
        if game.excess is None:
            message, hint = "the region has no two cards to travel between", "Widen the region."
            raise Problem(TOO_SMALL.at(NOWHERE, message, hint))
        edition = with_length(game.edition, options.minutes, options.players)
        if not is_too_short(edition, options.minutes):
            break
    settings = replace(
        edition.settings,
        subtitle=_subtitle(whole, regions, options.subtitle),
        cards=replace(edition.settings.cards, count=len(edition.places)),
    )
    if game.mean_trip < min(settings.balance.mean_trip):
        settings = replace(settings, balance=short_trips(settings.balance))
    absent = set(MODES) - set(edition.modes)
    actions = (card for card in whole.actions if absent.isdisjoint(e.mode for e in card.effects))
    edition = replace(edition, name=name, settings=settings, actions=tuple(actions), chosen=())
    edition = _on_its_own_board(edition, whole, regions, options)
    _note_cut(whole, edition, inside, cards, game, options.minutes, notes)
    return edition


def _stations(regions: Sequence[Region]) -> frozenset[str]:
    return frozenset[str]().union(*(region.stations for region in regions))


def _large_enough(whole: Edition, regions: list[Region], notes: Notes) -> list[Region]:
    inside = _stations(regions)
    count = len(inside & network_round(whole, inside)[0])
    others = neighbours(whole, inside)
    if count >= ENOUGH_STATIONS or (count >= FEWEST_STATIONS and not others):
        return regions
    named = listed(region.label or region.names.get("en", "the region") for region in regions)
    fault = f"{named} has only {counted(count, 'connected station')}"
    if count <= TOO_FEW_TO_JOIN or not others:
        hint = f"Add a neighbour: --region {quoted(others[0])}." if others else "Widen the region."
        raise Problem(TOO_SMALL.at(NOWHERE, f"{fault}, too few for a game", hint))
    notes.guessed.append(
        f"{fault}, so its neighbour {quoted(others[0])} joins it; a second --region names another."
    )
    return _large_enough(whole, [*regions, labelled_region(whole, others[0])], notes)


def _subtitle(whole: Edition, regions: Sequence[Region], given: str) -> dict[str, str]:
    def joined(code: str) -> str:
        names = (r.names.get(code) or r.names.get("en") for r in regions)
        return series([*dict.fromkeys(filter(None, names))], load_words(whole, code)("new.and"))

    own = whole.settings.subtitle
    titles = {c: given or joined(c) or own.get(c, "") for c in whole.settings.languages}
    return {code: title for code, title in titles.items() if title}


def _on_its_own_board(
    edition: Edition, whole: Edition, regions: Sequence[Region], options: CutOptions
) -> Edition:
    """Without what only held for the old board, its box and its site."""
    settings = edition.settings
    network = Network(tuple(Stop((s.name,), s.lat, s.lon) for s in edition.stations), ())
    old_size = None if regions else (settings.board.width, settings.board.height)
    fitted = fit(network, None, options.board or old_size)
    (width, height), ground = fitted.size, whole.assets.ground
    if regions:
        # Room for a larger board later, and for the map to be shifted and shrunk on it.
        reach = 1.2 * max(fitted.size)
        view = View(replace(network.projection, mm_per_km=fitted.mm_per_km), (reach, reach))
        ground = cut_ground(whole, regions, view)
        layers = {layer: f"{f.name}#{f.part}".rstrip("#") for layer, f in ground.items()}
        settings = replace(settings, map=MapSettings(**layers))
    board = replace(settings.board, width=width, height=height, revision=1)
    site = replace(settings.site, url="", access_code="", lock=SiteSettings().lock)
    settings = replace(
        settings,
        board=replace(board, style=options.style or board.style, scale=0, positions={}, labels={}),
        booklet=replace(settings.booklet, passed_station=""),
        print=replace(settings.print, image_url=""),
        box=replace(settings.box, ean="", ce_mark=False),
        site=site,
    )
    assets = replace(edition.assets, ground=ground, lock=None)
    return replace(edition, folder=None, settings=settings, assets=assets)


def _note_cut(
    whole: Edition,
    edition: Edition,
    inside: Set[str],
    offered: Sequence[Place],
    game: Balanced,
    minutes: int | None,
    notes: Notes,
) -> None:
    settings, name_of = edition.settings, {s.id: s.name for s in whole.stations}
    board, dice, rules = settings.board, settings.dice, settings.rules
    faces = [f"{dice.faces.count(colour)} {colour}" for colour in dict.fromkeys(dice.faces)]
    in_packs = {place.name for pack in whole.packs for place in pack.places}
    players, taken = usual_game(edition)
    notes.kept += [
        f"{len(edition.stations)} stations on a board of {board.width:g} x {board.height:g} mm.",
        f"{len(edition.places)} location cards, "
        f"{sum(place.name in in_packs for place in edition.places)} of them from packs.",
        f"{dice.count} dice, with {', '.join(faces)} faces.",
        f"{rules.cards_to_win} destinations win. Up to {rules.max_players} can play, "
        f"and {players} players take about {taken:.0f} minutes.",
    ]
    if outside := [s.name for s in edition.stations if s.id not in inside]:
        notes.kept.append(f"Over the border, to join the lines: {listed(outside, 20)}.")
    lost = [name_of[station] for station in sorted(inside - edition.station_by_id.keys())]
    barred = [card.name for card in offered if card.id in game.changes.barred]
    for what, names in (
        ("Stations cut off from the rest", lost),
        ("Cards, to balance the game", barred),
    ):
        if names:
            notes.dropped.append(f"{what}: {listed(names, 20)}.")
    if plain := sum(place.origin == NOWHERE for place in edition.places):
        notes.guessed.append(f"{counted(plain, 'card')} with a plain text, to fill the deck.")
    if unusable := len(whole.actions) - len(edition.actions):
        notes.dropped.append(f"{counted(unusable, 'action card')} for a colour that is gone.")
    if settings.balance != whole.settings.balance:
        notes.guessed.append(
            f"On so small a network a trip takes {game.mean_trip:.1f} turns, so mean_trip under "
            f"[balance] starts at {min(settings.balance.mean_trip):g}."
        )
    if minutes and abs(taken - minutes) > NEAR_ENOUGH * minutes:
        message = f"the game takes about {taken:.0f} minutes, not {minutes}"
        more = "".join(f", as in --region {quoted(n)}" for n in neighbours(whole, inside)[:1])
        hint = f"Add a neighbour{more}." if taken < minutes else "Choose a smaller region."
        notes.findings.append(OTHER_LENGTH.at(NOWHERE, message, hint))
