"""What the studio hands out for a part of the game, and what it says beforehand."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from dubistamzug.edition.editing.tables import edit_table, table_of
from dubistamzug.edition.load import read_draft
from dubistamzug.studio.edits.actions import set_effects
from dubistamzug.studio.library import AUSTRIA
from dubistamzug.studio.text_gaps import text_gaps
from support.editions import write_pack
from support.printed import text_of
from support.studio import saved

pytestmark = pytest.mark.slow


def ordered(page, folder):
    """The names in the zip, the order sheet's text, and the steps."""
    page.get_by_role("button", name="Dateien erstellen").click()
    with page.expect_download() as started:
        page.get_by_role("link", name="Alles als ZIP").click()
    with zipfile.ZipFile(io.BytesIO(started.value.path().read_bytes())) as archive:
        sheet = " ".join(text_of(folder / archive.extract("order-sheet.pdf", folder)).split())
        return set(archive.namelist()), sheet, page.locator(".instructions").inner_text()


def test_a_pack_goes_to_the_shop_with_its_box_and_an_order_sheet(page, studio, tmp_path):
    write_pack(studio.folder / "packs/outings")
    page.visit("finish")
    page.get_by_role("radio", name="Druckerei").check()
    expect(page.get_by_label("Mit einer Faltschachtel")).to_be_checked()
    expect(page.get_by_label("Beschnitt des Spielplans")).to_have_count(0)
    names, sheet, steps = ordered(page, tmp_path)
    assert names == {"order-sheet.pdf", "packs/outings.pdf", "pack-boxes/outings.pdf"}
    assert all(word in sheet for word in ("63 × 88 mm", "Spielkartenkarton", "QR-Code"))
    assert "Spielplan" not in sheet + steps and "Würfel" not in steps


def test_a_board_alone_is_ordered_without_a_word_of_cards(page, studio, tmp_path):
    page.visit("finish")
    page.get_by_role("radio", name="Druckerei").check()
    page.get_by_label("Was?").select_option("board")
    names, sheet, steps = ordered(page, tmp_path)
    assert names == {"order-sheet.pdf", "board-front.pdf", "board-back.pdf"}
    assert "Graupappe" in sheet and "Karte" not in sheet
    assert "Kante" in steps and "Würfel" not in steps


def test_printing_in_another_language_names_the_untranslated_cards(page, studio):
    studio.edit("set_card", deck="", card="hof", cells={"text_en": ""})
    page.visit("finish")
    saved(page)
    page.get_by_role("radio", name="Selbst").check()
    page.get_by_label("Sprache").select_option("en")
    expect(page.locator(".gap")).to_contain_text("in einer anderen Sprache gedruckt (1): Hof")
    page.get_by_label("Was?").select_option("board")
    expect(page.locator(".gap")).to_have_count(0)


def test_a_stock_text_that_a_change_left_behind_is_named():
    austria = read_draft(AUSTRIA).edition
    assert not any(text_gaps(austria).values())
    place, card = austria.places[0], austria.actions[0]
    cells = {place.origin.line: {"text_de": "Da gibt es Bären."}}
    rewritten = read_draft(
        edit_table(austria.documents, table_of(austria, "places"), changed=cells)
    )
    gaps = text_gaps(rewritten.edition)
    assert gaps["de"] == []
    assert gaps["en"] == [{"cause": "left_behind", "part": "location-cards", "owner": place.name}]
    stronger = read_draft(set_effects(austria, card.id, [{"do": "add", "count": 5}])).edition
    assert [(g["cause"], g["owner"]) for g in text_gaps(stronger)["de"]] == [
        ("other_effect", card.id)
    ]
