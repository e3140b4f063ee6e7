"""Chooses among places of one name, and tells what was guessed or could not be found."""

from collections.abc import Mapping, Sequence
from math import log1p

import networkx as nx

from dubistamzug.edition.spelling import closest, counted, quoted
from dubistamzug.edition.sphere import kilometres
from dubistamzug.findings import Code, Finding, Origin
from dubistamzug.importers.lookup.gazetteer import Match, Spot

ANCHORS, READINGS, ROUNDS = 4, 6, 3
SAME_SPOT = 5.0  # the cost of two names for one spot

UNKNOWN_NAMES = Code("unknown-names", "error", "Names without coordinates could not be looked up.")
LOOKED_UP = Code("looked-up", "info", "Places without coordinates were looked up by name.")

ONE_PLACE_KM = 3.0
MOST_SUGGESTIONS, MOST_ASKED = 30, 200


def settle(options: Mapping[str, Sequence[Match]], neighbours: nx.Graph) -> dict[str, Match]:
    """Chooses so that neighbours lie close together. Every name has an option, and is a node.

    This is iterated conditional modes, started from each reading of the least ambiguous names.
    """
    graph = neighbours.subgraph(options)

    def cost(name: str, match: Match, chosen: Mapping[str, Match], anchor: Spot) -> float:
        near = [chosen[other].spot for other in graph[name]] or [anchor]
        return match.doubt + sum(_apart(match.spot, spot) for spot in near) / len(near)

    def from_anchor(anchor: Spot) -> tuple[float, dict[str, Match]]:
        chosen = {
            name: min(matches, key=lambda m: m.doubt + log1p(kilometres(m.spot, anchor)))
            for name, matches in options.items()
        }
        for name in [name for name in options if len(options[name]) > 1] * ROUNDS:
            chosen[name] = min(options[name], key=lambda m: cost(name, m, chosen, anchor))
        return sum(cost(name, match, chosen, anchor) for name, match in chosen.items()), chosen

    surest = sorted(options.values(), key=len)[:ANCHORS]
    results = (from_anchor(match.spot) for matches in surest for match in matches[:READINGS])
    return min(results, key=lambda result: result[0], default=(0, {}))[1]


def _apart(a: Spot, b: Spot) -> float:
    return SAME_SPOT if a is b else log1p(kilometres(a, b) / 2)


def guess(name: str, chosen: Match, options: Sequence[Match], near: tuple[str, float]) -> str:
    """Empty if there was no doubt. `near` is a neighbour, and the kilometres to it."""
    rivals = sum(kilometres(match.spot, chosen.spot) > ONE_PLACE_KM for match in options)
    if chosen.is_exact and not rivals:
        return ""
    among = f", of {rivals + 1} such places" if rivals else ""
    return f"{quoted(name)} is {chosen.spot.name}, {near[1]:.0f} km from {near[0]}{among}"


def unknown_names(
    origins: Mapping[str, Origin], remarks: Mapping[str, str], nearby: Sequence[Spot], hint: str
) -> Finding:
    """One message for them all. Where a name has no remark, a similar one is suggested."""
    known = [name for spot in nearby for name in (*spot.other_names, spot.name)]
    entries = []
    for number, (name, origin) in enumerate(list(origins.items())[:MOST_ASKED]):
        remark = remarks.get(name, "")
        if not remark and number < MOST_SUGGESTIONS and (like := closest(name, known, 0.82)):
            remark = f"did you mean {quoted(like)}?"
        details = "; ".join(filter(None, (f"line {origin.line}" if origin.line else "", remark)))
        entries.append(quoted(name) + f" ({details})" * bool(details))
    entries += [f"and {len(origins) - MOST_ASKED} more"] * (len(origins) > MOST_ASKED)
    message = f"{counted(len(origins), 'name')} could not be found: {', '.join(entries)}"
    return UNKNOWN_NAMES.at(next(iter(origins.values())), message, hint)
