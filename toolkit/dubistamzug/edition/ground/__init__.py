"""The ground under the network: borders, water and heights, in WGS 84."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import shapely
from shapely import MultiLineString, MultiPolygon

from dubistamzug.cache import cached
from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.ground.elevation import Elevation, check_elevation, read_elevation
from dubistamzug.edition.ground.gazetteer import Landmark, NamedPlace, read_landmarks, read_places
from dubistamzug.edition.ground.layers import lines_of, polygons_of, read_features, river_rank
from dubistamzug.edition.model import Edition
from dubistamzug.findings import Finding


class River(NamedTuple):
    """Rank 1 is a great river, rank 3 a small one. Ranks 4 and 5 stay thin at any scale."""

    line: MultiLineString
    rank: int


@dataclass(frozen=True)
class Ground:
    """x is longitude, y latitude. A layer that is missing or bad is empty."""

    outline: MultiPolygon = field(default_factory=MultiPolygon)
    countries: tuple[MultiPolygon, ...] = ()
    states: MultiLineString = field(default_factory=MultiLineString)
    lakes: MultiPolygon = field(default_factory=MultiPolygon)
    rivers: tuple[River, ...] = ()
    forest: MultiPolygon = field(default_factory=MultiPolygon)
    built_up: MultiPolygon = field(default_factory=MultiPolygon)
    landmarks: tuple[Landmark, ...] = ()
    places: tuple[NamedPlace, ...] = ()
    elevation_file: SourceFile | None = None
    findings: tuple[Finding, ...] = ()

    @cached_property
    def elevation(self) -> Elevation | None:
        """Read only when asked for. Raises Problem if the heights prove to be damaged."""
        return read_elevation(self.elevation_file) if self.elevation_file else None


def load_ground(edition: Edition) -> Ground:
    """Never raises: what is wrong with a layer is among the ground's findings."""
    return _read(tuple(edition.assets.ground.items()))


@lru_cache(maxsize=4)
@cached
def _read(files: tuple[tuple[str, SourceFile], ...]) -> Ground:
    layers: dict[str, Any] = {}
    findings: list[Finding] = []
    for layer, file in files:
        with attempt(findings):
            layers["elevation_file" if layer == "elevation" else layer] = _READERS[layer](file)
    return Ground(**layers, findings=tuple(findings))


def _area(file: SourceFile) -> MultiPolygon:
    return polygons_of([shape for shape, _ in read_features(file, "polygons")])


def _countries(file: SourceFile) -> tuple[MultiPolygon, ...]:
    return tuple(polygons_of(shape) for shape, _ in read_features(file, "polygons"))


def _states(file: SourceFile) -> MultiLineString:
    """States are more often had as polygons; then the borders are the edges that they share."""
    shapes = [shape for shape, _ in read_features(file, "lines", "polygons")]
    states = [polygons_of([shape]) for shape in shapes if shapely.get_dimensions(shape) == 2]
    if not states:
        return lines_of(shapes)
    edges = shapely.union_all(shapely.boundary(states))
    return lines_of([shapely.line_merge(edges.difference(shapely.union_all(states).boundary))])


def _rivers(file: SourceFile) -> tuple[River, ...]:
    features = read_features(file, "lines")
    return tuple(River(lines_of([shape]), river_rank(facts)) for shape, facts in features)


_READERS: dict[str, Callable[[SourceFile], Any]] = {
    "outline": _area,
    "countries": _countries,
    "states": _states,
    "lakes": _area,
    "rivers": _rivers,
    "forest": _area,
    "built_up": _area,
    "landmarks": read_landmarks,
    "places": read_places,
    "elevation": check_elevation,
}
