"""What a user stored in format 1 opens whole in every later release.

Never edit or regenerate a file in tests/formats/1.
A new format gets a folder and a test file of its own.
"""

import json
import shutil
import tomllib
from contextlib import closing
from dataclasses import asdict

import pytest

import dubistamzug
from dubistamzug.cartography import lay_out
from dubistamzug.edition.targets import load_target
from dubistamzug.game.board import RED, YELLOW, ActionType, Board, CardEffect
from dubistamzug.studio import Library, running
from support.playing import visit, write_game
from support.samples import SAMPLES, departures, holds, stored
from support.studio import Client
from support.transcripts import Transcript
from support.web import DESKTOP, served

SAMPLE = SAMPLES / "1"


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    """Read from a copy, so that nothing can write into the sample."""
    folder = tmp_path_factory.mktemp("format-1") / "valley"
    return dubistamzug.load(shutil.copytree(SAMPLE / "valley", folder))


def test_nothing_is_faulty_unknown_or_outdated(valley):
    codes = {finding.code for finding in dubistamzug.validate(valley.folder)}
    # So small a board earns advice on its balance and its margins.
    assert {code for code in codes if "balance" not in code} <= {"board-furniture"}


def test_the_edition(valley):
    settings = valley.settings
    assert settings.languages == ("de", "en")
    assert settings.subtitle == {"de": "Das Tal", "en": "The Valley"}
    assert (settings.board.width, settings.board.height) == (400, 280)
    assert (settings.cards.count, settings.rules.cards_to_win) == (8, 2)
    assert [*map(len, (valley.stations, valley.routes, valley.places))] == [12, 5, 8]
    lake, express, place = valley.station_by_id["see"], valley.routes[0], valley.places[4]
    assert (lake.name, lake.lat, lake.lon, lake.region) == ("St. Jörg am See", 46.82, 11.3, "West")
    assert (express.mode, express.name) == ("express", "Talexpress")
    assert express.stops == ("au", "dorf", "feld")
    assert (place.name, place.station, place.region) == ("Hof", "hof", "West")
    assert place.text == {"de": "Es gibt Käse.", "en": "There is cheese."}


def test_the_action_cards(valley):
    assert Board.of(valley, valley.packs).actions == (
        ActionType("tailwind", 3, "own", (CardEffect("add", RED, 2, False),)),
        ActionType("cow", 3, "other", (CardEffect("remove", None, 1, False),)),
        ActionType("lift", 2, "own", (CardEffect("add", YELLOW, 1, False),)),
    )
    assert valley.actions[0].name == {"de": "Rückenwind", "en": "Tailwind"}
    assert valley.actions[0].text["en"] == "Add two red dice."


def test_the_pack(valley):
    (pack,) = valley.packs
    assert (pack.id, pack.mark) == ("outings", "OUT")
    assert (pack.edition, pack.board_revision) == ("valley", 1)
    assert pack.title == {"de": "Ausflüge", "en": "Outings"}
    assert [(place.name, place.station) for place in pack.places] == [
        ("Burg Eck", "eck"),
        ("Großes Moor", "moos"),
        ("Alte Mühle", "bach"),
    ]
    assert [card.id for card in pack.actions] == ["lift"]


def test_the_target(valley):
    _, target = load_target("corner-shop", valley.assets.targets)
    assert (target.title, target.files, target.dpi) == ("Corner Shop", "png", 150)
    assert (target.pieces, target.order_sheet) == (("location-cards", "packs"), True)
    cards = {"width": 63.5, "height": 88.9, "bleed": 2, "safe": 3.5, "sides": "separate"}
    names = {"front_name": "{card}-front", "back_name": "{card}-back"}
    limits = {"ink": 280, "type": 5, "light_type": 6, "line": 0.25, "picture_dpi": 150}
    board = {"size": (420, 297), "bleed": 5}
    assert holds(asdict(target), {"cards": cards | names, "board": board, "limits": limits})


def test_the_board_is_the_one_that_was_frozen(valley):
    assert departures(lay_out(valley), stored(SAMPLE / "valley/board.lock")) == []


def test_the_theme(tmp_path):
    folder = shutil.copytree(SAMPLE / "valley", tmp_path / "valley")
    shutil.copytree(SAMPLE / "theme", folder, dirs_exist_ok=True)
    assert tomllib.loads((folder / "theme.toml").read_text(encoding="utf-8"))["format"] == 1
    assert [f for f in dubistamzug.validate(folder) if f.file == "theme.toml"] == []
    theme = dubistamzug.load(folder).theme
    assert (theme.sign.fill.hex, theme.sign.fill.cmyk) == ("#14532d", (90, 30, 90, 45))
    assert (theme.button.fill.hex, theme.map.water.hex) == ("#f59e0b", "#a5d8f3")
    assert theme.fonts.heading.name.startswith("Bars-Bold")
    assert theme.fonts.text.name.startswith("Nunito")  # From its base.
    ornament = {"pattern": "rays", "trim": "stripes", "landscape": "coast", "sky": "sunburst"}
    assert holds(asdict(theme.ornament), ornament | {"corners": 0.5})
    assert theme.card_layout == "photo"
    logo, back, cover = theme.artwork.logo, theme.artwork.location_back, theme.artwork.cover
    assert [ink.hex for ink in (*logo.exposed, *back.exposed)] == ["#f59e0b", "#5b2333"]
    assert (cover.width, cover.height) == (1800, 1300)


def test_the_studios_history_can_be_redone_and_undone_to_its_start(tmp_path):
    folder = shutil.copytree(SAMPLE / "in-the-studio", tmp_path / "valley")
    assert stored(folder / ".studio/history.json")["format"] == 1
    with (
        running(Library.at(folder), 0) as address,
        closing((studio := Client(address, folder)).http),
    ):

        def after(way):
            state, edition = studio.send(way).raise_for_status().json(), studio.edition
            au, hof, packs = edition.stations[0], edition.places[4], edition.packs
            return state["undo"], au.name, hof.text["de"], [pack.id for pack in packs]

        assert studio.get("state")["redo"] == "rename_station"
        assert [after(way) for way in ("redo", "undo", "undo", "undo")] == [
            ("rename_station", "Oberau", "Es gibt Speck.", ["ausfluege"]),
            ("add_pack", "Au", "Es gibt Speck.", ["ausfluege"]),
            ("set_card", "Au", "Es gibt Speck.", []),
            (None, "Au", "Es gibt Käse.", []),
        ]


def test_the_transcript_replays_to_the_same_end(valley):
    transcript = Transcript.from_json(
        Board.of(valley, valley.packs), stored(SAMPLE / "transcript.json")
    )
    *before, end = transcript.replay()
    assert (len(before), end.phase, end.turn, end.winners) == (35, "over", 5, [0])
    assert [(p.station, p.won, p.hand) for p in end.players] == [
        (9, [4, 5, 6], [0, 1]),
        (4, [9, 2], [0]),
    ]


def test_the_saved_web_game_resumes_and_plays_on(valley, browser, tmp_path):
    storage = stored(SAMPLE / "browser-storage.json")
    restore = f"Object.assign(localStorage, {json.dumps(storage)});"
    (record,) = (json.loads(value) for key, value in storage.items() if ":game:" in key)
    write_game(valley, lay_out(valley), tmp_path)
    with (
        served(tmp_path) as root,
        visit(browser, valley, root + "play/", DESKTOP, script=restore) as visitor,
    ):
        visitor.wait()
        story = visitor.page.inner_text("#log")
        assert all(event in story for event in ("Gmünd: 3 of 4", "A Lift", "Hof: 1 of 4"))
        _, state = visitor.position()
        assert [(p.station, p.won) for p in state.players] == [(7, [1, 0, 3]), (6, [4])]
        visitor.play_until(lambda now: now.turn > state.turn or now.phase == "over")
        assert visitor.record()["moves"][: len(record["moves"])] == record["moves"]
