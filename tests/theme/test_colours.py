import re

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dubistamzug.graphics.classic import CLASSIC
from dubistamzug.graphics.colour import (
    FOGRA39,
    Tone,
    contrast,
    difference,
    ink_of,
    is_rich_black,
    on_screen,
)
from dubistamzug.graphics.inks import BLACK, BLUE, RED, WHITE
from dubistamzug.graphics.palette import TOLD_APART, with_primary
from dubistamzug.pieces.cards import CardFormat, location_cards
from dubistamzug.press.pdf import pdf_bytes
from support.editions import small_edition
from support.themes import svg_file, theme_findings, themed

pytestmark = pytest.mark.slow

COLOURS = st.tuples(*[st.integers(0, 255)] * 3)


def test_contrast_and_tones_have_their_published_values():
    assert contrast(ink_of((0, 0, 0)), WHITE) == pytest.approx(21)
    assert contrast(ink_of((118, 118, 118)), WHITE) == pytest.approx(4.54, abs=0.005)
    assert Tone.of((255, 0, 0)) == pytest.approx((0.628, 0.2577, 29.23), abs=0.005)


@given(COLOURS)
def test_a_tone_gives_its_colour_back(rgb):
    assert Tone.of(rgb).rgb == rgb


@settings(max_examples=60, deadline=None)
@given(COLOURS, st.none() | COLOURS)
def test_any_colour_gives_a_palette_that_can_be_read_and_printed(primary, accent):
    theme = with_primary(CLASSIC, ink_of(primary), accent and ink_of(accent))
    areas = (theme.sign, theme.frame, theme.button, theme.location_back, theme.action_back)
    areas += (theme.own_turn, theme.other_turn)
    on_white = [theme.inks.dark, theme.inks.accent, *(area.ink for area in areas)]
    on_areas = [(ink, area.fill) for area in areas for ink in (area.title, area.highlight)]
    assert theme.sign.fill.rgb == primary
    assert min(contrast(ink, WHITE) for ink in on_white) >= 4.5
    assert min(contrast(*pair) for pair in on_areas) >= 4
    assert contrast(BLACK, theme.inks.strip) >= 7
    assert not any(is_rich_black(i.cmyk) for i in [*on_white, *(ink for ink, _ in on_areas)])
    assert max(sum(ink.cmyk) for area in areas for ink in (area.fill, area.pattern)) <= 300
    if accent is None:
        assert difference(theme.location_back.fill, theme.action_back.fill) >= TOLD_APART


@pytest.mark.parametrize("rgb", [(20, 83, 45), (243, 207, 198), (150, 40, 60), (40, 90, 140)])
def test_a_derived_ink_prints_as_it_looks(rgb):
    assert difference(ink_of(on_screen(ink_of(rgb).cmyk)), ink_of(rgb)) < 0.03


@pytest.mark.parametrize("mode", [RED, BLUE])
def test_a_primary_colour_like_a_die_stays_off_action_cards_and_arrows(mode):
    theme = with_primary(CLASSIC, ink_of(mode.rgb))
    inks = (theme.own_turn.fill, theme.other_turn.fill, theme.inks.neutral)
    assert min(difference(ink, mode) for ink in inks) > TOLD_APART


def test_an_edition_without_a_theme_is_classic_and_so_is_an_empty_theme(tmp_path):
    assert small_edition(tmp_path / "a").theme is CLASSIC
    assert themed(tmp_path / "b", 'format = 1\nbase = "classic"').theme == CLASSIC


def test_exact_plates_reach_the_press_in_the_sign_and_in_the_logo(tmp_path):
    theme = 'logo = "a.svg"\n[colours]\nprimary = "#14532d"\n[cmyk]\nprimary = [91, 33, 87, 42]'
    logo = {"a.svg": svg_file('<circle cx="50" cy="50" r="40" fill="#14532D"/>')}
    design = themed(tmp_path, theme, logo)
    assert design.theme.artwork.logo.exposed[0].cmyk == (91, 33, 87, 42)
    face = location_cards(design, CardFormat())[0].face
    (tmp_path / "card.pdf").write_bytes(pdf_bytes([face], profile=FOGRA39.read_bytes()))
    with pikepdf.open(tmp_path / "card.pdf") as pdf:
        fills = pikepdf.parse_content_stream(pdf.pages[0], "k")
        assert (0.91, 0.33, 0.87, 0.42) in [tuple(map(float, f.operands)) for f in fills]


def test_plates_alone_give_the_screen_a_colour_and_rich_black_stays_out_of_type(tmp_path):
    red, green, blue = themed(
        tmp_path / "a", "[cmyk]\nprimary = [100, 0, 0, 0]"
    ).theme.sign.fill.rgb
    assert red < 20 < 140 < green < 175 < 210 < blue
    black = themed(tmp_path / "b", "[cmyk]\nprimary = [60, 40, 40, 100]").theme
    assert (black.sign.fill.cmyk, black.inks.dark) == ((60, 40, 40, 100), BLACK)


@pytest.mark.parametrize("written", ["#14532d", "14532D", " #14532d ", "rgb(20, 83, 45)"])
def test_a_colour_as_people_copy_it(tmp_path, written):
    theme = f'[colours]\nprimary = "{written}"\naccent = "#f59e0b"'
    assert theme_findings(tmp_path, theme) == []
    assert themed(tmp_path, theme).theme.sign.fill.rgb == (20, 83, 45)


@pytest.mark.parametrize(
    ("theme", "code", "line", "said"),
    [
        ('[colours]\nprimary = "dunkelgrün"', "bad-setting", 2, "#14532d"),
        ('[colours]\nprimary = "#14532"', "bad-setting", 2, "six digits"),
        ("[colours]\nprimary = #14532d", "broken-toml", 2, "quotation mark"),
        ('[colors]\nprimary = "#14532d"', "unknown-setting", 1, "'colours'"),
        ('primary = "#14532d"', "unknown-setting", 1, r"under \[colours\]"),
        ('base = "kids"', "bad-setting", 1, '"children"'),
        ("format = 2", "newer-format", 1, "latest release"),
        ("[cmyk]\nprimray = [0, 0, 0, 50]", "unknown-setting", 2, "'primary'"),
        ("[cmyk]\nprimary = [90, 90, 90, 90]", "bad-setting", 2, "360%"),
        ("[cmyk]\nprimary = [0, 0, 120]", "bad-setting", 2, "list of 4"),
        ('[colours]\nprimary = "#f3cfc6"', "contrast-mended", 2, "headings are #"),
        ('[colours]\nprimary = "#fffff0"\nheadings = "#333"', "poor-contrast", 2, "darker"),
        ('[colours]\n\non_primary = "#444"', "poor-contrast", 3, "type on a sign"),
        ('[colours]\nheadings = "#b0b0b0"', "poor-contrast", 2, "heading on white"),
        ('[colours]\nland = "#30506a"', "poor-contrast", 2, "lighter"),
        ('[colours]\nprimary = "#14532d"\naccent = "#1a5a33"', "poor-contrast", 3, "backs"),
    ],
)
def test_a_fault_is_named_with_its_line_and_cure(tmp_path, theme, code, line, said):
    (finding,) = theme_findings(tmp_path, theme)
    assert (finding.code, finding.file, finding.line) == (code, "theme.toml", line)
    assert re.search(said, str(finding))
