"""Solves an edition's trips exactly, and tells how it will play."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from dubistamzug.checks.balance import check_pack_balance, out_of_range
from dubistamzug.edition.load import Loaded, load_edition
from dubistamzug.findings import Code, Origin, Problem
from dubistamzug.game.analysis.balance import balance_of
from dubistamzug.game.analysis.result import Analysis
from dubistamzug.game.analysis.study import study
from dubistamzug.game.options import Options, cards_in_play, playable_board
from dubistamzug.game.solver.trip_matrix import solve_trips
from dubistamzug.report import report_page

REPORT_NAME = Code("report-name", "error", "The report's file is not named like a web page.")


def analyse(
    source: str | Path | None = None,
    packs: Sequence[str | Path] = (),
    *,
    report: str | Path | None = None,
) -> Analysis:
    """The base deck's balance, with `packs` shuffled in. `report` names an HTML file to write."""
    return analyse_loaded(load_edition(source, packs), report)


def analyse_loaded(loaded: Loaded, report: str | Path | None = None) -> Analysis:
    edition = loaded.edition
    if report is not None and Path(report).suffix.lower() not in (".html", ".htm"):
        # This also keeps a slip of the hand from overwriting one of the edition's files.
        message = "the report is a web page, so its name must end in .html"
        raise Problem(REPORT_NAME.at(Origin(str(report)), message, "Try --report balance.html."))
    board, places = playable_board(edition), cards_in_play(edition)
    balance = balance_of(board, solve_trips(board, Options.of(edition.settings)))
    findings = (
        *loaded.findings,
        *out_of_range(edition, places, balance),
        *check_pack_balance(edition, edition.chosen_packs),
    )
    analysis = replace(study(edition, places, balance), findings=findings)
    if report is not None:
        page = report_page(edition, analysis)
        Path(report).parent.mkdir(parents=True, exist_ok=True)
        Path(report).write_bytes(page.encode())
    return analysis
