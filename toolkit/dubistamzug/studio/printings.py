"""Finished files. Each printing keeps a folder under output/, for a second one to compare with."""

import io
import posixpath
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import Any

from dubistamzug.api.build.manifest import NAME, read_manifest
from dubistamzug.edition.documents.folder import Folder, inside
from dubistamzug.edition.spelling import slug
from dubistamzug.findings import Problem
from dubistamzug.studio.game import OUTPUT


def folder_of(game: Path, name: str) -> Path:
    return inside(inside(game, OUTPUT), name)


def free_folder(game: Path, purpose: str) -> Path:
    stem = f"{date.today()}-{slug(purpose)[:40]}"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for name in names if not (path := folder_of(game, name)).exists())


def printings(game: Path) -> list[dict[str, Any]]:
    """The latest first."""
    found = []
    for name in Folder(game).names(OUTPUT):
        with suppress(Problem, OSError):
            folder = folder_of(game, name)
            manifest = read_manifest(folder)
            found.append(
                {
                    "name": name,
                    "folder": str(folder),
                    "made": (folder / NAME).stat().st_mtime_ns // 10**6,
                    "isReprint": manifest.is_reprint,
                    "files": [{"path": file.path, "size": file.size} for file in manifest.files],
                }
            )
    return sorted(found, key=lambda printing: printing["made"], reverse=True)


def printable_files(folder: Path) -> list[Path]:
    paths = (inside(folder, file.path) for file in read_manifest(folder).files)
    return [path for path in paths if path.suffix in (".pdf", ".png")]


def printing_archive(folder: Path, titles: Mapping[str, str]) -> bytes:
    """Without the folders that all files share, so that a site's index.html lies at the top.

    Sheets for home get their `titles`. A printer's files keep the names that the order sheet has.
    """
    paths = [PurePosixPath(file.path) for file in read_manifest(folder).files]
    shared = posixpath.commonpath([str(path.parent) for path in paths] or [""])

    def name(path: PurePosixPath) -> str:
        own = path.relative_to(shared)
        if "home" not in path.parts[:2]:
            return str(own)
        return "/".join(titles.get(part, part) for part in own.with_suffix("").parts) + own.suffix

    return archive({name(path): inside(folder, str(path)).read_bytes() for path in paths})


def archive(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, data in files.items():
            file.writestr(name, data)
    return packed.getvalue()
