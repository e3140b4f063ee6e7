"""Finds the cards and pages that differ from an earlier build's, and makes only those."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from dubistamzug.api.build.as_sheets import gathered
from dubistamzug.api.build.job import Job, OutputFile
from dubistamzug.api.build.manifest import ORDER_SHEET, BuiltFile, Facts, Printing
from dubistamzug.api.build.order import make_order_sheet
from dubistamzug.api.build.printing import fingerprints
from dubistamzug.api.build.workers import run_job
from dubistamzug.api.reprint.changes import card_reason, with_words
from dubistamzug.api.reprint.earlier import EarlierBuild
from dubistamzug.findings import Finding
from dubistamzug.pieces.kinds import Board, Booklet, Deck
from dubistamzug.press.comparison import Difference, differences, only_pages

_BY_FINGERPRINT = (
    "Without the earlier files, a change too small to see counts as well. Nothing was overlooked."
)
_BY_FILE = "Without the earlier files, their pages cannot be compared, so pieces are made whole."
_TEST_SHEET = "calibration.pdf"
"""It is no part of the game, so a change to it needs no reprint."""


class Change(NamedTuple):
    """`item` is a card's name, or a sheet or page of the whole piece, such as "sheet 4"."""

    item: str
    reason: str


class Reprinted(NamedTuple):
    """`place` names its files. `sheets` counts office paper, and is 0 for other printers."""

    place: str
    sheets: int
    changes: tuple[Change, ...]


class Gathered(NamedTuple):
    """A file with the changed cards of several decks, and the sheets that they take apart."""

    path: str
    sheets: int
    apart: int


@dataclass
class Reprint:
    """`changes`, `fit` and `caveats` are sentences."""

    folder: Path
    changes: list[str] = field(default_factory=list)
    fit: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    pieces: list[Reprinted] = field(default_factory=list)
    gathered: list[Gathered] = field(default_factory=list)
    files: tuple[BuiltFile, ...] = ()
    findings: tuple[Finding, ...] = ()


@dataclass
class Selection:
    """For one target's folder. What it finds is added to `result`."""

    earlier: EarlierBuild
    printing: Printing
    facts: Facts
    folder: str
    result: Reprint

    def needed(self, whole: Mapping[Job, Sequence[OutputFile]]) -> dict[str, list[OutputFile]]:
        """The files to print again, by their part."""
        chosen: dict[Job, list[OutputFile]] = {}
        for job, made in whole.items():
            files = [file for file in made if file.name != _TEST_SHEET]
            if isinstance(job.entry, Deck):
                chosen |= self._cards(job, files)
            elif pages := [part for file in files if (part := self._pages(job, file))]:
                chosen[job] = pages
        parts = {job.part: files for job, files in chosen.items()}
        target = next((job.target for job in chosen), None)
        if target and target.order_sheet and target.files == "pdf":
            parts[ORDER_SHEET] = [make_order_sheet(chosen)]
        if target and target.files == "sheets":
            parts |= self._gathered({job: files for job, files in chosen.items() if job.cards})
        return parts

    def _differences(self, job: Job, file: OutputFile) -> list[Difference]:
        """Fingerprints settle what is the same. What they leave is compared by its looks."""
        path, is_whole = f"{self.folder}/{file.name}", not self.earlier.manifest.is_reprint
        if is_whole and self.earlier.checksum(path) == hashlib.sha256(file.data).hexdigest():
            return []
        noted = self.printing.parts.get(f"{self.folder}:{job.part}", {}).get(file.name, {})
        now = fingerprints(file)
        doubtful = [area for area in file.areas if noted.get(area.label) != now[area.label]]
        if doubtful and is_whole and (old := self.earlier.file(path)):
            return list(differences(old, file.data, doubtful))
        if doubtful and (noted or self.earlier.checksum(path)):
            self.result.caveats.append(_BY_FINGERPRINT if noted else _BY_FILE)
        return list(map(Difference, doubtful))

    def _cards(self, job: Job, files: Sequence[OutputFile]) -> dict[Job, list[OutputFile]]:
        found: dict[str, Difference] = {}
        for seen in (seen for file in files for seen in self._differences(job, file)):
            found.setdefault(seen.area.label, seen)
        if not found:
            return {}
        if job.target.files == "png":  # Picked from the whole deck, they keep their numbers.
            made = [file for file in files if file.areas[0].label in found]
            place = f"{self.folder}/{job.name}/"
        else:
            made = run_job(job := replace(job, cards=tuple(found)))
            place = " and ".join(f"{self.folder}/{file.name}" for file in made)
        old = self.printing.facts
        changes = (Change(n, card_reason(n, old, self.facts, seen)) for n, seen in found.items())
        self.result.pieces.append(Reprinted(place, _sheets(job, made[0]), tuple(changes)))
        return {job: made}

    def _pages(self, job: Job, file: OutputFile) -> OutputFile | None:
        found = sorted(self._differences(job, file), key=lambda seen: int(seen.area.label))
        if not found:
            return None
        pages = {seen.area.page for seen in found}
        if file.two_sided:
            pages |= {page ^ 1 for page in pages}
        is_booklet = isinstance(job.entry, Booklet)
        noun = "page" if is_booklet else "sheet" if len(fingerprints(file)) > 1 else ""
        is_bound = is_booklet and job.target.files == "pdf"
        if len(pages) < file.pages and not is_bound:
            file = replace(file, data=only_pages(file.data, pages), pages=len(pages))
        reason = "the map has changed" if isinstance(job.entry, Board) else ""
        changes = dict.fromkeys(
            Change(f"{noun} {seen.area.label}" if noun else "all of it", with_words(reason, seen))
            for seen in found
        )
        place = f"{self.folder}/{file.name}"
        self.result.pieces.append(Reprinted(place, _sheets(job, file), tuple(changes)))
        return file

    def _gathered(self, decks: Mapping[Job, Sequence[OutputFile]]) -> dict[str, list[OutputFile]]:
        if len(decks) < 2:
            return {}
        file, apart = gathered(list(decks)), sum(_sheets(j, files[0]) for j, files in decks.items())
        if (sheets := _sheets(next(iter(decks)), file)) >= apart:
            return {}
        self.result.gathered.append(Gathered(f"{self.folder}/{file.name}", sheets, apart))
        return {"cards": [file]}


def _sheets(job: Job, file: OutputFile) -> int:
    return file.sheets if job.target.files == "sheets" else 0
