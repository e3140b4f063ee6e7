import random
from dataclasses import replace

import numpy as np
import pytest

from dubistamzug.game.board import BLUE, RED, YELLOW, Board, steps_from
from dubistamzug.game.bots import LEVELS, Bot, RouteCache
from dubistamzug.game.bots.levels import belief
from dubistamzug.game.options import Game, Options
from dubistamzug.game.rules import start
from dubistamzug.game.rules.state import DONE, DRAW, Action
from dubistamzug.game.simulation.runner import Series
from dubistamzug.game.solver.dice_counts import rolls
from dubistamzug.game.solver.trips import expected_turns
from support.table import CARD, A, B, C, D, E, F, G, H, Table, board_of

pytestmark = pytest.mark.slow

every_level = pytest.mark.parametrize("level", LEVELS)


def choice(table, level="hard"):
    return Bot(RouteCache(table.game), level).choose(table.state)


def finish_go(table, level="hard"):
    """Lets a bot act until another seat decides, or the next roll is due."""
    seat = table.state.actor
    while table.state.actor == seat and table.state.phase not in ("roll", "over"):
        table.do(choice(table, level))
    return table


def test_even_the_easiest_only_ever_steps_towards_its_destination(austria):
    game, lot = Game(Board.of(austria), Options(players=1)), random.Random(0)
    bot, moved = Bot(RouteCache(game), "easy"), 0
    for seed in range(300):
        state = start(game, seed)
        state.phase, state.dice = "move", [lot.randrange(3) for _ in range(3)]
        player = state.players[0]
        steps = steps_from(game.board, game.board.cards[player.goals[0]].station)
        if (action := bot.choose(state)) != DONE:
            assert steps[action.to] < steps[player.station]
            moved += 1
    assert moved > 150


def test_the_best_is_within_two_percent_of_the_solver(austria):
    """The bot's own expected trips, solved exactly from its answer to every roll."""
    board = Board.of(austria)
    game = Game(board, Options(players=1))
    bot, state, size = Bot(RouteCache(game), "hard"), start(game, 0), len(board.stations)
    state.phase, player = "move", state.players[0]
    starts, by_bot, by_solver = [card.station for card in board.cards], 0, 0
    for goal in range(0, len(board.cards), 5):
        target, player.goals, moves = starts[goal], [goal], np.zeros((size, size))
        for station in set(range(size)) - {target}:
            for dice, chance in rolls(game.options.faces, 5).items():
                player.station, state.dice = station, list(dice)
                while player.station != target and (action := bot.choose(state)) != DONE:
                    player.station = action.to
                    state.dice[action.what] -= 1
                moves[station, player.station] += chance
        by_bot += np.linalg.solve(np.eye(size) - moves, moves.sum(axis=1))[starts].sum()
        by_solver += expected_turns(board, game.options, [target])[starts].sum()
    assert 1 - 1e-9 <= by_bot / by_solver < 1.02


@pytest.mark.parametrize(("better", "worse"), [("hard", "medium"), ("medium", "easy")])
@pytest.mark.parametrize(
    ("options", "games"), [({}, 600), ({"extensions": "ABDE", "blind": True}, 100)]
)
def test_each_level_beats_the_one_below_even_from_the_second_seat(
    austria, better, worse, options, games
):
    game = Game(Board.of(austria), Options(players=2, **options))
    assert Series(game, (worse, better)).play(games).share("wins", 1).low > 0.5


def test_the_best_makes_use_of_every_die_when_all_are_of_one_colour():
    table = Table((0,), ((7,),), board=board_of([(BLUE, range(9))]), faces=(BLUE,))
    assert finish_go(table.roll(blue=5)).player().station == 5


def test_only_the_best_takes_a_long_way_round_that_suits_its_roll():
    board = board_of([(BLUE, (0, 1)), (YELLOW, (0, 2, 3, 4, 5, 1))])
    tables = {level: Table((0,), ((1,),), board=board).roll(yellow=5) for level in LEVELS}
    assert [finish_go(table, level).score() for level, table in tables.items()] == [0, 0, 1]


@every_level
def test_bots_swap_dice_that_are_of_no_use(level):
    table = Table(goals=((B,), (H,)), extensions="A").roll(yellow=3)
    assert choice(table, level) == Action("swap", YELLOW, BLUE)


@every_level
def test_bots_take_a_passed_die_only_if_it_helps(level):
    def offered(station, goal, **dice):
        return Table((A, station), ((H,), (goal,)), extensions="B").roll(**dice).done()

    assert choice(offered(F, A, yellow=1), level) == Action("step", YELLOW, B)
    assert choice(offered(B, A, yellow=1), level) == DONE


@every_level
def test_bots_draw_a_card_when_stuck_and_not_when_they_can_arrive(level):
    assert choice(Table(extensions="D").roll(yellow=5), level) == DRAW
    assert choice(Table(goals=((C,), (H,)), extensions="D").roll(red=5), level).kind == "step"


@every_level
def test_with_f_bots_head_for_the_nearer_card(level):
    table = Table(goals=((H, C), (H, H)), extensions="F").roll(red=1, blue=1)
    assert choice(table, level) == Action("step", RED, C)


def test_with_e_better_bots_plan_the_whole_tour():
    """The nearest card lies to the right, but only going left first avoids a long way back."""
    board = board_of([(BLUE, range(20))])
    table = Table((3,), ((4, 1, 19),), board=board, extensions="E", cards_to_win=3).roll(blue=1)
    assert [choice(table, level).to for level in LEVELS] == [4, 2, 2]


@every_level
def test_bots_play_the_card_that_wins_the_game(level):
    hands = (["two-red", "any-die"], ())
    table = Table((G, A), hands=hands, extensions="C").with_won(0, 4).roll(blue=5)
    assert finish_go(table, level).state.winners == [0]


@every_level
def test_bots_keep_a_card_that_would_gain_nothing(level):
    table = Table((G, A), hands=(["two-red"], ()), extensions="C").with_won(0, 4).roll(blue=5)
    assert choice(table, level) == DONE


@every_level
def test_bots_take_the_very_die_that_the_roller_needs_to_win(level):
    table = Table((G, A), hands=((), ["cow"]), extensions="C").with_won(0, 4).roll(2, 2, 1)
    assert finish_go(table, level).state.dice == [2, 2, 0]


@every_level
def test_bots_restore_stolen_dice(level):
    table = Table((G, A), hands=(["restore"], ["no-yellow"]), extensions="C").with_won(0, 4)
    assert choice(table.roll(yellow=5).play("no-yellow"), level) == Action("play", CARD["restore"])


def test_bots_reroll_the_useless_dice_and_keep_the_useful():
    table = Table((B, A), hands=(["reroll"], ()), extensions="C").roll(red=3, yellow=2)
    taken = []
    table.play("reroll")
    while (action := choice(table)) != DONE:
        taken.append(action.what)
        table.do(action)
    assert taken == [RED] * 3


def test_bots_redraw_a_far_destination_and_keep_a_near_one():
    def first_action(goal):
        table = Table((E, A), ((goal,), (H,)), hands=(["redraw"], ()), extensions="C")
        return choice(table.with_won(0, 4).roll())

    assert [first_action(goal).kind for goal in (H, D)] == ["play", "done"]


@every_level
def test_blind_bots_know_geography_imperfectly_and_learn(austria, level):
    game = Game(Board.of(austria), Options(blind=True))
    routes, cards = RouteCache(game), list(enumerate(game.board.cards))

    def beliefs(turn):
        minds = range(0, 4000, 97)
        return [(belief(routes, LEVELS[level], m, n, turn), c) for m in minds for n, c in cards]

    right = np.mean([believed.station == card.station for believed, card in beliefs(0)])
    assert right == pytest.approx(LEVELS[level].places_known / 100, abs=0.03)
    assert 0 < np.mean([believed.is_unknown for believed, _ in beliefs(0)]) < 1 - right
    assert all(believed.station == card.station for believed, card in beliefs(400))


def test_blind_games_take_longer(austria):
    game = Game(Board.of(austria), Options(players=1))
    blind = replace(game, options=Options(players=1, blind=True))
    seeing, unseeing = (Series(g, ("medium",)).play(200).ratio("turns") for g in (game, blind))
    assert unseeing.low > seeing.high
