"""A schematic of 150 stations and one of 1,500, each in a process of its own; and one change."""

import json
import random
import subprocess
import sys
import time
from hashlib import sha256
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

import numpy as np
from measure import peak_megabytes

from dubistamzug.cartography import LayoutInputs, update_layout
from dubistamzug.cartography.composing import compose
from dubistamzug.checks.layout import check_layout
from dubistamzug.edition.model import Edition
from support.boards import crooked, network, random_city
from support.changes import CHANGES


def tenfold(city: Edition) -> Edition:
    """Five rows of two copies, each joined to its neighbours, on ten times the area."""
    high, wide = (
        1.1 * np.ptp([getattr(s, axis) for s in city.stations]) for axis in ("lat", "lon")
    )
    points, names, routes = {}, {}, []
    west, *_, east = sorted(city.stations, key=lambda station: station.lon)
    south, *_, north = sorted(city.stations, key=lambda station: station.lat)
    for copy in range(10):
        row, column = divmod(copy, 2)
        for s in city.stations:
            points[f"{s.id}-{copy}"] = s.lat + row * high, s.lon + column * wide
            names[f"{s.id}-{copy}"] = s.name
        routes += [[r.mode, *(f"{stop}-{copy}" for stop in r.stops)] for r in city.routes]
        routes += [["local", f"{east.id}-{copy - 1}", f"{west.id}-{copy}"]] * column
        routes += [["local", f"{north.id}-{copy - 2}", f"{south.id}-{copy}"]] * (row > 0)
    board = city.settings.board
    size = {"width": 2 * board.width, "height": 5 * board.height}
    return network(points, routes, names, style="schematic", scale=0.0, **size)


def lay_out_a_city(stations: int) -> dict[str, object]:
    edition = random_city(1, 150) if stations == 150 else tenfold(random_city(1, 150))
    start = time.process_time()
    layout = compose(edition)
    seconds, slowest = time.process_time() - start, 0.0
    for name, change in CHANGES.items() if stations == 150 else ():
        changed, _ = change(edition, random.Random(name))
        start = time.process_time()
        update_layout(changed, LayoutInputs.of(edition), layout)
        slowest = max(slowest, time.process_time() - start)
    faults = len(crooked(layout)) + sum(f.severity != "info" for f in check_layout(edition, layout))
    digest = sha256(repr(layout).encode()).hexdigest()
    return {"seconds": seconds, "faults": faults, "digest": digest, "change": slowest}


def in_a_process(stations: int) -> dict:
    command = [sys.executable, __file__, str(stations)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


if sys.argv[1:] and sys.argv[1].isdigit():
    print(json.dumps(lay_out_a_city(int(sys.argv[1]))))
else:
    first, second, large = map(in_a_process, (150, 150, 1500))
    seconds = (first["seconds"] + second["seconds"]) / 2
    for job, value, unit, limit in (
        ("a schematic of 150 stations with names, CPU", seconds, "s", 5),
        ("its memory", peak_megabytes([sys.executable, __file__, "150"], 0.05), "MB", 300),
        ("its faults", first["faults"], "faults", 0),
        ("its differences between runs", first["digest"] != second["digest"], "differences", 0),
        ("the slowest of eight changes to it, CPU", first["change"], "s", 1),
        ("a schematic of ten times the stations", large["seconds"] / seconds, "times", 20),
        ("the faults of that", large["faults"], "faults", 0),
    ):
        print(json.dumps({"job": job, "value": round(value, 2), "unit": unit, "limit": limit}))
