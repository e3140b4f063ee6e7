"""A pack's card that has the name of a base card, on the site and in the game."""

import pytest

from dubistamzug.cartography import lay_out
from dubistamzug.edition.load import load_edition
from dubistamzug.game.board import Board
from dubistamzug.site.info.places import entries_of
from support.editions import write_edition, write_pack
from support.playing import visit, write_game
from support.site import lazy_site
from support.web import DESKTOP


@pytest.fixture
def edition(tmp_path):
    valley = write_edition(tmp_path / "valley", actions=True)
    write_pack(valley / "packs" / "mine", places="id,name,station\nneu,Gmünd,tal\nburg,Burg,eck\n")
    return load_edition(valley).edition


def test_the_game_deals_the_deck_that_python_does_and_resumes_it(browser, edition, tmp_path):
    page = write_game(edition, lay_out(edition), tmp_path / "site")
    with visit(browser, edition, page.as_uri(), DESKTOP) as visitor:
        visitor.set_up(["person", "easy"], cards_to_win=2)  # The only pack is ticked already.
        game, _ = visitor.position()  # Replays the browser's saved game with Python's rules.
        assert game.board == Board.of(edition, edition.packs)
        assert len(game.board.cards) == len(edition.places) + 1
        assert visitor.play_out().winners


def test_the_two_pages_link_each_other(edition):
    files = lazy_site(edition).files
    old, new = (entry.address for entry in entries_of(edition) if entry.place.name == "Gmünd")
    assert "Gmünd (Ausflüge)</a>" in files.get(f"{old}index.html").decode()
    assert "ersetzt die frühere" in files.get(f"{new}index.html").decode()


@pytest.mark.parametrize(
    ("others", "chosen", "is_featured"), [(0, (), True), (1, (), False), (1, ("mine",), True)]
)
def test_the_home_page_shows_the_chosen_or_only_pack(edition, others, chosen, is_featured):
    if others:
        write_pack(edition.folder / "packs" / "other")
    home = lazy_site(load_edition(edition.folder, chosen).edition).files.get("index.html").decode()
    assert ("places/mine/burg/" in home) == is_featured
    assert "places/other/" not in home
