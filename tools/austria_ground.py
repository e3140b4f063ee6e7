"""Derives sources/austria/map/. Usage: python tools/austria_ground.py RAW (see ground_sources)."""

import sys
from pathlib import Path
from typing import Any

import ground_sources as sources
import numpy as np
import shapely
from PIL import Image, TiffImagePlugin

from dubistamzug.edition.ground.elevation import GEO_KEYS, PIXEL_SCALE, TIE_POINT
from dubistamzug.edition.ground.layers import lines_of
from dubistamzug.importers.ground.borders import inner_borders, valid
from dubistamzug.importers.ground.generalising import rounded
from dubistamzug.importers.ground.geojson import layer_text
from dubistamzug.resources import SOURCES

FOLDER = SOURCES / "austria" / "map"
BOX = (7.8, 44.6, 19.0, 50.8)
RELIEF_BOX = (8.0, 45.0, 18.8, 50.0)
FRAME = shapely.box(*BOX)
TOLERANCE = 0.0012  # degrees: about 0.15 mm on the board
DIGITS = 4


def shapes(raw: Path, level: int) -> list[Any]:
    """The shorelines of one level that reach into the frame."""
    rings = (points for found, _, points in sources.gshhg(raw, "gshhs") if found == level)
    near = (r for r in rings if (r.min(0) < BOX[2:]).all() and (r.max(0) > BOX[:2]).all())
    return [valid(shapely.clip_by_rect(shapely.Polygon(r), *BOX)) for r in near]


def countries(raw: Path) -> dict[str, Any]:
    land = shapely.union_all(shapes(raw, sources.LAND)).simplify(2 * TOLERANCE)
    near = {
        code: shape.intersection(FRAME)
        for code, shape in sorted(sources.osm_countries(raw).items())
        if shape.intersects(FRAME)
    }
    coverage = shapely.coverage_clean(list(near.values()), gap_width=0.01)
    simple = shapely.coverage_simplify(coverage, 2 * TOLERANCE)
    return dict(zip(near, shapely.intersection(simple, land), strict=True))


def rivers(raw: Path) -> list[tuple[Any, dict[str, int]]]:
    ranked: dict[int, list[Any]] = {1: [], 2: [], 3: []}
    for index, (_, _, points) in enumerate(sources.gshhg(raw, "rivers")):
        rank = sources.river_rank(index)
        if rank in ranked and len(points) > 1:
            ranked[rank] += lines_of(shapely.clip_by_rect(shapely.LineString(points), *BOX)).geoms
    return [
        (rounded(line.simplify(2 * TOLERANCE), TOLERANCE / 3), {"rank": rank})
        for rank, lines in ranked.items()
        for line in lines_of(shapely.line_merge(shapely.MultiLineString(lines))).geoms
    ]


def write_relief(raw: Path) -> None:
    cell = 1 / sources.GLOBE_CELLS_PER_DEGREE
    tags = TiffImagePlugin.ImageFileDirectory_v2()
    tags[PIXEL_SCALE] = (cell, cell, 0.0)
    tags[TIE_POINT] = (0.0, 0.0, 0.0, RELIEF_BOX[0], RELIEF_BOX[3], 0.0)
    tags[GEO_KEYS] = (1, 1, 0, 3, 1024, 0, 1, 2, 1025, 0, 1, 1, 2048, 0, 1, 4326)
    tags[TiffImagePlugin.PREDICTOR] = 2
    heights = sources.globe_heights(raw, RELIEF_BOX).astype(np.uint16)
    Image.fromarray(heights).save(
        FOLDER / "elevation.tif", tiffinfo=tags, compression="tiff_adobe_deflate"
    )


def main(raw: Path) -> None:
    by_code = countries(raw)
    states = sources.natural_earth(raw, "admin_1_states_provinces_lakes").query("adm0_a3 == 'AUT'")
    borders = inner_borders(states.geometry, by_code["AUT"], reach=0.06)
    lakes = [rounded(s.simplify(TOLERANCE), TOLERANCE / 4) for s in shapes(raw, sources.LAKE)]
    layers = {
        "outline": [(by_code["AUT"], {})],
        "countries": [(shape, {"code": code}) for code, shape in by_code.items()],
        "states": [(rounded(line, TOLERANCE / 3), {}) for line in borders.geoms],
        "lakes": [(lake, {}) for lake in lakes],
        "rivers": rivers(raw),
    }
    for name, features in layers.items():
        (FOLDER / f"{name}.geojson").write_bytes(layer_text(features, DIGITS).encode("utf-8"))
    write_relief(raw)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
