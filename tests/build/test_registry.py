"""A piece is one entry, and draws from its slice exactly what it would draw from everything."""

from dataclasses import replace

import pytest

from dubistamzug.api.build.plan import jobs_for
from dubistamzug.api.build.workers import run_job
from dubistamzug.api.validate import inspect
from dubistamzug.edition.targets import load_target
from dubistamzug.graphics import Scene, Style, Text
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.kinds import Printout, Sheets
from dubistamzug.pieces.registry import PIECES
from support.building import make, refusal
from support.editions import write_edition, write_pack
from support.folders import files_in
from support.printed import text_of


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    folder = write_edition(tmp_path_factory.mktemp("registry") / "valley", actions=True)
    write_pack(folder / "packs/outings")
    return folder


@pytest.mark.parametrize("name", PIECES)
def test_a_slice_holds_all_that_its_piece_shows(valley, name):
    edition, layout, _ = inspect(valley)
    design, target = Design.of(edition, layout, "en"), load_target("shop")[1]
    (job,) = jobs_for(replace(target, pieces=(name,)), design, edition.settings.print, False)
    assert run_job(job) == run_job(replace(job, design=design)) != []


def test_one_entry_adds_a_piece_to_every_format(valley, tmp_path, monkeypatch):
    def draw(design, fmt):
        text = Text(design.edition.places[0].name, 20, 20, Style(design.fonts.text, 12))
        return [Printout("order-sheet", [Scene(*fmt.paper, [text], fmt.bleed)])]

    monkeypatch.setitem(PIECES, "poster", Sheets(reads=lambda design: design.bare, draw=draw))
    (tmp_path / "images.toml").write_text('format = 1\nfiles = "png"\ndpi = 72', encoding="utf-8")
    make(valley, out := tmp_path / "out", "home", "shop", tmp_path / "images.toml", only=["poster"])
    made = ["home/order-sheet.pdf", "images/order-sheet/01.png", "shop/order-sheet.pdf"]
    assert [path for path in files_in(out) if "/" in path] == made
    assert text_of(out / made[0]).split() == ["Au"]


def test_a_piece_without_an_entry_is_refused(valley, tmp_path):
    (target := tmp_path / "odd.toml").write_text('format = 1\npieces = ["rule"]', encoding="utf-8")
    assert refusal(valley, tmp_path / "out", target) == {"bad-setting"}
    assert refusal(valley, tmp_path / "out", "home", only=["poster"]) == {"nothing-to-build"}
