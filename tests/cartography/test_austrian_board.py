"""Austria's board, measured as it is drawn: frozen, from scratch, and at another size."""

import cmath
import math
from itertools import pairwise

import pytest
import shapely

from dubistamzug.cartography import lay_out
from dubistamzug.cartography.composing import lay_out_afresh
from dubistamzug.checks.layout import check_layout
from dubistamzug.checks.lock import check_lock
from dubistamzug.edition.ground import load_ground
from support.boards import flaws

pytestmark = pytest.mark.slow

SIX_FOLD = (685.8, 457.2)


@pytest.fixture(scope="module", params=["frozen", "afresh", "six-fold"])
def layout(request, austria):
    if request.param == "afresh":
        return lay_out_afresh(austria)
    return lay_out(austria, SIX_FOLD if request.param == "six-fold" else None)


def test_the_drawn_board_has_no_flaw(austria, layout):
    assert flaws(austria, layout) == []


def test_validate_agrees(austria, layout):
    assert check_layout(austria, layout) == []


def test_stations_stay_dry_on_their_side_of_the_border_and_near_home(austria, layout):
    ground, to_board = load_ground(austria), layout.projection.to_board
    outline, lakes = (shapely.transform(a, to_board) for a in (ground.outline, ground.lakes))
    moves = []
    for station in austria.stations:
        stop, home = layout.stops[station.id], layout.projection.point(station.lat, station.lon)
        assert shapely.contains_xy(outline, *stop.centre) == shapely.contains_xy(outline, *home)
        assert not lakes.intersects(shapely.MultiPoint(list(stop.dots.values()))), station.id
        moves.append(math.dist(stop.centre, home))
    assert max(moves) < 12
    assert sorted(moves)[len(moves) // 2] < 2


def test_stations_keep_their_order_along_lines(austria, layout):
    for link in austria.links:
        ends = [austria.station_by_id[end] for end in (link.a, link.b)]
        a, b = (complex(*layout.projection.point(s.lat, s.lon)) for s in ends)
        p, q = (complex(*layout.stops[s.id].centre) for s in ends)
        assert ((q - p) / (b - a)).real > 0.4, link


def test_every_link_runs_smoothly_from_dot_to_dot(austria, layout):
    assert [(k.mode, k.a, k.b) for k in layout.lines] == [(k.mode, k.a, k.b) for k in austria.links]
    for line in layout.lines:
        path = layout.path(line.mode, line.b, line.a)
        assert path[0] == layout.stops[line.b].dots[line.mode]
        assert path[-1] == layout.stops[line.a].dots[line.mode]
        steps = [complex(*q) - complex(*p) for p, q in pairwise(path)]
        assert max(abs(cmath.phase(b / a)) for a, b in pairwise(steps)) < math.radians(15), line


def test_furniture_is_complete_and_clear_of_the_country(austria, layout):
    outline = shapely.transform(load_ground(austria).outline, layout.projection.to_board)
    boxes = list(layout.furniture.values())
    assert len(boxes) == 6
    for box in boxes:
        assert layout.frame.holds(box)
        assert not outline.intersects(shapely.box(*box))
        assert sum(box.meets(other) for other in boxes) == 1


def test_the_express_follows_the_valley_unless_its_route_says_otherwise(layout):
    passes = {(k.a, k.b): k.passes for k in layout.lines if k.mode == "express"}
    assert passes["bischofshofen", "salzburg"] == ("golling", "hallein")
    assert passes["kufstein", "salzburg"] == ()


def test_another_size_keeps_every_grid_square(austria):
    own, other = lay_out(austria), lay_out(austria, SIX_FOLD)
    assert (other.width, other.height) == SIX_FOLD
    assert (len(other.folds_x), len(other.folds_y)) == (2, 1)
    for station, stop in other.stops.items():
        assert other.grid.square(stop.centre) == stop.square == own.stops[station].square


def test_it_is_frozen_with_few_overrides_and_fits_a1(austria):
    board = austria.settings.board
    assert (austria.folder / "board.lock").is_file()
    assert check_lock(austria) == []
    assert len(board.positions) + len(board.labels) <= 10
    assert board.width <= 841 and board.height <= 594
