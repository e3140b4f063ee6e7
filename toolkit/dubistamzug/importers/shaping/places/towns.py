"""Looks up the towns near a network's stops, and the town or district in a stop's name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import shapely

from dubistamzug.edition.model import Coordinate, Place
from dubistamzug.edition.spelling import key
from dubistamzug.importers.ground import world
from dubistamzug.importers.network import Floats, Network
from dubistamzug.importers.shaping.places import names
from dubistamzug.importers.shaping.places.candidates import Candidate
from dubistamzug.importers.shaping.places.vocabulary import (
    PARTICLES,
    TITLES,
    is_no_place,
    is_street,
)

AROUND_KM = 5.0
_key = cache(key)
_NO_UMLAUTS = str.maketrans("äöüÄÖÜ", "aouAOU")

FEWEST_STREETS = 3
MOST_SPREAD_KM = 4.0  # from a district's middle, for most of its stops


@dataclass(frozen=True)
class Town:
    name: str
    thousands: int
    state: str
    km: tuple[float, float]
    position: Coordinate

    @property
    def reach(self) -> float:
        """How many kilometres from its centre a stop may bear its name."""
        return AROUND_KM + float(np.sqrt(self.thousands)) / 3

    def spelling_of(self, name: str) -> str:
        """Restores the accents and whole words that a timetable spares, but adds no words.

        It takes no accent away: a timetable that writes 'Taupō' knows better than the gazetteer.
        """
        own = names.without_brackets(self.name)
        is_same = _key(name) in (_key(own), _key(own.translate(_NO_UMLAUTS)))
        is_richer = is_same and _accents(own) >= _accents(name)
        return own if "." in name or is_richer else name


def _accents(name: str) -> int:
    return sum(not letter.isascii() for letter in name)


class Towns:
    """Positions are those of `network.km`."""

    def __init__(self, network: Network) -> None:
        found = world.near("towns", network)
        lon_lat = shapely.get_coordinates([town.shape for town in found])
        self._km = network.projection.to_board(lon_lat)
        self.all = [
            Town(
                f.facts["name"],
                f.facts["thousands"],
                f.facts["state"],
                (x, y),
                Coordinate(lat, lon),
            )
            for f, (x, y), (lon, lat) in zip(
                found, self._km.tolist(), lon_lat.tolist(), strict=True
            )
        ]
        self._tree = shapely.STRtree(shapely.points(self._km))
        self._by_name = defaultdict(list)
        for town in self.all:
            for name in {names.without_brackets(town.name), names.without_river(town.name)}:
                for spelling in {_key(name), _key(name.translate(_NO_UMLAUTS))}:
                    self._by_name[spelling].append(town)

    def as_candidates(self) -> list[Candidate]:
        return [
            Candidate(Place("", town.name, "", position=town.position), town.thousands, True)
            for town in self.all
        ]

    def called(self, name: str, point: Floats) -> Town | None:
        """The town of that name at this point, if there is one."""
        if "." in name:
            return next((t for t in self.around(point) if names.abbreviates(name, t.name)), None)
        towns = self._by_name.get(_key(name), ())
        return next((t for t in towns if np.hypot(*(t.km - point)) <= t.reach), None)

    def around(self, point: Floats) -> list[Town]:
        """The nearest first."""
        near = self._tree.query(shapely.Point(point), "dwithin", AROUND_KM)
        order = np.lexsort((near, np.hypot(*(self._km[near] - point).T)))
        return [self.all[index] for index in near[order]]


def districts_of(network: Network, labels: Sequence[str], towns: Towns) -> list[str]:
    """For each stop 'Nauen' of 'Nauen, Zentrum', 'Azenha' of 'Azenha Ipiranga', or nothing."""
    shared = _shared_beginnings(network, labels)

    def district(label: str, stop: int) -> str:
        point = network.km[stop]
        if "," in label and not is_street(label.split(",")[0]):
            return label.split(",")[0]
        for start in (label, *reversed(names.beginnings(label))):
            if town := towns.called(start, point):
                return town.spelling_of(start)
            if start in shared and np.hypot(*(shared[start] - point)) < 2 * MOST_SPREAD_KM:
                return start
        return ""

    return [district(label, stop) for stop, label in enumerate(labels)]


def _shared_beginnings(network: Network, labels: Sequence[str]) -> dict[str, Floats]:
    """Beginnings that go on in many ways, all in one neighbourhood, and where that lies."""
    sequels: dict[str, dict[str, int]] = defaultdict(dict)
    for stop, label in enumerate(labels):
        for start in names.beginnings(label):
            sequel = names.after(label, start).split(" ")[0]
            if not PARTICLES.fullmatch(sequel):
                sequels[start][sequel] = stop
    found = {}
    for start, words in sequels.items():
        last = start.split(" ")[-1]
        is_unfinished = len(last) < 3 or PARTICLES.fullmatch(last) or TITLES.fullmatch(start)
        if len(words) < FEWEST_STREETS or is_unfinished:
            continue
        points = network.km[list(words.values())]
        middle = np.median(points, axis=0)
        is_compact = np.quantile(np.hypot(*(points - middle).T), 0.8) < MOST_SPREAD_KM
        if is_compact and not (is_street(start) or is_no_place(start)):
            found[start] = middle
    # In 'Centro Senador', the second word already belongs to a street.
    return {s: at for s, at in found.items() if found.keys().isdisjoint(names.beginnings(s))}
