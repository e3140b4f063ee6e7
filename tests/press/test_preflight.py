"""Each check meets a file that is faulty on purpose."""

import io
from dataclasses import replace

import pikepdf
import PIL.Image
import pytest

from dubistamzug.graphics.colour import FOGRA39
from dubistamzug.graphics.fonts import REGULAR
from dubistamzug.graphics.inks import BLACK, RED, WHITE, Ink
from dubistamzug.graphics.scene import Group, Image, Marker, Path, Picture, Scene, Style, Text, at
from dubistamzug.graphics.shapes import polyline, rect
from dubistamzug.pieces.qr import qr_code
from dubistamzug.press.pdf import pdf_bytes
from dubistamzug.press.preflight import check_pdf, check_png
from dubistamzug.press.preflight.limits import Limits
from dubistamzug.press.raster import png_bytes, render

PRESS = Limits(for_press=True, card=(63, 88), bleed=3, safe=4)
HOME = replace(PRESS, for_press=False, paper_margin=6)
TYPE = Style(REGULAR, 9)
RICH = Ink("rich", (0, 0, 0), (60, 40, 40, 100))
WET = Ink("wet", (40, 0, 0), (50, 100, 100, 70))
LINE = polyline([(5, 70), (50, 70)])
CODE = qr_code("Wörgl", 16, 16, 31)


def card(*extra, ground=3, code=CODE, size=(63, 88), bleed=3):
    red = Path(rect(-ground, -ground, size[0] + 2 * ground, size[1] + 2 * ground), RED)
    tile = Path(rect(11, 11, 41, 41), WHITE)
    items = [Marker("Wörgl", *size, 4, "Wörgl"), red, tile, code, Text("Hallo", 9, 60, TYPE)]
    return Scene(*size, [*items, *extra], bleed)


def for_press(*pages):
    return pdf_bytes(pages, "Test", profile=FOGRA39.read_bytes())


def found(data, limits=PRESS, scenes=None):
    return {finding.code for finding in check_pdf(data, "x.pdf", limits, scenes)}


def doctored(change):
    with pikepdf.open(io.BytesIO(for_press(card()))) as pdf:
        change(pdf, pdf.pages[0])
        pdf.save(file := io.BytesIO())
    return file.getvalue()


def photo(pixels, ramp=()):
    return Image(Picture(PIL.Image.new("L", (pixels, pixels)), ramp), 10, 62, 20, 20)


def test_a_sound_card_passes():
    assert found(for_press(card(photo(240), Path(LINE, stroke=BLACK, width=0.18)))) == set()


FAULTY = {
    "small": ("small-type", card(Text("x", 9, 70, TYPE.sized(5.5)))),
    "shrunk": ("small-type", card(Group([Text("x", 9, 70, TYPE)], at(5, 30, 0.5), shared=True))),
    "reversed": ("small-type", card(Text("x", 9, 70, Style(REGULAR, 6.5, WHITE)))),
    "thin": ("thin-line", card(Path(LINE, stroke=BLACK, width=0.1))),
    "near the edge": ("safe-zone", card(Text("Ein langer Name", 61, 70, TYPE, "end"))),
    "rich text": ("rich-black", card(Text("x", 9, 70, Style(REGULAR, 9, RICH)))),
    "rich code": ("rich-black", card(code=replace(CODE, fill=RICH))),
    "wet colour": ("too-much-ink", card(Path(rect(9, 70, 5, 5), WET))),
    "wet image": ("too-much-ink", card(photo(240, (WET, WHITE)))),
    "coarse": ("low-resolution", card(photo(60))),
    "no bleed": ("empty-bleed", card(ground=0)),
    "short bleed": ("page-boxes", card(bleed=2)),
    "wrong size": ("page-boxes", card(size=(59, 91))),
    "other name": ("qr-unreadable", card(code=qr_code("Worgl", 16, 16, 31))),
    "black square": ("qr-unreadable", card(Path(rect(16, 16, 31, 31), BLACK))),
}


@pytest.mark.parametrize(("code", "page"), FAULTY.values(), ids=FAULTY)
def test_a_fault_is_named_with_its_page_and_card(code, page):
    (finding,) = check_pdf(for_press(card(), page), "x.pdf", PRESS)
    assert (finding.code, finding.file) == (code, "x.pdf")
    assert finding.message.startswith("page 2, card 'Wörgl': ")


def test_what_a_clip_hides_is_no_fault():
    hidden = Group([Text("x", 62, 70, TYPE.sized(3))], clip=rect(5, 5, 20, 20))
    assert found(for_press(card(hidden))) == set()


def test_the_halo_round_black_type_is_no_reversed_type():
    name = Text("Ried", 9, 70, replace(TYPE.sized(6.1), halo=WHITE))
    assert found(for_press(card(Path(rect(8, 65, 20, 8), WHITE), name))) == set()


@pytest.mark.parametrize("fault", ["wet colour", "coarse", "short bleed", "wrong size"])
def test_the_quick_checks_name_the_same_page_and_card(fault):
    code, page = FAULTY[fault]
    data = for_press(*(scenes := [card(), page]))
    assert check_pdf(data, "x.pdf", PRESS, scenes) == check_pdf(data, "x.pdf", PRESS)
    assert found(data, scenes=scenes) == {code}


def drop_font_files(pdf, page):
    for font in page.Resources.Font.values():
        del font.FontDescriptor.FontFile2


def add_rgb_image(pdf, page):
    image = pdf.make_stream(bytes(3), Subtype=pikepdf.Name.Image, Width=1, Height=1)
    image.ColorSpace, image.BitsPerComponent = pikepdf.Name.DeviceRGB, 8
    page.Resources.XObject = {"/Dot": image}
    page.contents_add(b" q .1 0 0 .1 9 70 cm /Dot Do Q")


DOCTORED = {
    "font": ("font-not-embedded", drop_font_files),
    "rgb": ("colour-space", lambda pdf, page: page.contents_add(b" 1 0 0 rg 9 70 2 2 re f")),
    "rgb image": ("colour-space", add_rgb_image),
    "intent": ("not-pdfx", lambda pdf, page: pdf.Root.__delitem__("/OutputIntents")),
    "xmp": ("not-pdfx", lambda pdf, page: pdf.Root.__delitem__("/Metadata")),
    "rotated": ("page-boxes", lambda pdf, page: page.rotate(180, relative=True)),
    "trim box": ("page-boxes", lambda pdf, page: page.obj.__delitem__("/TrimBox")),
}


@pytest.mark.parametrize(("code", "change"), DOCTORED.values(), ids=DOCTORED)
def test_a_doctored_file_is_found(code, change):
    assert found(doctored(change)) == {code}
    if code != "colour-space":  # The quick checks do not read what a page draws.
        assert found(doctored(change), scenes=[card()]) == {code}


@pytest.mark.parametrize("name", ["rgb", "rgb image", "trim box"])
def test_what_is_added_to_a_cards_page_is_that_cards_fault(name):
    (finding,) = check_pdf(doctored(DOCTORED[name][1]), "x.pdf", PRESS)
    assert finding.message.startswith("page 1, card 'Wörgl': ")


def test_what_is_laid_over_a_card_on_a_sheet_is_that_cards_fault():
    cards = [Group(side(name).items, at(x, 20)) for name, x in (("Au", 20), ("Hof", 83))]
    over = [Text("x", 84, 60, TYPE), Path(polyline([(30, 50), (50, 50)]), stroke=RED, width=0.1)]
    findings = check_pdf(pdf_bytes([Scene(210, 297, [*cards, *over])]), "x.pdf", HOME)
    assert {finding.code: finding.message.partition(":")[0] for finding in findings} == {
        "safe-zone": "page 1, card 'Hof'",
        "thin-line": "page 1, card 'Au'",
    }


def side(name):
    """A face, or with a leading minus its back."""
    place = name.lstrip("-")
    return Scene(63, 88, [Marker(place, 63, 88, 4, place if name != place else None)], 3)


@pytest.mark.parametrize(
    ("pages", "wrong"),
    [
        ("Au -Au Hof -Hof", []),
        ("-Au -Hof Joker", []),
        ("Au -Hof Hof -Au", ["page 2, card 'Hof'", "page 4, card 'Au'"]),
        ("Au Hof -Hof", ["page 3, card 'Hof'"]),
    ],
)
def test_a_back_behind_another_face_is_named(pages, wrong):
    scenes = [side(name) for name in pages.split()]
    findings = check_pdf(for_press(*scenes), "x.pdf", PRESS, scenes)
    assert [(f.code, f.message.partition(":")[0]) for f in findings] == [
        ("wrong-back", place) for place in wrong
    ]


def test_faults_at_home():
    assert found(pdf_bytes([Scene(210, 297, [Path(rect(4, 50, 9, 9), RED)])]), HOME) == {
        "paper-margin"
    }
    assert found(pdf_bytes([Scene(210, 297, [])]), HOME) == {"blank-page"}
    assert "colour-space" in found(for_press(card()), HOME)


@pytest.mark.parametrize("length", [0, 9, 3000])
def test_a_cut_off_file_is_named(length):
    assert found(for_press(card())[:length]) == {"unreadable-output"}


def test_faults_in_images():
    def in_png(image, qr="Wörgl", cut=None):
        data = png_bytes(image, 150, "Wörgl", qr)[:cut]
        return [finding.code for finding in check_png(data, "x.png", HOME, 150)]

    image = render(card(), 150)
    assert in_png(image) == []
    assert in_png(image, "Wien") == ["qr-unreadable"]
    assert in_png(image.crop((0, 0, 400, 500))) == ["image-size"]
    assert in_png(image.convert("RGBA")) == ["colour-space"]
    assert in_png(image, cut=300) == ["unreadable-output"]
