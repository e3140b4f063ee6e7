"""The game by keyboard, by screen reader, and under axe-core."""

import pytest

from support.playing import key
from support.web import DESKTOP, PHONE, serious_axe_findings

pytestmark = pytest.mark.slow

OVERFLOWING = """() => [...document.querySelectorAll('#panel, #players, dialog[open] .content')]
  .filter(box => box.scrollWidth > box.clientWidth + 1
    || box.getBoundingClientRect().right > innerWidth)
  .map(box => box.id || box.className)"""


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_screen_has_a_serious_finding_or_overflows(open_game, screen):
    with open_game(screen, seed=4, locale="de-AT") as visitor:

        def check(*buttons):
            for button in buttons:
                visitor.press(key(button))
            assert serious_axe_findings(visitor.page) == []
            assert visitor.page.evaluate(OVERFLOWING) == []

        check()
        check("companion", "roll")
        check("close", "set-up")
        visitor.press(key("close"))
        visitor.set_up(["person", "person"], ["C", "F"], cards_to_win=1)
        check()
        visitor.play_until(lambda state: state.phase == "cards")
        check("primary")
        visitor.play_until(lambda state: state.phase == "move")
        check("hint")
        check("menu")
        check("rules")
        visitor.press(key("teach"))
        visitor.play_out()
        check()


def test_a_whole_game_by_keyboard_going_only_by_what_is_read_aloud(open_game):
    with open_game(seed=2) as visitor:
        page, press = visitor.page, visitor.press_key

        def focused():
            return page.evaluate("document.activeElement.dataset.key")

        def tab_to(name):
            for _ in range(40):
                if focused() == name:
                    return
                press("Tab")
            raise AssertionError(f"Tab never reaches {name}")

        def steps_to_go():
            return page.locator("#panel option").all_text_contents()[1]

        for name, keys in (("set-up", ["Enter"]), ("remove-2", ["Enter"]), ("E", ["Space"])):
            tab_to(name)
            for one in keys:
                press(one)
        page.focus("summary")
        press("Enter")
        tab_to("cards_to_win")
        press("Home")
        tab_to("start")
        press("Enter")
        for _ in range(200):
            visitor.wait()
            if page.get_attribute("#table", "data-phase") == "over":
                break
            assert focused() in ("primary", "where")
            if focused() == "where":
                assert "more step" in steps_to_go() or "your destination" in steps_to_go()
                press("ArrowDown")
            press("Enter")
        heard = page.text_content("#announcer")
        assert "has reached every destination" in heard
        assert "Frog to play. Position:" in heard
        assert "Frog travels to" in page.text_content("#log")


def test_nothing_moves_when_motion_is_reduced(open_game):
    running = "document.getAnimations().length"
    with open_game() as visitor:
        visitor.press(key("quick"))
        assert visitor.page.evaluate(running) == 0
        visitor.page.emulate_media(reduced_motion="no-preference")
        assert visitor.page.evaluate(running) > 0
