"""Follows a page of the manual as a reader would, so that its commands cannot go stale.

- A block with `title="path"` is saved as that file; with `append` too, it is added to it.
- Each line of an `sh` block is run, unless the block is marked `skip`.
- Each line of a `text` block that comes next must appear in the output; "…" stands for anything.
"""

import re
import shlex
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from click.testing import CliRunner

from dubistamzug.cli import build, reprint
from dubistamzug.cli.main import toolkit

ROOT = Path(__file__).resolve().parents[2]

_BLOCK = re.compile(r"^( *)```(\w*)([^\n]*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


class Run(NamedTuple):
    command: str
    stdout: str
    stderr: str
    status: int = 0


def run(*arguments, cwd=None):
    """Runs `dubistamzug` in this process, which has its libraries loaded already."""
    words = [str(argument) for argument in arguments]
    # A test process has threads, so a build could not fork and each worker would load them anew.
    with (
        chdir(cwd or "."),
        patch.object(build, "PROCESSES", 1),
        patch.object(reprint, "PROCESSES", 1),
    ):
        done = CliRunner().invoke(toolkit, words, catch_exceptions=False)
    return Run(shlex.join(["dubistamzug", *words]), done.stdout, done.stderr, done.exit_code)


def run_apart(*arguments, cwd=None):
    """Runs `dubistamzug` in a process of its own."""
    words = [str(argument) for argument in arguments]
    command = [sys.executable, "-X", "utf8", "-m", "dubistamzug", *words]
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    return Run(shlex.join(["dubistamzug", *words]), done.stdout, done.stderr, done.returncode)


def commands(page):
    """The words of each command on the page, skipped ones included."""
    return [words for kind, _, body in _blocks(page) if kind == "sh" for words in _lines(body)]


def follow(page, folder, before=None):
    """Returns the runs. `before(words, folder)` may prepare what the page leaves to its reader."""
    folder, runs, output = Path(folder), [], None
    for kind, marks, body in _blocks(page):
        if title := re.search(r'title="([^"]+)"', marks):
            _save(folder / title[1], body, "append" in marks.split())
        elif kind == "text" and output is not None:
            _expect(body, output)
        output = None
        for words in _lines(body) if kind == "sh" and "skip" not in marks.split() else ():
            if words[0] == "cd":
                folder /= words[1]
                continue
            assert words[0] == "dubistamzug", f"{page} runs {words[0]}; mark its block `sh skip`"
            if before:
                before(words, folder)
            runs.append(done := run(*words[1:], cwd=folder))
            output = (output or "") + done.stdout + done.stderr
            assert done.status == 0, f"{done.command} failed:\n{output}"
    assert runs, f"{page} has no commands"
    return runs


def _blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for indent, kind, marks, body in _BLOCK.findall(text):
        yield kind, marks, re.sub(f"(?m)^{indent}", "", body)


def _lines(body):
    lines = body.replace("\\\n", " ").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def _save(path, body, append):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a" if append else "w", encoding="utf-8") as file:
        file.write(body)


def _expect(shown, output):
    printed = " ".join(output.replace("\\", "/").split())
    for line in shown.splitlines():
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in line.split("…"))
        assert re.search(pattern, printed), f"the page shows {line!r}, but the output is:\n{output}"
