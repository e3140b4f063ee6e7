import itertools
import json
import re
import shutil

import pytest
from click.testing import CliRunner

from dubistamzug.api import new as api
from dubistamzug.api.validate import inspect
from dubistamzug.cli.main import toolkit
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.wording import load_words
from dubistamzug.findings import Finding
from dubistamzug.importers.writing.texts import card_text
from dubistamzug.resources import SOURCES
from support.editions import as_csv, write_edition
from support.feeds import lattice, tables, write_feed
from support.folders import files_in
from support.manual import ROOT, follow, run_apart

pytestmark = pytest.mark.slow


def new(*arguments):
    return CliRunner().invoke(toolkit, ["new", *map(str, arguments)], catch_exceptions=False)


def links(folder):
    edition = load_edition(folder).edition
    name = {station.id: station.name for station in edition.stations}
    return {(k.mode, *sorted((name[k.a], name[k.b]))) for k in edition.links}


@pytest.fixture(scope="module")
def feed(tmp_path_factory):
    stops, lines = lattice()
    stops["s1_1"] = ('=SUM(A1) <b>"Öd"', *stops["s1_1"][1:])
    return write_feed(tmp_path_factory.mktemp("feed") / "feed.zip", tables(stops, lines))


@pytest.fixture(scope="module")
def made(tmp_path_factory, feed):
    folder = tmp_path_factory.mktemp("new") / "not yet" / "Grüne Wiese"
    result = new(folder, "--gtfs", feed)
    assert result.exit_code == 0, result.output
    return folder, result


def test_a_feed_becomes_a_sound_edition(made):
    folder, result = made
    edition, _, findings = inspect(folder)
    assert not [f for f in findings if f.severity != "info" and not f.code.startswith("balance")]
    assert (len(edition.stations), len(edition.places)) == (25, 25)
    assert sum(card.copies for card in edition.actions) == 30
    assert edition.settings.credits[0].who == "Test Lines"
    assert "25 stations" in result.stdout and "Guessed:" in result.stdout
    assert "Reading the timetable" in result.stderr
    assert [path.name for path in folder.parent.iterdir()] == [folder.name]


def test_a_name_stays_text(made):
    assert "'=SUM" in (made[0] / "stations.csv").read_text(encoding="utf-8")
    assert '=SUM <b>"Öd"' in {station.name for station in load_edition(made[0]).edition.stations}


def test_card_texts_are_true(made):
    edition = load_edition(made[0]).edition
    words = load_words(edition, "en")
    assert card_text(edition, "halt-b3", words) == (
        "Halt B3 lies about 30 km north-west of Halt C2. One step takes you to Halt C3 or Halt A3."
    )
    assert card_text(edition, "halt-b4", words).startswith(
        "No stop on the board lies further north"
    )


def test_nothing_austrian_is_left(made):
    edition = load_edition(made[0]).edition
    for language in edition.settings.languages:
        text = " ".join(load_words(edition, language).entries.values())
        text += str([edition.actions, edition.places])
        assert not re.findall("(?i)austria|österreich|bummel|railjet|postbus|de_AT|wien\\b", text)


def test_another_process_writes_the_same_into_an_empty_folder(made, feed, tmp_path):
    (folder := tmp_path / made[0].name).mkdir()
    assert run_apart("new", ".", "--gtfs", feed, cwd=folder).status == 0
    assert files_in(folder) == files_in(made[0])


def test_a_folder_with_files_is_left_alone(tmp_path, feed):
    (tmp_path / ".mine").write_bytes(b"keep")
    for source in (("--gtfs", feed), ("--copy", "austria")):
        for target in (tmp_path, tmp_path / ".mine"):
            result = new(target, *source)
            assert result.exit_code == 1 and "new-folder-in-use" in result.stderr
    assert list(files_in(tmp_path).values()) == [b"keep"]


def test_a_failure_leaves_nothing_behind(tmp_path, feed, monkeypatch):
    assert new(tmp_path / "a" / "b", "--gtfs", feed, "--box", "17,50,18.1,53").exit_code == 1

    def interrupt(documents):
        assert "edition.toml" in documents
        raise KeyboardInterrupt

    monkeypatch.setattr(api, "inspect", interrupt)
    assert new(tmp_path / "c", "--gtfs", feed).exit_code == 1
    assert not list(tmp_path.iterdir())


def test_a_crowded_board_is_tried_again_with_fewer_stations(tmp_path, monkeypatch):
    stops = {f"s{n}": (f"Halt {n}", 52 + n / 300, 18 + n / 50) for n in range(150)}
    line = "N", 3, list(stops)
    feed = write_feed(tmp_path / "feed", tables(stops, [line]))
    tried = []

    def crowded_at_first(edition, layout):
        tried.append(len(edition.stations))
        return [Finding("label-overlap", "warning", "", None, None, "")] * (len(tried) < 3)

    monkeypatch.setattr(api, "check_layout", crowded_at_first)
    assert new(tmp_path / "x", "--gtfs", feed, "--no-tiers").exit_code == 0
    assert tried[0] > tried[2] == len(load_edition(tmp_path / "x").edition.stations)


def test_names_that_the_font_lacks_can_be_corrected_afterwards(tmp_path):
    stops, lines = lattice(3)
    stops["s0_0"] = ("東京", *stops["s0_0"][1:])
    result = new(tmp_path / "x", "--gtfs", write_feed(tmp_path / "feed", tables(stops, lines)))
    assert result.exit_code == 1 and "needs the corrections" in result.stdout
    assert "東京" in (tmp_path / "x" / "stations.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "call",
    [
        "",
        "--stations a.csv",
        "--copy austria --gtfs f",
        "--copy austria --size 50",
        "--copy austria more",
        "--gtfs f --crs EPSG:31287",
        "--gtfs f --mode bus",
        "--gtfs f --mode tram=green",
        "--gtfs f --box 1,2,3",
        "--gtfs f --box 1,nan,3,4",
        "--gtfs f --board 10x10",
        "--stations a --routes b --station-column name",
    ],
)
def test_a_wrong_call_exits_with_2(tmp_path, call):
    assert new(tmp_path / "x", *call.split()).exit_code == 2


def test_a_copy_is_complete(tmp_path):
    assert new(tmp_path / "mine", "--copy", "austria").exit_code == 0
    assert files_in(tmp_path / "mine") == files_in(SOURCES / "austria")


def test_a_copy_leaves_out_builds_links_and_itself(tmp_path):
    source = write_edition(tmp_path / "theirs")
    expected = files_in(source)
    write_edition(source / "output")
    (tmp_path / "private.txt").write_bytes(b"private")
    (source / "link.txt").symlink_to(tmp_path / "private.txt")
    result = new(source / "mine", "--copy", source)
    assert "new-link-left-out" in result.stderr
    assert files_in(source / "mine") == expected


def test_a_row_per_stop_with_named_columns(tmp_path):
    stops, lines = lattice(3)
    rows = [
        (stops[stop][0], line, 10 - km * 4.5, f"{stops[stop][1]},{stops[stop][2]}")
        for line, _, calls in [*lines[1:], ("stub", 3, ["s0_0"])]
        for km, stop in enumerate(calls)
    ]
    table = tmp_path / "lines.csv"
    table.write_text(as_csv([("Point", "No", "Chainage", "Where"), *sorted(rows)], ";"), "utf-8")
    call = [tmp_path / "x", "--stations", table, "--routes", table, "--mode", "local"]
    assert "--station-column" in new(*call).stderr
    call += ["--station-column=name=Point", "--station-column=position=Where"]
    call += [f"--route-column={pair}" for pair in ("id=No", "stop=Point", "order=Chainage")]
    assert "1 route of fewer than two stops" in new(*call).stdout
    hops = [(stops[a][0], stops[b][0]) for _, _, c in lines[1:] for a, b in itertools.pairwise(c)]
    assert links(tmp_path / "x") == {("local", *hop) for hop in hops}


def test_metres_need_their_crs(tmp_path):
    rows = [(f"Halt {n}", 400_000 + 20_000 * n, 400_000 + 9000 * (n % 2)) for n in range(8)]
    (tmp_path / "s.csv").write_text(as_csv([("name", "x", "y"), *rows]), "utf-8")
    (tmp_path / "r.csv").write_text("mode,stops\nbus," + ";".join(r[0] for r in rows), "utf-8")
    call = tmp_path / "x", "--stations", tmp_path / "s.csv", "--routes", tmp_path / "r.csv"
    assert "--crs" in new(*call).stderr
    assert new(*call, "--crs", "EPSG:31287").exit_code == 0
    first = load_edition(tmp_path / "x").edition.stations[0]
    assert (first.lat, first.lon) == pytest.approx((47.5, 13.333), abs=0.002)


def test_segments_follow_their_own_line_through_a_nameless_junction(tmp_path):
    spots = {name: (21 + n / 100, 52.2) for n, name in enumerate("ABCD")}
    spots |= {"j": (21.04, 52.2), "E": (21.05, 52.21), "F": (21.06, 52.22)}
    spots |= {"G": (21.05, 52.19), "H": (21.06, 52.18)}
    segments = {
        "AB": "12",
        "BC": "12",
        "CD": "12",
        "Dj": "12",
        "jE": "1",
        "EF": "1",
        "jG": "2",
        "GH": "2",
    }
    features = [
        ("Point", at, {"id": id_, "station_label": id_ * 3 if id_ != "j" else None})
        for id_, at in spots.items()
    ] + [
        (
            "LineString",
            [spots[a], spots[b]],
            {"from": a, "to": b, "lines": [{"label": f"U{n}"} for n in lines]},
        )
        for (a, b), lines in segments.items()
    ]
    collection = [
        {"type": "Feature", "geometry": {"type": kind, "coordinates": at}, "properties": facts}
        for kind, at, facts in features
    ]
    file = tmp_path / "network.geojson"
    file.write_text(json.dumps({"type": "FeatureCollection", "features": collection}), "utf-8")
    call = tmp_path / "x", "--stations", file, "--routes", file
    assert "--mode" in new(*call).stderr
    assert "every roll is the same" in new(*call, "--mode", "metro").stdout
    expected = ("AB", "BC", "CD", "DE", "EF", "DG", "GH")
    assert links(tmp_path / "x") == {("express", a * 3, b * 3) for a, b in expected}


def test_a_large_table_is_thinned_along_its_lines(tmp_path):
    stops, _ = lattice(18, step=0.1)
    hops = [(f"s{x}_{y}", f"s{x + 1}_{y}") for x in range(17) for y in range(18)]
    hops += [(f"s0_{y}", f"s0_{y + 1}") for y in range(17)]
    rows = [(id_, f"Halt {id_}", lat, lon) for id_, (_, lat, lon) in stops.items()]
    (tmp_path / "s.csv").write_text(as_csv([("id", "name", "lat", "lon"), *rows]), "utf-8")
    (tmp_path / "r.csv").write_text(as_csv([("from", "to"), *hops]), "utf-8")
    files = "--stations", tmp_path / "s.csv", "--routes", tmp_path / "r.csv"
    assert new(tmp_path / "x", *files, "--mode", "bus", "--size", 20, "--no-tiers").exit_code == 0
    edition = load_edition(tmp_path / "x").edition
    assert (len(edition.stations), len(edition.links)) == (20, 19)


def test_the_tutorial(tmp_path):
    shutil.copytree(ROOT / "docs" / "sample-feed", tmp_path / "docs" / "sample-feed")
    follow("docs/new-region.md", tmp_path)
    assert (tmp_path / "output" / "iceland" / "home" / "board-front.pdf").is_file()
