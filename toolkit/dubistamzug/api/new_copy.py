"""Starts a new edition as a copy of another."""

import os
import shutil
from pathlib import Path

from dubistamzug.edition.assets import LOCK_FILE
from dubistamzug.edition.documents.locate import find_edition
from dubistamzug.edition.editing.saving import new_folder, save
from dubistamzug.edition.editing.settings import set_setting
from dubistamzug.edition.load import read_draft
from dubistamzug.edition.settings import BoardStyle
from dubistamzug.findings import Code, Finding, Origin

LINK_LEFT_OUT = Code("new-link-left-out", "warning", "A link in a copied edition is not followed.")


def new_from_copy(
    folder: Path, edition: str | Path, style: BoardStyle | None = None
) -> list[Finding]:
    """Leaves out builds, hidden files, and links, which might lead out of the edition.

    In another `style`, the copy is no longer frozen.
    """
    source = find_edition(edition)
    findings = []

    def left_out(parent: str, names: list[str]) -> list[str]:
        links = [name for name in sorted(names) if Path(parent, name).is_symlink()]
        for name in links:
            origin = Origin(str(Path(parent, name)))
            hint = "Copy the file itself if the edition needs it."
            findings.append(LINK_LEFT_OUT.at(origin, "this link is not copied", hint))
        builds = ["output"] if Path(parent) == source else []
        return [*links, *builds, *(name for name in names if name.startswith("."))]

    with new_folder(folder) as stage:
        for parent, folders, files in os.walk(source):
            skipped = left_out(parent, folders + files)
            folders[:] = [name for name in folders if name not in skipped]
            home = stage / Path(parent).relative_to(source)
            home.mkdir(exist_ok=True)
            for name in files:
                if name not in skipped and Path(parent, name).is_file():
                    # Without permissions: the bundled edition may be read-only.
                    shutil.copyfile(Path(parent, name), home / name)
        if style and (copy := read_draft(stage).edition).settings.board.style != style:
            save(set_setting(copy.documents, ("board", "style"), style))
            (stage / LOCK_FILE).unlink(missing_ok=True)
    return findings
