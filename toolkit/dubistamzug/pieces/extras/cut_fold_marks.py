"""Draws the lines to cut and fold, by hand or with a die, and the extras' headings and footer."""

from collections.abc import Iterator

from dubistamzug.graphics import Group, Ink, Item, Path, Shape, Style, polyline
from dubistamzug.graphics.inks import BLACK, DIE_CREASE, DIE_CUT, GREY, WHITE
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import lettered
from dubistamzug.pieces.symbols import mark

COLUMN = 184.0
HEADING_DEPTH = 18.0

_DIE_LINE = 0.25


def cut(shape: Shape) -> Path:
    return Path(shape, stroke=BLACK, width=0.2)


def fold(shape: Shape, ink: Ink = GREY) -> Path:
    return Path(shape, stroke=ink, width=0.2, dash=(1.6, 1.1), cap="butt")


def die_lines(cuts: Shape, creases: Shape = ()) -> tuple[Path, Path]:
    return Path(creases, None, DIE_CREASE, _DIE_LINE), Path(cuts, None, DIE_CUT, _DIE_LINE)


def with_bleed(shape: Shape, ink: Ink, bleed: float) -> Path:
    """The colour runs on beyond the die's line."""
    return Path(shape, ink, ink, 2 * bleed + _DIE_LINE)


def heading(design: Design, part: str, y: float) -> Group:
    """A part's name and how to make it."""
    title, how = (design.words(f"extras.{part}.{key}") for key in ("title", "how"))
    large, plain = Style(design.fonts.heading, 14, design.inks.dark), Style(design.fonts.text, 9)
    items = (
        lettered(title, large, (0, y, COLUMN, 5), top=True),
        lettered(how, plain, (0, y + 6.5, COLUMN, 10.5), top=True, leading=1.25),
    )
    return Group(items)


def footer(design: Design, y: float) -> Iterator[Item]:
    """The game's name, and the key to the lines."""
    style = Style(design.fonts.text, 7.5, GREY)
    yield mark(2, y, 4.6, design.inks.accent, WHITE)
    yield lettered(design.edition.settings.title, style, (6, y - 2, 100, 4))
    for x, key, draw in ((COLUMN - 66, "cut", cut), (COLUMN - 32, "fold", fold)):
        yield draw(polyline(((x, y), (x + 9.7, y))))
        yield lettered(design.words(f"extras.{key}"), style, (x + 11.5, y - 2, 20.5, 4))
