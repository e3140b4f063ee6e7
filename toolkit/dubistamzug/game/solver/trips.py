"""The exact expected number of turns to a destination, under best play in the simple variant.

A way of playing is a ranking of the stations: with each roll, go to the best one in reach. Its
turns follow exactly, station by station from the best to the worst, since no move leads to a
worse one. Ranking anew by those turns improves it, until it is the best (policy iteration).
"""

from collections.abc import Iterator, Sequence

import numpy as np

from dubistamzug.game.board import UNREACHABLE, Board, steps_from
from dubistamzug.game.options import Options
from dubistamzug.game.solver.roll_search import Floats, RollSearch

SETTLED = 1e-10
CELLS_AT_ONCE = 60_000
"""Stations times targets in one batch, which bounds the memory for any network."""


def expected_turns(board: Board, options: Options, targets: Sequence[int]) -> Floats:
    """`turns[station, n]` to reach `targets[n]`, counting the turn of arrival; may be infinite."""
    colours = sorted(set(options.faces))
    steps = np.array([steps_from(board, target, colours) for target in targets], dtype=float)
    steps = steps.reshape(len(targets), len(board.stations)).T
    return improve(RollSearch.of(board, options), np.where(steps == UNREACHABLE, np.inf, steps))


def improve(search: RollSearch, guess: Floats) -> Floats:
    """The exact turns from a guess in which every station but the target has a lower neighbour."""
    turns = np.empty(guess.shape)
    for batch in batches(*guess.shape):
        turns[:, batch] = _iterate_policy(search, guess[:, batch].copy())
    return turns


def batch_width(stations: int) -> int:
    return max(1, CELLS_AT_ONCE // stations)


def batches(stations: int, targets: int) -> Iterator[slice]:
    width = batch_width(stations)
    return (slice(first, first + width) for first in range(0, targets, width))


def _iterate_policy(search: RollSearch, turns: Floats) -> Floats:
    unsettled = np.arange(turns.shape[1])
    while unsettled.size:
        before = turns[:, unsettled]
        turns[:, unsettled] = after = _evaluate_policy(search, before)
        unsettled = unsettled[~np.isclose(before, after, SETTLED, 0).all(axis=0)]
    return turns


def _evaluate_policy(search: RollSearch, ranking: Floats) -> Floats:
    """The turns of a player who always goes to the lowest of `ranking` in reach."""
    stations, targets = ranking.shape
    columns, chances = np.arange(targets), np.array(search.dice.chances)
    order = np.argsort(ranking, axis=0, kind="stable")
    ranks = np.empty((len(search.dice.all), stations, targets), np.min_scalar_type(stations))
    ranks[0, order, columns] = np.arange(stations)[:, None]
    ranks[1:] = ranks[0]
    search.spread_lowest(ranks)  # The last row has no dice, so it keeps its own rank.

    reached = ranks[: len(chances)].transpose(1, 2, 0)[order, columns]  # [rank, target, roll]
    moving = np.einsum("r,rst->st", chances, ranks[: len(chances)] < ranks[-1])[order, columns]
    moving[moving == 0] = 1  # Only at the target, and where it cannot be reached.
    by_rank = np.zeros((stations, targets))
    cells = reached * np.intp(targets) + columns[:, None]
    for rank in range(1, stations):
        # A roll that leads nowhere finds this rank's own turns, which are still zero.
        onward = by_rank.take(cells[rank]) @ chances
        by_rank[rank] = (1 + onward) / moving[rank]

    turns = np.empty_like(by_rank)
    turns[order, columns] = by_rank
    return np.where(np.isinf(ranking), np.inf, turns)
