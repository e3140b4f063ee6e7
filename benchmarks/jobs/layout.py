"""Austria's layout from scratch and from board.lock, and ten Austrias on ten times the area."""

import json
import math
import time
from collections.abc import Callable
from dataclasses import replace

from dubistamzug.cartography.composing import compose
from dubistamzug.cartography.labels.shapes import shapes
from dubistamzug.cartography.lock import parse_lock
from dubistamzug.checks.layout import check_layout
from dubistamzug.edition.ground import load_ground
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.model import Assets, Coordinate, Edition, Waypoint

COLUMNS, ROWS = 2, 5


def report(job: str, value: float, unit: str, limit: float) -> None:
    print(json.dumps({"job": job, "value": round(value, 2), "unit": unit, "limit": limit}))


def cpu_seconds(work: Callable[[], object]) -> float:
    """The best of three, with nothing remembered between them."""
    times = []
    for _ in range(3):
        shapes.cache_clear()
        parse_lock.cache_clear()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def tenfold(edition: Edition) -> Edition:
    """Copies side by side on the equator, where each keeps its shape."""
    stations, routes, places = [], [], []
    for copy in range(COLUMNS * ROWS):
        row, column = divmod(copy, COLUMNS)

        def moved(lat: float, lon: float, row: int = row, column: int = column) -> Coordinate:
            east = (lon - 13.3) * math.cos(math.radians(lat))
            return Coordinate(lat - 47.7 + (row - 2) * 2.9, east + column * 5.3)

        def own(point: Waypoint, copy: int = copy) -> Waypoint:
            return f"{point}-{copy}" if isinstance(point, str) else moved(*point)

        stations += [
            replace(s, id=own(s.id), name=s.name, **moved(s.lat, s.lon)._asdict())
            for s in edition.stations
        ]
        places += [replace(p, id=own(p.id), station=own(p.station)) for p in edition.places]
        for route in edition.routes:
            via = {(own(a), own(b)): tuple(map(own, way)) for (a, b), way in route.via.items()}
            routes.append(replace(route, stops=tuple(map(own, route.stops)), via=via))
    board = edition.settings.board
    board = replace(
        board, width=board.width * COLUMNS, height=board.height * ROWS, labels={}, positions={}
    )
    settings = replace(edition.settings, board=board)
    edition = replace(edition, assets=Assets())
    return replace(
        edition, settings=settings, stations=(*stations,), routes=(*routes,), places=(*places,)
    )


austria = load_edition("austria").edition
load_ground(austria)
once = cpu_seconds(lambda: compose(austria))
report("Austria's layout from scratch, CPU", once, "s", 2)
lock = austria.assets.lock.data
report("Austria's layout from board.lock, CPU", cpu_seconds(lambda: parse_lock(lock)), "s", 0.1)

large = tenfold(austria)
report("layout of ten times the stations", cpu_seconds(lambda: compose(large)) / once, "times", 15)
report("its layout findings", len(check_layout(large, compose(large))), "findings", 18)
