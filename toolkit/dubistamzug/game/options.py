"""What the players agree on before a game, and whether it can be played."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from dubistamzug.edition.model import Edition, Place, deck_of
from dubistamzug.edition.modes import MODE_OF, MODES
from dubistamzug.edition.settings import Settings
from dubistamzug.findings import NOWHERE, Code, Origin, Problem
from dubistamzug.game.board import UNREACHABLE, Board, steps_from

SWAP, PASS_ON, ACTION_CARDS, NO_DIE, ALL_FIVE, EITHER_OR = EXTENSIONS = tuple("ABCDEF")
MOST_PLAYERS = 6

UNPLAYABLE = Code("game-options", "error", "The chosen options do not make a playable game.")

NO_TRIPS = Code("game-no-trips", "error", "The deck's cards cannot be travelled between.")


@dataclass(frozen=True)
class Options:
    """`extensions` holds letters, such as "ABE"; `faces` the colour of each face of a die."""

    players: int = 4
    blind: bool = False
    extensions: str = ""
    dice: int = 5
    faces: tuple[int, ...] = (0, 0, 1, 1, 2, 2)
    cards_to_win: int = 5
    finish_round: bool = False
    claim_one_step_away: bool = False
    roller_takes_passed_dice: bool = True
    keep_other_card: bool = False

    @classmethod
    def of(cls, settings: Settings, **changes: Any) -> "Options":
        """An edition's dice and readings, with any changes."""
        rules = settings.rules
        options = cls(
            dice=settings.dice.count,
            faces=tuple(MODES.index(MODE_OF[face]) for face in settings.dice.faces),
            cards_to_win=rules.cards_to_win,
            finish_round=rules.finish_round,
            claim_one_step_away=rules.claim_one_step_away,
            roller_takes_passed_dice=rules.roller_takes_passed_dice,
            keep_other_card=rules.keep_other_card,
        )
        return replace(options, **changes)

    @property
    def uses_action_cards(self) -> bool:
        return ACTION_CARDS in self.extensions or NO_DIE in self.extensions

    @property
    def cards_needed(self) -> int:
        """The most location cards that can lie in front of the players at one time."""
        return self.players * (self.cards_to_win + (EITHER_OR in self.extensions))

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"faces": list(self.faces)}


@dataclass(frozen=True)
class Game:
    """Everything that stays the same from the first roll to the last."""

    board: Board
    options: Options

    def __post_init__(self) -> None:
        if objection := _objection(self.board, self.options):
            raise Problem(UNPLAYABLE.at(NOWHERE, *objection))


def _objection(board: Board, options: Options) -> tuple[str, str] | None:
    if not 1 <= options.players <= MOST_PLAYERS:
        return f"{options.players} players cannot play", f"Choose 1 to {MOST_PLAYERS} players."
    if unknown := [letter for letter in options.extensions if letter not in EXTENSIONS]:
        return f"there is no extension {unknown[0]!r}", "Choose from A, B, C, D, E and F."
    if ALL_FIVE in options.extensions and EITHER_OR in options.extensions:
        return "extensions E and F do not combine", "Leave out one of them."
    if options.uses_action_cards and not board.actions:
        return (
            "extensions C and D need action cards, and this edition has none",
            "Leave out C and D, or add cards to actions.toml.",
        )
    if len(board.cards) < options.cards_needed:
        return (
            f"{options.players} players need {options.cards_needed} location cards, "
            f"but the deck has {len(board.cards)}",
            "Play with fewer players, add cards, or lower cards_to_win under [rules].",
        )
    return None


def cards_in_play(edition: Edition) -> Sequence[Place]:
    """The places behind `Board.of(edition).cards`."""
    return deck_of(edition.places, edition.chosen_packs)


def playable_board(edition: Edition) -> Board:
    """The base deck with the chosen packs, if the dice lead from every card to every other."""
    board, places = Board.of(edition), cards_in_play(edition)
    if len({card.station for card in board.cards}) < 2:
        origin = Origin(edition.settings.files.places)
        raise Problem(NO_TRIPS.at(origin, "a trip needs cards at two stations", "Add more cards."))
    steps = steps_from(board, board.cards[0].station, set(Options.of(edition.settings).faces))
    for place, card in zip(places, board.cards, strict=True):
        if steps[card.station] == UNREACHABLE:
            message = f"the dice lead no way from {places[0].name} to {place.name}"
            hint = "Link the two by a route, in a colour that is among the faces under [dice]."
            raise Problem(NO_TRIPS.at(place.origin, message, hint))
    return board
