"""Makes the pictures in docs/images/ from the bundled edition."""

import io
import shutil
import tempfile
from pathlib import Path

import PIL.Image
from playwright.sync_api import Browser, Page, sync_playwright

import dubistamzug
from dubistamzug.api.analyse import analyse
from dubistamzug.api.validate import inspect
from dubistamzug.graphics import Group, Item, Scene, at, rect
from dubistamzug.graphics import Path as Outline
from dubistamzug.graphics.classic import CLASSIC
from dubistamzug.graphics.inks import HAIRLINE
from dubistamzug.pieces.board import board_side
from dubistamzug.pieces.cards import CardFormat, action_cards, location_cards
from dubistamzug.pieces.design import Design
from dubistamzug.press.raster import render

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 5


def main() -> None:
    edition, layout, _ = inspect("austria")
    design = Design.of(edition, layout, "de")
    save("board", render(board_side(design, "front", 0), 66))
    save("cards", render(cards_on_a_table(design), 110))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = dubistamzug.build("austria", folder, targets=["site"]).folder / "site"
        analyse("austria", report=Path(folder, "report.html"))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        save("game", first_roll(browser, site))
        save("site", opened(browser, site / "en" / "index.html").screenshot())
        report = opened(browser, Path(folder, "report.html"))
        save("balance", report.locator("#difficulty").screenshot())


def cards_on_a_table(design: Design) -> Scene:
    size, gap = CardFormat(), 7
    places = {card.name: card for card in location_cards(design, size)}
    action = action_cards(design, size)[0]
    shown = [places[name].face for name in ("Wien", "Innsbruck", "Hallstatt")]
    shown += [places["Hallstatt"].back, action.face, action.back]
    width, height = len(shown) * (size.width + gap) + gap, size.height + 2 * gap
    edge = rect(0, 0, size.width, size.height, 3.5)
    items: list[Item] = [Outline(rect(0, 0, width, height), CLASSIC.inks.paper)]
    for number, side in enumerate(shown):
        card = [Group(side.items, clip=edge), Outline(edge, stroke=HAIRLINE, width=0.3)]
        items.append(Group(card, at(gap + number * (size.width + gap), gap)))
    return Scene(width, height, items)


def opened(browser: Browser, file: Path) -> Page:
    page = browser.new_page(
        viewport={"width": 1280, "height": 780}, locale="en-GB", reduced_motion="reduce"
    )
    page.add_init_script(f"crypto.getRandomValues = numbers => numbers.fill({SEED})")
    page.goto(file.as_uri())
    return page


def first_roll(browser: Browser, site: Path) -> bytes:
    page = opened(browser, site / "play" / "index.html")
    page.click("dialog .primary")
    while not page.locator(".ring.reachable").count():
        page.click('[data-key="primary"]')
        page.wait_for_selector("#table[data-busy=false]")
    page.wait_for_timeout(500)
    return page.screenshot()


def save(name: str, picture: PIL.Image.Image | bytes) -> None:
    image = PIL.Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture
    image.convert("RGB").save(IMAGES / f"{name}.jpg", quality=82, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
