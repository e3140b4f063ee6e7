"""Solves the game that a plan gives, and scores it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from dubistamzug.edition.modes import MODE_OF, MODES
from dubistamzug.edition.settings import BalanceSettings, DiceSettings
from dubistamzug.game.analysis.balance import Balance, balance_of, forced_chain
from dubistamzug.game.analysis.offer import AUSTRIA, choice_share, unused_dice
from dubistamzug.game.board import RED, UNREACHABLE, Board, DeckEntry, neighbours_of, steps_from
from dubistamzug.game.options import Options
from dubistamzug.game.solver.trip_matrix import solve_trips
from dubistamzug.importers.network import Network
from dubistamzug.importers.shaping.lines.tiers import Scheme
from dubistamzug.importers.shaping.lines.untangling import Stretch
from dubistamzug.importers.shaping.places.cards import PossibleCard, pick_deck
from dubistamzug.importers.shaping.search.plan import Plan, links_of

RANGES = BalanceSettings()
"""What the search aims at."""
STANDARD_FROM = 30
"""With this many stations, a network is to give the original's game."""
FEWEST_CARDS = 16
LANDMARK_SHARE = 0.3
"""Of the deck: the best-known cards, for which the network is changed before they are given up."""
MAIN_SHARE = 0.1
"""Of the deck: the cards that are never given up."""
SAMPLED_GOALS = 20
SAMPLING_ERROR = 0.04


@dataclass(frozen=True)
class Task:
    """What the search is given. The flags say what it may change besides the deck."""

    network: Network
    stations: Sequence[int]
    cards: Sequence[PossibleCard]
    dice: DiceSettings = field(default_factory=DiceSettings)
    may_add_red: bool = True
    may_recolour: bool = True
    may_close: bool = True
    may_drop: bool = True
    wants_full_deck: bool = True
    """If not, the search gives up any but the main cards at little cost."""

    @cached_property
    def ideal_deck(self) -> list[int]:
        """The deck if balance did not matter, the best-known card first."""
        deck = pick_deck(self.cards, self.network.km, len(self.stations), ())
        return sorted(deck, key=lambda card: -self.cards[card].weight)

    @cached_property
    def landmarks(self) -> set[int]:
        return self._best_known(LANDMARK_SHARE) if self.wants_full_deck else self.main_cards

    @cached_property
    def main_cards(self) -> set[int]:
        return self._best_known(MAIN_SHARE)

    @cached_property
    def main_stops(self) -> set[int]:
        """Red calls at these wherever it comes by. An author's own cards have no order of fame."""
        cards = (self.cards[card] for card in self.landmarks)
        return {card.stop for card in cards if not card.is_required}

    def _best_known(self, share: float) -> set[int]:
        return set(self.ideal_deck[: round(share * len(self.ideal_deck))])


@dataclass(frozen=True)
class Trial:
    """`excess` says by which share of its limit each figure lies outside its range.

    `cost` is what is left to wish for within the ranges. `waits` are the stuck turns by station.
    """

    scheme: Scheme
    plan: Plan
    links: Sequence[Stretch]
    deck: Sequence[int]
    balance: Balance
    waits: Mapping[int, float]
    excess: Mapping[str, float]
    cost: float

    @property
    def has_limited_stop(self) -> bool:
        is_slower = (k.mode == "express" and k.service.mode != "express" for k in self.links)
        return bool(self.plan.limited - self.plan.closed) or any(is_slower)

    @property
    def score(self) -> float:
        """Lower is better."""
        return self.cost + sum(0.05 + share for share in self.excess.values())


def try_plan(task: Task, scheme: Scheme, plan: Plan, is_exact: bool) -> Trial | None:
    """None if the plan gives no game. Unless `is_exact`, a sample of the trips is solved."""
    plan = replace(plan, passed=plan.passed - task.main_stops)
    links = links_of(plan, scheme, task.network)
    stations = [stop for stop in task.stations if stop not in plan.dropped]
    number = {stop: n for n, stop in enumerate(stations)}
    steps = ((MODES.index(k.mode), number[k.ends[0]], number[k.ends[1]]) for k in links)
    board = Board(tuple(map(str, stations)), neighbours_of(len(stations), steps), ())
    faces = tuple(MODES.index(MODE_OF[face]) for face in task.dice.faces)
    if UNREACHABLE in steps_from(board, 0, set(faces)):
        return None
    deck = _deck(task, plan, board, number)
    if len(deck) < min(FEWEST_CARDS, len(task.ideal_deck)):
        return None
    entries = tuple(DeckEntry(str(card), number[task.cards[card].stop]) for card in deck)
    board = Board(board.stations, board.neighbours, entries)
    trips = solve_trips(board, Options(dice=task.dice.count, faces=faces), _goals(deck, is_exact))
    journeys = list(trips.journeys())
    balance = balance_of(board, trips, journeys)
    waits = np.sum([(rolls * play.stuck).sum(axis=1) for play, rolls in journeys], axis=0)
    cost = (
        0.1 * max(1 - choice_share(journeys) / AUSTRIA.choice_share, 0)
        + 0.2 * max(unused_dice(journeys) / AUSTRIA.unused_dice - 1, 0)
        + 0.01 * abs(balance.mean_trip - sum(RANGES.mean_trip) / 2)
        + 0.004 * _red_ends(board)
        + _losses(task, scheme, plan, deck)
    )
    excess = excess_of(balance, RANGES, len(set(faces)))
    return Trial(
        scheme, plan, links, deck, balance, dict(zip(stations, waits, strict=True)), excess, cost
    )


def _deck(task: Task, plan: Plan, board: Board, number: Mapping[int, int]) -> list[int]:
    """Without the cards at the end of a forced chain, if enough others are left."""
    gone = plan.barred | {n for n, card in enumerate(task.cards) if card.stop not in number}
    chained = {
        n
        for n, card in enumerate(task.cards)
        if n not in gone | task.landmarks
        and forced_chain(board, number[card.stop]) > RANGES.forced_chain
    }
    deck = pick_deck(task.cards, task.network.km, len(task.stations), gone | chained)
    if len(deck) < max(FEWEST_CARDS, len(task.ideal_deck) // 2):
        return pick_deck(task.cards, task.network.km, len(task.stations), gone)
    return deck


def _red_ends(board: Board) -> int:
    """Red should be a few long lines, not many stubs."""
    return sum(len(ways[RED]) == 1 for ways in board.neighbours)


def _goals(deck: Sequence[int], is_exact: bool) -> list[int] | None:
    """Each card keeps its place in the draw, so that two plans are judged by the same trips."""
    if is_exact or len(deck) <= 1.5 * SAMPLED_GOALS:
        return None
    return sorted(sorted(range(len(deck)), key=lambda n: deck[n] * 0.618034 % 1)[:SAMPLED_GOALS])


def _losses(task: Task, scheme: Scheme, plan: Plan, deck: Sequence[int]) -> float:
    """Known places without a card, and each departure from the real network."""
    lost = set(task.ideal_deck).difference(deck)
    weight = sum(task.cards[card].weight for card in task.ideal_deck)
    links = len(scheme.slow_links) or 1
    has_express = "express" in scheme.modes
    card_cost = 0.3 if task.wants_full_deck else 0.15
    return (
        card_cost * sum(task.cards[card].weight for card in lost) / weight
        + 0.4 * len(lost & task.landmarks) / (len(task.landmarks) or 1)
        + card_cost * max(1 - len(deck) / len(task.ideal_deck), 0)
        + 0.25 * len(plan.dropped) / len(task.stations)
        + 0.2 * len(plan.closed) / links
        + 0.6 * sum(scheme.load[ends] for ends in plan.closed) / (sum(scheme.load.values()) or 1)
        + 0.1 * has_express * (len(plan.limited) / links + 0.3 * bool(plan.limited))
    )


def excess_of(balance: Balance, ranges: BalanceSettings, colours: int) -> dict[str, float]:
    shortest, longest = sorted(ranges.mean_trip)
    shares = list(balance.mode_shares.values())
    shares += [0.0] * (colours - len(shares))
    least = ranges.least_colour_percent / 100
    margin = 1.002 if balance.is_exact else 1 + SAMPLING_ERROR
    overshoots = {
        "short": 3 * (margin * shortest / balance.mean_trip - 1),
        "long": 3 * (margin * balance.mean_trip / longest - 1),
        "worst": margin * balance.worst_trip / ranges.worst_trip - 1,
        "hard": margin * balance.hardest_to_median / ranges.hardest_to_median - 1,
        "stuck": margin * 100 * balance.stuck_share / ranges.stuck_percent - 1,
        "rare": sum(max(margin * least - share, 0) for share in shares) / (least or 1),
        "chain": 0.03 * sum(max(chain - ranges.forced_chain, 0) for chain in balance.chains),
    }
    return {name: share for name, share in overshoots.items() if share > 0}
