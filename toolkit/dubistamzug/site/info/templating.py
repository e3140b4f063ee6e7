"""Fills the templates. Everything is escaped, so an author's markup stays text."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import jinja2

from dubistamzug.cartography.geometry import Box
from dubistamzug.cartography.layout import Layout
from dubistamzug.edition.wording import Words
from dubistamzug.graphics.fonts import plain_emoji
from dubistamzug.resources import TEMPLATES
from dubistamzug.site.info.prose import prose, web_address

FOLDER = TEMPLATES / "site"


def render(template: str, **values: Any) -> str:
    return plain_emoji(_environment().get_template(template).render(values))


def decimal(number: float, words: Words) -> str:
    return f"{number:.1f}".replace(".", words("common.decimal_mark"))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _showing(window: Sequence[float], layout: Layout) -> str:
    """The style that moves and enlarges the board so that this window fills its parent."""
    box = Box(*window)
    return (
        f"width:{layout.width / box.width:.3%};height:{layout.height / box.height:.3%};"
        f"left:{-box.left / box.width:.3%};top:{-box.top / box.height:.3%}"
    )


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([FOLDER, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        decimal=decimal,
        kind=lambda value: type(value).__name__,
        lines=_lines,
        prose=prose,
        showing=_showing,
        web_address=web_address,
    )
    return environment
