import io
from dataclasses import replace

import numpy as np
import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dubistamzug.edition.editing.new_documents import new_documents
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.theme.svg import SvgReader
from dubistamzug.edition.theme.svg_tree import UnreadableSvgError
from dubistamzug.graphics import Path, Scene, Text, rect, walk
from dubistamzug.graphics.colour import contrast, ink_of
from dubistamzug.graphics.fonts import SEMIBOLD
from dubistamzug.pieces.board import board_side
from dubistamzug.pieces.booklet.covers import back_cover, front_cover
from dubistamzug.pieces.cards import CardFormat, action_cards, location_cards
from dubistamzug.pieces.cover import masthead
from dubistamzug.pieces.emblem import emblem
from dubistamzug.pieces.extras.sheets import extras
from dubistamzug.press.pdf import pdf_bytes
from dubistamzug.press.raster import render
from dubistamzug.press.svg import svg
from support.designs import varied
from support.editions import only_finding
from support.scenes import shows, zxing_reads
from support.themes import picture_file, svg_file, theme_findings, themed

pytestmark = pytest.mark.slow

MAGENTA = (255, 0, 200)
SQUARE = '<rect width="100" height="100" fill="#ff00c8"/>'
LOGOS = {
    "tall.svg": svg_file('<rect x="40" width="20" height="100" fill="#ff00c8"/>'),
    "wide.png": picture_file((1500, 300), MAGENTA, margin=200),
    "square.jpg": picture_file((700, 700), MAGENTA, "JPEG"),
}


def magenta(scene, dpi=50):
    return np.abs(np.asarray(render(scene, dpi)).astype(int) - MAGENTA).max(axis=2) < 25


def page(items):
    return Scene(148, 210, tuple(items))


def read(body):
    reader = SvgReader(SEMIBOLD, ())
    return reader.read(svg_file(body).encode(), cropped=False), list(reader.changes)


@pytest.mark.parametrize(("name", "shape"), list(zip(LOGOS, (0.2, 5, 1), strict=True)))
def test_a_logo_is_on_every_piece_undistorted(tmp_path, name, shape):
    design = themed(tmp_path, f'logo = "{name}"', LOGOS, actions=True)
    backs = [deck(design, CardFormat())[0].back for deck in (location_cards, action_cards)]
    for scene in (*backs, page(front_cover(design, 0)), page(back_cover(design, 0))):
        rows, columns = magenta(scene, 150).nonzero()
        assert np.ptp(columns) / np.ptp(rows) == pytest.approx(shape, rel=0.1)
    assert magenta(board_side(design, "front"), 25).any()
    assert magenta(extras(design, 210, 297)[-1]).any()
    assert zxing_reads(render(backs[0], 100)) == ["Au"]


@pytest.mark.parametrize(
    ("lettering", "ground"),
    [("#1d1d1b", (40, 95, 110)), ("#ffffff", (210, 232, 242)), ("#ffffff", (247, 198, 0))],
)
def test_the_lettering_of_a_logo_can_be_read_on_any_ground(tmp_path, lettering, ground):
    sign = '<rect width="40" height="100" fill="#f7c600"/>'
    logo = svg_file(f'{sign}<rect x="60" width="40" height="100" fill="{lettering}"/>')
    theme = themed(tmp_path, 'logo = "a.svg"', {"a.svg": logo}).theme
    under = ink_of(ground)
    items = Path(rect(0, 0, 100, 100), under), emblem(theme, 50, 50, (100, 100), under, under)
    seen = render(Scene(100, 100, items), 25.4)
    assert contrast(ink_of(seen.getpixel((75, 50))), ink_of(seen.getpixel((50, 50)))) > 4.5


def test_an_svg_logo_prints_as_vectors_and_keeps_no_script_or_address(tmp_path):
    logo = svg_file(
        '<script>alert(1)</script><image href="photo.png"/><use xlink:href="other.svg#a"/>'
        '<style>@import "more.css";</style>'
        '<a href="javascript:alert(2)"><circle cx="50" cy="50" r="40" onload="alert(3)"/></a>'
    )
    findings = theme_findings(tmp_path, 'logo = "a.svg"', {"a.svg": logo})
    assert [(f.code, f.line) for f in findings] == [("svg-simplified", 1)] * 3
    back = location_cards(themed(tmp_path, 'logo = "a.svg"'), CardFormat())[0].back
    assert not [word for word in ("alert", "photo", "other", "more.css") if word in svg(back)]
    with pikepdf.open(io.BytesIO(pdf_bytes([back]))) as pdf:
        assert not [o for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/Width" in o]
    assert render(back, 25.4).getpixel((31, 15)) == (0, 0, 0)


@pytest.mark.parametrize(
    ("body", "left", "right"),
    [
        ('<rect class="a" width="50" height="100"/><style>.a{fill:#00f}</style>', "00f", "fff"),
        ('<g transform="translate(50)" fill="red"><path d="M0 0h50v100H0z"/></g>', "fff", "f00"),
        (
            '<symbol id="s"><rect width="50" height="100"/></symbol><use href="#s" x="50"/>',
            "fff",
            "000",
        ),
        ('<path d="M25 0v100" stroke="#0f0" stroke-width="9"/>', "0f0", "fff"),
        ('<path d="M0 0h100v100H0zM60 9h30v80H60z" fill-rule="evenodd"/>', "000", "fff"),
        (
            '<rect width="100" height="100"/>'
            '<rect x="50" width="50" height="100" display="none" fill="red"/>',
            "000",
            "000",
        ),
        (
            '<g transform="translate(50)" clip-path="url(#c)">'
            '<rect x="-50" width="100" height="100"/></g>'
            '<defs><clipPath id="c"><rect width="50" height="100"/></clipPath></defs>',
            "fff",
            "000",
        ),
        (
            '<linearGradient id="g"><stop offset=".3" stop-color="red"/>'
            '<stop offset=".7" stop-color="blue"/>'
            '</linearGradient><rect width="100" height="100" fill="url(#g)"/>',
            "f00",
            "00f",
        ),
    ],
)
def test_an_svg_looks_as_it_was_drawn(body, left, right):
    drawing, changes = read(body)
    pixels = render(Scene(drawing.width, drawing.height, drawing.items), 25.4)
    seen = ["".join(f"{level // 17:x}" for level in pixels.getpixel((x, 100))) for x in (50, 150)]
    assert (seen, changes) == ([left, right], [])


def test_what_is_transparent_takes_the_colour_under_it():
    drawing, changes = read(f'{SQUARE}<rect width="90" height="90" fill="#000" opacity=".5"/>')
    pixels = render(Scene(200, 200, drawing.items), 25.4)
    assert pixels.getpixel((50, 50)) == pytest.approx((128, 0, 100), abs=1)
    assert changes == ["what is transparent is printed in a solid colour"]


VALUES = st.sampled_from(["", "0", "-5", "50%", "1e999", "nan", "x", "url(#a)", "#a", "1 2", "2em"])
ELEMENTS = st.builds(
    '<{0} id="a" r="9" width="9" height="9" d="M0 0h9v9z" {1}="{2}">A<stop/></{0}>'.format,
    st.sampled_from(
        ["rect", "circle", "path", "g", "use", "text", "svg", "clipPath", "radialGradient"]
    ),
    st.sampled_from(
        ["x", "rx", "fill", "stroke", "transform", "href", "opacity", "clip-path", "viewBox"]
    ),
    VALUES,
)


@settings(max_examples=150, deadline=None)
@given(st.lists(ELEMENTS, max_size=3))
def test_a_garbled_svg_is_drawn_or_refused(elements):
    try:
        drawing, _ = read("".join(elements))
    except UnreadableSvgError as error:
        assert error.cure
    else:
        assert "nan" not in svg(Scene(drawing.width, drawing.height, drawing.items))


REPEATED = "".join(f'<g id="a{n + 1}">{f"""<use href="#a{n}"/>""" * 9}</g>' for n in range(9))


@pytest.mark.parametrize(
    ("name", "data", "code", "said"),
    [
        ("a.png", picture_file((120, 60), "red"), "artwork-coarse", "898 × 449 pixels"),
        ("a.png", picture_file((90, 90), "red", margin=600), "artwork-coarse", "44 dpi"),
        ("a.png", picture_file((900, 900), "red")[:200], "artwork-unreadable", "cannot be read"),
        ("a.pdf", b"%PDF-1.4", "artwork-unreadable", "JPEG or PNG"),
        ("a.svg", "<svg><rect", "artwork-unreadable", "line 1"),
        ("a.svg", "<html/>", "artwork-unreadable", "no SVG"),
        ("a.svg", svg_file('<image href="a.png"/>'), "artwork-unreadable", "PNG or JPEG"),
        (
            "a.svg",
            svg_file(f'<path id="a0" d="M0 0h9v9z"/>{REPEATED}'),
            "artwork-unreadable",
            "parts",
        ),
        ("a.svg", svg_file(SQUARE + '<text y="50">Tal</text>'), "svg-simplified", "to paths"),
        ("../a.svg", None, "outside-folder", "Copy the file"),
        ("a.svg", None, "missing-file", "a.svg"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_line_and_cure(tmp_path, name, data, code, said):
    (finding,) = theme_findings(tmp_path, f'format = 1\nlogo = "{name}"', data and {name: data})
    assert (finding.code, finding.file, finding.line) == (code, "theme.toml", 2)
    assert said in str(finding)


@pytest.mark.parametrize("size", [(1500, 1000), (1000, 1500)])
def test_a_cover_picture_is_on_booklet_and_box_and_clear_of_the_title(tmp_path, size):
    design = themed(tmp_path, 'cover = "a.jpg"', {"a.jpg": picture_file(size, MAGENTA, "JPEG")})
    shown = magenta(page(front_cover(design, 3)), 25.4)
    assert shown[90:180].all()
    assert not shown[20:72, 14:134].any()
    assert magenta(extras(design, 210, 297)[-1], 25.4).sum() > 2000


def test_artwork_on_the_backs_leaves_them_alike_and_scannable(tmp_path):
    theme = '[cards]\nback = "a.svg"\naction_back = "a.svg"'
    design = themed(tmp_path, theme, {"a.svg": svg_file(SQUARE)}, actions=True)
    cards = location_cards(design, CardFormat())
    assert magenta(cards[0].back).mean() > 0.4
    assert magenta(action_cards(design, CardFormat())[0].back).mean() > 0.4
    assert len({magenta(card.back).tobytes() for card in cards}) == 1
    assert [zxing_reads(render(card.back, 100)) for card in cards] == [[c.name] for c in cards]


def test_each_landscape_is_a_cover_of_its_own(design):
    covers = {}
    for landscape in ("auto", "mountains", "hills", "city", "coast"):
        ornament = replace(design.theme.ornament, landscape=landscape)
        chosen = varied(design, theme=replace(design.theme, ornament=ornament))
        covers[landscape] = render(page(front_cover(chosen, 0)), 20).tobytes()
    assert covers["auto"] == covers["mountains"]
    assert len(set(covers.values())) == 4


@pytest.mark.parametrize("width", [120, 53])
def test_a_title_of_two_lines_keeps_clear_of_the_subtitle(tmp_path, width):
    design = themed(tmp_path, "", title="Mit Bahn und Bus durchs ganze Hügelland")
    drawn = masthead(design, 0, 0, width, design.inks.paper)
    first, second, subtitle = (item for item, _ in walk([drawn]) if isinstance(item, Text))
    gap = subtitle.y - subtitle.style.cap_height - second.y - second.style.descent
    assert first.y < second.y
    assert gap > 0.6 * subtitle.style.cap_height


def test_the_box_has_its_own_text_in_each_language_and_says_when_it_is_too_long(tmp_path):
    texts = {"de": "Ein Tal, zwölf Stationen.", "en": "One valley, twelve stops."}
    design = themed(tmp_path / "a", "", box={"text": texts})
    for language, text in texts.items():
        assert shows(text, extras(varied(design, language), 210, 297)[-1])
    finding = only_finding(tmp_path / "b", box={"text": "Sehr lang. " * 80})
    assert (finding.code, finding.file, bool(finding.line)) == (
        "text-too-long",
        "edition.toml",
        True,
    )


def test_an_edition_that_is_written_anew_keeps_its_theme(tmp_path):
    edition = themed(tmp_path, 'base = "poster"\nlogo = "tall.svg"', LOGOS).edition
    assert load_edition(new_documents(edition)).edition.theme == edition.theme
