"""The web game's download, and its slowest bot decision on a CPU slowed four times."""

import gzip
import json
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from dubistamzug.cartography import lay_out
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.wording import load_words
from dubistamzug.pieces.design import Design
from dubistamzug.site.bundle import bundle
from dubistamzug.site.play.page import play_files

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
GAMES = ({}, {"extensions": "ABCDE"}, {"extensions": "ABCDF", "blind": True})


def report(job: str, value: float, unit: str, limit: float) -> None:
    print(json.dumps({"job": job, "value": round(value, 1), "unit": unit, "limit": limit}))


def decision_times(page_file: Path) -> list[float]:
    """Each game has a fresh page, so that its first decisions find nothing compiled or cached."""
    script, times = bundle(Path(__file__).with_suffix(".js"), expose="bench"), []
    with sync_playwright() as playwright:
        installed = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=installed)
        for seed, changes in enumerate(GAMES):
            page = browser.new_page(viewport={"width": 360, "height": 680})
            page.goto(page_file.as_uri())
            page.add_script_tag(content=script)
            page.screenshot()  # The board is drawn before a game can begin.
            slowed = page.context.new_cdp_session(page)
            slowed.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            times += page.evaluate("given => bench.decisionTimes(...given)", [changes, seed])
            page.close()
    return times


def main(scratch: Path) -> None:
    edition = load_edition("austria").edition
    layout = lay_out(edition)
    languages = edition.settings.languages
    files = play_files([Design(edition, layout, load_words(edition, code)) for code in languages])
    packed = sum(len(gzip.compress(content, 6)) for content in files.values())
    report("web game: download, gzip", packed / 1000, "kB", 400)
    page_file = scratch.resolve() / "web-game.html"
    page_file.parent.mkdir(parents=True, exist_ok=True)
    page_file.write_bytes(files["play/index.html"])
    report(
        "web game: slowest bot decision, CPU throttled", max(decision_times(page_file)), "ms", 100
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
