"""`dubistamzug build`"""

import os
import re
import signal
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import dubistamzug
from dubistamzug.cli import console
from dubistamzug.cli.options import edition_argument, pack_option
from dubistamzug.findings import Problem

if TYPE_CHECKING:
    from dubistamzug.api.build import Build

PROCESSES = min(os.cpu_count() or 1, 4)
_NUMBER = r"([-+]?\d*\.?\d+)"


class _PieceName(click.Choice[str]):
    """Loads the registry, and with it all drawing code, only to list its names or refuse one."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @property
    def choices(self) -> tuple[str, ...]:  # type: ignore[override]
        from dubistamzug.pieces.registry import PIECES

        return tuple(PIECES)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        """Takes any name. A build fails on an unknown one, and only then is `check` asked."""
        return str(value)

    def check(self, names: Sequence[str]) -> None:
        for name in names:
            try:
                super().convert(name, None, None)
            except click.BadParameter as error:
                raise click.BadParameter(error.message, param_hint="'--only'") from None


def _read_offset(_: click.Context, __: click.Parameter, text: str | None) -> object:
    if text is None:
        return None
    match = re.fullmatch(f"{_NUMBER} *[,; ] *{_NUMBER}", text.strip())
    if not match or any(abs(float(number)) > 10 for number in match.groups()):
        raise click.BadParameter("write millimetres right and down, each at most 10, as in 1.5,-2")
    return float(match[1]), float(match[2])


def printer_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """The options for printing at home."""
    options = (
        click.option(
            "--paper",
            type=click.Choice(["a4", "a3", "letter"], case_sensitive=False),
            help="Your paper.",
        ),
        click.option(
            "--card-size",
            type=click.Choice(["standard", "small"]),
            help="Cards of 63 x 88 mm, or small ones of 44 x 63 mm.",
        ),
        click.option(
            "--sets",
            type=click.IntRange(1, 40),
            metavar="N",
            help="Print this many games together, each with its number on its cards.",
        ),
        click.option(
            "--flip",
            type=click.Choice(["long", "short", "fold"]),
            help="The edge your printer flips on, or fold-over sheets if it prints one side only.",
        ),
        click.option(
            "--back-offset",
            metavar="X,Y",
            callback=_read_offset,
            help="Millimetres to move the backs right and down, as read from calibration.pdf.",
        ),
        click.option(
            "--ink-saving/--full-ink", default=None, help="Leave out large areas of colour."
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command("build", short_help="Make the game: PDFs to print, and the website.")
@edition_argument
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The output folder. [default: output/<edition>]",
)
@click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="TARGET",
    help="home, shop, site, meinspiel, mpc, tgc, tts, or your own. May be repeated. "
    "[default: home, shop, site]",
)
@click.option(
    "--only",
    multiple=True,
    type=_PieceName(),
    help="One piece. May be repeated.",
)
@click.option(
    "--card",
    "cards",
    multiple=True,
    metavar="ID",
    help="Only this card, by its id or name, into output/<edition>-cards. May be repeated.",
)
@pack_option
@click.option("--lang", metavar="CODE", help="The printed language. [default: the edition's first]")
@click.option("--strict", is_flag=True, help="Run every preflight check, and let warnings fail.")
@printer_options
@click.option("--image-url", metavar="ADDRESS", help="Where the tts images will be hosted.")
def command(**options: Any) -> None:
    """Check an edition and make the game from it.

    EDITION is a folder or a bundled name. It defaults to the current folder if that holds an
    edition.toml, and else to austria.

    \b
    Examples:
      dubistamzug build
      dubistamzug build --target home --paper letter --lang en
      dubistamzug build --target home --paper a3 --card-size small --sets 6
      dubistamzug build my-edition --target shop --strict
    """
    # Being told to stop then tidies up, as Ctrl+C does.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        result = dubistamzug.build(progress=console.say, processes=PROCESSES, **options)
    except Problem as problem:
        _PieceName().check(options["only"])
        console.show_findings(problem.findings)
        console.say("Nothing was built; any earlier output is as it was.")
        raise click.exceptions.Exit(1) from None
    finally:
        signal.signal(signal.SIGTERM, usual)
    console.show_findings(result.findings)
    console.show("\n".join(_summary(result)))


def _summary(result: "Build") -> list[str]:
    by_folder: dict[str, list[str]] = {}
    for file in result.files:
        folder = file.part.partition(":")[0]
        by_folder.setdefault(folder, []).append(file.path.removeprefix(f"{folder}/"))
    lines = [f"{'Already up to date' if result.unchanged else 'Made'} in {result.folder}:"]
    width = max(map(len, by_folder), default=0) + 1
    for folder, names in by_folder.items():
        tops = names if len(names) <= 4 else dict.fromkeys(re.sub("/.*", "/", n) for n in names)
        listing = ", ".join(tops) if len(tops) <= 9 and folder != "site" else f"{len(names)} files"
        lines.append(f"  {folder + '/':{width}}  {listing}")
    if changed := result.replaced:
        named = ", ".join(changed) if len(changed) <= 6 else f"{len(changed)} files to print"
        lines.append(f"Changed since the last build: {named}.")
        lines.append(
            "Given a copy of a printed build, `dubistamzug reprint` makes only the changes."
        )
    paths = [file.path for file in result.files if file.part != "site"]
    if first := next((path for path in paths if path.endswith("/calibration.pdf")), None):
        lines.append(f"Print {result.folder / first} first, on both sides and at actual size.")
        lines.append("It shows whether the cards' backs will land behind their faces.")
    elif first := next((path for path in paths if path.endswith("home/board-front.pdf")), None):
        lines.append(f"Print page 1 of {result.folder / first} first, and check its ruler.")
    if "site" in by_folder:
        lines.append(f"To play now, open {result.folder / 'site/play/index.html'} in a browser.")
    return lines
