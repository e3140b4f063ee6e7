"""Looks up places in and round an edition: a table's rows without a position, or a search."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log1p

import networkx as nx

from dubistamzug.edition.model import Coordinate, Edition, Station
from dubistamzug.edition.spelling import counted
from dubistamzug.edition.sphere import kilometres, nearest
from dubistamzug.edition.tables import Row
from dubistamzug.findings import Finding, Origin
from dubistamzug.importers.lookup.choosing import LOOKED_UP, guess, settle, unknown_names
from dubistamzug.importers.lookup.gazetteer import Gazetteer, Match, Spot, loose_key
from dubistamzug.importers.lookup.sources import spots_of_edition, towns

FAR_KM = 40
"""From every station: such a place is a namesake of the one meant."""
MARGIN = 0.6  # degrees round the stations
_HINT = (
    "Correct the spelling, or give these a column station, or the columns lat and lon. "
    "A sight can also have its village under station."
)


@dataclass(frozen=True)
class PlaceLocator:
    """`local` spots are preferred to the bundled towns."""

    stations: Sequence[Station]
    local: Iterable[Spot]

    def __call__(self, rows: Sequence[Row], findings: list[Finding]) -> list[Coordinate | None]:
        """A position for each row; those without one are asked about in a single finding."""
        gazetteer = Gazetteer(self.local, towns_round(self.stations))
        names = [row["station"] or row["name"] for row in rows]
        options = {name: self._served(gazetteer.find(name)) for name in names}
        options = {name: matches for name, matches in options.items() if matches}
        graph = nx.Graph(pairwise(options))
        graph.add_nodes_from(options)
        chosen = settle(options, graph)
        if chosen:
            guesses = (guess(n, m, options[n], self._station(m.spot)) for n, m in chosen.items())
            message = f"{counted(len(chosen), 'place')} looked up by name"
            message = "; ".join(filter(None, (message, *guesses)))
            hint = "If one is wrong, give it lat and lon."
            findings.append(LOOKED_UP.at(Origin(rows[0].origin.file), message, hint))
        if unknown := {n: r.origin for n, r in zip(names, rows, strict=True) if n not in chosen}:
            findings.append(unknown_names(unknown, {}, gazetteer.spots, _HINT))
        spots = {name: Coordinate(m.spot.lat, m.spot.lon) for name, m in chosen.items()}
        return list(map(spots.get, names))

    def _served(self, matches: Sequence[Match]) -> list[Match]:
        away = ((match, self._station(match.spot)[1]) for match in matches)
        return [m._replace(doubt=m.doubt + log1p(km / FAR_KM)) for m, km in away if km <= FAR_KM]

    def _station(self, spot: Spot) -> tuple[str, float]:
        station = nearest(spot, self.stations)
        return station.name, kilometres(spot, station)


def towns_round(stations: Sequence[Station]) -> Gazetteer:
    lats, lons = [s.lat for s in stations], [s.lon for s in stations]
    return towns((min(lons) - MARGIN, min(lats) - MARGIN, max(lons) + MARGIN, max(lats) + MARGIN))


def locator_for(edition: Edition) -> PlaceLocator:
    return PlaceLocator(edition.stations, list(spots_of_edition(edition)))


def search(edition: Edition | None, text: str, most: int = 10) -> list[Spot]:
    """For a search field: what a name or its beginning may mean, in and round the edition."""
    if not loose_key(text):
        return []
    if edition and edition.stations:
        gazetteer = Gazetteer(spots_of_edition(edition), towns_round(edition.stations))
    else:
        gazetteer = towns()
    begun = sorted(gazetteer.beginning_with(text), key=lambda s: (s.source == "town", -s.thousands))
    found: dict[tuple[str, float, float], Spot] = {}
    for spot in (*(match.spot for match in gazetteer.find(text)), *begun):
        found.setdefault((spot.name, round(spot.lat, 1), round(spot.lon, 1)), spot)
    return list(found.values())[:most]
