"""The back of the retail box: the game on a table, why to play it, and what is inside."""

from collections.abc import Iterator

from dubistamzug.graphics import Group, Item, Path, Style, at, rect
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras.box import box_text
from dubistamzug.pieces.extras.box_net import card_count
from dubistamzug.pieces.facts import facts
from dubistamzug.pieces.lettering import lettered
from dubistamzug.pieces.miniature import enlarged, miniature
from dubistamzug.pieces.ornament import trim
from dubistamzug.pieces.packaging.imprint import imprint, imprint_height
from dubistamzug.pieces.rules import props
from dubistamzug.pieces.rules.table_figures import components, dice_modes
from dubistamzug.pieces.signs import tick
from dubistamzug.pieces.symbols import PAWN_INKS, pawn

# The least room above the imprint. A larger box shows the same layout enlarged.
_WIDTH, _HEIGHT = 156.0, 176.0
_MARGIN, _HEAD, _FOOT = 10.0, 43.0, 39.0


def back(design: Design, width: float, height: float, overrun: float) -> list[Item]:
    """The imprint keeps its true size, for the sake of its bar code."""
    above, across = height - imprint_height(design), width + 2 * overrun
    scale = max(1, min(width / _WIDTH, above / _HEIGHT))
    w, h, theme = width / scale, above / scale, design.theme
    items = (
        *_head(design, w),
        *enlarged(_table(design, w, _HEAD + 5, h - _FOOT - _HEAD - 8), scale),
        *_foot(design, w, h - _FOOT),
    )
    return [
        Path(rect(-overrun, -overrun, across, height + 2 * overrun), theme.inks.paper),
        Path(rect(-overrun, -overrun, across, _HEAD * scale + overrun), theme.sign.fill),
        *trim(theme, theme.sign.fill, -overrun, _HEAD * scale, across, 1.6 * scale),
        Group(items, at(0, 0, scale)),
        Group(tuple(imprint(design, width, _MARGIN * scale, overrun)), at(0, above)),
    ]


def _head(design: Design, width: float) -> Iterator[Item]:
    sign, column = design.theme.sign, width - 2 * _MARGIN
    headline = Style(design.fonts.heading, 25, sign.title)
    yield lettered(design.words("box.headline"), headline, (_MARGIN, 9, column, 10), "middle")
    text, style = box_text(design.edition, design.words), Style(design.fonts.text, 11, sign.text)
    yield lettered(text, style, (_MARGIN, 21, column, _HEAD - 24.5), "middle", leading=1.3)


def _table(design: Design, width: float, top: float, height: float) -> Iterator[Item]:
    """The board, with cards over one lower corner, and dice and pawns before the other."""
    wide = props.board_width(design, width - 2 * _MARGIN, height - 13)
    high = wide * design.layout.height / design.layout.width
    top += (height - 13 - high) / 2
    foot, right = top + high + 13, width - _MARGIN
    yield props.small_board(design, width / 2, top + high / 2, wide)
    face, reverse = props.location_sides(design)
    cards = [*props.action_sides(design)[:1], reverse] if design.edition.actions else [reverse]
    for number, side in enumerate([*cards, face], 2 - len(cards)):
        x, y = right - 45 + 16 * number, foot - (18, 20, 18.5)[number]
        yield miniature(side, x, y, 24, 11 * number - 12)
    modes, players = dice_modes(design), design.edition.settings.rules.max_players
    size = min(7.5, 33 / len(modes))
    yield props.thrown(modes, _MARGIN + 0.65 * size * len(modes), foot - 6, size)
    for number in range(players):
        x = _MARGIN + 1.3 * size * len(modes) + 5 + 5 * number
        yield pawn(x, foot - 2.5 - number % 2 * 1.5, 11, PAWN_INKS[number])


def _foot(design: Design, width: float, top: float) -> Iterator[Item]:
    words, edition, dark = design.words, design.edition, design.inks.dark
    split, plain = width * 0.6, Style(design.fonts.text, 9)
    heading = Style(design.fonts.heading, 11, dark)
    yield lettered("  ·  ".join(facts(design)), heading, (_MARGIN, top + 1, split - _MARGIN - 5, 5))
    counts = {"stations": len(edition.stations), "places": len(edition.places)}
    for row, key in enumerate(("map", "dice", "blind")):
        y, box = top + 8 + 9 * row, split - _MARGIN - 12
        yield tick(_MARGIN + 2.3, y + 4, 2.3, design.inks.good)
        yield lettered(words(f"box.point.{key}", **counts), plain, (_MARGIN + 7, y, box, 8))

    names = [component.name for component in components(design).values()]
    if edition.packs and edition.settings.box.lists_packs:
        names.append(words("box.pack_cards", count=sum(map(card_count, edition.packs))))
    column = width - _MARGIN - split
    yield lettered(words("rules.contents.title"), heading, (split, top + 1, column, 5))
    listing = "\n".join([*names, words("box.booklet")])
    yield lettered(listing, plain.sized(8.5), (split, top + 9, column, 27), top=True, leading=1.3)
