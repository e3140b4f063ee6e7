"""Puts every node on the lattice and gives every edge a shape, by large neighbourhood search.

A block of nodes that forms a tree is taken off the lattice, and dynamic programming finds its best
cells, ports and shapes among all else. The result is kept if the whole has become cheaper.
"""

import random
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from dubistamzug.cartography.geometry import Floats
from dubistamzug.cartography.schematic.lattice import square
from dubistamzug.cartography.schematic.placement import UNROUTED, Edge, Placement, Route
from dubistamzug.cartography.schematic.shapes import ShapeTable

_FIRST_BLOCK_SIZES, _BLOCK_SIZES = (30, 30, 10, 3), (30, 8, 20, 4, 30, 12)
# With more than this share of the nodes colliding, the board is too small.
_HOPELESS = 0.3
_LOCAL_BLOCK_SIZES = (12, 4, 2, 7, 1, 3)
_SHAPES, _SHAPES_IN_TROUBLE = 150, 1200
_REACH = 3
_NEVER = 1e9
_PORTS = np.arange(8)


class _Offer(NamedTuple):
    """By a node's cell and an edge's shape: the cost of that edge and of all beyond it."""

    table: ShapeTable
    costs: Floats
    unrouted: float


class Router:
    def __init__(self, placement: Placement) -> None:
        self.placement, self._lattice = placement, placement.lattice
        self._neighbours = placement.graph.neighbours
        self._window = self._lattice.offsets(square(_REACH))
        self._beyond = np.full((len(self._lattice.points), 8), _NEVER)
        self._chance = random.Random(1)

    def route(self) -> list[int]:
        """Returns the nodes at which something still collides."""
        everything = range(len(self._neighbours))
        for size in _FIRST_BLOCK_SIZES:
            self._sweep(everything, size, _SHAPES)
        if not (tangled := self._untangle()):
            for size in _BLOCK_SIZES:
                self._sweep(everything, size, _SHAPES)
        return tangled or self._untangle()

    def improve_near(self, nodes: list[int]) -> list[int]:
        for size in _LOCAL_BLOCK_SIZES[:4]:
            self._sweep(nodes, size, 2 * _SHAPES)
        return self._untangle()

    def _untangle(self) -> list[int]:
        """Negotiated congestion: whatever keeps colliding finds its place ever dearer."""
        for size in _LOCAL_BLOCK_SIZES * 4:
            tangled = self.placement.in_trouble()
            if not tangled or len(tangled) > _HOPELESS * len(self._neighbours) + 10:
                return tangled
            self.placement.discourage(tangled)
            self._sweep(tangled, size, _SHAPES_IN_TROUBLE)
        return self.placement.in_trouble()

    def _sweep(self, nodes: Iterable[int], size: int, shapes: int) -> None:
        roots, done = list(nodes), set[int]()
        roots.sort(key=lambda _: self._chance.random())
        for root in roots:
            if root not in done:
                block = self._block(root, size, done)
                done |= block.keys()
                self._improve(block, shapes)

    def _block(self, root: int, size: int, done: set[int]) -> dict[int, int | None]:
        """Each node's parent, in a tree that no other edge closes to a ring."""
        parents: dict[int, int | None] = {root: None}
        frontier = [(other, root) for other in self._neighbours[root]]
        while frontier and len(parents) < size:
            node, parent = frontier.pop(int(self._chance.random() * len(frontier)))
            joins = sum(other in parents for other in self._neighbours[node])
            if node not in parents and joins == 1 and not (node in done and parent in done):
                parents[node] = parent
                frontier += [(other, node) for other in self._neighbours[node]]
        return parents

    def _improve(self, parents: Mapping[int, int | None], shapes: int) -> None:
        placement = self.placement
        before, saving = placement.lift(parents)
        cells, choices = dict(before.cells), dict(before.choices)
        totals, offers = self._costs_from_the_leaves(parents, shapes)
        routes: dict[Edge, Route | None] = {}
        ports: dict[int, int | None] = {}
        spots: dict[int, int | None] = {}
        for node, parent in parents.items():
            costs, options = totals[node], placement.ports[node].ports
            if parent is not None and (port := ports[node]) is not None:
                fits = options[:, self._neighbours[node].index(parent)] == port
                spot = int(np.argmax(before.cells[node] + self._window == spots[node]))
                choices[node] = int(np.where(fits, costs[spot], np.inf).argmin())
            else:
                spot, choices[node] = divmod(int(costs.argmin()), costs.shape[1])
            cells[node] = before.cells[node] + int(self._window[spot])
            for other, port in zip(self._neighbours[node], options[choices[node]], strict=True):
                if other == parent:
                    continue
                table, offered, unrouted = offers[node, other]
                costs = np.where(table.start_ports == port, offered[spot], np.inf)
                best = int(costs.argmin())
                routes[node, other], ports[other] = None, None
                if costs[best] < unrouted:
                    routes[node, other] = Route(int(table.shapes[best]), float(table.costs[best]))
                    ports[other] = int(table.end_ports[best])
                    spots[other] = cells[node] + int(table.ends[best])
                    if other not in parents:
                        port = int(table.end_ports[best])
                        choices[other] = placement.choice_with(other, choices[other], node, port)
        after = before._replace(cells=cells, choices=choices, routes=routes, sides={})
        if placement.put(after) > saving:
            placement.lift(parents)
            placement.put(before)

    def _costs_from_the_leaves(
        self, parents: Mapping[int, int | None], shapes: int
    ) -> tuple[dict[int, Floats], dict[Edge, _Offer]]:
        """For each node, by cell and choice of ports: the least cost of it and its subtree."""
        placement, offers = self.placement, {}
        totals: dict[int, Floats] = {}
        turning: set[int] = set()
        for node, parent in reversed([*parents.items()]):
            cells, options = placement.cells[node] + self._window, placement.ports[node].ports
            costs = placement.node_costs(node, cells)
            for arm, other in enumerate(self._neighbours[node]):
                if other == parent:
                    continue
                if other in parents:
                    far = placement.cells[other] + self._window
                    by_port = self._by_port(other, node, totals[other])
                else:
                    # A node outside the block may turn one of its edges to another port.
                    far = np.array([placement.cells[other]])
                    by_port = placement.port_costs(other, node, other not in turning)[None]
                    turning.add(other)
                offer = offers[node, other] = self._offer(node, other, far, by_port, shapes)
                costs += _least_by_port(offer)[:, options[:, arm]]
            totals[node] = costs
        return totals, offers

    def _by_port(self, node: int, towards: int, totals: Floats) -> Floats:
        ports = self.placement.ports[node].ports[:, self._neighbours[node].index(towards)]
        barred = np.where(ports == _PORTS[:, None], 0, _NEVER)
        return np.asarray((totals[:, None, :] + barred).min(axis=2))

    def _offer(self, node: int, other: int, far: np.ndarray, by_port: Floats, count: int) -> _Offer:
        placement, shapes = self.placement, self.placement.shapes
        cells = placement.cells[node] + self._window
        table = placement.shapes_for(node, other, count)
        self._beyond[far] = by_port
        costs = self._beyond.take(np.add.outer(8 * table.ends + table.end_ports, 8 * cells))
        self._beyond[far] = _NEVER
        near = np.zeros((len(table.touched) + 1, len(cells)), np.float32)
        near[:-1] = self._lattice.costs.take(np.add.outer(table.touched, cells))
        costs = (costs + near.take(table.paid, axis=0).sum(axis=0)).T + table.costs
        if len(far) == 1:
            costs -= shapes.near_end[table.shapes] + shapes.between_ends[table.shapes]
        return _Offer(table, costs, float(by_port.min()) + UNROUTED)


def _least_by_port(offer: _Offer) -> Floats:
    ports = offer.table.start_ports
    firsts = np.flatnonzero(np.diff(ports, prepend=-1))
    least = np.full((len(offer.costs), 8), offer.unrouted)
    least[:, ports[firsts]] = np.minimum.reduceat(offer.costs, firsts, axis=1)
    return np.asarray(np.minimum(least, offer.unrouted))
