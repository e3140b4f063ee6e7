"""A small edition looks as it did. After a wanted change, run `make renew-pictures` and look."""

import shutil
from functools import cache
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

import dubistamzug
from support.pictures import contact_sheet, difference
from support.printed import poppler_pages
from support.web import DESKTOP, PHONE, served, watched_page

STORED = Path(__file__).parent / "stored"
VALLEY = Path(__file__).parents[1] / "formats" / "1" / "valley"

# The file in shop/, its resolution, and its pages in a row.
PRINTED = {
    "board-front": ("board-front.pdf", 75, 1),
    "board-back": ("board-back.pdf", 50, 1),
    "location-cards": ("location-cards.pdf", 90, 6),
    "action-cards": ("action-cards.pdf", 90, 6),
    "booklet": ("rules.pdf", 60, 4),
    "box-and-extras": ("extras.pdf", 50, 3),
    "box-lid": ("box-lid.pdf", 40, 1),
    "box-base": ("box-base.pdf", 60, 1),
}
PAGES = {
    "page-home": ("index.html", DESKTOP),
    "page-home-phone": ("index.html", PHONE),
    "page-places": ("places/index.html", DESKTOP),
    "page-place": ("places/hof/index.html", DESKTOP),
    "page-rules": ("rules/index.html", DESKTOP),
    "page-play": ("play/index.html", DESKTOP),
}
LOADED = """async () => {
  await Promise.all([...document.images].map((image) => {
    image.loading = "eager";
    return image.decode();
  }));
  await document.fonts.ready;
}"""


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    """Builds a target of the valley when a test first asks for it."""
    folder = tmp_path_factory.mktemp("pictures")
    valley = shutil.copytree(VALLEY, folder / "valley")

    @cache
    def build(target):
        return dubistamzug.build(valley, folder / target, targets=[target]).folder / target

    return build


@pytest.fixture
def compare(request, tmp_path):
    def compare(name, fresh):
        file = STORED / f"{name}.png"
        fault = "it is not stored yet"
        if file.exists():
            with Image.open(file) as stored:
                fault = difference(stored, fresh)
        if fault and request.config.getoption("--renew-pictures"):
            fresh.save(file, optimize=True)
        elif fault:
            fresh.save(tmp_path / file.name)
            pytest.fail(f"{file.name}: {fault}. It now looks like {tmp_path / file.name}")

    return compare


@pytest.mark.slow
@pytest.mark.parametrize("name", PRINTED)
def test_a_printed_piece(output, compare, name):
    file, dpi, columns = PRINTED[name]
    compare(name, contact_sheet(poppler_pages(output("shop") / file, dpi), columns))


@pytest.mark.slow
@pytest.mark.parametrize("name", PAGES)
def test_a_page(output, compare, browser, tmp_path, name):
    path, device = PAGES[name]
    with (
        served(output("site")) as root,
        watched_page(browser, reduced_motion="reduce", locale="de", **device) as page,
    ):
        page.goto(root + path, wait_until="networkidle")
        page.evaluate(LOADED)
        page.screenshot(path=tmp_path / "page.png", full_page=True, animations="disabled")
    with Image.open(tmp_path / "page.png") as screenshot:
        compare(name, screenshot)


def sample(word="Innsbruck", paper="#f4ecd8", shift=0.0):
    picture = Image.new("RGB", (800, 400), paper)
    ImageDraw.Draw(picture).text((200 + shift, 160), word, "black", ImageFont.load_default(52))
    return picture.reduce(4)


def test_the_comparison_forgives_smoothing_but_not_a_word_or_a_tint():
    assert difference(sample(), sample(shift=1)) is None
    assert "pixels differ" in difference(sample(), sample(word="Salzburg"))
    assert "tint differs" in difference(sample(), sample(paper="#f4ece8"))
