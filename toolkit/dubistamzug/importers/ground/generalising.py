"""Generalises shapes for a board: rounds their corners, and turns many small areas into patches."""

from collections.abc import Sequence
from typing import Any

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from dubistamzug.edition.ground.layers import polygons_of
from dubistamzug.importers.ground.borders import valid

# Millimetres on the board.
DETAIL = 0.12
PIXELS_PER_MM = 4
MOST_PIXELS = 25_000_000
SMALLEST_PATCH = 9.0  # square


def rounded(geometry: Any, tolerance: float) -> Any:
    """Rounds the corners that simplifying leaves in shores and rivers.

    Lines keep their ends; points that matter less than `tolerance` are left out again.
    """
    if geometry.is_empty:
        return geometry
    if geometry.geom_type == "LineString":
        points = shapely.get_coordinates(geometry)
        for _ in range(2):
            points = np.vstack([points[0], _cut_corners(points), points[-1]])
        return shapely.LineString(points).simplify(tolerance)
    if geometry.geom_type == "Polygon":
        shell, *holes = map(_rounded_ring, shapely.get_rings(geometry))
        return valid(shapely.Polygon(shell, holes).simplify(tolerance))
    return shapely.disjoint_subset_union_all([rounded(part, tolerance) for part in geometry.geoms])


def _rounded_ring(ring: Any) -> NDArray[np.float64]:
    points: NDArray[np.float64] = shapely.get_coordinates(ring)
    for _ in range(2):
        points = _cut_corners(points)
        points = np.vstack([points, points[0]])
    return points


def _cut_corners(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """One round of Chaikin's algorithm."""
    start, end = points[:-1], points[1:]
    return np.stack([0.75 * start + 0.25 * end, 0.25 * start + 0.75 * end], axis=1).reshape(-1, 2)


def where_dense(areas: Sequence[Any], within: Any, blur: float, share: float) -> Any:
    """Where the areas cover `share` of the ground, averaged over `blur`. All in millimetres."""
    left, top, right, bottom = within.buffer(4 * blur, quad_segs=1).bounds
    per_mm = min(PIXELS_PER_MM, (MOST_PIXELS / (right - left) / (bottom - top)) ** 0.5)
    picture = Image.new(
        "L", (round((right - left) * per_mm) + 2, round((bottom - top) * per_mm) + 2)
    )
    pen = ImageDraw.Draw(picture)
    parts = shapely.get_parts(shapely.transform(areas, lambda xy: (xy - (left, top)) * per_mm))
    # The largest first, so that a clearing does not wipe out the copse in it.
    for part in parts[np.argsort(-shapely.area(shapely.envelope(parts)), kind="stable")]:
        for n, ring in enumerate(shapely.get_rings(part)):
            pen.polygon(shapely.get_coordinates(ring).ravel().tolist(), 0 if n else 255)
    cover = np.asarray(picture.filter(ImageFilter.GaussianBlur(blur * per_mm)))[::2, ::2]
    contours = contourpy.contour_generator(z=cover, fill_type="OuterOffset")
    found = []
    for points, offsets in zip(*contours.filled(255 * share + 0.01, 256), strict=True):
        rings = np.split((2 * np.asarray(points) + 0.5) / per_mm + (left, top), offsets[1:-1])
        shell, *holes = (shapely.Polygon(ring) for ring in rings)
        if shell.area >= SMALLEST_PATCH:
            large = [hole.exterior for hole in holes if hole.area >= SMALLEST_PATCH]
            found.append(shapely.Polygon(shell.exterior, large).simplify(DETAIL))
    patches = valid(polygons_of(found))
    return polygons_of(patches.intersection(within.buffer(1, quad_segs=1)))
