"""Loads an edition from a folder or from memory, collecting the faults of all its files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from dubistamzug.edition.assets import read_assets
from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.crs import UNKNOWN_CRS
from dubistamzug.edition.decks.actions import read_actions
from dubistamzug.edition.decks.packs import PackReader, find_packs, with_replacements
from dubistamzug.edition.decks.places import PlaceReader
from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.folder import MISSING_FILE, Folder
from dubistamzug.edition.documents.locate import find_edition, find_table
from dubistamzug.edition.documents.toml_file import NO_SETTINGS, SETTINGS_FILE, Address, read_toml
from dubistamzug.edition.model import ActionCard, Edition, Pack, Place
from dubistamzug.edition.network.route_table import UNKNOWN_MODE
from dubistamzug.edition.network.routes import Routes, read_routes
from dubistamzug.edition.network.stations import StationIndex, read_stations
from dubistamzug.edition.settings import FileSettings
from dubistamzug.edition.settings.reader import read_settings, read_titles
from dubistamzug.edition.tables import TableOptions
from dubistamzug.edition.theme import read_theme
from dubistamzug.findings import Finding, Problem, fails

Source = str | Path | Documents | None
"""A folder, a bundled name or files in memory. None is the current folder, or else Austria."""

_FOLLOW_ON = {"crs": UNKNOWN_CRS, "modes": UNKNOWN_MODE}
"""What a table would be blamed for, when only a setting under [files] is mistyped."""


class Loaded(NamedTuple):
    edition: Edition
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Draft:
    """An edition that may have errors, with what the checks need to avoid follow-on findings.

    `failed` holds the mistyped settings, and "stations", "routes" or "places" if that file was
    of no use. `doubtful` holds the stations that each faulty route may be meant to join.
    `asset_findings` tell of files that only drawing needs, and so do not stop `load_edition`.
    """

    edition: Edition
    findings: tuple[Finding, ...]
    asset_findings: tuple[Finding, ...]
    failed: frozenset[Address]
    doubtful: tuple[frozenset[str], ...]

    def trusts(self, *address: str) -> bool:
        return not _touches(self.failed, address)


def load_edition(source: Source = None, packs: Sequence[str | Path] = ()) -> Loaded:
    """The edition with its warnings. Errors in the files raise Problem, with every finding."""
    draft = read_draft(source, packs)
    if fails(draft.findings):
        raise Problem(*draft.findings)
    return Loaded(draft.edition, draft.findings)


def read_draft(source: Source = None, packs: Sequence[str | Path] = ()) -> Draft:
    """Raises Problem only if there is no edition, or none in a format that is known."""
    if isinstance(source, Documents):
        folder, documents = Folder.of(source), source
    else:
        home = find_edition(source)
        folder = Folder(home)
        documents = Documents(folder.read, home.name, home, saved=folder.read)
    findings: list[Finding] = []
    file = NO_SETTINGS
    with attempt(findings):
        file = read_toml(folder.file(SETTINGS_FILE))
    is_broken = bool(findings)
    settings, failed = read_settings(file, findings)
    if is_broken:
        failed |= {(name,) for name in vars(settings)}
    files, languages = settings.files, settings.languages

    def table(part: str) -> SourceFile:
        name = getattr(files, part)
        if name != getattr(FileSettings(), part):
            return folder.file(name, file.origin("files", part))
        try:
            return find_table(folder, part, findings)
        except Problem as problem:
            if _touches(failed, ("files", part)):  # The mistyped setting may have named it.
                raise Problem from None
            (missing, *_), line = problem.findings, f'{part} = "…"'
            hint = f"Put it there, or name your file under [files] in {SETTINGS_FILE}: {line}."
            is_missing = missing.code == MISSING_FILE.name
            raise Problem(replace(missing, hint=hint) if is_missing else missing) from None

    index: StationIndex | None = None
    routes: Routes | None = None
    places: tuple[Place, ...] | None = None
    actions: tuple[ActionCard, ...] = ()
    with attempt(findings):
        options = TableOptions(files.station_columns, files.crs)
        index = read_stations(table("stations"), options, findings, languages)
    with attempt(findings):
        options = TableOptions(files.route_columns, files.crs, files.mode, files.modes)
        routes = read_routes(table("routes"), index, options, findings)
    with attempt(findings):
        reader = PlaceReader(folder, languages, index, findings)
        places = reader.read(table("places"), TableOptions(files.place_columns, files.crs))
    with attempt(findings):
        if files.actions and (files.actions != FileSettings().actions or folder.has(files.actions)):
            deck = folder.file(files.actions, file.origin("files", "actions"))
            actions = read_actions(deck, languages, findings)

    for setting, code in _FOLLOW_ON.items():
        if _touches(failed, ("files", setting)):
            findings[:] = [f for f in findings if f.code != code.name]

    revision = None if _touches(failed, ("board", "revision")) else settings.board.revision
    pack_reader = PackReader(documents.name, revision, languages, index, findings)
    found_packs, chosen = _read_packs(folder, pack_reader, packs)
    parts = {"stations": index, "routes": index and routes, "places": places}
    failed |= {(name,) for name, part in parts.items() if part is None}
    routes = routes or Routes(())
    stations = index.stations if index else ()
    asset_findings: list[Finding] = []
    theme, theme_files = read_theme(folder, asset_findings)
    edition = Edition(
        documents.name,
        documents.folder,
        settings,
        stations,
        routes.routes,
        places or (),
        actions,
        with_replacements(places or (), found_packs),
        chosen,
        replace(read_assets(folder, settings, file, asset_findings), theme=theme_files),
        documents,
        file,
        titles=read_titles(file),
        theme=theme,
    )
    return Draft(
        edition, tuple(findings), tuple(asset_findings), frozenset(failed), routes.doubtful
    )


def _read_packs(
    edition: Folder, reader: PackReader, wanted: Sequence[str | Path]
) -> tuple[tuple[Pack, ...], tuple[str, ...]]:
    folders, chosen = find_packs(edition, wanted, reader.findings)
    packs = []
    for id_, folder in folders.items():
        with attempt(reader.findings):
            packs.append(reader.read(id_, folder))
    return tuple(packs), chosen


def _touches(failed: frozenset[Address] | set[Address], address: Address) -> bool:
    """One of them is this address, lies within it, or holds it."""
    return any(other[: len(address)] == address[: len(other)] for other in failed)
