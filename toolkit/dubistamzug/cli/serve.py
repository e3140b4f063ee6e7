"""`dubistamzug serve`"""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dubistamzug.cli import console
from dubistamzug.cli.options import edition_argument, pack_option, port_option
from dubistamzug.findings import fails

if TYPE_CHECKING:
    from dubistamzug.api.serve.preview import Preview


@click.command("serve", short_help="Preview the site and every card while you edit.")
@edition_argument
@pack_option
@port_option
def command(edition: str | None, packs: tuple[str, ...], port: int | None) -> None:
    """Show the site on this computer, with a proof view of the board and every card.

    Whenever you save a source file, the page in your browser follows. If the sources are broken,
    the page shows why and keeps the last good build. Ctrl+C stops it.

    \b
    Example:
      dubistamzug serve austria
    """
    from dubistamzug.api.serve import serve
    from dubistamzug.edition.documents.locate import find_edition

    folder = find_edition(edition).resolve()
    with suppress(KeyboardInterrupt):
        serve(folder, packs, port, partial(_show_address, folder), _report)


def _show_address(folder: Path, address: str) -> None:
    console.show(f"Site:    {address}\nProof:   {address}proof/\nEdition: {folder}")
    console.say("Watching for saved files. Ctrl+C stops.")


def _report(preview: "Preview") -> None:
    site, findings, _ = preview.state
    # Errors come last, where the eye falls.
    console.show_findings(sorted(findings, key=lambda finding: finding.severity == "error"))
    if not fails(findings):
        console.say("Built.")
    else:
        console.say("Not built: the last good build stays." if site else "Not built.")
