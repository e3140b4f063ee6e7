"""`freeze`, board.lock, and what `validate` says once a board is frozen."""

import json
import random
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from dubistamzug.api.freeze import freeze
from dubistamzug.api.validate import validate
from dubistamzug.cartography import lay_out
from dubistamzug.cartography.composing import lay_out_afresh
from dubistamzug.checks.layout import check_layout
from dubistamzug.checks.lock import check_lock
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.load import load_edition
from dubistamzug.findings import Problem
from dubistamzug.pieces.board import board_side
from support.designs import design_of
from support.editions import STATIONS, write_edition

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = write_edition(tmp_path_factory.mktemp("frozen") / "tal")
    freeze(folder)
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "schönes Tal")


def load(folder):
    return load_edition(folder).edition


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_lock_holds_the_whole_layout(folder):
    edition = load(folder)
    assert lay_out(edition) == lay_out_afresh(edition)
    assert lay_out(edition) is not lay_out_afresh(edition)
    assert (
        board_side(design_of(edition), "front").items[2:]
        == (board_side(design_of(edition, lay_out_afresh(edition)), "front").items[2:])
    )
    assert check_lock(edition) == []


def test_each_station_and_link_has_a_line_of_its_own(folder):
    lines = (folder / "board.lock").read_text(encoding="utf-8").splitlines()
    assert sum('"dots"' in line for line in lines) == 12
    assert sum('"curve"' in line for line in lines) == len(load(folder).links)
    assert any("Gmünd" in line for line in lines)


def test_the_command_writes_once_and_then_leaves_the_lock_alone(tmp_path, original):
    folder = write_edition(tmp_path / "tal")
    command = [sys.executable, "-m", "dubistamzug", "freeze"]
    said = [subprocess.run(command, cwd=folder, capture_output=True, check=True) for _ in range(2)]
    assert said[0].stdout.startswith(b"Wrote") and b"up to date" in said[1].stdout
    assert (folder / "board.lock").read_bytes() == (original / "board.lock").read_bytes()


def test_sorting_the_stations_or_rewording_a_card_changes_nothing(folder):
    before = lay_out(load(folder))
    header, *rows = STATIONS.splitlines()
    (folder / "stations.csv").write_text("\n".join([header, *rows[::-1]]), encoding="utf-8")
    edit(folder / "places.csv", "Es gibt Käse.", "Es gibt Speck.")
    assert check_lock(load(folder)) == []
    assert lay_out(load(folder)) == before
    assert not freeze(folder).written


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "line", "named"),
    [
        ("stations.csv", "Bach,", "Bachau,", "board-changed", 3, "'Bach'"),
        ("stations.csv", "47.02,11.25", "47.10,11.25", "board-changed", 3, "'Bach'"),
        ("stations.csv", "au,", "neu,Neu,47.1,11.4,West\nau,", "board-changed", 2, "'Neu'"),
        ("routes.csv", "hof moos", "hof moos eck", "board-changed", 5, "'Eck'"),
        ("routes.csv", "hof moos", "hof", "board-changed", None, "'Moos'"),
        ("stations.csv", "47.02,11.25", "47.03,11.25", "lock-outdated", 3, "'Bach'"),
        ("places.csv", "hof,Hof,hof", "hof,Hof,moos", "card-changed", 6, "'Hof'"),
        ("places.csv", "au,Au", "eck,Eck,eck,Ost,Ja.,Yes.\nau,Au", "card-changed", 2, "'Eck'"),
        (
            "places.csv",
            "hof,Hof,hof,West,Es gibt Käse.,There is cheese.\n",
            "",
            "card-changed",
            None,
            "'hof'",
        ),
    ],
)
def test_a_change_is_reported_where_it_was_made(folder, file, old, new, code, line, named):
    edit(folder / file, old, new)
    (finding,) = check_lock(load(folder))
    assert (finding.code, finding.file, finding.line) == (code, file, line)
    assert named in finding.message


def test_a_removed_station_stops_validate(folder):
    edit(folder / "stations.csv", "tal,Tal,46.80,11.55,Ost\n", "")
    edit(folder / "routes.csv", "see tal wald", "see wald")
    errors = [f for f in validate(folder) if f.severity == "error"]
    assert {f.code for f in errors} == {"board-changed"}
    assert any("gone: 'Tal'" in f.message for f in errors)


def test_a_new_id_is_reported_without_all_its_links_and_cards(folder):
    for file in ("stations.csv", "routes.csv", "places.csv"):
        text = (folder / file).read_text(encoding="utf-8")
        (folder / file).write_text(text.replace("dorf", "mitte"), encoding="utf-8")
    new, gone = (f.message for f in check_lock(load(folder)) if f.code == "board-changed")
    assert "(id 'mitte')" in new and "(id 'dorf')" in gone


def test_many_changes_of_one_kind_are_one_finding(folder):
    lines = (folder / "places.csv").read_text(encoding="utf-8").splitlines()
    (folder / "places.csv").write_text("\n".join(lines[:3]), encoding="utf-8")
    (finding,) = check_lock(load(folder))
    assert finding.message.endswith("'feld', 'gmuend', 'hof', 'ried', 'see' and 1 more")


@pytest.mark.parametrize(
    "setting", ["pawn = 20", 'labels = { au = "s" }', "positions = { au = [47.05, 11] }"]
)
def test_a_new_setting_waits_for_the_next_freeze(folder, setting):
    before = lay_out(load(folder))
    edit(folder / "edition.toml", "[board]", f"[board]\n{setting}")
    assert [f.code for f in check_lock(load(folder))] == ["lock-outdated"]
    assert lay_out(load(folder)) == before
    assert freeze(folder).written
    assert check_lock(load(folder)) == []


def test_a_new_via_waits_for_the_next_freeze(folder):
    edit(folder / "routes.csv", "stops", "stops,via")
    edit(folder / "routes.csv", "dorf moos ried", 'dorf moos ried,"moos>ried: 47.26,11.75"')
    assert [f.code for f in check_lock(load(folder))] == ["lock-outdated"]
    freeze(folder)
    assert check_lock(load(folder)) == []


def test_a_new_size_keeps_the_squares_of_the_printed_cards(folder):
    before = lay_out(load(folder))
    edit(folder / "edition.toml", "width = 400", "width = 340")
    after = lay_out(load(folder))
    assert after.width == 340
    assert all(stop.square == before.stops[i].square for i, stop in after.stops.items())
    assert [f.code for f in check_lock(load(folder))] == ["lock-outdated"]


def test_a_new_revision_sets_the_network_free(folder):
    edit(folder / "routes.csv", "hof moos", "hof moos eck")
    edit(folder / "edition.toml", "[board]", "[board]\nrevision = 2")
    assert [f.code for f in check_lock(load(folder))] == ["lock-outdated"]
    assert "bus" in lay_out(load(folder)).stops["eck"].dots
    assert "revision-kept" not in [f.code for f in freeze(folder).findings]
    assert check_lock(load(folder)) == []


def test_freezing_again_fits_a_change_in_and_says_where(folder):
    before = lay_out(load(folder))
    edit(folder / "stations.csv", "au,", "neu,Neu,47.06,10.97,West\nau,")
    edit(folder / "routes.csv", "hof moos", "hof moos\nneu,bus,Neu,au neu")
    (redrawn,) = (f for f in freeze(folder).findings if f.code == "board-redrawn")
    assert "only at 'Neu', 'Au', and no station changed grid square" in redrawn.message
    after = lay_out(load(folder))
    assert {*before.lines} < {*after.lines}
    assert all(after.stops[i] == stop for i, stop in before.stops.items() if i != "au")
    assert check_lock(load(folder)) == []

    assert freeze(folder, anew=True).written
    assert lay_out(load(folder)) == lay_out_afresh(load(folder)) != after
    assert not freeze(folder, anew=True).written


def test_another_style_waits_for_the_next_freeze(folder):
    edit(folder / "edition.toml", "[board]", '[board]\nstyle = "schematic"')
    assert [f.code for f in check_lock(load(folder))] == ["lock-outdated"]
    assert lay_out(load(folder)).style == "geographic"
    assert any("whole board" in f.message for f in freeze(folder).findings)
    assert lay_out(load(folder)).style == "schematic"
    assert check_lock(load(folder)) == []


def test_freezing_another_network_under_the_same_revision_warns(folder):
    edit(folder / "routes.csv", "hof moos", "hof moos eck")
    assert "revision-kept" in [f.code for f in freeze(folder).findings]


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({"labels": {"dorff": "n"}}, "override-unknown"),
        ({"positions": {"dorf": [11.5, 47.0]}}, "override-far"),
    ],
)
def test_mistaken_overrides(tmp_path, table, code):
    (finding,) = check_lock(load(write_edition(tmp_path, board=table)))
    assert (finding.code, finding.file) == (code, "edition.toml")
    assert "'dorf'" in finding.message.lower() and finding.line


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"\xff\xfe\x00", b"<<<<<<< HEAD\n", b"[" * 100_000]
)
def test_a_damaged_lock_is_reported_and_never_overwritten(folder, content):
    (folder / "board.lock").write_bytes(content)
    assert [f.code for f in check_lock(load(folder))] == ["lock-damaged"]
    with pytest.raises(Problem):
        freeze(folder)
    assert (folder / "board.lock").read_bytes() == content


def test_a_lock_from_a_newer_toolkit(folder):
    edit(folder / "board.lock", '"format": 2', '"format": 3')
    assert [f.code for f in check_lock(load(folder))] == ["lock-too-new"]


def test_windows_line_ends_and_a_byte_order_mark_do_no_harm(folder):
    lock = folder / "board.lock"
    lock.write_bytes(b"\xef\xbb\xbf" + lock.read_bytes().replace(b"\n", b"\r\n"))
    assert check_lock(load(folder)) == []


def test_a_lock_that_cannot_be_written(tmp_path):
    folder = write_edition(tmp_path)
    (folder / ".saving").write_text("In the way.")
    with pytest.raises(Problem, match="unfinished-save"):
        freeze(folder)


def test_any_value_spoilt_gives_a_finding_or_a_board(folder):
    lock, edition, chance = folder / "board.lock", load(folder), random.Random(5)
    text, outcomes = lock.read_text(encoding="utf-8"), set()
    for _ in range(150):
        data = node = json.loads(text)
        while True:
            key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not isinstance(node[key], dict | list) or not node[key] or chance.random() < 0.2:
                break
            node = node[key]
        node[key] = chance.choice([None, "x", [], {}, -1, 0, 1e300, 1e-300, float("nan"), True])
        spoilt = SourceFile("board.lock", json.dumps(data).encode())
        edition = replace(edition, assets=replace(edition.assets, lock=spoilt))
        refused = any(f.severity == "error" for f in check_lock(edition))
        outcomes.add(refused)
        if not refused:
            check_layout(edition, lay_out(edition))
            board_side(design_of(edition), "front")
    assert outcomes == {True, False}
