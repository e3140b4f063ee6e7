import os
import subprocess
import sys

import click
import pytest

from dubistamzug.cli.main import toolkit
from dubistamzug.version import __version__
from support.editions import STATIONS, write_edition
from support.manual import run


def command(*arguments, cwd=None, **environment):
    return subprocess.run(
        [sys.executable, "-m", "dubistamzug", *arguments],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def every_command(parent=toolkit, words=()):
    yield words, parent
    if isinstance(parent, click.Group):
        context = click.Context(parent, **parent.context_settings)
        for name in parent.list_commands(context):
            yield from every_command(parent.get_command(context, name), (*words, name))


def test_every_help_has_an_example_of_its_command():
    commands = dict(every_command())
    assert {("build",), ("reprint",), ("pack", "new")} < set(commands)
    for words, found in commands.items():
        assert "Example" in found.help
        assert " ".join(("dubistamzug", *words)) in found.help


def test_help_loads_no_heavy_library():
    imported = command("--help", PYTHONPROFILEIMPORTTIME="1").stderr
    heavy = ("numpy", "reportlab", "shapely", "pandas", "jinja2", "PIL")
    assert "click" in imported
    assert [name for name in heavy if f" {name}\n" in imported] == []


def test_version_and_shell_completion():
    assert command("--version").stdout == f"dubistamzug, version {__version__}\n"
    typed = {"COMP_WORDS": "dubistamzug build --only ru", "COMP_CWORD": "3"}
    assert command(_DUBISTAMZUG_COMPLETE="bash_complete", **typed).stdout == "plain,rules\n"


@pytest.mark.parametrize("wrong", [("--back-offset", "left"), ("--only", "lid"), ("--colour",)])
def test_a_wrong_call_exits_with_2(wrong):
    assert run("build", *wrong).status == 2


@pytest.mark.slow
def test_a_build_shows_progress_and_says_what_to_print_first(tmp_path):
    valley = write_edition(tmp_path / "Mein schönes Tal")
    result = command("build", "--target", "home", "--back-offset", "-1.5,2", cwd=valley)
    assert result.returncode == 0
    assert "home: location-cards" in result.stderr
    assert "calibration.pdf first" in result.stdout
    assert (valley / "output/Mein schönes Tal/home/location-cards.pdf").is_file()
    assert command("preflight", "output", cwd=valley).stdout == "No fault in 7 files.\n"


def test_a_broken_edition_exits_with_1_even_on_an_ascii_console(tmp_path):
    valley = write_edition(tmp_path / "Täler", stations=STATIONS.replace("47.22", "nördlich"))
    result = command("build", cwd=valley, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stdout) == (1, "")
    assert "stations.csv:8: error" in result.stderr
    assert "Traceback" not in result.stderr
    assert "Nothing was built" in result.stderr
