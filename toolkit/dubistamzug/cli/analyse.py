"""`dubistamzug analyse`"""

from dataclasses import asdict
from pathlib import Path

import click

from dubistamzug.cli import console
from dubistamzug.cli.options import edition_argument, format_option, pack_option


@click.command("analyse")
@edition_argument
@pack_option
@format_option
@click.option(
    "--report",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a page with maps and plots.",
)
def command(
    edition: str | None, packs: tuple[str, ...], output_format: str, report: Path | None
) -> None:
    """Work out how well the network plays.

    Gives the exact trips between the cards, the playing time, the bottlenecks, and the new links
    that would help most. Packs named with --pack are shuffled into the base deck.

    \b
    Example:
      dubistamzug analyse austria --report balance.html
    """
    from dubistamzug.api.analyse import analyse_loaded
    from dubistamzug.cli.reports import analysis_text
    from dubistamzug.edition.load import load_edition

    loaded = load_edition(edition, packs)
    analysis = analyse_loaded(loaded, report)
    if output_format == "json":
        console.show_json(asdict(analysis))
    else:
        console.show(analysis_text(loaded.edition, analysis))
        console.show_findings(analysis.findings)
    if report:
        console.say(f"Wrote {report}")
