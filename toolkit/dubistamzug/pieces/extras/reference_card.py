"""A card with a turn on one side and the extensions on the other, folded from one piece."""

from functools import lru_cache

from dubistamzug.graphics import Group, Item, Path, Style, at, polyline, rect
from dubistamzug.pieces.cards.card import CardFormat
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras.cut_fold_marks import cut, fold
from dubistamzug.pieces.lettering import fit, lettered
from dubistamzug.pieces.reference import extension_list, turn_list
from dubistamzug.pieces.symbols import die

CARD = CardFormat(bleed=0)

_SIGN = 9.5
_LEFT, _WIDTH = CARD.margin + 2.4, CARD.inner_width - 4.4
_TOP, _BOTTOM = CARD.margin + _SIGN + 1, CARD.height - CARD.margin


@lru_cache(maxsize=4)
def reference_card(design: Design) -> Group:
    """Twice as wide as a card."""
    extensions = (
        *_frame(design, design.words("rules.extensions.title")),
        extension_list(design, (_LEFT, _TOP, _WIDTH, _BOTTOM - _TOP - 1), size=7.5),
    )
    items = (
        *_frame(design, design.words("rules.summary.title")),
        turn_list(design, (_LEFT, _TOP, _WIDTH, 42), size=8),
        *_goal_and_modes(design),
        Group(extensions, at(CARD.width, 0)),
        fold(polyline(((CARD.width, 0), (CARD.width, CARD.height)))),
        cut(rect(0, 0, 2 * CARD.width, CARD.height)),
    )
    return Group(items, shared=True)


def _frame(design: Design, title: str) -> tuple[Item, ...]:
    surface = design.theme.sign
    style = Style(design.fonts.heading, 13, surface.title)
    sign = Path(rect(0, 0, CARD.width, CARD.margin + _SIGN), surface.fill, surface.edge, 0.3)
    return (
        Group((sign,), clip=CARD.panel(design.theme)),
        Path(CARD.panel(design.theme), stroke=design.inks.dark, width=0.3),
        lettered(title, style, (_LEFT, CARD.margin, _WIDTH, _SIGN)),
    )


def _goal_and_modes(design: Design) -> list[Item]:
    words, modes = design.words, design.edition.modes
    goal = words("rules.idea.goal", count=design.edition.settings.rules.cards_to_win)
    items: list[Item] = [
        lettered(goal, Style(design.fonts.strong, 8), (_LEFT, _TOP + 43, _WIDTH, 8), "middle")
    ]
    column = _WIDTH / len(modes)
    style = Style(design.fonts.label, 7.5)
    names = [fit(words(f"common.mode.{mode}"), style, column - 1, 5.4, 1.1) for mode in modes]
    for number, (mode, name) in enumerate(zip(modes, names, strict=True)):
        left = _LEFT + number * column
        items.append(die(mode, left + column / 2, _BOTTOM - 12, 8))
        # The board names the modes too, so names that are too long can be spared here.
        if name and all(names):
            items.append(name.at(left + 0.5, _BOTTOM - 6.4, "middle"))
    return items
