"""A second printing: what has changed since an earlier build, and only the files for that."""

from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path

from dubistamzug.api.build.job import Job
from dubistamzug.api.build.manifest import Facts, Manifest, Printing, read_manifest
from dubistamzug.api.build.notices import ignored_options
from dubistamzug.api.build.output import BAD_OUTPUT, output_folder, publish
from dubistamzug.api.build.plan import plan
from dubistamzug.api.build.printing import facts_of, printing_of
from dubistamzug.api.build.production import Production
from dubistamzug.api.build.request import Request
from dubistamzug.api.build.workers import running
from dubistamzug.api.reprint import changes
from dubistamzug.api.reprint.earlier import NO_EARLIER_BUILD, EarlierBuild, read_earlier_build
from dubistamzug.api.reprint.selection import Reprint, Selection
from dubistamzug.api.validate import Inspection, run_fast_checks, run_slow_checks
from dubistamzug.edition.load import Source, read_draft
from dubistamzug.edition.settings import PrintSettings
from dubistamzug.edition.spelling import listed, quoted, slug
from dubistamzug.findings import Origin, Problem, fails

_OLD_BUILD = (
    "The earlier build is from a version that noted less, so the reasons above are rougher. "
    "If it used --ink-saving or --back-offset, give them again."
)
_NO_FACTS = (
    "Without the earlier build's site, its stations and squares are unknown. Old pieces that are "
    "not listed above look as they did; the others may no longer fit."
)


def reprint(
    source: Source,
    since: Path,
    out: Path | None,
    request: Request,
    progress: Callable[[str], None] = lambda message: None,
    processes: int = 1,
) -> Reprint:
    """The request's targets, packs and print settings count; the earlier build decides the rest."""
    earlier, draft = read_earlier_build(since), read_draft(source, request.packs)
    result = Reprint(_free_folder(output_folder(out, draft.edition, "-reprint"), earlier))
    progress("Checking the edition")
    # A pack that no longer fits is not refused here: it is what is being asked about.
    revision = draft.edition.settings.board.revision
    packs = tuple(replace(p, board_revision=revision) for p in draft.edition.packs)
    draft = replace(draft, edition=replace(draft.edition, packs=packs, chosen=()))
    inspection = run_slow_checks(run_fast_checks(draft), strict=False)
    production = Production(list(inspection.findings))
    folders = _folders(earlier, inspection, request)
    every_target = replace(request, targets=tuple(target for _, _, target in folders))
    production.findings += ignored_options(every_target, inspection.edition)
    for printing, folder, target in folders:
        settings = _settings(printing) | dict(request.print_settings)
        asked = Request((target,), language=printing.language, print_settings=settings)
        work = plan(inspection.edition, inspection.layout, asked)
        (jobs,) = work.printed.values()
        if not (jobs := _printed_before(jobs, printing, folder, result)):
            continue
        progress(f"Comparing {folder}")
        with running(jobs, processes) as run:
            whole = {job: run(job) for job in jobs}
        noted = printing_of(work, {f"{folder}:{j.part}": whole[j] for j in jobs})
        production.printings.append(noted)
        _describe(printing, facts := facts_of(work.design), result)
        selection = Selection(earlier, printing, facts, folder, result)
        for part, files in selection.needed(whole).items():
            production.add(folder, part, files)
    for sentences in (result.changes, result.fit, result.caveats):
        sentences[:] = dict.fromkeys(sentences)
    if fails(production.findings):
        raise Problem(*production.findings)
    latest = Manifest(printings=tuple(production.printings), is_reprint=True)
    manifest, notes = publish(result.folder, production.parts, lambda part: True, latest)
    result.files, result.findings = manifest.files, (*production.findings, *notes)
    return result


def _free_folder(folder: Path, earlier: EarlierBuild) -> Path:
    """A reprint replaces all that was built in its folder."""
    held = read_manifest(folder)
    if (held.files and not held.is_reprint) or (held == earlier.manifest != Manifest()):
        message = "this folder holds a build that the reprint would replace"
        raise Problem(BAD_OUTPUT.at(Origin(str(folder)), message, "Choose another with --out."))
    return folder


def _folders(
    earlier: EarlierBuild, inspection: Inspection, request: Request
) -> list[tuple[Printing, str, str]]:
    """Each folder of each printing, with its target as it was asked for."""
    asked = {slug(Path(target).stem): target for target in request.targets}
    found = [
        (printing, folder, folder.rpartition("/")[2])
        for printing in earlier.printings(inspection.edition.settings.languages[0])
        for folder in dict.fromkeys(part.partition(":")[0] for part in printing.parts)
    ]
    built = dict.fromkeys(name for _, _, name in found)
    if missing := [f"nothing for {quoted(t)}" for name, t in asked.items() if name not in built]:
        hint = f"It has {listed(built) or 'only the site'}. Make anything else with `build`."
        message = f"the earlier build printed {missing[0]}"
        raise Problem(NO_EARLIER_BUILD.at(Origin(str(earlier.folder)), message, hint))
    if not found:
        message, hint = "the earlier build printed nothing", "Renew a site with `build`."
        raise Problem(NO_EARLIER_BUILD.at(Origin(str(earlier.folder)), message, hint))
    return [(p, f, asked.get(name, name)) for p, f, name in found if name in asked or not asked]


def _settings(printing: Printing) -> dict[str, object]:
    """The earlier paper and printer, so that new sheets match the old ones."""
    known = {each.name for each in fields(PrintSettings)} - {"profile", "board_bleed"}
    return {name: value for name, value in printing.settings.items() if name in known}


def _printed_before(jobs: list[Job], printing: Printing, folder: str, result: Reprint) -> list[Job]:
    """Also a pack that has been added since, if packs were printed."""
    if any(job.target.files == "tabletop" for job in jobs):
        result.caveats.append(f"{folder} is not printed, so it was left out. Use `build`.")
        return []
    parts = [part.partition(":")[2] for part in printing.parts if part.startswith(f"{folder}:")]
    pieces = {part.partition("/")[0] for part in parts}
    known = {card.pack for card in printing.facts.cards.values()} if printing.facts else set()
    gone = set(parts) - {job.part for job in jobs}
    result.caveats += [
        f"{folder}/{part} was not compared, since it is no longer made. "
        "A pack from outside the edition needs its --pack."
        for part in sorted(gone)
    ]
    return [j for j in jobs if j.part in parts or (j.piece in pieces and j.pack not in known)]


def _describe(printing: Printing, facts: Facts, result: Reprint) -> None:
    if printing.facts:
        result.changes += changes.edition_changes(printing.facts, facts)
        result.fit += changes.fit(printing.facts, facts)
    else:
        result.caveats.append(_NO_FACTS)
    if not any(printing.parts.values()):
        result.caveats.append(_OLD_BUILD)
