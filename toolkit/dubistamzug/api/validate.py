"""Reads an edition and runs every check on it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dubistamzug.api.trial import try_drawing
from dubistamzug.cache import cached
from dubistamzug.cartography import Layout, lay_out
from dubistamzug.checks.balance import PACK_BALANCE, check_balance
from dubistamzug.checks.cards import check_cards
from dubistamzug.checks.content import check_content
from dubistamzug.checks.content.translations import for_printing
from dubistamzug.checks.layout import check_layout
from dubistamzug.checks.lock import check_lock
from dubistamzug.checks.pack_fit import check_pack_fit
from dubistamzug.checks.site import check_site
from dubistamzug.edition.attempt import attempt
from dubistamzug.edition.decks.packs import PACK_FILE
from dubistamzug.edition.documents.toml_file import SETTINGS_FILE
from dubistamzug.edition.ground import load_ground
from dubistamzug.edition.load import Draft, Loaded, Source, read_draft
from dubistamzug.edition.model import Edition
from dubistamzug.edition.slices import bare, blank, without_files
from dubistamzug.edition.targets import load_target
from dubistamzug.findings import Finding, Origin, Problem, fails
from dubistamzug.pieces.design import labelled
from dubistamzug.pieces.registry import PIECES

MOST_OF_A_KIND = 100
"""In one file. More would only bury the other findings."""


class Inspection(NamedTuple):
    edition: Edition
    layout: Layout
    findings: tuple[Finding, ...]


def validate(source: Source = None, packs: Sequence[str | Path] = ()) -> tuple[Finding, ...]:
    """Everything there is to say about an edition and its packs; errors are returned too."""
    if source is None and not packs and Path(PACK_FILE).is_file():
        # In a pack's folder, "no problems" must not be about some other cards.
        owner = Path.cwd().parent.parent
        source, packs = owner if (owner / SETTINGS_FILE).is_file() else None, ["."]
    try:
        edition, layout, findings = _with_slow_checks(run_fast_checks(read_draft(source, packs)))
    except Problem as problem:
        return problem.findings
    if not fails(findings):
        findings = in_order([*findings, *try_drawing(edition, layout)])
    others = {pack.origin.file for pack in edition.packs if packs and pack.id not in edition.chosen}
    return tuple(f for f in findings if not _is_pack_balance(f) or f.file not in others)


def inspect(
    source: Source = None, packs: Sequence[str | Path] = (), *, strict: bool = False
) -> Inspection:
    """An edition that is fit to be built, with its layout and warnings; otherwise Problem."""
    return run_slow_checks(run_fast_checks(read_draft(source, packs)), strict)


def run_fast_checks(draft: Draft, layout_of: Callable[[Edition], Layout] = lay_out) -> Inspection:
    """The first half of `inspect`: enough to start drawing while the slow checks run."""
    edition, warnings = _check_files(draft)
    findings = list(warnings)
    with attempt(findings):
        findings += check_lock(edition)
        if not fails(findings):
            return Inspection(edition, layout_of(edition), tuple(findings))
    others = (f for f in _check_cards_and_balance(edition, findings) if not _is_pack_balance(f))
    raise Problem(*in_order([*findings, *others]))


def run_slow_checks(begun: Inspection, strict: bool, language: str | None = None) -> Inspection:
    """`language` is the one that is printed, if not the first."""
    found = [f for f in _with_slow_checks(begun).findings if not _is_pack_balance(f)]
    findings = for_printing(begun.edition, language or begun.edition.settings.languages[0], found)
    if fails(findings, strict):
        raise Problem(*findings)
    return begun._replace(findings=findings)


def checked_edition(source: Source = None, packs: Sequence[str | Path] = ()) -> Loaded:
    """Like `inspect`, for work that needs neither the board's layout nor its balance."""
    edition, warnings = _check_files(read_draft(source, packs))
    findings = in_order([*warnings, *check_card_faces(edition, warnings)])
    if fails(findings):
        raise Problem(*findings)
    return Loaded(edition, findings)


def _check_files(draft: Draft) -> Loaded:
    findings = [*draft.findings, *check_content(draft), *_check_named_files(draft)]
    findings += check_site(draft.edition)
    if fails(findings):
        raise Problem(*in_order([*findings, *check_card_faces(draft.edition, findings)]))
    return Loaded(draft.edition, tuple(findings))


def _with_slow_checks(begun: Inspection) -> Inspection:
    edition, layout, so_far = begun
    located = replace(without_files(edition), settings_file=edition.settings_file)
    return Inspection(edition, layout, _slow_findings(located, layout, so_far))


@cached
def _slow_findings(
    edition: Edition, layout: Layout, so_far: Sequence[Finding]
) -> tuple[Finding, ...]:
    layouts = (labelled(edition, layout, code) for code in edition.settings.languages)
    distinct = {id(each): each for each in layouts}.values()
    slow = [
        *(f for each in distinct for f in cached(check_layout)(_without_texts(edition), each)),
        *check_pack_fit(edition, layout),
        *_check_cards_and_balance(edition, so_far),
    ]
    return in_order([*so_far, *slow])


def _check_cards_and_balance(edition: Edition, so_far: Sequence[Finding]) -> list[Finding]:
    balance: list[Finding] = []
    with attempt(balance):  # First, since its tables are large, and a build's memory grows.
        balance += cached(check_balance)(_without_texts(edition))
    return [*check_card_faces(edition, so_far), *balance]


def _without_texts(edition: Edition) -> Edition:
    """Keeps the packs, and the settings' lines for findings to name."""
    packs = tuple(blank(pack) for pack in edition.packs)
    file = edition.settings_file
    return replace(bare(edition), packs=packs, chosen=edition.chosen, settings_file=file)


def _is_pack_balance(finding: Finding) -> bool:
    return finding.code == PACK_BALANCE.name


def _check_named_files(draft: Draft) -> list[Finding]:
    targets = draft.edition.assets.targets
    findings = [*draft.asset_findings, *load_ground(draft.edition).findings]
    for name in targets:
        with attempt(findings):
            load_target(name, targets, PIECES)
    return findings


def check_card_faces(edition: Edition, so_far: Sequence[Finding]) -> list[Finding]:
    """Cards are tried out in the edition's wording, so that must be sound."""
    faulty = {Origin(f.file, f.line) for f in so_far if f.severity == "error"}
    if any(str(origin.file).startswith("wording/") for origin in faulty):
        return []
    return [f for f in check_cards(edition) if Origin(f.file, f.line) not in faulty]


def in_order(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """File by file and line by line, each once, and no flood of one kind."""
    files = {file: rank for rank, file in enumerate(dict.fromkeys(f.file for f in findings))}
    ordered = sorted(dict.fromkeys(findings), key=lambda f: (files[f.file], f.line or 0))
    totals = Counter((finding.file, finding.code) for finding in ordered)
    seen: Counter[tuple[str | None, str]] = Counter()
    kept = []
    for finding in ordered:
        kind = finding.file, finding.code
        seen[kind] += 1
        if seen[kind] == MOST_OF_A_KIND < totals[kind]:
            more = f" (and {totals[kind] - MOST_OF_A_KIND} more like it in this file)"
            kept.append(replace(finding, message=finding.message + more))
        elif seen[kind] <= MOST_OF_A_KIND:
            kept.append(finding)
    return tuple(kept)
