"""The part of the earth that a board may show, and the scale at which it shows it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from dubistamzug.cartography.projection import Projection
from dubistamzug.edition.ground.layers import polygons_of
from dubistamzug.edition.sphere import KM_PER_DEGREE
from dubistamzug.importers.ground import world
from dubistamzug.importers.ground.borders import valid
from dubistamzug.importers.ground.generalising import rounded

# Millimetres on the board.
DETAIL = 0.25
SMALLEST_PATCH = 1.5
LONGEST_CURVE = 40.0


@dataclass(frozen=True)
class View:
    """`reach` is in millimetres across and up from the centre. Shapes are in degrees."""

    centre: Projection
    reach: tuple[float, float]

    @property
    def scale(self) -> float:
        """Millimetres a kilometre."""
        return self.centre.mm_per_km

    @property
    def millimetre(self) -> float:
        """In degrees."""
        return 1 / (self.scale * KM_PER_DEGREE)

    @property
    def digits(self) -> int:
        """The decimals of a degree that are worth writing."""
        return math.ceil(-math.log10(DETAIL * self.millimetre / 3))

    @cached_property
    def boxes(self) -> tuple[world.Box, ...]:
        return world.around(self.centre, self.reach[0] / self.scale, self.reach[1] / self.scale)

    @cached_property
    def frame(self) -> Any:
        return shapely.union_all([shapely.box(*box) for box in self.boxes])

    def to_board(self, shapes: Any) -> Any:
        return shapely.transform(shapes, self.centre.to_board)

    def to_globe(self, shapes: Any) -> Any:
        return shapely.transform(shapes, self.centre.to_globe)

    def cut(self, shape: Any) -> list[Any]:
        return [shapely.clip_by_rect(shape, *box) for box in self.boxes]

    def patches(self, layer: world.Layer) -> Any:
        """A layer of the world's polygons, with its tiles joined and its specks gone."""
        parts = shapely.get_parts([tile.shape for tile in world.features(layer, self.boxes)])
        parts = parts[shapely.intersects(self.frame, shapely.envelope(parts))]
        is_cut = (np.round(shapely.bounds(parts), 6) % world.TILE == 0).any(axis=1)
        joined = shapely.get_parts(shapely.union_all(parts[is_cut]))
        parts = np.concatenate([parts[~is_cut], joined])
        parts = parts[shapely.area(parts) > (SMALLEST_PATCH * self.millimetre) ** 2]
        return polygons_of(self.smooth(polygons_of(valid(self.cut(self.simple(parts))))))

    def simple(self, shape: Any) -> Any:
        return shapely.simplify(shape, DETAIL * self.millimetre, preserve_topology=False)

    def smooth(self, shape: Any) -> Any:
        short = shapely.segmentize(self.simple(shape), LONGEST_CURVE * self.millimetre)
        return rounded(short, DETAIL * self.millimetre / 4)
