"""Makes a new edition from timetables, OpenStreetMap, tables, geodata, or a region of another."""

import math
from collections.abc import Sequence
from pathlib import Path

from dubistamzug.api.enrich import MapSources, fetched, with_map_files
from dubistamzug.api.validate import checked_edition, inspect, validate
from dubistamzug.cartography.limits import TOO_TANGLED
from dubistamzug.cartography.schematic.limits import NOT_SCHEMATIC
from dubistamzug.checks.layout import check_layout
from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.editing.new_documents import new_documents
from dubistamzug.edition.editing.saving import refuse_if_used, save, save_as
from dubistamzug.edition.editing.settings import set_setting
from dubistamzug.edition.load import Source, read_draft
from dubistamzug.edition.settings import BoardStyle
from dubistamzug.findings import Finding, Problem, fails
from dubistamzug.importers.cut import CutOptions, cut
from dubistamzug.importers.draft import Draft, drafts, styles_to_try
from dubistamzug.importers.gtfs import read_feeds
from dubistamzug.importers.lookup.sources import spots_of_extract
from dubistamzug.importers.network import Network, Notes, Progress, silently
from dubistamzug.importers.options import ImportOptions
from dubistamzug.importers.osm.extract import Extract
from dubistamzug.importers.osm.network import network_of
from dubistamzug.importers.osm.region import informed_by
from dubistamzug.importers.tables import Tables, read_tables
from dubistamzug.importers.writing.files import edition_files

__all__ = ["CutOptions", "ImportOptions", "Tables", "new_edition", "new_from_cut"]


def new_edition(
    folder: Path,
    source: Sequence[Path] | Tables,
    options: ImportOptions,
    maps: MapSources,
    progress: Progress,
) -> Notes:
    """From timetables or from tables; with neither, from the lines of the extract among `maps`.

    Lays each draft out for real, and takes the author's own or the first with room for all.
    """
    refuse_if_used(folder)
    notes, extract = Notes(), maps.read_extract(progress)
    network = _network(source, extract, notes, progress)
    if extract:
        network, options = informed_by(extract, network, options)
    attempts = []
    for draft in drafts(network, folder.resolve().name or "edition", options, notes, progress):
        progress("Drawing the ground map", 0.8)
        documents = _with_maps(edition_files(draft), extract, maps, draft.notes, progress)
        progress("Trying out the board", 0.9)
        flaws, documents, findings = _styled(documents, draft, options.style, maps.online)
        attempts.append((flaws, draft.notes, documents, findings))
        if not flaws:
            break
        if draft.selection.is_as_given and flaws < math.inf:
            draft.notes.kept.append(
                "All your stations, though the board is crowded; try a larger --board, or --size."
            )
            break
    _, notes, documents, findings = min(attempts, key=lambda attempt: attempt[0])
    documents = save_as(documents, folder)
    if maps.online and not fails(findings):
        edition = fetched(read_draft(documents).edition, notes, maps.announce, progress)
        findings = validate(save(edition.documents))
    notes.findings += findings
    return notes


def new_from_cut(
    folder: Path, source: Source, options: CutOptions, progress: Progress = silently
) -> Notes:
    """The notes end with what `validate` says."""
    refuse_if_used(folder)
    whole, notes = checked_edition(source).edition, Notes()
    progress("Choosing stations and cards", 0.2)
    edition = cut(whole, folder.resolve().name or "edition", options, notes)
    progress("Trying out the board", 0.7)
    notes.findings += validate(save_as(new_documents(edition), folder))
    return notes


def _network(
    source: Sequence[Path] | Tables, extract: Extract | None, notes: Notes, progress: Progress
) -> Network:
    if isinstance(source, Tables):
        progress("Reading stations and routes", 0)
        return read_tables(source, notes, spots_of_extract(extract) if extract else ())
    if source:
        return read_feeds(source, notes, progress)
    if extract is None:
        raise ValueError("the map sources name no extract")
    return network_of(extract, notes)


def _with_maps(
    documents: Documents,
    extract: Extract | None,
    maps: MapSources,
    notes: Notes,
    progress: Progress,
) -> Documents:
    """Without the coarse layers that better ones replace."""
    if not (extract or maps.elevation):
        return documents
    edition = with_map_files(
        read_draft(documents).edition, extract, maps.elevation, notes, progress
    )
    used = {layer.name for layer in edition.assets.ground.values()}
    return edition.documents.without(
        *(n for n in documents if n.startswith("map/") and n not in used)
    )


def _styled(
    documents: Documents, draft: Draft, chosen: BoardStyle | None, is_online: bool
) -> tuple[float, Documents, Sequence[Finding]]:
    """In the first style that can draw it, with its flaws and findings."""
    edition = read_draft(documents).edition
    for style in [chosen] if chosen else styles_to_try(draft.selection.network, edition, is_online):
        styled = set_setting(documents, ("board", "style"), style)
        flaws, findings = _tried(styled)
        if flaws < math.inf:
            break
        if not chosen:
            draft.notes.guessed.append(f"No {style} board: {findings[0].message}.")
    if not chosen:
        draft.notes.guessed.append(f"The board is {style}; --style sets another.")
    return flaws, styled, findings


def _tried(documents: Documents) -> tuple[float, Sequence[Finding]]:
    """How many flaws the board has, and all findings. Fewer stations cure only a board's errors."""
    try:
        edition, layout, findings = inspect(documents)
    except Problem as problem:
        refusals = [f for f in problem.findings if f.code in (TOO_TANGLED.name, NOT_SCHEMATIC.name)]
        return (math.inf, refusals) if refusals else (0, problem.findings)
    return sum(f.severity != "info" for f in check_layout(edition, layout)), findings
