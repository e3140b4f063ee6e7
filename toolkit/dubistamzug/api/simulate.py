"""Lets bots play whole games of an edition."""

from collections.abc import Sequence
from pathlib import Path

from dubistamzug.edition.load import load_edition
from dubistamzug.findings import NOWHERE, Problem
from dubistamzug.game.bots import LEVELS, LevelName
from dubistamzug.game.options import UNPLAYABLE, Game, Options, playable_board
from dubistamzug.game.simulation.result import Simulation, summarise
from dubistamzug.game.simulation.runner import Progress, Series

USUAL_PLAYERS = 4


def simulate(
    source: str | Path | None = None,
    packs: Sequence[str | Path] = (),
    *,
    players: int | None = None,
    games: int = 1000,
    extensions: str = "",
    blind: bool = False,
    bots: Sequence[LevelName] = ("hard",),
    seed: int = 0,
    workers: int = 1,
    progress: Progress | None = None,
) -> Simulation:
    """`bots` has one level for all seats, or one for each. A seed gives the same result with any
    number of `workers`; more than one needs the caller's `if __name__ == "__main__"` guard.
    """
    edition = load_edition(source, packs).edition
    if players is None:
        usual = min(USUAL_PLAYERS, edition.settings.rules.max_players)
        players = len(bots) if len(bots) > 1 else usual
    if games < 1 or len(bots) not in (1, players) or not set(bots) <= set(LEVELS):
        message = f"cannot play {games} games with the bots {', '.join(bots)} in {players} seats"
        hint = f"Play at least one, and name one of {', '.join(LEVELS)} for all seats or for each."
        raise Problem(UNPLAYABLE.at(NOWHERE, message, hint))
    letters = "".join(sorted(set(extensions.upper())))
    options = Options.of(edition.settings, players=players, blind=blind, extensions=letters)
    game = Game(playable_board(edition), options)
    series = Series(game, tuple(bots) * (players // len(bots)), seed)
    tally = series.play(games, workers, progress)
    return summarise(series, tally, edition.settings.balance.seconds_per_turn)
