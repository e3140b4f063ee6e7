"""`dubistamzug reprint`"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dubistamzug.cli import console
from dubistamzug.cli.build import PROCESSES, printer_options
from dubistamzug.cli.options import edition_argument, pack_option
from dubistamzug.edition.spelling import counted

if TYPE_CHECKING:
    from dubistamzug.api.reprint.selection import Reprint

_PATH = click.Path(path_type=Path)


@click.command("reprint", short_help="Say what has changed since a build, and make only that.")
@edition_argument
@click.option(
    "--since",
    required=True,
    type=_PATH,
    metavar="DIR",
    help="The output folder, or the manifest.json, of the build that was printed.",
)
@click.option(
    "--out",
    type=_PATH,
    metavar="DIR",
    help="The output folder. [default: output/<edition>-reprint]",
)
@click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="TARGET",
    help="One of the earlier build's targets. May be repeated. [default: all of them]",
)
@pack_option
@printer_options
def command(
    edition: str | None,
    since: Path,
    out: Path | None,
    targets: tuple[str, ...],
    packs: tuple[str, ...],
    **printer: Any,
) -> None:
    """Say what has changed since an earlier build, and make only what must be printed again.

    Language, paper and printer are those of the earlier build, unless you name others.

    \b
    Example:
      dubistamzug reprint my-edition --since first-printing --target home
    """
    from dubistamzug.api.build.request import Request, print_settings
    from dubistamzug.api.reprint import reprint

    request = Request(targets, packs=packs, print_settings=print_settings(**printer))
    result = reprint(edition, since, out, request, console.say, PROCESSES)
    console.show_findings(result.findings)
    sections = {
        "What has changed": result.changes,
        "Old and new together": result.fit,
        f"Print again, from {result.folder}": list(_pieces(result)),
        "How sure this is": result.caveats,
    }
    console.show_sections(sections)
    if not result.pieces:
        console.show("Nothing needs to be printed again.")


def _pieces(result: "Reprint") -> Iterator[str]:
    for piece in result.pieces:
        yield piece.place + (f", {counted(piece.sheets, 'sheet')}" if piece.sheets else "")
        by_reason: dict[str, list[str]] = {}
        for item, reason in piece.changes:
            by_reason.setdefault(reason, []).append(item)
        for reason, items in by_reason.items():
            yield f"  {', '.join(items)}: {reason}"
    for path, sheets, apart in result.gathered:
        yield f"Or print {path}: all these cards on {counted(sheets, 'sheet')} in place of {apart}."
