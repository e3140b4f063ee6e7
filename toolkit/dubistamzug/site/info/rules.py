"""The rules: the walkthrough, the edition's own film, and the booklet's text and pictures."""

from dataclasses import replace
from typing import Any

from dubistamzug.cache import cached
from dubistamzug.edition.access import VIDEO
from dubistamzug.edition.assets import video_kind
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.registry import PIECES
from dubistamzug.pieces.rules.blocks import Block, Figure, Gallery, Section
from dubistamzug.pieces.rules.book import rulebook
from dubistamzug.site.info.drawings import Drawing, drawing
from dubistamzug.site.info.site import Page
from dubistamzug.site.info.walkthrough import walkthrough
from dubistamzug.site.vault import SEALED_ENDING


def contents(page: Page) -> dict[str, Any]:
    sections, drawings = _rulebook(PIECES["rules"].reads(page.language.design))
    return {
        "sections": sections,
        "figures": {name: page.show(name, drawn) for name, drawn in drawings.items()},
        "film": walkthrough(page),
        "video": _video(page),
    }


@cached
def _rulebook(design: Design) -> tuple[list[Section], dict[str, Drawing]]:
    """The figures come apart from the text, as files, which are far quicker to keep than scenes."""
    drawings = {}

    def emptied(figure: Figure) -> Figure:
        drawings[figure.id] = drawing(figure.scene)
        return replace(figure, scene=replace(figure.scene, items=()))

    def text_of(block: Block) -> Block:
        if isinstance(block, Gallery):
            return Gallery(tuple(map(emptied, block.figures)))
        return emptied(block) if isinstance(block, Figure) else block

    sections = [replace(s, blocks=tuple(map(text_of, s.blocks))) for s in rulebook(design)]
    return sections, drawings


def _video(page: Page) -> dict[str, Any] | None:
    site, videos = page.language.site, page.language.site.edition.settings.site.video
    name = page.language.words.pick(videos)
    if not name:
        return None
    file = site.edition.assets.videos[name]
    kind, vault = video_kind(file), site.vault_of(VIDEO)

    def content() -> bytes:
        return vault.seal(file.data) if vault else file.data

    # Languages that name the same file share one copy.
    owner = next(other for other in site.languages if other.words.pick(videos) == name)
    home = Page(owner, page.address)
    link = home.attach(f"video.{kind}{SEALED_ENDING if vault else ''}", content)
    return {"url": page.root + home.folder + link, "type": f"video/{kind}", "locked": bool(vault)}
