"""Reads a vector file as layers of features in WGS 84."""

from typing import Any

import shapely

from dubistamzug.edition.crs import from_metres, to_wgs84
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.geodata.features import Feature, Layer
from dubistamzug.edition.geodata.gdal import gdal_layers
from dubistamzug.edition.geodata.geojson import geojson_layer
from dubistamzug.findings import Problem

__all__ = ["Feature", "Layer", "Problem", "read_layers"]


def read_layers(file: SourceFile, crs: str = "") -> list[Layer]:
    """`crs` stands in where the file names none and its numbers are not degrees."""
    found = [geojson_layer(file)] if file.suffix in (".geojson", ".json") else gdal_layers(file)
    return [_in_wgs84(file, layer, own_crs, crs) for layer, own_crs in found]


def _in_wgs84(file: SourceFile, layer: Layer, own_crs: str, fallback: str) -> Layer:
    geometries = shapely.force_2d([feature.geometry for feature in layer.features] or [None])
    points = shapely.get_coordinates(geometries)
    transform = to_wgs84(own_crs, file.origin())
    if transform is None and len(points) and (abs(points).max(axis=1) > 360).mean() > 0.5:
        transform = from_metres(fallback, file.origin(), *points[0])
    if transform:
        geometries = shapely.transform(geometries, transform, interleaved=False)
    features = [
        Feature(feature.properties, geometry if _is_usable(geometry) else None)
        for feature, geometry in zip(layer.features, geometries, strict=False)
    ]
    return Layer(layer.name, features)


def _is_usable(geometry: Any) -> bool:
    points = shapely.get_coordinates(geometry)
    return bool(len(points) and (abs(points) <= 1e9).all())
