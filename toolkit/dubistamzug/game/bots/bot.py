"""Chooses an action from what one seat can see."""

from functools import cache, lru_cache, partial

from dubistamzug.game.bots.card_play import CardPlay, Judge, Moment
from dubistamzug.game.bots.levels import LEVELS, LevelName, belief
from dubistamzug.game.bots.outlook import Outlook
from dubistamzug.game.bots.route_cache import RouteCache
from dubistamzug.game.options import EITHER_OR, NO_DIE
from dubistamzug.game.rules import legal_actions
from dubistamzug.game.rules.state import DONE, DRAW, ROLL, Action, State
from dubistamzug.game.solver.dice_counts import DiceCounts

LEAST_GAIN = 0.02
NEW_CARD = 0.3
"""With D, the turns that an action card is worth to an empty hand."""
SPITE_FOR_LAGGARDS = 0.5
"""A turn taken from a player who trails counts less than one taken from the leader."""


class Bot:
    """`seed` decides which places it knows: give each bot of a game its own."""

    def __init__(self, routes: RouteCache, level: LevelName, seed: int = 0) -> None:
        self.routes, self.game, self.level, self.seed = routes, routes.game, LEVELS[level], seed
        self._outlook_on = lru_cache(maxsize=16)(partial(Outlook, routes, self.level))

    def choose(self, state: State) -> Action:
        """The actor's action. It reads only what the actor's view holds."""
        if state.phase == "roll":
            return ROLL
        if state.phase == "cards":
            return self._card_to_play(state)
        if self.game.options.blind and (verdict := self._claim_or_give_up(state)):
            return verdict
        if state.phase == "effect":
            assert state.card is not None
            station = state.players[state.actor].station
            now = Moment(station, tuple(state.dice), state.effect, state.left, state.taken)
            return self._card_play(state, state.card, self._judge(state)).best(now)[1]
        return self._move(state) if state.phase == "move" else self._passed_die(state)

    def card_gains(self, state: State) -> dict[int, float]:
        """The turns that each card the actor may play is expected to gain."""
        cards = [action.what for action in legal_actions(self.game, state) if action != DONE]
        if not cards:
            return {}
        station, dice = state.players[state.actor].station, tuple(state.dice)
        judge = self._judge(state)
        return {card: self._card_play(state, card, judge).gain(station, dice) for card in cards}

    def _move(self, state: State) -> Action:
        player, outlook, dice = state.players[state.actor], self._outlook(state), tuple(state.dice)
        may_draw = NO_DIE in self.game.options.extensions
        if may_draw and DRAW in legal_actions(self.game, state):
            progress = outlook.turns[player.station] - outlook.turns_after(player.station, dice)
            if progress < NEW_CARD / (1 + len(player.hand)):
                return DRAW
        return outlook.best_way(player.station, dice, self.level.foresight)[1].first

    def _passed_die(self, state: State) -> Action:
        turns = self._outlook(state).turns
        best, least = DONE, turns[state.players[state.actor].station]
        for action in legal_actions(self.game, state):
            if action.kind == "step" and turns[action.to] < least:
                best, least = action, turns[action.to]
        return best

    def _claim_or_give_up(self, state: State) -> Action | None:
        player, legal = state.players[state.actor], legal_actions(self.game, state)
        beliefs = [belief(self.routes, self.level, self.seed, c, state.turn) for c in player.goals]
        wanted = [Action("claim", n) for n, b in enumerate(beliefs) if b.station == player.station]
        unknown = [Action("give-up", n) for n, b in enumerate(beliefs) if b.is_unknown]
        if EITHER_OR not in self.game.options.extensions or len(unknown) == len(beliefs):
            wanted += unknown
        return next((action for action in wanted if action in legal), None)

    def _card_to_play(self, state: State) -> Action:
        """Cards are worth nothing after the game, so patience wanes as its end nears."""
        to_win = self.game.options.cards_to_win
        still_to_come = max(0, to_win - 1 - max(len(player.won) for player in state.players))
        best, most = DONE, LEAST_GAIN + self.level.patience * still_to_come / to_win
        for card, gain in self.card_gains(state).items():
            if gain > most:
                best, most = Action("play", card), gain
        return best

    def _card_play(self, state: State, card: int, judge: Judge) -> CardPlay:
        effects = self.game.board.actions[card].effects
        return CardPlay(effects, tuple(state.rolled), self._outlook(state), judge)

    def _judge(self, state: State) -> Judge:
        own, roller = self._outlook(state), state.players[state.roller]
        if state.actor == state.roller:
            return cache(lambda station, dice: -own.turns_after(station, dice))
        rivals = [p for seat, p in enumerate(state.players) if seat != state.actor]
        leads = len(roller.won) == max(len(rival.won) for rival in rivals)
        spite = 1.0 if leads else SPITE_FOR_LAGGARDS

        @cache
        def rollers_turns(dice: DiceCounts) -> float:
            if self.game.options.blind:
                return -sum(dice) / self.game.options.dice
            return self._outlook(state, state.roller).turns_after(roller.station, dice)

        return lambda station, dice: spite * rollers_turns(dice) - own.turns[station]

    def _outlook(self, state: State, seat: int | None = None) -> Outlook:
        goals = state.players[state.actor if seat is None else seat].goals
        if not self.game.options.blind:
            cards = self.game.board.cards
            return self._outlook_on(tuple([cards[card].station for card in goals]))
        beliefs = [belief(self.routes, self.level, self.seed, card, state.turn) for card in goals]
        known = [b for b in beliefs if not b.is_unknown]
        # Slots must keep their places, so with F an unknown card repeats the known one.
        if known and EITHER_OR in self.game.options.extensions:
            beliefs = [known[0] if b.is_unknown else b for b in beliefs]
        return self._outlook_on(tuple(b.station for b in beliefs))
