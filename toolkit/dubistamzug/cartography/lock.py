"""board.lock: a layout and what it was made from, as JSON with one station or link a line."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar, get_args

from dubistamzug.cartography.geometry import Box, Point
from dubistamzug.cartography.inputs import LayoutInputs, StationInput
from dubistamzug.cartography.layout import Furniture, Grid, Label, Layout, Line, Row, Stop
from dubistamzug.cartography.projection import Projection
from dubistamzug.edition.assets import LOCK_FILE
from dubistamzug.edition.model import Edition
from dubistamzug.edition.modes import MODES
from dubistamzug.edition.settings import BoardStyle
from dubistamzug.findings import Code, Origin, Problem

T = TypeVar("T")

FORMAT = 2
"""Format 2 adds `drawing`. A board that needs none of it is written in format 1."""

LOCK_DAMAGED = Code("lock-damaged", "error", "board.lock cannot be read.")
LOCK_TOO_NEW = Code("lock-too-new", "error", "board.lock was written by a newer toolkit.")

_LARGEST = 1e6


class Lock(NamedTuple):
    inputs: LayoutInputs
    layout: Layout


def read_lock(edition: Edition) -> Lock | None:
    file = edition.assets.lock
    return parse_lock(file.data) if file else None


@lru_cache(maxsize=2)
def parse_lock(content: bytes) -> Lock:
    try:
        data = json.loads(content)
        if data["format"] > FORMAT:
            message = f"it has format {data['format']}, and this toolkit reads format {FORMAT}"
            raise Problem(LOCK_TOO_NEW.at(Origin(LOCK_FILE), message, "Update dubistamzug."))
        layout = _layout(data)
        return Lock(_inputs(data, layout.style), layout)
    except json.JSONDecodeError as error:
        origin, cause = Origin(LOCK_FILE, error.lineno), "it is cut short or was edited"
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        origin, cause = Origin(LOCK_FILE), "a value is missing or impossible"
    hint = (
        "Restore it from a copy. If no board has been printed yet, "
        "delete it and run `dubistamzug freeze` again."
    )
    raise Problem(LOCK_DAMAGED.at(origin, f"the frozen layout cannot be read: {cause}", hint))


def lock_text(inputs: LayoutInputs, layout: Layout) -> str:
    """Sorted, so that reordering a spreadsheet changes nothing."""

    def station(station_id: str) -> dict[str, object]:
        stop, label = layout.stops[station_id], layout.labels[station_id]
        given = {k: v for k, v in inputs.stations[station_id]._asdict().items() if v is not None}
        return {**given, **asdict(stop), "label": asdict(label)}

    def table(entries: Iterable[tuple[str, object]]) -> str:
        return "{\n" + ",\n".join(f"  {_json(k)}: {_json(v)}" for k, v in sorted(entries)) + "\n }"

    links = ({**asdict(k), "via": inputs.links[k.mode, k.a, k.b]} for k in layout.lines)
    drawing = {"scale": layout.scale, "style": layout.style, "warp": layout.warp}
    is_plain = (layout.scale, layout.style) == (1, "geographic")
    parts = {
        "format": _json(1 if is_plain else FORMAT),
        "revision": _json(inputs.revision),
        "board": _json({name: value for name, value in inputs.measures.items() if value}),
        "projection": _json(asdict(layout.projection)),
        "grid": _json(asdict(layout.grid)),
        "folds": _json({"x": layout.folds_x, "y": layout.folds_y}),
        **({} if is_plain else {"drawing": _json(drawing)}),
        "furniture": table(layout.furniture.items()),
        "cards": table(inputs.cards.items()),
        "stations": table((i, station(i)) for i in layout.stops),
        "links": "[\n" + ",\n".join(f"  {_json(link)}" for link in links) + "\n ]",
    }
    return "{\n" + ",\n".join(f' "{key}": {text}' for key, text in parts.items()) + "\n}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _inputs(data: Any, style: BoardStyle) -> LayoutInputs:
    return LayoutInputs(
        int(_number(data["revision"])),
        {name: _number(data["board"][name], 1) for name in ("width", "height", "pawn", "panel")}
        | {"scale": _number(data["board"].get("scale", 0), 0)},
        {
            station_id: StationInput(
                _text(s["name"]),
                _point(s["at"]),
                _point(s["position"]) if "position" in s else None,
                s.get("side"),
            )
            for station_id, s in data["stations"].items()
        },
        {
            (k["mode"], k["a"], k["b"]): tuple(
                point if isinstance(point, str) else _point(point) for point in k["via"]
            )
            for k in data["links"]
        },
        {card: _text(station) for card, station in data["cards"].items()},
        style,
    )


def _layout(data: Any) -> Layout:
    grid = Grid(_edges(data["grid"]["columns"]), _edges(data["grid"]["rows"]))
    stops = {
        station_id: Stop(
            {_one_of(mode, MODES): _point(dot) for mode, dot in s["dots"].items()},
            _number(s["radius"], 1),
            _text(s["square"]),
        )
        for station_id, s in data["stations"].items()
    }
    projection = Projection(**{key: _number(value) for key, value in data["projection"].items()})
    _require(projection.mm_per_km > 0 and all(stop.dots for stop in stops.values()))
    drawing = data.get("drawing", {"scale": 1, "style": "geographic", "warp": []})
    _require(0.1 <= drawing["scale"] <= 100)
    return Layout(
        _number(data["board"]["width"]),
        _number(data["board"]["height"]),
        projection,
        grid,
        tuple(map(_number, data["folds"]["x"])),
        tuple(map(_number, data["folds"]["y"])),
        stops,
        tuple(_line(link, stops) for link in data["links"]),
        {station_id: _label(s["label"], s["name"]) for station_id, s in data["stations"].items()},
        {_one_of(name, get_args(Furniture)): _box(b) for name, b in data["furniture"].items()},
        float(drawing["scale"]),
        _one_of(drawing["style"], get_args(BoardStyle)),
        tuple((_point(true), _point(drawn)) for true, drawn in drawing["warp"]),
    )


def _line(link: Any, stops: dict[str, Stop]) -> Line:
    curve, mode = tuple(map(_point, link["curve"])), link["mode"]
    _require(len(curve) > 1 and len(curve) % 3 == 1 and {*link["passes"]} <= stops.keys())
    _require((curve[0], curve[-1]) == (stops[link["a"]].dots[mode], stops[link["b"]].dots[mode]))
    return Line(mode, link["a"], link["b"], curve, tuple(link["passes"]))


def _label(label: Any, name: str) -> Label:
    rows = tuple(Row(_text(text), _box(box)) for text, box in label["rows"])
    read = Label(rows, _number(label["size"], 1), bool(label["bold"]))
    _require(bool(rows) and read.spells(name))
    return read


def _edges(values: Any) -> tuple[float, ...]:
    edges = tuple(_number(value, 0) for value in values)
    _require(len(edges) > 1 and all(a < b for a, b in pairwise(edges)) and edges[-1] <= 5000)
    return edges


def _box(edges: Any) -> Box:
    box = Box(*map(_number, edges))
    _require(box.width >= 0 and box.height > 0)
    return box


def _point(pair: Any) -> Point:
    x, y = pair
    return _number(x), _number(y)


def _number(value: Any, least: float = -_LARGEST) -> float:
    _require(least <= value <= _LARGEST)
    return float(value)


def _text(value: Any) -> str:
    _require(isinstance(value, str))
    return str(value)


def _one_of(value: T, known: Iterable[T]) -> T:
    _require(value in known)
    return value


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
