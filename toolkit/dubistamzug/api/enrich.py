"""Gives an edition a real map and real cards, from downloaded files or from the web."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from dubistamzug.api.validate import validate
from dubistamzug.checks.cards import check_cards
from dubistamzug.edition.editing.saving import save
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.model import Edition, Place
from dubistamzug.findings import NOWHERE, Code, Problem
from dubistamzug.importers.enrich.courses import with_courses
from dubistamzug.importers.enrich.ground import with_osm_ground
from dubistamzug.importers.enrich.online import hosts_for, with_online
from dubistamzug.importers.enrich.relief import with_relief
from dubistamzug.importers.enrich.surroundings import with_surroundings
from dubistamzug.importers.network import Notes, Progress, silently
from dubistamzug.importers.online.web import Web
from dubistamzug.importers.osm.extract import Extract
from dubistamzug.importers.osm.reading import read_extract
from dubistamzug.resources import SOURCES

BUNDLED = Code("enrich-bundled", "error", "A bundled edition cannot be enriched in place.")


@dataclass(frozen=True)
class MapSources:
    """Only with `online` is the network used; `announce` then hears which hosts will be asked."""

    osm: Path | None = None
    elevation: Sequence[Path] = ()
    online: bool = False
    announce: Callable[[str], None] = lambda hosts: None

    def read_extract(self, progress: Progress) -> Extract | None:
        return read_extract(self.osm, progress) if self.osm else None


def enrich(source: str | Path | None, sources: MapSources, progress: Progress = silently) -> Notes:
    """Changes the edition's own files, all at once. The notes end with what `validate` says."""
    edition, notes = load_edition(source).edition, Notes()
    if edition.folder and edition.folder.is_relative_to(SOURCES.resolve()):
        hint = f"Name your own edition, or start one: dubistamzug new my-game --copy {edition.name}"
        raise Problem(BUNDLED.at(NOWHERE, f"{edition.name} comes with the toolkit", hint))
    edition = with_map_files(
        edition, sources.read_extract(progress), sources.elevation, notes, progress
    )
    documents = save(edition.documents)
    if sources.online:
        documents = save(
            fetched(load_edition(documents).edition, notes, sources.announce, progress).documents
        )
    notes.findings += validate(documents)
    return notes


def with_map_files(
    edition: Edition,
    extract: Extract | None,
    elevation: Sequence[Path],
    notes: Notes,
    progress: Progress,
) -> Edition:
    """With what the author has downloaded."""
    if extract:
        progress("Drawing the ground map", 0.8)
        edition = with_osm_ground(edition, extract, notes)
        progress("Following roads and railways", 0.84)
        edition = with_courses(edition, extract, notes)
        edition = with_surroundings(edition, notes)
    if elevation:
        progress("Joining the heights", 0.87)
        edition = with_relief(edition, elevation, notes)
    return edition


def fetched(
    edition: Edition, notes: Notes, announce: Callable[[str], None], progress: Progress = silently
) -> Edition:
    """With what the web has for it. `announce` hears the hosts before any is asked."""
    hosts, share = hosts_for(edition.settings.languages), 0.0

    def tell(step: str, done: float) -> None:
        nonlocal share
        progress(step, share := done)

    announce(f"Asking {', '.join(hosts)}, and no other host.")
    with closing(Web(hosts, on_wait=lambda reason: progress(reason, share))) as web:
        return with_online(edition, web, _fits_its_card, notes, tell)


def _fits_its_card(edition: Edition, place: Place) -> bool:
    return not check_cards(replace(edition, places=(place,), packs=(), actions=()))
