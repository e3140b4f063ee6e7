"""Edits settings and whole files, which is also how a broken edition is mended."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from dubistamzug.api.translate import translated
from dubistamzug.edition.assets import LOCK_FILE
from dubistamzug.edition.documents.encoding import encoding_of
from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.folder import Folder, given_file, inside
from dubistamzug.edition.editing import settings
from dubistamzug.edition.editing.new_documents import new_documents
from dubistamzug.edition.editing.text import BOM, LINE_END, encoded_like, not_editable
from dubistamzug.edition.model import Edition
from dubistamzug.edition.tables.workbook import read_sheets
from dubistamzug.findings import Origin

TEXT_ENDINGS = (".toml", ".csv", ".tsv", ".txt", ".tab")

_TRANSLATION = re.compile(r"Translation \(([a-z]{2,3}(?:-\w{2,8})?)\)")


def set_settings(
    edition: Edition, values: Sequence[tuple[Sequence[str | int], object]]
) -> Documents:
    return settings.set_settings(edition.documents, {tuple(at): value for at, value in values})


def remove_setting(edition: Edition, address: Sequence[str | int]) -> Documents:
    return settings.remove_setting(edition.documents, tuple(address))


def file_text(edition: Edition, name: str) -> str:
    """Empty for a file that is missing. What cannot be decoded shows as a replacement sign."""
    data = _with_file(edition, name).get(name, b"")
    return LINE_END.sub("\n", data.decode(encoding_of(data), "replace")).removeprefix(BOM)


def write_file(edition: Edition, name: str, text: str) -> Documents:
    """In the encoding and with the line endings that it had."""
    documents = _with_file(edition, name)
    old = SourceFile(name, documents.get(name, b""))
    written = old.data.decode(encoding_of(old.data), "replace")
    ending = found[0] if (found := LINE_END.search(written)) else "\n"
    text = BOM * written.startswith(BOM) + LINE_END.sub(ending, text)
    return documents.with_files({name: encoded_like(old, text)})


def replace_file(edition: Edition, name: str, upload: Path) -> Documents:
    return _with_file(edition, name, any_kind=True).with_files({name: given_file(upload).data})


def plain_table(edition: Edition, kind: Literal["stations", "routes", "places"]) -> Documents:
    """Writes it anew as CSV, and reads that from now on. The author's own file stays as it is."""
    folder, number = Folder(edition.folder), 1
    while folder.has(name := f"{kind}-{number}.csv"):
        number += 1
    fresh = new_documents(replace(edition, packs=()))
    pictures = {n: data for n, data in fresh.items() if kind == "places" and "pictures/" in n}
    documents = edition.documents.with_files({name: fresh[f"{kind}.csv"], **pictures})
    documents = settings.remove_setting(documents, ("files", f"{kind[:-1]}_columns"))
    return settings.set_setting(documents, ("files", kind), name)


def take_translation(edition: Edition, language: str, upload: Path) -> Documents:
    """Into the language that the workbook names, if it still has that heading."""
    file = given_file(upload)
    rows = (row for sheet in read_sheets(file, file.data).values() for _, row in sheet)
    named = (found[1] for row in rows for cell in row if (found := _TRANSLATION.fullmatch(cell)))
    return translated(edition.documents, next(named, language), file)[0]


def unfreeze(edition: Edition) -> Documents:
    return edition.documents.without(LOCK_FILE)


def _with_file(edition: Edition, name: str, any_kind: bool = False) -> Documents:
    """The documents, with one more file of their folder that loading may not have reached."""
    parts = name.replace("\\", "/").split("/")
    if any(part.startswith(".") for part in parts) or not (
        any_kind or name.lower().endswith(TEXT_ENDINGS)
    ):
        raise not_editable(Origin(name), "this is no text of the edition", "Use its own program.")
    documents, folder = edition.documents, Folder(edition.folder)
    if edition.folder:
        inside(edition.folder, name, Origin(name))
    if name in documents or not folder.has(name):
        return documents
    file = {name: folder.file(name).data}
    return replace(documents.with_files(file), saved={**documents.saved, **file})
