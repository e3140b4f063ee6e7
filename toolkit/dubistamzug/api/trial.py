"""Draws every piece without writing it, so that what `validate` accepts also builds."""

from collections.abc import Iterator
from dataclasses import replace

from dubistamzug.api.build.as_pdf import printouts
from dubistamzug.api.build.job import Job
from dubistamzug.api.build.plan import plan
from dubistamzug.api.build.request import Request
from dubistamzug.cache import cached
from dubistamzug.cartography import Layout
from dubistamzug.checks.blame import blamed
from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.model import Edition, Place
from dubistamzug.findings import Finding, Problem
from dubistamzug.pieces.cards import CardFormat
from dubistamzug.pieces.kinds import Deck, Sheets


def try_drawing(edition: Edition, layout: Layout) -> list[Finding]:
    """In every language, for the default targets and the edition's own."""
    findings: list[Finding] = []
    with attempt(findings):
        for job in _jobs(edition, layout):
            if problem := _problem_of(_sampled(job)):
                findings += blamed(problem, edition).findings
    # A text that is too long in several places needs shortening only once.
    return list({(f.code, f.file, f.line): f for f in reversed(findings)}.values())


def _jobs(edition: Edition, layout: Layout) -> Iterator[Job]:
    targets = tuple(dict.fromkeys(["shop", "home", *edition.assets.targets]))
    for language in edition.settings.languages:
        printed = plan(edition, layout, Request(targets=targets, language=language)).printed
        for name, jobs in zip(targets, printed.values(), strict=False):
            # At home, only small cards and the sheets, which fill the paper, are drawn differently.
            is_same = name == "home" and not edition.assets.targets.keys() & {"home", "shop"}
            differ = (Sheets, Deck) if edition.settings.print.card_size == "small" else Sheets
            yield from (job for job in jobs if not is_same or isinstance(job.entry, differ))


def _sampled(job: Job) -> Job:
    """`check_cards` has tried every standard card's own texts, so one of each kind is enough."""
    if not isinstance(job.entry, Deck) or job.format.card != CardFormat():
        return job
    edition = job.design.edition

    def sample(places: tuple[Place, ...]) -> tuple[Place, ...]:
        kinds = {(edition.modes_at[p.station], p.layout, bool(p.picture)): p for p in places}
        return tuple(kinds.values())

    packs = tuple(replace(pack, places=sample(pack.places)) for pack in edition.packs)
    few = replace(edition, places=sample(edition.places), packs=packs)
    return replace(job, design=replace(job.design, edition=few))


@cached
def _problem_of(job: Job) -> Problem | None:
    try:
        printouts(job)
    except Problem as problem:
        return problem
    return None
