"""Hill shading, lit from the north-west, as grey pictures that a ramp of inks colours."""

from itertools import pairwise

import numpy as np
import PIL.Image
import PIL.ImageFilter
from numpy.typing import NDArray

from dubistamzug.cartography.geometry import Box
from dubistamzug.cartography.projection import Projection
from dubistamzug.edition.ground.elevation import Elevation
from dubistamzug.edition.sphere import KM_PER_DEGREE
from dubistamzug.graphics.shapes import common

Grey = NDArray[np.float32]

FLAT = 0.75
"""The grey of level ground, from 0 to 1."""

_MESH = 40.0
# Gentle country is shaded more strongly than mountains, but never so much that noise shows.
_GENTLEST_FULL_SLOPE = 0.09
_FADE = 12.0
_COARSE_CELL, _MOST_REFINEMENT = 1.6, 4


def shading(
    elevation: Elevation, projection: Projection, box: Box, per_mm: float
) -> PIL.Image.Image:
    size = (max(2, round(box.width * per_mm)), max(2, round(box.height * per_mm)))
    west, south, east, north = elevation.bounds
    rows, columns = elevation.heights.shape
    xs, ys = (
        np.linspace(0, pixels, 2 + int(pixels / per_mm / _MESH)).round().astype(int)
        for pixels in size
    )
    knots = np.stack(np.meshgrid(xs, ys), axis=-1) / size * (box.width, box.height) + box[:2]
    lon_lat = projection.to_globe(knots)
    lon_lat[..., 0] -= 360 * round((projection.lon - (west + east) / 2) / 360)
    source = (lon_lat - (west, north)) / (east - west, south - north) * (columns, rows)

    # Only the heights in view are shaded, before they are enlarged: that is quick and smooth.
    left, top = np.clip(source.min(axis=(0, 1)) - 3, 0, (columns, rows)).astype(int)
    right, bottom = np.clip(source.max(axis=(0, 1)) + 4, 0, (columns, rows)).astype(int)
    if right - left < 3 or bottom - top < 3:
        return PIL.Image.new("L", size, round(255 * FLAT))
    km_down = KM_PER_DEGREE * (north - south) / rows
    km_across = KM_PER_DEGREE * (east - west) / columns * np.cos(np.radians(projection.lat))
    cell = km_down * projection.mm_per_km
    finer = _refinement(cell, per_mm)
    heights = _refined(elevation.heights[top:bottom, left:right], finer)
    light = _light(heights, float(km_across) / finer, km_down / finer, finer)
    left, top, right, bottom, rows, columns = finer * np.array(
        [left, top, right, bottom, rows, columns]
    )
    source, cell = source * finer, cell / finer
    light *= _fade(top, bottom, rows, cell)[:, None] * _fade(left, right, columns, cell)
    grey = PIL.Image.fromarray(((FLAT + light).clip(0, 1) * 255).round().astype(np.uint8))

    source -= (left, top)
    mesh = [
        ((x0, y0, x1, y1), source[[j, j + 1, j + 1, j], [i, i, i + 1, i + 1]].ravel().tolist())
        for j, (y0, y1) in enumerate(pairwise(ys.tolist()))
        for i, (x0, x1) in enumerate(pairwise(xs.tolist()))
    ]
    enlarged = cell * per_mm
    resampling = PIL.Image.Resampling.BICUBIC if enlarged > 2.5 else PIL.Image.Resampling.BILINEAR
    flat = round(255 * FLAT)
    picture = grey.transform(size, PIL.Image.Transform.MESH, mesh, resampling, fillcolor=flat)
    if enlarged > 2.5:
        return picture.filter(PIL.ImageFilter.GaussianBlur(enlarged * 0.25))
    return picture


def cut_out(
    picture: PIL.Image.Image, covered: Box, view: Box, enlarged: int
) -> tuple[PIL.Image.Image, Box] | None:
    """The part in view of a picture that covers a box, and where that part lies."""
    shown = Box(*common(view, covered))
    if shown == covered and enlarged == 1:
        return picture, covered
    per_mm = np.array(picture.size) / (covered.width, covered.height)
    corners = ((np.array(shown.corners) - covered[:2]) * per_mm).clip(0, picture.size)
    width, height = np.ceil((corners[1] - corners[0]) * enlarged).astype(int).tolist()
    if width < 1 or height < 1:
        return None
    x0, y0, x1, y1 = corners.ravel().tolist()
    return picture.resize((width, height), PIL.Image.Resampling.BICUBIC, (x0, y0, x1, y1)), shown


def _refinement(cell: float, per_mm: float) -> int:
    """Into how many parts each way a cell is divided, which is large on a valley's board."""
    return 1 if cell < _COARSE_CELL else int(min(cell * per_mm / 1.5 + 1, _MOST_REFINEMENT))


def _refined(heights: Grey, finer: int) -> Grey:
    """Shading heights that were enlarged keeps ridges sharp; enlarging the shading blurs them."""
    if finer == 1:
        return heights
    size = heights.shape[1] * finer, heights.shape[0] * finer
    return np.asarray(PIL.Image.fromarray(heights).resize(size, PIL.Image.Resampling.BICUBIC))


def _light(heights: Grey, km_across: float, km_down: float, finer: int) -> Grey:
    """How much lighter or darker than level ground each cell is."""
    # Some of the great forms mixed in keeps whole ranges legible behind their single slopes.
    facing, steep = _slopes(
        0.75 * heights + 0.45 * _refined(_blurred(heights[::finer, ::finer]), finer),
        km_across,
        km_down,
    )
    sample = np.sort(steep[::4, ::4], axis=None)
    full = max(float(sample[sample.size * 97 // 100]), _GENTLEST_FULL_SLOPE)
    lit = np.tanh(facing * (1.25 / full), out=facing)
    # As seen through haze, the heights have more contrast than the valleys.
    lofty = (heights / max(float(heights.max()) * 0.75, 1)).clip(0, 1)
    light = np.minimum(0.33 * lit, 0.5 * lit) * (0.8 + 0.6 * lofty)
    return np.asarray(light - 0.14 * np.tanh(steep / full))


def _slopes(heights: Grey, km_across: float, km_down: float) -> tuple[Grey, Grey]:
    """Towards the light, and at the steepest."""
    padded = np.pad(heights, 1, mode="edge")
    across = (padded[1:-1, 2:] - padded[1:-1, :-2]) / (2000 * km_across)
    down = (padded[2:, 1:-1] - padded[:-2, 1:-1]) / (2000 * km_down)
    return np.asarray(0.62 * across + 0.78 * down), np.sqrt(across * across + down * down)


def _blurred(values: Grey) -> Grey:
    """The mean of the four by four cells round each."""
    sums = np.pad(values, (2, 1), mode="edge")
    for step in (1, 2):
        sums = sums[step:] + sums[:-step]
        sums = sums[:, step:] + sums[:, :-step]
    return np.asarray(sums / 16)


def _fade(first: int, last: int, count: int, cell: float) -> Grey:
    """Shading dies away towards the edge of the data, so that the edge does not show."""
    index = np.arange(first, last, dtype=np.float32)
    return np.asarray((np.minimum(index, count - 1 - index) * cell / _FADE).clip(0, 1))
