"""Stations, places and regions by name alone."""

import pytest
import shapely

from dubistamzug.api.pack import new_pack
from dubistamzug.edition.sphere import kilometres
from dubistamzug.findings import Problem
from dubistamzug.importers.lookup.gazetteer import Spot, loose_key
from dubistamzug.importers.lookup.places import search
from dubistamzug.importers.network import Notes
from dubistamzug.importers.shaping.area import named_area
from dubistamzug.importers.tables import Tables, read_tables

pytestmark = pytest.mark.slow


def looked_up(folder, routes, stations=None, local=()):
    (folder / "lines.csv").write_text(f"Linie;Halte\n{routes}\n", "utf-8")
    if stations:
        (folder / "stops.csv").write_text(stations, "utf-8")
    notes = Notes()
    tables = Tables(stations and folder / "stops.csv", folder / "lines.csv")
    return {s.names[0]: s for s in read_tables(tables, notes, local).stops}, notes.guessed


def lies_at(stop, lat, lon):
    return kilometres(stop, Spot("", lat, lon, "town")) < 3


def test_local_and_shortened_names_are_found(tmp_path):
    stops, _ = looked_up(
        tmp_path, "A;Wien Hbf, St. Pölten, Linz, München, Immenstadt, Bozen, Praha"
    )
    assert lies_at(stops["Wien Hbf"], 48.21, 16.37)
    assert lies_at(stops["Immenstadt"], 47.56, 10.21)
    assert lies_at(stops["Bozen"], 46.49, 11.34)
    assert lies_at(stops["Praha"], 50.09, 14.42)


@pytest.mark.parametrize(
    ("line", "lat", "lon"),
    [("Zwettl, Gmünd, Weitra", 48.77, 14.98), ("Spittal, Gmünd, Millstatt", 46.91, 13.53)],
)
def test_a_repeated_name_is_settled_by_its_neighbours_and_listed(tmp_path, line, lat, lon):
    stops, guessed = looked_up(tmp_path, f"A;{line}")
    assert lies_at(stops["Gmünd"], lat, lon)
    assert any(text.startswith("'Gmünd' is Gmünd") for text in guessed)


def test_all_that_is_unknown_is_asked_in_one_message(tmp_path):
    routes = (
        "A;Kempten, Immenstadt, Sonthofen, Oberstdorff\nB;Sonthofen, Xqzhütte\nC;Kempten, Husum"
    )
    with pytest.raises(Problem) as raised:
        looked_up(tmp_path, routes)
    (finding,) = raised.value.findings
    assert "'Oberstdorff' (line 2; did you mean 'Oberstdorf'?)" in finding.message
    assert "'Xqzhütte' (line 3)" in finding.message
    assert "'Husum' (line 4; the nearest is" in finding.message


def test_a_table_of_the_few_unknown_stops_and_local_halts_complete_the_towns(tmp_path):
    stations = "name,lat,lon,region\nXqzhütte,47.45,10.35,\nSonthofen,,,Oberallgäu\n"
    local = [Spot("Kempten", 47.7, 10.25, "halt"), Spot("Am Anger", 47.6, 10.25, "halt")]
    stops, _ = looked_up(tmp_path, "A;Kempten, Am Anger, Sonthofen, Xqzhütte", stations, local)
    assert [stops[name].lat for name in ("Kempten", "Am Anger", "Xqzhütte")] == [47.7, 47.6, 47.45]
    assert (lies_at(stops["Sonthofen"], 47.52, 10.28), stops["Sonthofen"].region) == (
        True,
        "Oberallgäu",
    )


def test_a_list_of_names_makes_a_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = tmp_path / "orte.csv"
    table.write_text("Name;Bahnhof\nPöllau;\nHartberg;\nStift Vorau;Vorau\n", "utf-8")
    cards = new_pack("klasse", table=table).cards
    assert [card.station for card in cards] == ["Hartberg", "Hartberg", "Friedberg"]
    table.write_text("Name\nPöllau\nRiegersburg\n", "utf-8")
    assert new_pack("zwei", table=table).cards[0].station == "Hartberg"
    table.write_text("Name\nXqz\nHamburg\n", "utf-8")
    with pytest.raises(Problem, match=r"2 names could not be found: 'Xqz' \(line 2\), 'Hamburg'"):
        new_pack("fern", table=table)


def test_a_search_field_offers_stations_and_towns(austria):
    assert search(austria, "hartb")[0][::3] == ("Hartberg", "station")
    assert "Vorau" in [spot.name for spot in search(austria, "Vora")]
    assert search(austria, " ") == []
    assert loose_key("Sankt Poelten") == loose_key("st. pölten")


@pytest.mark.parametrize(
    ("name", "title", "inside", "outside"),
    [
        *(
            (n, "Südtirol", (11.35, 46.5), (11.12, 46.07))
            for n in ("Südtirol", "South Tyrol", "Bozen")
        ),
        ("Toskana", "Toskana", (11.25, 43.77), (12.5, 41.9)),
        ("Slovensko", "Slowakei", (19.15, 48.74), (16.37, 48.2)),
        ("Bas-Rhin", "Bas-Rhin", (7.6, 48.6), (7.34, 47.75)),
        ("Kanton Tessin", "Kanton Tessin", (9.02, 46.2), (8.54, 47.37)),
    ],
)
def test_regions_have_local_and_german_names(name, title, inside, outside):
    area = named_area([name])
    assert area.names["de"] == title
    assert shapely.contains(area.shape, shapely.points([inside, outside])).tolist() == [True, False]
