"""Outlines in millimetres. Shapes are tuples, so `a + b` joins two into one."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Segment = tuple[float, ...]
"""Two numbers draw a line, six a cubic curve."""

Outline = tuple[Point, tuple[Segment, ...], bool]
"""A start, the segments that follow, and whether they close."""

Shape = tuple[Outline, ...]

Bounds = tuple[float, float, float, float]
"""The least x and y, and then the greatest."""

# How far a cubic curve's handles reach to draw a quarter circle.
_HANDLE = 0.5522847498


class Transform(NamedTuple):
    """An affine matrix, in the order that PDF and SVG share."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: "Transform") -> "Transform":
        a, b, c, d = outer[:4]
        return Transform(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            *outer.point(self.e, self.f),
        )

    @property
    def inverse(self) -> "Transform":
        a, b, c, d = (number / (self.a * self.d - self.b * self.c) for number in self[:4])
        return Transform(e=-self.e, f=-self.f).then(Transform(d, -b, -c, a))

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


def transformed(shape: Shape, transform: Transform) -> Shape:
    def moved(numbers: Segment) -> Segment:
        return sum(map(transform.point, numbers[::2], numbers[1::2]), ())

    return tuple(
        (transform.point(*start), tuple(map(moved, segments)), closed)
        for start, segments, closed in shape
    )


def bounds(shape: Shape, margin: float = 0) -> Bounds:
    """Left, top, right and bottom, with the handles of curves."""
    numbers = [n for start, segments, _ in shape for part in (start, *segments) for n in part]
    xs, ys = numbers[::2], numbers[1::2]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def bounds_of(coordinates: Sequence[float], matrix: Transform) -> Bounds:
    xs, ys = coordinates[::2], coordinates[1::2]
    corners = [matrix.point(x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))]
    across, up = zip(*corners, strict=True)
    return min(across), min(up), max(across), max(up)


def common(a: Bounds, b: Bounds) -> Bounds:
    """What both cover; inside out if they do not meet."""
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def is_visible(bounds: Bounds, clip: Bounds) -> bool:
    left, bottom, right, top = common(bounds, clip)
    return left <= right and bottom <= top


def inset(inner: Bounds, outer: Bounds) -> float:
    """The least distance from the inner box out to the outer one; negative if it sticks out."""
    return min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])


def polyline(points: Iterable[Sequence[float]], closed: bool = False) -> Shape:
    pairs = [(point[0], point[1]) for point in points]
    return ((pairs[0], tuple(pairs[1:]), closed),) if pairs else ()


def polygon(points: Iterable[Sequence[float]]) -> Shape:
    return polyline(points, closed=True)


def curve(points: Sequence[Point], closed: bool = False) -> Shape:
    """A start, then three points for each cubic Bézier curve."""
    segments = tuple(points[i] + points[i + 1] + points[i + 2] for i in range(1, len(points), 3))
    return ((points[0], segments, closed),)


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    right, bottom = x + width, y + height
    if not radius:
        return (((x, y), ((right, y), (right, bottom), (x, bottom)), True),)
    r = min(radius, width / 2, height / 2)
    h = r * (1 - _HANDLE)
    segments = (
        (right - r, y),
        (right - h, y, right, y + h, right, y + r),
        (right, bottom - r),
        (right, bottom - h, right - h, bottom, right - r, bottom),
        (x + r, bottom),
        (x + h, bottom, x, bottom - h, x, bottom - r),
        (x, y + r),
        (x, y + h, x + h, y, x + r, y),
    )
    return (((x + r, y), segments, True),)


def ellipse(x: float, y: float, rx: float, ry: float) -> Shape:
    hx, hy = rx * _HANDLE, ry * _HANDLE
    segments = (
        (x + rx, y + hy, x + hx, y + ry, x, y + ry),
        (x - hx, y + ry, x - rx, y + hy, x - rx, y),
        (x - rx, y - hy, x - hx, y - ry, x, y - ry),
        (x + hx, y - ry, x + rx, y - hy, x + rx, y),
    )
    return (((x + rx, y), segments, True),)


def circle(x: float, y: float, radius: float) -> Shape:
    return ellipse(x, y, radius, radius)


class Pen:
    """Collects a glyph's outlines. The method names are those of the fontTools pen protocol."""

    def __init__(self) -> None:
        self.outlines: list[Outline] = []
        self._start: Point = (0, 0)
        self._segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self._start, self._segments = point, []

    def lineTo(self, point: Point) -> None:
        self._segments.append(point)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        x0, y0 = self._segments[-1][-2:] if self._segments else self._start
        hx, hy, (x, y) = 2 * handle[0], 2 * handle[1], end
        self._segments.append(((x0 + hx) / 3, (y0 + hy) / 3, (x + hx) / 3, (y + hy) / 3, x, y))

    def curveTo(self, *points: Point) -> None:
        self._segments.append(sum(points, ()))

    def closePath(self) -> None:
        self.outlines.append((self._start, tuple(self._segments), True))
