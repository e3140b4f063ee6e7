"""The guide's settings are accepted, and its workflow builds the folder that it uploads."""

import re
import shlex
from pathlib import Path

import pytest

from dubistamzug.checks.site import check_site
from dubistamzug.edition.load import load_edition
from support.editions import write_edition
from support.manual import run

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "publishing.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("table", re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL), ids=len)
def test_the_settings_shown_are_sound(tmp_path, table):
    with (write_edition(tmp_path) / "edition.toml").open("a", encoding="utf-8") as file:
        file.write(table)
    edition, findings = load_edition(tmp_path)
    assert edition.settings.site.url or edition.settings.site.access_code
    assert [*findings, *check_site(edition)] == []


def test_the_workflow_builds_what_it_uploads(tmp_path, monkeypatch):
    workflow = (DOCS / "pages.yml").read_text(encoding="utf-8")
    values = {"$EDITION": str(write_edition(tmp_path / "tal", languages=["de"]))}
    command = shlex.split(re.search("run: dubistamzug (.*)", workflow)[1])
    arguments = [values.get(w, w).replace("$RUNNER_TEMP", str(tmp_path)) for w in command]
    # A secret that is not set arrives as an empty variable.
    monkeypatch.setenv("DUBISTAMZUG_ACCESS_CODE", "")
    result = run(*arguments)
    assert result.status == 0, result.stderr
    uploaded = tmp_path / re.search(r"path: \$\{\{ runner.temp \}\}/(.*)", workflow)[1]
    assert (uploaded / "downloads" / "rules.pdf").is_file()
