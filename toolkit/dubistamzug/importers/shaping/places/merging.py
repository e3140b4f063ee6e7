"""Merges platforms, nearby stops and a town's stations into one place each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import networkx as nx
import numpy as np
import shapely

from dubistamzug.edition.spelling import key
from dubistamzug.importers.network import Floats, Network
from dubistamzug.importers.shaping.places import names
from dubistamzug.importers.shaping.places.towns import Towns

SAME_SPOT_KM = 0.05
SAME_NAME_KM = 0.5
MOST_WALK_KM = 0.8
MOST_TOWN_KM = 15.0
TOWNS_FROM_KM = 1.5
"""Where a pawn covers this much, stations are towns; closer up they are streets."""


def merge_platforms(network: Network) -> Network:
    labels = [key(names.spelled(stop.names[0])) for stop in network.stops]
    return _merged(_merged(network, SAME_NAME_KM, labels), SAME_SPOT_KM)


def merge_places(network: Network, pawn_km: float) -> Network:
    """What counts as nearby depends on how much ground a pawn covers."""
    network = _merged(network, min(pawn_km / 2, MOST_WALK_KM))
    if pawn_km < TOWNS_FROM_KM:
        return network
    reach = min(2 * pawn_km, MOST_TOWN_KM)
    towns = _town_names(network, reach)
    stops = [
        replace(stop, names=(town, *stop.names)) if town else stop
        for stop, town in zip(network.stops, towns, strict=True)
    ]
    # The main station, which is usually the one called just like its town, stands for them all.
    plain = [town in map(names.bare, s.names) for s, town in zip(network.stops, towns, strict=True)]
    named = replace(network, stops=tuple(stops))
    return _merged(named, reach, [key(town) for town in towns], np.where(plain, 3, 1))


def largest_part(network: Network) -> Network:
    graph = nx.Graph(sorted(network.hops))
    largest = max(nx.connected_components(graph), key=len)
    return network.keeping(stop in largest for stop in range(len(network.stops)))


def _merged(
    network: Network, km: float, labels: Sequence[str] | None = None, favour: Floats | float = 1
) -> Network:
    """The busiest first, each free stop takes the free ones near it, so that no chain can form."""
    shapes = shapely.points(network.km)
    tree = shapely.STRtree(shapes)
    numbers = np.unique(labels or [""] * len(shapes), return_inverse=True)[1]
    if labels is None:
        has_company = np.bincount(tree.query(shapes, "dwithin", km)[0]) > 1
    else:
        has_company = (np.bincount(numbers)[numbers] > 1) & [bool(label) for label in labels]
    leaders = np.where(has_company, -1, np.arange(len(shapes)))
    for stop in np.argsort(-network.calls * favour, kind="stable"):
        if leaders[stop] < 0:
            near = tree.query(shapes[stop], "dwithin", km)
            leaders[near[(leaders[near] < 0) & (numbers[near] == numbers[stop])]] = stop
    return network.merged(leaders.tolist())


def _town_names(network: Network, reach: float) -> list[str]:
    """The town that each stop is named after: 'Kassel' for 'Kassel-Wilhelmshöhe'."""
    towns = Towns(network)
    bare = [[*filter(None, map(names.bare, stop.names))] for stop in network.stops]
    stops_called = defaultdict(list)
    for stop, own in enumerate(bare):
        for name in dict.fromkeys(own):
            stops_called[name].append(stop)

    def town_of(own: list[str], point: Floats) -> str:
        for name in own:
            if town := towns.called(name, point):
                return town.spelling_of(name)
        for name in own:
            for start in names.beginnings(name):
                if town := towns.called(start, point):
                    return town.spelling_of(start)
                if (np.hypot(*(network.km[stops_called.get(start, [])] - point).T) <= reach).any():
                    return start
        plain = [name for name in own if "," not in name]
        return plain[0] if plain else own[0].split(",")[0] if own else ""

    return [town_of(own, point) for own, point in zip(bare, network.km, strict=True)]
