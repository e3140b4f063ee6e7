"""Says in plain words how two states of an edition differ, and whether old pieces still fit."""

from collections.abc import Iterable, Iterator, Sequence

from dubistamzug.api.build.manifest import Facts
from dubistamzug.press.comparison import Difference

_MOST_NAMED = 8
_MOST_LETTERS = 70


def edition_changes(old: Facts, new: Facts) -> Iterator[str]:
    if old.revision and old.revision != new.revision:
        yield f"The board's revision went from {old.revision} to {new.revision}."
    yield from _board_changes(old, new)
    renamed = _renamed_with_their_stations(old, new)
    added = (name for name in _places(new) if name not in (*old.cards, *renamed.values()))
    yield from _counted("New card", added)
    yield from _counted("Removed card", (n for n in old.cards if n not in (*new.cards, *renamed)))
    for name in new.cards:
        if name in old.cards and (reasons := _edits(name, old, new)):
            yield f"{name}: {', '.join(reasons)}."
    if others := [what for what, was in old.others.items() if new.others.get(what, was) != was]:
        yield f"Also changed: {', '.join(others)}."


def fit(old: Facts, new: Facts) -> Iterator[str]:
    """Whether what was printed then can be played together with what is printed now."""
    if any(_board_changes(old, new)):
        yield "The old board no longer fits: its stations, links or squares differ."
    else:
        yield "The old board still fits."
    fitting = []
    for pack in dict.fromkeys(card.pack for card in old.cards.values()):
        deck = f"pack {pack}" if pack else "base deck"
        names = (name for name in _places(old) if old.cards[name].pack == pack)
        if wrong := [f"{name} ({why})" for name in names if (why := _misleads(name, old, new))]:
            yield f"The old {deck} no longer fits the board: {_named(wrong)}."
        else:
            fitting.append(deck)
    if fitting:
        yield f"These old cards still fit: {', '.join(fitting)}."


def card_reason(name: str, old: Facts | None, new: Facts, seen: Difference) -> str:
    if old and name not in old.cards and name in _places(new):
        return "it is new"
    reasons = []
    if old and name in old.cards and name in new.cards:
        was, now = old.cards[name], new.cards[name]
        reasons = _edits(name, old, new)
        if was.number != now.number:
            reasons.append(f"its number is now {now.number}")
        if was.station == now.station and (why := _misleads(name, old, new)):
            reasons.append(why)
        if now.station and not reasons and any(_board_changes(old, new)):
            reasons.append("its map has changed")
    return with_words(", ".join(reasons), seen)


def with_words(reason: str, seen: Difference) -> str:
    """Adds the words that differ, if they are few enough to read."""
    edits = [_edit(was, now) for was, now in seen.edits]
    if len(words := ", ".join(edits)) > _MOST_LETTERS:
        return reason or "its words have changed"
    if reason and words:
        return f"{reason} ({words})"
    return reason or words or "its artwork has changed"


def _edit(was: str, now: str) -> str:
    if was and now:
        return f"“{was}” is now “{now}”"
    return f"“{now}” is new" if now else f"“{was}” is gone"


def _board_changes(old: Facts, new: Facts) -> Iterator[str]:
    was, now = old.stations, new.stations
    names = {id_: name for id_, (name, _) in {**was, **now}.items()}
    kept = [(was[id_], now[id_]) for id_ in now if id_ in was]

    def links(these: Sequence[str], others: Sequence[str]) -> Iterator[str]:
        for mode, a, b in map(str.split, sorted(set(these) - set(others))):
            yield f"{names[a]} – {names[b]} ({mode})"

    yield from _counted("New station", (f"{now[i][0]} in {now[i][1]}" for i in now if i not in was))
    yield from _counted("Removed station", (was[id_][0] for id_ in was if id_ not in now))
    yield from _counted("Renamed station", (f"{a[0]} to {b[0]}" for a, b in kept if a[0] != b[0]))
    moved = (f"{b[0]} from {a[1]} to {b[1]}" for a, b in kept if a[1] != b[1])
    yield from _counted("Moved station", moved)
    yield from _counted("New link", links(new.links, old.links))
    yield from _counted("Removed link", links(old.links, new.links))


def _renamed_with_their_stations(old: Facts, new: Facts) -> dict[str, str]:
    """The cards' new names by their old ones. The station's line tells of them."""
    kept = old.stations.keys() & new.stations.keys()
    names = {old.stations[id_][0]: new.stations[id_][0] for id_ in kept}
    return {a: b for a, b in names.items() if a != b and a in old.cards and b in new.cards}


def _edits(name: str, old: Facts, new: Facts) -> list[str]:
    was, now = old.cards[name], new.cards[name]
    edits = {
        "its text has changed": was.text and was.text != now.text,
        "its picture has changed": was.picture and was.picture != now.picture,
        _misleads(name, old, new): was.station != now.station,
    }
    return [reason for reason, applies in edits.items() if reason and applies]


def _misleads(name: str, old: Facts, new: Facts) -> str:
    """Why the old card would send a player to the wrong place on the new board, if it would."""
    station = old.cards[name].station
    if not station:
        return ""
    if name in new.cards and (now := new.cards[name].station) not in (station, ""):
        return f"its station is now {new.stations[now][0]}"
    if station not in new.stations:
        return "its station is gone"
    (called, square), (new_name, new_square) = old.stations[station], new.stations[station]
    if square != new_square:
        return f"its square is now {new_square}"
    return f"its station is now called {new_name}" if called != new_name else ""


def _places(facts: Facts) -> list[str]:
    return [name for name, card in facts.cards.items() if card.station]


def _counted(what: str, cases: Iterable[str]) -> Iterator[str]:
    if found := list(cases):
        yield f"{what}{'s' * (len(found) > 1)}: {_named(found)}."


def _named(cases: Sequence[str]) -> str:
    more = len(cases) - _MOST_NAMED
    return ", ".join(cases[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
