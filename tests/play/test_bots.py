"""The web game's bots, and its reckoning of luck."""

from statistics import fmean, stdev

import pytest

from dubistamzug.game.options import Game, Options
from dubistamzug.game.rules import start
from dubistamzug.game.solver.trips import expected_turns
from support.headless import in_node
from support.transcripts import COMBINATIONS, erratic_games, options_for, with_odd_cards

LEVELS = ("easy", "medium", "hard")


@pytest.fixture(scope="module")
def solo(board):
    """The same 120 deals for each level."""
    options = Options(players=1).to_json()
    return {
        level: in_node(
            "botGame",
            board,
            ({"options": options, "seed": n, "levels": [level]} for n in range(120)),
        )
        for level in LEVELS
    }


@pytest.mark.slow
def test_bots_finish_every_combination_with_legal_moves(board):
    cases = [
        {"options": options_for(board, n).to_json(), "seed": n, "levels": (LEVELS * 3)[n % 3 :]}
        for n in range(len(COMBINATIONS))
    ]
    games = in_node("botGame", with_odd_cards(board), cases)
    assert all(game["winners"] for game in games)
    used = {kind for game in games for kind in game["kinds"]}
    assert used >= {"swap", "draw", "claim", "play", "add", "take", "redraw"}


@pytest.mark.slow
def test_higher_levels_need_fewer_turns(solo):
    easy, medium, hard = (fmean(game["turn"] for game in solo[level]) for level in LEVELS)
    assert easy > 1.04 * medium
    assert medium > 1.02 * hard


def test_no_decision_depends_on_what_the_seat_cannot_see(board):
    honest, shuffled = [], []
    for transcript, _ in erratic_games(board, 2 * len(COMBINATIONS) // 3, first=20):
        options = transcript.game.options
        for state in list(transcript.replay())[1:-1:29]:
            other = state.copy()
            other.seed += 1
            other.deck.reverse()
            for seat, player in enumerate(other.players):
                if seat != state.actor:
                    player.hand = [0] * len(player.hand)
                    player.goals = [0] * len(player.goals) if options.blind else player.goals
            case = {"options": options.to_json(), "level": "hard"}
            honest.append(case | {"state": state.to_json()})
            shuffled.append(case | {"state": other.to_json()})
    assert in_node("decision", board, honest) == in_node("decision", board, shuffled)


@pytest.mark.slow
@pytest.mark.parametrize("part", ["dice", "cards"])
def test_luck_averages_zero(solo, part):
    luck = [game["fortunes"][0][part] for game in solo["hard"]]
    assert stdev(luck) > 1
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_luck_and_choices_account_for_every_turn_of_a_trip(board):
    """Turns taken, plus all that was saved, come to the mean trip from the start."""
    options = Options(players=1, cards_to_win=1)
    trips = expected_turns(board, options, [card.station for card in board.cards])
    cases = [{"options": options.to_json(), "seed": n, "levels": ["easy"]} for n in range(40)]
    for seed, game in enumerate(in_node("botGame", board, cases)):
        station = start(Game(board, options), seed).players[0].station
        assert sum(game["fortunes"][0].values()) == pytest.approx(trips[station].mean(), abs=1e-3)


@pytest.mark.slow
def test_only_poor_routes_cost_turns(solo):
    assert all(game["fortunes"][0]["choices"] == pytest.approx(0) for game in solo["hard"])
    assert fmean(game["fortunes"][0]["choices"] for game in solo["easy"]) < -1
