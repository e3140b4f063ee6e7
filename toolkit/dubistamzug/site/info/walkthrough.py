"""Turns a sample game into the captioned shots that templates/site/scripts/film.js plays."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from dubistamzug.cache import cached
from dubistamzug.cartography.geometry import Box, Point
from dubistamzug.edition.model import Station
from dubistamzug.edition.modes import MODES, Mode
from dubistamzug.game.rules.state import State
from dubistamzug.graphics import Scene
from dubistamzug.pieces.cards.backs import location_back
from dubistamzug.pieces.rules.basics import station_list
from dubistamzug.pieces.rules.example import passed_on
from dubistamzug.pieces.symbols import PAWN_INKS, pawn
from dubistamzug.site.info.drawings import CARD, card_svg
from dubistamzug.site.info.sample_game import Move, SampleGame, sample_game
from dubistamzug.site.info.site import Page

# The wording names the players by these colours.
_INKS = (PAWN_INKS[0], PAWN_INKS[2])


@dataclass(frozen=True)
class Shot:
    """Everything on the screen at one moment, so that a viewer can jump to any shot."""

    caption: str
    view: Box
    seat: int | None = None
    pawns: tuple[Point | None, ...] = (None, None)
    won: tuple[int, ...] = (0, 0)
    card: str = ""
    goal: Point | None = None
    dice: tuple[tuple[Mode, bool], ...] = ()
    """Each die's colour, and whether it is spent."""
    trail: tuple[tuple[Point, ...], ...] = ()
    """The steps of this turn so far."""
    moves: bool = False
    """The pawn travels along the last of them."""


def walkthrough(page: Page) -> dict[str, Any] | None:
    language = page.language
    sample = cached(sample_game)(language.design.bare.edition)
    if sample is None:
        return None
    players = [
        {
            "name": language.words(f"site.film.player.{seat + 1}"),
            "colour": ink.hex,
            "pawn": page.draw(f"pawn-{seat + 1}", Scene(16, 22, [pawn(8, 19.5, 18.5, ink)])).url,
        }
        for seat, ink in enumerate(_INKS)
    ]
    shots = _ShotList(page, sample).shots()
    return {"players": players, "shots": [asdict(shot) for shot in shots]}


class _ShotList:
    def __init__(self, page: Page, sample: SampleGame) -> None:
        self.page, self.sample, self.design = page, sample, page.language.design
        self.edition, self.words = self.design.edition, self.design.words
        self.whole = Box(0, 0, self.design.layout.width, self.design.layout.height)

    def shots(self) -> Iterator[Shot]:
        yield from self._set_up()
        shot = self._standing(self.sample.opening, 0)
        for move in self.sample.moves:
            direct = {"roll": self._roll, "step": self._step, "done": self._done}[move.action.kind]
            shots = list(direct(move, shot))
            yield from shots
            shot = shots[-1] if shots else shot
        ending = self.words("site.film.ending", count=self.sample.game.options.cards_to_win)
        yield Shot(ending, self.whole, None, shot.pawns, shot.won)

    def _set_up(self) -> Iterator[Shot]:
        state = self.sample.opening
        yield Shot(self.words("site.film.board"), self.whole)
        back = self.page.draw("deck", location_back(self.design, CARD, self.edition.places[0]))
        yield Shot(self.words("site.film.deck"), self.whole, card=back.url)
        cards = self.sample.game.board.cards
        for seat, player in enumerate(state.players):
            shot = self._standing(state, seat)
            shot = replace(shot, pawns=shot.pawns if seat else (shot.pawns[0], None))
            drawn = (*state.discards, *range(len(cards)))
            first = next(card for card in drawn if cards[card].station == player.station)
            caption = self._say("start", seat, place=self.edition.places[first].name)
            view = self._around([player.station])
            yield replace(shot, caption=caption, view=view, card=self._face(first), goal=None)
            yield replace(shot, caption=self._say("goal", seat, place=self._goal_name(state, seat)))

    def _roll(self, move: Move, shot: Shot) -> Iterator[Shot]:
        state, seat = move.after, move.after.actor
        dice = tuple((MODES[c], False) for c, count in enumerate(state.dice) for _ in range(count))
        colours = ", ".join(
            self.words("rules.contents.dice_face", count=count, colour=self._colour(MODES[c]))
            for c, count in enumerate(state.dice)
            if count
        )
        caption = self._say("first_roll" if state.turn == 1 else "roll", seat, colours=colours)
        yield replace(self._standing(state, seat), caption=caption, dice=dice)

    def _step(self, move: Move, shot: Shot) -> Iterator[Shot]:
        seat, mode, layout = move.before.actor, MODES[move.action.what], self.design.layout
        here, there = move.before.players[seat].station, move.action.to
        start, end = self.edition.stations[here], self.edition.stations[there]
        way = (self._centre(here), *layout.path(mode, start.id, end.id), self._centre(there))
        spent = shot.dice.index((mode, False))
        shot = replace(
            shot,
            caption=self._step_caption(move, start, end),
            view=Box.around(way),
            pawns=self._standing(move.after, seat).pawns,
            dice=tuple((m, used or n == spent) for n, (m, used) in enumerate(shot.dice)),
            trail=(*shot.trail, tuple((round(x, 1), round(y, 1)) for x, y in way)),
            moves=True,
        )
        yield shot
        if len(move.after.players[seat].won) > len(move.before.players[seat].won):
            yield from self._arrival(move, replace(shot, moves=False))

    def _step_caption(self, move: Move, start: Station, end: Station) -> str:
        mode = MODES[move.action.what]
        passes = passed_on(self.design, mode, start.id, end.id)
        earlier = self.sample.moves[: self.sample.moves.index(move)]
        if passes:
            kind = "passing"
        elif all(each.action.kind != "step" for each in earlier):
            kind = "first_step"
        elif earlier[-1].action.kind != "step":
            kind = "departure"
        else:
            kind = "step" if earlier[-1].action.what == move.action.what else "change"
        passed = station_list(self.design, passes)
        values = {"start": start.name, "end": end.name, "colour": self._colour(mode)}
        return self._say(kind, move.before.actor, passed=passed, **values)

    def _arrival(self, move: Move, shot: Shot) -> Iterator[Shot]:
        state, seat = move.after, move.before.actor
        after = self._standing(state, seat)
        caption = self._say("arrival", seat, place=self._goal_name(move.before, seat))
        yield replace(shot, caption=caption, won=after.won)
        if state.players[seat].goals:
            kind = "onwards" if any(state.dice) else "next"
            caption = self._say(kind, seat, place=self._goal_name(state, seat))
            yield replace(after, caption=caption, dice=shot.dice, trail=shot.trail)

    def _done(self, move: Move, shot: Shot) -> Iterator[Shot]:
        if left := sum(move.before.dice):
            caption = self._say("lapse", move.before.actor, count=left)
            yield replace(shot, caption=caption, moves=False)

    def _standing(self, state: State, seat: int) -> Shot:
        """A player with their destination in view, and nothing said yet."""
        player, cards = state.players[seat], self.sample.game.board.cards
        goals = [cards[card].station for card in player.goals]
        return Shot(
            caption="",
            view=self._around([player.station, *goals]),
            seat=seat,
            pawns=tuple(self._centre(each.station) for each in state.players),
            won=tuple(len(each.won) for each in state.players),
            card=self._face(player.goals[0]) if goals else "",
            goal=self._centre(goals[0]) if goals else None,
        )

    def _say(self, key: str, seat: int, **values: object) -> str:
        player = self.words(f"site.film.player.{seat + 1}")
        return self.words(f"site.film.{key}", player=player, **values)

    def _colour(self, mode: Mode) -> str:
        return self.words(f"common.colour.{mode}")

    def _goal_name(self, state: State, seat: int) -> str:
        player = state.players[seat]
        return self.edition.places[(player.goals or player.won)[0]].name

    def _face(self, card: int) -> str:
        place = self.edition.places[card]
        face = partial(card_svg, self.design, place, None, "face")
        return self.page.attach(f"pictures/card-{place.id}.svg", face)

    def _centre(self, station: int) -> Point:
        x, y = self.design.layout.stops[self.edition.stations[station].id].centre
        return round(x, 1), round(y, 1)

    def _around(self, stations: Iterable[int]) -> Box:
        return Box.around(map(self._centre, stations))
