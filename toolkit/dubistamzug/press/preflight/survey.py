"""Reads what a PDF page draws, and where, in millimetres from the page's lower left corner."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import pikepdf

from dubistamzug.graphics.fonts import MM_PER_INCH, MM_PER_POINT
from dubistamzug.graphics.inks import DIE_INKS
from dubistamzug.graphics.shapes import Bounds, Point, Transform, bounds_of, common, is_visible
from dubistamzug.press.pdf_painter import CARD_TAG

Colour = tuple[float, ...]
"""One number is grey, three are RGB, and four CMYK."""

_EVERYWHERE: Bounds = (-1e9, -1e9, 1e9, 1e9)
_FILL_COLOURS, _STROKE_COLOURS = ("g", "rg", "k", "sc", "scn"), ("G", "RG", "K", "SC", "SCN")
_OUTLINE = ("m", "l", "c", "v", "y", "re", "h")
_FILLS, _STROKES = ("f", "F", "f*", "B", "B*", "b", "b*"), ("S", "s", "B", "B*", "b", "b*")
_DEEPEST_FORM = 20
# In millimetres. Anything shorter is a dash, a letter's stem or a detail of a picture.
_SHORTEST_LINE, _WIDEST_LINE = 3.0, 2.0
_FOUR_CORNERS, _CLOSED_FOUR_CORNERS = 8, 10


class CardArea(NamedTuple):
    name: str
    bounds: Bounds
    safe: float
    qr: str | None
    scale: float = 1


class Mark(NamedTuple):
    """`size` is the type size or line width in points, or an image's pixels to the inch."""

    card: CardArea | None
    bounds: Bounds
    colour: Colour = ()
    size: float = 0
    label: str = ""


class DieLine(NamedTuple):
    points: list[Point]
    ink: str
    overprints: bool


@dataclass
class Survey:
    """Colours, spaces and fonts are each listed once, with the card that first uses them.

    `strokes` include long, narrow rectangles, which are lines in all but name.
    """

    cards: list[CardArea] = field(default_factory=list)
    colours: dict[Colour, CardArea | None] = field(default_factory=dict)
    spaces: list[tuple[Any, CardArea | None]] = field(default_factory=list)
    fonts: dict[str, tuple[Any, CardArea | None]] = field(default_factory=dict)
    images: list[tuple[Any, Mark]] = field(default_factory=list)
    texts: list[Mark] = field(default_factory=list)
    strokes: list[Mark] = field(default_factory=list)
    fills: list[Mark] = field(default_factory=list)
    die_lines: list[DieLine] = field(default_factory=list)

    @property
    def whole_cards(self) -> list[CardArea]:
        """Without the notes that mark a lone QR code, which have no safe zone."""
        return [card for card in self.cards if card.safe]


@dataclass
class _State:
    matrix: Transform
    clip: Bounds = _EVERYWHERE
    card: CardArea | None = None
    fill: Colour = (0,)
    stroke: Colour = (0,)
    line_width: float = 1
    font: Any = None
    font_size: float = 0
    die_ink: str = ""
    overprints: bool = False


class _Outlines:
    """A path as it is built. Its `parts` are x, y, x, y and so on, with the handles of curves."""

    def __init__(self) -> None:
        self.parts: list[list[float]] = []

    def add(self, operator: str, numbers: list[float]) -> None:
        if operator == "re":
            x, y, width, height = numbers
            self.parts.append([x, y, x + width, y, x + width, y + height, x, y + height, x, y])
        elif operator == "m":
            self.parts.append(numbers)
        elif self.parts and operator != "h":
            self.parts[-1] += numbers
        elif self.parts and self.parts[-1][-2:] != self.parts[-1][:2]:
            self.parts[-1] += self.parts[-1][:2]

    def polylines(self, matrix: Transform) -> list[list[Point]]:
        return [[*map(matrix.point, part[::2], part[1::2])] for part in self.parts if len(part) > 2]

    def bars(self, matrix: Transform) -> Iterator[tuple[list[float], float]]:
        """Each long, narrow rectangle at any angle, with its width in millimetres."""
        for part in self.parts:
            is_closed = len(part) == _CLOSED_FOUR_CORNERS and part[:2] == part[-2:]
            if is_closed or len(part) == _FOUR_CORNERS:
                a, b, c, d = map(matrix.point, part[:8:2], part[1:8:2])
                width, length = sorted((math.dist(a, b), math.dist(b, c)))
                if 0 < width < _WIDEST_LINE and length >= _SHORTEST_LINE:
                    gaps = math.dist(a, c) - math.dist(b, d), math.dist(a, b) - math.dist(c, d)
                    if max(map(abs, gaps)) < 0.01:
                        yield part, width


class Surveyor:
    """Parses each form once in the document."""

    def __init__(self) -> None:
        self._forms: dict[tuple[int, int], list[tuple[str, Any]]] = {}
        self._survey = Survey()

    def page(self, page: pikepdf.Page) -> Survey:
        self._survey = Survey()
        state = _State(Transform(MM_PER_POINT, 0, 0, MM_PER_POINT))
        self._run(self._parse(page), page.obj.get("/Resources", {}), state, 0)
        return self._survey

    def _parse(self, content: Any) -> list[tuple[str, Any]]:
        steps = pikepdf.parse_content_stream(content)
        return [(str(step.operator), step.operands) for step in steps]

    def _run(self, steps: list[tuple[str, Any]], resources: Any, state: _State, depth: int) -> None:
        saved: list[_State] = []
        outline = _Outlines()
        clipping = False
        line = pen = Transform()
        for operator, operands in steps:
            if operator in _OUTLINE:
                outline.add(operator, [*map(float, operands)])
            elif operator in ("W", "W*"):
                clipping = True
            elif operator in _FILLS or operator in _STROKES or operator == "n":
                if outline.parts:
                    self._paint(operator, outline, state, clipping)
                outline, clipping = _Outlines(), False
            elif operator == "q":
                saved.append(_State(**vars(state)))
            elif operator == "Q" and saved:
                state = saved.pop()
            elif operator in ("BT", "Tm"):
                line = pen = Transform(*map(float, operands))
            elif operator in ("Td", "TD"):
                line = pen = Transform(1, 0, 0, 1, *map(float, operands)).then(line)
            elif operator in ("Tj", "TJ", "'"):
                pen = self._text(operands[0] if operator == "TJ" else operands, pen, state)
            elif operator == "Do":
                self._object(str(operands[0]), resources, state, depth)
            else:
                self._set(operator, operands, resources, state)

    def _set(self, operator: str, operands: Any, resources: Any, state: _State) -> None:
        survey = self._survey
        if operator in _FILL_COLOURS or operator in _STROKE_COLOURS:
            colour = tuple(float(part) for part in operands if not isinstance(part, pikepdf.Name))
            setattr(state, "fill" if operator.islower() else "stroke", colour)
            survey.colours.setdefault(colour, state.card)
            if operator in ("G", "RG", "K"):
                state.die_ink = ""
        elif operator == "cm":
            state.matrix = Transform(*map(float, operands)).then(state.matrix)
        elif operator == "w":
            state.line_width = float(operands[0])
        elif operator in ("cs", "CS"):
            space = resources.get("/ColorSpace", {}).get(operands[0], operands[0])
            if operator == "CS":
                state.die_ink = _die_ink(space)
            if operator == "cs" or not state.die_ink:
                survey.spaces.append((space, state.card))
        elif operator == "gs":
            chosen = resources.get("/ExtGState", {}).get(operands[0], {})
            state.overprints = bool(chosen.get("/OP", state.overprints))
        elif operator == "Tf":
            state.font = resources.get("/Font", {}).get(operands[0], pikepdf.Dictionary())
            state.font_size = float(operands[1])
            name = str(state.font.get("/BaseFont", operands[0]))
            survey.fonts.setdefault(name, (state.font, state.card))
        elif operator == "DP" and operands[0] == CARD_TAG:
            note = operands[1]
            bounds = bounds_of([0, 0, *map(float, note.Size)], state.matrix)
            qr = str(note.QR) if "/QR" in note else None
            safe, scale = float(note.Safe) * state.matrix.scale, float(note.get("/Scale", 1))
            state.card = CardArea(str(note.Name), bounds, safe, qr, scale)
            survey.cards.append(state.card)

    def _paint(self, operator: str, outline: _Outlines, state: _State, clipping: bool) -> None:
        bounds = bounds_of([number for part in outline.parts for number in part], state.matrix)
        if clipping:
            state.clip = common(bounds, state.clip)
        if not is_visible(bounds, state.clip):
            return
        if operator in _FILLS:
            self._survey.fills.append(Mark(state.card, bounds, state.fill))
        if operator in _FILLS and operator not in _STROKES:
            for corners, width in outline.bars(state.matrix):
                if is_visible(bar := bounds_of(corners, state.matrix), state.clip):
                    points = width / MM_PER_POINT
                    self._survey.strokes.append(Mark(state.card, bar, state.fill, points))
        if operator in _STROKES and state.die_ink:
            lines = outline.polylines(state.matrix)
            self._survey.die_lines += [DieLine(at, state.die_ink, state.overprints) for at in lines]
        elif operator in _STROKES:
            points = state.line_width * state.matrix.scale / MM_PER_POINT
            self._survey.strokes.append(Mark(state.card, bounds, state.stroke, points))

    def _text(self, parts: Any, pen: Transform, state: _State) -> Transform:
        """Notes a run of text, and returns the pen at its end."""
        font = state.font if state.font is not None else {}
        widths, first = font.get("/Widths", ()), int(font.get("/FirstChar", 0))
        codes, units = b"", 0.0
        for part in parts:
            if isinstance(part, pikepdf.String):
                codes += bytes(part)
            else:
                units -= float(part)
        units += sum(float(widths[c - first]) for c in codes if 0 <= c - first < len(widths))
        length, matrix = units / 1000 * state.font_size, pen.then(state.matrix)
        bounds = bounds_of([0, 0, length, _cap_height(state.font) * state.font_size], matrix)
        if codes.strip() and is_visible(bounds, state.clip):
            label = "".join(chr(code) if 32 <= code < 127 else "?" for code in codes)
            points = state.font_size * matrix.scale / MM_PER_POINT
            shown = common(bounds, state.clip)
            self._survey.texts.append(Mark(state.card, shown, state.fill, points, label))
        return Transform(e=length).then(pen)

    def _object(self, name: str, resources: Any, state: _State, depth: int) -> None:
        drawn = resources["/XObject"][name]
        if drawn.Subtype == "/Image":
            matrix = state.matrix
            across, up = abs(complex(matrix.a, matrix.b)), abs(complex(matrix.c, matrix.d))
            dpi = MM_PER_INCH * min(drawn.Width / max(across, 1e-6), drawn.Height / max(up, 1e-6))
            mark = Mark(state.card, bounds_of([0, 0, 1, 1], matrix), size=dpi, label=name)
            self._survey.images.append((drawn, mark))
        elif depth < _DEEPEST_FORM:
            if drawn.objgen not in self._forms:
                self._forms[drawn.objgen] = self._parse(drawn)
            matrix = Transform(*map(float, drawn.get("/Matrix", ()))).then(state.matrix)
            inner, own = replace(state, matrix=matrix), drawn.get("/Resources", resources)
            self._run(self._forms[drawn.objgen], own, inner, depth + 1)


def _die_ink(space: Any) -> str:
    """Its name; empty for any other colour space."""
    is_spot = isinstance(space, pikepdf.Array) and space[0] == "/Separation"
    return next((ink.name for ink in DIE_INKS if is_spot and space[1] == f"/{ink.name}"), "")


def _cap_height(font: Any) -> float:
    """As a share of the type size."""
    return float(font.get("/FontDescriptor", {}).get("/CapHeight", 700)) / 1000
