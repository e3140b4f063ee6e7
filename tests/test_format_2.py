"""A board that was frozen in format 2 stays the same in every later release.

Never edit or regenerate tests/formats/2.
"""

import shutil

import pytest

import dubistamzug
from dubistamzug.cartography import lay_out
from support.samples import SAMPLES, departures, stored

SAMPLE = SAMPLES / "2" / "valley"


@pytest.fixture
def valley(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "valley")


def test_nothing_is_faulty_unknown_or_outdated(valley):
    codes = {finding.code for finding in dubistamzug.validate(valley)}
    assert {code for code in codes if "balance" not in code} <= {"board-furniture"}


def test_the_enlarged_schematic_board_is_the_one_that_was_frozen(valley):
    lock, layout = stored(SAMPLE / "board.lock"), lay_out(dubistamzug.load(valley))
    assert (lock["format"], layout.style, layout.scale) == (2, "schematic", 1.25)
    assert len(layout.warp) == 25
    assert departures(layout, lock) == []


def test_the_board_comes_from_the_lock_and_not_from_laying_it_out_again(valley):
    lock = valley / "board.lock"
    lock.write_bytes(lock.read_bytes().replace(b"[95.0,108.88]", b"[95.0,108.99]"))
    assert departures(lay_out(dubistamzug.load(valley)), stored(SAMPLE / "board.lock")) == ["warp"]
