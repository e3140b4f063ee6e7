"""Between names, points on the board, and points on earth."""

from typing import NamedTuple

import numpy as np

from dubistamzug.cartography import Layout
from dubistamzug.cartography.geometry import Point
from dubistamzug.edition.model import Coordinate, Edition
from dubistamzug.edition.spelling import key
from dubistamzug.edition.sphere import kilometres, nearest

_MOST_STATIONS, _MOST_MATCHES = 5, 8


class Match(NamedTuple):
    """`station` is the nearest. `position` is None for the station itself."""

    name: str
    station: str
    position: Coordinate | None


def search(edition: Edition, text: str) -> list[Match]:
    """The stations whose names hold the text, and the places near enough to one."""
    # Looking names up needs geopandas, which would double the wait for the first screen.
    from dubistamzug.importers.lookup import places

    wanted = key(text)
    if not (wanted and edition.stations):
        return []
    stations = (s for s in edition.stations if wanted in key(s.name))
    found = {key(s.name): Match(s.name, s.id, None) for s in stations}
    ranked = sorted(found, key=lambda name: (name != wanted, not name.startswith(wanted)))
    matches = [found[name] for name in ranked[:_MOST_STATIONS]]
    for spot in places.search(edition, text):
        station = nearest(spot, edition.stations)
        away, is_known = kilometres(spot, station), key(spot.name) == key(station.name)
        if away <= places.FAR_KM and not is_known:
            matches.append(Match(spot.name, station.id, Coordinate(spot.lat, spot.lon)))
    return sorted(matches, key=lambda match: key(match.name) != wanted)[:_MOST_MATCHES]


def on_board(layout: Layout, lat: float, lon: float) -> Point:
    """On a schematic board it moves as its neighbours have, by inverse distance weighting."""
    point = np.array(layout.projection.point(lat, lon))
    if layout.warp:
        true, drawn = np.array(layout.warp).swapaxes(0, 1)
        weights = 1 / (((true - point) ** 2).sum(axis=1) + 1e-6) ** 2
        point += weights @ (drawn - true) / weights.sum()
    return float(point[0]), float(point[1])
