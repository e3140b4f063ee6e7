"""What the studio saves, the commands read."""

import io
import random
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from dubistamzug import validate
from dubistamzug.cartography.composing import compose
from dubistamzug.findings import fails
from dubistamzug.studio.layouts import lay_out_apart
from support.editions import PLACES, ROUTES, STATIONS
from support.studio import codes, photo

pytestmark = pytest.mark.slow


def names(places):
    return {place.name: place.station for place in places}


def test_pasted_cells_need_no_headings_and_update_cards_of_their_name(studio):
    studio.edit("paste_cards", deck="", text='Eck\t"Sag ""Servus""."\r\nAu\tNeu.\r\nXyzzy\tWo?\r\n')
    places = {place.name: place for place in studio.edition.places}
    assert (places["Eck"].station, places["Eck"].text) == ("eck", {"de": 'Sag "Servus".'})
    assert places["Au"].text == {"de": "Neu.", "en": "The valley begins here."}
    assert studio.edition.settings.cards.count == 10
    (lost,) = [f for f in studio.get("findings") if f["severity"] == "error"]
    assert (lost["card"], lost["message"]) == ("xyzzy", "Das Studio kennt „Xyzzy“ nicht.")


def test_sentences_under_any_heading_are_the_text_and_the_rest_is_named(studio):
    text = "Kind\tOrt\tBahnhof\tMein Satz\tFoto\nMia\tBurg\tGmünt\tHier wohnt ein Ritter.\ta.jpg\n"
    studio.edit("paste_cards", deck="", text=text)
    assert studio.edition.places[-1].text["de"] == "Hier wohnt ein Ritter."
    remarks = studio.send("remarks", text=text).json()
    assert remarks == {"unused": ["Kind"], "missing": ["a.jpg"], "off_board": ["Gmünt"]}


def test_a_new_pack_is_no_error_and_can_have_places_suggested(studio):
    studio.edit("add_pack", title="Mehr")
    (empty,) = [f for f in studio.get("findings") if f.get("blocks") or f["severity"] == "error"]
    assert (empty["severity"], empty["deck"]) == ("info", "mehr")
    studio.edit("propose_cards", deck="mehr", region="", count=2)
    assert len(studio.edition.packs[0].places) == 2


def test_made_up_texts_follow_the_network(studio):
    studio.edit("add_pack", title="Mehr")
    studio.edit("propose_cards", deck="mehr", region="", count=1)
    (card,), own = studio.edition.packs[0].places, [p.text for p in studio.edition.places]
    link = next(k for k in studio.edition.links if card.station in (k.a, k.b))
    for station in {link.a, link.b} - {card.station}:
        studio.edit("rename_station", station=station, name="Neudorf")
    assert all("Neudorf" in text for text in studio.edition.packs[0].places[0].text.values())
    assert [place.text for place in studio.edition.places] == own


def test_an_action_card_never_drops_out_of_the_deck(studio):
    card = studio.edition.actions[-1]
    studio.edit("set_action", card=card.id, address=["name", "de"], value=" ")
    values = {"card": card.id, "effects": [{"do": "add", "count": "all"}]}
    assert codes(studio.send("edit", edit="set_effects", values=values)) == ["bad-effect"]
    assert studio.edition.actions[-1] == card
    studio.edit("remove_action", card=card.id)
    assert card.id not in [action.id for action in studio.edition.actions]


def test_a_typed_text_is_drawn_as_it_will_be_once_saved(studio):
    def card(**values):
        return studio.send("card.svg", card="au", **values).raise_for_status().content

    before, cells = card(), {"text_de": " Ganz  neu.", "name": "Aue"}
    typed = card(typed=cells)
    studio.edit("set_card", deck="", card="au", cells=cells)
    assert before != typed == card()


def test_laying_out_is_cancelled_and_taken_up_again(studio):
    studio.edit("set_settings", values=[[["board", "width"], 777]])
    studio.send("cancel-layout").raise_for_status()
    assert codes(studio.http.get(f"{studio.game}geometry")) == ["studio-cancelled"]
    studio.send("resume").raise_for_status()
    assert studio.get("geometry")["width"] == 777


def test_a_layout_under_way_is_stopped_and_the_next_is_made(studio):
    edition, checks = replace(studio.edition, name="never laid out"), iter([None])
    with pytest.raises(StopIteration):
        lay_out_apart(edition, lambda: next(checks))
    assert lay_out_apart(edition, lambda: None) == compose(edition)


def test_a_workbook_and_photos_find_each_other(studio):
    book = openpyxl.Workbook()
    for row in [
        ("Ort", "Beschreibung", "Breite", "Länge", "Foto"),
        ("Burg", "Alt.", 47.21, 11.56, r"C:\Fotos\IMG_1.JPG"),
        ("Alte Mühle", "Klappert.", 47.02, 11.26, None),
    ]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    files = {
        "Orte.xlsx": file.getvalue(),
        "IMG_1.jpg": photo(60, 40),
        "IMG_2.jpg": photo(40, 60),
        "02 alte muehle.jpg": photo(),
    }
    uploads = [studio.upload(name, data).json()["upload"] for name, data in files.items()]
    studio.edit("add_pack", title="Ausflüge")
    studio.edit("import_cards", deck="ausfluege", uploads=uploads)
    (pack,) = studio.edition.packs
    assert names(pack.places) == {"Burg": "moos", "Alte Mühle": "bach"}
    spare = studio.http.post(
        f"{studio.game}spare-photos", json={"deck": pack.id, "uploads": uploads}
    )
    assert spare.json() == ["batch/IMG_2.jpg"]
    assert [p.picture.name.split("/")[-1][:5] for p in pack.places] == ["img-1", "02-al"]


def test_a_station_keeps_its_lines_and_cards_when_tables_name_it(studio):
    (studio.folder / "stations.csv").write_text(
        "Name;Breite;Länge\nAu;47,0;11,0\nBad Bach;47,02;11,25\nDorf;47,0;11,5\n", "cp1252"
    )
    (studio.folder / "routes.csv").write_text(
        "Linie;Art;Halte\n1;Bus;Au, Bad Bach, Dorf\n", "utf-8"
    )
    (studio.folder / "places.csv").write_text("Name;Station\nAu;\nBad Bach;\n", "utf-8")
    studio.edit("rename_station", station="bad-bach", name="Neustadt")
    assert studio.edition.routes[0].stops == ("au", "bad-bach", "dorf")
    assert names(studio.edition.places) == {"Au": "au", "Neustadt": "bad-bach"}


def test_removing_a_station_keeps_its_lines_and_its_card(studio):
    studio.edit("move_name", station="hof", side="n")
    studio.edit("remove_station", station="hof")
    assert studio.edition.routes[3].stops == ("au", "gmuend", "moos")
    assert names(studio.edition.places)["Hof"] in ("gmuend", "moos")
    assert not studio.edition.settings.board.labels


def test_lines_that_met_at_a_removed_station_still_meet(studio):
    (studio.folder / "routes.csv").write_text(
        "id,mode,stops\na,bus,au hof\nb,bus,hof moos\nc,bus,gmuend hof\n", "utf-8"
    )
    studio.edit("remove_station", station="hof", keeps_cards=False)
    ends = [{link.a, link.b} for link in studio.edition.links]
    assert len(ends) == 2 and set.union(*ends) == {"au", "moos", "gmuend"}
    assert "Hof" not in names(studio.edition.places)


def test_removing_a_link_splits_its_line(studio):
    studio.edit("remove_link", mode="bus", a="tal", b="see")
    buses = [route.stops for route in studio.edition.routes if route.id.startswith("b2")]
    assert buses == [("bach", "see"), ("tal", "wald", "feld")]


def test_routes_in_another_form_become_a_plain_table_on_request(studio):
    steps = "".join(f"{k.mode},{k.a},{k.b}\n" for k in studio.edition.links)
    (studio.folder / "routes.csv").write_text(own := f"mode,from,to\n{steps}", "utf-8")
    line = {"mode": "bus", "stops": ["ried", "feld", "tal"]}
    assert codes(studio.send("edit", edit="add_line", values=line)) == ["not-editable"]
    studio.edit("plain_table", kind="routes")
    studio.edit("add_line", **line)
    assert len(studio.edition.links) == steps.count("\n") + 2
    assert (studio.folder / "routes.csv").read_text("utf-8") == own


def test_dropped_files_are_told_apart(studio):
    with zipfile.ZipFile(feed := io.BytesIO(), "w") as archive:
        archive.writestr("feed/stop_times.txt", "")
    files = {
        "timetable": ("a.zip", feed.getvalue()),
        "osm": ("b.osm.pbf", b""),
        "routes": ("c.csv", ROUTES),
        "stations": ("d.csv", STATIONS),
        "places": ("e.csv", PLACES),
        "": ("f.docx", b""),
    }
    assert [studio.upload(*file).json()["role"] for file in files.values()] == list(files)


def test_a_logo_that_cannot_be_used_changes_nothing(studio):
    before, upload = studio.files(), studio.upload("logo.png", b"no picture").json()["upload"]
    answer = studio.send("edit", edit="set_artwork", values={"address": ["logo"], "upload": upload})
    assert (codes(answer), studio.files()) == (["artwork-unreadable"], before)


def test_a_frozen_board_names_its_cost_and_becomes_the_next_revision(studio):
    studio.edit("add_pack", title="Mehr")
    studio.edit("add_card", deck="mehr", name="Moor", station="moos")
    studio.send("freeze").raise_for_status()
    assert studio.get("cost") is None
    studio.edit("add_line", mode="bus", stops=["ried", "feld"])
    assert studio.get("cost")["wrong"] == ["Ried"]
    studio.send("freeze").raise_for_status()
    assert (studio.get("cost"), studio.edition.settings.board.revision) == (None, 2)
    assert not fails(validate(studio.folder))
    studio.edit("remove_station", station="hof")
    assert "Hof" in studio.get("cost")["wrong"]


def test_any_edits_are_undone_and_redone_to_the_byte_after_a_restart(start):
    studio, chance = start(), random.Random(7)
    states = [studio.files()]
    for number in range(14):
        a, b = chance.sample([station.id for station in studio.edition.stations], 2)
        name, values = [
            ("add_card", {"deck": "", "name": f"Ort {number}", "station": a}),
            ("rename_station", {"station": a, "name": f"Neu {number}"}),
            ("add_line", {"mode": "local", "stops": [a, b]}),
            ("remove_station", {"station": a}),
            ("add_pack", {"title": f"Stapel {number}"}),
            ("set_theme", {"address": ["colours", "primary"], "value": f"#1{number:05}"}),
            ("move_station", {"station": a, "position": [47.1, 11 + number / 20]}),
        ][number % 7]
        studio.edit(name, **values)
        states.append(studio.files())
    for way, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        studio = start()
        for files in expected:
            state = studio.send(way).json()
            assert studio.files() == files
        assert state[way] is None
