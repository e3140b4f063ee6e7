from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dubistamzug.findings import Problem
from dubistamzug.game.solver.duration import playing_minutes
from dubistamzug.graphics.classic import CLASSIC
from dubistamzug.pieces.booklet.lists import alphabetical
from dubistamzug.pieces.booklet.page import DEPTH, Strip, depth, paginate
from dubistamzug.pieces.booklet.pages import booklet
from dubistamzug.pieces.cards import CardFormat, location_cards
from dubistamzug.pieces.extras.sheets import extras
from dubistamzug.pieces.facts import facts
from dubistamzug.pieces.rules.blocks import Listing, Note, Paragraph
from dubistamzug.pieces.rules.book import rulebook
from dubistamzug.press.raster import render
from support.designs import design_of, varied, with_settings
from support.editions import PLACES, small_edition
from support.scenes import faults, shows, texts, zxing_reads

pytestmark = pytest.mark.slow

BUSES_ONLY = """\
id,mode,name,stops
b1,bus,Ring,au bach dorf eck feld ried moos hof gmuend au
b2,bus,Seebus,bach see tal wald feld
"""


@pytest.fixture(scope="module")
def pages(design):
    return booklet(design, 3)


def assert_printable(pages):
    assert len(pages) % 4 == 0
    for number, page in enumerate(pages, start=1):
        assert (page.width, page.height) == (148, 210)
        assert faults(page, 8) == [], f"page {number}"
        assert len(texts(page)) > 2, f"page {number} is blank"


def test_the_bundled_booklet_has_twelve_clean_pages_in_each_language(design, pages):
    for edition in (pages, booklet(varied(design, "en", ink_saving=True), 0)):
        assert len(edition) == 12
        assert_printable(edition)


def test_the_back_says_who_wins_and_its_band_meets_the_fronts_at_the_spine(pages):
    assert shows("Wer zuerst 5 Ziele erreicht hat, gewinnt.", pages[-1])
    front, back = (np.asarray(render(page, 50.8)) for page in (pages[0], pages[-1]))
    bands = [
        (edge[-75:] == CLASSIC.sign.fill.rgb).all(axis=1) for edge in (front[:, 8], back[:, -8])
    ]
    assert bands[0].sum() == pytest.approx(bands[1].sum(), abs=1)
    assert bands[0].sum() > 50


def test_no_word_of_the_rules_is_lost(design, pages):
    columns = [replace(page, items=page.items[:1]) for page in pages[1:-1]]
    for section in rulebook(design):
        for block in section.blocks:
            for part in block.items if isinstance(block, Listing) else [block]:
                if isinstance(part, Paragraph | Note):
                    assert shows(part.text, *columns)
    for action in design.edition.actions:
        assert shows(f"{action.copies} × {action.name['de']}", *columns)
        assert shows(action.text["de"], *columns)


def test_long_words_are_hyphenated(pages):
    assert any(
        line[-2:-1].islower() and line.endswith("-") for line in texts(*pages[7:9], *pages[1:4])
    )


def test_the_index_gives_every_place_its_square(design, pages):
    (index,) = (page for page in pages if "Wo liegt was?" in texts(page))
    for place in design.edition.places:
        assert shows(place.name + design.layout.stops[place.station].square, index)


def test_umlauts_sort_with_their_letter():
    names = ["Zell", "Ötz", "Obdach", "Pack", "au"]
    assert sorted(names, key=alphabetical) == ["au", "Obdach", "Ötz", "Pack", "Zell"]


def test_inventors_and_data_are_credited(design, pages):
    assert shows("Stephan und Harald Ulver", pages[-1])
    assert all(shows(credit.who, *pages) for credit in design.edition.settings.credits)


def test_the_cover_gives_the_engines_playing_time(design, pages):
    minutes = playing_minutes(design.edition)
    low, high = (5 * round(minutes[players] / 5) for players in (2, 6))
    assert facts(design) == ("2–6 Personen", f"{low}–{high} Minuten")
    assert shows(facts(design)[1], pages[0])


@pytest.mark.parametrize("url", ["https://example.org/zug", "https://example.org/" + "weiter" * 20])
def test_the_back_carries_the_sites_code_only_if_there_is_an_address(design, pages, url):
    back = booklet(with_settings(design, "site", url=url), 0)[-1]
    assert zxing_reads(render(back, 150)) == [url]
    assert shows(url, back)
    assert faults(back, 8) == []
    assert zxing_reads(render(pages[-1], 150)) == []


def test_a_one_colour_edition_without_action_cards_gets_its_own_rules(tmp_path):
    dice = {"count": 2, "faces": ["yellow"] * 6}
    design = design_of(small_edition(tmp_path, routes=BUSES_ONLY, dice=dice), language="en")
    pages = booklet(design, 0)
    assert_printable(pages)
    assert shows("Roll the 2 dice", *pages)
    assert not any(shows(word, *pages) for word in ("Express", "Action cards", "No dot", "Austria"))
    assert all(faults(sheet, 6) == [] for sheet in extras(design, 210, 297))


def test_long_titles_names_and_modes_still_give_every_piece(tmp_path):
    wording = '[common.mode]\nexpress = "Hochgeschwindigkeitszug"\nlocal = "Train express régional"'
    edition = small_edition(
        tmp_path,
        title="Du bist am Zug – die große Schulausgabe der Mittelschule",
        subtitle={"de": "Oberösterreichisches Salzkammergut und Umgebung", "en": "Lakes"},
        places=PLACES.replace(",Hof,", ",Donaudampfschifffahrtsgesellschaftsmuseum,"),
        dice={"count": 1},
        actions=True,
        files={"wording/de.toml": wording},
    )
    design = design_of(edition)
    assert_printable(booklet(design, 0))
    assert all(faults(sheet, 6) == [] for sheet in extras(design, 210, 297))
    for card in location_cards(design, CardFormat(59, 91)):
        assert faults(card.face, 4) + faults(card.back, 4) == []


def test_a_large_deck_and_a_wordy_translation_add_pages(design):
    place = design.edition.places[0]
    more = [
        replace(place, id=f"p{n}", name=f"Sankt Irgendwo am langen Fluss {n}") for n in range(150)
    ]
    large = varied(design, places=(*design.edition.places, *more))
    wordy = dict(large.words.entries) | {"rules.idea.text": "Noch ein langer Satz. " * 250}
    pages = booklet(replace(large, words=replace(large.words, entries=wordy)), 0)
    assert_printable(pages)
    assert all(shows(place.name, *pages) for place in more)


def test_a_title_that_cannot_fit_is_reported(design):
    settings = replace(design.edition.settings, title="Zug" * 100)
    with pytest.raises(Problem, match="text-too-long"):
        booklet(varied(design, settings=settings), 0)


STRIPS = st.builds(Strip, st.floats(1, 170), st.just(()), st.floats(0, 8), holds_next=st.booleans())


@given(st.lists(st.lists(STRIPS, min_size=1, max_size=8), min_size=1, max_size=6))
def test_pouring_keeps_the_order_and_overfills_no_page(chapters):
    pages = paginate(chapters)
    assert [strip for page in pages for strip in page] == [s for c in chapters for s in c]
    assert all(0 < depth(page) <= DEPTH for page in pages)
