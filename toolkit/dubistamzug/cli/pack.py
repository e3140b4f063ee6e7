"""The `pack` commands."""

from pathlib import Path
from typing import Literal

import click

from dubistamzug.cli import console
from dubistamzug.cli.options import read_columns
from dubistamzug.edition.spelling import counted

edition_option = click.option(
    "--edition",
    metavar="EDITION",
    help="A folder or a bundled name.  [default: the current folder, else austria]",
)


@click.group("pack")
def command() -> None:
    """Make and list packs of more cards for a printed board.

    \b
    Example:
      dubistamzug pack new tirol --region Tirol
    """


@command.command("new")
@click.argument("name")
@edition_option
@click.option(
    "--region",
    "regions",
    metavar="R",
    multiple=True,
    help="Propose stations that have no card, from this region or several.",
)
@click.option(
    "--from",
    "table",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Take the places from your own table or geodata. Names are enough.",
)
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="OURS=YOURS",
    callback=read_columns,
    help="Which of its columns holds name, station, lat, lon, text_de and so on. May be repeated.",
)
@click.option("--crs", default="", help="The system of its coordinates, if they are not degrees.")
@click.option(
    "--count",
    type=click.IntRange(1, 5000),
    default=18,
    show_default=True,
    help="The most stations to propose.",
)
@click.option(
    "--as",
    "form",
    type=click.Choice(["csv", "xlsx"], case_sensitive=False),
    help="The pack's table as text, or as an Excel workbook.  [default: csv]",
)
def new(
    name: str,
    edition: str | None,
    regions: tuple[str, ...],
    table: Path | None,
    columns: dict[str, str],
    crs: str,
    count: int,
    form: Literal["csv", "xlsx"] | None,
) -> None:
    """Start a pack that builds at once.

    It goes into the edition's packs folder, or for a bundled edition into the current folder.
    Run it again to take a changed table into the same pack.

    \b
    Examples:
      dubistamzug pack new tirol --region Tirol
      dubistamzug pack new castles --from castles.xlsx --as xlsx
    """
    if regions and table:
        raise click.UsageError("Give --region or --from, not both.")
    if columns and not table:
        raise click.UsageError("--column names a column of the table that --from gives.")
    from dubistamzug.api.pack import new_pack

    made = new_pack(
        name,
        edition,
        region=",".join(regions),
        table=table,
        crs=crs,
        columns=columns,
        count=count,
        form=form,
    )
    width = max(len(card.name) for card in made.cards)
    for card in made.cards:
        distance = "at" if card.distance is None else f"{card.distance:.1f} km from"
        where = "" if card.name == card.station and not table else f"{distance} {card.station}"
        console.show(f"  {card.name:{width}}  {where}".rstrip())
    console.show_findings(made.findings)
    here = Path.cwd()
    folder = made.folder.relative_to(here) if made.folder.is_relative_to(here) else made.folder
    build = ["dubistamzug", "build", *filter(None, [edition]), "--pack", str(folder)]
    written = folder / ("places.csv" if (folder / "places.csv").exists() else "places.xlsx")
    console.show(f"Wrote {counted(len(made.cards), 'card')} to {written}.")
    console.show("Edit that file as you like, then make the cards:")
    console.show(f"  {' '.join(map(_for_a_shell, build))} --only packs --target home")


@command.command("list")
@edition_option
def list_(edition: str | None) -> None:
    """Show the edition's packs, and yours in the current folder.

    \b
    Example:
      dubistamzug pack list
    """
    from dubistamzug.api.pack import list_packs

    rows: list[tuple[str, ...]] = [("Pack", "Mark", "Places", "Actions", "Board", "Title")]
    for source, title, pack, has_errors in list_packs(edition):
        counts = len(pack.places), sum(card.copies for card in pack.actions), pack.board_revision
        remark = "  (has errors: run validate)" if has_errors else ""
        rows.append((source, pack.mark, *map(str, counts), title + remark))
    if len(rows) == 1:
        console.show("There are no packs yet. Start one with: dubistamzug pack new NAME")
        return
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        console.show("  ".join(map(str.ljust, row, widths)).rstrip())


def _for_a_shell(word: str) -> str:
    """Double quotation marks work on Windows too."""
    return f'"{word}"' if " " in word else word
