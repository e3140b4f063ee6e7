import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dubistamzug.graphics.fonts import REGULAR
from dubistamzug.graphics.inks import BLACK, BLUE, RED, WHITE
from dubistamzug.graphics.scene import Marker, Path, Scene, walk
from dubistamzug.graphics.shapes import rect
from dubistamzug.press.imposition import imposed, page_pairs
from dubistamzug.press.paper import SIZES, Paper
from dubistamzug.press.raster import render
from dubistamzug.press.sheets import card_sheets
from dubistamzug.press.tiles import board_tiles

NAMES = {size: name for name, size in SIZES.items()}
papers = st.sampled_from(list(SIZES.values()))


def plain(name, ink, width=63, height=88):
    colour = Path(rect(-3, -3, width + 6, height + 6), ink)
    return Scene(width, height, [Marker(name, width, height), colour], 3)


def sheets_for(count, paper):
    deck = [(plain(f"face {n}", BLUE), plain(f"back {n}", RED)) for n in range(count)]
    return card_sheets([deck], paper, lambda side, number, total: side, REGULAR)


def placements(sheet):
    return {item.name: place for item, place in walk(sheet.items) if isinstance(item, Marker)}


@given(st.integers(1, 20), papers, st.sampled_from(["long", "short"]), st.floats(-5, 5))
def test_each_back_lies_behind_its_face_and_the_same_way_up(count, size, flip, offset):
    sheets = sheets_for(count, Paper(*size, flip, (offset, -offset)))
    assert len(sheets) == 2 * math.ceil(count / {"a4": 9, "a3": 16, "letter": 6}[NAMES[size]])
    seen = 0
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        for name, face in placements(front).items():
            behind = placements(back)[name.replace("face", "back")]
            for x, y in ((0, 0), (63, 88)):
                across, down = behind.point(63 - x, y)
                across, down = across - offset, down + offset
                through = (size[0] - across, down) if flip == "long" else (across, size[1] - down)
                assert through == pytest.approx(face.point(x, y), abs=0.001)
            seen += 1
    assert seen == count


@given(st.integers(1, 9), papers)
def test_folding_lays_each_back_on_its_face(count, size):
    places = {}
    for sheet in sheets_for(count, Paper(*size, "fold")):
        places |= placements(sheet)
    for n in range(count):
        across, down = places[f"back {n}"].point(63, 0)
        assert (size[0] - across, down) == pytest.approx(places[f"face {n}"].point(0, 0))


def test_nine_cards_are_centred_on_a4():
    places = placements(sheets_for(9, Paper(*SIZES["a4"]))[0])
    assert places["face 0"].point(0, 0) == (10.5, 16.5)
    assert places["face 8"].point(63, 88) == (199.5, 280.5)


@pytest.mark.parametrize("count", [9, 7, 1])
def test_backs_are_red_for_3_mm_round_every_card_and_no_mark_touches_a_face(count):
    front, back = sheets_for(count, Paper(*SIZES["a4"]))
    for sheet, ink, reach in ((front, BLUE, 0.3), (back, RED, 2.7)):
        pixels = np.asarray(render(sheet, 127))
        for place in placements(sheet).values():
            corners = (*place.point(-reach, -reach), *place.point(63 + reach, 88 + reach))
            left, top, right, bottom = (round(5 * mm) for mm in corners)
            assert (pixels[top:bottom, left:right] == ink.rgb).all()


@pytest.mark.parametrize("size", SIZES.values())
@pytest.mark.parametrize("flip", ["long", "fold"])
def test_nothing_lies_within_6_mm_of_the_edge(size, flip):
    paper = Paper(*size, flip)
    board = board_tiles(plain("board", RED, 800, 450), paper, lambda tiling, index: [])
    booklet = imposed([plain("page", RED, 148, 210)] * 4, paper, "Cut", REGULAR)
    for sheet in (*sheets_for(9, paper)[:2], board[0], board[-1], booklet[0]):
        pixels = np.array(render(sheet, 254).convert("L"))
        pixels[60:-60, 60:-60] = 255
        assert pixels.min() == WHITE.rgb[0]


@pytest.mark.parametrize("size", SIZES.values())
@pytest.mark.parametrize("board", [(800, 450), (450, 800), (840, 450)])
def test_a_board_fits_ten_sheets_at_true_size(size, board):
    tiles = board_tiles(plain("board", RED, *board), Paper(*size), lambda tiling, index: [])
    assert len(tiles) <= 10
    assert {placements(tile)["board"].scale for tile in tiles} == {1}


@pytest.mark.parametrize("size", SIZES.values())
@pytest.mark.parametrize("flip", ["long", "fold"])
def test_no_mark_runs_into_the_caption(size, flip):
    *artwork, caption = sheets_for(9, Paper(*size, flip))[0].items
    pixels = np.asarray(render(Scene(*size, artwork), 127))
    assert pixels[round(5 * (caption.y - caption.style.em)) :].min() == 255


def test_tiles_show_every_cut_and_join_even_on_black_and_leave_the_board_clean():
    for ground in (WHITE, BLACK):
        tiles = board_tiles(plain("board", ground, 300, 300), Paper(*SIZES["a4"]), lambda *_: [])
        assert len(tiles) == 4
        left, top = (round(10 * mm) for mm in placements(tiles[0])["board"].point(0, 0))
        pixels = np.asarray(render(tiles[0], 254).convert("L"))
        assert np.ptp(pixels[top + 1 : top + 1499, left + 1 : left + 1499]) == 0
        assert np.ptp(pixels[top + 200 : top + 300, left + 1502]) > 150
        if ground == WHITE:
            assert pixels[top : top + 1500, left - 4 : left].min(axis=1).max() < 128
            assert pixels[top - 4 : top, left : left + 1500].min(axis=0).max() < 128


@given(st.integers(1, 10))
def test_folded_sheets_read_in_order(sheets):
    pairs = page_pairs(4 * sheets)
    first_half = [pair[1 - side % 2] for side, pair in enumerate(pairs)]
    second_half = [pair[side % 2] for side, pair in enumerate(pairs)][::-1]
    assert first_half + second_half == list(range(4 * sheets))


@pytest.mark.parametrize(("flip", "upright"), [("short", True), ("long", False)])
def test_the_booklets_inner_sides_turn_with_the_flip(flip, upright):
    pages = [plain(str(number), RED, 148, 210) for number in range(4)]
    inner = placements(imposed(pages, Paper(*SIZES["a4"], flip), "Cut", REGULAR)[1])
    assert (inner["1"].a > 0) == upright
    assert inner["1"].point(148, 105) == pytest.approx((148.5, 105))
