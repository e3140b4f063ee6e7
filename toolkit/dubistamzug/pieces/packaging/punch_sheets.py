"""The pawns and the dice stickers, to be cut by a die. Both sheets fit the retail box."""

import math
from collections.abc import Sequence

from dubistamzug.edition.modes import Mode
from dubistamzug.graphics import Group, Item, Path, Scene, Shape, Style, at, rect
from dubistamzug.graphics.shapes import transformed
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras import dice, pawns
from dubistamzug.pieces.extras.cut_fold_marks import die_lines
from dubistamzug.pieces.kinds import Format, Printout
from dubistamzug.pieces.lettering import lettered
from dubistamzug.pieces.symbols import MODE_INK, die

_WIDTH, _MARGIN, _HEAD = 148.0, 9.0, 27.0
_BLEED, _GAP = 2.0, 1.0
_MOST_ACROSS, _MOST_ROWS = 7, 9


def punch_sheets(design: Design, fmt: Format) -> list[Printout]:
    modes = dice.sticker_modes(design)
    across = min(len(modes) // design.edition.settings.dice.count, _MOST_ACROSS)
    most = across * _MOST_ROWS
    parts = (modes[start : start + most] for start in range(0, len(modes), most))
    return [
        Printout("punch-pawns", [_pawns(design, fmt.bleed)]),
        Printout("punch-stickers", [_stickers(design, part, across, fmt.bleed) for part in parts]),
    ]


def _pawns(design: Design, bleed: float) -> Scene:
    players, wide = design.edition.settings.rules.max_players, pawns.pawn_width(design)
    pitch = wide + 2 * _BLEED + 4 * _GAP
    width = max(_WIDTH, players * pitch + 2 * _MARGIN)
    places = [
        at(width / 2 + (number - (players - 1) / 2) * pitch, _HEAD + pawns.DEPTH / 2)
        for number in range(players)
    ]
    strips = (Group(pawns.strip(design, n, _BLEED), place) for n, place in enumerate(places))
    cuts = sum((transformed(pawns.outline(wide), place) for place in places), ())
    creases = sum((transformed(pawns.creases(wide), place) for place in places), ())
    items = (*_heading(design, "pawns", width), *strips, *die_lines(cuts, creases))
    return Scene(width, _HEAD + pawns.DEPTH + _MARGIN, items, bleed)


def _stickers(design: Design, modes: Sequence[Mode], across: int, bleed: float) -> Scene:
    size = dice.STICKER
    pitch = size + 2 * _BLEED + _GAP
    items = _heading(design, "stickers", _WIDTH)
    cuts: Shape = ()

    def square(x: float, y: float, side: float) -> Shape:
        return rect(x - side / 2, y - side / 2, side, side, side / 5)

    for number, mode in enumerate(modes):
        row, column = divmod(number, across)
        x, y = _WIDTH / 2 + (column - (across - 1) / 2) * pitch, _HEAD + (row + 0.5) * pitch
        # Without the die's rim, which would show every drift of the cut.
        symbol = Group((die(mode, x, y, size),), clip=square(x, y, size - 2))
        items += [Path(square(x, y, size + 2 * _BLEED), MODE_INK[mode]), symbol]
        cuts += square(x, y, size)
    height = _HEAD + math.ceil(len(modes) / across) * pitch + _MARGIN
    return Scene(_WIDTH, height, (*items, *die_lines(cuts)), bleed)


def _heading(design: Design, part: str, width: float) -> list[Item]:
    words, column = design.words, width - 2 * _MARGIN
    large, plain = Style(design.fonts.heading, 14, design.inks.dark), Style(design.fonts.text, 9)
    return [
        lettered(words(f"extras.{part}.title"), large, (_MARGIN, 8, column, 6), "middle"),
        lettered(words(f"box.punch.{part}"), plain, (_MARGIN, 15, column, 8), "middle"),
    ]
