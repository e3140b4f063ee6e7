"""Everything of an edition that its layout depends on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dubistamzug.cartography.geometry import Point
from dubistamzug.edition.model import Edition
from dubistamzug.edition.modes import Mode
from dubistamzug.edition.settings import BoardStyle

LinkKey = tuple[Mode, str, str]


class StationInput(NamedTuple):
    """A station, with the author's overrides of its position and its label's side."""

    name: str
    at: Point
    position: Point | None
    side: str | None


@dataclass(frozen=True)
class LayoutInputs:
    """`links` gives each link's waypoints, and `cards` each base card's station."""

    revision: int
    measures: Mapping[str, float]
    stations: Mapping[str, StationInput]
    links: Mapping[LinkKey, tuple[str | Point, ...]]
    cards: Mapping[str, str]
    style: BoardStyle

    @classmethod
    def of(cls, edition: Edition) -> "LayoutInputs":
        board = edition.settings.board
        return cls(
            board.revision,
            {
                name: float(getattr(board, name))
                for name in ("width", "height", "pawn", "panel", "scale")
            },
            {
                s.id: StationInput(
                    s.name, (s.lat, s.lon), board.positions.get(s.id), board.labels.get(s.id)
                )
                for s in edition.stations
            },
            {(link.mode, link.a, link.b): link.via for link in edition.links},
            {place.id: place.station for place in edition.places},
            board.style,
        )

    def is_same_board(self, other: "LayoutInputs") -> bool:
        """Whether a board printed for the one shows the other's network."""
        names, other_names = ({i: s.name for i, s in b.stations.items()} for b in (self, other))
        same_network = names == other_names and self.links.keys() == other.links.keys()
        return same_network and self.revision == other.revision
