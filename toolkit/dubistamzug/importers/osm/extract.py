"""What the game can use of an extract. Shapes are shapely's, in longitude and latitude."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from dubistamzug.edition.ground.gazetteer import NamedPlace
from dubistamzug.edition.settings import Credit
from dubistamzug.importers.kinds import Kind

AreaKind = Literal["forest", "built_up", "water"]
LineKind = Literal["coast", "river", "stream", "road", "rail"]

OPENSTREETMAP = Credit(
    {}, "© OpenStreetMap contributors", "ODbL 1.0", "https://www.openstreetmap.org/copyright"
)


class Shape(NamedTuple):
    geometry: Any
    name: str = ""


class Halt(NamedTuple):
    """A platform or a stop position. Many have no name."""

    name: str
    lat: float
    lon: float


@dataclass(frozen=True)
class RouteRelation:
    """One direction or variant of a line, as far as it lies in the extract.

    Only if it `is_ordered` do its halts and ways promise to come in the order of travel.
    """

    line: str
    kind: Kind
    halts: tuple[Halt, ...]
    ways: tuple[Any, ...]
    is_ordered: bool
    is_occasional: bool


@dataclass(frozen=True, eq=False)
class Boundary:
    """A whole administrative area. `level` is 2 for a country, and about 8 for a municipality."""

    name: str
    names: Mapping[str, str]
    level: int
    shape: Any

    def name_in(self, language: str) -> str:
        return self.names.get(language, self.name)


@dataclass(frozen=True, eq=False)
class Extract:
    """`covered` is the area that the file has data for. `halts` holds every named one."""

    file: str
    covered: Any
    routes: tuple[RouteRelation, ...] = ()
    halts: tuple[Halt, ...] = ()
    places: tuple[NamedPlace, ...] = ()
    boundaries: tuple[Boundary, ...] = ()
    areas: Mapping[AreaKind, list[Shape]] = field(default_factory=dict)
    lines: Mapping[LineKind, list[Shape]] = field(default_factory=dict)
