"""Gives an edition a real ground, relief, courses and card texts. It never replaces an author's."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dubistamzug.edition.model import Edition
from dubistamzug.importers.enrich.courses import with_courses
from dubistamzug.importers.enrich.ground import with_osm_ground
from dubistamzug.importers.enrich.relief import with_relief
from dubistamzug.importers.enrich.surroundings import with_surroundings
from dubistamzug.importers.network import Notes, Progress, silently
from dubistamzug.importers.osm.extract import Extract


@dataclass(frozen=True)
class MapFiles:
    """What the author has downloaded."""

    extract: Extract | None = None
    elevation: Sequence[Path] = ()


def with_map_files(
    edition: Edition, files: MapFiles, notes: Notes, progress: Progress = silently
) -> Edition:
    if files.extract:
        progress("Drawing the ground map", 0.8)
        edition = with_osm_ground(edition, files.extract, notes)
        progress("Following roads and railways", 0.84)
        edition = with_courses(edition, files.extract, notes)
        edition = with_surroundings(edition, notes)
    if files.elevation:
        progress("Joining the heights", 0.87)
        edition = with_relief(edition, files.elevation, notes)
    return edition
