from collections import Counter

import numpy as np
import pikepdf
import pytest

from dubistamzug.api.build.request import Request
from dubistamzug.api.preflight import preflight
from dubistamzug.api.reprint import reprint
from dubistamzug.edition.settings import PAPERS
from dubistamzug.graphics import Marker, Scene, Text, walk
from dubistamzug.graphics.fonts import REGULAR
from dubistamzug.pieces.cards import location_cards
from dubistamzug.pieces.cards.card import SMALL_CARD
from dubistamzug.pieces.cards.sets import in_sets
from dubistamzug.pieces.extras.packed_sheets import packed_extras
from dubistamzug.press.imposition import imposed
from dubistamzug.press.paper import SIZES, Paper
from dubistamzug.press.raster import render
from dubistamzug.press.sheets import card_sheets
from dubistamzug.press.tiles import on_one_sheet
from support.building import make
from support.designs import design_of
from support.editions import PLACES, small_edition, write_edition
from support.printed import poppler_pages, read_by_zbar

pytestmark = pytest.mark.slow

A3 = SIZES["a3"]
CLASS = {"paper": "a3", "card_size": "small", "sets": 6}


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    return design_of(small_edition(tmp_path_factory.mktemp("class") / "valley"))


def named(name, width, height):
    return Scene(width, height, [Marker(name, width, height)], 3)


def placements(*sheets):
    items = (pair for sheet in sheets for pair in walk(sheet.items))
    return {item.name: place for item, place in items if isinstance(item, Marker)}


def test_six_sets_are_counted_scan_and_can_be_reprinted(tmp_path):
    board = dict(zip(("width", "height"), PAPERS["a3"], strict=True))
    folder, out = write_edition(tmp_path / "valley", board=board), tmp_path / "out"
    built = make(folder, out, "home", **CLASS)
    for path, sheets in built.sheets.items():
        with pikepdf.open(out / path) as pdf:
            size = sorted(round(float(side) / 72 * 25.4) for side in pdf.pages[0].mediabox[2:])
            sides = 1 if pdf.Root.ViewerPreferences.Duplex == "/Simplex" else 2
            assert (tuple(size), len(pdf.pages)) == (A3, sheets * sides)
    (notice,) = (finding for finding in built.findings if finding.code == "sheets-needed")
    assert notice.message.startswith(
        "6 sets take 12 sheets of A3: board-front.pdf 6, location-cards.pdf 2, extras.pdf 2"
    )
    for name in ("location-cards", "extras", "card-boxes"):
        assert not any(preflight(out / f"home/{name}.pdf").values())
    backs = poppler_pages(out / "home/location-cards.pdf", 150, "-f", "2", "-l", "2")[0]
    left, top, wide, high = (mm * 150 / 25.4 for mm in (16.5, 21, 44, 63))
    cells = ((left + n % 6 * wide, top + n // 6 * high) for n in range(36))
    read = read_by_zbar([backs.crop((x, y, x + wide, y + high)) for x, y in cells])
    assert sorted(Counter(read).values()) == [4] * 4 + [5] * 4

    changed = PLACES.replace("There is cheese.", "There is more cheese.").replace("Käse", "Brot")
    (folder / "places.csv").write_text(changed, encoding="utf-8")
    again = reprint(folder, out, tmp_path / "again", Request())
    (cards,) = (piece for piece in again.pieces if piece.place == "home/location-cards.pdf")
    assert (cards.sheets, len(cards.changes)) == (1, 1)
    with pikepdf.open(tmp_path / "again" / cards.place) as pdf:
        assert pdf.pages[0].Contents.read_bytes().count(b"/DBAZ_Card") == 6


def test_sets_differ_on_their_faces_and_not_on_their_backs(valley):
    cards = in_sets(valley, SMALL_CARD, location_cards(valley, SMALL_CARD)[:1], 7)
    assert len({render(card.face, 100).tobytes() for card in cards}) == 7
    assert len({render(card.back, 100).tobytes() for card in cards}) == 1


@pytest.mark.parametrize("paper", SIZES.values())
def test_each_set_gets_its_extras_within_the_margins(valley, paper):
    sheets = packed_extras(valley, paper, SMALL_CARD, 7)
    texts = Counter(getattr(item, "text", "") for sheet in sheets for item, _ in walk(sheet.items))
    assert texts[valley.words("rules.summary.title")] == 7
    for sheet in sheets:
        pixels = np.array(render(sheet, 50.8))
        pixels[12:-12, 12:-12] = 255
        assert pixels.min() == 255


def test_fold_over_sheets_are_filled_with_small_cards():
    deck = [(named(f"face {n}", 44, 63), named(f"back {n}", 44, 63)) for n in range(21)]
    sheets = card_sheets([deck], Paper(*A3, "fold"), lambda *_: "", REGULAR)
    places = placements(*sheets)
    assert len(sheets) == 2
    assert len({places[f"face {n}"] for n in range(18)}) == 18
    for n in range(21):
        across, down = places[f"back {n}"].point(44, 0)
        assert (A3[0] - across, down) == pytest.approx(places[f"face {n}"].point(0, 0))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_on_a3_each_page_of_the_booklet_has_the_next_behind_it(flip):
    sheets = imposed([named(str(n), 148, 210) for n in range(12)], Paper(*A3, flip), "Cut", REGULAR)
    assert len(sheets) == 4
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        assert [item.text for item in front.items if isinstance(item, Text)] == ["Cut"]
        for name, place in placements(front).items():
            x, y = placements(back)[str(int(name) ^ 1)].point(148, 0)
            through = (A3[0] - x, y) if flip == "long" else (x, A3[1] - y)
            assert through == pytest.approx(place.point(0, 0))


@pytest.mark.parametrize("size", [PAPERS["a3"], PAPERS["a3"][::-1]])
def test_an_a3_board_takes_one_sheet_at_true_size(size):
    (sheet,) = on_one_sheet(named("board", *size), Paper(*A3), [])
    assert tuple(placements(sheet)["board"]) == (1, 0, 0, 1, 10, 10)
    assert on_one_sheet(named("board", *A3), Paper(*A3), []) == []


def test_an_ignored_option_is_named_even_when_nothing_is_rebuilt(tmp_path):
    def notices(*targets, **options):
        found = make(
            folder, tmp_path / "out", *targets, only=["location-cards"], **options
        ).findings
        return [finding.message for finding in found if finding.code == "option-ignored"]

    folder = write_edition(tmp_path / "valley")
    for _ in range(2):
        assert notices("home", "shop", ink_saving=True) == ["--ink-saving has no effect on shop"]
    assert notices("home", image_url="https://example.org") == ["--image-url has no effect on home"]
    assert notices("home", ink_saving=True) == []
