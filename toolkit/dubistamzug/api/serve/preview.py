"""The last good state of an edition as a site, each file made when a browser asks for it."""

import secrets
import threading
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from dubistamzug.api.build.website import download_jobs, downloads
from dubistamzug.api.build.workers import run_job
from dubistamzug.api.serve import proof
from dubistamzug.api.validate import inspect
from dubistamzug.edition.load import Source
from dubistamzug.findings import Finding, Problem
from dubistamzug.pieces.design import Design
from dubistamzug.site.downloads import Download
from dubistamzug.site.files import add_pages
from dubistamzug.site.info.site import Site
from dubistamzug.site.play.page import play_files


class State(NamedTuple):
    """`site` is None until the edition has been sound once."""

    site: Site | None
    findings: tuple[Finding, ...]
    version: str


class Preview:
    def __init__(self, source: Source, packs: Sequence[str | Path] = ()) -> None:
        self.state = State(None, (), "")
        self.source, self._packs = source, packs
        self.is_open = True
        # The PDF library serves one thread at a time.
        self._making = threading.Lock()

    def refresh(self) -> None:
        """Reads the sources again. If they are broken, only the findings change."""
        site: Site | None
        try:
            edition, layout, findings = inspect(self.source, self._packs)
            languages = edition.settings.languages
            site = lazy_site([Design.of(edition, layout, c) for c in languages])
            for language in site.languages:
                proof.add_pages(language)
        except Problem as problem:
            site, findings = self.state.site, problem.findings
        self.state = State(site, findings, secrets.token_hex(8))

    def close(self) -> None:
        """Releases the browsers that wait for another version."""
        self.is_open = False

    def file(self, site: Site, path: str) -> bytes | None:
        with self._making:
            return site.files.get(path)


def lazy_site(designs: Sequence[Design]) -> Site:
    """With the web game and the downloads. Only one thread at a time may ask it for files."""
    site = Site(designs, _downloads)
    add_pages(site)
    game = cache(partial(play_files, designs))
    for name in ("play/index.html", "play/offline.js"):
        site.files.add(name, partial(lambda name: game()[name], name))
    return site


def _downloads(design: Design) -> list[Download]:
    return downloads(download_jobs(design), run_job, design)
