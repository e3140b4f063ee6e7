"""Sizes the retail box from what goes into it.

The boxes of cards and the dice stand on its floor. The folded board, the booklet and the punch
sheets lie flat on top of them.
"""

import math
from dataclasses import dataclass

from dubistamzug.pieces.booklet import page
from dubistamzug.pieces.cards.card import CardFormat
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras.box_net import nets, pack_net
from dubistamzug.pieces.packaging.wrap import GREYBOARD, Wrap

BOARD_THICKNESS = 2.5
_PAPERS = 4.0
"""The booklet and the punch sheets together."""
_DICE = 20.0
_CARTON = 1.0
_ROOM = 4.0
_LID_PLAY = 1.5
_SHALLOWEST = 35.0


@dataclass(frozen=True)
class Box:
    """The base's inner measures. It stands upright: `width` is at most `height`."""

    width: float
    height: float
    depth: float

    @property
    def base(self) -> Wrap:
        return Wrap(self.width + 2 * GREYBOARD, self.height + 2 * GREYBOARD, self.depth + GREYBOARD)

    @property
    def lid(self) -> Wrap:
        """It ends a little above the table, so that fingers can lift it."""
        base, more = self.base, _LID_PLAY + 2 * GREYBOARD
        return Wrap(base.width + more, base.height + more, base.depth)


def box_for(design: Design, card: CardFormat) -> Box:
    edition, layout = design.edition, design.layout
    across, down = len(layout.folds_x) + 1, len(layout.folds_y) + 1
    short, long = sorted((layout.width / across, layout.height / down))
    width, height = max(short, page.WIDTH) + _ROOM, max(long, page.HEIGHT) + _ROOM

    boxes = [*nets(edition), *(pack_net(edition, pack, card) for pack in edition.packs)]
    wide = max(box.width for box in boxes) + _CARTON
    high = max(box.height for box in boxes) + _CARTON
    places = max(width // wide * (height // high), width // high * (height // wide))
    stacks = [0.0] * int(places)
    for depth in sorted([_DICE, *(box.depth + _CARTON for box in boxes)], reverse=True):
        stacks[stacks.index(min(stacks))] += depth
    depth = max(stacks) + across * down * BOARD_THICKNESS + _PAPERS + _ROOM / 2
    return Box(math.ceil(width), math.ceil(height), math.ceil(max(depth, _SHALLOWEST)))
