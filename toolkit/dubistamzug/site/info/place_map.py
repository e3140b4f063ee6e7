"""Pins and names for the map of places."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dubistamzug.cache import cached
from dubistamzug.cartography.geometry import Box, Point
from dubistamzug.cartography.layout import Layout
from dubistamzug.edition.model import Place
from dubistamzug.graphics import Style
from dubistamzug.graphics.fonts import MM_PER_POINT, Font
from dubistamzug.graphics.scene import Anchor

_Places = Sequence[tuple[str, str]]
"""Each place's station and name."""


class Sizes(NamedTuple):
    """In CSS pixels."""

    radius: float
    pack_radius: float
    type: float


_MOUSE, _FINGER = Sizes(5.5, 4, 12.5), Sizes(10.5, 10.5, 13.5)
_OVERVIEW_PIXELS = (1200, 900)
_ZOOMS = tuple(0.6 * 1.12**step for step in range(16))
_SHIFTS = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


class Pin(NamedTuple):
    """In the board's millimetres. A name without room shows only while its pin is pointed at."""

    x: float
    y: float
    name_at: Point
    anchor: Anchor
    has_room: bool


class PinMap(NamedTuple):
    """`unit` is the board's millimetres to a pixel, and `pins` are in the order of the places."""

    unit: float
    sizes: Sizes
    pins: list[Pin]


def pin_maps(layout: Layout, places: Sequence[Place], font: Font) -> dict[str, PinMap]:
    """The whole board for a large screen; for a small one, enlarged until every name has room."""
    named = [(place.station, place.name) for place in places]
    return {
        "overview": _first_roomy(layout, named, font, _MOUSE, (1,)),
        "touch": _first_roomy(layout, named, font, _FINGER, _ZOOMS),
    }


@cached
def _first_roomy(
    layout: Layout, places: _Places, font: Font, sizes: Sizes, zooms: Sequence[float]
) -> PinMap:
    for zoom in zooms:
        result = _pin_map(layout, places, font, sizes, zoom)
        if all(pin.has_room for pin in result.pins):
            break
    return result


def _pin_map(layout: Layout, places: _Places, font: Font, sizes: Sizes, zoom: float) -> PinMap:
    """Earlier places have the first choice of room."""
    frame, (across, down) = layout.frame, _OVERVIEW_PIXELS
    unit = max(frame.width / across, frame.height / down) / zoom
    taken = _OccupiedBoxes(unit * 40)
    points = [_free_point(layout, station, sizes.radius * unit, taken) for station, _ in places]
    style = Style(font, sizes.type * unit / MM_PER_POINT)
    gap, height = (sizes.radius + 2) * unit, sizes.type * unit
    pins = []
    for (_, name), point in zip(places, points, strict=True):
        choices = list(_name_positions(point, style.width(name), height, gap))
        inside = [choice for choice in choices if frame.holds(choice[0])] or choices
        free = next((choice for choice in inside if taken.claim(choice[0])), None)
        box, anchor = free or inside[0]
        x = {"start": box.left, "middle": box.centre[0], "end": box.right}[anchor]
        name_at = (round(x, 1), round(box.bottom - 2 * unit, 1))
        pins.append(Pin(round(point[0], 1), round(point[1], 1), name_at, anchor, bool(free)))
    return PinMap(unit, sizes, pins)


def _free_point(layout: Layout, station: str, radius: float, taken: "_OccupiedBoxes") -> Point:
    """Places that share a station stand side by side."""
    x, y = layout.stops[station].centre
    for dx, dy in _SHIFTS:
        point = (x + dx * radius * 2.1, y + dy * radius * 2.1)
        if taken.claim(Box.around([point]).grown(radius)):
            return point
    return x, y


def _name_positions(
    point: Point, width: float, height: float, gap: float
) -> Iterator[tuple[Box, Anchor]]:
    """Beside the pin, above or below it, and last at its corners."""
    x, y = point
    for top in (y - height / 2, y - height * 1.1, y + height * 0.1):
        yield Box(x + gap, top, x + gap + width, top + height), "start"
        yield Box(x - gap - width, top, x - gap, top + height), "end"
    for top in (y - gap - height, y + gap):
        yield Box(x - width / 2, top, x + width / 2, top + height), "middle"
    for top in (y - gap - height, y + gap):
        yield Box(x - gap, top, x - gap + width, top + height), "start"
        yield Box(x + gap - width, top, x + gap, top + height), "end"


class _OccupiedBoxes:
    """Boxes filed by the squares that they touch, so that large decks stay quick."""

    def __init__(self, square: float) -> None:
        self._square = square
        self._boxes: dict[tuple[int, int], list[Box]] = {}

    def claim(self, box: Box) -> bool:
        left, top, right, bottom = (int(edge // self._square) for edge in box)
        squares = [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
        if any(box.meets(other) for square in squares for other in self._boxes.get(square, ())):
            return False
        for square in squares:
            self._boxes.setdefault(square, []).append(box)
        return True
