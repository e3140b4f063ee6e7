"""Names stops after the towns, districts and sights that people know, and grades each name."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist
from typing import Literal

import numpy as np

from dubistamzug.edition.spelling import key
from dubistamzug.graphics.fonts import missing_characters
from dubistamzug.importers.kinds import TRAINS
from dubistamzug.importers.network import Network, pair
from dubistamzug.importers.shaping.places import names
from dubistamzug.importers.shaping.places.candidates import SIGHT_FAME, Candidate, nearest_stops
from dubistamzug.importers.shaping.places.merging import TOWNS_FROM_KM
from dubistamzug.importers.shaping.places.stations import LONG_NAME
from dubistamzug.importers.shaping.places.towns import Towns, districts_of
from dubistamzug.importers.shaping.places.vocabulary import (
    Grade,
    is_amenity,
    is_no_place,
    is_sight,
    is_street,
)

Scale = Literal["given", "towns", "streets"]
"""Whether names are an author's own, or those of a timetable seen from afar or close up."""

DISTRICT_FAME = 3.0
RESORT_FAME = 15.0  # for a sight with a railway station of its own, out in the country
CITY_SHARE = 0.4  # of the stops; a town with more is the board's own, and goes without saying
LARGE_TOWN, METROPOLIS = 15, 300  # thousands
LEAST_REACH_KM, MOST_REACH_KM = 0.8, 2.5
INTERCHANGE_RANK = 0.9  # among the known places, by fame


@dataclass(frozen=True)
class StopName:
    """`options` run from the best name to the most telling. `fame` is as for a Candidate."""

    options: tuple[str, ...]
    grade: Grade
    fame: float = 0.0


class Namer:
    def __init__(
        self, network: Network, scale: Scale, candidates: Sequence[Candidate], pawn_km: float
    ) -> None:
        self._network, self._scale, self._towns = network, scale, Towns(network)
        self._reach = min(max(pawn_km, LEAST_REACH_KM), MOST_REACH_KM)
        self._settlements = [
            c for c in candidates if c.is_settlement
        ] or self._towns.as_candidates()
        railways = (s for s in network.services if s.kind in (*TRAINS, "metro", "cable", "ferry"))
        self._stations = {stop for service in railways for stop in service.stops}
        given = [stop.names[0] for stop in network.stops]
        self._is_shouted = sum(map(str.isupper, given)) > len(given) / 2
        self._labels = [self._label(stop) for stop in range(len(given))]
        self._districts = [""] * len(given)
        if scale == "streets":
            self._districts = districts_of(network, self._labels, self._towns)
        self._sizes = Counter(self._districts)
        self._own = [self._own_name(stop) for stop in range(len(given))]
        if pawn_km >= TOWNS_FROM_KM:
            self._match_exonyms()
        self.interchanges = _interchanges(network) if scale == "streets" else []
        fames = [name.fame for name in self._own if name.fame] or [SIGHT_FAME]
        for stop in self.interchanges:
            fame = max(self._own[stop].fame, float(np.quantile(fames, INTERCHANGE_RANK)))
            self._own[stop] = StopName(self._own[stop].options, Grade.KNOWN, fame)

    def names(self, stops: Sequence[int]) -> dict[int, StopName]:
        """Of the stops in a district or village, the main one among these bears its name."""
        found = {stop: self._own[stop] for stop in stops}
        if self._scale == "given":
            return found
        members = defaultdict(list)
        for stop in stops:
            members[self._districts[stop]].append(stop)
        taken = {key(name.options[0]) for name in found.values()}

        def rename(stop: int, name: str, fame: float) -> None:
            if key(name) not in taken and not (missing_characters(name) or is_no_place(name)):
                found[stop] = StopName((name, *found[stop].options), Grade.KNOWN, fame)
                taken.add(key(name))

        for district, own in members.items():
            lesser = [stop for stop in own if found[stop].grade < Grade.NAMED]
            if district and lesser and not self._is_the_city(district):
                main = max(lesser, key=lambda stop: self._network.calls[stop])
                rename(main, district, self._fame(district, main) or DISTRICT_FAME)
        lesser = [stop for stop in stops if found[stop].grade < Grade.NAMED]
        if self._scale == "towns":
            lesser = [stop for stop in lesser if stop not in self._stations]
        near = nearest_stops(self._network, lesser, self._settlements) if lesser else ()
        for town, (stop, km) in sorted(
            zip(self._settlements, near, strict=False), key=lambda t: t[1][1]
        ):
            name = names.without_brackets(town.place.name)
            if (
                town.fame < METROPOLIS
                and km <= self._reach
                and found[stop].grade < Grade.NAMED
                and not self._is_the_city(name)
            ):
                rename(stop, name, town.fame)
        return found

    def _match_exonyms(self) -> None:
        """The gazetteer has 'Munich' for 'München', so a large town goes to its busiest stop."""
        network = self._network
        large = (town for town in self._towns.all if town.thousands >= LARGE_TOWN)
        for town in sorted(large, key=lambda town: -town.thousands):
            near = np.flatnonzero(np.hypot(*(network.km - town.km).T) <= town.reach / 3).tolist()
            if near and all(self._own[stop].fame < town.thousands for stop in near):
                main = max(near, key=lambda stop: network.calls[stop])
                if self._own[main].grade == Grade.NAMED:
                    self._own[main] = StopName(self._own[main].options, Grade.KNOWN, town.thousands)

    def _label(self, stop: int) -> str:
        name = self._network.stops[stop].names[0]
        if self._scale == "given":
            return name
        name = names.without_brackets(names.written_out(names.spelled(name), self._is_shouted))
        return (stop in self._stations and names.without_station(name)) or name

    def _is_the_city(self, district: str) -> bool:
        return self._sizes[district] > CITY_SHARE * len(self._labels)

    def _fame(self, name: str, stop: int) -> float:
        town = self._towns.called(name, self._network.km[stop])
        return max(town.thousands, 1) if town else 0

    def _own_name(self, stop: int) -> StopName:
        label, district = self._labels[stop], self._districts[stop]
        rest = names.after(label, district) if district else label
        if district and (key(rest) in ("", key(district)) or not names.without_station(rest)):
            name = StopName((district,), Grade.KNOWN, self._fame(district, stop) or DISTRICT_FAME)
        else:
            name = self._graded(rest, stop)
            # 'Nauen, Kirche' needs its town, but 'Potsdam, Schloss Marquardt' does not.
            stands_alone = name.grade == Grade.KNOWN and " " in rest
            is_needed = district and not self._is_the_city(district) and not stands_alone
            if is_needed and len(label) <= LONG_NAME:
                name = replace(name, options=(label.replace(",", "", 1),))
        if self._scale == "given":
            return name
        return replace(name, options=(*name.options, *self._other_names(stop)))

    def _graded(self, name: str, stop: int) -> StopName:
        point, is_station = self._network.km[stop], stop in self._stations
        if self._scale != "given" and missing_characters(name):
            towns = [t for t in self._towns.around(point) if not missing_characters(t.name)]
            if not towns or self._scale == "streets":
                return StopName((name,), Grade.NAMELESS)
            town = max(towns, key=lambda t: t.thousands / (1 + dist(t.km, point)) ** 2)
            return StopName((names.without_brackets(town.name),), Grade.KNOWN, town.thousands)
        # A bus stop in a district may be named after the road to another town.
        may_be_town = is_station or not self._districts[stop]
        if may_be_town and (fame := self._fame(names.bare(name), stop)):
            grade = Grade.NAMELESS if is_no_place(name) else Grade.KNOWN
            return StopName((name,), grade, fame + SIGHT_FAME * is_sight(name))
        is_bus_stop = self._scale == "streets" and not is_station
        if is_no_place(name) or not names.bare(name) or (is_bus_stop and is_amenity(name)):
            return StopName((name,), Grade.NAMELESS)
        if is_sight(name) and (is_station or len(name) <= LONG_NAME):
            is_resort = is_station and self._scale == "towns"
            return StopName((name,), Grade.KNOWN, RESORT_FAME if is_resort else SIGHT_FAME)
        if is_street(name):
            return StopName((name,), Grade.PLAIN if is_station else Grade.NAMELESS)
        if not is_bus_stop:
            return StopName((name,), Grade.NAMED)
        plain = names.without_station(name)
        return StopName((plain,), Grade.PLAIN if plain == name else Grade.NAMED)

    def _other_names(self, stop: int) -> list[str]:
        """To tell two stops of one name apart."""
        known = [
            names.written_out(names.spelled(n), self._is_shouted)
            for n in self._network.stops[stop].names
        ]
        fuller = sorted(map(names.without_station, known), key=lambda name: "(" not in name)
        return [name for name in (*fuller, known[0]) if not missing_characters(name)]


def _interchanges(network: Network) -> list[int]:
    """Metro stations where tracks meet. Few people live there, but the whole city knows them."""
    railways = [s for s in network.services if s.kind in (*TRAINS, "metro")]
    hops = {pair(*hop) for service in railways for hop in pairwise(service.stops)}
    tracks = Counter(end for hop in hops for end in hop)
    return sorted({n for s in railways if s.kind == "metro" for n in s.stops if tracks[n] > 2})
