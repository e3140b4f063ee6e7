"""One piece for one target: the unit of work that is cached and shared among processes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from dubistamzug.edition.settings import PrintSettings
from dubistamzug.edition.targets import Target
from dubistamzug.findings import Finding
from dubistamzug.pieces.cards import Card, CardFormat
from dubistamzug.pieces.cards.card import SMALL_CARD
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.kinds import Board, Deck, Format, Piece, Printout
from dubistamzug.pieces.registry import PIECES
from dubistamzug.press.areas import Area
from dubistamzug.press.paper import SIZES


@dataclass(frozen=True, eq=False)
class Job:
    """Everything that its files depend on. `design` is only the slice that the piece reads."""

    target: Target
    design: Design
    settings: PrintSettings
    piece: str
    pack: str = ""
    access_code: str = ""
    profile: bytes | None = None
    thorough: bool = False
    for_visitors: bool = False
    cards: tuple[str, ...] = ()
    """The ids or names of the only cards to make."""

    @property
    def entry(self) -> Piece:
        return PIECES[self.piece]

    @property
    def name(self) -> str:
        return f"{self.piece}/{self.pack}" if self.pack else self.piece

    @property
    def part(self) -> str:
        """What the manifest calls its files."""
        return "table" if self.target.files == "tabletop" else self.name

    @property
    def format(self) -> Format:
        spec, at_home = self.target.cards, self.target.files == "sheets"
        card = CardFormat(spec.width, spec.height, spec.bleed, spec.safe)
        if at_home and self.settings.card_size == "small":
            card = SMALL_CARD
        bleed, paper = 0 if at_home else spec.bleed, SIZES[self.settings.paper]
        return Format(
            card, bleed, paper, self.settings, at_home, self.access_code, self.for_visitors
        )

    def title(self, printout: str = "") -> str:
        """What the printout of this name is called. All those of a deck go by the deck's title."""
        if self.pack:
            pack = next(pack for pack in self.design.edition.packs if pack.id == self.pack)
            return self.design.words.pick(pack.title) or pack.id
        key = self.piece if isinstance(self.entry, Deck) else printout
        return self.design.words(f"printing.piece.{key}")

    def decks(self, piece: Deck) -> list[list[Card]]:
        """None of them is empty."""
        anywhere = replace(self.format, bleed=0, at_home=False)
        decks, chosen = _decks(piece, self.design, anywhere), set(self.cards)
        if chosen:
            decks = [[card for card in deck if chosen & {card.id, card.name}] for deck in decks]
        return [deck for deck in decks if deck]

    def all_cards(self, piece: Deck) -> list[Card]:
        return [card for deck in self.decks(piece) for card in deck]

    def sides(self, piece: Board, bleed: float | None = None) -> list[Printout]:
        """A printer's fixed size is turned to suit the board."""
        design, spec = self.design, self.target.board
        if spec.size:
            short, long = sorted(spec.size)
            size = (long, short) if design.layout.width >= design.layout.height else (short, long)
            design = design.at_size(size)
        if bleed is None:
            bleed = self.settings.board_bleed if spec.bleed is None else spec.bleed
        return piece.draw(design, replace(self.format, bleed=bleed))


@lru_cache(maxsize=1)
def _decks(piece: Deck, design: Design, fmt: Format) -> list[list[Card]]:
    """Cards of one size are the same for every printer."""
    return piece.draw(design, fmt)


@dataclass(frozen=True)
class OutputFile:
    """A finished file. `name` is its path within the target's folder."""

    name: str
    data: bytes
    findings: tuple[Finding, ...] = ()
    pages: int = 0
    size: tuple[float, float] = (0, 0)
    bleed: float = 0
    areas: tuple[Area, ...] = ()
    two_sided: bool = False
    white_pages: int = 0
    """Those of its `pages` that only fill a deck up to a size on offer."""

    @property
    def sheets(self) -> int:
        return self.pages // 2 if self.two_sided else self.pages
