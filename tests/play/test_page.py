"""What the build puts into the page."""

import gzip
import re
from dataclasses import replace

import numpy as np

from dubistamzug.cartography import lay_out
from dubistamzug.edition.wording import PLACEHOLDER, bundled_wording
from dubistamzug.graphics import Scene
from dubistamzug.pieces.board import board_layers
from dubistamzug.press.raster import render
from dubistamzug.site.play.artwork import in_patches
from dubistamzug.site.play.page import FOLDER, play_files
from support.editions import STATIONS, small_edition
from support.playing import key, visit, write_game
from support.web import DESKTOP


def test_the_page_is_small_and_the_same_every_time(design, game_file, tmp_path):
    page = game_file.read_bytes()
    assert len(gzip.compress(page, 6)) < 400_000
    assert write_game(design.edition, design.layout, tmp_path).read_bytes() == page


def test_locked_card_texts_stay_out(design, game_file):
    edition = design.edition
    site = replace(edition.settings.site, access_code="geheim", lock=("downloads",))
    locked = replace(edition, settings=replace(edition.settings, site=site))
    page = play_files([replace(design, edition=locked)])["play/index.html"].decode()
    for place in (edition.places[0], edition.packs[0].places[0]):
        assert place.text["de"] in game_file.read_text(encoding="utf-8")
        assert place.text["de"] not in page


def test_patches_draw_the_same_board(design):
    layers = list(board_layers(design, relief_dpi=0).values())
    whole, patched = (
        np.asarray(render(Scene(design.layout.width, design.layout.height, items), 50), dtype=int)
        for items in (layers, [in_patches(layer) for layer in layers])
    )
    assert in_patches(layers[0]) != layers[0]
    assert (np.abs(whole - patched).max(axis=2) > 64).mean() < 1e-4


def test_both_languages_have_all_the_wording_that_the_scripts_ask_for():
    german, english = (
        {
            k: set(PLACEHOLDER.findall(v))
            for k, v in bundled_wording(code).items()
            if k[:5] == "play."
        }
        for code in ("de", "en")
    )
    assert german == english
    scripts = "".join(file.read_text(encoding="utf-8") for file in FOLDER.rglob("*.js"))
    groups = "|".join({key.split(".")[1] for key in english})
    asked = set(re.findall(rf'"((?:{groups})\.[a-z_.]+)"', scripts))
    assert len(asked) > 100
    assert [k for k in asked if not {f"play.{k}", f"play.{k}.one"} & english.keys()] == []


def test_names_and_title_follow_the_chosen_language(browser, tmp_path):
    header, *rows = STATIONS.splitlines()
    stations = "\n".join([f"{header},name_it", *(f"{r},San {r.split(',')[1]}" for r in rows)])
    titles = {"de": "Du bist am Zug", "it": "Tocca a te"}
    edition = small_edition(tmp_path, stations=stations, languages=["de", "it"], title=titles)
    file = write_game(edition, lay_out(edition), tmp_path / "site")
    with visit(browser, edition, f"{file.as_uri()}?lang=de", DESKTOP) as visitor:
        page = visitor.page
        visitor.press(key("quick"))
        assert "San " not in page.text_content("#table")
        visitor.press(key("menu"))
        page.select_option(key("language"), "it")
        assert "Tocca a te" in page.text_content("#bar")
        assert page.text_content(".ticket b").startswith("San ")
