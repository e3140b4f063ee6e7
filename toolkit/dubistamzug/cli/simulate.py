"""`dubistamzug simulate`"""

import os
import re
import sys
from contextlib import ExitStack
from dataclasses import asdict
from typing import Any

import click

from dubistamzug.cli import console
from dubistamzug.cli.options import edition_argument, format_option, pack_option

LEVELS = ("easy", "medium", "hard")
MOST_CORES = 61  # Windows can wait for no more processes.


def _letters(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> str:
    letters = re.sub(r"[\s,+]", "", "".join(given)).upper()
    if set(letters) - set("ABCDEF"):
        raise click.BadParameter("the extensions are A, B, C, D, E and F, as in --with A,B")
    if {"E", "F"} <= set(letters):
        raise click.BadParameter("E and F do not combine; leave out one of them")
    return letters


def _levels(_context: click.Context, _option: click.Parameter, given: str) -> list[str]:
    levels = given.lower().replace(",", " ").split()
    if not levels or set(levels) - set(LEVELS):
        raise click.BadParameter("the levels are easy, medium and hard, as in --bots hard,easy")
    return levels


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MOST_CORES)


@click.command("simulate", context_settings={"show_default": True})
@edition_argument
@click.option(
    "--players", metavar="N", type=click.IntRange(1, 6), help="4, or the edition's most if fewer."
)
@click.option("--games", metavar="N", type=click.IntRange(1), default=1000, help="Games to play.")
@click.option(
    "--with", "extensions", metavar="A,B", multiple=True, callback=_letters, help="Extensions."
)
@click.option("--blind", is_flag=True, help="Play the blind variant.")
@click.option(
    "--bots",
    metavar="LEVELS",
    default="hard",
    callback=_levels,
    help="easy, medium or hard; or one for each seat, with commas.",
)
@click.option("--seed", metavar="N", default=0, help="The same seed gives the same result.")
@click.option("--cores", metavar="N", type=click.IntRange(1, MOST_CORES), help="All, unless given.")
@pack_option
@format_option
def command(edition: str | None, cores: int | None, output_format: str, **choices: Any) -> None:
    """Let bots play whole games.

    Gives the length of a game, the wins by seat, the stuck turns and each action card's worth,
    with 95% confidence intervals.

    \b
    Example:
      dubistamzug simulate austria --players 4 --games 500 --with A,C
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from dubistamzug.api.simulate import simulate
    from dubistamzug.cli.reports import simulation_text

    if choices["players"] and len(choices["bots"]) not in (1, choices["players"]):
        raise click.BadParameter("name one level, or one for each player", param_hint="--bots")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True), refresh_per_second=4)
    task = bar.add_task("Playing", total=choices["games"])
    with ExitStack() as shown:

        def advance(games: int) -> None:
            if not bar.live.is_started:  # Only now, so that no empty bar precedes an error.
                shown.enter_context(bar)
            bar.advance(task, games)

        simulation = simulate(edition, workers=cores or _cores(), progress=advance, **choices)
    if output_format == "json":
        console.show_json(asdict(simulation))
    else:
        console.show(simulation_text(simulation))
