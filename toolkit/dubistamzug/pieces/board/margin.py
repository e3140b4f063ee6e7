"""The grid over the map, and the margin that carries its letters and numbers."""

from collections.abc import Iterator
from itertools import pairwise

import shapely

from dubistamzug.cartography.layout import Layout, column_letter
from dubistamzug.graphics import Group, Item, Path, Shape, Style, Text, at, polygon, polyline, rect
from dubistamzug.pieces.board.outlines import box_shape, outlines
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.ornament import trim

_TICK = 3.0
# Names keep 1.5 mm from the frame.
_TRIM = 1.35
# Nearer to the map than to the edge, where a knife or a wrap may stray.
_LETTERS_OUT = 4.3


def draw_grid(design: Design) -> Group:
    lines = Path(_grid_lines(design.layout), stroke=design.theme.map.grid_line, width=0.18)
    return Group([lines], id="grid")


def draw_margin(design: Design, bleed: float) -> Group:
    layout = design.layout
    frame, grid = layout.frame, layout.grid
    band, ink = design.theme.frame.fill, design.theme.frame.title
    window = box_shape(frame)
    page = rect(-bleed, -bleed, layout.width + 2 * bleed, layout.height + 2 * bleed)
    is_trimmed = design.theme.ornament.trim != "none"
    ticks: Shape = ()
    for x in grid.columns[1:-1]:
        ticks += polyline([(x, frame.top), (x, frame.top - _TICK)])
        ticks += polyline([(x, frame.bottom), (x, frame.bottom + _TICK)])
    for y in grid.rows[1:-1]:
        ticks += polyline([(frame.left, y), (frame.left - _TICK, y)])
        ticks += polyline([(frame.right, y), (frame.right + _TICK, y)])
    items: list[Item] = [
        Path(page + window, band, even_odd=True),
        *_trimmed(design),
        Path(ticks if is_trimmed else window + ticks, None, ink, 0.4, cap="butt", join="miter"),
    ]
    style = Style(design.fonts.strong, 12, ink)
    drop = style.cap_height / 2
    for column, (left, right) in enumerate(pairwise(grid.columns)):
        items += [
            Text(column_letter(column), (left + right) / 2, y + drop, style, "middle")
            for y in (frame.top - _LETTERS_OUT, frame.bottom + _LETTERS_OUT)
        ]
    for row, (top, bottom) in enumerate(pairwise(grid.rows), start=1):
        items += [
            Text(str(row), x, (top + bottom) / 2 + drop, style, "middle")
            for x in (frame.left - _LETTERS_OUT, frame.right + _LETTERS_OUT)
        ]
    return Group(items, id="margin")


def _trimmed(design: Design) -> Iterator[Item]:
    """Each side's trim is mitred at its ends."""
    frame, theme = design.layout.frame, design.theme
    corners = (
        (frame.left, frame.top),
        (frame.right, frame.top),
        (frame.right, frame.bottom),
        (frame.left, frame.bottom),
    )
    for side, corner in enumerate(corners):
        length = frame.height if side % 2 else frame.width
        mitred = polygon(((-1, -1), (length + 1, -1), (length - 5, 5), (5, 5)))
        if items := trim(theme, theme.frame.fill, 0, 0, length, _TRIM):
            yield Group(items, at(*corner, turn=90 * side), clip=mitred)


def _grid_lines(layout: Layout) -> Shape:
    frame, grid = layout.frame, layout.grid
    down = [((x, frame.top), (x, frame.bottom)) for x in grid.columns[1:-1]]
    across = [((frame.left, y), (frame.right, y)) for y in grid.rows[1:-1]]
    # The grid stops short of text that stands on the bare ground.
    text = shapely.union_all([shapely.box(*box.grown(11.5)) for box in layout.bare_text])
    lines = shapely.difference(shapely.linestrings(down + across), text)
    return tuple(outline for line in lines for outline in outlines(line))
