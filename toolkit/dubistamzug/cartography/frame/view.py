"""Chooses the map's scale and position, leaving room for the furniture."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product

import numpy as np
import shapely

from dubistamzug.cartography.frame.panels import COMPROMISES, PanelPlacer
from dubistamzug.cartography.geometry import Box, Floats
from dubistamzug.cartography.layout import Furniture, Grid, Layout
from dubistamzug.cartography.measures import GRID_MARGIN
from dubistamzug.cartography.projection import Projection
from dubistamzug.cartography.terrain import Geometry, polygons
from dubistamzug.edition.ground import Ground
from dubistamzug.edition.model import Edition

Size = tuple[float, float]

_SQUARE = 65.0
_ROOM_FOR_NAMES = 17.0
_ROOM_FOR_BORDER = 6.0
# The whole outline is shown unless the network would shrink to less than this for it.
_LEAST_SHARE_FOR_OUTLINE = 0.72
_ALIGNMENTS = ((0.5, 0.5), (1, 0.5), (0.5, 1), (1, 1), (0, 0.5), (0.5, 0), (0, 1), (1, 0), (0, 0))
_SHRINKS = tuple(1 - 0.03 * step for step in range(15))


@dataclass(frozen=True)
class _MapContent:
    """What the map must show, in kilometres from its centre."""

    centred: Projection
    network: Geometry
    outline: Geometry

    def extent(self, scale: float) -> Box:
        """In millimetres, with the room that it needs."""
        return Box.joining(
            Box(*(np.array(part.bounds) * scale).tolist()).grown(room)
            for part, room in ((self.network, _ROOM_FOR_NAMES), (self.outline, _ROOM_FOR_BORDER))
            if not part.is_empty
        )

    def largest_scale(self, frame: Box) -> float:
        low, high = 1e-4, 2000.0
        for _ in range(30):
            middle = math.sqrt(low * high)
            extent = self.extent(middle)
            fits = extent.width <= frame.width and extent.height <= frame.height
            low, high = (middle, high) if fits else (low, middle)
        return low

    def price_of_covering(self, boxes: Floats, projection: Projection) -> Floats:
        clear = np.ones(len(boxes), dtype=bool)
        for part, room in ((self.outline, 3.0), (self.network, _ROOM_FOR_NAMES)):
            grown = boxes[clear] + (-room, -room, room, room) - (projection.x, projection.y) * 2
            clear[clear] = ~shapely.intersects(part, shapely.box(*grown.T / projection.mm_per_km))
        return np.where(clear, 0, np.inf)


def frame_board(edition: Edition, ground: Ground) -> Layout:
    """A layout of the edition's own size, as yet without a network."""
    frame = _frame(size := (edition.settings.board.width, edition.settings.board.height))
    content = _content(edition, ground, frame)
    largest = content.largest_scale(frame)
    views = [
        (1 - shrink, list(_placements(content.centred, scale, content.extent(scale), frame)))
        for shrink in _SHRINKS
        for scale in [float(f"{largest * shrink:.5g}")]
    ]
    return _bare(edition, size, *_first_with_panels(edition, content, frame, views))


def unframed(edition: Edition) -> Layout:
    """The same without panels or ground: the stations fill the frame."""
    frame = _frame(size := (edition.settings.board.width, edition.settings.board.height))
    content = _content(edition, Ground(), frame)
    scale = float(f"{content.largest_scale(frame):.5g}")
    projection = next(_placements(content.centred, scale, content.extent(scale), frame))
    return _bare(edition, size, projection, {})


def reframe_board(edition: Edition, ground: Ground, original: Layout, size: Size) -> Layout:
    """The same grid over the same ground on a board of another size; outer squares stretch."""
    was = original.projection
    content = _content(edition, ground, original.frame, Projection(was.lat, was.lon))
    return _reframed(edition, content, original, size)


def reframe_drawing(
    edition: Edition, original: Layout, size: Size
) -> tuple[Layout, float, complex]:
    """The same for a drawing that keeps its shape, with the factor and shift that move it there."""
    was = original.projection
    parts = [
        shapely.box(*b)
        for i, stop in original.stops.items()
        for b in (stop.box, original.labels[i].box)
    ]
    drawing = shapely.union_all(
        [*parts, *(shapely.linestrings(k.points).buffer(2, quad_segs=1) for k in original.lines)]
    )
    in_km = shapely.transform(drawing, lambda points: (points - (was.x, was.y)) / was.mm_per_km)
    shapely.prepare(in_km)
    content = _MapContent(Projection(was.lat, was.lon), shapely.MultiLineString(), in_km)
    sheet = _reframed(edition, content, original, size)
    now, factor = sheet.projection, sheet.projection.mm_per_km / was.mm_per_km
    return sheet, factor, complex(now.x, now.y) - factor * complex(was.x, was.y)


def _reframed(edition: Edition, content: _MapContent, original: Layout, size: Size) -> Layout:
    frame, old, was = _frame(size), original.frame, original.projection
    ratio = min(frame.width / old.width, frame.height / old.height)
    extent = Box(*((np.array(old) - (was.x, was.y) * 2) * ratio).tolist())
    placements = list(_placements(content.centred, was.mm_per_km * ratio, extent, frame))
    projection, furniture = _first_with_panels(edition, content, frame, [(0, placements)])
    columns = (round(projection.x + (x - was.x) * ratio, 2) for x in original.grid.columns[1:-1])
    rows = (round(projection.y + (y - was.y) * ratio, 2) for y in original.grid.rows[1:-1])
    grid = Grid((frame.left, *columns, frame.right), (frame.top, *rows, frame.bottom))
    return replace(_bare(edition, size, projection, furniture), grid=grid)


def _frame(size: Size) -> Box:
    return Box(0, 0, *size).grown(-GRID_MARGIN)


def drawn_at(edition: Edition) -> Floats:
    """Each station's longitude and latitude, or those that the author gives it on the board."""
    overrides = edition.settings.board.positions
    return np.array([overrides.get(s.id, (s.lat, s.lon))[::-1] for s in edition.stations])


def true_ways(edition: Edition) -> list[Floats]:
    """The longitudes and latitudes along each link, from station to station."""
    place = dict(zip(edition.station_by_id, drawn_at(edition).tolist(), strict=True))
    ways = ((link.a, *link.via, link.b) for link in edition.links)
    return [np.array([place[p] if isinstance(p, str) else p[::-1] for p in way]) for way in ways]


def _content(
    edition: Edition, ground: Ground, frame: Box, centred: Projection | None = None
) -> _MapContent:
    lon_lat = drawn_at(edition)
    centred = centred or Projection.centred_on(lon_lat)
    stations = shapely.multipoints(lon_lat)
    network = shapely.transform(shapely.MultiLineString(true_ways(edition)), centred.to_board)
    lone = np.repeat(centred.to_board(lon_lat)[:, None], 2, axis=1) + np.array([[0], [1e-3]])
    network = shapely.multilinestrings([*shapely.get_parts(network), *shapely.linestrings(lone)])
    served = [part for part in polygons(ground.outline) if part.intersects(stations)]
    outline = shapely.transform(shapely.MultiPolygon(served), centred.to_board)
    shapely.prepare([network, outline])
    whole = _MapContent(centred, network, outline)
    close = replace(whole, outline=shapely.MultiPolygon())
    shows_all = whole.largest_scale(frame) >= _LEAST_SHARE_FOR_OUTLINE * close.largest_scale(frame)
    return whole if shows_all else close


def _placements(centred: Projection, scale: float, extent: Box, frame: Box) -> Iterator[Projection]:
    origins = (
        (
            round(frame.left - extent.left + (frame.width - extent.width) * rightwards, 2),
            round(frame.top - extent.top + (frame.height - extent.height) * downwards, 2),
        )
        for rightwards, downwards in _ALIGNMENTS
    )
    for x, y in dict.fromkeys(origins):
        yield replace(centred, mm_per_km=scale, x=x, y=y)


def _first_with_panels(
    edition: Edition, content: _MapContent, frame: Box, views: list[tuple[float, list[Projection]]]
) -> tuple[Projection, Mapping[Furniture, Box]]:
    """Tries the views, each with the scale that it gives up, and the compromises, best first."""
    placer = cache(
        lambda view: PanelPlacer(frame, partial(content.price_of_covering, projection=view))
    )
    attempts = sorted(product(views, COMPROMISES), key=lambda pair: pair[0][0] + pair[1].price)
    for (_, projections), compromise in attempts:
        for view in projections:
            placed = placer(view).place(compromise, bool(edition.actions))
            if placed is not None:
                return view, placed
    raise AssertionError("The last compromise asks for no furniture, and so always fits.")


def _divided(low: float, high: float) -> tuple[float, ...]:
    count = max(2, round((high - low) / _SQUARE))
    return tuple(np.linspace(low, high, count + 1).round(2).tolist())


def _bare(
    edition: Edition, size: Size, view: Projection, furniture: Mapping[Furniture, Box]
) -> Layout:
    def folds(side: float) -> tuple[float, ...]:
        panels = math.ceil(side / edition.settings.board.panel)
        return tuple(round(side * fold / panels, 2) for fold in range(1, panels))

    (width, height), frame = size, _frame(size)
    grid = Grid(_divided(frame.left, frame.right), _divided(frame.top, frame.bottom))
    return Layout(width, height, view, grid, folds(width), folds(height), {}, (), {}, furniture)
