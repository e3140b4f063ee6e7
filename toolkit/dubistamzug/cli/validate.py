"""The `validate` command."""

import click

from dubistamzug.cli import console, options
from dubistamzug.findings import fails


@click.command("validate")
@options.edition_argument
@options.pack_option
@click.option("--strict", is_flag=True, help="Let warnings fail too.")
@options.format_option
def command(edition: str | None, packs: tuple[str, ...], strict: bool, output_format: str) -> None:
    """Check an edition and its packs, and explain every problem.

    \b
    Example:
      dubistamzug validate austria --strict
    """
    from dubistamzug.api.validate import validate

    findings = validate(edition, packs)
    console.report_findings(findings, output_format, "No problems found.")
    if fails(findings, strict):
        raise click.exceptions.Exit(1)
