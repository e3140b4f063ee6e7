"""Can every station be told apart, and reached with the dice?"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from dubistamzug.edition.load import Draft
from dubistamzug.edition.model import Station
from dubistamzug.edition.modes import COLOUR_OF, MODE_OF
from dubistamzug.edition.spelling import listed, quoted
from dubistamzug.edition.sphere import kilometres, nearest
from dubistamzug.findings import Code, Finding

DUPLICATE_NAME = Code("duplicate-name", "error", "Two stations, or two cards, have the same name.")
UNSERVED = Code("unserved-station", "error", "No route stops at a station.")
IN_PIECES = Code("network-in-pieces", "error", "Some stations cannot be reached from the rest.")
NO_FACE = Code("colour-without-face", "error", "The network has a colour that no die shows.")
IDLE_FACE = Code("face-without-lines", "warning", "The dice show a colour that no line has.")

_ONE_BY_ONE = 10


def duplicate_names(draft: Draft) -> Iterator[Finding]:
    firsts: dict[str, Station] = {}
    for station in draft.edition.stations:
        first = firsts.setdefault(station.name.casefold(), station)
        if station.name and first is not station:
            yield DUPLICATE_NAME.at(
                station.origin,
                f"the name {quoted(station.name)} is used already, on line {first.origin.line}",
                "Tell the two apart, by adding a river or region, or remove one.",
            )


def unserved_stations(draft: Draft) -> Iterator[Finding]:
    if not draft.trusts("routes"):
        return
    served = {station for group in _joined_groups(draft) for station in group}
    names = {draft.edition.station_by_id[s].name for s in served & set(draft.edition.modes_at)}
    # A station that is entered twice is reported as that.
    idle = [s for s in draft.edition.stations if s.id not in served and s.name not in names]
    if len(idle) > _ONE_BY_ONE:
        message = f"no route stops at {len(idle)} stations: {listed(s.name for s in idle)}"
        yield UNSERVED.at(idle[0].origin, message, "Add them to routes, or remove them.")
        return
    for station in idle:
        hint = f"Add {quoted(station.id)} to a route's stops, or remove the station."
        yield UNSERVED.at(station.origin, f"no route stops at {quoted(station.name)}", hint)


def pieces(draft: Draft) -> Iterator[Finding]:
    by_id = draft.edition.station_by_id
    found = ([by_id[s] for s in piece if s in by_id] for piece in _connected(_joined_groups(draft)))
    main, *others = sorted(filter(None, found), key=len, reverse=True) or [[]]
    in_doubt = frozenset[str]().union(*draft.doubtful)
    others = [piece for piece in others if in_doubt.isdisjoint(station.id for station in piece)]
    for number, piece in enumerate(others[:_ONE_BY_ONE], 1):
        ours, theirs = _closest_pair(piece, main)
        more = len(others) - number if number == _ONE_BY_ONE else 0
        yield IN_PIECES.at(
            ours.origin,
            f"the network is in pieces: {listed(s.name for s in piece)} cannot be reached from "
            f"the rest{f' (nor can {more} more pieces)' if more else ''}",
            f"Join {quoted(ours.id)} to the nearest station, {quoted(theirs.id)} "
            f"({theirs.name}, {kilometres(ours, theirs):.1f} km away).",
        )


def dice_colours(draft: Draft) -> Iterator[Finding]:
    if not (draft.trusts("dice", "faces") and draft.trusts("routes")):
        return
    faces, modes = draft.edition.settings.dice.faces, draft.edition.modes
    for mode in modes:
        if COLOUR_OF[mode] not in faces:
            yield NO_FACE.at(
                draft.edition.origin("dice", "faces"),
                f"no die shows {COLOUR_OF[mode]}, so the {mode} routes cannot be used",
                f'Add "{COLOUR_OF[mode]}" to faces under [dice], or recolour those routes.',
            )
    for colour in () if draft.doubtful else dict.fromkeys(faces):
        if MODE_OF[colour] not in modes:
            yield IDLE_FACE.at(
                draft.edition.origin("dice", "faces"),
                f"the dice show {colour}, but there is no {MODE_OF[colour]} route",
                "List only the network's colours as faces under [dice].",
            )


def _joined_groups(draft: Draft) -> list[tuple[str, ...]]:
    """A faulty route gets the benefit of the doubt."""
    groups = [route.stops for route in draft.edition.routes]
    return groups + [tuple(sorted(stations)) for stations in draft.doubtful]


def _connected(groups: Iterable[tuple[str, ...]]) -> Iterator[list[str]]:
    neighbours = defaultdict(list)
    for group in groups:
        for a, b in pairwise(group):
            neighbours[a].append(b)
            neighbours[b].append(a)
    seen = set()
    for start in neighbours:
        piece = [] if start in seen else [start]
        seen.add(start)
        for station in piece:
            fresh = [other for other in dict.fromkeys(neighbours[station]) if other not in seen]
            seen.update(fresh)
            piece += fresh
        if piece:
            yield piece


def _closest_pair(piece: list[Station], main: list[Station]) -> tuple[Station, Station]:
    """Exact for a small piece; a large one is searched from a sample of its stations."""
    sample = piece[:: 1 + len(piece) * len(main) // 200_000]
    _, theirs = min(((s, nearest(s, main)) for s in sample), key=lambda pair: kilometres(*pair))
    ours = nearest(theirs, piece)
    return ours, nearest(ours, main)
