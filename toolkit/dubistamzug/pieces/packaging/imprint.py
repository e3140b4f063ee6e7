"""The foot of the box's back: what the trade and the law ask for, and the credits."""

from collections.abc import Iterator

from dubistamzug.graphics import Group, Item, Path, Style, at, polygon, rect
from dubistamzug.graphics.inks import BLACK, GREY, WHITE
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import fit, lettered
from dubistamzug.pieces.packaging import bar_code
from dubistamzug.pieces.signs import arc

_TOP, _FOOT, _GAP = 5.0, 6.0, 5.0
_MARK_WIDTH = 14.0


def imprint_height(design: Design) -> float:
    box = design.edition.settings.box
    has_more = box.ean or box.age or box.ce_mark or box.publisher or design.words.pick(box.warning)
    return 38 if has_more else 22


def imprint(design: Design, width: float, margin: float, overrun: float) -> Iterator[Item]:
    """From y = 0. It is filled from the right, and the texts take the room that is left."""
    box, right = design.edition.settings.box, width - margin
    yield Path(rect(-overrun, 0, width + 2 * overrun, imprint_height(design) + overrun), WHITE)
    yield Path(rect(-overrun, 0, width + 2 * overrun, 0.6), design.inks.dark)
    if digits := bar_code.digits_of(box.ean):
        right -= bar_code.WIDTH
        yield Group(bar_code.bar_code(digits, design.fonts.text), at(right, _TOP), id="ean")
        right -= _GAP / 2
    if box.age or box.ce_mark:
        right -= _MARK_WIDTH
        yield from _marks(design, right)
        right -= _GAP
    yield from _texts(design, margin, right - margin)


def _marks(design: Design, left: float) -> Iterator[Item]:
    box = design.edition.settings.box
    if box.age:
        frame = (left, _TOP, _MARK_WIDTH, 11)
        yield Path(rect(*frame, design.theme.rounded(2)), stroke=BLACK, width=0.5)
        yield lettered(f"{box.age}+", Style(design.fonts.heading, 17), frame, "middle")
    if box.ce_mark:
        yield Group((_ce_mark(),), at(left + 5, _TOP + 20, 0.5), id="ce-mark")


def _ce_mark() -> Path:
    """On its official grid: two rings of radius 10 and 7, whose centres are 17 apart."""
    rings = ([*arc(x, 0, 10, 84.3, 275.7), *arc(x, 0, 7, 278.2, 81.8)] for x in (0, 17))
    c, e = map(polygon, rings)
    return Path(c + e + rect(9, -1.5, 7, 3), BLACK)


def _texts(design: Design, left: float, width: float) -> Iterator[Item]:
    words, settings, y = design.words, design.edition.settings, _TOP
    plain = Style(design.fonts.text, 8)
    lines = [line.strip() for line in settings.box.publisher.splitlines() if line.strip()]
    for text, style, height in (
        (words.pick(settings.box.warning), Style(design.fonts.strong, 9), 10),
        (" · ".join(lines), plain, 7),
        (words("common.inventors"), plain, 6),
    ):
        if text:
            yield lettered(text, style, (left, y, width, height), top=True)
            paragraph = fit(text, style, width, height, 1.15)
            y += (paragraph.height if paragraph else height) + 1.6
    # The picture of the board needs its sources named; the booklet has them all in any case.
    sources = " · ".join(f"{c.who} ({c.licence})" if c.licence else c.who for c in settings.credits)
    small = Style(design.fonts.small, 6.5, GREY)
    tries = (
        fit(text, small, width, imprint_height(design) - _FOOT - y, 1.15)
        for text in (sources, words("box.credits"))
    )
    if sources and (credit := next(filter(None, tries), None)):
        yield credit.at(left, y)
