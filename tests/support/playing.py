"""Plays the web game as a person would: by looking at the page, and clicking."""

import json
from contextlib import contextmanager
from functools import cache, partial

from dubistamzug.game.board import Board, steps_from
from dubistamzug.game.options import Game, Options
from dubistamzug.game.rules import apply, legal_actions, start
from dubistamzug.site.play.page import play_files
from support.designs import in_every_language
from support.folders import write_files
from support.web import watched_page

MOST_DECISIONS = 600

# The deal is fixed, and pauses for reading pass at once, unless a test sets `takeOver`.
# A longer timer is WebKit's driver watching a script.
PREPARE = """(seed => {
  crypto.getRandomValues = numbers => numbers.fill(seed++);
  const later = setTimeout;
  window.setTimeout = (what, delay) =>
    window.takeOver?.(what, delay) ?? later(what, delay > 150 && delay < 10_000 ? 0 : delay);
})"""
WAITING = """() => document.querySelector('html:not(.settling) #table[data-busy=false]')"""
SETTLED = "() => !document.querySelector('.settling')"
AT_REST = "new Promise(done => setTimeout(() => requestAnimationFrame(done), 150))"
SAVE = """() => {
  const last = Object.keys(localStorage).find(key => key.endsWith(':last'));
  return localStorage[last.replace(/last$/, localStorage[last])];
}"""
MIDDLE = """selector => {
  const element = document.querySelector(selector);
  if (!element) return null;
  if (element.tagName !== 'g') element.scrollIntoView({block: 'nearest', inline: 'nearest'});
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const onTop = document.elementFromPoint(x, y);
  return (element.tagName === 'g' ? onTop?.id === 'map' : element.contains(onTop)) ? [x, y] : null;
}"""


def write_game(edition, layout, folder):
    """Returns the page's path."""
    files = play_files(in_every_language(edition, layout))
    return write_files(folder, files) / "play" / "index.html"


@contextmanager
def visit(browser, edition, address, screen, seed=1, script="", **options):
    options = {"reduced_motion": "reduce", "locale": "en-GB", **screen, **options}
    with watched_page(browser, **options) as page:
        page.add_init_script(f"{PREPARE}({seed}); {script}")
        page.goto(address)
        yield Visitor(page, edition, options.get("has_touch", False))


def key(name):
    return f'[data-key="{name}"]'


class Visitor:
    """Knows the map by heart, and follows the game by replaying its save with the Python rules."""

    def __init__(self, page, edition, has_touch):
        self.page, self.edition = page, edition
        self.touch = page.touchscreen.tap if has_touch else page.mouse.click
        self.taps_on_the_map = 0
        self._replayed = (None, None, [], [])

    def press(self, selector):
        """Clicks the middle of something that must be in sight and uncovered."""
        self.touch(*self.middle_of(selector))

    def press_key(self, name):
        """Enter counts as a second tap until the page has settled."""
        if name == "Enter":
            self.page.wait_for_function(SETTLED, polling=10)
        self.page.keyboard.press(name)

    def middle_of(self, selector):
        if not (point := self.page.evaluate(MIDDLE, selector)):
            self.page.wait_for_function(SETTLED, polling=10)
            point = self.page.evaluate(MIDDLE, selector)
        assert point, f"{selector} cannot be clicked"
        return point

    def set_up(self, seats=("person", "medium"), ticks=(), **numbers):
        self.press(f"dialog {key('set-up')}")
        while (count := self.page.locator(".seat").count()) != len(seats):
            self.press(key("add" if count < len(seats) else "remove-0"))
        for seat, kind in enumerate(seats):
            self.page.select_option(key(f"kind-{seat}"), kind)
        self.press("summary")
        for name, number in numbers.items():
            self.page.select_option(key(name), str(number))
        for name in ticks:
            self.page.locator(key(name)).evaluate("box => box.scrollIntoView({block: 'center'})")
            self.press(key(name))
        self.press(key("start"))
        self.wait()

    def wait(self):
        if not self.page.evaluate(f"!!({WAITING})()"):
            self.page.wait_for_function(WAITING, polling=10)

    @property
    def prompt(self):
        return self.page.get_attribute("#table", "data-prompt")

    def record(self):
        return json.loads(self.page.evaluate(SAVE))

    def position(self):
        """The game and its state."""
        record = self.record()
        game, seed, moves, states = self._replayed
        setup = record["setup"]
        options = Options(**setup["options"] | {"faces": tuple(setup["options"]["faces"])})
        is_same_deal = game and (game.options, seed) == (options, record["seed"])
        if not is_same_deal or moves != record["moves"][: len(moves)]:
            packs = [pack for pack in self.edition.packs if pack.id in setup["packs"]]
            game = Game(Board.of(self.edition, packs), options)
            moves, states = [], [start(game, record["seed"])]
            self._steps = cache(partial(steps_from, game.board))
        for move in record["moves"][len(moves) :]:
            states.append(apply(game, states[-1], legal_actions(game, states[-1])[move]))
        self._replayed = (game, record["seed"], record["moves"], states)
        return game, states[-1]

    def play_until(self, is_reached):
        for _ in range(MOST_DECISIONS):
            self.wait()
            game, state = self.position()
            is_between = self.prompt == "notice" or (
                self.prompt == "cover" and state.phase != "cards"
            )
            if is_reached(state) and not is_between:
                return state
            self.decide(game, state)
        raise AssertionError("the game does not get there")

    def play_out(self):
        return self.play_until(lambda state: state.phase == "over")

    def decide(self, game, state):
        if self.prompt in ("notice", "cover", "roll"):
            return self.press(key("primary"))
        if state.phase == "cards":
            return self.press("#panel .card")
        legal = legal_actions(game, state)
        if legal[0].kind in ("add", "take", "redraw"):
            return self.press(".choices button")
        return self._travel(game, state, legal)

    def _travel(self, game, state, legal):
        player = state.players[state.actor]
        maps = [self._steps(game.board.cards[card].station) for card in player.goals]

        def to_go(station):
            return min(steps[station] for steps in maps)

        if game.options.blind and to_go(player.station) == 0:
            slot = [steps[player.station] for steps in maps].index(0)
            self.press(key(f"goal-{slot}"))
            return self.press(key(f"claim-{slot}-0"))
        best = min([player.station, *self.marked()], key=to_go)
        if best != player.station:
            self.choose(best)
            return self.press(key("primary"))
        if any(action.kind == "draw" for action in legal):
            return self.press(key("draw-0-0"))
        is_offered = self.page.locator(key("done-0-0")).count()
        return self.press(key("done-0-0" if is_offered else "primary"))

    def marked(self):
        rings = self.page.locator(".ring.reachable")
        return rings.evaluate_all("rings => rings.map(ring => +ring.dataset.station)")

    def choose(self, station):
        """On the map if the station is in sight, else from the list."""
        if self.page.input_value(key("where")) == str(station):
            return
        if point := self.page.evaluate(MIDDLE, f'.ring.reachable[data-station="{station}"]'):
            self.touch(*point)
        if self.page.input_value(key("where")) == str(station):
            self.taps_on_the_map += 1
        else:
            self.page.select_option(key("where"), str(station))
