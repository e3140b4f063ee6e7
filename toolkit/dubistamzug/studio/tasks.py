"""The long work that the studio runs as jobs. Each function returns what the API does."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from dubistamzug.api.analyse import analyse
from dubistamzug.api.build import Build, build
from dubistamzug.api.build.request import Request
from dubistamzug.api.enrich import MapSources, enrich
from dubistamzug.api.new import CutOptions, ImportOptions, Tables, new_edition, new_from_cut
from dubistamzug.api.reprint import reprint
from dubistamzug.importers.network import Notes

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
    source = Tables(stations, routes, default_mode="bus") if routes and not feeds else feeds
    return new_edition(folder, source, options, maps, progress)


def cut_game(progress: Progress, folder: Path, source: Path, choices: Mapping[str, Any]) -> Notes:
    """`choices` are some of the CutOptions."""
    return new_from_cut(folder, source, CutOptions(**choices), progress)


def enriched(progress: Progress, folder: Path, files: Files, online: bool) -> Notes:
    return enrich(folder, _map_sources(files, online), progress)


def suggestions(progress: Progress, folder: Path) -> list[dict[str, Any]]:
    progress("Trying out new links", None)
    return [asdict(link) for link in analyse(folder).suggestions]


def printing(progress: Progress, folder: Path, out: Path, request: Request) -> Build:
    return build(folder, out, request, _by_number(progress))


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
