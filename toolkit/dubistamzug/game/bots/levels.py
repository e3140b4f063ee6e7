"""What the easy, medium and hard bots can do, and which places they know on the blind side."""

from typing import Literal, NamedTuple

from dubistamzug.game.bots.route_cache import RouteCache
from dubistamzug.game.rules.chance import MASK, below

LevelName = Literal["easy", "medium", "hard"]

ADMITTED = 0.4
"""Of the places it cannot find, the share that it gives up. It misses the rest by one stop."""


class Level(NamedTuple):
    foresight: int
    """How many steps of a roll are planned together."""
    weighs_colours: bool
    """Judges a station by the solver's turns to the destination, not by counting steps."""
    plans_tours: bool
    """With E, orders all the destinations and does not just take the nearest."""
    patience: float
    """Early in the game, an action card is kept until it gains this many turns."""
    places_known: int
    """How many places in 100 it can find on the blind side."""


LEVELS: dict[LevelName, Level] = {
    "easy": Level(1, weighs_colours=False, plans_tours=False, patience=0.0, places_known=65),
    "medium": Level(2, weighs_colours=False, plans_tours=True, patience=0.3, places_known=78),
    "hard": Level(8, weighs_colours=True, plans_tours=True, patience=0.8, places_known=90),
}


class Belief(NamedTuple):
    station: int
    is_unknown: bool = False


def belief(routes: RouteCache, level: Level, seed: int, card: int, turn: int) -> Belief:
    """Where a bot believes that a place lies. `seed` is the bot's own.

    It learns a little each round, so that every game ends.
    """
    board = routes.game.board
    station = board.cards[card].station
    draw, obscurity = below((seed + card * 0x9E3779B9) & MASK, 100)
    obscurity -= turn // (2 * routes.game.options.players)
    nearby = [end for colour in routes.dice_colours for end in board.neighbours[station][colour]]
    if obscurity < level.places_known or not nearby:
        return Belief(station)
    is_unknown = obscurity >= 100 - ADMITTED * (100 - level.places_known)
    return Belief(nearby[below(draw, len(nearby))[1]], is_unknown)
