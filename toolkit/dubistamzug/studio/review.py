"""The findings, each with the card, station or line that has it, and the balance figures."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dubistamzug.api.validate import Inspection, in_order, run_fast_checks, run_slow_checks
from dubistamzug.cache import cached
from dubistamzug.cartography import LayoutInputs
from dubistamzug.cartography.geometry import Box
from dubistamzug.checks.content.texts import PLACEHOLDER
from dubistamzug.checks.content.translations import UNTRANSLATED
from dubistamzug.checks.layout import check_layout
from dubistamzug.checks.lock import BOARD_CHANGED, LOCK_OUTDATED
from dubistamzug.edition.decks.places import UNKNOWN_STATION
from dubistamzug.edition.model import Coordinate, Edition, Place, Station
from dubistamzug.edition.slices import bare
from dubistamzug.edition.sphere import kilometres
from dubistamzug.edition.theme import THEME_FILE
from dubistamzug.findings import Finding, Origin, Problem
from dubistamzug.game.analysis.balance import measure
from dubistamzug.game.solver.duration import playing_minutes
from dubistamzug.pieces.board import window_around
from dubistamzug.pieces.cards import CardFormat
from dubistamzug.pieces.facts import printed_minutes
from dubistamzug.studio.edits.decks import card_key, folder_of
from dubistamzug.studio.messages import in_words
from dubistamzug.studio.snapshot import Snapshot

_EMPTY_PACK = "the pack has no cards"
_SCREEN_OF_CODE = {
    "board": r"balance-(?!hard|worst|chain)|board-|lock-|override-|label-|colour-without|face-"
    r"|studio-cancelled",
    "cards": r"deck-|no-deck|card-|pack-|wrong-board|same-mark|placeholder-",
    "finish": r"site-|access-|bad-ean",
}


def review(snapshot: Snapshot, language: str) -> list[dict[str, Any]]:
    owners = _owners(snapshot.edition)
    return [
        _said(finding, snapshot.edition, language)
        | _whereabouts(finding, owners)
        | _as_next_step(finding, snapshot.edition)
        for finding in _findings(snapshot)
    ]


def _said(finding: Finding, edition: Edition, language: str) -> dict[str, Any]:
    """A station that a card may mean goes by its name, and is the `guess` to accept."""
    found = finding.code == UNKNOWN_STATION.name and re.search(r"'([^']+)'\?$", finding.message)
    if not (found and (station := edition.station_by_id.get(found[1]))):
        return in_words(finding, language)
    message = f"{finding.message[: found.start()]}'{station.name}'?"
    return in_words(replace(finding, message=message), language) | {"guess": station.id}


def _as_next_step(finding: Finding, edition: Edition) -> dict[str, Any]:
    """A pack that has just been begun cannot be printed, but is nobody's mistake."""
    empty = (p.id for p in edition.packs if str(finding.file).startswith(folder_of(p)))
    if finding.message == _EMPTY_PACK and (deck := next(empty, None)):
        return {"screen": "cards", "deck": deck, "severity": "info", "blocks": True, "file": None}
    return {}


def inspection(snapshot: Snapshot) -> Inspection:
    """As `inspect`, without reading the files or laying the board out once more."""
    if snapshot.draft is None:
        raise Problem(*snapshot.refusal)
    return run_slow_checks(run_fast_checks(snapshot.draft, lambda _: snapshot.layout), strict=False)


def _findings(snapshot: Snapshot) -> Sequence[Finding]:
    try:
        findings = inspection(snapshot).findings
    except Problem as problem:
        findings = problem.findings
    if any(finding.code in (BOARD_CHANGED.name, LOCK_OUTDATED.name) for finding in findings):
        # The studio shows the board that would be frozen next, so it tells that one's faults.
        return in_order([*findings, *check_layout(snapshot.drawable, snapshot.layout)])
    return findings


def _owners(edition: Edition) -> dict[Origin, dict[str, str]]:
    owners = {s.origin: {"screen": "board", "station": s.id} for s in edition.stations}
    owners |= {route.origin: {"screen": "board", "route": route.id} for route in edition.routes}
    owners |= {a.origin: {"screen": "cards", "deck": "*", "card": a.id} for a in edition.actions}
    for deck, places in [("", edition.places), *((p.id, p.places) for p in edition.packs)]:
        owners |= {p.origin: {"screen": "cards", "deck": deck, "card": card_key(p)} for p in places}
    return owners


def _whereabouts(finding: Finding, owners: dict[Origin, dict[str, str]]) -> dict[str, str]:
    """Some findings are about a whole deck or network, and only stand at its first row."""
    if finding.code == UNTRANSLATED.name:  # Most authors print in one language.
        return {"screen": "cards", "severity": "info"}
    is_general = finding.code in (BOARD_CHANGED.name, LOCK_OUTDATED.name, PLACEHOLDER.name)
    owner = None if is_general else owners.get(Origin(finding.file, finding.line))
    return owner or {"screen": _screen(finding)}


def _screen(finding: Finding) -> str:
    """Empty for a finding that belongs to no screen in particular."""
    if finding.file == THEME_FILE:
        return "look"
    screens = (name for name, codes in _SCREEN_OF_CODE.items() if re.match(codes, finding.code))
    return next(screens, "")


def balance(snapshot: Snapshot) -> dict[str, Any] | None:
    """None while the dice do not lead from every card to every other."""
    return _figures(bare(snapshot.drawable)) if snapshot.drawable.stations else None


@cached
def _figures(edition: Edition) -> dict[str, Any] | None:
    if (measured := measure(edition)) is None:
        return None
    minutes = cached(playing_minutes)(edition)
    return {
        "meanTrip": measured.mean_trip,
        "worstTrip": measured.worst_trip,
        "worstPair": [edition.places[card].name for card in measured.worst_pair],
        "stuckShare": measured.stuck_share,
        "modeShares": measured.mode_shares,
        "minutes": minutes,
        "minutesOnBox": printed_minutes(minutes),
    }


def reprint_cost(snapshot: Snapshot) -> dict[str, list[str]] | None:
    """The cards that a changed frozen board makes wrong, and those whose map only looks dated.

    `gone` are the stations that were removed with their cards.
    """
    if snapshot.lock is None or snapshot.is_as_frozen:
        return None
    was, now, card = snapshot.lock.layout, snapshot.layout, CardFormat()
    changed: list[Box] = [line.box for line in {*was.lines} ^ {*now.lines}]
    changed += [label.box for label in {*was.labels.values()} ^ {*now.labels.values()}]
    frozen, stations = snapshot.lock.inputs, snapshot.edition.station_by_id
    ids = {place.id for place in snapshot.edition.places}
    lost = (at for card, at in frozen.cards.items() if at not in stations and card not in ids)
    gone = [frozen.stations[station].name for station in lost]
    cost: dict[str, list[str]] = {"wrong": [], "dated": [], "gone": gone}
    for place in snapshot.edition.all_places:
        old, new = was.stops.get(place.station), now.stops.get(place.station)
        is_same = old and new and old.square == new.square and old.dots.keys() == new.dots.keys()
        if not is_same or _names_another_station(place, frozen, stations):
            cost["wrong"].append(place.name)
            continue
        seen = window_around(snapshot.design(), [place.station], card.width, card.height / 2)
        if any(_meet(seen, box) for box in changed):
            cost["dated"].append(place.name)
    return {kind: list(dict.fromkeys(names)) for kind, names in cost.items()}


def _names_another_station(place: Place, frozen: LayoutInputs, now: Mapping[str, Station]) -> bool:
    """Its station was renamed, or it lay at one that is gone. The lock knows no pack's card."""
    if frozen.stations[place.station].name != now[place.station].name:
        return True
    if place.id in frozen.cards:
        return frozen.cards[place.id] not in now
    if not (here := place.position) or frozen.stations.keys() <= now.keys():
        return False
    away = {i: kilometres(here, Coordinate(*station.at)) for i, station in frozen.stations.items()}
    return min(away, key=away.__getitem__) not in now


def _meet(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
