"""Surveys a page from the scene that it shows, which is far quicker than parsing its content."""

from collections.abc import Sequence
from typing import Any

import pikepdf

from dubistamzug.graphics.fonts import MM_PER_INCH
from dubistamzug.graphics.inks import Ink
from dubistamzug.graphics.scene import Group, Image, Item, Marker, Path, Scene, Text
from dubistamzug.graphics.shapes import Transform, bounds_of
from dubistamzug.press.pdf_painter import SHADING_NAME
from dubistamzug.press.preflight.survey import CardArea, Mark, Survey


def survey_scene(scene: Scene, page: pikepdf.Page, in_cmyk: bool) -> Survey:
    """Lists cards, inks and images, and the fonts that the page itself names."""
    survey = Survey()
    inks: dict[Ink | None, CardArea | None] = {}

    def visit(items: Sequence[Item], matrix: Transform, card: CardArea | None) -> None:
        for item in items:
            if isinstance(item, Group):
                visit(item.items, item.transform.then(matrix), card)
            elif isinstance(item, Marker):
                bounds = bounds_of([0, 0, item.width, item.height], matrix)
                card = CardArea(item.name, bounds, item.safe * matrix.scale, item.qr, item.scale)
                survey.cards.append(card)
            elif isinstance(item, Image):
                pixels = item.picture.pixels
                per_mm = min(pixels.width / item.width, pixels.height / item.height) / matrix.scale
                label = SHADING_NAME if item.picture.ramp else ""
                mark = Mark(card, (0, 0, 0, 0), size=per_mm * MM_PER_INCH, label=label)
                survey.images.append(({"/Width": pixels.width, "/Height": pixels.height}, mark))
            elif in_cmyk:
                for ink in _inks(item):
                    inks.setdefault(ink, card)

    visit(scene.items, Transform(1, 0, 0, -1, scene.bleed, scene.bleed + scene.height), None)
    survey.colours = {tuple(p / 100 for p in ink.cmyk): card for ink, card in inks.items() if ink}
    resources: Any = page.obj.Resources
    survey.fonts = {
        str(font.BaseFont): (font, None) for font in resources.get("/Font", {}).values()
    }
    return survey


def _inks(item: Path | Text) -> tuple[Ink | None, Ink | None]:
    return (item.fill, item.stroke) if isinstance(item, Path) else (item.style.ink, item.style.halo)
