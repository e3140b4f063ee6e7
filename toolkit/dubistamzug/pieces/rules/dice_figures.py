"""Figures made of dice, lines and dots."""

from collections.abc import Sequence

from dubistamzug.edition.modes import Mode
from dubistamzug.graphics import Group, Item, Scene, Style
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import lettered
from dubistamzug.pieces.rules.blocks import FIGURE_WIDTH
from dubistamzug.pieces.rules.props import thrown
from dubistamzug.pieces.symbols import die, dot, line
from dubistamzug.pieces.vehicles import vehicle


def network_figure(design: Design) -> Scene:
    modes = design.edition.modes
    column = min(FIGURE_WIDTH / len(modes), 46)
    left = (FIGURE_WIDTH - column * len(modes)) / 2
    items = [mode_key(design, mode, left + (n + 0.5) * column) for n, mode in enumerate(modes)]
    return Scene(FIGURE_WIDTH, 27, items)


def mode_key(design: Design, mode: Mode, x: float) -> Group:
    """A vehicle over its die, line, dots and name, from y = 0; 38 by 27 millimetres."""
    ends = ((x - 4.5, 16), (x + 13, 16))
    name = design.words(f"common.mode.{mode}")
    items: tuple[Item, ...] = (
        vehicle(design.theme, mode, x + (10.5 if mode == "bus" else 12), 9.8, 8, coaches=0),
        die(mode, x - 12.5, 16, 7),
        line(mode, ends),
        *(dot(mode, *end, 2.2) for end in ends),
        lettered(name, Style(design.fonts.strong, 9), (x - 19, 21, 38, 5.5), "middle"),
    )
    return Group(items)


def roll_figure(roll: Sequence[Mode]) -> Scene:
    return Scene(FIGURE_WIDTH, 12, (thrown(roll, FIGURE_WIDTH / 2, 6, 9.5, pitch=1.4),))
