import gzip
import random
import subprocess

import osmium
import pytest
import shapely
from click.testing import CliRunner

from dubistamzug import build
from dubistamzug.api.enrich import MapSources, enrich
from dubistamzug.cartography.projection import Projection
from dubistamzug.cli.main import toolkit
from dubistamzug.edition.ground import load_ground
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.placeholders import is_placeholder
from dubistamzug.findings import Problem
from dubistamzug.importers.ground.coast import land_within
from dubistamzug.importers.ground.layers import ground_files
from dubistamzug.importers.gtfs import read_feeds
from dubistamzug.importers.network import Notes, silently
from dubistamzug.importers.osm import boundaries, reading
from dubistamzug.importers.osm.network import network_of
from dubistamzug.importers.osm.reading import read_extract
from dubistamzug.importers.shaping.area import named_area
from support.editions import PLACES, ROUTES, findings_of, write_edition
from support.extracts import ABSENT, BORDER, OsmFile, valley_extract
from support.feeds import tables, write_feed
from support.folders import files_in

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    return valley_extract().write(tmp_path_factory.mktemp("osm") / "valley.osm")


def run(*arguments):
    return CliRunner().invoke(toolkit, list(map(str, arguments)), catch_exceptions=False)


def lines(osm, folder):
    network = network_of(read_extract(osm.write(folder / "x.osm")), Notes())
    calls = ([network.stops[stop].names[0] for stop in s.stops] for s in network.services)
    return sorted("".join(min(names, names[::-1])) for names in calls)


def bus_stops(osm, names="ABCDE", lat=47.0):
    return [
        osm.node((11 + n / 100, lat), highway="bus_stop", name=name) for n, name in enumerate(names)
    ]


def test_directions_platforms_and_unnamed_positions_are_one_line(tmp_path):
    osm = OsmFile()
    for lat, step in ((47.0, 1), (47.0002, -1)):
        members = []
        for n, platform in list(enumerate(bus_stops(osm, lat=lat)))[::step]:
            position = osm.node((11 + n / 100, 47.0001), public_transport="stop_position")
            members += [(position, "stop"), (platform, "platform")]
        osm.relation(members, route="bus", ref="1", public_transport__version=2)
    assert lines(osm, tmp_path) == ["ABCDE"]


@pytest.mark.parametrize("seed", range(5))
def test_an_old_relation_may_list_its_stops_in_any_order(tmp_path, seed):
    osm = OsmFile()
    branch = osm.node((11.02, 47.008), highway="bus_stop", name="X")
    stops = [*bus_stops(osm), *bus_stops(osm, lat=47.0002), branch]
    random.Random(seed).shuffle(stops)
    osm.relation([(stop, "forward_stop") for stop in stops], route="bus", name="Bus 1: A - E")
    assert lines(osm, tmp_path) == ["ABCDE", "CX"]


def test_an_old_relation_of_ways_alone_calls_at_what_lies_on_them(tmp_path):
    osm = OsmFile()
    bus_stops(osm), bus_stops(osm, "XY", lat=47.01)
    osm.relation([(osm.way([(11.04, 47.0001), (11, 47.0001)]), "")], route="bus")
    assert lines(osm, tmp_path) == ["ABCDE"]


def test_what_the_extracts_edge_cuts_off_is_survived(tmp_path):
    osm = OsmFile()
    members = [(("node", ABSENT), "stop"), *((stop, "stop") for stop in bus_stops(osm, "ABC"))]
    ways = [osm.way([None, (11, 47), (11.02, 47)]), ("way", ABSENT), osm.way([None, (11, 47)])]
    members += [*((way, "") for way in ways), (("relation", ABSENT), "")]
    osm.relation(members, route="train", public_transport__version=2)
    osm.relation(members[:2], route="bus")
    osm.relation([], route="bus")
    osm.relation(members[-4:], boundary="administrative", admin_level=2, name="Cut")
    assert lines(osm, tmp_path) == ["ABC"]
    assert not read_extract(tmp_path / "x.osm").boundaries


def test_every_format_reads_alike_whatever_its_name(valley, tmp_path):
    with osmium.SimpleWriter(tmp_path / "v.osm.pbf") as writer:
        osmium.apply(valley, writer)
    (tmp_path / "v.osm.pbf").rename(tmp_path / "Tälchen (1).pbf.download")
    (tmp_path / "map").write_bytes(gzip.compress(valley.read_bytes()))
    head, opening, *body, end = valley.read_text("utf-8").splitlines()
    overpass = "\r\n".join([head, opening, *reversed(body), end])
    (tmp_path / "export.osm").write_text(overpass, "utf-8-sig")
    expected = read_extract(valley)
    assert len(expected.places) == 15 and len(expected.routes) == 10
    for path in tmp_path.iterdir():
        extract = read_extract(path)
        assert {*extract.places, *extract.routes} == {*expected.places, *expected.routes}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "does not exist"),
        (b"", "no .osm.pbf"),
        (b"<html>Not found</html>", "no .osm.pbf"),
        (b"\0\0\0\x0d\n\tOSMHeader\x18", "cut short"),
        (b'<osm version="0.6"><node id="1" lat="4', "cut short"),
        (b'<osm version="0.6"><node id="1" lat="x" lon="1"/></osm>', "damaged"),
        (b'<osm version="0.6"></osm>', "holds no places"),
    ],
)
def test_a_bad_file_is_a_finding(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "x.osm.pbf").write_bytes(content)
    result = run("new", tmp_path / "made", "--osm", tmp_path / "x.osm.pbf")
    assert result.exit_code == 1 and "osm-unreadable" in result.stderr and cause in result.stderr
    assert not (tmp_path / "made").exists()


def test_the_limit(valley, monkeypatch):
    monkeypatch.setitem(reading.MOST_MEGABYTES, "osm", -1)
    with pytest.raises(Problem, match="osm-too-large"):
        read_extract(valley)


def test_a_region_is_found_by_any_of_its_names(valley):
    extract = read_extract(valley)
    found = [boundaries.named(extract, name) for name in ("valeland", "West", "Süd", "")]
    assert [b and b.name for b in found] == ["Talland", "Bezirk West", None, None]


def test_an_extract_alone_becomes_a_game_with_names_on_its_front_only(valley, tmp_path):
    result = run("new", tmp_path / "tal", "--osm", valley, "--lang", "en")
    assert result.exit_code == 0, result.output
    assert "--online" in result.stdout and "geofabrik" not in result.stdout
    edition = load_edition(tmp_path / "tal").edition
    assert edition.settings.subtitle == {"en": "Valeland"} and len(edition.stations) == 12
    assert edition.station_by_id["au"].region == "Bezirk West"
    castle = next(place for place in edition.places if place.wikidata == "Q9")
    assert (castle.station, castle.text["en"]) == ("dorf", "Worth seeing nearby: Valley Museum.")
    assert [c.who for c in edition.settings.credits].count("© OpenStreetMap contributors") == 1
    assert all(path.name.startswith("osm-") for path in (tmp_path / "tal/map").iterdir())
    ground = load_ground(edition)
    assert shapely.hausdorff_distance(ground.outline, shapely.Polygon(BORDER)) < 0.001
    assert ground.states.length == pytest.approx(0.65, abs=0.01)
    woods = shapely.contains_xy(ground.forest, [11.75, 11.1, 11.1], [47.12, 46.9, 46.85])
    assert woods.tolist() == [True, True, False] and ground.built_up.contains(
        shapely.Point(11.5, 47)
    )

    build(tmp_path / "tal", tmp_path / "out", targets=["shop"], only=["board"])
    front, back = (
        subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True)
        .replace(" ", "")
        .replace("\n", "")
        for pdf in (tmp_path / f"out/shop/board-{side}.pdf" for side in ("front", "back"))
    )
    for name in ("Hochkogel", "2345m", "Jörgsee", "Ache"):
        assert name in front and name not in back


def test_enriching_keeps_what_the_author_made(valley, tmp_path):
    lake = shapely.to_geojson(shapely.box(11.2, 47.1, 11.3, 47.15))
    routes = ROUTES.replace("stops\n", "stops,via\n").replace(
        "wald feld", 'wald feld,"see>tal: 46.75,11.4"'
    )
    files = {"map/osm-lakes.geojson": lake, "map/osm-forest.geojson": "my notes"}
    folder = write_edition(
        tmp_path / "tal", routes=routes, files=files, map={"lakes": "map/osm-lakes.geojson"}
    )
    enrich(folder, MapSources(valley))
    edition = load_edition(folder).edition
    assert {name: (folder / name).read_text() for name in files} == files
    assert (folder / "places.csv").read_text("utf-8") == PLACES
    assert edition.settings.map.forest == "map/osm-forest-2.geojson"
    via = {(link.a, link.b): link.via for link in edition.links if link.mode == "bus"}
    assert via["see", "tal"] == ((46.75, 11.4),)
    assert min(point.lon for point in via["au", "gmuend"]) < 10.96
    once = files_in(folder)
    enrich(folder, MapSources(valley))
    assert files_in(folder) == once


def test_an_extract_of_elsewhere_changes_nothing(tmp_path):
    osm = OsmFile()
    bus_stops(osm, lat=50.0)
    before = files_in(folder := write_edition(tmp_path / "tal"))
    result = run("enrich", folder, "--osm", osm.write(tmp_path / "far.osm"))
    assert "osm-elsewhere" in result.stderr and files_in(folder) == before
    assert "enrich-bundled" in run("enrich", "austria", "--osm", tmp_path / "far.osm").stderr


@pytest.mark.parametrize("gap", [0, 0.02])
def test_the_land_lies_left_of_a_coast_that_stops_short(gap):
    coasts = [[(0.05, 0.5), (0.5, 0.6)], [(0.5 + gap, 0.6), (0.97, 0.5)]]
    island = [(0.4, 0.1), (0.6, 0.1), (0.5, 0.3), (0.4, 0.1)]
    lines = [shapely.LineString(points) for points in (*coasts, island)]
    land = land_within(shapely.box(0, 0, 1, 1), lines, shapely.box(0, 0.8, 1, 1))
    is_dry = shapely.contains_xy(land, 0.5, [0.7, 0.5, 0.2])
    assert is_dry.tolist() == [True, False, True]


def test_a_coastal_district_ends_at_the_extracts_coast(tmp_path):
    osm = OsmFile()
    osm.way([(10.5, 54.4), (10.2, 54.38), (9.9, 54.4)], natural="coastline")
    osm.boundary(
        "Förde", 6, [(9.95, 54.2), (10.2, 54.2), (10.45, 54.2), (10.45, 54.5), (9.95, 54.5)]
    )
    spots = [(10 + n / 25, 54.23 + n % 4 / 25) for n in range(10)]
    stops = [osm.node(spot, highway="bus_stop", name=f"Dorf {n}") for n, spot in enumerate(spots)]
    osm.relation([(stop, "stop") for stop in stops], route="bus")
    run("new", tmp_path / "made", "--osm", osm.write(tmp_path / "x.osm"), "--board", "420x297")
    ground = load_ground(load_edition(tmp_path / "made").edition)
    assert ground.outline.bounds == pytest.approx((9.95, 54.2, 10.45, 54.397), abs=0.001)
    land = shapely.union_all(ground.countries)
    assert shapely.contains_xy(land, [10.0, 10.55], [54.42, 54.2]).tolist() == [False, True]


def test_a_states_outline_keeps_to_the_national_border():
    layers = ground_files(Projection(47.2, 9.9, 6.0), (250, 300), named_area(["Vorarlberg"]))
    outline, countries = (shapely.from_geojson(layers[name]) for name in ("outline", "countries"))
    austria = max(countries.geoms, key=lambda country: country.intersection(outline).area)
    assert outline.difference(austria).area < 1e-4 * outline.area
    west = shapely.box(9.4, 46.9, 9.9, 47.45)
    assert austria.intersection(west).difference(outline).area < 1e-3 * outline.area


def test_shapes_give_a_feeds_lines_their_course(tmp_path):
    stops = {"a": ("A", 50.0, 18.0), "b": ("B", 50.0, 18.1), "c": ("C", 50.0, 18.2)}
    feed = tables(stops, [("1", 3, ["c", "b", "a"])])
    feed["trips.txt"] = [
        [*row, "way" if n else "shape_id"] for n, row in enumerate(feed["trips.txt"])
    ]
    header = ["shape_id", "shape_pt_lat", "shape_pt_lon", "shape_pt_sequence"]
    rows = [
        ["way", 50, 18, 30],
        ["way", 50.03, 18.05, 20],
        ["way", 50, 18.1, 10],
        ["way", 50, 18.2, 2],
    ]

    def read(rows, notes):
        path = write_feed(tmp_path / f"{len(rows)}.zip", feed | {"shapes.txt": [header, *rows]})
        return read_feeds([path], notes, silently)

    assert (50.03, 18.05) in read(rows, Notes()).drawn[1, 0]
    assert not read([["way", "north", 18, 1]], notes := Notes()).drawn
    assert [(f.code, f.line) for f in notes.findings] == [("feed-shapes", 2)]


NAMES = {"Au", "St. Jörg am See", "Dorf", "Rock and Roll"}


@pytest.mark.parametrize(
    ("text", "looks_made_up", "is_untouched"),
    [
        (
            "Au lies about 5 km north-east of St. Jörg am See. One step takes you to Dorf or Au.",
            True,
            True,
        ),
        ("Lines lead on to 4 stops, among them Rock and Roll and Au.", True, True),
        ("One step takes you to Dorf or the best ice cream.", True, False),
        ("Au lies about 5 km north of Dorf. Its fair is famous.", False, False),
        ("Au lies by a lake.", False, False),
    ],
)
def test_a_placeholder_is_told_from_an_authors_text(text, looks_made_up, is_untouched):
    assert is_placeholder(text, "en", NAMES) == looks_made_up
    assert is_placeholder(text, "en", NAMES, untouched=True) == is_untouched


def test_a_placeholder_is_pointed_out(tmp_path):
    places = PLACES.replace("There is cheese.", "No stop on the board lies further north.")
    findings = findings_of(write_edition(tmp_path, places=places))
    assert [f.line for f in findings if f.code == "placeholder-text"] == [6]
