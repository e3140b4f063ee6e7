"""Leaves out the links that would clutter a board: shortcuts, diversions, tangles and braids."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import networkx as nx
import shapely

from dubistamzug.edition.modes import MODES, Mode
from dubistamzug.importers.kinds import TRAINS
from dubistamzug.importers.network import Network, Service, pair
from dubistamzug.importers.shaping.lines.rides import Rides

DETOUR: Mapping[Mode, float] = {"express": 1.3, "local": 1.3, "bus": 1.6}
"""A link is left out if others of its mode get there with no more than this detour."""
SLIGHT_DETOUR, GREAT_DETOUR = 1.15, 3.5
# Of the median link's runs.
BUSY, RARE, VERY_RARE = 1.5, 0.12, 0.01
MOST_LINKS_OF_A_MODE = 5
NEARLY_ALL = 0.9
"""With this share of the stops on the board, a network is small enough to keep its short cuts."""


@dataclass(frozen=True)
class Stretch:
    """`way` has every stop that is called at or passed, from the lower end to the higher."""

    mode: Mode
    way: tuple[int, ...]
    km: float
    runs: float
    service: Service

    @property
    def ends(self) -> tuple[int, int]:
        return self.way[0], self.way[-1]


def untangled(
    stretches: list[Stretch], network: Network, stations: Collection[int]
) -> list[Stretch]:
    """Short links first. One that is passed over comes back if it saves a great detour."""
    usual = {mode: median([s.runs for s in stretches if s.mode == mode] or [0]) for mode in MODES}
    board = _Links(network, set(stations))
    is_small = len(stations) >= NEARLY_ALL * len(network.stops)
    spare = []
    for stretch in sorted(stretches, key=lambda s: (s.mode == "bus", s.km)):
        is_busy = stretch.service.kind in TRAINS and stretch.runs > BUSY * usual[stretch.mode]
        is_plain = is_small and len(stretch.way) == 2 and not board.crosses(stretch)
        is_wanted = is_busy or (is_plain and stretch.service.kind not in TRAINS)
        if stretch.runs < RARE * usual[stretch.mode] or board.is_clutter(stretch, is_wanted):
            spare.append(stretch)
        else:
            board.add(stretch)
    for stretch in sorted(spare, key=lambda s: (s.runs < VERY_RARE * usual[s.mode], s.km)):
        is_real = stretch.runs >= VERY_RARE * usual[stretch.mode] and not board.crosses(stretch)
        if not _joins(board.graph, stretch, GREAT_DETOUR if is_real else None):
            board.add(stretch)
    return board.kept


class _Links:
    def __init__(self, network: Network, stations: set[int]) -> None:
        self.kept: list[Stretch] = []
        self.graph = nx.Graph()
        self._network = network
        self._stations = stations
        self._graphs = {mode: nx.Graph() for mode in MODES}
        self._tracks: set[tuple[Mode, tuple[int, int]]] = set()
        self._lines: list[shapely.LineString] = []

    def add(self, stretch: Stretch) -> None:
        self.kept.append(stretch)
        self._lines.append(self._line(stretch))
        self._tracks.update((stretch.mode, pair(*hop)) for hop in pairwise(stretch.way))
        for graph in (self.graph, self._graphs[stretch.mode]):
            graph.add_edge(*stretch.ends, weight=stretch.km)

    def is_clutter(self, stretch: Stretch, is_wanted: bool) -> bool:
        graph = self._graphs[stretch.mode]
        if is_wanted:
            return _joins(graph, stretch, SLIGHT_DETOUR)
        # Only an express is expected to run through a station.
        if stretch.mode != "express" and self._stations.intersection(stretch.way[1:-1]):
            return True
        if any(len(graph.adj.get(end, ())) >= MOST_LINKS_OF_A_MODE for end in stretch.ends):
            return True
        if stretch.service.kind not in TRAINS and self.crosses(stretch) > (stretch.mode != "bus"):
            return True
        # The more track it shares with its own colour, the more it has to save.
        hops = (hop for hop in pairwise(stretch.way) if (stretch.mode, pair(*hop)) in self._tracks)
        shared = sum(self._network.distance(*hop) for hop in hops) / (stretch.km or 1)
        return _joins(graph, stretch, DETOUR[stretch.mode] + shared)

    def crosses(self, stretch: Stretch) -> int:
        return int(shapely.crosses(self._line(stretch), self._lines).sum())

    def _line(self, stretch: Stretch) -> shapely.LineString:
        return shapely.LineString(self._network.km[list(stretch.ends)])


def _joins(graph: nx.Graph, stretch: Stretch, detour: float | None) -> bool:
    """Whether the graph already leads from end to end, with at most that detour."""
    a, b = stretch.ends
    if a not in graph or b not in graph:
        return False
    if detour is None:
        return bool(nx.has_path(graph, a, b))
    return b in nx.single_source_dijkstra_path_length(graph, a, detour * stretch.km)


def unbraided(links: Sequence[Stretch], rides: Rides, network: Network) -> list[Stretch]:
    """Makes one red line of two that share a track, where a board would show them intertwined.

    A red link that begins alongside a shorter one begins at the end of that one instead.
    It stays if no service makes the rest of the ride, or if the author chose its colour.
    """
    free = rides.where(lambda service: not service.is_ruled)
    red = {link.ends: link for link in links if link.mode == "express"}

    def rest_of(link: Stretch) -> Stretch | None:
        for way in (link.way, link.way[::-1]):
            for n in range(len(way) - 2, 0, -1):
                if pair(way[0], way[n]) in red and (found := rides.between(way[n], way[-1]) & free):
                    rest = min(way[n:], way[n:][::-1])
                    km = sum(map(network.distance, rest, rest[1:]))
                    return Stretch("express", rest, km, link.runs, rides.best(found))
        return None

    waiting = [link for link in red.values() if not link.service.is_ruled]
    while waiting:
        link = waiting.pop()
        if rest := rest_of(link):
            del red[link.ends]
            if red.setdefault(rest.ends, rest) is rest:
                waiting.append(rest)
    return [*red.values(), *(link for link in links if link.mode != "express")]
