"""An author's work, clicked in a real browser."""

import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from dubistamzug import validate
from dubistamzug.api.simulate import simulate
from dubistamzug.edition.editing.saving import replace_file
from dubistamzug.edition.load import load_edition
from dubistamzug.findings import fails
from support.printed import text_of
from support.studio import drop, paste, photo, saved, station
from support.web import serious_axe_findings

pytestmark = pytest.mark.slow

expect.set_options(timeout=30_000)


def click(page, name, role="button"):
    page.get_by_role(role, name=name).last.click()


def download(page, path):
    with page.expect_download() as started:
        click(page, "Alles als ZIP", "link")
    started.value.save_as(path)
    with zipfile.ZipFile(path) as archive:
        archive.extractall(path.with_suffix(""))
    return path.with_suffix("")


def test_a_teacher_prints_a_pack_and_then_only_a_correction(page, studio, tmp_path):
    page.goto(studio.address)
    click(page, "Eigene Karten machen")
    page.keyboard.type("Klasse 4b")
    page.get_by_label("Ausgehend von").select_option("Das Tal")
    click(page, "Los geht’s")
    page.get_by_role("combobox", name="Ort hinzufügen").fill("Moos")
    page.keyboard.press("Enter")
    page.wait_for_selector(".selected textarea:focus")
    page.keyboard.type("Hier ist es nass.")
    paste(page, "Eck\tEin Turm.\nOmas Garten\t<b>Marillen</b>\n")
    click(page, "Karten übernehmen")
    page.locator(".selected .finding").get_by_role("button").click()
    station(page, "tal").click()
    click(page, "Hier liegt er")
    drop(page.locator(".stage"), {"IMG_7.jpg": photo(), "IMG_8.jpg": photo(90, 90)})
    page.get_by_label("IMG_7.jpg").select_option(label="Omas Garten")
    click(page, "Auf die Karten legen")
    page.locator(".crop").drag_to(page.locator(".crop"), target_position={"x": 5, "y": 40})
    expect(page.locator(".selected .finding")).to_contain_text("Beim Foto fehlt")
    page.get_by_label("Wer hat das Foto gemacht?").fill("Foto: Oma")
    expect(page.locator(".selected .finding")).to_have_count(0)
    saved(page)
    garden = load_edition(studio.folder.with_name("Klasse 4b")).edition.packs[0].places[2]
    assert (garden.station, garden.focus.x > 0.55) == ("tal", True)
    assert page.locator("main b").count() == 0

    click(page, "Fertigstellen", "link")
    page.get_by_role("radio", name="Selbst").check()
    click(page, "Dateien erstellen")
    printed = text_of(download(page, tmp_path / "first.zip") / "klasse-4b.pdf")
    assert "Hier ist es nass." in printed and "<b>Marillen</b>" in printed

    page.get_by_role("link", name="Karten", exact=True).click()
    page.get_by_label("Text: Eck").fill("Zwei Türme.")
    click(page, "Fertigstellen", "link")
    expect(page.locator(".results")).to_contain_text("seither etwas geändert")
    page.get_by_role("radio", name="Nachdruck").check()
    click(page, "Dateien erstellen")
    expect(page.locator(".results .notes")).to_contain_text("Eck: neuer Text.")
    (pdf,) = download(page, tmp_path / "second.zip").rglob("*.pdf")
    assert "Zwei Türme." in text_of(pdf) and "nass" not in text_of(pdf)


def test_the_board_is_changed_by_touching_it(page, studio):
    def drawn():
        saved(page)
        page.wait_for_selector(f'.stage[data-version="{studio.get("state")["version"]}"]')

    page.visit("board")
    figures = page.locator(".figures").inner_text()
    click(page, "Neue Station")
    ends = [station(page, id_).bounding_box() for id_ in ("ried", "feld")]
    page.mouse.click(*((ends[0][axis] + ends[1][axis]) / 2 for axis in "xy"))
    page.keyboard.type("Alm\n")
    expect(page.locator(".stops")).to_have_text("Alm")
    station(page, "ried").click()
    page.keyboard.press("Enter")
    page.get_by_label("Name der Linie").wait_for()
    drawn()
    page.get_by_role("combobox").fill("Alm")
    page.keyboard.press("Enter")
    page.locator(".chip").click()
    click(page, "Ab Alm verlängern")
    page.get_by_role("combobox").fill("Feld")
    page.keyboard.press("Enter")
    click(page, "Linie fertig")
    page.get_by_role("radio", name="Bummelzug").check()
    drawn()
    line = studio.edition.routes[-1]
    assert (line.mode, line.stops) == ("local", ("ried", "alm", "feld"))
    assert 47 < studio.edition.station_by_id["alm"].lat < 47.21
    expect(page.locator(".figures")).not_to_have_text(figures, use_inner_text=True)

    click(page, "Ganzen Spielplan zeigen")
    for handle, step in ((station(page, "tal"), 25), (page.locator('[data-name="tal"]'), -160)):
        handle.hover()
        box = handle.bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + step, steps=3)
        page.mouse.up()
        drawn()
    board = studio.edition.settings.board
    assert (list(board.positions), board.labels["tal"][0]) == (["tal"], "n")

    links = len(studio.edition.links)
    click(page, "Verbindungen vorschlagen")
    page.locator(".suggestion").first.click()
    drawn()
    assert len(studio.edition.links) == links + 1
    assert not fails(validate(studio.folder))


def test_a_tourist_board_gives_it_its_look_and_gets_the_site(page, studio, tmp_path):
    logo = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    page.visit("look")
    page.get_by_role("radio", name="Plakat").check()
    page.get_by_role("radio", name="Waldgrün").check()
    drop(page.locator("main"), {"Unser Logo.svg": logo})
    expect(page.locator(".slot.filled")).to_contain_text("unser-logo.svg")
    assert studio.edition.theme.artwork.logo
    for path in ("board.svg", "card.svg?card=au", "box.svg?wall=front"):
        assert "#14532d" in studio.http.get(studio.game + path).text

    click(page, "Weiter: Ausprobieren")
    page.frame_locator("iframe").get_by_role("button", name="Losspielen").click()
    expect(page.frame_locator("iframe").locator("#table")).to_have_attribute("data-busy", "false")

    click(page, "Weiter: Fertigstellen")
    page.get_by_role("radio", name="Website").check()
    expect(page.get_by_role("button", name="Website erstellen")).to_be_disabled()
    page.get_by_label("Wer ist verantwortlich?").fill("Tourismus & Tal")
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("Tourismus & Tal")
    page.get_by_label("Auch auf Englisch").uncheck()
    page.get_by_label("Postanschrift").fill("Dorfplatz 1, 6000 Dorf")
    page.get_by_label("E-Mail-Adresse").fill("info@example.org")
    click(page, "Website erstellen")
    site = download(page, tmp_path / "site.zip")
    assert "Tourismus &amp; Tal" in (site / "imprint/index.html").read_text("utf-8")
    assert not (site / "en").exists()


def test_a_publisher_changes_the_action_deck_tests_it_and_checks_a_file(page, studio):
    page.visit("cards")
    page.get_by_label("Stapel").select_option("*")
    click(page, "Neue Aktionskarte")
    page.get_by_role("dialog").get_by_label("Name").fill("Umsteigen")
    page.keyboard.press("Enter")
    expect(page.locator(".selected .name")).to_have_value("Umsteigen")
    page.get_by_label("Wirkung 1", exact=True).select_option("remove")
    saved(page)
    click(page, "Und dann")
    page.get_by_label("Anzahl der Wirkung 2").select_option(label="ebenso viele")
    click(page, "Einstellungen")
    page.get_by_text("Quellen (").click()
    click(page, "Quelle hinzufügen")
    page.locator(".source-row:has(:focus)").get_by_label("Von wem").fill("Verlag Tal")
    page.keyboard.press("Escape")
    saved(page)
    effects = [(effect.kind, effect.count) for effect in studio.edition.actions[-1].effects]
    assert effects == [("remove", 1), ("add", "as-many")]
    assert studio.edition.settings.credits[-1].who == "Verlag Tal"

    click(page, "Spielplan", "link")
    click(page, "Den Computer testen lassen")
    page.get_by_label("Personen").select_option("2")
    page.get_by_label("Partien").select_option("200")
    click(page, "Partien spielen")
    minutes = simulate(studio.folder, players=2, games=200).minutes.value
    expect(page.locator(".outcome")).to_contain_text(f"dauert etwa {minutes:.0f} Minuten")
    expect(page.locator(".seats li")).to_have_count(2)
    assert serious_axe_findings(page) == []
    click(page, "Schließen")

    click(page, "Fertigstellen", "link")
    Image.open(io.BytesIO(photo(90, 90))).save(pdf := io.BytesIO(), "PDF")
    drop(page.locator("main.finish"), {"Flyer.pdf": pdf.getvalue()})
    page.get_by_role("button", name="Prüfen", exact=True).click()
    coarse = page.locator('dialog [data-code="low-resolution"]')
    expect(coarse).to_contain_text("Seite 1: ein Bild hat 72 dpi")
    expect(page.locator("dialog .finding details")).to_have_count(0)


def test_typed_lines_become_a_game_and_the_work_can_be_cancelled(page, studio):
    page.goto(studio.address)
    click(page, "Eine neue Gegend beginnen")
    page.get_by_role("radio", name="Linien eintippen").check()
    page.get_by_label("Linie 1").focus()
    paste(
        page,
        "West\tSchnellzug\tWien\tSt. Pölten\tAmstetten\tLinz\n"
        "Donau\tBummelzug\tWien\tTulln\tKrems an der Donau\tSt. Pölten\tMelk\tAmstetten\tSteyr\n"
        "Nord\tBus\tKrems an der Donau\tZwettl\tFreistadt\tLinz\tSteyr",
    )
    page.get_by_label("Name der Gegend").fill("Donau")
    held = []  # The work cannot be over before the click, however late that comes.
    page.route("**/import", lambda request: held.append(request), times=1)
    with page.expect_request("**/import"):
        click(page, "Spiel erstellen")
    page.get_by_role("dialog", name="Dein Spiel entsteht").get_by_text("Abbrechen").click()
    with page.expect_response("**/cancel") as cancelling:
        held[0].continue_()
    job = cancelling.value.url.removesuffix("/cancel")
    while (status := studio.http.get(job).json()["status"]) == "running":
        page.wait_for_timeout(50)
    assert status == "cancelled"
    assert not studio.folder.with_name("Donau").exists()
    click(page, "Spiel erstellen")
    expect(page.locator("dialog .notes").first).to_contain_text("Stationen auf einem Spielplan")
    assert "Zwettl" in [s.name for s in load_edition(studio.folder.with_name("Donau"))[0].stations]


def test_a_region_is_cut_out_for_a_class(page, studio):
    page.goto(studio.address)
    click(page, "Eine Region ausschneiden")
    page.get_by_role("checkbox", name="Salzburg").check()
    page.get_by_label("Personen je Spiel").select_option("5")
    page.get_by_role("combobox", name="Spielplan").select_option("a3")
    click(page, "Spiel erstellen")
    page.get_by_role("heading", name="Dein Spiel ist da").wait_for()
    settings = load_edition(studio.folder.with_name("Salzburg")).edition.settings
    assert {settings.board.width, settings.board.height} == {400, 277}
    assert settings.rules.max_players >= 5


def test_excel_and_the_studio_take_turns(page, studio):
    table, marker = studio.folder / "places.csv", studio.folder / "~$places.csv"
    page.visit("cards")
    marker.touch()
    page.get_by_label("Text: Au").fill("Aus dem Studio.")
    page.get_by_label("Text: Hof").fill("Auch aus dem Studio.")
    expect(page.get_by_role("alert")).to_contain_text("places.csv: Die Datei ist gerade in Excel")
    replace_file(table, table.read_bytes().replace("Es gibt Käse.".encode(), b"Aus Excel."))
    marker.unlink()
    expect(page.get_by_label("Text: Hof")).to_have_value("Aus Excel.")
    saved(page)
    texts = {place.id: place.text["de"] for place in studio.edition.places}
    assert (texts["au"], texts["hof"]) == ("Aus dem Studio.", "Aus Excel.")
    click(page, "Meine verwenden")
    expect(page.get_by_label("Text: Hof")).to_have_value("Auch aus dem Studio.")
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Text: Hof")).to_have_value("Aus Excel.")


def test_a_broken_file_is_mended_at_its_line(page, studio):
    settings = studio.folder / "edition.toml"
    settings.write_text(settings.read_text("utf-8") + 'colour = "red\n', "utf-8")
    page.visit("cards")
    click(page, "In der Datei korrigieren")
    page.wait_for_function("() => document.activeElement.selectionStart > 0")
    page.keyboard.press("Delete")
    click(page, "Speichern")
    expect(page.locator(".verdict")).not_to_contain_text("Fehler")
    assert load_edition(studio.folder).edition.settings.cards.count == 8


def test_every_screen_fits_a_small_laptop_and_is_accessible(page, studio):
    page.goto(studio.address)
    click(page, "English")
    page.get_by_role("heading", name="Make the game your own.").wait_for()
    assert serious_axe_findings(page) == []
    shown = {"cards": ".card img", "board": ".figures", "look": ".box img", "finish": ".box img"}
    for screen, last in shown.items():
        page.visit(screen)
        page.wait_for_selector(f"main.{screen} {last}")
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size == [1280, 720]
        assert serious_axe_findings(page) == []
