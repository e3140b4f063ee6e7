"""Packs the game into a single file, which therefore runs from a double click and offline."""

import json
from collections.abc import Sequence
from dataclasses import replace

import jinja2

from dubistamzug.edition.access import without_secrets
from dubistamzug.graphics.fonts import plain_emoji
from dubistamzug.pieces.design import Design
from dubistamzug.press.stylesheet import css_variables, embedded_fonts
from dubistamzug.press.svg import svg
from dubistamzug.resources import TEMPLATES
from dubistamzug.site.bundle import bundle, bundle_styles
from dubistamzug.site.play.artwork import (
    INKS,
    board_artwork,
    icon,
    logo,
    signs,
    svg_address,
)
from dubistamzug.site.play.data import edition_data, language_data

FOLDER = TEMPLATES / "play"


def play_files(designs: Sequence[Design]) -> dict[str, bytes]:
    """The files of `play/`, from one design for each language. Locked texts are left out."""
    first = designs[0]
    layers, sides = board_artwork([design.bare for design in designs])
    data = edition_data(replace(first, edition=without_secrets(first.edition))) | {
        "layers": layers,
        "languages": {
            design.words.language: language_data(design, design is first) | side
            for design, side in zip(designs, sides, strict=True)
        },
    }
    text = plain_emoji(json.dumps(data, ensure_ascii=False, separators=(",", ":")))
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    page = environment.from_string((FOLDER / "index.html").read_text(encoding="utf-8")).render(
        words=first.words,
        title=first.edition.settings.title,
        icon=svg_address(icon(first.theme)),
        theme=first.theme,
        inks=INKS,
        styles=embedded_fonts(first.fonts.on_screen, text)
        + css_variables(first.theme)
        + bundle_styles(FOLDER / "styles" / "main.css"),
        signs=signs(first),
        logo=first.theme.artwork.logo and svg_address(svg(logo(first.theme, first.inks.paper))),
        # No text can end its script element, or open a comment in it.
        data=text.replace("</", "<\\/").replace("<!", "\\u003c!"),
        script=bundle(FOLDER / "main.js"),
    )
    return {
        "play/index.html": page.encode("utf-8"),
        "play/offline.js": bundle(FOLDER / "offline.js").encode("utf-8"),
    }
