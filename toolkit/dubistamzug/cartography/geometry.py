"""Points, boxes and the little vector arithmetic that every stage shares."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

Point = tuple[float, float]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Vectors = NDArray[np.complex128]
"""Points as x + iy: multiplying turns them, and `abs` measures them."""

TINY = 1e-9

EIGHTHS = np.exp(1j * np.pi / 4 * np.arange(8))
"""The directions at multiples of 45 degrees, clockwise from the east."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def joining(cls, boxes: Iterable["Box"]) -> "Box":
        return cls.around(corner for box in boxes for corner in box.corners)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.left, self.top), (self.right, self.bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def covers(self, points: Vectors) -> Flags:
        x, y = points.real, points.imag
        return (x > self.left) & (x < self.right) & (y > self.top) & (y < self.bottom)

    def holds(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )


def clamp(value: float, low: float, high: float) -> float:
    """Halfway between the limits if they contradict each other."""
    return min(max(value, low), high) if low <= high else (low + high) / 2


def rounded(point: complex) -> Point:
    """A hundredth of a millimetre is finer than any press, and keeps board.lock readable."""
    return round(float(point.real), 2) + 0.0, round(float(point.imag), 2) + 0.0


def as_vectors(pairs: Floats) -> Vectors:
    return np.asarray(pairs[..., 0] + 1j * pairs[..., 1], dtype=np.complex128)


def as_pairs(vectors: Vectors) -> Floats:
    return np.stack([vectors.real, vectors.imag], axis=-1)


def vectors_of(geometry: shapely.Geometry) -> Vectors:
    return as_vectors(shapely.get_coordinates(geometry))


def unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / (np.abs(vectors) + TINY))


def along(vectors: Vectors, direction: Vectors) -> Floats:
    """How far each vector reaches in a unit direction."""
    return np.asarray((vectors * direction.conj()).real)


def across(vectors: Vectors, direction: Vectors) -> Floats:
    """How far each vector reaches to the right of a unit direction."""
    return np.asarray((vectors * direction.conj()).imag)


def distances_along(path: Vectors) -> Floats:
    return np.concatenate([[0], np.cumsum(np.abs(np.diff(path)))])


def points_at(path: Vectors, distances: Floats) -> Vectors:
    return np.asarray(np.interp(distances, distances_along(path), path), dtype=np.complex128)


def resampled(path: Vectors, spacing: float, extra: int) -> Vectors:
    """At even steps: one point for each whole `spacing` of its length, and `extra` more."""
    length = distances_along(path)[-1]
    return points_at(path, np.linspace(0, length, int(length / spacing) + extra))


def summed(bins: Indices, values: Vectors, count: int) -> Vectors:
    """The sum of the values in each of `count` bins."""
    sums = np.zeros(count, dtype=np.complex128)
    np.add.at(sums, bins, values)
    return sums


def point_tree(points: Vectors) -> shapely.STRtree:
    return shapely.STRtree(shapely.points(points.real, points.imag))


def pairs_within(spots: Vectors, reach: Floats, others: Vectors) -> tuple[Indices, Indices]:
    """Every spot with every other point that lies within that spot's reach."""
    x, y = spots.real, spots.imag
    spot, other = point_tree(others).query(shapely.box(x - reach, y - reach, x + reach, y + reach))
    close = np.abs(spots[spot] - others[other]) < reach[spot]
    return spot[close], other[close]


def bezier_weights(shares: Floats) -> Floats:
    """Multiplied with a cubic's four control points, these give the points along it."""
    rest = 1 - shares
    return np.stack([rest**3, 3 * rest**2 * shares, 3 * rest * shares**2, shares**3], axis=-1)
