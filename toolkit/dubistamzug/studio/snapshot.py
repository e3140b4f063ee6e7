"""An edition as it stood at one moment, drawn as far as its faults allow."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from dubistamzug.cache import digest
from dubistamzug.cartography import Layout, LayoutInputs, lay_out, update_layout
from dubistamzug.cartography.composing import lay_out_changes
from dubistamzug.cartography.lock import Lock, read_lock
from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.load import Draft, read_draft
from dubistamzug.edition.model import Edition
from dubistamzug.edition.settings import Settings
from dubistamzug.edition.slices import bare
from dubistamzug.findings import NOWHERE, Code, Finding, Problem
from dubistamzug.pieces.design import Design
from dubistamzug.studio.layouts import lay_out_apart

NO_BOARD = Code("studio-no-board", "error", "The studio has no line to draw a board from.")
CANCELLED = Code("studio-cancelled", "error", "Laying the board out was cancelled.")

_LAYOUTS_KEPT = 8
_layouts: dict[str, Layout] = {}
_fitting_in = threading.Lock()
_bare_designs: dict[str, Design] = {}
"""The latest in each language."""


class OutdatedError(Exception):
    """The page has not yet seen the files as they are now."""


class Snapshot:
    """`refusal` says why the folder cannot be read at all; the edition is then empty.

    `latest` gives the edition's newest snapshot, so that work for an older one can be given up.
    """

    def __init__(
        self, folder: Path, version: str, latest: Callable[[], "Snapshot | None"] = lambda: None
    ) -> None:
        self.version = version
        self.is_cancelled = False
        self.draft: Draft | None = None
        self._latest = latest
        self.refusal: tuple[Finding, ...] = ()
        self._designs: dict[str, Design] = {}
        try:
            self.draft = read_draft(folder)
            self.edition = self.draft.edition
        except Problem as problem:
            self.refusal = problem.findings
            nothing = Documents(name=folder.name, folder=folder)
            self.edition = Edition(folder.name, folder, Settings(), (), (), (), documents=nothing)
        self.documents = self.edition.documents

    @cached_property
    def lock(self) -> Lock | None:
        try:
            return read_lock(self.edition)
        except Problem:
            return None

    @cached_property
    def drawable(self) -> Edition:
        """Without the stations that no line serves yet, and the cards that have no station."""
        edition = self.edition
        stations = tuple(station for station in edition.stations if edition.modes_at[station.id])
        served = {station.id for station in stations}
        return replace(
            edition,
            stations=stations,
            places=tuple(place for place in edition.places if place.station in served),
            assets=edition.assets if self.lock else replace(edition.assets, lock=None),
        )

    @cached_property
    def is_as_frozen(self) -> bool:
        """Cards aside, which change nothing but the weight of a name."""
        now = LayoutInputs.of(self.drawable)
        return self.lock is not None and replace(self.lock.inputs, cards=now.cards) == now

    @property
    def has_other_network(self) -> bool:
        """Than the frozen board, whatever revision the settings name."""
        if self.lock is None:
            return False
        now = replace(LayoutInputs.of(self.drawable), revision=self.lock.inputs.revision)
        return not self.lock.inputs.is_same_board(now)

    @cached_property
    def layout_key(self) -> str:
        """Typing a card's name or an imprint leaves it the same, and so keeps the layout."""
        edition = bare(self.drawable)
        settings = replace(edition.settings, site=Settings().site, cards=Settings().cards)
        stations = sorted({place.station for place in edition.places})
        return digest(replace(edition, places=(), settings=settings), stations)

    @property
    def layout(self) -> Layout:
        """A frozen board that has been changed is shown as it would be frozen next."""
        if not self.drawable.stations:
            raise Problem(NO_BOARD.at(NOWHERE, "no line can be drawn", "Mend the errors first."))
        if known := _layouts.get(self.layout_key):
            return known
        layout = _layouts[self.layout_key] = self._lay_out()
        for key in list(_layouts)[:-_LAYOUTS_KEPT]:
            _layouts.pop(key, None)
        return layout

    def sketch(self, inputs: LayoutInputs, earlier: Layout) -> Layout | None:
        """The changes fitted into an earlier board, to show while a whole new layout is made."""
        if self.lock or self.layout_key in _layouts or not self.drawable.stations:
            return None
        return update_layout(self.drawable, inputs, earlier)

    def _lay_out(self) -> Layout:
        if self.is_as_frozen:
            return lay_out(self.drawable)
        with _fitting_in:
            changed = self.lock and lay_out_changes(self.drawable, self.lock)
        return changed or lay_out_apart(self.drawable, self._check_still_wanted)

    def _check_still_wanted(self) -> None:
        latest = self._latest() or self
        if latest.layout_key != self.layout_key:
            raise OutdatedError
        if latest.is_cancelled:
            message, hint = "laying the board out was cancelled", "Carry on, or undo the change."
            raise Problem(CANCELLED.at(NOWHERE, message, hint))

    def language(self, wanted: str) -> str:
        languages = self.edition.settings.languages
        return wanted if wanted in languages else languages[0]

    def design(self, language: str = "") -> Design:
        code = self.language(language)
        if code not in self._designs:
            self._designs[code] = Design.of(self.drawable, self.layout, code)
        return self._designs[code]

    def bare(self, language: str = "") -> Design:
        """The same object while only cards' texts and photos change, so its artwork is kept."""
        new = self.design(language).bare
        old = _bare_designs.get(new.words.language)
        if (
            old
            and old.layout is new.layout
            and (old.edition, old.words) == (new.edition, new.words)
        ):
            return old
        _bare_designs[new.words.language] = new
        return new
