"""Pieces as PNG images, for vendors that take one file for each side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dubistamzug.api.build.as_pdf import checked_pdf, printouts
from dubistamzug.api.build.job import Job, OutputFile
from dubistamzug.api.preflight import limits_of
from dubistamzug.edition.spelling import slug
from dubistamzug.graphics.scene import Scene
from dubistamzug.pieces.kinds import Board, Deck
from dubistamzug.press.preflight import check_png
from dubistamzug.press.raster import png_bytes, render_pdf


class _Sheet(NamedTuple):
    name: str
    scene: Scene
    card: str = ""
    qr: str | None = None


def make(job: Job) -> Iterator[OutputFile]:
    if isinstance(piece := job.entry, Deck):
        sheets = list(_card_sides(job, piece))
    else:
        sheets = [
            _Sheet(name if isinstance(piece, Board) else f"{name}/{number:02}", page)
            for name, pages, _ in printouts(job)
            for number, page in enumerate(pages, 1)
        ]
    if sheets:
        yield from _rendered(job, sheets)


def _card_sides(job: Job, piece: Deck) -> Iterator[_Sheet]:
    """The number keeps the order, and tells apart names that a file system takes for one."""
    cards, spec = job.all_cards(piece), job.target.cards
    for number, card in enumerate(cards, 1):
        plain_id = slug(card.id).encode("ascii", "ignore").decode()[:60]
        stem = f"{number:0{max(2, len(str(len(cards))))}}-{plain_id}"
        front, back = (name.replace("{card}", stem) for name in (spec.front_name, spec.back_name))
        yield _Sheet(f"{job.name}/{front}", card.face, card.name)
        yield _Sheet(f"{job.name}/{back}", card.back, card.name, card.qr)


def _rendered(job: Job, sheets: Sequence[_Sheet]) -> Iterator[OutputFile]:
    """Type and lines are checked in the PDF, since pixels no longer tell their size."""
    title = job.title(sheets[0].name.partition("/")[0])
    pdf = checked_pdf(job, job.name, [sheet.scene for sheet in sheets], title)
    findings, dpi = pdf.findings, job.target.dpi
    for sheet, area, image in zip(sheets, pdf.areas, render_pdf(pdf.data, dpi), strict=True):
        name, data = f"{sheet.name}.png", png_bytes(image, dpi, sheet.card, sheet.qr)
        if job.thorough and sheet.card:
            findings += tuple(check_png(data, name, limits_of(job.target), dpi))
        yield OutputFile(name, data, findings, areas=(area,))
        findings = ()
