"""A close-up of part of the board."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from dubistamzug.cartography.geometry import Box, Point, clamp
from dubistamzug.cartography.layout import Layout
from dubistamzug.graphics import Group, Item, Path, Transform, at
from dubistamzug.graphics.inks import WHITE
from dubistamzug.pieces.board.excerpt_labels import legible_labels
from dubistamzug.pieces.board.ground import part_of_ground
from dubistamzug.pieces.board.network import draw_labels, draw_lines, draw_stops
from dubistamzug.pieces.board.off_network import RING, OffNetworkMark, draw_pin, draw_way
from dubistamzug.pieces.board.outlines import box_shape
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.symbols import PAWN_INKS, capsule

_MARKER = PAWN_INKS[0]
_TRIM = 0.9
_AIR = 3.0
_MOST_WIDENING = 1.25


def window_around(
    design: Design, station_ids: Iterable[str], width: float, height: float, scale: float = 1.0
) -> Box:
    """The part of the board that fills `width` by `height` with lines at `scale` times the usual.

    It is centred on the stations, grows to hold them with their names, and stays on the map.
    For a lonely station it leans towards the next one, to show where the line leads.
    """
    layout, ids = design.layout, list(station_ids)
    shape = width * layout.scale / scale, height * layout.scale / scale
    window = _window(layout, ids, ids, *shape)
    if len(ids) == 1 and len(layout.stations_in(window.grown(-_AIR * 2))) == 1:
        lines = [line for line in layout.lines_in(window) if ids[0] in (line.a, line.b)]
        wider = [_window(layout, ids, [line.a, line.b], *shape) for line in lines]
        best = min(wider, key=lambda box: box.width, default=window)
        return best if best.width <= _MOST_WIDENING * window.width else window
    return window


def _window(layout: Layout, middle: list[str], shown: list[str], wide: float, high: float) -> Box:
    x, y = Box.joining(layout.stops[i].box for i in middle).centre
    boxes = (box for i in shown for box in (layout.stops[i].box, layout.labels[i].box))
    needed = Box.joining(boxes).grown(_AIR)
    zoom, frame = max(1, needed.width / wide, needed.height / high), layout.frame
    wide, high = wide * zoom, high * zoom
    left = clamp(x - wide / 2, needed.right - wide, needed.left)
    top = clamp(y - high / 2, needed.bottom - high, needed.top)
    left = clamp(left, frame.left, frame.right - wide)
    top = clamp(top, frame.top, frame.bottom - high)
    return Box(left, top, left + wide, top + high)


def excerpt(
    design: Design,
    window: Box,
    x: float,
    y: float,
    width: float,
    names: bool = True,
    marked: Sequence[str] = (),
    off_network: OffNetworkMark | None = None,
) -> Group:
    """The window, drawn `width` wide with its top left at x, y. Marked stations get a ring."""
    layout, scale = design.layout, width / window.width
    near = window.grown(2 * layout.scale)
    weight = max(1.0, 0.6 / scale / layout.scale)
    items: list[Item] = [
        *part_of_ground(design, window, scale),
        *draw_lines(layout.lines_in(near), layout.scale, weight).items,
        *(draw_way(off_network) if off_network else ()),
        *_rings(layout, marked),
        *draw_stops(
            [layout.stops[station] for station in layout.stations_in(near)], layout.scale, weight
        ).items,
    ]
    if off_network:
        items.append(draw_pin(off_network))
    if names:
        taken = [off_network.box] if off_network else []
        labels = legible_labels(design, _below_trim(design, window, scale), scale, marked, taken)
        items += draw_labels(design.theme, labels).items
    return Group([Group(items, clip=box_shape(window))], _placement(window, x, y, width))


def to_excerpt(window: Box, x: float, y: float, width: float) -> Callable[[Point], Point]:
    """Takes a point of the board to where the excerpt shows it."""
    placement = _placement(window, x, y, width)
    return lambda point: placement.point(*point)


def _placement(window: Box, x: float, y: float, width: float) -> Transform:
    scale = width / window.width
    return at(x - window.left * scale, y - window.top * scale, scale)


def _rings(layout: Layout, marked: Sequence[str]) -> Iterator[Path]:
    for station in marked:
        stop = layout.stops[station]
        for reach, ink in ((RING + 0.4, WHITE), (RING, _MARKER), (0.35, WHITE)):
            yield Path(capsule(*stop.ends, stop.radius + reach * layout.scale), ink)


def _below_trim(design: Design, window: Box, scale: float) -> Box:
    """A card's sign may hang into the top of the view."""
    depth = 0 if design.theme.ornament.trim == "none" else _TRIM / scale
    return window._replace(top=window.top + depth)
