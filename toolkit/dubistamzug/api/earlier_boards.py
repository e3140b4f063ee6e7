"""Keeps a frozen board that is about to be replaced, as an edition from which it can be built."""

from dataclasses import replace
from itertools import chain, count
from typing import Any, cast

from dubistamzug.cartography.inputs import LayoutInputs
from dubistamzug.cartography.lock import Lock
from dubistamzug.edition.assets import EARLIER_BOARDS
from dubistamzug.edition.documents.folder import Folder
from dubistamzug.edition.editing.new_documents import new_documents
from dubistamzug.edition.model import Coordinate, Edition, Place, Route, Station
from dubistamzug.edition.settings import Compass, Settings, SiteSettings


def earlier_board(edition: Edition, lock: Lock) -> tuple[str, dict[str, bytes]]:
    """A free folder's path within the edition, and the files for it under that path."""
    stem = f"{EARLIER_BOARDS}/revision-{lock.inputs.revision}"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    home = next(name for name in names if not Folder(edition.folder).has(name))
    documents = new_documents(_as_frozen(edition, lock.inputs))
    return home, {f"{home}/{name}": data for name, data in documents.items()}


def _as_frozen(edition: Edition, frozen: LayoutInputs) -> Edition:
    """The network and the cards' stations come from the lock, and all else from the edition."""
    stations = {}
    for id_, was in frozen.stations.items():
        now = edition.station_by_id.get(id_, Station(id_, "", 0, 0))
        names = now.names if now.name == was.name else {}
        stations[id_] = replace(now, name=was.name, lat=was.at[0], lon=was.at[1], names=names)
    routes = []
    for number, ((mode, a, b), way) in enumerate(frozen.links.items(), 1):
        via = tuple(point if isinstance(point, str) else Coordinate(*point) for point in way)
        routes.append(Route(f"link-{number}", mode, "", (a, b), {(a, b): via} if via else {}))
    cards = {(place.id, place.station): place for place in edition.places}
    places = tuple(
        cards.get((id_, at)) or Place(id_, stations[at].name if id_ == at else id_, at)
        for id_, at in frozen.cards.items()
    )
    return replace(
        edition,
        settings=_settings(edition.settings, frozen),
        stations=tuple(stations.values()),
        routes=tuple(routes),
        places=places,
        packs=(),
        assets=replace(edition.assets, videos={}, earlier_locks=()),
    )


def _settings(settings: Settings, frozen: LayoutInputs) -> Settings:
    measures: dict[str, Any] = dict(frozen.measures)
    board = replace(
        settings.board,
        style=frozen.style,
        revision=frozen.revision,
        positions={id_: s.position for id_, s in frozen.stations.items() if s.position},
        labels={id_: cast(Compass, s.side) for id_, s in frozen.stations.items() if s.side},
        **measures,
    )
    cards = replace(settings.cards, count=len(frozen.cards))
    return replace(settings, board=board, cards=cards, site=SiteSettings(url=settings.site.url))
