"""Proposes changes to a plan, each aimed at a figure that lies outside its range."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from random import Random
from statistics import quantiles
from typing import TypeVar

import networkx as nx

from dubistamzug.importers.network import pair
from dubistamzug.importers.shaping.search.plan import Plan
from dubistamzug.importers.shaping.search.trial import RANGES, STANDARD_FROM, Task, Trial

Item = TypeVar("Item")
BUSIEST_KEPT = 4  # one link in so many is too busy to be closed
NEARLY_SHORT = 1.04
STATIONS_A_CHANGE = 25
"""On a larger board, a move changes several things at once."""


class Moves:
    """Each move returns `plan` with a change, or as it is if there is nothing to change."""

    def __init__(self, task: Task, trial: Trial, chance: Random) -> None:
        self.task, self.trial, self.plan, self.chance = task, trial, trial.plan, chance
        self.graph = nx.Graph(link.ends for link in trial.links)
        self.red = nx.Graph(link.ends for link in trial.links if link.mode == "express")
        self.slow = nx.Graph(link.ends for link in trial.links if link.mode != "express")

    def propose(self) -> Plan:
        cures: Mapping[str, Sequence[Callable[[], Plan]]] = {
            "stuck": (*[self.serve_waits] * 4, self.drop_stations, self.bar_cards, self.recolour),
            "long": (self.serve_waits, self.pass_stops, self.drop_stations, self.bar_hardest),
            "short": (
                *(self.close_links, self.close_links, self.bar_easiest, self.add_stops),
                *(self.shorten_red, self.recolour, self.undo),
            ),
            "worst": (self.serve_far_cards, self.shorten_way, self.pass_stops, self.bar_hardest),
            "hard": (self.serve_far_cards, self.shorten_way, self.bar_hardest),
            "chain": (self.serve_far_cards, self.shorten_way, self.bar_hardest, self.recolour),
            "rare": (
                *(self.recolour, self.serve_waits, self.shorten_red, self.add_stops),
                *(self.close_links, self.drop_stations, self.bar_cards, self.pass_stops),
            ),
            "": (
                self.undo,
                self.shorten_red,
                self.shorten_red,
                self.serve_waits,
                self.pass_stops,
                self.add_stops,
            ),
        }
        weights = {name: 0.1 + share for name, share in self.trial.excess.items()} | {"": 0.05}
        self.plan = self.trial.plan
        self.plan = self.chance.choice(cures[self._some(weights, 1)[0]])()
        # Most cures shorten the trips, which at the lower limit has to be made up for at once.
        is_short = self.trial.balance.mean_trip < NEARLY_SHORT * min(RANGES.mean_trip)
        if is_short and self.trial.excess and self.chance.random() < 0.5:
            return self.chance.choice((self.bar_easiest, self.close_links))()
        return self.plan

    def recolour(self) -> Plan:
        return replace(
            self.plan, colouring=self.chance.randrange(len(self.trial.scheme.colourings))
        )

    def serve_waits(self) -> Plan:
        waits = {s: turns**2 for s, turns in self.trial.waits.items() if s not in self.red}
        return self._with_red_at(self._some(waits))

    def serve_far_cards(self) -> Plan:
        return self._with_red_at(self.chance.choice(self._near(c)) for c in self._far_cards())

    def add_stops(self) -> Plan:
        passed = dict.fromkeys(sorted(self.plan.passed.difference(self.red)), 1.0)
        return replace(self.plan, passed=self.plan.passed.difference(self._some(passed)))

    def pass_stops(self) -> Plan:
        wayside = {
            s: 1 / self.slow.degree(s) ** 2
            for s in self.red
            if self.red.degree(s) == 2 and s in self.slow
        }
        if not self.task.may_close:
            made = {end for ends in self.plan.limited for end in ends}
            wayside = {s: weight for s, weight in wayside.items() if s in made}
        return replace(self.plan, passed=self.plan.passed.union(self._some(wayside)))

    def shorten_red(self) -> Plan:
        """Takes the limited-stop service off a link or two, as a rule at one of its ends."""
        red = {
            k: 1 / min(map(self.red.degree, k.ends)) ** 3
            for k in self.trial.links
            if k.mode == "express"
        }
        ways = [set(link.way) for link in self._some(red)]
        left = {ends for ends in self.plan.limited if not any(way >= {*ends} for way in ways)}
        return replace(self.plan, limited=frozenset(left))

    def drop_stations(self) -> Plan:
        waits = {s: turns + 1e-4 for s, turns in self.trial.waits.items() if s in self._wayside}
        return self._without(self._some(waits))

    def shorten_way(self) -> Plan:
        ways = ([s for s in self._near(c, 4) if s in self._wayside] for c in self._far_cards())
        return self._without([self.chance.choice(way) for way in ways if way])

    def close_links(self) -> Plan:
        """Only those on a ring, the quietest first, and never one of the main lines."""
        load, beside_express = self.trial.scheme.load, self.trial.scheme.beside_express
        busy = quantiles(load.values(), n=BUSIEST_KEPT)[-1]
        graph, closed = self.slow.copy(), set(self.plan.closed)
        rings = len(graph.edges) - len(graph) + 1
        for _ in range(self.chance.randint(1, max(rings // 3, 1)) * self.task.may_close):
            bridges = {pair(*ends) for ends in nx.bridges(graph)}
            spare = sorted({pair(*ends) for ends in graph.edges} - bridges - beside_express)
            weights = {e: 1 / load[e] for e in spare if 0 < load.get(e, 0) <= busy}
            for ends in self._some(weights, 1):
                graph.remove_edge(*ends)
                closed.add(ends)
        return replace(self.plan, closed=frozenset(closed))

    def bar_hardest(self) -> Plan:
        return self._barring(self._far_cards()[:1])

    def bar_easiest(self) -> Plan:
        ease = {c: t**-8 / self.task.cards[c].weight for c, t in self._difficulty.items()}
        return self._barring(self._some({c: ease[c] for c in ease if c not in self.task.landmarks}))

    def bar_cards(self) -> Plan:
        return self._barring(
            self._some({c: self.task.cards[c].weight ** -2 for c in self.trial.deck})
        )

    def undo(self) -> Plan:
        """Takes back something that was closed, dropped or barred."""
        name = self.chance.choice(("closed", "dropped", "barred"))
        done = getattr(self.plan, name)
        return replace(self.plan, **{name: done - {*self._some(dict.fromkeys(sorted(done), 1.0))}})

    @cached_property
    def _difficulty(self) -> dict[int, float]:
        return dict(zip(self.trial.deck, self.trial.balance.difficulty, strict=True))

    @cached_property
    def _wayside(self) -> set[int]:
        """Stations between two others that have no card to lose."""
        wanted = {self.task.cards[c].stop for c in (*self.trial.deck, *self.task.landmarks)}
        if len(self.graph) - len(wanted) < len(self.graph) // 4:
            kept = (c for c, card in enumerate(self.task.cards) if card.is_required)
            wanted = {self.task.cards[c].stop for c in (*kept, *self.task.landmarks)}
        return {s for s in self.slow if self.slow.degree(s) == 2 and s not in wanted}

    def _far_cards(self) -> list[int]:
        """Those beyond a forced chain, or else some of the hardest to reach."""
        balance, deck = self.trial.balance, self.trial.deck
        limit = RANGES.forced_chain
        chained = {c: 1.0 for c, steps in zip(deck, balance.chains, strict=True) if steps > limit}
        if chained and (len(self.trial.excess) == 1 or self.chance.random() < 0.5):
            return self._some(chained)
        if "worst" in self.trial.excess and self.chance.random() < 0.5:
            return [deck[self.chance.choice(balance.worst_pair)]]
        return self._some({card: turns**12 for card, turns in self._difficulty.items()})

    def _near(self, card: int, steps: int = 2) -> list[int]:
        stop = self.task.cards[card].stop
        return list(nx.single_source_shortest_path_length(self.graph, stop, steps))

    def _with_red_at(self, stations: Iterable[int]) -> Plan:
        """Red stops there if it runs through, and otherwise comes from its nearest station."""
        limited, passed = set(self.plan.limited), set(self.plan.passed)
        corridors = nx.restricted_view(self.trial.scheme.corridors, (), self.plan.closed)
        for station in stations:
            passed.discard(station)
            reached = {*self.red, *(end for ends in limited for end in ends)}
            if station in corridors and station not in reached:
                ways = nx.single_source_shortest_path(corridors, station)
                way = next(
                    (way for end, way in ways.items() if end in reached), [*ways.values()][:3][-1]
                )
                limited.update(pair(*hop) for hop in pairwise(way))
                stride = self.chance.choice((2, 2, 3))
                passed.update(stop for n, stop in enumerate(way[:-1]) if n % stride)
        return replace(self.plan, limited=frozenset(limited), passed=frozenset(passed))

    def _without(self, stations: Sequence[int]) -> Plan:
        spare = max(len(self.graph) - STANDARD_FROM, 0) * self.task.may_drop
        return replace(self.plan, dropped=self.plan.dropped.union(stations[:spare]))

    def _barring(self, cards: Iterable[int]) -> Plan:
        optional = (card for card in cards if not self.task.cards[card].is_required)
        return replace(self.plan, barred=self.plan.barred.union(optional) - self.task.main_cards)

    def _some(self, weights: Mapping[Item, float], most: int = 0) -> list[Item]:
        """A few, drawn by weight."""
        if not any(weights.values()):
            return []
        count = self.chance.randint(1, most or 1 + len(self.graph) // STATIONS_A_CHANGE)
        return list(Counter(self.chance.choices(list(weights), list(weights.values()), k=count)))
