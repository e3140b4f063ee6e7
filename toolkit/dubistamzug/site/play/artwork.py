"""The printed game's board, dice and pawns, as SVG for the screen."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from urllib.parse import quote

from dubistamzug.cache import cached
from dubistamzug.cartography.layout import Layout
from dubistamzug.edition.modes import MODES
from dubistamzug.graphics import Group, Ink, Path, Scene, Theme, rect
from dubistamzug.graphics.fonts import MM_PER_INCH
from dubistamzug.graphics.scene import Item, Picture
from dubistamzug.graphics.shapes import Outline, Point, Shape
from dubistamzug.pieces import symbols
from dubistamzug.pieces.board import Side, board_layers
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.emblem import emblem, emblem_size
from dubistamzug.press.pixels import in_rgb
from dubistamzug.press.svg import svg, svg_fragment

# The relief is the largest part of the download, so its size is fixed, whatever the board's.
RELIEF_PIXELS = 900_000
RELIEF_QUALITY = 55
SIDES: tuple[Side, ...] = ("front", "back")

INKS = {
    **{f"line-{colour}": symbols.MODE_INK[mode] for colour, mode in enumerate(MODES)},
    **{f"pawn-{seat}": ink for seat, ink in enumerate(symbols.PAWN_INKS)},
}

PATCH = 80.0
FEW_SEGMENTS = 100


def dpi_for(layout: Layout, pixels: int) -> float:
    """The resolution at which the whole board has so many pixels."""
    return float(MM_PER_INCH * (pixels / (layout.width * layout.height)) ** 0.5)


@cached
def board_artwork(designs: Sequence[Design]) -> tuple[list[str], list[dict[str, list[int]]]]:
    """Every distinct layer once, and for each design the layers that make up its two sides."""
    dpi = dpi_for(designs[0].layout, RELIEF_PIXELS)
    ground = board_layers(designs[0], relief_dpi=dpi)["ground"]
    image_url = cache(_webp)
    drawn: list[tuple[Group, str]] = []

    def number(layer: Group) -> int:
        layer = ground if layer.id == ground.id else layer
        known = [earlier for earlier, _ in drawn]
        if layer in known:
            return known.index(layer)
        decimals = 1 if layer is ground else 2
        fragment = svg_fragment([in_patches(layer)], f"{layer.id}-", False, image_url, decimals)
        drawn.append((layer, fragment))
        return len(known)

    sides: list[dict[str, list[int]]] = [
        {side: [*map(number, board_layers(design, side, relief_dpi=0).values())] for side in SIDES}
        for design in designs
    ]
    return [fragment for _, fragment in drawn], sides


def signs(design: Design) -> dict[str, str]:
    """Small square pictures by name, as addresses."""
    back = design.theme.button
    drawings = {
        **{f"die-{n}": symbols.die(mode, 50, 50, 96) for n, mode in enumerate(MODES)},
        **{f"line-{n}": symbols.line(m, [(12, 50), (88, 50)], 9) for n, m in enumerate(MODES)},
        **{f"pawn-{n}": symbols.pawn(50, 91, 89, ink) for n, ink in enumerate(symbols.PAWN_INKS)},
        "die-any": symbols.choice_die(design.edition.modes, 50, 50, 96, design.inks.neutral),
        "mark": symbols.mark(50, 50, 100, back.title, back.fill),
    }
    return {
        name: svg_address(svg(Scene(100, 100, [drawing]))) for name, drawing in drawings.items()
    }


def icon(theme: Theme) -> str:
    back = theme.button
    tile = Path(rect(0, 0, 32, 32, 7), back.fill)
    return svg(Scene(32, 32, [tile, symbols.mark(16, 16, 24, back.title, back.fill)]))


def logo(theme: Theme, ground: Ink) -> Scene:
    width, height = emblem_size(theme, 72, 20)
    return Scene(width, height, [emblem(theme, width / 2, height / 2, (72, 20), ground, ground)])


def svg_address(picture: str) -> str:
    return "data:image/svg+xml," + quote(picture, safe=" /=:,")


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode('ascii')}"


def _webp(picture: Picture) -> str:
    file = BytesIO()
    in_rgb(picture).save(file, "WEBP", quality=RELIEF_QUALITY, method=2)
    return data_address("image/webp", file.getvalue())


def in_patches(item: Item) -> Item:
    """Cuts long strokes into patches, which a browser can skip when they are out of view.

    It draws the board in small tiles, and would otherwise trace the whole border for each of them.
    The picture stays the same: round ends of one opaque ink join without a seam.
    """
    if isinstance(item, Group):
        return replace(item, items=[in_patches(inner) for inner in item.items])
    if not isinstance(item, Path) or item.fill or item.dash or {item.cap, item.join} != {"round"}:
        return item
    if sum(len(segments) for _, segments, _ in item.shape) <= FEW_SEGMENTS:
        return item
    return Group([replace(item, shape=patch, id="") for patch in _cut(item.shape)], id=item.id)


def _cut(shape: Shape) -> list[Shape]:
    patches: dict[Point, list[Outline]] = {}
    for start, open_segments, closed in shape:
        segments = (*open_segments, start) if closed else open_segments
        first = 0
        for last, (*_, x, y) in enumerate(segments, 1):
            if _patch_of((x, y)) != _patch_of(start) or last == len(segments):
                run = (start, segments[first:last], False)
                patches.setdefault(_patch_of(start), []).append(run)
                start, first = (x, y), last
    return [tuple(outlines) for outlines in patches.values()]


def _patch_of(point: Point) -> Point:
    return point[0] // PATCH, point[1] // PATCH
