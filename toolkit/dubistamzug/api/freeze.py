"""Freezes an edition's layout, so that later builds match the boards already printed."""

from pathlib import Path
from typing import NamedTuple

from dubistamzug.api.earlier_boards import earlier_board
from dubistamzug.api.validate import checked_edition
from dubistamzug.cartography import Layout
from dubistamzug.cartography.composing import lay_out_afresh, lay_out_changes
from dubistamzug.cartography.inputs import LayoutInputs
from dubistamzug.cartography.lock import Lock, lock_text, read_lock
from dubistamzug.checks.layout import check_layout
from dubistamzug.checks.lock import check_overrides
from dubistamzug.edition.assets import LOCK_FILE
from dubistamzug.edition.documents.folder import inside
from dubistamzug.edition.editing.saving import save
from dubistamzug.edition.model import Edition
from dubistamzug.edition.spelling import quoted
from dubistamzug.findings import Code, Finding, Origin, Problem, fails

REVISION_KEPT = Code(
    "revision-kept", "warning", "A different network was frozen under the same board revision."
)
BOARD_REDRAWN = Code("board-redrawn", "info", "`freeze` says how much of the board it has redrawn.")
BOARD_KEPT = Code("board-kept", "info", "`freeze` kept the board that was frozen before.")


class Frozen(NamedTuple):
    """`written` is False if board.lock was already up to date."""

    path: Path
    written: bool
    findings: tuple[Finding, ...]


def freeze(source: str | Path | None = None, *, anew: bool = False) -> Frozen:
    """Writes board.lock into the edition's folder. One that is up to date is left as it is.

    Changes are fitted into a board that is frozen already, unless it is to be laid out `anew`.
    """
    edition, found = checked_edition(source)
    findings = [*found, *check_overrides(edition)]
    if fails(findings):
        raise Problem(*findings)
    assert edition.folder
    path = inside(edition.folder, LOCK_FILE)
    inputs, lock = LayoutInputs.of(edition), read_lock(edition)
    if lock and lock.inputs == inputs and (not anew or lock.layout == lay_out_afresh(edition)):
        return Frozen(path, False, (*findings, *check_layout(edition, lock.layout)))
    if lock and lock.inputs.revision == inputs.revision and not lock.inputs.is_same_board(inputs):
        findings.append(
            REVISION_KEPT.at(
                edition.origin("board", "revision"),
                f"the network has changed, but the board is still revision {inputs.revision}",
                "If the old board was printed, raise `revision` under [board] and freeze again.",
            )
        )
    updated = lay_out_changes(edition, lock) if lock and not anew else None
    layout = updated or lay_out_afresh(edition)
    files = {LOCK_FILE: lock_text(inputs, layout).encode()}
    if lock:
        findings.append(_what_moved(edition, lock, layout, is_new=updated is None))
        home, earlier = earlier_board(edition, lock)
        files |= earlier
        message = f"the board that was frozen before is kept in {home}"
        hint = "Build that folder with --only board to print it again; delete it if not needed."
        findings.append(BOARD_KEPT.at(Origin(LOCK_FILE), message, hint))
    save(edition.documents.with_files(files))
    return Frozen(path, True, (*findings, *check_layout(edition, layout)))


def _what_moved(edition: Edition, lock: Lock, layout: Layout, is_new: bool) -> Finding:
    was = lock.layout
    moved = [
        i
        for i, stop in layout.stops.items()
        if i in was.stops and stop.square != was.stops[i].square
    ]
    squares = f"{len(moved)} of the old stations" if moved else "no station"
    hint = "Print the location cards again." if moved else ""
    if is_new:
        message = f"the whole board is laid out anew, and {squares} changed grid square"
        return BOARD_REDRAWN.at(Origin(LOCK_FILE), message, hint)
    near = {end for line in {*layout.lines} ^ {*was.lines} for end in (line.a, line.b)}
    names = ", ".join(
        quoted(s.name)
        for s in edition.stations
        if s.id in near or layout.labels[s.id] != was.labels.get(s.id)
    )
    redrawn = f"is redrawn only at {names}" if names else "stays as it was"
    message = f"the board {redrawn}, and {squares} changed grid square"
    return BOARD_REDRAWN.at(
        Origin(LOCK_FILE), message, f"{hint} `freeze --anew` lays all of it out anew.".strip()
    )
