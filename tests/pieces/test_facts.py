import pytest

from dubistamzug.pieces.facts import facts, printed_minutes


@pytest.mark.parametrize(
    ("means", "printed"),
    [({2: 10.2, 4: 17.4}, "10–20"), ({2: 9.0, 4: 15.3}, "10–15"), ({2: 1.0}, "5"), ({}, "")],
)
def test_no_table_takes_longer_on_average_than_the_box_says(means, printed):
    assert printed_minutes(means) == printed


def test_austria_keeps_its_playing_time(design):
    assert "20–45" in facts(design)[1]
