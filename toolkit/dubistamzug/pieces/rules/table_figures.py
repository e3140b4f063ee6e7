"""Figures of the pieces: the contents, the modes, the set-up, a roll and the blind variant."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from dubistamzug.edition.modes import MODE_OF, MODES, Mode
from dubistamzug.graphics import Group, Item, Path, Scene, Style, at, circle, rect
from dubistamzug.graphics.inks import GREY, WHITE
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import lettered
from dubistamzug.pieces.miniature import miniature
from dubistamzug.pieces.qr import qr_code
from dubistamzug.pieces.rules import props
from dubistamzug.pieces.rules.blocks import FIGURE_WIDTH
from dubistamzug.pieces.rules.example import worked_turn
from dubistamzug.pieces.rules.props import thrown
from dubistamzug.pieces.signs import arrow, badge
from dubistamzug.pieces.symbols import PAWN_INKS, die, dot, line, pawn
from dubistamzug.pieces.vehicles import vehicle


class Component(NamedTuple):
    name: str
    note: str


def components(design: Design) -> dict[str, Component]:
    words, edition, settings = design.words, design.edition, design.edition.settings
    faces = [MODE_OF[colour] for colour in settings.dice.faces]
    on_a_die = ", ".join(
        words("rules.contents.dice_face", count=faces.count(m), colour=words(f"common.colour.{m}"))
        for m in MODES
        if m in faces
    )
    counts = {
        "places": len(edition.places),
        "actions": sum(action.copies for action in edition.actions),
    }
    found = {"board": Component(words("rules.contents.board"), words("rules.contents.board_note"))}
    for key, count in counts.items():
        if count:
            name = words(f"rules.contents.{key}", count=count)
            found[key] = Component(name, words(f"rules.contents.{key}_note"))
    found["dice"] = Component(
        words("rules.contents.dice", count=settings.dice.count),
        words("rules.contents.dice_note", faces=on_a_die),
    )
    pawns = words("rules.contents.pawns", count=settings.rules.max_players)
    return found | {"pawns": Component(pawns, words("rules.contents.pawns_note"))}


def dice_modes(design: Design) -> list[Mode]:
    """A roll that shows every colour."""
    dice = design.edition.settings.dice
    return list(islice(cycle(dict.fromkeys(map(MODE_OF.__getitem__, dice.faces))), dice.count))


def contents_figure(design: Design) -> Scene:
    named, players = components(design), design.edition.settings.rules.max_players
    modes = dice_modes(design)
    items: list[Item] = [
        props.small_board(design, 35, 20.5, props.board_width(design, 68, 39)),
        *_caption(design, named["board"], 35, 42.5, 68),
        props.thrown(modes, 18.5, 63, min(7, 27 / len(modes))),
        *_caption(design, named["dice"], 18.5, 71, 37),
        *(
            pawn(55 + (n - (players - 1) / 2) * 5.2, 67.5 - n % 2 * 1.5, 9.5, PAWN_INKS[n])
            for n in sorted(range(players), key=lambda n: -(n % 2))
        ),
        *_caption(design, named["pawns"], 55, 71, 34),
    ]
    decks = {"places": props.location_sides(design)}
    if "actions" in named:
        decks["actions"] = props.action_sides(design)
    for row, (key, (face, back)) in enumerate(decks.items()):
        top = 40.5 * row if len(decks) > 1 else 16
        items += [
            props.pile(back, 88.5, top + 14.6, 18, -7),
            miniature(face, 106, top + 14.8, 18, 7),
            *_caption(design, named[key], 97, top + 30.5, 45),
        ]
    return Scene(FIGURE_WIDTH, 80, items)


def setup_figure(design: Design) -> Scene:
    """Its numbers are those of the steps in the text."""
    layout, turn = design.layout, worked_turn(design)
    width = props.board_width(design, FIGURE_WIDTH - 1, 68)
    scale = width / layout.width
    left, foot = (FIGURE_WIDTH - width) / 2, 2 + layout.height * scale

    on_board = at(left, 2, scale).point
    stations = (
        turn.start if turn else design.edition.places[0].station,
        props.sample_place(design).station,
    )
    start, goal = (on_board(*layout.stops[station].centre) for station in stations)
    space = layout.furniture.get("locations")
    face, back = props.location_sides(design)
    row, card_x = foot + 20, 96
    items: tuple[Item, ...] = (
        props.small_board(design, FIGURE_WIDTH / 2, (2 + foot) / 2, width),
        *([miniature(back, *on_board(*space.centre), space.width * scale)] if space else []),
        Path(circle(*goal, 2.2), stroke=WHITE, width=1.3),
        Path(circle(*goal, 2.2), stroke=props.PLAYER_INK, width=0.8),
        pawn(start[0], start[1] + 0.5, 9, props.PLAYER_INK),
        props.pile(back, 20, row, 22, -4),
        props.thrown(dice_modes(design), 58, row + 1, min(6.5, 30 / len(dice_modes(design)))),
        miniature(face, card_x, row, 24, 4),
        badge(design.theme, "1", FIGURE_WIDTH / 2, foot + 1.5),
        badge(design.theme, "2", 8.5, row - 13.5),
        badge(design.theme, "3", max(start[0] - 5.5, 3), max(start[1] - 6.5, 3)),
        badge(design.theme, "4", min(goal[0] + 5, FIGURE_WIDTH - 3), max(goal[1] - 3, 3)),
        badge(design.theme, "4", card_x + 13.5, row - 15),
    )
    return Scene(FIGURE_WIDTH, row + 19, items)


def blind_figure(design: Design) -> Scene:
    face, back = props.location_sides(design)
    items = (
        miniature(back, 18, 25, 32, -3),
        arrow(((37.5, 25), (42, 25)), design.inks.dark, 1),
        _phone(design, 60, 25),
        arrow(((75.5, 25), (80, 25)), design.inks.dark, 1),
        miniature(face, 102, 25, 32, 3),
    )
    return Scene(FIGURE_WIDTH, 50, items)


def _phone(design: Design, x: float, y: float) -> Group:
    name, style = props.sample_place(design).name, Style(design.fonts.heading, 22)
    label = Scene(52, 20, (lettered(name, style, (1, 1, 50, 18), "middle"),))
    items = (
        Path(rect(-12.5, -24, 25, 48, 3.6), fill=design.theme.scenery.shadow),
        Path(rect(-11.2, -21.2, 22.4, 42.4, 1.6), fill=design.inks.paper),
        Path(rect(-3, -23, 6, 0.8, 0.4), fill=GREY),
        Path(rect(-8.6, -17, 17.2, 17.2, 1.2), WHITE, design.inks.accent, 1.2),
        qr_code(name, -6.4, -14.8, 12.8, design.edition.settings.cards.qr_version),
        Path(rect(-10, 6, 20, 9, 1.6), fill=WHITE),
        miniature(label, 0, 10.5, 19, edge=WHITE),
    )
    return Group(items, at(x, y))


def _caption(
    design: Design, component: Component, x: float, y: float, width: float
) -> Iterator[Item]:
    left, name = x - width / 2, Style(design.fonts.strong, 9)
    yield lettered(component.name, name, (left, y, width, 3.2), "middle", top=True)
    note = Style(design.fonts.text, 7.5, GREY)
    yield lettered(component.note, note, (left, y + 3.8, width, 5.2), "middle", top=True)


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
