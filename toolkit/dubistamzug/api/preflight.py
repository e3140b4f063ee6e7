"""Checks finished files against their target."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from dubistamzug.edition.documents.folder import Folder
from dubistamzug.edition.documents.toml_file import SETTINGS_FILE
from dubistamzug.edition.targets import SITE, Target, load_target, own_targets, target_names
from dubistamzug.findings import Code, Finding, Origin, Problem
from dubistamzug.press.paper import UNPRINTABLE
from dubistamzug.press.preflight import check_pdf, check_png
from dubistamzug.press.preflight.limits import Limits

NOTHING_TO_CHECK = Code("nothing-to-check", "error", "`preflight` found no PDF or PNG file.")


def limits_of(target: Target) -> Limits:
    cards = target.cards
    pages_a_card = 1 if cards.sides == "separate" else 2
    deck_sizes = cards.deck_sizes if target.files == "pdf" else ()
    return Limits(
        for_press=target.files == "pdf",
        card=(cards.width, cards.height),
        bleed=cards.bleed,
        safe=cards.safe,
        paper_margin=UNPRINTABLE if target.files == "sheets" else 0,
        deck_pages=tuple(size * pages_a_card for size in deck_sizes),
        **asdict(target.limits),
    )


def preflight(
    path: Path, target: str | None = None, progress: Callable[[str], None] = lambda message: None
) -> dict[Path, list[Finding]]:
    """Every check, on a file or on all in a folder but a website."""
    here = Folder(Path())
    own = own_targets(here, []) if here.has(SETTINGS_FILE) else {}
    found = (file for file in sorted(path.rglob("*")) if SITE not in file.relative_to(path).parts)
    candidates = found if path.is_dir() else [path]
    files = [f for f in candidates if f.is_file() and f.suffix.lower() in (".pdf", ".png")]
    if not files:
        message = "there is no PDF or PNG file here" if path.exists() else "this does not exist"
        hint = "Name a file or folder that `build` wrote, such as output/austria/shop."
        raise Problem(NOTHING_TO_CHECK.at(Origin(str(path)), message, hint))
    results = {}
    for file in files:
        data = file.read_bytes()
        name, spec = load_target(target or _likely_target(file, data, target_names(own)), own)
        if file.suffix.lower() == ".png":
            results[file] = check_png(data, str(file), limits_of(spec), spec.dpi)
        else:
            progress(f"Checking {file} for {name}")
            results[file] = check_pdf(data, str(file), limits_of(spec))
    return results


def _likely_target(file: Path, data: bytes, known: list[str]) -> str:
    """The target that a folder above the file is named after; else a guess from its content."""
    # Not further up, where /home would name a target.
    nearby = (folder.name for folder in file.resolve().parents[:-2][:4])
    guess = (
        "mpc" if file.suffix.lower() == ".png" else "shop" if b"/OutputIntent" in data else "home"
    )
    return next((name for name in nearby if name in known), guess)
