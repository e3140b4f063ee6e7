"""The shape of a tuck box, unfolded.

From left to right lie the back, a side, the front, a side and the glue tab, between y = 0 and
y = height. The lid hangs on the back and the bottom on the front, each with its tongue.
"""

import math
from dataclasses import dataclass

from dubistamzug.edition.model import Edition, Pack
from dubistamzug.graphics import Point, Shape, polygon, polyline
from dubistamzug.pieces.cards.card import CardFormat
from dubistamzug.pieces.signs import arc

TONGUE = 13.0
GLUE_TAB = 10.0
REFERENCE_CARDS = 2

_PLAY = 2.0
_SHALLOWEST = 12.0
_SHALLOWEST_PACK = 8.0
_DEEPEST = 38.0
_NOTCH = 7.0


@dataclass(frozen=True)
class Net:
    width: float
    height: float
    depth: float

    @property
    def front(self) -> float:
        """Where the front begins."""
        return self.width + self.depth

    @property
    def length(self) -> float:
        return 2 * self.front + GLUE_TAB

    @property
    def overhang(self) -> float:
        """How far lid and bottom reach beyond the walls."""
        return self.depth + TONGUE

    @property
    def outline(self) -> Shape:
        w, h, front, end = self.width, self.height, self.front, 2 * self.front
        notch = arc(front + w / 2, -1.5, _NOTCH, 167.6, 12.4)
        top = [*self._lid(0), *self._flap(w), *notch, *self._flap(front + w)]
        tab = [(self.length, 4), (self.length, h - 4)]
        bottom = [(0, 0), *self._flap(w), *self._lid(front), *self._flap(front + w)]
        return polygon([*top, (end, 0), *tab, *((x, h - y) for x, y in reversed(bottom))])

    @property
    def creases(self) -> Shape:
        w, h, d, front = self.width, self.height, self.depth, self.front
        upright = [((x, 0), (x, h)) for x in (w, front, front + w, 2 * front)]
        level = [
            ((0, -d), (w, -d)),
            ((0, 0), (front, 0)),
            ((front + w, 0), (2 * front, 0)),
            ((w, h), (2 * front, h)),
            ((front, h + d), (front + w, h + d)),
        ]
        return sum(map(polyline, (*upright, *level)), ())

    def _lid(self, x: float) -> list[Point]:
        d, right, radius = self.depth, x + self.width, 7
        y = radius - self.overhang
        return [
            (x, 0),
            (x, -d),
            (x + 0.6, -d),
            *arc(x + 0.6 + radius, y, radius, 180, 270),
            *arc(right - 0.6 - radius, y, radius, 270, 360),
            (right - 0.6, -d),
            (right, -d),
            (right, 0),
        ]

    def _flap(self, x: float) -> list[Point]:
        right = x + self.depth
        return [(x, 0), (x + 2.5, -18), (right - 2.5, -18), (right, 0)]


def card_count(deck: Edition | Pack) -> int:
    return len(deck.places) + sum(action.copies for action in deck.actions)


def pack_net(edition: Edition, pack: Pack, card: CardFormat) -> Net:
    return _net(card, card_count(pack) * edition.settings.cards.thickness, _SHALLOWEST_PACK)


def nets(edition: Edition, scale: float = 1) -> list[Net]:
    """One box for the base decks and the reference cards, or several if one would be too deep.

    A box that is printed at a `scale`, for small cards, is drawn deeper to make up for it.
    """
    stack = (card_count(edition) + 2 * REFERENCE_CARDS) * edition.settings.cards.thickness / scale
    boxes = math.ceil(stack / (_DEEPEST - _PLAY))
    return [_net(CardFormat(), stack / boxes, _SHALLOWEST)] * boxes


def _net(card: CardFormat, stack: float, shallowest: float) -> Net:
    """For a stack of cards this high."""
    depth = max(shallowest, math.ceil(2 * (stack + _PLAY)) / 2)
    return Net(card.width + _PLAY, card.height + _PLAY, depth)
