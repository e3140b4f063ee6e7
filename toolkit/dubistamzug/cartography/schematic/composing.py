"""Lays a schematic board out from scratch, stage by stage."""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter

import numpy as np

from dubistamzug.cartography.bundling.corridors import CorridorGraph
from dubistamzug.cartography.faults import find_faults
from dubistamzug.cartography.frame.view import drawn_at, reframe_drawing, unframed
from dubistamzug.cartography.geometry import Point, as_vectors, distances_along, points_at, rounded
from dubistamzug.cartography.labels.local_search import LabelPlacer, Name, names_of
from dubistamzug.cartography.labels.renaming import with_names
from dubistamzug.cartography.labels.shapes import COMPASS, variants
from dubistamzug.cartography.layout import Layout
from dubistamzug.cartography.limits import refuse_if_too_tangled
from dubistamzug.cartography.measures import LANE_PITCH, SMALLEST_LABEL
from dubistamzug.cartography.scaling import scaled, with_network
from dubistamzug.cartography.schematic.courses import courses_of
from dubistamzug.cartography.schematic.lanes import draw_network
from dubistamzug.cartography.schematic.lattice import Lattice
from dubistamzug.cartography.schematic.limits import (
    no_room,
    refuse_large_hubs,
    refuse_many_crossings,
)
from dubistamzug.cartography.schematic.placement import NameSize, Placement
from dubistamzug.cartography.schematic.plane_graph import plane_graph
from dubistamzug.cartography.schematic.routing import Router
from dubistamzug.cartography.schematic.sheet import fill_sheet, grid_between, scales_for
from dubistamzug.edition.model import Edition
from dubistamzug.graphics.theme import Fonts

_CELLS_IN_A_STEP, _CELLS_IN_A_FINE_STEP, _LONGEST_STEP = 3, 4, 36.0
_LEAST_PITCH, _MOST_CELLS_FOR_A_PAWN, _LONGEST_EDGE_IN_CELLS = 7.0, 2.2, 5.5
_REPAIRS = 10


def compose(edition: Edition) -> Layout:
    """Raises Problem if the network cannot be drawn this way."""
    sheet, board = unframed(edition), edition.settings.board
    refuse_if_too_tangled(edition, sheet)
    places = as_vectors(sheet.projection.to_board(drawn_at(edition)))
    network = CorridorGraph(edition, sheet.projection, places, keeps_to_valleys=False)
    refuse_large_hubs(edition, network)
    graph = plane_graph(edition, network)
    refuse_many_crossings(edition, graph)
    sheet, graph, step = fill_sheet(edition, sheet, graph)

    scales = scales_for(edition, sheet, graph, step)
    plans = [(scale, _CELLS_IN_A_STEP) for scale in scales] + [(scales[-1], _CELLS_IN_A_FINE_STEP)]
    attempts = []
    for scale, cells in plans:
        reduced, pawn = replace(scaled(sheet, 1 / scale), scale=1.0), board.pawn / scale
        pitch = max(
            min(step / scale, _LONGEST_STEP) / cells, _LEAST_PITCH, pawn / _MOST_CELLS_FOR_A_PAWN
        )
        small = replace(graph, points=graph.points / scale).subdivided(
            _LONGEST_EDGE_IN_CELLS * pitch
        )
        named = zip(names_of(edition).values(), network.radii, graph.station_lanes, strict=True)
        sizes = [_name_size(edition.theme.fonts, *each) for each in named]
        lattice = Lattice(reduced, pitch, pawn + (max(graph.station_lanes) - 1) * LANE_PITCH / 2)
        router = Router(Placement(small, lattice, step / scale, sizes))
        tangled = router.route()
        if not tangled:
            drawings = _drawings(edition, network, reduced, router, pawn)
            faults, drawn = min(drawings, key=itemgetter(0))
            attempts.append((faults, with_network(sheet, scaled(drawn, scale))))
            if not faults:
                break
    if not attempts:
        raise no_room(edition, small, tangled)
    _, best = min(attempts, key=itemgetter(0))
    layout = with_network(replace(sheet, grid=grid_between(sheet.grid, best.stops.values())), best)
    return replace(layout, style="schematic", warp=_warp(network, layout))


def recompose(edition: Edition, original: Layout, width: float, height: float) -> Layout:
    """The same drawing, enlarged or reduced. Names move if they are too small or on a fold."""
    sheet, factor, shift = reframe_drawing(edition, original, (width, height))
    drawn = scaled(original, factor, shift)
    layout = replace(with_network(sheet, drawn), stops=drawn.stops)
    again = {station for station, label in layout.labels.items() if label.size < SMALLEST_LABEL}
    faults = find_faults(layout, edition.settings.board.pawn)
    again |= {fault.stations[0] for fault in faults if fault.is_of_a_name}
    return with_names(edition, layout, again=again)


def _name_size(fonts: Fonts, name: Name, radius: float, lanes: int) -> NameSize:
    forms = variants(fonts, name.text, name.bold, radius, smaller=False)
    likeliest = min(forms, key=lambda variant: variant.cost)
    width = max(map(likeliest.style.width, likeliest.rows))
    side = COMPASS.index(name.side) if name.side else None
    return NameSize(width + (lanes - 1) * LANE_PITCH / 2, side)


def _drawings(
    edition: Edition, network: CorridorGraph, sheet: Layout, router: Router, pawn: float
) -> Iterator[tuple[int, Layout]]:
    """Each drawing with its number of faults. It routes again round them, until none is left."""
    placer = LabelPlacer(names_of(edition), edition.theme.fonts, np.zeros(0, np.complex128))
    placement, held = router.placement, set[int]()
    number = {station: number for number, station in enumerate(network.ids)}
    for repairs in range(_REPAIRS):
        stops, lines = draw_network(network, *courses_of(network, placement, held))
        layout = replace(sheet, stops=stops, lines=lines)
        layout = replace(layout, labels=placer.place(layout)[0])
        faults = find_faults(layout, pawn)
        yield len(faults), layout
        if not faults or len(faults) > 5 + len(stops) / 3:
            return
        near = sorted({number[station] for fault in faults for station in fault.near})
        held.update(near)
        for station in sorted({number[f.stations[0]] for f in faults if f.is_of_a_name}):
            placement.insist_on_name(station)
        for fault in (fault for fault in faults if repairs or not fault.is_of_a_name):
            placement.discourage(
                [number[station] for station in sorted(fault.near)] * max(repairs, 1)
            )
        if router.improve_near(near):
            return


def _warp(network: CorridorGraph, layout: Layout) -> tuple[tuple[Point, Point], ...]:
    """Each station, and the middle of each step, in truth and as drawn."""
    true = dict(zip(network.ids, network.places.tolist(), strict=True))
    pairs = {(station, station): complex(*stop.centre) for station, stop in layout.stops.items()}
    for line in (line for line in layout.lines if not line.passes):
        path = as_vectors(np.array(line.points))
        pairs[line.a, line.b] = points_at(path, distances_along(path)[-1:] / 2)[0]
    return tuple(
        sorted((rounded((true[a] + true[b]) / 2), rounded(at)) for (a, b), at in pairs.items())
    )
