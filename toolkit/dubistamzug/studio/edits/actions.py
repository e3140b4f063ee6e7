"""Edits the base game's action cards."""

from collections.abc import Mapping, Sequence
from typing import Any

from dubistamzug.edition.decks.actions import read_actions
from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.documents.folder import Folder
from dubistamzug.edition.documents.toml_file import Address, read_toml
from dubistamzug.edition.editing.settings import remove_setting, set_setting, set_settings
from dubistamzug.edition.model import Edition
from dubistamzug.edition.settings import FileSettings
from dubistamzug.findings import Finding, Problem
from dubistamzug.studio.edits.decks import first, free_id


def add_action(edition: Edition, name: str, text: str) -> Documents:
    """One that adds a die, to be changed from there."""
    documents, file = edition.documents, edition.settings.files.actions
    if not file:
        documents = set_setting(documents, ("files", "actions"), file := FileSettings().actions)
    folder, languages = Folder.of(documents), edition.settings.languages
    entries = read_toml(folder.file(file)).data.get("card", ()) if folder.has(file) else ()
    card = {
        "id": free_id(name, (action.id for action in edition.actions), "card"),
        "name": dict.fromkeys(languages, name),
        "text": dict.fromkeys(languages, text),
        "effects": [{"do": "add"}],
    }
    return set_setting(documents, ("card", len(entries)), card, file)


def set_action(edition: Edition, card: str, address: Sequence[str], value: object) -> Documents:
    """A card without words would drop out of the deck, so an emptied field keeps its last."""
    if isinstance(value, str) and not value.strip():
        return edition.documents
    entry: Address = "card", _number(edition, card)
    # The id may stem from the name, and must not change with it.
    values: dict[Address, object] = {(*entry, *address): value, (*entry, "id"): card}
    return set_settings(edition.documents, values, edition.settings.files.actions)


def set_effects(edition: Edition, card: str, effects: Sequence[Mapping[str, Any]]) -> Documents:
    """Effects that make no sense are refused."""
    entries = [{name: value for name, value in effect.items() if value} for effect in effects]
    documents, findings = set_action(edition, card, ["effects"], entries), list[Finding]()
    file = Folder.of(documents).file(edition.settings.files.actions)
    if all(a.id != card for a in read_actions(file, edition.settings.languages, findings)):
        raise Problem(*findings)
    return documents


def remove_action(edition: Edition, card: str) -> Documents:
    address = "card", _number(edition, card)
    return remove_setting(edition.documents, address, edition.settings.files.actions)


def _number(edition: Edition, card: str) -> int:
    """Its place in the file, which may also hold faulty cards."""
    origin = first(action.origin for action in edition.actions if action.id == card)
    file = read_toml(Folder.of(edition.documents).file(edition.settings.files.actions))
    return first(n for n in range(len(file.data["card"])) if file.origin("card", n) == origin)
