"""Words the number of players, the playing time and the inventors for box, cover and site."""

import math
from collections.abc import Mapping

from dubistamzug.cache import cached
from dubistamzug.game.solver.duration import playing_minutes
from dubistamzug.pieces.design import Design

_FEWEST_PLAYERS = 2
_ROUNDED_TO = 5


def facts(design: Design) -> tuple[str, ...]:
    words, most = design.words, design.edition.settings.rules.max_players
    players = words("booklet.players", count=_span(_FEWEST_PLAYERS, most))
    minutes = printed_minutes(cached(playing_minutes)(design.bare.edition))
    return (players, words("booklet.minutes", count=minutes)) if minutes else (players,)


def printed_minutes(by_players: Mapping[int, float]) -> str:
    """From the shortest mean playing time to the longest; empty if there is none.

    The longest is rounded up, so that no table takes longer on average than the box promises.
    """
    if not by_players:
        return ""
    shortest, longest = min(by_players.values()), max(by_players.values())
    low, high = round(shortest / _ROUNDED_TO), math.ceil(round(longest) / _ROUNDED_TO)
    return _span(max(1, low) * _ROUNDED_TO, max(1, low, high) * _ROUNDED_TO)


def inventors(design: Design) -> str:
    """Their address on a line of its own, where it will not be broken."""
    return "\n".join(design.words("common.inventors").rsplit(", ", 1))


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
