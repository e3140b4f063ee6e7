import re

import numpy as np
import pikepdf
import PIL.Image
import pytest

from dubistamzug.api.preflight import limits_of, preflight
from dubistamzug.edition.targets import load_target
from dubistamzug.graphics import Group, Path, Scene, Style, Text, at, polyline, rect
from dubistamzug.graphics.colour import FOGRA39
from dubistamzug.graphics.fonts import REGULAR
from dubistamzug.graphics.inks import BLACK, RED
from dubistamzug.pieces.extras.cut_fold_marks import die_lines
from dubistamzug.pieces.miniature import miniature
from dubistamzug.pieces.packaging.back import back
from dubistamzug.pieces.rules import props
from dubistamzug.press.pdf import pdf_bytes
from dubistamzug.press.preflight import check_pdf
from support.building import make
from support.editions import write_edition, write_pack
from support.printed import poppler_pages, run, text_of

pytestmark = pytest.mark.slow

EAN = "4006381333931"
DIE = die_lines(rect(5, 5, 40, 40), polyline([(5, 25), (45, 25)]))


def for_press(*items):
    return pdf_bytes([Scene(50, 50, items, 3)], profile=FOGRA39.read_bytes())


def codes(pdf):
    return {finding.code for finding in check_pdf(pdf, "x.pdf", limits_of(load_target("shop")[1]))}


@pytest.mark.parametrize("theme", ["classic", "children", "poster"])
def test_the_die_cut_pieces_pass_every_check_and_the_bar_code_scans(tmp_path, theme):
    files = {"theme.toml": f'format = 1\nbase = "{theme}"'}
    box, site = {"ean": EAN, "age": 8}, {"access_code": "GLEIS-7-NACH-AU"}
    folder = write_edition(tmp_path / "valley", actions=True, box=box, site=site, files=files)
    write_pack(folder / "packs/outings")
    only = ["box", "pack-boxes", "punch-sheets"]
    make(folder, tmp_path / "out", "shop", only=only)
    assert list(preflight(tmp_path / "out/shop").values()) == [[]] * 5
    poppler_pages(tmp_path / "out/shop/box-base.pdf", 300, "-gray")[0].save(tmp_path / "base.pgm")
    read = run(
        "zbarimg",
        "--quiet",
        "--nodbus",
        "--raw",
        "-Sdisable",
        "-Sean13.enable",
        tmp_path / "base.pgm",
    )
    assert read.decode().split() == [EAN]


def test_die_lines_are_plates_of_their_own_and_leave_the_print_whole(tmp_path):
    (tmp_path / "die.pdf").write_bytes(for_press(Path(rect(-3, -3, 56, 56), RED), *DIE))
    plates = f"-sOutputFile={tmp_path}/plate.tif"
    run(
        "gs",
        "-q",
        "-dBATCH",
        "-dNOPAUSE",
        "-sDEVICE=tiffsep",
        "-r150",
        plates,
        tmp_path / "die.pdf",
    )

    def spread(plate):
        with PIL.Image.open(tmp_path / f"plate({plate}).tif") as image:
            return np.ptp(np.asarray(image)[2:-2, 2:-2])

    assert [spread(plate) for plate in ("Cyan", "Magenta", "Yellow", "Black")] == [0] * 4
    assert [spread(plate) for plate in ("CutContour", "Crease")] == [255] * 2
    with pikepdf.open(tmp_path / "die.pdf") as pdf:
        assert {str(layer.Usage.Print.PrintState) for layer in pdf.Root.OCProperties.OCGs} == {
            "/OFF"
        }


def test_preflight_sees_text_on_a_fold_missing_bleed_and_a_die_line_that_knocks_out(tmp_path):
    def label(y):
        return Text("Au", 20, y, Style(REGULAR, 10))

    assert codes(for_press(label(15), *DIE)) == set()
    assert codes(for_press(label(26), *DIE)) == {"safe-zone"}
    assert codes(for_press(Path(rect(5, 5, 40, 40), RED), *DIE)) == {"empty-bleed"}
    assert codes(for_press(Path(rect(3, 3, 44, 44), RED), *DIE)) == set()
    (tmp_path / "die.pdf").write_bytes(for_press(*DIE))
    with pikepdf.open(tmp_path / "die.pdf") as pdf:
        pdf.pages[0].Resources.ExtGState.Overprint.OP = False
        pdf.save(tmp_path / "edited.pdf")
    assert codes((tmp_path / "edited.pdf").read_bytes()) == {"die-line-prints"}


@pytest.mark.parametrize("turn", [0, 30, 90])
@pytest.mark.parametrize(("width", "found"), [(0.05, {"thin-line"}), (0.2, set())])
def test_a_hairline_drawn_as_a_rectangle_is_noticed(turn, width, found):
    bar = Path(rect(0, 0, 20, width) + rect(0, 3, 5, 5), BLACK)
    assert codes(for_press(Group([bar], at(20, 10, turn=turn)))) == found


def test_each_font_subset_has_a_tag_of_its_own(design):
    fonts = design.fonts.text, design.fonts.heading, design.fonts.label
    pdf = for_press(*(Text("Au", 10, 10 + 9 * n, Style(font, 9)) for n, font in enumerate(fonts)))
    names = set(re.findall(rb"/(?:BaseFont|FontName) /([A-Z]{6})\+(\S+)", pdf))
    assert len(names) == len({tag for tag, _ in names}) == 3
    assert codes(pdf) == set()
    assert codes(re.sub(rb"Font /[A-Z]{6}\+", b"Font /AAAAAA+", pdf)) == {"font-tag-shared"}


def test_the_order_sheet_lists_them(built):
    text = " ".join(text_of(built / "shop/order-sheet.pdf").split())
    for name in ("box-lid", "box-base", "pack-boxes/mitte", "punch-pawns", "punch-stickers"):
        assert f"{name}.pdf" in text
    assert "229 × 271 × 58 mm" in text
    assert not list((built / "home").glob("box*"))


def test_the_back_of_a_large_box_makes_no_hairline_of_a_speck(design, monkeypatch):
    """Tiny type in the board's picture is a bar: too short to be a line, until it is enlarged."""
    board = Scene(100, 100, [Path(rect(40, 40, 23, 1.2), BLACK)])
    monkeypatch.setattr(props, "small_board", lambda _, x, y, __: miniature(board, x, y, 10))
    sheet = Scene(233, 275, back(design, 233, 275, 3), 3)
    assert codes(pdf_bytes([sheet], profile=FOGRA39.read_bytes())) == set()
