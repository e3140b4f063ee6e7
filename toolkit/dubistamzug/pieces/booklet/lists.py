"""The booklet's lists: the index of places, the credits and the logbook."""

import unicodedata
from collections.abc import Iterator, Sequence

from dubistamzug.edition.model import Place
from dubistamzug.graphics import Group, Item, Path, Style, Text, at, polyline
from dubistamzug.graphics.inks import GREY, HAIRLINE
from dubistamzug.pieces.booklet.page import COLUMN, DEPTH, Strip, side_by_side
from dubistamzug.pieces.booklet.typesetting import flowing, title
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import fit, lettered

_GUTTER = 5.0
_INDEX_COLUMNS = 3
_INDEX_ROWS = 36


def index(design: Design) -> Iterator[Strip]:
    """Sorted down each column, a page at a time."""
    places = sorted(design.edition.places, key=lambda place: alphabetical(place.name))
    column = (COLUMN - _GUTTER * (_INDEX_COLUMNS - 1)) / _INDEX_COLUMNS
    yield title(design, design.words("booklet.index"))
    while places:
        entries = [
            _entry(design, place, column) for place in places[: _INDEX_COLUMNS * _INDEX_ROWS]
        ]
        while (block := _in_columns(entries, column)).height > DEPTH - 14:
            entries.pop()
        places = places[len(entries) :]
        yield block


def alphabetical(name: str) -> tuple[str, str]:
    """As in a dictionary, accents count only between names that are otherwise equal."""
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)), name


def credit_lines(design: Design) -> Iterator[Strip]:
    words = design.words
    plain, bold = Style(design.fonts.text, 7), Style(design.fonts.strong, 7)
    yield title(design, words("booklet.credits"))
    lines = [[(words("common.inventors"), bold)], [(words("booklet.own_work"), plain)]]
    if remark := words.pick(design.edition.settings.booklet.remark):
        lines.append([(remark, plain)])
    for credit in design.edition.settings.credits:
        what = words.pick(credit.what)
        rest = credit.who, credit.licence, credit.url.removeprefix("https://").removesuffix("/")
        lead = [(f"{what}: ", bold)] if what else []
        lines.append([*lead, (", ".join(filter(None, rest)), plain)])
    for number, line in enumerate(lines):
        text = flowing(words, line, plain, COLUMN, hyphenate=False)
        yield Strip(text.height, (text.at(0, 0),), gap=1.2 if number else 3.5, elastic=False)


def logbook(design: Design) -> list[Strip]:
    """A table of games played, for pages that the folding leaves over."""
    words, style = design.words, Style(design.fonts.strong, 8.5, GREY)
    edges = (0, 24, 78, 102, COLUMN)
    heads = [
        lettered(words(f"booklet.logbook.{key}"), style, (left + 1.5, 0, right - left - 3, 7))
        for key, left, right in zip(
            ("date", "players", "winner", "extensions"), edges, edges[1:], strict=False
        )
    ]
    rules = sum((polyline(((0, y), (COLUMN, y))) for y in range(8, 159, 10)), ())
    rules += sum((polyline(((x, 0), (x, 158))) for x in edges[1:-1]), ())
    table = Strip(158, (*heads, Path(rules, stroke=HAIRLINE, width=0.25)), gap=4)
    return [title(design, words("booklet.logbook.title")), table]


def _entry(design: Design, place: Place, width: float) -> Strip:
    square, bold = design.layout.stops[place.station].square, Style(design.fonts.strong_label, 8.3)
    room = width - bold.width(square) - 1.2
    style = Style(design.fonts.small, 8.3)
    name = (
        fit(place.name, style, room, 3, smallest=7.5)
        or fit(place.name, style, room, 30, 1.1)
        or flowing(design.words, place.name, style, room, 1.1)
    )
    y = style.cap_height + (len(name.lines) - 1) * name.leading
    items: list[Item] = [
        name.at(0, style.cap_height - name.style.cap_height),
        Text(square, width, y, bold, "end"),
    ]
    end = sum(style.width(text) for text, style in name.lines[-1]) + 1.2
    if end < room - 1:
        leader = polyline(((room, y - 0.1), (end, y - 0.1)))
        items.append(Path(leader, stroke=GREY, width=0.25, dash=(0.01, 1)))
    return Strip(y + 2.15, items)


def _in_columns(entries: Sequence[Strip], width: float) -> Strip:
    rows = -(-len(entries) // _INDEX_COLUMNS)
    columns = []
    for first in range(0, len(entries), rows):
        items, y = [], 0.0
        for entry in entries[first : first + rows]:
            items.append(Group(entry.items, at(0, y)))
            y += entry.height
        columns.append(Strip(y - 1.5, items))
    return side_by_side(columns, width + _GUTTER, gap=4)
