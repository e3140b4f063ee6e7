import json
import math
import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from dubistamzug.api.analyse import analyse
from dubistamzug.cli.main import toolkit
from dubistamzug.edition.model import Route
from dubistamzug.game.analysis.balance import measure
from dubistamzug.game.analysis.ranges import measures
from support.editions import (
    PLACES,
    ROUTES,
    STATIONS,
    as_csv,
    small_edition,
    write_edition,
    write_pack,
)
from support.web import DESKTOP, PHONE, serious_axe_findings, watched_page

pytestmark = pytest.mark.slow

TWO_STOPS = {
    "stations": "id,name,lat,lon\na,Au,47,11\nb,Bach,47,11.2\n",
    "routes": "id,mode,name,stops\nbus,bus,Bus,a b\n",
    "places": "id,name,station,region,text_de,text_en\na,Au,a,,x,x\nb,Bach,b,,x,x\n",
}


def run(*arguments):
    return CliRunner().invoke(toolkit, ["analyse", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    file = tmp_path_factory.mktemp("report") / "neuer Ordner" / "Österreich.html"
    return analyse("austria", report=file), file


def test_the_json_gives_the_known_trip_of_one_link(tmp_path):
    folder = write_edition(tmp_path, **TWO_STOPS)
    result = json.loads(run(folder, "--format", "json", "--report", tmp_path / "r.html").stdout)
    assert result["mean_trip"] == result["worst_trip"] == round(243 / 211, 6)
    assert [(card["id"], card["mean_trip"]) for card in result["cards"]] == [
        ("a", 1.151659),
        ("b", 1.151659),
    ]
    assert result["links"] == [{"mode": "bus", "stations": ["a", "b"], "use": 1.0}]
    assert result["bottlenecks"][0]["loss"] is None
    assert result["suggestions"] == []


def test_the_editions_dice_are_used(tmp_path):
    folder = write_edition(tmp_path, **TWO_STOPS, dice={"count": 1, "faces": ["red", "yellow"]})
    assert analyse(folder).mean_trip == pytest.approx(2)


def test_the_text_has_every_part(tmp_path):
    outcome = run(write_edition(tmp_path))
    parts = "St. Jörg am See", "Mean trip", "OUTSIDE", "2 players", "Bottlenecks", "New links"
    assert [part for part in parts if part not in outcome.stdout] == []
    assert outcome.exit_code == 0
    assert "[balance-mean-trip]" in outcome.stderr


def test_playing_time_is_given_for_two_to_six_players(report):
    times = report[0].playing_time
    assert [time.players for time in times] == [2, 3, 4, 5, 6]
    assert all(t.usual_minutes[0] < t.minutes < t.usual_minutes[1] for t in times)


def test_each_suggestion_gains_what_it_says(austria, report):
    analysis = report[0]
    gains = [suggestion.gain for suggestion in analysis.suggestions]
    assert len(gains) >= 3
    assert gains == sorted(gains, reverse=True)
    for link in analysis.suggestions:
        built = replace(austria, routes=(*austria.routes, Route("n", link.mode, "", link.stations)))
        assert analysis.mean_trip - measure(built).mean_trip == pytest.approx(link.gain)


def test_the_gap_in_a_ring_is_the_first_suggestion(tmp_path):
    """A horseshoe of 21 stops whose ends are as close as any two neighbours."""
    ring = [
        (47 + 0.3 * math.sin(n * math.tau / 21), 11 + 0.44 * math.cos(n * math.tau / 21))
        for n in range(21)
    ]
    ring[-1] = tuple((3 * last + first) / 4 for last, first in zip(ring[-1], ring[0], strict=True))
    folder = write_edition(
        tmp_path,
        stations=as_csv(
            [("id", "name", "lat", "lon"), *((f"s{n}", f"S{n}", *at) for n, at in enumerate(ring))]
        ),
        routes="id,mode,name,stops\nr,bus,R," + " ".join(f"s{n}" for n in range(21)),
        places=as_csv(
            [
                ("id", "name", "station", "text_de", "text_en"),
                *((f"s{n}", f"S{n}", f"s{n}", "x", "x") for n in range(21)),
            ]
        ),
    )
    assert analyse(folder).suggestions[0].stations == ("s0", "s20")


def test_a_bottleneck_costs_what_it_says(tmp_path):
    edition = small_edition(tmp_path)
    analysis = analyse(tmp_path)
    neck = next(neck for neck in analysis.bottlenecks if neck.loss is not None)
    others = [k for k in edition.links if (k.mode, {k.a, k.b}) != (neck.mode, set(neck.stations))]
    closed = replace(edition, routes=tuple(Route("r", k.mode, "", (k.a, k.b)) for k in others))
    assert measure(closed).mean_trip - analysis.mean_trip == pytest.approx(neck.loss)


def test_a_pack_counts_only_when_it_is_named(tmp_path):
    folder = write_edition(tmp_path / "valley")
    pack = write_pack(tmp_path / "outings", edition="valley")
    base, mixed = (
        json.loads(run(folder, "--format", "json", *more).stdout) for more in ((), ("--pack", pack))
    )
    assert (len(base["cards"]), len(mixed["cards"])) == (8, 11)
    assert f"{mixed['mean_trip']:.2f} mixed into" in mixed["findings"][-1]["message"]


def test_a_card_that_cannot_be_reached_is_named_with_its_line(tmp_path):
    outcome = run(write_edition(tmp_path, routes=ROUTES.replace("dorf moos ried", "dorf moos")))
    assert outcome.exit_code == 1
    assert "places.csv:7:" in outcome.stderr
    assert "Ried" in outcome.stderr


def test_one_card_makes_no_trip(tmp_path):
    outcome = run(write_edition(tmp_path, places="\n".join(PLACES.splitlines()[:2])))
    assert (outcome.exit_code, "[game-no-trips]" in outcome.stderr) == (1, True)


def test_the_report_never_overwrites_a_source_file(tmp_path):
    outcome = run(write_edition(tmp_path), "--report", tmp_path / "places.csv")
    assert (outcome.exit_code, "[report-name]" in outcome.stderr) == (1, True)
    assert (tmp_path / "places.csv").read_text(encoding="utf-8") == PLACES


def test_the_report_is_the_same_every_time(tmp_path):
    folder = write_edition(tmp_path)
    for name in ("one.html", "two.html"):
        analyse(folder, report=tmp_path / name)
    assert (tmp_path / "one.html").read_bytes() == (tmp_path / "two.html").read_bytes()


@pytest.mark.parametrize("screen", [DESKTOP, PHONE])
def test_the_report_shows_both_maps_and_the_plots(browser, report, screen):
    analysis, file = report
    with watched_page(browser, **screen) as page:
        page.goto(file.as_uri())
        assert page.inner_text(".tiles strong") == f"{analysis.mean_trip:.2f}"
        fills = page.eval_on_selector_all(
            "#difficulty [fill]", "s => s.map(p => p.getAttribute('fill'))"
        )
        assert len(set(fills)) >= 4
        widths = page.eval_on_selector_all(
            "#traffic .line", "s => s.map(p => +p.getAttribute('stroke-width'))"
        )
        assert len(widths) == len(analysis.links)
        assert widths[0] == max(widths) > 10 * min(widths)
        assert page.locator("#lengths .mean").count() == 5
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if screen is DESKTOP:
            assert serious_axe_findings(page) == []


def test_names_stay_text_in_the_report(browser, tmp_path):
    name = "<b id=x>Au</b> & {{ 7*7 }}"
    files = {key: text.replace("Au", name) for key, text in TWO_STOPS.items()}
    analyse(write_edition(tmp_path, **files, subtitle=name), report=tmp_path / "r.html")
    with watched_page(browser) as page:
        page.goto((tmp_path / "r.html").as_uri())
        assert page.locator("#x").count() == 0
        assert page.inner_text("h1") == name
        assert name in page.inner_text(".cards")


@pytest.mark.parametrize(
    "changes",
    [
        {"dice": {"count": 1}, "rules": {"cards_to_win": 20}},
        {"dice": {"count": 8, "faces": ["red", "blue", "yellow", "yellow"]}},
        {"dice": {"faces": ["blue", "yellow"]}},
        {"stations": STATIONS.replace("47.02,11.25", "47.00,11.00")},
        {"stations": STATIONS.replace(",11.", ",179.").replace(",12.", ",-179.")},
        {"stations": STATIONS + "alm,Alm,47.1,11.4,West\n"},
        {"places": PLACES.replace("Hof,hof", "Hof,au")},
        {
            "routes": ROUTES.replace("express", "bus").replace("local", "bus"),
            "dice": {"faces": ["yellow"]},
        },
    ],
    ids=["1 die", "8 dice", "no red", "one spot", "date line", "unserved", "twins", "one colour"],
)
def test_an_unusual_draft_gives_plain_numbers_and_a_report(tmp_path, changes):
    folder, page = write_edition(tmp_path, **changes), tmp_path / "r.html"
    outcome = run(folder, "--format", "json", "--report", page)
    assert json.loads(outcome.stdout, parse_constant=pytest.fail)["mean_trip"] > 0.9
    assert not re.search(r"[ \">](nan|inf)\b", page.read_text(encoding="utf-8"))


def test_a_chain_of_one_is_a_step(tmp_path):
    edition = small_edition(tmp_path)
    analysis = analyse(edition.folder)
    cards = [replace(card, forced_chain=1) for card in analysis.cards]
    details = [figure.detail for figure in measures(edition, replace(analysis, cards=cards))]
    assert any(detail.startswith("step in one colour") for detail in details)
