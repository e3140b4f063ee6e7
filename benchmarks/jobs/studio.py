"""How soon the studio answers in a browser, on Austria and on a network ten times its size.

Each figure is a median in seconds on the clock. With --cpu it is the CPU time of the studio's own
process instead, which other work on the machine distorts less, but which leaves the browser out.
"""

import json
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from dubistamzug.edition.load import load_edition
from dubistamzug.resources import SOURCES

sys.path.insert(0, str(Path(__file__).parent.parent))
from synthetic import write_lattice_edition

RUNS = 3
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
IN_CPU_TIME = "--cpu" in sys.argv
VERSION = "selector => document.querySelector(selector)?.dataset.version"
RENEWED = """([selector, old]) => {
    const element = document.querySelector(selector), version = element?.dataset.version;
    return version && version !== old && element.querySelector("img")?.complete !== false;
}"""
ON_THE_CARD = """word => {
    const picture = document.querySelector(".card img");
    return picture.alt.includes(word) && picture.complete;
}"""
IDLE = ".verdict:not(.unknown):not([aria-busy=true])"

Clock = Callable[[], float]


@contextmanager
def studio(folder: Path) -> Iterator[tuple[str, Clock]]:
    """Its address, and a clock that began at its start."""
    command = [sys.executable, "-m", "dubistamzug", "studio", folder, "--port=0", "--no-browser"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        process = psutil.Process(server.pid)

        def clock() -> float:
            return sum(process.cpu_times()[:2]) if IN_CPU_TIME else time.perf_counter() - start

        try:
            yield server.stdout.readline().split()[-1].decode(), clock
        finally:
            server.terminate()


def report(job: str, times: list[float], limit: float | None) -> None:
    figure = {"job": job, "value": round(statistics.median(times), 2), "unit": "s", "limit": limit}
    print(json.dumps(figure), flush=True)


def first_screen(page: Page, folder: Path) -> float:
    with studio(folder) as (address, clock):
        page.goto(address, wait_until="commit")
        page.wait_for_selector(".ways")
        return clock()


def timed(page: Page, clock: Clock, act: Callable[[], None], *selectors: str) -> list[float]:
    """The seconds until each of those elements shows the change."""
    for selector in (*(f"{each}[data-version]" for each in selectors), IDLE):
        page.wait_for_selector(selector)
    old, times, start = page.evaluate(VERSION, selectors[0]), [], clock()
    act()
    for selector in selectors:
        page.wait_for_function(RENEWED, arg=[selector, old], polling=10)
        times.append(clock() - start)
    return times


def typed(page: Page, clock: Clock, word: str) -> float:
    """Key by key, at a typist's pace. The seconds from its last key until the card shows it."""
    page.wait_for_selector(IDLE)
    page.keyboard.type(word[:-1], delay=120)
    start = clock()
    page.keyboard.type(word[-1])
    page.wait_for_function(ON_THE_CARD, arg=word, polling=10)
    return clock() - start


def edits(page: Page, folder: Path, limits: tuple[float | None, ...]) -> None:
    edition = load_edition(folder).edition
    route = next(r for r in edition.routes if r.mode == "local" and len(r.stops) > RUNS + 1)
    with studio(folder.parent) as (address, clock):
        page.goto(f"{address}#{folder.name}/cards")
        page.locator(".selected textarea.text").fill("Hallo")
        page.wait_for_timeout(1000)
        words = [typed(page, clock, f" Zug{number}") for number in range(RUNS)]
        page.click('.steps a[href$="board"]')
        page.get_by_role("combobox").fill(edition.station_by_id[route.stops[0]].name)
        page.keyboard.press("Enter")
        page.locator(".chip:has(.local)").filter(has_text=route.name).first.click()
        page.get_by_role("button", name="Show the whole board").click()
        skip = page.locator(".stops li:last-child button")
        lines = []
        for _ in range(RUNS):
            page.wait_for_selector(".stage[data-version]")
            lines.append(
                timed(page, clock, lambda: skip.dispatch_event("click"), ".map", ".figures")
            )
    jobs = ("typed word on the card", "changed line on the board", "its balance")
    for job, times, limit in zip(jobs, (words, *zip(*lines, strict=True)), limits, strict=True):
        report(f"{job}, {folder.name}", list(times), limit)


def main(scratch: Path) -> None:
    frozen, draft = (
        shutil.copytree(SOURCES / "austria", scratch / n) for n in ("austria", "draft")
    )
    (draft / "board.lock").unlink()
    (scratch / "empty").mkdir()
    with sync_playwright() as playwright:
        installed = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=installed)
        page = browser.new_page(locale="en-GB", viewport={"width": 1280, "height": 720})
        page.set_default_timeout(600_000)
        report("first screen", [first_screen(page, scratch / "empty") for _ in range(RUNS)], 2)
        for folder in (frozen, draft):
            edits(page, folder, (0.2, 1, 2))
        edits(page, write_lattice_edition(scratch / "tenfold", 10), (0.5, 3, None))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
