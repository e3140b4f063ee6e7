"""The screen can be read on a phone, and says nothing that is not so."""

from itertools import combinations

import pytest
import shapely

from support.playing import AT_REST, key
from support.web import PHONE

pytestmark = pytest.mark.slow

PLATES = """plates => plates.map(plate => plate.getBoundingClientRect())
  .map(({left, top, right, bottom}) => [left, top, right, bottom])"""
NOTE_CUT_NAMES = """
  window.names = {whole: [], cut: []};
  const pen = CanvasRenderingContext2D.prototype, {fillText, clearRect} = pen;
  pen.clearRect = function (...box) { names = {whole: [], cut: []}; clearRect.apply(this, box); };
  pen.fillText = function (text, x, y) {
    names[x < 0 || x + this.measureText(text).width > innerWidth ? 'cut' : 'whole'].push(text);
    fillText.call(this, text, x, y);
  };
"""


@pytest.mark.parametrize("seed", [1, 3])
def test_names_on_the_map_are_whole_and_flags_do_not_cover_each_other(open_game, seed):
    with open_game(PHONE, seed=seed, script=NOTE_CUT_NAMES) as visitor:
        page = visitor.page
        visitor.set_up(["person"], ["E"], cards_to_win=8)
        for zoom in ("minus", "minus", "minus", "plus", "plus"):
            visitor.press(key(zoom))
            page.evaluate(AT_REST)
            boxes = page.locator(".flag > span:visible").evaluate_all(PLATES)
            plates = [shapely.box(*box) for box in boxes]
            assert len(plates) >= 2
            assert all(left >= 0 and right <= 360 for left, _, right, _ in boxes)
            assert all(a.intersection(b).area < 1 for a, b in combinations(plates, 2))
            assert page.evaluate("names.cut") == []
        assert page.evaluate("names.whole")


def test_the_guide_names_a_destination_whose_flag_shows(open_game):
    with open_game(PHONE, seed=3) as visitor:
        visitor.set_up(["person"] * 2, ["E"])
        visitor.page.evaluate(AT_REST)
        flags = visitor.page.locator(".flag:not(.beyond) > span").all_inner_texts()
        assert any(flag in visitor.page.inner_text(".coach") for flag in flags)


def test_either_destination_can_be_read_whole(open_game):
    with open_game(PHONE, seed=5) as visitor:
        visitor.set_up(["person"] * 6, ["F", "C"], cards_to_win=1)
        assert "Bischofshofen" in visitor.page.inner_text(".tickets")
        parts = visitor.page.locator(".tickets, .ticket")
        assert parts.evaluate_all("all => all.map(e => e.scrollWidth - e.clientWidth)") == [0] * 3


def test_a_wrong_claim_is_shown_in_the_turn_in_which_it_was_made(open_game):
    with open_game(PHONE, seed=2) as visitor:
        page = visitor.page
        visitor.set_up(["person", "easy"], ["blind"])
        visitor.play_until(lambda state: state.phase == "move")
        visitor.press(key("claim-0-0"))
        visitor.wait()
        assert page.inner_text("#headline") == "Your turn!"
        assert "Frog" in page.inner_text("#players [aria-current]")
        assert "a new card" in page.inner_text("#panel")


def test_one_enter_too_many_does_not_clear_the_result(open_game):
    with open_game() as visitor:
        visitor.set_up(["person"], cards_to_win=1)
        visitor.play_out()
        visitor.press_key("Enter")
        assert visitor.page.inner_text("#headline") == "You have won!"


def test_the_guide_speaks_of_spare_dice_only_if_they_lead_somewhere(open_game):
    with open_game(seed=2) as visitor:
        visitor.set_up(["person"], dice=1)
        assert "You are pawn 1" in visitor.page.inner_text(".coach")
        visitor.play_until(lambda state: state.phase == "move")
        for station in visitor.marked()[:1]:
            visitor.choose(station)
            visitor.press(key("primary"))
            visitor.wait()
        assert "no further" in visitor.page.inner_text(".coach")


def test_saved_games_can_be_told_apart(open_game):
    with open_game() as visitor:
        visitor.set_up(["person"], ["blind", "A"])
        visitor.play_until(lambda state: state.turn == 3 and state.phase == "move")
        visitor.press(key("menu"))
        visitor.press(key("new"))
        assert "Resume round 3 · Blind · A" in visitor.page.inner_text(".resume")


def test_one_cover_stands_for_all_secret_destinations(open_game):
    with open_game(PHONE) as visitor:
        visitor.set_up(["person"] * 2, ["blind", "E"])
        assert visitor.page.locator(".ticket").all_inner_texts() == ["secret"]
