"""The finished geometry of a board, in millimetres from its top left corner."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from dubistamzug.cartography.geometry import Box, Floats, Point, bezier_weights
from dubistamzug.cartography.projection import Projection
from dubistamzug.edition.modes import Mode
from dubistamzug.edition.settings import BoardStyle
from dubistamzug.graphics.fonts import printable

Furniture = Literal["title", "legend", "turn", "locations", "actions", "credits"]

_ALONG_A_CURVE = bezier_weights(np.linspace(0, 1, 11)[1:])


@dataclass(frozen=True)
class Stop:
    """A station: a row of dots in a capsule that reaches `radius` beyond them."""

    dots: Mapping[Mode, Point]
    radius: float
    square: str

    @cached_property
    def ends(self) -> tuple[Point, Point]:
        """The two outermost dots."""
        dots = self.dots.values()
        pairs = ((p, q) for p in dots for q in dots)
        return max(pairs, key=lambda e: (e[0][0] - e[1][0]) ** 2 + (e[0][1] - e[1][1]) ** 2)

    @cached_property
    def box(self) -> Box:
        return Box.around(self.ends).grown(self.radius)

    @property
    def centre(self) -> Point:
        return self.box.centre


@dataclass(frozen=True)
class Line:
    """A link from a's dot to b's. `curve` is a start, then three points for each cubic Bézier."""

    mode: Mode
    a: str
    b: str
    curve: tuple[Point, ...]
    passes: tuple[str, ...] = ()

    @cached_property
    def points(self) -> tuple[Point, ...]:
        controls = np.array([self.curve[i : i + 4] for i in range(0, len(self.curve) - 1, 3)])
        along = (_ALONG_A_CURVE @ controls).reshape(-1, 2).round(3)
        return (self.curve[0], *((x, y) for x, y in along.tolist()))

    @cached_property
    def box(self) -> Box:
        return Box.around(self.curve)


class Row(NamedTuple):
    """One line of a name, in a box from the top of its capitals to its descenders."""

    text: str
    box: Box


@dataclass(frozen=True)
class Label:
    """`size` is in points; `bold` marks a station with a card in the base deck."""

    rows: tuple[Row, ...]
    size: float
    bold: bool

    @cached_property
    def box(self) -> Box:
        return Box.joining(row.box for row in self.rows)

    def spells(self, name: str) -> bool:
        """However the name is broken into rows."""
        return "".join("".join(row.text for row in self.rows).split()) == "".join(
            printable(name).split()
        )


@dataclass(frozen=True)
class Grid:
    """The edges of the lettered columns and the numbered rows."""

    columns: tuple[float, ...]
    rows: tuple[float, ...]

    def cell(self, point: Point) -> tuple[int, int]:
        return bisect(self.columns[1:-1], point[0]), bisect(self.rows[1:-1], point[1])

    def square(self, point: Point) -> str:
        column, row = self.cell(point)
        return f"{column_letter(column)}{row + 1}"


def column_letter(column: int) -> str:
    before = column_letter(column // 26 - 1) if column >= 26 else ""
    return before + chr(ord("A") + column % 26)


@dataclass(frozen=True)
class Layout:
    """One layout feeds both board sides, the cards' maps, the booklet and the web board.

    Lines and dots are drawn at `scale` times their usual size. On a schematic board, `warp` pairs
    points where the projection puts them with where they are drawn.
    """

    width: float
    height: float
    projection: Projection
    grid: Grid
    folds_x: tuple[float, ...]
    folds_y: tuple[float, ...]
    stops: Mapping[str, Stop]
    lines: tuple[Line, ...]
    labels: Mapping[str, Label]
    furniture: Mapping[Furniture, Box]
    scale: float = 1.0
    style: BoardStyle = "geographic"
    warp: tuple[tuple[Point, Point], ...] = ()

    @property
    def frame(self) -> Box:
        """The map, inside the margin that carries the grid's letters and numbers."""
        return Box(
            self.grid.columns[0], self.grid.rows[0], self.grid.columns[-1], self.grid.rows[-1]
        )

    @property
    def bare_text(self) -> list[Box]:
        """The furniture that has no panel behind it."""
        return [box for name, box in self.furniture.items() if name in ("title", "credits")]

    def path(self, mode: Mode, start: str, end: str) -> tuple[Point, ...]:
        """The way a pawn travels on one step, from dot to dot."""
        if start < end:
            return self.line_by_link[mode, start, end].points
        return self.line_by_link[mode, end, start].points[::-1]

    def lines_in(self, box: Box) -> list[Line]:
        """Those that may show in the box."""
        return [self.lines[index] for index in _meeting(self._line_boxes, box)]

    def stations_in(self, box: Box) -> list[str]:
        ids, boxes = self._stop_boxes
        return [ids[index] for index in _meeting(boxes, box)]

    @cached_property
    def _line_boxes(self) -> Floats:
        return np.reshape([line.box for line in self.lines], (-1, 4))

    @cached_property
    def _stop_boxes(self) -> tuple[list[str], Floats]:
        return list(self.stops), np.reshape([stop.box for stop in self.stops.values()], (-1, 4))

    @cached_property
    def line_by_link(self) -> Mapping[tuple[Mode, str, str], Line]:
        return {(line.mode, line.a, line.b): line for line in self.lines}


def _meeting(boxes: Floats, box: Box) -> list[int]:
    meets = (boxes[:, :2] < box[2:]) & (boxes[:, 2:] > box[:2])
    return list(np.flatnonzero(meets[:, 0] & meets[:, 1]).tolist())
