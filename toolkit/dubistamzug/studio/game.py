"""An edition that is open in the studio. Its files are the only truth, and each edit is saved."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from dubistamzug.cache import digest
from dubistamzug.cartography import Layout, LayoutInputs
from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.editing.saving import save
from dubistamzug.edition.model import Edition
from dubistamzug.findings import Problem
from dubistamzug.pieces.design import Design
from dubistamzug.studio.history import OUTSIDE, History
from dubistamzug.studio.snapshot import OutdatedError, Snapshot

OUTPUT = "output"

Stamps = dict[str, tuple[int, int]]
"""When each file was written, and its size."""


class Game:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.history = History(folder)
        self.shown: tuple[LayoutInputs, Layout] | None = None
        """The board that was last sent to the page."""
        self.card_designs: dict[str, tuple[Design, Design]] = {}
        """By language, what a card was last drawn from: the whole design and its bare slice."""
        self._resumptions = 0
        self._snapshot: Snapshot | None = None
        self._stamps: Stamps = {}
        self._lock = threading.RLock()

    def current(self) -> Snapshot:
        """Takes in whatever another program has saved meanwhile."""
        with self._lock:
            if self._snapshot and stamps_of(self.folder) == self._stamps:
                return self._snapshot
            is_first = self._snapshot is None
            snapshot = self._read()
            with self._recording() as history:
                history.record(snapshot.documents, OUTSIDE)
                if is_first:
                    history.drop_unused_contents()
            return snapshot

    def edit(
        self, version: str, label: str, change: Callable[[Edition], Documents], field: str = ""
    ) -> Snapshot:
        """Edits of one `field` in quick succession are undone together."""
        with self._lock:
            edition = self._seen(version).edition
            with self.step(label, field):
                save(change(edition))
            return self.current()

    @contextmanager
    def step(self, label: str, field: str = "") -> Iterator[None]:
        """Whatever is saved meanwhile becomes one step to undo."""
        with self._lock:
            self.current()
            before = self._stamps
            yield
            documents = self._read().documents
            with self._recording() as history:
                history.record(documents, label, field, documents.keys() - before.keys())

    def travel(self, version: str, way: Literal["undo", "redo"]) -> Snapshot:
        with self._lock:
            documents, history = self._seen(version).documents, self.history
            position = history.at + (1 if way == "redo" else -1)
            if position in range(len(history.steps)):
                step = history.steps[max(position, history.at)]
                gone = step.removed if way == "redo" else step.created
                save(documents.with_files(history.files_at(position)).without(*gone))
                history.arrive(position, self._read().documents)
            return self.current()

    def resume(self) -> Snapshot:
        """After a layout was cancelled. The version is new, so that the page asks again."""
        with self._lock:
            self.current()
            self._resumptions += 1
            return self._read()

    def _seen(self, version: str) -> Snapshot:
        if (snapshot := self.current()).version != version:
            raise OutdatedError
        return snapshot

    def _read(self) -> Snapshot:
        self._stamps = stamps_of(self.folder)
        version = digest(self._stamps, self._resumptions)[:16]
        self._snapshot = Snapshot(self.folder, version, lambda: self._snapshot)
        return self._snapshot

    @contextmanager
    def _recording(self) -> Iterator[History]:
        """A folder that cannot be written still opens; saving an edit then says why it fails."""
        with suppress(OSError, Problem):
            self.history.load()  # A second studio may have added to it.
            yield self.history


def stamps_of(folder: Path) -> Stamps:
    """Without builds, hidden files, and the marks that a spreadsheet leaves beside an open file."""
    stamps = {}
    for parent, folders, files in os.walk(folder):
        home = Path(parent).relative_to(folder)
        folders[:] = sorted(n for n in folders if n[0] != "." and home / n != Path(OUTPUT))
        for name in sorted(name for name in files if not name.startswith((".", "~$"))):
            with suppress(OSError):
                status = Path(parent, name).stat()
                stamps[(home / name).as_posix()] = status.st_mtime_ns, status.st_size
    return stamps
