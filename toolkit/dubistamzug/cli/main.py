"""The `dubistamzug` command. Each subcommand is a module that defines `command`."""

import atexit
import gc
import os
from typing import Any

import click

from dubistamzug.cli import (
    analyse,
    build,
    console,
    enrich,
    export,
    freeze,
    new,
    pack,
    preflight,
    reprint,
    serve,
    simulate,
    studio,
    translate,
    validate,
)
from dubistamzug.findings import Problem
from dubistamzug.version import __version__


class _Toolkit(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order of adding, which is that of use."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Problem as problem:
            console.show_findings(problem.findings)
        except BrokenPipeError:
            raise
        except OSError as error:
            console.say(f"error: {error.filename or 'a file'}: {error.strerror or error}")
            console.say("  Check that it exists, that you may use it, and that the disk has room.")
        raise click.exceptions.Exit(1)


@click.group("dubistamzug", cls=_Toolkit, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="dubistamzug")
def toolkit() -> None:
    """Make the board game "Du bist am Zug" from stations and routes.

    \b
    Example:
      dubistamzug build
    """


for module in (
    studio,
    build,
    reprint,
    validate,
    analyse,
    simulate,
    serve,
    pack,
    new,
    enrich,
    translate,
    export,
    freeze,
    preflight,
):
    toolkit.add_command(module.command)


def main() -> None:
    # The matrices are small, so numpy's own threads would only slow its start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Drawing makes millions of small tuples, so Python's default of 700 collects far too often.
    gc.set_threshold(500_000)
    # Nor is there any need to search them for cycles once the process is ending.
    atexit.register(gc.freeze)
    console.survive_any_locale()
    toolkit(prog_name="dubistamzug")
