"""Makes every file of a build in memory, so that a failure leaves the output folder alone."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from dubistamzug.api.build import notices
from dubistamzug.api.build.job import Job, OutputFile
from dubistamzug.api.build.manifest import ORDER_SHEET, Printing
from dubistamzug.api.build.order import make_order_sheet
from dubistamzug.api.build.plan import Plan, plan
from dubistamzug.api.build.printing import printing_of
from dubistamzug.api.build.processes import meanwhile
from dubistamzug.api.build.request import Request
from dubistamzug.api.build.website import download_jobs, downloads
from dubistamzug.api.build.workers import running
from dubistamzug.api.validate import run_fast_checks, run_slow_checks
from dubistamzug.cache import digest
from dubistamzug.checks.blame import blamed
from dubistamzug.edition.load import Draft
from dubistamzug.edition.targets import SITE
from dubistamzug.findings import Finding, Problem, fails
from dubistamzug.pieces.kinds import Board

Progress = Callable[[str], None]


@dataclass
class Production:
    """A part is named folder:piece. Earlier parts go if they begin as one in `superseded`."""

    findings: list[Finding]
    parts: dict[str, dict[str, bytes]] = field(default_factory=dict)
    superseded: list[str] = field(default_factory=list)
    printings: list[Printing] = field(default_factory=list)
    sheets: dict[str, int] = field(default_factory=dict)

    def replaces(self, part: str) -> bool:
        return part in self.parts or part.startswith(tuple(self.superseded))

    def add(self, folder: str, name: str, files: list[OutputFile]) -> None:
        self.parts[f"{folder}:{name}"] = {f"{folder}/{file.name}": file.data for file in files}
        for file in files:
            self.findings += [replace(f, file=f"{folder}/{f.file}") for f in file.findings]


def produce(draft: Draft, request: Request, progress: Progress, processes: int) -> Production:
    try:
        return _produce(draft, request, progress, processes)
    except Problem as problem:
        raise blamed(problem, draft.edition) from None


def _produce(draft: Draft, request: Request, progress: Progress, processes: int) -> Production:
    progress("Checking the edition")
    begun = run_fast_checks(draft)
    work = plan(begun.edition, begun.layout, request)
    designs = list(work.designs.values()) if work.site else []
    offered = [job for design in designs for job in download_jobs(design, request.strict)]
    labels = {digest(job): f"site: {job.name} ({job.design.words.language})" for job in offered}
    for folder, jobs in work.printed.items():
        labels |= {digest(job): f"{folder}: {job.part}" for job in jobs}
    step = _numbered(progress, len(labels) + 2 * work.site)
    every_job = [*offered, *(job for jobs in work.printed.values() for job in jobs)]

    check = partial(run_slow_checks, begun, request.strict, request.language)
    # For a single piece, the other core does better to check than to draw and send files back.
    is_single = not work.site and len({job.name for job in every_job}) == 1

    with running(every_job, 1 if is_single else processes) as run:

        def files_of(job: Job) -> list[OutputFile]:
            if label := labels.pop(digest(job), None):
                step(label)
            return run(job)

        if is_single and processes > 1:
            # The checks explain a failure best. If they find nothing, it is met again below.
            with meanwhile(check, processes), suppress(Exception):
                for job in every_job:
                    files_of(job)
        production = Production(list(check().findings))
        if work.site:
            # Its template engine and font packer would slow every build of a few cards.
            from dubistamzug.site.files import site_files
            from dubistamzug.site.play.page import play_files

            step("site: the web game")
            site = play_files(designs)
            step("site: the pages")
            site |= site_files(designs, partial(downloads, offered, files_of))
            production.parts[SITE] = {f"{SITE}/{name}": data for name, data in site.items()}
        made = {job: files_of(job) for job in every_job}

    by_part = {f"{at}:{job.part}": made[job] for at, jobs in work.printed.items() for job in jobs}
    if parts := {part: files for part, files in by_part.items() if files or not request.cards}:
        production.printings.append(printing_of(work, parts))
    for folder, jobs in work.printed.items():
        if jobs:
            _gather(production, folder, {job: made[job] for job in jobs}, request)
    production.findings += _faults_in_downloads(work, made)
    if fails(production.findings, request.strict):
        raise Problem(*production.findings)
    return production


def _numbered(progress: Progress, steps: int) -> Progress:
    numbers = count(1)
    return lambda label: progress(f"[{next(numbers):{len(str(steps))}}/{steps}] {label}")


def _faults_in_downloads(work: Plan, made: dict[Job, list[OutputFile]]) -> Iterator[Finding]:
    printed = {digest(job) for jobs in work.printed.values() for job in jobs}
    for job, files in made.items():
        if digest(job) not in printed:
            place = f"the site's downloads ({job.design.words.language})"
            yield from (replace(f, file=f"{place}, {f.file}") for m in files for f in m.findings)


def _gather(
    production: Production, folder: str, made: dict[Job, list[OutputFile]], request: Request
) -> None:
    for job, files in made.items():
        if files or not request.cards:  # A deck without a chosen card stays as it was built.
            production.add(folder, job.part, files)
    if not request.packs and request.is_whole:
        production.superseded.append(f"{folder}:")
    elif not request.packs and not request.cards:
        production.superseded += [f"{folder}:{piece}/" for piece in request.pieces]

    job = next(iter(made))
    is_order = request.is_whole or request.is_order
    if job.target.order_sheet and job.target.files == "pdf" and is_order:
        production.add(folder, ORDER_SHEET, [make_order_sheet(made)])
    if job.target.files == "tabletop" and not job.settings.image_url:
        production.findings.append(notices.no_image_url(folder))
    if job.target.board.one_sided and any(isinstance(each.entry, Board) for each in made):
        production.findings.append(notices.one_sided_board(folder, job.target))
    if job.target.files == "sheets":
        sheets = {file.name: file.sheets for files in made.values() for file in files if file.areas}
        production.sheets |= {f"{folder}/{name}": count for name, count in sheets.items()}
        if job.settings.sets > 1 and sheets:
            production.findings.append(notices.sheets_needed(folder, job.settings, sheets))
