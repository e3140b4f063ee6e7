"""The findings, each with the card, station or line that has it, and the balance figures."""

import re
from collections.abc import Sequence
from typing import Any

from dubistamzug.api.validate import Inspection, in_order, run_fast_checks, run_slow_checks
from dubistamzug.cache import cached
from dubistamzug.cartography.geometry import Box
from dubistamzug.checks.content.texts import PLACEHOLDER
from dubistamzug.checks.content.translations import UNTRANSLATED
from dubistamzug.checks.layout import check_layout
from dubistamzug.checks.lock import BOARD_CHANGED, LOCK_OUTDATED
from dubistamzug.edition.model import Edition
from dubistamzug.edition.slices import bare
from dubistamzug.edition.theme import THEME_FILE
from dubistamzug.findings import Finding, Origin, Problem
from dubistamzug.game.analysis.balance import measure
from dubistamzug.game.solver.duration import playing_minutes
from dubistamzug.pieces.board import window_around
from dubistamzug.pieces.cards import CardFormat
from dubistamzug.studio.edits.decks import card_key
from dubistamzug.studio.messages import in_words
from dubistamzug.studio.snapshot import Snapshot

_SCREEN_OF_CODE = {
    "board": r"balance-(?!hard|worst|chain)|board-|lock-|override-|label-|colour-without|face-"
    r"|studio-cancelled",
    "cards": r"deck-|no-deck|card-|pack-|wrong-board|same-mark|placeholder-",
    "finish": r"site-|access-|bad-ean",
}


def review(snapshot: Snapshot, language: str) -> list[dict[str, Any]]:
    owners = _owners(snapshot.edition)
    return [
        in_words(finding, language) | _whereabouts(finding, owners)
        for finding in _findings(snapshot)
    ]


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
    return {
        "meanTrip": measured.mean_trip,
        "worstTrip": measured.worst_trip,
        "worstPair": [edition.places[card].name for card in measured.worst_pair],
        "stuckShare": measured.stuck_share,
        "modeShares": measured.mode_shares,
        "minutes": playing_minutes(edition),
    }


def reprint_cost(snapshot: Snapshot) -> dict[str, list[str]] | None:
    """The cards that a changed frozen board makes wrong, and those whose map only looks dated."""
    if snapshot.lock is None or snapshot.is_as_frozen:
        return None
    was, now, card = snapshot.lock.layout, snapshot.layout, CardFormat()
    changed: list[Box] = [line.box for line in {*was.lines} ^ {*now.lines}]
    changed += [label.box for label in {*was.labels.values()} ^ {*now.labels.values()}]
    cost: dict[str, list[str]] = {"wrong": [], "dated": []}
    for place in snapshot.edition.all_places:
        old, new = was.stops.get(place.station), now.stops.get(place.station)
        if not (old and new and old.square == new.square and old.dots.keys() == new.dots.keys()):
            cost["wrong"].append(place.name)
            continue
        seen = window_around(snapshot.design(), [place.station], card.width, card.height / 2)
        if any(_meet(seen, box) for box in changed):
            cost["dated"].append(place.name)
    return {kind: list(dict.fromkeys(names)) for kind, names in cost.items()}


def _meet(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
