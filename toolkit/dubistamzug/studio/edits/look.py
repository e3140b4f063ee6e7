"""Edits theme.toml."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from dubistamzug.edition import limits
from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.folder import Folder, given_file
from dubistamzug.edition.documents.toml_file import FORMAT
from dubistamzug.edition.editing.photos import without_metadata
from dubistamzug.edition.editing.settings import remove_setting, set_setting
from dubistamzug.edition.model import Edition
from dubistamzug.edition.spelling import slug
from dubistamzug.edition.theme import THEME_FILE, read_theme
from dubistamzug.findings import Finding, Problem
from dubistamzug.studio.uploads import PHOTO_ENDINGS


def set_theme(edition: Edition, address: Sequence[str], value: str = "") -> Documents:
    """An empty value leaves the choice to the base theme."""
    documents = edition.documents
    if THEME_FILE not in documents:
        documents = set_setting(documents, ("format",), FORMAT, THEME_FILE)
    if value:
        return set_setting(documents, tuple(address), value, THEME_FILE)
    return remove_setting(documents, tuple(address), THEME_FILE)


def reset_theme(edition: Edition) -> Documents:
    return edition.documents.without(THEME_FILE)


def set_artwork(edition: Edition, address: Sequence[str], upload: Path) -> Documents:
    """A logo, a picture or a font. A file that the theme cannot use is refused."""
    file = given_file(upload, limits.ARTWORK_BYTES)
    stem = f"theme/{slug(upload.stem)[:40]}-{file.digest[:6]}"
    file, findings = SourceFile(stem + file.suffix, file.data), list[Finding]()
    trial = set_theme(edition, address, file.name).with_files({file.name: file.data})
    read_theme(Folder.of(trial), findings)
    if faults := [f for f in findings if f.severity == "error" and stem in f.message]:
        shown = (replace(f, message=f.message.replace(file.name, upload.name)) for f in faults)
        raise Problem(*(replace(finding, file=upload.name, line=None) for finding in shown))
    if file.suffix in PHOTO_ENDINGS:
        file = without_metadata(file)
    return set_theme(edition, address, file.name).with_files({file.name: file.data})
