"""Findings for networks that cannot be drawn as a schematic."""

from collections import Counter
from collections.abc import Iterable

from dubistamzug.cartography.bundling.corridors import CorridorGraph
from dubistamzug.cartography.schematic.plane_graph import PlaneGraph
from dubistamzug.edition.model import Edition
from dubistamzug.edition.spelling import listed
from dubistamzug.findings import Code, Problem

NOT_SCHEMATIC = Code(
    "board-not-schematic", "error", "The network cannot be drawn at multiples of 45 degrees."
)

_DIRECTIONS = 8
_SPARE_CROSSINGS = 20
_MOST_NAMED = 6
_GEOGRAPHIC = 'or set `style = "geographic"` under [board].'


def refuse_large_hubs(edition: Edition, network: CorridorGraph) -> None:
    if hubs := [hub for hub, arms in network.corridors_at.items() if len(arms) > _DIRECTIONS]:
        cause = f"a schematic has {_DIRECTIONS} directions, and lines leave in more from"
        raise _problem(edition, cause, sorted(hubs), "Let some of them start at a neighbour,")


def refuse_many_crossings(edition: Edition, graph: PlaneGraph) -> None:
    crossings = {
        n for n in range(graph.stations, len(graph.points)) if len(graph.neighbours[n]) > 2
    }
    if len(crossings) > (most := graph.stations + _SPARE_CROSSINGS):
        cause = f"lines cross {len(crossings)} times, and a schematic takes {most}; most are near"
        raise _problem(edition, cause, _stations_near(graph, crossings), "Leave out long links,")


def no_room(edition: Edition, graph: PlaneGraph, nodes: Iterable[int]) -> Problem:
    cause = "there is no room for lines at multiples of 45 degrees round"
    cure = "Enlarge the board, leave out a link or station there,"
    return _problem(edition, cause, _stations_near(graph, {*nodes}), cure)


def _stations_near(graph: PlaneGraph, nodes: set[int]) -> list[int]:
    counts = Counter(node for node in sorted(nodes) if node < graph.stations)
    for path in graph.paths.values():
        counts.update([path[0], path[-1]] * len(nodes.intersection(path[1:-1])))
    return [station for station, _ in counts.most_common()]


def _problem(edition: Edition, cause: str, stations: list[int], cure: str) -> Problem:
    names = listed((edition.stations[number].name for number in stations), _MOST_NAMED)
    origin = edition.stations[stations[0]].origin
    return Problem(NOT_SCHEMATIC.at(origin, f"{cause} {names}", f"{cure} {_GEOGRAPHIC}"))
