"""Makes and lists card packs."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dubistamzug.api.validate import check_card_faces, in_order
from dubistamzug.checks.content import decks, texts
from dubistamzug.edition.decks.pack_import import import_places, updated_files, updated_places
from dubistamzug.edition.decks.pack_proposal import propose_stations
from dubistamzug.edition.decks.packs import (
    OTHER_EDITION,
    PACK_FILE,
    free_mark,
    pack_id,
    with_replacements,
)
from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.documents.folder import Folder, inside
from dubistamzug.edition.documents.locate import find_edition, is_bundled
from dubistamzug.edition.editing.new_documents import OwnColumns, TableForm, pack_files
from dubistamzug.edition.editing.photos import without_metadata
from dubistamzug.edition.editing.saving import save, save_as
from dubistamzug.edition.load import Draft, read_draft
from dubistamzug.edition.model import Edition, Pack, Place, Station
from dubistamzug.edition.spelling import quoted, tidy
from dubistamzug.edition.sphere import kilometres
from dubistamzug.edition.tables import TableOptions
from dubistamzug.edition.tables.identity import bad_id, is_folder_name
from dubistamzug.edition.wording import load_words
from dubistamzug.findings import NOWHERE, Code, Finding, Origin, Problem, fails
from dubistamzug.importers.lookup.places import locator_for
from dubistamzug.importers.writing.texts import plain_card
from dubistamzug.pieces.qr_matrix import capacity

PACK_EXISTS = Code("pack-exists", "error", "`pack new` would overwrite a pack or folder.")

Source = str | Path | None


class NewCard(NamedTuple):
    """`distance` is in kilometres, and None for a card of the station itself."""

    name: str
    station: str
    distance: float | None


class NewPack(NamedTuple):
    folder: Path
    cards: tuple[NewCard, ...]
    findings: tuple[Finding, ...]


class ListedPack(NamedTuple):
    """`source` is what --pack takes."""

    source: str
    title: str
    pack: Pack
    has_errors: bool


def new_pack(
    name: str,
    source: Source = None,
    *,
    region: str = "",
    table: Path | None = None,
    crs: str = "",
    columns: Mapping[str, str] | None = None,
    count: int = 18,
    form: TableForm | None = None,
) -> NewPack:
    """In the edition's packs/ folder; for a bundled edition, in the current folder.

    A `table` goes into the pack of that name if there is one. `form` is then the pack's own.
    """
    draft, name = _with_nearby_packs(source), tidy(name)
    old = _own_pack(draft.edition, name) if table else None
    _refuse_faults(source, old)
    edition = replace(draft.edition, packs=tuple(p for p in draft.edition.packs if p is not old))
    folder = (old and old.folder) or _free_folder(edition, name)
    findings: list[Finding] = []
    own_columns: OwnColumns = {}
    if table:
        options = TableOptions(columns or {}, crs, lenient=True)
        places, own_columns = import_places(edition, table, options, findings, locator_for(edition))
    else:
        places = proposed_places(edition, region, count, findings)
    pack = (
        replace(old, places=updated_places(edition, old, places))
        if old
        else _fresh(edition, name, places)
    )
    packs = with_replacements(
        edition.places, [*(p for p in edition.packs if p.id not in edition.chosen), pack]
    )
    pack = packs[-1]
    replacing = decks.replaced_cards(replace(draft, edition=replace(edition, packs=packs)))
    findings += [f for f in replacing if f.file in {place.origin.file for place in pack.places}]
    findings += [*_faults_of(draft, pack), *decks.far_places(edition, pack.places)]
    findings += check_card_faces(_alone(draft, pack).edition, findings)
    if fails(findings):
        raise Problem(*in_order(findings))
    # A pack is passed on, and a photo may tell where its maker lives.
    shareable = tuple(
        replace(p, picture=p.picture and without_metadata(p.picture)) for p in pack.places
    )
    form = form or ("xlsx" if old and Folder(folder).has("places.xlsx") else "csv")
    files = pack_files(
        replace(pack, places=shareable), edition.settings.languages, own_columns, form
    )
    if old:
        save(updated_files(old, pack, folder, files, findings))
    else:
        save_as(Documents(files), folder)
    cards = tuple(_new_card(edition, place) for place in pack.places)
    return NewPack(folder, cards, in_order(findings))


def list_packs(source: Source = None) -> list[ListedPack]:
    """The edition's own packs, and those for it in the current folder."""
    draft = _with_nearby_packs(source)
    language = draft.edition.settings.languages[0]
    faulty = [str(f.file) for f in draft.findings if f.severity == "error"]
    listed = []
    for pack in draft.edition.packs:
        label = str(pack.origin.file).removesuffix(PACK_FILE)
        name = label.rstrip("/") if pack.id in draft.edition.chosen else pack.id
        title = pack.title.get(language) or next(iter(pack.title.values()))
        listed.append(ListedPack(name, title, pack, any(f.startswith(label) for f in faulty)))
    return listed


def _with_nearby_packs(source: Source) -> Draft:
    home = find_edition(source)
    found = sorted(file.parent for file in Path().glob(f"[!.]*/{PACK_FILE}"))
    nearby = [folder for folder in found if not folder.resolve().is_relative_to(home)]
    draft = read_draft(source, nearby)
    foreign = {Path(str(f.file)).parent for f in draft.findings if f.code == OTHER_EDITION.name}
    return read_draft(source, [f for f in nearby if f not in foreign]) if foreign else draft


def _own_pack(edition: Edition, name: str) -> Pack | None:
    named = (p for p in edition.packs if p.id.casefold() == pack_id(name).casefold())
    return next((pack for pack in named if pack.folder and not is_bundled(pack.folder)), None)


def _refuse_faults(source: Source, replaced: Pack | None) -> None:
    """Those of a table that is about to be replaced do not count."""
    label = replaced and str(replaced.origin.file).replace(PACK_FILE, "places.")
    found = [
        f for f in read_draft(source).findings if not (label and str(f.file).startswith(label))
    ]
    if fails(found):
        raise Problem(*found)


def _fresh(edition: Edition, name: str, places: tuple[Place, ...]) -> Pack:
    title = dict.fromkeys(edition.settings.languages, name[0].upper() + name[1:])
    mark, revision = free_mark(edition, name), edition.settings.board.revision
    return Pack(pack_id(name), None, title, {}, mark, edition.name, revision, places)


def _free_folder(edition: Edition, name: str) -> Path:
    if not is_folder_name(name.replace(" ", "-")):
        raise Problem(bad_id(name, NOWHERE))
    home = edition.folder
    parent = inside(home, "packs") if home and not is_bundled(home) else Path.cwd()
    if is_bundled(parent):
        message, hint = "this folder belongs to the toolkit", "Change to a folder of your own."
        raise Problem(PACK_EXISTS.at(Origin(str(parent)), message, hint))
    is_taken = any(pack.id.casefold() == pack_id(name).casefold() for pack in edition.packs)
    if is_taken or Folder(parent).has(name):
        message = f"a {'pack' if is_taken else 'folder'} {quoted(name)} exists already"
        hint = "Choose another name. Only --from changes a pack of your own."
        raise Problem(PACK_EXISTS.at(NOWHERE, message, hint))
    return parent / name


def proposed_places(
    edition: Edition, region: str, count: int, findings: list[Finding]
) -> tuple[Place, ...]:
    room = capacity(edition.settings.cards.qr_version)

    def can_be_card(station: Station) -> bool:
        return bool(edition.modes_at[station.id]) and len(station.name.encode()) <= room

    languages = [load_words(edition, code) for code in edition.settings.languages]
    stations = propose_stations(edition, region, count, can_be_card, findings)
    return tuple(plain_card(edition, station, languages) for station in stations)


def _faults_of(draft: Draft, pack: Pack) -> list[Finding]:
    """Found before anything is written, so that they name the lines of the author's own table."""
    alone = _alone(draft, pack)
    rules = (decks.clashing_names, decks.names_fit_qr, texts.printable_characters)
    files = {place.origin.file for place in pack.places}
    return [finding for rule in rules for finding in rule(alone) if finding.file in files]


def _alone(draft: Draft, pack: Pack) -> Draft:
    return replace(draft, edition=replace(draft.edition, places=(), actions=(), packs=(pack,)))


def _new_card(edition: Edition, place: Place) -> NewCard:
    station = edition.station_by_id[place.station]
    return NewCard(place.name, station.name, place.position and kilometres(place.position, station))
