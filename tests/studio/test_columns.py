import io

import openpyxl
import pytest
from playwright.sync_api import expect

from dubistamzug.studio.edits.card_columns import pasted_sheet
from support.editions import small_edition
from support.studio import drop, paste, saved

PUPILS = [
    ("Kind", "Mein Lieblingsplatz", "Was ich dort mag"),
    ("Lena", "Moos", "Da gibt es Frösche."),
    ("Jonas", "Omas Garten", "Die Marillen sind süß!"),
]


def cells(rows):
    return "\n".join(map("\t".join, rows))


@pytest.mark.parametrize(
    ("rows", "has_headings", "roles", "is_guessed"),
    [
        (PUPILS, True, ["", "name", "text_de"], True),
        ([("Ausflüge der 4b",), (), *PUPILS], True, ["", "name", "text_de"], True),
        (PUPILS[1:], False, ["", "name", "text_de"], True),
        (
            [("Burg", "Eck", "Alt."), ("Turm", "Au", "")],
            False,
            ["name", "station", "text_de"],
            True,
        ),
        ([("Burg",), ("Turm", "Hoch.")], False, ["name", "text_de"], True),
        ([("Burg", "47,2", "11,5")], False, ["name", "lat", "lon"], True),
        ([("Burg",), ("Turm",)], False, ["name"], True),
        ([("Ort", "Text", "Notiz"), ("Burg", "Alt.", "")], True, ["name", "text_de"], False),
        ([("Ort", "Bildrechte"), ("Burg", "Oma")], True, ["name", ""], True),
    ],
)
def test_columns_are_guessed_and_only_headings_are_trusted(
    tmp_path, rows, has_headings, roles, is_guessed
):
    assert pasted_sheet(small_edition(tmp_path), cells(rows))[2:] == (
        has_headings,
        roles,
        is_guessed,
    )


def test_a_station_that_is_looked_up_gives_the_place_no_position(studio, monkeypatch):
    def locator(_):
        return lambda rows, _: [(47.21, 11.56) if r["name"] == "Moos Hbf" else None for r in rows]

    monkeypatch.setattr("dubistamzug.importers.lookup.places.locator_for", locator)
    studio.edit("paste_cards", deck="", text="Ort\tBahnhof\nTherme\tMoos Hbf")
    assert (studio.edition.places[-1].station, studio.edition.places[-1].position) == ("moos", None)


def test_the_author_says_which_column_is_what(page, studio):
    book = openpyxl.Workbook()
    for row in [("Ausflüge der 4b",), *PUPILS]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    page.goto(f"{studio.address}#{studio.folder.name}/cards")
    before = (studio.folder / "places.csv").read_bytes()
    dialog, take = page.get_by_role("dialog"), page.get_by_role("button", name="Karten übernehmen")

    page.wait_for_selector(".selected")
    paste(page, cells(PUPILS))
    dialog.get_by_role("button", name="Abbrechen").click()
    expect(dialog).to_have_count(0)
    assert (studio.folder / "places.csv").read_bytes() == before

    drop(page.locator(".stage"), {"Klasse.xlsx": file.getvalue()})
    dialog.get_by_label("Spalte 2").select_option("")
    expect(take).to_be_disabled()
    dialog.get_by_label("Spalte 1").select_option("name")
    dialog.get_by_label("Spalte 2").select_option("name")
    dialog.get_by_label("Spalte 3").select_option(label="Text (Englisch)")
    take.dblclick()
    expect(page.get_by_text("2 neue Karten")).to_be_visible()
    saved(page)
    assert [(place.name, dict(place.text)) for place in studio.edition.places[-2:]] == [
        ("Moos", {"en": "Da gibt es Frösche."}),
        ("Omas Garten", {"en": "Die Marillen sind süß!"}),
    ]
    assert b"Lena" not in (studio.folder / "places.csv").read_bytes()
