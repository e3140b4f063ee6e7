from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import shapely

from dubistamzug.edition.modes import MODES
from dubistamzug.findings import Problem
from dubistamzug.graphics import Group, Path, Scene, at, walk
from dubistamzug.pieces.extras.box import tuck_box
from dubistamzug.pieces.extras.box_net import nets
from dubistamzug.pieces.extras.dice import die_faces
from dubistamzug.pieces.extras.sheets import extras
from dubistamzug.pieces.symbols import MODE_INK
from dubistamzug.press.pdf import pdf_bytes
from dubistamzug.press.raster import render, render_each
from support.designs import varied, with_settings
from support.scenes import faults, group_named, shows

A4, LETTER = (210, 297), (215.9, 279.4)


def stickers(sheets):
    groups = [group_named("stickers", sheet.items) for sheet in sheets]
    fills = Counter(
        item.fill for item, _ in walk([g for g in groups if g]) if isinstance(item, Path)
    )
    return [fills[MODE_INK[mode]] for mode in MODES]


def assert_printable(sheets):
    for sheet, image in zip(sheets, render_each(sheets, 50.8), strict=True):
        assert faults(sheet, 6) == []
        pixels = np.array(image)
        pixels[12:-12, 12:-12] = 255
        assert pixels.min() == 255, "ink within 6 mm of the edge"


@pytest.mark.parametrize(("paper", "language"), [(A4, "de"), (LETTER, "en")])
def test_everything_is_there_and_within_the_printable_area(design, paper, language):
    design = varied(design, language, ink_saving=language == "en")
    sheets = extras(design, *paper, access_code="GLEIS-7")
    assert_printable(sheets)
    for part in ("stickers", "table", "pawns", "reference", "box"):
        assert shows(design.words(f"extras.{part}.how"), *sheets)
    assert stickers(sheets) == [10, 10, 10]


@pytest.mark.parametrize(
    ("faces", "count", "wanted"),
    [
        (("red", "blue", "blue", "blue", "yellow", "yellow"), 8, [8, 24, 16]),
        (("blue", "yellow"), 3, [0, 9, 9]),
        (("red", "blue", "blue", "yellow"), 5, [5, 10, 5]),
        (("red",) * 4 + ("blue",) * 8 + ("yellow",) * 7, 8, [32, 64, 56]),
    ],
)
def test_stickers_and_table_keep_the_editions_odds(design, faces, count, wanted):
    design = with_settings(design, "dice", faces=faces, count=count)
    sheets = extras(design, *LETTER)
    assert stickers(sheets) == wanted
    assert [die_faces(design).count(mode) * count for mode in MODES] == wanted
    assert shows("noch einmal würfeln", *sheets) == (None in die_faces(design))
    assert_printable(sheets)


def test_there_is_a_pawn_for_each_player(design):
    sheets = extras(with_settings(design, "rules", max_players=4), *A4)
    (pawns,) = filter(None, (group_named("pawns", sheet.items) for sheet in sheets))
    assert len(pawns.items) == 4


@pytest.mark.parametrize("cards", [2, 70, 78, 79, 400])
def test_the_boxes_hold_the_decks_and_fit_the_paper(design, cards):
    places = tuple(replace(design.edition.places[n % 70], id=str(n)) for n in range(cards))
    design = varied(design, places=places)
    boxes = nets(design.edition)
    stack = (cards + sum(action.copies for action in design.edition.actions)) * 0.32
    assert stack < sum(box.depth for box in boxes) <= max(12, stack + 4 * len(boxes))
    assert all((box.width, box.height) == (65, 90) for box in boxes)
    assert_printable(extras(design, *LETTER)[-1:])


@pytest.mark.parametrize("ink_saving", [False, True])
def test_every_crease_of_the_box_stands_out(design, ink_saving):
    (net,) = nets(design.edition)
    box = tuck_box(varied(design, ink_saving=ink_saving), net, "")
    pixels = np.asarray(render(Scene(220, 190, [Group([box], at(0, 50))]), 254).convert("L"))
    for (x0, y0), ((x1, y1),), _ in net.creases:
        along = np.linspace((x0, y0 + 50), (x1, y1 + 50), 500)[10:60]
        columns, rows = (10 * along).round().astype(int).T
        assert np.ptp(pixels[rows, columns]) > 70


def test_the_net_is_one_piece_whose_creases_part_it_into_a_box(austria):
    (net,) = nets(austria)
    ((start, rest, _),) = net.outline
    outline = shapely.Polygon([start, *rest])
    creases = [shapely.LineString([a, *b]) for a, b, _ in net.creases]
    assert outline.is_valid
    panels = shapely.polygonize([shapely.union_all([outline.boundary, *creases], grid_size=0.01)])
    sizes = Counter(
        (round(x1 - x0), round(y1 - y0)) for x0, y0, x1, y1 in shapely.bounds(panels.geoms)
    )
    depth = round(net.depth)
    assert (sizes[65, 90], sizes[depth, 90], sizes[65, depth]) == (2, 2, 2)
    assert sizes.total() == 6 + 4 + 2 + 1  # walls, dust flaps, tongues and the glue tab


@pytest.mark.parametrize("code", ["GLEIS-7", "ein ziemlich langer Zugangscode für die Schachtel 2"])
def test_the_code_is_on_the_lids_tongue_only_when_it_is_passed(design, code):
    sheets = extras(design, *A4, access_code=code)
    tongue = group_named("access-code", sheets[-1].items)
    assert shows(code, tongue)
    (net,) = nets(design.edition)
    heights = [transform.point(text.x, text.y)[1] for text, transform in walk([tongue])]
    assert all(-net.overhang + 1 < y < -net.depth - 1 for y in heights)
    in_settings = with_settings(design, "site", access_code=code)
    assert pdf_bytes(extras(in_settings, *A4)) == pdf_bytes(extras(design, *A4))


@pytest.mark.parametrize("code", ["geheim" * 40, "geheim-電車"])
def test_a_code_that_cannot_be_printed_is_reported_without_being_quoted(design, code):
    with pytest.raises(Problem, match="access-code-unprintable") as raised:
        extras(design, *A4, access_code=code)
    assert "geheim" not in str(raised.value)
