"""Pieces as PDF, one face a page. Sheets and PNGs are made by way of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from dubistamzug.api.build.job import Job, OutputFile
from dubistamzug.api.preflight import limits_of
from dubistamzug.graphics.scene import Scene
from dubistamzug.pieces.cards import Card
from dubistamzug.pieces.kinds import Board, Booklet, Deck, Printout, Sheets
from dubistamzug.press.areas import areas
from dubistamzug.press.pdf import pdf_bytes
from dubistamzug.press.preflight import FOR_SCREENS, check_pdf


def make(job: Job) -> Iterator[OutputFile]:
    for name, pages, _ in printouts(job):
        yield checked_pdf(job, name, pages, job.title(name), outlined=job.target.outline_fonts)


def checked_pdf(
    job: Job,
    name: str,
    pages: Sequence[Scene],
    title: str,
    preferences: Mapping[str, str] | None = None,
    outlined: bool = False,
) -> OutputFile:
    """Writes the pages, and runs preflight on them."""
    title = f"{job.design.edition.settings.title}: {title}"
    language = job.design.words.language
    write = partial(pdf_bytes, pages, title, language, profile=job.profile, preferences=preferences)
    data = write(outlined=outlined)
    # Outlines no longer tell their size, so type is checked in a copy with fonts.
    checked = write() if outlined and job.thorough else data
    scenes = None if job.thorough else pages
    findings = check_pdf(checked, f"{name}.pdf", limits_of(job.target), scenes)
    size, bleed = (pages[0].width, pages[0].height), pages[0].bleed
    drawn = [page for page in pages if page.items]
    is_printed = not name.endswith(FOR_SCREENS)
    shown = areas(drawn, by_card=isinstance(job.entry, Deck)) if is_printed else ()
    file = OutputFile(f"{name}.pdf", data, tuple(findings), len(pages), size, bleed, shown)
    return replace(file, white_pages=len(pages) - len(drawn))


def printouts(job: Job) -> list[Printout]:
    match piece := job.entry:
        case Board():
            return job.sides(piece)
        case Booklet():
            return [Printout(job.name, piece.draw(job.design, job.format))]
        case Sheets():
            return piece.draw(job.design, job.format)
        case Deck():
            return list(_decks_on_offer(job, job.all_cards(piece)))
        case _:
            assert_never(piece)


def _decks_on_offer(job: Job, cards: list[Card]) -> Iterator[Printout]:
    """More cards than the largest deck holds become several, the second named with "-deck-2"."""
    spec = job.target.cards
    sizes = sorted(spec.deck_sizes) or [len(cards) or 1]
    for number, start in enumerate(range(0, len(cards), sizes[-1]), 1):
        deck = cards[start : start + sizes[-1]]
        name = job.name if number == 1 else f"{job.name}-deck-{number}"
        size = next(size for size in sizes if size >= len(deck))
        white = [Scene(spec.width, spec.height, (), spec.bleed)] * (size - len(deck))
        if spec.sides == "separate":
            yield Printout(f"{name}-fronts", [card.face for card in deck] + white)
            yield Printout(f"{name}-backs", [card.back for card in deck] + white)
        else:
            yield Printout(name, [side for c in deck for side in (c.face, c.back)] + 2 * white)
