"""What the order sheet says about a target's files."""

from collections.abc import Iterator, Mapping, Sequence

from dubistamzug.api.build.as_pdf import checked_pdf
from dubistamzug.api.build.job import Job, OutputFile
from dubistamzug.graphics.colour import FOGRA39
from dubistamzug.pieces.aids.order_sheet import OrderLine, order_sheet
from dubistamzug.pieces.kinds import Board, Booklet, Deck, Sheets
from dubistamzug.press.pdfx import profile_description


def make_order_sheet(made: Mapping[Job, Sequence[OutputFile]]) -> OutputFile:
    lines = [_line(job, file) for job, files in made.items() for file in files]
    job = next(iter(made))
    notes = list(dict.fromkeys(_notes(list(made))))
    sheets = order_sheet(job.design, lines, notes, job.target.cards.bleed)
    return checked_pdf(job, "order-sheet", sheets, job.design.words("printing.piece.order-sheet"))


def _notes(jobs: Sequence[Job]) -> Iterator[str]:
    words, target = jobs[0].design.words, jobs[0].target
    profile = profile_description(jobs[0].profile or FOGRA39.read_bytes()) or ""
    order = "separate" if target.cards.sides == "separate" else "interleaved"
    yield words("printing.order.files", profile=profile, ink=f"{target.limits.ink:g}")
    if target.outline_fonts:
        yield words("printing.order.outlined")
    if any(isinstance(job.entry, Deck) for job in jobs):
        has_codes = any(job.piece in ("location-cards", "packs") for job in jobs)
        yield words(f"printing.order.{order}") + f" {words('printing.order.backs')}" * has_codes
    if target.cards.deck_sizes:
        yield words("printing.order.padded")
    yield from (note for job in jobs if isinstance(job.entry, Board) for note in _folds(job))
    yield words("printing.order.relief")
    if materials := _materials(jobs):
        yield words("printing.order.stock", materials=" ".join(materials))
    for job in jobs:
        if job.entry.die_cut:
            yield words("printing.order.die_lines")
        if job.entry.order_note:
            yield job.entry.order_note(job.design, job.format)


def _materials(jobs: Sequence[Job]) -> list[str]:
    """A vendor of ready-made decks has its own, and a die-cut piece's note names its own."""
    kinds = {
        type(job.entry) for job in jobs if not (job.entry.die_cut or job.target.cards.deck_sizes)
    }
    names = {Deck: "cards", Board: "board", Booklet: "booklet", Sheets: "extras"}
    words = jobs[0].design.words
    return [words(f"printing.order.stock_{name}") for kind, name in names.items() if kind in kinds]


def _folds(job: Job) -> list[str]:
    """The names on the board keep clear of these folds, and of no others."""
    layout = job.design.layout
    across, down = len(layout.folds_x) + 1, len(layout.folds_y) + 1
    if across * down == 1 or job.target.board.size:
        return []
    return [job.design.words("printing.order.folds", across=across, down=down)]


def _line(job: Job, file: OutputFile) -> OrderLine:
    name, count, target = file.name.removesuffix(".pdf"), file.pages, job.target
    pages_a_card = 1 if target.cards.sides == "separate" else 2
    match job.entry:
        case Board() if target.board.one_sided:
            key = "board_one_sided"
        case Board():
            key = "board" if name == "board-front" else "board_back"
        case Booklet():
            key = "booklet"
        case Deck():
            key, count = "padded_cards" if file.white_pages else "cards", count // pages_a_card
        case piece:
            key = "die_cut" if piece.die_cut else "sheets"
    white = file.white_pages // pages_a_card
    quantity = job.design.words(f"printing.order.{key}", count=count, white=white)
    title = job.title(name)
    if job.pack and job.entry.die_cut:
        title = job.design.words("printing.order.pack_box", pack=title)
    return OrderLine(title, file.name, file.size, file.bleed, quantity)
