"""Saves, links and playing without storage or network."""

import shutil
import threading
from contextlib import ExitStack

import pytest

from support.designs import design_of
from support.editions import PACK_PLACES, PLACES, small_edition
from support.playing import PREPARE, Visitor, key
from support.web import QuietHandler, served

pytestmark = pytest.mark.slow

STORED = "() => ({...localStorage})"
DEAF = "addEventListener('storage', event => event.stopImmediatePropagation());"
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true);"
BLOCK_STORAGE = """Object.defineProperty(window, 'localStorage', {
  get() { throw new DOMException('denied', 'SecurityError'); } });"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """With few dice and more cards, so that a game in the valley lasts some turns."""
    places, rules = PLACES + PACK_PLACES.partition("\n")[2], {"cards_to_win": 5}
    folder = tmp_path_factory.mktemp("valley")
    return design_of(small_edition(folder, places=places, dice={"count": 3}, rules=rules))


def begin(visitor):
    visitor.set_up(["person"], ["E"])
    return visitor.play_until(lambda state: state.turn >= 1 and state.used_die)


def link_of(visitor):
    visitor.press(key("menu"))
    visitor.press(key("share"))
    return visitor.page.input_value("dialog input")


def test_a_reload_resumes_the_game_even_when_the_server_is_gone(open_game, game_file):
    with (
        ExitStack() as server,
        open_game(at=server.enter_context(served(game_file.parent))) as visitor,
    ):
        page = visitor.page
        begun = begin(visitor)
        log, marked = page.inner_text("#log"), visitor.marked()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        server.close()
        page.reload()
        visitor.wait()
        assert (page.inner_text("#log"), visitor.marked()) == (log, marked)
        visitor.play_until(lambda state: state.turn == begun.turn + 1)


def test_a_link_carries_the_game_and_keeps_the_friends_own(open_game):
    with open_game() as sender:
        state, link = begin(sender), link_of(sender)
    with open_game(seed=9) as friend:
        own = begin(friend)
        friend.page.goto(link)
        friend.page.wait_for_url(lambda url: "#" not in url)
        assert friend.position()[1] == state != own
        for button in ("menu", "new"):
            friend.press(key(button))
        assert friend.page.locator(".resume").count() == 2
        friend.press(".shelf li:last-child .resume")
        assert friend.position()[1] == own


def test_a_broken_link_gets_a_message_and_destroys_nothing(open_game):
    with open_game() as visitor:
        page = visitor.page
        state, link = begin(visitor), link_of(visitor)
        stored = page.evaluate(STORED)
        for broken in (link[:-20], link[: link.index("=") + 1], link + "%%%"):
            page.keyboard.press("Escape")
            page.goto(broken)
            assert "link is damaged" in page.inner_text("[role=alert]")
        assert page.evaluate(STORED) == stored
        visitor.press(".resume")
        assert visitor.position()[1] == state


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('"moves":[', '"moves":', "is damaged"), ('"format":1', '"format":2', "newer version")],
)
def test_an_unreadable_save_gets_a_message_and_outlives_a_new_game(open_game, old, new, message):
    with open_game() as visitor:
        page = visitor.page
        visitor.press(key("quick"))
        slot, record = next((k, v) for k, v in page.evaluate(STORED).items() if ":game:" in k)
        page.evaluate("pair => localStorage.setItem(...pair)", [slot, record.replace(old, new)])
        page.reload()
        assert message in page.inner_text("[role=alert]")
        visitor.press(key("quick"))
        assert page.evaluate(STORED)[slot] == record.replace(old, new)


def games(page):
    return {k: v for k, v in page.evaluate(STORED).items() if ":game:" in k}


def first_screen(visitor):
    for button in ("menu", "new"):
        visitor.press(key(button))


def second_tab(visitor, address):
    page = visitor.page.context.new_page()
    page.add_init_script(f"{PREPARE}(1)")
    page.goto(address)
    return Visitor(page, visitor.edition, has_touch=False)


def test_two_tabs_do_not_overwrite_each_other(open_game, address):
    with open_game() as visitor:
        visitor.set_up(["person"])
        other = second_tab(visitor, address)
        other.press(key("primary"))
        ahead = games(other.page)
        other.page.close()
        visitor.page.wait_for_selector("dialog.later")
        visitor.press(key("earlier"))
        assert visitor.prompt == "roll"
        assert ahead.items() < games(visitor.page).items()


def test_resume_on_a_forgotten_first_screen_goes_on_from_the_newer_save(open_game, address):
    with open_game(script=DEAF) as visitor:
        begun = begin(visitor)
        first_screen(visitor)
        other = second_tab(visitor, address)
        state = other.play_until(lambda state: state.turn == begun.turn + 1)
        ahead = games(other.page)
        other.page.close()
        visitor.press(".resume")
        assert (visitor.position()[1], games(visitor.page)) == (state, ahead)


def test_an_old_link_says_that_there_is_a_later_state_and_deletes_no_finished_game(open_game):
    with open_game(seed=2) as visitor:
        page = visitor.page
        visitor.set_up(["person"], cards_to_win=1)
        link = link_of(visitor)
        for _ in range(2):
            visitor.press(key("close"))
        visitor.play_out()
        finished = games(page)
        page.goto(link)
        assert "later state" in page.inner_text("dialog.later")
        visitor.press(key("later"))
        assert (visitor.prompt, games(page)) == ("over", finished)
        page.goto(link)
        page.wait_for_selector("dialog.later")
        visitor.press(key("earlier"))
        assert visitor.prompt == "roll"
        assert finished.items() < games(page).items()


def test_only_a_person_deletes_a_game_and_then_it_stays_deleted(open_game, address):
    with open_game(script=NOTE_PERSIST) as visitor:
        page = visitor.page
        page.on("dialog", lambda question: question.accept())
        visitor.set_up(["person"], ["blind"])
        unrolled = games(page)
        first_screen(visitor)
        visitor.press(key("quick"))
        assert page.evaluate("askedToPersist")
        other = second_tab(visitor, address)
        first_screen(visitor)
        year = page.evaluate("`${new Date().getFullYear()}`")
        assert [year in row for row in page.locator(".resume").all_inner_texts()] == [True, True]
        visitor.press(".shelf li:first-child .round")
        for tab in (page, other.page):
            tab.wait_for_selector("#table:not([data-phase]) ~ dialog.welcome", state="attached")
            tab.keyboard.press("Escape")
        page.reload()
        assert games(page) == unrolled


def test_the_game_on_the_screen_outlives_a_cleared_storage(open_game):
    with open_game() as visitor:
        visitor.set_up(["person"])
        visitor.page.evaluate("localStorage.clear()")
        visitor.press(key("primary"))
        assert visitor.record()["moves"] == [0]


def test_a_file_carries_the_game_to_another_folder(open_game, game_file, tmp_path):
    with open_game() as visitor:
        state = begin(visitor)
        visitor.press(key("menu"))
        with visitor.page.expect_download() as download:
            visitor.press(key("save-file"))
        download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    alone = shutil.copy(game_file, tmp_path / "Spiel.html")
    with open_game(at=alone.as_uri()) as visitor:

        def choose(file):
            with visitor.page.expect_file_chooser() as chooser:
                visitor.press(key("open-file"))
            chooser.value.set_files(file)

        choose(alone)
        assert "holds no game" in visitor.page.inner_text("[role=alert]")
        choose(saved)
        visitor.wait()
        assert visitor.position()[1] == state
        for button in ("menu", "rules"):
            visitor.press(key(button))
        assert visitor.page.locator("dialog a").count() == 0


@pytest.mark.parametrize("fault", ["503", "hang"])
def test_the_offline_copy_serves_when_the_host_fails(open_game, game_file, monkeypatch, fault):
    released = threading.Event()
    with served(game_file.parent) as root, open_game(at=root) as visitor:
        visitor.press(key("quick"))
        visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        answer = {"503": lambda self: self.send_error(503), "hang": lambda _: released.wait(60)}
        monkeypatch.setattr(QuietHandler, "do_GET", answer[fault])
        try:
            visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
            visitor.page.reload()
            assert visitor.page.inner_text("#headline") == "Your turn!"
        finally:
            released.set()


def test_the_game_runs_with_storage_blocked_and_says_so(open_game):
    with open_game(script=BLOCK_STORAGE, seed=2) as visitor:
        for button in ("quick", "skip", "primary", "hint", "primary"):
            visitor.press(key(button))
            visitor.wait()
        assert "travels to" in visitor.page.inner_text("#log")
        assert "not saving" in visitor.page.inner_text("#panel")
        assert "#game=" in link_of(visitor)


def test_the_language_can_change_in_mid_game_and_is_remembered(open_game, address):
    with open_game(at=address + "index.html?lang=de") as visitor:
        page = visitor.page
        visitor.press(key("quick"))
        assert page.inner_text("#headline") == "Du bist am Zug!"
        visitor.press(key("menu"))
        page.select_option(key("language"), "en")
        assert page.inner_text("#headline") == "Your turn!"
        page.reload()
        assert page.get_attribute("html", "lang") == "en"
