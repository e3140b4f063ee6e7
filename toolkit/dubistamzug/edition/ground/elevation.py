"""Reads heights from a GeoTIFF with Pillow."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, TiffImagePlugin

from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.findings import Code, Problem

BAD_ELEVATION = Code("map-elevation", "error", "The elevation file is not a GeoTIFF of heights.")

PIXEL_SCALE, TIE_POINT, GEO_KEYS, NO_DATA = 33550, 33922, 34735, 42113
MODEL_TYPE, RASTER_TYPE, PROJECTED_CRS = 1024, 1025, 3072
PROJECTED, PIXEL_IS_POINT, OWN_CRS = 1, 2, 32767
MOST_CELLS = 50_000_000
DEEPEST, HIGHEST = -9000, 9000  # metres; -9999 often stands for no data

_HINT = "In QGIS, export it as a GeoTIFF of raw data with one band, in EPSG:4326."


@dataclass(frozen=True, eq=False)
class Elevation:
    """Metres, row 0 in the north. `bounds` are the outer edges: west, south, east, north."""

    heights: NDArray[np.float32]
    bounds: tuple[float, float, float, float]


def check_elevation(file: SourceFile) -> SourceFile:
    """Reads the header alone, which is quick."""
    with _opened(file) as image:
        _placement(file, image)
    return file


def read_elevation(file: SourceFile) -> Elevation:
    """The sea, and cells with no data, are at zero."""
    elevation = read_geotiff(file)
    np.fmax(elevation.heights, 0, out=elevation.heights)
    return elevation


def read_geotiff(file: SourceFile) -> Elevation:
    """Cells with no data are NaN."""
    with _opened(file) as image:
        bounds, crs = _placement(file, image)
        heights = np.array(image, dtype=np.float32)
        no_data = float(str(image.tag_v2.get(NO_DATA, "nan")).strip("\0 "))
    heights[(heights < DEEPEST) | (heights > HIGHEST) | (heights == np.float64(no_data))] = np.nan
    elevation = Elevation(heights, bounds)
    return _in_degrees(elevation, crs) if crs else elevation


@contextmanager
def _opened(file: SourceFile) -> Iterator[Any]:
    try:
        # Pillow warns of damage that it can step over, and of sizes that are checked here.
        with (
            warnings.catch_warnings(action="ignore"),
            TiffImagePlugin.TiffImageFile(io.BytesIO(file.data)) as image,
        ):
            yield image
    except (
        OSError,
        SyntaxError,
        ValueError,
        TypeError,
        IndexError,
        Image.DecompressionBombError,
    ) as error:
        raise _bad(file, "the file is damaged, or is not a TIFF that can be read") from error


def _placement(file: SourceFile, image: Any) -> tuple[tuple[float, float, float, float], Any]:
    """The outer edges, and the way from degrees to their units if they are not degrees."""
    tags = image.tag_v2
    if len(image.getbands()) > 1 or image.mode in ("P", "1"):
        raise _bad(file, "the file is a picture, not heights")
    if image.width * image.height > MOST_CELLS or min(image.size) < 2:
        message = f"the file has {image.width} x {image.height} cells; the limit is {MOST_CELLS:,}"
        raise _bad(file, message, "Export it with larger cells; 4000 across are plenty.")
    if PIXEL_SCALE not in tags or TIE_POINT not in tags:
        raise _bad(file, "the file does not say where on earth it lies, or is not north up")
    directory = tags.get(GEO_KEYS, ())
    keys = dict(zip(directory[4::4], directory[7::4], strict=False))
    (across, down), (column, row, _, x, y) = tags[PIXEL_SCALE][:2], tags[TIE_POINT][:5]
    half = 0.5 if keys.get(RASTER_TYPE) == PIXEL_IS_POINT else 0
    west, north = x - (column + half) * across, y + (row + half) * down
    bounds = west, north - down * image.height, west + across * image.width, north
    if not (across > 0 and down > 0 and np.isfinite(bounds).all()):
        raise _bad(file, "the file is not north up")
    if keys.get(MODEL_TYPE) != PROJECTED and (np.abs(bounds) <= (361, 91, 361, 91)).all():
        return bounds, None
    import pyproj

    try:
        return bounds, pyproj.Transformer.from_crs(
            4326, keys.get(PROJECTED_CRS, OWN_CRS), always_xy=True
        )
    except pyproj.exceptions.ProjError:
        raise _bad(file, "the file's coordinate system has no EPSG code") from None


def _in_degrees(projected: Elevation, from_degrees: Any) -> Elevation:
    left, bottom, right, top = projected.bounds
    rows, columns = projected.heights.shape
    west, south, east, north = from_degrees.transform_bounds(*projected.bounds, direction="INVERSE")
    lons = west + (np.arange(columns) + 0.5) * (east - west) / columns
    heights = np.full_like(projected.heights, np.nan)
    for row in range(rows):
        lat = north - (row + 0.5) * (north - south) / rows
        x, y = from_degrees.transform(lons, np.full(columns, lat))
        across, down = (x - left) / (right - left), (top - y) / (top - bottom)
        known = (across >= 0) & (across < 1) & (down >= 0) & (down < 1)
        cells = (down[known] * rows).astype(int), (across[known] * columns).astype(int)
        heights[row, known] = projected.heights[cells]
    return Elevation(heights, (west, south, east, north))


def _bad(file: SourceFile, message: str, hint: str = _HINT) -> Problem:
    return Problem(BAD_ELEVATION.at(file.origin(), message, hint))
