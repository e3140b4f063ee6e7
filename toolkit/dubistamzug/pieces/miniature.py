"""Reduces a piece to a small picture of it that still prints cleanly."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from dubistamzug.graphics import Group, Ink, Item, Marker, Path, Scene, Shape, Text, at, rect
from dubistamzug.graphics.inks import HAIRLINE, WHITE
from dubistamzug.graphics.outlining import outlined
from dubistamzug.graphics.scene import THINNEST_LINE
from dubistamzug.graphics.shapes import bounds
from dubistamzug.pieces.lettering import smallest_type

_SMALLEST_LEGIBLE_TYPE = 2.3
_FAINTEST = 0.32
_FINEST_DETAIL = 0.3
_FEW_CORNERS = 12
_SHORTEST_BAR = 2.5
_SHORTEST_LINE = 2.98
"""From 3 mm, the preflight takes a bar for a line."""
_RECTANGLE = 3
"""Its segments; closing it draws the fourth side."""


def miniature(
    scene: Scene,
    x: float,
    y: float,
    width: float,
    turn: float = 0,
    radius: float = 3.5,
    edge: Ink = HAIRLINE,
) -> Group:
    """The trimmed piece, centred on x, y. `radius` rounds its corners, at its true size."""
    scale = width / scene.width
    outline = rect(0, 0, scene.width, scene.height, radius)
    items = (
        Group(tuple(reduced(scene.items, scale)), clip=outline),
        Path(outline, stroke=edge, width=0.2 / scale),
    )
    centred = at(-scene.width / 2, -scene.height / 2).then(at(x, y, scale, turn))
    return Group(items, centred)


def reduced(items: Sequence[Item], scale: float) -> Iterator[Item]:
    """Items made fit to print at a scale: tiny type becomes drawing, and hairlines stay solid."""
    for item in items:
        if isinstance(item, Group):
            own = scale * item.transform.scale
            inner = tuple(reduced(item.items, own))
            yield Group(inner, item.transform, item.clip and _coarse(item.clip, own))
        elif isinstance(item, Text):
            yield _small_text(item, scale)
        elif isinstance(item, Path):
            yield _small_path(replace(item, shape=_coarse(item.shape, scale), id=""), scale)
        elif not isinstance(item, Marker):
            yield item


def enlarged(items: Iterable[Item], scale: float) -> Iterator[Item]:
    """Miniatures made fit to print larger, where a speck may become long enough to be a line."""
    for item in items:
        if isinstance(item, Group):
            yield replace(item, items=tuple(enlarged(item.items, scale * item.transform.scale)))
        elif isinstance(item, Path) and not item.stroke:
            outlines = (_solid((each,), scale, _SHORTEST_LINE)[0] for each in item.shape)
            yield replace(item, shape=tuple(outlines))
        else:
            yield item


def _small_text(text: Text, scale: float) -> Text | Path:
    style = text.style
    if style.size * scale >= smallest_type(style.ink):
        is_solid = 2 * style.halo_width * scale >= THINNEST_LINE
        return text if is_solid else replace(text, style=replace(style, halo=None))
    if style.size * scale >= _SMALLEST_LEGIBLE_TYPE:
        return Path(outlined(text), fill=style.ink)
    height = style.em * style.font.metrics.x_height
    bar = rect(text.left, text.y - height, style.width(text.text), height)
    return _small_path(Path(bar, fill=style.ink.mix(HAIRLINE, 0.6)), scale)


def _small_path(path: Path, scale: float) -> Path:
    """A line that must be widened is paled to match; one that would all but vanish is dropped."""
    share = path.width * scale / THINNEST_LINE
    if not path.stroke:
        return replace(path, shape=tuple(_solid((each,), scale)[0] for each in path.shape))
    if share >= 1:
        return path
    if share < _FAINTEST:
        return _small_path(replace(path, stroke=None, shape=path.shape if path.fill else ()), scale)
    pale = path.stroke.mix(path.fill or WHITE, round(0.7 * (1 - share), 1))
    return replace(path, stroke=pale, width=THINNEST_LINE / scale)


def _solid(outline: Shape, scale: float, shortest: float = _SHORTEST_BAR) -> Shape:
    """A long, narrow rectangle is a line too, and is widened like one."""
    ((_, segments, _),) = outline
    if len(segments) != _RECTANGLE or any(len(segment) != 2 for segment in segments):
        return outline
    left, top, right, bottom = bounds(outline)
    width, height, least = right - left, bottom - top, THINNEST_LINE / scale
    if min(width, height) >= least or max(width, height) * scale < shortest:
        return outline
    width, height = max(width, least), max(height, least)
    return rect((left + right - width) / 2, (top + bottom - height) / 2, width, height)


def _coarse(shape: Shape, scale: float) -> Shape:
    """A border or river keeps only the corners that can be told apart on paper."""
    outlines = []
    for start, segments, closed in shape:
        if len(segments) > _FEW_CORNERS and all(len(segment) == 2 for segment in segments):
            kept: list[tuple[float, ...]] = [start]
            for point in segments[:-1]:
                if math.dist(point, kept[-1]) * scale >= _FINEST_DETAIL:
                    kept.append(point)
            segments = (*kept[1:], segments[-1])
        outlines.append((start, segments, closed))
    return tuple(outlines)
