"""The long work that the studio runs as jobs. Each function returns what the API does."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from dubistamzug.api.analyse import analyse, analyse_loaded
from dubistamzug.api.build import Build, build
from dubistamzug.api.build.request import Request
from dubistamzug.api.enrich import MapSources, enrich
from dubistamzug.api.new import CutOptions, ImportOptions, Tables, new_edition, new_from_cut
from dubistamzug.api.preflight import preflight
from dubistamzug.api.reprint import reprint
from dubistamzug.api.simulate import simulate
from dubistamzug.edition.editing.settings import set_setting
from dubistamzug.edition.load import Source, load_edition
from dubistamzug.edition.spelling import quoted
from dubistamzug.edition.wording import Words
from dubistamzug.findings import Finding
from dubistamzug.importers.network import Notes
from dubistamzug.report import report_page
from dubistamzug.studio.messages import in_words, translated

Progress = Callable[[str, float | None], None]
Files = Mapping[str, Sequence[Path]]
"""Dropped files by their role."""


def new_game(
    progress: Progress, folder: Path, files: Files, online: bool, choices: Mapping[str, Any]
) -> Notes:
    """`choices` are some of the ImportOptions."""
    maps, stations = _map_sources(files, online), _one(files, "stations")
    if "routes" not in files:  # Points with names can then only be meant for the cards.
        files = {"places": files.get("stations", ()), **files}
    options = ImportOptions(deck=_one(files, "places"), **choices)
    feeds, routes = files.get("timetable", ()), _one(files, "routes")
    source = (
        Tables(stations, routes, crs=options.crs, default_mode="bus")
        if routes and not feeds
        else feeds
    )
    return new_edition(folder, source, options, maps, progress)


def cut_game(progress: Progress, folder: Path, source: Path, choices: Mapping[str, Any]) -> Notes:
    """`choices` are some of the CutOptions."""
    return new_from_cut(folder, source, CutOptions(**choices), progress)


def enriched(progress: Progress, folder: Path, files: Files, online: bool) -> Notes:
    return enrich(folder, _map_sources(files, online), progress)


def suggestions(progress: Progress, folder: Path) -> list[dict[str, Any]]:
    progress("Trying out new links", None)
    return [asdict(link) for link in analyse(folder).suggestions]


def report(progress: Progress, folder: Path, packs: Sequence[str], language: str) -> bytes:
    def said(finding: Finding) -> Finding:
        for pack in loaded.edition.packs:
            title = quoted(Words(language, {}).pick(pack.title) or pack.id)
            message = finding.message.replace(f"with pack {pack.id},", f"with pack {title},")
            finding = replace(finding, message=message)
        words = in_words(finding, language)
        return replace(finding, message=words["message"].removesuffix("."), hint=words["hint"])

    progress("Trying out new links", None)
    analysis = analyse_loaded(loaded := load_edition(folder, packs))
    analysis = replace(analysis, findings=tuple(map(said, analysis.findings)))
    return report_page(
        loaded.edition, analysis, language, lambda text: translated(text, language) or text
    ).encode()


def simulation(progress: Progress, folder: Path, choices: Mapping[str, Any]) -> dict[str, Any]:
    """`choices` are the arguments of `simulate`, with `games` among them."""
    played = 0

    def advance(games: int) -> None:
        nonlocal played
        played += games
        progress(f"Games played: {played}", played / choices["games"])

    return asdict(simulate(folder, progress=advance, **choices))


def checked_files(progress: Progress, folder: Path, files: Sequence[Path], target: str) -> Notes:
    """Without a `target`, each file's folder or content tells it."""
    os.chdir(folder)  # As for the command, the edition's own targets count in its folder.
    notes = Notes()
    for number, file in enumerate(files):
        progress(file.name, number / len(files))
        for found in preflight(file, target or None).values():
            notes.findings += (replace(finding, file=file.name) for finding in found)
    return notes


def printing(
    progress: Progress, folder: Path, out: Path, request: Request, left_out: Sequence[str]
) -> Build:
    """Without the languages that are `left_out`, which stay in the edition."""
    source: Source = folder
    if left_out:
        edition = load_edition(folder).edition
        languages = [code for code in edition.settings.languages if code not in left_out]
        source = set_setting(edition.documents, ("languages",), languages)
    return build(source, out, request, _by_number(progress))


def second_printing(progress: Progress, folder: Path, since: Path, out: Path) -> Notes:
    made = reprint(folder, since, out, Request(), _by_number(progress))
    return Notes([*made.changes, *made.fit], guessed=made.caveats, findings=list(made.findings))


def _one(files: Files, role: str) -> Path | None:
    return next(iter(files.get(role, ())), None)


def _map_sources(files: Files, online: bool) -> MapSources:
    return MapSources(_one(files, "osm"), files.get("heights", ()), online)


def _by_number(progress: Progress) -> Callable[[str], None]:
    """A build announces a step as "[ 3/12] home: rules"."""

    def tell(message: str) -> None:
        if step := re.fullmatch(r"\[ *(\d+)/(\d+)\] .*?: ([^(/]*).*", message):
            progress(step[3].strip(), (int(step[1]) - 0.5) / int(step[2]))
        else:
            progress(message, None)

    return tell
