"""Finds free space for the title, the legend and the other furniture."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from dubistamzug.cartography.geometry import Box, Floats
from dubistamzug.cartography.layout import Furniture
from dubistamzug.cartography.measures import FURNITURE_SIZE

_SETS: tuple[tuple[Furniture, ...], ...] = (
    ("title",),
    ("legend", "turn"),
    ("locations", "actions"),
    ("credits",),
)
# A deck space must hold a real card, and credits are already as small as type may be.
_FIXED_SIZE = ("locations", "actions", "credits")
_FROM_FRAME, _BETWEEN, _BY_TITLE, _SLIDE = 11.0, 5.0, 12.0, 12.0
# Costs, in millimetres of distance.
_UNALIGNED, _STACKED = 60.0, 25.0
_PIECES: tuple[Furniture, ...] = ("credits", "title", "legend", "turn", "locations", "actions")


class Compromise(NamedTuple):
    """`price` is the share of the map's scale that it is worth giving up to avoid this."""

    price: float
    pieces: int
    scale: float = 1.0
    in_pairs: bool = True


COMPROMISES = (
    Compromise(0, 6),
    Compromise(0.025, 6, 0.8),
    Compromise(0.05, 6, 1.0, in_pairs=False),
    Compromise(0.07, 6, 0.8, in_pairs=False),
    Compromise(0.11, 4, 0.8),
    Compromise(0.14, 4, 0.8, in_pairs=False),
    Compromise(0.3, 3, 0.8),
    Compromise(0.45, 2, 0.5),
    Compromise(0.7, 1, 0.5),
    Compromise(1, 0),
)


Placed = tuple[tuple[Furniture, Box], ...]


class PanelPlacer:
    """Places panels greedily on one view of the map. Searches are cached between attempts."""

    def __init__(self, frame: Box, price: Callable[[Floats], Floats]) -> None:
        """`price` says what it costs to cover each of some boxes; it may be infinite."""
        self._frame, self._price = frame, price
        self._best_spot = cache(self._search)

    def place(self, compromise: Compromise, has_actions: bool) -> dict[Furniture, Box] | None:
        """Sets each piece near the one before, edges aligned. None if one finds no room."""
        _, count, scale, in_pairs = compromise
        wanted = [name for name in _PIECES[:count] if name != "actions" or has_actions]
        room = self._frame.grown(-_FROM_FRAME * scale**2)
        sets = [[name for name in names if name in wanted] for names in _SETS]
        placed: Placed = ()
        for names in filter(None, sets if in_pairs else ([name] for s in sets for name in s)):
            spots = [
                (spot[0] + extra, spot[1:], pieces)
                for extra, pieces in _formations(names, scale)
                if (spot := self._best_spot(names[0], Box.joining(pieces), room, placed))
            ]
            if not spots:
                return None
            _, corner, pieces = min(spots)
            boxes = (Box(*np.round(np.add(piece, corner * 2), 2).tolist()) for piece in pieces)
            placed += tuple(zip(names, boxes, strict=True))
        return dict(placed)

    def _search(
        self, name: Furniture, size: Box, room: Box, placed: Placed
    ) -> tuple[float, float, float] | None:
        """The best free spot's cost, left and top."""
        taken = [box for _, box in placed]
        if title := dict(placed).get("title"):
            taken.append(title._replace(left=title.left - _BY_TITLE, right=title.right + _BY_TITLE))
        lefts, left_cost = _offsets(room.left, room.right, size.width, [b[::2] for b in taken])
        tops, top_cost = _offsets(room.top, room.bottom, size.height, [b[1::2] for b in taken])
        left, top = (grid.ravel() for grid in np.meshgrid(lefts, tops))
        boxes = np.stack([left, top, left + size.width, top + size.height], axis=1)
        cost = np.add.outer(top_cost, left_cost).ravel() + _remoteness(name, boxes, room, placed)
        for other in taken:
            cost[_gaps(boxes, other).max(axis=0) < _BETWEEN - 0.1] = np.inf
        possible = np.isfinite(cost)
        cost[possible] += self._price(boxes[possible])
        if not np.isfinite(cost).any():
            return None
        best = cost.argmin()
        return float(cost[best]), float(left[best]), float(top[best])


def panels_within(
    area: float, frame: Box, price: Callable[[Floats], Floats], has_actions: bool
) -> dict[Furniture, Box]:
    """As many and as large panels as fit into `area` together, and the credits at least."""
    placer = PanelPlacer(frame, price)
    for compromise in COMPROMISES:
        placed = placer.place(compromise, has_actions)
        taken = sum(box.width * box.height for box in (placed or {}).values())
        if placed and (taken <= area or compromise.pieces == 1):
            return placed
    return {}


def _formations(names: list[Furniture], scale: float) -> Iterator[tuple[float, list[Box]]]:
    """Side by side, and one above the other."""
    scale = 1 if names[0] in _FIXED_SIZE else scale
    (wide, high), *rest = (np.multiply(FURNITURE_SIZE[name], scale).tolist() for name in names)
    first, x, y = Box(0, 0, wide, high), wide + _BETWEEN, high + _BETWEEN
    yield 0, [first, *(Box(x, 0, x + width, height) for width, height in rest)]
    if rest:
        yield _STACKED, [first, *(Box(0, y, width, y + height) for width, height in rest)]


def _remoteness(name: Furniture, boxes: Floats, room: Box, placed: Placed) -> Floats:
    left, top, right, bottom = boxes.T
    from_side = np.minimum(left - room.left, room.right - right + 20)
    from_top, from_bottom = top - room.top, room.bottom - bottom
    if name == "credits":
        return np.asarray(from_side + 2 * np.minimum(from_bottom, from_top + 150))
    if not placed:
        return np.asarray(from_side + 2 * np.minimum(from_top, from_bottom + 30))
    last_name, last = placed[-1]
    gap_x, gap_y = np.maximum(_gaps(boxes, last), 0)
    # Panels stand in a row under the title, or else hold on to the frame.
    askew = 30 * (gap_x > 0) if last_name == "title" else 0.3 * np.abs(top - last.top)
    adrift = np.minimum(from_side, np.minimum(from_top, from_bottom) + 20)
    far = np.minimum(gap_x + gap_y + askew, 120 + 0.1 * (gap_x + gap_y) + adrift)
    return np.asarray(far + 0.1 * from_side + 0.01 * (left + top))


def _offsets(
    low: float, high: float, size: float, taken: Sequence[Sequence[float]]
) -> tuple[Floats, Floats]:
    """Where a piece could start on one axis, and the cost of lining up with nothing."""
    aligned = [low, high - size]
    for start, end in taken:
        aligned += [start, end - size, end + _BETWEEN, start - _BETWEEN - size]
    offsets = np.concatenate([aligned, np.arange(low, high - size, max(_SLIDE, (high - low) / 40))])
    cost = np.where(np.arange(offsets.size) < len(aligned), 0.0, _UNALIGNED)
    inside = (offsets >= low - 0.01) & (offsets + size <= high + 0.01)
    return offsets[inside], cost[inside]


def _gaps(boxes: Floats, other: Box) -> Floats:
    """Across and down; negative where they overlap."""
    return np.asarray(np.maximum(boxes[:, :2] - other[2:], other[:2] - boxes[:, 2:]).T)
