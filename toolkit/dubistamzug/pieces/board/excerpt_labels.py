"""The names in a close-up: large enough to read, and never missing for a marked station."""

from collections.abc import Iterator, Sequence

import numpy as np

from dubistamzug.cartography.geometry import Box, Point, clamp
from dubistamzug.cartography.layout import Label, Row
from dubistamzug.graphics import Style, at, set_paragraph
from dubistamzug.pieces.board.off_network import RING
from dubistamzug.pieces.design import Design

_SMALLEST_TYPE = 6.05


def legible_labels(
    design: Design, window: Box, scale: float, marked: Sequence[str], taken: Sequence[Box]
) -> list[Label]:
    """The names that are wholly in view. Where reducing has enlarged them, some must give way."""
    layout = design.layout
    in_view = layout.stations_in(window)
    in_view.sort(key=lambda station: (station not in marked, not layout.labels[station].bold))
    inside, boxes = window.grown(-max(0.8, 0.41 / scale)), list(taken)
    shown: list[Label] = []
    for station in in_view:
        stop, label = layout.stops[station], layout.labels[station]
        growth = max(1.0, _SMALLEST_TYPE / (label.size * scale))
        label = _moved(label, stop.centre, growth, RING * layout.scale if station in marked else 0)
        free = not any(map(label.box.meets, boxes))
        if not (free and inside.holds(label.box) and inside.meets(stop.box)):
            if station not in marked:
                continue
            label = _placed_anew(design, station, label, window.grown(-0.8 / scale), boxes)
        shown.append(label)
        boxes.append(label.box)
    return shown


def _moved(label: Label, station: Point, growth: float, outwards: float) -> Label:
    """Enlarged and shifted away from its station."""
    if growth == 1 and not outwards:
        return label
    box = label.box
    x, y = clamp(station[0], box.left, box.right), clamp(station[1], box.top, box.bottom)
    dx, dy = x - station[0], y - station[1]
    step = outwards / ((dx * dx + dy * dy) ** 0.5 or 1)
    return _shifted(label, x + dx * step - x * growth, y + dy * step - y * growth, growth)


def _shifted(label: Label, x: float, y: float, growth: float = 1) -> Label:
    change = at(x, y, growth)
    rows = (Row(text, Box.around(change.point(*c) for c in b.corners)) for text, b in label.rows)
    return Label(tuple(rows), label.size * growth, label.bold)


def _placed_anew(
    design: Design, station: str, label: Label, inside: Box, taken: Sequence[Box]
) -> Label:
    """Beside its station and within the view, where it hides least."""
    layout = design.layout
    ring = layout.stops[station].box.grown((RING + 0.6) * layout.scale)
    stops = [layout.stops[other].box for other in layout.stations_in(inside) if other != station]
    points = np.reshape([p for line in layout.lines_in(inside) for p in line.points], (-1, 2))

    def harm(tried: Label) -> tuple[float, ...]:
        box, reach = tried.box, tried.box.grown(layout.scale)
        covered = sum(_overlap(box, other) for other in (ring, *taken))
        crossed = int(((reach[:2] <= points) & (points <= reach[2:])).all(axis=1).sum())
        return round(covered, 1), sum(map(box.meets, stops)), crossed + len(tried.rows)

    widths = (inside.width, 0.6 * inside.width)
    shapes = [label, *(_broken(design, station, label, width) for width in widths)]
    fitting = [shape for shape in shapes if shape.box.width <= inside.width]
    shapes = fitting or [_broken(design, station, label, inside.width, hyphens=True)]
    return min((tried for shape in shapes for tried in _round(shape, ring, inside)), key=harm)


def _broken(
    design: Design, station: str, label: Label, width: float, hyphens: bool = False
) -> Label:
    """The same name in centred rows of at most that width."""
    style = Style(design.fonts.for_label(label.bold), label.size)
    name = design.edition.station_by_id[station].name
    dictionary = design.words("common.hyphenation") if hyphens else ""
    paragraph = set_paragraph(name, style, width, 1.05, dictionary)
    rows = []
    for number, ((text, _),) in enumerate(paragraph.lines):
        half, top = style.width(text) / 2, number * paragraph.leading
        rows.append(Row(text, Box(-half, top, half, top + style.cap_height + style.descent)))
    return Label(tuple(rows), label.size, label.bold)


def _round(label: Label, ring: Box, inside: Box) -> Iterator[Label]:
    """The label on each side and at each corner of the ring, pushed into the view."""
    box, (x, y) = label.box, ring.centre
    for top in (y - box.height / 2, ring.top - box.height, ring.bottom):
        for left in (x - box.width / 2, ring.right, ring.left - box.width):
            yield _shifted(
                label,
                clamp(left, inside.left, inside.right - box.width) - box.left,
                clamp(top, inside.top, inside.bottom - box.height) - box.top,
            )


def _overlap(a: Box, b: Box) -> float:
    across = min(a.right, b.right) - max(a.left, b.left)
    return max(0, across) * max(0, min(a.bottom, b.bottom) - max(a.top, b.top))
