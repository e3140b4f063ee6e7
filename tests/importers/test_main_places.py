"""What the search may not give up to balance a game, and what it gives up last."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from dubistamzug.importers.network import Network, Service, Stop
from dubistamzug.importers.shaping.lines.links import every_link
from dubistamzug.importers.shaping.lines.rides import Rides
from dubistamzug.importers.shaping.lines.tiers import source_scheme
from dubistamzug.importers.shaping.places.cards import PossibleCard
from dubistamzug.importers.shaping.search import game
from dubistamzug.importers.shaping.search.moves import Moves
from dubistamzug.importers.shaping.search.plan import Plan
from dubistamzug.importers.shaping.search.trial import Task, try_plan

STATIONS = list(range(30))
CAPITAL, FAR_TOWN = 7, 29


@pytest.fixture
def task():
    """One long valley: a railway, and then a bus."""
    stops = tuple(Stop((f"Halt {n}",), 47, 9 + n / 50) for n in STATIONS)
    services = (
        Service("S", "regional", tuple(STATIONS[:16]), mode="local"),
        Service("B", "bus", tuple(STATIONS[15:]), mode="bus"),
    )
    cards = [PossibleCard(n, 9 if n in (CAPITAL, FAR_TOWN) else 1) for n in STATIONS]
    return Task(Network(stops, services), STATIONS, cards)


def with_red(task):
    scheme = source_scheme(every_link(STATIONS, task.network), Rides(task.network, STATIONS))
    plan = Plan(limited=frozenset(pairwise(STATIONS)), passed=frozenset({CAPITAL, 12}))
    return try_plan(task, scheme, plan, is_exact=False)


def test_red_calls_at_the_capital(task):
    calls = {end for link in with_red(task).links if link.mode == "express" for end in link.ends}
    assert set(STATIONS) - calls == {12}


def test_a_main_town_keeps_its_card_however_far_it_lies(task):
    moves = Moves(task, with_red(task), Random(0))
    barred = set().union(*(moves.bar_hardest().barred for _ in range(60)))
    assert FAR_TOWN - 1 in barred
    assert FAR_TOWN not in barred


@pytest.mark.parametrize("helps", [True, False])
def test_an_authors_network_gets_a_smaller_deck_only_if_that_balances_it(task, monkeypatch, helps):
    full = replace(with_red(task), excess={"stuck": 0.3})
    small = replace(full, deck=full.deck[:16], excess={} if helps else {"stuck": 0.1})
    monkeypatch.setattr(game, "search", lambda task, _: full if task.wants_full_deck else small)
    own = replace(task, may_recolour=False, may_close=False, may_drop=False)
    found, _ = game.find_game(own, lambda network: every_link(STATIONS, network))
    assert found is (small if helps else full)
