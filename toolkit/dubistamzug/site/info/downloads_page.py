"""The print-at-home files, each with a preview, its size and how to print it."""

from functools import partial
from pathlib import PurePosixPath
from typing import Any

from dubistamzug.cache import cached
from dubistamzug.edition.access import download_address
from dubistamzug.edition.wording import Words
from dubistamzug.graphics import Scene
from dubistamzug.pieces.booklet.covers import front_cover
from dubistamzug.pieces.booklet.page import HEIGHT, WIDTH
from dubistamzug.pieces.cards import action_face, location_face
from dubistamzug.pieces.cards.backs import action_back, location_back
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.kinds import Board, Deck
from dubistamzug.pieces.registry import PIECES
from dubistamzug.press.paper import SIZES
from dubistamzug.press.raster import render_pdf
from dubistamzug.site.downloads import Download
from dubistamzug.site.info.drawings import CARD, Drawing, drawing, encoded, fan
from dubistamzug.site.info.site import Page, Picture
from dubistamzug.site.info.templating import decimal
from dubistamzug.site.vault import SEALED_ENDING

_PREVIEW_DPI, _PREVIEW_PIXELS = 45, 2e6


def contents(page: Page) -> dict[str, Any]:
    language = page.language
    offers = [_offer(page, file) for file in language.site.downloads(language.full_design)]
    return {
        "game": [offer for offer in offers if not offer["pack"]],
        "packs": [offer for offer in offers if offer["pack"]],
        "any_locked": any(offer["locked"] for offer in offers),
    }


def _offer(page: Page, download: Download) -> dict[str, Any]:
    site, design = page.language.site, page.language.design
    pack = next((pack for pack in design.edition.packs if pack.id == download.pack), None)
    vault = site.vault_of(download_address(download.piece, download.pack))
    if vault:
        url = page.attach(download.name + SEALED_ENDING, partial(vault.seal, download.pdf))
    else:
        url = page.attach(download.name, lambda: download.pdf)
    name = PurePosixPath(download.name)
    return {
        "kind": "pack" if pack else name.stem,
        "pack": pack,
        "url": url,
        "file_name": name.name,
        "locked": bool(vault),
        "pages": download.pages,
        "size": _file_size(len(download.pdf), design.words),
        "preview": _preview(page, download),
    }


def _preview(page: Page, download: Download) -> Picture | None:
    """Drawn without any locked text. The template shows the board from its shared layers."""
    design, name = page.language.design, download.name.removesuffix(".pdf")
    if isinstance(PIECES[download.piece], Board):
        return None
    if download.piece == "rules":
        return page.show(name, _cover(design.bare))
    if not isinstance(PIECES[download.piece], Deck):
        url = page.attach(f"pictures/{name}.webp", partial(_first_page, download.pdf))
        width, height = SIZES[design.edition.settings.print.paper]
        return Picture(url, round(width * 2), round(height * 2))
    deck = PIECES[download.piece].reads(design)
    return page.show(name, _fanned(deck, download.piece, download.pack))


@cached
def _cover(design: Design) -> Drawing:
    return drawing(Scene(WIDTH, HEIGHT, tuple(front_cover(design, 0))))


@cached
def _fanned(design: Design, piece: str, pack_id: str) -> Drawing:
    pack = next((pack for pack in design.edition.packs if pack.id == pack_id), None)
    deck = pack or design.edition
    if piece == "action-cards" or not deck.places:
        faces = [action_face(design, CARD, action, pack) for action in deck.actions[:2]]
        return drawing(fan([action_back(design, CARD, ""), *faces[::-1]]))
    faces = [location_face(design, CARD, place, pack) for place in deck.places[:2]]
    return drawing(fan([location_back(design, CARD, deck.places[0]), *faces[::-1]]))


@cached
def _first_page(pdf: bytes) -> bytes:
    return encoded(next(render_pdf(pdf, _PREVIEW_DPI, _PREVIEW_PIXELS)))


def _file_size(size: int, words: Words) -> str:
    if size < 999_500:
        return f"{max(1, round(size / 1000))}\u00a0kB"
    return f"{decimal(size / 1e6, words)}\u00a0MB"
