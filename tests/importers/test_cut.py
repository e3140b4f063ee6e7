"""Cuts of Austria, as `new --copy --region` makes them."""

import io
from dataclasses import replace

import geopandas
import pytest
import shapely
from PIL import Image

from dubistamzug.api.new import CutOptions, new_from_cut
from dubistamzug.checks.balance import check_balance
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.editing.new_documents import new_documents
from dubistamzug.edition.ground import load_ground
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.settings import PAPERS
from dubistamzug.findings import Problem, fails
from dubistamzug.importers.cut import cut
from dubistamzug.importers.cut.border import network_round
from dubistamzug.importers.cut.length import usual_game
from dubistamzug.importers.cut.region import find_regions
from dubistamzug.importers.network import Notes
from support.editions import write_edition
from support.manual import run

pytestmark = pytest.mark.slow

SUBTITLES = {
    "Burgenland": "Burgenland und Steiermark",
    "Kärnten": "Kärnten",
    "Niederösterreich": "Niederösterreich",
    "Oberösterreich": "Oberösterreich",
    "Salzburg": "Salzburg",
    "Tirol": "Tirol",
    "Vorarlberg": "Vorarlberg und Tirol",
}


def steps(edition):
    return {(link.mode, link.a, link.b) for link in edition.links}


def test_styria_on_a3_keeps_what_was_written_and_lasts_twenty_minutes(austria, tmp_path):
    flags = ("--region", "Steiermark", "--minutes", "20", "--board", "a3")
    done = run("new", "stmk", "--copy", "austria", *flags, cwd=tmp_path)
    assert (done.status, "warning" in done.stderr) == (0, False), done.stderr
    made = load_edition(tmp_path / "stmk").edition
    assert (made.settings.board.width, made.settings.board.height) == PAPERS["a3"]
    assert made.settings.subtitle == {"de": "Steiermark", "en": "Styria"}
    assert usual_game(made)[1] == pytest.approx(20, rel=0.2)
    written = {place.name: (place.text, place.about) for place in austria.all_places}
    assert all(written[place.name] == (place.text, place.about) for place in made.places)
    assert {"Graz", "Riegersburg"} <= {place.name for place in made.places}
    assert [card.text for card in made.actions] == [card.text for card in austria.actions]
    assert made.settings.credits == austria.settings.credits
    assert made.assets.ground["elevation"] == austria.assets.ground["elevation"]
    assert (made.assets.lock, made.packs) == (None, ())
    outline = load_ground(made).outline
    assert shapely.contains_xy(outline, [15.42, 13.05], [47.07, 47.81]).tolist() == [True, False]


@pytest.mark.parametrize("state", SUBTITLES)
def test_each_other_state_gives_a_balanced_game_on_real_links(austria, state):
    made = cut(austria, "cut", CutOptions([state], board="a3"), Notes())
    assert made.settings.subtitle["de"] == SUBTITLES[state]
    assert check_balance(made) == []
    ranges = made.settings.balance
    assert replace(ranges, mean_trip=(2.5, 4.0)) == austria.settings.balance
    assert {s.id for s in austria.stations if s.region == state} <= made.station_by_id.keys()
    assert steps(made) == {s for s in steps(austria) if made.station_by_id.keys() >= {*s[1:]}}


def test_junctions_over_the_border_join_pieces_and_loose_ends(austria):
    def beyond(state):
        (region,) = find_regions(austria, state)
        return network_round(austria, region.stations)[0] - region.stations

    assert {"radstadt", "tamsweg"} <= beyond("Styria")  # Schladming and Murau would be dead ends.
    assert "mittersill" in beyond("tirol")  # The way to Osttirol.
    assert "wien" in beyond("Niederoesterreich")


def test_wien_and_unknown_regions_are_refused_with_a_cure(austria):
    with pytest.raises(Problem, match=r"(?s)only 1 connected station.*--region 'Niederösterreich'"):
        cut(austria, "cut", CutOptions(["Wien"]), Notes())
    with pytest.raises(Problem, match="did you mean 'Steiermark'"):
        cut(austria, "cut", CutOptions(["Steirmark"]), Notes())


def test_a_drawn_region_keeps_pictures_and_theme(austria, tmp_path):
    (tmp_path / "area.geojson").write_text(
        geopandas.GeoSeries([shapely.box(12.5, 46.3, 15.2, 47.45)]).to_json()
    )
    Image.new("RGB", (8, 8)).save(buffer := io.BytesIO(), "PNG")
    photo = SourceFile("photo.png", buffer.getvalue())
    theme = SourceFile("theme.toml", b'format = 1\n[colours]\nprimary = "#14532d"\n')
    whole = replace(
        austria,
        places=tuple(replace(p, picture=photo) if p.id == "villach" else p for p in austria.places),
        assets=replace(austria.assets, theme=(theme,)),
    )
    options = CutOptions([str(tmp_path / "area.geojson")], subtitle="Süden")
    made = load_edition(new_documents(cut(whole, "cut", options, Notes()))).edition
    assert [(p.name, p.picture.data) for p in made.places if p.picture] == [("Villach", photo.data)]
    assert made.theme != austria.theme
    assert {"lienz", "murau"} <= made.station_by_id.keys()
    assert "wien" not in made.station_by_id


def test_a_time_that_the_deck_cannot_fill_is_reported(tmp_path):
    valley = write_edition(tmp_path / "valley", actions=True)
    notes = new_from_cut(tmp_path / "long", valley, CutOptions(minutes=120))
    assert "new-minutes" in {finding.code for finding in notes.findings}
    assert not fails(notes.findings)


def test_a_bare_name_among_own_places_keeps_its_written_card(austria, tmp_path):
    bare = ["Graz", "Leoben", "Schladming", "Mariazell", "Murau", "Admont", "Bad Aussee"]
    table = tmp_path / "own.csv"
    table.write_text("\n".join(["name,text_de", *bare, "Judenburg,Mein Text"]), "utf-8")
    made = cut(austria, "cut", CutOptions(["Steiermark"], deck=table), Notes())
    texts = {place.name: place.text for place in made.places}
    assert texts.keys() == {*bare, "Judenburg"}
    assert texts["Graz"] == next(p.text for p in austria.places if p.name == "Graz")
    assert texts["Judenburg"]["de"] == "Mein Text"
