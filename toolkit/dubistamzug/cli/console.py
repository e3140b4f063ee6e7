"""Results go to standard output; progress and messages to standard error."""

import io
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from dubistamzug.edition.spelling import counted
from dubistamzug.findings import Finding

if TYPE_CHECKING:
    from dubistamzug.importers.network import Notes

_COLOURS = {"error": "red", "warning": "yellow", "info": "cyan"}

# An author's text must not be able to steer the terminal.
_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160)) if code != 10}


def survive_any_locale() -> None:
    """A console that cannot show a letter gets its escape, not a crash."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(message: str) -> None:
    """Progress, or any other message that is not the result."""
    click.echo(message.translate(_CONTROLS), err=True)


def show(result: str) -> None:
    click.echo(result.translate(_CONTROLS))


def show_json(result: object) -> None:
    click.echo(json.dumps(_rounded(result), indent=2))


def show_findings(findings: Iterable[Finding], err: bool = True) -> None:
    for finding in findings:
        label = f"{finding.severity} [{finding.code}]"
        coloured = click.style(label, fg=_COLOURS[finding.severity], bold=True)
        click.echo(str(finding).translate(_CONTROLS).replace(label, coloured, 1), err=err)


def show_sections(sections: Mapping[str, Sequence[str]]) -> None:
    """Each heading that has any lines, with those indented below it."""
    for heading, lines in sections.items():
        if lines:
            show("\n  ".join([f"{heading}:", *lines]))


def show_notes(notes: "Notes") -> None:
    show_sections({"Kept": notes.kept, "Dropped": notes.dropped, "Guessed": notes.guessed})
    show_findings(notes.findings)


def report_findings(findings: Sequence[Finding], output_format: str, all_clear: str) -> None:
    """Findings as a command's result, closed by their count or by `all_clear`."""
    if output_format == "json":
        show_json({"findings": [asdict(finding) for finding in findings]})
        return
    show_findings(findings, err=False)
    counts = Counter(finding.severity for finding in findings if finding.severity != "info")
    tally = (counted(count, severity) for severity, count in sorted(counts.items()))
    show(", ".join(tally) or all_clear)


@contextmanager
def progress() -> Iterator[Callable[[str, float], None]]:
    """A bar on a terminal; elsewhere a line for each step, and for each tenth of a long one."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Starting", total=1)
            yield lambda step, share: bar.update(task, description=step, completed=share)
        return
    said = set()

    def tell(step: str, share: float) -> None:
        if (line := f"{int(share * 10 + 1e-9) * 10:3}% {step}") not in said:
            said.add(line)
            say(line)

    yield tell


def _rounded(value: object) -> object:
    """Six decimals, so that the last bits of a sum do not differ from machine to machine."""
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_rounded, value))
    return round(value, 6) + 0.0 if isinstance(value, float) else value
