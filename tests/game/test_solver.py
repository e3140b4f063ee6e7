import math
import random
from collections import Counter
from functools import cache
from itertools import permutations, product
from statistics import fmean, stdev

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dubistamzug.game.analysis.balance import balance_of, forced_chain, station_difficulty
from dubistamzug.game.analysis.traffic import traffic_of
from dubistamzug.game.board import BLUE, RED, YELLOW, Board
from dubistamzug.game.options import Game, Options
from dubistamzug.game.rules import advance, legal_actions, start
from dubistamzug.game.rules.state import DONE, ROLL
from dubistamzug.game.solver import trip_matrix as surveys
from dubistamzug.game.solver import trips
from dubistamzug.game.solver.pace import paced_turns
from dubistamzug.game.solver.roll_search import RollSearch
from dubistamzug.game.solver.trip_matrix import sampled_trips, solve_trips
from dubistamzug.game.solver.trips import expected_turns
from support.table import BOARD, A, B, D, F, H, board_of


@pytest.mark.parametrize(
    ("colours", "known"),
    [([YELLOW], 243 / 211), ([YELLOW, YELLOW], 1.58831), ([RED, BLUE, YELLOW], 1.50946)],
)
def test_known_trips(colours, known):
    board = board_of([(colour, (n, n + 1)) for n, colour in enumerate(colours)])
    assert expected_turns(board, Options(), [len(colours)])[0, 0] == pytest.approx(known, abs=5e-6)


def test_a_station_that_the_dice_cannot_reach_takes_for_ever():
    turns = expected_turns(BOARD, Options(faces=(RED, BLUE)), [A, H])
    assert math.isinf(turns[F, 0])
    assert math.isinf(turns[A, 1])
    assert turns[B, 0] == pytest.approx(32 / 31)


def by_brute_force(board, options, target):
    """Value iteration over every ordered roll, sharing no code with the solver."""

    @cache
    def reach(station, dice):
        found = {station}
        for n, colour in enumerate(dice):
            for end in board.neighbours[station][colour]:
                found |= reach(end, dice[:n] + dice[n + 1 :])
        return found

    rolls = Counter(tuple(sorted(roll)) for roll in product(options.faces, repeat=options.dice))
    turns, change = [0.0] * len(board.stations), 1
    while change > 1e-9:
        after = [
            fmean([1 + min(turns[e] for e in reach(s, roll)) for roll in rolls], [*rolls.values()])
            for s in range(len(turns))
        ]
        after[target] = 0.0
        turns, change = after, max(abs(a - b) for a, b in zip(turns, after, strict=True))
    return turns


@st.composite
def networks(draw):
    """Connected in the dice's colours, with extra links of any colour."""
    faces = tuple(draw(st.lists(st.integers(0, 2), min_size=1, max_size=5)))
    size = draw(st.integers(2, 9))
    tree = [
        (draw(st.sampled_from(faces)), (draw(st.integers(0, n - 1)), n)) for n in range(1, size)
    ]
    pairs = st.lists(st.integers(0, size - 1), min_size=2, max_size=2, unique=True)
    extra = draw(st.lists(st.tuples(st.integers(0, 2), pairs), max_size=6))
    return board_of(tree + extra), Options(dice=draw(st.integers(1, 4)), faces=faces)


@settings(max_examples=60)
@given(networks())
def test_any_network_and_dice_agree_with_brute_force(network):
    board, options = network
    solved = expected_turns(board, options, [0])[:, 0]
    assert solved.tolist() == pytest.approx(by_brute_force(board, options, 0), abs=1e-6)


@settings(max_examples=60)
@given(networks())
def test_the_rolls_and_steps_of_best_play_add_up(network):
    board, options = network
    trips = solve_trips(board, options)
    ((play, rolls),) = trips.journeys()
    assert rolls.sum() == pytest.approx(trips.mean_trip)
    use = traffic_of(trips).use
    by_colour = [sum(u for link, u in use.items() if link[0] == colour) for colour in range(3)]
    assert by_colour == pytest.approx(play.dice_used(rolls).tolist(), abs=1e-9)


def test_link_use_on_a_line_is_the_share_of_trips_that_cross_it():
    use = traffic_of(solve_trips(board_of([(BLUE, range(4))]), Options())).use
    assert [use[BLUE, n, n + 1] for n in range(3)] == pytest.approx([6 / 12, 8 / 12, 6 / 12])


def test_stuck_turns_on_one_link_are_the_rolls_without_its_colour():
    board = board_of([(YELLOW, (0, 1))])
    assert balance_of(board, solve_trips(board, Options())).stuck_share == pytest.approx(32 / 243)


def test_a_forced_chain_runs_to_the_nearest_change_of_colour():
    assert [forced_chain(BOARD, station) for station in (A, D, F, H)] == [0, 1, 1, 3]
    assert forced_chain(board_of([(BLUE, range(9))]), 4) == 0


def test_solving_in_batches_changes_nothing(monkeypatch):
    whole = balance_of(BOARD, solve_trips(BOARD, Options()))
    turns = expected_turns(BOARD, Options(), range(8))
    monkeypatch.setattr(trips, "CELLS_AT_ONCE", 24)
    assert np.allclose(expected_turns(BOARD, Options(), range(8)), turns)
    assert balance_of(BOARD, solve_trips(BOARD, Options())).mode_shares == pytest.approx(
        whole.mode_shares
    )


def test_a_sample_of_the_cards_comes_close(austria, monkeypatch):
    board = Board.of(austria)
    exact = balance_of(board, sampled_trips(board, Options()))
    monkeypatch.setattr(surveys, "QUICK_CELLS", 1)
    rough = balance_of(board, sampled_trips(board, Options()))
    assert (exact.is_exact, rough.is_exact) == (True, False)
    assert rough.mean_trip == pytest.approx(exact.mean_trip, rel=0.06)
    assert rough.difficulty == pytest.approx(exact.difficulty, rel=0.2)


def test_station_difficulty_is_that_of_the_card_there(austria):
    by_station = station_difficulty(austria)
    by_card = solve_trips(Board.of(austria), Options()).difficulty.tolist()
    assert [by_station[place.station] for place in austria.places] == pytest.approx(by_card)
    assert {place.station for pack in austria.packs for place in pack.places} <= set(by_station)


def test_paced_turns_count_only_the_dice_that_are_used():
    board, options = board_of([(BLUE, range(13))]), Options(faces=(BLUE,))
    paced = paced_turns(RollSearch.of(board, options), expected_turns(board, options, [0]))
    assert paced[:, 0].tolist() == pytest.approx([steps / 5 for steps in range(13)], abs=1e-5)


@pytest.mark.slow
def test_simulated_trips_under_best_play_agree_with_the_solver(austria):
    """Plays by the real rules, searching each roll for the station with the fewest turns."""
    board, lot = Board.of(austria), random.Random(4)
    game = Game(board, Options(players=1, cards_to_win=1))
    trips = solve_trips(board, game.options)
    pairs = list(permutations(range(len(board.cards)), 2))
    errors, stuck, turns = [], 0, 0
    for first, goal in lot.sample(pairs, 1200):
        state, table = start(game, lot.getrandbits(32)), trips.turns[:, goal].tolist()
        player = state.players[0]
        player.station, player.goals = board.cards[first].station, [goal]
        while state.phase != "over":
            advance(game, state, ROLL)
            plan = best_plan(game, state, table)
            stuck += not plan
            for action in plan:
                advance(game, state, action)
            if state.phase != "over":
                advance(game, state, DONE)
        errors.append(state.turn - trips.trips[first, goal])
        turns += state.turn
    assert abs(fmean(errors)) < 3 * stdev(errors) / math.sqrt(len(errors)) < 0.1
    assert stuck / turns == pytest.approx(balance_of(board, trips).stuck_share, abs=0.015)


def best_plan(game, state, table):
    seen, queue = set(), [(state, [])]
    for now, plan in queue:
        for action in legal_actions(game, now):
            key = (action.to, *(count - (c == action.what) for c, count in enumerate(now.dice)))
            if action.kind == "step" and key not in seen:
                seen.add(key)
                then = now.copy()
                advance(game, then, action)
                queue.append((then, [*plan, action]))
    return min(queue, key=lambda option: round(table[option[0].players[0].station], 9))[1]
