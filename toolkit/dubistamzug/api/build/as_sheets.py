"""Pieces as sheets of office paper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from dubistamzug.api.build.as_pdf import checked_pdf
from dubistamzug.api.build.job import Job, OutputFile
from dubistamzug.graphics.scene import Item, Scene
from dubistamzug.pieces.aids.assembly import assembly_strip, margin_line
from dubistamzug.pieces.cards import Card
from dubistamzug.pieces.cards.sets import in_sets
from dubistamzug.pieces.kinds import Board, Booklet, Deck, Printout, Sheets
from dubistamzug.press.imposition import imposed
from dubistamzug.press.paper import Paper
from dubistamzug.press.preflight import FOR_SCREENS
from dubistamzug.press.sheets import Side, card_sheets
from dubistamzug.press.tiles import Tiling, board_tiles, on_one_sheet


def make(job: Job) -> Iterator[OutputFile]:
    return (_file(job, each, job.title(each.name)) for each in _printouts(job, _paper(job)))


def gathered(jobs: Sequence[Job]) -> OutputFile:
    """The cards of several decks in one file, where all with the same kind of back share sheets."""
    by_back: dict[bool, list[Card]] = {}
    for job in jobs:
        for card in job.all_cards(job.entry) if isinstance(job.entry, Deck) else ():
            by_back.setdefault(card.qr is None, []).append(card)
    job, title = jobs[0], jobs[0].design.words("printing.piece.cards")
    return _file(job, Printout("cards", _card_sheets(job, by_back.values(), title), True), title)


def _paper(job: Job) -> Paper:
    return Paper(*job.format.paper, job.settings.flip, job.settings.back_offset)


def _file(job: Job, printout: Printout, title: str) -> OutputFile:
    name, sheets, two_sided = printout
    file = checked_pdf(job, name, sheets, title, _paper(job).preferences(two_sided))
    is_folded_over = job.settings.flip == "fold" and isinstance(job.entry, Deck)
    return replace(file, two_sided=two_sided and not is_folded_over)


def _printouts(job: Job, paper: Paper) -> Iterator[Printout]:
    match piece := job.entry:
        case Board():
            for name, (side,), _ in job.sides(piece, bleed=3):
                whole = on_one_sheet(side, paper, margin_line(job.design, job.title(name)))
                sheets = whole or board_tiles(side, paper, partial(_strip, job, name))
                yield Printout(name, sheets * job.settings.sets)
        case Booklet():
            pages = piece.draw(job.design, job.format)
            cutting, font = job.design.words("printing.cut_in_two"), job.design.fonts.text
            yield Printout(job.name, imposed(pages, paper, cutting, font), True)
            yield Printout(job.name + FOR_SCREENS, pages)
        case Sheets():
            yield from piece.draw(job.design, job.format)
        case Deck():
            if decks := job.decks(piece):
                yield Printout(job.name, _card_sheets(job, decks, job.title()), True)
        case _:
            assert_never(piece)


def _card_sheets(job: Job, decks: Iterable[list[Card]], title: str) -> list[Scene]:
    design, settings = job.design, job.settings
    sets = (in_sets(design, job.format.card, deck, settings.sets) for deck in decks)
    sides = [[(card.face, card.back) for card in deck] for deck in sets]
    ruled = settings.sets > 1 or settings.card_size == "small"
    caption = partial(_caption, job, title)
    return card_sheets(sides, _paper(job), caption, design.fonts.text, ruled)


def _strip(job: Job, name: str, tiling: Tiling, index: int) -> list[Item]:
    grid, tile = (tiling.columns, tiling.rows), (tiling.width, tiling.height)
    return assembly_strip(job.design, job.title(name), grid, tile, index)


def _caption(job: Job, title: str, side: Side, number: int, count: int) -> str:
    words = job.design.words
    sheet = words("printing.sheet", number=number, count=count)
    parts = title[:50], sheet, words(f"printing.side.{side}"), words("printing.actual_size")
    return " · ".join(parts)
