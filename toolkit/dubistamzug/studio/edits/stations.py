"""Edits the stations, and whatever names them."""

from collections.abc import Sequence
from dataclasses import replace

from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.editing.settings import remove_setting, set_setting
from dubistamzug.edition.editing.tables import add_row, edit_table, remove_row, table_of
from dubistamzug.edition.model import Coordinate, Edition, Route, Station
from dubistamzug.edition.spelling import key
from dubistamzug.edition.sphere import nearest
from dubistamzug.studio.edits.cards import Cells, location
from dubistamzug.studio.edits.decks import first, free_id, with_count
from dubistamzug.studio.edits.lines import with_routes


def add_station(edition: Edition, name: str, position: Sequence[float]) -> Documents:
    point, id_ = Coordinate(*position), free_id(name, edition.station_by_id, "station")
    region = nearest(point, edition.stations).region if edition.stations else ""
    row: Cells = {"id": id_, "name": name, "lat": point.lat, "lon": point.lon, "region": region}
    return add_row(edition.documents, table_of(edition, "stations"), row)


def rename_station(edition: Edition, station: str, name: str) -> Documents:
    """The station's own card is renamed with it, and what named it by name now has its id."""
    old = _station(edition, station)
    documents = _with_cells(edition, old, {"id": old.id, "name": name})
    if key(old.name) != key(old.id):
        documents = with_routes(edition, documents, _routes_at(edition, station))
    for pack in (None, *edition.packs):
        cells = {
            place.origin.line or 0: {"id": place.id, "station": station}
            | ({"name": name} if place.name == old.name else {})
            for place in (pack or edition).places
            if place.station == station
        }
        if cells:
            documents = edit_table(documents, table_of(edition, "places", pack), changed=cells)
    return documents


def move_station(edition: Edition, station: str, position: Sequence[float] = ()) -> Documents:
    """On the board only, unless no line serves it yet. Without a position, it moves back."""
    old, address = _station(edition, station), ("board", "positions", station)
    if not position:
        return remove_setting(edition.documents, address)
    if edition.modes_at[station]:
        return set_setting(edition.documents, address, list(position))
    return _with_cells(edition, old, {"lat": position[0], "lon": position[1]})


def move_name(edition: Edition, station: str, side: str = "") -> Documents:
    address = ("board", "labels", _station(edition, station).id)
    if side:
        return set_setting(edition.documents, address, side)
    return remove_setting(edition.documents, address)


def remove_station(edition: Edition, station: str, keeps_cards: bool = True) -> Documents:
    """Its lines run on without the stop. Cards that are kept go to the nearest station."""
    old = _station(edition, station)
    routes = [_without_stop(edition, route, old) for route in _routes_at(edition, station)]
    documents = with_routes(edition, edition.documents, routes)
    rest = replace(edition, stations=tuple(s for s in edition.stations if s != old))
    for pack in (None, *edition.packs):
        table = table_of(edition, "places", pack)
        cells = {
            place.origin.line or 0: location(rest, "", place.position or (old.lat, old.lon))
            for place in (pack or edition).places
            if place.station == station and rest.stations
        }
        if cells and keeps_cards:
            documents = edit_table(documents, table, changed=cells)
        elif cells:
            documents = edit_table(documents, table, removed=list(cells))
            documents = with_count(edition, documents, pack.id if pack else "", -len(cells))
    for part in ("positions", "labels"):
        documents = remove_setting(documents, ("board", part, station))
    if edition.settings.booklet.passed_station == station:
        documents = remove_setting(documents, ("booklet", "passed_station"))
    return remove_row(documents, table_of(edition, "stations"), old.origin.line or 0)


def _without_stop(edition: Edition, route: Route, gone: Station) -> Route:
    """Lines of one colour that met there now meet at the nearest of their next stops."""
    via = {step: tuple(p for p in way if p != gone.id) for step, way in route.via.items()}
    ends = (route.stops[0], route.stops[-1])
    links = [k for k in edition.links if k.mode == route.mode and gone.id in (k.a, k.b)]
    neighbours = {end for link in links for end in (link.a, link.b)} - {gone.id}
    passing = [r for r in edition.routes if r.mode == route.mode and gone.id in r.stops[1:-1]]
    onward = neighbours & {stop for each in passing for stop in each.stops} or neighbours
    if gone.id not in ends or not onward:
        return replace(route, stops=tuple(s for s in route.stops if s != gone.id), via=via)
    junction = nearest(gone, [edition.station_by_id[id_] for id_ in sorted(onward)]).id
    stops = tuple(junction if stop == gone.id else stop for stop in route.stops)
    return replace(route, stops=stops, via=via)


def _station(edition: Edition, station: str) -> Station:
    return first(each for each in edition.stations if each.id == station)


def _routes_at(edition: Edition, station: str) -> list[Route]:
    return [
        route
        for route in edition.routes
        if station in route.stops or any(station in way for way in route.via.values())
    ]


def _with_cells(edition: Edition, station: Station, cells: Cells) -> Documents:
    table = table_of(edition, "stations")
    return edit_table(edition.documents, table, changed={station.origin.line or 0: cells})
