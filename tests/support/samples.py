"""Compares what the toolkit reads with the frozen samples in tests/formats."""

import json
from dataclasses import asdict
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "formats"


def stored(file):
    return json.loads(file.read_bytes())


def as_json(value):
    return json.loads(json.dumps(value, default=asdict))


def holds(now, then):
    """Whether every stored value is there, whatever a later release has added."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    return now == then


def departures(layout, lock):
    """The parts of a board that are not as its lock, read as plain JSON, has them."""
    frozen = {part: lock[part] for part in ("projection", "grid", "furniture")}
    frozen |= lock.get("drawing", {})
    pairs = {part: (getattr(layout, part), value) for part, value in frozen.items()}
    pairs["folds"] = {"x": layout.folds_x, "y": layout.folds_y}, lock["folds"]
    pairs["stations"] = sorted(layout.stops), sorted(lock["stations"])
    for name, station in lock["stations"].items():
        pairs[name] = layout.stops[name], {k: station[k] for k in ("dots", "radius", "square")}
        pairs[f"label of {name}"] = layout.labels[name], station["label"]
    for number, (line, link) in enumerate(zip(layout.lines, lock["links"], strict=True)):
        pairs[f"link {number}"] = line, {key: link[key] for key in link if key != "via"}
    return [part for part, (now, then) in pairs.items() if not holds(as_json(now), then)]
