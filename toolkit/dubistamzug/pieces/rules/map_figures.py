"""Figures that show a journey on a real part of the board."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.ops import substring

from dubistamzug.cartography.geometry import Box
from dubistamzug.cartography.layout import Layout
from dubistamzug.cartography.measures import LINE_WIDTH
from dubistamzug.edition.modes import Mode
from dubistamzug.graphics import Group, Ink, Item, Path, Point, Scene, polyline, rect
from dubistamzug.graphics.inks import WHITE
from dubistamzug.pieces.board import excerpt, to_excerpt, window_around
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.miniature import reduced
from dubistamzug.pieces.rules.blocks import FIGURE_WIDTH
from dubistamzug.pieces.rules.example import Leg
from dubistamzug.pieces.rules.props import PLAYER_INK
from dubistamzug.pieces.signs import arrowhead, badge
from dubistamzug.pieces.symbols import line, pawn

_HEAD = 3.6
_AIR = 15


def journey_figure(design: Design, legs: Sequence[Leg], marked: str, height: float) -> Scene:
    """A pawn at the start and a trail along each leg, with one station `marked`."""
    layout, start = design.layout, legs[0][1]
    stations = [start, *(end for _, _, end in legs), marked]
    reach = Box.around(layout.stops[station].centre for station in stations).grown(
        _AIR * layout.scale
    )
    zoom = min(1, layout.scale * min(FIGURE_WIDTH / reach.width, height / reach.height))
    window = window_around(design, stations, FIGURE_WIDTH, height, zoom)
    shown, scale = to_excerpt(window, 0, 0, FIGURE_WIDTH), FIGURE_WIDTH / window.width
    items: list[Item] = [excerpt(design, window, 0, 0, FIGURE_WIDTH, marked=(marked,))]
    ways = [_between_stops(layout, leg, marked) for leg in legs]
    for (mode, _, _), way in zip(legs, ways, strict=True):
        trail = shapely.LineString(map(shown, way.coords))
        items += _trail(mode, trail, scale * layout.scale, design.inks.neutral)
    if len(legs) > 1:
        spots = (shown(_clearest_spot(layout, way)) for way in ways)
        items += [
            badge(design.theme, str(number), x, y, 2.3)
            for number, (x, y) in enumerate(spots, start=1)
        ]
    # On the topmost dot, the pawn hides none of the others.
    x, y = shown(min(layout.stops[start].dots.values(), key=lambda dot: dot[1]))
    items.append(pawn(x, y, 9, PLAYER_INK))
    frame = rect(0.15, 0.15, FIGURE_WIDTH - 0.3, height - 0.3, 2.5)
    view = Group(tuple(reduced(items, 1)), clip=frame)
    return Scene(FIGURE_WIDTH, height, (view, Path(frame, None, design.inks.neutral, 0.3)))


def _between_stops(layout: Layout, leg: Leg, marked: str) -> shapely.LineString:
    """A line may run under its station's other dots, which the trail must leave in view."""
    way = shapely.LineString(layout.path(*leg))
    free = way
    for station in leg[1:]:
        stop = layout.stops[station]
        reach = stop.radius + (2.2 if station == marked else 0.5) * layout.scale
        free = free.difference(shapely.MultiPoint(stop.ends).convex_hull.buffer(reach))
    if free.length < 1:
        return substring(way, 0.4, 0.6, normalized=True)
    return max(shapely.get_parts(free), key=lambda part: part.length)


def _trail(mode: Mode, way: shapely.LineString, scale: float, dark: Ink) -> Iterator[Item]:
    """The line itself, edged in dark and ending in an arrowhead."""
    shaft = list(substring(way, 0, max(way.length - _HEAD, way.length / 4)).coords)
    width = LINE_WIDTH * scale + 1.7
    yield Path(polyline(shaft), stroke=dark, width=width, cap="butt")
    yield Path(polyline(shaft), stroke=WHITE, width=width - 1, cap="butt")
    yield line(mode, shaft, scale)
    head = arrowhead(shaft[-1], way.coords[-1], width * 0.75)
    yield Path(head, dark, WHITE, 0.3)


def _clearest_spot(layout: Layout, way: shapely.LineString) -> Point:
    """A number beside a station would look like a stop there."""
    stops = shapely.MultiPoint(
        [dot for stop in layout.stops.values() for dot in stop.dots.values()]
    )
    spots = (way.interpolate(share, normalized=True) for share in (0.42, 0.3, 0.55, 0.2, 0.65))
    best = max(spots, key=lambda spot: min(stops.distance(spot), 8))
    return best.x, best.y
