"""The whole region in miniature, with a dot for one place."""

from functools import lru_cache

import shapely

from dubistamzug.cartography.geometry import Box, Point
from dubistamzug.cartography.terrain import Geometry
from dubistamzug.graphics import Group, Item, Path, Transform, at, circle
from dubistamzug.graphics.inks import WHITE
from dubistamzug.pieces.board.landscape import landscape_of
from dubistamzug.pieces.board.outlines import outlines
from dubistamzug.pieces.design import Design

_DOT = 1.0


def locator(
    design: Design, x: float, y: float, width: float, height: float, point: Point | None = None
) -> Group:
    """Centred in the box whose top left is x, y. `point` is a point of the board."""
    region, placement = _miniature(design, width, height)
    items: list[Item] = [region]
    if point is not None:
        items.append(Path(circle(*placement.point(*point), _DOT), design.inks.accent, WHITE, 0.3))
    return Group(items, at(x, y))


@lru_cache(maxsize=8)
def _miniature(design: Design, width: float, height: float) -> tuple[Group, Transform]:
    """A region whose outline runs off the board is shown by its lines."""
    layout, terrain = design.layout, landscape_of(design).terrain
    outline = terrain.outline
    whole = not outline.is_empty and layout.frame.grown(1).holds(Box(*outline.bounds))
    boxes = [stop.box for stop in layout.stops.values()]
    extent = Box.joining([*boxes, Box(*outline.bounds)] if whole else boxes)
    scale = min((width - _DOT) / extent.width, (height - _DOT) / extent.height)
    left, top = width / 2 - extent.centre[0] * scale, height / 2 - extent.centre[1] * scale

    def reduced(geometry: Geometry) -> Geometry:
        small = shapely.transform(geometry, lambda points: points * scale + (left, top))
        return small.simplify(0.05)

    if whole:
        items = [
            Path(outlines(reduced(outline)), design.theme.map.slope, even_odd=True),
            Path(outlines(reduced(terrain.states)), stroke=WHITE, width=0.18),
            Path(outlines(reduced(outline)), stroke=design.theme.map.border, width=0.18),
        ]
    else:
        lines = shapely.MultiLineString([line.points for line in layout.lines])
        items = [Path(outlines(reduced(lines)), stroke=design.theme.map.border, width=0.22)]
    return Group(items, shared=True), at(left, top, scale)
