"""The face of a location card: a station sign over a close-up of the board, a photo, or both."""

import math
from collections.abc import Iterator
from functools import lru_cache

from dubistamzug.cartography.geometry import Box
from dubistamzug.edition.model import Pack, Place
from dubistamzug.graphics import Group, Image, Item, Paragraph, Path, Scene, Shape, polyline, rect
from dubistamzug.graphics.inks import WHITE
from dubistamzug.pieces.board import excerpt, window_around
from dubistamzug.pieces.board.off_network import leaning_towards, off_network_mark
from dubistamzug.pieces.cards.card import CORNER, CardFormat
from dubistamzug.pieces.cards.location_foot import column, column_width, foot, square_and_number
from dubistamzug.pieces.cards.location_text import (
    PADDING,
    PHOTO_SIGN_HEIGHT,
    PHOTO_SIGN_REST,
    SIGN_HEIGHT,
    SIGN_REST,
    TEXT_GAP,
    LocationType,
    set_location,
    strip_height,
)
from dubistamzug.pieces.cards.pictures import card_picture
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import centring
from dubistamzug.pieces.ornament import trim

_SCALES = (0.52, 0.7)
_STEP_ON_THE_CARD = 21.0
_INSET_REDUCTION = 0.72


def location_face(design: Design, fmt: CardFormat, place: Place, pack: Pack | None = None) -> Scene:
    ids = [other.id for other in (pack or design.edition).places]
    return numbered_face(design, fmt, place, pack, ids.index(place.id) + 1)


def numbered_face(
    design: Design, fmt: CardFormat, place: Place, pack: Pack | None, number: int
) -> Scene:
    type_ = set_location(design.edition, design.theme, design.words, fmt, place)
    if type_.layout == "photo":
        inset_top = fmt.height - fmt.margin - type_.view_height
        items = [
            *_photo_and_text(design, fmt, place, type_),
            *_inset(design, fmt, place, inset_top),
            *column(design, fmt, place, inset_top),
        ]
    else:
        items = [*_map_and_text(design, fmt, place, type_), *foot(design, fmt, place)]
    items += square_and_number(design, fmt, place, pack, number)
    return fmt.side(place.name, WHITE, items)


def _map_and_text(
    design: Design, fmt: CardFormat, place: Place, type_: LocationType
) -> Iterator[Item]:
    left, top, width = fmt.margin, fmt.margin, fmt.inner_width
    view_foot = top + SIGN_HEIGHT + type_.view_height
    bottom = view_foot + (strip_height(type_.station) if type_.station else 0)
    inside = [*_view(design, fmt, place, type_), *_sign(design, fmt, type_)]
    if type_.station:
        strip = rect(left - 1, view_foot, width + 2, 10)
        inside += [
            Path(strip, design.inks.strip, design.inks.dark, width=0.25),
            type_.station.at(left + PADDING, view_foot + 1.25),
        ]
    yield from _framed(design, inside, _panel(design, fmt, bottom))
    yield type_.text.at(left, bottom + TEXT_GAP + 0.2)
    if type_.credit:
        yield type_.credit.at(left, bottom + TEXT_GAP + type_.text.height + 1.2)


def _photo_and_text(
    design: Design, fmt: CardFormat, place: Place, type_: LocationType
) -> Iterator[Item]:
    frame = type_.frame
    assert frame is not None
    inside = [_picture(place, frame), *_sign(design, fmt, type_)]
    if type_.credit:
        inside += _credit_tab(design, type_.credit, frame)
    yield from _framed(design, inside, _panel(design, fmt, frame.bottom))
    yield type_.text.at(fmt.margin, frame.bottom + TEXT_GAP - 0.2)


def _panel(design: Design, fmt: CardFormat, bottom: float) -> Shape:
    corner = design.theme.rounded(CORNER)
    return rect(fmt.margin, fmt.margin, fmt.inner_width, bottom - fmt.margin, corner)


def _framed(design: Design, items: list[Item], outline: Shape) -> Iterator[Item]:
    yield Group(items, clip=outline)
    yield Path(outline, stroke=design.inks.dark, width=0.3)


def _sign(design: Design, fmt: CardFormat, type_: LocationType) -> Iterator[Item]:
    left, top = fmt.margin, fmt.margin
    if type_.layout == "photo":
        height, rest, above_name, last_line = PHOTO_SIGN_HEIGHT, PHOTO_SIGN_REST, 1.3, 3.2
    else:
        height, rest, above_name, last_line = SIGN_HEIGHT, SIGN_REST, 1.8, 4.1
    board = rect(left - 1, top - 1, fmt.inner_width + 2, height + 1)
    yield Path(board, design.theme.sign.fill, design.theme.sign.edge, width=0.25)
    yield from trim(design.theme, design.theme.sign.fill, left, top + height, fmt.inner_width)
    if type_.region.lines:
        yield type_.name.at(left + PADDING, top + above_name + centring(type_.name, height - rest))
        yield type_.region.at(left + PADDING, top + height - last_line)
    else:
        yield type_.name.at(left + PADDING, top + centring(type_.name, height))


def _picture(place: Place, frame: Box) -> Image:
    picture = card_picture(place, frame.width, frame.height)
    return Image(picture, frame.left, frame.top, frame.width, frame.height)


def _credit_tab(design: Design, credit: Paragraph, frame: Box) -> Iterator[Item]:
    """White, in the photo's lower right corner, so that it can be read on any photo."""
    right = frame.right - max(design.theme.rounded(CORNER) - 0.6, 1.2)
    left, top = right - credit.widest - 0.9, frame.bottom - credit.height - 0.45
    yield Path(rect(left, top - 0.55, frame.width + 5, 15, design.theme.rounded(0.9)), WHITE)
    yield credit.at(right - credit.width, top, "end")


def _view(design: Design, fmt: CardFormat, place: Place, type_: LocationType) -> Iterator[Item]:
    left, top, right = fmt.margin, fmt.margin + SIGN_HEIGHT, fmt.width - fmt.margin
    frame, scale = type_.frame, _close_up_scale(design)
    window = window_around(design, [place.station], right - left, type_.view_height, scale)
    if frame:
        window = _narrowed(design, place, window, (right - frame.right) / (right - left))
        left = frame.right
    yield _close_up(design, place, window, left, top, right - left)
    if frame:
        yield _picture(place, frame)
        edge = polyline(((left, top), (left, frame.bottom)))
        yield Path(edge, stroke=design.inks.dark, width=0.3)


def _narrowed(design: Design, place: Place, window: Box, share: float) -> Box:
    narrow = window.width * share
    centred = design.layout.stops[place.station].centre[0] - narrow / 2
    start = min(max(centred, window.left), window.right - narrow)
    return window._replace(left=start, right=start + narrow)


def _inset(design: Design, fmt: CardFormat, place: Place, top: float) -> Iterator[Item]:
    left, width = fmt.margin, fmt.inner_width - column_width(design, fmt) - 1.8
    height, scale = fmt.height - fmt.margin - top, _close_up_scale(design) * _INSET_REDUCTION
    window = window_around(design, [place.station], width, height, scale)
    outline = rect(left, top, width, height, design.theme.rounded(1.3))
    yield from _framed(design, [_close_up(design, place, window, left, top, width)], outline)


def _close_up(design: Design, place: Place, window: Box, x: float, y: float, width: float) -> Group:
    scale = width / window.width
    window = leaning_towards(design, place, window, scale)
    mark = off_network_mark(design, place, window, scale)
    return excerpt(design, window, x, y, width, marked=(place.station,), off_network=mark)


@lru_cache(maxsize=8)
def _close_up_scale(design: Design) -> float:
    """A sparse network is shown smaller, so that a station's neighbours come into view."""
    steps = sorted(math.dist(line.curve[0], line.curve[-1]) for line in design.layout.lines)
    step = steps[len(steps) // 2] / design.layout.scale
    return min(max(_STEP_ON_THE_CARD / step, _SCALES[0]), _SCALES[1])
