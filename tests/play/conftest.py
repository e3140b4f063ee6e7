import pytest

from dubistamzug.game.board import Board
from support.playing import visit, write_game
from support.web import DESKTOP, served


@pytest.fixture(scope="module")
def played(design):
    """Austria. A file that is not about the map overrides it with a board that is faster drawn."""
    return design


@pytest.fixture(scope="module")
def game_file(played, tmp_path_factory):
    """Deep in a folder with a space and an umlaut, as a site may lie."""
    folder = tmp_path_factory.mktemp("site") / "für alle" / "v1"
    return write_game(played.edition, played.layout, folder)


@pytest.fixture(scope="module")
def address(game_file):
    with served(game_file.parents[3]) as root:
        yield root + "f%C3%BCr%20alle/v1/play/"


@pytest.fixture(scope="session")
def board(austria):
    return Board.of(austria, ())


@pytest.fixture
def open_game(browser, played, address):
    def opened(screen=DESKTOP, at=address, **options):
        return visit(browser, played.edition, at, screen, **options)

    return opened
