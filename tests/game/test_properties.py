"""What must hold in every state of every combination of variant and extensions."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from dubistamzug.game.board import Board
from dubistamzug.game.bots import LEVELS, RouteCache
from dubistamzug.game.options import Game, Options
from dubistamzug.game.rules import IllegalAction, advance, apply, legal_actions, start, view
from dubistamzug.game.rules.chance import below
from dubistamzug.game.rules.state import Action
from dubistamzug.game.simulation.match import bots_for, play_out
from support.table import BOARD
from support.transcripts import (
    COMBINATIONS,
    Transcript,
    digest,
    erratic_games,
    options_for,
    with_odd_cards,
)

ODD_BOARD = with_odd_cards(BOARD)
ROUNDS_A_CARD = 20
"""The stated cap: a bot game ends within this many rounds for each card it takes to win."""


@pytest.fixture(scope="module")
def games():
    """Three erratic games of each combination, with all their states."""
    played = erratic_games(ODD_BOARD, 3 * len(COMBINATIONS))
    return [(transcript, list(transcript.replay()), digests) for transcript, digests in played]


def moves(games):
    for transcript, states, _ in games:
        for before, action, after in zip(states, transcript.actions, states[1:], strict=False):
            yield transcript.game, before, action, after


def test_the_games_meet_every_combination_action_and_phase(games):
    assert len({(t.game.options.blind, t.game.options.extensions) for t, *_ in games}) == 96
    assert len({action.kind for _, _, action, _ in moves(games)}) == 11
    assert len({after.phase for *_, after in moves(games)}) == 6


def test_location_cards_are_conserved(games):
    for game, _, _, state in moves(games):
        held = [card for player in state.players for card in player.goals + player.won]
        assert sorted(state.deck + state.discards + held) == list(range(len(game.board.cards)))


def test_action_cards_are_conserved(games):
    deck = Counter({number: card.copies for number, card in enumerate(ODD_BOARD.actions)})
    for game, _, _, state in moves(games):
        held = [card for player in state.players for card in player.hand]
        found = Counter(state.action_deck + state.action_discards + held)
        assert found == (deck if game.options.uses_action_cards else Counter())


def test_dice_are_conserved(games):
    for game, before, action, after in moves(games):
        assert min(after.dice) >= 0
        if action.kind == "roll":
            assert sum(after.dice) == game.options.dice
        elif after.phase in ("roll", "over"):
            assert after.dice == [0, 0, 0]
        elif before.phase != "effect" and action.kind != "play":
            spent = {"step": 1, "swap": 2}.get(action.kind, 0)
            assert sum(after.dice) == sum(before.dice) - spent


def test_only_the_actor_moves_and_only_along_a_link(games):
    for game, before, action, after in moves(games):
        expected = [player.station for player in before.players]
        if action.kind == "step":
            assert action.to in game.board.neighbours[expected[before.actor]][action.what]
            expected[before.actor] = action.to
        assert [player.station for player in after.players] == expected


def test_every_unfinished_state_has_a_legal_action(games):
    for game, _, _, state in moves(games):
        assert bool(legal_actions(game, state)) == (state.phase != "over")
    assert all(states[-1].winners for _, states, _ in games)


def test_no_view_leaks(games):
    """Shuffling all that a seat must not know changes neither its view nor its choices."""
    lot = random.Random(0)
    for game, _, _, state in moves(games):
        seat, other = lot.choice((state.actor, lot.randrange(len(state.players)))), state.copy()
        rivals = other.players[:seat] + other.players[seat + 1 :]
        other.seed = lot.getrandbits(32)
        _shuffle_among(lot, [other.action_deck, *(rival.hand for rival in rivals)])
        _shuffle_among(lot, [other.deck, *(r.goals for r in rivals if game.options.blind)])
        assert view(game, other, seat) == view(game, state, seat)
        if seat == state.actor:
            assert legal_actions(game, view(game, other, seat)) == legal_actions(game, state)


def _shuffle_among(lot, piles):
    cards = [card for pile in piles for card in pile]
    lot.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def test_any_other_action_is_refused_and_changes_nothing(games):
    lot = random.Random(0)
    seen = sorted({action for _, _, action, _ in moves(games)})
    for game, state, *_ in moves(games):
        if (action := lot.choice(seen)) not in legal_actions(game, state):
            before = state.copy()
            with pytest.raises(IllegalAction):
                apply(game, state, action)
            assert state == before


def test_a_transcript_replays_exactly(games):
    for transcript, _, digests in games:
        again = Transcript.from_json(ODD_BOARD, json.loads(json.dumps(transcript.to_json())))
        states = list(again.replay())
        assert [digest([s.to_json(), legal_actions(again.game, s)]) for s in states] == digests


def test_a_transcript_of_another_format_or_board_or_with_a_cheat_is_refused(games):
    transcript = games[0][0]
    with pytest.raises(ValueError, match="format 2"):
        Transcript.from_json(ODD_BOARD, transcript.to_json() | {"format": 2})
    with pytest.raises(ValueError, match="another board"):
        Transcript.from_json(BOARD, transcript.to_json())
    with pytest.raises(IllegalAction):
        list(replace(transcript, actions=(Action("step", 0, 2),)).replay())


def test_saved_games_of_format_1_still_play_out_alike(games):
    """Changing the order of shuffles, draws or rolls needs a new transcript format."""
    assert digest([digests for *_, digests in games]) == "66150b1b"


def test_the_generator_is_mulberry32():
    seed, numbers = 1, []
    for _ in range(3):
        seed, number = below(seed, 2**32)
        numbers.append(number)
    assert numbers == [2693262067, 11749833, 2265367787]


@pytest.mark.parametrize("number", range(len(COMBINATIONS)))
def test_bots_play_legally_from_their_view_and_end_within_the_cap(number):
    game = Game(ODD_BOARD, options_for(ODD_BOARD, 960 + number))
    levels = [list(LEVELS)[(number + seat) % 3] for seat in range(game.options.players)]
    state, bots = start(game, number), bots_for(RouteCache(game), levels, 0, number)
    while legal := legal_actions(game, state):
        action = bots[state.actor].choose(view(game, state, state.actor))
        assert action in legal
        assert action == bots[state.actor].choose(state)
        assert state.turn <= ROUNDS_A_CARD * game.options.cards_to_win * game.options.players
        advance(game, state, action)


@pytest.mark.slow
@pytest.mark.parametrize("blind", [False, True])
def test_bot_games_on_austria_end_within_the_cap_in_every_combination(austria, blind):
    board = Board.of(austria)
    for number, (_, letters) in enumerate(c for c in COMBINATIONS if c[0] == blind):
        game = Game(board, Options(players=3, blind=blind, extensions=letters))
        state = start(game, number)
        for _ in play_out(game, state, bots_for(RouteCache(game), list(LEVELS), 0, number)):
            assert state.turn <= ROUNDS_A_CARD * 5 * 3
        assert state.winners
