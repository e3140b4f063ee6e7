"""Evens out the steps and spreads the network over the sheet, with a force-directed layout.

No node ever moves across an edge (as in Bertault's PrEd), so crossings and the order of links round
each station stay as they are.
"""

import numpy as np
import shapely

from dubistamzug.cartography.geometry import (
    TINY,
    Box,
    Flags,
    Floats,
    Indices,
    Vectors,
    across,
    as_pairs,
    point_tree,
    summed,
    unit,
    vectors_of,
)
from dubistamzug.cartography.schematic.plane_graph import PlaneGraph
from dubistamzug.cartography.terrain import Geometry

# The strength of each force. Only the ratios matter.
_LENGTH, _BEARING, _STRAIGHTEN, _REPEL, _FILL, _WALL = 0.3, 0.2, 0.05, 0.25, 0.028, 0.6
# Every edge wants to be this much longer than the mean, which presses the network outwards.
_PRESSURE = 1.08
# How much longer an edge is for each further arm of a hub, each further lane, in a ring and centre.
_FOR_AN_ARM, _FOR_A_LANE, _FOR_THE_MESH, _FOR_THE_CENTRE = 0.1, 0.16, 0.12, 0.35
_YIELDING, _MOST_SHORTENING = 0.6, 0.3
# The limits of a step, relative to the side of each node's share of the sheet.
_STEPS = (0.35, 1.5)
_MOMENTUM = 0.92
# In steps.
_ELBOW_ROOM, _FASTEST, _FURTHEST_PULL = 0.95, 0.12, 2.0
_ROUNDS_BETWEEN_SEARCHES, _ROUNDS_BETWEEN_STRETCHES = 4, 24
_ASPECTS = (0.8, 1.5)
_SAMPLES_FOR_A_NODE = 8


class Spreader:
    def __init__(self, graph: PlaneGraph) -> None:
        self._count = len(graph.points)
        self._start, self._end = graph.edges.T
        self._true_bearings = unit(graph.points[self._end] - graph.points[self._start])
        self._mass = 1 + np.bincount(graph.edges.ravel(), minlength=self._count) / 4
        self._true_lengths = _wanted_lengths(graph)
        self._yielding = np.where(_in_the_mesh(graph), 0, _YIELDING)
        self._set_aspect(1)
        self._runs = np.reshape(list(graph.runs), (-1, 3)).astype(np.intp).T

    def step(self, points: Vectors) -> float:
        """The usual distance from one station to the next."""
        return float(np.abs(points[self._end] - points[self._start]).sum() / self._lengths.sum())

    def spread(self, points: Vectors, room: Geometry, rounds: int) -> Vectors:
        shapely.prepare(room)
        samples, box = _samples_in(room, _SAMPLES_FOR_A_NODE * self._count), Box(*room.bounds)
        shortest, longest = np.sqrt(room.area / (self._count + 6)) * np.array(_STEPS)
        velocity = np.zeros_like(points)
        for done in range(rounds):
            if done % _ROUNDS_BETWEEN_STRETCHES == _ROUNDS_BETWEEN_STRETCHES - 1:
                wide, high = np.ptp(points.real) / box.width, np.ptp(points.imag) / box.height
                self._set_aspect(self._aspect * np.sqrt((high + 0.1) / (wide + 0.1)))
            step = min(max(self.step(points), shortest), longest)
            if done % _ROUNDS_BETWEEN_SEARCHES == 0:
                node, edge = self._near_edges(points, 1.3 * step)
            if done % (2 * _ROUNDS_BETWEEN_SEARCHES) == 0:
                to_space = self._to_space(points, samples, _FURTHEST_PULL * step)
            repulsion, leeway = self._repulsion(points, node, edge, _ELBOW_ROOM * step)
            force = self._springs(points, _PRESSURE * step) + repulsion + _FILL * to_space
            force += _WALL * _back_into(room, points)
            velocity = _MOMENTUM * velocity + force / self._mass
            fastest = np.minimum(leeway, _FASTEST * step * min(1, (rounds - done) / 20))
            velocity *= fastest / np.maximum(np.abs(velocity), fastest + TINY)
            points = points + velocity
        return points

    def _set_aspect(self, aspect: float) -> None:
        """Stretches the wanted shape from west to east, so that it fills the sheet both ways."""
        self._aspect = min(max(aspect, _ASPECTS[0]), _ASPECTS[1])
        ways = self._true_bearings.real * self._aspect + 1j * self._true_bearings.imag
        self._bearings, lengths = unit(ways), self._true_lengths * np.abs(ways)
        self._lengths = lengths / np.quantile(lengths, 0.45)

    def _springs(self, points: Vectors, step: float) -> Vectors:
        way = points[self._end] - points[self._start]
        heading = unit(way)
        wanted = step * self._lengths
        lacking = wanted - np.abs(way)
        # A branch that meets the edge of the sheet shortens readily, or else it would buckle.
        lacking -= self._yielding * lacking.clip(0, _MOST_SHORTENING * wanted)
        turn = np.angle(self._bearings * heading.conj()).clip(-1, 1)
        pull = heading * (_LENGTH * lacking + 1j * _BEARING * step * (turn + 2 * turn**3))
        before, node, after = self._runs
        back, on = unit(points[before] - points[node]), unit(points[after] - points[node])
        # Forces at right angles to the arms open a bend, and shrink no ring.
        torque = 1j * _STRAIGHTEN * step * across(on, back)
        ends = -torque * back, torque * on
        nodes = np.concatenate([self._end, self._start, node, before, after])
        return summed(nodes, np.concatenate([pull, -pull, -sum(ends), *ends]), self._count)

    def _to_space(self, points: Vectors, samples: np.ndarray, furthest: float) -> Vectors:
        """Neighbours share their pulls, so that a branch swings as a whole and grows no hook."""
        pulls = _to_centroids(points, samples)
        pulls /= np.maximum(np.abs(pulls) / furthest, 1)
        heavier = np.maximum(self._mass[self._start], self._mass[self._end])
        for _ in range(6):
            flow = 0.3 * (pulls[self._end] - pulls[self._start]) / heavier
            pulls += summed(self._start, flow, self._count) - summed(self._end, flow, self._count)
        return pulls

    def _near_edges(self, points: Vectors, reach: float) -> tuple[Indices, Indices]:
        ends = as_pairs(np.stack([points[self._start], points[self._end]], axis=1))
        boxes = shapely.box(*(ends.min(axis=1) - reach).T, *(ends.max(axis=1) + reach).T)
        edge, node = point_tree(points).query(boxes)
        foreign = (self._start[edge] != node) & (self._end[edge] != node)
        return node[foreign], edge[foreign]

    def _repulsion(
        self, points: Vectors, node: Indices, edge: Indices, reach: float
    ) -> tuple[Vectors, Floats]:
        """The force between nodes and edges, and how far each node may move and cross nothing."""
        start, end = self._start[edge], self._end[edge]
        way, offset = points[end] - points[start], points[node] - points[start]
        share = (offset / (way + TINY)).real.clip(0, 1)
        away = offset - share * way
        distance = np.abs(away) + TINY
        overlap = np.maximum(reach - distance, 0)
        push = _REPEL * away / distance * overlap**2 / (distance + 0.02 * reach)
        nodes = np.concatenate([node, start, end])
        leeway = np.full(self._count, np.inf)
        np.minimum.at(leeway, nodes, np.tile(0.45 * distance, 3))
        forces = np.concatenate([push, -push * (1 - share), -push * share])
        return summed(nodes, forces, self._count), leeway


def _wanted_lengths(graph: PlaneGraph) -> Floats:
    """In steps: shorter for the parts of a crossed link, and longer where room is needed."""
    true = np.abs(np.diff(graph.points[graph.edges]).ravel())
    parts = [len(path) - 1 for path in graph.paths.values()]
    arms = np.bincount(graph.edges.ravel())[graph.edges].max(axis=1)
    lengths = np.maximum(1 / np.repeat(parts, parts), 0.7)
    lengths *= (true / np.median(true)).clip(0.5, 4) ** 0.05
    lengths *= 1 + _FOR_AN_ARM * np.maximum(arms - 3, 0)
    lanes = np.array([graph.lanes_at(node) for node in range(len(graph.points))])
    lengths *= 1 + _FOR_A_LANE * (lanes[graph.edges].mean(axis=1) - 1)
    middle = complex(np.median(graph.points.real), np.median(graph.points.imag))
    from_middle = np.abs(graph.points[graph.edges].mean(axis=1) - middle).round(3)
    ranks = from_middle.argsort(kind="stable").argsort()
    lengths *= 1 + _FOR_THE_CENTRE * (1 - ranks / len(ranks)) ** 2
    lengths *= 1 + _FOR_THE_MESH * _in_the_mesh(graph)
    return np.asarray(lengths)


def _in_the_mesh(graph: PlaneGraph) -> Flags:
    """The edges that remain when all dead ends are pruned."""
    kept = np.ones(len(graph.edges), dtype=bool)
    while True:
        degrees = np.bincount(graph.edges[kept].ravel(), minlength=len(graph.points))
        before, kept = kept, np.asarray((degrees[graph.edges] > 1).all(axis=1))
        if (kept == before).all():
            return kept


def _samples_in(room: Geometry, count: int) -> np.ndarray:
    pitch, box = np.sqrt(room.area / max(count, 600)), room.bounds
    x, y = np.meshgrid(
        *(np.arange(low + pitch / 2, high, pitch) for low, high in (box[::2], box[1::2]))
    )
    inside = shapely.contains_xy(room, x, y)
    return np.asarray(shapely.points(x[inside], y[inside]))


def _to_centroids(points: Vectors, samples: np.ndarray) -> Vectors:
    """One step of Lloyd's algorithm: towards the middle of the space nearest to each node."""
    owner = point_tree(points).nearest(samples)
    offsets = vectors_of(samples) - points[owner]
    counts = np.bincount(owner, minlength=len(points))
    return np.asarray(summed(owner, offsets, len(points)) / np.maximum(counts, 1))


def _back_into(room: Geometry, points: Vectors) -> Vectors:
    moves, outside = np.zeros_like(points), ~shapely.contains_xy(room, points.real, points.imag)
    ways = shapely.shortest_line(shapely.points(as_pairs(points[outside])), room)
    moves[outside] = vectors_of(ways)[1::2] - points[outside]
    return moves
