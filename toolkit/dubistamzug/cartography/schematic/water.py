"""Water on a schematic board: distorted along with the network, and simplified in its manner."""

from collections.abc import Callable

import numpy as np
import shapely

from dubistamzug.cartography.geometry import (
    Vectors,
    as_pairs,
    as_vectors,
    pairs_within,
    point_tree,
    resampled,
    rounded,
    summed,
    unit,
    vectors_of,
)
from dubistamzug.cartography.layout import Layout, Line
from dubistamzug.cartography.schematic.polylines import octilinear_fit, with_round_corners
from dubistamzug.cartography.schematic.warp import Warp
from dubistamzug.cartography.terrain import Geometry, Terrain, polygons
from dubistamzug.edition.ground import Ground

# In millimetres at the usual scale.
_RIVER_WIDTH = {1: 7.5, 2: 5.0, 3: 3.8, 4: 3.8}
_DRY, _NARROWEST, _CORNER, _SAMPLE = 9.0, 4.5, 4.0, 5.0
_LEAST_LEEWAY, _MOST_LEEWAY = 3.0, 10.0
_SMALLEST_LAKE, _SHORTEST_RIVER, _MOUTH = 350.0, 90.0, 22.0
_MOST_RIVERS, _MOST_LAKES = 4, 8


def schematic_ground(ground: Ground, layout: Layout) -> Ground:
    """Nothing but water, all of it as lakes. It depends on the layout's `warp`, not its network."""
    has_water = ground.countries or ground.rivers or not ground.lakes.is_empty
    if not (has_water and layout.warp):
        return Ground()
    warp, scale = Warp(layout), layout.scale
    terrain = Terrain(ground, layout.projection, warp.covered)
    still = shapely.union_all([terrain.sea, terrain.lakes])
    true, drawn = as_vectors(np.array(layout.warp)).T
    anchors = point_tree(drawn)

    def distorted(shape: Geometry) -> Geometry:
        fine = shapely.segmentize(shape.simplify(0.7), 4)
        return shapely.transform(fine, lambda pairs: as_pairs(warp.to_drawn(as_vectors(pairs))))

    def fitted(line: Geometry) -> Vectors:
        path = resampled(vectors_of(line), _SAMPLE * scale, 2)
        _, gaps = anchors.query_nearest(
            shapely.points(as_pairs(path)), return_distance=True, all_matches=False
        )
        return octilinear_fit(path, (gaps / 2.5).clip(_LEAST_LEEWAY * scale, _MOST_LEEWAY * scale))

    dry = drawn[~shapely.contains_xy(still.buffer(-3), true.real, true.imag)]
    dry_land = shapely.union_all(shapely.buffer(shapely.points(as_pairs(dry)), _DRY * scale))
    lakes = _lakes(distorted(still).buffer(0), dry_land, fitted, scale)
    text = shapely.union_all([shapely.box(*box.grown(_DRY)) for box in layout.bare_text])
    lakes = _rounded(lakes.difference(text), _CORNER * scale)
    water = _with_rivers(lakes, terrain, distorted, fitted, layout)
    on_earth = shapely.transform(water.difference(text), layout.projection.to_globe)
    return Ground(lakes=shapely.MultiPolygon(polygons(on_earth)))


def _lakes(
    water: Geometry, dry_land: Geometry, fitted: Callable[[Geometry], Vectors], scale: float
) -> Geometry:
    def largest(areas: list[Geometry]) -> list[Geometry]:
        large = [area for area in areas if area.area > _SMALLEST_LAKE * scale**2]
        return sorted(large, key=lambda area: -area.area)[:_MOST_LAKES]

    def simplified(ring: Geometry) -> Geometry:
        return shapely.Polygon(as_pairs(fitted(ring))).buffer(0)

    lakes = []
    water = _rounded(water, _NARROWEST * scale).difference(dry_land)
    for lake in largest(polygons(_rounded(water, _NARROWEST * scale))):
        islands = largest([shapely.Polygon(ring) for ring in lake.interiors])
        land = shapely.union_all([simplified(island.exterior) for island in islands])
        lakes.append(simplified(lake.exterior).difference(land))
    return shapely.union_all(lakes)


def _with_rivers(
    water: Geometry,
    terrain: Terrain,
    distorted: Callable[[Geometry], Geometry],
    fitted: Callable[[Geometry], Vectors],
    layout: Layout,
) -> Geometry:
    """The greatest few, each ending in the water that it flows into."""
    scale, view = layout.scale, shapely.box(*layout.frame.grown(-_MOUTH))
    stations = as_vectors(np.array(layout.warp))[:, 1]
    large = [lake for lake in polygons(terrain.lakes) if lake.area > _SMALLEST_LAKE]
    open_water = shapely.union_all([terrain.sea, *large]).buffer(_NARROWEST)
    rivers = [
        (rank, -shown, len(river.coords), river)
        for rank, lines in terrain.rivers.items()
        if rank in _RIVER_WIDTH
        for river in map(
            distorted, shapely.get_parts(shapely.line_merge(lines.difference(open_water)))
        )
        if (shown := river.intersection(view).length) > _SHORTEST_RIVER * scale
    ]
    for rank, *_, river in sorted(rivers, key=lambda each: each[:3])[:_MOST_RIVERS]:
        path = vectors_of(river)
        for _ in ("source", "mouth"):
            end = shapely.Point(path[-1].real, path[-1].imag)
            if 0 < water.distance(end) < _MOUTH * scale:
                shore = vectors_of(shapely.shortest_line(end, water))[-1]
                path = np.append(path, shore + (shore - path[-1]) / abs(shore - path[-1]) * scale)
            path = path[::-1]
        banks = (_RIVER_WIDTH[rank] / 2 + _DRY) * scale
        corners = fitted(shapely.linestrings(as_pairs(_clear_of(stations, path, banks))))
        curve = with_round_corners(corners, np.full(len(corners), 3 * _CORNER * scale))
        course = Line("local", "", "", tuple(map(rounded, curve.tolist()))).points
        water = water.union(shapely.linestrings(course).buffer(_RIVER_WIDTH[rank] * scale / 2))
    return water


def _clear_of(spots: Vectors, path: Vectors, gap: float) -> Vectors:
    """Smoothed, and pushed aside by the spots that it passes, each of which keeps its bank."""
    path = resampled(path, gap / 4, 3)
    for _ in range(30):
        near, spot = pairs_within(path, np.full(len(path), gap), spots)
        away = path[near] - spots[spot]
        pushed = path + summed(near, 0.4 * unit(away) * (gap - np.abs(away)), len(path))
        path[1:-1] = (pushed[:-2] + 2 * pushed[1:-1] + pushed[2:]) / 4
    return path


def _rounded(area: Geometry, radius: float) -> Geometry:
    """Without gaps, necks and corners narrower than twice the radius."""
    for distance in (radius, -2 * radius, radius):
        area = area.buffer(distance, quad_segs=8)
    return area
