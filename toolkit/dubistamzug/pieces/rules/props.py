"""Draws the board, cards and dice small, for the figures of the rules."""

from collections.abc import Sequence
from functools import lru_cache

from dubistamzug.edition.model import Place
from dubistamzug.edition.modes import Mode
from dubistamzug.graphics import Group, Item, Path, Scene, at, rect
from dubistamzug.graphics.inks import HAIRLINE, WHITE
from dubistamzug.pieces.board import board_layers
from dubistamzug.pieces.cards import CardFormat, action_face, location_face
from dubistamzug.pieces.cards.backs import action_back, location_back
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.miniature import miniature
from dubistamzug.pieces.rules.example import worked_turn
from dubistamzug.pieces.symbols import PAWN_INKS, die

PLAYER_INK = PAWN_INKS[0]
CARD = CardFormat(bleed=0)

_MOST_CARDS = 5
_RELIEF_DPI = 36.0
_TILTS = (-9, 6, -3, 11, -7, 4, -12, 8)


def sample_place(design: Design) -> Place:
    turn = worked_turn(design)
    return turn.destination if turn else design.edition.places[-1]


@lru_cache(maxsize=8)
def location_sides(design: Design) -> tuple[Scene, Scene]:
    place = sample_place(design)
    return location_face(design, CARD, place), location_back(design, CARD, place)


def some_faces(design: Design, count: int) -> list[Scene]:
    """Location cards from all through the deck."""
    return [location_face(design, CARD, place) for place in _spread(design, count)]


def goal_count(design: Design) -> int:
    """How many cards a figure shows for all of a player's goals."""
    return min(design.edition.settings.rules.cards_to_win, _MOST_CARDS)


def shown_places(design: Design) -> list[Place]:
    """Every card whose face appears in the rules."""
    return [sample_place(design), *_spread(design, 2), *_spread(design, goal_count(design))]


def _spread(design: Design, count: int) -> list[Place]:
    places = design.edition.places
    return [places[n * len(places) // count] for n in range(count)]


def action_sides(design: Design) -> tuple[Scene, Scene]:
    return action_face(design, CARD, design.edition.actions[0]), action_back(design, CARD, "")


def small_board(design: Design, x: float, y: float, width: float) -> Group:
    """Centred on x, y."""
    return miniature(_front(design), x, y, width, radius=4, edge=design.inks.dark)


def board_width(design: Design, width: float, height: float) -> float:
    """How wide the board is when it fills a space."""
    return min(width, height * design.layout.width / design.layout.height)


def pile(top: Scene, x: float, y: float, width: float, turn: float = 0) -> Group:
    height, step = width * top.height / top.width, width * 0.028
    corners = ((n * step - width / 2, n * step - height / 2) for n in (3, 2, 1))
    below = (Path(rect(*c, width, height, width / 18), WHITE, HAIRLINE, 0.2) for c in corners)
    return Group((*below, miniature(top, 0, 0, width)), at(x, y, turn=turn))


def thrown(modes: Sequence[Mode], x: float, y: float, size: float, pitch: float = 1.3) -> Group:
    """A row of dice centred on x, y, each lying a little askew."""
    items: list[Item] = []
    for number, mode in enumerate(modes):
        across = x + (number - (len(modes) - 1) / 2) * size * pitch
        items.append(Group((die(mode, 0, 0, size),), at(across, y, turn=_TILTS[number % 8])))
    return Group(items)


@lru_cache(maxsize=4)
def _front(design: Design) -> Scene:
    layers = board_layers(design, relief_dpi=_RELIEF_DPI)
    return Scene(design.layout.width, design.layout.height, tuple(layers.values()))
