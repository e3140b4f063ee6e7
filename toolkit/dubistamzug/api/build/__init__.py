"""Checks an edition, makes what was asked for, and puts it in the output folder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dubistamzug.api.build.manifest import BuiltFile, Manifest, checksum, read_manifest
from dubistamzug.api.build.notices import ignored_options
from dubistamzug.api.build.output import is_intact, output_folder, publish
from dubistamzug.api.build.processes import meanwhile
from dubistamzug.api.build.request import Request
from dubistamzug.cache import digest, toolkit_digest
from dubistamzug.edition.access import access_code
from dubistamzug.edition.load import Draft, Source, read_draft
from dubistamzug.edition.model import Edition
from dubistamzug.edition.slices import without_files
from dubistamzug.edition.targets import SITE
from dubistamzug.findings import Finding


@dataclass(frozen=True)
class Build:
    """What a build made. `unchanged` means that the folder already held exactly this.

    `replaced` are the printed files that differ from those of the build before. `sheets` is the
    paper that each file for a home printer takes, unless the build was `unchanged`.
    """

    folder: Path
    files: tuple[BuiltFile, ...]
    findings: tuple[Finding, ...] = ()
    unchanged: bool = False
    replaced: tuple[str, ...] = ()
    sheets: Mapping[str, int] = field(default_factory=dict)


def build(
    source: Source,
    out: Path | None,
    request: Request,
    progress: Callable[[str], None] = lambda message: None,
    processes: int = 1,
) -> Build:
    draft = read_draft(source, request.packs)
    folder = output_folder(out, draft.edition, "-cards" if request.cards else "")
    before, stamp = read_manifest(folder), _stamp(draft, request)
    if before.stamp == stamp and is_intact(folder, _latest(before)):
        return Build(folder, _latest(before), tuple(ignored_options(request, draft.edition)), True)

    # An unchanged build has ended before any of the heavy libraries is loaded.
    with meanwhile(_preparation(draft.edition), processes):
        from dubistamzug.api.build.production import produce

        made = produce(draft, request, progress, processes)
    # A build with findings is run again, to show them, and so is one whose target was edited.
    reusable = not made.findings and stamp == _stamp(draft, request)
    latest = Manifest(stamp=stamp if reusable else "", printings=tuple(made.printings))
    manifest, notes = publish(folder, made.parts, made.replaces, latest)
    files, earlier = _latest(manifest), {file.path: file for file in before.files}
    replaced = tuple(f.path for f in files if f.part != SITE and earlier.get(f.path, f) != f)
    findings = (*made.findings, *ignored_options(request, draft.edition), *notes)
    return Build(folder, files, findings, replaced=replaced, sheets=made.sheets)


def _preparation(edition: Edition) -> Callable[[], None]:
    """Slow work for the other core, which would be idle while the drawing libraries load."""
    from dubistamzug.edition.ground import load_ground
    from dubistamzug.pieces.qr_matrix import fill_cache

    def prepare() -> None:
        load_ground(edition)
        fill_cache([place.name for place in edition.places], edition.settings.cards.qr_version)

    return prepare


def _stamp(draft: Draft, request: Request) -> str:
    """The key of a whole build. A target may be named by its file."""
    edition, targets = draft.edition, [checksum(name) for name in request.targets]
    sources = without_files(edition), draft.findings, draft.asset_findings, access_code(edition)
    return digest(toolkit_digest(), sources, request, targets)


def _latest(manifest: Manifest) -> tuple[BuiltFile, ...]:
    parts = set(manifest.parts)
    return tuple(file for file in manifest.files if file.part in parts)
