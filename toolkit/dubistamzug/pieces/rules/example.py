"""Finds a turn on the real board that is worth showing, and has the engine play it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, islice

from dubistamzug.cache import cached
from dubistamzug.cartography.geometry import Box
from dubistamzug.cartography.layout import Line
from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.modes import MODE_OF, MODES, Mode
from dubistamzug.game.board import Board
from dubistamzug.game.options import Game, Options
from dubistamzug.game.rules import IllegalAction, apply
from dubistamzug.game.rules.state import Action, Player, State
from dubistamzug.pieces.design import Design

Step = tuple[Mode, str]
Leg = tuple[Mode, str, str]

# The part of the board, in millimetres, that the figure shows without shrinking its names.
_VIEW = (112, 50)
_MOST_REDUCTION = 1.7
_ROOMY_STEP = 24
_MOST_STEPS = 4
_MOST_STARTS = 100
_MOST_WAYS = 400


@dataclass(frozen=True)
class WorkedTurn:
    """Stations are given by id. `unused` counts the dice left on arrival."""

    start: str
    destination: Place
    roll: tuple[Mode, ...]
    steps: tuple[Step, ...]
    unused: int

    @property
    def legs(self) -> list[Leg]:
        starts = (self.start, *(end for _, end in self.steps))
        return [(mode, start, end) for start, (mode, end) in zip(starts, self.steps, strict=False)]


@lru_cache(maxsize=8)
def worked_turn(design: Design) -> WorkedTurn | None:
    """None if no card can be reached from another in one turn."""
    edition = design.edition
    if not (way := _best_way(design.bare)):
        return None
    (start, steps), dice, modes = way, edition.settings.dice, _dice_modes(edition)
    card_at = {place.station: place for place in reversed(edition.places)}
    unused = dice.count - len(steps)
    roll = sorted([*(mode for mode, _ in steps), *islice(cycle(modes), unused)], key=MODES.index)
    turn = WorkedTurn(start, card_at[steps[-1][1]], tuple(roll), steps, unused)
    replay(edition, turn)
    return turn


def replay(edition: Edition, turn: WorkedTurn) -> None:
    """Raises IllegalAction unless every step is allowed, the card is won and the dice add up."""
    board = Board.of(edition, packs=())
    game = Game(board, Options.of(edition.settings, players=1, cards_to_win=1, finish_round=True))
    card = edition.places.index(turn.destination)
    dice = [turn.roll.count(mode) for mode in MODES]
    player = Player(board.stations.index(turn.start), [card], [True])
    state = State(0, [player], [], [], [], [], [], dice, dice[:], phase="move")
    for number, (mode, end) in enumerate(turn.steps):
        if sum(state.dice) != len(turn.steps) - number + turn.unused:
            raise IllegalAction("the worked turn miscounts its dice")
        state = apply(game, state, Action("step", MODES.index(mode), board.stations.index(end)))
    if state.players[0].won != [card]:
        raise IllegalAction("the worked turn does not reach its destination")


@cached
def _best_way(design: Design) -> tuple[str, tuple[Step, ...]] | None:
    edition = design.edition
    board, with_card = Board.of(edition, packs=()), {place.station for place in edition.places}
    modes, longest = _dice_modes(edition), min(_MOST_STEPS, max(1, edition.settings.dice.count - 1))
    candidates = [
        (place.station, steps)
        for place in edition.places[:_MOST_STARTS]
        for steps in islice(_shortest_ways(board, place.station, modes, longest), _MOST_WAYS)
        if steps[-1][1] in with_card
    ]
    return max(candidates, key=lambda way: _merit(design, *way), default=None)


def _dice_modes(edition: Edition) -> list[Mode]:
    return [mode for mode in MODES if mode in map(MODE_OF.get, edition.settings.dice.faces)]


def passed_on(design: Design, mode: Mode, start: str, end: str) -> tuple[str, ...]:
    """The stations that a step runs past, in the order of travel."""
    passes = design.layout.line_by_link[mode, min(start, end), max(start, end)].passes
    return passes if start < end else passes[::-1]


def passing_leg(design: Design) -> Leg | None:
    """The step past the author's station, else the clearest: short, level and uncluttered."""

    def awkwardness(line: Line) -> float:
        dots = sum(len(design.layout.stops[end].dots) for end in (line.a, line.b))
        return max(line.box.width / 90, line.box.height / 22, 1) + (len(line.passes) + dots) / 6

    passing = [line for line in design.layout.lines if line.passes]
    wanted = [
        line for line in passing if design.edition.settings.booklet.passed_station in line.passes
    ]
    line = min(wanted or passing, key=awkwardness, default=None)
    if line is None:
        return None
    west, east = sorted((line.a, line.b), key=lambda station: design.layout.stops[station].centre)
    return line.mode, west, east


def _shortest_ways(
    board: Board, start: str, modes: list[Mode], longest: int
) -> Iterator[tuple[Step, ...]]:
    """Detours are left out, since they would teach bad play."""
    first = board.stations.index(start)
    reached = {first}
    ways: list[tuple[int, tuple[Step, ...]]] = [(first, ())]
    for _ in range(longest):
        ways = [
            (end, (*steps, (mode, board.stations[end])))
            for here, steps in ways[:_MOST_WAYS]
            for mode in modes
            for end in board.neighbours[here][MODES.index(mode)]
            if end not in reached
        ]
        reached.update(end for end, _ in ways)
        yield from (steps for _, steps in ways)


def _merit(design: Design, start: str, steps: tuple[Step, ...]) -> tuple[float, ...]:
    """Best is a turn that fits the figure, uses every colour, passes a stop and is not cramped."""
    stations = [start, *(end for _, end in steps)]
    centres = [design.layout.stops[station].centre for station in stations]
    box = Box.around(centres)
    reduction = max(box.width / _VIEW[0], box.height / _VIEW[1])
    legs = zip(stations, steps, strict=False)
    return (
        reduction <= _MOST_REDUCTION,
        len({mode for mode, _ in steps}),
        reduction <= 1,
        any(passed_on(design, mode, a, b) for a, (mode, b) in legs),
        min(_ROOMY_STEP, *map(math.dist, centres, centres[1:])),
        len(steps),
        centres[-1][0] - centres[0][0],
    )
