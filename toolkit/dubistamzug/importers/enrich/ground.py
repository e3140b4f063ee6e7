"""Replaces the toolkit's coarse map layers with those of an OpenStreetMap extract."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import shapely

from dubistamzug.cartography import lay_out
from dubistamzug.cartography.frame.view import drawn_at, frame_board
from dubistamzug.edition.editing.settings import remove_setting, set_setting
from dubistamzug.edition.ground import Ground, load_ground
from dubistamzug.edition.ground.layers import polygons_of
from dubistamzug.edition.model import Edition
from dubistamzug.edition.spelling import counted
from dubistamzug.findings import Code, Origin, Problem
from dubistamzug.importers.enrich.editing import free_name, reloaded, with_credit, without_credits
from dubistamzug.importers.ground.geojson import OPENING, Feature, layer_text
from dubistamzug.importers.ground.osm_layers import WORLD_WATER_UP_TO, osm_layers
from dubistamzug.importers.ground.view import View
from dubistamzug.importers.network import Notes
from dubistamzug.importers.osm import boundaries
from dubistamzug.importers.osm.extract import OPENSTREETMAP, Extract

ELSEWHERE = Code("osm-elsewhere", "error", "An OpenStreetMap extract shows another region.")
PARTIAL = Code("osm-partial", "warning", "An OpenStreetMap extract lacks part of the region.")

LEAST_COVERED, WELL_COVERED = 0.5, 0.9  # of the stations
SPARE = 1.9
"""So many times the board's width and height, since the map may shift when stations change."""


def view_of(edition: Edition, ground: Ground | None = None, spare: float = SPARE) -> View:
    """What the board shows, and some more."""
    is_frozen = edition.assets.lock is not None
    layout = lay_out(edition) if is_frozen else frame_board(edition, ground or load_ground(edition))
    lon, lat = layout.projection.to_globe(
        shapely.get_coordinates(shapely.Point(layout.frame.centre))
    )[0]
    centre = replace(layout.projection, lat=float(lat), lon=float(lon), x=0, y=0)
    return View(centre, (spare * layout.width / 2, spare * layout.height / 2))


def with_osm_ground(edition: Edition, extract: Extract, notes: Notes) -> Edition:
    _check_coverage(edition, extract, notes)
    own = [layer for layer, file in edition.assets.ground.items() if not _is_ours(file.data)]
    land = shapely.union_all(load_ground(edition).countries)
    outline, is_true = _outline(edition, extract, land, "outline" in own)
    view = view_of(edition, Ground(polygons_of(outline.intersection(land)) or outline))
    layers = osm_layers(view, extract, outline, edition.settings.languages[0])
    # Where the extract knows no better, the old borders stay.
    kept = {*own, *(() if is_true or not outline else ("outline", "countries"))}
    kept |= set() if layers["states"] or is_true else {"states"}
    made = {layer: features for layer, features in layers.items() if layer not in kept}
    if own := [layer for layer in own if layer in layers]:
        notes.guessed.append(f"Your own map layers stay as they are: {', '.join(own)}.")
    if not is_true and "outline" not in own:
        notes.dropped.append("A true border: the extract has no whole one round these stations.")
    edition = _with_layers(edition, made, view.digits)
    filled = [layer for layer in made if getattr(edition.settings.map, layer)]
    notes.kept.append(f"From OpenStreetMap: {', '.join(filled).replace('_', '-')}.")
    unused = ["borders", *(["states"] if {"outline", "states"} <= made.keys() else [])]
    is_inland = view.patches("land").area > 0.999 * view.frame.area
    if view.scale > WORLD_WATER_UP_TO and is_inland and {"lakes", "rivers"} <= made.keys():
        unused.append("water")
    return with_credit(without_credits(edition, *unused), "map", OPENSTREETMAP)


def _check_coverage(edition: Edition, extract: Extract, notes: Notes) -> None:
    near = extract.covered.buffer(0.01)
    inside = shapely.contains_xy(near, *drawn_at(edition).T)
    outside = counted(int((~inside).sum()), "station")
    message, origin = (
        f"the extract has nothing round {outside} of {len(inside)}",
        Origin(extract.file),
    )
    hint = "Download an extract that holds the whole region."
    if inside.mean() < LEAST_COVERED:
        raise Problem(ELSEWHERE.at(origin, message, hint))
    if inside.mean() < WELL_COVERED:
        notes.findings.append(PARTIAL.at(origin, message, hint))


def _outline(edition: Edition, extract: Extract, land: Any, is_own: bool) -> tuple[Any, bool]:
    """The region's shape, and whether that is a true border from the extract."""
    old = load_ground(edition).outline
    if is_own:
        return old, False
    found = (
        boundaries.resembling(extract, old, land)
        if old
        else boundaries.around(extract, drawn_at(edition))
    )
    return (boundaries.united(found), True) if found else (old, False)


def _with_layers(edition: Edition, layers: Mapping[str, list[Feature]], digits: int) -> Edition:
    """Under names of their own: the files that they replace stay in the folder."""
    documents = edition.documents
    for layer, features in layers.items():
        if any(not shape.is_empty for shape, _ in features):
            name = free_name(documents, f"map/osm-{layer.replace('_', '-')}.geojson", _is_ours)
            documents = documents.with_files({name: layer_text(features, digits).encode()})
            documents = set_setting(documents, ("map", layer), name)
        else:
            documents = remove_setting(documents, ("map", layer))
    return reloaded(documents)


def _is_ours(layer: bytes) -> bool:
    return layer.replace(b"\r", b"", 1).startswith(OPENING.encode())
