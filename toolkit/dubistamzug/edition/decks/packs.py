"""Finds and reads card packs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dubistamzug.edition import limits
from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.decks.actions import read_actions
from dubistamzug.edition.decks.places import PlaceReader
from dubistamzug.edition.documents.folder import Folder
from dubistamzug.edition.documents.locate import find_table
from dubistamzug.edition.documents.toml_file import NEWER_FORMAT, read_toml
from dubistamzug.edition.model import ActionCard, Edition, Pack, Place
from dubistamzug.edition.network.stations import StationIndex
from dubistamzug.edition.settings.fields import Translated, setting
from dubistamzug.edition.settings.parser import BAD_SETTING, SettingsParser
from dubistamzug.edition.spelling import did_you_mean, key, listed, quoted, slug, tidy
from dubistamzug.edition.tables import TableOptions
from dubistamzug.edition.tables.identity import MISSING_VALUE, is_folder_name
from dubistamzug.findings import NOWHERE, Code, Finding, Origin

UNKNOWN_PACK = Code("unknown-pack", "error", "--pack names neither a pack nor a pack's folder.")
DUPLICATE_PACK = Code("duplicate-pack", "error", "Two packs have folders of the same name.")
WRONG_BOARD = Code("wrong-board", "error", "A pack does not fit this revision of the board.")
OTHER_EDITION = Code("other-edition", "warning", "A pack names another edition than this one.")

PACK_FILE = "pack.toml"


@dataclass(frozen=True)
class PackSettings:
    format: int = setting(1, "The version of the pack format.", (1, 1))
    title: Translated = setting({}, "The pack's name; by default, its folder's.")
    description: Translated = setting({}, "A sentence for the website.")
    mark: str = setting("", "Up to three letters on each face, to sort the pack out again.")
    edition: str = setting("", "The edition that it was made for.")
    board_revision: int = setting(1, "The revision of the board that it fits.", (1, 9999))
    crs: str = setting("", "The system of coordinates that are not degrees.")


def pack_id(name: str) -> str:
    """The name that files and addresses get from a pack's folder."""
    name = tidy(name)
    plain = name if is_folder_name(name) else slug(name)[:50].strip("-")
    return plain if is_folder_name(plain) else f"{plain}-pack".lstrip("-")


def default_mark(name: str) -> str:
    return key(name)[:3].upper()


def with_replacements(base: Sequence[Place], packs: Sequence[Pack]) -> tuple[Pack, ...]:
    """Marks the cards whose names an earlier deck has."""
    names, marked = {place.card_key for place in base}, []
    for pack in packs:
        places = (replace(place, is_replacement=place.card_key in names) for place in pack.places)
        marked.append(replace(pack, places=tuple(places)))
        names |= {place.card_key for place in pack.places}
    return tuple(marked)


def free_mark(edition: Edition, name: str) -> str:
    taken, mark = {pack.mark.upper() for pack in edition.packs}, default_mark(name)
    marks = (mark, *(mark[: 3 - len(str(number))] + str(number) for number in range(2, 999)))
    return next(mark for mark in marks if mark not in taken)


def find_packs(
    edition: Folder, wanted: Sequence[str | Path], findings: list[Finding]
) -> tuple[dict[str, Folder], tuple[str, ...]]:
    """The folders of the edition's own packs and of those wanted, and the ids of the wanted."""
    folders: dict[str, Folder] = {}

    def add(name: str, folder: Folder) -> str:
        id_ = next((other for other in folders if other.lower() == name.lower()), name)
        first = folders.setdefault(id_, folder)
        if (first.path or first.prefix) != (folder.path or folder.prefix):
            message = f"there is already a pack {quoted(id_)}, in {quoted(folders[id_].label, 200)}"
            origin = Origin(folder.label + PACK_FILE)
            findings.append(DUPLICATE_PACK.at(origin, message, "Rename this pack's folder."))
        return id_

    for name in _own_pack_names(edition, findings):
        add(pack_id(name), edition.subfolder(f"packs/{name}"))
    chosen = []
    for source in wanted:
        is_its_file = Path(source).name.lower() == PACK_FILE or Path(source).match("places.*")
        path = Path(source).parent if is_its_file else Path(source)
        if Folder(path).has(PACK_FILE):
            chosen.append(
                add(pack_id(path.resolve().name), Folder(path.resolve(), f"{path.as_posix()}/"))
            )
        elif str(source) in folders:
            chosen.append(str(source))
        else:
            known = [*folders, *sorted(file.parent.name for file in Path().glob(f"*/{PACK_FILE}"))]
            message = f"there is no pack {quoted(source, 200)}{did_you_mean(str(source), known)}"
            own = f", or one of {listed(folders)}" if folders else ""
            hint = f"Name a folder that holds a {PACK_FILE}{own}."
            findings.append(UNKNOWN_PACK.at(NOWHERE, message, hint))
    return folders, tuple(dict.fromkeys(chosen))


@dataclass(frozen=True)
class PackReader:
    """`edition` is its name. `revision` is None when the edition's own is in doubt."""

    edition: str
    revision: int | None
    languages: tuple[str, ...]
    index: StationIndex | None
    findings: list[Finding]

    def read(self, id_: str, folder: Folder) -> Pack:
        settings = PackSettings()
        with attempt(self.findings, unless=NEWER_FORMAT):
            settings = self._settings(folder)
        places: tuple[Place, ...] = ()
        actions: tuple[ActionCard, ...] = ()
        with attempt(self.findings):
            reader = PlaceReader(folder, self.languages, self.index, self.findings)
            file = find_table(folder, "places", self.findings)
            places = reader.read(file, TableOptions(crs=settings.crs))
            if not places and not folder.has("actions.toml"):
                message, hint = "the pack has no cards", "Add a row for each place."
                self.findings.append(MISSING_VALUE.at(file.origin(), message, hint))
        with attempt(self.findings):
            if folder.has("actions.toml"):
                actions = read_actions(folder.file("actions.toml"), self.languages, self.findings)
        return Pack(
            id_,
            folder.path,
            settings.title or dict.fromkeys(self.languages, id_),
            settings.description,
            settings.mark.strip() or default_mark(id_),
            settings.edition or self.edition,
            settings.board_revision,
            places,
            actions,
            Origin(folder.label + PACK_FILE),
        )

    def _settings(self, folder: Folder) -> PackSettings:
        file = read_toml(folder.file(PACK_FILE))
        file.require_known_format()
        parser = SettingsParser(file, self.languages, self.findings, set())
        settings = parser.table(PackSettings, file.data)
        if not re.fullmatch(r"\w{0,3}", settings.mark.strip()):
            message = f"the mark cannot be {quoted(settings.mark)}"
            hint = "Use up to three letters."
            self.findings.append(BAD_SETTING.at(file.origin("mark"), message, hint))
        name = self.edition
        # An edition's own packs stay right when its folder is copied or renamed.
        if not folder.prefix and settings.edition and key(settings.edition) != key(name):
            message = f"the pack is for {quoted(settings.edition)}, not {quoted(name)}"
            hint = f"Name that edition in the command, or write edition = {quoted(name)}."
            self.findings.append(OTHER_EDITION.at(file.origin("edition"), message, hint))
        # A pack for an earlier revision is judged once the board is laid out.
        if settings.board_revision > (self.revision or settings.board_revision):
            message = (
                f"the pack fits board revision {settings.board_revision}, "
                f"but this board is revision {self.revision}"
            )
            hint = f"Check its stations on this board, then write board_revision = {self.revision}."
            self.findings.append(WRONG_BOARD.at(file.origin("board_revision"), message, hint))
        return settings


def _own_pack_names(edition: Folder, findings: list[Finding]) -> list[str]:
    names = []
    with attempt(findings):
        for name in edition.subfolder("packs").names():
            with attempt(findings):
                files = [file.lower() for file in edition.subfolder(f"packs/{name}").names()]
                if any(file == PACK_FILE or file.startswith("places.") for file in files):
                    names.append(name)
    if len(names) > limits.PACKS:
        raise limits.too_large(Origin("packs"), "the edition", limits.PACKS, "packs")
    return names
