"""Brings coordinates from any reference system to WGS 84."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from dubistamzug.edition.spelling import quoted
from dubistamzug.findings import Code, Origin, Problem

UNKNOWN_CRS = Code("unknown-crs", "error", "A coordinate system is needed, or is not known.")

Transform = Callable[[Any, Any], tuple[Any, Any]]
"""From x and y to longitude and latitude, as numbers or arrays."""

_WGS84 = re.compile(r"|(EPSG[:\d.]*:)?4326|(urn:ogc:def:crs:)?(OGC[:\d.]*)?CRS:?84|WGS ?84", re.I)
# A full definition can name grid and catalogue files, anywhere on disk or on the web.
_NAMES_A_FILE = re.compile(r"(grids|init|file|model)\s*=(?!\s*@null\b)|PARAMETERFILE", re.I)


def to_wgs84(crs: str, origin: Origin) -> Transform | None:
    """None if there is nothing to convert."""
    if _WGS84.fullmatch(crs.strip()):
        return None
    if transform := _transform(crs.strip()):
        return transform
    message = f"{quoted(crs)} is not a coordinate system that can be used"
    hint = "Give its EPSG code, such as EPSG:31287; QGIS shows it in the layer's properties."
    raise Problem(UNKNOWN_CRS.at(origin, message, hint))


def from_metres(crs: str, origin: Origin, x: float, y: float) -> Transform:
    """For a file whose coordinates, such as x and y, cannot be degrees."""
    if transform := to_wgs84(crs, origin):
        return transform
    message = f"coordinates such as {x:.7g} / {y:.7g} are not degrees, and their CRS is not given"
    hint = (
        'Name the coordinate system: crs = "EPSG:31287" under [files] in edition.toml, or --crs '
        "with `new` and `pack new`. If they are degrees, a spreadsheet has lost the decimal point."
    )
    raise Problem(UNKNOWN_CRS.at(origin, message, hint))


@lru_cache(maxsize=16)
def _transform(crs: str) -> Transform | None:
    import pyproj.network

    if _NAMES_A_FILE.search(crs):
        return None
    pyproj.network.set_network_enabled(False)  # type: ignore[attr-defined]
    try:
        system = pyproj.CRS.from_user_input(crs)
        if not (system.is_geographic or system.is_projected):
            return None
        return pyproj.Transformer.from_crs(system, "EPSG:4326", always_xy=True).transform
    except (pyproj.exceptions.ProjError, ValueError):
        return None
