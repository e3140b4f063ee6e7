"""Compares an edition with its board.lock, and checks the overrides under [board]."""

import math
from collections.abc import Iterable, Iterator

from dubistamzug.cartography.inputs import LayoutInputs
from dubistamzug.cartography.lock import Lock, read_lock
from dubistamzug.edition.model import Edition
from dubistamzug.edition.spelling import did_you_mean, quoted
from dubistamzug.edition.sphere import degrees_east
from dubistamzug.findings import Code, Finding, Origin, Problem

BOARD_CHANGED = Code(
    "board-changed", "error", "A station or link differs from the frozen, perhaps printed, board."
)
CARD_CHANGED = Code(
    "card-changed", "warning", "The base deck differs from the one the board was frozen with."
)
LOCK_OUTDATED = Code(
    "lock-outdated", "warning", "A change will not show on the board until it is frozen again."
)
OVERRIDE_UNKNOWN = Code(
    "override-unknown", "warning", "[board] or [booklet] names a station that does not exist."
)
OVERRIDE_FAR = Code(
    "override-far", "error", "A position under [board.positions] is nowhere near the network."
)

_NEW_BOARD = (
    "Undo the change to keep printed boards right. Or run `dubistamzug freeze`, which redraws "
    "only what has changed; if the board was printed, first raise `revision` under [board]."
)
_FREEZE = "Undo the change, or run `dubistamzug freeze` to put it on the board."
_NEW_DECK = (
    "Put new cards in a pack. To change the base deck, run `dubistamzug freeze` and reprint."
)
_MOST_NAMED = 5

_Cause = tuple[Code, str, str]
_Change = tuple[_Cause, Origin, str]

_NEW_STATION = BOARD_CHANGED, "stations that are not on the frozen board", _NEW_BOARD
_GONE_STATION = BOARD_CHANGED, "stations of the frozen board that are gone", _NEW_BOARD
_RENAMED = BOARD_CHANGED, "stations renamed since the board was frozen", _NEW_BOARD
_MOVED = BOARD_CHANGED, "stations moved since the board was frozen", _NEW_BOARD
_NEW_LINK = BOARD_CHANGED, "links that are not on the frozen board", _NEW_BOARD
_GONE_LINK = BOARD_CHANGED, "links of the frozen board that are gone", _NEW_BOARD
_NUDGED = LOCK_OUTDATED, "stations moved slightly since the board was frozen", _FREEZE
_OVERRIDDEN = LOCK_OUTDATED, "overrides changed since the board was frozen", _FREEZE
_REROUTED = LOCK_OUTDATED, "links with another `via` since the board was frozen", _FREEZE
_MOVED_CARD = CARD_CHANGED, "cards whose printed copies lead to another station", _NEW_DECK
_NEW_CARD = CARD_CHANGED, "cards whose station is not bold on the frozen board", _NEW_DECK
_GONE_CARD = CARD_CHANGED, "cards that are gone, though bold on the frozen board", _NEW_DECK


def check_lock(edition: Edition) -> list[Finding]:
    """Call it before `lay_out`: after an error here, there is no board to lay out."""
    findings = list(check_overrides(edition))
    try:
        lock = read_lock(edition)
    except Problem as problem:
        return [*findings, *problem.findings]
    if lock is None:
        return findings
    frozen, revision = lock.inputs.revision, edition.settings.board.revision
    if frozen != revision:
        message = f"the board is now revision {revision}, but revision {frozen} is frozen"
        hint = "Builds fit your changes into it; run `dubistamzug freeze` to keep the result."
        return [*findings, LOCK_OUTDATED.at(edition.origin("board", "revision"), message, hint)]
    now = LayoutInputs.of(edition)
    for compare in (_stations, _links, _cards):
        findings += _grouped(compare(edition, now, lock))
    return [*findings, *_measures(edition, now, lock)]


def check_overrides(edition: Edition) -> Iterator[Finding]:
    board, stations = edition.settings.board, edition.station_by_id
    named = [("board.positions", station, station) for station in board.positions]
    named += [("board.labels", station, station) for station in board.labels]
    if passed := edition.settings.booklet.passed_station:
        named.append(("booklet", "passed_station", passed))
    for table, key, station in named:
        if station not in stations:
            yield OVERRIDE_UNKNOWN.at(
                edition.origin(*table.split("."), key),
                f"[{table}] names {quoted(station)}, which is no station's id"
                + did_you_mean(station, stations),
                "Correct the id or remove the line.",
            )
    lats, lons = [s.lat for s in edition.stations], [s.lon for s in edition.stations]
    reach = max(max(lats) - min(lats), min(max(lons) - min(lons), 90), 0.01) / 2
    for station, (lat, lon) in board.positions.items():
        if true := stations.get(station):
            off = math.hypot(lat - true.lat, degrees_east(lon, true.lon))
            if off > reach or abs(lat) > 90:
                yield OVERRIDE_FAR.at(
                    edition.origin("board", "positions", station),
                    f"{quoted(true.name)} lies at {true.lat}, {true.lon}, far from {lat}, {lon}",
                    "Give the latitude first and then the longitude, both in degrees.",
                )


def _stations(edition: Edition, now: LayoutInputs, lock: Lock) -> Iterator[_Change]:
    frozen, projection = lock.inputs.stations, lock.layout.projection
    for station in edition.stations:
        given, was, name = now.stations[station.id], frozen.get(station.id), quoted(station.name)
        if was is None:
            yield _NEW_STATION, station.origin, f"{name} (id {quoted(station.id)})"
        elif was.name != given.name:
            yield _RENAMED, station.origin, f"{quoted(was.name)} to {name}"
        elif (moved := math.dist(projection.point(*was.at), projection.point(*given.at))) > 0.5:
            cause = _MOVED if moved > lock.inputs.measures["pawn"] else _NUDGED
            yield cause, station.origin, f"{name} by {moved:.0f} mm"
        elif (was.position, was.side) != (given.position, given.side):
            table = "labels" if was.position == given.position else "positions"
            yield _OVERRIDDEN, edition.origin("board", table, station.id), name
    for station_id, was in frozen.items():
        if station_id not in now.stations:
            named = f"{quoted(was.name)} (id {quoted(station_id)})"
            yield _GONE_STATION, Origin(edition.settings.files.stations), named


def _links(edition: Edition, now: LayoutInputs, lock: Lock) -> Iterator[_Change]:
    """The links of a station that is itself new or gone need no word of their own."""
    frozen, kept = lock.inputs.links, now.stations.keys() & lock.inputs.stations.keys()

    def describe(mode: str, a: str, b: str) -> str:
        return f"{mode} from {quoted(now.stations[a].name)} to {quoted(now.stations[b].name)}"

    for link in (link for link in edition.links if {link.a, link.b} <= kept):
        key = link.mode, link.a, link.b
        if frozen.get(key) != link.via:
            yield _REROUTED if key in frozen else _NEW_LINK, link.origin, describe(*key)
    for key in frozen:
        if key not in now.links and {*key[1:]} <= kept:
            yield _GONE_LINK, Origin(edition.settings.files.routes), describe(*key)


def _cards(edition: Edition, now: LayoutInputs, lock: Lock) -> Iterator[_Change]:
    frozen = lock.inputs.cards
    bold, dealt = set(frozen.values()), set(now.cards.values())
    for place in (place for place in edition.places if place.station in lock.inputs.stations):
        if frozen.get(place.id, place.station) != place.station:
            yield _MOVED_CARD, place.origin, quoted(place.name)
        elif place.station not in bold:
            yield _NEW_CARD, place.origin, quoted(place.name)
    for card, station in frozen.items():
        if card not in now.cards and station not in dealt:
            yield _GONE_CARD, Origin(edition.settings.files.places), quoted(card)


def _grouped(changes: Iterable[_Change]) -> Iterator[Finding]:
    """One finding for each cause, at its first case."""
    cases: dict[_Cause, list[tuple[Origin, str]]] = {}
    for cause, origin, what in changes:
        cases.setdefault(cause, []).append((origin, what))
    for (code, words, hint), found in cases.items():
        named = ", ".join(what for _, what in found[:_MOST_NAMED])
        more = f" and {len(found) - _MOST_NAMED} more" if len(found) > _MOST_NAMED else ""
        yield code.at(found[0][0], f"{words}: {named}{more}", hint)


def _measures(edition: Edition, now: LayoutInputs, lock: Lock) -> Iterator[Finding]:
    if now.style != lock.inputs.style:
        message = f"the board was frozen in the {lock.inputs.style} style, not the {now.style}"
        yield LOCK_OUTDATED.at(edition.origin("board", "style"), message, _FREEZE)
    for name, was in lock.inputs.measures.items():
        if now.measures[name] != was:
            message = f"the board was frozen with `{name} = {was:g}`, not {now.measures[name]:g}"
            resized = "Builds redraw it at the new size, with the same grid squares. "
            hint = resized + _FREEZE if name in ("width", "height") else _FREEZE
            yield LOCK_OUTDATED.at(edition.origin("board", name), message, hint)
