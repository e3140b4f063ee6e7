"""Scenes as SVG, in millimetres and with their ids."""

import base64
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape

from dubistamzug.graphics.fonts import (
    UNITS_PER_EM,
    Font,
    advances,
    glyph_shape,
    needs_shaping,
    printable,
)
from dubistamzug.graphics.outlining import as_paths
from dubistamzug.graphics.scene import IDENTITY, Group, Image, Item, Path, Picture, Scene, Text
from dubistamzug.graphics.shapes import Shape
from dubistamzug.press.pixels import jpeg

ImageAddress = Callable[[Picture], str]


def svg(
    scene: Scene,
    prefix: str = "",
    outline_text: bool = False,
    image_url: ImageAddress | None = None,
) -> str:
    """The trimmed scene. See `svg_fragment` for the options."""
    content = svg_fragment(scene.items, prefix, outline_text, image_url)
    size = f"{_short(scene.width)} {_short(scene.height)}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">{content}</svg>'


def svg_fragment(
    items: Sequence[Item],
    prefix: str = "",
    outline_text: bool = False,
    image_url: ImageAddress | None = None,
    decimals: int = 2,
) -> str:
    """`prefix` keeps ids apart when a page holds several drawings.

    Text needs the page's fonts unless it is outlined, as it must be in an <img>.
    Pictures are embedded unless `image_url` gives their addresses.
    """
    writer = _Writer(escape(prefix), outline_text, image_url or _embedded, decimals)
    body = writer.items(items)
    definitions = f"<defs>{''.join(writer.definitions)}</defs>" if writer.definitions else ""
    return f'{definitions}<g stroke-linecap="round" stroke-linejoin="round">{body}</g>'


@lru_cache(maxsize=4096)
def path_data(shape: Shape, decimals: int = 2) -> str:
    """Steps are relative, which compresses well, and between rounded points, so none drifts."""
    unit, commands = 10**decimals, []
    for start, segments, closed in shape:
        x, y = round(start[0] * unit), round(start[1] * unit)
        commands.append(f"M{x / unit:g} {y / unit:g}")
        for segment in segments:
            points = [round(value * unit) for value in segment]
            steps = (f"{(value - (y if i % 2 else x)) / unit:g}" for i, value in enumerate(points))
            commands.append(("l" if len(points) == 2 else "c") + " ".join(steps))
            x, y = points[-2:]
        if closed:
            commands.append("z")
    return "".join(commands).replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


def _embedded(picture: Picture) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(jpeg(picture, quality=80)).decode("ascii")


class _Writer:
    def __init__(self, prefix: str, outline: bool, image_url: ImageAddress, decimals: int) -> None:
        self.definitions: list[str] = []
        self._prefix, self._outline, self._image_url = prefix, outline, image_url
        self._decimals = decimals
        self._defined: dict[object, str] = {}

    def items(self, items: Sequence[Item]) -> str:
        return "".join(self._item(item) for item in items)

    def _item(self, item: Item) -> str:
        if isinstance(item, Path):
            return self._path(item)
        if isinstance(item, Text):
            return self._text(item)
        if isinstance(item, Group):
            return self._group(item)
        if isinstance(item, Image):
            return (
                f'<image href="{escape(self._image_url(item.picture))}" x="{_short(item.x)}" '
                f'y="{_short(item.y)}" width="{_short(item.width)}" '
                f'height="{_short(item.height)}" preserveAspectRatio="none"/>'
            )
        return ""

    def _id(self, name: str) -> str:
        return f' id="{self._prefix}{escape(name)}"' if name else ""

    def _define(self, key: object, element: Callable[[str], str]) -> str:
        """The id of a definition, which `element` writes the first time that `key` is met."""
        if key not in self._defined:
            self._defined[key] = f"{self._prefix}_{len(self._defined)}"
            self.definitions.append(element(self._defined[key]))
        return self._defined[key]

    def _path(self, path: Path) -> str:
        style = f' fill="{path.fill.hex if path.fill else "none"}"'
        if path.even_odd:
            style += ' fill-rule="evenodd"'
        if path.stroke:
            style += f' stroke="{path.stroke.hex}" stroke-width="{_short(path.width)}"'
            if path.cap != "round":
                style += f' stroke-linecap="{path.cap}"'
            if path.join != "round":
                style += f' stroke-linejoin="{path.join}"'
            if path.dash:
                style += f' stroke-dasharray="{" ".join(map(_short, path.dash))}"'
        return f'<path{self._id(path.id)} d="{path_data(path.shape, self._decimals)}"{style}/>'

    def _group(self, group: Group) -> str:
        attributes = self._id(group.id)
        if group.transform != IDENTITY:
            matrix = " ".join(f"{round(value, 5):g}" for value in group.transform)
            attributes += f' transform="matrix({matrix})"'
        if group.clip is not None:
            outline = f'<path d="{path_data(group.clip, self._decimals)}" clip-rule="evenodd"/>'
            clip = self._define(outline, lambda id: f'<clipPath id="{id}">{outline}</clipPath>')
            attributes += f' clip-path="url(#{clip})"'
        if not group.shared:
            return f"<g{attributes}>{self.items(group.items)}</g>"
        name = self._define(
            id(group.items), lambda id: f'<g id="{id}">{self.items(group.items)}</g>'
        )
        return f'<g{attributes}><use href="#{name}"/></g>'

    def _text(self, text: Text) -> str:
        if self._outline:
            return self._outlined_text(text)
        style = text.style
        attributes = (
            f'x="{_short(text.x)}" y="{_short(text.y)}" font-size="{_short(style.em)}" '
            f'font-family="{style.font.family},sans-serif" font-weight="{style.font.weight}" '
            f'fill="{style.ink.hex}"'
        )
        if text.anchor != "start":
            attributes += f' text-anchor="{text.anchor}"'
        if style.tracking:
            attributes += f' letter-spacing="{_short(style.tracking * style.em)}"'
        if style.halo:
            attributes += (
                f' stroke="{style.halo.hex}" stroke-width="{_short(2 * style.halo_width)}"'
                ' paint-order="stroke"'
            )
        characters = escape(printable(text.text))
        if characters != characters.strip():
            attributes += ' xml:space="preserve"'
        return f"<text {attributes}>{characters}</text>"

    def _outlined_text(self, text: Text) -> str:
        if needs_shaping(text.text):
            return self.items(as_paths(text))
        style, characters = text.style, printable(text.text)
        scale, pen, glyphs = style.em / UNITS_PER_EM, 0.0, ""
        for character, advance in zip(characters, advances(characters, style.font), strict=True):
            if not character.isspace():
                glyphs += f'<use href="#{self._glyph(character, style.font)}" x="{round(pen)}"/>'
            pen += advance + style.tracking * UNITS_PER_EM
        if style.halo:
            width = round(2 * style.halo_width / scale)
            glyphs = f'<g stroke="{style.halo.hex}" stroke-width="{width}">{glyphs}</g>{glyphs}'
        place = f"translate({_short(text.left)} {_short(text.y)})scale({scale:.4g})"
        return f'<g transform="{place}" fill="{style.ink.hex}">{glyphs}</g>'

    def _glyph(self, character: str, font: Font) -> str:
        return self._define(
            (character, font),
            lambda id: f'<path id="{id}" d="{path_data(glyph_shape(character, font), 0)}"/>',
        )


def _short(value: float) -> str:
    return f"{round(value, 3):g}"
