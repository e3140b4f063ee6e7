"""The square lattice on which a schematic is routed, with what it costs to use each cell."""

import math
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from dubistamzug.cartography.geometry import Floats, Indices, Vectors
from dubistamzug.cartography.layout import Layout

DIRECTIONS = np.array([1, 1 + 1j, 1j, -1 + 1j, -1, -1 - 1j, -1j, 1 - 1j])
"""One cell each way, clockwise from the east. A port is an index into these."""

COLLISION = 10_000
"""All costs are whole numbers, so that sums are exact. A bend of 45 degrees costs 100."""

NAME_ON_LINE, _NAME_ON_NAME, _NAME_ON_FOLD = 260, 160, 50
_FROM_FRAME, _FROM_PANEL = 9.0, 11.0
# Cells round the sheet, so that no search reaches past the edge of the array.
_BORDER = 24


class Layer(IntEnum):
    """What can lie on a cell. A diagonal step also takes the middle of the square it crosses."""

    NODE = 0
    LINE = 1
    DIAGONAL = 2
    NAME = 3


_IN_ONE_CELL = {
    frozenset({Layer.LINE}): COLLISION,
    frozenset({Layer.DIAGONAL}): COLLISION,
    frozenset({Layer.NAME, Layer.NODE}): NAME_ON_LINE,
    frozenset({Layer.NAME, Layer.LINE}): NAME_ON_LINE,
    frozenset({Layer.NAME}): _NAME_ON_NAME,
}


class Footprint(NamedTuple):
    """Relative to an item's cell: where it pays the lattice's costs, and where it adds to them."""

    pays: Indices
    adds: Indices
    amounts: Floats


class Lattice:
    """`costs` holds a layer after another, each row by row. Offsets in cells are x + iy."""

    def __init__(self, sheet: Layout, pitch: float, least_gap: float) -> None:
        self.pitch, self._least_gap = pitch, least_gap / pitch
        frame = sheet.frame
        columns, rows = (int(side / pitch) + 2 * _BORDER for side in (frame.width, frame.height))
        self._columns, self._size = columns, columns * rows
        corner = complex(*frame.centre) - complex(columns - 1, rows - 1) * pitch / 2
        self.points = (
            corner + pitch * np.add.outer(1j * np.arange(rows), np.arange(columns)).ravel()
        )
        self._kernels = [self._kernel(layer) for layer in Layer]

        barred = ~frame.grown(-_FROM_FRAME).covers(self.points)
        for panel in sheet.furniture.values():
            barred |= panel.grown(_FROM_PANEL).covers(self.points)
        layers = np.outer([3 * COLLISION, 3 * COLLISION, 0, NAME_ON_LINE], barred).astype(float)
        for x in sheet.folds_x:
            layers[Layer.NAME] += _NAME_ON_FOLD * (np.abs(self.points.real - x) <= pitch / 2)
        self.costs = layers.ravel()

    def cells_at(self, points: Vectors) -> Indices:
        rows = self._size // self._columns
        cells = ((points - self.points[0]) / self.pitch).round()
        x = cells.real.clip(_BORDER, self._columns - _BORDER)
        return self.offsets(x + 1j * cells.imag.clip(_BORDER, rows - _BORDER))

    def offsets(self, cells: Vectors, layer: int = Layer.NODE) -> Indices:
        return np.asarray(layer * self._size + cells.imag * self._columns + cells.real, np.intp)

    def footprint(self, pays: Indices, weight: int = 1) -> Footprint:
        """`pays` are offsets with their layers. With a `weight`, each counts several times."""
        pays = pays.repeat(weight)
        kernels = [self._kernels[layer] for layer in (pays + self._size // 2) // self._size]
        reached = [at + offsets for at, (offsets, _) in zip(pays, kernels, strict=True)]
        adds, index = np.unique(np.concatenate(reached), return_inverse=True)
        amounts = np.bincount(index, np.concatenate([amounts for _, amounts in kernels]))
        return Footprint(pays, adds, amounts.astype(float))

    def add(self, cell: int, footprint: Footprint) -> float:
        """Returns what the item costs among those already there."""
        cost = float(self.costs[cell + footprint.pays].sum())
        self.costs[cell + footprint.adds] += footprint.amounts
        return cost

    def remove(self, cell: int, footprint: Footprint) -> float:
        """Returns what the item had cost among those that remain."""
        self.costs[cell + footprint.adds] -= footprint.amounts
        return float(self.costs[cell + footprint.pays].sum())

    def repulsion(self, layers: Iterable[Layer], distance: Floats) -> Floats:
        """What two things cost at a distance in cells."""
        pair = set(layers)
        if pair == {Layer.NODE}:
            crowded = distance < max(self._least_gap, 1.9)
            return np.where(crowded, COLLISION, (110 * np.maximum(3 - distance, 0)).round())
        if pair == {Layer.NODE, Layer.LINE}:
            return np.select([distance < 1.1, distance < 1.5, distance < 2.1], [COLLISION, 400, 20])
        return np.where(distance == 0, _IN_ONE_CELL.get(frozenset(pair), 0.0), 0.0)

    def _kernel(self, layer: Layer) -> tuple[Indices, Floats]:
        reach = max(3, math.ceil(self._least_gap))
        near = square(reach)
        offsets = np.concatenate([self.offsets(near, other - layer) for other in Layer])
        amounts = np.concatenate([self.repulsion((layer, other), np.abs(near)) for other in Layer])
        return offsets[amounts > 0], amounts[amounts > 0]


def square(reach: int) -> Vectors:
    """The cells up to `reach` away in x and in y, nearest first."""
    steps = np.arange(-reach, reach + 1)
    cells = np.add.outer(1j * steps, steps).ravel()
    return np.asarray(cells[np.argsort(np.abs(cells), kind="stable")])
