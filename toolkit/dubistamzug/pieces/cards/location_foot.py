"""The facts on a location card: its modes, its place in the region, its grid square, its number."""

from collections.abc import Iterator
from functools import lru_cache

from dubistamzug.edition.model import Pack, Place
from dubistamzug.edition.modes import Mode
from dubistamzug.graphics import Group, Item, Path, Style, Text, polyline, rect
from dubistamzug.graphics.inks import GREY, HAIRLINE
from dubistamzug.pieces.board import locator
from dubistamzug.pieces.cards.card import CardFormat
from dubistamzug.pieces.cards.location_text import FOOT_HEIGHT
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import lettered
from dubistamzug.pieces.symbols import dot

_SQUARE_WIDTH = 10.5
_DOT_ROOM = 3.9
_NARROWEST_COLUMN = 25.0


def foot(design: Design, fmt: CardFormat, place: Place) -> Iterator[Item]:
    """The modes and the locator, in a row along the card's foot."""
    left, top = fmt.margin, fmt.height - fmt.margin - FOOT_HEIGHT
    rule = polyline(((left, top), (fmt.width - fmt.margin, top)))
    yield Path(rule, stroke=HAIRLINE, width=0.2, cap="butt")
    width, modes = _modes_width(design, fmt), design.edition.modes_at[place.station]
    yield _modes(design, modes, left, top + FOOT_HEIGHT / 2 + 0.6, width, 3.15)
    yield _locator(design, fmt, place, left + width + 0.5, top + 0.9)


def column(design: Design, fmt: CardFormat, place: Place, top: float) -> Iterator[Item]:
    """The same in the lower right corner, beside an inset map whose top is `top`."""
    width, foot_top = column_width(design, fmt), fmt.height - fmt.margin - FOOT_HEIGHT
    left, modes = fmt.width - fmt.margin - width, design.edition.modes_at[place.station]
    pitch = min(3.15, (foot_top + 1.2 - top) / len(modes))
    yield _modes(design, modes, left, top + pitch * len(modes) / 2, width, pitch)
    yield _locator(design, fmt, place, left - 0.4, foot_top + 1.5)


def column_width(design: Design, fmt: CardFormat) -> float:
    return max(_NARROWEST_COLUMN, _modes_width(design, fmt))


def _locator(design: Design, fmt: CardFormat, place: Place, left: float, top: float) -> Group:
    width = fmt.width - fmt.margin - _SQUARE_WIDTH - 1.5 - left
    centre = design.layout.stops[place.station].centre
    return locator(design, left, top, width, fmt.height - fmt.margin - top, centre)


def square_and_number(
    design: Design, fmt: CardFormat, place: Place, pack: Pack | None, number: int
) -> Iterator[Item]:
    right, bottom = fmt.width - fmt.margin, fmt.height - fmt.margin
    square = (right - _SQUARE_WIDTH, bottom - FOOT_HEIGHT + 1.3, _SQUARE_WIDTH, 6.2)
    yield Path(rect(*square, design.theme.rounded(1.3)), stroke=design.inks.dark, width=0.35)
    name = design.layout.stops[place.station].square
    yield lettered(name, Style(design.fonts.heading, 12, design.inks.dark), square, "middle")
    text = f"{pack.mark} {number}" if pack else str(number)
    total = len((pack or design.edition).places)
    style = Style(design.fonts.label, 6, GREY)
    if style.width(f"{text}/{total}") <= _SQUARE_WIDTH + 1:
        text = f"{text}/{total}"
    x = min(right - _SQUARE_WIDTH / 2, right - style.width(text) / 2)
    yield Text(text, x, bottom - 0.45, style, "middle")


@lru_cache(maxsize=16)
def _modes_width(design: Design, fmt: CardFormat) -> float:
    """Long names of modes take their room from the small map."""
    names = (design.words(f"common.mode.{mode}") for mode in design.edition.modes)
    wanted = _DOT_ROOM + max(map(Style(design.fonts.label, 6).width, names)) + 0.1
    return min(max(wanted, fmt.inner_width * 0.36), fmt.inner_width * 0.58)


@lru_cache(maxsize=64)
def _modes(
    design: Design, modes: tuple[Mode, ...], left: float, middle: float, width: float, pitch: float
) -> Group:
    items: list[Item] = []
    for row, mode in enumerate(modes):
        y = middle + (row - (len(modes) - 1) / 2) * pitch
        box = (left + _DOT_ROOM, y - pitch / 2, width - _DOT_ROOM, pitch)
        name = design.words(f"common.mode.{mode}")
        items += [
            dot(mode, left + 1.5, y, 1.35 * pitch / 3.15),
            lettered(name, Style(design.fonts.label, 7), box),
        ]
    return Group(items, shared=True)
