"""Looks up the stops of a routes table that no table of stations has placed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import networkx as nx

from dubistamzug.edition.model import Station
from dubistamzug.edition.network.stations import StationIndex
from dubistamzug.edition.network.stop_lists import split_stops
from dubistamzug.edition.spelling import closest, counted, key, quoted, slug
from dubistamzug.edition.sphere import kilometres
from dubistamzug.edition.tables import Table
from dubistamzug.findings import Origin, Problem
from dubistamzug.importers.lookup.choosing import UNKNOWN_NAMES, guess, settle, unknown_names
from dubistamzug.importers.lookup.gazetteer import Gazetteer, Match, Spot
from dubistamzug.importers.lookup.sources import towns
from dubistamzug.importers.network import Notes

FAR_STEPS, FAR_KM = 8, 25
"""Further than both from its neighbours, a village is taken for a namesake of the one meant."""
SLIP = 0.85  # how alike two names must be
CITY = 50  # thousands
MOST_COMPARED = 30  # since comparing is slow
NEARBY_KM = 40
_HINT = (
    "Correct the spelling, or list just these in a table with the columns name, lat and lon, and "
    "give it with --stations. With --osm, every hamlet and bus stop of the extract is known."
)


def with_looked_up(
    index: StationIndex, routes: Table, local: Iterable[Spot], notes: Notes
) -> StationIndex:
    """`local` spots are preferred to the bundled towns. Raises Problem if any stop is unknown."""
    stops, graph = _stops(routes, index)
    wanted = {id_: station for id_, station in stops.items() if id_ not in index.by_id}
    if not (wanted or index.stations):
        message, hint = "the routes name no stops", "For drawn lines, give --stations too."
        raise Problem(UNKNOWN_NAMES.at(routes.origin, message, hint))
    if not wanted:
        return index
    gazetteer = Gazetteer(local, towns())
    options = {
        id_: gazetteer.find(s.name) if id_ in wanted else [_as_given(s)] for id_, s in stops.items()
    }
    chosen = settle({id_: matches for id_, matches in options.items() if matches}, graph)
    near = {id_: _nearest(id_, chosen, graph, stops) for id_ in chosen}
    remarks = _doubts(wanted, chosen, near)
    unknown = {s.name: s.origin for i, s in wanted.items() if i not in chosen or s.name in remarks}
    if unknown:
        sound = [match.spot for id_, match in chosen.items() if stops[id_].name not in remarks]
        nearby = _round(sound, gazetteer.spots) + [_as_given(s).spot for s in index.stations]
        raise Problem(unknown_names(unknown, remarks, nearby, _HINT))
    notes.guessed.append(f"{counted(len(wanted), 'station')} looked up by name.")
    guesses = (guess(s.name, chosen[id_], options[id_], near[id_]) for id_, s in wanted.items())
    notes.guessed += [f"{text}." for text in guesses if text]
    placed = (replace(s, lat=chosen[i].spot.lat, lon=chosen[i].spot.lon) for i, s in wanted.items())
    return StationIndex((*index.stations, *placed), index.express_stops)


def _stops(routes: Table, index: StationIndex) -> tuple[dict[str, Station], nx.Graph]:
    """By id, and which follows which. What looks like a slip for a listed station is left out."""
    listed = {station.id: station for station in (*index.stations, *index.unplaced)}
    stops: dict[str, Station] = {}
    names = [station.name for station in listed.values()]
    new: dict[str, Station] = {}

    def station(word: str, origin: Origin) -> Station | None:
        if found := index.find(word):
            return listed[found[0]]
        is_compared = key(word) not in new and len(new) < MOST_COMPARED
        if not key(word) or (is_compared and closest(word, names, SLIP)):
            return None
        return new.setdefault(key(word), Station(slug(word), word, 0, 0, origin=origin))

    graph = nx.Graph()
    for row in (row for row in routes.rows if not row.damaged):
        words = split_stops(row["stops"], index) or [row["from"], row["to"]]
        found = [stop for word in words if (stop := station(word, row.origin))]
        stops |= {stop.id: stop for stop in found}
        graph.add_nodes_from(stop.id for stop in found)
        graph.add_edges_from((a.id, b.id) for a, b in pairwise(found) if a is not b)
    return stops, graph


def _as_given(station: Station) -> Match:
    return Match(Spot(station.name, station.lat, station.lon, "station"), 0, True)


def _nearest(
    id_: str, chosen: Mapping[str, Match], graph: nx.Graph, stops: Mapping[str, Station]
) -> tuple[str, float]:
    others = [n for n in graph[id_] if n in chosen] or [n for n in chosen if n != id_] or [id_]
    km, other = min((kilometres(chosen[id_].spot, chosen[n].spot), n) for n in others)
    return stops[other].name, km


def _doubts(
    wanted: Mapping[str, Station],
    chosen: Mapping[str, Match],
    near: Mapping[str, tuple[str, float]],
) -> dict[str, str]:
    """By name, why what was found cannot be meant."""
    far = max(FAR_KM, FAR_STEPS * median([km for _, km in near.values()] or [0]))
    remarks: dict[str, str] = {}
    firsts: dict[tuple[float, float], str] = {}
    for id_ in sorted(wanted.keys() & chosen.keys(), key=lambda id_: (chosen[id_].doubt, id_)):
        name, spot, (neighbour, km) = wanted[id_].name, chosen[id_].spot, near[id_]
        if (first := firsts.setdefault((spot.lat, spot.lon), name)) != name:
            remarks[name] = f"the same place as {quoted(first)}?"
        elif km > far and spot.thousands < CITY:
            remarks[name] = f"the nearest is {km:,.0f} km from {neighbour}"
    return remarks


def _round(centres: Sequence[Spot], spots: Sequence[Spot]) -> list[Spot]:
    if not centres:
        return []
    reach = NEARBY_KM / 100
    south, north = min(c.lat for c in centres) - reach, max(c.lat for c in centres) + reach
    west, east = min(c.lon for c in centres) - reach, max(c.lon for c in centres) + reach
    return [spot for spot in spots if south < spot.lat < north and west < spot.lon < east]
