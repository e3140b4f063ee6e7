"""The README and the guides work as written, and no link in the manual is dead."""

import json
import re

import pikepdf
import pytest

import dubistamzug
from support.manual import ROOT, follow
from support.printed import text_of

LETTER = (216, 279)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def sheet_sizes(pdf):
    """In whole millimetres, the shorter side first."""
    with pikepdf.open(pdf) as document:
        boxes = (pikepdf.Rectangle(page.mediabox) for page in document.pages)
        return {
            tuple(sorted(round(side / 72 * 25.4) for side in (b.width, b.height))) for b in boxes
        }


@pytest.mark.slow
def test_the_readmes_commands(tmp_path):
    runs = {run.command: run for run in follow("README.md", tmp_path)}
    rules = tmp_path / "output/austria/en/home/rules.pdf"
    assert "action cards" in text_of(rules).lower()
    assert sheet_sizes(rules) == {LETTER}
    pack = text_of(tmp_path / "output/austria/home/packs/tirol-extra.pdf")
    assert "Tirol" in pack
    assert "Steiermark" not in pack
    assert "179 stations, 260 links, 70 cards" in runs["dubistamzug analyse my-austria"].stdout
    cut = {station.name for station in dubistamzug.load(tmp_path / "stmk").stations}
    assert "Graz" in cut
    assert "Linz" not in cut


@pytest.mark.slow
def test_the_printing_guides_commands(tmp_path):
    runs = follow("docs/printing.md", tmp_path)
    austria = tmp_path / "output/austria"
    assert sheet_sizes(austria / "home/location-cards.pdf") == {LETTER}
    assert "https://example.org/zug/" in (austria / "tts/save.json").read_text(encoding="utf-8")
    assert {
        size for pdf in austria.glob("meinspiel/location*.pdf") for size in sheet_sizes(pdf)
    } == {(65, 97)}
    (for_a_class,) = (run for run in runs if "--sets" in run.command)
    assert "6 sets take 15 sheets of A3" in for_a_class.stdout + for_a_class.stderr


@pytest.mark.slow
def test_the_board_guides_commands(tmp_path):
    follow("docs/board.md", tmp_path)
    home = tmp_path / "output/my-edition/home"
    assert "Innsbruck" in text_of(home / "board-front.pdf")
    assert "Innsbruck" not in text_of(home / "board-back.pdf")
    lock = json.loads((tmp_path / "my-edition/board.lock").read_bytes())
    assert len(lock["stations"]) == 179


@pytest.mark.slow
def test_the_balance_guides_commands(tmp_path):
    analysis, simulation = follow("docs/balance.md", tmp_path)
    assert re.search(r"hardest first.*\n +Bezau +4\.41", analysis.stdout)
    assert "Bezau" in (tmp_path / "balance.html").read_text(encoding="utf-8")
    assert "Games: 200, players: 4, simple variant with A, B" in simulation.stdout


@pytest.mark.slow
def test_the_publishing_guides_addresses_exist(tmp_path):
    follow("docs/publishing.md", tmp_path)
    guide = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    addresses = re.findall(r"^\| `([a-z]+/)`", guide, re.MULTILINE)
    assert {"rules/", "places/", "play/"} <= set(addresses)
    site = tmp_path / "output/austria/site"
    assert [path for path in addresses if not (site / path / "index.html").is_file()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", text):
        linked = page.parent / (file or page.name)
        assert linked.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8").lower())
            assert anchor in {re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings}


def test_the_readme_names_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
